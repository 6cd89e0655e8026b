"""The `euchre` command. Each subcommand imports only what it needs."""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path
from random import Random

from euchre import serve as server
from euchre.bots import LEVELS, protocol
from euchre.coach import drills, quiz_sheet
from euchre.ideas import Topic
from euchre.records import egn
from euchre.records.record import GameRecord
from euchre.rules import EuchreError, Rules


def run_serve_command(args: Namespace) -> None:
    """Serve the game on this computer."""
    server.serve_site(server.PACKAGED_SITE_DIRECTORY, args.port)


def run_bot_command(args: Namespace) -> None:
    """Answer the bot protocol on standard input."""
    for reply in protocol.serve_requests(LEVELS[args.level], sys.stdin.buffer, Random(args.seed)):
        print(reply, flush=True)


def run_arena_command(args: Namespace) -> None:
    """Play a duplicate match between two sides."""
    from euchre.arena.match import Match, format_report, run_match

    match = Match(args.a, args.b, args.games is not None, Rules.parse(args.rule), args.seed)
    report = run_match(match, args.games or args.deals, args.jobs)
    print(json.dumps(report) if args.json else format_report(report))


def _read_record(path: Path) -> GameRecord:
    """Return the game record at `path`. Its notes are printed to standard error."""
    if path.is_dir():
        raise EuchreError(f"{path} is a folder, not a game record.")
    if not path.exists():
        raise EuchreError(f"There is no file called {path}.")
    with path.open("rb") as file:
        record = egn.read_record(file.read(egn.MAX_FILE_SIZE + 1), path.name)
    for note in record.notes:
        print(note, file=sys.stderr)
    return record


def run_replay_command(args: Namespace) -> None:
    """Check every move of a game record, and print its score."""
    record = _read_record(args.file)
    score, hand_count = record.score, len(record.hands)
    (south, west, north, east), (ns_points, ew_points) = record.names, score
    text = f"{south} and {north}: {ns_points}. {west} and {east}: {ew_points}. Hands: {hand_count}."
    print(json.dumps({"score": score, "hands": hand_count}) if args.json else text)


def run_review_command(args: Namespace) -> None:
    """Grade the decisions in a game record."""
    from euchre.coach.review_report import build_report, format_report

    record = _read_record(args.file)
    if args.seat is not None and args.seat >= len(record.seats):
        raise EuchreError(
            f"This game has the seats 0 to {len(record.seats) - 1}: there is no seat {args.seat}."
        )
    seats = record.seats if args.seat is None else [record.seats[args.seat]]
    seat_reports = build_report(record, seats, args.jobs)
    print(json.dumps({"seats": seat_reports}) if args.json else format_report(seat_reports))


def run_drill_command(args: Namespace) -> None:
    """Print a quiz sheet, and then its answers."""
    if args.list:
        print(*drills.DRILL_TOPICS, sep="\n")
        return
    selected_drills = quiz_sheet.select_drills(Topic(args.topic), args.count, Random(args.seed))
    if args.json:
        print(
            *(
                json.dumps(quiz_sheet.build_drill_request(selected_drill))
                for selected_drill in selected_drills
            ),
            sep="\n",
        )
    else:
        print(quiz_sheet.format_sheet(Topic(args.topic), selected_drills))


def run_bank_command(args: Namespace) -> None:
    """Find the bank of drills by self-play, or check it with a deeper search."""
    from euchre.content_generation.drill_mining import verify_drill_bank, write_drill_bank

    topics = [Topic(key) for key in args.topic]
    for line in (
        verify_drill_bank(topics, args.check, args.seed)
        if args.check
        else write_drill_bank(args.out, topics, args.seed)
    ):
        print(line, flush=True)


def run_train_command(args: Namespace) -> None:
    """Train Hard's networks by self-play. Run it again to resume."""
    from euchre.training.gpu import enable_gpu
    from euchre.training.policy_training import (
        CPU_BATCH_SIZES,
        GPU_BATCH_SIZES,
        TRAINING_CONFIGS,
        train_policy,
    )

    if args.gpu:
        enable_gpu()
    config, batch_sizes = TRAINING_CONFIGS[args.course], GPU_BATCH_SIZES if args.gpu else CPU_BATCH_SIZES
    train_policy(
        config, args.hands, args.seed, args.checkpoint, args.out, args.start, batch_sizes, args.players
    )


def run_imitate_command(args: Namespace) -> None:
    """Train the small networks by which Hard predicts a player like Medium."""
    from euchre.training.imitation import train_opponent_model

    for line in train_opponent_model(args.hands, args.seed, args.out, args.players):
        print(line, flush=True)


def run_guide_command(args: Namespace) -> None:
    """Compute the strategy guide."""
    from euchre.content_generation.strategy_guide import build_guide

    args.out.write_text(json.dumps(build_guide(args.deals), indent=1) + "\n")


def run_audit_command(args: Namespace) -> None:
    """Measure the evaluator, the rating, the forecasts, and what playing for the game gains."""
    from euchre.audits.bids import audit_bids, list_single_rule_variants
    from euchre.audits.policy_comparison import compare_weights
    from euchre.audits.registry import run_audits

    if args.against:
        lines = compare_weights(args.against, Rules.parse(args.rule), args.count, args.seed)
    elif args.bids:
        variants = [Rules.parse(args.rule)] if args.rule else list_single_rule_variants()
        lines = audit_bids(variants, args.count, args.seed)
    else:
        lines = run_audits(args.only, args.count, args.seed, Rules.parse(args.rule))
    for line in lines:
        print(line, flush=True)


def _parse_count(text: str) -> int:
    """Return `text` as an integer from 1 to 10**9, or raise `ArgumentTypeError`."""
    if not text.isdecimal() or not 0 < int(text) <= 10**9:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to a billion")
    return int(text)


def build_parser() -> ArgumentParser:
    root_parser = ArgumentParser(prog="euchre", description="Euchre: play it, test bots, review games.")
    subparsers = root_parser.add_subparsers(required=True, metavar="COMMAND")

    def add_subcommand(name: str, handler: Callable[[Namespace], None]) -> ArgumentParser:
        """Register the subcommand `name`, with the docstring of `handler` as its help text."""
        subparser = subparsers.add_parser(name, help=handler.__doc__, description=handler.__doc__)
        subparser.set_defaults(action=handler)
        return subparser

    add_subcommand("serve", run_serve_command).add_argument("--port", type=int, default=server.DEFAULT_PORT)

    subparser = add_subcommand("bot", run_bot_command)
    subparser.add_argument("--level", choices=LEVELS, default="hard")
    subparser.add_argument("--seed", type=int, help="for Easy's lapses; the other levels need no luck")

    subparser = add_subcommand("arena", run_arena_command)
    for side in "ab":
        subparser.add_argument(
            side, metavar=side.upper(), help="a level, two levels (hard+medium) or cmd:COMMAND"
        )
    length_group = subparser.add_mutually_exclusive_group(required=True)
    length_group.add_argument("--deals", type=_parse_count, help="deals at 0-0, each played from both sides")
    length_group.add_argument("--games", type=_parse_count, help="whole games, in pairs with the same cards")
    subparser.add_argument("--rule", action="append", default=[], help="a house rule: benny, deck=28, ...")
    subparser.add_argument("--seed", type=int, default=0)
    subparser.add_argument("--jobs", type=_parse_count, help="processes (default: one a core)")
    subparser.add_argument("--json", action="store_true")

    replay_parser = add_subcommand("replay", run_replay_command)
    review_parser = add_subcommand("review", run_review_command)
    for subparser in (replay_parser, review_parser):
        subparser.add_argument("file", type=Path, metavar="FILE.egn")
        subparser.add_argument("--json", action="store_true")
    review_parser.add_argument("--seat", type=int, choices=range(4), help="default: every seat")
    review_parser.add_argument("--jobs", type=_parse_count, help="processes (default: one a core)")

    topics = [topic.value for topic in drills.DRILL_TOPICS]
    subparser = add_subcommand("drill", run_drill_command)
    selection_group = subparser.add_mutually_exclusive_group(required=True)
    selection_group.add_argument("--list", action="store_true", help="the topics' keys")
    selection_group.add_argument("--topic", choices=topics, metavar="KEY")
    subparser.add_argument(
        "--count", type=_parse_count, default=10, help=f"questions, up to {quiz_sheet.MAX_QUESTION_COUNT}"
    )
    subparser.add_argument("--seed", type=int, help="the same seed gives the same sheet")
    subparser.add_argument("--json", action="store_true", help="a bot request a line, with answers and why")

    subparser = add_subcommand("bank", run_bank_command)
    subparser.add_argument("--topic", nargs="+", choices=topics, default=topics, metavar="KEY")
    subparser.add_argument(
        "--check", type=_parse_count, metavar="N", help="check so many of each topic, and write nothing"
    )
    subparser.add_argument("--seed", type=int, default=0)
    subparser.add_argument("--out", type=Path, default=Path("euchre/coach/material/drills"))

    subparser = add_subcommand("train", run_train_command)
    subparser.add_argument(
        "--course", choices=("all", "adapt", "house", "cards"), default="all", help="what learns"
    )
    subparser.add_argument("--players", type=int, choices=(4, 3, 2), default=4)
    subparser.add_argument("--gpu", action="store_true", help="train on an NVIDIA GPU, through CuPy")
    subparser.add_argument("--start", type=Path, help="weights to begin from (default: none)")
    subparser.add_argument("--hands", type=_parse_count, default=20_000_000)
    subparser.add_argument("--seed", type=int, default=1)
    subparser.add_argument("--checkpoint", type=Path, default=Path(".cache/training.npz"))
    subparser.add_argument("--out", type=Path, default=Path("weights.npz"))

    subparser = add_subcommand("imitate", run_imitate_command)
    subparser.add_argument("--hands", type=_parse_count, default=80_000)
    subparser.add_argument("--seed", type=int, default=1)
    subparser.add_argument("--players", type=int, choices=(4, 3, 2), default=4)
    subparser.add_argument("--out", type=Path, default=Path("opponent_model.npz"))

    subparser = add_subcommand("guide", run_guide_command)
    subparser.add_argument("--deals", type=_parse_count, default=400_000)
    subparser.add_argument("--out", type=Path, default=Path("web/guide.json"))

    subparser = add_subcommand("audit", run_audit_command)
    subparser.add_argument(
        "--only", nargs="+", choices=("judge", "loners", "rating", "forecasts", "objective")
    )
    subparser.add_argument("--count", type=_parse_count, default=2000, help="positions, or deals")
    subparser.add_argument("--against", type=Path, metavar="WEIGHTS.npz", help="only play these networks")
    subparser.add_argument(
        "--bids", action="store_true", help="only check Hard's bids, under each house rule"
    )
    subparser.add_argument(
        "--rule", action="append", default=[], help="a house rule for --against, --bids or the rating"
    )
    subparser.add_argument("--seed", type=int, default=0)

    return root_parser


def main(argv: Sequence[str] | None = None) -> None:
    """Run the subcommand in `argv`. An expected error exits with a message and no traceback."""
    args = build_parser().parse_args(argv)
    if args.action is not run_train_command:
        # The matrices are small, and extra BLAS threads busy-wait, which slows a loaded machine.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a player's name may be beyond the terminal's encoding
    try:
        args.action(args)
    except EuchreError as error:
        sys.exit(f"euchre: {error}")
    except OSError as error:
        sys.exit(f"euchre: {error.filename or 'The system refused'}: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit(130)
