"""A second tap never activates a control that has just appeared. Event times are given, not measured."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.page_helpers import TOUCH_CONTEXT, get_button

# Registered on `document`, so it counts only the clicks that the filter on `window` lets through.
COUNT_CLICKS = "window.clickCount = 0; document.addEventListener('click', () => { clickCount += 1 }, true)"
# A touch that `press-gesture.js` discards ends without a click.
RESOLVE_ON_TAP_END = """;
addEventListener("click", () => setTimeout(() => window.resolveClick?.()), true);
addEventListener("touchend", (event) => event.defaultPrevented && window.resolveClick?.());
"""


class Pointer:
    """Taps by mouse or touch with explicit timestamps, so that no result depends on the machine's speed."""

    def __init__(self, page, pointer_type):
        self.page, self.pointer_type = page, pointer_type
        self.session = page.context.new_cdp_session(page)
        self.position, self.timestamp = {}, time.time()

    def tap(self, locator, offset_seconds=10):
        """Tap the center of `locator`, `offset_seconds` after the later of now and the previous tap."""
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        self.position = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.timestamp = max(self.timestamp, time.time()) + offset_seconds
        assert self.tap_again(0)

    def tap_again(self, delay_seconds):
        """Tap the same position after `delay_seconds`. Return whether the click was delivered."""
        self.timestamp += delay_seconds
        click_count = self.page.evaluate("clickCount")
        self.page.evaluate(
            "window.nextClick = new Promise((resolve) => { window.resolveClick = resolve }); 0"
        )
        if self.pointer_type == "touch":
            for event_type, points in (("touchStart", [self.position]), ("touchEnd", [])):
                self.dispatch_input("Input.dispatchTouchEvent", type=event_type, touchPoints=points)
        else:
            for event_type in ("mousePressed", "mouseReleased"):
                self.dispatch_input(
                    "Input.dispatchMouseEvent", type=event_type, button="left", clickCount=1, **self.position
                )
        self.page.evaluate("nextClick")
        return self.page.evaluate("clickCount") > click_count

    def dispatch_input(self, method, **parameters):
        self.session.send(method, {"timestamp": self.timestamp, **parameters})


@pytest.fixture(params=["mouse", "touch"])
def pointer(request, open_site):
    script = COUNT_CLICKS + RESOLVE_ON_TAP_END
    page = open_site(query="", script=script, context=TOUCH_CONTEXT if request.param == "touch" else {})
    return Pointer(page, request.param)


@pytest.mark.native
def test_a_second_tap_counts_only_on_a_control_that_was_already_there(pointer):
    page = pointer.page
    # The dialog opens 0.7 s after the timestamp of this tap.
    pointer.tap(get_button(page, "Paste a link"), offset_seconds=-0.7)
    expect(page.get_by_role("dialog")).to_be_visible()
    assert not pointer.tap_again(0.8)  # on the new dialog, or its backdrop
    pointer.tap(get_button(page, "Close"))
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert not pointer.tap_again(0.2)  # on the uncovered menu

    pointer.tap(page.get_by_role("navigation").get_by_role("button", name="Settings"))
    switch = page.get_by_role("switch").first
    was_checked = switch.is_checked()
    pointer.tap(switch)
    assert pointer.tap_again(0.2)
    expect(switch).to_be_checked(checked=was_checked)

    pointer.tap(get_button(page, "Back"))
    pointer.tap(page.get_by_role("navigation").get_by_role("button", name="Learn"))
    pointer.tap(get_button(page, "Start lesson 1"))
    pointer.tap(get_button(page, "Next"))
    expect(page.get_by_role("progressbar", name="Step 2 of")).to_be_visible()
    assert not pointer.tap_again(0.2)  # on the next page's Next, which is the same element
    assert pointer.tap_again(1)
