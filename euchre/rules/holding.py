"""One seat's private cards."""

from typing import NamedTuple

from euchre.rules.cards import Card
from euchre.rules.moves import Move, Swap
from euchre.rules.seats import Seat
from euchre.rules.state import Phase, State


class Holding(NamedTuple):
    """A seat's current cards, and those that it drew, received or put face down."""

    dealt: tuple[Card, ...]  # the five cards dealt
    cards: tuple[Card, ...]  # currently held
    drawn: tuple[Card, ...] = ()  # taken from the kitty by going under
    buried: tuple[Card, ...] = ()  # given to the kitty by going under
    discard: Card | None = None
    sent: Card | None = None  # partner's best: the card that the loner buried, or that the partner gave
    received: Card | None = None  # partner's best: the card that the loner received

    def get_face_down_move(self, phase: Phase) -> Move | None:
        """Return this seat's move in the face-down `phase`, or `None` if it made none."""
        if phase is Phase.GO_UNDER:
            return Swap.from_cards(self.buried) if self.buried else None
        return self.discard if phase is Phase.DISCARD else self.sent

    def apply_move(self, seat: Seat, move: Move, state: State, kitty: tuple[Card, ...]) -> Holding:
        """Return the holding of `seat` after any seat's `move`, which produced `state`.

        A seat that goes under draws the first three cards of `kitty`.
        """
        mover, phase, _ = state.history[-1]
        if state.phase is Phase.DISCARD and seat is state.dealer:
            return self._replace(cards=(*self.cards, state.upcard))
        if seat is mover and isinstance(move, Swap):
            remaining_cards = (card for card in self.cards if card not in move.cards)
            return self._replace(cards=(*remaining_cards, *kitty[:3]), drawn=kitty[:3], buried=move.cards)
        if seat is mover and isinstance(move, Card):
            cards = tuple(card for card in self.cards if card != move)
            if phase is Phase.PLAY:
                return self._replace(cards=cards)
            if phase is Phase.DISCARD:
                return self._replace(cards=cards, discard=move)
            return self._replace(cards=cards, sent=move)
        if phase is Phase.GIVE and seat is state.maker and isinstance(move, Card):
            return self._replace(cards=(*self.cards, move), received=move)
        return self


UNSEEN_HOLDING = Holding((), ())  # in the view of a seat that has not seen its cards
