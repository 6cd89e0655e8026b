"""A position that the player enters."""

from typing import TypedDict

from euchre.app.view_models.board_model import Board
from euchre.app.view_models.card_model import CardModel
from euchre.app.view_models.coach_model import Advice, Verdict
from euchre.app.view_models.command_model import Action
from euchre.app.view_models.table_model import Share


class BidChoice(TypedDict):
    move: str
    name: str


class EnteredMove(TypedDict):
    slot: int
    text: str
    verdict: Verdict | None
    note: str


class PositionModel(TypedDict):
    seat: str
    dealer: str
    seats: list[list[str]]  # each with its name
    score: list[int]
    score_labels: list[str]
    rules: dict[str, int | bool]  # those that can be set
    rules_label: str
    rules_note: str  # names an omitted rule that could affect this position
    cards: list[CardModel | None]  # five, then the upcard
    changing_card: int | None
    board: Board | None
    prompt: str
    bids: list[BidChoice]
    deck: list[CardModel | None]  # None for a card that cannot be selected
    shortcuts: list[Action]
    entered_moves: list[EnteredMove]
    graded_move: str | None  # the move that is graded; None if the advice is for the pending decision
    heading: str
    advice: Advice | None
    shares: list[Share]
    is_quiz: bool
