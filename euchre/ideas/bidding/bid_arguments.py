"""Arguments about a hand's strengths and weaknesses that the bidding ideas share."""

from euchre.ideas.claims import AND, SO, Argument, Claim, Maxim, maxims
from euchre.ideas.claims.bid_facts import (
    DealerIsStuck,
    HoldsBowerInEverySuit,
    HoldsEveryAce,
    HoldsNoDefense,
    HoldsSideRun,
    HoldsTopCards,
    HoldsTrumps,
    JokerIsOnlyTrump,
    KeepsSideLosers,
    LeadsFirst,
    MustCall,
    OrderingMeansAlone,
    PassThrowsHandIn,
    WouldHoldTrumps,
)
from euchre.ideas.claims.bid_possibilities import (
    BestMayReplaceLoser,
    MayCallForBest,
    MayCallLater,
    MayEuchreOpponents,
    MayScoreLoner,
    OpponentsMayCall,
)
from euchre.ideas.claims.score_facts import EuchreCostsTwo, LonerPayoff, OpponentsNeedPoints
from euchre.ideas.contexts.bidding_context import (
    DEALER_SEAT,
    FIRST_SEAT,
    SECOND_SEAT,
    THIRD_SEAT,
    BiddingContext,
)
from euchre.ideas.contexts.hand_strength import find_off_aces, find_top_cards
from euchre.rules import PASS, SUITS, Call, Card, Rank, Suit, filter_by_suit


def find_top_trumps(context: BiddingContext, suit: Suit) -> tuple[Card, ...]:
    """Return the hand's bowers and joker, with `suit` as trump."""
    return tuple(card for card in context.get_trumps(suit) if card.rank in (Rank.JACK, None))


def find_side_losers(context: BiddingContext, suit: Suit) -> list[Card]:
    """Return the side cards that are not in sequence from an ace, less the one that a dealer discards."""
    top_cards, trumps = find_top_cards(context.cards), context.get_trumps(suit)
    losers = [card for card in context.cards if card not in trumps and card not in top_cards]
    kept_cards = context.select_best_five(suit)
    losers.sort(key=lambda card: card in kept_cards)
    return losers[1:] if context.picks_up else losers


def claim_holding(context: BiddingContext, suit: Suit) -> Claim:
    """State the hand's trumps and off aces with `suit` as trump, or its top cards in no trump."""
    if suit is Suit.NO_TRUMP:
        return HoldsTopCards(tuple(find_top_cards(context.cards)))
    return HoldsTrumps(
        suit,
        len(context.get_trumps(suit)),
        find_top_trumps(context, suit),
        len(find_off_aces(context.cards, suit)),
        context.picks_up,
    )


def argue_strength(context: BiddingContext, suit: Suit) -> Argument:
    """Say where three tricks come from with `suit` as trump. Return [] if the hand is too thin."""
    if suit is Suit.NO_TRUMP:
        if len(find_top_cards(context.cards)) < 2:
            return []
        return [
            JokerIsOnlyTrump() if context.rules.benny else None,
            SO,
            maxims.TOP_CARDS_HOLD,
            AND,
            maxims.PARTNER_ADDS_ONE if context.partner else None,
        ]
    trump_count, top_trumps = len(context.get_trumps(suit)), find_top_trumps(context, suit)
    ace_count = len(find_off_aces(context.cards, suit))
    if trump_count >= 4:
        return [maxims.FOUR_TRUMPS_SUFFICE]
    if not context.partner:
        return _argue_unaided_strength(context, trump_count, len(top_trumps), ace_count)
    if trump_count == 3:
        maxim = maxims.THREE_TRUMPS_TAKE_TWO if top_trumps else maxims.SMALL_TRUMPS_TAKE_TWO
    elif len(top_trumps) == 2:
        maxim = maxims.TWO_TOP_TRUMPS_TAKE_TWO
    elif trump_count == 2 and ace_count + len(top_trumps) >= 2:
        maxim = maxims.TWO_TRUMPS_AND_ACE_TAKE_TWO
    elif trump_count == 2 and any(card.suit is not suit.next for card in top_trumps):
        maxim = maxims.TOP_TRUMP_AND_RUFF_TAKE_TWO
    else:
        return []
    return [maxim, AND, maxims.PARTNER_ADDS_ONE]


def _argue_unaided_strength(
    context: BiddingContext, trump_count: int, top_trump_count: int, ace_count: int
) -> Argument:
    """Say how at most three trumps take three tricks without a partner. Return [] if they seldom do."""
    has_one_opponent = context.rules.players == 2
    if trump_count == 3:
        if ace_count:
            return [maxims.THREE_TRUMPS_AND_ACE_SUFFICE]
        if has_one_opponent:
            return [maxims.THREE_TRUMPS_BEAT_ONE_HAND]
        if top_trump_count >= 2:
            return [maxims.THREE_HIGH_TRUMPS_SUFFICE]
        return [maxims.THREE_TRUMPS_AND_BOWER_OFTEN_DO] if top_trump_count else []
    if trump_count == 2 and ace_count and (has_one_opponent or ace_count + top_trump_count >= 2):
        return [maxims.TWO_TRUMPS_AND_WINNERS_OFTEN_DO]
    if trump_count == 2 and has_one_opponent and top_trump_count == 2:
        return [maxims.TWO_TOP_TRUMPS_TAKE_TWO, AND, maxims.UNDEALT_CARDS_PROMOTE]
    if trump_count == 1 and has_one_opponent and ace_count >= 2:
        return [maxims.ACES_HOLD_AGAINST_ONE_HAND]
    return []


def select_weakness_maxim(context: BiddingContext, suit: Suit) -> Maxim | None:
    """Return the maxim that names what the hand lacks to call `suit`, or `None` if it lacks nothing."""
    if suit is Suit.NO_TRUMP:
        return maxims.NO_TRUMP_NEEDS_ACES if len(find_top_cards(context.cards)) < 3 else None
    trump_count, top_trumps = len(context.get_trumps(suit)), find_top_trumps(context, suit)
    has_off_ace = bool(find_off_aces(context.cards, suit))
    if not context.partner and trump_count <= 2:
        if trump_count == 2 and argue_strength(context, suit):
            return maxims.TWO_TRUMPS_FALL_SHORT
        return (
            maxims.TWO_DEFENDERS_NEED_MORE
            if context.rules.players == 3
            else maxims.ONE_DEFENDER_NEEDS_HIGH_CARDS
        )
    if trump_count < 2:
        return maxims.TOO_FEW_TRUMPS
    if not top_trumps:
        return maxims.TWO_TRUMPS_NEED_BOWER if trump_count == 2 else maxims.SMALL_TRUMPS_FALL_SHORT
    if trump_count > 2:
        return maxims.THREE_TRUMPS_NEED_HELP if trump_count == 3 and not has_off_ace else None
    if all(card.suit is suit.next for card in top_trumps):
        return maxims.TWO_TRUMPS_NEED_RIGHT
    return maxims.TWO_TRUMPS_FALL_SHORT if has_off_ace else maxims.TWO_TRUMPS_NEED_ACE


def argue_losing_pass(context: BiddingContext) -> Argument:
    """With three players, say so if a hand that an opponent calls is likely to end the game; else []."""
    if context.rules.players != 3:
        return []
    state, opponents = context.state, context.state.list_opponents(context.seat)
    points_needed = {seat: context.rules.target - state.score.get_points(seat) for seat in opponents}
    seats = (
        opponents
        if max(points_needed.values()) <= 2
        else tuple(seat for seat in opponents if points_needed[seat] == 1)
    )
    if not seats:
        return []
    return [
        OpponentsNeedPoints(seats, max(points_needed[seat] for seat in seats)),
        SO,
        maxims.PASS_LOSES_GAME_TOO,
    ]


def argue_cost_of_passing(context: BiddingContext, suit: Suit) -> Argument:
    """Say what a pass would risk, as the reason for a thin call of `suit`."""
    if PASS not in context.view.legal:
        return [MustCall()]
    if context.is_second_round and context.bidding_index == DEALER_SEAT:
        return [PassThrowsHandIn()]
    if score_argument := argue_losing_pass(context):
        return score_argument
    trump_count = len(context.get_trumps(suit))
    is_loner_risky = context.rules.partners_best and context.rules.alone_must_take_five
    if context.is_first_round and context.bidding_index == SECOND_SEAT and not trump_count and is_loner_risky:
        return [MayCallForBest(context.state.dealer, suit)]
    if context.rules.partners_best and context.picks_up and trump_count == 1:
        return [maxims.TURN_DOWN_ALLOWS_LONER]
    has_defense = any(card.rank in (Rank.ACE, Rank.JACK, None) for card in context.view.cards)
    # In no trump, the holding already says that there is no ace.
    defense_claim = None if has_defense or suit is Suit.NO_TRUMP else HoldsNoDefense()
    if (
        context.can_go_alone
        and trump_count <= 1
        and context.opponent_points_needed >= 3
        and (context.opponent_picks_up or not has_defense)
    ):
        loner_claim = MayScoreLoner(context.state.dealer if context.opponent_picks_up else None)
        is_sacrifice = context.rules.partners_best and not trump_count and suit is not Suit.NO_TRUMP
        opening = maxims.SACRIFICE_BLOCKS_LONER if is_sacrifice else defense_claim
        return [opening, loner_claim, AND, None if context.rules.super_euchre else EuchreCostsTwo()]
    return [defense_claim, AND, OpponentsMayCall()]


def argue_for_call(context: BiddingContext, suit: Suit) -> Argument:
    """State the holding in `suit`, then its strength, or the cost of passing if it has too little."""
    return [claim_holding(context, suit), *(argue_strength(context, suit) or argue_thin_call(context, suit))]


def _claim_side_run(context: BiddingContext, trump: Suit) -> Claim | None:
    """State the longest sequence from a side ace, if it has at least two cards."""
    top_cards = find_top_cards(context.cards)
    counts = {suit: len(filter_by_suit(top_cards, suit, trump)) for suit in SUITS if suit is not trump}
    suit = max(counts, key=lambda side_suit: counts[side_suit])
    return HoldsSideRun(trump, suit, counts[suit]) if counts[suit] >= 2 else None


def argue_thin_call(context: BiddingContext, suit: Suit) -> Argument:
    """Say why a thin call of `suit` is made."""
    cost = argue_cost_of_passing(context, suit)
    min_trump_count = 1 if context.rules.players == 2 else 2
    if len(context.get_trumps(suit)) >= min_trump_count and (run_claim := _claim_side_run(context, suit)):
        return [MustCall() if MustCall() in cost else None, run_claim, AND, maxims.SIDE_RUN_WINS]
    if context.rules.players == 2 and any(card.rank is Rank.KING for card in find_side_losers(context, suit)):
        return [maxims.UNDEALT_CARDS_PROMOTE, *cost]
    is_sacrifice = any(
        isinstance(claim, MayScoreLoner | MayCallForBest | OpponentsNeedPoints) for claim in cost
    )
    return cost if is_sacrifice else [*cost, SO, maxims.THIN_CALL_PAYS]


def argue_better_suit(context: BiddingContext, suit: Suit) -> Argument:
    """Name a suit of three or more that is longer than `suit`, and may be called later. [] if none is."""
    counts = {
        other: len(filter_by_suit(context.view.cards, other, other)) for other in SUITS if other is not suit
    }
    longest = max(counts, key=lambda other: counts[other])
    if counts[longest] <= max(len(context.get_trumps(suit)), 2):
        return []
    return [WouldHoldTrumps(longest, counts[longest]), AND, MayCallLater(longest)]


def argue_for_defending(context: BiddingContext) -> Argument:
    """Say what a second-round pass may gain from a call by the other side. [] for the dealer."""
    if context.bidding_index == DEALER_SEAT:
        return []
    jack_suits = {card.suit for card in context.cards if card.rank is Rank.JACK}
    has_every_bower = all({suit, suit.next} & jack_suits for suit in SUITS)
    is_opponent_stuck = context.rules.stick_the_dealer and context.bidding_index in (FIRST_SEAT, THIRD_SEAT)
    if not (has_every_bower or is_opponent_stuck or context.compute_call_margin(context.best_suit) >= 0):
        return []
    euchre_claim = MayEuchreOpponents(context.state.get_left_seat(context.seat), context.best_suit)
    if has_every_bower:
        return [HoldsBowerInEverySuit(), SO, euchre_claim]
    return [DealerIsStuck(context.state.dealer)] if is_opponent_stuck else [euchre_claim]


def argue_for_loner(context: BiddingContext, suit: Suit) -> Argument:
    """State the holding in `suit`, why it needs no partner, and what going alone pays."""
    is_forced = Call.from_suit(suit) not in context.view.legal
    return [
        claim_holding(context, suit),
        *([OrderingMeansAlone()] if is_forced else _argue_partner_is_unneeded(context, suit)),
        LonerPayoff(context.rules.alone_must_take_five),
    ]


def _argue_partner_is_unneeded(context: BiddingContext, suit: Suit) -> Argument:
    """Say why the hand may take five tricks alone in `suit`. Return [] if nothing suggests that it can."""
    losers, trump_count = find_side_losers(context, suit), len(context.get_trumps(suit))
    if context.rules.partners_best and losers:
        return [BestMayReplaceLoser(suit)]
    if suit is Suit.NO_TRUMP:
        if len(find_off_aces(context.cards, suit)) == len(SUITS):
            return [HoldsEveryAce(), SO, maxims.PARTNER_ADDS_LITTLE]
        if context.bidding_index == FIRST_SEAT and not context.rules.lead_left_of_loner and len(losers) <= 1:
            return [LeadsFirst(), SO, maxims.PARTNER_ADDS_LITTLE]
        return []
    if trump_count <= 2:
        return [maxims.SIDE_CARDS_RUN] if trump_count == 2 and len(losers) <= 1 else []
    if not losers:
        return [KeepsSideLosers(suit, 0), SO, maxims.PARTNER_ADDS_LITTLE]
    if len(losers) == 1:
        return [KeepsSideLosers(suit, 1), AND, maxims.LOSER_OFTEN_WINS_LAST]
    return [maxims.STRONG_TRUMPS_NEED_NO_HELP] if find_top_trumps(context, suit) else []
