"""The commands that ask the coach about the decision on the screen."""

from typing import Literal

from euchre.app.commands.registry import register_command
from euchre.app.presenters import advice_presenter, example_presenter
from euchre.app.presenters.hand_recap_presenter import build_partner_moves
from euchre.app.presenters.modes import create_mode_presenter
from euchre.app.presenters.position_presenter import find_draft_decision
from euchre.app.review.coach_context import CoachContext
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName
from euchre.app.view_models.reply_model import Answer
from euchre.coach.evaluator.work_budget import run_step
from euchre.rules import IllegalMoveError

CoachSource = Literal["table", "review", "position", "drill"]


def _resolve_coach_context(session: Session, source: CoachSource) -> CoachContext:
    """Return the decision on the screen `source`. At the table, this marks the move as assisted."""
    turn_controller, review = session.turn_controller, session.review
    if source == "table" and turn_controller:
        game, viewer = turn_controller.game, turn_controller.viewer
        if turn_controller.is_awaiting_move(viewer) and game.allows_hints:
            game.seat_records[viewer].record_help(game.hands)
            return CoachContext(game.hand.view(viewer), create_mode_presenter(game, viewer).personal_names)
    if source == "review" and review and review.view:
        return CoachContext(review.view, review.get_seat_names(review.hand_index), review.record.for_points)
    if (
        source == "position"
        and session.position_draft
        and (decision := find_draft_decision(session.position_draft))
    ):
        return decision[0]
    if source == "drill" and session.drill_context:
        return session.drill_context
    raise IllegalMoveError("The coach has nothing to say here.")


@register_command(CommandName.HINT)
def get_hint(session: Session) -> Answer:
    """Return the best move of the viewer's pending decision, with its reason."""
    context = _resolve_coach_context(session, "table")
    return {"hint": advice_presenter.build_best_advice(context)}


@register_command(CommandName.OPTIONS)
def list_options(session: Session, about: CoachSource) -> Answer:
    """Return every legal move of the decision on the screen `about`, with its expected points."""
    return {"options": advice_presenter.build_options_model(_resolve_coach_context(session, about))}


@register_command(CommandName.EXPLAIN)
def explain_move(session: Session, about: CoachSource, move: str, is_background: bool = False) -> Answer:
    """Return the grade of `move` in the decision on the screen `about`, and why another is better.

    With `is_background`, run one short step; the page repeats the command while `has_more_work`.
    """
    context, answer = _resolve_coach_context(session, about), Answer()

    def add_explanation() -> None:
        answer["explanation"] = advice_presenter.build_explanation(
            context, context.view.parse_legal_move(move)
        )

    if is_background:
        answer["has_more_work"] = not run_step(add_explanation)
    else:
        add_explanation()
    return answer


@register_command(CommandName.SHOW_ME)
def show_example(session: Session, about: CoachSource, move: str) -> Answer:
    """Return one sampled deal, played out after `move` and after the move it is compared with."""
    context = _resolve_coach_context(session, about)
    return {"example": example_presenter.build_example_model(context, context.view.parse_legal_move(move))}


@register_command(CommandName.COMPARE)
def compare_hands(session: Session, source: str, hand_index: int) -> Answer:
    """Show a finished hand of the game `source` beside the rival's play of the same cards."""
    game = session.save.find_game(source)
    mode = create_mode_presenter(game, game.primary_seat) if game else None
    comparison = mode.get_comparison_hand(hand_index) if mode else None
    if not (mode and comparison):
        raise IllegalMoveError("Nobody else's play of that hand is here to see.")
    hands_by_label = dict([comparison, ("Your play", mode.game.hands[hand_index])])
    return {"example": example_presenter.build_comparison_model(hands_by_label, mode.viewer, mode.seat_names)}


@register_command(CommandName.ASK_PARTNER)
def explain_partner_moves(session: Session) -> Answer:
    """Explain each decision of the reviewed seat's partner, in the hand at the review's cursor."""
    return {"partner_moves": build_partner_moves(session.active_review)}
