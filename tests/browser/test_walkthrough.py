"""A whole review and "Today's ten" at phone size, each with a reload."""

from datetime import date
from random import Random

from playwright.sync_api import expect

from euchre.app.profiles.drill_questions import get_bank_drill
from euchre.arena.sample_games import play_hand
from euchre.rules import Call, Card
from tests.browser.page_checks import check_screen
from tests.browser.page_helpers import (
    click_menu_tile,
    get_bid_buttons,
    get_button,
    get_explanation,
    get_hand_card,
    wait_until_idle,
)
from tests.support.fake_tab import FakeTab, open_tab
from tests.support.hands import build_hand
from tools.browser_driver import click_button


def build_storage_with_two_mistakes():
    """Return a finished game in which South twice took a partner along on a laydown loner."""
    bids = {"E": "H", "S": "pass pass pass H", "W": "pass pass H"}  # by dealer
    hands = [
        play_hand(build_hand(dealer, S="JH JD AH KH QH", moves=moves, score=(points, 0)), "medium", Random(0))
        for (dealer, moves), points in zip(bids.items(), (4, 6, 8), strict=True)
    ]
    tab = open_tab(*hands)
    tab.run_background_work()
    return tab.stored


def test_a_review_is_walked_through_finding_one_better_play_and_missing_another(load_page):
    page = load_page(stored=build_storage_with_two_mistakes())
    heading, question = page.get_by_role("heading", level=1), page.get_by_text("Find a better play")
    expect(page.get_by_role("main")).to_contain_text("you missed a loner, twice in this game")
    click_button(page, "Review")
    expect(page.locator(".grade-counts")).to_contain_text("Big mistake")
    check_screen(page)
    click_button(page, "Go through 2 mistakes")
    expect(question).to_be_visible()
    expect(page.get_by_role("img", name="Face-down card")).to_have_count(15)
    check_screen(page)
    click_button(page, "Go alone")
    expect(page.get_by_role("group", name="Your answer")).to_contain_text("You found it!")
    expect(page.get_by_role("group", name="In the game")).to_contain_text("You missed a loner.")
    expect(get_explanation(page)).not_to_contain_text("Better:")
    click_button(page, "Next mistake")
    expect(heading).to_have_text("Mistake 2 of 2")
    page.reload()
    click_button(page, "Pass")
    expect(get_explanation(page)).to_contain_text("Better: Pick it up and go alone.")
    expect(get_explanation(page)).not_to_contain_text("You found it!")
    expect(get_explanation(page)).to_be_in_viewport(ratio=0.99)
    check_screen(page)
    click_button(page, "Summary")
    expect(page.get_by_text("You found a better play in 1 of 2.")).to_be_visible()
    chart = page.get_by_role("img", name="Chance of winning")
    chart.click(position={"x": 0.7 * chart.bounding_box()["width"], "y": 30})
    expect(page.locator(".stepper")).to_contain_text("Hand 2, before the lead")
    click_button(page, "Previous")
    expect(heading).to_have_text("Mistake 1 of 2")
    expect(question).to_be_visible()


def submit_move(page, move):
    if isinstance(move, Card):
        return get_hand_card(page, move.name).press("Enter")
    if not isinstance(move, Call):
        return click_button(page, "Pass")
    if move.is_alone:
        page.get_by_role("switch", name="Go alone").click()
    suit_button = get_button(page, move.suit.display_name.title())
    return (suit_button if suit_button.count() else get_bid_buttons(page).filter(has_text="it up")).click()


def test_todays_ten_is_taken_to_its_result(load_page):
    tab = FakeTab()
    tab("drill_today")
    session = tab.app.session.save.daily_session
    drills = list(map(get_bank_drill, session.questions))
    session.date = date.today().isoformat()  # the page's date, with the questions of the tab's fixed date
    tab("refresh")
    page = load_page(stored=tab.stored)
    click_menu_tile(page, "Drills")
    click_button(page, "Today's ten")
    for index, drill in enumerate(drills):
        if index == 5:
            wait_until_idle(page)
            page.reload()
        expect(page.get_by_role("heading", level=1)).to_contain_text(f"{index + 1} of 10")
        submit_move(page, drill.tempting if index == 2 else drill.answers[0])
        expect(page.locator(".feedback")).to_contain_text("Not quite." if index == 2 else "Right.")
        click_button(page, "Next")
    expect(page.get_by_role("heading", name="9 of 10 right")).to_be_visible()
    check_screen(page)
    page.get_by_role("button", name="Wrong:").click()
    expect(page.locator(".feedback")).to_contain_text("Better:")
    click_button(page, "Next")
    click_button(page, "Done")
    expect(get_button(page, "Today's ten: 9 right")).to_be_visible()
