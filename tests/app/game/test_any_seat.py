"""Games in which the people are not a lone South."""

import json
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from euchre.app.profiles.progress import SerializedHand
from euchre.app.storage.save_format import encode_value
from euchre.rules import SEATS, Seat
from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab, assert_rejected
from tests.support.hands import build_hand, list_positions, play_random_hand
from tests.support.hidden_cards import shuffle_hidden_cards
from tests.support.saves import replace_save_fields
from tests.support.scenarios import replay_serialized_hand
from tests.support.strategies import rng_strategy, rules_strategy
from tests.support.stubs import seed_random_sources, stub_search

ID_KEYS = ("id", "deal", "state_token")  # the keys of a table that contain the game's id


@pytest.fixture
def seeded_game(monkeypatch):
    stub_search(monkeypatch)
    seed_random_sources(monkeypatch, Random(1))


def begin_game(seats, **settings):
    tab = FakeTab()
    tab("configure", settings={"level": "easy", **settings}, rules={"target": 5})
    tab("begin", mode="game", seats=list(seats))
    return tab


def open_with_hand(tab, hand):
    """Return a new tab on the storage of `tab`, with `hand` as the only hand of its game."""
    game = {**tab.saved_game, "hands": [encode_value(SerializedHand.from_hand(hand))]}
    return FakeTab(replace_save_fields(tab.stored, plays=[game]))


def get_viewer(table):
    return Seat(table["seats"][0]["compass"][0])


def replay_stored_hand(tab):
    return replay_serialized_hand(tab.saved_game["hands"][-1])


def play_offered_move(tab):
    """Send the first move that the table offers, after checking that it shows the mover's own cards."""
    table, hand = tab.table, replay_stored_hand(tab)
    assert get_viewer(table) is hand.state.turn
    assert {card["code"] for card in table["hand"]} == set(hand.cards(hand.state.turn))
    assert [seat["name"] == "You" for seat in table["seats"]] == [True, False, False, False]
    moves = [button["move"] for button in table["buttons"] if not button["illegal_reason"]]
    moves = moves or [card["code"] for card in table["hand"] if not card["illegal_reason"]]
    assert "error" not in tab("move", move=moves[0], state_token=table["state_token"])


def play_moves(tab, move_count=MAX_COMMAND_COUNT):
    """Play until the game ends or `move_count` moves were sent. Return the seat of each move."""
    movers = []
    for _ in range(MAX_COMMAND_COUNT):
        table = tab.advance_until_idle()
        if table["phase"] == "game-over" or len(movers) == move_count:
            return movers
        if table["result"]:
            tab("next_hand")
        else:
            movers.append(get_viewer(table))
            play_offered_move(tab)
    raise TimeoutError("The game did not end.")


def list_graded_seats(game_record, grade_rows):
    hands = [replay_serialized_hand(record) for record in game_record["hands"]]
    return {hands[hand_index].state.history[move_index].seat for hand_index, move_index, *_ in grade_rows}


@pytest.mark.usefixtures("seeded_game")
def test_a_person_plays_a_whole_game_as_west():
    tab = begin_game("W")
    assert set(play_moves(tab)) == {Seat.WEST}
    tab.run_background_work()
    final_score = replay_stored_hand(tab).state.score_after
    is_won, table = final_score.ew > final_score.ns, tab.table
    assert table["score"] == [final_score.ew, final_score.ns]
    assert table["score_sheet"][-1]["score"] == table["score"]
    assert table["result"]["is_viewer_win"] is is_won
    assert tab.open_hand_review()["recap"]["partner"] == tab.saved_game["players"]["E"]["name"]
    assert "your partner" in next(each["role"] for each in table["characters"] if "East" in each["role"])
    assert list_graded_seats(tab.saved_game, tab.saved_game["seats"]["W"]["grades"]) == {Seat.WEST}
    assert tab.saved["totals"]["easy"]["counts"]["wins"] == is_won
    assert {replay_serialized_hand(each).state.turn for each in tab.saved["mistakes"]} == {Seat.SOUTH}

    reloaded_tab = tab.open_copy()
    (past_game,) = reloaded_tab.get_statistics("easy")["past"]
    review = reloaded_tab("review", source=past_game["id"])["review"]
    assert past_game["text"] == f"{'Won' if is_won else 'Lost'} {final_score.ew}–{final_score.ns}"
    assert review["seat"] == "W"
    assert review["headline"] == past_game["text"]


@pytest.mark.usefixtures("seeded_game")
@pytest.mark.parametrize("seats", ["SN", "NE"], ids=["partners", "opponents"])
def test_two_people_play_a_whole_game_with_a_restart(seats):
    tab = begin_game(seats)
    movers = play_moves(tab, 9)
    table_before = tab.table
    tab = tab.open_copy()
    assert {**tab.table, "announcement": ""} == {**table_before, "announcement": ""}
    movers += play_moves(tab)
    tab.run_background_work()
    game = tab.saved_game
    assert set(movers) == set(seats)
    assert tab.recorded_game_count == 1
    assert tab.table["result"]["share"] is None
    for seat in seats:
        record = game if seat == "S" else game["seats"][seat]
        assert list_graded_seats(game, record["grades"]) == {seat}
        assert tab.build_table(Seat(seat))["score"] == list(
            tab.hand.state.score_after.order_for_team(Seat(seat).team)
        )


@pytest.mark.usefixtures("seeded_game")
def test_wests_links_give_the_recipient_wests_cards():
    tab = begin_game("W")
    play_moves(tab)
    result, recipient = tab.table["result"], FakeTab()
    recipient("open_link", fragment=tab("review", source=tab.game_id, at=[0, 0])["review"]["recap"]["link"])
    assert set(recipient.hand.cards("S")) == set(tab.hands[0].deal.get_dealt_cards(Seat.WEST))
    recipient.confirm_question(recipient("open_link", fragment=result["share"]["link"]))
    assert set(recipient.hand.cards("S")) == set(tab.hands[0].deal.get_dealt_cards(Seat.WEST))


@pytest.mark.usefixtures("seeded_game")
def test_a_hint_is_recorded_only_for_the_seat_that_asked():
    tab = open_with_hand(begin_game("WN"), build_hand(dealer="S"))
    tab("hint")
    assert tab.saved_game["seats"]["W"]["helped"] == [[0, 0]]
    assert tab.saved_game["seats"]["N"] == {"helped": [], "grades": []}


def test_an_undo_is_help_for_everyone_who_saw_the_moves():
    tab = open_with_hand(begin_game("WN"), build_hand(dealer="S", moves="pass pass pass pass"))
    tab("undo")
    tab("undo")
    records = tab.saved_game["seats"]
    assert tab.hand.moves == ()
    assert [choice["prior_moves"] for choice in records["W"]["first_choices"]] == [""]
    assert [choice["prior_moves"] for choice in records["N"]["first_choices"]] == ["pass"]


@pytest.mark.parametrize("rule", ["ace_no_face", "going_under"])
def test_a_forced_secret_pass_is_asked_of_each_of_several_people(rule):
    tab = open_with_hand(begin_game("WN"), build_hand(dealer="S", W="JH JD AH KH QH", **{rule: True}))
    table = tab.advance_until_idle()
    assert tab.hand.moves == ()
    assert [button["move"] for button in table["buttons"]] == ["pass"]
    assert table["to_select"] == 0
    assert table["prompt"] == "You must keep these cards: pass."


@pytest.mark.parametrize(("seats", "expected_shortcut"), [("W", "The rest are mine"), ("WN", None)])
def test_a_claim_never_plays_another_persons_cards(seats, expected_shortcut):
    hand = build_hand(dealer="S", W="JH JD AH KH QH", S="9C", moves="H 9C")
    assert open_with_hand(begin_game(seats), hand).table["shortcut"] == expected_shortcut


def test_a_lone_south_stores_none_of_the_optional_keys():
    assert not begin_game("S").saved_game.keys() & {"seats", "id"}


def test_confirming_an_abandonment_keeps_the_seats():
    tab = begin_game("S")
    tab.confirm_question(tab("begin", mode="game", seats=["E"]))
    assert get_viewer(tab.table) is Seat.EAST


@pytest.mark.parametrize(
    ("mode", "seats", "cause"),
    [
        ("game", [], "at least one seat"),
        ("game", ["W", "W"], "none twice"),
        ("game", ["X"], "must be one of"),
        ("daily", ["W"], "sits South"),
    ],
)
def test_an_invalid_seating_is_rejected(mode, seats, cause):
    assert_rejected(FakeTab()("begin", mode=mode, seats=seats), cause)


@settings(max_examples=60)
@given(rules_strategy, st.lists(st.sampled_from(SEATS), min_size=1, unique=True), st.booleans(), rng_strategy)
def test_a_viewers_table_does_not_depend_on_cards_hidden_from_it(rules, seats, has_automatic_moves, rng):
    viewer = rng.choice(seats)
    hand = rng.choice(list_positions(play_random_hand(rules, rng)))
    other_hand = shuffle_hidden_cards(hand, viewer, rng)
    assume(other_hand.deal != hand.deal)
    tab = begin_game(seats, auto_play=has_automatic_moves, auto_claim=has_automatic_moves, count_cards=True)
    table, other_table = (open_with_hand(tab, each).build_table(viewer) for each in (hand, other_hand))
    if seats == [Seat.SOUTH]:  # stored routes of release 2.0 fix this id as a fingerprint of the deal
        table, other_table = ({**each, **dict.fromkeys(ID_KEYS)} for each in (table, other_table))
    assert json.dumps(table) == json.dumps(other_table)
