import shlex
import sys
from random import Random
from statistics import fmean, mode

import numpy as np
import pytest

from euchre.arena import external_bot, player_registry
from euchre.arena.match import Match, run_match
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.rollout_policy import RolloutPolicy
from euchre.bots.hard.simulator.batch import OUTCOME_POINTS, get_team_sign
from euchre.bots.hard.simulator.equity import POINTS_ONLY_SCORE_INDEX
from euchre.rules import STANDARD, Rules, Seat
from euchre.training.self_play import deal_random_batch
from tests.support.hands import build_hand


def test_a_side_against_itself_scores_exactly_zero():
    report = run_match(Match("medium", "medium"), 20)
    assert report["mean"] == 0
    assert report["error"] == 0
    assert sum(side["calls"] for side in report["sides"]) == 1


@pytest.mark.parametrize(
    ("stronger", "weaker", "quick_count", "thorough_count"),
    [("medium", "easy", 100, 300), ("network", "medium", 120, 600)],
)
def test_the_stronger_level_wins(stronger, weaker, quick_count, thorough_count, pytestconfig):
    is_thorough = pytestconfig.getoption("thorough")
    report = run_match(
        Match(stronger, weaker), thorough_count if is_thorough else quick_count, process_count=1
    )
    assert report["mean"] > (2 if is_thorough else 1) * report["error"]


@pytest.mark.parametrize("players", [3, 2])
def test_without_teams_a_side_against_itself_gets_an_equal_share(players):
    rules = Rules(players=players, target=5)
    for duplicate_index in range(players):
        assert Match("medium", "medium", False, rules).play_duplicate(duplicate_index)[0] == 0
    report = run_match(Match("medium", "medium", True, rules), 5, process_count=1)
    assert report["games"] == 6
    assert report["mean"] == pytest.approx(1 / players)


@pytest.mark.parametrize("players", [3, 2])
def test_medium_beats_easy_without_teams(players):
    match = Match("medium", "easy", rules=Rules(players=players))
    assert fmean(match.play_duplicate(duplicate_index)[0] for duplicate_index in range(100)) > 0.1


def test_side_a_has_one_seat_of_three():
    rules = Rules(players=3)
    players = Match("hard", "easy+medium", rules=rules).assign_players(Seat.WEST)
    assert players == {"S": "easy", "W": "hard", "E": "medium"}
    with pytest.raises(external_bot.BotError, match="has one seat"):
        run_match(Match("easy+medium", "hard", rules=rules), 1)


def test_the_policy_beats_the_model_of_medium_in_the_batch_simulator():
    """Gives the significance that a quick match of "network" against "medium" lacks."""
    deal_count, rng = 3000, np.random.default_rng(0)
    deals = deal_random_batch(STANDARD, np.full(deal_count, POINTS_ONLY_SCORE_INDEX), rng)
    points = np.zeros(deal_count)
    for team in range(2):
        batch = deals.take_rows(np.arange(deal_count))
        uses_opponent_model = np.tile(np.arange(4) % 2 != team, (deal_count, 1))
        RolloutPolicy(load_trained_policy(), np.zeros((deal_count, 4, 2)), uses_opponent_model).run_rollouts(
            batch
        )
        points += OUTCOME_POINTS[batch.compute_outcomes()] * get_team_sign(team) / 2
    assert points.mean() > 4 * points.std() / deal_count**0.5


def test_a_silent_program_times_out_and_its_children_are_killed(monkeypatch):
    """The silent process is a child of the bot's process, and holds the pipe open."""
    monkeypatch.setattr(external_bot, "REPLY_TIMEOUT_SECONDS", 1)
    silent = [sys.executable, "-c", "import time; time.sleep(3600)"]
    bot = external_bot.ExternalBot(
        shlex.join([sys.executable, "-c", f"import subprocess; subprocess.run({silent})"])
    )
    with pytest.raises(external_bot.BotError, match="does it flush"):
        bot(build_hand().view(), None)
    assert bot.process.stdout.read() == b""  # EOF arrives only after every writer has exited


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    started = []
    monkeypatch.setattr(external_bot.sys, "platform", "win32")
    monkeypatch.setattr(external_bot.subprocess, "Popen", lambda command, **_: started.append(command))
    external_bot.ExternalBot(r"C:\bots\mine.exe --fast")
    assert started == [r"C:\bots\mine.exe --fast"]


def test_openspiels_bot_can_take_a_side():
    report = run_match(Match("medium", "ismcts"), 4, process_count=1)
    assert report["error"] > 0  # it would be 0 if Medium played both sides


def test_openspiels_bot_calls_a_loner_and_passes_a_weak_hand():
    ismcts = player_registry.create_player("ismcts")
    for cards, move in (("JH JD AH KH QH", "H!"), ("9C TC 9S TS 9D", "pass")):
        # Its sampler takes no seed, so the test uses the mode of 25 moves.
        assert mode(ismcts(build_hand(S=cards), Random(seed)) for seed in range(25)) == move
