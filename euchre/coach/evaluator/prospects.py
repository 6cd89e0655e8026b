"""Summary statistics of an option's rollouts."""

from math import exp

import numpy as np

from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.hard.simulator.array_types import BoolArray, FloatArray, IntArray
from euchre.bots.hard.simulator.equity import POINTS_ONLY_SCORE_INDEX
from euchre.coach.evaluator.results import Prospects

MAX_TILT, BISECTION_STEP_COUNT = 8.0, 24


def compute_prospects(
    search: RolloutSearch, option: int, deal_indices: IntArray, weights: FloatArray
) -> Prospects:
    """Return the weighted mean outcomes of `option`; `deal_indices` and `weights` are both [deal]."""
    outcomes, makers, tricks = (column[deal_indices] for column in search.results[option][:3])
    normalized_weights = weights / weights.sum()
    points = search.net_points[outcomes]
    win_probabilities = search.policy.equity.win_probabilities[search.scorer, search.score_index]
    win_probability = float(normalized_weights @ win_probabilities[outcomes])

    def compute_probability(event_mask: BoolArray) -> float:
        return min(float(normalized_weights[event_mask].sum()), 1)

    return Prospects(
        points=float(normalized_weights @ points),
        win=None if search.score_index == POINTS_ONLY_SCORE_INDEX else float(np.clip(win_probability, 0, 1)),
        we_are_euchred=compute_probability((makers > 0) & (points < 0)),
        they_are_euchred=compute_probability((makers < 0) & (points > 0)),
        we_march=compute_probability((makers > 0) & (tricks == 5)),
        they_march=compute_probability((makers < 0) & (tricks == 5)),
    )


def compute_calibrated_prospects(
    search: RolloutSearch, option: int, best_option: int, loss: float, deal_counts: dict[int, int]
) -> Prospects:
    """Return the prospects of `option`, reweighted so that its payoff is `loss` below `best_option`'s.

    Each option uses its first `deal_counts[option]` deals. The raw means have different sampling errors, and
    could contradict the grades that rank the options.
    """
    payoffs, best_payoffs = (
        search.payoffs[search.results[option_index].outcomes[: deal_counts[option_index]]]
        for option_index in (option, best_option)
    )
    target_mean = float(np.average(best_payoffs, weights=search.weights[: len(best_payoffs)])) - loss
    weights = reweight_to_mean(search.weights[: len(payoffs)], payoffs.astype(float), target_mean)
    return compute_prospects(search, option, np.arange(len(payoffs)), weights)


def reweight_to_mean(weights: FloatArray, values: FloatArray, target_mean: float) -> FloatArray:
    """Exponentially tilt `weights` so that the weighted mean of `values` is nearest to `target_mean`."""
    distinct_values, value_indices = np.unique(values, return_inverse=True)
    totals = list(zip(distinct_values.tolist(), np.bincount(value_indices, weights).tolist(), strict=True))
    low, high = -MAX_TILT, MAX_TILT
    for _ in range(BISECTION_STEP_COUNT):
        tilt = (low + high) / 2
        excess = sum(weight * exp(tilt * value) * (value - target_mean) for value, weight in totals)
        low, high = (tilt, high) if excess < 0 else (low, tilt)
    return np.asarray(weights * np.exp(tilt * values))
