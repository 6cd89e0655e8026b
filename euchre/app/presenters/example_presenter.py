"""Step-by-step replays of one deal played in two ways: "Show me", and Hard's play of a daily deal."""

from euchre.app.presenters import narration
from euchre.app.presenters.board_presenter import build_board_model, build_visible_cards
from euchre.app.presenters.card_presenter import list_highlight_targets
from euchre.app.presenters.narration import SeatNames
from euchre.app.review.coach_context import CoachContext
from euchre.app.view_models.coach_model import Example, Frame, ReplayLine
from euchre.coach.reasons import show_lines
from euchre.rules import Hand, IllegalMoveError, Move, Seat
from euchre.text.grammar import capitalize_sentences
from euchre.text.move_names import format_move_name


def build_replay_line(
    label: str,
    caption: str,
    hand: Hand,
    start_index: int,
    viewer: Seat,
    names: SeatNames,
    sentence_names: SeatNames,
) -> ReplayLine:
    """Return one frame for each visible turn of `hand` from `start_index` on, with all cards face up."""
    frames: list[Frame] = []
    for move_index in range(start_index, len(hand.moves) + 1):
        current_hand = hand.rewound(move_index)
        state, is_first = current_hand.state, move_index == start_index
        if is_first or narration.is_turn_visible(state.history[-1]):
            is_holding_trick = not is_first and state.is_between_tricks
            last_turn = None if is_first else state.history[-1]._replace(move=current_hand.moves[-1])
            frames.append(
                {
                    "board": build_board_model(
                        state,
                        viewer,
                        names,
                        is_holding_trick=is_holding_trick,
                        visible_cards=build_visible_cards(current_hand),
                    ),
                    "text": capitalize_sentences(narration.describe_turn(last_turn, sentence_names))
                    if last_turn
                    else "All the hands are face up.",
                    "marked": list_highlight_targets(hand.moves[move_index]) if is_first else [],
                }
            )
    return {"label": label, "caption": caption, "frames": frames}


def build_example_model(context: CoachContext, move: Move) -> Example:
    """Return replays of a sampled deal that contrast `move` with another; raise if none does."""
    view = context.view
    example_lines = show_lines(view, move, context.sentence_names, for_points=context.for_points)
    if example_lines is None:
        raise IllegalMoveError("No imagined deal tells these two plays apart.")
    lines = [
        build_replay_line(
            format_move_name(line.move, view.state),
            line.caption,
            line.hand,
            line.parts_at,
            view.seat,
            context.seat_names,
            context.sentence_names,
        )
        for line in example_lines
    ]
    return {"title": "One way the cards could lie", "lines": lines}


def build_comparison_model(hands_by_label: dict[str, Hand], viewer: Seat, names: SeatNames) -> Example:
    """Return a full replay of each hand in `hands_by_label`, which are plays of the same deal."""
    lines = [
        build_replay_line(
            label,
            narration.build_hand_ending(hand.state, viewer, names)["text"],
            hand,
            0,
            viewer,
            names,
            names,
        )
        for label, hand in hands_by_label.items()
    ]
    return {"title": "The same cards", "lines": lines}
