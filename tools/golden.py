"""Golden records for refactoring: `python -m tools.golden record FILE`, change the code, then `compare FILE`.

A record holds the replies and storage writes of seeded sessions, command-line output, and seeded bot moves.
Hard's moves depend on floating-point rounding, so record and compare on one machine.
"""

import json
import lzma
import sys
from argparse import ArgumentParser
from base64 import b64encode
from collections.abc import Iterator
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random, SystemRandom
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from euchre import cli
from euchre.app.dispatcher import App
from euchre.arena import sample_games
from euchre.bots import LEVELS
from euchre.coach.analysis import hint
from euchre.ideas import reason
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import Rules

type Json = dict[str, Any]

BACKUPS = sorted(Path(__file__).parents[1].glob("tests/**/backup-format-*.json"))
MIXED_RULES = ("benny", "defend_alone", "going_under", "ace_no_face", "no_trump", "partners_best", "deck=28")
RULE_SETS = ((), MIXED_RULES, ("stick_the_dealer=false", "canadian_loner", "alone_must_take_five"))
MAX_COMMANDS_PER_GAME = 2000
MAX_DIFFERENCES_SHOWN = 20


def send_seeded(app: App, command: Json, seed: int) -> Json:
    """Return the reply to `command`, with every source of system randomness replaced by `Random(seed)`."""
    rng, set_seed = Random(seed), Random.seed
    with ExitStack() as stack:
        stack.enter_context(patch.object(SystemRandom, "random", lambda _: rng.random()))
        stack.enter_context(patch.object(SystemRandom, "getrandbits", lambda _, k: rng.getrandbits(k)))
        stack.enter_context(
            patch.object(Random, "seed", lambda r, a=None: set_seed(r, seed if a is None else a))
        )
        reply: Json = json.loads(app.handle_command(json.dumps(command)))
    return reply


def iter_embedded_commands(value: object) -> Iterator[Json]:
    """Yield every command that a reply offers to the page."""
    if isinstance(value, dict) and "do" in value:
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from iter_embedded_commands(item)


class SessionRecorder:
    """Drives an `App` through commands alone, and keeps each command with its reply."""

    def __init__(self, seed: int, stored: Json | None = None) -> None:
        """Create an `App` and record its `start` command, with `stored` as the initial storage."""
        self.app, self.rng, self.seed = App(), Random(seed), seed
        self.exchanges: list[Json] = []
        self.send("start", stored=stored or {})

    def send(self, do: str, **fields: Any) -> Json:
        """Send a seeded command, append it and its reply to `exchanges`, and return the reply."""
        command, seed = {"do": do, "today": "2027-01-09", **fields}, 100_000 * self.seed + len(self.exchanges)
        reply = send_seeded(self.app, command, seed)
        self.exchanges.append({"command": command, "seed": seed, "reply": reply})
        self.table: Json = reply["table"]
        return reply

    def send_offered_commands(self, reply: Json, depth: int) -> None:
        """Send up to `depth` commands, each chosen at random from those in the previous reply."""
        for _ in range(depth):
            offered = [*iter_embedded_commands({**reply, "home": None, "table": None, "route": None})]
            if not offered:
                return
            quiz, command = reply.get("quiz"), self.rng.choice(offered)
            if quiz and quiz["answer"]:
                command = {**quiz["answer"], "move": self.choose_move(quiz)}
            reply = self.send(**command)

    def choose_move(self, table: Json) -> str:
        """Return a random legal move from the buttons of `table`, or else from its cards."""
        moves = [
            button["move"] for button in table["buttons"] if button["move"] and not button["illegal_reason"]
        ]
        return str(
            self.rng.choice(moves or [card["code"] for card in table["hand"] if not card["illegal_reason"]])
        )

    def play_game(self, help_rate: float = 0) -> None:
        """Play to the end. `help_rate` is the share of turns on which help is asked for."""
        for _ in range(MAX_COMMANDS_PER_GAME):
            if self.table["phase"] == "game-over":
                break
            if self.table["pause"] or self.table["result"]:
                self.send("advance" if self.table["pause"] else "next_hand")
            elif self.rng.random() < help_rate:
                name = self.rng.choice(["hint", "undo", "finish", "think", "options", "explain", "show_me"])
                about = {"about": "table"} if name in ("options", "explain", "show_me") else {}
                move = {"move": self.choose_move(self.table)} if name in ("explain", "show_me") else {}
                self.send(name, **about, **move)
            elif question := self.send("move", move=self.choose_move(self.table)).get("question"):
                self.send(**question["yes"]["command"])

    def review_game(self, source: str) -> None:
        """Record the commands that grade, step through, export and play on the game `source`."""
        review = self.send("review", source=source).get("review")
        while review and review["progress"][0] < review["progress"][1]:
            review = self.send("grade_review")["review"]
        for move_index in range(0, 20, 3):
            self.send("review", source=source, at=[0, move_index], cards_open=bool(move_index % 2))
        for name in ("export", "play_on"):
            self.send(name)


def format_sample_record() -> str:
    """Return the first three hands of a seeded game of Easy as EGN text."""
    return egn.write_record(GameRecord(sample_games.play_game("easy", Random(1), Rules(target=5)).hands[:3]))


def iter_game_sessions() -> Iterator[SessionRecorder]:
    """Yield one recorded session per rule set: a full game, its review, statistics and drills."""
    settings: tuple[Json, ...] = (
        {"level": "easy", "warn": True},
        {"level": "medium", "auto_play": True, "auto_claim": True, "company": False},
        {"level": "hard", "open_hands": True, "count_cards": True, "hold_tricks": True},
    )
    for seed, rules in enumerate(RULE_SETS):
        session = SessionRecorder(seed)
        session.send(
            "configure", settings=settings[seed], rules=Rules.parse([*rules, "target=5"]).get_changes()
        )
        session.send("begin", mode="game")
        session.play_game(help_rate=0.2)
        game_id, result = session.table["id"], session.table["result"]
        while session.send("think")["has_more_work"]:
            pass
        recap = session.send("review", source=game_id)["review"]["recap"]
        session.send("ask_partner")
        session.send("replay_deal")
        session.review_game(game_id)
        session.send_offered_commands(session.send("statistics", level=settings[seed]["level"]), 3)
        session.send_offered_commands(session.send("drill"), 6)
        session.send("open_link", fragment=recap["link"])
        session.send_offered_commands(session.send("open_link", fragment=result["share"]["link"]), 1)
        session.play_game()
        session.send_offered_commands(
            session.send("open_backup", pasted=session.send("back_up")["file"]["text"]), 1
        )
        yield session
    for seed, mode in enumerate(("night", "daily"), 10):
        session = SessionRecorder(seed)
        session.send("introduce", mode=mode)
        session.send("begin", mode=mode)
        session.send("prepare")
        session.play_game()
        session.send("compare", source=session.table["id"], hand_index=0)
        session.send("review", source=session.table["id"], at=[5, 5])
        session.send("calendar")
        session.send("statistics", level="medium")
        yield session


def iter_other_sessions() -> Iterator[SessionRecorder]:
    """Yield recorded sessions of the course, drills, position entry, a record and sample backups."""
    session = SessionRecorder(20)
    for name in ("course", "drills") * 4:
        session.send_offered_commands(session.send(name), 20)
    for _ in range(3):
        position = session.send("position")["position"]
        for _ in range(20):
            picks = [bid["move"] for bid in position["bids"]] + [c["code"] for c in position["deck"] if c]
            position = session.send("enter", pick=session.rng.choice(picks or ["pass"])).get(
                "position", position
            )
        session.send("set_table", score=[3, 9], rules={"benny": True})
        session.send("correct", card=0)
        for name in ("take_back", "take_back", "pass_around", "play_out"):
            session.send(name)
    session.send("open_record", file=b64encode(format_sample_record().encode()).decode(), name="sample.egn")
    session.review_game("file")
    yield session
    for seed, path in enumerate(BACKUPS, 30):
        session = SessionRecorder(seed, json.loads(path.read_bytes())["euchre backup"])
        for level in LEVELS:
            for game in session.send("statistics", level=level)["statistics"]["past"]:
                session.send("review", source=game["id"], at=[0, 3])
        session.send_offered_commands(session.send("abandon", id=session.send("resume")["table"]["id"]), 1)
        session.send_offered_commands(session.send("open_backup", pasted=path.read_text(encoding="utf-8")), 1)
        yield session


def collect_cli_output() -> Json:
    """Run a fixed list of command lines and return the standard output of each."""
    outputs = {}
    with TemporaryDirectory() as directory:
        path = Path(directory, "sample.egn")
        path.write_text(format_sample_record(), encoding="utf-8")
        for line in (
            *("replay FILE", "replay FILE --json", "review FILE --seat 0", "review FILE --seat 1 --json"),
            *("drill --list", "drill --topic next --seed 1", "drill --topic throwing --seed 1 --json"),
            *("arena medium easy --deals 20 --jobs 1", "arena network rusty --games 2 --jobs 1 --json"),
        ):
            with redirect_stdout(StringIO()) as output, redirect_stderr(StringIO()):
                cli.main([str(path) if word == "FILE" else word for word in line.split()])
            outputs[line] = output.getvalue()
    return outputs


def collect_bot_output() -> Json:
    """Return each level's moves in seeded games, Hard's hints, and the reason for each legal move."""
    outputs: Json = {}
    for seed, words in enumerate(RULE_SETS):
        for level, game_count in (("easy", 8), ("medium", 8), ("hard", 1)):
            rules = Rules.parse([*words, "target=5"] if level == "hard" else words)
            hands = [
                h
                for n in range(game_count)
                for h in sample_games.play_game(level, Random(10 * seed + n), rules).hands
            ]
            views = [hand.rewound(n).view() for hand in hands[:40] for n in range(len(hand.moves))]
            outputs[f"{level} {seed}"] = {
                "moves": [" ".join(hand.moves) for hand in hands],
                "hints": [" ".join(map(str, hint(view))) for view in views[:40] if level == "hard"],
                "reasons": [reason(view, move).why for view in views for move in view.legal],
            }
    return outputs


def iter_differences(expected: Any, actual: Any, path: str) -> Iterator[str]:
    """Yield each value of `expected` that `actual` lacks or changes. Only storage may not gain keys."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key in expected.keys() | (actual.keys() if path.endswith(".writes") else set()):
            yield from iter_differences(expected.get(key, ...), actual.get(key, ...), f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            yield from iter_differences(pair[0], pair[1], f"{path}[{index}]")
    elif expected != actual:
        yield f"{path}: expected {expected!r:.300}, got {actual!r:.300}"


def iter_session_differences(sessions: list[list[Json]]) -> Iterator[str]:
    """Send the recorded commands again. Each session stops at its first reply that differs."""
    for session_index, exchanges in enumerate(sessions):
        app = App()
        for index, exchange in enumerate(exchanges):
            reply = send_seeded(app, exchange["command"], exchange["seed"])
            path = f"sessions[{session_index}][{index}]({exchange['command']['do']})"
            if differences := [*iter_differences(exchange["reply"], reply, path)]:
                yield from differences
                break


def record_sessions() -> list[list[Json]]:
    """Run every scripted `App` session and return each one's commands, seeds and replies."""
    return [session.exchanges for session in (*iter_game_sessions(), *iter_other_sessions())]


def main() -> None:
    """Record the app, command-line and bot outputs to a golden file, or compare them with one."""
    collectors = {"sessions": record_sessions, "cli": collect_cli_output, "bots": collect_bot_output}
    parser = ArgumentParser(prog="python -m tools.golden", description=__doc__)
    parser.add_argument("action", choices=("record", "compare"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--only", nargs="+", choices=collectors, default=list(collectors))
    options = parser.parse_args()
    if options.action == "record":
        golden = {part: collectors[part]() for part in options.only}
        options.file.write_bytes(lzma.compress(json.dumps(golden).encode(), preset=1))
        return
    golden = json.loads(lzma.decompress(options.file.read_bytes()))
    differences: list[str] = []
    for part in options.only:
        expected: Any = golden[part]
        if part == "sessions":
            differences += iter_session_differences(expected)
        else:
            differences += iter_differences(expected, collectors[part](), part)
    print(*differences[:MAX_DIFFERENCES_SHOWN], f"{len(differences)} differences", sep="\n")
    sys.exit(bool(differences))


if __name__ == "__main__":
    main()
