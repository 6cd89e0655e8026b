"""Random samples of real mistakes."""

from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from euchre.bots import LEVELS, Bot
from euchre.coach.grades import grade
from euchre.rules import Deal, Hand, Move, Rules, Seat
from tools.hints import SAMPLING_PROBABILITY, is_real_choice

PLAYERS: dict[str, Bot] = {
    "easy": LEVELS["easy"],
    "medium": LEVELS["medium"],
    "random": lambda view, rng: rng.choice(view.legal),
}
# Random play errs far more often, so it gets fewer hands.
PLAYER_SCHEDULE = ("easy", "medium", "easy", "medium", "easy", "random")


class SampledMistake(NamedTuple):
    player: str  # a key of `PLAYERS`
    hand: Hand  # before `move`
    move: Move
    better: Move


def deal_hand(rng: Random, rules: Rules) -> Hand:
    """Return a shuffled hand with a random dealer, at a random score."""
    score = [rng.randrange(rules.target) for _ in rules.table.scorers]
    return Hand.start(Deal.create_shuffled(rng.choice(rules.table.seats), rules, rng), rules, score)


def iter_mistakes(rng: Random, create_hand: Callable[[Random], Hand]) -> Iterator[SampledMistake]:
    """Yield an endless sample of South's mistakes. South follows `PLAYER_SCHEDULE`, among Mediums."""
    for player in cycle(PLAYER_SCHEDULE):
        hand = create_hand(rng)
        while not hand.state.result:
            view = hand.view()
            move = PLAYERS[player if view.seat is Seat.SOUTH else "medium"](view, rng)
            if view.seat is Seat.SOUTH and rng.random() < SAMPLING_PROBABILITY and is_real_choice(view):
                move_grade = grade(view, move)
                if move_grade.cost and move_grade.better:
                    yield SampledMistake(player, hand, move, move_grade.better)
            hand = hand.after(move)
