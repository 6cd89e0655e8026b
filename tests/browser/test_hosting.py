"""The single file, the wheel for micropip, the content security policy, Firefox and WebKit."""

import json

import pytest
from playwright.sync_api import expect

from euchre.records import links
from tests.browser.page_helpers import click_menu_tile, download_file, read_game_record, reload_page
from tests.support.hands import build_hand
from tools import webkit_driver
from tools.benchmarks.startup import build_stock_site, measure_time_to_first_move
from tools.browser_driver import click_button, finish_hand, iterate_phases, launch_firefox, take_turn
from tools.build.toolchain import PROJECT_ROOT
from tools.sample_storage import build_storage

SINGLE_FILE_URL = (PROJECT_ROOT / "dist/euchre.html").as_uri()
# The two builds differ only in how they load, and Hard's first bid has loaded every archive.
PHASES_AFTER_BIDDING = ["play", "hand-over"]
FIREFOX_PREFERENCES = {  # each saves CPU time
    "dom.ipc.processPrelaunch.enabled": False,
    "javascript.options.wasm_optimizingjit": False,
    "layout.frame_rate": 20,
    "ui.prefersReducedMotion": 1,
}


def test_the_single_file_plays_saves_coaches_and_opens_a_pasted_code_offline(open_site):
    page = open_site(url=SINGLE_FILE_URL, context={"offline": True})
    page.get_by_role("radio", name="Hard").check()
    click_button(page, "Play")
    assert finish_hand(page) == "hand-over"
    assert reload_page(page) == "hand-over"
    click_button(page, "Review")
    expect(page.get_by_role("img", name="Chance of winning")).to_be_visible()
    assert json.loads(download_file(page, "Export as EGN"))["version"] == "1.4"
    click_button(page, "Back")
    click_button(page, "Menu")
    click_button(page, "Paste a link")
    page.get_by_label("Link or code").fill(links.encode_fragment(rules="benny"))
    click_button(page, "Open")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["joker"])


def test_the_site_offers_the_single_file(load_page):
    page = load_page()
    click_menu_tile(page, "Settings")
    assert (
        download_file(page, "Download the game as one file")
        == (PROJECT_ROOT / "dist/euchre.html").read_bytes()
    )


@pytest.mark.native
def test_the_content_security_policy_blocks_an_inline_script(open_site):
    page = open_site(allows_console_errors=True)
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }))"
    )
    assert page.evaluate("window.ran") is None


def test_the_wheel_installs_with_micropip_in_stock_pyodide(browser, host):
    host.files = build_stock_site(PROJECT_ROOT / "dist", build_storage([build_hand()]))
    page = browser.new_page()
    assert measure_time_to_first_move(page, host.url) > 0
    page.close()


@pytest.mark.slow
def test_firefox_plays_against_hard_hosted_and_from_the_single_file(playwright, host):
    with launch_firefox(playwright, FIREFOX_PREFERENCES) as firefox:
        for url, final_phases in ((host.url, ["hand-over"]), (SINGLE_FILE_URL, PHASES_AFTER_BIDDING)):
            page = firefox.new_page(viewport={"width": 390, "height": 664})
            page.set_default_timeout(90_000)
            page.goto(url + "?speed=instant")
            page.get_by_role("radio", name="Hard").check()
            click_button(page, "Play")
            for _ in iterate_phases(page, *final_phases):
                take_turn(page)
            assert read_game_record(page)["players"]["W"]["level"] == "hard"
            page.close()


@pytest.mark.slow
@pytest.mark.webkit
def test_webkit_plays_against_hard_hosted_and_from_the_single_file(host):
    with webkit_driver.open_webkit_page() as page:
        for url, final_phases in ((host.url, ["hand-over"]), (SINGLE_FILE_URL, PHASES_AFTER_BIDDING)):
            page.driver.get(url + "?speed=instant")
            page.click_xpath('//label[normalize-space()="Hard"]')
            page.click_button("Play")
            phase = page.play_until(*final_phases)
        page.driver.refresh()
        assert page.wait_for_phase() == phase
