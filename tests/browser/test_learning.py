"""The course and the drills, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import Locator, expect

from euchre.coach.course import Exercise, load_lessons
from euchre.coach.drills import get_drill
from euchre.coach.position_notation import parse_position
from euchre.rules import Call, Card, parse_move
from tests.browser.page_checks import assert_layout_fits, check_screen, list_layout_faults
from tests.browser.page_helpers import (
    TOUCH_CONTEXT,
    click_menu_tile,
    get_bid_buttons,
    get_button,
    get_hand_card,
    open_topic,
    read_game_record,
    read_saved_game,
    read_stored_save,
    start_topic_drill,
)
from tests.support.hands import build_hand
from tools.browser_driver import click_button, wait_for_phase


def enter_move(page, move_text, activate):
    """Make the move `move_text` by calling `activate(locator)` for each control that it needs."""
    move = parse_move(move_text)
    if isinstance(move, Card):
        return activate(get_hand_card(page, move.name))
    switch = page.get_by_role("switch", name="Go alone")
    if isinstance(move, Call) and switch.count() and switch.is_checked() != move.is_alone:
        activate(switch)
    label = move.suit.display_name if isinstance(move, Call) else "Pass"
    return activate(get_bid_buttons(page).filter(has_text=re.compile(f"{label}|it up", re.IGNORECASE)).first)


def dispatch_click(locator):
    """Click without Playwright's actionability checks, which render several frames."""
    locator.dispatch_event("click")


@pytest.mark.native
def test_a_new_visitor_completes_the_course_on_a_small_touchscreen(open_site):
    page, faults = open_site(size=(320, 568), context=TOUCH_CONTEXT), []

    def check_step(selector, text):
        expect(page.locator(selector)).to_contain_text(text)
        faults.extend((text, fault) for fault in list_layout_faults(page, is_table=True))

    page.get_by_role("button", name="Take the course").tap()
    get_button(page, "Start lesson 1").tap()
    for lesson_index, lesson in enumerate(load_lessons()):
        # Two lessons cover touch, for cards and for bids. `check_step` finds a covered control in the others.
        activate = Locator.tap if lesson_index in (0, 6) else dispatch_click
        for step in lesson.steps:
            if isinstance(step, Exercise):
                check_step(".question", step.ask)
                wrong_move = next(
                    move for move in parse_position(step.position).legal if move not in step.right
                )
                enter_move(page, wrong_move, activate)
                check_step(".feedback", step.wrong.get(wrong_move, step.otherwise))
                enter_move(page, step.right[0], activate)
                check_step(".feedback", step.praise)
            else:
                expect(page.get_by_role("heading", name=step.heading, level=2)).to_be_visible()
            activate(get_button(page, "Next"))
        expect(page.get_by_role("heading", name="Remember")).to_be_visible()
        activate(page.locator("[data-next]"))
    wait_for_phase(page, "bid", "discard", "play", "hand-over")
    assert faults == []
    assert read_game_record(page)["players"]["W"]["level"] == "easy"
    bookmarks = read_stored_save(page)["lessons"].values()
    assert [bookmark["done"] for bookmark in bookmarks] == [True] * len(load_lessons())


def test_a_lesson_by_keyboard_survives_reload_and_back_and_leaves_the_game_alone(load_page):
    page = load_page([build_hand(moves="H 9H")])
    wait_for_phase(page, "play")
    game = read_saved_game(page)
    click_button(page, "Menu")
    click_menu_tile(page, "Learn")
    open_topic(page, "Going alone")
    page.get_by_role("button", name="Take the lesson").press("Enter")
    expect(page.locator(".lesson-page h2")).to_be_focused()
    page.reload()
    expect(page.locator(".lesson-page")).to_be_visible()
    page.keyboard.press("n")
    wait_for_phase(page, "bid")
    for key in "uio":  # Undo and Hint belong to the game
        page.keyboard.press(key)
    expect(page.locator(".feedback.is-incorrect")).to_be_visible()
    page.reload()
    expect(page.locator(".feedback.is-incorrect")).to_be_visible()
    check_screen(page, is_table=True)
    for key in "ao":
        page.keyboard.press(key)
    expect(get_button(page, "Next")).to_be_focused()
    page.go_back()
    page.get_by_role("button", name="Go on with the lesson").click()
    expect(page.locator(".feedback.is-correct")).to_be_visible()
    assert read_saved_game(page).hands == game.hands
    assert not read_game_record(page).get("assisted")


def test_drills_give_feedback_and_survive_a_reload(load_page):
    page = load_page()
    click_menu_tile(page, "Drills")
    start_topic_drill(page, "Counting trump")
    wait_for_phase(page, "play")
    for drill_index, is_correct in enumerate((True, False)):
        drill = get_drill("counting", 0, drill_index)
        expect(page.locator(".feedback")).to_have_count(0)
        expect(page.locator(".play-history .trick")).to_have_count(len(drill.view.state.tricks))
        assert_layout_fits(page, is_table=True)
        get_hand_card(page, (drill.answers[0] if is_correct else drill.tempting).name).press("Enter")
        expect(page.locator(f".feedback.{'is-correct' if is_correct else 'is-incorrect'}")).to_contain_text(
            drill.reason.idea.name if is_correct else "Better:"
        )
        check_screen(page, is_table=True)
        if is_correct:
            page.keyboard.press("n")
    click_button(page, "Every option")
    expect(page.get_by_role("dialog").locator(".explanation")).to_contain_text("Better:")
    page.reload()
    expect(page.locator(".feedback.is-incorrect")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Drill this topic")).to_contain_text("1 of 2 right")


def test_back_from_a_topic_restores_the_scroll_offset(load_page):
    page = load_page()
    click_menu_tile(page, "Learn")
    open_topic(page, "Counting trump")
    expect(page.get_by_role("heading", name="Counting trump")).to_be_in_viewport()
    click_button(page, "Back")
    expect(page.get_by_role("button", name="Counting trump")).to_be_in_viewport()
