import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre.json_input import MAX_NESTING_DEPTH, parse_json, read_field, validate_type
from euchre.rules import NotationError


@given(st.text('[]{}"\\ a'), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_brackets_in_strings_do_not_count_toward_the_nesting_limit(text, encoding):
    value = text * 200
    for _ in range(MAX_NESTING_DEPTH):
        value = {text: value}
    assert parse_json(json.dumps(value).encode(encoding), "It", 1 << 20) == value
    with pytest.raises(NotationError, match="nested more than"):
        parse_json(json.dumps([value]).encode(encoding), "It", 1 << 20)


@given(st.binary() | st.text('[]{}",:\\1e'))
def test_any_input_is_parsed_or_rejected_with_a_readable_error(data):
    try:
        parse_json(data, "It", 1 << 20)
    except NotationError as error:
        assert "codec" not in str(error)  # noqa: PT017


@pytest.mark.parametrize(
    ("value", "expected_type", "expected_description"),
    [
        (True, int, "a whole number"),
        (1.0, int, "a whole number"),
        (True, float, "a number"),
        (float("nan"), float, "a number"),
        (-(10**400), float, "a number"),
        (1, bool, "true or false"),
        ([], dict, "an object"),
        ({}, list, "a list"),
        (3, str, "text"),
    ],
    ids=lambda value: f"{value!r:.20}",
)
def test_a_field_of_the_wrong_type_is_rejected_by_name(value, expected_type, expected_description):
    with pytest.raises(NotationError, match=f'^"key" must be {expected_description}, not '):
        read_field({"key": value}, "key", expected_type)


def test_an_integer_is_a_valid_float():
    assert validate_type(1, float, "It") == 1


def test_integers_are_bounded_only_on_request():
    assert validate_type(10**12, int, "It") == 10**12
    with pytest.raises(NotationError, match="must be a whole number"):
        validate_type(10**12, int, "It", bound_integers=True)
