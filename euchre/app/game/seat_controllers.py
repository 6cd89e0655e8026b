"""Seat controllers: who chooses the moves of each seat."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from random import Random
from typing import Literal, Self

from euchre.app.game.characters import CHARACTERS, Character
from euchre.bots import LEVELS
from euchre.bots.bidding_habits import Habit, apply_habit
from euchre.rules import STANDARD, Move, Seat, TableSize, View

DEFAULT_HUMAN_SEATS = (Seat.SOUTH,)
SOLO_PLAYER_NAME = "You"


@dataclass(frozen=True)
class SeatController:
    """Base class. The moves of any controller except a `BotController` arrive as commands."""

    name: str


@dataclass(frozen=True)
class HumanController(SeatController):
    """Base class of the people. A lone player has no portrait."""

    portrait: str | None = None


@dataclass(frozen=True)
class LocalController(HumanController):
    """A person who plays on this device. In a shared game, `name` identifies that person's profile."""


@dataclass(frozen=True, kw_only=True)
class RemoteController(HumanController):
    """A person who plays on another device."""

    key: str  # identifies the guest's device to its host; empty in a guest's copy of the game
    substitute: Literal["host", "computer"] | None = None  # what plays the seat while the guest is missing


@dataclass(frozen=True)
class BotController(SeatController):
    """A computer player."""

    level: str  # a key of `LEVELS`
    character_key: str | None = None  # a key of `CHARACTERS`

    @classmethod
    def from_character(cls, character: Character, level: str) -> Self:
        return cls(character.name, level, character.key)

    @property
    def character(self) -> Character | None:
        return CHARACTERS.get(self.character_key or "")

    @property
    def habit(self) -> Habit | None:
        """The character's bidding habit. Hard has none."""
        return self.character.habit if self.character and self.level != "hard" else None

    def choose_move(self, view: View, seed: str) -> Move:
        """Return a move that depends only on `view` and `seed`, so that a reload or an undo repeats it."""
        move = LEVELS[self.level](view, Random(" ".join((seed, *view.holding.dealt, *view.moves))))
        return apply_habit(self.habit, view, move) if self.habit else move


def create_controllers(
    opponent_level: str,
    partner_level: str,
    rng: Random | None = None,
    human_seats: Collection[Seat] = DEFAULT_HUMAN_SEATS,
    table: TableSize = STANDARD.table,
) -> dict[Seat, SeatController]:
    """Seat a local person in each of `human_seats`, and bots in the other seats of `table`.

    A person's partner plays at `partner_level`. With `rng`, each bot gets a random character.
    """
    controllers: dict[Seat, SeatController] = {}
    for seat in table.seats:
        level = partner_level if table.get_partner(seat) in human_seats else opponent_level
        if seat in human_seats:
            name = SOLO_PLAYER_NAME if len(human_seats) == 1 else seat.display_name
            controllers[seat] = LocalController(name)
        elif rng:
            controllers[seat] = choose_character_bot(level, controllers.values(), rng)
        else:
            controllers[seat] = BotController(seat.display_name, level)
    return controllers


def choose_character_bot(level: str, seated: Iterable[SeatController], rng: Random) -> BotController:
    """Return a bot with a random character whose name none of `seated` has. Hard's has no habit."""
    seated_names = {controller.name.casefold() for controller in seated}
    unused_characters = [each for each in CHARACTERS.values() if each.name.casefold() not in seated_names]
    candidates = [each for each in unused_characters if level != "hard" or not each.habit]
    return BotController.from_character(rng.choice(candidates), level)
