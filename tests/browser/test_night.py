"""A Euchre night, and a game sent to a friend."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_checks import assert_accessible, assert_layout_fits, set_viewport
from tests.browser.page_helpers import (
    click_menu_tile,
    get_button,
    get_notices,
    get_result,
    get_shared_fragment,
    read_game_record,
    read_saved_game,
    reload_page,
)
from tests.browser.positions import play_to_last_trick, skip_to_last_trick
from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand
from tests.support.scenarios import compute_night_totals
from tests.support.stubs import stub_search
from tools.browser_driver import click_button, finish_hand, take_turn, wait_for_phase


@pytest.fixture(autouse=True)
def disable_search(monkeypatch):
    stub_search(monkeypatch)


def build_night_storage(hand_count):
    """Return storage with a saved game, and a night at the last trick of its hand number `hand_count`."""
    tab = open_tab(build_hand())
    tab("begin", mode="night")
    for _ in range(hand_count - 1):
        tab.finish_hand()
        tab("next_hand")
    return play_to_last_trick(tab).stored


def test_a_night_starts_from_the_menu(load_page):
    page = load_page([build_hand()])
    click_button(page, "Menu")
    click_menu_tile(page, "Euchre night")
    click_button(page, "Take my seat")
    assert finish_hand(page) == "hand-over"
    take_turn(page)
    assert len(read_game_record(page, "night")["hands"]) == 2
    assert read_saved_game(page).hand == build_hand()


def test_standings_follow_a_round_and_survive_a_reload(load_page):
    page = load_page(stored=build_night_storage(4))
    assert wait_for_phase(page) == "hand-over"
    expect(get_result(page).get_by_role("rowheader")).to_have_count(12)
    assert_layout_fits(page, is_table=True)
    set_viewport(page, (320, 440))  # only two rows fit below the summary
    expect(get_result(page).locator('[aria-current="true"] th')).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
    take_turn(page)
    reload_page(page)
    click_button(page, "More")
    click_button(page, "Score sheet and standings")
    expect(page.get_by_role("dialog")).to_contain_text("Round 2 of 4")
    expect(page.get_by_role("dialog").locator(".standings").get_by_role("rowheader")).to_have_count(12)
    assert_accessible(page)


def test_the_last_hand_shows_the_final_standings_and_records_the_night(load_page):
    page = load_page(stored=build_night_storage(16))
    assert wait_for_phase(page) == "game-over"
    rows = [row.split("\t")[1:] for row in get_result(page).locator("tbody tr").all_inner_texts()]
    expected_totals = compute_night_totals(read_game_record(page, "night"))
    assert [tuple(map(int, row)) for row in rows] == sorted(expected_totals.values(), reverse=True)
    expect(get_result(page)).to_contain_text("Most points")
    expect(get_button(page, "New game")).to_contain_text("Another Euchre night, of 16 hands")
    click_button(page, "Menu")
    click_menu_tile(page, "Statistics")
    expect(page.get_by_role("heading", name="Euchre nights")).to_be_visible()
    assert read_saved_game(page).hand == build_hand()


def test_a_challenge_link_gives_the_same_deals_to_a_new_visitor(load_page):
    hand = skip_to_last_trick(build_hand(S="JH JD AH KH QH", moves="H 9H", score=(3, 0), target=5))
    page = load_page([hand])
    click_button(page, "Share “Play my deals”")
    link = get_shared_fragment(page)
    expect(get_notices(load_page(query=f"#{link[:-3]}"))).to_contain_text("cut off")
    page = load_page(query=f"?speed=instant#{link}")
    expect(get_button(page, "Deal me in")).to_be_visible()
    page.reload()
    click_button(page, "Deal me in")
    wait_for_phase(page)
    assert read_saved_game(page, "challenge").hand.deal == hand.deal
    assert finish_hand(page) == "game-over"
    expect(get_result(page).get_by_role("heading")).to_contain_text("Friend")
