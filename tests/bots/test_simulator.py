from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.rollout_policy import RolloutPolicy
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.batch import OUTCOME_POINTS
from euchre.bots.hard.simulator.batch_policy import BatchPolicy
from euchre.bots.hard.simulator.equity import POINTS_ONLY_SCORE_INDEX, encode_score
from euchre.bots.hard.simulator.move_encoding import (
    build_batch,
    decode_move,
    encode_move,
    find_option_indices,
)
from euchre.bots.hard.simulator.table_layout import NO_SEAT, encode_bidding_seat, encode_scorer, encode_seat
from euchre.bots.medium import suggest_move
from euchre.rules import JOKER, Card, Deal, Game, Hand, Phase, Swap, does_beat, get_effective_suit
from euchre.training import self_play
from tests.support.hands import list_positions, play_random_hand
from tests.support.strategies import all_rules_strategy, build_rules_strategy, rng_strategy


@settings(max_examples=400)
@given(all_rules_strategy, rng_strategy)
def test_the_batch_agrees_with_the_rules_move_for_move(rules, rng):
    assert_batch_agrees_with_rules(play_random_hand(rules, rng))


@settings(max_examples=60)
@given(build_rules_strategy(benny=(True,), blind_benny=(True,)), rng_strategy)
def test_the_batch_agrees_with_the_rules_for_a_blind_dealer(rules, rng):
    cards = rng.sample([card for card in rules.cards if card != JOKER], len(rules.cards) - 1)
    cards.insert(5 * rules.players, JOKER)
    deal = Deal(rng.choice(rules.table.seats), tuple(cards))
    assert_batch_agrees_with_rules(play_random_hand(rules, rng, Hand.start(deal, rules)))


def assert_batch_agrees_with_rules(played):
    rules = played.state.rules
    batch = build_batch([played.deal], rules, [POINTS_ONLY_SCORE_INDEX])
    for position, move in zip(list_positions(played), played.moves, strict=True):
        state, choices = position.state, batch.list_choices()
        assert batch.phase is state.phase
        assert batch.turn[0] == encode_seat(state, state.turn)
        assert batch.get_bidding_seats(choices.rows)[0] == encode_bidding_seat(state, state.turn)
        assert batch.is_actor_blind(choices.rows)[0] == state.is_blind(state.turn)
        assert state.phase is not Phase.PLAY or batch.is_settled(choices.rows)[0] == state.is_settled
        legal = {encode_move(m, state) for m in position.legal}
        offered = set(choices.moves[choices.is_legal].tolist())
        if isinstance(move, Card):
            assert batch.compute_legal_cards(choices.rows)[0] == sum(1 << card for card in legal)
            representative_code = choices.moves[
                0, find_option_indices(choices, np.array([encode_move(move, state)]))[0][0]
            ]
            representative = next(
                card for card in position.legal if encode_move(card, state) == representative_code
            )
            assert get_effective_suit(representative, state.trump) is get_effective_suit(move, state.trump)
            for other in (
                card for seat in state.seats if seat is not state.turn for card in position.cards(seat)
            ):
                assert does_beat(representative, other, state.trump) == does_beat(move, other, state.trump)
        else:
            assert offered == legal
        burial_masks = np.array([card_masks.encode_cards(move.cards)]) if isinstance(move, Swap) else None
        batch.apply_moves(choices.rows, np.array([encode_move(move, state)]), burial_masks)
    assert batch.phase is Phase.OVER
    state, (outcome,) = played.state, batch.compute_outcomes()
    for seat in state.seats:
        assert batch.layout.scored_points[encode_scorer(state, seat), outcome] == state.result.get_points(
            seat
        )
        assert batch.layout.net_points[encode_scorer(state, seat), outcome] == state.result.get_net_points(
            seat
        )
    assert rules.players == 3 or OUTCOME_POINTS[outcome] == state.result.get_net_points(state.dealer)


@pytest.mark.parametrize("for_points", [False, True])
def test_only_opponent_model_seats_follow_medium_in_a_rollout(for_points):
    rng, agreements = Random(0), {0: [], 1: []}
    rollout_policy = RolloutPolicy(
        load_trained_policy(), np.zeros((1, 4, 2)), np.array([[False, True, False, True]])
    )
    for _ in range(60):
        position = Game.start(rng=rng).hand
        batch = build_batch(
            [position.deal],
            position.state.rules,
            [POINTS_ONLY_SCORE_INDEX if for_points else encode_score(position.state)],
        )
        while not position.state.result and not position.state.is_settled:
            view, team, choices = position.view(), batch.turn[0] % 2, batch.list_choices()
            move_codes = rollout_policy.play_step(batch)
            if choices.is_legal.sum() > 1:
                medium_codes = np.array([encode_move(suggest_move(view).move, position.state)])
                agreements[team].append(
                    find_option_indices(choices, move_codes)[0]
                    == find_option_indices(choices, medium_codes)[0]
                )
            position = position.after(decode_move(view, int(move_codes[0])))
    assert np.mean(agreements[1]) > 0.94
    assert np.mean(agreements[0]) < 0.88


@pytest.mark.parametrize(
    ("own_trumps", "opposing_trumps", "expected"),
    [(0b1100, 0b0011, 2), (0b1010, 0b0101, 1), (0b0111, 0b1000, 2), (0b0101, 0b1010, 0), (0, 0, 0)],
)
def test_sure_tricks_count_the_trumps_that_cannot_all_be_beaten(own_trumps, opposing_trumps, expected):
    assert card_masks.count_sure_tricks(np.array(own_trumps), np.array(opposing_trumps)) == expected


class HashPolicy(BatchPolicy):
    """Plays arbitrary legal moves that depend only on the actor's cards."""

    def evaluate_options(self, batch, choices):
        hashes = batch.get_actor_hands(choices.rows)[:, None] % 1009 * (choices.moves + 7) ** 2 % 101
        return np.where(choices.is_legal, hashes, -np.inf)


@settings(max_examples=25)
@given(all_rules_strategy)
def test_stopping_decided_rows_changes_no_outcome(rules):
    batch = self_play.deal_random_batch(rules, np.full(400, 170), np.random.default_rng(0))
    complete_batch = batch.take_rows(np.arange(len(batch)))
    HashPolicy().run_until_decided(batch)
    HashPolicy().run_rollouts(complete_batch)
    has_maker = batch.maker != NO_SEAT
    assert np.array_equal(batch.compute_outcomes(), complete_batch.compute_outcomes())
    assert np.array_equal(batch.maker_tricks[has_maker] == 5, complete_batch.maker_tricks[has_maker] == 5)
    assert batch.is_running[has_maker].mean() < 0.5


@settings(max_examples=20)
@given(all_rules_strategy)
def test_the_policy_reads_only_the_actors_cards(rules):
    batch = self_play.deal_random_batch(rules, np.full(200, 170), np.random.default_rng(0))
    policy = load_trained_policy(rules.players)
    while batch.phase is not Phase.OVER:
        choices = batch.list_choices()
        values = policy.evaluate_options(batch, choices)
        masked_batch = batch.take_rows(np.arange(len(batch)))
        is_actor = np.arange(4) == masked_batch.turn[:, None]
        masked_batch.hands = masked_batch.hands * is_actor
        masked_batch.hands[choices.rows[batch.is_actor_blind(choices.rows)]] = 0
        masked_batch.buried = masked_batch.buried * is_actor
        masked_batch.kitty = masked_batch.kitty * 0
        assert np.array_equal(values, policy.evaluate_options(masked_batch, masked_batch.list_choices()))
        batch.apply_moves(choices.rows, choices.select_best_moves(values))


@pytest.mark.parametrize(
    ("dealers", "others", "published"), [(0, 0, 0.51), (8, 8, 0.54), (9, 9, 0.65), (9, 8, 0.72)]
)
def test_the_equity_table_is_near_fred_benjamins(dealers, others, published):
    assert load_trained_policy().equity.table[10 - dealers, 10 - others] == pytest.approx(published, abs=0.04)
