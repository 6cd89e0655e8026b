"""The commands that begin, resume and play a game. A move is made for `TurnController.viewer`."""

from typing import Literal

from euchre.app.commands.registry import register_command
from euchre.app.game.game_mode import GameMode
from euchre.app.game.grading import run_grading_step
from euchre.app.game.modes import get_mode_class
from euchre.app.game.seat_controllers import DEFAULT_HUMAN_SEATS
from euchre.app.game.turn_controller import TurnController
from euchre.app.presenters.advice_presenter import build_diagnosis_model
from euchre.app.presenters.modes import MODE_PRESENTERS, create_mode_presenter
from euchre.app.review.coach_context import CoachContext
from euchre.app.session import Session
from euchre.app.view_models.command_model import Action, Command, CommandName, Question, Route, build_command
from euchre.app.view_models.reply_model import Answer
from euchre.coach.analysis import hint
from euchre.coach.evaluator.work_budget import run_step
from euchre.coach.grades import MISTAKE, grade
from euchre.coach.precomputation import precompute_diagnoses
from euchre.rules import Card, IllegalMoveError, Move, NotationError, Seat, Swap
from euchre.text.grammar import format_list
from euchre.text.move_names import format_move_name

MENU_ROUTE: Route = {"screen": "menu", "key": "menu", "name": "the menu", "reopen": None}


@register_command(CommandName.BEGIN)
def begin_game(
    session: Session, mode: str, choice: str = "", abandon: str = "", seats: list[Seat] | None = None
) -> Answer:
    """Begin a game of `mode`, with a person on this device in each of `seats` (default: South).

    `choice` is the mode's argument. If another game holds the slot, `abandon` must be its id,
    or the reply asks for confirmation.
    """
    mode_class, human_seats = get_mode_class(mode), DEFAULT_HUMAN_SEATS if seats is None else tuple(seats)
    if not 0 < len(human_seats) == len(set(human_seats)):
        raise NotationError('"seats" must list at least one seat, and none twice.')
    if human_seats != DEFAULT_HUMAN_SEATS and not mode_class.allows_any_seating:
        raise IllegalMoveError(f"The mode {mode!r} is for one person, who sits South.")
    for seat in human_seats:
        session.save.settings.rules.table.parse_seat(seat)
    game = mode_class.create_game(session.mode_context._replace(human_seats=human_seats), choice)
    command = build_command(CommandName.BEGIN, mode=mode, choice=choice)
    if seats:
        command["seats"] = seats
    return replace_unfinished_game(session, game, abandon, command)


def replace_unfinished_game(session: Session, game: GameMode, abandon: str, command: Command) -> Answer:
    """Show the new `game`. If a game other than `abandon` holds its slot, offer `command` with that id."""
    conflicting_game = session.save.find_unfinished_game(game.slot_key)
    if conflicting_game and conflicting_game.id != game.id:
        if conflicting_game.id != abandon:
            confirm_command = Command({**command, "abandon": conflicting_game.id})
            return {"question": build_abandon_question(conflicting_game, confirm_command)}
        session.save.games.remove(conflicting_game)
    return activate_game(session, game)


@register_command(CommandName.INTRODUCE)
def show_mode_introduction(session: Session, mode: str) -> Answer:
    """Return a dialog that introduces `mode` and offers to begin it."""
    presenter = MODE_PRESENTERS[get_mode_class(mode)]
    confirm_action: Action = {"label": "Take my seat", "command": build_command(CommandName.BEGIN, mode=mode)}
    return build_invitation(presenter.route_name.removeprefix("the "), presenter.introduction, confirm_action)


def build_invitation(title: str, text: str, confirm_action: Action) -> Answer:
    """Return a confirmation question for an action that loses nothing."""
    return {
        "question": {
            "title": title,
            "text": text,
            "no": "Not now",
            "yes": confirm_action,
            "is_safe": True,
        }
    }


def build_abandon_question(game: GameMode, confirm_command: Command) -> Question:
    """Return the dialog that asks for confirmation before `game` is abandoned."""
    mode = create_mode_presenter(game, game.primary_seat)
    names = [game.controllers[seat].name for seat in game.human_seats]
    return {
        "title": f"Abandon the game of {format_list(names)}?" if game.is_shared else "Abandon this game?",
        "text": f"{mode.title}. {'It stands at ' if game.is_rated else ''}{mode.progress_label}.",
        "no": "Keep it",
        "yes": {"label": "Abandon it", "command": confirm_command},
    }


def activate_game(session: Session, game: GameMode, restart: bool = False) -> Answer:
    """Show `game`. Unless `restart` is set, resume any stored game with the same id instead."""
    existing_game = None if restart else session.save.find_game(game.id)
    if existing_game and not (existing_game.is_over and existing_game.can_repeat):
        return resume_game(session, game.id)
    session.save.mark_most_recent(game)
    session.turn_controller = TurnController(game, session.save.settings, is_dealing=not game.hand.moves)
    session.hosting.close_lobby_for(game)
    return _build_table_answer(game)


@register_command(CommandName.RESUME)
def resume_game(session: Session, id: str = "") -> Answer:
    """Show the game `id`, by default the last one played, or the menu if there is none."""
    games = session.save.games
    game = session.save.find_game(id) if id or not games else games[-1]
    if game is None:
        return {"route": MENU_ROUTE}
    session.save.mark_most_recent(game)
    game.is_hidden = False
    session.hosting.close_lobby_for(game)
    if not (session.turn_controller and session.turn_controller.game is game):
        session.turn_controller = TurnController(game, session.save.settings)
    session.turn_controller.hide_hand()
    return _build_table_answer(game)


def _build_table_answer(game: GameMode) -> Answer:
    """Return the answer that navigates to the table screen of `game`."""
    reopen_command = build_command(CommandName.RESUME, id=game.id)
    return {
        "route": {
            "screen": "table",
            "key": game.slot_key,
            "name": create_mode_presenter(game, game.primary_seat).route_name,
            "reopen": reopen_command,
        }
    }


@register_command(CommandName.ABANDON)
def abandon_game(session: Session, id: str, is_confirmed: bool = False) -> Answer:
    """Ask for confirmation, then remove the game `id`, or hide it if its cards may not be dealt again."""
    game = session.save.find_game(id)
    if game and not is_confirmed:
        return {
            "question": build_abandon_question(
                game, build_command(CommandName.ABANDON, id=id, is_confirmed=True)
            )
        }
    if game and not game.can_repeat:
        game.is_hidden = True
    elif game and not game.is_over:
        session.save.games.remove(game)
        session.activate_last_game()
    return {}


@register_command(CommandName.MOVE)
def make_move(session: Session, move: str, is_confirmed: bool = False) -> Answer:
    """Make `move`, unless the "warn" setting first asks for confirmation. Ignored out of turn."""
    turn_controller = session.active_controller
    game, seat = turn_controller.game, turn_controller.viewer
    if not turn_controller.is_awaiting_move(seat):
        return {}
    view = game.hand.view(seat)
    chosen_move = view.parse_legal_move(move)
    if not is_confirmed and turn_controller.settings.warn:
        move_grade = grade(view, chosen_move)
        if move_grade.cost >= MISTAKE:
            turn_controller.record_warning(seat, chosen_move, move_grade)
            context = CoachContext(view, create_mode_presenter(game, seat).seat_names)
            state_token = turn_controller.get_state_token(seat)
            return {"question": _build_warning_question(context, chosen_move, state_token)}
    turn_controller.apply_move(chosen_move)
    return {}


def _build_warning_question(context: CoachContext, chosen_move: Move, state_token: str) -> Question:
    """Return the dialog that diagnoses `chosen_move` as a mistake and asks for confirmation."""
    confirm_command = Command(
        {**build_command(CommandName.MOVE, move=chosen_move, is_confirmed=True), "state_token": state_token}
    )
    confirm_action: Action = {"label": "Do it anyway", "command": confirm_command}
    return {
        "title": f"{format_move_name(chosen_move, context.view.state)}?",
        "text": "",
        "no": "Think again",
        "yes": confirm_action,
        "diagnosis": build_diagnosis_model(context, chosen_move),
    }


@register_command(CommandName.GO_UNDER)
def go_under(session: Session, cards: list[str]) -> Answer:
    """Exchange the three `cards` for the kitty's."""
    return make_move(session, Swap.from_cards(map(Card, cards)))


@register_command(CommandName.PREPARE)
def prepare_bot_move(session: Session) -> Answer:
    session.active_controller.prepare_bot_move()
    return {}


@register_command(CommandName.ADVANCE)
def advance_turn(session: Session) -> Answer:
    session.active_controller.advance_turn()
    return {}


@register_command(CommandName.FINISH)
def finish_hand(session: Session) -> Answer:
    """Claim the remaining tricks, or skip to the end of a hand that the viewer sits out."""
    session.active_controller.finish_hand(session.active_controller.viewer)
    return {}


@register_command(CommandName.NEXT_HAND)
def deal_next_hand(session: Session) -> Answer:
    """Request the next hand; at a hosted table the deal may wait for the connected guests."""
    guest_seats = session.hosting.linked_seats if session.hosted_controller else []
    session.active_controller.request_next_hand(guest_seats)
    return {}


@register_command(CommandName.UNDO)
def undo_move(session: Session) -> Answer:
    session.active_controller.undo_move(session.active_controller.undo_seat)
    return {}


@register_command(CommandName.GRADE_FINISHED)
def grade_finished(session: Session) -> Answer:
    """Run one grading step for a finished game. The page repeats this while `Home.grading` is true."""
    session.store.grade_finished_games()
    return {}


@register_command(CommandName.THINK)
def run_idle_step(session: Session, about: Literal["table", "review", "drill"] = "table") -> Answer:
    """Run one short step of the background work for the screen `about`.

    At the table that is the pending decision's advice, then the grading, then the mode's own work.
    """
    turn_controller = session.turn_controller
    # A step would delay a guest's move, and its duration would reveal which seats had a choice.
    if session.hosted_controller and not session.hosted_controller.game.hand.state.result:
        return {"has_more_work": False}
    if about == "review":
        return {"has_more_work": not run_step(session.active_review.precompute_mistakes)}
    if about == "drill":
        view = session.unanswered_drill_view
        return {"has_more_work": bool(view and not run_step(lambda: precompute_diagnoses(view, view.legal)))}
    if turn_controller is None:
        return {"has_more_work": session.store.grade_finished_games()}
    return {
        "has_more_work": not run_step(lambda: _precompute_advice(turn_controller))
        or session.store.grade_finished_games()
        or run_grading_step(turn_controller.game)
        or turn_controller.game.run_idle_step()
    }


def _precompute_advice(turn_controller: TurnController) -> None:
    """Cache the hint of the viewer's pending decision and, with the "warn" setting, every warning."""
    if turn_controller.is_awaiting_move(turn_controller.viewer):
        view = turn_controller.game.hand.view()
        hint(view)
        if turn_controller.settings.warn:
            precompute_diagnoses(view, view.legal, MISTAKE)
