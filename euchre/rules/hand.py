"""One hand with perfect information: the public state and every seat's cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from euchre.rules.cards import Card
from euchre.rules.deal import Deal, validate_cards
from euchre.rules.errors import IllegalMoveError, ImpossibleError
from euchre.rules.holding import UNSEEN_HOLDING, Holding
from euchre.rules.house_rules import STANDARD, Rules
from euchre.rules.legality import get_illegal_reason, list_legal_moves
from euchre.rules.moves import Move, parse_move
from euchre.rules.seats import Seat
from euchre.rules.state import State
from euchre.rules.view import View


@dataclass(frozen=True)
class Hand:
    """An immutable hand: `after` returns a new one, so a rejected move changes nothing."""

    deal: Deal
    state: State
    holdings: tuple[Holding, ...]  # in the order of `state.seats`
    moves: tuple[Move, ...] = ()
    previous: Hand | None = field(default=None, repr=False, compare=False)  # before the last move

    @classmethod
    def start(cls, deal: Deal, rules: Rules = STANDARD, score: Sequence[int] | None = None) -> Hand:
        """Return the hand before its first move. Raise `ImpossibleError` for an invalid `deal` or `score`."""
        validate_cards(deal.cards, rules)
        if len(deal.cards) != len(rules.cards):
            raise ImpossibleError(f"This deck has {len(rules.cards)} cards, not {len(deal.cards)}.")
        if deal.player_count != rules.players:
            deal = replace(deal, player_count=rules.players)
        state = State.start(rules, deal.dealer, deal.upcard, score)
        return cls(
            deal,
            state,
            tuple(Holding(deal.get_dealt_cards(seat), deal.get_dealt_cards(seat)) for seat in state.seats),
        )

    def __deepcopy__(self, memo: object) -> Hand:
        """Return `self`, since a hand is immutable."""
        return self

    def get_holding(self, seat: Seat) -> Holding:
        """Return the cards of `seat`, including any that it may not see yet."""
        return self.holdings[self.state.seats.index(seat)]

    def cards(self, seat: str) -> tuple[Card, ...]:
        """Return the cards that `seat` currently holds."""
        return self.get_holding(self.state.table.parse_seat(seat)).cards

    def view(self, seat: str | None = None) -> View:
        """Return the information available to `seat`, by default the seat to move."""
        seat = self.state.turn if seat is None else self.state.table.parse_seat(seat)
        return View(seat, UNSEEN_HOLDING if self.state.is_blind(seat) else self.get_holding(seat), self.state)

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """The legal moves of the seat to move."""
        return list_legal_moves(self.state, self.get_holding(self.state.turn).cards)

    @property
    def kitty(self) -> tuple[Card, ...]:
        """The cards that are in no hand and no trick."""
        dealt_or_played = {card for holding in self.holdings for card in holding.cards}
        dealt_or_played.update(play.card for play in self.state.plays)
        return tuple(card for card in self.deal.cards if card not in dealt_or_played)

    def after(self, *moves: str) -> Hand:
        """Return the hand after `moves`. Raise `NotationError` or `IllegalMoveError` for an invalid one."""
        hand = self
        for move in map(parse_move, moves):
            if reason := get_illegal_reason(hand.state, hand.get_holding(hand.state.turn).cards, move):
                raise IllegalMoveError(reason)
            state = hand.state.after(move)
            holdings = tuple(
                holding.apply_move(seat, move, state, self.deal.kitty)
                for seat, holding in zip(state.seats, hand.holdings, strict=True)
            )
            hand = Hand(self.deal, state, holdings, (*hand.moves, move), hand)
        return hand

    def rewound(self, moves: int = 0) -> Hand:
        """Return the hand as it was after its first `moves` moves."""
        hand = self
        while hand.previous and len(hand.moves) > moves:
            hand = hand.previous
        return hand

    def has_choice_at(self, move_index: int) -> bool:
        """Return whether more than one move was legal at `move_index`."""
        return len(self.rewound(move_index).legal) > 1
