"""Sets of cards as 64-bit masks, with every table derived from the rules.

A mask has four 16-bit lanes, one a suit, and within a lane a higher bit is a higher card. While
bidding, the lanes are the printed suits. Once trump is made they are trump, next and the two others.
At no trump they are the printed suits again, and the joker has a bit apart, as a fifth suit.
"""

from collections.abc import Callable, Iterable
from functools import cache

import numpy as np

from euchre.bots.hard.simulator.array_types import BoolArray, IntArray
from euchre.rules import ALL_CARDS, JOKER, SUITS, Card, Rank, Suit, does_beat, filter_by_suit, get_card_power

LANE_WIDTH = 16
MAX_CARDS_PER_LANE = 10  # the most that a suit can have: trump, with the left bower and the joker
NO_TRUMP_JOKER_INDEX = MAX_CARDS_PER_LANE + 1  # the joker's card index at no trump
NO_CARD = 62  # a bit that no card uses
TRUMPS = (*SUITS, Suit.NO_TRUMP)  # arrays hold a trump as its index here
NO_TRUMP_INDEX = TRUMPS.index(Suit.NO_TRUMP)


def _build_card_indices(trump: Suit) -> dict[Card, int]:
    """Return each card's bit index under `trump`."""
    card_indices = {JOKER: NO_TRUMP_JOKER_INDEX}
    for lane in range(4):
        suit = SUITS[lane] if trump is Suit.NO_TRUMP else SUITS[SUITS.index(trump) ^ lane]
        cards = filter_by_suit(ALL_CARDS, suit, trump)
        for rank_offset, card in enumerate(cards, MAX_CARDS_PER_LANE - len(cards)):
            card_indices[card] = lane * LANE_WIDTH + rank_offset
    return card_indices


PRINTED_INDEX = {c: SUITS.index(c.suit or SUITS[0]) * LANE_WIDTH + get_card_power(c, None) for c in ALL_CARDS}
INDEX_BY_TRUMP = {trump: _build_card_indices(trump) for trump in TRUMPS}
JOKER_INDEX = PRINTED_INDEX[JOKER]


def encode_cards(cards: Iterable[Card], card_indices: dict[Card, int] = PRINTED_INDEX) -> int:
    """Return the mask with bit `card_indices[card]` set for each of `cards`."""
    return sum(1 << card_indices[card] for card in cards)


CARD_BIT = 1 << np.arange(NO_CARD + 1, dtype=np.int64)  # [card]

# These hold while bidding.
PRINTED_SUIT_MASK = np.array([encode_cards(c for c in ALL_CARDS if c.suit is s) for s in SUITS], np.int64)
LOW_CARDS_MASK = encode_cards(card for card in ALL_CARDS if card.is_low)
ACES_MASK = encode_cards(card for card in ALL_CARDS if card.rank is Rank.ACE)

# These hold once trump is made. A suit is a lane, or 4 for the joker at no trump.
# [card]
SUIT_BY_CARD = np.where(
    np.arange(len(CARD_BIT)) == NO_TRUMP_JOKER_INDEX, 4, np.arange(len(CARD_BIT)) // LANE_WIDTH
)
SUIT_MASK = np.array(
    [
        *(((1 << MAX_CARDS_PER_LANE) - 1) << (lane * LANE_WIDTH) for lane in range(4)),
        1 << NO_TRUMP_JOKER_INDEX,
    ],
    np.int64,
)
ALL_LANES_MASK = int(SUIT_MASK[:4].sum())
TRUMP_LANE_MASK = np.array([SUIT_MASK[0]] * 4 + [0], np.int64)  # [trump]: the first lane, if it is trump
LOWER_CARDS_MASK = SUIT_MASK[SUIT_BY_CARD] & (CARD_BIT - 1)  # [card]: the cards below it in its suit
HIGHER_CARDS_MASK = SUIT_MASK[SUIT_BY_CARD] & ~LOWER_CARDS_MASK & ~CARD_BIT
BOWERS_MASK = encode_cards(map(Card, ("JK", "JC", "JS")), INDEX_BY_TRUMP[Suit.CLUBS])
SIDE_ACES_MASK = encode_cards(map(Card, ("AS", "AD", "AH")), INDEX_BY_TRUMP[Suit.CLUBS])


def _build_trump_card_table(compute_entry: Callable[[Card, Suit], int]) -> IntArray:
    """Return the [trump, card index] table of `compute_entry(card, trump)`."""
    table = np.zeros((len(TRUMPS), len(CARD_BIT)), np.int64)
    for trump_index, trump in enumerate(TRUMPS):
        for card, card_index in INDEX_BY_TRUMP[trump].items():
            table[trump_index, card_index] = compute_entry(card, trump)
    return table


# [trump, card]: the cards that take a trick which this one is winning.
BEATING_CARDS_MASK = _build_trump_card_table(
    lambda best, trump: encode_cards(
        (card for card in ALL_CARDS if does_beat(card, best, trump)), INDEX_BY_TRUMP[trump]
    )
)


def _build_reindex_tables() -> tuple[IntArray, IntArray]:
    """Return the tables that convert printed card indices, and printed lanes, to each trump's."""
    cards = np.zeros((len(TRUMPS), 4 * LANE_WIDTH), np.intp)  # [trump, printed index]
    masks = np.zeros((len(TRUMPS), 4, 2 << JOKER_INDEX), np.int64)  # [trump, printed lane, its bits]
    patterns = np.arange(masks.shape[2], dtype=np.int64)
    for trump_index, trump in enumerate(TRUMPS):
        for card, card_index in INDEX_BY_TRUMP[trump].items():
            lane, rank_offset = divmod(PRINTED_INDEX[card], LANE_WIDTH)
            cards[trump_index, PRINTED_INDEX[card]] = card_index
            masks[trump_index, lane] |= get_bit(patterns, rank_offset) << card_index
    return cards, masks


def get_bit(masks: IntArray, bit_index: IntArray | int) -> IntArray:
    """Return bit `bit_index` of each mask, as 0 or 1."""
    return np.asarray((masks >> bit_index) & 1)


REINDEX_CARD, _REINDEX_LANE = _build_reindex_tables()


def has_any_bit(masks: IntArray, cards: IntArray | int) -> BoolArray:
    """Return, element-wise, whether `masks` and `cards` have a set bit in common."""
    return np.asarray((masks & cards) != 0)


@cache
def _build_sure_trick_table() -> IntArray:
    """Return `count_sure_tricks` for every [own pattern, opposing pattern] of the trump lane."""
    table = np.zeros((1, 1), np.int8)
    for card_count in range(1, MAX_CARDS_PER_LANE + 1):  # add a lower card each time
        lengths = np.bitwise_count(np.arange(1 << card_count)).astype(np.int8)
        table = np.maximum(table.repeat(2, axis=0).repeat(2, axis=1), lengths[:, None] - lengths)
    return table


def count_sure_tricks(own_trumps: IntArray, opposing_trumps: IntArray) -> IntArray:
    """Return how many tricks the side of the seat with `own_trumps` takes, however badly it plays.

    The seat's trumps fall in different tricks, and each of `opposing_trumps` beats at most one lower trump.
    """
    return np.asarray(_build_sure_trick_table().take((own_trumps << MAX_CARDS_PER_LANE) | opposing_trumps))


def split_lanes(masks: IntArray) -> IntArray:
    """Return [...] `masks` as [..., lane] 16-bit patterns."""
    return np.ascontiguousarray(masks).view(np.uint16).reshape(*masks.shape, 4)


def convert_to_trump_indices(masks: IntArray, trump: IntArray) -> IntArray:
    """Return `masks`, which use printed indices, reindexed for each row's `trump`."""
    lane_patterns = split_lanes(masks)
    return np.asarray(sum(_REINDEX_LANE[trump, lane, lane_patterns[..., lane]] for lane in range(4)))


def list_card_indices(masks: IntArray, max_card_count: int) -> IntArray:
    """Return each mask's card indices, ascending, as [row, max_card_count] padded with `NO_CARD`."""
    remainders = np.empty((max_card_count, len(masks)), np.int64)
    remainders[0] = masks  # each later row drops the lowest card of the previous one
    for index in range(1, max_card_count):
        masks = masks & (masks - 1)
        remainders[index] = masks
    below_lowest = ~remainders & (remainders - 1) & ((1 << NO_CARD) - 1)
    return np.asarray(np.bitwise_count(below_lowest).T, np.intp)


def deduplicate_equivalent_cards(own_cards: IntArray, live_cards: IntArray) -> IntArray:
    """Return `own_cards` with only the lowest card of each run that is adjacent among `live_cards`."""
    # Adding lets a carry run up through the dead cards and stop on the next live one.
    next_live_above = (own_cards << 1) + (~live_cards & ALL_LANES_MASK)
    return np.asarray(own_cards & ~next_live_above)
