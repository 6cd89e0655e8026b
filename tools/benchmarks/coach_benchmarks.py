"""How long a person waits for the coach, from a click in the page to the painted answer."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import perf_counter

from playwright.sync_api import Browser, Page

from euchre.arena import sample_games
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import Game, Rules
from tools.benchmarks.engine_workloads import format_latencies
from tools.benchmarks.site_session import SEED, open_site, upload_file
from tools.browser_driver import click_button, take_turn, wait_for_phase
from tools.sample_storage import build_storage

HINT_THINKING_TIME_MS, ANSWER_THINKING_TIME_MS, STEP_INTERVAL_MS = 2000, 1000, 300
INSTANT_QUERY = "?speed=instant"  # no pause gives the idle work extra time
MOVE_BUTTON_SELECTOR = 'button[aria-disabled="false"]:not(.is-highlighted)'
# Clicks `button`, and returns the seconds until a frame is painted in which `selector` matches.
TIMED_CLICK_SCRIPT = """(button, selector) => new Promise((resolve, reject) => {
  const start = performance.now();
  const timer = setTimeout(() => reject(new Error(`No ${selector} after 30 s.`)), 30_000);
  const observer = new MutationObserver(checkSelector);
  function checkSelector() {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    clearTimeout(timer);
    requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000)));
  }
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  button.click();
  checkSelector();
})"""
# Sets `data-has-changed` on the body when `element` next changes, and `stepTime` at the next click.
MARK_NEXT_CHANGE_SCRIPT = """(element) => {
  delete document.body.dataset.hasChanged;
  addEventListener("click", () => (window.stepTime = performance.now()), { capture: true, once: true });
  new MutationObserver((_, observer) => {
    observer.disconnect();
    document.body.dataset.hasChanged = "";
  }).observe(element, { subtree: true, characterData: true, childList: true });
}"""


def _time_click(page: Page, button_name: str, selector: str) -> float:
    """Click `button_name`, and return the seconds until a match of `selector` is painted."""
    return float(
        page.get_by_role("button", name=button_name, exact=True).evaluate(TIMED_CLICK_SCRIPT, selector)
    )


def benchmark_hints_and_warnings(
    browser: Browser, dist_directory: Path, turn_count: int = 40
) -> Iterator[str]:
    """At each of `turn_count` choices against Hard, wait, ask for the hint, and then make another move."""
    rng = Random(SEED)
    stored = build_storage([Game.start(Rules(target=15), rng).hand], "hard", warn=True, auto_play=True)
    hint_times, warning_times = list[float](), list[float]()
    with open_site(browser, dist_directory / "site", stored, INSTANT_QUERY) as page:
        while len(hint_times) < turn_count and (phase := wait_for_phase(page)) != "game-over":
            if phase == "hand-over":
                take_turn(page)
                continue
            page.wait_for_timeout(HINT_THINKING_TIME_MS)
            hint_times.append(_time_click(page, "Hint", ".hint"))
            controls = page.locator(".bid-buttons" if phase == "bid" else ".hand")
            buttons = (
                controls.locator(MOVE_BUTTON_SELECTOR).all() or controls.locator(".is-highlighted").all()
            )
            seconds = rng.choice(buttons).evaluate(TIMED_CLICK_SCRIPT, ".diagnosis, .table:not(:has(.hint))")
            if page.locator(".diagnosis").count():
                warning_times.append(seconds)
                _time_click(page, "Do it anyway", ".table:not(:has(.hint, .diagnosis))")
    yield f"A hint after two seconds of thought, over {len(hint_times)}: {format_latencies(hint_times)}"
    yield f"A warning's diagnosis, over {len(warning_times)}: {format_latencies(warning_times)}"


def benchmark_review_diagnoses(browser: Browser, dist_directory: Path, hand_count: int = 16) -> Iterator[str]:
    """Review `hand_count` hands of Easy: answer every mistake, then step through the first third."""
    rng = Random(SEED)
    hands = [sample_games.play_hand(Game.start(rng=rng).hand, "easy", rng) for _ in range(hand_count)]
    answer_times, step_times, explanation_times = list[float](), list[float](), list[float]()
    with open_site(browser, dist_directory / "site", {}, INSTANT_QUERY) as page:
        click_button(page, "Statistics")
        upload_file(page, "Open a game record", egn.write_record(GameRecord(hands, for_points=True)))
        start_time = perf_counter()
        page.wait_for_function("() => document.querySelector('.grade-counts')", timeout=120_000)
        yield f"One seat's review of {hand_count} hands: {perf_counter() - start_time:.1f} s"
        page.locator('[aria-label="Summary"] .primary').click()
        for _ in range(6 * hand_count):
            choices = page.locator('[aria-label="Your choices"] button:not([aria-disabled="true"])')
            choices.first.wait_for()
            page.wait_for_timeout(ANSWER_THINKING_TIME_MS)
            answer_times.append(rng.choice(choices.all()).evaluate(TIMED_CLICK_SCRIPT, ".diagnosis"))
            button = page.locator(".mistake-buttons .primary")
            is_last = button.inner_text() == "Summary"
            button.click()
            if is_last:
                break
        yield f"A diagnosis after an answer, over {len(answer_times)}: {format_latencies(answer_times)}"
        click_button(page, "Step through from hand 1")
        for _ in range(sum(len(hand.moves) for hand in hands) // 3):
            page.wait_for_timeout(STEP_INTERVAL_MS)
            status = page.locator(".stepper [role=status]")
            status.evaluate(MARK_NEXT_CHANGE_SCRIPT)
            step_times.append(_time_click(page, "Next play", "body[data-has-changed]"))
            if page.locator(".review-comment :is(.loading-status, .diagnosis)").count():
                page.locator("html").evaluate(TIMED_CLICK_SCRIPT, ".diagnosis")
                explanation_times.append(page.evaluate("(performance.now() - stepTime) / 1000"))
    yield f"A step to the next play, over {len(step_times)}: {format_latencies(step_times)}"
    yield f"A diagnosis after a step, over {len(explanation_times)}: {format_latencies(explanation_times)}"
