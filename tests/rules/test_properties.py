"""Invariants of random games under random rules."""

import json
import re

from hypothesis import given, settings

from euchre.bots.protocol import from_request, to_request
from tests.support.hands import list_positions, play_random_game, play_random_hand
from tests.support.strategies import all_rules_strategy, rng_strategy


@given(all_rules_strategy, rng_strategy)
def test_games_end_and_cards_are_conserved(rules, rng):
    game = play_random_game(rules, rng)
    assert game.score.get_points(game.winner) >= rules.target
    assert game.score.get_points(game.winner) == max(game.score)
    assert max(game.hand.state.score) < rules.target
    for hand in game.hands:
        for position in (*list_positions(hand), hand):
            held = [card for seat in rules.table.seats for card in position.cards(seat)]
            played = [play.card for play in position.state.plays]
            assert len(held + played) == len(set(held + played))
            assert [len(position.cards(seat)) for seat in rules.table.seats] == [
                position.state.count_cards_held(seat) for seat in rules.table.seats
            ]
            assert len(position.kitty) + len(held + played) == len(rules.cards)


@settings(max_examples=150)
@given(all_rules_strategy, rng_strategy)
def test_no_view_holds_a_hidden_card(rules, rng):
    for position in list_positions(play_random_hand(rules, rng)):
        for seat in rules.table.seats:
            view = position.view(seat)
            seen = {
                *position.deal.get_dealt_cards(seat),
                *view.drawn,
                position.deal.upcard,
                *(play.card for play in position.state.plays),
            }
            assert set(re.findall(r"\b(?:[789TJQKA][CSDH]|JK)\b", repr(view))) <= seen
            for other in set(rules.table.seats) - {seat}:
                assert set(position.cards(other)) <= set(view.get_possible_cards(other))


@given(all_rules_strategy, rng_strategy)
def test_sides_tricks_and_points_agree(rules, rng):
    state = play_random_hand(rules, rng).state
    assert sum(map(state.result.get_net_points, state.table.scorers)) == 0
    for seat in state.seats:
        side = {seat, state.get_ally(seat)} - {None}
        assert set(state.list_opponents(seat)) == set(state.seats) - side
        assert state.count_tricks_won(seat) == sum(winner in side for winner in state.trick_winners)
        assert state.score_after.get_points(seat) == (
            state.result.points if seat in state.result.winners else 0
        )
    for trick in state.tricks:
        assert {play.seat for play in trick} == set(state.seats) - set(state.seats_sitting_out)


@given(all_rules_strategy, rng_strategy)
def test_a_request_rebuilds_the_view(rules, rng):
    for position in list_positions(play_random_hand(rules, rng)):
        for view in (position.view(), position.view(rng.choice(rules.table.seats))):
            assert from_request(json.loads(json.dumps(to_request(view)))) == view
