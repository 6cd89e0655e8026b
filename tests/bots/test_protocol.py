import json
from io import BytesIO
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.bots import LEVELS
from euchre.bots.protocol import serve_requests

REQUEST = {
    "seat": "N", "dealer": "E", "upcard": "9H", "dealt": ["TH", "QH", "9S", "TS", "9D"],
    "moves": ["pass", "H", "??", "AC", "9C"],
}  # fmt: skip
json_strategy = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["N", "9H", "H", "??", "pass", "+", ""]),
    lambda inner: (
        st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from(["NS", "deck", "benny"]), inner)
    ),
)


def send_requests(*lines, level="medium"):
    text = b"\n".join(line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines)
    return [json.loads(reply) for reply in serve_requests(LEVELS[level], BytesIO(text), Random(0))]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bad_line_is_answered_and_the_next_is_served(level):
    error_reply, move_reply = send_requests(b"\xff{", b"", REQUEST, level=level)
    assert "not readable text" in error_reply["error"]
    assert move_reply["move"] in move_reply["legal"]
    assert move_reply["legal"] == REQUEST["dealt"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seat": "E", "dealt": ["TH", "QH", "9S", "TS", "9D"], "moves": []}, "South's turn"),
        ({"seat": "X"}, "not a seat"),
        ({"dealt": ["TH"]}, "five cards"),
        ({"upcard": "TH"}, "appears twice"),
        ({"upcard": "7H"}, "not in this deck"),
        ({"moves": ["pass", "H", "??", "AC", "AC"]}, "West cannot be holding the ace of clubs"),
        ({"moves": ["pass", "H", "??", "9H"]}, "South cannot be holding the nine of hearts"),
        ({"moves": ["pass", "H", "KD"]}, "write ??"),
        (
            {"moves": ["pass", "H", "??", "AC", "KD", "9D", "9C", "KC", "TC"]},
            "already failed to follow clubs",
        ),
        ({"score": {"NS": 10}}, "from 0 to 9"),
        ({"score": {"us": 1}}, "NS and EW"),
        ({"rules": {"farmers": True}}, "farmers"),
        ({"upcard": None}, '"upcard" is missing'),
        ({"padding": "x" * 70_000}, "limit"),
    ],
)
def test_an_impossible_request_names_its_cause(changes, cause):
    assert cause in send_requests(REQUEST | changes)[0]["error"]


@settings(max_examples=400)
@given(st.dictionaries(st.sampled_from([*REQUEST, "score", "rules", "drawn"]), json_strategy, max_size=2))
def test_any_request_gets_a_move_or_an_error(changes):
    assert send_requests(REQUEST | changes)[0].keys() in ({"error"}, {"move", "legal"})
