"""Habits, and the rating that a player sees."""

import pytest

from euchre.coach.habits import Habit, find_habits, find_latest_habit
from euchre.coach.rating import LEVEL_RATINGS, Losses, compute_skill_rating, get_rank


def build_games(*mistake_counts):
    return [Losses(10, mistake_counts=counts) for counts in mistake_counts]


def test_a_habit_is_a_named_mistake_that_recurs_in_games_that_counted_mistakes():
    games = build_games(
        None, {"led_too_low": 1, "other": 5, "unknown": 5}, {"led_too_low": 2, "missed_a_void": 1}
    )
    assert find_habits(games) == [Habit("led_too_low", [1, 2])]


def test_the_latest_habit_prefers_one_that_occurred_in_the_last_game():
    games = build_games({"led_too_low": 5, "missed_a_void": 1}, {"missed_a_void": 1})
    assert find_latest_habit(games).key == "missed_a_void"


@pytest.mark.parametrize(
    ("counts", "expected"),
    [([2, 2, 1, 1], True), ([2, 2, 2, 1], False), ([3, 0], False), ([9, 0, 0, 0, 0], False), ([], False)],
)
def test_a_habit_declines_if_it_halves_between_equal_runs_of_games(counts, expected):
    assert Habit("led_too_low", counts).is_declining == expected


def test_the_skill_rating_is_monotone_with_the_bots_at_round_values():
    ratings = [compute_skill_rating(loss / 1000) for loss in range(-10, 5000)]
    assert ratings == sorted(ratings, reverse=True)
    for player_count, losses in LEVEL_RATINGS.items():
        assert [compute_skill_rating(loss, player_count) for loss in losses.values()] == [2000, 1600, 1000]
    assert len(set(map(get_rank, ratings))) == 7
