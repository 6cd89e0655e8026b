"""Locators, actions and access to storage that the browser tests share."""

import json

from tests.support.fake_tab import FakeTab
from tests.support.saves import QUARANTINE_PREFIX, SAVE_KEY
from tools.browser_driver import click_button, wait_for_phase

TIMEOUT_MS = 60_000  # long enough that a loaded machine fails no test
# A test is too short to amortize the optimizing compiler, except for the hottest WebAssembly functions.
WASM_TIERING_FLAG = "--js-flags=--wasm-tiering-budget=400000000"
POLL_INTERVAL_MS = 100
TOUCH_CONTEXT = {"has_touch": True, "is_mobile": True}
SERVICE_WORKER_CONTEXT = {"service_workers": "allow"}
IS_UPDATE_WAITING = "navigator.serviceWorker.ready.then((registration) => !!registration.waiting)"


def get_button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def get_hand_cards(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def get_hand_card(page, name):
    return page.get_by_role("group", name="Your hand").get_by_role("button", name=name)


def get_felt(page):
    return page.get_by_label("The table", exact=True)


def get_result(page):
    return page.get_by_role("group", name="The result")


def get_notices(page):
    return page.get_by_label("Notices")


def get_explanation(page):
    """Return the comment on the current step of a review."""
    return page.get_by_role("group", name="Explanation")


def get_prompt(page):
    return page.get_by_role("group", name="Messages")


def get_advice(page):
    """Return the recommended move in the prompt, which exists only while a hint is shown."""
    return get_prompt(page).get_by_role("strong")


def get_bid_buttons(page):
    return page.locator(".bid-buttons").get_by_role("button")


def get_accessible_names(locator):
    return locator.evaluate_all("(nodes) => nodes.map((node) => node.ariaLabel ?? node.innerText.trim())")


def get_shared_fragment(page):
    """Return the fragment, without "#", of the link in the share dialog."""
    return page.get_by_label("Text to share").input_value().partition("#")[2]


def click_menu_tile(page, name):
    page.get_by_role("navigation").get_by_role("button", name=name).click()


def expand_section(page, title):
    """Open the collapsed section whose summary contains `title`."""
    page.locator("summary", has_text=title).click()


def open_topic(page, title):
    """Open the page of the topic `title` from the syllabus."""
    page.locator(".syllabus-entries").get_by_role("button", name=title).click()


def start_topic_drill(page, title):
    """Start the drill of the topic `title` from the syllabus."""
    open_topic(page, title)
    page.get_by_role("button", name="Drill this topic").click()


def wait_until(page, condition):
    """Poll `condition`, a callable or a JavaScript expression, which may evaluate to a promise."""
    for _ in range(TIMEOUT_MS // POLL_INTERVAL_MS):
        if condition() if callable(condition) else page.evaluate(condition):
            return
        page.wait_for_timeout(POLL_INTERVAL_MS)
    raise TimeoutError(condition)


def wait_until_idle(page):
    """Wait until the page shows no progress bar: Python has started and no command is pending."""
    page.wait_for_selector("progress", state="detached")


def read_save_text(page):
    return page.evaluate("(key) => localStorage.getItem(`euchre:${key}`)", SAVE_KEY)


def read_stored_save(page):
    """Return the page's save as parsed JSON."""
    return json.loads(read_save_text(page))


def read_game_record(page, mode="game"):
    """Return the JSON record of the last saved game of `mode`."""
    return [game for game in read_stored_save(page)["plays"] if game["mode"] == mode][-1]


def read_saved_games(page):
    """Return the saved games, replayed through the rules. Fail if any part of the save is unreadable."""
    tab = FakeTab({SAVE_KEY: read_save_text(page)})
    assert not any(key.startswith(QUARANTINE_PREFIX) for key in tab.stored)
    return tab.games


def read_saved_game(page, mode="game"):
    return [game for game in read_saved_games(page) if game.mode_key == mode][-1]


def reload_page(page):
    """Reload, and return the first phase that awaits input."""
    page.reload()
    return wait_for_phase(page)


def pause_clock(page):
    """Stop the page's timers, so that no pause at the table ends."""
    page.clock.install()
    page.clock.pause_at(2**33)


def upload_file(page, label, content, name="game.egn"):
    """Select a file with `content`, text or bytes, in the input that has `label`."""
    data = content if isinstance(content, bytes) else content.encode()
    page.get_by_label(label).set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )


def download_file(page, label):
    """Click the element with the text `label`, and return the bytes that it downloads."""
    with page.expect_download() as download_info:
        page.get_by_text(label).click()
    return download_info.value.path().read_bytes()


def show_all_cards(page):
    """From a result, open the review and then its dialog of all the cards."""
    click_button(page, "Review")
    click_button(page, "Show all cards")


def open_route(page, command):
    """Reload the page on the quiz that `command` opens."""
    route = {"screen": "quiz", "key": "quiz", "name": "the quiz", "reopen": command}
    stored_text = json.dumps({"route": route, "trail": [], "question": None})
    page.evaluate("(text) => sessionStorage.setItem('euchre:v2:place', text)", stored_text)
    reload_page(page)
