"""The view model of one mistake in a review: the question "Find a better play", and then its answer."""

from euchre.app.presenters.advice_presenter import build_verdict, format_diagnosis
from euchre.app.presenters.card_presenter import build_card_model, sort_cards_for_display
from euchre.app.presenters.quiz_presenter import build_past_tricks
from euchre.app.review.game_review import Attempt, GameReview
from euchre.app.view_models.review_model import AttemptModel, MoveChoice, Walkthrough
from euchre.coach.grades import Grade
from euchre.coach.record_grading import Decision
from euchre.rules import CARD_PHASES, Call, Card, Move, Phase, Swap, View
from euchre.text.move_names import format_move_name


def build_walkthrough_model(review: GameReview) -> Walkthrough | None:
    """Return `None` unless `review` is walking through the mistake at its cursor."""
    decision = review.current_mistake
    if not (decision and review.is_walking):
        return None
    view, attempt, mistakes = decision.view, review.attempt, review.mistakes
    original_grade, discard = review.grades[decision.key], view.holding.discard
    return {
        "label": f"Mistake {mistakes.index(decision) + 1} of {len(mistakes)}" if review.is_graded else "",
        "choices": [] if attempt else _list_choices(decision, original_grade),
        "discard": discard.name
        if discard and review.get_seat_names(decision.hand_index)[view.seat] == "You"
        else None,
        "earlier": build_past_tricks(view.state, review.get_seat_names(decision.hand_index)),
        "attempt": _build_attempt_model(attempt, original_grade, decision) if attempt else None,
        "diagnosis": format_diagnosis(attempt.diagnosis, decision.move, original_grade.better, view.state)
        if attempt and attempt.diagnosis and original_grade.better
        else None,
    }


def _list_choices(decision: Decision, original_grade: Grade) -> list[MoveChoice]:
    """Return the held cards, or the other bids. Going under is one choice, since one swap is evaluated."""
    view = decision.view
    trump = view.state.trump_or_none
    if view.state.phase in CARD_PHASES:
        return [
            {
                "move": card,
                "name": card.name.capitalize(),
                "card": build_card_model(card, trump),
                "is_enabled": card in view.legal and card != decision.move,
            }
            for card in sort_cards_for_display(view.cards, trump)
        ]
    return [
        {"move": move, "name": _format_short_name(move, view), "card": None, "is_enabled": True}
        for move in view.legal
        if move != decision.move and (not isinstance(move, Swap) or move == original_grade.better)
    ]


def _format_short_name(move: Move, view: View) -> str:
    if isinstance(move, Call) and view.state.phase is Phase.NAME:
        return move.suit.display_name.capitalize() + (", alone" if move.is_alone else "")
    return "Go alone" if isinstance(move, Call) and move.is_alone else format_move_name(move, view.state)


def _format_answer_name(move: Move, view: View) -> str:
    """Return a label for `move` that does not read as an instruction: a card's name, or a quoted bid."""
    return f"the {move.name}" if isinstance(move, Card) else f"“{_format_short_name(move, view)}”"


def _build_attempt_model(attempt: Attempt, original_grade: Grade, decision: Decision) -> AttemptModel | None:
    """Return `None` if the player asked for the answer without trying."""
    if attempt.move is None or attempt.grade is None:
        return None
    view, better, headline, note = decision.view, original_grade.better, "You found it!", ""
    if attempt.is_correct and better and attempt.move != better:
        note = f"It is about as good as the coach's choice ({_format_answer_name(better, view)})."
    if not attempt.is_correct:
        headline = "Closer, but not the best." if attempt.grade.cost < original_grade.cost else "Not quite."
    return {
        "is_right": attempt.is_correct,
        "headline": headline,
        "name": _format_answer_name(attempt.move, view),
        "verdict": build_verdict(attempt.grade),
        "note": note,
        "game_move_name": _format_answer_name(decision.move, view),
    }
