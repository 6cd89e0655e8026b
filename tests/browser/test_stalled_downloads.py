"""A download that goes silent with its connection open is restarted."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.page_helpers import SERVICE_WORKER_CONTEXT, get_advice, get_notices
from tests.support.hands import build_hand
from tools.browser_driver import click_button, wait_for_phase


def override_stall_timeout(timeout_ms):
    """Return a script that replaces the delay of 15 s timers. Playwright's clock does not reach workers."""
    return f"""{{ const schedule = setTimeout;
      self.setTimeout = (callback, delay) => schedule(callback, delay === 15000 ? {timeout_ms} : delay); }}"""


def prepend_script(host, name, script):
    host.files[name] = script.encode() + host.files[name]


def test_the_runtime_and_hard_are_downloaded_again_after_the_stall_timeout(open_site, host):
    prepend_script(host, host.find_file_name("worker.js"), override_stall_timeout(3000))
    host.stalled_paths = {host.find_file_name(".wasm"): Event(), host.find_file_name("late-euchre"): Event()}
    page = open_site([build_hand()], allows_console_errors=True)
    wait_for_phase(page)
    click_button(page, "Hint")
    expect(get_advice(page)).to_be_visible()
    assert min(map(host.requested_paths.count, host.stalled_paths)) >= 2


def test_a_stalled_download_restarts_when_the_page_comes_online(open_site, host):
    prepend_script(host, host.find_file_name("worker.js"), override_stall_timeout(3_600_000))
    first_late_archive = next(name for name in host.files if "late-" in name)
    host.stalled_paths = {first_late_archive: Event()}
    page = open_site([build_hand()], url="about:blank", query="", allows_console_errors=True)
    with page.context.expect_event("response", lambda response: response.url.endswith(first_late_archive)):
        page.goto(host.url + "?speed=instant")
    wait_for_phase(page)
    click_button(page, "Hint")
    expect(get_notices(page)).to_contain_text("still downloading")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(get_advice(page)).to_be_visible()


@pytest.mark.parametrize("script_name", ["main.js", "worker.js"])
@pytest.mark.native
def test_a_stalled_script_is_downloaded_again(open_site, host, script_name):
    host.stalled_paths = {host.find_file_name(script_name): Event()}
    page = open_site(
        [build_hand()],
        url="about:blank",
        query="",
        allows_console_errors=True,
        script=override_stall_timeout(3000),
    )
    page.goto(host.url + "?speed=instant", wait_until="commit")
    assert wait_for_phase(page) == "bid"


def test_the_service_worker_restarts_a_stalled_download(open_site, host):
    prepend_script(host, "sw.js", override_stall_timeout(3000))
    host.stalled_paths = {"icon.png": Event()}
    page = open_site(context=SERVICE_WORKER_CONTEXT, allows_console_errors=True)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    assert host.requested_paths.count("icon.png") >= 2
