"""Whole three-handed and two-handed games on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_checks import assert_layout_fits
from tests.browser.page_helpers import click_menu_tile, get_button, get_felt, get_hand_cards
from tools.browser_driver import click_button, finish_hand, iterate_phases, take_turn, wait_for_phase


def finish_game(page):
    for _ in iterate_phases(page, "game-over"):
        take_turn(page)


def read_scores(page):
    """Return the accessible name of each score in the scoreboard."""
    return page.locator(".team-score").evaluate_all("(scores) => scores.map((score) => score.ariaLabel)")


@pytest.mark.parametrize(("player_count", "name"), [(3, "three-handed"), (2, "two-handed")])
def test_a_whole_game_is_chosen_on_the_menu_and_survives_a_reload(load_page, player_count, name):
    page = load_page(rules={"target": 5}, level="easy")
    click_menu_tile(page, "Four-handed")
    page.get_by_role("radio", name=str(player_count)).check()
    click_button(page, f"Play {name}")
    wait_for_phase(page)
    expect(get_felt(page).get_by_role("group")).to_have_count(player_count)
    expect(page.get_by_role("switch", name="Go alone")).to_have_count(0)
    finish_hand(page)
    scores = read_scores(page)
    page.reload()
    wait_for_phase(page)
    assert read_scores(page) == scores
    assert len(scores) == player_count
    finish_game(page)
    expect(page.get_by_role("group", name="The result").get_by_role("heading")).to_contain_text("win")
    assert_layout_fits(page, is_table=True)
    click_button(page, "Menu")
    click_button(page, "Statistics")
    expect(page.get_by_role("radio", name=f"{player_count} players")).to_be_checked()
    expect(page.locator(".stat-tiles dd").first).to_contain_text("of 1")


def test_two_people_play_each_other_at_one_device(load_page):
    page = load_page(rules={"target": 5})
    click_menu_tile(page, "Play together")
    page.get_by_role("button", name="On this device").click()
    page.get_by_role("group", name="Seats at the table").get_by_role("radio", name="2").check()
    expect(page.get_by_role("combobox")).to_have_count(2)
    click_button(page, "Start")
    wait_for_phase(page, "handoff")
    expect(get_hand_cards(page)).to_have_count(0)
    finish_game(page)
    expect(page.get_by_role("heading", name=" wins ")).to_contain_text("Player")
    expect(get_button(page, "Rematch")).to_be_visible()


def test_settings_names_the_house_rules_that_a_small_table_ignores(load_page):
    page = load_page(rules={"players": 3})
    click_menu_tile(page, "Settings")
    expect(page.get_by_text("do not apply to a three-handed game")).to_contain_text("Canadian loner")
    page.get_by_role("radio", name="British").check()
    expect(page.get_by_text("Three-handed, with house rules")).to_contain_text("Blind Benny")
