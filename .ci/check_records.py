"""Check a directory of sample EGN files in several encodings, and our exports against its schema."""

import json
import sys
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from random import Random

import jsonschema

from euchre.arena import sample_games
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import EuchreError, Rules

# For each sample: the score or a substring of the error, then a substring of its one note ("" for none).
EXPECTED_RESULTS: dict[str, tuple[tuple[int, int] | str, str]] = {
    "game-01": ((11, 9), ""),
    "game-02": ((10, 9), ""),
    "game-03": ((8, 10), ""),
    "game-04": ((7, 11), "The game ended at 6-10"),
    "game-05-v1.0": ((10, 3), ""),
    "game-06-v1.0": ((8, 10), ""),
    "game-07": ((3, 11), ""),
    "game-08": ((11, 6), ""),
    "from-4-9": ((10, 9), ""),
    "one-deal": ((0, 1), ""),
    "unfinished": ((0, 0), "unfinished"),
    "revoke": ("Deal 2, trick 1, card Td by Player 1", ""),
    "conceded": ((0, 2), "conceded"),
    "open-loner": ((0, 0), "unfinished"),
    "five-deals": ((20, 0), ""),
    "wrong-final": ((4, 0), "finalScore"),
    "unknown-last-card": ((4, 0), "stand-in"),
    "unknown-call": ("The call is unknown", ""),
}


def generate_editor_variants(text: str) -> Iterator[bytes]:
    """Yield `text` in the encodings, line endings and layouts that editors produce."""
    game = json.loads(text)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        yield text.replace("\n", "\r\n").encode(encoding)
    yield text.replace("\n", "\r").encode()
    yield f"\n\n{text}  \n\n".encode()
    yield json.dumps(game, separators=(",", ":")).encode()
    yield json.dumps(game, indent="\t", sort_keys=True).encode()


def read_record_or_error(data: bytes) -> GameRecord | str:
    try:
        return egn.read_record(data)
    except EuchreError as error:
        return str(error)


def extract_metadata(text: str) -> list[object]:
    """Return the metadata, annotations and alternative lines that an export must preserve."""
    game = json.loads(text)
    values = [
        game["metadata"].get(key) or None for key in ("title", "date", "players", "gameId", "finalScore")
    ]
    for deal in game["deals"]:
        lines = deal.get("alternativeLines", [])
        phases = [*deal["phases"], *(phase for line in lines for phase in line["phases"])]
        values += [lines, *(phase.get("callAnnotations") or phase.get("playAnnotations") for phase in phases)]
    return json.loads(json.dumps(values).replace(', "isAlone": false', ""))


def check_sample(path: Path, schema: object) -> None:
    """Assert that `path` gives its expected result in every variant, and that its export round-trips."""
    expected, expected_note = EXPECTED_RESULTS[path.stem]
    text = path.read_text(encoding="utf-8")
    record = read_record_or_error(path.read_bytes())
    if isinstance(record, str):
        assert isinstance(expected, str), (path, record)
        assert expected in record, (path, record)
        assert all(read_record_or_error(variant) == record for variant in generate_editor_variants(text)), (
            path
        )
        return
    assert record.score == expected, (path, record.score)
    assert [expected_note in note for note in record.notes] == ([True] if expected_note else []), (
        path,
        record.notes,
    )
    export = egn.write_record(record)
    jsonschema.validate(json.loads(export), schema)
    assert egn.read_record(export) == record, path
    assert extract_metadata(export) == extract_metadata(text), path
    for variant in generate_editor_variants(text):
        reread = egn.read_record(variant)
        assert reread.hands == record.hands, path
        assert reread.comments == record.comments, path
        assert reread.names == record.names, path


sample_directory = Path(sys.argv[1])
schema = json.loads((sample_directory / "egn-schema-v1.json").read_text())
paths = sorted(sample_directory.rglob("*.egn"))
assert {path.stem for path in paths} == set(EXPECTED_RESULTS)
for path in paths:
    check_sample(path, schema)

rng = Random(0)
for _ in range(40):
    rule_values = {rule.name: rng.choice(rule.metadata["choices"]) for rule in fields(Rules)}
    rules = Rules(**rule_values | {"players": 4})  # EGN has no other table size
    record = GameRecord(
        sample_games.play_game("easy", rng, rules).hands, date="2027-01-01", for_points=rng.random() < 0.2
    )
    jsonschema.validate(json.loads(egn.write_record(record)), schema)
print(f"{len(paths)} records give their results, however saved. Exports keep them, and fit the schema.")
