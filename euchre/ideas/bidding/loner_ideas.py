"""Ideas for deciding whether to go alone or defend alone."""

from euchre.ideas.bidding.bid_arguments import argue_for_loner, claim_holding, find_side_losers
from euchre.ideas.bidding.bid_predicates import get_bid_suit, get_partnered_call_suit, is_sound_call
from euchre.ideas.claims import AND, BUT, COLON, Argument, maxims
from euchre.ideas.claims.bid_facts import HoldsSureTrumpTrick, OrderingGivesUpcard
from euchre.ideas.claims.bid_possibilities import MayLoseAlone, PartnerMayCover
from euchre.ideas.claims.score_facts import LoneDefensePayoff, OneTrickStopsLoner
from euchre.ideas.contexts.bidding_context import (
    DEFEND_ALONE_THRESHOLD,
    BiddingContext,
)
from euchre.ideas.contexts.hand_strength import (
    compute_control,
    find_top_cards,
)
from euchre.ideas.idea import BidIdea
from euchre.ideas.topics import Topic
from euchre.rules import (
    DEFEND_ALONE,
    PASS,
    Call,
    Move,
    Phase,
    Suit,
    get_card_power,
)

LONER_TOLERANCE = 4


class GoAlone(BidIdea):
    """Matches going alone or defending alone with control near or above the threshold."""

    key = "go_alone"
    name, topic = "Go alone with winners", Topic.GOING_ALONE
    lesson = "Go alone when three tricks are safe without your partner and all five are in reach."

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` is a loner or lone defense that the hand and the score justify."""
        if move is DEFEND_ALONE:
            return (
                context.points_needed > 2
                and compute_control(context.cards, context.state.trump)
                >= DEFEND_ALONE_THRESHOLD - LONER_TOLERANCE
            )
        if not isinstance(move, Call) or not move.is_alone:
            return False
        if Call.from_suit(move.suit) not in context.view.legal:
            return context.compute_loner_margin(move.suit) >= -2 * LONER_TOLERANCE
        # The tolerance is lower if four tricks are a euchre.
        tolerance = 2 if context.rules.alone_must_take_five else LONER_TOLERANCE + 1
        return not context.is_loner_pointless and context.compute_loner_margin(move.suit) >= -tolerance

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that explain why the hand is strong enough to play without partner."""
        if isinstance(move, Call):
            return argue_for_loner(context, move.suit)
        return [
            claim_holding(context, context.state.trump),
            maxims.STRONG_TRUMPS_NEED_NO_HELP,
            LoneDefensePayoff(),
        ]


class TakeYourPartner(BidIdea):
    """Matches a partnered call on a hand near loner strength, or declining to defend alone."""

    key = "take_your_partner"
    name, topic = "Take your partner along", Topic.GOING_ALONE
    lesson = (
        "With two losers, or if an opponent gets the right bower, your partner is worth more than the bonus."
    )

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` declines a lone defense, or calls with partner on a near-loner."""
        if context.state.phase is Phase.DEFEND:
            return move is PASS
        suit = get_partnered_call_suit(move)
        if suit is None or not context.can_go_alone or not is_sound_call(context, move):
            return False
        if (
            suit is Suit.NO_TRUMP
            and len(find_top_cards(context.cards)) == 5
            and context.compute_loner_margin(suit) >= 0
        ):
            return False  # the hand wins five tricks without the partner
        return context.compute_loner_margin(suit) >= (0 if context.gives_away_top_trump else -2)

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that explain why the hand still needs partner's help."""
        suit = get_bid_suit(context, move)
        holding = claim_holding(context, suit)
        if move is PASS:
            if context.has_stopper(suit):
                return [
                    HoldsSureTrumpTrick(suit),
                    AND,
                    OneTrickStopsLoner(context.rules.alone_must_take_five),
                    LoneDefensePayoff(),
                ]
            return [holding, maxims.TWO_DEFENDERS_STOP_MORE]
        opening: Argument = [holding, COLON, maxims.PLENTY_FOR_CALL]
        if context.gives_away_top_trump:
            return [
                *opening,
                OrderingGivesUpcard(context.state.dealer, context.upcard),
                AND,
                maxims.RIGHT_BOWER_STOPS_LONER,
            ]
        if losers := find_side_losers(context, suit):
            loser = min(losers, key=lambda card: get_card_power(card, suit))
            return [*opening, MayLoseAlone(suit, loser), BUT, PartnerMayCover(suit, loser)]
        return [*opening, maxims.PARTNER_SAVES_TRICK]

    def is_argument_against_loner(self, context: BiddingContext, move: Move) -> bool:
        return move is not PASS
