from random import Random

import pytest
from hypothesis import given, settings

from euchre.rules import Phase, Rules, View
from tests.support.hands import list_positions, play_random_hand
from tests.support.strategies import rng_strategy, small_table_rules_strategy
from tools.open_hand_bot import OpenHandSolver, choose_move


def solve_by_rules(hand):
    state = hand.state
    if state.result:
        return state.result.get_net_points(state.maker)
    choose_points = max if state.turn is state.maker else min
    return choose_points(solve_by_rules(hand.after(move)) for move in hand.legal)


@settings(max_examples=30)
@given(small_table_rules_strategy, rng_strategy)
def test_the_solver_agrees_with_minimax_over_the_rules(rules, rng):
    positions = list_positions(play_random_hand(rules, rng))
    for position in positions[-8::3]:
        if position.state.phase is Phase.PLAY:
            state, card = position.state, rng.choice(position.legal)
            solver = OpenHandSolver(state, {seat: position.cards(seat) for seat in state.seats})
            assert solver.solve_maker_points(state.after(card), card) == solve_by_rules(position.after(card))


@pytest.mark.parametrize(("dealt", "expected"), [("JH JD AH KH AS", "H"), ("9C TC 9S TS 9D", "pass")])
def test_the_bot_calls_only_when_that_gains(dealt, expected):
    view = View.of("S", dealt, dealer="N", upcard="9H", rules=Rules(players=2))
    assert choose_move(view, Random(0)) == expected
