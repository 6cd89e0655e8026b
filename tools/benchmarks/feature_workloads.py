"""Timings of the commands of each feature. The same source runs natively and in the page's worker."""

import json
from base64 import b64encode
from collections import defaultdict
from random import Random
from time import perf_counter
from typing import Any

from euchre.app.dispatcher import App
from euchre.app.storage.profile_directory import MAX_PROFILE_COUNT
from euchre.bots import LEVELS
from euchre.records import egn, links
from euchre.records.pasted_links import MAX_TEXT_LENGTH
from euchre.records.record import GameRecord
from euchre.rules import Game

MAX_COMMAND_COUNT = 60  # of each kind


class TimedApp:
    """An `App` whose `durations` has the seconds of each command, by label."""

    def __init__(self, stored: dict[str, str]) -> None:
        self._app, self.durations = App(), defaultdict[str, list[float]](list)
        self.send_command("Loading the save", do="start", stored=stored)

    def send_command(self, label: str, /, **fields: object) -> Any:
        """Return the reply to the command `fields`, and record its duration under `label` if that is set."""
        command_json, start_time = json.dumps({"today": "2027-01-02", **fields}), perf_counter()
        reply_json = self._app.handle_command(command_json)
        if label:
            self.durations[label].append(perf_counter() - start_time)
        reply = json.loads(reply_json)
        if "error" in reply:
            raise RuntimeError(f"{command_json[:80]} failed: {reply['error']}")
        return reply


def _find_legal_move(model: Any) -> str:
    """Return the first legal move of a table or a quiz."""
    moves = [button["move"] for button in model["buttons"] if not button["illegal_reason"]]
    return str((moves or [card["code"] for card in model["hand"] if not card["illegal_reason"]])[0])


def _run_review(app: TimedApp, hand_count: int, rng: Random) -> None:
    """Open a record of `hand_count` hands, begin its grading, and step through it."""
    hands = []
    for _ in range(hand_count):
        hand = Game.start(rng=rng).hand
        while not hand.state.result:
            hand = hand.after(LEVELS["easy"](hand.view(), rng))
        hands.append(hand)
    file = b64encode(egn.write_record(GameRecord(hands, for_points=True)).encode()).decode()
    app.send_command("Reading a record", do="open_record", file=file, name="a.egn")
    app.send_command("Opening a review", do="review", source="file")
    for _ in range(MAX_COMMAND_COUNT):
        graded_count, total_count = app.send_command("A grading step", do="grade_review")["review"][
            "progress"
        ]
        if graded_count == total_count:
            break
    for move_index in range(20):
        app.send_command("A review's step", do="review", source="file", at=[hand_count - 1, move_index])


def _run_daily_drills(app: TimedApp) -> None:
    reply = app.send_command("Opening Today's ten", do="drill_today")
    for _ in range(10):
        quiz = reply["quiz"]
        reply = app.send_command("An answer in Today's ten", **quiz["answer"], move=_find_legal_move(quiz))
        reply = app.send_command("The next of Today's ten", **reply["quiz"]["next"])


def _run_profiles(app: TimedApp, profile_count: int) -> None:
    """Add profiles up to `profile_count`, and switch between the first and each other."""
    first_name = app.send_command("Listing the profiles", do="profiles")["profiles"]["lines"][0]["name"]
    app.send_command("", do="save_profile", name="Person 0", portrait="crown", previous_name=first_name)
    for index in range(1, profile_count):
        app.send_command("Adding a profile", do="save_profile", name=f"Person {index}", portrait="crown")
        for name in (f"Person {index}", "Person 0"):
            app.send_command("Switching the profile", do="switch_profile", name=name)


def _run_handoffs(app: TimedApp) -> None:
    """Play a game of two people on one device."""
    app.send_command("Opening the seating", do="seating")
    app.send_command("", do="choose_seat", seat="W", kind="person", value="Person 1")
    table = app.send_command("Beginning a shared game", do="begin_together")["table"]
    for _ in range(MAX_COMMAND_COUNT):
        if table["pause"] or table["result"]:
            table = app.send_command("", do="advance" if table["pause"] else "next_hand")["table"]
        elif table["cover"]:
            table = app.send_command("A handoff", do="show_cards")["table"]
        else:
            table = app.send_command("A shared game's move", do="move", move=_find_legal_move(table))["table"]


def _run_pasted_link(app: TimedApp, text_length: int, rng: Random) -> None:
    """Paste a deal's link at the end of a message of about `text_length` characters."""
    url = f"https://example.org/euchre/#{links.encode_deal_link(Game.start(rng=rng).hand)}"
    line = "Ann: we're #1! See https://example.org/news?a=1%202#top\n"
    app.send_command("Pasting a link", do="paste_link", text=line * (text_length // len(line)) + url)


def time_features(stored: dict[str, str], is_large: bool, seed: int) -> dict[str, list[float]]:
    """Return the seconds of each feature's commands by label, on the storage `stored`."""
    app, rng = TimedApp(stored), Random(seed)
    _run_review(app, 100 if is_large else 1, rng)
    _run_daily_drills(app)
    _run_profiles(app, MAX_PROFILE_COUNT if is_large else 2)
    _run_handoffs(app)
    _run_pasted_link(app, MAX_TEXT_LENGTH - 500 if is_large else 100, rng)
    return app.durations
