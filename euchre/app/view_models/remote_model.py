"""View models of a table with guests on other devices."""

from typing import TypedDict

from euchre.app.view_models.coach_model import Advice, Example, Explanation, Options
from euchre.app.view_models.command_model import Action, Command
from euchre.app.view_models.seating_model import SeatingModel
from euchre.app.view_models.table_model import TableModel
from euchre.rules import Seat


class LobbyModel(TypedDict):
    seating: SeatingModel
    arrivals: list[str]  # a sentence for each guest
    has_free_seat: bool  # whether to show an invitation


class Absence(TypedDict):
    """A guest's seat whose device is not connected."""

    seat: Seat
    name: str
    text: str
    actions: list[Action]  # besides pairing again


class HostingModel(TypedDict):
    """What the host's page needs while it has guests, or a game with seats for them."""

    has_guests: bool  # whether any link is open
    is_playing: bool  # whether the reply's table is the guests', so that it must advance on every screen
    is_awaiting_guest: bool  # whether a guest is to move; background work would then delay the move
    absences: list[Absence]
    notice: str  # shown at the table
    away_text: str  # shown on other screens while `has_guests`
    return_command: Command  # opens the lobby or the guests' game


class GuestAnswer(TypedDict, total=False):
    """The part of an `Answer` that a guest may be sent."""

    error: str
    hint: Advice
    options: Options
    explanation: Explanation
    example: Example


class GuestRecord(TypedDict):
    id: str  # for the request "acknowledge_record"
    text: str  # for the command `import_guest_game`


class GuestView(TypedDict):
    request_id: int  # of the last request that the host accepted
    answer: GuestAnswer  # to that request
    table: TableModel | None  # None until the game begins
    seating: list[str]  # a sentence for each seat and agreement, until the game begins
    notice: str
    record: GuestRecord | None  # a copy of the finished hands, until the guest acknowledges it


class GuestSnapshot(GuestView):
    """Everything that a guest is sent."""

    revision: int
