"""The review of a file, across Play on and a reload."""

import json
from random import Random

from playwright.sync_api import expect

from euchre.arena import sample_games
from euchre.records import egn
from euchre.records.record import GameRecord
from tests.browser.page_helpers import click_menu_tile, get_button, get_notices, upload_file
from tools.browser_driver import click_button, wait_for_phase

GAME = sample_games.play_game("easy", Random(1))


def open_record(page, title, padding=0):
    text = json.dumps(json.loads(egn.write_record(GameRecord(GAME.hands[:1], title=title)))) + " " * padding
    upload_file(page, "Open a game record", text)
    expect(page.get_by_role("heading", level=1)).to_contain_text(title)


def test_a_large_record_survives_a_reload_and_back_returns_to_the_step(load_page):
    page = load_page()
    click_menu_tile(page, "Statistics")
    open_record(page, "Small")
    click_button(page, "Back")
    open_record(page, "Large", padding=4_300_000)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Large")

    click_button(page, "Step through from hand 1")
    step = page.locator(".stepper b").inner_text()
    click_button(page, "Play on from here")
    wait_for_phase(page)
    get_button(page, "Back to the review").first.click()
    expect(page.locator(".stepper b")).to_have_text(step)
    assert page.get_by_label("Grading").count() == 0


def test_a_record_that_storage_refuses_is_not_replaced_by_the_previous_one(load_page):
    page = load_page()
    click_menu_tile(page, "Statistics")
    open_record(page, "First")
    click_button(page, "Back")
    page.evaluate("""() => {
      const setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, value) {
        if (key.endsWith(":record")) throw new DOMException("Full", "QuotaExceededError");
        setItem.call(this, key, value);
      };
    }""")
    open_record(page, "Second")
    page.reload()
    expect(get_notices(page)).to_contain_text("Open the file again.")
