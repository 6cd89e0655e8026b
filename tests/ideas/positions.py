"""Builds a whole hand around one seat's view."""

from euchre.rules import Deal, Hand
from euchre.rules.hidden_zones import assign_hidden_cards


def build_consistent_hand(view):
    """Return a `Hand` consistent with `view`, in which no card went under or was given to a loner."""
    state, hidden = view.state, assign_hidden_cards(view.hidden_zones)
    discard = hidden.get("discard", [])
    hands = {seat: [*hidden.get(seat, ()), *(c for s, c in state.plays if s is seat)] for seat in state.seats}
    hands[view.seat] = list(view.holding.dealt)
    hands[state.dealer] = [card for card in hands[state.dealer] + discard if card != state.upcard]
    cards = [*(card for seat in state.seats for card in hands[seat]), state.upcard, *hidden["kitty"]]
    moves = (discard[0] if move == "??" else move for move in view.moves)
    return Hand.start(Deal.parse(" ".join([state.dealer, *cards])), state.rules, state.score).after(*moves)
