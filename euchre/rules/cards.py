"""Cards, suits and ranks, and their order under a given trump."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from euchre.rules.errors import NotationError


class Suit(StrEnum):
    CLUBS = "C"
    SPADES = "S"
    DIAMONDS = "D"
    HEARTS = "H"
    NO_TRUMP = "NT"  # not in SUITS; as trump, its only card is the joker

    @property
    def next(self) -> Suit:
        """The other suit of the same color. `NO_TRUMP` has none, and returns itself."""
        return self if self is Suit.NO_TRUMP else SUITS[SUITS.index(self) ^ 1]

    @property
    def display_name(self) -> str:
        return self.name.lower().replace("_", " ")


class Rank(StrEnum):
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"


SUITS = (Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS)
RANKS = tuple(Rank)
LEFT_BOWER_POWER, RIGHT_BOWER_POWER, BEST_BOWER_POWER = 8, 9, 10  # a seven's power is 0, an ace's 7


class Card(str):
    """A card, stored as its notation: `Card("TH")`. The joker, `JK`, has no rank or suit."""

    rank: Rank | None
    suit: Suit | None

    def __new__(cls, text: str) -> Card:
        """Parse `text`, rank then suit or "JK" for the joker; raise `NotationError` otherwise."""
        card = super().__new__(cls, text)
        if text == "JK":
            card.rank = card.suit = None
        elif isinstance(text, str) and len(card) == 2 and card[0] in RANKS and card[1] in SUITS:
            card.rank, card.suit = Rank(card[0]), Suit(card[1])
        else:
            raise NotationError(f"{text!r:.40} is not a card: write rank then suit, as in TH.")
        return card

    @property
    def name(self) -> str:
        """The card's English name: "jack of hearts"."""
        return f"{self.rank.name.lower()} of {self.suit.display_name}" if self.rank and self.suit else "joker"

    @property
    def is_low(self) -> bool:
        """Whether the rank is ten or lower."""
        return self.rank in RANKS[: RANKS.index(Rank.JACK)]


JOKER = Card("JK")
ALL_CARDS = (*(Card(rank + suit) for suit in SUITS for rank in RANKS), JOKER)


@cache
def get_card_power(card: Card, trump: Suit | None) -> int:
    """Return the order of `card` within its effective suit, from 0 (a seven) to 10 (the joker)."""
    if card.rank is None:
        return BEST_BOWER_POWER
    if card.rank is Rank.JACK and trump and card.suit in (trump, trump.next):
        return RIGHT_BOWER_POWER if card.suit is trump else LEFT_BOWER_POWER
    return RANKS.index(card.rank)


@cache
def get_effective_suit(card: Card, trump: Suit) -> Suit:
    """Return the suit that `card` follows: `trump` for the bowers and the joker, else its printed suit."""
    return card.suit if card.suit and get_card_power(card, trump) < LEFT_BOWER_POWER else trump


def does_beat(card: Card, winning_card: Card, trump: Suit) -> bool:
    """Return whether `card` takes a trick that `winning_card` is currently winning."""
    if get_effective_suit(card, trump) is get_effective_suit(winning_card, trump):
        return get_card_power(card, trump) > get_card_power(winning_card, trump)
    return get_effective_suit(card, trump) is trump


def filter_by_suit(cards: Iterable[Card], suit: Suit, trump: Suit) -> list[Card]:
    """Return the `cards` whose effective suit under `trump` is `suit`, lowest first."""
    return sorted(
        (card for card in cards if get_effective_suit(card, trump) is suit),
        key=lambda card: get_card_power(card, trump),
    )


def parse_cards(cards: str | Iterable[str]) -> tuple[Card, ...]:
    """Parse `"JH AS 9C"` or an iterable of card notations. Raise `NotationError` for an invalid card."""
    return tuple(map(Card, cards.split() if isinstance(cards, str) else cards))
