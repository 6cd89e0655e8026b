"""Bidding ideas that depend on the game score."""

from euchre.ideas.bidding.bid_arguments import argue_cost_of_passing, claim_holding
from euchre.ideas.bidding.bid_predicates import get_bid_suit, get_partnered_call_suit
from euchre.ideas.claims import AND, BUT, COLON, SO, Argument, maxims
from euchre.ideas.claims.bid_facts import LacksSureTrumpTrick
from euchre.ideas.claims.score_facts import (
    EuchreCostsNothingExtra,
    EuchreLosesGame,
    EuchreMakesScore,
    LoneMarchMakesScore,
    LonerBonusIsWorthless,
    PointsWinGame,
)
from euchre.ideas.contexts.bidding_context import SCORE_ADJUSTMENT, BiddingContext
from euchre.ideas.idea import BidIdea, IdeaLabels
from euchre.ideas.topics import Topic
from euchre.rules import (
    PASS,
    Move,
)


class Donate(BidIdea):
    """Matches a weak order, near victory and without a stopper, that prevents an opposing loner."""

    key = "donate"
    name, topic = "Donate", Topic.SCORE
    lesson = "Ahead 9-6 or 9-7 with no way to stop a loner, order it up: give two points rather than four."

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` orders up a weak hand, while ahead near game, to block a loner."""
        suit = get_partnered_call_suit(move)
        if suit is None or not context.partner or not context.opponent_picks_up or context.rules.super_euchre:
            return False
        is_ahead = context.points_needed <= 2 and context.opponent_points_needed >= 3
        return is_ahead and context.compute_call_margin(suit) < 0 and not context.has_stopper(suit)

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that compare the score after a euchre and after a lone march."""
        own_points, opponent_points = points = context.state.score.order_for_seat(context.seat)
        points_after_loner = (
            None if context.opponent_points_needed <= 4 else (own_points, opponent_points + 4)
        )
        return [
            EuchreMakesScore(points, (own_points, opponent_points + 2)),
            BUT,
            LoneMarchMakesScore(context.state.dealer, points_after_loner),
            AND,
            LacksSureTrumpTrick(get_bid_suit(context, move)),
        ]


class PlayToTheScore(BidIdea):
    """Matches a close pass, a light call or a declined loner that the score justifies."""

    key = "play_to_the_score"
    name, topic = "Play to the score", Topic.SCORE
    lesson = (
        "With 8 or 9 points, never go alone."
        " If they have 9, being euchred is no worse than letting them make it, so call with less."
    )
    small_table_labels = IdeaLabels(
        name,
        topic,
        "A euchre gives every opponent two points: see who needs them before you make a thin call.",
    )

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` is a close pass, light call or forgone loner that the score favors."""
        if move is PASS:
            is_close = (
                bool(context.callable_suits) and abs(context.compute_call_margin(context.best_suit)) <= 2
            )
            return (
                context.opponent_points_needed == 2
                and is_close
                and not context.has_top_three_trumps(context.best_suit)
            )
        suit = get_partnered_call_suit(move)
        if suit is None:
            return False
        if self.is_argument_against_loner(context, move):
            return True
        if len(context.state.score) > 2:
            return False  # with three players a pass may score, and need not let the leader make trump
        is_light_call = (
            PASS in context.view.legal and -3 * SCORE_ADJUSTMENT <= context.compute_call_margin(suit) < 0
        )
        return is_light_call and (
            context.opponent_points_needed == 1
            or (context.points_needed == 1 and context.opponent_points_needed > 2)
        )

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that explain how the score changes the value of `move`."""
        suit, points = get_bid_suit(context, move), context.state.score.order_for_seat(context.seat)
        holding = claim_holding(context, suit)
        if move is PASS:
            return [EuchreLosesGame(points), SO, maxims.THIN_CALL_SELDOM_PAYS, holding]
        if self.is_argument_against_loner(context, move):
            return [
                holding,
                COLON,
                maxims.PLENTY_FOR_CALL,
                PointsWinGame(points, context.points_needed),
                SO,
                LonerBonusIsWorthless(),
            ]
        if context.opponent_points_needed == 1:
            return [EuchreCostsNothingExtra(points), holding]
        return [
            PointsWinGame(points, context.points_needed),
            AND,
            *argue_cost_of_passing(context, suit),
            holding,
        ]

    def is_argument_against_loner(self, context: BiddingContext, move: Move) -> bool:
        suit = get_partnered_call_suit(move)
        return (
            suit is not None
            and context.can_go_alone
            and context.points_needed <= 2
            and context.compute_loner_margin(suit) >= -2
        )
