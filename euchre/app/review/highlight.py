"""The highlight of a review: a correct decision that a weaker player would have got wrong."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from euchre.bots import easy
from euchre.bots.medium import suggest_move
from euchre.coach.record_grading import Decision
from euchre.rules import PASS, Move

MAX_CANDIDATE_COUNT = 6  # each costs one evaluation
EASY_SAMPLE_COUNT = 4  # Easy's move is random


class HighlightCandidate(NamedTuple):
    """A correct `decision`, and the different move that the bot at `level` makes there."""

    decision: Decision
    level: str
    tempting_move: Move

    @property
    def is_from_medium(self) -> bool:
        return self.level == "Medium"


def list_highlight_candidates(correct_decisions: Iterable[Decision]) -> list[HighlightCandidate]:
    """Return the likeliest candidates: those that Medium gets wrong, then by cards played."""
    candidates = filter(None, map(_find_candidate, correct_decisions))
    ranked = sorted(
        candidates, key=lambda each: (not each.is_from_medium, len(each.decision.view.state.plays))
    )
    return ranked[:MAX_CANDIDATE_COUNT]


def _find_candidate(decision: Decision) -> HighlightCandidate | None:
    """Return `None` for a routine decision. A pass is routine unless Medium would not have passed."""
    view = decision.view
    if view.state.is_settled:
        return None
    if (medium_move := suggest_move(view).move) != decision.move:
        return HighlightCandidate(decision, "Medium", medium_move)
    if decision.move is PASS:
        return None
    easy_moves = (easy.choose_move(view, Random(seed)) for seed in range(EASY_SAMPLE_COUNT))
    return next(
        (HighlightCandidate(decision, "Easy", move) for move in easy_moves if move != decision.move), None
    )
