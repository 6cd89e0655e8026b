"""Prints random mistakes for a reader to explain, and writes their diagnoses to a separate file."""

from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from random import Random

from euchre.coach.analysis import diagnose_mistake
from euchre.rules import Rules
from euchre.text.move_names import format_move_name
from tools.hints import describe_position
from tools.mistake_sampler import deal_hand, iter_mistakes


def main() -> None:
    """Print a sample of mistakes, and write their diagnoses to a separate file."""
    parser = ArgumentParser(prog="python -m tools.mistakes", description=__doc__)
    parser.add_argument("diagnoses_path", type=Path, help="the file to write the diagnoses to")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rule", action="append", default=[], help="a house rule, as for the arena")
    args = parser.parse_args()
    rules = Rules.parse(args.rule)
    mistakes = iter_mistakes(Random(args.seed), lambda rng: deal_hand(rng, rules))
    with args.diagnoses_path.open("w", encoding="utf-8") as diagnoses_file:
        for number, (_, hand, move, better) in enumerate(islice(mistakes, args.count), 1):
            view = hand.view()
            moves = (
                f"MADE: {format_move_name(move, view.state)}. BETTER: {format_move_name(better, view.state)}."
            )
            print(f"{number}. " + "\n   ".join([*describe_position(view), moves]), end="\n\n")
            diagnosis = diagnose_mistake(view, move)
            assert diagnosis
            print(f"{number}. {diagnosis.title}. {diagnosis.text}", end="\n\n", file=diagnoses_file)


if __name__ == "__main__":
    main()
