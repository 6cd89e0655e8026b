"""Ideas for the house-rule phases before the bidding: throwing in and going under."""

from euchre.ideas.claims import AND, Argument, maxims
from euchre.ideas.claims.bid_facts import HoldsNoFaceCard
from euchre.ideas.contexts.bidding_context import BiddingContext
from euchre.ideas.idea import BidIdea
from euchre.ideas.topics import Topic
from euchre.rules import (
    THROW_IN,
    Move,
    Swap,
)


class TradeAPoorHand(BidIdea):
    """Matches throwing the hand in or going under."""

    key = "trade_a_poor_hand"
    name, topic = "Trade a poor hand", Topic.BOWERS
    lesson = "Where the table lets you swap low cards or throw them in, do, unless they make a trump suit."

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` throws the hand in or goes under."""
        return move is THROW_IN or isinstance(move, Swap)

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that a new deal, or the kitty, is likely to be better than this hand."""
        return (
            [HoldsNoFaceCard(), AND, maxims.NEW_DEAL_IS_BETTER]
            if move is THROW_IN
            else [maxims.KITTY_IS_BETTER]
        )
