"""The interface of each coaching feature."""

import json
import re
from random import Random

from playwright.sync_api import expect

from euchre.arena import sample_games
from euchre.records import egn, links
from euchre.records.record import GameRecord
from tests.browser.page_checks import assert_review_in_viewport, check_screen
from tests.browser.page_helpers import (
    click_menu_tile,
    download_file,
    expand_section,
    get_button,
    get_explanation,
    get_hand_cards,
    get_notices,
    get_prompt,
    get_result,
    get_shared_fragment,
    open_topic,
    read_save_text,
    read_saved_game,
    upload_file,
    wait_until_idle,
)
from tests.browser.positions import skip_to_last_trick
from tests.support.hands import build_hand
from tools.browser_driver import click_button, finish_hand, iterate_phases, take_turn, wait_for_phase

GAME = sample_games.play_game("easy", Random(1))
HTML_INJECTION = "<img src=x onerror=alert(1)>"
LONER = {"dealer": "S", "S": "JH JD AH KH QH"}


def test_a_bid_clicked_while_a_hint_is_pending_is_not_offered_again(load_page):
    page = load_page([build_hand(S="JH JD AH KH AS")])
    click_button(page, "Hint")
    expect(get_prompt(page)).to_contain_text("go alone")  # the evaluator has loaded
    page.evaluate("""() => {
      window.phases = [];
      const recordPhase = () => phases.push(document.body.dataset.phase);
      [...document.querySelectorAll(".toolbar button")].at(-1).click();
      [...document.querySelectorAll(".bid-buttons button")].at(-1).click();
      new MutationObserver(recordPhase).observe(document.body, { attributeFilter: ["data-phase"] });
    }""")
    wait_for_phase(page, "play")
    assert "bid" not in page.evaluate("phases")


def test_a_hint_leads_to_every_option_why_not_and_show_me_with_the_hand_in_view(load_page):
    page = load_page([build_hand(S="JH JD AH KH AS")])
    click_button(page, "Hint")
    expect(get_prompt(page)).to_contain_text("Order it up and go alone.")
    highlighted = page.locator(".bid-buttons .is-highlighted, .switch.needs-toggle")
    expect(highlighted).to_have_text(["Go alone"])  # the button would still call with a partner
    highlighted.click()
    expect(highlighted).to_have_text([re.compile(r"Order it up\s*alone")])
    click_button(page, "Every option")
    options = page.get_by_role("region", name="Every option")
    expect(options.locator(".option-row")).to_have_count(3)
    options.get_by_role("button", name="Pass").click()
    expect(options.locator(".explanation")).to_contain_text("Costs about")
    check_screen(page)
    get_hand_cards(page).first.click(trial=True)
    click_button(page, "Show me")
    click_button(page, "Next play")
    expect(page.get_by_role("dialog")).to_contain_text("You pass.")
    check_screen(page)
    page.get_by_role("radio", name="go alone").check()
    expect(page.locator(".caption")).to_contain_text("4 points")
    click_button(page, "Close")
    assert read_saved_game(page).hand.moves == ()


def test_a_warning_is_followed_by_the_game_summary_and_the_review(load_page):
    page = load_page([build_hand(**LONER, moves="pass pass pass", score=(4, 4), target=5)], warn=True)
    wait_for_phase(page)
    click_button(page, "Pass")
    expect(page.get_by_role("dialog")).to_contain_text("That would mean passing a hand worth calling.")
    felt, warning = page.locator(".felt").bounding_box(), page.get_by_role("dialog").bounding_box()
    assert felt["y"] + felt["height"] <= warning["y"]
    assert warning["y"] + warning["height"] <= page.locator(".hand").bounding_box()["y"]
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    click_button(page, "Pass")
    click_button(page, "Every option")
    expect(page.locator(".explanation")).to_contain_text("Better: Pick it up")
    expect(get_button(page, "Close the options")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".option-row").first).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".option-row [aria-expanded=true]")).not_to_contain_text("euchred")
    click_button(page, "Pass")
    click_button(page, "Do it anyway")
    for _ in iterate_phases(page, "game-over"):
        confirmation = get_button(page, "Do it anyway")
        confirmation.click() if confirmation.count() else take_turn(page)
        wait_until_idle(page)
    expect(get_result(page)).to_contain_text("No rating: it takes 10 choices")
    click_button(page, "Review")
    expect(page.get_by_role("img", name="Chance of winning")).to_be_visible()
    expect(page.get_by_role("button", name="Go through")).to_be_visible()


def test_a_review_steps_to_a_mistake_with_table_arrows_and_explanation_in_view(load_page):
    page = load_page([skip_to_last_trick(build_hand(**LONER, moves="pass pass pass pass D"))])
    expect(get_button(page, "Review")).to_contain_text("mistake")
    click_button(page, "Review")
    click_button(page, "Step through from hand 1")
    for seat_name in ("West", "North", "East"):
        expect(page.locator(".stepper")).to_contain_text(seat_name)
        click_button(page, "Next play")
    expect(page.locator(".stepper")).to_contain_text("Big mistake")
    expect(get_explanation(page)).to_contain_text("You passed a hand worth playing alone.")
    assert_review_in_viewport(page)
    page.get_by_role("button", name="Ask North").click()
    page.get_by_role("dialog").locator(".list-button").first.click()
    expect(page.locator(".stepper")).to_contain_text("North")


def test_an_imported_game_is_reviewed_as_text_and_the_saved_game_is_untouched(load_page):
    names = (HTML_INJECTION, "W" * 64, "North", "East")
    game = json.loads(egn.write_record(GameRecord(list(GAME.hands[:2]), names=names, title="Tuesday " * 12)))
    game["deals"][0]["phases"][0]["callAnnotations"] = {"0": [HTML_INJECTION]}
    page = load_page([build_hand()])
    click_button(page, "Menu")
    expected_hands = read_saved_game(page).hands
    click_menu_tile(page, "Statistics")
    upload_file(page, "Open a game record", json.dumps(game).encode("utf-16"))
    expect(page.locator(".grade-counts")).to_be_visible()
    for index in (1, 0):
        page.get_by_label("Hand", exact=True).select_option(index=index)
        wait_until_idle(page)
    expect(page.locator("blockquote")).to_have_text(HTML_INJECTION)
    assert page.locator("main img").count() == 0
    check_screen(page)
    exported_hands = egn.read_record(download_file(page, "Export as EGN")).hands
    assert [hand.state for hand in exported_hands] == [hand.state for hand in GAME.hands[:2]]

    page.get_by_role("switch", name="Cards open").click()
    wait_until_idle(page)
    page.get_by_role("radio", name="WWW").check()
    wait_until_idle(page)
    page.reload()
    expect(page.get_by_role("radio", name="WWW")).to_be_checked()
    expect(page.get_by_role("img", name="Face-down card")).to_have_count(15)
    click_button(page, "Play on from here")
    wait_for_phase(page)
    assert set(read_saved_game(page, "deal").hand.deal.cards[:5]) == set(GAME.hands[0].deal.cards[5:10])
    assert read_saved_game(page).hands == expected_hands


def test_invalid_files_and_links_show_their_errors(load_page):
    page = load_page([build_hand()])
    click_button(page, "Menu")
    expected_save = read_save_text(page)
    click_menu_tile(page, "Statistics")
    for content, cause in (
        (b"[" * 3000, "deep"),
        (b" " * (5 << 20) + b"{}", "limit of 5 MB"),
        (b"", "is empty"),
    ):
        upload_file(page, "Open a game record", content)
        expect(get_notices(page)).to_contain_text(cause)
    page.evaluate("location.hash = 'deal=S.JH.JH'")
    expect(get_notices(page)).to_contain_text("jack of hearts appears twice")
    expect(page.get_by_role("heading", name="Statistics")).to_be_visible()
    assert read_save_text(page) == expected_save


def test_the_daily_deals_have_a_calendar_and_hards_play_beside_each_hand(load_page):
    page = load_page([build_hand()])
    click_button(page, "Menu")
    click_menu_tile(page, "Daily deals")
    expect(page.locator(".calendar-days")).to_be_visible()
    check_screen(page)
    page.reload()
    get_button(page, "Deal the first hand").press("Enter")
    finish_hand(page)
    expect(page.get_by_role("img", name="Hard:")).to_be_visible()
    click_button(page, "Watch Hard play it")
    expect(page.get_by_role("radio", name="Hard's play")).to_be_checked()
    page.go_back()
    click_button(page, "Back to the calendar")
    expect(page.get_by_role("main")).to_contain_text("You are on hand 1 of 8")
    assert read_saved_game(page).hand == build_hand()


def test_a_position_is_entered_graded_corrected_and_shared_as_a_quiz(load_page):
    page = load_page()
    click_menu_tile(page, "Learn")
    page.get_by_role("button", name="Should I have ordered it?").click()
    page.get_by_role("group", name="Who dealt?").get_by_role("radio", name="On my left").check()
    for name in ("Jack of hearts", "Jack of diamonds", "Ace of hearts", "King of hearts", "Ace of clubs"):
        click_button(page, name)
    check_screen(page)
    click_button(page, "Nine of hearts")
    click_button(page, "All passed to me")
    expect(page.locator(".position-advice strong")).to_have_text("Order it up and go alone.")
    click_button(page, "Pass")
    expect(page.locator(".position-advice h2")).to_contain_text("You pass. Big mistake")
    check_screen(page)
    click_button(page, "Change the ace of clubs")
    click_button(page, "Queen of hearts")
    expect(get_button(page, "Change the queen of hearts")).to_be_visible()
    page.reload()
    expect(page.locator(".position-advice h2")).to_contain_text("You pass.")
    click_button(page, "Ask a friend")
    recipient = load_page(query="#" + get_shared_fragment(page))
    expect(recipient.get_by_role("heading", name="What would you do?")).to_be_visible()
    expect(recipient.get_by_role("img", name="Queen of hearts")).to_be_visible()
    assert recipient.locator(".position-advice").count() == 0
    click_button(recipient, "Order it up")
    expect(recipient.locator(".position-advice")).to_contain_text("Better: Order it up and go alone")
    click_button(recipient, "Play it out")
    assert wait_for_phase(recipient) == "bid"


def test_linked_house_rules_are_adopted(load_page):
    page = load_page(query="#" + links.encode_fragment(rules="benny"))
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["joker"])
    click_button(page, "Use them")
    expect(page.get_by_text("Your next game will use these rules.").first).to_be_visible()
    click_menu_tile(page, "Settings")
    expand_section(page, "Change single rules")
    expect(page.get_by_role("switch", name="Benny", exact=True)).to_be_checked()


def test_strategy_gives_advice_by_seat_before_its_numbers(load_page):
    page = load_page()
    click_menu_tile(page, "Learn")
    open_topic(page, "Next and crossing")
    chapter = page.locator("section", has_text="Next, after a turn-down")
    expect(chapter.locator(".sample-hand")).to_have_count(4)
    expand_section(page, "The numbers")
    expect(chapter.locator("table").first.locator("tbody tr").first.locator(".bar-chart")).to_have_count(4)
