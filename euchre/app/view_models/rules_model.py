"""The rules in force, for Help and Settings."""

from typing import TypedDict

from euchre.app.view_models.card_model import CardModel, Pile


class Ruling(TypedDict):
    heading: str
    paragraphs: list[str]


class RulesModel(TypedDict):
    values: dict[str, int | bool]
    preset: str | None
    label: str
    meaning: str
    link: str
    has_partners: bool
    goal_text: str
    deck_text: str  # introduces `deck`
    steps: list[list[str]]  # the heading and text of each step of a hand
    deck: list[CardModel]  # one off suit, high to low
    trumps: list[CardModel]  # hearts, high to low
    trick: list[Pile]  # an example, a card to each remark
    sides_text: str  # introduces `scoring`
    scoring: list[list[str]]
    in_force: list[list[str]]  # title and meaning of each house rule
    rulings_text: str  # introduces `rulings`
    rulings: list[Ruling]
