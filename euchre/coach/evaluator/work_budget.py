"""Splits the evaluator's work into short steps, between which the page can send other commands.

A step that has spent its budget is aborted. Its samples and rollouts stay in the cached search, so calling
the same function again resumes it, with the same result as an uninterrupted call.
"""

from collections.abc import Callable
from contextvars import ContextVar

STEP_BUDGET = 500  # rollouts

_remaining_budget: ContextVar[int | None] = ContextVar("remaining_budget", default=None)


class BudgetExhausted(BaseException):
    """Aborts a step. Derives from `BaseException` so that `except Exception` does not catch it."""


def run_step(function: Callable[[], object]) -> bool:
    """Call `function` with a budget of `STEP_BUDGET`; return False if it was aborted before its end.

    `function` must change no state before its last evaluation, and use fewer positions than are cached.
    """
    with _remaining_budget.set(STEP_BUDGET):
        try:
            function()
        except BudgetExhausted:
            return False
    return True


def spend_budget(rollout_count: int) -> None:
    """Within `run_step`, charge for work that is done and cached, and abort if no budget remains."""
    if (budget := _remaining_budget.get()) is None:
        return
    if rollout_count >= budget:
        raise BudgetExhausted
    _remaining_budget.set(budget - rollout_count)


def get_remaining_budget() -> int | None:
    """Return the rollouts that the current step may still run, or `None` outside `run_step`."""
    return _remaining_budget.get()
