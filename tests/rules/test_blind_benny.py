"""The dealer who turns up the Benny, and calls a suit without seeing any cards."""

import pytest

from euchre.rules import IllegalMoveError, ImpossibleError, Rules, View
from tests.support.hands import build_hand

BLIND = {"benny": True, "blind_benny": True}
LOW_CARDS = "9C TC 9S TS 9D"


@pytest.mark.parametrize("players", [4, 3, 2])
def test_the_dealer_sees_no_cards_until_the_suit_is_named(players):
    hand = build_hand("S", "JK", S=LOW_CARDS, players=players, must_hold_trump=True, **BLIND)
    assert hand.view().holding.dealt == ()
    assert hand.view().cards == ()
    assert hand.view().legal == hand.legal == ("C", "S", "D", "H")
    assert len(hand.view(hand.state.seats[1]).cards) == 5
    assert hand.after("H").view().cards == (*LOW_CARDS.split(), "JK")


def test_another_upcard_hides_nothing():
    assert len(build_hand("S", "9H", **BLIND).view("S").cards) == 5


def test_the_blind_dealer_cannot_throw_in_or_go_under():
    hand = build_hand("S", "JK", S=LOW_CARDS, ace_no_face=True, going_under=True, players=2, **BLIND)
    assert hand.after("pass").legal == ("pass",)
    assert hand.after("pass", "pass", "pass").legal == ("pass",)


def test_a_view_from_notation_hides_the_cards_and_needs_them_after_the_call():
    position = {"dealer": "S", "upcard": "JK", "rules": Rules(**BLIND)}
    assert View.of("S", LOW_CARDS, **position) == View.of("S", "", **position)
    with pytest.raises(IllegalMoveError, match="five cards dealt"):
        View.of("S", "", moves="H", **position)
    with pytest.raises(ImpossibleError, match="five cards"):
        View.of("W", "", **position)


def test_the_british_rules_of_release_2_keep_their_name():
    assert Rules(benny=True, target=11, stick_the_dealer=False, defend_alone=True).label == "British"
