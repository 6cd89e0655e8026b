"""The view model of a question at the table, shared by lessons and drills."""

from collections.abc import Mapping
from typing import Literal

from euchre.app.game.characters import Character
from euchre.app.presenters import controls_presenter, narration
from euchre.app.presenters.board_presenter import build_board_model
from euchre.app.presenters.card_presenter import build_card_model
from euchre.app.presenters.narration import SeatNames
from euchre.app.view_models.learning_model import PastPlay, Quiz
from euchre.rules import CARD_PHASES, Phase, Seat, State, View, find_winning_play


def build_seat_names(viewer: Seat, characters: Mapping[Seat, Character]) -> SeatNames:
    """Return each seat's display name: its character's, or else the compass name for `viewer`."""
    return narration.build_compass_names(viewer) | {
        seat: character.name for seat, character in characters.items()
    }


def build_quiz_model(
    view: View,
    question_id: str,
    prompt: str,
    *,
    is_awaiting_move: bool,
    is_holding_trick: bool = False,
    characters: Mapping[Seat, Character] | None = None,
) -> Quiz:
    """Return the view model of a screen that poses the position `view` as a question.

    `question_id` is unique to the question. The caller adds its title, its commands and any feedback.
    """
    state, names = view.state, build_seat_names(view.seat, characters or {})
    portraits = {seat: character.portrait for seat, character in (characters or {}).items()}
    earlier_tricks = build_past_tricks(state, names)
    return {
        **build_board_model(state, view.seat, names, is_holding_trick=is_holding_trick, portraits=portraits),
        "state_token": question_id,
        "deal": question_id,
        "phase": _get_quiz_phase(state) if is_awaiting_move else "hand-over",
        "hand": controls_presenter.build_held_cards(view, is_awaiting_move),
        "face_down_count": controls_presenter.count_face_down_cards(view),
        "to_select": 0,
        "buttons": controls_presenter.build_buttons(view) if is_awaiting_move else [],
        "alone_switch": controls_presenter.get_alone_switch_state(view) if is_awaiting_move else None,
        "prompt": prompt,
        "highlighted": [],
        "situation": f"{narration.describe_situation(view, names)} {prompt}",
        "pause": None,
        "title": "",
        "note": "",
        "score": list(state.score.order_for_seat(view.seat)),
        "hides_upcard": False,
        "discard": view.holding.discard.name if view.holding.discard else None,
        "earlier": earlier_tricks[:-1] if is_holding_trick else earlier_tricks,
        "answer": None,
        "feedback": None,
        "previous": None,
        "next": None,
    }


def _get_quiz_phase(state: State) -> Literal["bid", "discard", "play"]:
    if state.phase is Phase.PLAY:
        return "play"
    return "discard" if state.phase in CARD_PHASES else "bid"


def build_past_tricks(state: State, names: SeatNames) -> list[list[PastPlay]]:
    return [_build_past_trick(state, trick_index, names) for trick_index in range(len(state.tricks))]


def _build_past_trick(state: State, trick_index: int, names: SeatNames) -> list[PastPlay]:
    trick = state.tricks[trick_index]
    winning_play = find_winning_play(trick, state.trump)
    return [
        {
            "name": names[play.seat],
            "card": build_card_model(play.card, state.trump),
            "won": play == winning_play,
        }
        for play in trick
    ]
