"""The computer players. A bot is a function of one seat's view and a random generator."""

from collections.abc import Callable
from random import Random

from euchre.bots import easy, medium
from euchre.rules import Move, View

type Bot = Callable[[View, Random], Move]


def _choose_medium_move(view: View, rng: Random) -> Move:
    return medium.suggest_move(view).move


def _choose_hard_move(view: View, rng: Random) -> Move:
    from euchre.bots.hard import choose_move  # deferred: NumPy loads slowly, and a game starts without it

    return choose_move(view)


LEVELS: dict[str, Bot] = {"easy": easy.choose_move, "medium": _choose_medium_move, "hard": _choose_hard_move}
