"""Three-handed and two-handed games, through the commands that the page sends."""

import re
from random import Random

import pytest
from hypothesis import given, settings

from euchre.app.game.characters import CHARACTERS, describe_habit
from euchre.coach.analysis import find_best_move
from euchre.records import links
from euchre.rules import PRESETS, Rules
from tests.support.fake_guest import FakeGuest, FakeHost, play_until, start_table
from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab, assert_rejected, open_tab
from tests.support.hands import build_hand, choose_random_move, play_random_hand
from tests.support.strategies import rng_strategy, small_table_rules_strategy
from tests.support.stubs import seed_random_sources, stub_search
from tests.support.together import begin_together, finish_together, iter_input_tables

# The lookbehinds skip other senses: "cards seldom win unless they", "leave the trick alone".
PARTNERSHIP_WORDS = re.compile(
    r"\b(partners?|teams?|we|us|our|their|loners?|(^|to |euchred )them"
    r"|(?<!, and )(?<!unless )they|(?<!trick )(?<!deals )alone)\b",
    re.I,
)
# West orders up hearts and takes no trick, because South holds the five highest trumps.
EUCHRED_WEST = {"players": 3, "S": "JH JD AH KH QH", "dealer": "E", "moves": "pass H 9H"}


@pytest.fixture
def no_search(monkeypatch):
    stub_search(monkeypatch)
    seed_random_sources(monkeypatch, Random(0))


def iter_texts(value):
    """Yield every string among the values of the JSON `value`."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from iter_texts(item)


def find_partnership_texts(replies):
    return {text for text in iter_texts(replies) if PARTNERSHIP_WORDS.search(text)}


class RecordingTab(FakeTab):
    """Keeps every reply without its storage writes."""

    def __init__(self, stored=None):
        self.replies = []
        super().__init__(stored)

    def __call__(self, do, **fields):
        reply = super().__call__(do, **fields)
        self.replies.append({**reply, "writes": None})
        return reply


def open_graded_review(tab):
    review = tab.open_hand_review()
    for _ in range(MAX_COMMAND_COUNT):
        if review["summary"]:
            return review
        review = tab("grade_review")["review"]
    raise TimeoutError("The review was not graded.")


@settings(max_examples=6)
@given(small_table_rules_strategy, rng_strategy)
def test_no_reply_of_a_whole_game_mentions_a_partner_or_a_loner(rules, rng):
    with pytest.MonkeyPatch.context() as monkeypatch:
        stub_search(monkeypatch)
        seed_random_sources(monkeypatch, rng)
        tab = RecordingTab()
        tab("configure", rules={**rules.to_dict(), "target": 5})
        tab.replies.clear()
        tab("begin", mode="game")
        tab.finish_game(lambda hand: choose_random_move(hand, rng))
        tab.run_background_work()
        open_graded_review(tab)
        for move_index in range(len(tab.hand.moves) + 1):
            tab("review", source=tab.game_id, at=[len(tab.hands) - 1, move_index])
        tab("ask_partner")
        tab("open_link", fragment=tab.table["result"]["share"]["link"])
        tab.get_statistics(player_count=rules.players)
    assert not find_partnership_texts(tab.replies)


@pytest.mark.parametrize("character", CHARACTERS.values(), ids=CHARACTERS)
def test_no_character_mentions_a_partner_or_a_loner_at_a_small_table(character):
    remarks = [list(character.remarks[trigger]) for trigger in ("euchre", "euchred", "praise", "win")]
    assert not find_partnership_texts([remarks, describe_habit(character.habit, Rules(players=3).table)])


@pytest.mark.parametrize("player_count", [3, 2])
def test_the_coach_answers_at_a_small_table_without_a_partner(player_count):
    hand = build_hand(
        dealer="S", S="JH JD AH AS 9C", moves="pass " * (player_count - 1), players=player_count
    )
    tab = RecordingTab(open_tab(hand, warn=True, rules={"players": player_count}).stored)
    assert tab("hint")["hint"]["move"] == "H"
    assert {row["moves"][0] for row in tab("options", about="table")["options"]["rows"]} == {"H", "pass"}
    assert tab("move", move="pass")["question"]["diagnosis"]
    assert tab("show_me", about="table", move="pass")["example"]["lines"]
    assert not find_partnership_texts(tab.replies)


def test_the_table_shows_each_seats_score_and_this_hands_sides():
    table = open_tab(build_hand(**EUCHRED_WEST, score=(1, 2, 3))).table
    assert [(seat["seat"], seat["role_label"]) for seat in table["seats"]] == [
        ("S", ""),
        ("W", "Maker"),
        ("E", "With you"),
    ]
    assert [scorer["is_viewer_side"] for scorer in table["scorers"]] == [True, False, True]
    assert table["score_text"] == "You have 1, West has 2, East has 3. Medium, to 10."
    assert table["prompt"] == "You and East defend against West. Your lead."


@pytest.mark.parametrize("player_count", [3, 2])
def test_no_call_can_be_made_alone(player_count):
    table = open_tab(build_hand(dealer="S", moves="pass " * (player_count - 1), players=player_count)).table
    assert table["alone_switch"] is None
    assert [(each["move"], each["alone"], each["illegal_reason"]) for each in table["buttons"]] == [
        ("pass", None, None),
        ("H", None, None),
    ]


def test_a_claim_scores_for_both_defenders_and_is_undone(no_search):
    tab = open_tab(build_hand(**EUCHRED_WEST))
    assert tab.table["shortcut"] == "The rest are mine"
    tab("finish")
    text = tab.advance_until_idle()["result"]["text"]
    assert text == "West called hearts and took 0 of the 3 tricks needed: 2 points each to you and East."
    assert tab.table["score"] == [2, 0, 2]
    assert tab("undo")["table"]["score"] == [0, 0, 0]


@pytest.mark.parametrize(
    ("score", "title", "is_won"),
    [((9, 0, 8), "You win 11–10–0", True), ((8, 0, 8), "East wins 10–10–0", False)],
)
def test_a_game_that_both_defenders_finish_has_one_winner(no_search, score, title, is_won):
    tab = open_tab(build_hand(**EUCHRED_WEST, score=score))
    tab.finish_hand()
    result = tab.table["result"]
    assert result["title"] == title
    assert result["is_viewer_win"] is is_won
    assert ("The tie goes to East, on the maker's left." in result["text"]) is not is_won
    assert tab.get_statistics(player_count=3)["tiles"][0] == ["Games won", f"{int(is_won)} of 1"]


def test_each_table_size_has_its_own_statistics_and_rating(no_search):
    tab = FakeTab()
    for player_count in (3, 2, 2):
        tab("configure", rules={"players": player_count, "target": 5})
        tab("begin", mode="game")
        tab.finish_game()
        tab.run_background_work()
    statistics = {count: tab.open_copy().get_statistics(player_count=count) for count in (4, 3, 2)}
    assert [each["games"] for each in statistics.values()] == [0, 1, 2]
    assert [len(each["past"]) for each in statistics.values()] == [0, 1, 2]
    assert statistics[4]["rating"] is None
    assert statistics[2]["rating"]
    assert statistics[4]["table_sizes"] == [4, 3, 2]
    assert [row[0] for row in statistics[3]["calls"]] == ["First seat", "Second seat", "Dealer"]
    assert_rejected(tab("statistics", level="medium", player_count=5), "cannot be 5")


def test_an_own_mistake_is_drilled_at_its_own_table(no_search):
    tab = open_tab(build_hand(**EUCHRED_WEST, score=(9, 0, 0)))
    tab.finish_hand()
    tab.run_background_work()
    quiz = tab.open_copy()("drill")["quiz"]
    assert quiz["note"] == "Three-handed, to 10"
    assert quiz["score"] == [9, 0, 0]


@pytest.mark.parametrize("player_count", [3, 2])
def test_a_friend_who_repeats_the_moves_is_level(no_search, player_count):
    tab, friend = FakeTab(), FakeTab()
    tab("configure", rules={"players": player_count, "target": 5})
    tab("begin", mode="game")
    tab.finish_game()
    friend.confirm_question(friend("open_link", fragment=tab.table["result"]["share"]["link"]))
    friend.finish_game()
    assert [hand.moves for hand in friend.hands] == [hand.moves for hand in tab.hands]
    assert friend.open_copy().table["result"]["title"] == "Level with Friend"


@pytest.mark.parametrize("player_count", [3, 2])
def test_a_deal_is_replayed_from_any_seat_and_not_exported(no_search, player_count):
    hand = play_random_hand(Rules(players=player_count), Random(1))
    tab, seat = open_tab(hand), hand.state.seats[-1]
    review = tab("review", source=tab.game_id, seat=seat)["review"]
    assert not review["can_export"]
    assert_rejected(tab("export"), "four-handed")
    tab("replay_deal")
    assert tab.hand.cards("S") == hand.rewound().cards(seat)
    assert FakeTab()("open_link", fragment=review["recap"]["link"])["table"]["hand"] == tab.table["hand"]


@pytest.mark.parametrize("mode", ["daily", "night"])
def test_the_daily_deals_and_a_night_stay_four_handed(no_search, mode):
    tab = FakeTab()
    tab("configure", rules={"players": 3})
    assert len(tab("begin", mode=mode)["table"]["seats"]) == 4
    assert all(
        "four-handed" in tile["note"]
        for tile in FakeTab()("configure", rules={"players": 2})["home"]["tiles"]
    )


def test_a_game_keeps_its_size_and_the_settings_keep_their_preset():
    tab = open_tab(build_hand(), rules=PRESETS["Canadian"].to_dict())
    home = tab("configure", rules={"players": 2})["home"]
    assert len(tab.open_copy().table["seats"]) == 4
    assert home["next_game"] == "Two-handed is for your next game. This one stays four-handed."
    assert home["rules"]["preset"] == "Canadian"
    assert home["rules"]["in_force"] == []


@pytest.mark.parametrize("player_count", [3, 2])
def test_a_position_is_entered_shared_and_played_out(player_count):
    tab = RecordingTab()
    tab("configure", rules={"players": player_count})
    tab.replies.clear()
    tab("position")
    for pick in ("JH", "JD", "AH", "AS", "9C", "9H"):
        reply = tab("enter", pick=pick)
    position = reply["position"]
    assert len(position["score"]) == len(position["seats"]) == player_count
    assert position["advice"]["move"] == find_best_move(
        build_hand(position["dealer"], S="JH JD AH AS 9C", players=player_count).view()
    )
    assert FakeTab()("open_link", fragment=reply["route"]["link"])["position"] == position
    assert_rejected(tab("set_table", dealer="N" if player_count == 3 else "W"), "there is no")
    assert len(tab("play_out")["table"]["seats"]) == player_count
    assert not find_partnership_texts(tab.replies)
    assert tab("set_table", rules={"players": 4})["position"]["cards"] == position["cards"]


def test_a_link_to_a_seat_that_the_table_lacks_is_rejected():
    fragment = links.encode_fragment(hand="JH.JD.AH.9C.TC", upcard="9H", dealer="N", rules="players=3")
    assert_rejected(FakeTab()("open_link", fragment=fragment), "there is no N")


@pytest.mark.parametrize(("player_count", "seats"), [(3, "SW"), (3, "SWE"), (2, "SN")])
def test_people_at_one_device_play_a_small_table(no_search, player_count, seats):
    tab = begin_together(seats, {"players": player_count})
    tables = list(iter_input_tables(tab))
    finish_together(tab)
    winner_name = tab.game_mode.controllers[tab.hand.state.game_winner].name
    assert tab.table["result"]["title"].startswith(f"{winner_name} wins ")
    assert not any(table["hand"] for table in tables if table["cover"])
    assert not find_partnership_texts([tables, tab.table])
    assert tab.get_statistics("people", player_count=player_count)["games"] == 1


def test_the_seating_screen_changes_the_size_of_its_own_game_only():
    tab = FakeTab()
    tab("seating")
    seating = tab("resize_table", player_count=2)["seating"]
    assert [seat["label"] for seat in seating["teams"][0]["seats"]] == ["First player", "Second player"]
    assert_rejected(tab("choose_seat", seat="W", kind="computer", value="easy"), "there is no W")
    assert_rejected(tab("resize_table", player_count=1), "cannot be 1")
    assert len(tab("begin_together")["table"]["seats"]) == 2
    assert tab.home["rules"]["values"]["players"] == 4


def test_a_lobby_keeps_its_guests_through_a_change_of_size():
    host = FakeHost()
    host("open_lobby")
    guests = [FakeGuest(name).connect(host).flush_messages() for name in ("Ann", "Bo")]
    assert_rejected(host("resize_table", player_count=2), "too small")
    host("resize_table", player_count=3)
    assert guests[1].flush_messages().snapshot["seating"][:2] == [
        "You play as Bo.",
        "Against you: Player 1 and Ann.",
    ]
    assert not host.lobby["has_free_seat"]


@pytest.mark.parametrize("player_count", [3, 2])
def test_a_guest_plays_a_small_table_and_keeps_the_game(no_search, player_count):
    host, (guest,) = start_table(1, {"players": player_count})
    play_until(lambda: guest.records, host, [guest], Random(0))
    own_device = FakeTab()
    own_device("import_guest_game", record=guest.records[0])
    assert guest.table["score"][0] == host.table["score"][1]
    assert own_device.get_statistics("people", player_count=player_count)["games"] == 1
    assert not find_partnership_texts(guest.table)


@pytest.mark.parametrize(
    ("player_count", "expected_text"),
    [(4, "the other team scores"), (3, "you lose what one defender scores"), (2, "your opponent scores")],
)
def test_a_challenge_invitation_says_how_a_hand_is_counted(no_search, player_count, expected_text):
    tab = open_tab(build_hand("S", players=player_count, target=5))
    tab.finish_game()
    question = FakeTab()("open_link", fragment=tab.table["result"]["share"]["link"])["question"]
    assert expected_text in question["text"]
    assert "side" not in question["text"]


@pytest.mark.parametrize(("player_count", "expected_note"), [(4, "1 of 5"), (3, "1 of 5 · four-handed")])
def test_a_habit_drill_labels_a_four_handed_question_at_a_small_table(player_count, expected_note):
    tab = FakeTab()
    tab("configure", rules={"players": player_count})
    assert tab("drill_habit", habit="missed_a_void")["quiz"]["note"] == expected_note


def test_the_drill_of_a_small_table_habit_is_labelled_whatever_the_settings():
    quiz = FakeTab()("drill_habit", habit="trumped_other_defender")["quiz"]
    assert quiz["note"] == "1 of 5 · four-handed"
