"""The host's guests, and the lobby or game in which they sit."""

from dataclasses import replace

from euchre.app.game.game_mode import GameMode
from euchre.app.game.seat_controllers import RemoteController
from euchre.app.remote.guest_connection import GuestConnection, LinkStatus
from euchre.app.remote.guest_game import serialize_guest_game
from euchre.app.remote.lobby import Lobby
from euchre.rules import Seat


class Hosting:
    """Not saved: no link outlives the page. At most one of `lobby` and `game` is set."""

    def __init__(self) -> None:
        self.connections: dict[str, GuestConnection] = {}  # by peer id
        self.lobby: Lobby | None = None
        self.game: GameMode | None = None
        # By guest key and game id, the guest's copy of a game; None once it is acknowledged.
        self.records: dict[str, dict[str, str | None]] = {}

    @property
    def guests(self) -> dict[Seat, RemoteController]:
        """The guests' seats in the lobby or the game, whether or not they are connected."""
        return self.lobby.draft.guests if self.lobby else self.game.guests if self.game else {}

    @property
    def linked_seats(self) -> list[Seat]:
        """The seats of the guests whose link is open, even if it is interrupted."""
        return [seat for seat in self.guests if self.get_link_status(seat) != "closed"]

    def find_seat(self, connection: GuestConnection) -> Seat | None:
        """Return the seat of an open `connection`, if it has one."""
        is_seated = connection.key and connection.status != "closed"
        return next(
            (seat for seat, each in self.guests.items() if is_seated and each.key == connection.key), None
        )

    def get_link_status(self, seat: Seat) -> LinkStatus:
        """Return the connection status of the guest at `seat`, or "closed" if there is none."""
        statuses = (each.status for each in self.connections.values() if self.find_seat(each) is seat)
        return next(statuses, "closed")

    def assign_guest_seat(self, connection: GuestConnection, guest: RemoteController) -> None:
        """Give `connection` a free seat in the lobby, or a missing guest's in the game, or else close it.

        In a game, the seat that `guest.key` had takes priority over the one that the invitation was for.
        """
        if self.lobby:
            if seat := self.find_seat(connection) or self.lobby.free_seat:
                connection.key = connection.key or self._make_key_unique(guest.key)
                self.lobby.assign_guest_seat(replace(guest, key=connection.key), seat)
        elif self.game and not connection.key:
            missing_seats = [seat for seat in self.guests if self.get_link_status(seat) == "closed"]
            own_seat = next((seat for seat in missing_seats if self.guests[seat].key == guest.key), None)
            if (seat := own_seat or connection.invited_seat) and seat in missing_seats:
                connection.key = guest.key if own_seat else self._make_key_unique(guest.key)
                self.game.controllers[seat] = replace(self.guests[seat], key=connection.key, substitute=None)
        if not connection.key:
            connection.status = "closed"

    def _make_key_unique(self, key: str) -> str:
        """Return `key`, extended with "+" until it is non-empty and no seated guest has it.

        Two tabs of one browser send the same key.
        """
        while not key or any(guest.key == key for guest in self.guests.values()):
            key += "+"
        return key

    def close_lobby_for(self, game: GameMode) -> None:
        """Close the lobby if `game`, which is being opened, has seats for guests."""
        if game.needs_host:
            self.lobby = None

    def queue_records(self) -> None:
        """Once the game is over, add each guest's copy to `records`."""
        if self.game and self.game.is_over:
            for seat, guest in self.guests.items():
                if self.game.id not in (records := self.records.setdefault(guest.key, {})):
                    records[self.game.id] = serialize_guest_game(self.game, seat)

    def queue_finished_hands(self, seat: Seat) -> None:
        """Add a copy of the game so far to the `records` of the guest in `seat`, if a hand is finished."""
        if self.game and self.game.hands[0].state.result:
            records = self.records.setdefault(self.guests[seat].key, {})
            records[f"{self.game.id} so far"] = serialize_guest_game(self.game, seat)

    def remove_stale_entries(self) -> None:
        """Close each connection that has lost its seat, and free each lobby seat that has lost its guest."""
        for connection in self.connections.values():
            if not (self.lobby or self.game) or (connection.key and not self.find_seat(connection)):
                connection.status = "closed"
        if self.lobby:
            for seat in [seat for seat in self.guests if self.get_link_status(seat) == "closed"]:
                self.lobby.remove_guest(seat)
