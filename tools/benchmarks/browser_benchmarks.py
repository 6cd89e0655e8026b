"""Timings in Chromium, on the built site."""

import json
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from euchre.app.storage.backup import serialize_backup
from euchre.arena import sample_games
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import Game, Rules
from tools.benchmarks.engine_workloads import format_latencies
from tools.benchmarks.site_session import (
    SEED,
    iter_worker_decisions,
    load_workload,
    open_site,
    run_python,
    upload_file,
)
from tools.browser_driver import click_button, iterate_phases, take_turn
from tools.sample_storage import build_storage

THINKING_TIME_RANGE_MS = (400, 900)  # longer than a double tap, and short enough to meet the idle work
PRESS_DURATION_MS = 80
# Records the seconds from each tap until its effect is painted, and until its move is sent to the worker.
LATENCY_OBSERVER_SCRIPT = """
window.longTasks = []; window.feedback = []; window.moveDelays = [];
let tapTime = 0;
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
addEventListener("click", ({ timeStamp }) => {
  tapTime = timeStamp;
  requestAnimationFrame(() => setTimeout(() => feedback.push((performance.now() - timeStamp) / 1000)));
}, { capture: true });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.startsWith?.('{"do":"move"')) moveDelays.push((performance.now() - tapTime) / 1000);
  post.call(this, message);
};"""

# Gives the first answer on offer and goes on, timing each tap until its result has been painted.
DRILL_TIMING_SCRIPT = """async () => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  async function timed(button, result) {
    const start = performance.now();
    document.querySelector(button).click();
    do await painted(); while (!document.querySelector(result));
    return performance.now() - start;
  }
  const position = [...document.querySelectorAll("main [aria-label]")].map((each) => each.ariaLabel).join();
  const reason = await timed('.player-area :is(.bid-buttons, .hand) [aria-disabled="false"]', ".feedback");
  return { position, reason, next: await timed("[data-next]", ".question") };
}"""


def time_action(page: Page, action: Callable[[], object], selector: str) -> str:
    """Return the time from calling `action` until `selector` matches, as text in milliseconds."""
    start_time = time.perf_counter()
    action()
    page.wait_for_function("(selector) => document.querySelector(selector)", arg=selector)
    return f"{1000 * (time.perf_counter() - start_time):.0f} ms"


def benchmark_engine(browser: Browser, dist_directory: Path, player_count: int = 4) -> Iterator[str]:
    """Yield report lines timing Hard, rollouts, hints, diagnoses and commands in Chromium."""
    with open_site(browser, dist_directory / "site", {}) as page:
        durations = [seconds for _, seconds in islice(iter_worker_decisions(page, player_count), 400)]
        yield f"Hard's decision in Chromium: {format_latencies(durations)}"
        load_workload(page, "engine_workloads.py")
        yield f"Playouts in Chromium: {run_python(page, f'benchmark_rollouts({SEED}, {player_count})')}"
        yield f"In Chromium, {run_python(page, f'benchmark_hints(100, {SEED}, {player_count})')}"
        diagnosis_latencies = run_python(page, f"benchmark_diagnoses(200, {SEED}, {player_count})")
        yield f"A diagnosis in Chromium, {diagnosis_latencies}"
        if player_count != 4:  # the rest has no table size
            return
        yield f"A command during a Euchre night: {run_python(page, 'benchmark_euchre_night()')}"
        yield f"A step of the course: {run_python(page, 'benchmark_lessons()')}"


def measure_javascript_heap(page: Page) -> float:
    """Return the size of the worker's objects and buffers in MB, after a garbage collection."""
    session, replies = page.context.new_cdp_session(page), list[Any]()
    session.on("Target.receivedMessageFromTarget", lambda event: replies.append(json.loads(event["message"])))
    worker = next(t for t in session.send("Target.getTargets")["targetInfos"] if t["type"] == "worker")
    attached = session.send("Target.attachToTarget", {"targetId": worker["targetId"]})
    for message_id, method in enumerate(("HeapProfiler.collectGarbage", "Runtime.getHeapUsage")):
        message = json.dumps({"id": message_id, "method": method})
        session.send("Target.sendMessageToTarget", {**attached, "message": message})
        while len(replies) <= message_id:
            page.wait_for_timeout(20)
    session.detach()
    return float(replies[-1]["result"]["usedSize"] + replies[-1]["result"]["backingStorageSize"]) / 1e6


def benchmark_memory(browser: Browser, dist_directory: Path, player_count: int = 4) -> Iterator[str]:
    """Yield report lines with the worker's memory after 1, 4 and 8 games against Hard."""
    with open_site(browser, dist_directory / "site", {}) as page:
        load_workload(page, "engine_workloads.py", player_count)
        for game_count in range(1, 9):
            run_python(page, f"play_full_game({player_count})")
            if game_count in (1, 4, 8):
                wasm_megabytes = page.workers[0].evaluate("pyodide._module.HEAPU8.length") / 1e6
                javascript_megabytes = measure_javascript_heap(page)
                sizes = f"{wasm_megabytes:.0f} MB of WebAssembly, {javascript_megabytes:.1f} MB of JavaScript"
                yield f"The worker's memory after {game_count} games against Hard: {sizes}"


def benchmark_tap_latency(browser: Browser, dist_directory: Path, hand_count: int = 4) -> Iterator[str]:
    """Play `hand_count` hands, tapping during the idle work. Yield lines on feedback, delays and reviews."""
    rng = Random(SEED)
    stored = build_storage([Game.start(Rules(target=15), rng).hand], "hard", speed="fast")
    with open_site(browser, dist_directory / "site", stored) as page:
        page.evaluate(f"() => {{ {LATENCY_OBSERVER_SCRIPT} }}")
        review_latencies = []
        for _ in range(hand_count):
            for phase in iterate_phases(page, "hand-over", "game-over"):
                page.wait_for_timeout(rng.uniform(*THINKING_TIME_RANGE_MS))
                selector = f'{".bid-buttons" if phase == "bid" else ".hand"} button[aria-disabled="false"]'
                page.locator(selector).first.click(delay=PRESS_DURATION_MS)
                page.wait_for_selector(".is-pressed, .is-submitted", state="detached")
            page.wait_for_timeout(THINKING_TIME_RANGE_MS[1])
            review_latencies.append(time_action(page, lambda: click_button(page, "Review"), ".grade-counts"))
            page.wait_for_timeout(THINKING_TIME_RANGE_MS[1])
            click_button(page, "Back")
            page.wait_for_timeout(THINKING_TIME_RANGE_MS[1])
            take_turn(page)
        feedback_times, move_delays, long_tasks = page.evaluate("[feedback, moveDelays, longTasks]")
    yield f"Tap to painted feedback, over {len(feedback_times)}: {format_latencies(feedback_times)}"
    yield f"A move's wait for the worker, over {len(move_delays)}: {format_latencies(move_delays)}"
    yield f"Main-thread tasks over 50 ms in {hand_count} hands: {len(long_tasks)} {long_tasks or ''}"
    yield f"A review, asked for as a hand ends: {', '.join(review_latencies)}"


def benchmark_features(browser: Browser, dist_directory: Path) -> Iterator[str]:
    """Yield the durations in Chromium of each feature's commands, on small and on large inputs."""
    with open_site(browser, dist_directory / "site", {}) as page:
        load_workload(page, "feature_workloads.py")
        _, small_durations, large_durations = (  # the first run imports the modules
            json.loads(run_python(page, f"json.dumps(time_features({stored!r}, {bool(stored)}, {seed}))"))
            for stored, seed in (({}, 0), ({}, SEED), (build_storage([], past_games=1000), SEED))
        )
    yield "Median and slowest ms. Large is 1,000 games, 12 profiles, 100 hands or the longest text."
    for label in small_durations:
        small_text, large_text = (
            f"{1000 * median(durations[label]):.0f}, {1000 * max(durations[label]):.0f}"
            for durations in (small_durations, large_durations)
        )
        yield f"{label}: small {small_text}; large {large_text}"


def benchmark_drills(browser: Browser, dist_directory: Path, drill_count: int = 200) -> Iterator[str]:
    """Answer `drill_count` drills offline and yield report lines on their latency and variety."""
    with open_site(browser, dist_directory / "site", {}, "?speed=instant") as page:
        page.get_by_role("button", name="Drills").click()
        page.get_by_role("button", name="Drill all topics").click()
        page.wait_for_selector(".question")
        page.context.set_offline(True)
        measurements = [page.evaluate(DRILL_TIMING_SCRIPT) for _ in range(drill_count)]
        for name in ("reason", "next"):
            latencies = [measurement[name] / 1000 for measurement in measurements]
            yield f"A drill's {name}, offline: {format_latencies(latencies)}"
        positions = {measurement["position"] for measurement in measurements}
        yield f"Different positions in {drill_count} drills: {len(positions)}"


def benchmark_statistics_and_import(browser: Browser, dist_directory: Path) -> Iterator[str]:
    """Yield report lines timing the statistics page, restoring a backup and opening a record."""
    for game_count in (100, 1000):
        stored = build_storage([], past_games=game_count)
        with open_site(browser, dist_directory / "site", stored, "?speed=instant") as page:
            button = page.get_by_role("button", name="Statistics")
            yield f"Statistics over {game_count} games: {time_action(page, button.click, '.stat-tiles')}"
            click_button(page, "Back")
            page.get_by_role("button", name="Settings").click()
            upload_file(page, "Restore a backup", serialize_backup(stored))
            latency = time_action(
                page, lambda: click_button(page, "Restore"), ".notices:not(:has(progress)) p"
            )
            yield f"Restoring a backup of {game_count} games: {latency}"
    record = GameRecord(list(sample_games.play_game("easy", Random(SEED)).hands))
    with open_site(browser, dist_directory / "site", {}) as page:
        click_button(page, "Statistics")
        page.get_by_label("Open a game record").wait_for()
        latency = time_action(
            page, lambda: upload_file(page, "Open a game record", egn.write_record(record)), ".grade-counts"
        )
        yield f"One seat's review of an imported game of {len(record.hands)} hands: {latency}"
