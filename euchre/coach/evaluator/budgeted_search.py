"""Extends a `RolloutSearch` in batches that fit the budget of `work_budget.run_step`."""

from collections.abc import Mapping

from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.coach.evaluator.work_budget import STEP_BUDGET, get_remaining_budget, spend_budget


def sample_deals(search: RolloutSearch, deal_count: int) -> int:
    """Like `search.sample_deals`, but each new sample ends the step."""
    existing_count = len(search.weights)
    while existing_count < deal_count and search.sample_deals(existing_count + 1) > existing_count:
        existing_count = len(search.weights)
        spend_budget(STEP_BUDGET)
    return search.sample_deals(deal_count)


def run_rollouts(search: RolloutSearch, rollout_counts: Mapping[int, int], is_complete: bool = False) -> None:
    """Like `search.run_rollouts`, or with `is_complete` `run_complete_rollouts`, within the budget."""
    deal_count = sample_deals(search, max(rollout_counts.values()))
    results = search.complete_results if is_complete else search.results
    extend_results = search.run_complete_rollouts if is_complete else search.run_rollouts
    while missing_counts := {
        option: missing_count
        for option, count in rollout_counts.items()
        if (missing_count := min(count, deal_count) - len(results[option].outcomes)) > 0
    }:
        if budget := get_remaining_budget():
            share = budget // len(missing_counts) + 1
            missing_counts = {option: min(count, share) for option, count in missing_counts.items()}
        extend_results(
            {option: len(results[option].outcomes) + count for option, count in missing_counts.items()}
        )
        spend_budget(sum(missing_counts.values()))
