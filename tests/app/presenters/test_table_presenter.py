"""The table's view model."""

import json
import re

import pytest
from hypothesis import given, settings

from euchre.rules import Game, Hand, Seat
from tests.support.fake_tab import MAX_COMMAND_COUNT, FakeTab, open_tab
from tests.support.hands import build_hand, choose_random_move, find_position
from tests.support.strategies import rng_strategy, rules_strategy


@settings(max_examples=25)
@given(rules_strategy, rng_strategy)
def test_the_table_contains_no_hidden_card_and_a_reload_resumes_it(rules, rng):
    tab = open_tab(Game.start(rules, rng).hand)
    for _ in range(MAX_COMMAND_COUNT):
        if tab.table["result"]:
            return
        hand = tab.hand
        visible_cards = {
            *hand.deal.get_dealt_cards(Seat.SOUTH),
            *hand.view(Seat.SOUTH).drawn,
            hand.deal.upcard,
        }
        visible_cards.update(play.card for play in hand.state.plays)
        table_json = json.dumps({**tab.table, "rules": None})
        assert set(re.findall(r"\b(?:[789TJQKA][CSDH]|JK)\b", table_json)) <= visible_cards
        assert tab.open_copy().hand == hand
        tab("advance") if tab.table["pause"] else tab("move", move=choose_random_move(hand, rng))
    pytest.fail("The hand did not end.")


def test_the_trick_piles_match_the_scoreboard_at_the_end_of_a_hand():
    table = open_tab(*find_position(lambda hand: hand.state.result and hand.state.tricks)).table
    south, west, north, east = (seat["tricks"] for seat in table["seats"])
    assert [south + north, west + east] == table["tricks"]
    assert sum(table["tricks"]) == 5


def test_the_description_names_the_dealer():
    assert "East deals. " in open_tab(build_hand(dealer="E")).table["situation"]


@pytest.mark.parametrize(
    ("moves", "expected_status", "is_reminder"),
    [
        ("pass", None, False),
        ("pass pass pass pass", "Turned down", False),
        ("pass pass pass pass S 9C", "Turned down", True),
        ("H", "Picked up", False),
        ("H 9H 9C", "Picked up", True),
        ("pass H!", "Not taken", True),
    ],
)
def test_the_upcard_stays_visible_with_its_status(moves, expected_status, is_reminder):
    upcard = open_tab(build_hand(S="9C", moves=moves)).table["upcard"]
    assert upcard["code"] == "9H"
    assert upcard["status"] == expected_status
    assert upcard["is_reminder"] == is_reminder


def test_a_canadian_loner_is_told_that_ordering_means_going_alone():
    table = open_tab(build_hand(dealer="N", moves="pass", canadian_loner=True)).table
    assert "you must go alone" in table["prompt"]
    assert table["alone_switch"] == "forced"
    assert table["buttons"][1]["move"] == "H!"


def test_the_left_bower_is_explained_when_it_must_follow():
    table = open_tab(build_hand(dealer="N", up="9C", S="JS TC KS AH AD", E="AC", moves="C 9C AC")).table
    assert "left bower" in next(card["illegal_reason"] for card in table["hand"] if card["code"] == "KS")


def test_a_lone_defender_is_described_as_defending():
    table = open_tab(build_hand(dealer="E", up="9D", moves="pass D! defend", defend_alone=True)).table
    assert table["prompt"] == "North is defending alone, so you sit this one out."
    assert [seat["alone"] for seat in table["seats"]] == [False, True, True, False]


@pytest.mark.parametrize(
    ("moves", "expected_text"),
    [("9C+TC+9S", "Going under"), ("9C+TC+9S pass", "Pass"), ("9C+TC+9S pass H", None)],
)
def test_the_going_under_bubble_does_not_reappear(moves, expected_text):
    table = open_tab(build_hand(dealer="S", W="9C TC 9S", going_under=True, moves=moves)).table
    bubble = table["seats"][1]["bid_bubble"]
    assert (bubble and bubble["text"]) == expected_text


def test_the_score_sheet_has_the_row_of_a_replayed_or_linked_deal():
    sender = open_tab(build_hand())
    sender.finish_hand()
    link = sender.open_hand_review()["recap"]["link"]
    for tab, command in ((sender, {"do": "replay_deal"}), (FakeTab(), {"do": "open_link", "fragment": link})):
        tab(**command)
        assert tab.table["score_sheet"] == []
        tab.finish_hand()
        assert [row["score"] for row in tab.table["score_sheet"]] == [list(tab.hand.state.score_after)]


def test_help_ranks_the_sevens_and_eights_of_a_32_card_deck():
    rules = open_tab(build_hand(deck=32)).table["rules"]
    assert [card["code"] for card in rules["trumps"][-3:]] == ["9H", "8H", "7H"]
    assert [card["code"] for card in rules["deck"][-2:]] == ["8S", "7S"]


@pytest.mark.parametrize(
    ("maker", "expected_title"), [("W", "Loner stopped: they score 1"), ("N", "Short of five: we score 1")]
)
def test_a_stopped_loner_has_its_own_title_and_shows_its_last_trick(maker, expected_title):
    def is_stopped_loner(hand):
        state = hand.state
        return state.result and (state.maker, state.is_alone, state.result.outcome) == (maker, True, "made")

    hand = find_position(is_stopped_loner)[-1]
    table = open_tab(Hand.start(hand.deal).after(*hand.moves)).table
    assert table["result"]["title"] == expected_title
    assert table["result"]["is_brief"]
    assert [play["code"] for play in table["trick"]] == [play.card for play in hand.state.tricks[-1]]


def test_each_seat_has_its_role():
    roles = [seat["role"] for seat in open_tab(build_hand()).table["seats"]]
    assert roles == ["viewer", "opponent", "partner", "opponent"]


def test_a_held_trick_is_reopened_as_it_was_left():
    tab = open_tab(build_hand(S="JH", moves="H 9H JH"), hold_tricks=True)
    for _ in range(3):
        tab("advance")
    reopened = tab.open_copy()
    assert reopened.table["pause"] == "held-trick"
    assert reopened.table["trick"] == tab.table["trick"]
    reopened("advance")
    assert reopened.open_copy().table["trick"] == []


def test_a_trick_is_counted_for_its_winner_once_it_is_complete():
    tab = open_tab(build_hand(S="JH", moves="H 9H JH"))
    for _ in range(3):
        tab("advance")
    assert tab.table["pause"] == "trick"
    assert tab.table["seats"][0]["tricks"] == 1
    assert tab("advance")["table"]["seats"][0]["tricks"] == 1
