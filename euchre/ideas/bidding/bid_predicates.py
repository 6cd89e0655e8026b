"""Predicates and accessors that the bidding ideas share."""

from euchre.ideas.contexts.bidding_context import BiddingContext
from euchre.rules import (
    PASS,
    Call,
    Move,
    Suit,
)

CALL_TOLERANCE = 6  # within this margin, less than one low trump, both a call and a pass are sound


def get_partnered_call_suit(move: Move) -> Suit | None:
    """Return the suit that `move` calls, or `None` if it is not a call or goes alone."""
    return move.suit if isinstance(move, Call) and not move.is_alone else None


def get_bid_suit(context: BiddingContext, move: Move) -> Suit:
    """Return the suit that `move` calls; for other moves, trump if made, or else the best callable suit."""
    if isinstance(move, Call):
        return move.suit
    return context.state.trump_or_none or context.best_suit


def is_sound_call(context: BiddingContext, move: Move) -> bool:
    """Return whether `move` is a partnered call whose margin is at least `-CALL_TOLERANCE`."""
    suit = get_partnered_call_suit(move)
    return suit is not None and not context.is_blind and context.compute_call_margin(suit) >= -CALL_TOLERANCE


def is_justified_pass(context: BiddingContext, move: Move) -> bool:
    """Return whether `move` is a pass and the best call's margin is below `CALL_TOLERANCE`."""
    return (
        move is PASS
        and bool(context.callable_suits)
        and context.compute_call_margin(context.best_suit) < CALL_TOLERANCE
    )
