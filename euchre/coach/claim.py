"""Detection of a claim: the seat on lead is certain to win every remaining trick."""

from euchre.rules import (
    Card,
    Phase,
    View,
    does_beat,
    filter_by_suit,
    get_card_power,
    get_effective_suit,
)


def find_claim_sequence(view: View) -> list[Card]:
    """Return leads that win every remaining trick in every deal consistent with `view`, or []."""
    state = view.state
    if state.phase is not Phase.PLAY or state.turn is not view.seat or state.trick:
        return []
    trump = state.trump
    leads = sorted(
        view.cards,
        key=lambda card: (get_effective_suit(card, trump) is trump, get_card_power(card, trump)),
        reverse=True,
    )
    trumps = filter_by_suit(leads, trump, trump)
    for seat in set(state.seats) - {view.seat, *state.seats_sitting_out}:
        possible_cards = view.get_possible_cards(seat)
        if len(trumps) < len(leads) and len(filter_by_suit(possible_cards, trump, trump)) > len(trumps):
            return []
        for card in leads:
            suit = get_effective_suit(card, trump)
            # Each higher card led earlier in the suit has drawn one of this seat's cards.
            drawn_count = sum(
                does_beat(own_card, card, trump) for own_card in filter_by_suit(leads, suit, trump)
            )
            competing_cards = filter_by_suit(possible_cards, suit, trump)
            if len(competing_cards) > drawn_count and does_beat(competing_cards[-1], card, trump):
                return []
    return leads
