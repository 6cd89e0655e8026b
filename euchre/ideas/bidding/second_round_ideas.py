"""Ideas for the second round of bidding: call next, cross the suit or pass."""

from euchre.ideas.bidding.bid_arguments import (
    argue_cost_of_passing,
    argue_for_call,
    argue_for_defending,
    argue_strength,
    claim_holding,
    find_top_trumps,
    select_weakness_maxim,
)
from euchre.ideas.bidding.bid_predicates import (
    CALL_TOLERANCE,
    get_bid_suit,
    get_partnered_call_suit,
    is_justified_pass,
    is_sound_call,
)
from euchre.ideas.claims import AND, BUT, SO, Argument, maxims
from euchre.ideas.claims.bid_facts import (
    IsLongestSuit,
    MaxTrumpCount,
    MustCall,
    PassedOn,
    PassThrowsHandIn,
    TurnedDown,
)
from euchre.ideas.claims.bid_possibilities import MayCallNext, MayHoldBower
from euchre.ideas.contexts.bidding_context import (
    DEALER_SEAT,
    FIRST_SEAT,
    SECOND_SEAT,
    THIRD_SEAT,
    BiddingContext,
)
from euchre.ideas.contexts.hand_strength import compute_strength
from euchre.ideas.idea import BidIdea, IdeaLabels
from euchre.ideas.topics import Topic
from euchre.rules import (
    JOKER,
    PASS,
    Move,
    Rank,
    Suit,
)


def argue_for_next(context: BiddingContext, suit: Suit) -> Argument:
    """Say why the dealer's opponent calls the next `suit`, and state the holding in it."""
    turned_down_claim, holding = TurnedDown(context.state.dealer, suit.next), claim_holding(context, suit)
    seen_jacks = [card for card in (*context.get_trumps(suit), context.upcard) if card.rank is Rank.JACK]
    if not context.partner:
        return [holding, turned_down_claim, AND, maxims.DEALERS_TEAM_IS_WEAK_IN_NEXT]
    partner_claim = MayHoldBower(context.partner, suit) if len(seen_jacks) < 2 else None
    if len(context.get_trumps(suit)) < 2:
        return [holding, BUT, turned_down_claim, SO, partner_claim, *argue_cost_of_passing(context, suit)]
    is_thin = not argue_strength(context, suit)
    return [
        turned_down_claim,
        AND,
        maxims.DEALERS_TEAM_IS_WEAK_IN_NEXT,
        holding,
        AND,
        partner_claim if is_thin else None,
    ]


class CallNext(BidIdea):
    """Matches a sound second-round call of the next suit by an opponent of the dealer."""

    key = "call_next"
    name, topic = "Call next", Topic.NEXT
    lesson = "When the dealer turns a suit down, the other team does well in the other suit of that color."
    small_table_labels = IdeaLabels(
        name, topic, "A dealer who turns a suit down seldom has a bower in the other suit of that color."
    )

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` is a sound call of next by an opponent of the dealer in round two."""
        is_dealers_opponent = context.is_second_round and context.bidding_index in (FIRST_SEAT, THIRD_SEAT)
        return (
            is_dealers_opponent
            and is_sound_call(context, move)
            and context.is_next(get_bid_suit(context, move))
        )

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that explain calling the other suit of the turned-down color."""
        return argue_for_next(context, get_bid_suit(context, move))


class CrossTheSuit(BidIdea):
    """Matches a sound second-round call in the other color by the dealer's team."""

    key = "cross_the_suit"
    name, topic = "Cross the suit", Topic.NEXT
    lesson = "When your team turns a suit down, your partner's strength is usually in the other color."

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` is a sound round-two call of the other color by the dealer's team."""
        if not (
            context.is_second_round
            and context.partner
            and context.bidding_index in (SECOND_SEAT, DEALER_SEAT)
            and is_sound_call(context, move)
        ):
            return False
        return get_bid_suit(context, move) is not Suit.NO_TRUMP and not context.is_next(
            get_bid_suit(context, move)
        )

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that partner's pass suggests strength in the other color."""
        assert context.upcard.suit
        suit = get_bid_suit(context, move)
        opening: Argument = [
            claim_holding(context, suit),
            PassedOn(context.seat.partner, context.upcard.suit),
            AND,
            maxims.PARTNER_HAS_OTHER_COLOR,
        ]
        if PASS not in context.view.legal:
            return [MustCall(), *opening]
        if argue_strength(context, suit):
            return opening
        return [
            *opening,
            MayCallNext(context.seat.left) if context.bidding_index == SECOND_SEAT else PassThrowsHandIn(),
        ]


class WeighYourBestSuit(BidIdea):
    """Matches a justified pass, or a sound or forced call, when the bidder chooses the suit."""

    key = "weigh_your_best_suit"
    name, topic = "Weigh your best suit", Topic.NEXT
    lesson = "In the second round, pass a thin hand, unless you are stuck or can call next from first seat."

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` is a pass or a named suit that the hand's strength justifies."""
        if context.is_second_round and move is PASS:
            return is_justified_pass(context, move)
        suit = get_partnered_call_suit(move)
        if suit is None or context.is_blind or (context.is_first_round and context.upcard != JOKER):
            return False
        is_stuck = PASS not in context.view.legal
        return (
            context.compute_call_margin(suit)
            >= (min(context.compute_call_margin(context.best_suit), 0) if is_stuck else 0) - CALL_TOLERANCE
        )

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that explain naming the suit of `move`, or naming none."""
        suit = get_bid_suit(context, move)
        # A player expects to hear of the longest suit, even if next has the higher margin.
        longest_suit = max(
            context.callable_suits,
            key=lambda other: (len(context.get_trumps(other)), compute_strength(context.cards, other)),
        )
        max_count = len(context.get_trumps(longest_suit))
        if move is PASS:
            suit = suit if suit is Suit.NO_TRUMP else longest_suit
            is_short = suit is not Suit.NO_TRUMP and max_count in (1, 2)
            return [
                MaxTrumpCount(max_count) if is_short else claim_holding(context, suit),
                select_weakness_maxim(context, suit),
                *argue_for_defending(context),
            ]
        if PASS in context.view.legal:
            return argue_for_call(context, suit)
        opening = [MustCall(), claim_holding(context, suit)]
        if suit is not Suit.NO_TRUMP and len(context.get_trumps(suit)) == max_count:
            return [*opening, IsLongestSuit(suit)]
        has_right_bower = any(card.suit is suit for card in find_top_trumps(context, suit))
        return [
            *opening,
            *([maxims.RIGHT_BOWER_BEATS_LENGTH] if has_right_bower else argue_strength(context, suit)),
        ]
