import json
import os
import shlex
import subprocess
import sys
from random import Random

import pytest

from euchre.arena import sample_games
from euchre.coach import review_report
from euchre.coach.review_report import format_report
from euchre.records import egn
from euchre.records.record import GameRecord
from tests.support.hands import build_hand
from tools.build.toolchain import PROJECT_ROOT

EUCHRE_COMMAND = [sys.executable, "-m", "euchre"]


def run_euchre(*arguments, **environment):
    command = [*EUCHRE_COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, env=os.environ | environment)


def test_an_outside_bot_plays_in_the_arena_under_house_rules():
    bot = f"cmd:{shlex.join([*EUCHRE_COMMAND, 'bot', '--level', 'medium'])}"
    rules = ["--rule=going_under", "--rule=benny", "--rule=deck=32", "--rule=target=5"]
    report = json.loads(run_euchre("arena", bot, "medium", "--games=4", "--json", *rules).stdout)
    assert report["games"] == 4
    assert report["mean"] == 0.5


def test_a_review_is_the_same_in_several_processes(monkeypatch):
    monkeypatch.setattr(review_report, "MIN_DECISIONS_PER_PROCESS", 1)
    record = GameRecord([sample_games.play_game("easy", Random(0)).hands[0]])
    expected = review_report.build_report(record, record.seats[:2])
    assert review_report.build_report(record, record.seats[:2], process_count=2) == expected


def test_replay_and_review(tmp_path):
    game, path = sample_games.play_game("easy", Random(0)), tmp_path / "game.egn"
    path.write_text(egn.write_record(GameRecord(list(game.hands))))
    assert json.loads(run_euchre("replay", path, "--json").stdout) == {
        "score": list(game.score),
        "hands": len(game.hands),
    }
    (seat,) = json.loads(run_euchre("review", path, "--seat=1", "--json").stdout)["seats"]
    assert seat["name"] == "West"
    assert {"best", "mistake"} <= {decision["grade"] for decision in seat["decisions"]}
    assert all(bool(decision["diagnosis"]) == bool(decision["cost"]) for decision in seat["decisions"])
    diagnosis = next(decision["diagnosis"] for decision in seat["decisions"] if decision["cost"])
    assert f"\n    {diagnosis['title']}. {diagnosis['text']}" in format_report([seat])


def test_unencodable_names_are_replaced_and_notes_go_to_stderr(tmp_path):
    path = tmp_path / "game.egn"
    path.write_text(
        egn.write_record(GameRecord([build_hand(moves="pass")], names=("Zoë", "李", "\ud800", "Al")))
    )
    replayed = run_euchre("replay", path, PYTHONIOENCODING="ascii")
    assert replayed.stdout == "Zo? and ?: 0. ? and Al: 0. Hands: 1.\n"
    assert "Deal 1 is unfinished" in replayed.stderr
    assert "Zo?" in run_euchre("review", path, PYTHONIOENCODING="ascii").stdout


def test_the_bot_limits_blas_to_one_thread_before_numpy_is_imported():
    script = """import os, sys
del os.environ["OPENBLAS_NUM_THREADS"]
from euchre.cli import main
main(["bot"])
print("numpy" in sys.modules, os.environ["OPENBLAS_NUM_THREADS"])"""
    assert subprocess.check_output([sys.executable, "-c", script], input="", text=True) == "False 1\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["arena", "hard", "expert", "--deals=1"], "No player is called 'expert'"),
        (["arena", "hard", "easy", "--deals=0"], "whole number"),
        (["arena", "hard", "easy", "--deals=1", "--rule=deck=52"], "deck cannot be 52"),
        (["arena", "easy", "cmd:no-such-program", "--deals=1"], "Could not start"),
        (["arena", "easy", f"cmd:{sys.executable} -c 'input(); print(1)'", "--deals=1"], "The request was"),
        (["replay", "no-such-file.egn"], "There is no file called no-such-file.egn."),
        (["replay", "."], ". is a folder, not a game record."),
        (["review", PROJECT_ROOT / "web/icons/icon.png"], "it may be a photo"),
        (["arena", "easy", "cmd: ", "--deals=1"], "needs a command after it"),
    ],
)
def test_bad_input_gets_a_message_and_no_traceback(arguments, cause):
    process = run_euchre(*arguments)
    assert process.returncode > 0
    assert cause in process.stderr
    assert "Traceback" not in process.stderr
