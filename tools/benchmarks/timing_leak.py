"""Timing side channel: whether the delay before Hard's card reveals that it was forced, on a slow device."""

import json
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, median

from playwright.sync_api import Browser

from euchre.app.storage.salvage import salvage_save
from euchre.rules import Game, Hand, Rules, Seat
from tools.benchmarks.site_session import SEED, open_site, run_python
from tools.sample_storage import build_storage

SPEED_CONFIGS = {
    "Slow": ("slow", False),
    "Normal": ("normal", False),
    "Fast": ("fast", False),
    "Tapping": ("fast", True),
}
SLOWDOWN_SCRIPT = """
from time import perf_counter
from euchre.bots import LEVELS

def choose_move_slowly(view, rng, hard=LEVELS["hard"]):
    start = perf_counter()
    move = hard(view, rng)
    deadline = start + 4 * (perf_counter() - start)
    while perf_counter() < deadline:
        pass
    return move

LEVELS["hard"] = choose_move_slowly"""
# Plays South, and notes the time of each save.
AUTOPLAY_SCRIPT = """(taps) => {
  window.saves = [];
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    if (key === "euchre:v3:save") saves.push([performance.now(), text]);
    setItem.call(this, key, text);
  };
  const next = '[data-next], .bid-buttons button, '
    + 'body:not([data-phase=waiting]) .hand [aria-disabled="false"]';
  setInterval(() => document.querySelector(next)?.click(), 700);
  if (taps) setInterval(() => document.querySelector(".felt")?.click(), 20);
}"""


def collect_move_delays(saves: list[tuple[float, str]]) -> tuple[list[float], list[float]]:
    """Return the delays before forced cards and before chosen cards, for bots following in tricks 1 to 4."""
    first_save_times: dict[Hand, float] = {}  # when each position was first saved
    for timestamp, text in saves:
        first_save_times.setdefault(salvage_save(text).saves[0].games[-1].hand, timestamp)
    forced_delays, chosen_delays = list[float](), list[float]()
    for (before, start), (after, end) in pairwise(first_save_times.items()):
        state = before.state
        if (
            after.previous == before
            and state.trick
            and len(state.tricks) < 4
            and state.turn is not Seat.SOUTH
        ):
            (forced_delays if len(before.legal) == 1 else chosen_delays).append(end - start)
    return forced_delays, chosen_delays


def benchmark_timing_leak(browser: Browser, dist_directory: Path, hand_count: int = 2) -> Iterator[str]:
    """Yield, for `hand_count` hands at each speed, how well a delay tells chosen from forced cards."""
    for name, (speed, should_tap) in SPEED_CONFIGS.items():
        first_hand = Game.start(Rules(target=15), Random(SEED)).hand
        with open_site(
            browser, dist_directory / "site", build_storage([first_hand], "hard", speed=speed)
        ) as page:
            run_python(page, SLOWDOWN_SCRIPT)
            page.evaluate(AUTOPLAY_SCRIPT, should_tap)
            hand_count_expression = (
                "new Set(saves.map(([, text]) => JSON.parse(text).plays.at(-1).hands.at(-1).deal)).size"
            )
            page.wait_for_function(
                f"() => {hand_count_expression} > {hand_count}", polling=2000, timeout=60_000 * hand_count
            )
            forced_delays, chosen_delays = collect_move_delays(
                json.loads(page.evaluate("JSON.stringify(saves)"))
            )
        rank_auc = fmean((a > b) + (a == b) / 2 for a in chosen_delays for b in forced_delays)
        standard_error = (
            (len(forced_delays) + len(chosen_delays) + 1) / (12 * len(forced_delays) * len(chosen_delays))
        ) ** 0.5
        yield (
            f"{name}: a chosen card waits longer than a forced one in "
            f"{rank_auc:.0%} ± {standard_error:.0%} of pairs "
            f"(50% tells nothing); medians {median(chosen_delays):.0f} and {median(forced_delays):.0f} ms, "
            f"of {len(chosen_delays)} and {len(forced_delays)}"
        )
