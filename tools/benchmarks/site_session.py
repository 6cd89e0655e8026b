"""Opening a built site for a benchmark, and running Python in its worker."""

import json
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from tools.browser_driver import open_page
from tools.mock_host import MockHost, read_directory

SEED = 4242
TIMEOUT_MS = 45_000  # of each action, so that a benchmark that no longer matches the page fails soon
LOAD_POLL_COUNT, LOAD_POLL_INTERVAL_MS = 1200, 100


@contextmanager
def open_site(
    browser: Browser, site_directory: Path, stored: dict[str, str], query: str = ""
) -> Iterator[Page]:
    """Serve `site_directory` on loopback, and yield a fully loaded page whose localStorage holds `stored`."""
    host = MockHost(read_directory(site_directory))
    page = open_page(browser, host.url, stored)
    page.set_default_timeout(TIMEOUT_MS)
    page.goto(host.url + query)
    page.wait_for_selector("progress", state="detached")
    wait_for_deferred_modules(page)
    yield page
    page.context.close()
    host.stop_server()


def upload_file(page: Page, label: str, text: str) -> None:
    """Select a file with `text` in the input that has `label`."""
    page.get_by_label(label).set_input_files({"name": "a", "mimeType": "text/plain", "buffer": text.encode()})


def run_python(page: Page, code: str) -> Any:
    """Run `code` in the worker's global namespace, and return the value of its last expression."""
    return page.workers[0].evaluate("(code) => pyodide.runPython(code)", code)


def wait_for_deferred_modules(page: Page, player_count: int = 4) -> None:
    """Wait until the worker has installed NumPy and the other deferred modules that `player_count` needs."""
    directory = "/lib/late" if player_count == 4 else "/lib/small-tables"
    for _ in range(LOAD_POLL_COUNT):
        if run_python(page, f"__import__('os').path.exists({directory!r})"):
            return
        page.wait_for_timeout(LOAD_POLL_INTERVAL_MS)
    raise TimeoutError(f"No deferred modules after {LOAD_POLL_COUNT * LOAD_POLL_INTERVAL_MS} ms.")


def load_workload(page: Page, file_name: str, player_count: int = 4) -> None:
    """Define in the worker the functions of `file_name`, a module of this package."""
    wait_for_deferred_modules(page, player_count)
    run_python(page, Path(__file__).with_name(file_name).read_text(encoding="utf-8"))


def iter_worker_decisions(page: Page, player_count: int = 4) -> Generator[tuple[str, float], str | None]:
    """Yield the items of `decision_workload.iter_timed_decisions`, each computed in the worker."""
    load_workload(page, "decision_workload.py", player_count)
    run_python(page, f"import json; decisions = iter_timed_decisions({SEED}, {player_count})")
    sent_move = None
    while True:
        move, seconds = json.loads(run_python(page, f"json.dumps(decisions.send({sent_move!r}))"))
        sent_move = yield move, seconds
