"""Move types. Each is a `str` whose value is the move's notation."""

from collections.abc import Iterable
from enum import StrEnum

from euchre.rules.cards import ALL_CARDS, Card, Suit
from euchre.rules.errors import NotationError


class KeywordMove(StrEnum):
    PASS = "pass"
    THROW_IN = "throw-in"
    DEFEND_ALONE = "defend"
    HIDDEN = "??"  # cards that another seat put face down


class Call(str):
    """Making trump: `H`, or `H!` to go alone. No trump is `NT`."""

    suit: Suit
    is_alone: bool

    def __new__(cls, text: str) -> Call:
        """Parse `text`, a suit code with an optional "!" for alone; raise `NotationError` otherwise."""
        if not isinstance(text, str) or text.removesuffix("!") not in tuple(Suit):
            raise NotationError(f"{text!r:.40} is not a call: write C, S, D, H or NT, with ! to go alone.")
        call = super().__new__(cls, text)
        call.suit, call.is_alone = Suit(text.removesuffix("!")), text.endswith("!")
        return call

    @classmethod
    def from_suit(cls, suit: Suit, alone: bool = False) -> Call:
        return cls(f"{suit}!" if alone else suit.value)


class Swap(str):
    """Going under with three cards: `9C+TS+9D`, in any order."""

    cards: tuple[Card, ...]

    def __new__(cls, text: str) -> Swap:
        """Parse and sort three distinct cards joined by "+"; raise `NotationError` otherwise."""
        cards = sorted(map(Card, text.split("+", 3)), key=ALL_CARDS.index)
        if not len(cards) == len(set(cards)) == 3:
            raise NotationError("Going under takes three different cards, as in 9C+TS+9D.")
        swap = super().__new__(cls, "+".join(cards))
        swap.cards = tuple(cards)
        return swap

    @classmethod
    def from_cards(cls, cards: Iterable[Card]) -> Swap:
        return cls("+".join(cards))


Move = KeywordMove | Call | Card | Swap

PASS = KeywordMove.PASS
THROW_IN = KeywordMove.THROW_IN
DEFEND_ALONE = KeywordMove.DEFEND_ALONE
HIDDEN = KeywordMove.HIDDEN
CALLS = tuple(Call.from_suit(suit, alone) for suit in Suit for alone in (False, True))
_MOVES_BY_NOTATION: dict[str, Move] = {move: move for move in (*KeywordMove, *CALLS, *ALL_CARDS)}


def parse_move(text: str) -> Move:
    """Parse `text` as a move, without checking legality. Raise `NotationError` if it is invalid."""
    if isinstance(text, str):
        if text in _MOVES_BY_NOTATION:
            return _MOVES_BY_NOTATION[text]
        if "+" in text:
            return Swap(text)
    raise NotationError(
        f"{text!r:.40} is not a move: write pass, a suit (H), a suit alone (H!) or a card (TH)."
    )
