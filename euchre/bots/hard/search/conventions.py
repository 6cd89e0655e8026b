"""Penalties for deviating from Medium's conventional move, which keep Hard a predictable partner."""

from euchre.bots.medium import MoveSuggestion
from euchre.ideas import Idea
from euchre.ideas.card_play import follow_ideas, lead_ideas
from euchre.ideas.contexts.bidding_context import BiddingContext
from euchre.rules import (
    PASS,
    Call,
    Card,
    Move,
    Phase,
    Rank,
    Suit,
    View,
    does_beat,
    filter_by_suit,
    find_winning_play,
    get_effective_suit,
)

# In points. The penalty is larger for a convention that a partner relies on.
DEFAULT_CARD_PENALTY, DEFAULT_BID_PENALTY = 0.012, 0.02
PENALTY_BY_IDEA: dict[Idea | None, float] = {
    lead_ideas.TRUMP_TO_PARTNER: 0.05,
    follow_ideas.SPARE_PARTNER: 0.03,
    lead_ideas.LEAD_YOUR_ACES: 0.02,
}
WASTED_CARD_PENALTY = 0.03
TRUMPLESS_CALL_PENALTY = 0.15  # with partner's best; it also overrides a significant gain
BONUSLESS_LONER_PENALTY = 0.1  # with partner's best, where only the exchanged card can justify it
TRUMPLESS_ASSIST_PENALTY = 0.4  # it can prevent a partner's bad loner, but misleads the partner


def is_unnecessary_loner(view: View, move: Move) -> bool:
    """Whether `move` is a loner that cannot gain. With partner's best, the card exchange always can."""
    return _is_loner_without_bonus(view, move) and not view.state.rules.partners_best


def _is_loner_without_bonus(view: View, move: Move) -> bool:
    """Return whether `move` is an optional loner whose extra points cannot matter at this score."""
    return (
        isinstance(move, Call)
        and move.is_alone
        and BiddingContext(view).is_loner_pointless
        and Call.from_suit(move.suit) in view.legal
    )


def is_trumpless_call(view: View, move: Move) -> bool:
    """Return whether `move` is an optional call by a hand that has no trump, the upcard aside."""
    if not isinstance(move, Call) or move.suit is Suit.NO_TRUMP or PASS not in view.legal:
        return False
    return not filter_by_suit(view.cards, move.suit, move.suit)


def needs_clear_gain(view: View, move: Move) -> bool:
    """Return whether `move` is a trumpless call under partner's best, where many would gain a little."""
    return view.state.rules.partners_best and is_trumpless_call(view, move)


def compute_deviation_penalty(view: View, move: Move, conventional_suggestion: MoveSuggestion) -> float:
    """Return the points that `move` must gain to be chosen over `conventional_suggestion`."""
    if not isinstance(move, Card):
        return _compute_bid_penalty(view, move) + BONUSLESS_LONER_PENALTY * _is_loner_without_bonus(
            view, move
        )
    return PENALTY_BY_IDEA.get(
        conventional_suggestion.idea, DEFAULT_CARD_PENALTY
    ) + WASTED_CARD_PENALTY * _is_wasteful_play(view, move, conventional_suggestion.move)


def _compute_bid_penalty(view: View, move: Move) -> float:
    """Return the penalty of an unconventional bid, which is larger for a call with no trump in hand."""
    state = view.state
    is_assist = state.phase is Phase.ORDER and view.seat is state.get_partner(state.dealer)
    if is_assist and is_trumpless_call(view, move):
        return TRUMPLESS_ASSIST_PENALTY
    return TRUMPLESS_CALL_PENALTY if needs_clear_gain(view, move) else DEFAULT_BID_PENALTY


def _is_wasteful_play(view: View, card: Card, conventional_move: Move) -> bool:
    """Whether `card` discards an ace or a needlessly high card, or trumps above `conventional_move`."""
    state, trump = view.state, view.state.trump
    if state.phase is Phase.GIVE or (state.phase is Phase.PLAY and not state.trick):
        return False
    suit = get_effective_suit(card, trump)
    lower_cards = [
        other for other in filter_by_suit(view.cards, suit, trump) if does_beat(card, other, trump)
    ]
    if state.trick and does_beat(card, find_winning_play(state.trick, trump).card, trump):
        return suit is not state.led_suit and conventional_move in lower_cards
    return card.rank is Rank.ACE or bool(lower_cards)
