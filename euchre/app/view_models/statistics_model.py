"""The statistics page."""

from typing import TypedDict

from euchre.app.view_models.command_model import Action


class PastGameLine(TypedDict):
    id: str
    text: str
    details: str


class TopicLoss(TypedDict):
    name: str
    points: float  # lost per hand


class HabitModel(TypedDict):
    title: str
    text: str
    is_declining: bool
    counts: list[int]  # in each recent game, oldest first
    action: Action


class RatingModel(TypedDict):
    """Every number but those in `topics` and `points_text` is a skill rating."""

    rating: int
    rank: str
    low: int
    high: int
    marks: dict[str, int]
    ranks: list[list[str]]  # each name with its lowest rating, highest first
    text: str
    points_text: str
    basis: str
    trend: list[int]
    trend_text: str
    topics: list[TopicLoss]
    actions: list[Action]  # for the weakest topic


class StatisticsModel(TypedDict):
    rating: RatingModel | None
    rating_note: str  # why the rating is missing or incomplete, or empty
    habits: list[HabitModel]
    grading: bool  # whether the model will change once a finished game is graded
    player_count: int
    table_sizes: list[int]  # the player counts to choose from; only one until another has been played
    level: str
    levels: list[str]  # the bots' levels, and "people" once a person has been an opponent
    games: int
    tiles: list[list[str]]
    calls: list[list[str]]
    accuracy: list[float]  # this and `mistakes` are from release 1.0
    mistakes: list[list[str]]
    practice: int
    dealt: list[list[str]]
    nights: list[list[str]]
    challenges: list[list[str]]  # at every level
    past: list[PastGameLine]
    page: int
    older: bool
