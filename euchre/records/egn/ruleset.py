"""Conversion between `Rules` and EGN's `ruleset`."""

import re

from euchre.json_input import read_field
from euchre.rules import RuleError, Rules

RULE_NAME_BY_EGN_KEY = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "defend_alone": "defend_alone",
    "go_under": "going_under",
    "joker": "benny",
    "allow_no_trump": "no_trump",
    "partners_best": "partners_best",
}
DECK_SIZE_BY_MIN_RANK = {9: 24, 8: 28, 7: 32}
LONER_LEAD_VALUES = ("LEFT_OF_DEALER", "LEFT_OF_LONER")
REQUIRED_RULE_VALUES = {
    "loner_march_score": 4,
    "loner_euchred_score": 2,
    "num_players": 4,
    "farmers": False,
    "fast_break": False,
    "four_trick_tokens": False,
}
RULES_WITHOUT_EGN_KEY = (
    "must_hold_trump",
    "super_euchre",
    "ace_no_face",
    "alone_must_take_five",
    "blind_benny",
)
OMITTED_RULES_PREFIX = "House rules that EGN cannot express: "
THROW_IN_ANNOTATION = "Ace, no face: thrown in by seat {}."  # a comment, since EGN has no such call


def encode_ruleset(rules: Rules) -> tuple[dict[str, object], str]:
    """Return the EGN ruleset, and a sentence naming the rules that it cannot express ("" if none).

    Raise `RuleError` for a game with fewer than four players.
    """
    if not rules.table.has_partners:
        game_name = "three-handed" if rules.players == 3 else "two-handed"
        raise RuleError(
            f"An EGN file holds only four-player games, not {game_name} ones (players={rules.players})."
        )
    ruleset: dict[str, object] = {
        **{key: getattr(rules, name) for key, name in RULE_NAME_BY_EGN_KEY.items()},
        "min_rank": next(rank for rank, deck in DECK_SIZE_BY_MIN_RANK.items() if deck == rules.deck),
        "winning_score": rules.target,
        "loner_lead": LONER_LEAD_VALUES[rules.lead_left_of_loner],
    }
    omitted_rules = [name for name in RULES_WITHOUT_EGN_KEY if getattr(rules, name)]
    return ruleset, f"{OMITTED_RULES_PREFIX}{', '.join(omitted_rules)}." if omitted_rules else ""


def normalize_ruleset(raw_ruleset: dict[str, object], deal_count: int) -> dict[str, object]:
    """Return the keys that EGN 1.4 defines, with exactly one of "winning_score" and "num_deals".

    `deal_count` is the default for "num_deals".
    """
    ruleset = {
        key: raw_ruleset[key]
        for key in (*RULE_NAME_BY_EGN_KEY, *REQUIRED_RULE_VALUES, "min_rank")
        if raw_ruleset.get(key) is not None
    }
    ruleset["loner_lead"] = read_field(raw_ruleset, "loner_lead", str, LONER_LEAD_VALUES[0]).strip().upper()
    planned_deal_count = read_field(raw_ruleset, "num_deals", int, 0)
    if target := read_field(raw_ruleset, "winning_score", int, 0 if planned_deal_count > 0 else 10):
        return {**ruleset, "winning_score": target}
    return {**ruleset, "num_deals": planned_deal_count if planned_deal_count > 0 else deal_count}


def decode_ruleset(ruleset: dict[str, object], description: str) -> Rules:
    """Return the rules that `ruleset` and `description` name, or raise `RuleError` if one is unsupported."""
    for key, value in REQUIRED_RULE_VALUES.items():
        if ruleset.get(key, value) != value:
            raise RuleError(f"The rule {key} = {ruleset[key]!r:.40} is not supported.")
    min_rank, loner_lead = (
        read_field(ruleset, "min_rank", int, 9),
        read_field(ruleset, "loner_lead", str, LONER_LEAD_VALUES[0]),
    )
    if min_rank not in DECK_SIZE_BY_MIN_RANK or loner_lead not in LONER_LEAD_VALUES:
        key = "loner_lead" if min_rank in DECK_SIZE_BY_MIN_RANK else "min_rank"
        raise RuleError(f"The rule {key} = {ruleset[key]!r:.40} is not supported.")
    omitted_rules_match = re.search(f"{OMITTED_RULES_PREFIX}([^.]*)", description)
    changes = {
        **{name: read_field(ruleset, key, bool, key == "std") for key, name in RULE_NAME_BY_EGN_KEY.items()},
        **{
            name: True
            for name in RULES_WITHOUT_EGN_KEY
            if omitted_rules_match and name in omitted_rules_match[1]
        },
        "deck": DECK_SIZE_BY_MIN_RANK[min_rank],
        "lead_left_of_loner": loner_lead == LONER_LEAD_VALUES[1],
        "target": read_field(ruleset, "winning_score", int, 10),
    }
    try:
        return Rules.from_dict(changes)
    except RuleError as error:
        raise RuleError(f"That winning_score is not supported. {error}") from None
