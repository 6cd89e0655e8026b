"""Several people at one device: the set-up, the cover, the agreed help and the rematch."""

import json
from itertools import islice
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from euchre.rules import SEATS, Seat
from tests.support.fake_tab import FakeTab, assert_rejected
from tests.support.hands import build_hand, list_positions, play_random_hand
from tests.support.hidden_cards import swap_cards
from tests.support.strategies import rng_strategy, rules_strategy
from tests.support.stubs import seed_random_sources, stub_search
from tests.support.together import (
    NAMES,
    begin_together,
    finish_together,
    get_viewer,
    iter_input_tables,
    open_with_hand,
    set_up_seats,
)


@pytest.fixture
def seeded_game(monkeypatch):
    stub_search(monkeypatch)
    seed_random_sources(monkeypatch, Random(1))


def list_help_states(reply):
    return [each["toggle"]["is_selected"] for each in reply["seating"]["help_switches"]]


def test_the_default_is_two_partners_against_the_computer():
    tab = FakeTab()
    tab("seating")
    reply = tab("begin_together")
    assert reply["clears_history"]
    assert tab.game_mode.local_seats == (Seat.SOUTH, Seat.NORTH)
    assert tab.advance_until_idle()["phase"] == "handoff"


def test_help_is_off_by_default_only_between_opponents():
    tab = FakeTab()
    reply = tab("seating")
    assert list_help_states(reply) == [True, True, False]
    reply = tab(**reply["seating"]["arrangements"][1]["command"])
    assert list_help_states(reply) == [False, False, False]
    assert list_help_states(tab("agree_help", undo=True)) == [False, True, False]


def test_the_set_up_survives_a_reload():
    reply = set_up_seats(FakeTab(), "SWE", hints=True)
    assert FakeTab()(**reply["route"]["reopen"])["seating"] == reply["seating"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ann", "already someone"),
        ("You", "confusing"),
        ("x" * 17, "up to 16"),
        ("a\u202eb", "cannot be shown"),
    ],
)
def test_an_invalid_name_begins_no_game(name, cause):
    tab = FakeTab()
    set_up_seats(tab, "SN")
    tab("name_seat", seat="N", name=name)
    assert_rejected(tab("begin_together"), cause)


def test_one_person_is_not_enough():
    tab = FakeTab()
    set_up_seats(tab, "S")
    assert_rejected(tab("begin_together"), "at least two")


def test_a_shared_game_leaves_the_solo_game_alone_and_asks_before_replacing_another():
    tab = begin_together("SN")
    shared_id = tab.game_id
    assert "question" not in tab("begin", mode="game")
    assert tab.home["others"] == [{"id": shared_id, "title": "Together, to 5", "note": "0–0, Ann and Cy"}]
    tab("resume", id=shared_id)
    assert tab.home["game"]["id"] == shared_id
    assert tab.home["next_game"] is None
    tab("seating")
    tab.confirm_question(tab("begin_together"))
    assert len(tab.menu_game_ids) == 2
    assert shared_id not in tab.menu_game_ids


@pytest.mark.usefixtures("seeded_game")
@pytest.mark.parametrize(
    ("seats", "rules"),
    [("SN", {"partners_best": True}), ("WN", {"defend_alone": True}), ("SWNE", {"going_under": True})],
)
def test_a_hand_is_shown_only_after_its_owners_handoff(seats, rules):
    tab, revealed_seat = begin_together(seats, rules), None
    for table in iter_input_tables(tab):
        if table["cover"]:
            revealed_seat = get_viewer(table)
            assert table["cover"]["title"] == f"{NAMES[revealed_seat]}'s turn"
            assert table["hand"] == []
        elif not table["result"]:
            assert tab.hand.state.turn is revealed_seat
            assert {card["code"] for card in table["hand"]} == set(tab.hand.cards(revealed_seat))
            assert table["is_private"]
            assert table["prompt"].startswith(f"{NAMES[revealed_seat]}: ")


@settings(max_examples=40)
@given(rules_strategy, st.lists(st.sampled_from(SEATS), min_size=2, unique=True), rng_strategy)
def test_a_covered_reply_depends_on_no_hidden_card(rules, seats, rng):
    hand = other_hand = rng.choice(list_positions(play_random_hand(rules, rng)))
    assume(not hand.state.result)
    for _ in range(30):
        try:
            candidate = swap_cards(other_hand, *rng.sample(hand.deal.cards, 2))
        except ValueError:
            continue
        other_hand = candidate if candidate.state == hand.state else other_hand
    tab = begin_together(seats, hints=True, undo=True)
    replies = [open_with_hand(tab, each).start_reply | {"writes": None} for each in (hand, other_hand)]
    assert json.dumps(replies[0]) == json.dumps(replies[1])


@pytest.mark.parametrize("command", ["hide_cards", "resume"])
def test_leaving_the_table_lowers_the_cover(command):
    tab = open_with_hand(begin_together("WN"), build_hand(dealer="S"))
    assert tab("show_cards")["table"]["phase"] == "bid"
    assert tab.open_copy().table["phase"] == "handoff"
    assert tab(command)["table"]["phase"] == "handoff"


def test_nothing_can_be_played_or_asked_under_the_cover():
    tab = open_with_hand(begin_together("WE"), build_hand(dealer="S"))
    tab("move", move="pass")
    tab("advance")
    assert tab.hand.moves == ()
    assert "hint" not in tab("hint")


def test_a_move_lowers_the_cover_at_once_unless_the_same_person_moves_next():
    tab = open_with_hand(begin_together("WE"), build_hand(dealer="E", moves="pass pass pass"))
    tab("show_cards")
    assert tab("move", move="H")["table"]["phase"] == "discard"
    table = tab("move", move=tab.hand.legal[0])["table"]
    assert table["phase"] == "waiting"
    assert table["hand"] == []


def test_a_forced_card_gets_its_handoff_and_can_be_undone():
    hand = build_hand(dealer="S", W="AC JH JD AH KH", N="9C 9D TD QD KD", S="9S", moves="H 9S AC")
    tab = open_with_hand(begin_together("WN", undo=True), hand)
    tab("configure", settings={"auto_play": True})
    assert tab.advance_until_idle()["cover"]["title"] == "Cy's turn"
    tab("show_cards")
    tab("move", move="9C")
    assert tab("undo")["table"]["cover"]["title"] == "Cy's turn"
    assert tab.hand == hand


def test_the_cover_lists_the_moves_since_that_persons_last_turn():
    tab = open_with_hand(begin_together("SWNE"), build_hand(dealer="S", moves="pass pass pass pass"))
    assert tab.table["cover"]["events"] == ["Cy passes.", "Dee passes.", "Ann passes."]


@pytest.mark.parametrize("is_agreed", [False, True])
def test_only_the_agreement_decides_the_help(is_agreed):
    tab = begin_together("WN", hints=is_agreed, undo=is_agreed)
    tab = open_with_hand(tab, build_hand(dealer="S", moves="pass"))
    tab("configure", settings={"open_hands": True, "always_hint": True, "warn": True})
    table = tab("show_cards")["table"]
    assert table["allowed_actions"]["hint"] is is_agreed
    assert table["allowed_actions"]["undo"] is is_agreed
    assert not table["always_hints"]
    assert not any(seat["open"] for seat in table["seats"])
    tab("undo")
    assert len(tab.hand.moves) == (0 if is_agreed else 1)


@pytest.mark.usefixtures("seeded_game")
def test_a_teaching_table_has_open_hands_and_no_cover():
    tab = begin_together("SW", teaching=True)
    for table in islice(iter_input_tables(tab), 4):
        assert table["cover"] is None
        assert all(seat["open"] for seat in table["seats"][1:] if seat["cards"])
    assert all(record.is_assisted for record in tab.game_mode.seat_records.values())


@pytest.mark.usefixtures("seeded_game")
def test_the_end_names_the_winners_and_offers_each_review_and_a_rematch():
    tab = begin_together("SW", undo=True)
    finish_together(tab)
    finished_game, result = tab.game_mode, tab.table["result"]
    assert result["title"].startswith(
        "Ann and" if finished_game.hand.state.game_winner == "NS" else "Bob and"
    )
    assert result["is_viewer_win"]
    assert [name for name, _ in result["standings"]["rows"]] == ["Ann", "Bob"]
    reviews = [tab(**action["command"])["review"] for action in result["standings"]["row_actions"]]
    assert [review["seat"] for review in reviews] == ["S", "W"]
    tab("begin", mode=result["again"])
    assert tab.game_id != finished_game.id
    assert tab.game_mode.controllers == finished_game.controllers
    assert tab.game_mode.agreement == finished_game.agreement
