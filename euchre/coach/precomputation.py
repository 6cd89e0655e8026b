"""Fills the evaluator's cache ahead of a request. Each function is cheap once its work is cached."""

from collections.abc import Iterable

from euchre.coach.evaluator import load_evaluator
from euchre.coach.grades import grade
from euchre.rules import Move, View


def precompute_diagnoses(
    view: View, moves: Iterable[Move], min_cost: float = 0, *, for_points: bool = False
) -> None:
    """Grade all of `moves`, then run the rollouts that diagnose each mistake of at least `min_cost`."""
    costs = {move: grade(view, move, for_points=for_points).cost for move in moves}
    for move in sorted(costs, key=costs.__getitem__):  # a small mistake is likelier than a large one
        if costs[move] and costs[move] >= min_cost:
            load_evaluator().evaluate(view, for_points=for_points).run_paired_rollouts(move)
