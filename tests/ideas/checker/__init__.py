"""Checks typed claims against the cards. It shares no logic with the ideas.

Importing this package registers a check for every claim type of `euchre.ideas`.
"""

from tests.ideas.checker import (
    bid_facts,
    bid_possibilities,
    card_facts,
    card_possibilities,
    counting_facts,
    hand_facts,
    score_facts,
)
from tests.ideas.checker.registry import (
    FalseClaimError,
    check_alternatives_are_legal,
    check_argument,
    list_unchecked_types,
    register_check,
    register_future_check,
)
from tests.ideas.checker.world import World, iter_layouts

__all__ = [
    "FalseClaimError",
    "World",
    "bid_facts",
    "bid_possibilities",
    "card_facts",
    "card_possibilities",
    "check_alternatives_are_legal",
    "check_argument",
    "counting_facts",
    "hand_facts",
    "iter_layouts",
    "list_unchecked_types",
    "register_check",
    "register_future_check",
    "score_facts",
]
