"""Partial recovery of a damaged save."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from euchre.app.storage.migration import migrate_save
from euchre.app.storage.save import Save
from euchre.app.storage.save_format import JsonObject, NewerSaveError, decode_value, parse_record
from euchre.rules import EuchreError

_MAPPING_KEYS = ("totals", "daily", "lessons", "skills", "posed", "sittings")  # whose entries are independent


class SalvageResult(NamedTuple):
    saves: list[Save]  # the whole, or else each part that could be read
    unreadable_parts: list[str]  # each is a complete save text, for a later version to retry
    is_newer: bool = False


def salvage_save(text: str) -> SalvageResult:
    """Decode the save `text` whole, or else each part of it that is valid. Never raises."""
    try:
        version, record = parse_record(text, "The save")
    except EuchreError as error:
        return SalvageResult([], [text], isinstance(error, NewerSaveError))
    if save := _try_decode_save(version, record):
        return SalvageResult([save], [])
    result = SalvageResult([], [])
    for part in _split_save(record):
        if save := _try_decode_save(version, part):
            result.saves.append(save)
        else:
            result.unreadable_parts.append(json.dumps({"format": version, **part}))
    return result if result.saves else SalvageResult([], [text])


def _try_decode_save(version: int, record: JsonObject) -> Save | None:
    """Return `record` decoded as a save of format `version`, or `None` on any exception."""
    try:
        return migrate_save(record) if version == 1 else decode_value(Save, record, "The save")
    except Exception:  # even a bug must affect only this part, which is then quarantined
        return None


def _split_save(record: JsonObject) -> Iterator[JsonObject]:
    """Yield a separate save record for each list item, each entry of a mapping and each other key."""
    for key, value in record.items():
        if value and isinstance(value, list):
            yield from ({key: [item]} for item in value)
        elif value and isinstance(value, dict) and key in _MAPPING_KEYS:
            yield from ({key: {name: item}} for name, item in value.items())
        else:
            yield {key: value}
