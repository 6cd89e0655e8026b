"""Game ids. Saves and routes hold fingerprints of the keys formatted here, so their format is frozen."""

from collections.abc import Iterable
from random import SystemRandom

from euchre.rules import DEFEND_ALONE, PASS, THROW_IN, Hand

_KEYWORD_KEYS: dict[str, str] = {
    PASS: "<Word.PASS: 'pass'>",
    THROW_IN: "<Word.THROW_IN: 'throw-in'>",
    DEFEND_ALONE: "<Word.DEFEND_ALONE: 'defend'>",
}


def format_key_list(items: Iterable[str | int]) -> str:
    """Format `items` in brackets, with each string in single quotes."""
    return "[" + ", ".join(f"'{item}'" if isinstance(item, str) else f"{item}" for item in items) + "]"


def format_position_key(hand: Hand) -> str:
    """Format the deal, moves, score and house rules of `hand`."""
    moves = ", ".join(_KEYWORD_KEYS.get(move, f"'{move}'") for move in hand.moves)
    trailing_comma = "," if len(hand.moves) == 1 else ""
    scorers = hand.state.table.scorers
    score = ", ".join(f"{scorer.lower()}={hand.state.score.get_points(scorer)}" for scorer in scorers)
    rules = format_key_list(hand.state.rules.format_changes())
    return f"{hand.deal} ({moves}{trailing_comma}) Score({score}) {rules}"


def create_random_id() -> str:
    """Return an id that, unlike a fingerprint of the deal, reveals nothing about any card."""
    return f"{SystemRandom().getrandbits(64):016x}"
