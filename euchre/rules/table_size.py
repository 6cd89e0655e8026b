"""What depends on the number of players: the seats, their order, and who holds a score."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from euchre.rules.errors import ImpossibleError
from euchre.rules.seats import SEATS_BY_PLAYER_COUNT, AnyScore, Score, Scorer, Seat, SeatScore, Team


@dataclass(frozen=True)
class TableSize:
    """The seats of a table. Unlike those of `Seat`, these methods hold for any number of players."""

    seats: tuple[Seat, ...]  # clockwise from South
    has_partners: bool
    march_points: int
    name: str  # "Three-handed"

    def parse_seat(self, text: str) -> Seat:
        """Return the seat `text`. Raise `EuchreError` if it is not a seat of this table."""
        seat = Seat(text)
        if seat not in self.seats:
            raise ImpossibleError(
                f"With {len(self.seats)} players the seats are {', '.join(self.seats)}: there is no {seat}."
            )
        return seat

    def rotate_clockwise(self, seat: Seat, step_count: int) -> Seat:
        """Return the seat `step_count` positions clockwise from `seat`."""
        return self.seats[(self.seats.index(seat) + step_count) % len(self.seats)]

    def get_left_seat(self, seat: Seat) -> Seat:
        """Return the next seat clockwise from `seat`."""
        return self._left_seats[seat]

    @cached_property
    def _left_seats(self) -> dict[Seat, Seat]:
        return {seat: self.rotate_clockwise(seat, 1) for seat in self.seats}

    def rotate_for_viewer(self, seat: Seat, viewer: Seat) -> Seat:
        """Return the position of `seat` when the table is rotated so that `viewer` is South."""
        return self.rotate_clockwise(seat, -self.seats.index(viewer))

    def list_seats_from(self, first_seat: Seat) -> tuple[Seat, ...]:
        """Return every seat, clockwise from `first_seat`."""
        index = self.seats.index(first_seat)
        return self.seats[index:] + self.seats[:index]

    def get_partner(self, seat: Seat) -> Seat | None:
        """Return the permanent partner of `seat`, or `None` with fewer than four players."""
        return seat.partner if self.has_partners else None

    @cached_property
    def scorers(self) -> tuple[Scorer, ...]:
        """The owner of each number in a score: the two teams, or else the seats."""
        return tuple(Team) if self.has_partners else self.seats

    def get_scorer(self, seat: Seat) -> Scorer:
        """Return the element of `scorers` that receives the points of `seat`."""
        return seat.team if self.has_partners else seat

    def create_score(self, points: Iterable[int] | None = None) -> AnyScore:
        """Return the score with `points` in the order of `scorers`, or with zeros by default."""
        points = (0,) * len(self.scorers) if points is None else points
        return Score(*points) if self.has_partners else SeatScore(points)


TABLE_SIZES = {
    player_count: TableSize(SEATS_BY_PLAYER_COUNT[player_count], has_partners, march_points, name)
    for player_count, has_partners, march_points, name in (
        (4, True, 2, "Four-handed"),
        (3, False, 3, "Three-handed"),
        (2, False, 2, "Two-handed"),
    )
}
