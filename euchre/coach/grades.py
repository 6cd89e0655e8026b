"""Grading of a move from the information available to the seat that made it."""

from euchre.coach.evaluator import load_evaluator
from euchre.coach.evaluator.results import BLUNDER, INACCURACY, MISTAKE, Grade
from euchre.rules import View

__all__ = ["BLUNDER", "INACCURACY", "MISTAKE", "Grade", "grade"]


def grade(view: View, move: str, *, for_points: bool = False) -> Grade:
    """Return the cost of `move` relative to Hard's move. Raise `IllegalMoveError` if it is illegal."""
    return load_evaluator().evaluate(view, for_points=for_points).grade_move(move)
