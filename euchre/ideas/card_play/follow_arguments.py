"""Predicates and arguments shared by the ideas that try to win a trick after the lead."""

from euchre.ideas.claims import OR, Argument, Claim
from euchre.ideas.claims.card_facts import Keeps
from euchre.ideas.claims.card_possibilities import MayForceHigherCard, MayHold
from euchre.ideas.claims.score_facts import IsThirdTrick, OneTrickStopsLoner
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card


def is_cheapest_winner(context: CardPlayContext, card: Card) -> bool:
    """Return whether `card` is equivalent to the lowest legal card that beats the current winner."""
    return card in context.beating_cards and context.are_equivalent(card, context.beating_cards[0])


def claim_saved_card(context: CardPlayContext, card: Card) -> Claim | None:
    """State that a higher winner than `card` stays in hand, if one does."""
    highest_card = context.beating_cards[-1]
    return None if context.are_equivalent(card, highest_card) else Keeps(highest_card)


def claim_trick_value(context: CardPlayContext, card: Card) -> Claim | None:
    """State that `card` surely stops a loner or wins a third trick, if it does."""
    if not context.is_unbeatable(card):
        return None
    if context.must_stop_loner:
        return OneTrickStopsLoner(context.state.rules.alone_must_take_five)
    return IsThirdTrick() if context.is_scoring_trick else None


def argue_win_or_force(context: CardPlayContext, card: Card) -> Argument:
    """Say that `card` may win the trick, or else force out a higher card."""
    return [MayHold(card), OR, MayForceHigherCard(card)]
