"""The facts that one seat can derive by counting cards, once trump is made."""

from collections.abc import Iterable
from functools import cached_property

from euchre.rules import (
    Card,
    Phase,
    Play,
    Seat,
    Suit,
    View,
    does_beat,
    filter_by_suit,
    find_winning_play,
    get_card_power,
    get_effective_suit,
)


class CardPlayContext:
    """Facts derived from `view` for the card-play ideas.

    Card lists are sorted from low to high, with trumps last. A card is "unseen" if it is in any hidden zone,
    "outstanding" if an active opponent may hold it, and a "boss" if no higher card of its suit is
    outstanding. `side_cards` has only the legal non-trumps. If `is_upcard_kept`, the feasibility tests ignore
    deals in which another dealer discarded the upcard. `partner` is the other active seat on this side: with
    three players, the other defender. `is_alone` and the facts about loners hold only with four players.
    """

    def __init__(self, view: View, *, is_upcard_kept: bool = True) -> None:
        state, seat = view.state, view.seat
        assert state.maker
        self.view, self.state, self.seat, self.trump = view, state, seat, state.trump
        self.maker, self._is_upcard_kept = state.maker, is_upcard_kept

        self.cards = sorted(view.cards, key=self.get_sort_key)
        self.trumps = [card for card in self.cards if self.is_trump(card)]
        self.legal = [card for card in self.cards if card in view.legal]
        self.side_cards = [card for card in self.legal if not self.is_trump(card)]

        active_seats = [
            other for other in state.table.list_seats_from(seat)[1:] if other not in state.seats_sitting_out
        ]
        ally = state.get_ally(seat)
        seats_played = [play.seat for play in state.trick]
        self.partner = ally if ally in active_seats else None
        self.opponents = [other for other in active_seats if other is not ally]
        self.opponents_to_play = [
            other for other in self.opponents if other not in seats_played
        ]  # still to play
        self.is_partner_to_play = self.partner is not None and self.partner not in seats_played

        self.is_maker = self.maker is seat
        self.is_partner_maker = self.maker is ally
        self.is_defending = self.maker in self.opponents
        self.is_alone = self.is_maker and state.is_alone
        self.is_unaided_maker = self.is_maker and self.partner is None
        self.needs_all_five = self.is_alone and state.rules.alone_must_take_five
        self.is_against_loner = self.is_defending and state.is_alone
        self.is_against_unaided_maker = self.is_defending and (state.is_alone or not state.table.has_partners)

        self.is_leading = state.phase is Phase.PLAY and not state.trick
        self.is_following = bool(state.trick)
        self.won_trick_count = state.count_tricks_won(seat)
        self.lost_trick_count = len(state.tricks) - self.won_trick_count
        self.must_stop_loner = self.is_against_loner and not self.won_trick_count

    def get_suit(self, card: Card) -> Suit:
        """Return the effective suit of `card`."""
        return get_effective_suit(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.get_suit(card) is self.trump

    def get_sort_key(self, card: Card) -> tuple[bool, int, Card]:
        """Return a key that orders cards weakest first, with trumps last."""
        return self.is_trump(card), get_card_power(card, self.trump), card

    def does_beat(self, card: Card, other: Card) -> bool:
        """Return whether `card` takes a trick that `other` is winning."""
        return does_beat(card, other, self.trump)

    def get_same_suit_cards(self, card: Card) -> list[Card]:
        """Return this hand's cards in the effective suit of `card`."""
        return [own_card for own_card in self.cards if self.get_suit(own_card) is self.get_suit(card)]

    def is_singleton(self, card: Card) -> bool:
        """Return whether this hand has exactly one card in the suit of `card`."""
        return len(self.get_same_suit_cards(card)) == 1

    def is_lowest_held(self, card: Card) -> bool:
        """Return whether `card` is equivalent to this hand's lowest card of its suit."""
        return self.are_equivalent(card, self.get_same_suit_cards(card)[0])

    def is_highest_held(self, card: Card) -> bool:
        """Return whether `card` is equivalent to this hand's highest card of its suit."""
        return self.are_equivalent(card, self.get_same_suit_cards(card)[-1])

    def are_equivalent(self, card: Card, other: Card) -> bool:
        """Return whether no unseen or winning card ranks between `card` and `other` of the same suit."""
        trick_cards = [self.winning_play.card] if self.is_following else []
        competing_cards = filter_by_suit([*self.unseen_cards, *trick_cards], self.get_suit(card), self.trump)
        return all(
            self.does_beat(competing_card, card) == self.does_beat(competing_card, other)
            for competing_card in competing_cards
        )

    def get_remaining_cards(self, card: Card) -> list[Card]:
        """Return this hand without `card`."""
        return [own_card for own_card in self.cards if own_card != card]

    @cached_property
    def unseen_cards(self) -> set[Card]:
        """The cards that are, or may be, in the other hands and the kitty."""
        return {card for zone in self.view.hidden_zones.values() for card in zone.candidates}

    @cached_property
    def upcard_holder(self) -> Seat | None:
        """The other active seat that is presumed still to hold the upcard, if any."""
        dealer = self.state.dealer
        is_presumed = self._is_upcard_kept and dealer in (*self.opponents, self.partner)
        return dealer if is_presumed and self.state.upcard in self.view.get_possible_cards(dealer) else None

    def get_unseen_in_suit(self, suit: Suit) -> list[Card]:
        return filter_by_suit(self.unseen_cards, suit, self.trump)

    def get_outstanding(self, suit: Suit, seats: Iterable[Seat] | None = None) -> list[Card]:
        """Return the cards of `suit` that `seats`, by default the opponents, may hold."""
        seats = self.opponents if seats is None else seats
        return filter_by_suit(
            {card for seat in seats for card in self.view.get_possible_cards(seat)}, suit, self.trump
        )

    @cached_property
    def outstanding_trumps(self) -> list[Card]:
        """The trumps that the opponents may still hold."""
        return self.get_outstanding(self.trump)

    def get_higher_outstanding(self, card: Card, seats: Iterable[Seat] | None = None) -> list[Card]:
        """Return the cards above `card` in its suit that `seats`, by default the opponents, may hold."""
        return [
            other for other in self.get_outstanding(self.get_suit(card), seats) if self.does_beat(other, card)
        ]

    def get_higher_unseen(self, card: Card) -> list[Card]:
        """Return the unseen cards above `card` in its suit, in any hidden zone."""
        return [
            other for other in self.get_unseen_in_suit(self.get_suit(card)) if self.does_beat(other, card)
        ]

    def is_boss(self, card: Card) -> bool:
        """Return whether no opponent can hold a higher card in the suit of `card`."""
        return not self.get_higher_outstanding(card)

    def is_highest_remaining(self, card: Card) -> bool:
        """Return whether no card above `card` in its suit is unseen or in this hand."""
        others = [*self.unseen_cards, *self.cards]
        return not any(
            self.does_beat(other, card) for other in filter_by_suit(others, self.get_suit(card), self.trump)
        )

    def get_lower_outstanding(self, card: Card) -> list[Card]:
        """Return the cards below `card` in its suit that an opponent may hold."""
        return [other for other in self.get_outstanding(self.get_suit(card)) if self.does_beat(card, other)]

    @cached_property
    def side_winners(self) -> list[Card]:
        """The boss side cards in suits where no opponent is a known ruff threat."""
        bosses = (card for card in self.cards if not self.is_trump(card) and self.is_boss(card))
        return [
            card
            for card in bosses
            if not any(self.is_ruff_threat(opponent, self.get_suit(card)) for opponent in self.opponents)
        ]

    @cached_property
    def side_losers(self) -> list[Card]:
        """The side cards that an opponent may outrank."""
        return [card for card in self.cards if not self.is_trump(card) and not self.is_boss(card)]

    @property
    def has_boss_trump(self) -> bool:
        """Whether the seat holds a trump that no opponent can beat."""
        return bool(self.trumps) and self.is_boss(self.trumps[-1])

    def is_guard(self, card: Card) -> bool:
        """Return whether `card` is the lower of a doubleton whose top card has one higher outstanding."""
        pair = self.get_same_suit_cards(card)
        return len(pair) == 2 and card == pair[0] and len(self.get_higher_outstanding(pair[1])) == 1

    @property
    def needs_remaining_tricks(self) -> bool:
        """Whether this side reaches three tricks only by winning all the remaining ones."""
        return self.lost_trick_count == 2

    @property
    def is_scoring_trick(self) -> bool:
        """Whether winning this trick makes the contract or the euchre."""
        return self.won_trick_count == 2 and not self.needs_all_five

    @property
    def is_playing_for_march(self) -> bool:
        """Whether this side made trump, has won at least three tricks and has lost none."""
        return not self.is_defending and self.won_trick_count >= 3 and not self.lost_trick_count

    @property
    def needs_every_trick(self) -> bool:
        """Whether one more lost trick would cost this side points."""
        return self.is_playing_for_march or self.needs_remaining_tricks or self.needs_all_five

    def _compute_points(self, won_trick_count: int) -> float:
        """Return this side's net points if it ends the hand with `won_trick_count` tricks."""
        maker_trick_count = 5 - won_trick_count if self.is_defending else won_trick_count
        return self.state.compute_result(maker_trick_count).get_net_points(self.seat)

    @property
    def is_lost_trick_final(self) -> bool:
        """Whether one more lost trick would cost the points that this side is playing for."""
        max_trick_count = 5 - self.lost_trick_count
        points_if_lost = self._compute_points(max_trick_count - 1)
        is_then_settled = points_if_lost == self._compute_points(self.won_trick_count)
        return points_if_lost < self._compute_points(max_trick_count) and (
            self.needs_every_trick or is_then_settled
        )

    @property
    def is_trick_decisive(self) -> bool:
        """Whether losing the current trick would cost points, or winning it would secure some."""
        gains_points = self._compute_points(self.won_trick_count + 1) > self._compute_points(
            self.won_trick_count
        )
        is_early_first_trick = not self.won_trick_count and self.lost_trick_count < 3
        return self.is_lost_trick_final or (
            gains_points and (self.must_stop_loner or not is_early_first_trick)
        )

    def is_unbeatable(self, card: Card) -> bool:
        """Return whether no opponent still to play can outrank or trump `card`."""
        return not self.get_higher_outstanding(card, self.opponents_to_play) and (
            self.is_trump(card) or not self.get_outstanding(self.trump, self.opponents_to_play)
        )

    def is_ruff_threat(self, seat: Seat, suit: Suit) -> bool:
        """Return whether `seat` is known to be void in `suit` and may hold a trump."""
        return not self.get_outstanding(suit, [seat]) and bool(self.get_outstanding(self.trump, [seat]))

    def find_ruff_threats(self, suit: Suit) -> list[Seat]:
        """Return the opponents still to play who are known to be void in `suit` and may hold a trump."""
        return [seat for seat in self.opponents_to_play if self.is_ruff_threat(seat, suit)]

    def was_led(self, suit: Suit) -> bool:
        """Return whether `suit` was led to a completed trick."""
        return any(self.get_suit(trick[0].card) is suit for trick in self.state.tricks)

    @cached_property
    def winning_play(self) -> Play:
        """The play that is winning this trick so far."""
        return find_winning_play(self.state.trick, self.trump)

    @cached_property
    def beating_cards(self) -> list[Card]:
        """The legal cards that beat `winning_play`; empty unless this seat is following."""
        return [
            card for card in self.legal if self.is_following and self.does_beat(card, self.winning_play.card)
        ]

    @property
    def is_partner_winning(self) -> bool:
        return self.is_following and self.winning_play.seat is self.partner

    @property
    def is_void(self) -> bool:
        """Whether this seat is following and has no card of the suit led."""
        return self.is_following and not self.get_same_suit_cards(self.state.trick[0].card)

    @property
    def led_suit(self) -> Suit:
        return self.get_suit(self.state.trick[0].card)

    def is_thrown_away(self, card: Card) -> bool:
        """Return whether `card` is put face down, other than for the partner, or played under the winner."""
        return not self.is_leading and card not in self.beating_cards and self.state.phase is not Phase.GIVE
