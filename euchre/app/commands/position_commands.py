"""The commands for entering a position, and for playing it out."""

from dataclasses import asdict, replace

from euchre.app.commands.game_commands import activate_game
from euchre.app.commands.registry import register_command
from euchre.app.game.modes.single_deal import SingleDealMode
from euchre.app.presenters.position_presenter import build_position_model, find_draft_decision
from euchre.app.review.position_draft import PositionDraft
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName, Route, build_command
from euchre.app.view_models.reply_model import Answer
from euchre.coach.analysis import sample_likely_deal
from euchre.rules import IllegalMoveError


@register_command(CommandName.POSITION)
def open_position(session: Session, entry: PositionDraft | None = None) -> Answer:
    """Store and show the draft `entry`: by default an empty one, under the settings' house rules."""
    entry = entry or PositionDraft().apply_rule_changes(session.save.settings.rules.get_changes())
    entry.validate_cards()
    entry = entry.import_moves()
    model, session.position_draft = build_position_model(entry), entry
    route: Route = {
        "screen": "position",
        "key": "position",
        "name": "the position",
        "reopen": build_command(CommandName.POSITION, entry=asdict(entry)),
        "link": "" if entry.needs_card or entry.illegal_reason else entry.encode_link(entry.is_quiz),
    }
    return {"route": route, "position": model}


def _require_draft(session: Session) -> PositionDraft:
    if session.position_draft is None:
        raise IllegalMoveError("No position is open.")
    return session.position_draft


@register_command(CommandName.ENTER)
def enter_selection(session: Session, pick: str) -> Answer:
    """Enter `pick`, a card or a bid, as the draft's next card or move."""
    return open_position(session, _require_draft(session).apply_selection(pick))


@register_command(CommandName.PASS_AROUND)
def fill_passes(session: Session) -> Answer:
    """Enter a pass for every seat from the current turn up to the draft's seat."""
    return open_position(session, _require_draft(session).fill_passes())


@register_command(CommandName.TAKE_BACK)
def undo_selection(session: Session) -> Answer:
    """Cancel a correction in the position draft, or else remove its last card or move; show it."""
    return open_position(session, _require_draft(session).undo_selection())


@register_command(CommandName.CORRECT)
def select_correction(session: Session, card: int | None = None, move: int | None = None) -> Answer:
    """Make the next selection replace the card at index `card`, or the move at index `move`."""
    entry = replace(_require_draft(session), changing_card=card, changing_move=move, is_answered=False)
    return open_position(session, entry)


@register_command(CommandName.SET_TABLE)
def configure_position(
    session: Session,
    seat: str = "",
    dealer: str = "",
    score: list[int] | None = None,
    rules: dict[str, int | bool] | None = None,
) -> Answer:
    """Change those of the draft's `seat`, `dealer`, `score` and `rules` that are given."""
    draft = _require_draft(session)
    if seat or dealer or rules:  # these reorder the turns, so the index would name another move
        draft = replace(draft, changing_move=None)
    table = draft.house_rules.table
    draft = replace(
        draft, seat=table.parse_seat(seat or draft.seat), dealer=table.parse_seat(dealer or draft.dealer)
    )
    return open_position(session, replace(draft, score=score or draft.score).apply_rule_changes(rules or {}))


@register_command(CommandName.PLAY_OUT)
def continue_from_position(session: Session) -> Answer:
    """Begin a single deal at the draft's decision, with the unseen cards dealt in a likely way."""
    decision = find_draft_decision(_require_draft(session))
    if decision is None:
        raise IllegalMoveError("Enter the hand up to a choice first.")
    view = decision[0].view
    deal = SingleDealMode.from_hand(
        sample_likely_deal(view), view.seat, session.mode_context, origin="position"
    )
    return activate_game(session, deal, restart=True)
