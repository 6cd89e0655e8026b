"""Imprecise taps and drags, as real touch events. Event times are given, not measured."""

import time

import pytest
from playwright.sync_api import expect

from euchre.coach.course import Exercise, load_lessons
from euchre.coach.position_notation import parse_position
from tests.browser.page_helpers import (
    TOUCH_CONTEXT,
    get_advice,
    get_button,
    get_hand_card,
    get_hand_cards,
    get_prompt,
    open_route,
    read_saved_game,
    wait_until_idle,
)
from tests.support.hands import build_hand
from tools.browser_driver import wait_for_phase

pytestmark = pytest.mark.native

LEAD = build_hand(S="JH JD AH 9S TS", moves="H 9H")
# Pairs of the offsets that the finger moves through, in pixels, and the seconds before it lifts.
TAPS = {
    "slide of 24 px": ([(0, 12), (0, 24)], 0.1),
    "slide of 40 px onto the next card": ([(20, 0), (40, 0)], 0.1),
    "tremor": ([(-28, -28), (20, 10), (-10, 25)], 0.3),
    "long press": ([], 2),
}
DRAG_TO_FELT = [(0, -60), (10, -150), (20, -330)]
CARD_GESTURES = {**TAPS, "drag": (DRAG_TO_FELT, 0.5)}


class Finger:
    def __init__(self, page):
        self.page, self.session, self.timestamp = page, page.context.new_cdp_session(page), time.time()

    def touch(self, locator, offsets=(), duration=0.05, tap_count=1):
        """Press the center of `locator`, move through `offsets` and lift, `tap_count` times, 0.15 s apart."""
        wait_until_idle(self.page)
        box = locator.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.timestamp = max(self.timestamp, time.time()) + 10
        for _ in range(tap_count):
            self.dispatch_event("touchStart", 0.15, {"x": x, "y": y})
            for x_offset, y_offset in offsets:
                self.dispatch_event("touchMove", 0.02, {"x": x + x_offset, "y": y + y_offset})
            self.dispatch_event("touchEnd", duration)
            wait_until_idle(self.page)

    def dispatch_event(self, event_type, delay, *points):
        self.timestamp += delay
        event = {"type": event_type, "touchPoints": points, "timestamp": self.timestamp}
        self.session.send("Input.dispatchTouchEvent", event)


@pytest.fixture
def open_touch_site(open_site):
    """A function that returns a page at normal speed, where the double-tap filter is on, and its `Finger`."""

    def open_with_finger(hands=(), **options):
        page = open_site(hands, query="", context={**TOUCH_CONTEXT, "reduced_motion": "reduce"}, **options)
        wait_for_phase(page, *(() if hands else ("menu",)))
        return page, Finger(page)

    return open_with_finger


def list_played_cards(page):
    return read_saved_game(page).hand.state.list_cards_played("S")


def test_each_gesture_plays_the_card_that_it_began_on(open_touch_site):
    page, finger = open_touch_site([LEAD], hold_tricks=True)
    for name, gesture in {**CARD_GESTURES, "double tap": ([], 0.05, 2)}.items():
        finger.touch(get_hand_card(page, "Ace of hearts"), *gesture)
        assert list_played_cards(page) == ["AH"], name
        expect(get_button(page, "Next trick")).to_be_visible()
        finger.touch(get_button(page, "Undo"), *TAPS["tremor"])
        expect(get_hand_cards(page)).to_have_count(5)


def test_dragging_back_or_along_the_hand_cancels(open_touch_site):
    page, finger = open_touch_site([LEAD])
    card = get_hand_card(page, "Ace of hearts")
    box = card.bounding_box()
    for offsets in ([*DRAG_TO_FELT, (0, -100), (0, 0)], [(60, 0), (140, 0)]):
        finger.touch(card, offsets)
        assert list_played_cards(page) == []
        assert card.bounding_box() == box


def test_a_slid_or_doubled_tap_on_a_bid_control_counts_once(open_touch_site):
    page, finger = open_touch_site([build_hand(S="JH JD AH KH AS")])
    finger.touch(page.get_by_role("switch", name="Go alone"), tap_count=2)
    expect(get_button(page, "Order it up")).to_contain_text("alone")
    finger.touch(get_button(page, "Order it up"), [(0, 20), (0, 40)])
    assert read_saved_game(page).hand.moves[0] == "H!"


def test_with_tap_twice_a_card_needs_two_taps_or_a_drag(open_touch_site):
    page, finger = open_touch_site([LEAD], tap_twice=True, hold_tricks=True)
    for name in ("Nine of spades", "Ace of hearts"):
        finger.touch(get_hand_card(page, name))
        expect(get_hand_card(page, name)).to_have_attribute("aria-pressed", "true")
    assert list_played_cards(page) == []
    for gesture in ([], 0.05, 2), (DRAG_TO_FELT,):
        finger.touch(get_hand_card(page, "Ten of spades"), *gesture)
        assert list_played_cards(page) == ["TS"]
        expect(get_button(page, "Next trick")).to_be_visible()
        finger.touch(get_button(page, "Undo"))
        expect(get_hand_cards(page)).to_have_count(5)


def test_a_refusal_leaves_the_prompt_and_the_hint_and_ends_with_a_valid_tap(open_touch_site):
    page, finger = open_touch_site([build_hand(dealer="S", up="9C", moves="pass " * 7)], always_hint=True)
    expect(get_advice(page)).to_be_visible()
    finger.touch(get_hand_cards(page).first, DRAG_TO_FELT)
    expect(get_prompt(page)).to_contain_text("Answer with a button first.")
    expect(get_prompt(page)).to_contain_text("You are stuck")
    expect(get_advice(page)).to_be_visible()
    finger.touch(page.get_by_role("switch", name="Go alone"))
    expect(get_prompt(page)).not_to_contain_text("Answer with a button first.")


def test_each_gesture_answers_a_lesson_and_the_question_stays_in_view(open_touch_site):
    page, finger = open_touch_site(size=(390, 664))
    exercises = [
        (parse_position(step.position), lesson.key, index, step)
        for lesson in load_lessons()
        for index, step in enumerate(lesson.steps)
        if isinstance(step, Exercise)
    ]
    view, key, index, step = max(exercises, key=lambda exercise: len(exercise[0].state.plays))
    wrong_card = next(move for move in view.legal if move not in step.right)
    for gesture in (*CARD_GESTURES.values(), ([], 0.05, 2)):
        open_route(page, {"do": "lesson", "key": key, "step": index})
        finger.touch(get_hand_card(page, wrong_card.name), *gesture)
        expect(get_prompt(page)).to_contain_text(step.wrong.get(wrong_card, step.otherwise))
    for part in (".question", ".play-history", ".feedback"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_each_gesture_answers_a_drill_and_the_question_stays_in_view(open_touch_site):
    page, finger = open_touch_site(size=(390, 664))
    open_route(page, {"do": "drill", "topic": "leading_as_maker"})
    for gesture in (*CARD_GESTURES.values(), ([], 0.05, 2)):
        wait_for_phase(page, "play")
        finger.touch(get_hand_cards(page).and_(page.locator('[aria-disabled="false"]')).first, *gesture)
        wait_for_phase(page, "hand-over")
        for part in (".question", ".feedback"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        finger.touch(get_button(page, "Next"), *TAPS["slide of 24 px"])
