"""Drills: self-play positions with a clearly best move, and a player's progress through them.

`euchre.content_generation.drill_mining` generates the bank.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pkgutil import get_data
from random import Random
from typing import NamedTuple, Self

from euchre.coach.position_notation import format_position, parse_position
from euchre.ideas import Reason, Topic, reason
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card, ImpossibleError, Move, View, parse_move

DRILL_TOPICS = tuple(topic for topic in Topic if topic is not Topic.BOWERS)  # the bowers are in every drill
BIDDING_TOPICS = (Topic.ORDERING, Topic.PICKING_UP, Topic.NEXT, Topic.GOING_ALONE, Topic.SCORE)
LEVEL_COUNT, DRILLS_PER_LEVEL = 3, 70
STEPS_PER_LEVEL, STEPS_LOST_PER_ERROR = 4, 2  # a correct answer adds one step
# Every permutation of the suits that preserves the pairs of one color.
SUIT_PERMUTATIONS = ("CSDH", "DHSC", "SCHD", "HDCS", "CSHD", "HDSC", "SCDH", "DHCS")


class Drill(NamedTuple):
    """A position with its correct moves and one plausible wrong move."""

    view: View
    answers: tuple[Move, ...]  # Hard's move first; any others are equally good
    tempting: Move

    @classmethod
    def parse(cls, line: str) -> Self:
        """Parse a `line` of the drill bank, as written by `str(drill)`."""
        position, answers, tempting = line.rsplit("|", 2)
        correct_moves = tuple(map(parse_move, answers.split()))
        return cls(parse_position(position), correct_moves, parse_move(tempting.strip()))

    def __str__(self) -> str:
        """Serialize the drill as `position | answers | tempting move`."""
        return f"{format_position(self.view)} | {' '.join(self.answers)} | {self.tempting}"

    @property
    def reason(self) -> Reason:
        """The explanation of the first answer."""
        return reason(self.view, self.answers[0])


def requires_trump_count(view: View, answer: Move) -> bool:
    """Return whether the case for the card `answer` rests on the trumps that have been played.

    It does if `answer` is a trump that they have promoted to boss, or if they leave at most one unseen.
    """
    context = CardPlayContext(view)
    if len(context.get_unseen_in_suit(context.trump)) <= 1:
        return True
    if not (isinstance(answer, Card) and context.is_trump(answer) and context.is_boss(answer)):
        return False
    return any(context.does_beat(play.card, answer) for play in view.state.plays)


def permute_suits(line: str, permutation: str) -> str:
    """Return the drill `line` with C, S, D and H replaced by the letters of `permutation`, in order."""
    dealer, rest = line.split(" ", 1)
    return f"{dealer} {rest.translate(str.maketrans(SUIT_PERMUTATIONS[0], permutation))}"


@cache
def load_drill_bank(topic: Topic) -> list[str]:
    """Return one line per drill of `topic`, ordered by level."""
    return (get_data("euchre.coach.material", f"drills/{topic}.txt") or b"").decode().splitlines()


def get_drill(topic: Topic, level: int, drill_index: int) -> Drill:
    """Return drill `drill_index` of a `level`. Indices past the end reuse positions in other suits."""
    cycle_index, position_index = divmod(drill_index, DRILLS_PER_LEVEL)
    permutation = SUIT_PERMUTATIONS[(cycle_index + position_index) % len(SUIT_PERMUTATIONS)]
    return Drill.parse(
        permute_suits(load_drill_bank(topic)[level * DRILLS_PER_LEVEL + position_index], permutation)
    )


def iter_shuffled_drills(topic: Topic, rng: Random) -> Iterator[Drill]:
    """Yield drills of all levels endlessly, repeating no position until all have been yielded."""
    positions = [
        (level, position_index) for level in range(LEVEL_COUNT) for position_index in range(DRILLS_PER_LEVEL)
    ]
    rng.shuffle(positions)
    for cycle_index in count(rng.randrange(len(SUIT_PERMUTATIONS))):
        yield from (
            get_drill(topic, level, cycle_index * DRILLS_PER_LEVEL + position_index)
            for level, position_index in positions
        )


@dataclass
class Skill:
    """A player's saved progress in one drill topic."""

    met: list[int] = field(default_factory=lambda: [0] * LEVEL_COUNT)  # drills presented, by level
    answered: int = 0
    right: int = 0
    step: int = 0

    def __post_init__(self) -> None:
        """Raise `ImpossibleError` if a counter is negative or `met` has the wrong length."""
        if len(self.met) != LEVEL_COUNT or min(*self.met, self.answered, self.right, self.step) < 0:
            raise ImpossibleError("The record of a drill is damaged.")

    @property
    def level(self) -> int:
        """The zero-based difficulty level that `step` has reached."""
        return min(self.step // STEPS_PER_LEVEL, LEVEL_COUNT - 1)

    def take_next_drill(self) -> tuple[int, int]:
        """Return the next drill's level and index, and count it as presented.

        The level is the player's, or the nearest one that still has a position not presented in this cycle.
        """
        level = min(
            range(LEVEL_COUNT),
            key=lambda level_index: (
                self.met[level_index] // DRILLS_PER_LEVEL,
                abs(level_index - self.level),
            ),
        )
        self.met[level] += 1
        return level, self.met[level] - 1

    def record_answer(self, is_correct: bool) -> None:
        """Count an answer, and move `step` up if `is_correct` and down otherwise."""
        self.answered += 1
        if is_correct:
            self.right += 1
            self.step = min(self.step + 1, LEVEL_COUNT * STEPS_PER_LEVEL - 1)
        else:
            self.step = max(self.step - STEPS_LOST_PER_ERROR, 0)
