"""Which decisions count as assisted, and so are excluded from the rating."""

import pytest

from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand
from tests.support.scenarios import choose_hard_move

AIDS = {"open_hands": True, "always_hint": True, "hold_tricks": True, "count_cards": True}


@pytest.mark.parametrize("aid", AIDS)
def test_each_beginners_aid_counts_as_assistance(aid):
    tab = open_tab(build_hand())
    assert not tab.saved_game.get("assisted")
    tab("configure", settings={aid: True})
    assert not tab.saved_game.get("assisted")  # no command has come from the table yet
    tab("prepare", state_token=tab.table["state_token"])
    assert tab.open_copy().saved_game["assisted"]
    tab("move", move="pass")
    assert tab.saved_game["helped"] == [[0, 0]]


def test_the_aids_hold_the_trick_count_trumps_and_show_voids_and_hands():
    hand = build_hand(S="JH 9S TS QS KS", W="AH", N="9C TC QC KC AC", E="JD", moves="H 9H JH AH 9C")
    table = open_tab(hand, **AIDS)("advance")["table"]
    assert table["pause"] == "held-trick"
    assert table["trump_gone"] == "3 of 7"
    assert table["always_hints"]
    assert [seat["voids"] for seat in table["seats"]] == [[], [], ["H"], []]
    assert {card["code"] for card in table["seats"][2]["open"]} == {"TC", "QC", "KC", "AC"}


def test_the_aids_are_disabled_in_a_mode_without_help():
    tab = open_tab(**AIDS)
    tab("begin", mode="daily")
    assert not tab.saved_game.get("assisted")
    assert not tab.table["always_hints"]
    assert not any(seat["open"] for seat in tab.table["seats"])


def test_a_decision_made_after_a_hint_is_graded_but_not_rated():
    tab = open_tab(build_hand(S="JH JD AH KH QH", target=5))
    tab("hint")
    tab("move", move="pass")
    tab.finish_game(choose_hard_move)
    tab.run_background_work()
    assert tab.losses[0].points == 0
    assert tab.losses[0].hands < len(tab.hands)
    assert tab("review", source=tab.game_id, at=[0, 0])["review"]["step"]["verdict"]["grade"] == "blunder"
    assert tab.game_review.losses == tab.losses[0]


@pytest.mark.parametrize("shows_hands", [False, True])
def test_showing_the_hidden_cards_marks_every_decision_of_that_hand_only(shows_hands):
    tab = open_tab(build_hand(S="JH TH AS KC 9D"))
    tab("configure", settings={"open_hands": shows_hands})
    tab("think", state_token=tab.table["state_token"])
    tab("configure", settings={"open_hands": False})
    tab.finish_hand()
    decision_indices = tab.list_decision_indices(0)
    tab("next_hand")
    tab.finish_hand()
    assisted_keys = tab.saved_game["helped"]
    assert decision_indices
    assert all(hand_index == 0 for hand_index, _ in assisted_keys)
    assert {[0, index] in assisted_keys for index in decision_indices} == {shows_hands}


def test_undo_after_the_end_of_a_hand_marks_its_later_decisions():
    tab = open_tab(build_hand(S="JH JD AH AS 9C", moves="pass " * 8, stick_the_dealer=False))
    tab("undo")
    tab("move", move="S")
    tab.finish_hand()
    later_indices = tab.list_decision_indices(0)[1:]
    assert len(later_indices) > 2
    assert all([0, index] in tab.saved_game["helped"] for index in later_indices)
