"""A progressive tournament: the seating of each round, the standings and the prizes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from euchre.app.profiles.progress import SerializedHand
from euchre.rules import SEATS, Hand, Outcome, Score, Seat

HUMAN_ENTRANT_KEY = "you"  # every other entrant is identified by a key of `CHARACTERS`


@dataclass(frozen=True)
class ScoredHand:
    """A finished hand with its score, so that computing the standings needs no replay."""

    hand: SerializedHand
    points: list[int]  # North-South's, then East-West's
    lone_march_seat: Seat | None = None  # who took all five tricks alone

    @classmethod
    def from_hand(cls, hand: Hand) -> Self:
        state = hand.state
        is_lone_march = state.result and state.result.outcome is Outcome.LONE_MARCH
        lone_march_seat = state.maker if is_lone_march else None
        return cls(SerializedHand.from_hand(hand), list(state.score_after), lone_march_seat)


@dataclass
class TableRound:
    """One round at one table."""

    entrants: list[str]  # in the order of `SEATS`
    hands: list[ScoredHand] = field(default_factory=list)

    @property
    def entrants_by_seat(self) -> dict[Seat, str]:
        return dict(zip(SEATS, self.entrants, strict=True))

    @property
    def score(self) -> Score:
        """Each team's total points at this table in this round."""
        return Score(*(sum(hand.points[team_index] for hand in self.hands) for team_index in (0, 1)))

    @property
    def winners_and_losers(self) -> tuple[list[str], list[str]]:
        """The winning and the losing pair of entrants. A tie goes to the pair that scored last."""
        last_points = next((hand.points for hand in reversed(self.hands) if any(hand.points)), [0, 0])
        winner_index = max((0, 1), key=lambda team_index: (self.score[team_index], last_points[team_index]))
        return self.entrants[winner_index::2], self.entrants[1 - winner_index :: 2]


def create_table_round(first_pair: Sequence[str], second_pair: Sequence[str]) -> TableRound:
    """Seat each pair's members as opponents, rotated so that the person, if present, is South."""
    entrants = [*first_pair, *second_pair]
    rotation = entrants.index(HUMAN_ENTRANT_KEY) if HUMAN_ENTRANT_KEY in entrants else 0
    return TableRound(entrants[rotation:] + entrants[:rotation])


def build_next_round(tables: list[TableRound]) -> list[TableRound]:
    """Move winners up one table and keep losers; at the head table, move the losers to the last."""
    winners, losers = zip(*(table.winners_and_losers for table in tables), strict=True)
    staying_pairs, arriving_pairs = [winners[0], *losers[1:]], [*winners[1:], losers[0]]
    return list(map(create_table_round, staying_pairs, arriving_pairs, strict=True))


def find_human_table(tables: list[TableRound]) -> TableRound:
    return next(table for table in tables if HUMAN_ENTRANT_KEY in table.entrants)


class Standing(NamedTuple):
    rank: int  # equal points share a rank
    entrant: str
    points: int
    loner_count: int


def compute_standings(tables: Iterable[TableRound]) -> list[Standing]:
    """Return every entrant's totals, sorted by points and then by loners."""
    points, loner_counts = Counter[str](), Counter[str]()
    for table in tables:
        for seat, entrant in table.entrants_by_seat.items():
            points[entrant] += table.score.get_points(seat.team)
            loner_counts[entrant] += sum(hand.lone_march_seat is seat for hand in table.hands)
    return [
        Standing(
            1 + sum(other_points > points[entrant] for other_points in points.values()),
            entrant,
            points[entrant],
            loner_counts[entrant],
        )
        for entrant in sorted(points, key=lambda entrant: (-points[entrant], -loner_counts[entrant]))
    ]


def find_prize_winners(standings: Sequence[Standing]) -> dict[str, tuple[int, list[str]]]:
    """Map "points" and "loners" to the highest total and the entrants who have it, unless it is 0."""
    totals_by_prize = {
        "points": {standing.entrant: standing.points for standing in standings},
        "loners": {standing.entrant: standing.loner_count for standing in standings},
    }
    return {
        prize: (best_total, [entrant for entrant in totals if totals[entrant] == best_total])
        for prize, totals in totals_by_prize.items()
        if (best_total := max(totals.values()))
    }
