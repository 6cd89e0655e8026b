"""The audits that `euchre audit --only` selects by name."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from euchre.audits.evaluator import (
    audit_calibration,
    audit_effective_sample_size,
    audit_evaluator,
)
from euchre.audits.policy_comparison import audit_score_objective
from euchre.audits.rating import audit_rating
from euchre.rules import STANDARD, EuchreError, Rules

AUDITS: dict[str, Callable[[int, Random], Iterator[str]]] = {
    "judge": audit_evaluator,
    "loners": audit_effective_sample_size,
    "rating": audit_rating,
    "forecasts": audit_calibration,
    "objective": audit_score_objective,
}


def run_audits(
    audit_names: list[str] | None, count: int, seed: int, rules: Rules = STANDARD
) -> Iterator[str]:
    """Yield the report lines of `audit_names`, by default of all. Only "rating" accepts other `rules`."""
    if rules != STANDARD and audit_names != ["rating"]:
        raise EuchreError("--rule applies only with --against, --bids or --only rating.")
    audits = AUDITS | {"rating": partial(audit_rating, rules=rules)}
    for name in audit_names or AUDITS:
        yield from audits[name](count, Random(f"{seed} {name}"))
