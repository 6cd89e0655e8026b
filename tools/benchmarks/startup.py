"""Time from opening the page to the first saved move, against release 2.0 or stock Pyodide with micropip."""

import json
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from euchre.rules import SEATS, Deal, Seat
from tools import release
from tools.browser_driver import find_chromium_path, open_page, wait_for_phase
from tools.build.toolchain import NODE_MODULES_DIRECTORY, download_wheels
from tools.mock_host import MockHost, read_directory

CACHED_LOADS_PER_COLD_LOAD = 7
CACHE_FILL_SECONDS = 5  # wait after a first visit, for the deferred files to be cached
STOCK_WORKER_SCRIPT = """
import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data: { wheels, stored } }) => {
  const pyodide = await loadPyodide();
  const urls = wheels.map((name) => new URL(name, location).href);
  await pyodide.loadPackage(urls.filter((url) => url.includes("micropip")));
  const packages = urls.filter((url) => !url.includes("micropip"));
  await pyodide.pyimport("micropip").install.callKwargs(packages, { deps: false });
  const handle = pyodide.runPython("from euchre.app.dispatcher import App; App().handle_command");
  handle(JSON.stringify({ do: "start", stored }));
  postMessage(JSON.parse(handle('{"do": "move", "move": "pass"}')).table.state_token);
};"""
STOCK_PAGE_TEMPLATE = """<script>const worker = new Worker("worker.js", { type: "module" });
worker.onmessage = ({ data }) => { if (data) window.accepted = performance.now(); };
worker.postMessage(%s);</script>"""
# Taps Pass as soon as it is drawn, and notes when the move reaches the storage.
FIRST_MOVE_SCRIPT = """
const setItem = Storage.prototype.setItem;
localStorage.clear();
for (const [key, text] of Object.entries(%s)) localStorage.setItem(`euchre:${key}`, text);
Storage.prototype.setItem = function (key, text) {
  if (/"moves": ?"pass/.test(text)) window.accepted ??= performance.now();
  setItem.call(this, key, text);
};
new MutationObserver((_, observer) => {
  const pass = [...document.querySelectorAll("button")].find((b) => b.textContent.trim() === "Pass");
  if (pass) { observer.disconnect(); pass.click(); }
}).observe(document, { childList: true, subtree: true });"""


def build_stock_site(dist_directory: Path, stored: dict[str, str]) -> dict[str, bytes]:
    """Return the files of a site that installs the wheels with micropip, loads `stored` and passes."""
    wheels = {
        path.name: path.read_bytes()
        for path in (*download_wheels(), *(dist_directory / "micropip").glob("*.whl"))
    }
    page = STOCK_PAGE_TEMPLATE % json.dumps({"wheels": list(wheels), "stored": stored})
    entry_files = {"index.html": page.encode(), "worker.js": STOCK_WORKER_SCRIPT.encode()}
    return {**read_directory(NODE_MODULES_DIRECTORY / "pyodide"), **wheels, **entry_files}


def measure_time_to_first_move(page: Page, url: str, dwell_seconds: float = 0) -> float:
    """Load `url` and return the milliseconds until a move is accepted; leave after `dwell_seconds`."""
    page.goto(url)
    accepted_ms = float(page.wait_for_function("() => window.accepted", timeout=120_000).json_value())
    page.wait_for_timeout(1000 * dwell_seconds)
    page.goto("about:blank")
    return accepted_ms


class SiteVariant(NamedTuple):
    name: str
    host: MockHost
    init_script: str  # runs before the page's scripts


def _measure_page_loads(
    browser: Browser, variants: list[SiteVariant], repeat_count: int
) -> Iterator[list[float]]:
    """Yield the times of `variants` for a first visit, then for each of `repeat_count` cached visits."""
    # A profile on disk, because a private window keeps no large file in its cache.
    with TemporaryDirectory() as profile_directory:
        context = browser.browser_type.launch_persistent_context(
            profile_directory, executable_path=find_chromium_path()
        )
        pages = [context.new_page() for _ in variants]
        for page, variant in zip(pages, variants, strict=True):
            page.add_init_script(variant.init_script)
        for load_index in range(1 + repeat_count):
            dwell_seconds = 0.5 if load_index else CACHE_FILL_SECONDS
            times = [0.0] * len(variants)
            # Alternating the order cancels any effect of loading first.
            for index in sorted(range(len(variants)), reverse=load_index % 2 == 1):
                times[index] = measure_time_to_first_move(
                    pages[index], variants[index].host.url, dwell_seconds
                )
            yield times
        context.close()


def _format_comparison(baseline_name: str, measurements: list[list[float]]) -> str:
    """Format the medians of `(current_ms, baseline_ms)` pairs and their ratio."""
    current_ms, baseline_ms = map(median, zip(*measurements, strict=True))
    return (
        f"{current_ms:.0f} ms, {current_ms / baseline_ms:.3f} times the {baseline_ms:.0f} ms"
        f" of {baseline_name} (medians of {len(measurements)})"
    )


def _build_first_move_storage() -> dict[str, str]:
    """Return a game against Hard in which South bids first, as release 2.0 stored it.

    Both builds load this save, because release 2.0 rejects a save with keys that were added later.
    """
    players = {seat: {"name": seat.display_name, "level": "hard"} for seat in SEATS} | {
        Seat.SOUTH: {"name": "You"}
    }
    hand = {"deal": str(Deal.create_shuffled(Seat.EAST, rng=Random(1))), "moves": "", "score": [0, 0]}
    game = {
        "mode": "game",
        "date": "2027-01-01",
        "players": players,
        "hands": [hand],
        "helped": [],
        "grades": [],
        "luck": [],
    }
    save = {
        "format": 2,
        "settings": {"level": "hard", "rules": {}},
        "plays": [game],
        **{key: {} for key in ("totals", "daily", "lessons", "skills", "posed")},
        **{key: [] for key in ("mistakes", "losses", "nights", "notices", "absorbed")},
    }
    return {"v2:save": json.dumps(save)}


def _create_variant(name: str, files: dict[str, bytes], init_script: str) -> SiteVariant:
    """Start a mock host that serves `files` at 10 Mbit/s, and return it as a site to benchmark."""
    host = MockHost(files, 10e6)
    host.compress_files()
    return SiteVariant(name, host, init_script)


def _create_game_variant(name: str, site_directory: Path) -> SiteVariant:
    """Start a mock host for the built game, with an init script that times the first move."""
    init_script = FIRST_MOVE_SCRIPT % json.dumps(_build_first_move_storage())
    return _create_variant(name, read_directory(site_directory), init_script)


def _compare_startup(
    browser: Browser, dist_directory: Path, baseline: SiteVariant, profile_count: int
) -> Iterator[str]:
    """Yield transfer sizes and load times of this build and `baseline`, in `profile_count` profiles."""
    variants = [_create_game_variant("this build", dist_directory / "site"), baseline]
    cold_times, cached_times = [], []
    for profile_index in range(profile_count):
        first_load, *later_loads = _measure_page_loads(browser, variants, CACHED_LOADS_PER_COLD_LOAD)
        cold_times.append(first_load)
        cached_times += later_loads
        if profile_index == 0:
            yield from map(_format_transfer_sizes, variants)
    yield f"Files cached: {_format_comparison(baseline.name, cached_times)}"
    yield f"First visit at 10 Mbit/s: {_format_comparison(baseline.name, cold_times)}"


def _format_transfer_sizes(variant: SiteVariant) -> str:
    """Format the megabytes that `variant` served before the first move and in total."""
    responses = variant.host.responses
    initial_size = sum(size for _, size in takewhile(lambda response: "late-" not in response[0], responses))
    total_size = sum(size for _, size in responses)
    sizes = f"{initial_size / 1e6:.2f} MB before the first move, {total_size / 1e6:.2f} MB in all"
    return f"Transferred by {variant.name}: {sizes}"


def compare_startup_with_stock(browser: Browser, dist_directory: Path, count: int = 1) -> Iterator[str]:
    """Yield the start-up times against stock Pyodide with micropip, over `count` first visits."""
    stock_files = build_stock_site(dist_directory, _build_first_move_storage())
    yield from _compare_startup(
        browser, dist_directory, _create_variant("stock Pyodide", stock_files, ""), count
    )


def compare_startup_with_release(browser: Browser, dist_directory: Path, count: int = 3) -> Iterator[str]:
    """Yield the start-up times against release 2.0, over `count` first visits, and the menu's size."""
    baseline = _create_game_variant("release 2.0", release.build_release_site(release.SECOND_RELEASE_COMMIT))
    yield from _compare_startup(browser, dist_directory, baseline, count)

    # The menu must appear with only these files served.
    site_files = read_directory(dist_directory / "site")
    menu_files = {name: data for name, data in site_files.items() if "main." in name or name == "index.html"}
    host = MockHost(menu_files)
    page = open_page(browser, host.url, {})
    page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")
    page.goto(host.url)
    wait_for_phase(page, "menu")
    yield f"Before the menu appears: {sum(size for _, size in host.responses) / 1e3:.0f} kB gzipped"
    page.context.close()
