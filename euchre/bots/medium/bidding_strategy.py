"""Medium's bidding: compares the hand's strength with thresholds for the seat and the score."""

from euchre.bots.medium.candidates import Candidates
from euchre.ideas.bidding import bid_ideas
from euchre.ideas.contexts.bidding_context import (
    DEALER_SEAT,
    DEFEND_ALONE_THRESHOLD,
    FIRST_SEAT,
    SCORE_ADJUSTMENT,
    BiddingContext,
)
from euchre.ideas.contexts.hand_strength import compute_control, find_off_aces
from euchre.rules import DEFEND_ALONE, PASS, SUITS, THROW_IN, Call, Phase, Rank, Swap

MIN_POTENTIAL_TO_KEEP = 28  # a hand with less potential is thrown in
MAX_GO_UNDER_COST = 14  # the most potential that going under may lose


def iter_candidates(context: BiddingContext) -> Candidates:
    """Yield (idea, moves) for a decision before the card play, in priority order."""
    match context.state.phase:
        case Phase.THROW_IN:
            if context.estimate_potential(context.cards) < MIN_POTENTIAL_TO_KEEP:
                yield bid_ideas.TRADE_A_POOR_HAND, [THROW_IN]
        case Phase.GO_UNDER:
            yield from _iter_go_under_candidates(context)
        case Phase.DEFEND:
            if compute_control(context.cards, context.state.trump) >= DEFEND_ALONE_THRESHOLD:
                yield bid_ideas.GO_ALONE, [DEFEND_ALONE]
            yield bid_ideas.TAKE_YOUR_PARTNER, [PASS]
        case Phase.ORDER if context.is_blind:
            # Unseen, the four suits are equally good. The score only varies the choice.
            yield None, [Call.from_suit(SUITS[sum(context.state.score) % len(SUITS)])]
        case _:
            yield from _iter_bid_candidates(context)
    yield None, [PASS]


def _iter_go_under_candidates(context: BiddingContext) -> Candidates:
    """Yield the swap that loses the least potential, if it loses at most `MAX_GO_UNDER_COST`."""

    def compute_swap_cost(swap: Swap) -> int:
        """Return the potential that the hand loses without the cards of `swap`."""
        return context.estimate_potential(context.cards) - context.estimate_potential(
            [c for c in context.cards if c not in swap.cards]
        )

    swap = min((move for move in context.view.legal if isinstance(move, Swap)), key=compute_swap_cost)
    if compute_swap_cost(swap) <= MAX_GO_UNDER_COST:
        yield bid_ideas.TRADE_A_POOR_HAND, [swap]


def _iter_bid_candidates(context: BiddingContext) -> Candidates:
    """Yield `(idea, moves)` pairs for a call or pass, in order of preference."""
    suit = context.best_suit
    call = Call.from_suit(suit)
    surplus, is_stuck = context.compute_call_margin(suit), PASS not in context.view.legal

    # A loner needs control, not length, so its best suit can differ from the best suit with a partner.
    loner_suits = [
        candidate
        for candidate in context.callable_suits
        if context.can_go_alone
        and context.compute_loner_margin(candidate) >= 0
        and (context.compute_call_margin(candidate) >= 0 or is_stuck)
    ]
    loner_suits.sort(
        key=lambda candidate: (
            context.compute_loner_margin(candidate),
            context.compute_call_margin(candidate),
        ),
        reverse=True,
    )
    yield bid_ideas.GO_ALONE, [Call.from_suit(candidate, alone=True) for candidate in loner_suits]
    if suit in loner_suits:
        yield bid_ideas.PLAY_TO_THE_SCORE, [call]
        yield bid_ideas.TAKE_YOUR_PARTNER, [call]
    loner_is_likely = context.upcard.rank is Rank.JACK or not find_off_aces(context.cards, suit)
    if (
        context.bidding_index == FIRST_SEAT
        and context.points_needed == 1
        and context.opponent_points_needed <= 4
        and loner_is_likely
    ):
        yield bid_ideas.DONATE, [call]
    if (
        context.bidding_index == FIRST_SEAT
        and context.points_needed > 1
        and context.compute_strength(suit.next) >= context.compute_strength(suit) - 1
    ):
        yield bid_ideas.WAIT_FOR_NEXT, [PASS]

    if surplus >= 0 or is_stuck:
        yield bid_ideas.MIND_THE_UPCARD, [call]
        yield bid_ideas.PICK_IT_UP, [call]
        yield bid_ideas.CALL_NEXT, [call]
        yield bid_ideas.CROSS_THE_SUIT, [call]
        yield bid_ideas.WEIGH_YOUR_BEST_SUIT, [call]
    if surplus >= -SCORE_ADJUSTMENT and (
        context.is_second_round or context.points_needed == 1 or context.bidding_index == DEALER_SEAT
    ):
        yield bid_ideas.PLAY_TO_THE_SCORE, [call]
    yield bid_ideas.MIND_THE_UPCARD, [PASS]
    yield bid_ideas.COUNT_YOUR_TRUMPS, [PASS]
    yield bid_ideas.PICK_IT_UP, [PASS]
    yield bid_ideas.WEIGH_YOUR_BEST_SUIT, [PASS]
