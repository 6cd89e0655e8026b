"""The public state of one hand: the information that every seat has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from euchre.rules.cards import JOKER, Card, Suit, does_beat, get_effective_suit
from euchre.rules.errors import ImpossibleError
from euchre.rules.house_rules import Rules
from euchre.rules.moves import DEFEND_ALONE, HIDDEN, PASS, THROW_IN, Call, Move
from euchre.rules.scoring import AnyResult, Outcome, Result, score_hand, score_hand_without_teams
from euchre.rules.seats import AnyScore, Scorer, Seat, Team
from euchre.rules.table_size import TableSize


class Phase(StrEnum):
    """The phases of a hand, in order. THROW_IN, GO_UNDER, BURY, GIVE and DEFEND need a house rule."""

    THROW_IN = "throw-in"
    GO_UNDER = "go-under"
    ORDER = "order"  # the first round of bidding
    NAME = "name"  # the second round of bidding
    DISCARD = "discard"
    BURY = "bury"  # partner's best: the loner puts a card face down
    GIVE = "give"  # partner's best: the partner gives the loner a card
    DEFEND = "defend"
    PLAY = "play"
    OVER = "over"


SECRET_PHASES = (Phase.THROW_IN, Phase.GO_UNDER)  # whether a seat had a choice here is private
CARD_PHASES = (Phase.DISCARD, Phase.BURY, Phase.GIVE, Phase.PLAY)  # the move is one card
FACE_DOWN_PHASES = (Phase.GO_UNDER, Phase.DISCARD, Phase.BURY, Phase.GIVE)


class Turn(NamedTuple):
    """One entry in a hand's history."""

    seat: Seat
    phase: Phase
    move: Move


class Play(NamedTuple):
    """One card in a trick."""

    seat: Seat
    card: Card


type Trick = tuple[Play, ...]


def find_winning_play(trick: Trick, trump: Suit) -> Play:
    """Return the highest play in `trick`, which may be incomplete."""
    winning_play = trick[0]
    for play in trick[1:]:
        if does_beat(play.card, winning_play.card, trump):
            winning_play = play
    return winning_play


@dataclass(frozen=True)
class State:
    """The immutable public state. `after` does not check legality: `Hand` and `View` do."""

    rules: Rules
    dealer: Seat
    upcard: Card
    score: AnyScore  # before this hand
    phase: Phase
    turn: Seat
    history: tuple[Turn, ...] = ()
    maker: Seat | None = None
    call: Call | None = None
    lone_defender: Seat | None = None
    is_upcard_taken: bool = False
    tricks: tuple[Trick, ...] = ()  # completed tricks
    trick: Trick = ()
    result: AnyResult | None = None

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, upcard: Card, score: Sequence[int] | None = None) -> State:
        """Return the state before the first move. Raise `ImpossibleError` for a bad `dealer` or `score`.

        `score` is in the order of `rules.table.scorers`, and is all zeros by default.
        """
        table = rules.table
        if score is not None and (
            len(score) != len(table.scorers)
            or not all(type(points) is int and 0 <= points < rules.target for points in score)
        ):
            count_word = "three" if len(table.scorers) == 3 else "two"
            raise ImpossibleError(
                f"The score must be {count_word} whole numbers from 0 to {rules.target - 1}."
            )
        first_seat = table.get_left_seat(table.parse_seat(dealer))
        state = cls(
            rules.drop_inapplicable(), dealer, upcard, table.create_score(score), Phase.THROW_IN, first_seat
        )
        return state if rules.ace_no_face else state._enter_going_under()

    @property
    def table(self) -> TableSize:
        return self.rules.table

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats of this game, clockwise from South."""
        return self.rules.table.seats

    @property
    def bidding_order(self) -> tuple[Seat, ...]:
        """Every seat, from the dealer's left to the dealer."""
        return self.table.list_seats_from(self.get_left_seat(self.dealer))

    def get_bidding_index(self, seat: Seat) -> int:
        """Return the index of `seat` in `bidding_order`."""
        seats = self.rules.table.seats
        return (seats.index(seat) - seats.index(self.dealer) - 1) % len(seats)

    def get_left_seat(self, seat: Seat) -> Seat:
        """Return the next seat clockwise from `seat`, even if it sits out."""
        return self.rules.table.get_left_seat(seat)

    def get_partner(self, seat: Seat) -> Seat | None:
        """Return the permanent partner of `seat`, or `None` with fewer than four players."""
        return self.rules.table.get_partner(seat)

    def is_same_side(self, seat: Seat, other_seat: Seat) -> bool:
        """Return whether the seats are the same, partners, or both defenders of a three-player hand."""
        if self.rules.table.has_partners:
            return seat is other_seat or seat.partner is other_seat
        return seat is other_seat or self.maker not in (None, seat, other_seat)

    def get_ally(self, seat: Seat) -> Seat | None:
        """Return the other seat on the side of `seat`, even if it sits out, or `None` if there is none."""
        if self.rules.table.has_partners:
            return seat.partner
        return next(
            (other for other in self.seats if other is not seat and self.is_same_side(seat, other)), None
        )

    def list_opponents(self, seat: Seat) -> tuple[Seat, ...]:
        """Return the seats that are not on the side of `seat`, clockwise from it, even if they sit out."""
        return tuple(
            other for other in self.table.list_seats_from(seat) if not self.is_same_side(seat, other)
        )

    def is_defender(self, seat: Seat) -> bool:
        """Return whether trump has been made by an opponent of `seat`."""
        return self.maker is not None and not self.is_same_side(seat, self.maker)

    def is_blind(self, seat: Seat) -> bool:
        """Return whether `seat` is a dealer who, by `blind_benny`, may not see their cards yet."""
        return (
            self.rules.blind_benny
            and seat is self.dealer
            and self.upcard == JOKER
            and self.call is None
            and self.result is None
        )

    @property
    def trump(self) -> Suit:
        """The trump suit. Raises `LookupError` before trump is made."""
        if self.call is None:
            raise LookupError("Trump has not been made.")
        return self.call.suit

    @property
    def trump_or_none(self) -> Suit | None:
        return self.call.suit if self.call else None

    @property
    def is_alone(self) -> bool:
        return self.call is not None and self.call.is_alone

    @cached_property
    def seats_sitting_out(self) -> tuple[Seat, ...]:
        loners = (self.maker if self.is_alone else None, self.lone_defender)
        return tuple(seat.partner for seat in loners if seat)

    @property
    def led_suit(self) -> Suit | None:
        return get_effective_suit(self.trick[0].card, self.trump) if self.trick else None

    @property
    def going_under_seat(self) -> Seat | None:
        """The seat that went under, or `None`."""
        turns = (turn for turn in self.history if turn.phase is Phase.GO_UNDER and turn.move is HIDDEN)
        return next((turn.seat for turn in turns), None)

    @property
    def score_after(self) -> AnyScore:
        """The score, with this hand's points once it is over."""
        return self.add_points_to(self.score)

    def add_points_to(self, score: AnyScore) -> AnyScore:
        """Return `score` plus the points of this hand, which are none until it is over."""
        if not (result := self.result):
            return score
        pairs = zip(self.table.scorers, score, strict=True)
        return self.table.create_score(points + result.get_points(scorer) for scorer, points in pairs)

    @property
    def game_winner(self) -> Scorer | None:
        """The team or seat that has won the game. A tie between two defenders goes to the maker's left."""
        score = self.score_after
        if max(score) < self.rules.target:
            return None
        seats = self.table.list_seats_from(self.maker or self.dealer)
        return self.table.get_scorer(max(seats, key=score.get_points))

    def has_won_game(self, seat: Seat) -> bool:
        """Return whether `seat`, or its team, has won the game."""
        return self.game_winner is self.table.get_scorer(seat)

    @property
    def next_dealer(self) -> Seat:
        """The seat left of the dealer, or the same dealer if the hand was thrown in."""
        is_thrown_in = self.result and self.result.outcome is Outcome.THROWN_IN
        return self.dealer if is_thrown_in else self.get_left_seat(self.dealer)

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """Every card play so far, in order."""
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick)

    def list_cards_played(self, seat: Seat) -> list[Card]:
        return [play.card for play in self.plays if play.seat == seat]

    def has_turn_in_phase(self, phase: Phase) -> bool:
        """Return whether the history contains a turn in `phase`."""
        return any(turn.phase is phase for turn in self.history)

    def count_cards_held(self, seat: Seat) -> int:
        """Return the number of cards that `seat` currently holds."""
        if self.phase is Phase.DISCARD and seat == self.dealer:
            return 6
        if self.phase is Phase.GIVE and seat == self.maker:
            return 4
        if (
            self.maker
            and self.rules.partners_best
            and seat is self.maker.partner
            and self.has_turn_in_phase(Phase.GIVE)
        ):
            return 4
        return 5 - len(self.list_cards_played(seat))

    @cached_property
    def trick_winners(self) -> tuple[Seat, ...]:
        """The seat that took each completed trick."""
        return tuple(find_winning_play(trick, self.trump).seat for trick in self.tricks)

    def count_tricks_won(self, side: Seat | Team) -> int:
        """Return the tricks of a seat's side, or of a team. Raise `ValueError` if there is no such team."""
        if isinstance(side, Team):
            if not self.table.has_partners:
                raise ValueError(f"There is no team {side} with {self.rules.players} players: pass a seat.")
            side = side.seats[0]
        return sum(self.is_same_side(side, winner) for winner in self.trick_winners)

    def count_tricks_lost(self, seat: Seat) -> int:
        """Return the tricks taken by the opponents of `seat`."""
        return len(self.tricks) - self.count_tricks_won(seat)

    @property
    def is_settled(self) -> bool:
        """Whether the remaining tricks can no longer change the points."""
        if self.maker is None:
            return False
        maker_trick_count = self.count_tricks_won(self.maker)
        return self.compute_result(maker_trick_count) == self.compute_result(
            maker_trick_count + 5 - len(self.tricks)
        )

    def compute_result(self, maker_trick_count: int) -> AnyResult:
        """Return the outcome and points of the hand if the makers take `maker_trick_count` tricks."""
        assert self.maker
        if not self.table.has_partners:
            return score_hand_without_teams(self.rules, self.maker, maker_trick_count)
        return score_hand(
            self.rules, self.maker.team, maker_trick_count, self.is_alone, self.lone_defender is not None
        )

    @property
    def is_between_tricks(self) -> bool:
        """Whether a trick has just ended and the next has not been led."""
        return bool(self.tricks) and not self.trick

    def find_void_suits(self, seat: Seat) -> set[Suit]:
        """Return the suits that `seat` has failed to follow."""
        return {
            get_effective_suit(trick[0].card, self.trump)
            for trick in (*self.tricks, self.trick)
            for player, card in trick
            if player == seat
            and get_effective_suit(card, self.trump) is not get_effective_suit(trick[0].card, self.trump)
        }

    def after(self, move: Move) -> State:
        """Return the state after the legal `move`. A face-down move is recorded as `HIDDEN`."""
        is_face_down = self.phase in FACE_DOWN_PHASES and move is not PASS
        turn = Turn(self.turn, self.phase, HIDDEN if is_face_down else move)
        state = replace(self, history=(*self.history, turn))
        if move is PASS:
            return state._apply_pass()
        if move is THROW_IN:
            return replace(state, phase=Phase.OVER, result=Result(Outcome.THROWN_IN))
        if move is DEFEND_ALONE:
            return replace(state, lone_defender=self.turn)._enter_play()
        if isinstance(move, Call):
            return replace(state, maker=self.turn, call=move)._apply_call()
        if isinstance(move, Card) and self.phase is Phase.PLAY:
            return state._apply_card_play(move)
        return state._apply_face_down_move()

    def _apply_face_down_move(self) -> State:
        """Advance to the phase that follows a swap, discard, burial or gift of a card."""
        match self.phase:
            case Phase.DISCARD:
                return self._enter_partners_best()
            case Phase.BURY:
                return replace(self, phase=Phase.GIVE, turn=self.turn.partner)
            case Phase.GIVE:
                return self._enter_defense()
        return self._enter_bidding()

    def _apply_pass(self) -> State:
        """Advance to the next seat, or to the next phase once every seat has passed."""
        if self.phase is Phase.DEFEND:
            are_both_asked = self.turn.left is self.maker
            return self._enter_play() if are_both_asked else replace(self, turn=self.turn.partner)
        if self.turn is not self.dealer:
            return replace(self, turn=self.get_left_seat(self.turn))
        match self.phase:
            case Phase.THROW_IN:
                return self._enter_going_under()
            case Phase.GO_UNDER:
                return self._enter_bidding()
            case Phase.ORDER:
                return replace(self, phase=Phase.NAME, turn=self.get_left_seat(self.dealer))
        return replace(self, phase=Phase.OVER, result=Result(Outcome.PASSED_OUT))

    def _enter_going_under(self) -> State:
        """Start the going-under phase, or the bidding if the rules omit that phase."""
        if self.rules.going_under:
            return replace(self, phase=Phase.GO_UNDER, turn=self.get_left_seat(self.dealer))
        return self._enter_bidding()

    def _enter_bidding(self) -> State:
        """Return the state at the first bid, which is the dealer's if the upcard is the joker."""
        first_bidder = self.dealer if self.upcard == JOKER else self.get_left_seat(self.dealer)
        return replace(self, phase=Phase.ORDER, turn=first_bidder)

    def _apply_call(self) -> State:
        """Advance to the dealer's discard if the upcard is taken, and otherwise past it."""
        if self.phase is Phase.ORDER and self.dealer not in self.seats_sitting_out:
            return replace(self, phase=Phase.DISCARD, turn=self.dealer, is_upcard_taken=True)
        return self._enter_partners_best()

    def _enter_partners_best(self) -> State:
        """Start a loner's exchange with the partner, or skip it if it does not apply."""
        if self.maker and self.is_alone and self.rules.partners_best:
            return replace(self, phase=Phase.BURY, turn=self.maker)
        return self._enter_defense()

    def _enter_defense(self) -> State:
        """Offer the defenders a lone defense, or start the play if that does not apply."""
        if self.maker and self.is_alone and self.rules.defend_alone:
            return replace(self, phase=Phase.DEFEND, turn=self.maker.left)
        return self._enter_play()

    def _enter_play(self) -> State:
        """Return the state at the opening lead: left of the dealer or, by house rule, of the loner."""
        loner_seat = self.maker if self.is_alone and self.rules.lead_left_of_loner else None
        return replace(self, phase=Phase.PLAY, turn=self.get_next_active_seat(loner_seat or self.dealer))

    def get_next_active_seat(self, seat: Seat) -> Seat:
        """Return the first seat clockwise from `seat` that is not sitting out."""
        left_seat = self.get_left_seat(seat)
        return self.get_next_active_seat(left_seat) if left_seat in self.seats_sitting_out else left_seat

    def _apply_card_play(self, card: Card) -> State:
        """Add `card` to the trick, then complete the trick and the hand if they are full."""
        trick = (*self.trick, Play(self.turn, card))
        if len(trick) < self.rules.players - len(self.seats_sitting_out):
            return replace(self, trick=trick, turn=self.get_next_active_seat(self.turn))
        winner = find_winning_play(trick, self.trump).seat
        state = replace(self, trick=(), tricks=(*self.tricks, trick), turn=winner)
        if len(state.tricks) < 5 or self.maker is None:
            return state
        return replace(
            state, phase=Phase.OVER, result=self.compute_result(state.count_tricks_won(self.maker))
        )
