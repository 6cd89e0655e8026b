"""View models of a table with guests before its game begins."""

from euchre.app.presenters.rules_presenter import build_rules_model
from euchre.app.presenters.seating_presenter import build_seating_model
from euchre.app.remote.lobby import Lobby
from euchre.app.session import Session
from euchre.app.view_models.command_model import CommandName, Route, build_command
from euchre.app.view_models.remote_model import LobbyModel
from euchre.rules import Seat
from euchre.text.grammar import format_list


def build_lobby_route() -> Route:
    return {
        "screen": "lobby",
        "key": "lobby",
        "name": "the seats",
        "reopen": build_command(CommandName.OPEN_LOBBY),
    }


def build_lobby_model(session: Session, lobby: Lobby) -> LobbyModel:
    seating = build_seating_model(lobby.draft, session.store.list_people(), session.save.settings.rules)
    return {
        "seating": {**seating, "title": "On their own devices"},
        "arrivals": [f"{guest.name} has joined." for guest in lobby.draft.guests.values()],
        "has_free_seat": lobby.free_seat is not None,
    }


def describe_seating(session: Session, lobby: Lobby, seat: Seat) -> list[str]:
    """Return what the guest in `seat` is about to play: the teams, the help and the rules."""
    names = {
        each: f"a computer ({choice.value.title()})" if choice.kind == "computer" else choice.name
        for each, choice in lobby.draft.seats.items()
    }
    agreement, rules = lobby.draft.agreement, lobby.draft.resize_rules(session.save.settings.rules)
    partner = rules.table.get_partner(seat)
    opponents = [names[each] for each in rules.table.list_seats_from(seat)[1:] if each is not partner]
    return [
        f"You play as {names[seat]}{f', and your partner is {names[partner]}' if partner else ''}.",
        f"Against you: {format_list(opponents)}.",
        f"Hints are {'on' if agreement.allows_hints else 'off'}, and undo is"
        f" {'on' if agreement.allows_undo else 'off'}.",
        *(["This is a teaching table: everyone sees every hand."] if agreement.is_teaching else []),
        f"A game to {rules.target}. {build_rules_model(rules)['meaning']}",
    ]
