"""House rules: the settings that enable them, and their effect at the table."""

import pytest
from playwright.sync_api import expect

from euchre.rules import PRESETS, Rules
from tests.browser.page_helpers import (
    click_menu_tile,
    expand_section,
    get_accessible_names,
    get_bid_buttons,
    get_button,
    get_hand_card,
    get_hand_cards,
    get_prompt,
    get_result,
    read_saved_game,
    show_all_cards,
)
from tests.browser.positions import skip_to_last_trick
from tests.support.hands import build_hand
from tools.browser_driver import click_button, finish_hand, take_turn, wait_for_phase


def test_settings_reach_the_next_game_and_its_help_but_not_this_one(load_page):
    page = load_page([build_hand()])
    click_button(page, "Menu")
    click_menu_tile(page, "Settings")
    page.get_by_role("radio", name="British").check()
    expand_section(page, "Change single rules")
    expect(page.get_by_role("switch", name="Benny", exact=True)).to_be_checked()
    other_rule_names = (
        "Canadian loner",
        "Lead left of the loner",
        "Must hold trump",
        "Super euchre",
        "Going under",
        "Ace, no face",
        "No trump",
        "Partner's best",
        "Alone must take five",
    )
    for name in other_rule_names:
        page.get_by_role("switch", name=name).click()
    page.get_by_role("radio", name="28").check()
    expect(page.get_by_role("main")).to_contain_text("A mix of house rules")
    click_button(page, "Back")
    click_menu_tile(page, "Help")
    expect(page.get_by_role("main")).to_contain_text("The deck has 28 cards and a joker")
    click_button(page, "Back")
    assert read_saved_game(page).hand.state.rules == Rules()
    click_button(page, "New game")
    click_button(page, "Abandon it")
    wait_for_phase(page)
    rules = read_saved_game(page).hand.state.rules
    assert rules.get_changes().items() > PRESETS["British"].get_changes().items()
    assert rules.to_dict().keys() - rules.get_changes().keys() == {"players"}


def test_no_stick(load_page):
    page = load_page([build_hand(dealer="S", moves="pass " * 7, score=(3, 4), stick_the_dealer=False)])
    click_button(page, "Pass")
    expect(get_result(page)).to_contain_text("Passed out")
    take_turn(page)
    wait_for_phase(page)
    passed_hand, next_hand = read_saved_game(page).hands
    assert next_hand.state.score == (3, 4)
    assert next_hand.deal.dealer == "W"
    assert next_hand.deal.cards != passed_hand.deal.cards


@pytest.mark.parametrize(("target", "phase"), [(5, "game-over"), (7, "hand-over")])
def test_target(load_page, target, phase):
    hand = build_hand(S="JH JD AH KH QH", moves="H 9H", score=(4, 0), target=target)
    assert wait_for_phase(load_page([skip_to_last_trick(hand)])) == phase


def test_canadian_loner(load_page):
    page = load_page([build_hand(dealer="N", moves="pass", canadian_loner=True)])
    expect(page.get_by_role("switch", name="Go alone")).to_be_checked()
    click_button(page, "Order it up")
    expect(page.locator('.seat[data-seat="N"]')).to_contain_text("Sits out")


def test_lead_left_of_loner(load_page):
    page = load_page([build_hand(dealer="W", moves="pass H!", lead_left_of_loner=True)])
    expect(get_prompt(page)).to_have_text("Your lead.")


def test_defend_alone(load_page):
    page = load_page([build_hand(S="JH JD AH KH QH", moves="pass pass pass H! 9H", defend_alone=True)])
    click_button(page, "Defend alone")
    finish_hand(page)
    expect(get_result(page)).to_contain_text("lone defender: 4 points to us")
    expect(page.get_by_role("img", name="Us: 4 points")).to_be_visible()


def test_must_hold_trump(load_page):
    page = load_page([build_hand(S="JD 9C TC QC KC", must_hold_trump=True)])
    wait_for_phase(page, "bid")
    get_button(page, "Order it up").click(force=True)
    expect(get_prompt(page)).to_contain_text("must hold a card printed in hearts")


def test_super_euchre(load_page):
    page = load_page(
        [skip_to_last_trick(build_hand(S="JH JD AH KH QH", moves="pass H 9H", super_euchre=True))]
    )
    expect(get_result(page)).to_contain_text("no trick at all: 4 points to us")


def test_going_under(load_page):
    page = load_page([build_hand(S="9C TC 9S TH AH", kitty="JH JD AS", going_under=True)])
    wait_for_phase(page, "bid")
    get_hand_card(page, "Ace of hearts").click(force=True)
    expect(get_prompt(page)).to_contain_text("tens and lower")
    get_hand_card(page, "Nine of spades").click()
    get_hand_card(page, "Ten of hearts").click()
    click_button(page, "Go under")
    expect(get_hand_card(page, "Jack of hearts")).to_be_visible()
    assert read_saved_game(page).hand.moves[0] == "9C+TC+TH"


def test_ace_no_face(load_page):
    page = load_page([build_hand(S="9C TC 9S TS AH", ace_no_face=True)])
    click_button(page, "Throw it in")
    expect(get_result(page)).to_contain_text("same dealer")
    take_turn(page)
    assert [hand.deal.dealer for hand in read_saved_game(page).hands] == ["E", "E"]


def test_benny(load_page):
    page = load_page([build_hand(dealer="S", up="JK", benny=True)])
    wait_for_phase(page, "bid")
    assert get_accessible_names(get_bid_buttons(page)) == [
        "Clubs",
        "Spades",
        "Diamonds",
        "Hearts",
    ]
    click_button(page, "Spades")
    expect(get_hand_cards(page).first).to_have_accessible_name("Joker, best bower, just received")


def test_deck(load_page):
    page = load_page([build_hand(S="7C 8C", moves="H 9H", deck=32)])
    get_hand_card(page, "Seven of clubs").click()
    expect(get_hand_card(page, "Seven of clubs")).to_have_count(0)
    finish_hand(page)
    show_all_cards(page)
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(32)


def test_no_trump(load_page):
    page = load_page([build_hand(S="AC AS AD JH JD", up="9H", moves="pass " * 4, no_trump=True)])
    click_button(page, "No trump")
    wait_for_phase(page, "play")
    expect(page.locator(".trump-indicator")).to_contain_text("No trump")
    assert not any("bower" in name or "trump" in name for name in get_accessible_names(get_hand_cards(page)))
    finish_hand(page)
    expect(get_result(page)).to_contain_text("You called no trump")


def test_partners_best_as_the_loner(load_page):
    page = load_page([build_hand(S="JD AH KH QH 9C", N="JH TC 9S TS 9D", moves="H! 9H", partners_best=True)])
    expect(get_prompt(page)).to_contain_text("bury")
    get_hand_card(page, "Nine of clubs").click()
    expect(get_hand_cards(page).first).to_have_accessible_name("Jack of hearts, right bower, just received")
    expect(get_prompt(page)).to_have_text("North gave you the jack of hearts. Your lead.")
    finish_hand(page)
    show_all_cards(page)
    expect(page.get_by_role("dialog")).to_contain_text(
        "East discarded the nine of hearts. You buried the nine of clubs. "
        "North handed over the jack of hearts."
    )


def test_partners_best_as_the_partner(load_page):
    page = load_page(
        [build_hand(S="JH TC", N="JD AH KH QH 9C", moves="pass pass H! 9H 9C", partners_best=True)]
    )
    expect(get_prompt(page)).to_contain_text("give to North")
    get_hand_card(page, "Jack of hearts").click()
    assert finish_hand(page) == "hand-over"
    assert "JH" in read_saved_game(page).hand.state.list_cards_played("N")


def test_alone_must_take_five(load_page):
    page = load_page([build_hand(S="JD AH KH QH TH", W="JH", moves="H! 9H", alone_must_take_five=True)])
    expect(get_prompt(page)).to_have_text("You must take all five. Your lead.")
    get_hand_card(page, "Jack of diamonds").click()
    expect(get_prompt(page)).to_contain_text("You lost a trick, so it is a euchre.")
    finish_hand(page)
    expect(get_result(page)).to_contain_text("4 of the 5 tricks needed: 2 points to them")
