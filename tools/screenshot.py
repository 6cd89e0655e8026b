"""Regenerates the README's screenshot and the PNG icon."""

from random import Random

from playwright.sync_api import sync_playwright

from euchre.arena import sample_games
from euchre.rules import Hand, Seat, filter_by_suit
from tools.browser_driver import click_button, launch_chromium, open_page, wait_for_phase
from tools.build.site_builder import build_site
from tools.build.toolchain import PROJECT_ROOT, WEB_DIRECTORY
from tools.mock_host import MockHost, read_directory
from tools.sample_storage import build_storage


def find_screenshot_game() -> list[Hand]:
    """Return hands up to a third trick where South plays last, with a choice, a bower and another trump."""
    rng = Random(3)
    while True:
        *earlier_hands, last_hand = sample_games.play_game("medium", rng).hands[:6]
        for hand in map(last_hand.rewound, range(len(last_hand.moves))):
            state = hand.state
            is_third_trick = len(state.tricks) == 2 and len(state.trick) == 3
            if is_third_trick and state.turn is Seat.SOUTH and len(hand.legal) == 3:
                trumps = filter_by_suit(hand.cards(Seat.SOUTH), state.trump, state.trump)
                if any(card.rank == "J" for card in trumps) and len(trumps) == 2:
                    return [*earlier_hands, hand]


def capture_screenshots() -> None:
    """Build the site, then overwrite `docs/table.png` and `web/icons/icon.png`."""
    host = MockHost(read_directory(build_site(PROJECT_ROOT / "dist")))
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = open_page(
            browser, host.url, build_storage(find_screenshot_game(), "medium", characters=True), (1100, 800)
        )
        page.goto(host.url + "?speed=instant")
        wait_for_phase(page, "play")
        click_button(page, "Hint")
        page.wait_for_selector(".prompt strong")
        page.mouse.move(0, 0)
        page.wait_for_selector("progress", state="detached")
        page.screenshot(path=PROJECT_ROOT / "docs/table.png")

        page = open_page(browser, host.url, {}, (512, 512))
        page.goto((WEB_DIRECTORY / "icons/icon.svg").as_uri())
        page.screenshot(path=WEB_DIRECTORY / "icons/icon.png")


if __name__ == "__main__":
    capture_screenshots()
