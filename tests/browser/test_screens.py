"""Layout, text size and axe-core on every screen away from the table. To add one, add a line to `SCREENS`."""

from functools import cache
from itertools import product

import pytest
from playwright.sync_api import expect

from euchre.coach.course import load_lessons
from euchre.records import links
from tests.browser.page_checks import check_screen, set_text_size, set_viewport
from tests.browser.page_helpers import TOUCH_CONTEXT, click_menu_tile, expand_section, get_button
from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand
from tools.browser_driver import click_button, wait_for_phase

POSITION_LINK = "#" + links.encode_fragment(hand="JH.JD.AH.9C.TC", upcard="9H", dealer="E")

# The steps from the menu, each part of the name of a button or radio button, or a link; then the title shown.
SCREENS = {
    "menu": ([], "Euchre"),
    "paste a link": (["Paste a link"], "Paste a link"),
    "settings": (["Settings"], "Display"),
    "paste games": (["Settings", "Paste my games"], "Paste your games"),
    "share": (["Settings", "Share these rules"], "Share"),
    "rules": (["Help"], "How to play"),
    "rulings": (["Help", "Rulings"], "Rulings at a real table"),
    "table size": (["Four-handed"], "How many at the table?"),
    "glossary": (["Help", "Glossary"], "Glossary"),
    "about": (["Help", "About"], "A short history"),
    "learn": (["Learn"], "Learn Euchre"),
    "topic": (["Learn", "Next and crossing"], "Next and crossing"),
    "lesson page": (["Learn", "Trump and the bowers", "Take the lesson"], "Trump and the bowers"),
    "three-handed lesson": (["Learn", "Three-handed Euchre"], "Three-handed Euchre"),
    "drills": (["Drills"], "Drills"),
    "calendar": (["Daily deals"], "Daily deals"),
    "play together": (["Play together"], "Play together"),
    "seating": (["Play together", "On this device"], "Who is playing?"),
    "night invitation": (["Euchre night"], "Euchre night"),
    "position entry": (["Learn", "Should I have ordered it?"], "Should I have ordered it?"),
    "position answer": ([POSITION_LINK], "Should I have ordered it?"),
    "statistics": (["Statistics"], "Past games"),
}
EXPAND_SECTIONS = "() => document.querySelectorAll('details').forEach((details) => { details.open = true })"


@cache
def build_returning_player_storage():
    """Return storage with a graded past game, a finished lesson, and a game in progress."""
    tab = open_tab(build_hand(S="JH JD AH KH QH", score=(2, 2), target=5))
    tab.finish_game()
    tab.run_background_work()
    tab("lesson", key="tricks", step=len(load_lessons()[0].steps))
    tab("begin", mode="game")
    return tab.stored


def prepare_screen(page):
    """Wait for the pending command, then expand every collapsed section."""
    page.wait_for_selector(".notices progress", state="detached")
    page.evaluate(EXPAND_SECTIONS)


@pytest.mark.parametrize(("steps", "title"), SCREENS.values(), ids=SCREENS)
def test_a_screen_is_legible_and_accessible_at_every_size(load_page, steps, title):
    page = load_page(stored=build_returning_player_storage())
    click_button(page, "Menu")
    for step in steps:
        prepare_screen(page)
        if step.startswith("#"):
            page.evaluate("(link) => { location.hash = link }", step)
        else:
            page.get_by_role("button", name=step).or_(page.get_by_role("radio", name=step)).first.click()
    expect(page.get_by_role("heading", name=title).first).to_be_visible()
    prepare_screen(page)
    check_screen(page)


def test_a_new_visitors_menu_needs_no_scrolling_on_a_small_phone(load_page):
    page = load_page()
    for size in ((320, 568), (390, 664)):
        set_viewport(page, size)
        assert page.evaluate("document.documentElement.scrollHeight") == size[1]


@pytest.mark.parametrize("is_returning", [False, True])
def test_the_menus_last_row_is_in_the_viewport_at_every_text_size(load_page, is_returning):
    page = load_page(stored=build_returning_player_storage() if is_returning else None)
    if is_returning:
        click_button(page, "Menu")
    expect(get_button(page, "Statistics")).to_be_visible()
    page.wait_for_selector(".notices progress", state="detached")
    overflows = {}
    for size, text_size in product(((320, 568), (390, 664), (390, 844), (1440, 900)), ("large", "largest")):
        set_viewport(page, size)
        set_text_size(page, text_size)
        bounds = page.locator(".menu-utilities").bounding_box()
        if (overflow := bounds["y"] + bounds["height"] - size[1]) > 0:
            overflows[size, text_size] = overflow
    assert not overflows


def test_the_menus_notes_lead_to_controls_in_the_first_viewport(load_page):
    page = load_page(stored=build_returning_player_storage())
    click_button(page, "Menu")
    expect(get_button(page, "Statistics")).to_have_accessible_description("Game records")
    page.get_by_text("Game records").click(force=True)  # the button's tap target covers the note
    expect(page.get_by_text("Open a game record")).to_be_in_viewport(ratio=1)
    page.go_back()
    page.get_by_text("ask about a hand").click()
    expect(page.get_by_role("button", name="Should I have ordered it?")).to_be_in_viewport(ratio=1)


def test_the_text_size_setting_scales_the_text_and_survives_a_reload(load_page):
    page = load_page()
    click_menu_tile(page, "Settings")
    label = page.get_by_role("switch", name="Large cards")
    expect(label).to_have_css("font-size", "16px")
    page.get_by_role("radio", name="Largest").check()
    page.reload()
    expect(label).to_have_css("font-size", "22.4px")


def test_only_the_levels_and_rules_are_marked_for_the_next_game(load_page):
    page = load_page()
    click_menu_tile(page, "Settings")
    expand_section(page, "Levels")
    expand_section(page, "At the table")
    for name in ("Opponents", "Partner", "Preset"):
        expect(page.get_by_role("group", name=name, exact=True)).to_contain_text("From your next game")
    expect(page.get_by_role("group", name="Speed", exact=True)).not_to_contain_text("next game")


@pytest.mark.native
def test_the_calendar_keeps_the_streak_and_todays_mark_in_view(open_site):
    page = open_site(size=(320, 568), has_clock=True)
    page.clock.set_fixed_time("2027-01-31T12:00:00")  # in the month's sixth row
    click_menu_tile(page, "Daily deals")
    get_button(page, "January 3").click()
    expect(page.get_by_role("heading", name="January 3", exact=True)).to_be_visible()
    expect(get_button(page, "January 31")).to_have_attribute("aria-current", "date")
    expect(get_button(page, "January 31")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_text("No streak yet")).to_be_in_viewport(ratio=1)


@pytest.mark.native
def test_keyboard_help_is_hidden_on_a_touch_screen_until_a_key_is_pressed(open_site):
    page = open_site([build_hand()], context=TOUCH_CONTEXT)
    wait_for_phase(page)
    get_button(page, "More").tap()
    expect(get_button(page, "Help")).to_be_visible()
    expect(get_button(page, "Keyboard shortcuts")).to_be_hidden()
    page.keyboard.press("Tab")
    expect(get_button(page, "Keyboard shortcuts")).to_be_visible()
