"""Base class of the mode presenters."""

from dataclasses import dataclass
from typing import ClassVar

from euchre.app.game.game_mode import GameMode, ModeContext
from euchre.app.view_models.menu_model import Tile
from euchre.app.view_models.table_model import Ending, Standings
from euchre.rules import Hand, Seat
from euchre.text.prompts import format_seat_name


@dataclass(frozen=True)
class ModePresenter[Mode: GameMode]:
    """Describes `game` to the person in the seat `viewer`."""

    route_name: ClassVar[str] = "the table"  # completes "Back to ..."
    introduction: ClassVar[str] = ""  # the text of the `introduce` command
    restart_label: ClassVar[str] = ""  # of the final result's button that begins the mode again, if any

    game: Mode
    viewer: Seat

    @classmethod
    def build_menu_tile(cls, context: ModeContext) -> Tile | None:
        """Return the mode's tile on the menu, if it has one."""
        return None

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def progress_label(self) -> str:
        """The note under `title` in the menu's list of unfinished games."""
        raise NotImplementedError

    @property
    def review_title(self) -> str:
        """The title of the game's review; empty if the score identifies the game."""
        return ""

    @property
    def table_label(self) -> str:
        """Which table the viewer is at; empty if there is only one."""
        return ""

    @property
    def seat_names(self) -> dict[Seat, str]:
        """The current name at each seat, with "You" for the viewer."""
        game = self.game
        named_seats = set(game.seats if game.shows_characters else game.human_seats) - {self.viewer}
        return {
            seat: game.controllers[seat].name if seat in named_seats else format_seat_name(seat, self.viewer)
            for seat in game.seats
        }

    @property
    def personal_names(self) -> dict[Seat, str]:
        """`seat_names` for text that only the viewer reads, in which the viewer is always "You"."""
        return {**self.seat_names, self.viewer: format_seat_name(self.viewer, self.viewer)}

    def address_prompt(self, prompt: str) -> str:
        """Return `prompt`, prefixed with the viewer's name if other people read the same screen."""
        return prompt

    def get_seat_names(self, hand_index: int) -> dict[Seat, str]:
        """Return the name at each seat during that hand."""
        return self.seat_names

    def build_tally(self, hand_count: int) -> list[list[str]] | None:
        """Return two name and total pairs after `hand_count` hands, if they replace the score."""
        return None

    def build_standings(self) -> Standings | None:
        """Return the ranking so far, if the mode has competitors who are not at this table."""
        return None

    def build_ending(self, hand_ending: Ending) -> Ending:
        """Return `hand_ending`, which describes the last hand alone, with the mode's additions."""
        return hand_ending

    def get_comparison_hand(self, hand_index: int) -> tuple[str, Hand] | None:
        """Return a label and a rival's play of that hand, if there is one to watch."""
        return None

    def list_hand_notes(self) -> tuple[str, ...]:
        """Return a short note on each hand, for the review's list of hands."""
        return ()
