"""Stored saves as JSON. The keys are literals because released saves fix them."""

import json
from pathlib import Path

SAVE_KEY, PAST_GAME_PREFIX, QUARANTINE_PREFIX = "v3:save", "v3:past:", "v3:aside:"


def read_sample(file_name):
    """Return the text of a save or backup that a past release wrote."""
    return (Path(__file__).with_name("samples") / file_name).read_text(encoding="utf-8")


def read_save(stored):
    return json.loads(stored[SAVE_KEY])


def replace_save_fields(stored, **fields):
    """Return a copy of `stored` whose save has the top-level `fields`."""
    return stored | {SAVE_KEY: json.dumps(read_save(stored) | fields)}
