"""View models of cards."""

from collections.abc import Collection, Iterable

from euchre.app.view_models.card_model import CardModel
from euchre.rules import LEFT_BOWER_POWER, SUITS, Card, Move, Suit, Swap, get_card_power, get_effective_suit

BOWER_BADGES = {
    LEFT_BOWER_POWER: "left bower",
    LEFT_BOWER_POWER + 1: "right bower",
    LEFT_BOWER_POWER + 2: "best bower",
}


def build_card_model(card: Card, trump: Suit | None = None) -> CardModel:
    return {
        "code": card,
        "name": card.name.capitalize(),
        "trump": trump is not None and get_effective_suit(card, trump) is trump,
        "badge": BOWER_BADGES.get(get_card_power(card, trump)) if trump else None,
    }


def sort_cards_for_display(cards: Iterable[Card], trump: Suit | None = None) -> list[Card]:
    """Sort trumps first, including the left bower, then suits of alternating color, each high to low."""
    first_suit = trump if trump in SUITS else Suit.SPADES
    opposite_color_suit = SUITS[SUITS.index(first_suit) - 2]
    suit_order = [Suit.NO_TRUMP, first_suit, opposite_color_suit, first_suit.next, opposite_color_suit.next]

    def get_sort_key(card: Card) -> tuple[int, int]:
        return suit_order.index(get_effective_suit(card, trump or Suit.NO_TRUMP)), -get_card_power(
            card, trump
        )

    return sorted(cards, key=get_sort_key)


def build_card_pile(
    cards: Collection[Card], trump: Suit | None, hidden_cards: Collection[Card] = ()
) -> list[CardModel | None]:
    """Return `cards` in display order, with None at the end for each that is in `hidden_cards`."""
    face_up_cards = [
        build_card_model(card, trump)
        for card in sort_cards_for_display(cards, trump)
        if card not in hidden_cards
    ]
    return [*face_up_cards, *[None] * (len(cards) - len(face_up_cards))]


def list_highlight_targets(move: Move) -> list[str]:
    """Return the button or the cards to highlight for `move`."""
    return list(move.cards) if isinstance(move, Swap) else [move]
