"""Ideas for the first round of bidding: order up, pick up or pass."""

from euchre.ideas.bidding.bid_arguments import (
    argue_better_suit,
    argue_cost_of_passing,
    argue_for_call,
    argue_strength,
    claim_holding,
    find_top_trumps,
    select_weakness_maxim,
)
from euchre.ideas.bidding.bid_predicates import CALL_TOLERANCE, get_bid_suit, is_justified_pass, is_sound_call
from euchre.ideas.claims import AND, AS, BUT, COLON, Argument, maxims
from euchre.ideas.claims.bid_facts import (
    CallsFirstInSecondRound,
    ComparesWithNext,
    OrderingGivesUpcard,
    OrderingMeansAlone,
    WouldBeRightBower,
)
from euchre.ideas.claims.bid_possibilities import MayEuchreDealer, MayPickUp
from euchre.ideas.contexts.bidding_context import (
    DEALER_SEAT,
    FIRST_SEAT,
    BiddingContext,
)
from euchre.ideas.idea import BidIdea, IdeaLabels
from euchre.ideas.topics import Topic
from euchre.rules import (
    PASS,
    Call,
    Card,
    Move,
    Rank,
)


class CountYourTrumps(BidIdea):
    """Matches a non-dealer's first-round pass on a hand that is not clearly a call."""

    key = "count_your_trumps"
    name, topic = "Count your trumps", Topic.BOWERS
    lesson = "The makers need three tricks. Count trumps, the left bower too, then off aces; if short, pass."
    small_table_labels = IdeaLabels(
        name, topic, "You need three tricks from your own hand. Count trumps, then off aces; if short, pass."
    )

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` is a justified first-round pass by a seat other than the dealer."""
        return (
            context.is_first_round
            and context.bidding_index != DEALER_SEAT
            and is_justified_pass(context, move)
        )

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that explain why the hand does not order up the upcard."""
        suit, dealer = context.best_suit, context.state.dealer
        holding, better_suit = claim_holding(context, suit), argue_better_suit(context, suit)
        if context.opponent_picks_up:
            if better_suit:
                return [holding, COLON, maxims.TOO_LITTLE_TO_ORDER, *better_suit]
            return [holding, maxims.ORDERING_NEEDS_THREE, AS, OrderingGivesUpcard(dealer, context.upcard)]
        if Call.from_suit(suit) not in context.view.legal:
            return [holding, OrderingMeansAlone(), AND, maxims.LONER_NEEDS_MORE]
        if better_suit:
            return [
                holding,
                COLON,
                maxims.TOO_LITTLE_TO_ORDER if context.compute_call_margin(suit) < 0 else None,
                *better_suit,
            ]
        is_middling = context.compute_call_margin(suit) >= -2 or (
            context.upcard.rank is Rank.JACK and len(context.get_trumps(suit)) >= 2
        )
        if is_middling and context.points_needed > 2:
            return [holding, MayPickUp(dealer, is_alone=True), AND, maxims.ASSIST_SPOILS_LONER]
        maxim = select_weakness_maxim(context, suit) if is_middling else maxims.ASSIST_NEEDS_TWO
        return [holding, maxim, AND, MayPickUp(dealer, is_alone=False)]


class MindTheUpcard(BidIdea):
    """Matches a non-dealer's sound order, or a pass on two or more trumps to deny an opponent the upcard."""

    key = "mind_the_upcard"
    name, topic = "Mind who gets the upcard", Topic.ORDERING
    lesson = (
        "Ordering gives the dealer a trump. If that is your partner, two may do;"
        " else you want three with the right bower, or four."
    )
    small_table_labels = IdeaLabels(
        name,
        topic,
        "Ordering gives the dealer a trump to use against you, so it takes more than picking up does.",
    )

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` is a non-dealer's sound order, or a pass that denies the upcard."""
        if context.opponent_picks_up and move is PASS and context.callable_suits:
            return (
                len(context.get_trumps(context.best_suit)) >= 2
                and context.compute_call_margin(context.best_suit) < 2 * CALL_TOLERANCE
            )
        return (
            context.is_first_round and context.bidding_index != DEALER_SEAT and is_sound_call(context, move)
        )

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that weigh the hand against giving the dealer the upcard."""
        suit, dealer = get_bid_suit(context, move), context.state.dealer
        holding, upcard_claim = claim_holding(context, suit), OrderingGivesUpcard(dealer, context.upcard)
        if move is PASS:
            if len(context.get_trumps(suit)) >= 3:
                maxim = select_weakness_maxim(context, suit) if not find_top_trumps(context, suit) else None
                return [holding, maxim, AND, upcard_claim, MayEuchreDealer(dealer, suit)]
            return [holding, maxims.ORDERING_NEEDS_THREE, AS, upcard_claim]
        if context.opponent_picks_up:
            return [
                holding,
                upcard_claim,
                BUT,
                *(argue_strength(context, suit) or argue_cost_of_passing(context, suit)),
            ]
        if len(context.get_trumps(suit)) < 2:
            return argue_for_call(context, suit)
        return [
            holding,
            *(argue_strength(context, suit)[:1] or [maxims.ASSIST_NEEDS_LESS]),
            AND,
            upcard_claim,
        ]


class PickItUp(BidIdea):
    """Matches the dealer's sound call or justified pass in the first round."""

    key = "pick_it_up"
    name, topic = "Count the upcard as yours", Topic.PICKING_UP
    lesson = "Counting the upcard, the dealer wants three trumps or two good ones. With less, turn it down."

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` is the dealer's sound pickup or justified turn-down."""
        return context.picks_up and (is_sound_call(context, move) or is_justified_pass(context, move))

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that explain why the dealer picks up or turns down the upcard."""
        suit = get_bid_suit(context, move)
        if move is not PASS:
            return argue_for_call(context, suit)
        jacks = [
            card
            for card in context.view.cards
            if card.rank is Rank.JACK and card not in context.get_trumps(suit)
        ]
        is_near_call = context.compute_call_margin(suit) >= -CALL_TOLERANCE
        jack_claims = [WouldBeRightBower(jacks[0])] if jacks and is_near_call else []
        return [
            claim_holding(context, suit),
            select_weakness_maxim(context, suit),
            *(argue_better_suit(context, suit) or jack_claims),
        ]


class WaitForNext(BidIdea):
    """Matches a first-seat pass when the next suit is at least as long and clearly worth a call."""

    key = "wait_for_next"
    name, topic = "Wait for next", Topic.NEXT
    lesson = (
        "In first seat, pass if next is as good: you may euchre their call, or else be first to call next."
    )

    def test(self, context: BiddingContext, move: Move) -> bool:
        """Return whether `move` is a first-seat pass in round one with a hand that can call next."""
        if (
            move is not PASS
            or not context.is_first_round
            or context.bidding_index != FIRST_SEAT
            or not context.upcard.suit
        ):
            return False
        suit = context.upcard.suit
        can_call_next = not context.rules.must_hold_trump or any(
            card.suit is suit.next for card in context.cards
        )
        is_next_as_long = len(context.get_trumps(suit.next)) >= len(context.get_trumps(suit))
        return (
            can_call_next
            and is_next_as_long
            and context.compute_strength(suit.next) >= context.thresholds.next + CALL_TOLERANCE
        )

    def build_argument(self, context: BiddingContext, move: Move) -> Argument:
        """Return the claims that compare the upcard's suit with the other suit of its color."""
        assert context.upcard.suit
        suit = context.upcard.suit
        count = len(context.get_trumps(suit))
        jack = Card(Rank.JACK + suit.next)
        return [
            ComparesWithNext(suit, count, len(context.get_trumps(suit.next))),
            MayEuchreDealer(context.state.dealer, suit) if count >= 3 else None,
            CallsFirstInSecondRound(),
            AND,
            WouldBeRightBower(jack) if jack in context.cards and count < 3 else None,
        ]
