"""Each house rule, and the notation for rule changes."""

import pytest
from hypothesis import given

from euchre.rules import (
    PRESET_DESCRIPTIONS,
    PRESETS,
    IllegalMoveError,
    Outcome,
    Phase,
    RuleError,
    Rules,
    Seat,
    Team,
    View,
    score_hand,
)
from tests.support.hands import build_hand
from tests.support.strategies import rules_strategy


def test_without_stick_the_dealer_eight_passes_end_the_deal():
    state = build_hand(moves="pass " * 8, score=(3, 4), stick_the_dealer=False).state
    assert state.result.outcome == Outcome.PASSED_OUT
    assert state.score_after == (3, 4)
    assert state.next_dealer == Seat.SOUTH


def test_canadian_loner():
    assert build_hand(moves="pass", canadian_loner=True).legal == ("pass", "H!")
    assert "S" in build_hand(moves="pass " * 5, canadian_loner=True).legal


def test_lead_left_of_loner():
    assert build_hand(moves="pass H!", lead_left_of_loner=True).state.turn is Seat.NORTH
    assert build_hand(moves="pass H 9H", lead_left_of_loner=True).state.turn is Seat.SOUTH


def test_defenders_are_asked_in_turn_after_the_discard():
    hand = build_hand(moves="H! 9H", defend_alone=True)
    assert hand.state.phase == Phase.DEFEND
    assert hand.state.turn == Seat.WEST
    state = hand.after("pass", "defend").state
    assert state.phase == Phase.PLAY
    assert set(state.seats_sitting_out) == {Seat.NORTH, Seat.WEST}
    assert hand.after("defend").state.phase is Phase.PLAY


@pytest.mark.parametrize(("trick_count", "points"), [(0, -4), (1, -4), (2, -4), (3, 1), (4, 1), (5, 4)])
def test_scoring_against_a_lone_defender(trick_count, points):
    assert (
        score_hand(Rules(defend_alone=True), Team.NS, trick_count, True, True).get_net_points(Team.NS)
        == points
    )


def test_super_euchre():
    rules = Rules(super_euchre=True)
    assert score_hand(rules, Team.NS, 0, False, False).points == 4
    assert score_hand(rules, Team.NS, 1, False, False).points == 2


def test_must_hold_trump_ignores_the_left_bower_and_the_upcard():
    assert build_hand(S="JD 9C TC QC KC", must_hold_trump=True).legal == ("pass",)
    assert build_hand(E="JD 9C TC QC KC", moves="pass " * 3, must_hold_trump=True).legal == ("pass",)


def test_must_hold_trump_is_waived_for_a_stuck_dealer_with_no_other_suit():
    assert len(build_hand(E="TH JH QH KH AH", moves="pass " * 7, must_hold_trump=True).legal) == 6
    assert build_hand(E="TH JH QH KH AS", moves="pass " * 7, must_hold_trump=True).legal == ("S", "S!")


def test_going_under():
    hand = build_hand(S="9C TC 9S AH KH", kitty="JH JD AS", going_under=True)
    with pytest.raises(IllegalMoveError, match="tens and lower"):
        hand.after("9C+TC+AH")
    hand = hand.after("9S+9C+TC")
    assert set(hand.cards(Seat.SOUTH)) == {"AH", "KH", "JH", "JD", "AS"}
    assert hand.state.phase == Phase.ORDER
    assert hand.view(Seat.WEST).moves == ("??",)


def test_ace_no_face():
    state = build_hand(S="9C TC 9S TS AH", moves="throw-in", ace_no_face=True).state
    assert state.result.outcome == Outcome.THROWN_IN
    assert state.next_dealer == Seat.EAST
    for cards in ("9C TC 9S AS AH", "9C TC 9S TS JH", "9C TC 9S TS JK"):
        assert build_hand(S=cards, ace_no_face=True, benny=True).legal == ("pass",)


def test_a_turned_benny_makes_the_dealer_name_a_suit_and_take_it():
    hand = build_hand(up="JK", benny=True)
    assert hand.state.turn == Seat.EAST
    assert len(hand.legal) == 8
    assert "pass" not in hand.legal
    assert "JK" in hand.after("S").legal


@pytest.mark.parametrize(("deck", "lowest"), [(24, "9C"), (28, "8C"), (32, "7C")])
def test_decks(deck, lowest):
    assert len(Rules(deck=deck).cards) == deck
    assert Rules(deck=deck).cards[0] == lowest


@pytest.mark.parametrize("changes", [{"farmers": True}, {"target": 9}, {"deck": "24"}, {"benny": 1}])
def test_an_invalid_rule_is_named_in_the_error(changes):
    with pytest.raises(RuleError, match=next(iter(changes))):
        Rules.from_dict(changes)


@given(rules_strategy)
def test_rule_changes_round_trip(rules):
    assert Rules.parse(rules.format_changes()) == rules


def test_no_trump_is_a_call_of_the_second_round_only():
    assert {"NT", "NT!"} <= set(build_hand(moves="pass " * 4, no_trump=True, must_hold_trump=True).legal)
    with pytest.raises(IllegalMoveError, match="only in the second round"):
        build_hand(moves="NT", no_trump=True)
    with pytest.raises(IllegalMoveError, match="only in the second round"):
        build_hand(up="JK", moves="NT", no_trump=True, benny=True)
    with pytest.raises(IllegalMoveError, match="not played at this table"):
        build_hand(moves="pass pass pass pass NT")


def test_no_trump_has_no_bowers():
    hand = build_hand(
        S="JH", W="JD QH", N="TH", E="AS AC KS KC QS", moves="pass " * 4 + "NT JH", no_trump=True
    )
    assert hand.legal == ("QH",)
    assert hand.after("QH", "TH", "AS").state.turn is Seat.WEST


def test_at_no_trump_the_benny_is_a_suit_by_itself():
    cards = {"S": "AH AS", "W": "JK KH 9C TC JC", "N": "TH 9S", "E": "QH TS"}
    hand = build_hand(**cards, moves="pass " * 4 + "NT", no_trump=True, benny=True)
    assert hand.after("AH").legal == ("KH",)
    assert hand.after("AS", "JK", "9S", "TS").state.turn is Seat.WEST


def test_partners_best_comes_between_the_discard_and_the_defense():
    hand = build_hand(S="JH JD AH KH 9C", N="QH", moves="H! 9H", partners_best=True, defend_alone=True)
    assert hand.state.phase == Phase.BURY
    assert hand.state.turn == Seat.SOUTH
    hand = hand.after("9C")
    assert hand.state.phase == Phase.GIVE
    assert hand.state.turn == Seat.NORTH
    hand = hand.after("QH")
    assert hand.state.phase == Phase.DEFEND
    assert hand.cards("S") == ("JH", "JD", "AH", "KH", "QH")
    assert " ".join(hand.view("S").moves) == "H! ?? 9C ??"
    assert " ".join(hand.view("W").moves) == "H! ?? ?? ??"
    assert " ".join(hand.view("N").moves) == "H! ?? ?? QH"
    assert hand.view("S").drawn == ("QH",)
    assert [seat for seat in Seat if "QH" in hand.view("N").get_possible_cards(seat)] == [Seat.SOUTH]


def test_partners_best_is_only_for_a_loner_whose_view_needs_the_card():
    assert build_hand(moves="H 9H", partners_best=True).state.phase is Phase.PLAY
    rules = Rules(partners_best=True)
    with pytest.raises(IllegalMoveError, match="needs the card that was drawn"):
        View.of("S", "JH JD AH KH 9C", dealer="E", upcard="9H", moves="H! ?? 9C ??", rules=rules)


@pytest.mark.parametrize(
    ("is_alone", "has_lone_defender", "points"),
    [
        (False, False, [-2, -2, -2, 1, 1, 2]),
        (True, False, [-2, -2, -2, -2, -2, 4]),
        (True, True, [-4, -4, -4, -2, -2, 4]),
    ],
)
def test_alone_must_take_five(is_alone, has_lone_defender, points):
    rules = Rules(alone_must_take_five=True)
    assert [
        score_hand(rules, Team.NS, trick_count, is_alone, has_lone_defender).get_net_points(Team.NS)
        for trick_count in range(6)
    ] == points


def test_presets_have_descriptions_and_labels():
    assert PRESET_DESCRIPTIONS.keys() == PRESETS.keys()
    for name, rules in PRESETS.items():
        assert rules.label == name
    assert Rules(no_trump=True).label == "House rules"
