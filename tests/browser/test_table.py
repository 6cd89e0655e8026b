"""The rendered table, and the settings that change it."""

import pytest
from playwright.sync_api import expect

from euchre.coach.analysis import find_best_move
from tests.browser.page_checks import set_viewport
from tests.browser.page_helpers import (
    click_menu_tile,
    expand_section,
    get_bid_buttons,
    get_button,
    get_hand_card,
    get_hand_cards,
    pause_clock,
    read_game_record,
    reload_page,
    show_all_cards,
    wait_until_idle,
)
from tests.browser.positions import skip_to_last_trick
from tests.support.hands import build_hand, find_position
from tools.browser_driver import click_button, finish_hand, wait_for_phase


def get_style(locator, name):
    return locator.evaluate("(node, name) => getComputedStyle(node)[name]", name)


def assert_in_viewport(page, locator, size):
    set_viewport(page, size)
    assert locator.count()
    for element in locator.all():
        expect(element).to_be_in_viewport(ratio=0.99)


def test_characters_have_portraits_and_descriptions_and_can_be_disabled(load_page):
    page = load_page([build_hand()], characters=True)
    wait_for_phase(page)
    west = read_game_record(page)["players"]["W"]["name"]
    seat = page.get_by_role("group", name=f"West: {west}")
    page.wait_for_function("getComputedStyle(document.querySelector('.picture')).backgroundImage != 'none'")
    expect(seat.locator(".picture")).to_be_visible()
    click_button(page, "More")
    click_button(page, "Who's playing")
    expect(page.get_by_role("dialog")).to_contain_text(f"{west} West, an opponent")
    click_button(page, "Close")
    click_button(page, "More")
    click_button(page, "Settings")
    expand_section(page, "At the table")
    page.get_by_role("switch", name="Company").click()
    click_button(page, "Back")
    expect(page.locator(".player-name")).to_have_text(["You", "West", "North", "East"])
    expect(page.locator(".picture")).to_have_count(0)


@pytest.mark.parametrize("score", [(0, 7), (5, 9)])
def test_the_six_and_four_show_as_many_pips_as_points(load_page, score):
    page = load_page([build_hand(score=score)], score_cards=True)
    wait_for_phase(page)
    count_visible_pips = """(marker) => [...marker.querySelectorAll("use")].filter((pip) => {
        const { x, y, width, height } = pip.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === pip;
    }).length"""
    assert (
        tuple(marker.evaluate(count_visible_pips) for marker in page.locator(".score-marker").all()) == score
    )


def test_nothing_covers_a_turned_down_card_and_only_the_advice_stands_out(load_page):
    def is_pass_best(hand):
        return (hand.state.phase, hand.state.turn) == ("name", "S") and find_best_move(hand.view()) == "pass"

    page = load_page(find_position(is_pass_best), large_cards=True)
    wait_for_phase(page, "bid")
    upcard, label = page.locator(".upcard").bounding_box(), page.get_by_text("Turned down").bounding_box()
    assert label["y"] >= upcard["y"] + upcard["height"]
    call_color = get_style(get_bid_buttons(page).last, "backgroundColor")
    click_button(page, "Hint")
    expect(page.locator(".is-highlighted")).to_have_text("Pass")
    emphasized_labels = [
        element.inner_text()
        for element in page.locator(".player-area button").all()
        if get_style(element, "backgroundColor") == call_color
    ]
    assert emphasized_labels == ["Pass"]
    assert get_style(page.get_by_role("switch", name="Go alone"), "boxShadow") == "none"


def test_a_hint_to_go_under_looks_unlike_the_selection(load_page):
    page = load_page([build_hand(S="9C TC 9S TS 9D", going_under=True)])
    wait_for_phase(page, "bid")
    get_hand_cards(page).and_(page.locator('[aria-pressed="false"]')).first.click()
    click_button(page, "Hint")
    expect(page.locator(".hand .is-highlighted")).to_have_count(3)
    expect(page.locator(".hand .is-raised")).to_have_count(3)
    expect(page.locator(".hand .is-raised .selected-mark")).to_have_count(3)
    expect(page.locator(".hand .is-highlighted:not(.is-raised)")).to_have_count(1)


def test_the_last_trick_can_be_seen_and_a_replay_turns_go_alone_off(load_page):
    page = load_page([build_hand(S="JH JD AH KH AS")])
    alone_switch = page.get_by_role("switch", name="Go alone")
    for _ in ("the game's deal", "its replay"):
        wait_for_phase(page, "bid")
        expect(alone_switch).not_to_be_checked()
        alone_switch.click()
        click_button(page, "Order it up")
        finish_hand(page)
        expect(page.locator(".played-card")).to_have_count(3)
        show_all_cards(page)
        expect(page.locator(".trick-recap .card-image")).to_have_count(15)
        click_button(page, "Replay this deal")
    wait_for_phase(page, "bid")
    expect(alone_switch).not_to_be_checked()


def test_the_joker_has_a_figure_and_a_large_face(load_page):
    page = load_page([build_hand(S="JK", benny=True)])
    wait_for_phase(page)
    joker = get_hand_card(page, "Joker")
    page.wait_for_function(
        "getComputedStyle(document.querySelector('[data-court-art=JK]')).backgroundImage != 'none'"
    )
    page.evaluate("document.body.dataset.largeCards = true")
    widths = joker.locator(".large-face use").evaluate_all(
        "(marks) => marks.map((mark) => mark.getBBox().width)"
    )
    assert [width > 35 for width in widths] == [True, True]


def test_the_menu_and_every_card_of_a_big_deck_are_in_view(load_page):
    page = load_page(find_position(lambda hand: hand.state.result, deck=32))
    show_all_cards(page)
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("img")).to_have_count(32)
    for size in ((844, 390), (320, 568)):
        assert_in_viewport(page, dialog.locator(".card-image, .row button"), size)
        east, kitty = (element.bounding_box() for element in dialog.locator(".card-piles > div").all()[3:])
        assert kitty["y"] > east["y"] + east["height"]
    assert get_style(dialog.locator(".card-piles > div").last, "borderTopWidth") == "1px"
    click_button(page, "Close")
    click_button(page, "Back")
    click_button(page, "Menu")
    for size in ((844, 390), (320, 568)):
        assert_in_viewport(page, page.locator(".menu :is(button, label)"), size)


def test_the_right_arrow_moves_right_for_the_left_handed(load_page):
    page = load_page([build_hand(moves="pass " * 4)], left_handed=True)
    page.set_viewport_size({"width": 820, "height": 1180})  # the buttons are in one row
    wait_for_phase(page, "bid")
    buttons = sorted(get_bid_buttons(page).all(), key=lambda element: element.bounding_box()["x"])
    expect(buttons[-1]).to_have_text("Pass")
    buttons[0].focus()
    for element in buttons[1:]:
        page.keyboard.press("ArrowRight")
        expect(element).to_be_focused()


@pytest.mark.native
def test_sound_and_the_browsers_color_follow_the_settings(open_site):
    count_tones = (
        "window.tones = 0; Object.assign(OscillatorNode.prototype, { start: () => tones++, stop() {} })"
    )
    page = open_site(script=count_tones)
    click_menu_tile(page, "Settings")
    expand_section(page, "At the table")
    page.get_by_role("switch", name="Sound").click()
    assert page.evaluate("tones") > 0
    page.get_by_role("radio", name="Wine").check()
    expect(page.locator('[name="theme-color"]')).to_have_attribute("content", "#33101a")


@pytest.mark.native
def test_the_aids_show_a_hint_automatically_and_hold_the_trick(open_site):
    hand = build_hand(S="JH 9S TS QS KS", moves="H 9H")
    page = open_site([hand], always_hint=True, hold_tricks=True, open_hands=True, count_cards=True)
    expect(page.locator(".open-card")).to_have_count(15)
    page.locator(".hand .is-highlighted").click()
    expect(get_button(page, "Next trick")).to_be_focused()
    pause_clock(page)
    page.clock.run_for(60_000)
    expect(page.locator(".played-card")).to_have_count(4)
    page.clock.resume()
    click_button(page, "Next trick")
    expect(page.locator(".trick-pile")).to_have_count(1)
    assert read_game_record(page)["assisted"]


def test_the_teams_are_named_and_pass_looks_like_the_call(load_page):
    page = load_page([build_hand()])
    expect(page.get_by_role("group", name="North")).to_contain_text("Partner")
    expect(page.get_by_role("group", name="West")).to_contain_text("Opponent")
    buttons = [get_button(page, name) for name in ("Pass", "Order it up")]
    for style_name in ("backgroundColor", "color", "fontSize", "height"):
        assert get_style(buttons[0], style_name) == get_style(buttons[1], style_name)
    assert buttons[0].bounding_box()["width"] == pytest.approx(buttons[1].bounding_box()["width"], abs=1)


def test_go_alone_is_as_it_was_left_after_a_reload(load_page):
    page = load_page([build_hand()])
    alone_switch = page.get_by_role("switch", name="Go alone")
    for is_checked in (True, False):
        wait_for_phase(page, "bid")
        alone_switch.click()
        reload_page(page)
        expect(alone_switch).to_be_checked(checked=is_checked)


@pytest.mark.parametrize(
    ("score", "expected_names"),
    [((0, 0), ["Undo", "Next hand", "Review"]), ((9, 0), ["New game", "Review", "Share “Play my deals”"])],
)
def test_a_result_has_three_buttons(load_page, score, expected_names):
    page = load_page([skip_to_last_trick(build_hand(S="JH JD AH KH QH", moves="H 9H", score=score))])
    wait_for_phase(page, "hand-over", "game-over")
    buttons = page.locator(".table button:not(header *)")
    expect(buttons).to_have_count(len(expected_names))
    expect(buttons).to_contain_text(expected_names)


def test_a_march_is_celebrated_with_confetti(load_page):
    page = load_page([skip_to_last_trick(build_hand(S="JH JD AH KH QH", moves="H 9H"))])
    wait_for_phase(page, "hand-over")
    assert page.locator(".confetti").count() == 1


@pytest.mark.native
def test_the_next_hand_is_dealt_by_itself_but_not_behind_a_dialog(open_site):
    page = open_site(
        query="", has_clock=True, auto_deal=True, hands=[build_hand(S="JH JD AH KH QH", moves="H 9H")]
    )
    wait_for_phase(page, "play")
    page.clock.pause_at(2**33)
    get_button(page, "The rest are mine").press("Enter")
    wait_until_idle(page)
    page.keyboard.press("n")
    wait_for_phase(page, "hand-over")
    get_button(page, "More").press("Enter")
    page.clock.run_for(10_000)
    get_button(page, "Close").press("Enter")
    page.clock.run_for(3000)
    assert len(read_game_record(page)["hands"]) == 1
    page.clock.run_for(1000)
    wait_for_phase(page, "waiting")
    assert len(read_game_record(page)["hands"]) == 2
