"""The commands that pass a guest's link events and messages to the host, and a guest's import of its game."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from euchre.app.commands.registry import call_handler, register_command
from euchre.app.game.seat_controllers import RemoteController
from euchre.app.remote.guest_connection import GuestConnection
from euchre.app.remote.guest_game import parse_guest_game
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName
from euchre.app.view_models.remote_model import GuestAnswer
from euchre.app.view_models.reply_model import Answer
from euchre.json_input import read_field
from euchre.rules import EuchreError, Seat

MAX_KEY_LENGTH = 32

# The commands that a guest may send, each with the fields that the host overrides. "about" could otherwise
# name a screen of the host's.
GUEST_COMMAND_OVERRIDES: dict[str, dict[str, object]] = {
    CommandName.MOVE: {},
    CommandName.GO_UNDER: {},
    CommandName.FINISH: {},
    CommandName.NEXT_HAND: {},
    CommandName.UNDO: {},
    CommandName.HINT: {},
    CommandName.OPTIONS: {"about": "table"},
    CommandName.EXPLAIN: {"about": "table"},
    CommandName.SHOW_ME: {"about": "table"},
}


@register_command(CommandName.PEER_CONNECTED)
def add_peer(session: Session, peer_id: str, seat: Seat | None = None) -> Answer:
    """Register a connection invited to `seat`. The guest is seated later, by its "hello" command."""
    session.hosting.connections.setdefault(peer_id, GuestConnection(seat))
    return {}


@register_command(CommandName.PEER_STATUS)
def set_peer_status(
    session: Session, peer_id: str, status: Literal["connected", "interrupted", "closed"]
) -> Answer:
    """Record a guest connection's `status` and invalidate its snapshot; "closed" removes it."""
    connections = session.hosting.connections
    if status == "closed":
        connections.pop(peer_id, None)
    elif (connection := connections.get(peer_id)) and connection.status != "closed":
        connection.status = status
        connection.invalidate_snapshot()
    return {}


@register_command(CommandName.PEER_MESSAGE)
def handle_peer_message(session: Session, peer_id: str, text: str, time_ms: float) -> Answer:
    """Run the request in `text`, received at `time_ms`, if it is valid. Its answer goes only to that peer."""
    connection = session.hosting.connections.get(peer_id)
    command = connection.accept_request(text, time_ms) if connection else None
    if connection and command and connection.status != "closed":
        with suppress(EuchreError):
            _dispatch_request(session, connection, command)
    return {}


def _dispatch_request(session: Session, connection: GuestConnection, command: dict[str, Any]) -> None:
    """Route a guest's `command` by its "do" field; raise `EuchreError` if a field is malformed."""
    hosting, seat = session.hosting, session.hosting.find_seat(connection)
    if command["do"] == "hello":
        name, portrait = read_field(command, "name", str), read_field(command, "portrait", str, "")
        key = read_field(command, "key", str)[:MAX_KEY_LENGTH]
        hosting.assign_guest_seat(connection, RemoteController(name, portrait, key=key))
    elif command["do"] == "request_record" and seat:
        hosting.queue_finished_hands(seat)
    elif command["do"] == "acknowledge_record":
        records, game_id = hosting.records.get(connection.key, {}), read_field(command, "id", str)
        if game_id in records:
            records[game_id] = None
    elif command["do"] == CommandName.BEGIN:  # the button Rematch; only the host's begins one
        connection.rematch_game_id = hosting.game.id if hosting.game and hosting.game.is_over else ""
    elif seat:
        _run_guest_command(session, connection, seat, command)


def _run_guest_command(
    session: Session, connection: GuestConnection, seat: Seat, command: dict[str, Any]
) -> None:
    """Run `command` for `seat` if a guest may send it, and it has that seat's current state token."""
    turn_controller, name = session.hosted_controller, command.pop("do")
    state_token = command.pop("state_token", None)
    if not turn_controller or state_token != turn_controller.get_state_token(seat):
        return
    if name in GUEST_COMMAND_OVERRIDES:
        turn_controller.record_aid_use(seat)
        try:
            with turn_controller.act_for_seat(seat):
                answer = call_handler(session, name, command | GUEST_COMMAND_OVERRIDES[name])
        except EuchreError as error:
            answer = {"error": str(error)}
        connection.answer = {
            key: value for key, value in answer.items() if key in GuestAnswer.__annotations__
        }
        connection.answer_token = state_token


@register_command(CommandName.SUBSTITUTE)
def substitute_guest(session: Session, seat: Seat, substitute: Literal["host", "computer"]) -> Answer:
    """Play the missing guest's `seat` on this device, or by a computer, until the guest returns."""
    hosting = session.hosting
    if hosting.game and seat in hosting.guests and hosting.get_link_status(seat) == "closed":
        hosting.game.controllers[seat] = replace(hosting.guests[seat], substitute=substitute)
    return {}


@register_command(CommandName.CLOSE_TABLE)
def close_table(session: Session) -> Answer:
    """Disconnect every guest. Their game stays in the save, and they can pair again."""
    for connection in session.hosting.connections.values():
        connection.status = "closed"
    return {}


@register_command(CommandName.IMPORT_GUEST_GAME)
def import_guest_game(session: Session, record: str) -> Answer:
    """Add a game played as a guest to its history, once. Keep an unfinished one unsaved."""
    game = parse_guest_game(record, session.save.person)
    if not game.is_over:
        session.guest_game = game
    elif not (session.save.find_game(game.id) or session.store.contents.find_past_game_key(game.first_deal)):
        session.save.mark_most_recent(game)
    return {}
