"""View models of finished hands, for one viewer: the result panel and the score sheet."""

from euchre.app.game.game_mode import GameMode
from euchre.app.game.grading import iter_game_decisions
from euchre.app.presenters import narration
from euchre.app.presenters.modes import create_mode_presenter
from euchre.app.presenters.reaction_presenter import build_reactions
from euchre.app.view_models.table_model import Result, ScoreRow
from euchre.rules import Seat
from euchre.text.grammar import format_count


def build_result_model(game: GameMode, viewer: Seat) -> Result:
    """Describe the current hand, which must be over."""
    mode = create_mode_presenter(game, viewer)
    ending = mode.build_ending(narration.build_hand_ending(game.hand.state, viewer, mode.seat_names))
    return {
        **ending,
        "is_brief": ending["outcome_type"] not in ("game", "round"),
        "reactions": build_reactions([each.state for each in game.hands], game.characters, game.human_seats),
        "next": "hand" if not game.is_over else "again" if mode.restart_label else "leave",
        "again": game.mode_key if mode.restart_label else "",
        "again_label": mode.restart_label,
        "mistake_count_text": _format_mistake_count(game, viewer) if len(game.device_seats) == 1 else None,
    }


def build_score_sheet(game: GameMode, viewer: Seat, hand_count: int) -> list[ScoreRow]:
    """Return a row for each of the first `hand_count` hands that counts in the running score."""
    mode, rows = create_mode_presenter(game, viewer), list[ScoreRow]()
    for hand_index in range(game.first_scored_hand_index, hand_count):
        state, call_text = game.hands[hand_index].state, "Nobody called"
        assert state.result
        if state.maker:
            tricks_text = format_count(state.count_tricks_won(state.maker), "trick")
            call_text = f"{narration.describe_call(state, mode.get_seat_names(hand_index))}, {tricks_text}"
        score = game.get_score_after(hand_index).order_for_seat(viewer)
        rows.append({"call": call_text, "outcome": state.result.outcome.capitalize(), "score": list(score)})
    return rows


def _format_mistake_count(game: GameMode, viewer: Seat) -> str | None:
    """Count the viewer's mistakes in the hand, or in a finished game. None if 0 or not fully graded."""
    grades, start = game.seat_records[viewer].grades, (0 if game.is_over else len(game.hands) - 1, 0)
    if any(decision.key not in grades for decision in iter_game_decisions(game, viewer, start)):
        return None
    substituted_moves = game.seat_records[viewer].substituted_moves
    mistake_count = sum(
        grade.cost > 0 for key, grade in grades.items() if key >= start and list(key) not in substituted_moves
    )
    return format_count(mistake_count, "mistake") if mistake_count else None
