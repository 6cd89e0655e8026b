"""Arguments for a card that follows no idea, and the statement of the points at stake."""

from euchre.ideas.card_play.discard_predicates import find_stopper, is_free_side_discard
from euchre.ideas.card_play.shared_arguments import (
    argue_free_throw,
    argue_kept_card,
    argue_saved_trump,
    claim_boss,
    claim_may_lose,
    claim_not_winning,
    find_only_higher_card,
    list_cards_between,
)
from euchre.ideas.card_play.trump_lead_ideas import argue_trump_lead
from euchre.ideas.claims import AND, BUT, SO, Argument, Claim, maxims
from euchre.ideas.claims.card_facts import Beats, IsAlone, IsOnlyHigherCard, IsSingleton
from euchre.ideas.claims.card_possibilities import MayBeatLastCard, MayBeOutOfPlay, MayTakeLead
from euchre.ideas.claims.counting_facts import (
    BeatsOnlyLastCard,
    DoesNotBeat,
    NeitherCardCanWin,
    OnlyCardsBetween,
)
from euchre.ideas.claims.hand_facts import (
    Covers,
    HasNoOtherChoice,
    IsFreeToRuff,
    LeavesCount,
    LeavesSuitCount,
)
from euchre.ideas.claims.score_facts import (
    IsThirdTrick,
    LonerIsStopped,
    LostTrickIsEuchre,
    MustBeRisked,
    OneTrickStopsLoner,
    OneTrickStopsMarch,
    OnlyMarchRemains,
    PointsAreSettled,
)
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.contexts.feasibility import can_be_trumped, can_team_win_trick, can_win_next_trick
from euchre.rules import Card, Phase


def argue_stakes(context: CardPlayContext, card: Card, argument: Argument) -> Argument:
    """State the points still at stake, to precede `argument`. Return [] if that would add nothing."""
    if context.is_against_loner:
        if not context.must_stop_loner:
            return [LonerIsStopped(context.maker)]
        needs_all_five = context.state.rules.alone_must_take_five
        return [IsAlone(context.maker), AND, OneTrickStopsLoner(is_euchre=True) if needs_all_five else None]
    if context.state.is_settled or len(context.legal) == 1:
        return []
    if context.is_defending:
        return [OneTrickStopsMarch()] if context.lost_trick_count >= 3 and not context.won_trick_count else []
    if context.needs_all_five:  # against a lone defender, play goes on after a lost trick
        is_open = context.state.phase is Phase.PLAY and not context.lost_trick_count
        return [LostTrickIsEuchre(has_lost_trick=False)] if is_open else []
    if context.is_playing_for_march and can_team_win_trick(context, card):
        return [OnlyMarchRemains()]
    tries_to_win = context.is_boss(card) if context.is_leading else card in context.beating_cards
    if context.needs_remaining_tricks and tries_to_win and IsThirdTrick() not in argument:
        return [LostTrickIsEuchre(has_lost_trick=True)]
    return []


def argue_irrelevant_choice(context: CardPlayContext) -> Argument:
    """Say that the choice cannot change the points, if the cards prove it. Return [] otherwise."""
    if len(context.legal) == 1:
        return [HasNoOtherChoice()]
    if context.state.is_settled:
        return [PointsAreSettled()]
    if not context.is_following or context.beating_cards or len(context.cards) != 2:
        return []
    exact_context = CardPlayContext(context.view, is_upcard_kept=False)
    if any(can_win_next_trick(exact_context, *cards) for cards in (context.cards, context.cards[::-1])):
        return []
    return [claim_not_winning(context), NeitherCardCanWin()]


def argue_card_effect(context: CardPlayContext, card: Card) -> Argument:
    """Say what `card` does and which cards remain."""
    if context.state.phase is Phase.GIVE:
        return [IsAlone(context.maker), AND, maxims.TRUMP_OR_ACE_HELPS_LONER]
    if context.is_following:
        return _argue_follow(context, card)
    return _argue_lead(context, card) if context.is_leading else _argue_discard(context, card)


def _claim_remaining_count(context: CardPlayContext, card: Card) -> Claim:
    """State how many cards of its suit remain after `card`."""
    return LeavesCount(context.get_suit(card), len(context.get_same_suit_cards(card)) - 1)


def _argue_remaining_cards(context: CardPlayContext, card: Card) -> Argument:
    """Name the best boss that is a legal alternative to `card`, or else count what remains of its suit."""
    bosses = [own_card for own_card in context.legal if own_card != card and context.is_boss(own_card)]
    return argue_kept_card(context, bosses[-1], card) if bosses else [_claim_remaining_count(context, card)]


def _argue_discard(context: CardPlayContext, card: Card) -> Argument:
    """Describe the shape that is left when `card` is put face down."""
    if context.trumps == [card] and context.is_against_loner and not context.is_boss(card):
        best_card = max(context.side_cards, key=context.get_sort_key)
        return [IsSingleton(card), AND, maxims.BARE_TRUMP_FALLS, *argue_kept_card(context, best_card, card)]
    if card in context.side_cards and context.is_singleton(card) and context.trumps:
        return [IsSingleton(card), SO, IsFreeToRuff(context.get_suit(card))]
    if context.is_trump(card):
        return [_claim_remaining_count(context, card)]
    suit_count = len({context.get_suit(own_card) for own_card in context.get_remaining_cards(card)})
    top_card = context.get_same_suit_cards(card)[-1]
    return [Covers(top_card) if card != top_card else None, LeavesSuitCount(suit_count)]


def _argue_adjacent_card(context: CardPlayContext, card: Card) -> Argument:
    """Compare `card` with the next lower card of its suit. [] if none, or several unseen rank between."""
    lower_cards = [other for other in context.get_same_suit_cards(card) if context.does_beat(card, other)]
    if not lower_cards:
        return []
    between_cards = tuple(list_cards_between(context, card, lower_cards[-1]))
    return [OnlyCardsBetween(card, lower_cards[-1], between_cards)] if len(between_cards) <= 1 else []


def _argue_kept_stopper(context: CardPlayContext, card: Card) -> Argument:
    """Say what the other suit, kept after throwing `card` against a loner, can beat. [] if nothing."""
    if not (context.must_stop_loner and is_free_side_discard(context, card) and context.is_singleton(card)):
        return []
    stopper = find_stopper(context, card)
    if not stopper or not MayBeatLastCard(stopper).is_feasible(context, card):
        return []
    lower_cards = context.get_lower_outstanding(stopper)
    limit_claim = BeatsOnlyLastCard(stopper, lower_cards[0]) if len(lower_cards) == 1 else None
    return [MayBeatLastCard(stopper), BUT, limit_claim or _claim_remaining_count(context, card)]


def _argue_follow(context: CardPlayContext, card: Card) -> Argument:
    """Compare `card` with the card that is winning the trick."""
    winning_card, remaining = context.winning_play.card, _argue_remaining_cards(context, card)
    if card in context.beating_cards:
        return [
            Beats(card, winning_card),
            AND,
            MayTakeLead(card) if context.is_partner_winning else None,
            *remaining,
        ]
    if not context.beating_cards:
        if stopper_argument := _argue_kept_stopper(context, card):
            return stopper_argument
        choice = argue_free_throw(context, card) or _argue_adjacent_card(context, card) or remaining
        return [claim_not_winning(context), *choice]
    return [DoesNotBeat(card, winning_card), *(argue_saved_trump(context, card) or remaining)]


def _argue_lead(context: CardPlayContext, card: Card) -> Argument:
    """Say what may beat the lead `card`."""
    if context.is_boss(card):
        return [claim_boss(context, card)]
    if context.needs_all_five and not context.lost_trick_count and any(map(context.is_boss, context.cards)):
        return [MustBeRisked(card), *_argue_remaining_cards(context, card)]
    if context.is_trump(card) and any(can_be_trumped(context, own_card) for own_card in context.side_cards):
        return [claim_may_lose(context, card), BUT, *argue_trump_lead(context, card)]
    if higher_card := find_only_higher_card(context, card):
        return [IsOnlyHigherCard(higher_card, card), AND, MayBeOutOfPlay(higher_card)]
    if not context.state.table.has_partners and len(context.get_higher_unseen(card)) == 2:
        return [claim_may_lose(context, card), BUT, maxims.HIGHER_CARDS_ARE_UNDEALT]
    return [claim_may_lose(context, card), *_argue_remaining_cards(context, card)]
