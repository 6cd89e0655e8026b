"""Explanation of any legal move: by the first idea that matches it, or else by facts about the cards."""

from typing import NamedTuple

from euchre.ideas.bidding.bid_arguments import (
    argue_for_call,
    argue_for_defending,
    argue_for_loner,
    claim_holding,
)
from euchre.ideas.bidding.bid_ideas import BID_IDEAS
from euchre.ideas.bidding.second_round_ideas import argue_for_next
from euchre.ideas.card_play.ally_arguments import (
    argue_against_euchre,
    argue_alliance,
    argue_card_against_euchre,
)
from euchre.ideas.card_play.contrasts import MAX_CLAIM_COUNT, add_contrast, argue_lost_guard
from euchre.ideas.card_play.discard_ideas import (
    GIVE_YOUR_BEST,
    KEEP_THE_GUARD,
    KEEP_TRUMPS_AND_ACES,
    KEEP_YOUR_STOPPER,
    MAKE_A_VOID,
    THROW_A_LOSER,
)
from euchre.ideas.card_play.follow_ideas import FOLLOW_IDEAS
from euchre.ideas.card_play.lead_ideas import LEAD_IDEAS
from euchre.ideas.card_play.plain_arguments import argue_card_effect, argue_irrelevant_choice, argue_stakes
from euchre.ideas.claims import Argument, list_claims, render_argument
from euchre.ideas.claims.bid_facts import CallsBlind
from euchre.ideas.claims.bid_possibilities import MayEuchreDealer, MayEuchreOpponents, MayPickUp
from euchre.ideas.claims.card_facts import Keeps
from euchre.ideas.claims.card_possibilities import CardPossibility
from euchre.ideas.claims.hand_facts import HasNoOtherChoice, LeavesCount
from euchre.ideas.claims.score_facts import LoneDefensePayoff, PointsWinGame
from euchre.ideas.contexts.bidding_context import FIRST_SEAT, SECOND_SEAT, THIRD_SEAT, BiddingContext
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.ideas.idea import CardIdea, Idea, build_context
from euchre.rules import DEFEND_ALONE, Call, Card, Move, View
from euchre.text.sentence_formatter import Names

_CARD_IDEAS: tuple[CardIdea, ...] = (
    KEEP_YOUR_STOPPER,
    *LEAD_IDEAS,
    *FOLLOW_IDEAS,
    MAKE_A_VOID,
    KEEP_TRUMPS_AND_ACES,
    KEEP_THE_GUARD,
    THROW_A_LOSER,
    GIVE_YOUR_BEST,
)
IDEAS: tuple[Idea, ...] = (*BID_IDEAS, *_CARD_IDEAS)


class Reason(NamedTuple):
    """A move's explanation, `why`, and the `idea` behind it, if any."""

    idea: Idea | None
    why: str


def reason(view: View, move: str, names: Names | None = None, *, instead_of: str | None = None) -> Reason:
    """Return the sentences of `argue_move`. `names` maps seats to names; by default the mover is "you"."""
    idea, argument = argue_move(view, move, instead_of=instead_of)
    return Reason(idea, render_argument(argument, view, names))


def argue_move(view: View, move: str, *, instead_of: str | None = None) -> tuple[Idea | None, Argument]:
    """Return the idea behind a legal `move`, if any, and the claims for it, whether or not it is good.

    `instead_of` is the legal move that the player chose. Unless it goes alone, the argument for a call says
    why to call, not why to take the partner along. The argument for a side lead or a throw says why it beats
    that card. With fewer than four players the idea is its `small_table_variant`. Raise `IllegalMoveError`
    for an illegal move.
    """
    idea, argument = _argue_move(view, move, instead_of)
    return idea.small_table_variant if idea and not view.state.table.has_partners else idea, argument


def _argue_move(view: View, move: str, instead_of: str | None) -> tuple[Idea | None, Argument]:
    """Return the same as `argue_move`, with the idea as it is named with four players."""
    legal_move, context = view.parse_legal_move(move), build_context(view)
    chosen_move = view.parse_legal_move(instead_of) if instead_of else None
    if isinstance(context, BiddingContext):
        is_loner_considered = chosen_move is None or (isinstance(chosen_move, Call) and chosen_move.is_alone)
        idea, argument = _argue_bid(context, legal_move, is_loner_considered=is_loner_considered)
        return idea, [*argument, *_argue_game_winning_euchre(context, argument)]
    assert isinstance(legal_move, Card)
    if len(view.legal) > 1 and (score_argument := argue_against_euchre(context)):
        # No idea applies, since each aims at winning tricks.
        return None, [*score_argument, *argue_card_against_euchre(context, legal_move)]
    idea, argument = _argue_card(context, legal_move)
    if isinstance(chosen_move, Card) and chosen_move != legal_move:
        argument = _name_chosen_card(context, argument, chosen_move)
        if not argue_irrelevant_choice(context):
            argument = add_contrast(context, argument, legal_move, chosen_move)
    if idea and len(list_claims(argument)) < MAX_CLAIM_COUNT:
        argument = [*argument, *argue_lost_guard(context, legal_move)]
    feasible_parts = [
        None if isinstance(part, CardPossibility) and not part.is_feasible(context, legal_move) else part
        for part in argument
    ]
    if not list_claims(feasible_parts):
        feasible_parts = [
            LeavesCount(context.get_suit(legal_move), len(context.get_same_suit_cards(legal_move)) - 1)
        ]
    stakes = argue_stakes(context, legal_move, feasible_parts)
    return idea, [*(stakes or argue_alliance(context, feasible_parts)), *feasible_parts]


def _argue_game_winning_euchre(context: BiddingContext, argument: Argument) -> Argument:
    """State the score if `argument` waits for a euchre and its two points are what this seat needs."""
    awaits_euchre = any(isinstance(part, MayEuchreDealer | MayEuchreOpponents) for part in argument)
    if not awaits_euchre or context.points_needed != 2:
        return []
    points = context.state.score.order_for_seat(context.seat)
    is_shared_with_rival = len(points) > 2 and context.opponent_points_needed <= 2
    return [] if is_shared_with_rival else [PointsWinGame(points, 2)]


def _name_chosen_card(context: CardPlayContext, argument: Argument, chosen_card: Card) -> Argument:
    """Make a claim to keep a card of the suit of `chosen_card` name that card, unless others name its own."""
    named_values = [value for claim in list_claims(argument) for value in vars(claim).values()]
    return [
        Keeps(chosen_card)
        if isinstance(part, Keeps)
        and part.card in context.get_same_suit_cards(chosen_card)
        and named_values.count(part.card) == 1
        else part
        for part in argument
    ]


def _argue_card(context: CardPlayContext, card: Card) -> tuple[Idea | None, Argument]:
    """Return the first matching card idea and its argument, or else the effect of playing `card`."""
    if argument := argue_irrelevant_choice(context):
        return None, argument
    for idea in _CARD_IDEAS:
        if idea.test(context, card):
            return idea, idea.build_argument(context, card)
    return None, argue_card_effect(context, card)


def _argue_bid(
    context: BiddingContext, move: Move, *, is_loner_considered: bool
) -> tuple[Idea | None, Argument]:
    """Return the first matching bid idea and its argument, or else a description of the hand."""
    if len(context.view.legal) == 1:
        return None, [HasNoOtherChoice()]
    if context.is_blind:
        return None, [CallsBlind()]
    for idea in BID_IDEAS:
        if idea.test(context, move) and (
            is_loner_considered or not idea.is_argument_against_loner(context, move)
        ):
            return idea, idea.build_argument(context, move)
    return None, _argue_unnamed_bid(context, move)


def _argue_unnamed_bid(context: BiddingContext, move: Move) -> Argument:
    """Return the argument for a bid that follows no idea."""
    if isinstance(move, Call):
        if move.is_alone:
            return argue_for_loner(context, move.suit)
        is_dealers_opponent = context.is_second_round and context.bidding_index in (FIRST_SEAT, THIRD_SEAT)
        argue = argue_for_next if is_dealers_opponent and context.is_next(move.suit) else argue_for_call
        return argue(context, move.suit)
    if move is DEFEND_ALONE:
        return [claim_holding(context, context.state.trump), LoneDefensePayoff()]
    if not context.callable_suits:
        return [claim_holding(context, context.longest_suit)]
    holding, dealer = claim_holding(context, context.best_suit), context.state.dealer
    if context.is_second_round:
        return [holding, *argue_for_defending(context)]
    if context.opponent_picks_up:
        return [holding, MayEuchreDealer(dealer, context.best_suit)]
    return [
        holding,
        MayPickUp(dealer, context.points_needed > 2) if context.bidding_index == SECOND_SEAT else None,
    ]
