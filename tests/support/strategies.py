"""Hypothesis strategies, and access to the values of a JSON document for mutation."""

from dataclasses import fields
from random import Random

from hypothesis import strategies as st

from euchre.rules import Rules


def build_rules_strategy(**choices):
    """Return a strategy of rules in force, with each rule in `choices` limited to the given values."""
    choices = {rule.name: rule.metadata["choices"] for rule in fields(Rules)} | choices
    strategies = {name: st.sampled_from(values) for name, values in choices.items()}
    return st.builds(Rules, **strategies).map(Rules.drop_inapplicable)


all_rules_strategy = build_rules_strategy()
small_table_rules_strategy = build_rules_strategy(players=(3, 2))
rules_strategy = build_rules_strategy(players=(4,), blind_benny=(False,))
rng_strategy = st.integers(0, 2**32).map(Random)
invalid_json_strategy = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        3,
        10**30,
        1.5,
        float("nan"),
        "",
        "pass",
        "daily",
        "game",
        "JH",
        "<b>",
        [],
        [[]],
        [1, "H"],
        {},
        {"0": []},
    ]
)


def list_json_locations(value):
    """Return every (container, key) pair in the JSON `value`, at any depth."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [location for key in keys for location in ((value, key), *list_json_locations(value[key]))]
