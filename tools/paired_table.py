"""Pairing pages and playing at their table, for the tests and benchmarks that use a `VirtualNetwork`."""

from playwright.sync_api import Page

from tools.browser_driver import click_button

# Once `delayMs` has passed in a phase that asks for a move, taps the last bid button or the first legal card.
START_AUTOPLAY_SCRIPT = """([delayMs, dealsNextHand]) => {
  const selectors = {
    bid: '.bid-buttons button[aria-disabled="false"]',
    discard: '[aria-label="Your hand"] button[aria-disabled="false"]',
    play: '[aria-label="Your hand"] button[aria-disabled="false"]',
    "hand-over": dealsNextHand && "[data-next]",
    handoff: ".cover .primary",
  };
  let [lastPhase, phaseStart] = ["", 0];
  clearInterval(window.autoplayTimer);
  window.autoplayTimer = setInterval(() => {
    const { phase } = document.body.dataset;
    if (phase !== lastPhase) [lastPhase, phaseStart] = [phase, performance.now()];
    if (!selectors[phase] || performance.now() < phaseStart + delayMs) return;
    lastPhase = "";
    [...document.querySelectorAll(selectors[phase])].at(phase === "bid" ? -1 : 0)?.click();
  }, 40);
}"""


def start_autoplay(page: Page, delay_ms: int = 0, deals_next_hand: bool = False) -> None:
    """Have `page` make each of its moves, until `stop_autoplay` or a reload."""
    page.evaluate(START_AUTOPLAY_SCRIPT, [delay_ms, deals_next_hand])


def stop_autoplay(page: Page) -> None:
    page.evaluate("() => clearInterval(window.autoplayTimer)")


def open_lobby(host: Page) -> None:
    """Go from the menu to the screen that invites guests."""
    host.get_by_role("button", name="Play together…").click()
    host.get_by_role("button", name="On their own devices…").click()


def read_invitation_link(host: Page) -> str:
    return host.get_by_role("textbox", name="Invitation link").input_value()


def read_reply_code(guest: Page) -> str:
    return guest.get_by_role("textbox", name="Reply code").input_value()


def submit_reply_code(host: Page, code: str) -> None:
    host.get_by_role("textbox", name="Guest's reply code").fill(code)
    click_button(host, "Connect")


def pair_by_pasting(host: Page, guest: Page, name: str) -> None:
    """Open the host's invitation in `guest`, paste the reply, and wait until the host lists `name`."""
    guest.goto(read_invitation_link(host))
    guest.get_by_role("textbox", name="Your name").fill(name)
    submit_reply_code(host, read_reply_code(guest))
    host.get_by_text(f"{name} has joined").wait_for()
