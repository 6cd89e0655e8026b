"""The natural alternative to a card, and the argument for the card against a given alternative."""

from euchre.ideas.card_play.discard_predicates import is_free_side_discard
from euchre.ideas.card_play.shared_arguments import (
    argue_kept_card,
    argue_more_cards_below,
    argue_stronger_card,
    claim_most_unseen,
    find_weakest_card,
)
from euchre.ideas.card_play.side_leads import argue_against_trump_lead, is_side_lead
from euchre.ideas.claims import AND, AS, BUT, Argument, Claim, list_claims, maxims
from euchre.ideas.claims.card_facts import IsSingleton
from euchre.ideas.claims.card_possibilities import MayCostTrump, MayForceHigherCard, MayWinTrick
from euchre.ideas.claims.counting_facts import HasMoreAbove, HasMostUnseen
from euchre.ideas.claims.hand_facts import Guards, HoldsNoSideWinner, KeepsEverySuit, LeavesBare, Stays
from euchre.ideas.claims.rendering import Connective
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import Card

MAX_CLAIM_COUNT = 5  # an argument with more claims gets no contrast, so that it fits a phone


def find_natural_alternative(context: CardPlayContext, card: Card) -> Card | None:
    """Return the card that a player would likeliest choose instead of the lead or throw `card`."""
    suit_cards = context.get_same_suit_cards(card)
    other_cards = [other for other in context.side_cards if other not in suit_cards]
    if is_free_side_discard(context, card):
        return find_weakest_card(context, other_cards) if other_cards else None
    if not context.is_leading or (context.is_trump(card) and other_cards):
        return None
    if context.side_cards and context.trumps and context.outstanding_trumps and not context.is_defending:
        return context.trumps[-1]
    if not other_cards:
        opposite_card = suit_cards[0] if context.is_highest_held(card) else suit_cards[-1]
        return None if context.is_boss(card) or context.are_equivalent(card, opposite_card) else opposite_card
    winners = [other for other in other_cards if other in context.side_winners]
    if context.is_boss(card) or winners:
        return winners[-1] if winners else None
    singletons = [other for other in other_cards if context.trumps and context.is_singleton(other)]
    return singletons[0] if singletons else other_cards[-1]


def add_contrast(context: CardPlayContext, argument: Argument, card: Card, other_card: Card) -> Argument:
    """Return `argument` for `card`, followed by why it beats `other_card` unless it already says so."""
    if _is_addressed(context, argument, card, other_card):
        return argument
    if context.is_leading and other_card in context.get_same_suit_cards(card):
        contrast = _argue_against_same_suit_lead(context, card, other_card)
    elif is_side_lead(context, card):
        contrast = _argue_against_lead(context, card, other_card)
    elif is_free_side_discard(context, card) and other_card in context.side_cards:
        contrast = _argue_against_throw(context, card, other_card)
    else:
        return argument
    generic_claims = (
        MayWinTrick(context.partner) if context.partner else None,
        HoldsNoSideWinner(),
        MayCostTrump(card),
        maxims.RUFF_BEFORE_DRAWN,
    )
    specific_parts = [None if part in generic_claims else part for part in argument]
    if context.is_trump(other_card) and len(list_claims([*specific_parts, *contrast])) > MAX_CLAIM_COUNT:
        specific_parts = _drop_suit_comparison(specific_parts)
    extended = [*specific_parts, *contrast]
    is_repetitive = bool(set(list_claims(contrast)) & set(list_claims(specific_parts)))
    is_too_long = len(list_claims(extended)) > MAX_CLAIM_COUNT
    return argument if not contrast or is_repetitive or is_too_long else extended


def _drop_suit_comparison(argument: Argument) -> list[Claim | Connective | None]:
    """Return `argument` up to its first later sentence that compares the move with another side suit."""
    for index, part in enumerate(argument[1:], 1):
        if isinstance(part, Stays | Guards | HasMostUnseen) and not isinstance(
            argument[index - 1], Connective
        ):
            return list(argument[:index])
    return list(argument)


def argue_lost_guard(context: CardPlayContext, card: Card) -> Argument:
    """Say why a hand that can ruff throws `card` and unguards a high card. Return [] if it does not."""
    if not (is_free_side_discard(context, card) and context.is_guard(card)) or len(context.cards) < 4:
        return []
    if context.is_highest_held(card) or context.side_cards == context.get_same_suit_cards(card):
        return []
    if not context.trumps or context.is_against_loner:
        return []
    honor = context.get_same_suit_cards(card)[-1]
    return [LeavesBare(honor), BUT, maxims.SHORT_SUIT_IS_RUFFED_SOONER]


def _is_addressed(context: CardPlayContext, argument: Argument, card: Card, other_card: Card) -> bool:
    """Return whether `argument` names `other_card` or an equivalent, or compares the suits of the two."""
    claims = list_claims(argument)
    named_cards = {value for claim in claims for value in vars(claim).values() if isinstance(value, Card)}
    suit_cards = set(context.get_same_suit_cards(other_card)) - {card}
    if context.is_trump(other_card) or context.is_leading:
        if named_cards & suit_cards:
            return True
    elif any(context.are_equivalent(other_card, named_card) for named_card in named_cards & suit_cards):
        return True
    return any(
        isinstance(claim, HasMostUnseen) and context.get_suit(other_card) in (claim.suit, *claim.other_suits)
        for claim in claims
    )


def _argue_against_same_suit_lead(context: CardPlayContext, card: Card, other_card: Card) -> Argument:
    """Say why `card` is led instead of `other_card` of its suit. [] for a boss or an equivalent card."""
    if context.is_boss(card) or context.are_equivalent(card, other_card):
        return []
    if context.does_beat(other_card, card):
        return argue_kept_card(context, other_card, card)
    return [MayForceHigherCard(card), AND, maxims.LOW_LEAD_LOSES_CHEAPLY]


def _argue_against_lead(context: CardPlayContext, card: Card, other_card: Card) -> Argument:
    """Say why the side `card` is led instead of `other_card`. Return [] if no fact distinguishes them."""
    if context.is_trump(other_card):
        if context.trumps == [other_card] and context.is_boss(other_card) and not context.needs_every_trick:
            return [IsSingleton(other_card), AND, maxims.LAST_TRUMP_IS_ENTRY]
        return argue_against_trump_lead(context, card) if context.outstanding_trumps else []
    suit_cards = context.get_same_suit_cards(other_card)
    if context.is_guard(suit_cards[0]) and not context.is_highest_held(suit_cards[0]):
        return [Guards(*suit_cards)]
    if stronger_argument := argue_stronger_card(context, card, other_card):
        return stronger_argument
    if context.is_highest_held(card) and (
        len(context.get_higher_unseen(other_card)) > len(context.get_higher_unseen(card))
    ):
        return [HasMoreAbove(other_card)]
    if context.outstanding_trumps and (unseen_claim := claim_most_unseen(context, card, [other_card])):
        return [unseen_claim, AND, maxims.MORE_UNSEEN_IS_SAFER]
    can_partner_ruff = context.partner and context.get_outstanding(context.trump, [context.partner])
    if can_partner_ruff and not context.is_boss(card):
        unseen_claim = claim_most_unseen(context, other_card, [card])
        return [unseen_claim, AND, maxims.PARTNER_RUFFS_FEWER_UNSEEN] if unseen_claim else []
    return []


def _argue_against_throw(context: CardPlayContext, card: Card, other_card: Card) -> Argument:
    """Say why `card` is thrown instead of the side `other_card`. Return [] if no fact distinguishes them."""
    suit_cards = context.get_same_suit_cards(other_card)
    if card in suit_cards or not context.get_outstanding(context.get_suit(other_card)):
        return []
    if context.is_guard(other_card) and len(context.cards) > 2:
        return [Guards(other_card, suit_cards[-1])]
    if argument := argue_stronger_card(context, card, other_card):
        return argument
    if context.is_singleton(other_card) and not context.is_singleton(card) and not context.trumps:
        return [Stays(other_card), AS, KeepsEverySuit()]
    is_as_high = len(context.get_higher_unseen(other_card)) == len(context.get_higher_unseen(card))
    return argue_more_cards_below(context, card, other_card) if is_as_high else []
