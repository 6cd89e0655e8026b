"""Constraints on the locations of unseen cards."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from euchre.rules.cards import Card, get_effective_suit
from euchre.rules.errors import ImpossibleError
from euchre.rules.holding import Holding
from euchre.rules.seats import Seat
from euchre.rules.state import Phase, State

# "exchanged" is the card that a loner gave up for partner's best; "buried" holds the cards that went under.
type ZoneId = Seat | Literal["discard", "exchanged", "buried", "kitty"]


class HiddenZone(NamedTuple):
    """A location that holds `capacity` unseen cards, each of which is one of `candidates`."""

    capacity: int
    candidates: tuple[Card, ...]


def find_hidden_zones(state: State, known_holdings: Mapping[Seat, Holding]) -> dict[ZoneId, HiddenZone]:
    """Return each zone with cards unseen by an observer who knows `state` and `known_holdings`."""
    seen = {play.card for play in state.plays}
    for seat, holding in known_holdings.items():
        face_down_cards = (holding.discard, holding.sent if seat is state.maker else None)
        seen.update(holding.cards, holding.buried, filter(None, face_down_cards))
    # Partner's best can only be in the loner's hand, and a taken upcard in the dealer's hand or face down.
    partners_best_cards = tuple(
        holding.sent for holding in known_holdings.values() if holding.sent and holding.sent not in seen
    )
    upcard = (state.upcard,) if state.is_upcard_taken and state.upcard not in seen else ()
    unseen = tuple(
        card
        for card in state.rules.cards
        if card not in seen and card not in (state.upcard, *partners_best_cards)
    )

    def get_candidates(seat: Seat) -> tuple[Card, ...]:
        """Return the unseen cards that `seat` could hold; only the dealer can hold the upcard."""
        return unseen + upcard if seat is state.dealer else unseen

    zones: dict[ZoneId, HiddenZone] = {}
    for seat in state.seats:
        capacity = state.count_cards_held(seat) - (
            len(known_holdings[seat].cards) if seat in known_holdings else 0
        )
        candidates = get_candidates(seat) + (partners_best_cards if seat is state.maker else ())
        voids = state.find_void_suits(seat)
        zones[seat] = HiddenZone(
            capacity,
            tuple(
                card for card in candidates if not voids or get_effective_suit(card, state.trump) not in voids
            ),
        )
    if state.has_turn_in_phase(Phase.DISCARD) and not any(
        holding.discard for holding in known_holdings.values()
    ):
        zones["discard"] = HiddenZone(1, unseen + upcard)
    if (
        state.maker
        and state.has_turn_in_phase(Phase.BURY)
        and not (state.maker in known_holdings and known_holdings[state.maker].sent)
    ):
        zones["exchanged"] = HiddenZone(1, get_candidates(state.maker))
    if state.going_under_seat and not any(holding.buried for holding in known_holdings.values()):
        zones["buried"] = HiddenZone(3, tuple(card for card in unseen if card.is_low))
    zones["kitty"] = HiddenZone(
        len(unseen + upcard + partners_best_cards) - sum(zone.capacity for zone in zones.values()), unseen
    )
    return {zone_id: zone for zone_id, zone in zones.items() if zone.capacity > 0}


def assign_hidden_cards(zones: Mapping[ZoneId, HiddenZone]) -> dict[ZoneId, list[Card]]:
    """Fill every zone with distinct candidates, by bipartite matching.

    Raise `ImpossibleError` if no such assignment exists.
    """
    zone_by_card: dict[Card, ZoneId] = {}

    def find_augmenting_path(zone_id: ZoneId, visited: set[Card]) -> bool:
        """Assign one more card to `zone_id`, reassigning others if needed. Return whether it succeeded."""
        for card in zones[zone_id].candidates:
            if card not in visited:
                visited.add(card)
                if card not in zone_by_card or find_augmenting_path(zone_by_card[card], visited):
                    zone_by_card[card] = zone_id
                    return True
        return False

    if not all(
        find_augmenting_path(zone_id, set()) for zone_id, zone in zones.items() for _ in range(zone.capacity)
    ):
        raise ImpossibleError("No deal fits these moves: the unseen cards cannot fill the other hands.")
    return {zone_id: [card for card in zone_by_card if zone_by_card[card] == zone_id] for zone_id in zones}
