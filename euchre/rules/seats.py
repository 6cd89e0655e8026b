"""Seats, teams and the game score."""

from enum import StrEnum
from typing import NamedTuple, NoReturn

from euchre.rules.errors import NotationError


class Team(StrEnum):
    NS = "NS"
    EW = "EW"

    @property
    def opponent(self) -> Team:
        return Team.EW if self is Team.NS else Team.NS

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (Seat.SOUTH, Seat.NORTH) if self is Team.NS else (Seat.WEST, Seat.EAST)


class Seat(StrEnum):
    """A seat. Its rotations, `left`, `partner` and `team` assume four players: see `TableSize`."""

    SOUTH = "S"
    WEST = "W"
    NORTH = "N"
    EAST = "E"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        """Raise `NotationError` for a `value` that is not a seat code."""
        raise NotationError(f"{value!r:.40} is not a seat: write S, W, N or E.")

    def rotate_clockwise(self, step_count: int) -> Seat:
        """Return the seat `step_count` positions clockwise from this one."""
        return SEATS[(SEATS.index(self) + step_count) % 4]

    def get_bidding_index(self, dealer: Seat) -> int:
        """Return this seat's index in bidding order: 0 on the left of `dealer`, 3 for `dealer`."""
        return (SEATS.index(self) - SEATS.index(dealer) - 1) % 4

    def rotate_for_viewer(self, viewer: Seat) -> Seat:
        """Return this seat's position when the table is rotated so that `viewer` is South."""
        return self.rotate_clockwise(-SEATS.index(viewer))

    @property
    def left(self) -> Seat:
        """The next seat clockwise."""
        return self.rotate_clockwise(1)

    @property
    def partner(self) -> Seat:
        return _PARTNERS[self]

    @property
    def team(self) -> Team:
        return Team.NS if self in "NS" else Team.EW

    @property
    def display_name(self) -> str:
        return self.name.title()


SEATS = tuple(Seat)  # of a four-player table; `State.seats` holds for every size
SEATS_BY_PLAYER_COUNT = {4: SEATS, 3: (Seat.SOUTH, Seat.WEST, Seat.EAST), 2: (Seat.SOUTH, Seat.NORTH)}
_PARTNERS = {seat: seat.rotate_clockwise(2) for seat in SEATS}

type Scorer = Team | Seat  # the owner of a score: a team with four players, and otherwise a seat


class Score(NamedTuple):
    """The score of a four-player game."""

    ns: int = 0
    ew: int = 0

    def get_points(self, scorer: Scorer) -> int:
        """Return the points of a team, or of a seat's team."""
        return self.ns if scorer in Team.NS else self.ew

    def order_for_seat(self, seat: Seat) -> tuple[int, ...]:
        """Return the points of the team of `seat`, then those of the other team."""
        return self.order_for_team(seat.team)

    def order_for_team(self, team: Team) -> Score:
        """Return the score with the points of `team` first."""
        return Score(self.get_points(team), self.get_points(team.opponent))

    def add_points(self, team: Team, points: int) -> Score:
        """Return a new score with `points` added for `team`."""
        if team is Team.NS:
            return Score(self.ns + points, self.ew)
        return Score(self.ns, self.ew + points)


class SeatScore(tuple[int, ...]):
    """The score of a game without teams: one number for each seat, clockwise from South."""

    __slots__ = ()

    def get_points(self, scorer: Scorer) -> int:
        """Return the points of a seat. Raise `ValueError` for a team, or a seat that is not in the game."""
        return self[SEATS_BY_PLAYER_COUNT[len(self)].index(scorer)]

    def order_for_seat(self, seat: Seat) -> tuple[int, ...]:
        """Return the points of every seat, clockwise from `seat`."""
        index = SEATS_BY_PLAYER_COUNT[len(self)].index(seat)
        return self[index:] + self[:index]


type AnyScore = Score | SeatScore
