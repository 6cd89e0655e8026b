"""Hard's analysis of a position. Every function reads the same cached `Evaluation`.

With `for_points`, moves maximize the hand's points and ignore the game score. A view whose seat is not to
move, or an illegal move, raises `IllegalMoveError`.
"""

from dataclasses import replace
from typing import NamedTuple

from euchre.bots.medium import suggest_move
from euchre.coach.evaluator import load_evaluator
from euchre.coach.evaluator.results import Analysis, Example, WhyNot
from euchre.coach.grades import grade
from euchre.coach.mistakes import Diagnosis, build_diagnosis
from euchre.ideas import Names, Reason, reason
from euchre.ideas.card_play.contrasts import find_natural_alternative
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card, Hand, Move, View
from euchre.text.move_names import format_move_noun
from euchre.text.sentence_formatter import SentenceFormatter


class Hint(NamedTuple):
    move: Move
    thumb: str | None  # the name of the idea that the move follows, if any
    why: str


def find_best_move(view: View, *, for_points: bool = False) -> Move:
    """Return the move that Hard makes in `view`."""
    return load_evaluator().evaluate(view, for_points=for_points).move


def analyse(view: View, *, for_points: bool = False) -> Analysis:
    """Return the expected outcome and the grade of every option in `view`."""
    return load_evaluator().evaluate(view, for_points=for_points).analyse_options()


def why_not(view: View, move: str, *, for_points: bool = False) -> WhyNot | None:
    """Return the hidden-card facts under which Hard's move beats `move`; `None` if they are equivalent."""
    return load_evaluator().evaluate(view, for_points=for_points).explain_move(move)


def sample_likely_deal(view: View) -> Hand:
    """Return a `Hand` consistent with `view`, with the hidden cards sampled from their posterior."""
    return load_evaluator().evaluate(view).sample_likely_deal()


def show_me(view: View, move: str, *, for_points: bool = False) -> Example | None:
    """Return a sampled deal played out after `move` and after Hard's move; `None` if Hard's never gains."""
    return load_evaluator().evaluate(view, for_points=for_points).build_example(move)


def explain_best_move(
    view: View, names: Names | None = None, *, instead_of: Move | None = None, for_points: bool = False
) -> Reason:
    """Return the argument for Hard's move, against the legal move `instead_of` if one is given.

    Otherwise a card is argued against Medium's card if that differs, or else against its natural alternative.
    If that move is graded Good, the text says so instead, unless it is a winner that Medium keeps too.
    A card that follows no idea is supported by the simulated cost of Medium's card.
    """
    best_move = find_best_move(view, for_points=for_points)
    if instead_of or view.is_blind:
        return reason(view, best_move, names, instead_of=instead_of)
    zero_score = view.state.table.create_score()
    medium_view = replace(view, state=replace(view.state, score=zero_score)) if for_points else view
    medium_move = suggest_move(medium_view).move
    medium_grade = grade(view, medium_move, for_points=for_points)
    formatter = SentenceFormatter(view, names)
    plain_reason = reason(view, best_move, names)
    if medium_grade.better:
        convention = format_move_noun(medium_move, formatter)
        if not medium_grade.cost:
            return _append_sentence(plain_reason, f"The usual choice, {convention}, is about as good.")
        best_reason = reason(
            view, best_move, names, instead_of=medium_move if isinstance(medium_move, Card) else None
        )
        if best_reason.idea or not isinstance(best_move, Card):
            return best_reason
        weighting = ", weighted for the score" if not for_points and any(view.state.score) else ""
        cost = f"{medium_grade.cost:.2f} points{weighting}"
        return _append_sentence(best_reason, f"In simulation, playing {convention} instead costs {cost}.")
    if not isinstance(best_move, Card):
        return plain_reason
    context = CardPlayContext(view)
    alternative = find_natural_alternative(context, best_move)
    best_reason = reason(view, best_move, names, instead_of=alternative)
    if not alternative or not best_reason.idea or context.is_boss(alternative):
        return best_reason
    if grade(view, alternative, for_points=for_points).cost:
        return best_reason
    noun = format_move_noun(alternative, formatter)
    return _append_sentence(plain_reason, f"Still, {noun} is about as good.")


def _append_sentence(base_reason: Reason, sentence: str) -> Reason:
    return base_reason._replace(why=f"{base_reason.why} {sentence}")


def hint(view: View, names: Names | None = None, *, for_points: bool = False) -> Hint:
    """Return Hard's move in `view`, the name of the idea that it follows, and its explanation."""
    best_reason = explain_best_move(view, names, for_points=for_points)
    idea_name = best_reason.idea.name if best_reason.idea else None
    return Hint(find_best_move(view, for_points=for_points), idea_name, best_reason.why)


def diagnose_mistake(
    view: View, move: str, names: Names | None = None, *, for_points: bool = False
) -> Diagnosis | None:
    """Return the name and the cost of the mistake that `move` is; `None` unless it grades worse than Good."""
    evaluation = load_evaluator().evaluate(view, for_points=for_points)
    if not evaluation.grade_move(move).cost:
        return None
    legal_move = view.parse_legal_move(move)
    return build_diagnosis(view, legal_move, evaluation.move, evaluation.pair_rollouts(legal_move), names)
