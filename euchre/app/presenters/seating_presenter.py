"""The view model of a `SeatingDraft`. Each choice carries the command that makes it."""

from collections.abc import Sequence

from euchre.app.game.seating import SeatChoice, SeatingDraft
from euchre.app.presenters.rules_presenter import build_rules_model
from euchre.app.profiles.person import MAX_NAME_LENGTH, Person, create_default_person
from euchre.app.view_models.command_model import CommandName, build_command
from euchre.app.view_models.seating_model import Choice, HelpSwitch, SeatChoiceModel, SeatingModel, TeamModel
from euchre.bots import LEVELS
from euchre.rules import Rules, Seat, Team
from euchre.rules.table_size import TABLE_SIZES

COMPUTER_PORTRAIT = "robot"
ORDINALS = ("first", "second", "third")


def build_seating_model(draft: SeatingDraft, profiles: Sequence[Person], rules: Rules) -> SeatingModel:
    people, rules = draft.list_people(profiles), draft.resize_rules(rules)
    return {
        "title": "On this device",
        "arrangements": _build_arrangements(draft),
        "table_sizes": [
            {
                "label": str(player_count),
                "command": build_command(CommandName.RESIZE_TABLE, player_count=player_count),
                "is_selected": player_count == rules.players,
            }
            for player_count in TABLE_SIZES
        ],
        "teams": [
            _build_team(draft, f"Team {number}", team.seats, people) for number, team in enumerate(Team, 1)
        ]
        if draft.table.has_partners
        else [_build_team(draft, "", draft.table.seats, people)],
        "help_switches": build_help_switches(draft),
        "rules_title": f"A game to {rules.target}",
        "rules_note": f"{build_rules_model(rules)['meaning']} House rules are in Settings.",
    }


def _build_team(draft: SeatingDraft, title: str, seats: Sequence[Seat], people: list[Person]) -> TeamModel:
    """Return the selectors of `seats` under `title`, which may be empty."""
    labels = (f"{title}, {ordinal} player".removeprefix(", ").capitalize() for ordinal in ORDINALS)
    return {
        "title": title,
        "seats": [
            _build_seat_model(draft, seat, label, people) for seat, label in zip(seats, labels, strict=False)
        ],
    }


def _build_choice(label: str, seat: Seat, choice: SeatChoice, is_selected: bool) -> Choice:
    """Return the selector option that assigns `choice` to `seat`."""
    command = build_command(CommandName.CHOOSE_SEAT, seat=seat, kind=choice.kind, value=choice.value)
    return {"label": label, "command": command, "is_selected": is_selected}


def _build_arrangements(draft: SeatingDraft) -> list[Choice]:
    """For exactly two people, return the choices that seat the second as partner or opponent of the first."""
    if len(draft.human_seats) != 2 or not draft.table.has_partners:
        return []
    first_seat, second_seat = draft.human_seats
    second, are_opponents = draft.seats[second_seat], draft.has_human_opponents
    return [
        _build_choice("Partners", first_seat.partner, second, not are_opponents),
        _build_choice("Opponents", second_seat if are_opponents else first_seat.left, second, are_opponents),
    ]


def _build_seat_model(draft: SeatingDraft, seat: Seat, label: str, people: list[Person]) -> SeatChoiceModel:
    """Return the selector for `seat`, listing the people, guests and bots that can take it."""
    current = draft.seats[seat]
    typed_names = {each.value: each.name for each in draft.seats.values() if each.kind == "person"}
    options = [
        *((typed_names.get(each.name, each.name), SeatChoice("person", each.name)) for each in people),
        *((f"{each.name} (guest)", each) for each in draft.seats.values() if each.kind == "guest"),
        ("Someone new", SeatChoice("person", create_default_person(people).name)),
        *((f"Computer: {level.title()}", SeatChoice("computer", level)) for level in LEVELS),
    ]
    person = next((each for each in people if (current.kind, current.value) == ("person", each.name)), None)
    return {
        "seat": seat,
        "label": label,
        "portrait": person.portrait if person else current.portrait or COMPUTER_PORTRAIT,
        "choices": [
            _build_choice(text, seat, choice, (choice.kind, choice.value) == (current.kind, current.value))
            for text, choice in options
        ],
        "name_field": {
            "text": current.typed_name,
            "placeholder": "Type a name, if you like",
            "max_length": MAX_NAME_LENGTH,
        }
        if person and person.has_default_name
        else None,
    }


def build_help_switches(draft: SeatingDraft) -> list[HelpSwitch]:
    """Return the switches that allow hints, undo and open hands in a game played together."""
    agreement = draft.agreement
    switches = (
        ("Hints", "hints", agreement.allows_hints, "Anyone may ask the coach on their turn."),
        ("Undo", "undo", agreement.allows_undo, "The last move may be taken back."),
        (
            "Teaching table",
            "teaching",
            agreement.is_teaching,
            "Every hand lies face up, so you can all look together.",
        ),
    )
    return [
        {
            "toggle": {
                "label": label,
                "command": build_command(CommandName.AGREE_HELP, **{field_name: not is_on}),
                "is_selected": is_on,
            },
            "meaning": meaning,
        }
        for label, field_name, is_on, meaning in switches
    ]
