"""The seats of a table with guests, before its game begins."""

from contextlib import suppress
from itertools import count

from euchre.app.game.seat_controllers import RemoteController
from euchre.app.game.seating import SeatChoice, SeatingDraft, fill_seats, list_seating_order
from euchre.app.profiles.person import PORTRAITS, is_same_name, parse_name
from euchre.rules import NotationError, Seat


class Lobby:
    """`draft` is edited as that of a game on one device is. A computer of `level` fills a vacant seat."""

    def __init__(self, host_name: str, level: str, player_count: int) -> None:
        """Seat the host at South, and a bot of `level` in each other seat."""
        self._computer = SeatChoice("computer", level)
        self.draft = SeatingDraft(fill_seats([SeatChoice("person", host_name)], level, player_count))

    @property
    def free_seat(self) -> Seat | None:
        """The seat that the next guest takes from a computer. One seat is kept for the host's device."""
        host_seat, *guest_seats = list_seating_order(self.draft.table)
        free_seats = (seat for seat in (*guest_seats, host_seat) if self.draft.seats[seat].kind == "computer")
        return next(free_seats, None) if len(self.draft.guests) < len(guest_seats) else None

    def assign_guest_seat(self, guest: RemoteController, seat: Seat) -> None:
        """Put `guest` in `seat`, with a default in place of a name or portrait that is invalid or taken."""
        others = [choice for each, choice in self.draft.seats.items() if each is not seat]
        taken_names = [choice.name for choice in others if choice.kind != "computer"]
        default_names = (f"Guest {number}" for number in count(1))
        name = next(
            name for name in default_names if not any(is_same_name(name, each) for each in taken_names)
        )
        with suppress(NotationError):
            name = parse_name(guest.name, taken_names)
        taken_portraits = [choice.portrait for choice in others]
        free_portraits = [each for each in reversed(PORTRAITS) if each not in taken_portraits]
        portrait = guest.portrait if guest.portrait in free_portraits else free_portraits[0]
        self.draft.seats[seat] = SeatChoice("guest", guest.key, name, portrait)

    def remove_guest(self, seat: Seat) -> None:
        """Replace the guest at `seat` with a bot."""
        self.draft.seats[seat] = self._computer
