"""View models of the set-up of a game for several people."""

from typing import TypedDict

from euchre.app.view_models.command_model import Action


class Choice(Action):
    is_selected: bool


class NameField(TypedDict):
    text: str
    placeholder: str
    max_length: int


class SeatChoiceModel(TypedDict):
    seat: str
    label: str  # the accessible name of its list of choices
    portrait: str
    choices: list[Choice]
    name_field: NameField | None  # for a person who still has a default name


class TeamModel(TypedDict):
    title: str
    seats: list[SeatChoiceModel]


class HelpSwitch(TypedDict):
    toggle: Choice
    meaning: str


class SeatingModel(TypedDict):
    title: str
    table_sizes: list[Choice]
    arrangements: list[Choice]  # partners or opponents, if there are exactly two people
    teams: list[TeamModel]  # without partners, one untitled group of every seat
    help_switches: list[HelpSwitch]
    rules_title: str
    rules_note: str
