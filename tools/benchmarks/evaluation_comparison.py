"""The evaluator's speed, interleaved with release 2.0's on the same positions and records."""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser

from euchre.arena import sample_games
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import View
from tools import release
from tools.benchmarks.engine_workloads import format_latencies
from tools.benchmarks.site_session import SEED, load_workload, open_site, run_python
from tools.build.toolchain import PROJECT_ROOT

CURRENT_LABEL, BASELINE_LABEL = "this build", "release 2.0"
SINGLE_PROCESS_LABEL = "this build in one process"
POSITION_SAMPLING_RATE = 0.2
PROGRESS_INTERVAL = 20  # positions


def iter_positions(rng: Random) -> Iterator[View]:
    """Yield endlessly a random sample of the turns with a choice in Medium's games against itself."""
    while True:
        for hand in sample_games.play_game("medium", rng).hands:
            for move_index in range(len(hand.moves)):
                view = hand.rewound(move_index).view()
                if len(view.legal) > 1 and rng.random() < POSITION_SAMPLING_RATE:
                    yield view


def serialize_view(view: View) -> str:
    """Return the arguments of `View.of` as JSON, for a `view` under the standard rules."""
    state = view.state
    return json.dumps(
        {
            "seat": view.seat,
            "dealt": view.holding.dealt,
            "dealer": state.dealer,
            "upcard": state.upcard,
            "moves": view.moves,
            "score": state.score,
        }
    )


def compare_evaluation_times(browser: Browser, dist_directory: Path, count: int = 200) -> Iterator[str]:
    """Yield both builds' times in Chromium for the analysis of every option in `count` positions."""
    baseline_directory = release.build_release_site(release.SECOND_RELEASE_COMMIT)
    warm_up_view, *views = map(serialize_view, islice(iter_positions(Random(SEED)), count + 1))
    times = {CURRENT_LABEL: list[float](), BASELINE_LABEL: list[float]()}
    rollout_counts = dict.fromkeys(times, 0)
    with (
        open_site(browser, dist_directory / "site", {}) as current_page,
        open_site(browser, baseline_directory, {}) as baseline_page,
    ):
        builds = [(CURRENT_LABEL, current_page), (BASELINE_LABEL, baseline_page)]
        for _, page in builds:
            load_workload(page, "evaluation_workload.py")
            run_python(page, f"time_analysis({warm_up_view!r})")  # loads NumPy and the weights
        for position_count, view_json in enumerate(views, 1):
            for label, page in builds:
                seconds, rollout_count = json.loads(run_python(page, f"time_analysis({view_json!r})"))
                times[label].append(seconds)
                rollout_counts[label] += rollout_count
            builds.reverse()  # cancels any effect of running first
            if position_count % PROGRESS_INTERVAL == 0:
                totals = ", ".join(f"{label} {sum(durations):.1f} s" for label, durations in times.items())
                yield f"After {position_count} of {count} positions: {totals}"
    for label, durations in times.items():
        totals = f"{sum(durations):.1f} s and {rollout_counts[label]} rollouts in all"
        yield f"An analysis in Chromium, {label}: {format_latencies(durations)}; {totals}"
    speedup = sum(times[BASELINE_LABEL]) / sum(times[CURRENT_LABEL])
    yield f"The analysis of {count} positions is {speedup:.2f} times as fast as release 2.0's"


def time_review(source_directory: Path, record_path: Path, *options: str) -> float:
    """Return the seconds that the package in `source_directory` takes to review every seat of a record."""
    start_time = perf_counter()
    command = [sys.executable, "-m", "euchre", "review", str(record_path), *options]
    subprocess.run(command, cwd=source_directory, check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - start_time


def compare_review_times(count: int = 3) -> Iterator[str]:
    """Yield both builds' native times for `euchre review` of `count` games, of Easy and Medium in turn."""
    rng = Random(SEED)
    times = dict.fromkeys((CURRENT_LABEL, SINGLE_PROCESS_LABEL, BASELINE_LABEL), 0.0)
    with TemporaryDirectory() as temporary_directory:
        baseline_directory, record_path = Path(temporary_directory), Path(temporary_directory, "game.egn")
        release.extract_source(release.SECOND_RELEASE_COMMIT, baseline_directory)
        builds = [
            (CURRENT_LABEL, PROJECT_ROOT, []),
            (SINGLE_PROCESS_LABEL, PROJECT_ROOT, ["--jobs=1"]),
            (BASELINE_LABEL, baseline_directory, []),
        ]
        record_path.write_text(egn.write_record(GameRecord([sample_games.play_game("easy", rng).hands[0]])))
        for source_directory in (PROJECT_ROOT, baseline_directory):
            time_review(source_directory, record_path)  # compiles the bytecode
        for game_index in range(count):
            game = sample_games.play_game("medium" if game_index % 2 else "easy", rng)
            record_path.write_text(egn.write_record(GameRecord(list(game.hands))))
            for label, source_directory, options in builds:
                times[label] += time_review(source_directory, record_path, *options)
            builds.reverse()
    for label, seconds in times.items():
        yield f"euchre review of a game's four seats, {label}: {seconds / count:.1f} s"
    for label in (CURRENT_LABEL, SINGLE_PROCESS_LABEL):
        speedup = times[BASELINE_LABEL] / times[label]
        yield f"The review of {count} games, {label}: {speedup:.2f} times as fast as release 2.0's"
