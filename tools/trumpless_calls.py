"""Counts Hard's calls on a hand that was dealt no trump, and measures their gain with a deep search."""

from argparse import ArgumentParser
from collections.abc import Iterator
from random import Random

from euchre.bots.hard import choose_move
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.conventions import is_trumpless_call
from euchre.bots.hard.search.estimates import GainEstimate
from euchre.bots.hard.search.move_selection import compute_decision
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.rules import PASS, Deal, Hand, Move, Rules, View

MAX_PRIOR_DEFICIT = 0.3  # points; the search runs only where a trumpless call's prior is this near the best
DEEP_DEAL_COUNT = 2000


def choose_bid(view: View) -> Move:
    """Return Hard's bid, or to save time its bid without search if no trumpless call is a candidate."""
    move, search, _ = compute_decision(view, False, False)
    min_prior = search.prior.max() - MAX_PRIOR_DEFICIT
    candidates = (call for option, call in search.moves.items() if search.prior[option] > min_prior)
    return choose_move(view) if any(is_trumpless_call(view, call) for call in candidates) else move


def measure_gain_over_pass(view: View, call: Move) -> GainEstimate:
    """Return the gain of `call` over a pass, in deals that are independent of Hard's."""
    search = RolloutSearch(view, load_trained_policy(view.state.rules.players), salt="deep")
    options = search.option_by_move[call], search.option_by_move[PASS]
    search.run_rollouts(dict.fromkeys(options, DEEP_DEAL_COUNT))
    return search.measure_gain(*options, search.sample_deals(DEEP_DEAL_COUNT))


def iter_trumpless_calls(hand_count: int, rules: Rules, rng: Random) -> Iterator[tuple[int, View, Move]]:
    """Yield the hand index, view and move of each trumpless call in `hand_count` hands bid by Hard at 0-0."""
    for hand_index in range(hand_count):
        hand = Hand.start(Deal.create_shuffled(rng.choice(rules.table.seats), rules, rng), rules)
        while not (hand.state.call or hand.state.result):
            view = hand.view()
            move = choose_bid(view)
            if is_trumpless_call(view, move):
                yield hand_index, view, move
            hand = hand.after(move)


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tools.trumpless_calls", description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rule", action="append", default=[], help="a house rule, as for the arena")
    args = parser.parse_args()
    gains = []
    for index, view, call in iter_trumpless_calls(args.hands, Rules.parse(args.rule), Random(args.seed)):
        gains.append(gain := measure_gain_over_pass(view, call))
        position = f"{' '.join(view.cards)}, upcard {view.state.upcard}, after {len(view.moves)} moves"
        print(f"{index} {gain.points:+.3f} ± {gain.standard_error:.3f} {call} on {position}", flush=True)
    significant_count, total_gain = (
        sum(gain.is_significant for gain in gains),
        sum(gain.points for gain in gains),
    )
    print(f"{len(gains)} calls in {args.hands} hands, of which {significant_count} gain significantly")
    print(f"Their gain over passing: {total_gain / args.hands:.4f} points a hand")
