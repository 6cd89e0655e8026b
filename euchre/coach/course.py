"""The lessons, loaded from course.json. In their text, `**` marks a term where it is defined."""

import json
from dataclasses import dataclass, field
from functools import cache
from pkgutil import get_data
from typing import Literal, NamedTuple, TypedDict

from euchre.rules import ImpossibleError, NotationError, Rules

# A constant, so that the menu can count the course's lessons without loading course.json.
SMALL_TABLE_LESSON_KEYS = ("three_handed", "two_handed")


class CardRow(TypedDict):
    cards: str
    trump: str  # empty if there is none
    caption: str


class Page(NamedTuple):
    """A lesson step that explains one idea, with rows of example cards."""

    heading: str
    text: list[str]
    rows: list[CardRow]


class Exercise(NamedTuple):
    """A lesson step that asks for a move.

    It has its own feedback text, because the coach's explanations use terms that may not be defined yet.
    """

    position: str  # in the notation of position_notation.py
    ask: str
    right: list[str]
    praise: str
    wrong: dict[str, str]  # feedback for particular wrong moves
    otherwise: str  # feedback for any other wrong move


class Lesson(NamedTuple):
    key: str  # equal to the `Topic` value, if the lesson has a topic
    title: str
    note: str
    hides: list[Literal["trump", "bidding", "alone"]]  # table elements not yet explained
    steps: list[Page | Exercise]
    remember: list[str]  # sentences for the summary page
    ideas: list[str]  # keys of the ideas that the summary page quotes
    players: int = 4

    @property
    def rules(self) -> Rules:
        """The rules of the lesson's positions."""
        return Rules(players=self.players)


@dataclass
class Bookmark:
    """A player's saved progress in one lesson."""

    step: int = 0  # an index into `Lesson.steps`; one past the end is the summary page
    tried: list[str] = field(default_factory=list)  # moves tried at this step
    done: bool = False

    def __post_init__(self) -> None:
        """Raise `ImpossibleError` if `step` is negative."""
        if self.step < 0:
            raise ImpossibleError("The place in a lesson is damaged.")


@cache
def _load_all_lessons() -> list[Lesson]:
    """Return the lessons of every table size, in the order of course.json."""
    lesson_data = json.loads(get_data(__package__, "course.json") or b"")
    for lesson in lesson_data:
        lesson["steps"] = [
            Exercise(**step) if "position" in step else Page(**step) for step in lesson["steps"]
        ]
    return [Lesson(**lesson) for lesson in lesson_data]


def load_lessons() -> list[Lesson]:
    """Return the numbered lessons, which teach the standard game, in course order."""
    return [lesson for lesson in _load_all_lessons() if lesson.key not in SMALL_TABLE_LESSON_KEYS]


def load_small_table_lessons() -> list[Lesson]:
    """Return the lessons for three and two players, which do not count toward the course."""
    return list(map(find_lesson, SMALL_TABLE_LESSON_KEYS))


def find_lesson(key: str) -> Lesson:
    """Return the lesson with `key`. Raise `NotationError` if there is none."""
    for lesson in _load_all_lessons():
        if lesson.key == key:
            return lesson
    raise NotationError(f"There is no lesson {key!r:.40}.")
