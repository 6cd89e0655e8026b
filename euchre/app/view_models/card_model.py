"""View models of cards."""

from typing import TypedDict


class CardModel(TypedDict):
    code: str
    name: str
    trump: bool
    badge: str | None  # "left bower"


class PlayedCard(CardModel):
    seat: str
    winning: bool


class HeldCard(CardModel):
    illegal_reason: str | None  # why it cannot be played
    is_new: bool  # the upcard, or the partner's best
    selected: bool  # for going under


class Pile(TypedDict):
    name: str
    cards: list[CardModel | None]  # None is face down
