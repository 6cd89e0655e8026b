"""Seeded hands and decisions for the audits."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from euchre.arena.game_loop import iter_completed_hands
from euchre.bots import LEVELS
from euchre.rules import STANDARD, Game, Hand, Move, Rules, View


def generate_hands(levels: tuple[str, ...], rng: Random, rules: Rules = STANDARD) -> Iterator[Hand]:
    """Yield completed hands endlessly. Each move is made by a level sampled from `levels`."""

    def choose_move(hand: Hand) -> Move:
        return LEVELS[rng.choice(levels)](hand.view(), rng)

    while True:
        yield from iter_completed_hands(Game.start(rules, rng), choose_move, rng)


def iter_decisions(hand: Hand) -> Iterator[tuple[View, Move]]:
    """Yield (view, move made) for each turn with a choice, until the points are settled."""
    for index in filter(hand.has_choice_at, range(len(hand.moves))):
        if not hand.rewound(index).state.is_settled:
            yield hand.rewound(index).view(), hand.moves[index]


def sample_positions(count: int, rng: Random) -> Iterator[View]:
    """Yield `count` decisions from games in which Medium makes three moves in four and Easy one."""
    generated_hands = generate_hands(("medium", "medium", "medium", "easy"), rng)
    return islice((view for hand in generated_hands for view, _ in iter_decisions(hand)), count)
