"""Full-size checks of diagnoses: `claims` on random pairs of moves, and `real` on graded mistakes."""

from argparse import ArgumentParser
from collections import Counter
from functools import partial
from itertools import islice
from random import Random

from euchre.coach.analysis import diagnose_mistake
from euchre.coach.mistakes.diagnosis import detect_mistake
from euchre.coach.mistakes.estimates import Chance, Estimate
from euchre.coach.mistakes.events import AllyWinsGame
from euchre.coach.reasons import show_lines
from euchre.ideas.claims import render_argument
from euchre.rules import Swap
from tests.coach.mistakes import fact_checks  # noqa: F401 (registers the checks)
from tests.coach.mistakes.estimate_checks import EVENT_CHECKS, MAX_CHANCE_ERROR, FreshRollouts, build_ending
from tests.ideas.checker import FalseClaimError, check_argument, iter_layouts
from tests.ideas.claims import PROGRESS_INTERVAL, check_table_wording, deal_mixed_hand
from tools.mistake_sampler import PLAYERS, iter_mistakes

LAYOUT_COUNT = 2  # other deals that fit the view, in which each fact is checked too


def check_causes(hand, move_pairs, rng, counts, failures):
    """Check the cause of each (move, better) in `hand`, adding to `counts` and to the list `failures`."""
    view, layouts = hand.view(), list(iter_layouts(hand, rng, LAYOUT_COUNT))
    for move, better in move_pairs:
        finding = detect_mistake(view, move, better)
        text = render_argument(finding.cause, view, {rng.choice(view.state.seats): "you"})
        counts[finding.kind] += 1
        try:
            check_table_wording(view.state, text, finding.kind.habit, finding.kind.topic.heading)
            counts["claims"] += check_argument(hand, move, finding.cause, layouts)
        except FalseClaimError as error:
            failures.append(f"{error}, instead of {better}")


def audit_claims(hand_count, rng, pair_count=2, players=4):
    """Check `pair_count` random pairs of moves at every choice of `hand_count` hands under mixed rules.

    Return the counts of claims and of each kind, and the false claims.
    """
    counts, failures = Counter(), []
    for _ in range(hand_count):
        hand = deal_mixed_hand(rng, players)
        bots = {
            seat: PLAYERS[rng.choice(["easy", "easy", "medium", "medium", "random"])]
            for seat in hand.state.seats
        }
        while not hand.state.result:
            view = hand.view()
            swaps = [move for move in view.legal if isinstance(move, Swap)]  # they are all one option
            moves = [move for move in view.legal if move not in swaps[1:]]
            if len(moves) > 1:
                check_causes(hand, [rng.sample(moves, 2) for _ in range(pair_count)], rng, counts, failures)
            hand = hand.after(bots[view.seat](view, rng))
    return counts, failures


def is_difference_shown(view, move, diagnosis):
    """Return whether "Show me" ends better after Hard's move, with the first event described."""
    lines = show_lines(view, move)
    if lines is None:
        return False
    states = {line.move: line.hand.state for line in lines}
    endings = {
        line_move: build_ending(view, state.maker, state.trump_or_none, state.plays)
        for line_move, state in states.items()
    }
    observations = diagnosis.list_observations()
    check_table_wording(view.state, *(line.caption for line in lines))
    saves_game = any(isinstance(event, AllyWinsGame) for _, event in observations)
    return (saves_game or endings[lines[1].move].points > endings[move].points) and all(
        EVENT_CHECKS[type(event)](endings[line_move], event) == (event.is_favorable() == (line_move != move))
        for line_move, event in observations
        if event == observations[0][1]
    )


def audit_real_mistakes(count, rng, rollout_interval, player_count=4):
    """Yield the figures for `count` mistakes. One in `rollout_interval` gets the slow checks."""
    counts, failures, players, errors, directions, shown, lengths = Counter(), [], Counter(), [], [], [], []
    mistakes = iter_mistakes(rng, partial(deal_mixed_hand, players=player_count))
    for index, (player, hand, move, better) in enumerate(islice(mistakes, count)):
        view = hand.view()
        diagnosis = diagnose_mistake(view, move)
        check_causes(hand, [(move, better)], rng, counts, failures)
        check_table_wording(view.state, diagnosis.text)
        players[player, diagnosis.key != "other"] += 1
        lengths.append(len(diagnosis.text))
        if index % rollout_interval == 0:
            shown.append(is_difference_shown(view, move, diagnosis))
            rollouts = FreshRollouts(view)
            for claim in (part for part in diagnosis.argument if isinstance(part, Estimate)):
                if isinstance(claim, Chance):
                    errors += (claim_errors := rollouts.list_chance_errors(claim))
                    is_reproduced = max(claim_errors) <= MAX_CHANCE_ERROR
                else:
                    directions.append(is_reproduced := rollouts.is_direction_reproduced(claim))
                if not is_reproduced:
                    yield f"Not reproduced: {claim} in {hand.deal} after {' '.join(hand.moves)}"
            if not shown[-1]:
                yield f"Not shown: {diagnosis.text} ({move} in {hand.deal} after {' '.join(hand.moves)})"
    yield from failures
    yield f"False claims about the cards: {len(failures)} of {counts.pop('claims')}"
    yield f"Named: {count - counts['other']} of {count}, in {len(counts.keys() - {'other'})} kinds"
    for player in PLAYERS:
        yield f"  {player}: {players[player, True]} of {players[player, True] + players[player, False]}"
    yield from (f"{kind_count / count:6.1%}  {kind.habit}" for kind, kind_count in counts.most_common(10))
    yield f"Length of the text: median {sorted(lengths)[count // 2]}, longest {max(lengths)}"
    close_count = sum(error <= MAX_CHANCE_ERROR for error in errors)
    yield f"Chances within {MAX_CHANCE_ERROR} points: {close_count} of {len(errors)}"
    yield f"Largest error: {max(errors):.1f} points"
    yield f"Comparisons without figures that keep their sign: {sum(directions)} of {len(directions)}"
    yield f"Show me shows the difference: {sum(shown)} of {len(shown)}"


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tests.coach.mistakes.audit", description=__doc__)
    parser.add_argument("check", choices=["claims", "real"])
    parser.add_argument("--count", type=int, default=100, help="hands for claims, and mistakes for real")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--interval", type=int, default=5, help="mistakes per check on fresh rollouts")
    parser.add_argument("--players", type=int, choices=[4, 3, 2], default=4)
    args = parser.parse_args()
    if args.check == "real":
        for output_line in audit_real_mistakes(args.count, Random(args.seed), args.interval, args.players):
            print(output_line, flush=True)
    else:
        rng, totals, kind_counts = Random(args.seed), Counter(), Counter()
        for start_index in range(0, args.count, PROGRESS_INTERVAL):
            hand_count = min(PROGRESS_INTERVAL, args.count - start_index)
            counts, false_claims = audit_claims(hand_count, rng, players=args.players)
            totals.update(hands=hand_count, claims=counts.pop("claims"), errors=len(false_claims))
            kind_counts.update(counts)
            summary = "{hands} hands, {errors} false claims of {claims}".format_map(totals)
            pairs = f"{kind_counts.total()} pairs of moves, of {len(kind_counts.keys() - {'other'})} kinds"
            print(*false_claims, f"{summary}, in {pairs}", sep="\n", flush=True)
