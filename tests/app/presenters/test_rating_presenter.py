"""The rating, at the end of a game and over many games."""

import pytest

from euchre.app.presenters.habit_presenter import build_habit_model
from euchre.app.presenters.rating_presenter import build_rating_model
from euchre.coach.habits import Habit
from euchre.coach.rating import MIN_RATED_CHOICES, Losses
from euchre.ideas import Topic
from tests.support.fake_tab import FakeTab, open_tab
from tests.support.hands import build_hand
from tests.support.saves import replace_save_fields
from tests.support.scenarios import choose_hard_move


@pytest.mark.usefixtures("rate_short_games")
def test_a_win_begins_with_what_went_well_and_hards_moves_have_the_top_rating():
    tab = open_tab(build_hand(S="JH JD AH KH QH", score=(1, 0), target=5))
    tab.finish_game(choose_hard_move)
    tab.run_background_work()
    praise_note, rating_note = tab.table["result"]["notes"]
    assert tab.losses[0].rating == 0
    assert praise_note.startswith("Well done: you made a loner")
    assert rating_note == "This game's rating: 2000, Master."


def test_the_end_of_a_game_and_statistics_name_a_habit_and_offer_its_drill():
    earlier_games = [{"hands": 9, "counts_first_choices": True, "mistake_counts": {"missed_a_loner": 2}}]
    stored = open_tab(build_hand(S="JH JD AH KH QH", score=(3, 0), target=7)).stored
    tab = FakeTab(replace_save_fields(stored, losses=earlier_games))
    tab("move", move="H")
    tab.finish_game(choose_hard_move)
    tab.run_background_work()
    result, (habit,) = tab.open_copy().table["result"], tab.get_statistics()["habits"]
    assert result["notes"][2] == "To work on: you missed a loner, 3 times in your last 2 games."
    assert habit["title"] == "You missed a loner"
    assert habit["action"] in result["actions"]
    assert tab(**habit["action"]["command"])["quiz"]["note"] == "1 of 5 · from your game"


def test_a_declining_habit_is_shown_becoming_rarer():
    expected_text = "Getting rarer: once in your last 2 games, down from 5 in the 2 before."
    assert build_habit_model(Habit("led_too_low", [3, 2, 0, 1]))["text"] == expected_text


def build_losses(points, game_count):
    return [Losses(10, points, points**2 / 3, {Topic.NEXT: points})] * game_count


def test_more_hands_narrow_the_confidence_interval():
    one_game, twenty_games = build_rating_model(build_losses(2, 1)), build_rating_model(build_losses(2, 20))
    assert twenty_games["rating"] == 1100
    assert one_game["low"] < twenty_games["low"] < twenty_games["rating"]


def test_only_a_significant_change_is_reported_as_a_trend():
    assert build_rating_model(build_losses(2, 20))["trend_text"] == "No clear change yet."
    improving_losses = build_losses(3, 10) + build_losses(0.5, 10)
    assert build_rating_model(improving_losses)["trend_text"] == "Rising: from 767 to 1600."


def test_a_rating_requires_a_minimum_of_choices_over_all_games():
    short_game = Losses(3, choice_count=MIN_RATED_CHOICES - 1)
    assert short_game.rating is None
    assert build_rating_model([short_game]) is None
    assert build_rating_model([short_game, Losses(1, choice_count=1)])["rating"] == 2000
    assert build_rating_model([Losses(3), short_game])["rating"] == 2000
