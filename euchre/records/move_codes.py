"""All the moves of a hand as one short hexadecimal number, for a link.

The number is mixed-radix: each digit is the index of a move among the sorted legal moves, first move lowest.
"""

import re

from euchre.rules import Hand, NotationError

MAX_CODE_LENGTH = 32


def encode_moves(hand: Hand) -> str:
    """Return the hexadecimal code of all the moves of `hand`."""
    value = 0
    while hand.previous:
        legal_moves = sorted(hand.previous.legal)
        value = value * len(legal_moves) + legal_moves.index(hand.moves[-1])
        hand = hand.previous
    return f"{value:x}"


def parse_move_code(code: str) -> int:
    """Return the value of the hexadecimal `code`, or raise `NotationError` if it is malformed."""
    if not re.fullmatch(f"[0-9a-f]{{1,{MAX_CODE_LENGTH}}}", code):
        raise NotationError(f"{code!r:.40} is not the moves of a hand.")
    return int(code, 16)


def decode_moves(start: Hand, code: str) -> Hand:
    """Return `start`, a hand with no moves, played to its end as `code` specifies."""
    hand, value = start, parse_move_code(code)
    while not hand.state.result:
        value, index = divmod(value, len(hand.legal))
        hand = hand.after(sorted(hand.legal)[index])
    return hand
