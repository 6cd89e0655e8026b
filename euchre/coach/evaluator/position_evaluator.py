"""The evaluator's interface: position evaluations and win probabilities."""

from functools import lru_cache
from random import Random

import numpy as np

from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.move_selection import choose_move, compute_decision
from euchre.bots.hard.search.rollout_policy import RolloutPolicy, sample_bidding_biases
from euchre.bots.hard.simulator.equity import encode_score
from euchre.bots.hard.simulator.move_encoding import build_batch
from euchre.bots.hard.simulator.table_layout import encode_scorer
from euchre.coach.evaluator.evaluation import Evaluation
from euchre.coach.evaluator.work_budget import STEP_BUDGET, spend_budget
from euchre.rules import Hand, Seat, State, View

LUCK_ROLLOUT_COUNT = 48  # rollouts of one deal, to estimate its win probability

_get_cached_evaluation = lru_cache(maxsize=4)(Evaluation)


def clear_caches() -> None:
    """Clear every cache of positions, so that a caller can check that results are reproducible."""
    for cached_function in (_get_cached_evaluation, choose_move, compute_decision):
        cached_function.cache_clear()


class PositionEvaluator:
    def evaluate(self, view: View, *, for_points: bool = False) -> Evaluation:
        """Return the cached evaluation of `view`. It is seeded, so an evicted one is rebuilt identically."""
        miss_count = compute_decision.cache_info().misses
        evaluation = _get_cached_evaluation(view, for_points)
        if compute_decision.cache_info().misses > miss_count:
            spend_budget(STEP_BUDGET)  # Hard's search is not divisible
        return evaluation

    def get_win_probability(self, state: State, seat: Seat) -> float:
        """Return the probability that `seat` or its team wins the game, from the score before the hand."""
        probabilities = load_trained_policy(state.rules.players).equity.initial_win_probabilities
        return float(probabilities[encode_scorer(state, seat), encode_score(state)])

    def estimate_win_probability(self, hand: Hand, seat: Seat) -> float:
        """Return the probability that `seat` or its team wins the game, by rollouts of `hand.deal`."""
        policy, state = load_trained_policy(hand.state.rules.players), hand.state
        batch = build_batch([hand.deal], state.rules, [encode_score(state)]).take_rows(
            np.zeros(LUCK_ROLLOUT_COUNT, np.intp)
        )
        batch.origin = np.arange(LUCK_ROLLOUT_COUNT)
        RolloutPolicy(
            policy,
            sample_bidding_biases(LUCK_ROLLOUT_COUNT, Random(0)),
            np.full((LUCK_ROLLOUT_COUNT, 4), False),
        ).run_rollouts(batch)
        probabilities = policy.equity.win_probabilities[encode_scorer(state, seat), encode_score(state)]
        return float(probabilities[batch.compute_outcomes()].mean())

    def get_win_probability_per_point(self, state: State, seat: Seat) -> float:
        """Return the win probability that one point represents for `seat` at the score of `state`."""
        per_point = load_trained_policy(state.rules.players).equity.per_point
        return float(per_point[encode_scorer(state, seat), encode_score(state)])
