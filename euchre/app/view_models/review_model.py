"""A review of finished hands."""

from typing import TypedDict

from euchre.app.view_models.board_model import Board
from euchre.app.view_models.card_model import CardModel
from euchre.app.view_models.coach_model import Advice, Verdict
from euchre.app.view_models.command_model import Diagnosis
from euchre.app.view_models.hand_recap_model import HandRecap
from euchre.app.view_models.learning_model import PastPlay
from euchre.app.view_models.table_model import Share


class Step(TypedDict):
    hand_index: int
    index: int
    stage_label: str  # "Hand 3, trick 2"
    text: str
    verdict: Verdict | None
    note: str
    is_mistake: bool
    has_comment: bool


class Graph(TypedDict):
    chances: list[float]
    text: str


class GradeCount(TypedDict):
    grade: str
    word: str
    count: int


class ReviewRating(TypedDict):
    rating: int
    rank: str
    text: str  # the points a hand


class Summary(TypedDict):
    """The first page of a fully graded review."""

    counts: list[GradeCount]
    highlight: Step | None
    rating: ReviewRating | None
    text: str  # on the mistakes that were found, or that there are none
    start_label: str
    start: list[int] | None  # the cursor of the first mistake to go through
    first_hand_index: int  # where stepping through begins
    graph: Graph | None


class MoveChoice(TypedDict):
    move: str
    name: str
    card: CardModel | None
    is_enabled: bool


class AttemptModel(TypedDict):
    is_right: bool
    headline: str
    name: str
    verdict: Verdict
    note: str  # names the coach's move if a correct answer differs from it
    game_move_name: str


class Walkthrough(TypedDict):
    """A mistake, posed as a question while it has `choices`."""

    label: str  # "Mistake 2 of 5"
    choices: list[MoveChoice]
    discard: str | None  # this and `earlier` are as in `Quiz`
    earlier: list[list[PastPlay]]
    attempt: AttemptModel | None
    diagnosis: Diagnosis | None


class ReviewModel(TypedDict):
    source: str
    title: str
    headline: str
    details: list[str]  # the date and the teams
    notes: list[str]
    score_note: str  # the score at which each hand is graded, if that is not a game's running score
    seat: str
    seats: list[list[str]]  # seat and name
    cards_open: bool
    hands: list[str]
    hand_index: int
    index: int
    board: Board
    score: list[int]
    step: Step | None  # the move at the cursor
    played: list[str]
    better: list[str]
    comments: list[str]
    ending: str | None
    earlier: list[int] | None  # the hand index and move index of the previous step
    later: list[int] | None
    choice: Advice | None  # the reason for the move at the cursor, unless it was forced
    can_play_on: bool
    progress: list[int]  # analysis steps done, and the total
    is_summary: bool
    summary: Summary | None  # None until the analysis is done
    walkthrough: Walkthrough | None
    outcomes: dict[str, bool]  # to send back with the next `review` command
    previous_mistake: list[int] | None  # a cursor, like `earlier`
    next_mistake: list[int] | None
    choices: list[Step]  # in this hand, the seat's graded decisions, and the moves with comments
    can_compare: bool
    can_export: bool
    recap: HandRecap
    share: Share | None  # a link that poses the decision at the cursor as a question
