"""Three and two players."""

import pytest

from euchre.rules import (
    PARTNERSHIP_RULES,
    Deal,
    Hand,
    IllegalMoveError,
    ImpossibleError,
    Outcome,
    Rules,
    Seat,
    Team,
    View,
)
from tests.support.hands import build_hand

# East orders up hearts, and takes no trick.
EUCHRED_HAND = {"S": "JH JD AH KH QH", "W": "9C TC JC QC KC", "E": "9S TS JS QS KS", "players": 3}
EUCHRED_MOVES = "pass pass H 9H JH 9C 9S JD TC TS AH JC JS KH QC QS QH KC KS"


@pytest.mark.parametrize(("players", "dealer", "order"), [(3, "W", "ESW"), (3, "E", "SWE"), (2, "S", "NS")])
def test_the_bidding_goes_clockwise_for_two_rounds(players, dealer, order):
    state = build_hand(dealer, moves="pass " * 2 * players, players=players, stick_the_dealer=False).state
    assert "".join(turn.seat for turn in state.history) == 2 * order
    assert state.bidding_order == tuple(order)
    assert [state.get_bidding_index(seat) for seat in state.bidding_order] == list(range(players))
    assert state.result.outcome is Outcome.PASSED_OUT
    assert state.next_dealer == order[0]


@pytest.mark.parametrize("players", [3, 2])
def test_the_upcard_follows_the_last_dealt_card(players):
    rules = Rules(players=players)
    hand = Hand.start(Deal.parse(" ".join(("S", *rules.cards))), rules)
    assert hand.cards(hand.state.seats[-1]) == rules.cards[5 * players - 5 : 5 * players]
    assert hand.state.upcard == rules.cards[5 * players]
    assert hand.deal.kitty == rules.cards[5 * players + 1 :]


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        ({"players": 3}, {5: (3, 0, 0), 4: (1, 0, 0), 3: (1, 0, 0), 2: (0, 2, 2), 0: (0, 2, 2)}),
        ({"players": 2}, {5: (2, 0), 4: (1, 0), 3: (1, 0), 2: (0, 2), 0: (0, 2)}),
        ({"players": 3, "super_euchre": True}, {1: (0, 2, 2), 0: (0, 4, 4)}),
        ({"players": 2, "alone_must_take_five": True}, {4: (1, 0)}),
    ],
)
def test_the_points_for_each_trick_count(rules, scores):
    state = build_hand("S", moves="pass " * (rules["players"] - 1) + "H", **rules).state
    for trick_count, expected in scores.items():
        assert tuple(map(state.compute_result(trick_count).get_points, state.seats)) == expected


def test_the_defenders_are_allies_once_trump_is_made():
    assert build_hand(**EUCHRED_HAND).state.get_ally(Seat.WEST) is None
    state = build_hand(moves=EUCHRED_MOVES, **EUCHRED_HAND).state
    assert [state.get_ally(seat) for seat in state.seats] == ["W", "S", None]
    assert state.get_partner(Seat.WEST) is None
    assert state.count_tricks_won(Seat.WEST) == 5
    assert [state.result.get_net_points(seat) for seat in state.seats] == [1, 1, -2]


@pytest.mark.parametrize(
    ("score", "winner"),
    [((8, 9, 9), "W"), ((9, 8, 0), "S"), ((8, 8, 0), "S"), ((0, 8, 9), "W"), ((7, 7, 9), None)],
)
def test_the_higher_defender_wins_and_then_the_one_on_the_makers_left(score, winner):
    assert build_hand(moves=EUCHRED_MOVES, score=score, **EUCHRED_HAND).state.game_winner == winner


def test_a_tie_is_not_broken_by_the_order_of_the_score():
    moves = "pass H 9H JH 9S 9C JD TS TC AH JS JC KH QS QC QH KS KC"
    cards = {"S": "JH JD AH KH QH", "W": "9S TS JS QS KS", "E": "9C TC JC QC KC"}
    assert build_hand(moves=moves, score=(8, 0, 8), players=3, **cards).state.game_winner is Seat.EAST


def test_rules_about_partners_are_dropped_when_a_hand_starts():
    hand = build_hand("S", players=2, benny=True, **dict.fromkeys(PARTNERSHIP_RULES, True))
    assert hand.state.rules == Rules(players=2, benny=True)
    assert hand.legal == ("pass", "H")
    with pytest.raises(IllegalMoveError, match="nobody goes alone"):
        hand.after("H!")


def test_an_absent_seat_and_a_team_score_are_rejected():
    with pytest.raises(ImpossibleError, match="there is no N"):
        build_hand("N", players=3)
    with pytest.raises(ImpossibleError, match="there is no W"):
        View.of("W", "JH JD AH KH QH", dealer="S", upcard="9H", rules=Rules(players=2))
    with pytest.raises(ImpossibleError, match="three whole numbers"):
        build_hand(score=(0, 0), players=3)


def test_a_team_cannot_be_used_by_accident():
    state = build_hand(moves=EUCHRED_MOVES, **EUCHRED_HAND).state
    for get_value in (state.count_tricks_won, state.score.get_points, state.result.get_net_points):
        with pytest.raises(ValueError, match=r"no team|not in|not a seat"):
            get_value(Team.NS)
