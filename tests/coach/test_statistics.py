"""The totals of finished games."""

from random import Random

import pytest

from euchre.arena import sample_games
from euchre.coach.statistics import Totals
from euchre.rules import SEATS, Seat


def test_totals_count_games_streaks_calls_and_trumps():
    rng, totals = Random(0), Totals()
    games = [sample_games.play_game("medium", rng) for _ in range(40)]
    for game in games:
        totals.record_game(game.hands, Seat.SOUTH, assisted=False)
    results = "".join("w" if game.winner == "NS" else " " for game in games)
    assert totals["games"] == 40
    assert totals["wins"] == results.count("w")
    assert totals["best_streak"] == max(map(len, results.split()))
    assert sum(totals[f"calls_{bidding_index}"] for bidding_index in range(4)) == sum(
        hand.state.maker == "S" for game in games for hand in game.hands
    )
    assert all(
        totals[f"trumps_{seat}"] == pytest.approx(totals["trumps_expected"], rel=0.12) for seat in SEATS
    )
