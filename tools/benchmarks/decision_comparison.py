"""Hard's time per decision in Chromium, interleaved with release 2.0's on the same positions."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median

from playwright.sync_api import Browser

from tools import release
from tools.benchmarks.engine_workloads import format_latencies
from tools.benchmarks.site_session import iter_worker_decisions, open_site


def compare_decision_times(browser: Browser, dist_directory: Path, count: int = 400) -> Iterator[str]:
    """Yield both builds' times for `count` decisions. Where their moves differ, both follow one of them."""
    baseline_directory = release.build_release_site(release.SECOND_RELEASE_COMMIT)
    current_times, baseline_times = list[float](), list[float]()
    with (
        open_site(browser, dist_directory / "site", {}) as current_page,
        open_site(browser, baseline_directory, {}) as baseline_page,
    ):
        builds = [
            (iter_worker_decisions(current_page), current_times),
            (iter_worker_decisions(baseline_page), baseline_times),
        ]
        played_move, difference_count = None, 0
        for _ in range(count):
            moves = set()
            for decisions, times in builds:
                move, seconds = decisions.send(played_move)
                moves.add(move)
                times.append(seconds)
            played_move = min(moves)
            difference_count += len(moves) > 1
            builds.reverse()  # cancels any effect of running first
    yield f"Hard's decision, this build: {format_latencies(current_times)}"
    yield f"Hard's decision, release 2.0: {format_latencies(baseline_times)}"
    yield (
        f"Time as a multiple of release 2.0's, over {count} decisions, {difference_count} with another move: "
        f"mean {fmean(current_times) / fmean(baseline_times):.3f}, "
        f"median {median(current_times) / median(baseline_times):.3f}"
    )
