"""The facts about a bidding decision, and the thresholds for calling and for going alone.

The four-player thresholds are rounded from a fit to Hard's network. The others come from
`python -m tools.call_thresholds`.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from euchre.ideas.contexts.hand_strength import (
    NO_TRUMP_ACE_STRENGTH,
    compute_control,
    compute_strength,
    find_off_aces,
    find_top_cards,
)
from euchre.rules import (
    JOKER,
    SUITS,
    Call,
    Card,
    Phase,
    Rank,
    Suit,
    View,
    filter_by_suit,
    get_card_power,
)

FIRST_SEAT, SECOND_SEAT, THIRD_SEAT, DEALER_SEAT = range(4)  # bidding indices
# The four-player seat whose role each bidder has, by player count. SECOND_SEAT is the dealer's partner.
BIDDING_ROLES = {
    4: (FIRST_SEAT, SECOND_SEAT, THIRD_SEAT, DEALER_SEAT),
    3: (FIRST_SEAT, THIRD_SEAT, DEALER_SEAT),
    2: (FIRST_SEAT, DEALER_SEAT),
}


class CallThresholds(NamedTuple):
    """The strength that one seat needs for each kind of call."""

    order: int
    next: int
    cross: int
    no_trump: int
    jack_adjustment: int  # added to `order` when the upcard is a jack


# By player count, then in bidding order.
CALL_THRESHOLDS = {
    4: (
        CallThresholds(29, 16, 23, 16, 2),
        CallThresholds(21, 18, 17, 19, -1),
        CallThresholds(33, 18, 18, 19, 2),
        CallThresholds(22, 20, 19, 19, 0),
    ),
    3: (
        CallThresholds(37, 30, 32, 17, 2),
        CallThresholds(37, 32, 35, 21, 2),
        CallThresholds(30, 30, 31, 21, 0),
    ),
    2: (CallThresholds(35, 12, 14, 12, 2), CallThresholds(16, 20, 20, 19, 0)),
}
EXTRA_RANK_ADJUSTMENT = 2  # added to strength per rank beyond 24 cards, since more cards are out of play
SCORE_ADJUSTMENT = 6  # subtracted from the threshold when a euchre costs nothing extra
# The control needed to go alone, by bidding index.
LONER_THRESHOLDS = (24, 25, 26, 25)
PARTNERS_BEST_ADJUSTMENT, MUST_TAKE_FIVE_ADJUSTMENT = -9, 7
SOLID_HAND_BONUS = 2  # in the second round, when four passes suggest that the bowers are out of play
DEFEND_ALONE_THRESHOLD = 21
LONER_MIN_TOP_CARDS = 4


class BiddingContext:
    """Facts derived from `view` for the bidding ideas.

    `cards` includes the upcard if this seat would pick it up. `points_needed` and `opponent_points_needed`
    are the distances from the target score of this seat and of its nearest opponent. With fewer than four
    players, `bidding_index` is that of the four-player seat with the same role (see `BIDDING_ROLES`).
    """

    def __init__(self, view: View) -> None:
        """Derive the bidding facts of `view`; `cards` includes the upcard for a dealer in round one."""
        state = view.state
        self.view, self.state, self.rules, self.seat = view, state, state.rules, view.seat
        seat_index = state.get_bidding_index(view.seat)
        self.bidding_index = BIDDING_ROLES[state.rules.players][seat_index]
        self.thresholds = CALL_THRESHOLDS[state.rules.players][seat_index]
        self.partner, self.is_blind = state.get_partner(view.seat), view.is_blind
        self.can_go_alone = self.partner is not None and not self.is_blind
        self.is_first_round, self.is_second_round = state.phase is Phase.ORDER, state.phase is Phase.NAME
        self.upcard = state.upcard
        self.callable_suits = list(dict.fromkeys(move.suit for move in view.legal if isinstance(move, Call)))

        self.picks_up = self.is_first_round and self.bidding_index == DEALER_SEAT
        self.opponent_picks_up = self.is_first_round and self.bidding_index in (FIRST_SEAT, THIRD_SEAT)
        self.cards = (*view.cards, state.upcard) if self.picks_up else view.cards

        self._strengths: dict[Suit, int] = {}

        own_points, *opponent_points = state.score.order_for_seat(view.seat)
        self.points_needed = state.rules.target - own_points
        self.opponent_points_needed = state.rules.target - max(opponent_points)

    def get_trumps(self, suit: Suit) -> list[Card]:
        """Return the cards that would be trumps if `suit` were called, lowest first."""
        return filter_by_suit(self.cards, suit, suit)

    def is_next(self, suit: Suit) -> bool:
        """Return whether `suit` is the other suit of the upcard's color."""
        return suit.next is self.upcard.suit

    def select_best_five(self, suit: Suit) -> Sequence[Card]:
        """Return the five cards that this seat would keep with `suit` as trump, after any discard."""
        if not self.picks_up:
            return self.cards
        hands = ([card for card in self.cards if card != discard] for discard in self.cards)
        return max(
            hands, key=lambda hand: (len(filter_by_suit(hand, suit, suit)), compute_control(hand, suit))
        )

    def compute_strength(self, suit: Suit) -> int:
        """Return the strength of the best five cards in `suit`, on the scale of `thresholds`."""
        if suit not in self._strengths:
            self._strengths[suit] = compute_strength(self.select_best_five(suit), suit, self.rules.players)
        return self._strengths[suit]

    def compute_call_margin(self, suit: Suit) -> int:
        """Return the hand's strength in `suit` minus this seat's call threshold, ignoring the score."""
        if suit is Suit.NO_TRUMP:
            return self.compute_strength(suit) - self.thresholds.no_trump
        if self.is_second_round:
            threshold = self.thresholds.next if self.is_next(suit) else self.thresholds.cross
        else:
            threshold = self.thresholds.order + (
                self.thresholds.jack_adjustment if self.upcard.rank is Rank.JACK else 0
            )
        extra_rank_count = (self.rules.deck - 24) // 4
        return self.compute_strength(suit) + EXTRA_RANK_ADJUSTMENT * extra_rank_count - threshold

    def compute_loner_margin(self, suit: Suit) -> int:
        """Return the hand's control in `suit` minus this seat's threshold for going alone."""
        if suit is Suit.NO_TRUMP:
            # Without trumps, a loner who does not lead may never win a trick, unless every suit is stopped.
            has_first_lead = self.bidding_index == FIRST_SEAT and not self.rules.lead_left_of_loner
            has_every_ace = len(find_off_aces(self.cards, suit)) == len(SUITS)
            top_card_count = len(find_top_cards(self.cards)) if has_first_lead or has_every_ace else 0
            return NO_TRUMP_ACE_STRENGTH * (
                top_card_count - (5 if self.rules.alone_must_take_five else LONER_MIN_TOP_CARDS)
            )
        threshold = LONER_THRESHOLDS[self.bidding_index]
        if self.rules.partners_best:
            threshold += PARTNERS_BEST_ADJUSTMENT
        if self.rules.alone_must_take_five:
            threshold += MUST_TAKE_FIVE_ADJUSTMENT
        if self.is_second_round and self.is_solid(suit):
            threshold -= SOLID_HAND_BONUS
        return compute_control(self.select_best_five(suit), suit) - threshold

    def is_solid(self, suit: Suit) -> bool:
        """Return whether `suit` gives three or more trumps with the ace and king, and no side loser."""
        trumps, top_cards = self.get_trumps(suit), find_top_cards(self.cards)
        has_side_loser = any(card not in trumps and card not in top_cards for card in self.cards)
        return len(trumps) >= 3 and Rank.KING + suit in top_cards and not has_side_loser

    @cached_property
    def best_suit(self) -> Suit:
        """The callable suit with the highest call margin; the loner margin breaks ties."""
        return max(
            self.callable_suits,
            key=lambda suit: (self.compute_call_margin(suit), self.compute_loner_margin(suit)),
        )

    @property
    def gives_away_top_trump(self) -> bool:
        """Whether ordering up gives an opponent a trump that no card in this hand beats."""
        return self.opponent_picks_up and self.upcard.rank is Rank.JACK and JOKER not in self.cards

    @property
    def is_loner_pointless(self) -> bool:
        """Whether a loner is illegal, a partnered march would win, or five tricks are out of reach."""
        return not self.can_go_alone or self.points_needed <= 2 or self.gives_away_top_trump

    def has_top_three_trumps(self, suit: Suit) -> bool:
        """Return whether the hand holds the three highest trumps of `suit`, which win three tricks."""
        top_trumps = filter_by_suit(self.view.state.rules.cards, suit, suit)[-3:]
        return suit is not Suit.NO_TRUMP and set(top_trumps) <= set(self.get_trumps(suit))

    def has_stopper(self, suit: Suit) -> bool:
        """Return whether the hand's trumps in `suit` outnumber the trumps above its highest one."""
        trumps = self.get_trumps(suit)
        if not trumps:
            return False
        higher_trumps = [
            card
            for card in filter_by_suit(self.rules.cards, suit, suit)
            if get_card_power(card, suit) > get_card_power(trumps[-1], suit)
        ]
        return len(trumps) > len(higher_trumps)

    def estimate_potential(self, cards: Sequence[Card]) -> int:
        """Return the highest strength of `cards` over all suits, with a bonus for the upcard's suit."""
        return max(compute_strength(cards, suit) + (4 if suit is self.upcard.suit else 0) for suit in SUITS)

    @property
    def longest_suit(self) -> Suit:
        """The suit that gives the most trumps; the upcard's suit wins a tie."""
        return max(SUITS, key=lambda suit: (len(self.get_trumps(suit)), suit is self.upcard.suit))
