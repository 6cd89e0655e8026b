"""The outcome and points of a hand."""

from enum import StrEnum
from typing import NamedTuple

from euchre.rules.house_rules import Rules
from euchre.rules.seats import Scorer, Seat, Team


class Outcome(StrEnum):
    MADE = "made"
    MARCH = "march"
    LONE_MARCH = "lone march"
    EUCHRE = "euchre"
    LONE_EUCHRE = "lone euchre"
    SUPER_EUCHRE = "super euchre"
    PASSED_OUT = "passed out"
    THROWN_IN = "thrown in"


class Result(NamedTuple):
    """How a four-player hand ended, or any hand that was never played, in which case `team` is None."""

    outcome: Outcome
    team: Team | None = None
    points: int = 0

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that scored."""
        return self.team.seats if self.team else ()

    def get_points(self, scorer: Scorer) -> int:
        """Return the points scored by a team, or by a seat's team."""
        return self.points if self.team and scorer in self.team else 0

    def get_net_points(self, scorer: Scorer) -> int:
        """Return the points of a team or a seat's team, negated if the other team scored them."""
        return self.get_points(scorer) or -self.points


class SeatResult(NamedTuple):
    """How a hand without teams ended. Each of `winners` scores `points`."""

    outcome: Outcome
    winners: tuple[Seat, ...]
    points: int
    losers: tuple[Seat, ...]

    def get_points(self, scorer: Scorer) -> int:
        """Return the points scored by a seat. Raise `ValueError` for any other `scorer`."""
        if scorer not in self.winners and scorer not in self.losers:
            raise ValueError(f"{scorer!r} is not a seat of this hand.")
        return self.points if scorer in self.winners else 0

    def get_net_points(self, scorer: Scorer) -> float:
        """Return the points scored by a seat, less the mean of the other seats' points."""
        own_points, other_seat_count = self.get_points(scorer), len(self.winners) + len(self.losers) - 1
        return own_points - (self.points * len(self.winners) - own_points) / other_seat_count


type AnyResult = Result | SeatResult


def score_tricks(
    rules: Rules, maker_trick_count: int, is_alone: bool = False, has_lone_defender: bool = False
) -> tuple[Outcome, int]:
    """Return the outcome and the makers' points; if they are negative, the defenders score as many."""
    if maker_trick_count == 5:
        return (Outcome.LONE_MARCH, 4) if is_alone else (Outcome.MARCH, rules.table.march_points)
    if maker_trick_count >= 3:
        return (Outcome.EUCHRE, -2) if is_alone and rules.alone_must_take_five else (Outcome.MADE, 1)
    if has_lone_defender:
        return Outcome.LONE_EUCHRE, -4
    if maker_trick_count == 0 and rules.super_euchre:
        return Outcome.SUPER_EUCHRE, -4
    return Outcome.EUCHRE, -2


def score_hand(
    rules: Rules, makers: Team, maker_trick_count: int, is_alone: bool, has_lone_defender: bool
) -> Result:
    """Return the result of a four-player hand in which `makers` took `maker_trick_count` tricks."""
    outcome, points = score_tricks(rules, maker_trick_count, is_alone, has_lone_defender)
    return Result(outcome, makers if points > 0 else makers.opponent, abs(points))


def score_hand_without_teams(rules: Rules, maker: Seat, maker_trick_count: int) -> SeatResult:
    """Return the result of a hand in which `maker` took `maker_trick_count` tricks against the others."""
    outcome, points = score_tricks(rules, maker_trick_count)
    defenders = rules.table.list_seats_from(maker)[1:]
    winners, losers = ((maker,), defenders) if points > 0 else (defenders, (maker,))
    return SeatResult(outcome, winners, abs(points), losers)
