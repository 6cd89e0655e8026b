"""Timing of the evaluator. It uses only the documented API, so it also runs in a past release's worker."""

import json
from time import perf_counter

from euchre.coach.analysis import analyse
from euchre.rules import View


def time_analysis(view_json: str) -> str:
    """Return JSON [seconds, rollout count] for analysing the view whose `View.of` arguments are given."""
    view = View.of(**json.loads(view_json))
    start_time = perf_counter()
    options = analyse(view).options
    return json.dumps([perf_counter() - start_time, sum(option.deals for option in options)])
