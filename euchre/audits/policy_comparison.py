"""Matches between policies in the batch simulator, without search."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from numpy.random import Generator, default_rng

from euchre.bots.hard.networks.policy import Policy, load_trained_policy
from euchre.bots.hard.simulator.batch import OUTCOME_POINTS, get_team_sign
from euchre.bots.hard.simulator.equity import POINTS_ONLY_SCORE_INDEX, SCORE_AXIS_SIZE
from euchre.rules import STANDARD, EuchreError, Phase, Rules
from euchre.training import policy_training, self_play
from euchre.training.mean_estimates import MeanEstimate, estimate_group_means


def compare_policies(
    candidate_policy: Policy,
    baseline_policy: Policy,
    seats: tuple[int, ...],
    rules: Rules,
    deal_count: int,
    rng: Generator,
) -> MeanEstimate:
    """Return the points per hand that `candidate_policy` gains in `seats` of one team: (0,) or (0, 2).

    `baseline_policy` plays the other seats. Each deal is played at 0-0 from both sides.
    """
    results = []
    for start in range(0, deal_count, 5000):
        initial_batch = self_play.deal_random_batch(
            rules, np.full(min(5000, deal_count - start), rules.target * (SCORE_AXIS_SIZE + 1)), rng
        )
        points = np.zeros(len(initial_batch))
        seat_offset = 2 * rng.integers(2)
        for side in range(2):
            batch = initial_batch.take_rows(np.arange(len(initial_batch)))
            while batch.phase is not Phase.OVER:
                rows = batch.find_acting_rows()
                is_candidate = np.isin((batch.turn[rows] - side - seat_offset) % 4, seats)
                moves = np.zeros(len(rows), np.intp)
                for policy, is_actor in ((candidate_policy, is_candidate), (baseline_policy, ~is_candidate)):
                    moves[is_actor] = policy.choose_best_moves(batch, batch.list_choices(rows[is_actor]))
                batch.apply_moves(rows, moves)
            points += OUTCOME_POINTS[batch.compute_outcomes()] * get_team_sign(side) / 2
        results.append(points)
    return estimate_group_means(np.concatenate(results), [np.full(deal_count, True)])[0]


def measure_score_aware_win_rate(game_count: int, rng: Generator) -> MeanEstimate:
    """Return the policy's win rate in games to 10 against a copy of itself that ignores the score."""
    points_needed = np.full((game_count, 2), STANDARD.target)  # [game, side]; side 0 knows the score
    dealer_sides = np.arange(game_count) % 2
    while len(active_games := np.flatnonzero(points_needed.min(axis=1) > 0)):
        active_dealer_sides = dealer_sides[active_games]
        score_indices = (
            points_needed[active_games, active_dealer_sides] * SCORE_AXIS_SIZE
            + points_needed[active_games, 1 - active_dealer_sides]
        )
        batch = self_play.deal_random_batch(STANDARD, score_indices, rng)
        while batch.phase is not Phase.OVER:
            batch.score_index = np.where(
                batch.turn & 1 != active_dealer_sides, score_indices, POINTS_ONLY_SCORE_INDEX
            )
            load_trained_policy().play_step(batch)
        points = OUTCOME_POINTS[batch.compute_outcomes()]
        points_needed[active_games, np.where(points > 0, active_dealer_sides, 1 - active_dealer_sides)] -= (
            abs(points)
        )
        dealer_sides = 1 - dealer_sides
    return estimate_group_means((points_needed[:, 0] <= 0).astype(float), [np.full(game_count, True)])[0]


def audit_score_objective(count: int, rng: Random) -> Iterator[str]:
    """Yield the win rate of maximizing equity against maximizing points, over 30 × `count` games."""
    win_rate = measure_score_aware_win_rate(30 * count, default_rng(rng.getrandbits(32)))
    estimate = f"{win_rate.value:.1%} ± {win_rate.standard_error:.1%}"
    yield f"Playing for the game against playing for points: {estimate} of games"


def compare_weights(weights_path: Path, rules: Rules, deal_count: int, seed: int) -> Iterator[str]:
    """Yield the packaged policy's gain over the weights at `weights_path`, in both seats and in one.

    A gain that needs both seats may come from private signaling.
    """
    if not rules.table.has_partners:
        raise EuchreError("--against compares teams, so it needs four players.")
    rng = default_rng(seed)
    baseline_policy = policy_training.initialize_policy(dict(np.load(weights_path)), rng)
    packaged_policy = Policy.from_arrays(load_trained_policy().to_arrays())  # unquantized, like the baseline
    for seats, label in (((0, 2), "In both seats"), ((0,), "In one seat, beside theirs")):
        gain = compare_policies(packaged_policy, baseline_policy, seats, rules, deal_count, rng)
        yield f"{label}: {gain.value:+.4f} ± {gain.standard_error:.4f} points a hand, without search"
