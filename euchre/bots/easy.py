"""Easy: Medium with noise in its hand evaluation and frequent naive card play."""

from random import Random

from euchre.bots.medium import suggest_move
from euchre.ideas.contexts.bidding_context import BiddingContext
from euchre.rules import (
    PASS,
    Call,
    Card,
    Move,
    Phase,
    View,
    does_beat,
    find_winning_play,
    get_card_power,
    get_effective_suit,
)

STRENGTH_ERROR_STDDEV = 7  # in points of strength: about one small trump
NAIVE_MOVE_PROBABILITY = 0.55  # of using _choose_naive_card


def choose_move(view: View, rng: Random) -> Move:
    """Return Easy's move for the seat of `view`. Raise `IllegalMoveError` if it is not that seat's turn."""
    view.require_turn()
    phase = view.state.phase
    if phase in (Phase.ORDER, Phase.NAME) and len(view.legal) > 1:
        return _choose_bid(view, rng)
    if phase in (Phase.DISCARD, Phase.PLAY) and rng.random() < NAIVE_MOVE_PROBABILITY:
        return _choose_naive_card(view, rng)
    return suggest_move(view).move


def _choose_bid(view: View, rng: Random) -> Move:
    """Return a call or pass based on a noisy, pessimistic estimate of the hand's strength."""
    medium_move = suggest_move(view).move
    if isinstance(medium_move, Call) and medium_move.is_alone and rng.random() < 0.4:
        return medium_move
    calls = [move for move in view.legal if isinstance(move, Call) and not move.is_alone]
    if not calls:
        return PASS
    bidding_context = BiddingContext(view)
    call = max(
        calls,
        key=lambda call: (
            bidding_context.compute_call_margin(call.suit) + rng.gauss(0, STRENGTH_ERROR_STDDEV / 3)
        ),
    )
    strength_error = min(rng.gauss(-2, STRENGTH_ERROR_STDDEV), STRENGTH_ERROR_STDDEV)
    return (
        call
        if PASS not in view.legal or bidding_context.compute_call_margin(call.suit) + strength_error >= 0
        else PASS
    )


def _choose_naive_card(view: View, rng: Random) -> Move:
    """Lead at random, discard the lowest card, and follow with the highest only if it wins."""
    state = view.state
    cards = [move for move in view.legal if isinstance(move, Card)]
    cards.sort(
        key=lambda card: (
            get_effective_suit(card, state.trump) is state.trump,
            get_card_power(card, state.trump),
        )
    )
    if state.phase is Phase.DISCARD:
        return cards[0]
    if not state.trick:
        return rng.choice(cards)
    # This overtakes a winning partner too.
    return (
        cards[-1]
        if does_beat(cards[-1], find_winning_play(state.trick, state.trump).card, state.trump)
        else cards[0]
    )
