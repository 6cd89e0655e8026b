"""Runs benchmarks by name, on a fresh build."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence

from playwright.sync_api import sync_playwright

from tools.benchmarks import (
    browser_benchmarks,
    coach_benchmarks,
    decision_comparison,
    device_benchmarks,
    evaluation_comparison,
    native_benchmarks,
    startup,
    timing_leak,
)
from tools.browser_driver import launch_chromium
from tools.build.site_builder import build_site
from tools.build.toolchain import PROJECT_ROOT

# These interleave this build with a baseline, and take an optional sample count.
COMPARISONS = {
    "start": startup.compare_startup_with_release,
    "stock": startup.compare_startup_with_stock,
    "decisions": decision_comparison.compare_decision_times,
    "evaluations": evaluation_comparison.compare_evaluation_times,
}
# These need root, for their network namespaces, and take an optional sample count.
DEVICE_BENCHMARKS = {
    "guests": device_benchmarks.benchmark_guest_cards,
    "join": device_benchmarks.benchmark_joining,
}
# These take a player count.
TABLE_BENCHMARKS = {
    "engine": browser_benchmarks.benchmark_engine,
    "memory": browser_benchmarks.benchmark_memory,
}
# These time this build's page, and take an optional sample count.
PAGE_BENCHMARKS = {
    "hints": coach_benchmarks.benchmark_hints_and_warnings,
    "diagnoses": coach_benchmarks.benchmark_review_diagnoses,
    "taps": browser_benchmarks.benchmark_tap_latency,
    "secrecy": timing_leak.benchmark_timing_leak,
    "drills": browser_benchmarks.benchmark_drills,
}
SIZED_BENCHMARKS = COMPARISONS | DEVICE_BENCHMARKS | PAGE_BENCHMARKS
# These have fixed small and large inputs.
BROWSER_BENCHMARKS = {
    "study": browser_benchmarks.benchmark_statistics_and_import,
    "features": browser_benchmarks.benchmark_features,
}


def run_benchmarks(names: Sequence[str], count: int | None = None, player_count: int = 4) -> Iterator[str]:
    """Build the site, and yield the report lines of the benchmarks `names`. `count` is a sample size."""
    dist_directory = build_site(PROJECT_ROOT / "dist").parent
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for name in names:
            if name in SIZED_BENCHMARKS:
                yield from SIZED_BENCHMARKS[name](browser, dist_directory, *([count] if count else []))
            elif name in TABLE_BENCHMARKS:
                yield from TABLE_BENCHMARKS[name](browser, dist_directory, player_count)
            elif name in BROWSER_BENCHMARKS:
                yield from BROWSER_BENCHMARKS[name](browser, dist_directory)
            elif name == "review":
                yield from evaluation_comparison.compare_review_times(*([count] if count else []))
            else:
                yield from native_benchmarks.run_native_benchmarks()


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument(
        "names",
        nargs="+",
        choices=[*SIZED_BENCHMARKS, *TABLE_BENCHMARKS, *BROWSER_BENCHMARKS, "review", "native"],
    )
    parser.add_argument(
        "--count",
        type=int,
        help="first visits, positions, hands, games, drills or cards",
    )
    parser.add_argument("--players", type=int, choices=(4, 3, 2), default=4, help="for engine and memory")
    return parser


if __name__ == "__main__":
    args = build_parser().parse_args()
    for line in run_benchmarks(args.names, args.count, args.players):
        print(line, flush=True)
