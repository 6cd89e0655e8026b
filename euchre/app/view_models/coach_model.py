"""View models of the coach's advice on a decision."""

from typing import TypedDict

from euchre.app.view_models.board_model import Board
from euchre.app.view_models.command_model import Command, Diagnosis


class Advice(TypedDict):
    move: str
    highlighted: list[str]
    name: str
    idea: str | None
    why: str


class Verdict(TypedDict):
    grade: str
    word: str
    cost: str


class Explanation(TypedDict):
    chosen: Advice
    verdict: Verdict
    better: Advice | None
    diagnosis: Diagnosis | None  # for a mistake
    comparison: str | None  # for a move that is neither the best nor a mistake


class OptionRow(TypedDict):
    moves: list[str]  # equivalent moves
    name: str
    verdict: Verdict
    points: float
    win: float | None
    chances: list[str]
    is_low_ranked: bool


class Options(TypedDict):
    rows: list[OptionRow]
    note: str


class PartnerMove(TypedDict):
    stage_label: str
    text: str
    reason: Advice
    review_command: Command


class Frame(TypedDict):
    board: Board
    text: str
    marked: list[str]


class ReplayLine(TypedDict):
    label: str
    caption: str
    frames: list[Frame]


class Example(TypedDict):
    title: str
    lines: list[ReplayLine]
