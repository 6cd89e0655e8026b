"""The course and the drills."""

from typing import TypedDict

from euchre.app.view_models.card_model import CardModel
from euchre.app.view_models.coach_model import Advice
from euchre.app.view_models.command_model import Action, Command
from euchre.app.view_models.table_model import PlayerAreaModel


class Listing(Action):
    note: str


class SyllabusEntry(Listing):
    number: int  # of its lesson, from 1
    stage_title: str | None  # set on the first entry of each stage
    done: bool  # whether its lesson is finished
    is_next: bool  # whether `Syllabus.start` opens its lesson


class ProgressCount(TypedDict):
    label: str
    count: int
    total: int


class Syllabus(TypedDict):
    """The sequence of topics, under the heading and actions of the course or of the drills."""

    title: str
    intro: str
    progress: ProgressCount
    start: Action
    others: list[Listing]  # shown under `start`
    shows_tips: bool
    entries: list[SyllabusEntry]
    variant_lessons: list[Listing]  # for three and two players; unnumbered, and not counted in `progress`


class TopicPage(TypedDict):
    """One topic's lesson, drill and tips. The page adds the strategy chapters that list `key`."""

    key: str
    title: str
    note: str
    actions: list[Listing]
    primary_index: int  # into `actions`
    tips: list[str]  # `**` delimits bold text


class Figure(TypedDict):
    cards: list[CardModel]
    caption: str


class LessonPage(TypedDict):
    """A page of a lesson. In its text, `**` stands on both sides of a term."""

    title: str
    progress: list[int]  # the step's number, and the step count
    heading: str
    text: list[str]
    figures: list[Figure]
    points: list[str]
    previous: Command | None
    next: Action
    others: list[Action]


class Feedback(TypedDict):
    is_right: bool
    headline: str
    text: str
    advice: Advice | None
    footnote: str
    explainable_move: str | None  # a move that the coach can say more about


class RecapRow(Action):
    note: str
    is_right: bool


class Recap(TypedDict):
    """The result of a drill session."""

    title: str
    score: str
    headline: str
    text: str
    rows: list[RecapRow]
    actions: list[Action]


class PastPlay(TypedDict):
    name: str
    card: CardModel
    won: bool


class Quiz(PlayerAreaModel):
    """A question at the table."""

    title: str
    note: str
    score: list[int] | None  # None until a lesson has explained the scoreboard
    hides_upcard: bool  # True until a lesson has explained the bidding
    discard: str | None  # the name of the card that the viewer discarded
    earlier: list[list[PastPlay]]  # the finished tricks
    highlighted: list[str]  # the correct moves or cards, once they are revealed
    answer: Command | None  # to be sent with a `move`
    feedback: Feedback | None
    previous: Command | None
    next: Command | None
