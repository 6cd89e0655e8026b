"""The calendar of the daily deals."""

from typing import Literal, TypedDict

from euchre.app.view_models.command_model import Action
from euchre.app.view_models.table_model import Share


class Day(TypedDict):
    date: str
    number: int
    accessible_label: str
    status: Literal["open", "started", "ahead", "level", "behind", "future"]
    margin: str


class CalendarModel(TypedDict):
    date: str  # the one chosen
    heading: str
    status: str
    action: Action | None
    share: Share | None
    streak: str
    month: str
    blanks: int  # before the first day, in a week that starts on Sunday
    days: list[Day]
    earlier: str | None  # a date in the month before
    later: str | None
