"""The table's view model for one viewer. Without open hands, no card hidden from that viewer affects it."""

from euchre.app.game.characters import describe_habit
from euchre.app.game.game_mode import GameMode
from euchre.app.game.turn_controller import TurnController, is_last_trick
from euchre.app.presenters import controls_presenter, narration
from euchre.app.presenters.board_presenter import build_board_model, build_trick_model, build_visible_cards
from euchre.app.presenters.cover_presenter import build_cover
from euchre.app.presenters.modes import create_mode_presenter
from euchre.app.presenters.result_presenter import build_result_model, build_score_sheet
from euchre.app.presenters.rules_presenter import build_rules_model
from euchre.app.view_models.board_model import Board
from euchre.app.view_models.table_model import CharacterModel, Pause, Result, TableModel, TablePhase
from euchre.rules import CARD_PHASES, Phase, Seat, View
from euchre.text.grammar import conjugate_verb
from euchre.text.prompts import format_turn_prompt

MAX_MARKER_SCORE = 10


def build_table_model(turn_controller: TurnController, viewer: Seat) -> TableModel:
    """Return everything that the person in `viewer` is shown of the game, with that seat at the bottom."""
    game, settings = turn_controller.game, turn_controller.settings
    mode, view = create_mode_presenter(game, viewer), turn_controller.get_view(viewer)
    state, is_awaiting_move = view.state, turn_controller.is_awaiting_move(viewer)
    is_hand_over = state.result is not None and not turn_controller.pause
    is_paused = turn_controller.ready_seats or not (is_hand_over or turn_controller.is_move_due(state.turn))
    hand_index = len(game.hands) - 1
    scored_hand_count = hand_index + 1 if is_hand_over else hand_index
    score = game.get_score_after(hand_index) if is_hand_over else game.get_score_before(hand_index)
    points, spoken_names = score.order_for_seat(viewer), _get_spoken_names(game, viewer)
    score_text = f"{narration.describe_score(state, points, viewer, spoken_names)} {mode.title}."
    is_covered, phase = turn_controller.is_covered(viewer), _get_table_phase(turn_controller, viewer)
    situation = narration.describe_situation(view, spoken_names, is_covered)
    undo_seat = turn_controller.undo_seat if viewer in game.device_seats else viewer
    return {
        **_build_game_board(turn_controller, viewer, mode.seat_names),
        "id": game.id,
        "state_token": turn_controller.get_state_token(viewer),
        "deal": f"{game.id} {hand_index}",
        "phase": phase,
        "cover": build_cover(state, viewer, mode.seat_names, game.portraits.get(viewer), phase == "handoff")
        if is_covered
        else None,
        "is_private": turn_controller.is_private(viewer) and not is_covered,
        "title": mode.title,
        "rules": build_rules_model(state.rules),
        "score": list(points),
        "tally": mode.build_tally(scored_hand_count),
        "keeps_markers": settings.score_cards and game.has_target and state.rules.target <= MAX_MARKER_SCORE,
        "characters": _build_character_models(game, viewer),
        "offers_hints": game.allows_hints,
        "offers_undo": game.allows_undo,
        "always_hints": settings.always_hint,
        "last_trick": build_trick_model(state.tricks[-1], state, viewer) if state.tricks else [],
        "hand": controls_presenter.build_held_cards(view, is_awaiting_move),
        "face_down_count": controls_presenter.count_face_down_cards(view),
        "to_select": 3 if is_awaiting_move and controls_presenter.can_go_under(view) else 0,
        "buttons": controls_presenter.build_buttons(view) if is_awaiting_move else [],
        "alone_switch": controls_presenter.get_alone_switch_state(view) if is_awaiting_move else None,
        "shortcut": _get_shortcut_label(turn_controller, viewer, is_awaiting_move),
        "prompt": mode.address_prompt(
            _prepend_forced_call(_format_move_prompt(view, mode.personal_names), view, mode.personal_names)
        )
        if is_awaiting_move
        else _prepend_forced_call(_format_waiting_prompt(turn_controller, viewer), view, mode.seat_names),
        "announcement": _format_announcement(turn_controller, viewer),
        "score_text": score_text,
        "situation": f"{score_text} {_describe_seating(game)}{situation}",
        "pause": _get_pause_type(turn_controller, viewer) if is_paused else None,
        "allowed_actions": {
            "hint": is_awaiting_move and game.allows_hints,
            "choose": is_awaiting_move and len(view.legal) > 1,
            "undo": turn_controller.find_undo_index(undo_seat) is not None,
            "review": game.hands[0].state.result is not None,
        },
        "result": _build_table_result(turn_controller, viewer) if is_hand_over else None,
        "score_sheet": build_score_sheet(game, viewer, scored_hand_count),
        "table_label": mode.table_label,
        "standings": mode.build_standings(),
    }


def _build_game_board(turn_controller: TurnController, viewer: Seat, names: narration.SeatNames) -> Board:
    game, settings = turn_controller.game, turn_controller.settings
    state = game.hand.state
    visible_cards = build_visible_cards(game.hand) if settings.open_hands else {}
    return build_board_model(
        state,
        viewer,
        names,
        is_holding_trick=turn_controller.pause == "trick" or bool(state.result and state.tricks),
        visible_cards={seat: cards for seat, cards in visible_cards.items() if seat is not viewer},
        portraits=game.portraits,
        shows_card_counts=settings.count_cards,
    )


def _build_table_result(turn_controller: TurnController, viewer: Seat) -> Result:
    """Return the finished hand's result panel, labelled for any wait before the next deal."""
    result = build_result_model(turn_controller.game, viewer)
    if viewer in turn_controller.ready_seats:
        result["next_label"] = "Waiting for the others…"
    elif turn_controller.ready_seats:
        result["next_note"] = "Dealing in a moment"
    return result


def _get_table_phase(turn_controller: TurnController, viewer: Seat) -> TablePhase:
    """Return what the table screen expects of `viewer`, such as "bid", "handoff" or "waiting"."""
    state = turn_controller.game.hand.state
    if state.result and not turn_controller.pause and viewer not in turn_controller.ready_seats:
        return "game-over" if turn_controller.game.is_over else "hand-over"
    if not turn_controller.is_move_due(viewer):
        return "waiting"
    if turn_controller.is_covered(viewer):
        return "handoff"
    if state.phase is Phase.PLAY:
        return "play"
    return "discard" if state.phase in CARD_PHASES else "bid"


def _get_pause_type(turn_controller: TurnController, viewer: Seat) -> Pause:
    """Return the kind of delay that the page applies before it advances the game."""
    game, state = turn_controller.game, turn_controller.game.hand.state
    if turn_controller.ready_seats:
        return "result"
    if state.result and build_result_model(game, viewer)["is_brief"]:
        return "last-card"  # the trick stays in view with the result
    if turn_controller.pause == "trick" and turn_controller.settings.hold_tricks:
        return "held-trick"
    if turn_controller.pause:
        return turn_controller.pause
    if state.phase is not Phase.PLAY:
        return "bid"
    return "last-card" if is_last_trick(state) else "card"


def _get_shortcut_label(turn_controller: TurnController, viewer: Seat, is_awaiting_move: bool) -> str | None:
    """Return the label of the button that skips or claims the rest of the hand, if allowed."""
    if turn_controller.can_skip(viewer):
        return "Skip ahead"
    return "The rest are mine" if is_awaiting_move and turn_controller.can_claim(viewer) else None


def _build_character_models(game: GameMode, viewer: Seat) -> list[CharacterModel]:
    partner = game.rules.table.get_partner(viewer)
    return [
        {
            "name": character.name,
            "portrait": character.portrait,
            "role": f"{seat.display_name}, {'your partner' if seat is partner else 'an opponent'}",
            "text": describe_habit(game.get_bot(seat).habit, game.rules.table),
        }
        for seat, character in game.characters.items()
    ]


def _describe_seating(game: GameMode) -> str:
    """Return one sentence per computer character that names its seat."""
    return "".join(f"{each.name} sits {seat.display_name}. " for seat, each in game.characters.items())


def _get_spoken_names(game: GameMode, viewer: Seat) -> narration.SeatNames:
    """Return the names for a screen reader: compass names, unless people have names to go by."""
    if game.is_shared:
        return create_mode_presenter(game, viewer).seat_names
    return narration.build_compass_names(viewer)


def _format_announcement(turn_controller: TurnController, viewer: Seat) -> str:
    """Return the screen reader's text for what happened since the previous reply."""
    game, names = turn_controller.game, _get_spoken_names(turn_controller.game, viewer)
    state = game.hand.state
    if turn_controller.pause != "deal":
        return narration.describe_recent_turns(state, turn_controller.announced_move_count, names)
    seating_text = _describe_seating(game) if len(game.hands) == 1 else ""
    return seating_text + narration.describe_deal(state, names)


def _prepend_forced_call(prompt: str, view: View, names: narration.SeatNames) -> str:
    """Prefix `prompt` with the reason for any skipped bidding, unless `view` is the dealer's."""
    if view.seat is view.state.dealer:
        return prompt
    return f"{narration.describe_forced_call(view.state, names)} {prompt}".strip()


def _format_move_prompt(view: View, names: narration.SeatNames) -> str:
    """Return the prompt for the move of `view`. In the first trick, it names a temporary ally."""
    state = view.state
    is_first_trick = state.phase is Phase.PLAY and not state.tricks
    alliance = narration.describe_temporary_alliance(state, view.seat, names) if is_first_trick else ""
    return f"{alliance} {format_turn_prompt(view, names)}".lstrip()


def _format_waiting_prompt(turn_controller: TurnController, viewer: Seat) -> str:
    """Return the status text shown to `viewer` while no move is expected from that seat."""
    game = turn_controller.game
    mode, state = create_mode_presenter(game, viewer), game.hand.state
    names = mode.seat_names
    if turn_controller.pause == "trick":
        return narration.describe_trick_winner(state, names)
    if state.result:
        return ""
    if state.is_blind(viewer):
        return narration.BLIND_DEALER_TEXT
    if game.guests and state.turn is not viewer and turn_controller.is_move_due(state.turn):
        return f"Waiting for {names[state.turn]}."
    if viewer in state.seats_sitting_out:
        verb = "going" if state.maker is viewer.partner else "defending"
        subject = "you" if names[viewer] == "You" else names[viewer]
        return f"{names[viewer.partner]} is {verb} alone, so {conjugate_verb(subject, 'sit this one out')}."
    is_first_hand_of_round = len(game.hands) == game.first_scored_hand_index + 1
    if mode.table_label and is_first_hand_of_round and not state.maker:
        return mode.table_label
    visible_turns = list(filter(narration.is_turn_visible, state.history))
    return narration.describe_turn(visible_turns[-1], names) if visible_turns and not state.plays else ""
