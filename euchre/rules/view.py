"""One seat's information. A view holds no hidden card, so a bot that receives one cannot cheat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from euchre.rules.cards import SUITS, Card, get_effective_suit, parse_cards
from euchre.rules.deal import validate_cards
from euchre.rules.errors import IllegalMoveError, ImpossibleError
from euchre.rules.hidden_zones import HiddenZone, ZoneId, assign_hidden_cards, find_hidden_zones
from euchre.rules.holding import UNSEEN_HOLDING, Holding
from euchre.rules.house_rules import STANDARD, Rules
from euchre.rules.legality import get_illegal_reason, list_legal_moves
from euchre.rules.moves import HIDDEN, Call, Move, Swap, parse_move
from euchre.rules.seats import Seat
from euchre.rules.state import Phase, State


@dataclass(frozen=True)
class View:
    """The public `state` together with the private `holding` of `seat`."""

    seat: Seat
    holding: Holding
    state: State

    @classmethod
    def of(
        cls,
        seat: str,
        dealt: str | Iterable[str],
        *,
        dealer: str,
        upcard: str,
        moves: str | Iterable[str] = (),
        score: Sequence[int] | None = None,
        rules: Rules = STANDARD,
        drawn: str | Iterable[str] = (),
    ) -> View:
        """Build the view of `seat` from notation. Raise `EuchreError` if no deal is consistent with it.

        `drawn` lists the three cards taken by going under, if any, then a loner's card from the partner.
        `dealt` may be empty for a dealer who is still blind, whose view holds no cards in any case.
        """
        cards, drawn_cards = parse_cards(dealt), parse_cards(drawn)
        state = State.start(rules, Seat(dealer), Card(upcard), score)
        view = cls(state.table.parse_seat(seat), Holding(cards, cards), state)
        if len(cards) != 5 and (cards or not view.is_blind):
            raise ImpossibleError(f"A seat is dealt five cards, not {len(cards)}.")
        validate_cards((*cards, *drawn_cards, state.upcard), rules)
        for move_number, text in enumerate(moves.split() if isinstance(moves, str) else moves, 1):
            try:
                view = view._apply_move(parse_move(text), drawn_cards)
            except IllegalMoveError as error:
                mover_name = view.state.turn.display_name
                raise IllegalMoveError(f"Move {move_number} ({text} by {mover_name}): {error}") from None
        if drawn_cards != view.drawn:
            raise ImpossibleError("The drawn cards are three for going under, and one for partner's best.")
        assign_hidden_cards(view.hidden_zones)
        return cls(view.seat, UNSEEN_HOLDING, view.state) if view.is_blind else view

    @property
    def is_blind(self) -> bool:
        """Whether this seat may not see its own cards yet, in which case `cards` is empty."""
        return self.state.is_blind(self.seat)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the viewing seat holds now."""
        return self.holding.cards

    @property
    def drawn(self) -> tuple[Card, ...]:
        """The cards that this seat received face down: from the kitty, then from its partner."""
        holding = self.holding
        return (*holding.drawn, holding.received) if holding.received else holding.drawn

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """This seat's legal moves: none unless it is its turn."""
        return list_legal_moves(self.state, self.cards) if self.state.turn is self.seat else ()

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far, with other seats' face-down cards as `??`."""
        return tuple(
            (self.holding.get_face_down_move(phase) or move) if move is HIDDEN and seat is self.seat else move
            for seat, phase, move in self.state.history
        )

    def require_turn(self) -> None:
        """Raise `IllegalMoveError` unless this seat has a move to make."""
        if self.state.result:
            raise IllegalMoveError("The hand is over.")
        if self.state.turn is not self.seat:
            raise IllegalMoveError(
                f"It is {self.state.turn.display_name}'s turn, not {self.seat.display_name}'s."
            )

    def parse_legal_move(self, text: str) -> Move:
        """Parse `text` as this seat's next move. Raise `NotationError` or `IllegalMoveError` if invalid."""
        self.require_turn()
        move = parse_move(text)
        if reason := self.get_illegal_reason(move):
            raise IllegalMoveError(reason)
        return move

    @cached_property
    def hidden_zones(self) -> dict[ZoneId, HiddenZone]:
        """The capacity and candidate cards of each hand or pile that this seat cannot see."""
        return find_hidden_zones(self.state, {self.seat: self.holding})

    def get_possible_cards(self, seat: Seat) -> tuple[Card, ...]:
        """Return every card that another `seat` could currently hold."""
        return self.hidden_zones[seat].candidates if seat in self.hidden_zones else ()

    def get_illegal_reason(self, move: Move) -> str | None:
        """Return why the seat to move cannot make `move`, or `None` if this view allows it."""
        state = self.state
        if state.turn is self.seat:
            return get_illegal_reason(state, self.cards, move)
        if reason := get_illegal_reason(state, None, move):
            return reason
        if state.phase is not Phase.PLAY and isinstance(move, Card | Swap):
            return "Another seat's face-down cards are not seen: write ?? instead."
        if isinstance(move, Card) and move not in self.get_possible_cards(state.turn):
            suit = get_effective_suit(move, state.trump)
            if suit in state.find_void_suits(state.turn) and suit in SUITS:
                return f"{state.turn.display_name} has already failed to follow {suit.display_name}."
            return f"{state.turn.display_name} cannot be holding the {move.name}."
        if isinstance(move, Call) and move.suit in SUITS and state.rules.must_hold_trump:
            printed_suit_cards = [
                card for card in self.get_possible_cards(state.turn) if card.suit is move.suit
            ]
            if not printed_suit_cards and state.turn is not state.dealer:
                return f"{state.turn.display_name} cannot be holding any {move.suit.display_name}."
        return None

    def after(self, move: str) -> View:
        """Return the view after any seat's `move`, which must not show this seat a new card.

        Raise `EuchreError` if the move is illegal or no deal is consistent with it.
        """
        view = self._apply_move(parse_move(move), self.drawn)
        assign_hidden_cards(view.hidden_zones)
        return view

    def _apply_move(self, move: Move, drawn_cards: tuple[Card, ...]) -> View:
        """Return the view after a legal `move`; `drawn_cards` supplies any cards that this seat draws."""
        if reason := self.get_illegal_reason(move):
            raise IllegalMoveError(reason)
        if isinstance(move, Swap) and len(drawn_cards) < 3:
            raise IllegalMoveError("Going under needs the three cards that were drawn.")
        state = self.state.after(move)
        if self.is_blind and not self.holding.dealt and not state.is_blind(self.seat):
            raise IllegalMoveError(
                "After this move the dealer sees the five cards dealt, so they are needed."
            )
        if self.state.phase is Phase.GIVE and self.seat is state.maker:
            if len(drawn_cards) <= len(self.holding.drawn):
                raise IllegalMoveError("Partner's best needs the card that was drawn.")
            move = drawn_cards[-1]
        return View(self.seat, self.holding.apply_move(self.seat, move, state, drawn_cards), state)
