"""Equity: each scorer's probability of winning the game at each score, and its payoff for each outcome.

A score index has one base-16 digit for each scorer, the dealer's first: the points that it still needs.
"""

from functools import cache

import numpy as np

from euchre.bots.hard.simulator.array_types import FloatArray, IntArray
from euchre.bots.hard.simulator.table_layout import get_table_layout
from euchre.rules import State

MAX_POINTS_NEEDED = 15
SCORE_AXIS_SIZE = MAX_POINTS_NEEDED + 1
POINTS_ONLY_SCORE_INDEX = 0  # the score index of a hand that maximizes points and ignores the score

# By player count: roughly how often each outcome occurs. It sets only the unit in which payoffs are measured.
_BASELINE_OUTCOME_PROBABILITIES = {
    4: np.array([0.02, 0, 0.15, 0.15, 0, 0.42, 0.2, 0, 0.06, 0]),
    3: np.array([0, 0, 0.21, 0.37, 0.1, 0, 0.04, 0.13, 0.03, 0, 0.02, 0.08, 0.02, 0]),
    2: np.array([0, 0, 0.2, 0.1, 0, 0.44, 0.26, 0, 0, 0]),
}


def encode_points_needed[Points: (int, IntArray)](*points_needed: Points) -> Points:
    """Return the score index for the `points_needed` by each scorer."""
    score_index = points_needed[0]
    for points in points_needed[1:]:
        score_index = score_index * SCORE_AXIS_SIZE + points
    return score_index


def encode_score(state: State) -> int:
    """Return the score index of the score before the hand of `state`."""
    ordered_score = state.score.order_for_seat(state.dealer)
    return encode_points_needed(*(state.rules.target - points for points in ordered_score))


@cache
def build_points_needed_table(scorer_count: int) -> IntArray:
    """Return the points needed at each [scorer, score]."""
    return np.indices((SCORE_AXIS_SIZE,) * scorer_count).reshape(scorer_count, -1)


def _expand_table(table: FloatArray) -> FloatArray:
    """Return the equity `table` as [scorer, score] win probabilities."""
    return np.stack([table, 1 - table]).reshape(2, -1) if table.ndim == 2 else table.reshape(len(table), -1)


def compute_win_probabilities(table: FloatArray, player_count: int) -> FloatArray:
    """Return the probability of winning the game after each [scorer, score, outcome]."""
    layout, probabilities = get_table_layout(player_count), _expand_table(table)
    scorer_count = layout.scorer_count
    # [scorer, score, outcome]; negative past the target, where the higher score wins
    points_needed = build_points_needed_table(scorer_count)[:, :, None] - layout.scored_points[:, None]
    winners = (scorer_count * points_needed + layout.tie_ranks[:, None]).argmin(axis=0)
    # The deal moves left, so each scorer's index falls by one.
    next_scores = encode_points_needed(*np.roll(points_needed.clip(min=0), -1, axis=0))
    win_probabilities: FloatArray = np.where(
        points_needed.min(axis=0) <= 0,
        winners == np.arange(scorer_count)[:, None, None],
        np.roll(probabilities, 1, axis=0).take(next_scores, axis=1),
    )
    win_probabilities[:, :, layout.redeal_outcome] = probabilities
    return win_probabilities


def _center_values(values: FloatArray, probabilities: FloatArray) -> FloatArray:
    """Return [..., outcome] `values` less their mean under the [outcome] `probabilities`."""
    return np.asarray(values - (values * probabilities).sum(-1, keepdims=True))


class Equity:
    """The payoffs that follow from an equity table.

    With two scorers, `table[dealers need, others need]` is the dealing side's win probability. With three, it
    has a first axis for the scorer, and then one for the points needed by each.
    """

    def __init__(self, table: FloatArray, player_count: int = 4) -> None:
        """Derive from `table` each score's win probabilities and its payoffs, scaled to points."""
        self.table, self.layout = table, get_table_layout(player_count)
        self.win_probabilities = compute_win_probabilities(table.astype(np.float64), player_count)
        # [scorer, score]
        self.initial_win_probabilities = self.win_probabilities[:, :, self.layout.redeal_outcome]
        outcome_values = self.win_probabilities.copy()
        outcome_values[:, POINTS_ONLY_SCORE_INDEX] = self.layout.net_points
        baseline = _BASELINE_OUTCOME_PROBABILITIES[player_count]
        centered_values = _center_values(outcome_values, baseline)
        standard_deviations = np.sqrt(centered_values**2 @ baseline)
        # [scorer, score] Win probability per point. Dividing by it gives payoffs the same scale
        # at every score, so one set of margins and temperatures serves them all.
        self.per_point = (standard_deviations / standard_deviations[:, POINTS_ONLY_SCORE_INDEX, None]).clip(
            min=1e-9
        )
        # [scorer, score, outcome]
        self.payoffs = (centered_values / self.per_point[:, :, None]).astype(np.float32)


def solve_equity_table(outcome_probabilities: FloatArray, player_count: int) -> FloatArray:
    """Return the equity table implied by [score, outcome] probabilities, by fixed-point iteration."""
    scorer_count = get_table_layout(player_count).scorer_count
    table = np.full((scorer_count, *(SCORE_AXIS_SIZE,) * scorer_count), 1 / scorer_count)
    for _ in range(2 * scorer_count * MAX_POINTS_NEEDED):
        win_probabilities = compute_win_probabilities(table, player_count)
        table = (outcome_probabilities * win_probabilities).sum(axis=2).reshape(table.shape)
    return table[0] if scorer_count == 2 else table


def estimate_initial_equity_table(player_count: int) -> FloatArray:
    """Return the equity table for the baseline outcome probabilities, to start training from."""
    return solve_equity_table(_BASELINE_OUTCOME_PROBABILITIES[player_count], player_count)
