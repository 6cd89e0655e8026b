"""Predicates and card searches on which the discard ideas are built."""

from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card, Phase


def is_free_side_discard(context: CardPlayContext, card: Card) -> bool:
    """Return whether `card` is a non-trump thrown away by a hand that need not follow suit."""
    return (
        context.is_thrown_away(card)
        and not context.is_trump(card)
        and (context.is_void or not context.is_following)
    )


def does_leave_two_solid_suits(context: CardPlayContext, card: Card) -> bool:
    """Return whether a loner's discard of `card` leaves only trumps and two or more bosses of one suit."""
    if not context.is_alone or context.state.phase is Phase.PLAY or not context.is_singleton(card):
        return False
    side_cards = [other for other in context.side_cards if other != card]
    is_one_suit = len(side_cards) >= 2 and side_cards == context.get_same_suit_cards(side_cards[0])
    return is_one_suit and all(map(context.is_boss, side_cards))


def find_stopper(context: CardPlayContext, card: Card) -> Card | None:
    """Return the side card, kept after `card`, that is likeliest to beat the loner's last card, if any."""
    top_cards = [
        own_card
        for own_card in context.side_cards
        if own_card == context.get_same_suit_cards(own_card)[-1] and own_card != card
    ]
    candidates = [
        own_card
        for own_card in top_cards
        if context.get_lower_outstanding(own_card)
        and not (context.is_leading and own_card in context.get_same_suit_cards(card))
    ]
    return max(
        candidates,
        key=lambda own_card: (
            -len(context.get_higher_outstanding(own_card)),
            len(context.get_lower_outstanding(own_card)),
        ),
        default=None,
    )


def find_alternative_guard(context: CardPlayContext, card: Card) -> Card | None:
    """Return a legal guard in another suit that could be played instead of `card`, if any."""
    guards = [
        own_card
        for own_card in context.legal
        if context.get_suit(own_card) is not context.get_suit(card) and context.is_guard(own_card)
    ]
    # A trump is never thrown away, so a trump guard is an alternative only if it can win or be led.
    guards = [
        own_card
        for own_card in guards
        if not context.is_trump(own_card) or own_card in context.beating_cards or context.is_leading
    ]
    return guards[-1] if guards else None


def find_likelier_led_card(context: CardPlayContext, card: Card) -> Card | None:
    """Return the top card of the side suit with the most unseen cards, if more than that of `card`."""
    best_card = max(
        context.side_cards,
        key=lambda own_card: (
            len(context.get_unseen_in_suit(context.get_suit(own_card))),
            context.get_sort_key(own_card),
        ),
    )
    return (
        best_card
        if len(context.get_unseen_in_suit(context.get_suit(best_card)))
        > len(context.get_unseen_in_suit(context.get_suit(card)))
        else None
    )
