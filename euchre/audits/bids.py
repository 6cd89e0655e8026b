"""Audit of Hard's bids under each house rule."""

import json
from collections.abc import Iterator
from dataclasses import fields
from itertools import islice
from random import Random

from euchre.audits.positions import generate_hands, iter_decisions
from euchre.bots.hard.search.move_selection import MAX_MISSED_GAIN, compute_decision
from euchre.bots.protocol import to_request
from euchre.coach.evaluator.evaluation import MIN_DEAL_COUNT
from euchre.coach.grades import grade
from euchre.rules import Move, Phase, Rules, View

BID_PHASES = (Phase.ORDER, Phase.NAME, Phase.DEFEND)
SCREENING_ERRORS = 3  # an option this many standard errors below MAX_MISSED_GAIN is not analysed further


def list_single_rule_variants() -> list[Rules]:
    """Return one `Rules` per field, with only that field set to its first non-default choice."""
    values = {
        rule.name: next(value for value in rule.metadata["choices"] if value != rule.default)
        for rule in fields(Rules)
    }
    return [Rules.from_dict({name: value}) for name, value in values.items()]


def sample_bids(rules: Rules, count: int, rng: Random) -> Iterator[View]:
    """Yield `count` bids with a choice, from games in which Medium makes three moves in four and Easy one."""
    played = generate_hands(("medium", "medium", "medium", "easy"), rng, rules)
    views = (view for hand in played for view, _ in iter_decisions(hand))
    return islice((view for view in views if view.state.phase in BID_PHASES), count)


def find_missed_gains(view: View) -> dict[Move, float]:
    """Return the gain over Hard's move, as `analyse` reports it, of each option that could reach 0.3.

    Every option gets the evaluator's first sample. Those that it rules out skip the larger samples.
    """
    move, search, rollout_counts = compute_decision(view, True, False)
    chosen = search.option_by_move[move]
    counts = {option: max(count, MIN_DEAL_COUNT) for option, count in rollout_counts.items()}
    search.run_rollouts({**counts, chosen: max(counts.values())})
    missed_gains = {}
    for option, count in counts.items():
        gain = search.measure_gain(option, chosen, search.sample_deals(count))
        if gain.points + SCREENING_ERRORS * gain.standard_error >= MAX_MISSED_GAIN and option != chosen:
            missed_gains[search.moves[option]] = -grade(view, search.moves[option]).loss
    return missed_gains


def audit_bids(variants: list[Rules], count: int, seed: int) -> Iterator[str]:
    """For each of `variants`, count the bids where `analyse` rates an option 0.3 above Hard's move."""
    for rules in variants:
        label, miss_count, largest_gain = " ".join(rules.format_changes()), 0, 0.0
        for view in sample_bids(rules, count, Random(f"{seed} bids {label}")):
            gain = max(find_missed_gains(view).values(), default=0)
            largest_gain = max(largest_gain, gain)
            if gain >= MAX_MISSED_GAIN:
                miss_count += 1
                yield f"Missed {gain:.2f}: {json.dumps(to_request(view))}"
        yield (
            f"{label}: {miss_count} of {count} bids miss a gain of {MAX_MISSED_GAIN};"
            f" the largest found is {largest_gain:.2f}"
        )
