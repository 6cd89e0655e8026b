"""Automatic moves, claims and undo."""

import pytest

from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand, find_position

CLAIM = build_hand(S="JH JD AH KH AS", moves="H! 9H")
SKIP = build_hand(N="JH JD AH KH AS", moves="pass pass H! 9H")


def test_a_forced_card_is_played_automatically_only_with_auto_play():
    hands = find_position(
        lambda hand: hand.state.phase == "play" and hand.state.turn == "S" and len(hand.legal) == 1
    )
    assert open_tab(*hands).table["phase"] == "play"
    tab = open_tab(*hands, auto_play=True)
    tab("advance")
    assert len(tab.hand.moves) == len(hands[-1].moves) + 1


def test_the_last_trick_is_played_automatically():
    tab = open_tab(*find_position(lambda hand: len(hand.state.tricks) == 4 and hand.state.turn == "S"))
    assert tab.table["pause"] == "last-card"
    assert tab.advance_until_idle()["result"]


@pytest.mark.parametrize("is_automatic", [False, True])
def test_a_claim_wins_the_remaining_tricks(is_automatic):
    tab = open_tab(CLAIM, auto_claim=is_automatic)
    assert (tab.table["shortcut"] == "The rest are mine") != is_automatic
    tab("advance" if is_automatic else "finish")
    assert tab.hand.state.result.points == 4


def test_the_table_does_not_reveal_who_could_go_under_or_throw_in():
    def list_tables(west_cards):
        tab = open_tab(
            build_hand(dealer="S", S="JH JD AH AS AC", W=west_cards, going_under=True, ace_no_face=True)
        )
        tab.game_mode.choose_automatic_move = lambda: "pass"
        return [
            table | dict.fromkeys(("id", "state_token", "deal"))
            for table in (tab.table, tab("advance")["table"])
        ]

    tables = list_tables("9C TC 9S TS 9D")
    assert tables == list_tables("KC QC KS QS KD")
    assert not any(seat["bid_bubble"] or seat["turn"] for seat in tables[0]["seats"])


def test_undo_returns_to_the_last_decision_and_marks_the_game_assisted():
    tab = open_tab(build_hand(S="JH JD AH AS 9C"))
    tab("move", move="H")
    tab.advance_until_idle()
    tab("undo")
    assert tab.hand.moves == ()
    assert tab.open_copy().saved_game["assisted"]


def test_undo_skips_an_automatic_claim():
    tab = open_tab(build_hand(S="JH JD AH KH AS"), auto_claim=True)
    tab("move", move="H!")
    assert tab.advance_until_idle()["result"]
    assert tab("undo")["table"]["phase"] == "bid"
    assert tab.hand.moves == ()


@pytest.mark.parametrize("is_reloaded", [False, True])
@pytest.mark.parametrize("position", [CLAIM, SKIP], ids=["claim", "skip"])
def test_undo_returns_to_the_claim_and_then_to_the_decision_before_it(position, is_reloaded):
    tab = open_tab(position)
    shortcut = tab.table["shortcut"]
    tab("finish")
    assert tab.hand.state.result
    tab = tab.open_copy() if is_reloaded else tab
    tab("undo")
    assert tab.hand == position
    assert tab.table["shortcut"] == shortcut
    tab("undo")
    assert tab.hand.moves == ()


def test_undo_returns_to_an_automatic_claim_once_the_setting_is_off():
    tab = open_tab(CLAIM, auto_claim=True)
    tab.advance_until_idle()
    tab("configure", settings={"auto_claim": False})
    tab("undo")
    assert tab.hand == CLAIM


def test_a_claim_does_not_affect_undo_in_the_next_hand():
    tab = open_tab(CLAIM)
    tab("finish")
    tab("next_hand")
    assert not tab.open_copy().table["allowed_actions"]["undo"]
