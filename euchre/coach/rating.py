"""The rating: a seat's mean loss in points per hand, which does not depend on how the cards lay."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import sqrt
from typing import NamedTuple, Self

from euchre.coach.grades import Grade
from euchre.coach.mistakes import classify_mistake
from euchre.ideas import Topic, topic_of
from euchre.rules import STANDARD, Move, View

# Each bot's rating by the number of players, measured by `euchre audit --only rating`.
LEVEL_RATINGS = {
    4: {"Hard": 0.0, "Medium": 0.05, "Easy": 0.23},
    3: {"Hard": 0.0, "Medium": 0.05, "Easy": 0.33},
    2: {"Hard": 0.0, "Medium": 0.13, "Easy": 0.47},
}
# Each bot's skill rating: the whole number that a player sees.
LEVEL_SKILL_RATINGS = {"Hard": 2000, "Medium": 1600, "Easy": 1000}
RANKS = {  # by the lowest skill rating of each, ascending
    0: "Newcomer",
    700: "Learner",
    1000: "Regular",
    1300: "Club player",
    1600: "Card sharp",
    1800: "Expert",
    1900: "Master",
}
MIN_RATED_CHOICES = 10  # fewer unassisted choices give no rating
# The prior for the standard deviation of one hand's loss, and its weight in hands.
PRIOR_STANDARD_DEVIATION, PRIOR_HAND_COUNT = 0.25, 3


class GradedDecision(NamedTuple):
    hand_index: int
    view: View
    move: Move
    grade: Grade


@dataclass
class Losses:
    """Summable loss statistics over some hands. The field names are stored in saves."""

    hands: float = 0  # reduced by the share of assisted decisions
    points: float = 0
    squares: float = 0  # the sum over hands of the squared loss
    by_topic: dict[Topic, float] = field(default_factory=dict)
    counts_first_choices: bool = False  # False in release 2.0, which omitted warned and undone moves
    mistake_counts: dict[str, int] | None = None  # by `MistakeKind`; None in release 2.0, and in a sum
    choice_count: int | None = None  # of unassisted decisions; None in release 2.0, and in a sum with it
    player_count: int = STANDARD.players  # of one game; not set in a sum

    @classmethod
    def from_decisions(
        cls, decisions: Sequence[GradedDecision], hand_count: float, assisted_count: int = 0
    ) -> Self:
        """Sum the losses of `decisions` made over `hand_count` hands.

        `assisted_count` further decisions were made with help; `hand_count` is reduced by their share.
        """
        by_hand, by_topic = defaultdict[int, float](float), defaultdict[Topic, float](float)
        mistake_counts = Counter[str]()
        for hand_index, view, move, grade in decisions:
            if grade.better:
                by_hand[hand_index] += grade.loss
                by_topic[topic_of(view, move, grade.better)] += grade.loss
                if grade.cost and grade.better != move and grade.better in view.legal:
                    mistake_counts[classify_mistake(view, move, grade.better).value] += 1
        return cls(
            round(
                hand_count * (len(decisions) / (len(decisions) + assisted_count) if assisted_count else 1), 2
            ),
            round(sum(by_hand.values()), 3),
            round(sum(points**2 for points in by_hand.values()), 3),
            {topic: round(points, 3) for topic, points in by_topic.items()},
            counts_first_choices=True,
            mistake_counts=dict(mistake_counts),
            choice_count=len(decisions),
        )

    @classmethod
    def sum_games(cls, games: Iterable[Losses]) -> Self:
        """Return the total of the losses in `games`."""
        total = cls(choice_count=0)
        for game in games:
            if game.hands and total.choice_count is not None:
                total.choice_count = game.choice_count and total.choice_count + game.choice_count
            total.hands += game.hands
            total.points += game.points
            total.squares += game.squares
            for topic, points in game.by_topic.items():
                total.by_topic[topic] = total.by_topic.get(topic, 0) + points
        return total

    @property
    def mean_loss(self) -> float | None:
        """The mean loss in points per hand, or `None` for less than one hand."""
        return max(self.points, 0) / self.hands if self.hands >= 1 else None

    @property
    def rating(self) -> float | None:
        """`mean_loss`, or `None` if `choice_count` is known and below `MIN_RATED_CHOICES`."""
        return self.mean_loss if self.choice_count is None or self.choice_count >= MIN_RATED_CHOICES else None

    @property
    def standard_error(self) -> float:
        """The standard error of `rating`, with the variance shrunk toward its prior."""
        hand_count = max(self.hands, 1)
        sum_squared_deviations = max(self.squares - self.points**2 / hand_count, 0)
        variance = (sum_squared_deviations + PRIOR_HAND_COUNT * PRIOR_STANDARD_DEVIATION**2) / (
            hand_count + PRIOR_HAND_COUNT - 1
        )
        return sqrt(variance / hand_count)

    @property
    def weakest_topics(self) -> list[Topic]:
        """The topics with a positive loss, the largest first."""
        topics_with_loss = (topic for topic, points in self.by_topic.items() if points > 0)
        return sorted(topics_with_loss, key=lambda topic: -self.by_topic[topic])


def compute_skill_rating(mean_loss: float, player_count: int = STANDARD.players) -> int:
    """Convert `mean_loss`, in points per hand, to a number that never rises with it.

    It is linear between the bots' ratings at that table size, and inversely proportional beyond Easy's.
    """
    level_ratings = LEVEL_RATINGS[player_count]
    anchors = [(level_ratings[level], skill_rating) for level, skill_rating in LEVEL_SKILL_RATINGS.items()]
    for (low_loss, high_rating), (high_loss, low_rating) in pairwise(anchors):
        if mean_loss <= high_loss:
            fraction = max(mean_loss - low_loss, 0) / (high_loss - low_loss)
            return round(high_rating - fraction * (high_rating - low_rating))
    weakest_loss, weakest_rating = anchors[-1]
    return round(weakest_rating * weakest_loss / mean_loss)


def get_rank(skill_rating: int) -> str:
    """Return the title of the highest rank whose threshold `skill_rating` reaches."""
    return RANKS[max(threshold for threshold in RANKS if threshold <= skill_rating)]


def format_skill_rating(mean_loss: float, player_count: int) -> str:
    """Return the skill rating of `mean_loss` with its rank: "1340, Club player"."""
    skill_rating = compute_skill_rating(mean_loss, player_count)
    return f"{skill_rating}, {get_rank(skill_rating)}"


def describe_rating(rating: float, player_count: int = STANDARD.players) -> str:
    """Compare `rating` with the bots' ratings: "between Hard and Medium"."""
    hard, medium, easy = LEVEL_RATINGS[player_count].values()
    if rating < (hard + medium) / 3:
        return "close to Hard"
    if rating < 0.8 * medium:
        return "between Hard and Medium"
    if rating < 1.25 * medium:
        return "level with Medium"
    if rating < 0.85 * easy:
        return "between Medium and Easy"
    return "level with Easy" if rating < 1.2 * easy else "weaker than Easy"
