"""A failed start shows an error, and the watchdog restarts only an unresponsive worker."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.page_helpers import get_button
from tests.support.hands import build_hand
from tools.browser_driver import click_button, take_turn, wait_for_phase

RECORD_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
  constructor(...parameters) { super(...parameters); workers.push(this); }
  postMessage(message) { if (window.isHolding) held.push(message); else super.postMessage(message); }
};"""


def open_site_with_clock(open_site):
    return open_site([build_hand()], script=RECORD_WORKERS, has_clock=True, allows_console_errors=True)


@pytest.mark.parametrize(
    ("file_name", "invalid_content"),
    [
        pytest.param("main.js", None, marks=pytest.mark.native),
        pytest.param("main.js", b"<html>Not found</html>", marks=pytest.mark.native),
        pytest.param("main.css", None, marks=pytest.mark.native),
        pytest.param("worker.js", None, marks=pytest.mark.native),
        (".wasm", None),
        (".wasm", b"<html>Not found</html>"),
    ],
)
def test_a_failed_start_shows_a_message_and_a_retry(open_site, host, file_name, invalid_content):
    name = host.find_file_name(file_name)
    valid_content = host.files.pop(name)
    if invalid_content:
        host.files[name] = invalid_content
    page = open_site(
        [build_hand()],
        allows_console_errors=True,
        script="addEventListener('error', (error) => error.preventDefault())",
    )
    expect(page.get_by_role("heading", level=1)).to_contain_text("The game could not")
    host.files[name] = valid_content
    with page.expect_event("load"):
        click_button(page, "Retry")
    assert wait_for_phase(page) == "bid"
    expect(get_button(page, "Retry")).to_have_count(0)


def test_a_failure_in_python_keeps_its_whole_traceback(open_site):
    page = open_site([build_hand()], allows_console_errors=True)
    wait_for_phase(page)
    page.workers[0].evaluate("pyodide.runPython('import json; json.dumps = lambda *_, **__: 1 / 0')")
    with page.expect_console_message(lambda message: "ZeroDivisionError" in message.text) as message_info:
        take_turn(page)
    assert "Traceback (most recent call last)" in message_info.value.text
    assert "euchre/app/" in message_info.value.text


@pytest.mark.native
def test_the_watchdog_ignores_system_sleep_and_restarts_an_unresponsive_worker(open_site):
    page = open_site_with_clock(open_site)
    wait_for_phase(page)
    page.evaluate("window.isHolding = true; window.held = []")
    take_turn(page)
    page.wait_for_function("() => held.length")
    page.clock.fast_forward("08:00:00")  # models system sleep: each timer that is due fires once
    assert page.evaluate("workers.length") == 1
    page.evaluate("window.isHolding = false")
    page.clock.run_for("01:00")
    assert page.evaluate("workers.length") == 2
    assert wait_for_phase(page) == "bid"


def test_a_slow_download_that_progresses_does_not_time_out(open_site, host):
    host.blocked_paths[host.find_file_name("worker.js")] = script_gate = Event()
    page = open_site_with_clock(open_site)
    host.bits_per_second = 1.5e6
    script_gate.set()
    for _ in range(8):  # a minute of page time passes between progress messages
        page.evaluate("new Promise((resolve) => workers[0].addEventListener('message', () => resolve()))")
        page.clock.run_for("01:00")
    host.bits_per_second = None
    assert wait_for_phase(page) == "bid"
    assert page.evaluate("workers.length") == 1


def set_macintosh_user_agent(host, browser_name):
    """Give the worker a Mac's user agent, and make it set `self.compiled` when it compiles a module."""
    name = host.find_file_name("worker.js")
    script = f"""Object.defineProperties(navigator, {{
      platform: {{ value: "MacIntel" }},
      userAgent: {{ value: "Mozilla/5.0 (Macintosh) {browser_name} Safari/605.1.15" }},
    }});
    {{ const compile = WebAssembly.compile;
       WebAssembly.compile = (bytes) => {{ self.compiled = true; return compile(bytes); }}; }}"""
    host.files[name] = script.encode() + host.files[name]


@pytest.mark.parametrize(("browser_name", "is_ios"), [("Version/18.0", True), ("Chrome/140.0", False)])
def test_pyodide_detects_an_ipad_as_ios(open_site, host, browser_name, is_ios):
    """Except on iOS, Pyodide compiles a small module when it is imported, which crashes Safari 18."""
    set_macintosh_user_agent(host, browser_name)
    page = open_site([build_hand()])
    assert wait_for_phase(page) == "bid"
    assert page.workers[0].evaluate("!self.compiled") == is_ios
