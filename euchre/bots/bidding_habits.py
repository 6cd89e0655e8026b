"""Recognizable bidding biases for the characters. Each changes only a marginal bid."""

from enum import StrEnum

from euchre.ideas.contexts.bidding_context import BiddingContext
from euchre.rules import PASS, Call, Move, Phase, View

CALL_MARGIN = 3  # in points of strength, of which a small trump has eight
NEXT_SUIT_MARGIN = 5
LONER_MARGIN = 2


class Habit(StrEnum):
    EAGER = "eager"
    TIMID = "timid"
    NEXT = "fond of next"
    LONER = "fond of loners"


def apply_habit(habit: Habit, view: View, baseline_move: Move) -> Move:
    """Return the bid that a player with `habit` makes instead of `baseline_move`; often the same move."""
    if view.state.phase not in (Phase.ORDER, Phase.NAME) or len(view.legal) == 1:
        return baseline_move
    if isinstance(baseline_move, Call) and baseline_move.is_alone:
        return baseline_move
    biased_move = _choose_biased_bid(habit, BiddingContext(view), baseline_move)
    return biased_move if biased_move and biased_move in view.legal else baseline_move


def _choose_biased_bid(habit: Habit, bidding_context: BiddingContext, baseline_move: Move) -> Move | None:
    """Return the bid that `habit` prefers, legal or not, or `None` if the bid is not marginal."""
    suit = baseline_move.suit if isinstance(baseline_move, Call) else bidding_context.best_suit
    surplus = bidding_context.compute_call_margin(suit)
    match habit:
        case Habit.EAGER if -CALL_MARGIN <= surplus < CALL_MARGIN:
            return Call.from_suit(suit)
        case Habit.TIMID if -CALL_MARGIN <= surplus < CALL_MARGIN:
            return PASS
        case Habit.NEXT if bidding_context.is_second_round and bidding_context.upcard.suit:
            next_suit_surplus = bidding_context.compute_call_margin(bidding_context.upcard.suit.next)
            if next_suit_surplus >= max(surplus, 0) - NEXT_SUIT_MARGIN:
                return Call.from_suit(bidding_context.upcard.suit.next)
        case Habit.LONER if baseline_move is not PASS and not bidding_context.is_loner_pointless:
            if -LONER_MARGIN <= bidding_context.compute_loner_margin(suit) < 0:
                return Call.from_suit(suit, alone=True)
    return None
