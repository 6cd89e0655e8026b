"""Playing hands and games with the mouse, the keyboard and touch."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.page_helpers import (
    TOUCH_CONTEXT,
    get_accessible_names,
    get_advice,
    get_bid_buttons,
    get_hand_card,
    get_hand_cards,
    get_prompt,
    get_result,
    get_shared_fragment,
    read_game_record,
    read_saved_game,
    reload_page,
    show_all_cards,
)
from tests.support.hands import build_hand, find_position
from tests.support.stubs import stub_search
from tools.browser_driver import (
    RESULT_SELECTOR,
    click_button,
    finish_hand,
    iterate_phases,
    take_turn,
    wait_for_phase,
    wait_until_detached,
)

# South must discard, and the game needs at least one more hand.
LATE_GAME_HAND = build_hand(dealer="S", moves="pass H", score=(2, 2), target=5)


@pytest.fixture
def disable_search(monkeypatch):
    stub_search(monkeypatch)


def wait_for_queued_commands(page):
    """Commands are answered in order, so a hint arrives only after every earlier command has run."""
    click_button(page, "Hint")
    expect(get_advice(page)).to_be_visible()


def test_a_whole_game_by_clicking(load_page, disable_search):
    page, rng = load_page(rules={"target": 5}), Random(0)
    click_button(page, "Play")
    for phase in iterate_phases(page, "game-over"):
        if phase == "bid" and rng.random() < 0.3:
            get_bid_buttons(page).last.click()
        else:
            take_turn(page)
    score = read_saved_game(page).hand.state.score_after
    assert max(score) >= 5
    expect(get_result(page).get_by_role("heading")).to_contain_text(f"{max(score)}–{min(score)}")
    assert reload_page(page) == "game-over"
    click_button(page, "New game")
    wait_for_phase(page, "bid", "discard", "play", "hand-over")
    assert len(read_saved_game(page).hands) == 1


@pytest.mark.parametrize("level", ["Easy", "Medium", "Hard"])
def test_the_menu_starts_a_game_at_the_selected_level(load_page, level):
    page = load_page()
    wait_for_phase(page, "menu")
    page.get_by_role("radio", name=level).check()
    click_button(page, "Play")
    wait_for_phase(page)
    assert read_game_record(page)["players"]["W"]["level"] == level.lower()


def test_pick_up_discard_and_go_alone_with_a_hint_and_a_reload_in_each_phase(load_page):
    page = load_page([build_hand(dealer="S", S="JH JD AH AS 9C", moves="pass pass pass", target=15)])

    def reload_and_request_hint(phase):
        assert wait_for_phase(page) == phase
        expected_cards = get_accessible_names(get_hand_cards(page))
        assert reload_page(page) == phase
        assert get_accessible_names(get_hand_cards(page)) == expected_cards
        click_button(page, "Hint")
        return get_advice(page)

    expect(reload_and_request_hint("bid")).to_have_text("Pick it up and go alone.")
    page.get_by_role("switch", name="Go alone").click()
    click_button(page, "Pick it up")
    expect(reload_and_request_hint("discard")).to_have_text("Discard the nine of clubs.")
    expect(get_hand_card(page, "Nine of hearts").locator(".new-card-mark")).to_be_visible()
    get_hand_card(page, "Nine of clubs").click()
    expect(reload_and_request_hint("play")).to_contain_text("Play the")
    expect(page.locator('.seat[data-seat="N"]')).to_contain_text("Sits out")
    assert finish_hand(page) == reload_page(page) == "hand-over"
    expect(get_result(page)).to_contain_text("4 points to us")
    take_turn(page)
    for _ in iterate_phases(page, "bid"):
        take_turn(page)
    expect(page.get_by_role("switch", name="Go alone")).not_to_be_checked()


def test_nothing_moves_until_the_discard_and_the_upcard_can_go(load_page):
    page = load_page([build_hand(dealer="S", moves="H")])
    wait_for_phase(page, "discard")
    wait_for_queued_commands(page)
    assert read_saved_game(page).hand.moves == ("H",)
    get_hand_card(page, "Nine of hearts").click()
    wait_for_phase(page, "play")
    assert read_saved_game(page).hand.moves[1] == "9H"


def test_a_stuck_dealer_names_trump_and_the_left_bower_joins_the_trumps(load_page):
    page = load_page([build_hand(dealer="S", up="9C", S="JD AS 9D KH 9H", moves="pass " * 7)])
    wait_for_phase(page, "bid")
    assert get_accessible_names(get_bid_buttons(page)) == ["Spades", "Diamonds", "Hearts"]
    click_button(page, "Hearts")
    wait_for_phase(page, "play")
    assert get_accessible_names(get_hand_cards(page))[:3] == [
        "Jack of diamonds, left bower",
        "King of hearts, trump",
        "Nine of hearts, trump",
    ]
    expect(get_hand_cards(page)).to_have_count(5)


def test_an_illegal_card_shows_its_reason_and_focus_starts_on_a_legal_one(load_page):
    page = load_page(
        [build_hand(dealer="N", up="9S", E="KD", S="JD 9D TC QC KC", moves="pass pass pass pass H KD")]
    )
    wait_for_phase(page, "play")
    expect(get_hand_card(page, "Nine of diamonds")).to_be_focused()
    expect(get_hand_cards(page).first).to_have_attribute("aria-disabled", "true")
    page.keyboard.press("1")
    expect(page.get_by_role("log")).to_contain_text("left bower")
    get_hand_card(page, "King of clubs").click(force=True)
    expect(get_prompt(page)).to_contain_text("Diamonds were led, so you must play the nine of diamonds.")
    assert len(read_saved_game(page).hand.moves) == 6


def test_sitting_out_and_skipping_ahead(load_page):
    page = load_page([build_hand(dealer="S", N="JH JD AH KH QH", moves="pass H!")], query="", speed="slow")
    expect(get_prompt(page)).to_contain_text("you sit this one out")
    click_button(page, "Skip ahead")
    wait_for_phase(page, "hand-over")
    expect(get_result(page)).to_contain_text("A loner!")


def test_a_double_tap_plays_one_card(load_page):
    page = load_page([build_hand(S="JH JD AH KH QH", moves="H 9H")])
    wait_for_phase(page, "play")
    get_hand_cards(page).nth(2).dblclick(delay=60)
    expect(page.locator(".trick-pips .is-won")).to_have_count(1)
    wait_for_queued_commands(page)
    state = read_saved_game(page).hand.state
    assert state.list_cards_played(state.maker) == ["AH"]


def test_a_reload_on_a_computers_turn_keeps_the_trick_and_the_tricks_won(load_page):
    hands = find_position(
        lambda hand: (
            len(hand.state.tricks) == 3
            and [play.seat for play in hand.state.trick] == ["W", "N"]
            and not hand.state.is_alone
        )
    )
    page, state = load_page(hands), hands[-1].state
    assert wait_for_phase(page) == reload_page(page) == "play"
    assert read_saved_game(page).hand.moves[:-1] == hands[-1].moves
    expect(page.locator(".played-card")).to_have_count(3)
    trick_count = state.count_tricks_won(state.turn.left.team)
    assert [team.locator(".is-won").count() for team in page.locator(".team-score").all()] == [
        trick_count,
        3 - trick_count,
    ]


def test_the_last_card_plays_itself_and_no_seat_shows_another(load_page):
    page = load_page(
        find_position(lambda hand: len(hand.state.plays) == 19 and hand.state.turn == "S"), hold_tricks=True
    )
    expect(page.locator(".played-card.is-trick-winner")).to_be_visible()
    assert page.locator(".hidden-hand .card, .hand button").count() == 0


def test_last_trick_undo_claim_score_sheet_and_continue(load_page):
    page = load_page([build_hand(S="JH JD AH KH AS", moves="H 9H")], sound=True)
    wait_for_phase(page, "play")
    take_turn(page)
    wait_for_phase(page, "play")
    click_button(page, "More")
    click_button(page, "Last trick")
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(4)
    click_button(page, "Close")
    click_button(page, "Undo")
    expect(get_hand_cards(page)).to_have_count(5)
    click_button(page, "The rest are mine")
    wait_for_phase(page, "hand-over")
    click_button(page, "More")
    click_button(page, "Score sheet")
    expect(page.get_by_role("dialog")).to_contain_text("You called hearts, 5 tricks")
    click_button(page, "Close")
    click_button(page, "Menu")
    click_button(page, "New game")
    click_button(page, "Keep it")
    click_button(page, "Continue, 2–0")
    assert wait_for_phase(page) == "hand-over"
    assert read_game_record(page)["assisted"]


def test_all_cards_a_replay_and_a_link_leave_the_game_alone(load_page):
    hands = find_position(lambda hand: hand.state.result)
    page = load_page(hands)
    show_all_cards(page)
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(24)
    click_button(page, "Copy a link")
    link = get_shared_fragment(page)
    click_button(page, "Close")
    click_button(page, "Show all cards")
    click_button(page, "Replay this deal")
    wait_for_phase(page, "bid", "discard", "play")
    assert read_saved_game(page, "deal").hand.deal == hands[0].deal
    assert read_saved_game(page).hands == hands

    recipient = load_page([build_hand()], query="?speed=instant#" + link)
    expect(recipient.get_by_role("heading", level=1)).to_contain_text("One deal")
    assert read_saved_game(recipient, "deal").hand.deal == hands[0].deal
    assert read_saved_game(recipient).hand == build_hand()


def test_the_browsers_back_button_goes_one_step_at_a_time(load_page):
    page = load_page([build_hand()])
    wait_for_phase(page)
    for steps in (["More"], ["More", "Settings"]):
        for name in steps:
            click_button(page, name)
        page.go_back()
        expect(page.get_by_role("dialog")).to_be_hidden()
        wait_for_phase(page, "bid")
    page.go_back()
    assert wait_for_phase(page, "menu")


def test_a_game_is_started_and_finished_by_keyboard_and_is_announced(load_page, disable_search):
    page, announcements = load_page(), ""
    wait_for_phase(page, "menu")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    wait_for_phase(page)
    page = load_page([LATE_GAME_HAND])
    for _ in iterate_phases(page, "game-over"):
        page.keyboard.press("t")
        announcements += page.get_by_role("log").text_content()
        result = page.query_selector(RESULT_SELECTOR)
        page.keyboard.press("Enter")
        wait_until_detached(page, result)
    assert read_saved_game(page).is_over
    for phrase in ("passes.", "trump", "plays the", "the trick.", "We have", "You have"):
        assert phrase in announcements


@pytest.mark.native
def test_a_game_is_finished_by_touch(open_site, disable_search):
    page = open_site([LATE_GAME_HAND], context=TOUCH_CONTEXT)
    targets = {"bid": ".bid-buttons", "hand-over": ".outcome-buttons"}
    for phase in iterate_phases(page, "game-over"):
        result = page.query_selector(RESULT_SELECTOR)
        page.locator(f'{targets.get(phase, ".hand")} button:not([aria-disabled="true"])').first.tap()
        wait_until_detached(page, result)
    assert read_saved_game(page).is_over
