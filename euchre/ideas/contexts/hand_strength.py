"""Hand evaluation for bidding.

The weights are rounded from a fit to Hard's network or, with fewer than four players, to Medium's results.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from euchre.rules import (
    JOKER,
    SUITS,
    Card,
    Rank,
    Suit,
    filter_by_suit,
    get_card_power,
    get_effective_suit,
)


class StrengthWeights(NamedTuple):
    """What each feature of a hand adds to its strength, which decides whether to call."""

    trumps: tuple[int, ...]  # by card power: 7 8 9 10 - Q K A, left, right, joker
    side_ranks: Mapping[Rank | None, int]
    void: int  # counts only with at least two trumps


# By player count. One hand against two needs side winners; one against one needs little but length.
STRENGTH_WEIGHTS = {
    4: StrengthWeights((7, 7, 8, 8, 0, 8, 8, 8, 9, 15, 16), {Rank.ACE: 2}, 1),
    3: StrengthWeights((7, 7, 8, 8, 0, 8, 9, 9, 10, 14, 15), {Rank.ACE: 5, Rank.KING: 2}, 2),
    2: StrengthWeights((7, 7, 8, 8, 0, 8, 8, 8, 8, 10, 11), {Rank.ACE: 3, Rank.KING: 2}, 1),
}

# Control decides whether to go alone, where high cards matter more than length.
TRUMP_CONTROL = (3, 3, 4, 4, 0, 4, 4, 5, 7, 8, 9)
SIDE_CONTROL = {Rank.ACE: 5, Rank.KING: 2}
VOID_CONTROL = 2

# In no trump, an ace and each card in sequence below it is a top card.
NO_TRUMP_ACE_STRENGTH, SEQUENCE_CARD_STRENGTH, GUARDED_KING_STRENGTH, NO_TRUMP_JOKER_STRENGTH = 8, 6, 3, 10


def find_off_aces(cards: Sequence[Card], trump: Suit) -> list[Card]:
    """Return the aces in `cards` outside the `trump` suit."""
    return [card for card in cards if card.rank is Rank.ACE and card.suit is not trump]


def count_useful_voids(cards: Sequence[Card], trump: Suit) -> int:
    """Return the number of side suits absent from `cards`, or 0 with fewer than two trumps."""
    if len(filter_by_suit(cards, trump, trump)) < 2:
        return 0
    return len(set(SUITS) - {trump} - {get_effective_suit(card, trump) for card in cards})


def find_top_cards(cards: Sequence[Card]) -> list[Card]:
    """Return the joker, and each suit's unbroken sequence from the ace down, among `cards`."""
    top_cards = [JOKER] if JOKER in cards else []
    for suit in SUITS:
        for rank in reversed(Rank):
            if rank + suit not in cards:
                break
            top_cards.append(Card(rank + suit))
    return top_cards


def compute_strength(cards: Sequence[Card], trump: Suit, player_count: int = 4) -> int:
    """Return the score of `cards` for calling `trump`, which is compared with the call thresholds."""
    if trump is Suit.NO_TRUMP:
        top_cards = find_top_cards(cards)
        kings = [card for card in cards if card.rank is Rank.KING and card not in top_cards]
        guarded_kings = [king for king in kings if sum(card.suit is king.suit for card in cards) > 1]
        strength_by_rank = {Rank.ACE: NO_TRUMP_ACE_STRENGTH, None: NO_TRUMP_JOKER_STRENGTH}
        return sum(
            strength_by_rank.get(card.rank, SEQUENCE_CARD_STRENGTH) for card in top_cards
        ) + GUARDED_KING_STRENGTH * len(guarded_kings)
    weights, trumps = STRENGTH_WEIGHTS[player_count], filter_by_suit(cards, trump, trump)
    trump_strength = sum(weights.trumps[get_card_power(card, trump)] for card in trumps)
    side_strength = sum(weights.side_ranks.get(card.rank, 0) for card in cards if card not in trumps)
    return trump_strength + side_strength + weights.void * count_useful_voids(cards, trump)


def compute_control(cards: Sequence[Card], trump: Suit) -> int:
    """Return the score of `cards` for going alone in `trump`, which favors high cards over length."""
    trumps = filter_by_suit(cards, trump, trump)
    trump_control = sum(TRUMP_CONTROL[get_card_power(card, trump)] for card in trumps)
    side_control = sum(SIDE_CONTROL.get(card.rank, 0) for card in cards if card.rank and card not in trumps)
    return trump_control + side_control + VOID_CONTROL * count_useful_voids(cards, trump)
