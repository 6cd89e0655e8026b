"""Several people at one device, and their profiles."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.page_checks import (
    VIEWPORT_SIZES,
    assert_layout_fits,
    check_screen,
    set_text_size,
    set_viewport,
)
from tests.browser.page_helpers import (
    click_menu_tile,
    get_button,
    get_hand_cards,
    get_result,
    read_saved_game,
    reload_page,
)
from tests.support.fake_tab import FakeTab
from tests.support.hands import build_hand
from tests.support.stubs import stub_search
from tests.support.together import begin_together, open_with_hand, set_up_seats
from tools.browser_driver import MAX_TURN_COUNT, click_button, wait_for_phase

RELOAD_INTERVAL = 12  # handoffs
# Polled in the page, since a Playwright click for each of a game's turns would take a minute. Calls trump at
# once, and plays the last legal card. Returns the covers' titles at the next reload point or the game's end.
PLAY_UNTIL_RELOAD = """(handoffCount) => {
  const { phase } = document.body.dataset;
  const titles = (window.titles ??= []);
  if (phase === "game-over") return titles;
  if (document.querySelector("progress") || ["loading", "menu", "waiting"].includes(phase)) return false;
  if (phase === "handoff" && titles.push(document.querySelector(".cover h2").textContent) > handoffCount)
    return titles;
  const selector = `${phase === "bid" ? ".bid-buttons" : ".hand"} [aria-disabled="false"], [data-next]`;
  [...document.querySelectorAll(selector)].at(-1).click();
}"""
# Omits `rules`, whose model lists the whole deck.
READ_PAGE_AND_CACHE = """() => {
  const cachedScreen = JSON.parse(localStorage["euchre:v2:screen"]);
  const omitRules = (key, value) => (key === "rules" ? undefined : value);
  return document.body.outerHTML + JSON.stringify([cachedScreen, sessionStorage], omitRules);
}"""


def assert_no_hand_in_page(page):
    """Assert that neither the page nor its caches name a held card that the table has not seen."""
    hand, text = read_saved_game(page, "together").hand, page.evaluate(READ_PAGE_AND_CACHE).lower()
    hidden_cards = {card for seat in "SWNE" for card in hand.cards(seat)} - {hand.state.upcard}
    assert [card for card in hidden_cards if card.name in text] == []


def open_revealed_hand(open_page):
    """Return a page in which Bob, at West, has lifted the cover."""
    page = open_page(stored=open_with_hand(begin_together("WN", hints=True), build_hand(dealer="S")).stored)
    click_button(page, "Show my cards")
    expect(get_hand_cards(page)).to_have_count(5)
    return page


@pytest.mark.parametrize("person_count", [2, 4])
def test_a_whole_game_with_reloads_at_handoffs(load_page, monkeypatch, person_count):
    stub_search(monkeypatch)
    page = load_page(level="easy", rules={"target": 5})
    click_button(page, "Play together…")
    page.get_by_role("button", name="On this device…").click()
    page.get_by_label("Team 1, first player: name").fill("<b>Ann")
    for ordinal in ("first", "second")[: person_count - 2]:
        page.get_by_label(f"Team 2, {ordinal} player", exact=True).select_option("Someone new")
        expect(page.get_by_label(f"Team 2, {ordinal} player: name")).to_be_visible()
    click_button(page, "Start")
    titles = []
    for _ in range(MAX_TURN_COUNT):
        titles += page.wait_for_function(PLAY_UNTIL_RELOAD, arg=RELOAD_INTERVAL, polling=5).json_value()
        if wait_for_phase(page) == "game-over":
            break
        assert_no_hand_in_page(page)
        assert reload_page(page) == "handoff"
        expect(page.get_by_role("heading", level=2)).to_have_text(titles[-1])
        assert_no_hand_in_page(page)
    assert len(titles) > 2 * RELOAD_INTERVAL
    assert len(set(titles)) == person_count
    assert "<b>Ann's turn" in titles
    expect(get_result(page).get_by_role("cell", name=re.compile(r"^\d+$"))).to_have_count(person_count)
    assert_layout_fits(page, is_table=True)
    click_button(page, "Rematch")
    assert wait_for_phase(page, "handoff")


def test_a_revealed_hand_is_covered_after_a_reload_and_after_back(load_page):
    page = open_revealed_hand(load_page)
    assert '"hand":' not in page.evaluate("localStorage['euchre:v2:screen']")
    assert reload_page(page) == "handoff"
    check_screen(page, is_table=True)
    click_button(page, "Show my cards")
    click_button(page, "Hint")
    expect(page.locator("#announcements")).to_contain_text(re.compile("pass|order", re.IGNORECASE))
    click_button(page, "More")
    click_button(page, "Help")
    expect(page.get_by_role("heading", name="Help")).to_be_visible()
    page.go_back()
    assert wait_for_phase(page) == "handoff"
    assert_no_hand_in_page(page)


def test_the_cover_shows_the_newest_plays_when_they_overflow(load_page):
    hand = build_hand(dealer="S", moves="H")
    while len(hand.state.plays) < 3:
        hand = hand.after(hand.legal[0])
    page = load_page(stored=open_with_hand(begin_together("SW"), hand).stored)
    wait_for_phase(page, "handoff")
    set_viewport(page, VIEWPORT_SIZES[0])
    set_text_size(page, "largest")
    events = page.get_by_role("group", name="Since your last turn")
    # Both edges are read in one frame, since the layout settles over several after a resize.
    page.wait_for_function(
        """(events) => {
          const box = events.getBoundingClientRect();
          const text = events.querySelector("span").getBoundingClientRect();
          return text.height > box.height && Math.abs(text.bottom - box.bottom) <= 1;
        }""",
        arg=events.element_handle(),
    )


@pytest.mark.parametrize("name", ["Player 1", "Christopher"])
def test_an_ordinary_name_is_whole_at_a_side_seat(load_page, name):
    tab = FakeTab()
    set_up_seats(tab, "WS")
    tab("name_seat", seat="W", name=name)
    tab("begin_together")
    page = load_page(stored=open_with_hand(tab, build_hand(dealer="E")).stored)
    wait_for_phase(page, "handoff")
    label = page.locator('.seat[data-seat="W"]').get_by_text(name, exact=True)
    for size in VIEWPORT_SIZES:
        set_viewport(page, size)
        assert label.evaluate("(node) => node.scrollWidth - node.clientWidth") == 0, size
    assert_layout_fits(page, is_table=True)


@pytest.mark.native
def test_a_second_tab_shows_no_hand_in_either_tab(open_site, host):
    first_page = open_revealed_hand(open_site)
    second_page = first_page.context.new_page()
    second_page.goto(f"{host.url}?speed=instant")
    assert wait_for_phase(second_page) == "handoff"
    expect(get_button(first_page, "Play here")).to_be_visible()
    assert_no_hand_in_page(second_page)
    assert_no_hand_in_page(first_page)


def test_the_layout_of_the_set_up(load_page):
    page = load_page()
    click_button(page, "Play together…")
    check_screen(page)
    page.get_by_role("button", name="On this device…").click()
    page.get_by_role("radio", name="Opponents").check()
    expect(page.get_by_role("switch", name="Hints")).not_to_be_checked()
    check_screen(page)


def test_a_profile_is_added_switched_renamed_and_removed(load_page):
    page = load_page(stored=FakeTab().stored)
    click_menu_tile(page, "Settings")
    click_button(page, "Add or change people")
    click_button(page, "Add a person")
    page.get_by_label("Name").fill("Wolfgang Wilhelm")
    page.get_by_role("radio", name="Guitar").check()
    check_screen(page)
    click_button(page, "Save")
    expect(get_button(page, "Edit Wolfgang Wilhelm")).to_be_visible()
    check_screen(page)
    page.get_by_role("button", name=re.compile("^Wolfgang")).click()
    expect(page.get_by_role("button", name="Playing as Wolfgang Wilhelm")).to_be_visible()
    check_screen(page)
    page.get_by_role("button", name="Playing as").click()
    click_button(page, "Edit Wolfgang Wilhelm")
    page.get_by_label("Name").fill("Bo")
    page.keyboard.press("Enter")
    for name in ("Edit Bo", "Remove Bo", "Remove"):
        click_button(page, name)
    expect(page.get_by_text("Only one person")).to_be_visible()
    click_button(page, "Back")
    expect(get_button(page, "Play")).to_be_visible()
    expect(page.get_by_role("button", name="Playing as")).to_have_count(0)
