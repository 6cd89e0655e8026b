"""The set-up of a game for several people: who sits where, and the help that they agree on."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal, Self

from euchre.app.game.seat_controllers import (
    LocalController,
    RemoteController,
    SeatController,
    choose_character_bot,
)
from euchre.app.profiles.person import Person, create_default_person, is_same_name, parse_name
from euchre.bots import LEVELS
from euchre.rules import IllegalMoveError, NotationError, Rules, Seat, TableSize
from euchre.rules.table_size import TABLE_SIZES

SeatKind = Literal["person", "guest", "computer"]


@dataclass(frozen=True)
class HelpAgreement:
    """The help that every seat may take."""

    allows_hints: bool = False
    allows_undo: bool = False
    is_teaching: bool = False  # every hand is face up, and there is no cover


@dataclass(frozen=True)
class SeatChoice:
    kind: SeatKind
    value: str  # a person's current name, a guest's key, or a computer's level
    typed_name: str = ""  # replaces the person's name when the game begins; not validated until then
    portrait: str | None = None  # of a guest

    @property
    def name(self) -> str:
        """The name typed for the seat or, if that is blank, `value`."""
        return self.typed_name.strip() or self.value


@dataclass
class SeatingDraft:
    """A person's `value` is the name of a profile, or else a default name for a profile to create."""

    seats: dict[Seat, SeatChoice] = field(default_factory=dict)
    allows_hints: bool | None = None  # None until chosen; see `agreement`
    allows_undo: bool | None = None
    is_teaching: bool = False

    def __post_init__(self) -> None:
        """Raise unless each seat of one table size has a valid choice."""
        if all(self.seats.keys() != set(table.seats) for table in TABLE_SIZES.values()):
            raise NotationError(
                '"seats" must have a choice for each of S, W, N and E; S, W and E; or S and N.'
            )
        for choice in self.seats.values():
            _validate_choice(choice)

    @classmethod
    def create_default(cls, people: Sequence[Person], level: str, player_count: int) -> Self:
        """Seat the first two of `people`, or the only one and a new one, with computers of `level`."""
        first, second, *_ = *people, create_default_person(people)
        choices = [SeatChoice("person", each.name) for each in (first, second)]
        return cls(fill_seats(choices, level, player_count))

    @property
    def table(self) -> TableSize:
        return TABLE_SIZES[len(self.seats)]

    def resize_rules(self, rules: Rules) -> Rules:
        """Return `rules` for as many players as the draft has seats."""
        return replace(rules, players=len(self.seats))

    def resize_table(self, player_count: int, level: str) -> None:
        """Seat the same people at a table of `player_count`. Raise `IllegalMoveError` if a guest has no seat.

        Local people after the first are unseated if there is no room. Computers of `level` fill the rest.
        """
        choices = [self.seats[seat] for seat in list_seating_order(self.table)]
        people = [choice for choice in choices if choice.kind == "person"]
        guests = [choice for choice in choices if choice.kind == "guest"]
        if len(guests) >= player_count:
            raise IllegalMoveError("That table is too small for the guests who have joined.")
        self.seats = fill_seats([*people[:1], *guests, *people[1:]], level, player_count)

    @property
    def human_seats(self) -> list[Seat]:
        return [seat for seat in self.table.seats if self.seats[seat].kind != "computer"]

    @property
    def guests(self) -> dict[Seat, RemoteController]:
        return {
            seat: RemoteController(choice.name, choice.portrait, key=choice.value)
            for seat, choice in self.seats.items()
            if choice.kind == "guest"
        }

    @property
    def has_human_opponents(self) -> bool:
        """Whether two humans keep separate scores."""
        return len({self.table.get_scorer(seat) for seat in self.human_seats}) > 1

    @property
    def agreement(self) -> HelpAgreement:
        """The kinds of help that the game will allow.

        Help that was not chosen is allowed, unless people are opponents at a table with a cover.
        """
        default = self.is_teaching or not self.has_human_opponents
        return HelpAgreement(
            default if self.allows_hints is None else self.allows_hints,
            default if self.allows_undo is None else self.allows_undo,
            self.is_teaching,
        )

    def list_people(self, profiles: Sequence[Person]) -> list[Person]:
        """Return `profiles`, followed by each seated person who has no profile yet."""
        people = list(profiles)
        for choice in self.seats.values():
            if choice.kind == "person" and not any(person.name == choice.value for person in people):
                people.append(Person(choice.value, create_default_person(people).portrait))
        return people

    def assign_seat(self, seat: Seat, choice: SeatChoice) -> None:
        """Put `choice` in `seat`. A person who is already seated swaps with that seat's occupant."""
        _validate_choice(choice)
        self.table.parse_seat(seat)
        for other_seat, other in self.seats.items():
            if choice.kind != "computer" and (other.kind, other.value) == (choice.kind, choice.value):
                self.seats[other_seat], self.seats[seat] = self.seats[seat], other
                return
        self.seats[seat] = choice

    def resolve_people(self, profiles: Sequence[Person]) -> dict[Seat, Person]:
        """Return each local person under their final name. Raise an `EuchreError` if the draft is invalid.

        A new person who is given the name of a profile that is not seated is that profile.
        """
        if len(self.human_seats) < 2:
            raise IllegalMoveError("Choose at least two people to play together.")
        if len(self.guests) == len(self.human_seats):
            raise IllegalMoveError("Choose a seat for someone who plays on this device.")
        people = {person.name: person for person in self.list_people(profiles)}
        resolved: dict[Seat, Person] = {}
        for seat in self.table.seats:
            choice = self.seats[seat]
            if choice.kind != "person":
                continue
            person, taken_names = people[choice.value], [each.name for each in resolved.values()]
            seated_names = {each.value for each in self.seats.values() if each.kind == "person"}
            distinct_profiles = (
                profiles if person in profiles else [each for each in profiles if each.name in seated_names]
            )
            taken_names += [profile.name for profile in distinct_profiles if profile != person]
            name = parse_name(choice.name, taken_names)
            namesakes = (each for each in profiles if each != person and is_same_name(each.name, name))
            resolved[seat] = next(namesakes, Person(name, person.portrait))
        return resolved

    def create_controllers(self, people: dict[Seat, Person], rng: Random) -> dict[Seat, SeatController]:
        """Return a controller for each seat. `people` is the result of `resolve_people`."""
        controllers: dict[Seat, SeatController] = {
            seat: LocalController(person.name, person.portrait) for seat, person in people.items()
        }
        controllers |= self.guests
        for seat in self.table.seats:
            if self.seats[seat].kind == "computer":
                controllers[seat] = choose_character_bot(self.seats[seat].value, controllers.values(), rng)
        return {seat: controllers[seat] for seat in self.table.seats}


def list_seating_order(table: TableSize) -> list[Seat]:
    """Return the seats of `table` in the order that people take them: South, any partner, then the rest."""
    return sorted(table.seats, key=lambda seat: table.get_scorer(seat) is not table.get_scorer(Seat.SOUTH))


def fill_seats(choices: Sequence[SeatChoice], level: str, player_count: int) -> dict[Seat, SeatChoice]:
    """Assign as many of `choices` as fit to `list_seating_order`, and computers of `level` to the rest."""
    table = TABLE_SIZES[player_count]
    seats = dict.fromkeys(table.seats, SeatChoice("computer", level))
    return seats | dict(zip(list_seating_order(table), choices, strict=False))


def _validate_choice(choice: SeatChoice) -> None:
    """Raise `NotationError` unless `choice.value` is a valid name or level."""
    if choice.kind == "person":
        Person(choice.value)
    if choice.kind == "computer" and choice.value not in LEVELS:
        raise NotationError(f"There is no level {choice.value!r:.40}.")
