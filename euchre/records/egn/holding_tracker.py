"""Tracking of each seat's known cards in a record, and construction of a consistent deal."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre.rules import (
    SEATS,
    Card,
    Deal,
    IllegalMoveError,
    ImpossibleError,
    Phase,
    Seat,
    State,
    get_effective_suit,
)
from euchre.rules.deal import validate_cards
from euchre.rules.hidden_zones import ZoneId, assign_hidden_cards, find_hidden_zones
from euchre.rules.holding import Holding

ZONE_BY_PHASE: dict[Phase, ZoneId] = {Phase.DISCARD: "discard", Phase.BURY: "exchanged"}


class GoingUnder(NamedTuple):
    """An exchange in which `seat` put `buried` in the kitty and took `drawn`."""

    seat: Seat
    buried: list[Card]
    drawn: list[Card]


class HoldingTracker:
    """The cards that each seat is known to hold as a deal is read.

    `held` has the known cards still in each hand, `unknown_counts` the number of its five dealt cards that
    are not yet identified, and `face_down` the card given up in each face-down phase.
    """

    def __init__(
        self, state: State, listed_hands: Mapping[Seat, list[Card]], going_under: GoingUnder | None
    ) -> None:
        """Start from `listed_hands` after any going under; raise if those cards are inconsistent."""
        self.going_under = going_under
        self.held = {seat: list(listed_hands.get(seat, ())) for seat in SEATS}
        self.removed_cards = set(going_under.buried if going_under else ())
        if going_under:
            kept = [card for card in self.held[going_under.seat] if card not in going_under.buried]
            self.held[going_under.seat] = kept + going_under.drawn
        validate_cards([state.upcard, *self.removed_cards, *self._list_held_cards()], state.rules)
        self.unknown_counts = {seat: 5 - len(cards) for seat, cards in self.held.items()}
        if min(self.unknown_counts.values()) < 0:
            raise ImpossibleError("The cards that went under were not in that hand.")
        self.face_down: dict[Phase, Card] = {}
        self.placeholder_cards: set[Card] = set()

    def _list_held_cards(self) -> list[Card]:
        return [card for cards in self.held.values() for card in cards]

    def add_card(self, seat: Seat, card: Card) -> None:
        """Record that `seat` received `card`: the upcard, or partner's best."""
        self.removed_cards.discard(card)
        self.held[seat].append(card)

    def remove_card(self, state: State, card: Card) -> None:
        """Record that the seat to move gave up `card`. Raise an `EuchreError` if it cannot have held it."""
        validate_cards([card], state.rules)
        seat = state.turn
        if card in self.removed_cards:
            raise ImpossibleError(f"The {card.name} appears twice.")
        if card in self.held[seat]:
            self.held[seat].remove(card)
        elif self.unknown_counts[seat] and card != state.upcard and card not in self._list_held_cards():
            self.unknown_counts[seat] -= 1
        else:
            raise IllegalMoveError(f"You do not hold the {card.name}.")
        self.removed_cards.add(card)
        if state.phase is not Phase.PLAY:
            self.face_down[state.phase] = card

    def build_complete_deal(self, state: State) -> Deal:
        """Return a deal consistent with `state`, and complete `face_down` and `placeholder_cards`."""
        seat_by_phase = {turn.phase: turn.seat for turn in state.history if turn.phase in ZONE_BY_PHASE}
        for seat in set(seat_by_phase.values()):
            phases = [
                phase
                for phase, mover in seat_by_phase.items()
                if mover is seat and phase not in self.face_down
            ]
            self._infer_face_down_cards(state, seat, phases)
        assignment = assign_hidden_cards(
            find_hidden_zones(state, {seat: self._build_holding(state, seat) for seat in SEATS})
        )
        self.placeholder_cards.update(*assignment.values())
        self.face_down |= {
            phase: assignment[zone_id][0] for phase, zone_id in ZONE_BY_PHASE.items() if zone_id in assignment
        }

        drawn = self.going_under.drawn if self.going_under else []
        cards: list[Card] = []
        for seat in SEATS:
            holding = self._build_holding(state, seat)
            seat_cards = [
                *state.list_cards_played(seat),
                *holding.cards,
                *assignment.get(seat, []),
                *holding.buried,
            ]
            seat_cards += filter(None, (holding.discard, holding.sent))
            cards += [card for card in seat_cards if card not in (state.upcard, holding.received, *drawn)]
        return Deal(state.dealer, (*cards, state.upcard, *drawn, *assignment.get("kitty", [])))

    def _infer_face_down_cards(self, state: State, seat: Seat, phases: list[Phase]) -> None:
        """Assign known cards of `seat` to the face-down `phases` if it cannot still be holding them."""
        if not phases:
            return
        held, voids = self.held[seat], state.find_void_suits(seat)
        candidates = [card for card in held if card != self.face_down.get(Phase.GIVE)]
        unplayable = [card for card in candidates if get_effective_suit(card, state.trump) in voids]
        is_certain = len(phases) == 1 and (unplayable or not state.count_cards_held(seat))
        if not is_certain:
            self.placeholder_cards.update(candidates)
        ranked_candidates = sorted(candidates, key=lambda card: card not in unplayable)
        for phase, card in zip(phases, ranked_candidates, strict=False):
            if card in unplayable or len(held) > state.count_cards_held(seat):
                held.remove(card)
                self.face_down[phase] = card

    def _build_holding(self, state: State, seat: Seat) -> Holding:
        """Return the known part of the holding of `seat`."""
        holding = Holding(dealt=(), cards=tuple(self.held[seat]))
        if self.going_under and seat is self.going_under.seat:
            holding = holding._replace(buried=tuple(self.going_under.buried))
        if seat is state.dealer:
            holding = holding._replace(discard=self.face_down.get(Phase.DISCARD))
        partners_best = self.face_down.get(Phase.GIVE)
        if seat is state.maker:
            holding = holding._replace(sent=self.face_down.get(Phase.BURY), received=partners_best)
        elif seat.partner is state.maker:
            holding = holding._replace(sent=partners_best)
        return holding
