"""The guide's experiments in the batch simulator: force one move in many deals, and measure the result."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from euchre.bots.hard.networks.policy import apply_bidding_bias, load_trained_policy
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import FloatArray, IntArray
from euchre.bots.hard.simulator.batch import DECLINE_MOVE, OUTCOME_POINTS, HandBatch, get_team_sign
from euchre.bots.hard.simulator.card_masks import CARD_BIT
from euchre.bots.hard.simulator.equity import POINTS_ONLY_SCORE_INDEX
from euchre.rules import STANDARD
from euchre.training import self_play


class HandCounts(NamedTuple):
    """Card counts for each row, under a given trump."""

    trumps: IntArray
    bowers: IntArray
    aces: IntArray  # in the side suits


def count_trumps_and_aces(cards: IntArray, trump: IntArray) -> HandCounts:
    reindexed_cards = card_masks.convert_to_trump_indices(cards, trump)
    popcount = np.bitwise_count
    return HandCounts(
        popcount(reindexed_cards & card_masks.SUIT_MASK[0]),
        popcount(reindexed_cards & card_masks.BOWERS_MASK),
        popcount(reindexed_cards & card_masks.SIDE_ACES_MASK),
    )


def sample_passed_deals(
    pass_count: int,
    deal_count: int,
    rng: Generator,
    call_bias: float = 0,
    score_index: int = POINTS_ONLY_SCORE_INDEX,
) -> HandBatch:
    """Return those of `deal_count` random deals in which the policy's first `pass_count` bids are passes."""
    batch = self_play.deal_random_batch(STANDARD, np.full(deal_count, score_index), rng)
    for _ in range(pass_count):
        choices = batch.list_choices()
        values = load_trained_policy().evaluate_options(batch, choices)
        apply_bidding_bias(values, batch, choices.rows, np.broadcast_to([call_bias, 0], (deal_count, 4, 2)))
        batch = batch.take_rows(np.flatnonzero(values.argmax(axis=1) == DECLINE_MOVE))
        batch.apply_moves(np.arange(len(batch)), np.full(len(batch), DECLINE_MOVE))
    return batch


def simulate_outcomes(batch: HandBatch, moves: IntArray) -> IntArray:
    """Return each row's outcome after `moves` and a rollout. `batch` is not modified."""
    rollout_batch = batch.take_rows(np.arange(len(batch)))
    rollout_batch.apply_moves(np.arange(len(rollout_batch)), moves)
    load_trained_policy().run_rollouts(rollout_batch)
    return rollout_batch.compute_outcomes()


def simulate_points(batch: HandBatch, moves: IntArray) -> FloatArray:
    """Return the actor's team's net points in each row, after `moves` and a rollout."""
    return np.asarray(OUTCOME_POINTS[simulate_outcomes(batch, moves)] * get_team_sign(batch.turn), float)


def get_hands_with_upcard(batch: HandBatch, seat: int) -> IntArray:
    """Return the card masks of `seat`, including the upcard if it is the dealer."""
    return np.asarray(batch.hands[:, seat] | CARD_BIT[batch.upcard] * (seat == 3))
