"""Audits of the evaluator: consistency, reproducibility, effective sample size and calibration."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean, median

import numpy as np

from euchre.audits.formatting import format_proportion
from euchre.audits.positions import generate_hands, iter_decisions, sample_positions
from euchre.bots import hard
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.estimates import GainEstimate, estimate_weighted_mean
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.coach.analysis import analyse, hint, why_not
from euchre.coach.evaluator import position_evaluator
from euchre.coach.evaluator.counterfactuals import evaluate_facts
from euchre.coach.evaluator.results import Option, WhyNot
from euchre.coach.grades import INACCURACY, MISTAKE, grade
from euchre.rules import Call, Move, View

CALIBRATION_BIN_EDGES = (0.05, 0.1, 0.2, 0.3, 0.45, 1.0)
RECHECK_INTERVAL = 4  # every fourth position has one mistake re-estimated on a larger sample


def estimate_cost_independently(
    view: View, move: Move, better_move: Move, rollout_count: int
) -> tuple[RolloutSearch, GainEstimate]:
    """Return a search on independent deals, and its rollout-only gain of `better_move` over `move`."""
    search = RolloutSearch(view, load_trained_policy(), salt="audit")
    played_option, best_option = search.option_by_move[move], search.option_by_move[better_move]
    search.run_rollouts({played_option: rollout_count, best_option: rollout_count})
    return search, search.measure_gain(best_option, played_option, search.sample_deals(rollout_count))


def is_explanation_reproducible(search: RolloutSearch, explanation: WhyNot) -> bool:
    """Whether, in `search`, the gain is largest where the facts hold, at about the stated frequency."""
    played_option = search.option_by_move[explanation.move]
    best_option = search.option_by_move[explanation.better]
    deal_indices = slice(search.count_rollouts(played_option))
    holds = np.asarray(evaluate_facts(search, explanation.facts, explanation.trump).all(axis=0))[deal_indices]
    gains = search.compute_paired_gains(best_option, played_option, deal_indices)
    weights = search.weights[deal_indices]
    if not holds.any() or holds.all():
        return False
    gain_when_true, gain_when_false = (
        estimate_weighted_mean(gains[is_selected], weights[is_selected]).points
        for is_selected in (holds, ~holds)
    )
    return bool(
        gain_when_true > max(gain_when_false, 0)
        and abs(np.average(holds, weights=weights) - explanation.chance) < 0.1
    )


def has_inconsistent_advice(view: View, rng: Random) -> bool:
    """Whether Hard's move, the hint, the options and the grades disagree when caches are cleared."""
    position_evaluator.clear_caches()
    hard_move, move = hard.choose_move(view), rng.choice(view.legal)
    move_grade = grade(view, move)
    position_evaluator.clear_caches()
    options = analyse(view).options
    listed_grades = {equivalent_move: option.grade for option in options for equivalent_move in option.alike}
    is_same_move = hard_move == hint(view).move == options[0].move
    return (
        not is_same_move
        or listed_grades[move] != move_grade
        or listed_grades != {m: grade(view, m) for m in view.legal}
    )


def _is_better_than_best(option: Option) -> bool:
    """Return whether `option` measures significantly better than the move graded as best."""
    return GainEstimate(-option.grade.loss, option.error).is_significant


def audit_evaluator(count: int, rng: Random) -> Iterator[str]:
    """Yield the rates of inconsistent advice, false mistakes and reproducible facts in `count` positions."""
    inconsistent_count = beaten_count = 0
    rechecked_count = false_mistake_count = explained_count = reproduced_count = 0
    for position_index, view in enumerate(sample_positions(count, rng)):
        inconsistent_count += has_inconsistent_advice(view, rng)
        options = analyse(view).options
        beaten_count += any(map(_is_better_than_best, options))
        mistakes = [option for option in options if option.grade.cost >= MISTAKE]
        if mistakes and position_index % RECHECK_INTERVAL == 0:
            mistake = rng.choice(mistakes)
            search, cost = estimate_cost_independently(
                view, mistake.move, options[0].move, 10 * mistake.deals
            )
            rechecked_count += 1
            false_mistake_count += cost.points < INACCURACY
            explanation = why_not(view, mistake.move)
            if explanation and explanation.facts:
                explained_count += 1
                reproduced_count += is_explanation_reproducible(search, explanation)
    yield f"Positions where Hard, the hint, the options or a grade disagree: {inconsistent_count} of {count}"
    yield f"Positions where an option clearly beats Hard's move: {beaten_count} of {count}"
    false_mistake_rate = format_proportion(false_mistake_count, rechecked_count)
    yield f"Mistakes that cost under {INACCURACY} on ten times the deals: {false_mistake_rate}"
    yield f"Mistakes for which a fact is found: {format_proportion(explained_count, rechecked_count)}"
    yield f"Facts that hold again on other deals: {format_proportion(reproduced_count, explained_count)}"


def audit_effective_sample_size(count: int, rng: Random) -> Iterator[str]:
    """Yield the effective sample size of 400 deals, in `count` / 10 positions against a loner."""
    lone_hands = (hand for hand in generate_hands(("medium",), rng) if hand.state.is_alone)
    views = (
        view
        for hand in lone_hands
        for view, _ in iter_decisions(hand)
        if view.state.call and view.seat is not view.state.maker
    )
    effective_sample_sizes = []
    for view in islice(views, max(count // 10, 1)):
        search = RolloutSearch(view, load_trained_policy())
        deal_count = search.sample_deals(400)
        weights = search.weights[:deal_count]
        effective_sample_sizes.append(float(weights.sum() ** 2 / (weights**2).sum()))
    summary = f"median {median(effective_sample_sizes):.0f}, fewest {min(effective_sample_sizes):.0f}"
    yield f"Effective deals among 400, against a loner: {summary}"


def audit_calibration(count: int, rng: Random) -> Iterator[str]:
    """Yield the predicted and observed euchre rates of the calls in `count` hands, by probability bin."""
    calibration_bins = defaultdict(list)
    for hand in islice(generate_hands(("hard",), rng), count):
        view, call = next((view, move) for view, move in iter_decisions(hand) if isinstance(move, Call))
        forecast = next(o.prospects.we_are_euchred for o in analyse(view).options if o.move == call)
        was_euchred = hand.state.result is not None and view.seat not in hand.state.result.winners
        calibration_bins[
            next(upper_edge for upper_edge in CALIBRATION_BIN_EDGES if forecast <= upper_edge)
        ].append((forecast, was_euchred))
    for upper_edge, calls in sorted(calibration_bins.items()):
        predictions, observations = zip(*calls, strict=True)
        actual = format_proportion(sum(observations), len(calls))
        yield f"Euchres forecast up to {upper_edge:.0%}: {fmean(predictions):.1%}; actual {actual}"
