"""Offline play and updates, on hosts with the faults that real ones have."""

import lzma

import pytest
from playwright.sync_api import Error, expect

from tests.browser.page_helpers import IS_UPDATE_WAITING, SERVICE_WORKER_CONTEXT, reload_page, wait_until
from tests.support.hands import build_hand
from tools import release
from tools.browser_driver import click_button, finish_hand, take_turn, wait_for_phase
from tools.build.site_builder import build_hosted_files, build_page_assets
from tools.mock_host import read_directory

IS_CACHED = "navigator.serviceWorker.controller && caches.match('index.html').then(Boolean)"
CHECK_FOR_UPDATE = "dispatchEvent(new Event('online'))"


def clear_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def assert_plays_offline(page, host):
    wait_until(page, IS_CACHED)
    clear_http_cache(page)
    host.stop_server()
    assert reload_page(page) == "bid"


@pytest.fixture(scope="session")
def next_version(site):
    """The site with a main script that also sets `window.updated`."""
    runtime = {
        name.split("-", 1)[1].removesuffix(".bin"): lzma.decompress(data)
        for name, data in site.items()
        if name.endswith(".bin")
    }
    page_assets = build_page_assets()
    return build_hosted_files(
        {**page_assets, "main.js": page_assets["main.js"] + b";window.updated=true"}, runtime
    )


def test_one_visit_fetches_the_runtime_once_and_plays_hard_with_the_server_stopped(open_site, host):
    page = open_site([build_hand()], level="hard", context=SERVICE_WORKER_CONTEXT)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    assert_plays_offline(page, host)
    assert finish_hand(page) == "hand-over"
    # Chromium caches compiled code only for responses from the service worker.
    loads = page.workers[-1].evaluate("performance.getEntriesByType('resource').map((item) => item.toJSON())")
    assert [load["workerStart"] > 0 for load in loads if ".wasm" in load["name"]] == [True]
    runtime = [name for name, _ in host.responses if name.endswith(".bin")]
    assert sorted(runtime) == sorted(name for name in host.files if name.endswith(".bin"))


def test_offline_play_survives_a_redirect_an_injected_line_missing_icons_and_a_dropped_request(
    open_site, host
):
    host.redirects["index.html"] = ""
    host.files["index.html"] += b"<!-- served by a free host -->"
    del host.files["icon.png"], host.files[host.find_file_name("icon.svg")]
    host.dropped_paths.add("sw.js")
    record_failure = """{
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (...parameters) =>
        register(...parameters).catch((error) => { window.registrationFailed = true; throw error; });
    }"""
    page = open_site(
        [build_hand()], context=SERVICE_WORKER_CONTEXT, allows_console_errors=True, script=record_failure
    )
    page.wait_for_function("() => window.registrationFailed")
    host.dropped_paths.clear()
    assert_plays_offline(page, host)


def test_emptied_caches_are_filled_again(open_site, host):
    page = open_site([build_hand()], context=SERVICE_WORKER_CONTEXT)
    wait_until(page, IS_CACHED)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    assert reload_page(page) == "bid"
    assert_plays_offline(page, host)


def test_an_update_waits_for_the_end_of_the_game_and_keeps_the_runtime(open_site, host, next_version):
    page = open_site(
        [build_hand(S="JH JD AH KH QH", moves="H 9H", score=(9, 0))], context=SERVICE_WORKER_CONTEXT
    )
    wait_until(page, IS_CACHED)
    page.evaluate("caches.open('another project')")
    clear_http_cache(page)
    host.files = next_version
    host.responses.clear()

    page.evaluate(CHECK_FOR_UPDATE)
    wait_until(page, IS_UPDATE_WAITING)
    take_turn(page)
    assert reload_page(page) == "play"
    assert page.evaluate("window.updated") is None
    assert finish_hand(page) == "game-over"
    assert page.evaluate("window.updated") is None
    click_button(page, "New game")
    page.wait_for_function("() => window.updated")
    assert wait_for_phase(page) != "game-over"
    assert [name for name, _ in host.responses if name.endswith((".bin", ".css", "worker.js"))] == []
    caches = page.evaluate("caches.keys()")
    assert len(caches) == 2
    assert "another project" in caches


def test_an_open_tab_finds_an_update_after_a_transient_404(open_site, host, next_version):
    page = open_site(context=SERVICE_WORKER_CONTEXT, allows_console_errors=True, has_clock=True, query="")
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    script = next(name for name in next_version if "main.js" in name)
    host.files = {name: data for name, data in next_version.items() if name != script}
    page.clock.fast_forward("31:00")
    wait_until(page, lambda: script in host.requested_paths)
    wait_until(page, "navigator.serviceWorker.ready.then((registration) => !registration.installing)")
    host.files = next_version
    page.wait_for_function("() => window.updated")


@pytest.mark.release
@pytest.mark.parametrize("first_tab", ["open", "closed"])
def test_a_browser_stuck_on_the_first_release_recovers_with_its_game(open_site, host, site, first_tab):
    host.files = read_directory(release.build_release_site(release.FIRST_RELEASE_COMMIT))
    host.redirects["index.html"] = ""
    stored = release.build_first_release_storage(build_hand(S="JH JD AH KH QH").deal)
    first_page = open_site(stored=stored, context=SERVICE_WORKER_CONTEXT, allows_console_errors=True)
    wait_until(first_page, IS_CACHED)
    page = first_page.context.new_page()
    if first_tab == "closed":
        first_page.close()
    with pytest.raises(Error, match="ERR_FAILED"):
        page.goto(host.url)

    def try_loading():
        try:
            return page.goto(host.url + "?speed=instant").ok
        except Error:
            page.wait_for_timeout(2000)  # a navigation postpones the browser's check for a new service worker
            return False

    host.files = site
    wait_until(page, try_loading)
    assert wait_for_phase(page) == "bid"
    assert page.get_by_role("group", name="Your hand").get_by_role("button", name="of hearts").count() == 4
