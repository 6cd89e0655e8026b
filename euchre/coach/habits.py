"""Habits: the kinds of mistake that recur in a player's recent games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from euchre.coach.mistakes import MISTAKE_KINDS, MistakeKind
from euchre.coach.rating import Losses

HABIT_GAME_COUNT = 20  # the number of recent games that are searched
MIN_HABIT_OCCURRENCES = 2


@dataclass(frozen=True)
class Habit:
    key: str  # of `MISTAKE_KINDS`
    counts: list[int]  # occurrences in each recent game, oldest first

    @property
    def kind(self) -> MistakeKind:
        return MISTAKE_KINDS.get(self.key, MistakeKind.OTHER)

    @property
    def halves(self) -> tuple[list[int], list[int]]:
        """`counts` as an earlier and a later list of equal length. An odd game out is the oldest."""
        half_length = len(self.counts) // 2
        split_index = len(self.counts) - half_length
        return self.counts[split_index - half_length : split_index], self.counts[split_index:]

    @property
    def is_declining(self) -> bool:
        """Whether the later half has at most half of the earlier half's occurrences, over 2 games or more."""
        earlier, later = self.halves
        return len(later) > 1 and sum(earlier) >= max(2 * sum(later), MIN_HABIT_OCCURRENCES)


def find_habits(game_losses: Iterable[Losses]) -> list[Habit]:
    """Return the habits in the last `HABIT_GAME_COUNT` games that have mistake counts, commonest first."""
    games = [game.mistake_counts for game in game_losses if game.mistake_counts is not None]
    games = games[-HABIT_GAME_COUNT:]
    totals = sum(map(Counter, games), Counter[str]())
    habits = (
        Habit(key, [game.get(key, 0) for game in games])
        for key, total in totals.most_common()
        if total >= MIN_HABIT_OCCURRENCES
    )
    return [habit for habit in habits if habit.kind is not MistakeKind.OTHER]


def find_latest_habit(game_losses: Iterable[Losses]) -> Habit | None:
    """Return the commonest habit that occurred in the last game, or else the commonest of all."""
    return max(find_habits(game_losses), key=lambda habit: any(habit.counts[-1:]), default=None)
