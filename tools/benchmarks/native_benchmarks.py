"""Timings of the Python API and the command line, at a usual size and at ten times that."""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from euchre.arena import sample_games
from euchre.bots.protocol import to_request
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import Game
from tools.benchmarks import engine_workloads
from tools.benchmarks.decision_workload import iter_timed_decisions
from tools.benchmarks.site_session import SEED


def time_command(*arguments: str, stdin_text: str = "") -> float:
    """Return the seconds that `euchre` takes to run with `arguments`."""
    start_time = perf_counter()
    subprocess.run(
        [sys.executable, "-m", "euchre", *arguments],
        input=stdin_text.encode(),
        check=True,
        capture_output=True,
    )
    return perf_counter() - start_time


def run_native_benchmarks() -> Iterator[str]:
    """Time the engine's workloads in CPython, without a browser, and yield report lines."""
    decision_times = [seconds for _, seconds in islice(iter_timed_decisions(SEED), 400)]
    yield f"Hard's decision, natively: {engine_workloads.format_latencies(decision_times)}"
    yield f"Playouts, natively: {engine_workloads.benchmark_rollouts(SEED)}"
    yield f"Natively, {engine_workloads.benchmark_hints(100, SEED)}"
    yield f"A diagnosis, natively, {engine_workloads.benchmark_diagnoses(200, SEED)}"
    yield f"A command during a Euchre night, natively: {engine_workloads.benchmark_euchre_night()}"
    yield f"A step of the course, natively: {engine_workloads.benchmark_lessons()}"
    rng, durations_by_name = Random(SEED), dict[str, list[float]]()
    for scale in (1, 10):
        start_time = perf_counter()
        games = [sample_games.play_game("medium", rng) for _ in range(10 * scale)]
        durations = {"Python API, 10 games of Medium": perf_counter() - start_time}

        views = [
            hand.rewound(i).view() for g in games[:scale] for hand in g.hands for i in range(len(hand.moves))
        ]
        requests = "\n".join(json.dumps(to_request(view)) for view in views[: 150 * scale])
        durations["euchre bot --level hard, 150 requests"] = time_command(
            "bot", "--level=hard", stdin_text=requests
        )
        durations["euchre arena hard medium, 20 deals"] = time_command(
            "arena", "hard", "medium", f"--deals={20 * scale}"
        )
        durations["euchre drill, 20 questions"] = time_command(
            "drill", "--topic=next", f"--count={20 * scale}"
        )
        with TemporaryDirectory() as temporary_directory:
            hands = [sample_games.play_hand(Game.start(rng=rng).hand, "easy", rng) for _ in range(10 * scale)]
            path = Path(temporary_directory, "game.egn")
            path.write_text(egn.write_record(GameRecord(hands, for_points=True)))
            durations["euchre replay, 10 hands"] = time_command("replay", str(path))
            durations["euchre review, one seat of 10 hands"] = time_command("review", str(path), "--seat=0")
            durations["euchre guide, 10,000 deals"] = time_command(
                "guide", f"--deals={10_000 * scale}", f"--out={path}"
            )
        for name, seconds in durations.items():
            durations_by_name.setdefault(name, []).append(seconds)
    for name, (base_seconds, scaled_seconds) in durations_by_name.items():
        ratio = scaled_seconds / base_seconds
        yield f"{name}: {base_seconds:.2f} s; ten times the work takes {ratio:.1f} times as long"
