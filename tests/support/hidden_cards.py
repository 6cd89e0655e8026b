"""Changing the cards that one seat cannot see."""

from contextlib import suppress

from euchre.rules import Card, Deal, EuchreError, Hand, Swap


def swap_cards(hand, first, second):
    """Return `hand` replayed with the two cards exchanged in its deal and its moves."""

    def swap(card):
        return {first: second, second: first}.get(card, card)

    moves = [
        Swap.from_cards(map(swap, move.cards)) if isinstance(move, Swap) else swap(move)
        for move in hand.moves
    ]
    deal = Deal(hand.deal.dealer, tuple(map(swap, hand.deal.cards)))
    return Hand.start(deal, hand.state.rules, hand.state.score).after(*moves)


def shuffle_hidden_cards(hand, viewer, rng):
    """Return `hand` after random exchanges of cards that keep it legal and the view of `viewer` equal."""
    for _ in range(40):
        with suppress(EuchreError):
            candidate = swap_cards(hand, *map(Card, rng.sample(hand.deal.cards, 2)))
            if candidate.view(viewer) == hand.view(viewer):
                hand = candidate
    return hand
