"""Layout checks at each viewport size and at the largest text size, and axe-core in every theme."""

from pathlib import Path
from pprint import pformat

from playwright.sync_api import expect

from tests.browser.page_helpers import get_explanation, get_felt
from tools.browser_driver import PHONE_VIEWPORT
from tools.build.toolchain import NODE_MODULES_DIRECTORY

LARGEST_TEXT_SIZES = [(320, 568), (390, 664), (820, 1180), (1440, 900)]  # also checked at that text size
VIEWPORT_SIZES = [*LARGEST_TEXT_SIZES, (844, 390), (720, 450)]  # the last is a desktop at 200% zoom
DEFAULT_THEME, OTHER_THEMES = "green", ("blue", "wine", "night")
AXE_OPTIONS = {"preload": False, "resultTypes": ["violations"]}
COLOR_OPTIONS = AXE_OPTIONS | {
    "runOnly": ["color-contrast", "link-in-text-block"],
    "isUncheckedTextOnly": True,
}
SIZE_OPTIONS = AXE_OPTIONS | {"runOnly": ["scrollable-region-focusable"]}
RUN_AXE = """async ({ isUncheckedTextOnly, ...options }) => {
  const { violations } = await axe.run(isUncheckedTextOnly ? uncheckedText : document, options);
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}"""

checked_contexts = {theme: [] for theme in OTHER_THEMES}  # that have passed in this process


def define_global(page, name, script_path):
    """Run the script at `script_path`, unless the page already has the global `name`."""
    if not page.evaluate("(name) => name in window", name):
        page.evaluate(f"() => {{ {script_path.read_text(encoding='utf-8')}\n}}")


def set_viewport(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def set_text_size(page, text_size):
    """Apply `text_size` as the setting does, until the next render."""
    page.evaluate("(textSize) => { document.documentElement.dataset.textSize = textSize }", text_size)


def list_layout_faults(page, is_table):
    """Return the faults at the current size. `is_table` adds scrolling, clipping and overlap."""
    define_global(page, "listLayoutFaults", Path(__file__).with_name("layout.js"))
    return page.evaluate("(isTable) => listLayoutFaults(isTable)", is_table)


def assert_layout_fits(page, is_table):
    """Assert that no size has a layout fault. The message lists the faults of every size."""
    faults = {}
    for size in VIEWPORT_SIZES:  # resizing without a reload also models a rotated phone
        set_viewport(page, size)
        for text_size in ("largest", "normal") if size in LARGEST_TEXT_SIZES else ("normal",):
            set_text_size(page, text_size)
            if size_faults := list_layout_faults(page, is_table):
                faults[*size, text_size] = size_faults
    assert not faults, pformat(faults, width=160)


def assert_accessible(page):
    """Run every rule on a phone in the default theme, and repeat only the rules that a variation affects.

    The rule on scrolling runs at the smallest viewport with the largest text, where the most scrolls.
    The other themes change only colors, so each of their color contexts runs once.
    """
    define_global(page, "axe", NODE_MODULES_DIRECTORY / "axe-core/axe.min.js")
    define_global(page, "findUncheckedText", Path(__file__).with_name("color_contexts.js"))
    set_viewport(page, VIEWPORT_SIZES[0])
    set_text_size(page, "largest")
    assert page.evaluate(RUN_AXE, SIZE_OPTIONS) == []
    set_text_size(page, "normal")
    set_viewport(page, PHONE_VIEWPORT)
    for theme in (*OTHER_THEMES, DEFAULT_THEME):
        page.evaluate("(theme) => { document.body.dataset.theme = theme }", theme)
        if theme == DEFAULT_THEME:
            assert page.evaluate(RUN_AXE, AXE_OPTIONS) == [], theme
        elif new_contexts := page.evaluate(
            "(checked) => findUncheckedText(checked)", checked_contexts[theme]
        ):
            assert page.evaluate(RUN_AXE, COLOR_OPTIONS) == [], theme
            checked_contexts[theme] += new_contexts


def check_screen(page, is_table=False):
    assert_layout_fits(page, is_table)
    assert_accessible(page)


def assert_review_in_viewport(page):
    """Assert that a review's table and stepper need no scrolling, and its explanation is not clipped."""
    for size in VIEWPORT_SIZES:
        set_viewport(page, size)
        page.evaluate("scrollTo(0, 0)")
        for part in (get_felt(page), page.locator(".stepper")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert get_explanation(page).evaluate("(node) => node.scrollHeight <= node.clientHeight + 1"), size
