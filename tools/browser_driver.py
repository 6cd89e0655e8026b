"""Playwright helpers that drive the built page, for tests, benchmarks and screenshots."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, ElementHandle, Page, Playwright

from tools.debian import CHROMIUM, FIREFOX, find_browser

PHONE_VIEWPORT, DESKTOP_VIEWPORT = (390, 844), (1440, 900)
INPUT_PHASES = ("handoff", "bid", "discard", "play", "hand-over", "game-over")
MAX_TURN_COUNT = 500
RESULT_SELECTOR = '[aria-label="The result"]'
# The WebUI features cost a second per context. The flag overrides Playwright's, so its entries are repeated.
DISABLED_CHROMIUM_FEATURES = (
    "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,PaintHolding,MediaRouter,Translate,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled"
)


def find_chromium_path() -> str | None:
    return find_browser(CHROMIUM)


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    """Launch the installed Chromium, or else Playwright's own download."""
    path = find_chromium_path()
    if not path and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return playwright.chromium.launch(
        executable_path=path, args=[f"--disable-features={DISABLED_CHROMIUM_FEATURES}", *flags]
    )


def launch_firefox(
    playwright: Playwright, preferences: dict[str, str | float | bool] | None = None
) -> Browser:
    """Launch the installed Firefox ESR over WebDriver BiDi, or else Playwright's own download."""
    path = find_browser(FIREFOX)
    if path:
        return playwright.firefox.launch(
            channel="moz-firefox", executable_path=path, firefox_user_prefs=preferences
        )
    subprocess.run([sys.executable, "-m", "playwright", "install", "firefox"], check=True)
    return playwright.firefox.launch(firefox_user_prefs=preferences)


def wait_for_phase(page: Page, *phases: str) -> str:
    """Wait for one of `phases`, by default `INPUT_PHASES`, and return it."""
    selector = ", ".join(f'body[data-phase="{phase}"]' for phase in phases or INPUT_PHASES)
    return page.locator(selector).get_attribute("data-phase") or ""


def click_button(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def wait_until_detached(page: Page, element: ElementHandle | None) -> None:
    """Wait until `element` leaves the document. Unlike a selector, it cannot match its replacement."""
    page.wait_for_function("(element) => !element?.isConnected", arg=element)


def take_turn(page: Page) -> str:
    """Make the first legal move, lift the cover or deal the next hand. Return the phase before that input."""
    return _answer_phase(page, wait_for_phase(page))


def _answer_phase(page: Page, phase: str) -> str:
    """Click the control that advances `phase` (none at the game's end), and return `phase`."""
    if phase == "hand-over":
        result = page.query_selector(RESULT_SELECTOR)
        page.get_by_role("button", name=re.compile("^Next (hand|round)$")).click()
        wait_until_detached(page, result)
    elif phase == "handoff":
        cover = page.query_selector(".cover")
        click_button(page, "Show my cards")
        wait_until_detached(page, cover)
    elif phase != "game-over":
        page.locator(
            f'{".bid-buttons" if phase == "bid" else ".hand"} button[aria-disabled="false"]'
        ).first.click()
    return phase


def iterate_phases(page: Page, *final_phases: str) -> Iterator[str]:
    """Yield each phase that asks for input, until one of `final_phases`. The caller gives the input."""
    for _ in range(MAX_TURN_COUNT):
        if (phase := wait_for_phase(page)) in final_phases:
            return
        yield phase
    raise TimeoutError(f"None of {final_phases} was reached in {MAX_TURN_COUNT} turns.")


def finish_hand(page: Page) -> str:
    """Make the first legal move at each turn. Return the final phase, "hand-over" or "game-over"."""
    for phase in iterate_phases(page, "hand-over", "game-over"):
        _answer_phase(page, phase)
    return wait_for_phase(page)


def open_page(
    browser: Browser, url: str, stored: dict[str, str], size: tuple[int, int] = PHONE_VIEWPORT, **options: Any
) -> Page:
    """Return a blank page in a new context whose localStorage has `stored` for the origin of `url`."""
    items = [{"name": f"euchre:{key}", "value": text} for key, text in stored.items()]
    origin = "/".join(url.split("/")[:3])
    storage_state: Any = {
        "cookies": [],
        "origins": [{"origin": origin, "localStorage": items}] if items else [],
    }
    viewport: Any = {"width": size[0], "height": size[1]}
    return browser.new_context(viewport=viewport, storage_state=storage_state, **options).new_page()
