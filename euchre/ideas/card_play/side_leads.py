"""Predicates and clauses that the ideas for side-suit leads share."""

from euchre.ideas.card_play.shared_arguments import claim_boss, claim_may_lose, claim_unbeatable
from euchre.ideas.claims import AND, AS, BUT, SO, Argument, Claim, maxims
from euchre.ideas.claims.card_facts import Keeps
from euchre.ideas.claims.card_possibilities import (
    MayBeatLastCard,
    MayLoseIfLed,
    MayPullPartnersTrump,
    MayWinTrick,
)
from euchre.ideas.claims.counting_facts import TrumpLeadForcesDiscard, UpcardIsUnplayed
from euchre.ideas.claims.hand_facts import Guards, Stays
from euchre.ideas.claims.score_facts import CanRegainLead, MustBeRisked
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.contexts.feasibility import (
    can_be_trumped,
    can_trump_suit,
    can_win_trick,
)
from euchre.rules import Card


def is_side_lead(context: CardPlayContext, card: Card) -> bool:
    """Return whether `card` is a non-trump that is being led."""
    return context.is_leading and not context.is_trump(card)


def is_loser_lead(context: CardPlayContext, card: Card) -> bool:
    """Return whether `card` is a non-trump that is being led and that an opponent may outrank."""
    return is_side_lead(context, card) and not context.is_boss(card)


def argue_alternative_lead(context: CardPlayContext, card: Card) -> Argument:
    """Say why no other side suit is led instead of `card`.

    Return [] if no other suit has a winner or a guarded card to keep.
    """
    other_suit_cards = [
        other for other in context.side_cards if other not in context.get_same_suit_cards(card)
    ]
    winners = [other for other in other_suit_cards if other in context.side_winners]
    if winners and context.must_stop_loner and context.get_lower_outstanding(winners[-1]):
        return [Stays(winners[-1]), AS, MayBeatLastCard(winners[-1])]
    if winners and not context.is_against_loner and can_be_trumped(context, winners[-1]):
        return [Stays(winners[-1]), AS, maxims.WINNER_IS_SAFER_AFTER_TRUMP]
    guards = [
        other for other in other_suit_cards if context.is_guard(other) and not context.is_highest_held(other)
    ]
    return [Guards(guards[-1], context.get_same_suit_cards(guards[-1])[-1])] if guards else []


def argue_plain_lead(context: CardPlayContext, card: Card) -> Argument:
    """State only whether the side `card` may be outranked, for when its idea's goal is infeasible."""
    if context.is_boss(card):
        return [claim_boss(context, card)]
    partner_claim = MayWinTrick(context.partner) if context.partner else None
    return [claim_may_lose(context, card), BUT, partner_claim, *argue_alternative_lead(context, card)]


def _claim_trump_lead_cost(context: CardPlayContext, card: Card) -> Claim:
    """State what cashing the boss trump before the side `card` costs the partner, or else `MustBeRisked`."""
    partner, top_trump = context.partner, context.trumps[-1]
    if partner and can_trump_suit(context, partner, context.get_suit(card)):
        return MayPullPartnersTrump(top_trump, partner)
    if (
        partner
        and not context.get_outstanding(context.trump, [partner])
        and can_win_trick(context, partner, card)
    ):
        return TrumpLeadForcesDiscard(top_trump, partner)
    return MustBeRisked(card)


def argue_against_trump_lead(context: CardPlayContext, card: Card) -> Argument:
    """Say why the hand's highest trump is kept and `card` is led instead."""
    top_trump, upcard = context.trumps[-1], context.state.upcard
    if context.has_boss_trump:
        if context.is_lost_trick_final:  # a lost trick leaves no lead worth regaining
            return [claim_unbeatable(context, top_trump), BUT, _claim_trump_lead_cost(context, card)]
        return [
            claim_unbeatable(context, top_trump),
            SO,
            CanRegainLead(top_trump) if len(context.cards) > 2 else Keeps(top_trump),
        ]
    if context.upcard_holder in context.opponents and context.does_beat(upcard, top_trump):
        return [UpcardIsUnplayed(context.state.dealer, upcard), SO, MayLoseIfLed(top_trump)]
    if context.is_defending:
        is_guarded = context.is_guard(context.trumps[0])
        return [
            maxims.TRUMP_LEAD_HELPS_MAKERS,
            SO,
            Guards(context.trumps[0], top_trump) if is_guarded else Keeps(top_trump),
        ]
    pull_claim = MayPullPartnersTrump(top_trump, context.maker)
    if context.is_partner_maker and pull_claim.is_feasible(context, card):
        return [pull_claim, AND, maxims.PARTNERS_RUFF_SEPARATELY]
    return [MayLoseIfLed(top_trump), AND, maxims.SMALL_TRUMP_RUFFS]
