"""Euchre Game Notation: reads versions 1.0 to 1.6, and writes 1.4 unless a field needs 1.6."""

from euchre.records.egn.reader import MAX_FILE_SIZE, read_record
from euchre.records.egn.ruleset import encode_ruleset
from euchre.records.egn.writer import write_record

__all__ = ["MAX_FILE_SIZE", "encode_ruleset", "read_record", "write_record"]
