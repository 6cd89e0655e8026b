"""The initial position of every card in a hand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random, SystemRandom

from euchre.rules.cards import Card, parse_cards
from euchre.rules.errors import ImpossibleError
from euchre.rules.house_rules import STANDARD, Rules
from euchre.rules.seats import SEATS_BY_PLAYER_COUNT, Seat


def validate_cards(cards: Iterable[Card], rules: Rules) -> None:
    """Raise `ImpossibleError` if a card appears twice in `cards` or is not in the deck of `rules`."""
    for card, count in Counter(cards).items():
        if card not in rules.cards:
            raise ImpossibleError(f"The {card.name} is not in this deck.")
        if count > 1:
            raise ImpossibleError(f"The {card.name} appears twice.")


@dataclass(frozen=True)
class Deal:
    """The whole deck in order: five cards a seat, clockwise from South, the upcard, then the kitty."""

    dealer: Seat
    cards: tuple[Card, ...]
    player_count: int = field(default=4, compare=False, repr=False)  # `Hand.start` sets it from the rules

    @classmethod
    def create_shuffled(cls, dealer: Seat, rules: Rules = STANDARD, rng: Random | None = None) -> Deal:
        """Return a uniformly shuffled deal, using `rng` or, by default, the system's random source."""
        return cls(
            dealer, tuple((rng or SystemRandom()).sample(rules.cards, len(rules.cards))), rules.players
        )

    @classmethod
    def parse(cls, text: str) -> Deal:
        """Parse the output of `str(deal)`: the dealer, then every card, separated by spaces."""
        dealer, _, cards = text.partition(" ")
        return cls(Seat(dealer), parse_cards(cards))

    def __str__(self) -> str:
        return " ".join((self.dealer, *self.cards))

    def get_dealt_cards(self, seat: Seat) -> tuple[Card, ...]:
        start_index = 5 * SEATS_BY_PLAYER_COUNT[self.player_count].index(seat)
        return self.cards[start_index : start_index + 5]

    @property
    def upcard(self) -> Card:
        return self.cards[5 * self.player_count]

    @property
    def kitty(self) -> tuple[Card, ...]:
        """The face-down cards after the upcard. A seat that goes under draws the first three."""
        return self.cards[5 * self.player_count + 1 :]
