"""Random taps and keys. Any page error fails a test, and so does a save with an illegal move."""

from random import Random

import pytest

from tests.browser.page_helpers import read_saved_games
from tests.support.hands import build_hand
from tools.browser_driver import finish_hand, wait_for_phase

pytestmark = pytest.mark.native

KEYS = [*"123456poacsdhiultn?", "Enter", "Space", "Tab", "Escape", "ArrowLeft", "ArrowRight"]
BURST_SIZE = 25


@pytest.mark.parametrize("query", ["?speed=instant", ""], ids=["at full speed", "during animations"])
def test_random_taps_and_keys_break_nothing(open_site, pytestconfig, query):
    """The progress of a burst depends on the machine, so bursts repeat until enough positions are seen."""
    page, rng = open_site([build_hand()], query=query, speed="fast"), Random(0)
    page.on("filechooser", lambda _: None)
    wait_for_phase(page)
    min_input_count, min_position_count = (2500, 100) if pytestconfig.getoption("thorough") else (150, 10)
    positions, input_count = set(), 0
    while input_count < min_input_count or len(positions) < min_position_count:
        assert input_count < 40 * min_input_count, "The game made too little progress."
        for _ in range(BURST_SIZE):
            if rng.random() < 0.5:
                page.keyboard.press(rng.choice(KEYS))
            else:
                page.mouse.click(rng.uniform(0, 390), 844 * rng.random() ** 0.5)
        input_count += BURST_SIZE
        return_to_table(page)
        positions.add(read_saved_games(page)[-1].hand)
        if input_count % (10 * BURST_SIZE) == 0:
            wait_for_phase(page)
    assert finish_hand(page) in ("hand-over", "game-over")


def return_to_table(page):
    """Navigate to the table, with no command pending, since a reply could open a dialog or another screen."""
    for _ in range(100):
        page.wait_for_selector("progress.is-delayed", state="detached")
        if page.locator("dialog[open]").count():
            page.keyboard.press("Escape")
        elif page.locator(".table").count():
            return
        else:
            page.locator('[aria-label="Back"], .start-controls .primary').first.dispatch_event("click")
    raise AssertionError("The table was not reached in 100 steps.")
