"""A dealer who turns up the Benny is sent none of the five cards until the suit is named."""

import json

import pytest

from euchre.app.presenters.table_presenter import build_table_model
from euchre.records import links
from euchre.rules import PRESETS, Seat
from tests.support.fake_guest import start_table
from tests.support.fake_tab import FakeTab, open_tab
from tests.support.hands import build_hand
from tests.support.stubs import stub_search

DEALER_HANDS = ("JH JD AH KH QH", "9C TC 9S TS 9D")


def build_blind_hand(dealer, cards, **rules):
    """Return a hand in which only the dealer's `cards` and the kitty depend on `cards`."""
    other_cards = next(each for each in DEALER_HANDS if each != cards)
    return build_hand(
        dealer, "JK", kitty=other_cards, benny=True, blind_benny=True, **{dealer: cards}, **rules
    )


def serialize_without_id(reply, game_id):
    """Return `reply` as JSON, without its storage writes and `game_id`, which is a hash of the deal."""
    return json.dumps({**reply, "writes": None}).replace(game_id, "")


@pytest.mark.parametrize("dealer", ["S", "W"])
def test_no_reply_depends_on_the_blind_dealers_cards_even_with_open_hands(dealer):
    replies = []
    for cards in DEALER_HANDS:
        tab = open_tab(build_blind_hand(dealer, cards, players=3), open_hands=True)
        link_tab = FakeTab()
        link_reply = link_tab("open_link", fragment=links.encode_deal_link(tab.hand))
        replies.append(
            (
                serialize_without_id(tab("hint"), tab.game_id),
                serialize_without_id(link_reply, link_tab.game_id),
            )
        )
    assert replies[0] == replies[1]


def test_no_message_to_a_guest_depends_on_the_blind_dealers_cards():
    tables = []
    for cards in DEALER_HANDS:
        host, guests = start_table(2, {"players": 3}, teaching=True)
        host.hands[0] = build_blind_hand("W", cards, players=3, going_under=True, target=5)
        host("move", move="pass")
        host.advance_until_idle()
        tables.append([serialize_without_id(each.flush_messages().snapshot, host.game_id) for each in guests])
    assert tables[0] == tables[1]


def test_the_dealer_calls_a_suit_and_then_sees_the_cards(monkeypatch):
    stub_search(monkeypatch)
    tab = open_tab(build_hand("S", "JK", benny=True, blind_benny=True))
    assert tab.table["hand"] == []
    assert tab.table["face_down_count"] == 5
    assert "before you see your cards" in tab.table["prompt"]
    assert tab.table["alone_switch"] is None
    assert [each["illegal_reason"] for each in tab.table["buttons"]] == [None] * 4
    table = tab("move", move="H")["table"]
    assert len(table["hand"]) == 6
    assert table["face_down_count"] == 0


def test_the_four_blind_calls_are_one_option():
    tab = open_tab(build_hand("S", "JK", benny=True, blind_benny=True))
    rows = tab("options", about="table")["options"]["rows"]
    assert [row["name"] for row in rows] == ["Call clubs or spades or diamonds or hearts"]


def test_a_game_in_progress_does_not_become_blind():
    tab = open_tab(build_hand("S", "JK", benny=True))
    tab("configure", rules=PRESETS["British"].to_dict())
    assert tab.home["rules"]["values"]["blind_benny"]
    assert len(tab.open_copy().table["hand"]) == 5


@pytest.mark.parametrize("player_count", [4, 3, 2])
@pytest.mark.parametrize(("is_blind", "expected_call"), [(False, "call trump."), (True, "call blind.")])
def test_the_skipped_bidding_is_explained_until_the_first_lead(player_count, is_blind, expected_call):
    dealer = "N" if player_count == 2 else "E"
    tab = open_tab(build_hand(dealer, "JK", benny=True, blind_benny=is_blind, players=player_count))
    turn_controller = tab.app.session.turn_controller
    turn_controller.pause = "deal"
    table = build_table_model(turn_controller, Seat.SOUTH)
    assert f"turned up the joker and must {expected_call}" in table["announcement"]
    assert f"turned up the joker and must {expected_call}" in table["prompt"]
    tab.advance_until_idle()
    assert f"turned up the joker and had to {expected_call}" in tab.table["prompt"]
    assert f"turned up the joker and had to {expected_call}" in tab.table["situation"]
    tab("move", move=tab.hand.legal[0])
    assert "turned up" not in tab.table["prompt"] + tab.table["situation"]


@pytest.mark.parametrize(("upcard", "has_note"), [("JK", True), ("TH", False)])
def test_an_entered_position_says_that_it_has_no_blind_call(upcard, has_note):
    tab = FakeTab()
    tab("configure", rules=PRESETS["British"].to_dict())
    tab("position")
    for card in ["JH", "AH", "QH", "KC", "9S", upcard]:
        position = tab("enter", pick=card)["position"]
    assert "blind_benny" not in position["rules"]
    assert ("Blind Benny is left out" in position["rules_note"]) == has_note
