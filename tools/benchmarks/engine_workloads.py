"""Timings of the engine itself. The same source runs natively and in the page's worker."""

import json
from random import Random
from time import perf_counter

import numpy as np

from euchre.app.dispatcher import App
from euchre.bots import LEVELS
from euchre.bots.hard.networks.policy import load_trained_policy
from euchre.bots.hard.search.deal_sampler import DealSampler
from euchre.bots.hard.simulator.equity import encode_score
from euchre.coach.analysis import diagnose_mistake, hint, why_not
from euchre.coach.course import load_lessons
from euchre.coach.grades import grade
from euchre.rules import Game, Rules


def format_latencies(seconds: list[float]) -> str:
    """Return the median, 95th percentile and maximum of `seconds` as text, in milliseconds."""
    if not seconds:
        return "no sample"
    milliseconds = sorted(1000 * duration for duration in seconds)
    median, percentile_95 = milliseconds[len(milliseconds) // 2], milliseconds[len(milliseconds) * 95 // 100]
    return (
        f"median {median:.0f} ms, 95th percentile {percentile_95:.0f} ms, slowest {milliseconds[-1]:.0f} ms"
    )


def benchmark_rollouts(seed: int, player_count: int = 4) -> str:
    """Return the rollouts per second, batched and one at a time, as text."""
    rng = Random(seed)
    view = Game.start(Rules(players=player_count), rng).hand.view()
    initial_batch = DealSampler(view).sample_deals(2000, encode_score(view.state), rng).initial_batch
    rates = []
    for batches in ([np.arange(2000)] * 3, np.arange(100)[:, None]):
        start_time = perf_counter()
        for rows in batches:
            load_trained_policy(player_count).run_rollouts(initial_batch.take_rows(rows))
        rates.append(sum(map(len, batches)) / (perf_counter() - start_time))
    batched_rate, single_rate = rates
    summary = f"{batched_rate:.0f} a second batched, {single_rate:.0f} one at a time"
    return f"{summary}: {batched_rate / single_rate:.0f} times as fast"


_app = App()


def benchmark_hints(count: int, seed: int, player_count: int = 4) -> str:
    """Return the latencies of `hint` and `why_not` in `count` uncached positions, as text."""
    rng, hint_durations, why_not_durations = Random(seed), list[float](), list[float]()
    while len(hint_durations) < count:
        hand = Game.start(Rules(players=player_count), rng).hand
        while not hand.state.result:
            view = hand.view()
            if len(view.legal) > 1 and rng.random() < 0.3:
                start_time = perf_counter()
                best_move = hint(view).move
                hint_durations.append(perf_counter() - start_time)
                start_time = perf_counter()
                why_not(view, rng.choice([move for move in view.legal if move != best_move]))
                why_not_durations.append(perf_counter() - start_time)
            hand = hand.after(LEVELS["medium"](view, rng))
    return f"a hint: {format_latencies(hint_durations)}; why not: {format_latencies(why_not_durations)}"


def benchmark_diagnoses(count: int, seed: int, player_count: int = 4) -> str:
    """Return the latencies of `count` diagnoses of Easy's mistakes, from three starting points, as text."""
    rng, timestamps = Random(seed), list[list[float]]()
    while len(timestamps) < count:
        hand = Game.start(Rules(players=player_count), rng).hand
        while not hand.state.result:
            view = hand.view()
            move = LEVELS["easy"](view, rng)
            if move != LEVELS["medium"](view, rng) or (len(view.legal) > 1 and rng.random() < 0.2):
                start_time = perf_counter()
                hint(view)
                hint_time = perf_counter()
                grade(view, move)
                grade_time = perf_counter()
                if diagnose_mistake(view, move):
                    timestamps.append([start_time, hint_time, grade_time, perf_counter()])
            hand = hand.after(move)
    return "; ".join(
        f"{label}: {format_latencies([times[-1] - times[index] for times in timestamps[:count]])}"
        for index, label in enumerate(("from a new position", "after its hint", "after its grade"))
    )


def benchmark_euchre_night() -> str:
    """Return the command latencies of a Euchre night with no idle time to precompute other tables."""
    _app.handle_command('{"do": "configure", "settings": {"level": "medium"}}')
    table = json.loads(_app.handle_command('{"do": "begin", "mode": "night"}'))["table"]
    durations = list[float]()
    while table["phase"] != "game-over":
        command = {"do": "advance" if table["pause"] else "next_hand"}
        if not (table["pause"] or table["result"]):
            moves = [button["move"] for button in table["buttons"] if not button["illegal_reason"]]
            moves += [card["code"] for card in table["hand"] if not card["illegal_reason"]]
            command = {"do": "move", "move": moves[0]}
        start_time = perf_counter()
        table = json.loads(_app.handle_command(json.dumps(command)))["table"]
        durations.append(perf_counter() - start_time)
    return format_latencies(durations)


def benchmark_lessons() -> str:
    """Return the latencies of opening every step of every lesson."""
    durations = []
    for lesson in load_lessons():
        for step in range(len(lesson.steps) + 1):
            start_time = perf_counter()
            reply = json.loads(
                _app.handle_command(json.dumps({"do": "lesson", "key": lesson.key, "step": step}))
            )
            durations.append(perf_counter() - start_time)
            assert "error" not in reply
    return format_latencies(durations)


def play_full_game(player_count: int) -> None:
    """Play one game against Hard through the app's commands, including grading and storage."""
    configure = {"do": "configure", "settings": {"level": "hard"}, "rules": {"players": player_count}}
    assert "error" not in json.loads(_app.handle_command(json.dumps(configure)))
    table = json.loads(_app.handle_command('{"do": "begin", "mode": "game"}'))["table"]
    while table["phase"] != "game-over":
        command = {"do": "next_hand" if table["result"] else "advance"}
        if table["allowed_actions"]["hint"]:
            command = {
                "do": "move",
                "move": json.loads(_app.handle_command('{"do": "hint"}'))["hint"]["move"],
            }
        table = json.loads(_app.handle_command(json.dumps(command)))["table"]
