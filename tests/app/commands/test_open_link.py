"""The `open_link` command: games, deals, rules and positions."""

from functools import cache

import pytest
from hypothesis import given, settings

from euchre.records import links
from euchre.rules import Game, Rules
from tests.support.fake_tab import FakeTab, assert_rejected, open_tab
from tests.support.hands import build_hand
from tests.support.strategies import rng_strategy, rules_strategy


@cache
def play_senders_game():
    """Return a tab that has finished a game under house rules. Callers must not send it commands."""
    tab = FakeTab()
    tab("configure", rules={"target": 5, "benny": True, "deck": 28})
    tab("begin", mode="game")
    tab.finish_game()
    return tab


def list_deals_and_rules(tab):
    return [(hand.deal, hand.state.rules) for hand in tab.hands]


def test_a_game_link_gives_the_same_deals_rules_and_players_and_compares_the_results():
    sender, recipient = play_senders_game(), open_tab(build_hand())
    offer = recipient("open_link", fragment=sender.table["result"]["share"]["link"])
    assert f"for {len(sender.hands)} hand" in offer["question"]["text"]
    assert offer["writes"] == {}
    recipient.confirm_question(offer)
    assert recipient.table["standings"]["rows"] == [["Total", "0", "0"]]  # no result of an unplayed hand
    recipient.finish_game()
    assert list_deals_and_rules(recipient) == list_deals_and_rules(sender)
    assert recipient.saved_game["players"] == sender.saved_game["players"]
    senders_points, opponents_points = sender.hand.state.score_after
    assert sum(recipient.saved_game["pars"]) == senders_points - opponents_points
    assert "Friend" in recipient.table["result"]["title"]
    assert recipient.home["game"]


@settings(max_examples=30)
@given(rules_strategy, rng_strategy)
def test_a_deal_link_opens_the_same_deal_and_keeps_the_saved_game(rules, rng):
    sender = open_tab(Game.start(rules, rng).hand)
    sender.finish_hand()
    tab = open_tab(build_hand(moves="pass"))
    tab("open_link", fragment="#" + sender.open_hand_review()["recap"]["link"])
    assert tab.hand == sender.hand.rewound()
    tab("resume", id=tab.home["game"]["id"])
    assert tab.hand == build_hand(moves="pass")


@pytest.mark.parametrize(
    "build_link",
    [
        lambda: play_senders_game().table["result"]["share"]["link"],
        lambda: links.encode_deal_link(build_hand(super_euchre=True)),
        lambda: links.encode_rules_link(Rules(benny=True, super_euchre=True)),
        lambda: links.encode_fragment(hand="JH.JD.AH.KH.AS", upcard="9H", dealer="E", moves="H.AS.9S"),
    ],
    ids=["game", "deal", "rules", "position"],
)
def test_a_link_truncated_at_any_length_is_rejected(build_link):
    tab, link = open_tab(build_hand()), build_link()
    for length in range(3, len(link)):
        assert_rejected(tab("open_link", fragment=link[:length]), "cut off")


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#deal=S.JH.JD", "24 cards"),
        ("#deal=Q", "not a seat"),
        ("#nothing", '"deal" is missing'),
        ("#hand=JH.JD.AH.KH.QH&upcard=JH&dealer=E", "appears twice"),
        ("#hand=JH.JD.AH.KH.QH&upcard=9H&dealer=E&score=12.x", "score"),
        ("#hand=JH.JD.AH.KH.QH&upcard=9H&dealer=E&moves=S", "first round"),
        ("#hand=JH.JD.AH.KH.QH&upcard=9H&dealer=E&rules=farmers", "farmers"),
        ("#hand=JH.JD&upcard=9H&dealer=E", "five cards"),
        pytest.param("#" + "x" * 5000, "too long", id="oversized"),
    ],
)
def test_an_invalid_link_is_rejected_with_its_cause(fragment, cause):
    assert_rejected(open_tab(build_hand())("open_link", fragment=fragment), cause)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"levels": "<b>"}, "no player"),
        ({"points": "9"}, "do not match"),
        ({"points": "x"}, "whole numbers"),
        ({"deals": "S<img>"}, "no card"),
        ({"deals": ".".join(["Sa"] * 61)}, "more than 60"),
    ],
)
def test_a_game_link_with_an_invalid_field_is_rejected(fields, cause):
    valid_fields = {"deals": links.pack_deal(build_hand().deal), "points": "1", "levels": "easy"}
    assert_rejected(FakeTab()("open_link", fragment=links.encode_fragment(**valid_fields | fields)), cause)


def test_linked_rules_are_adopted_only_after_confirmation():
    tab, linked_rules = open_tab(), Rules(canadian_loner=True, target=11)
    tab("configure", rules={"benny": True})
    offer = tab("open_link", fragment=links.encode_rules_link(linked_rules))
    assert "Canadian loner" in offer["question"]["text"]
    assert offer["writes"] == {}
    tab.confirm_question(offer)
    assert tab.saved["settings"]["rules"] == {"canadian_loner": True, "target": 11}


def test_two_senders_results_on_the_same_deals_are_separate_games():
    tab = FakeTab()
    for points in (1, -2):
        link = links.encode_fragment(deals=links.pack_deal(build_hand().deal), points=[points], levels="easy")
        tab.confirm_question(tab("open_link", fragment=link))
    assert tab("open_link", fragment=link)["route"]["screen"] == "table"  # resumed without a question
    assert [game["pars"] for game in tab.saved["plays"]] == [[1], [-2]]
