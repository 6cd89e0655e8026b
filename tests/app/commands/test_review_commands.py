"""Opening, grading and exporting a review, and playing on from it."""

from random import Random

from euchre.arena import sample_games
from euchre.records import egn
from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab, open_tab
from tests.support.hands import build_hand, find_position
from tests.support.scenarios import choose_hard_move, open_graded_review, open_record

GAME = sample_games.play_game("medium", Random(5))


def list_seat_names(tab):
    return [seat["name"] for seat in tab.table["seats"]]


def test_a_review_excludes_the_hand_in_progress():
    hands = find_position(lambda hand: hand.state.score != (0, 0) and len(hand.moves) == 2)
    tab = open_tab(*hands)
    assert len(tab("review", source=tab.game_id)["review"]["hands"]) == len(hands) - 1
    tab = open_tab(build_hand())
    assert "once it is over" in tab("review", source=tab.game_id)["error"]


def test_every_source_opens_at_a_summary_that_leads_to_the_first_mistake():
    tab = open_tab(build_hand(S="JH JD AH KH QH", target=5))
    tab("move", move="pass")
    tab.finish_game(choose_hard_move)
    open_record(tab, tab.hands)
    for source in (tab.game_id, tab.get_statistics()["past"][0]["id"], "file"):
        review = open_graded_review(tab, source)
        assert review["is_summary"]
        assert review["summary"]["start"] == [0, 0]
        review = tab("review", source=source, at=[0, 0])["review"]
        assert review["step"]["verdict"]["grade"] == "blunder"
        assert review["played"] == ["pass"]
        assert review["better"] == ["H!"]
        assert review["headline"].endswith("{}–{}".format(*tab.hand.state.score_after))
    tab.run_background_work()
    assert tab.table["result"]["mistake_count_text"] == "1 mistake"


def test_the_mistake_count_appears_only_after_every_decision_is_graded():
    tab = open_tab(build_hand(S="JH JD AH KH AS", moves="pass pass pass pass D"))
    tab.finish_hand()
    decision_count = len(tab.list_decision_indices(0))
    assert decision_count > 1
    for _ in range(MAX_COMMAND_COUNT):
        if len(tab.saved_game["grades"]) == decision_count:
            break
        assert tab.table["result"]["mistake_count_text"] is None
        tab("think")
    assert len(tab.saved_game["grades"]) == decision_count
    expected_summary = f"Hand 1: we made it, 1 to us · {tab.table['result']['mistake_count_text']}"
    assert tab("review", source=tab.game_id)["review"]["hands"] == [expected_summary]


def test_a_lead_is_shown_with_an_empty_trick_and_closed_hands_stay_hidden():
    tab = open_tab(*GAME.hands[:2])
    lead_index = next(index for index in range(30) if GAME.hands[0].rewound(index).state.tricks)
    board = tab("review", source=tab.game_id, seat="W", at=[0, lead_index], cards_open=False)["review"][
        "board"
    ]
    assert board["trick"] == []
    assert [seat["name"] for seat in board["seats"] if any(seat["open"])] == ["West"]
    assert board["seats"][0]["name"] == "West"


def test_playing_on_changes_neither_the_game_nor_its_review():
    tab = open_tab(*GAME.hands[:2])
    game = tab.game_mode
    reply = tab("review", source=game.id, at=[1, 3])
    tab("play_on")
    assert tab.hand == GAME.hands[1].rewound(3)
    tab = tab.open_copy()
    assert tab(**reply["route"]["reopen"])["review"] == reply["review"]
    assert tab.find_game(game.id) == game


def test_a_reopened_review_includes_the_hands_played_since():
    tab = open_tab(GAME.hands[0])
    tab("review", source=tab.game_id)
    tab("next_hand")
    tab.finish_hand()
    assert tab("review", source=tab.game_id, at=[1, 0])["review"]["hand_index"] == 1


def test_moves_made_before_the_human_joined_are_shown_but_not_graded():
    tab = open_tab(*GAME.hands)
    tab("review", source=tab.game_id, seat="W", at=[0, len(GAME.hands[0].moves) - 9])
    tab("play_on")
    tab.finish_hand()
    open_graded_review(tab, tab.game_id)
    assert [index for _, index in tab.game_review.grades] == tab.list_decision_indices(0)
    for index in range(len(tab.hand.moves) + 1):
        assert tab("review", source=tab.game_id, at=[0, index])["review"]["index"] == index


def test_the_deals_of_a_night_are_not_exported_as_one_game():
    tab = FakeTab()
    tab("begin", mode="night")
    tab.finish_hand()
    tab("next_hand")
    tab.finish_hand()
    tab("review", source=tab.game_id)
    record = egn.read_record(tab("export")["file"]["text"].encode(), "night.egn")
    assert record.for_points
    assert record.winner is None
    assert len(record.hands) == 2


def test_a_replayed_or_continued_deal_keeps_its_characters():
    tab = open_tab(GAME.hands[0], characters=True)
    game_id, (_, west, north, east) = tab.game_id, list_seat_names(tab)
    tab.open_hand_review()
    tab("replay_deal")
    assert list_seat_names(tab) == ["You", west, north, east]
    tab("review", source=game_id, seat="W", at=[0, 0])
    tab("play_on")
    assert list_seat_names(tab) == ["You", north, east, "East"]


def test_reopening_the_same_file_keeps_its_grades():
    tab = FakeTab()
    open_record(tab, GAME.hands[:1])
    route = tab("review", source="file", at=[0, 2])["route"]
    expected_review = tab("grade_review")["review"]
    tab("play_on")
    tab.finish_hand()
    tab("review", source=tab.game_id)
    open_record(tab, GAME.hands[:1])  # the page sends the file again on every return to its review
    assert tab(**route["reopen"])["review"] == expected_review


def test_another_file_replaces_the_review():
    tab = FakeTab()
    for hand_count in (1, 2):
        open_record(tab, GAME.hands[:hand_count])
        assert len(tab("review", source="file", at=[0, 0])["review"]["hands"]) == hand_count
