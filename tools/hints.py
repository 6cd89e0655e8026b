"""Prints random hints on real choices, with their positions, for a reader to judge."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from euchre.arena.game_loop import iter_completed_hands
from euchre.arena.sample_games import create_move_chooser
from euchre.coach.analysis import hint
from euchre.ideas.contexts.card_play_context import CardPlayContext
from euchre.rules import (
    CARD_PHASES,
    Game,
    Rules,
    Seat,
    View,
    find_winning_play,
    get_card_power,
    get_effective_suit,
)
from euchre.text.move_names import format_move_name

SAMPLING_PROBABILITY = 0.3  # the share of South's real choices, so that few come from one hand


def is_real_choice(view: View) -> bool:
    """Whether `view` has several inequivalent legal moves, and its points are not settled."""
    if view.state.phase not in CARD_PHASES:
        return len(view.legal) > 1
    context = CardPlayContext(view)
    first_card = context.legal[0]
    are_equivalent = all(
        context.get_suit(card) is context.get_suit(first_card) and context.are_equivalent(card, first_card)
        for card in context.legal
    )
    return not are_equivalent and not view.state.is_settled


def sample_decisions(rng: Random, rules: Rules) -> Iterator[View]:
    """Yield an endless random sample of South's real choices in Medium's games against itself."""
    while True:
        for hand in iter_completed_hands(Game.start(rules, rng), create_move_chooser("medium", rng), rng):
            for view in (hand.rewound(index).view() for index in range(len(hand.moves))):
                if view.seat is Seat.SOUTH and rng.random() < SAMPLING_PROBABILITY and is_real_choice(view):
                    yield view


def describe_position(view: View) -> Iterator[str]:
    """Yield lines of text with the score, bids, tricks and own cards in `view`."""
    state = view.state
    score = "-".join(map(str, state.score))
    yield f"Score {score}. {state.dealer.display_name} deals, upcard {state.upcard}."
    bids = [f"{t.seat} {move}" for t, move in zip(state.history, view.moves, strict=True)]
    if before_play := bids[: len(bids) - len(state.plays)]:
        yield f"So far: {', '.join(before_play)}."
    if state.maker:
        alone_suffix = " alone" if state.is_alone else ""
        yield f"{state.maker.display_name} called {state.trump.display_name}{alone_suffix}."
    for trick in state.tricks:
        cards = ", ".join(f"{seat} {card}" for seat, card in trick)
        yield f"Trick: {cards}. Won by {find_winning_play(trick, state.trump).seat.display_name}."
    if state.trick:
        yield "This trick: " + ", ".join(f"{seat} {card}" for seat, card in state.trick) + "."
    trump = state.trump_or_none or state.upcard.suit
    cards_held = sorted(
        view.cards,
        key=lambda c: (get_effective_suit(c, trump), -get_card_power(c, trump)) if trump else ("", 0),
    )
    yield f"You (South) hold {' '.join(cards_held)}."


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tools.hints", description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rule", action="append", default=[], help="a house rule, as for the arena")
    parser.add_argument("--shares", action="store_true", help="print only how often each idea is named")
    args = parser.parse_args()
    rules = Rules.parse(args.rule)
    idea_counts = Counter[str | None]()
    for number, view in enumerate(islice(sample_decisions(Random(args.seed), rules), args.count), 1):
        move, idea, why = hint(view)
        idea_counts[idea] += 1
        if not args.shares:
            advice = f"HINT: {format_move_name(move, view.state)}. [{idea or 'No idea named'}] {why}"
            print(f"{number}. " + "\n   ".join([*describe_position(view), advice]), end="\n\n")
    for idea, occurrence_count in idea_counts.most_common() if args.shares else ():
        print(f"{occurrence_count / args.count:6.1%}  {idea or 'No idea named'}")
