"""Encoding of format 3, and decoding of formats 2 and 3, whose records differ only by added keys.

A hand is stored as its deal and moves, and replayed on loading.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, Field, fields
from functools import cache, partial
from typing import Any

from euchre.app.game.game_mode import GameMode
from euchre.app.game.modes import get_mode_class
from euchre.app.game.seat_controllers import BotController, LocalController, RemoteController, SeatController
from euchre.app.game.seat_record import SeatRecord
from euchre.app.json_conversion import JsonConverter
from euchre.app.profiles.progress import SerializedHand
from euchre.app.profiles.settings import Settings
from euchre.app.storage.stored_keys import GAME_KEY_ORDER, SETTING_KEYS, STORED_KEYS
from euchre.coach.grades import Grade
from euchre.coach.record_grading import Grades
from euchre.json_input import parse_json, read_field
from euchre.rules import EuchreError, Hand, NotationError, Rules, Seat, parse_move

type JsonObject = dict[str, Any]

FORMAT_VERSION = 3
MAX_SAVE_SIZE = 5 << 20

_converter = JsonConverter()
decode_value, encode_value = _converter.decode_value, _converter.encode_value


class NewerSaveError(EuchreError):
    """The record's format number is above `FORMAT_VERSION`."""


def serialize_record(record: JsonObject) -> str:
    """Return `record` as compact JSON, with the format number first."""
    return json.dumps({"format": FORMAT_VERSION, **record}, separators=(",", ":"))


def parse_record(text: str | bytes, subject: str, max_size: int = MAX_SAVE_SIZE) -> tuple[int, JsonObject]:
    """Return the format number and the other keys of `text`. Error messages begin with `subject`."""
    record: JsonObject = parse_json(text, subject, max_size)
    version = read_field(record, "format", int)
    if version > FORMAT_VERSION:
        raise NewerSaveError(f"{subject} comes from a newer version of the game.")
    if version < 1:
        raise NotationError(f"There is no save format {version}.")
    del record["format"]
    return version, record


type _FieldsByKey = dict[str, Field[Any]]


def _map_keys_to_fields(stored_class: Any) -> _FieldsByKey:
    """Return the dataclass field of `stored_class` for each of its JSON keys."""
    fields_by_name = {each.name: each for each in fields(stored_class)}
    return {key: fields_by_name[name] for key, name in STORED_KEYS[stored_class].items()}


_get_fields_by_key: Callable[[type], _FieldsByKey] = cache(_map_keys_to_fields)


def _decode_object[T](stored_class: type[T], record: object, subject: str = "A stored record") -> T:
    """Validate the JSON `record` and construct a `stored_class` from it; errors name `subject`."""
    fields_by_key = _get_fields_by_key(stored_class)
    field_types = {key: each.type for key, each in fields_by_key.items()}
    required_keys = [
        key for key, each in fields_by_key.items() if each.default is each.default_factory is MISSING
    ]
    values = _converter.decode_fields(field_types, required_keys, record, subject)
    return stored_class(**{fields_by_key[key].name: value for key, value in values.items()})


def _encode_object(value: object) -> JsonObject:
    """Return the stored dataclass as JSON, omitting each field that equals its constant default."""
    return {
        key: encode_value(item)
        for key, each in _get_fields_by_key(type(value)).items()
        if (item := getattr(value, each.name)) != each.default
    }


def _decode_game(record: Any) -> GameMode:
    """Construct the `GameMode` of a JSON `record`, whose top level holds South's seat record."""
    mode_class = get_mode_class(read_field(record, "mode", str))
    south_record = {key: value for key, value in record.items() if key in STORED_KEYS[SeatRecord]}
    game_record = {key: value for key, value in record.items() if key != "mode" and key not in south_record}
    game_record["seats"] = {**read_field(record, "seats", dict, {}), Seat.SOUTH.value: south_record}
    return _decode_object(mode_class, game_record, "A game")


def _encode_game(game: GameMode) -> JsonObject:
    """Return `game` as JSON, with South's seat record merged into the top level."""
    record: JsonObject = {"mode": game.mode_key, **_encode_object(game)}
    record |= record["seats"].pop(Seat.SOUTH, {})
    if not record["seats"]:
        del record["seats"]
    return {key: record[key] for key in GAME_KEY_ORDER if key in record} | record


def _decode_controller(record: object) -> SeatController:
    """Construct a remote, bot or local controller, according to the keys of `record`."""
    if isinstance(record, dict) and "guest" in record:
        return _decode_object(RemoteController, record)
    is_bot = isinstance(record, dict) and "level" in record
    return _decode_object(BotController, record) if is_bot else _decode_object(LocalController, record)


def _decode_grades(rows: object) -> Grades:
    """Return the grades in the JSON rows, keyed by hand index and move index.

    Each row is a hand index and a move index, then the cost, better move and loss unless it was best.
    """
    grades = {}
    for row in decode_value(list[list[float | str]], rows, '"grades"'):
        match row:
            case [int(hand_index), int(move_index)]:
                grade = Grade(0, None)
            case [int(hand_index), int(move_index), *grade_row]:
                grade = _decode_grade(grade_row)
            case _:
                raise NotationError("A grade is damaged.")
        if min(hand_index, move_index) < 0:
            raise NotationError("A grade is damaged.")
        grades[hand_index, move_index] = grade
    return grades


def _decode_grade(row: object) -> Grade:
    """Return the `Grade` in the JSON `row`: the cost, the better move or null, and the loss."""
    match decode_value(list[float | str | None], row, '"grade"'):
        case [int() | float() as cost, str() | None as better, int() | float() as loss] if cost >= 0:
            return Grade(cost, None if better is None else parse_move(better), loss)
    raise NotationError("A grade is damaged.")


def _encode_seat_record(record: SeatRecord) -> JsonObject:
    """Return `record` as JSON, with its grades as rows, and without "substituted" if that is empty."""
    rows = [[*key, *grade] if grade.better else [*key] for key, grade in record.grades.items()]
    values = {**_encode_object(record), "grades": rows}
    if not record.substituted_moves:
        del values["substituted"]
    return values


def _decode_settings(record: object) -> Settings:
    """Construct the `Settings` from their stored JSON.

    A setting or house rule that is invalid or unknown keeps its default, and affects no other.
    """
    values, settings = record if isinstance(record, dict) else {}, Settings()
    for key, value in values["rules"].items() if isinstance(values.get("rules"), dict) else ():
        with suppress(EuchreError):
            settings = settings.apply_changes({}, {key: value})
    for key in SETTING_KEYS.keys() & values.keys():
        with suppress(EuchreError):
            settings = settings.apply_changes({SETTING_KEYS[key]: values[key]}, {})
    return settings


def _encode_settings(settings: Settings) -> JsonObject:
    """Return as JSON the settings and rules that differ from their defaults."""
    changes, _ = settings.get_changes_from(Settings())
    values = {key: changes[name] for key, name in SETTING_KEYS.items() if name in changes}
    return {**values, "rules": settings.rules.get_changes()}


_converter.readers = {
    **{stored_class: partial(_decode_object, stored_class) for stored_class in STORED_KEYS},
    GameMode: _decode_game,
    SeatController: _decode_controller,
    Grades: _decode_grades,
    Grade: _decode_grade,
    Hand: lambda record: _decode_object(SerializedHand, record, "A hand").replay_moves(),
    Rules: lambda record: Rules.from_dict(decode_value(dict[str, int | bool], record, '"rules"')),
    Settings: _decode_settings,
}
_converter.writers = {
    **{each: _encode_object for each in STORED_KEYS if not issubclass(each, GameMode)},
    GameMode: _encode_game,
    SeatRecord: _encode_seat_record,
    Hand: lambda hand: _encode_object(SerializedHand.from_hand(hand)),
    Rules: Rules.get_changes,
    Settings: _encode_settings,
}
