"""Upgrades from a real build of release 2.0. Python tests cover the migration from release 1.0."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.page_helpers import (
    IS_UPDATE_WAITING,
    SERVICE_WORKER_CONTEXT,
    get_accessible_names,
    get_hand_cards,
    get_notices,
    read_game_record,
    read_stored_save,
    reload_page,
    wait_until,
)
from tests.support.saves import read_sample
from tools import release
from tools.browser_driver import click_button, finish_hand, take_turn, wait_for_phase
from tools.mock_host import read_directory

pytestmark = pytest.mark.release
IS_MIGRATED = "'euchre:v3:save' in localStorage"
RELEASE_2_STORAGE = json.loads(read_sample("backup-format-2.json"))["euchre backup"]
REFUSE_WRITES = """() => {
  const { setItem } = Storage.prototype;
  window.refusesWrites = true;
  Storage.prototype.setItem = function (key, text) {
    if (window.refusesWrites && key !== "euchre:tab") throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, text);
  };
}"""


@pytest.fixture
def release_2_site():
    return read_directory(release.build_release_site())


def read_format_2_save(page):
    return json.loads(page.evaluate("localStorage['euchre:v2:save']"))


def test_a_game_of_release_2_resumes_after_the_upgrade(open_site, host, site, release_2_site):
    host.files = release_2_site
    page = open_site(stored=RELEASE_2_STORAGE, context=SERVICE_WORKER_CONTEXT)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    take_turn(page)
    phase = wait_for_phase(page)
    old_save, cards = read_format_2_save(page), get_accessible_names(get_hand_cards(page))

    host.files = site
    page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update())")
    wait_until(page, IS_UPDATE_WAITING)
    page.evaluate("navigator.serviceWorker.ready.then((item) => item.waiting?.postMessage('take over'))")
    for _ in range(10):  # the new service worker takes over asynchronously
        if page.evaluate(IS_MIGRATED):
            break
        reload_page(page)
    save = read_stored_save(page)
    assert cards
    assert wait_for_phase(page) == phase
    assert get_accessible_names(get_hand_cards(page)) == cards
    assert [game["hands"] for game in save["plays"]] == [game["hands"] for game in old_save["plays"]]
    for key in ("totals", "losses", "lessons", "settings"):
        assert save[key] == old_save[key]
    assert finish_hand(page) in ("hand-over", "game-over")


@pytest.mark.native
def test_an_open_tab_of_release_2_loses_not_even_its_unsaved_play(open_site, host, release_2_site):
    host.files |= {f"old/{name}": data for name, data in release_2_site.items()}
    old_page = open_site(stored=RELEASE_2_STORAGE, url=f"{host.url}old/index.html")
    wait_for_phase(old_page)
    stored_save = read_format_2_save(old_page)
    old_page.evaluate(REFUSE_WRITES)
    take_turn(old_page)
    wait_for_phase(old_page)
    expect(get_notices(old_page)).to_contain_text("Not saving")

    page = old_page.context.new_page()
    page.goto(f"{host.url}?speed=instant")
    wait_until(page, IS_MIGRATED)
    expect(old_page.get_by_role("heading")).to_have_text("Open in another tab")
    old_page.evaluate("window.refusesWrites = false")
    click_button(old_page, "Play here")
    wait_until(old_page, "'euchre:v2:save' in localStorage")
    wait_for_phase(old_page)
    old_hands = read_format_2_save(old_page)["plays"][-1]["hands"]

    click_button(page, "Play here")
    expect(get_notices(page)).to_contain_text("older copy")
    assert old_hands != stored_save["plays"][-1]["hands"]
    assert read_game_record(page)["hands"] == old_hands
    for key in ("totals", "losses", "lessons", "settings"):
        assert read_stored_save(page)[key] == stored_save[key]
