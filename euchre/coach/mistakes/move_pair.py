"""The input and the output of a detector."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from euchre.coach.mistakes.costs import CostDescriber, describe_lost_trick
from euchre.coach.mistakes.facts import FewerHigherCardsOut, HigherCardsOut, OutCount, OutCounts
from euchre.coach.mistakes.kinds import MistakeKind
from euchre.ideas.claims import Argument, Fact
from euchre.ideas.claims.card_facts import HasNoHigherCard, IsHighestInSuit
from euchre.ideas.contexts.bidding_context import BiddingContext
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card, Move, Suit, View, filter_by_suit

SCARCE_SUIT_COUNT = 2  # with at most this many cards of a suit out, some other seat has none


class Finding(NamedTuple):
    """A detected mistake: one sentence on its `cause`, and the function that measures its cost."""

    kind: MistakeKind
    cause: Argument
    describe_cost: CostDescriber = describe_lost_trick


type Detector[Pair] = Callable[[Pair], Finding | None]


class BidPair(BiddingContext):
    """A `move` that is not a card, and the `better` one."""

    def __init__(self, view: View, move: Move, better: Move) -> None:
        super().__init__(view)
        self.move, self.better = move, better


class CardPair(CardPlayContext):
    """The card `move`, and the `better` one."""

    def __init__(self, view: View, move: Card, better: Card) -> None:
        super().__init__(view)
        self.move, self.better = move, better
        self.move_suit, self.better_suit = self.get_suit(move), self.get_suit(better)
        self.is_same_suit = self.move_suit is self.better_suit

    @cached_property
    def can_partner_trump(self) -> bool:
        """Whether partner is playing and may still hold a trump."""
        return self.partner is not None and bool(self.get_outstanding(self.trump, [self.partner]))

    def count_out(self, suit: Suit) -> int:
        """Return the number of unseen cards of `suit`, including a taken upcard that was not played."""
        return len(self.get_unseen_in_suit(suit))

    def count_higher(self, card: Card) -> int:
        """Return the number of the cards in `count_out` that outrank `card`."""
        return len(self.get_higher_unseen(card))

    def claim_out_count(self, suit: Suit) -> OutCount:
        """Return the claim that states how many cards of `suit` are unseen."""
        return OutCount(suit, self.count_out(suit))

    def claim_out_counts(self, suit: Suit, scarcer_suit: Suit) -> OutCounts:
        """Return the claim that compares the numbers of unseen cards in `suit` and `scarcer_suit`."""
        return OutCounts(suit, self.count_out(suit), scarcer_suit, self.count_out(scarcer_suit))

    def claim_rank(self, card: Card) -> Fact:
        """Return the strongest true claim about the rank of `card` among the unplayed cards of its suit."""
        if self.is_highest_remaining(card):
            top_card = filter_by_suit(self.state.rules.cards, self.get_suit(card), self.trump)[-1]
            return IsHighestInSuit(card, card != top_card)
        if self.count_higher(card) and self.is_boss(card):
            return HasNoHigherCard(tuple(self.opponents), card)
        return HigherCardsOut(card, tuple(self.get_higher_unseen(card)))

    def claim_higher_rank(self, card: Card, weaker_card: Card) -> Fact:
        """Return `claim_rank(card)` as a comparison. More unseen cards must outrank `weaker_card`."""
        claim = self.claim_rank(card)
        if isinstance(claim, HigherCardsOut) and claim.higher_cards:
            return FewerHigherCardsOut(card, claim.higher_cards, weaker_card)
        return claim
