"""View models of a table with guests: all that each guest is sent, and the host's notices."""

from typing import cast

from euchre.app.game.game_mode import GameMode
from euchre.app.game.turn_controller import TurnController
from euchre.app.presenters.lobby_presenter import build_lobby_model, describe_seating
from euchre.app.presenters.table_presenter import build_table_model
from euchre.app.remote.guest_connection import GuestConnection
from euchre.app.remote.hosting import Hosting
from euchre.app.session import Session
from euchre.app.view_models.command_model import Action, CommandName, build_command
from euchre.app.view_models.remote_model import Absence, GuestAnswer, GuestRecord, GuestView, HostingModel
from euchre.app.view_models.reply_model import HostingFields
from euchre.rules import Seat
from euchre.text.grammar import format_list

SUBSTITUTE_TEXTS = {
    None: "{name} is not connected.",
    "host": "{name} is playing on {device}.",
    "computer": "A computer is playing for {name}.",
}


def build_hosting_fields(session: Session) -> HostingFields:
    """Return the reply's fields for the host's page. The snapshots in "outbox" then count as sent."""
    hosting, fields = session.hosting, HostingFields()
    if hosting.lobby:
        fields["lobby"] = build_lobby_model(session, hosting.lobby)
    if hosting.lobby or hosting.game:
        fields["hosting"] = _build_hosting_model(session)
    for peer_id, connection in hosting.connections.items():
        if connection.status == "closed":
            fields.setdefault("outbox", {})[peer_id] = None
        elif (seat := hosting.find_seat(connection)) and (
            text := connection.serialize_snapshot({**_build_guest_view(session, connection, seat)})
        ):
            fields.setdefault("outbox", {})[peer_id] = text
    return fields


def _build_guest_view(session: Session, connection: GuestConnection, seat: Seat) -> GuestView:
    """Return the snapshot that the host sends to the guest at `seat`."""
    hosting, game = session.hosting, session.hosting.game
    turn_controller = game and (session.hosted_controller or TurnController(game, session.save.settings))
    table = build_table_model(turn_controller, seat) if turn_controller else None
    records = hosting.records.get(connection.key, {})
    is_answer_current = table and table["state_token"] == connection.answer_token
    return {
        "request_id": connection.request_id,
        "answer": cast(GuestAnswer, connection.answer if is_answer_current else {}),
        "table": table,
        "seating": describe_seating(session, hosting.lobby, seat) if hosting.lobby else [],
        "notice": _format_guest_notice(session, game, connection) if game else "",
        "record": next(
            (GuestRecord(id=game_id, text=text) for game_id, text in records.items() if text), None
        ),
    }


def _format_guest_notice(session: Session, game: GameMode, connection: GuestConnection) -> str:
    """Return a guest's status line about a rematch, an absent host or disconnected guests."""
    if connection.rematch_game_id == game.id:
        return "You have asked for a rematch. It begins when the host taps Rematch."
    if game.is_over:
        return _describe_rematch_requests(session.hosting)
    if not session.hosted_controller:
        return "The host has stepped away from the table. The game goes on when they return."
    absences = _list_absences(session.hosting, game, "the host's device")
    return " ".join([*(each["text"] for each in absences), *_describe_interruptions(session.hosting)])


def _describe_interruptions(hosting: Hosting) -> list[str]:
    """Return one sentence for each guest whose connection is interrupted."""
    return [
        f"{guest.name} is out of reach. Trying again…"
        for seat, guest in hosting.guests.items()
        if hosting.get_link_status(seat) == "interrupted"
    ]


def _list_absences(hosting: Hosting, game: GameMode, device_name: str) -> list[Absence]:
    """List the guests who are not connected, except those who have their copy of the finished `game`.

    Only the first without a substitute has `actions`, so that the notices leave room for the table.
    `device_name` is the reader's term for the host's device.
    """
    missing_guests = {
        seat: guest
        for seat, guest in game.guests.items()
        if hosting.get_link_status(seat) == "closed"
        and (not game.is_over or hosting.records[guest.key][game.id])
    }
    undecided_seat = next((seat for seat, guest in missing_guests.items() if not guest.substitute), None)
    return [
        {
            "seat": seat,
            "name": guest.name,
            "text": SUBSTITUTE_TEXTS[guest.substitute].format(name=guest.name, device=device_name),
            "actions": _list_substitutions(seat) if seat is undecided_seat and not game.is_over else [],
        }
        for seat, guest in missing_guests.items()
    ]


def _list_substitutions(seat: Seat) -> list[Action]:
    """Return the buttons that give an absent guest's `seat` to the host's device or to a bot."""
    return [
        {"label": label, "command": build_command(CommandName.SUBSTITUTE, seat=seat, substitute=substitute)}
        for label, substitute in (("Pass this device", "host"), ("Let a computer play", "computer"))
    ]


def _build_hosting_model(session: Session) -> HostingModel:
    """Return the host's view model of connected guests, absences and connection notices."""
    hosting, game, turn_controller = session.hosting, session.hosting.game, session.hosted_controller
    linked_seats = hosting.linked_seats
    names = format_list([hosting.guests[seat].name for seat in linked_seats] or ["Nobody"])
    return {
        "has_guests": bool(linked_seats),
        "is_playing": turn_controller is not None,
        "is_awaiting_guest": bool(
            turn_controller and any(map(turn_controller.is_awaiting_move, linked_seats))
        ),
        "absences": _list_absences(hosting, game, "this device") if game else [],
        "notice": _describe_rematch_requests(hosting) or " ".join(_describe_interruptions(hosting)),
        "away_text": _describe_rematch_requests(hosting)
        or f"{names} {'are' if len(linked_seats) > 1 else 'is'} at your table.",
        "return_command": build_command(CommandName.RESUME, id=game.id)
        if game
        else build_command(CommandName.OPEN_LOBBY),
    }


def _describe_rematch_requests(hosting: Hosting) -> str:
    names = [
        hosting.guests[seat].name
        for connection in hosting.connections.values()
        if hosting.game
        and connection.rematch_game_id == hosting.game.id
        and (seat := hosting.find_seat(connection))
    ]
    return f"{format_list(names)} would like a rematch." if names else ""
