"""Bidding and playing a loner, and Hard's verification of its best option."""

from random import Random

import pytest

from euchre.bots import LEVELS
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.move_selection import (
    MAX_MISSED_GAIN,
    VERIFICATION_ROLLOUT_COUNT,
    SuccessiveElimination,
)
from euchre.bots.hard.search.rollout_search import RolloutSearch
from euchre.bots.medium import suggest_move
from euchre.coach.analysis import analyse, hint
from euchre.coach.reasons import explain
from euchre.rules import Rules, View


def make_view(dealer, upcard, dealt, pass_count, moves="", score=(0, 0), **rules):
    moves = "pass " * pass_count + moves
    return View.of("S", dealt, dealer=dealer, upcard=upcard, moves=moves, score=score, rules=Rules(**rules))


SOLID_CLUBS = make_view("W", "9S", "AD KD AC KC QC", 6, no_trump=True)
FOUR_ACES = make_view("N", "9S", "AH KH AC AS AD", 5, no_trump=True)
TWO_SUIT_DISCARD = make_view("S", "JC", "JS TC AS AD KD", 3, "C!")


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(
    ("view", "expected_moves"),
    [
        pytest.param(SOLID_CLUBS, "C!", id="suit loner over no trump"),
        pytest.param(FOUR_ACES, "NT!", id="five sure tricks off lead"),
        pytest.param(make_view("E", "AS", "JD JH AC JC 9C", 4, score=(6, 8)), "H! D!", id="shorter suit"),
        pytest.param(make_view("N", "9C", "JH JD AH KH TH", 5, "H! 9D"), "KH AH JD JH", id="trump high"),
        pytest.param(TWO_SUIT_DISCARD, "AS", id="discard to two suits"),
    ],
)
def test_loner_scenarios(level, view, expected_moves):
    assert LEVELS[level](view, Random(0)) in expected_moves.split()


@pytest.mark.parametrize(
    ("view", "expected_move"),
    [
        pytest.param(make_view("N", "9D", "AH KH 9H AS KS", 5), "H!", id="solid hand in another seat"),
        pytest.param(make_view("N", "9D", "AH TH 9H AS KS", 5), "H", id="no king of trump"),
        pytest.param(make_view("S", "9H", "AH KH 9C AS KS", 3), "H", id="first round"),
        pytest.param(make_view("N", "9S", "AH KH QH AS AD", 5, no_trump=True), "H!", id="unstopped suit"),
        pytest.param(make_view("N", "9C", "JH JD AH 9H AS", 5, "H! 9D"), "9H", id="trumping high costs"),
        pytest.param(make_view("S", "JC", "JS TC AS AD 9D", 3, "C!"), "9D", id="discard a loser first"),
    ],
)
def test_medium_applies_each_loner_idea_only_under_its_conditions(view, expected_move):
    assert suggest_move(view).move == expected_move


def test_hard_goes_alone_for_partners_best_card_when_the_bonus_is_worthless():
    view = make_view("E", "9D", "AD KC JS KS QH", 4, score=(9, 5), partners_best=True)
    advice = hint(view)
    assert advice.move.endswith("!")
    assert "best card may replace a loser" in advice.why
    assert "going alone adds nothing" not in explain(view, advice.move.removesuffix("!")).reason.why


def test_no_option_beats_the_suit_loner():
    assert min(option.grade.loss for option in analyse(SOLID_CLUBS).options) > -MAX_MISSED_GAIN


def test_why_not_prefers_the_suit_loner_to_no_trump():
    assert "go alone in clubs" in explain(SOLID_CLUBS, "NT").why_not.lower()


def test_five_sure_tricks_are_not_said_to_need_a_partner():
    assert hint(FOUR_ACES).thumb == "Go alone with winners"
    assert "may be lost" not in explain(FOUR_ACES, "NT").reason.why


def test_the_discard_hint_mentions_two_suits():
    assert hint(TWO_SUIT_DISCARD).why.endswith("That leaves you with just two suits.")


@pytest.mark.parametrize("salt", "ab")
@pytest.mark.parametrize("initial_move", ["NT", "NT!", "C"])
def test_hard_finds_the_best_call_from_any_leader_and_small_sample(initial_move, salt):
    search = RolloutSearch(SOLID_CLUBS, load_trained_policy(), salt=salt)
    elimination = SuccessiveElimination(search, for_points=False)
    search.run_rollouts(dict.fromkeys(elimination.options, 9))
    elimination.leader = search.option_by_move[initial_move]
    elimination.options = [elimination.leader]
    elimination.verify_close_options()
    assert elimination.build_decision().move == "C!"


def test_a_small_sample_does_not_overrule_a_large_sample():
    search = RolloutSearch(SOLID_CLUBS, load_trained_policy())
    elimination = SuccessiveElimination(search, for_points=False)
    elimination.leader = search.option_by_move["C!"]
    elimination.options = [elimination.leader]
    search.run_rollouts({search.option_by_move["NT"]: 9, elimination.leader: VERIFICATION_ROLLOUT_COUNT})
    assert elimination.build_decision().move == "C!"
