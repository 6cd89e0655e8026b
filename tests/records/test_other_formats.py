"""A record in another Euchre format is refused by the name of that format."""

import json

import pytest

from euchre.records import egn
from euchre.rules import NotationError

EMN = json.dumps({"fileType": "Euchre Match Notation", "version": "1.1", "metadata": {}, "games": []})
PTN_TAGS = '[Event "Trickster Cards: Play Euchre"]\r\n[GameCode "Euchre"]\r\n[Dealer "S"]\r\n'
PTN = "% PTN ---------------------------\r\n" + PTN_TAGS


@pytest.mark.parametrize(
    ("data", "file_name", "expected_message"),
    [
        (EMN, "match.emn", "Euchre Match Notation"),
        (EMN, "renamed.egn", "Euchre Match Notation"),
        (b"\x0a\xff\xfe\x03", "match.EMNB", "Euchre Match Notation"),
        (PTN, "hand.txt", "Trickster Cards record"),
        (PTN.encode("utf-16"), "", "Trickster Cards record"),
        (PTN_TAGS.encode("utf-8-sig"), "", "Trickster Cards record"),
        ('["Event", "Euchre"', "list.egn", "not valid JSON"),
    ],
    ids=["emn", "renamed-emn", "packed-emn", "ptn", "utf-16-ptn", "headerless-ptn", "invalid-json"],
)
def test_the_refusal_names_the_format(data, file_name, expected_message):
    with pytest.raises(NotationError, match=expected_message):
        egn.read_record(data, file_name)
