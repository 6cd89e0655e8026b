"""An idle or hidden page sends no command, and runs no timer or animation."""

import pytest

from tests.browser.page_helpers import read_saved_game, wait_until
from tests.support.hands import build_hand
from tools.browser_driver import wait_for_phase

pytestmark = pytest.mark.native

# Records each command and each callback of a timer or a frame, and lets the test set `document.hidden`.
RECORD_ACTIVITY = """
window.activity = [];
delete Navigator.prototype.serviceWorker; // it is blocked here, so its registration would be retried
for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
  const schedule = window[name];
  window[name] = (callback, delay) => schedule((...values) => {
    activity.push(name);
    callback(...values);
  }, delay);
}
window.setHidden = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
RECORD_COMMANDS = """
window.commands = [];
window.replies = [];
window.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    this.addEventListener("message", ({ data }) => data.reply && replies.push(JSON.parse(data.reply)));
  }
  postMessage(message) {
    if (typeof message === "string") commands.push(JSON.parse(message).do);
    super.postMessage(message);
  }
};
"""
IS_WORKER_IDLE = "commands.length === replies.length"
IS_WORK_FINISHED = "replies.at(-1)?.has_more_work === false"


def open_table(open_site, host, hand):
    """Return a page at the table of `hand`, whose timers run only when the test advances its clock."""
    page = open_site([hand], url="about:blank", query="", script=RECORD_COMMANDS, has_clock=True, warn=True)
    page.clock.pause_at("2242-01-02T12:00:00")
    page.context.add_init_script(RECORD_ACTIVITY)
    page.goto(host.url)
    wait_for_phase(page, "bid", "waiting")
    return page


def assert_no_activity(page):
    wait_until(page, lambda: page.evaluate(f"{IS_WORKER_IDLE} && !document.getAnimations().length"))
    page.clock.run_for("00:20")  # the one-time check for a stalled script
    page.evaluate("activity.length = commands.length = replies.length = 0")
    page.clock.run_for("20:00")
    assert page.evaluate("commands") == []
    assert page.evaluate("activity") == []


def test_idle_work_waits_for_a_press_and_a_hidden_page_and_then_ends(open_site, host):
    page = open_table(open_site, host, build_hand(S="JH JD AH KH AS"))
    page.dispatch_event("body", "pointerdown")
    page.clock.run_for(300)
    assert "think" not in page.evaluate("commands")
    page.evaluate("setHidden(true)")
    page.clock.run_for(1000)
    assert "think" not in page.evaluate("commands")
    assert_no_activity(page)
    page.evaluate("setHidden(false)")
    page.clock.run_for(300)
    wait_until(page, lambda: page.evaluate(IS_WORK_FINISHED))
    assert page.evaluate("commands").count("think") > 2
    assert_no_activity(page)


def test_the_bots_wait_while_the_page_is_hidden(open_site, host):
    page = open_table(open_site, host, build_hand(dealer="S"))
    page.evaluate("setHidden(true)")
    assert_no_activity(page)
    assert read_saved_game(page).hand.moves == ()
    page.evaluate("setHidden(false)")
    page.clock.run_for(1000)
    wait_until(page, lambda: read_saved_game(page).hand.moves)
