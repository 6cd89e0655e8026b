"""The layout and accessibility of the table, its dialogs and the review."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_checks import (
    VIEWPORT_SIZES,
    assert_layout_fits,
    assert_review_in_viewport,
    check_screen,
    set_viewport,
)
from tests.browser.page_helpers import (
    click_menu_tile,
    get_advice,
    get_button,
    get_felt,
    get_hand_cards,
    pause_clock,
)
from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand, find_position
from tools.browser_driver import click_button, finish_hand, take_turn, wait_for_phase

TABLE_BUILDERS = {
    "first round": lambda: [
        build_hand(dealer="S", S="JH JD AH AS 9C", moves="pass pass pass", score=(10, 14), target=15)
    ],
    "second round": lambda: [build_hand(dealer="W", up="9C", moves="pass " * 6)],
    "turned joker": lambda: [build_hand(dealer="S", up="JK", benny=True)],
    "going under": lambda: [build_hand(S="9C TC 9S TH AH", going_under=True)],
    "defending": lambda: [build_hand(up="9D", moves="pass pass pass D! 9D", defend_alone=True)],
    "discard": lambda: [build_hand(dealer="S", up="9D", moves="D!")],
    "claim": lambda: [build_hand(S="JH JD AH KH AS", moves="H! 9H")],
    "trick": lambda: find_position(
        lambda hand: (
            len(hand.state.plays) == 11
            and hand.state.turn == "S"
            and hand.state.maker == hand.state.dealer == "W"
            and not hand.state.is_alone
        )
    ),
    "loner": lambda: [build_hand(dealer="N", up="9C", moves="pass " * 6 + "D!", score=(9, 7))],
    "open hands": lambda: find_position(lambda hand: len(hand.state.plays) == 7 and hand.state.turn == "S"),
    "three-handed": lambda: [
        build_hand(
            dealer="W", up="9C", moves="pass pass C 9C KS", E="KS", score=(10, 14, 12), target=15, players=3
        )
    ],
    "two-handed": lambda: [build_hand(dealer="S", up="9C", moves="C 9C KS", N="KS", score=(9, 7), players=2)],
    "blind Benny": lambda: [build_hand(dealer="S", up="JK", benny=True, blind_benny=True)],
    "hand over": lambda: find_position(
        lambda hand: hand.state.result and hand.state.result.outcome == "euchre"
    ),
    "game over": lambda: find_position(lambda hand: hand.state.game_winner == "NS"),
}


@pytest.mark.parametrize("name", TABLE_BUILDERS)
def test_the_table(load_page, name):
    page = load_page(
        TABLE_BUILDERS[name](),
        left_handed=name == "discard",
        large_cards=name == "claim",
        score_cards=name in ("second round", "trick", "two-handed"),
        four_colors=name == "trick",
        characters=name != "discard",
        open_hands=name == "open hands",
        count_cards=name in ("open hands", "trick"),
    )
    is_awaiting_move = wait_for_phase(page) in ("bid", "discard", "play")
    assert_layout_fits(page, is_table=True)
    if is_awaiting_move:
        page.get_by_text("Dealer", exact=True).click(trial=True)  # fails if it is hidden
        click_button(page, "Hint")
        expect(get_advice(page)).to_be_visible()
        check_screen(page, is_table=True)


@pytest.mark.native
def test_a_finished_trick_while_waiting(open_site):
    page = open_site(TABLE_BUILDERS["trick"](), query="", context={"reduced_motion": "reduce"})
    wait_for_phase(page, "play")
    pause_clock(page)
    get_hand_cards(page).and_(page.locator('[aria-disabled="false"]')).first.click()
    expect(page.locator(".played-card")).to_have_count(4)
    assert (
        page.evaluate("document.getAnimations().filter((item) => item.effect.target.closest('main')).length")
        == 0
    )
    assert_layout_fits(page, is_table=True)
    get_felt(page).click()
    expect(page.locator(".played-card.is-trick-winner")).to_have_count(0)


def test_the_largest_text_size_enlarges_the_names_on_a_phone(load_page):
    def measure_font_size(text_size):
        page = load_page([build_hand()], text_size=text_size)
        wait_for_phase(page)
        name = page.locator(".player-name").first
        return name.evaluate("(node) => parseFloat(getComputedStyle(node).fontSize)")

    largest_size, normal_size = measure_font_size("largest"), measure_font_size("normal")
    assert largest_size >= 1.2 * normal_size


def build_graded_storage():
    """Return storage with a short past game that has mistakes."""
    tab = open_tab(build_hand(S="JH JD AH KH QH", score=(2, 2), target=5))
    tab.finish_game()
    tab.run_background_work()
    return tab.stored


def test_a_review(load_page):
    page = load_page(stored=build_graded_storage())
    click_button(page, "Menu")
    click_menu_tile(page, "Statistics")
    page.locator(".list-button").first.click()
    expect(page.get_by_role("img", name="Chance of winning")).to_be_visible()
    click_button(page, "Step through from hand 1")
    expect(page.locator(".stepper .grade")).to_be_visible()
    check_screen(page)
    assert_review_in_viewport(page)


def test_dialogs(load_page):
    page = load_page([build_hand(moves="H 9H")], characters=True)

    def check_dialog(*steps, content_selector="h2"):
        for step in steps:
            get_button(page, step).last.click()
        expect(page.get_by_role("dialog").locator(content_selector).first).to_be_visible()
        check_screen(page)
        click_button(page, "Close")

    wait_for_phase(page)
    click_button(page, "Hint")
    click_button(page, "Every option")
    expect(page.locator(".option-row").first).to_be_visible()
    check_screen(page)
    for size in VIEWPORT_SIZES:
        set_viewport(page, size)
        get_felt(page).click(trial=True)  # fails if the options cover it
    click_button(page, "Close the options")
    take_turn(page)
    wait_for_phase(page)
    for steps in (
        ["More", "Last trick"],
        ["More", "Who's playing"],
        ["More"],
        ["More", "Keyboard shortcuts"],
        ["More", "New game"],
    ):
        check_dialog(*steps)
    finish_hand(page)
    for steps in (["More", "Score sheet"], ["Review", "Show all cards"]):
        check_dialog(*steps)
    check_dialog("Show all cards", "Copy a link", content_selector="textarea")
