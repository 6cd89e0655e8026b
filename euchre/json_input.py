"""Parsing and type validation of untrusted JSON, with errors that a player can read."""

import json
import re
from itertools import accumulate
from types import NoneType
from typing import Any, cast

from euchre.rules.errors import NotationError

MAX_NESTING_DEPTH = 100  # a few thousand levels overflow a browser's stack, which terminates Python
MAX_NUMBER_MAGNITUDE = 10**12
_NON_BRACKET_PATTERN = re.compile(r""""(?:[^"\\]++|\\.)*+"?|[^][{}"]++""")
_DEPTH_DELTAS = {"[": 1, "{": 1, "]": -1, "}": -1}
JSON_TYPE_DESCRIPTIONS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    NoneType: "null",
}


def parse_json(data: str | bytes, subject: str, max_size: int) -> Any:
    """Parse `data`, or raise `NotationError` with a message that starts with `subject`.

    `max_size` limits `len(data)`, and `MAX_NESTING_DEPTH` the nesting. Bytes may be UTF-8, -16 or -32.
    """
    if len(data) > max_size:
        size_label = f"{max_size >> 20} MB" if max_size >> 20 else f"{max_size >> 10} kB"
        raise NotationError(f"{subject} is over the limit of {size_label}.")
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise NotationError(
            f"{subject} is not readable text: it may be a photo, or need saving as UTF-8."
        ) from None
    if not text.strip():
        raise NotationError(f"{subject} is empty.")
    brackets = _NON_BRACKET_PATTERN.sub("", text)
    if max(accumulate(map(_DEPTH_DELTAS.__getitem__, brackets)), default=0) > MAX_NESTING_DEPTH:
        raise NotationError(f"{subject} is nested more than {MAX_NESTING_DEPTH} levels deep.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        location = f"line {error.lineno}, column {error.colno}"
        raise NotationError(f"{subject} is not valid JSON: it goes wrong at {location}.") from None
    except ValueError:
        raise NotationError(f"{subject} has a number that is too long.") from None


def validate_type[T](value: Any, expected_type: type[T], subject: str, bound_integers: bool = False) -> T:
    """Return `value` if it has the JSON type `expected_type`, or raise `NotationError` naming `subject`.

    A bool is not a number. `float` accepts any number below `MAX_NUMBER_MAGNITUDE`, which excludes NaN and
    the infinities. With `bound_integers`, the same bound applies to `int`.
    """
    accepted_types = (int, float) if expected_type is float else expected_type
    is_valid = isinstance(value, accepted_types) and isinstance(value, bool) == (expected_type is bool)
    is_bounded = expected_type is float or (expected_type is int and bound_integers)
    if not is_valid or (is_bounded and not abs(value) < MAX_NUMBER_MAGNITUDE):
        raise NotationError(f"{subject} must be {JSON_TYPE_DESCRIPTIONS[expected_type]}, not {value!r:.40}.")
    return cast(T, value)


def read_field[T](record: object, key: str, expected_type: type[T], default: T | None = None) -> T:
    """Return `record[key]`, validated as `expected_type`.

    A missing or null field gives `default`, or raises `NotationError` if `default` is `None`.
    """
    if not isinstance(record, dict):
        raise NotationError(f'Expected an object with "{key}", not {record!r:.40}.')
    value = record.get(key)
    if value is None and default is not None:
        return default
    if value is None:
        raise NotationError(f'"{key}" is missing.')
    return validate_type(value, expected_type, f'"{key}"')
