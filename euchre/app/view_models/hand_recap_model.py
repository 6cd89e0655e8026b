"""The view model of one whole hand, in a review."""

from typing import TypedDict

from euchre.app.view_models.card_model import Pile, PlayedCard


class RecapPlay(PlayedCard):
    is_led: bool


class TrickGridRow(TypedDict):
    name: str
    plays: list[RecapPlay | None]  # one for each finished trick


class HandRecap(TypedDict):
    title: str
    rows: list[TrickGridRow]  # the seats that played a card, with partners adjacent
    piles_title: str  # when the seats held `piles`
    piles: list[Pile]
    face_down: str  # who discarded, buried or gave which card
    link: str  # the part after the #
    partner: str  # the name of the bot that can be asked why; empty unless the seat's ally is one
