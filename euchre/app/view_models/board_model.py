"""View models of the seats, trump, upcard and current trick."""

from typing import Literal, TypedDict

from euchre.app.view_models.card_model import CardModel, PlayedCard


class Bubble(TypedDict):
    text: str
    is_pass: bool


class SeatModel(TypedDict):
    seat: str  # the screen position: S is the bottom
    name: str
    role: Literal["viewer", "partner", "ally", "opponent"]  # an ally defends with the viewer for one hand
    role_label: str
    compass: str  # the real seat's name, such as "West"
    portrait: str | None
    cards: int
    open: list[CardModel | None] | None  # its cards, where they may be seen
    bid_bubble: Bubble | None
    dealer: bool
    maker: bool
    alone: bool
    out: bool
    turn: bool
    tricks: int
    voids: list[str]  # its known void suits, if the "count_cards" setting is on


class ScorerModel(TypedDict):
    """A team or, without partners, a seat."""

    name: str
    is_viewer_side: bool  # in this hand
    tricks: int


class Upcard(CardModel):
    status: str | None  # "Turned down"
    turned_down: bool
    is_reminder: bool  # the bidding is over, and it is only a reminder


class TrumpModel(TypedDict):
    suit: str
    name: str
    maker: str
    alone: bool


class Board(TypedDict):
    """The public state of a hand, rotated so that the viewer is at the bottom."""

    seats: list[SeatModel]
    trump: TrumpModel | None
    upcard: Upcard
    trick: list[PlayedCard]
    taken_by: str | None  # the seat, once the trick is finished
    tricks: list[int]  # of the viewer's side, then of the other
    scorers: list[ScorerModel]  # in the order of a score: the viewer's first
    trump_gone: str | None  # "3 of 7", if it is being counted
