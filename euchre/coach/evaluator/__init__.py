"""The evaluator: one evaluation per position, from which all hints, grades and analyses derive.

`load_evaluator` is the only entry point. Importing this package does not import NumPy.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from euchre.coach.evaluator.position_evaluator import PositionEvaluator


def load_evaluator() -> PositionEvaluator:
    """Return the evaluator, importing NumPy on the first call so that a game can start without it."""
    from euchre.coach.evaluator.position_evaluator import PositionEvaluator

    return PositionEvaluator()
