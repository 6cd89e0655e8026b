"""Starting, playing, resuming and abandoning a game."""

import pytest

from euchre.records import links
from tests.support.fake_tab import FakeTab, assert_rejected, open_tab
from tests.support.hands import build_hand


def test_a_move_with_a_stale_token_or_out_of_turn_is_ignored():
    tab = open_tab(build_hand())
    state_token = tab.table["state_token"]
    tab("move", move="pass", state_token=state_token)
    tab("move", move="pass", state_token=state_token)
    tab("move", move="pass")
    assert tab.hand.moves == ("pass",)


def test_an_illegal_move_changes_nothing():
    assert_rejected(open_tab(build_hand())("move", move="S"), "first round")


def test_a_warning_precedes_the_move():
    tab = open_tab(build_hand(S="JH JD AH KH QH"), warn=True)
    question = tab("move", move="pass")["question"]
    assert question["title"] == "Pass?"
    assert question["diagnosis"]["conditional_title"].startswith("That would mean passing")
    assert tab.hand.moves == ()
    tab("move", move="pass", is_confirmed=True)
    assert tab.hand.moves == ("pass",)


def test_changed_rules_and_levels_apply_only_to_the_next_game():
    tab = FakeTab()
    tab("begin", mode="game")
    tab("configure", rules={"deck": 32}, settings={"level": "easy", "partner": "hard"})
    assert tab.open_copy().table["rules"]["values"]["deck"] == 24
    assert tab.home["next_game"] == "Easy is for your next game. This one stays on Medium."
    assert tab.confirm_question(tab("begin", mode="game"))["table"]["rules"]["values"]["deck"] == 32
    levels = {seat: player.get("level") for seat, player in tab.saved_game["players"].items()}
    assert levels == {"S": None, "W": "easy", "N": "hard", "E": "easy"}


@pytest.mark.parametrize(
    ("level", "expected_level"), [("easy", "medium"), ("medium", "medium"), ("hard", "hard")]
)
def test_the_default_partner_is_at_least_medium(level, expected_level):
    tab = FakeTab()
    tab("configure", settings={"level": level})
    tab("begin", mode="game")
    assert tab.saved_game["players"]["N"]["level"] == expected_level


def test_abandoning_a_game_requires_a_confirmation_for_that_game():
    tab = open_tab(build_hand(moves="pass", score=(3, 4)))
    initial_storage = dict(tab.stored)
    reply = tab("begin", mode="game")
    assert "3–4" in reply["question"]["text"]
    assert "question" in tab("begin", mode="game", abandon="some other game")
    assert tab.stored == initial_storage
    tab.confirm_question(reply)
    assert [game.hand.state.score for game in tab.games] == [(0, 0)]
    assert "question" in tab.confirm_question(reply)  # the confirmation names the previous game


def test_three_linked_deals_can_each_be_resumed_or_abandoned():
    tab, hands_by_id = open_tab(build_hand(moves="pass")), {}
    for upcard in ("9D", "9C", "9S"):
        tab("begin", mode="deal", choice=links.encode_deal_link(build_hand(up=upcard)))
        tab.advance_until_idle()
        tab("move", move=tab.hand.legal[0], is_confirmed=True)
        hands_by_id[tab.game_id] = tab.hand
    tab = tab.open_copy()
    assert {entry["id"] for entry in tab.home["others"]} == hands_by_id.keys()
    for game_id, expected_hand in hands_by_id.items():
        tab("resume", id=game_id)
        assert tab.hand == expected_hand
    tab("open_link", fragment=links.encode_deal_link(build_hand(up="9S")))
    assert tab.hand == expected_hand
    tab.confirm_question(tab("abandon", id=game_id))
    assert len(tab.home["others"]) == 2
    assert tab.home["game"]


@pytest.mark.usefixtures("rate_short_games")
def test_a_finished_game_is_counted_immediately_and_its_mistakes_after_grading():
    tab = open_tab(build_hand(S="JH JD AH KH QH", target=5))
    tab.finish_game()
    assert tab.saved_game["grades"] == []  # the last move triggers no grading
    assert tab.recorded_game_count == 1
    tab("begin", mode="game")
    for _ in range(2):
        tab = tab.open_copy()
        tab.run_background_work()
    statistics = tab.get_statistics()
    assert statistics["games"] == 1
    assert len(statistics["past"]) == 1
    assert len(tab.losses) == 1
    assert statistics["rating"]["rating"] < 800
    feedback = tab(**{**tab("drill")["quiz"]["answer"], "move": "H!"})["quiz"]["feedback"]
    assert feedback["is_right"]
    assert "passed" in feedback["footnote"]
