"""Medium's call thresholds against itself: `python -m tools.call_thresholds --rule players=3`.

Each marginal bid is played out after the call and after a pass. A line fitted to the gain crosses zero where
the threshold should be. One threshold affects the others, so change them and run this again.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean, linear_regression, stdev
from typing import NamedTuple

from euchre.bots.medium import suggest_move
from euchre.ideas.contexts.bidding_context import BiddingContext
from euchre.rules import PASS, AnyResult, Call, Deal, Hand, Rules, Suit

MAX_MARGIN = 8  # a bid is marginal within this many points of its threshold
MIN_SAMPLE_COUNT = 30


class MarginalBid(NamedTuple):
    context: BiddingContext
    gain: float  # of calling `context.best_suit` over passing, in net points

    @property
    def margin(self) -> int:
        return self.context.compute_call_margin(self.context.best_suit)

    @property
    def threshold_name(self) -> str:
        """The field of `CallThresholds` that applies."""
        context = self.context
        if context.is_first_round:
            return "order"
        if context.best_suit is Suit.NO_TRUMP:
            return "no_trump"
        return "next" if context.is_next(context.best_suit) else "cross"


def play_until_settled(hand: Hand) -> AnyResult:
    """Return the result of `hand` with Medium in every seat, skipping the tricks that cannot change it."""
    while not (hand.state.result or hand.state.is_settled):
        hand = hand.after(suggest_move(hand.view()).move)
    state = hand.state
    return state.result or state.compute_result(state.count_tricks_won(state.maker or state.dealer))


def iter_marginal_bids(rules: Rules, deal_count: int, rng: Random) -> Iterator[MarginalBid]:
    """Yield each marginal bid that Medium reaches in `deal_count` deals."""
    for _ in range(deal_count):
        hand = Hand.start(Deal.create_shuffled(rules.table.seats[0], rules, rng), rules)
        while not (hand.state.call or hand.state.result):
            view = hand.view()
            context = BiddingContext(view)
            is_choice = PASS in view.legal and context.callable_suits
            if is_choice and abs(context.compute_call_margin(context.best_suit)) <= MAX_MARGIN:
                call_points, pass_points = (
                    play_until_settled(hand.after(move)).get_net_points(view.seat)
                    for move in (Call.from_suit(context.best_suit), PASS)
                )
                yield MarginalBid(context, call_points - pass_points)
            hand = hand.after(suggest_move(view).move)


def format_estimates(bids: list[MarginalBid]) -> Iterator[str]:
    """Yield a line for each seat and kind of call, with its threshold and the break-even strength."""
    groups = defaultdict[tuple[int, str], list[MarginalBid]](list)
    for bid in bids:
        groups[bid.context.state.get_bidding_index(bid.context.seat), bid.threshold_name].append(bid)
    for (bidding_index, name), group in sorted(groups.items()):
        if len(group) >= MIN_SAMPLE_COUNT:
            margins, gains = [bid.margin for bid in group], [bid.gain for bid in group]
            slope, threshold = (
                linear_regression(margins, gains).slope,
                getattr(group[0].context.thresholds, name),
            )
            break_even = threshold + fmean(margins) - fmean(gains) / slope
            standard_error = stdev(gains) / len(group) ** 0.5 / abs(slope)
            yield (
                f"bidder {bidding_index}, {name}: {threshold} now, "
                f"break-even at {break_even:.1f} ± {standard_error:.1f} in {len(group)} bids"
            )


def main() -> None:
    """Print the estimates for the rules, deal count and seed on the command line."""
    parser = ArgumentParser(prog="python -m tools.call_thresholds", description=__doc__)
    parser.add_argument("--rule", action="append", default=[])
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    bids = list(iter_marginal_bids(Rules.parse(args.rule), args.deals, Random(args.seed)))
    print(*format_estimates(bids), sep="\n")


if __name__ == "__main__":
    main()
