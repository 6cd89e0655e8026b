"""Decoy positions. A bot that played a forced card without delay would reveal that it was forced."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from euchre.rules import Card, ImpossibleError, Phase, View, get_effective_suit
from euchre.rules.hidden_zones import assign_hidden_cards

MAX_SAMPLING_ATTEMPTS = 20


def sample_decoy_view(view: View) -> View:
    """Return `view` with other held cards that fit the public history and leave a choice, if any is found."""
    state, holding = view.state, view.holding
    if state.phase is not Phase.PLAY or len(view.cards) == 1:
        return view
    unseen_cards = {card for zone in view.hidden_zones.values() for card in zone.candidates} - {
        state.upcard,
        holding.sent,
    }
    private_cards = [card for card in view.cards if card != state.upcard]
    voids = state.find_void_suits(view.seat)
    candidates = sorted(
        card for card in (*private_cards, *unseen_cards) if get_effective_suit(card, state.trump) not in voids
    )
    rng = Random(" ".join(view.moves))
    for _ in range(MAX_SAMPLING_ATTEMPTS):
        decoy_view = _substitute_held_cards(
            view, dict(zip(private_cards, rng.sample(candidates, len(private_cards)), strict=True))
        )
        if len(decoy_view.legal) > 1:
            with suppress(ImpossibleError):
                assign_hidden_cards(decoy_view.hidden_zones)
                return decoy_view
    return view


def _substitute_held_cards(view: View, replacements: dict[Card, Card]) -> View:
    """Return a copy of `view` with the seat's own cards mapped through `replacements`."""

    def substitute_cards(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(replacements.get(card, card) for card in cards)

    original_holding = view.holding
    received = original_holding.received and replacements.get(
        original_holding.received, original_holding.received
    )
    holding = original_holding._replace(
        dealt=substitute_cards(original_holding.dealt),
        cards=substitute_cards(original_holding.cards),
        drawn=substitute_cards(original_holding.drawn),
        received=received,
    )
    return replace(view, holding=holding)
