"""The arena's players: the levels, their variants, and external programs."""

from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from random import Random

from euchre.arena.external_bot import BotError, ExternalBot
from euchre.bots import LEVELS, Bot, hard
from euchre.rules import Hand, Move

type Player = Callable[[Hand, Random], Move]


def _create_mixed_bot(easy_probability: float) -> Bot:
    """Return a bot that makes Easy's move with `easy_probability`, and otherwise Medium's."""
    return lambda view, rng: LEVELS["easy" if rng.random() < easy_probability else "medium"](view, rng)


BOTS: dict[str, Bot] = {
    **LEVELS,
    "rusty": _create_mixed_bot(0.6),
    "steady": _create_mixed_bot(0.3),
    "network": lambda view, _: hard.choose_move(view, search=False),
}
PLAYER_NAMES = (*BOTS, "ismcts")


def parse_side(side: str) -> tuple[str, str]:
    """Return the two player names in `side`: "NAME", "A+B" or "cmd:COMMAND". Raise `BotError` if invalid."""
    if side.strip() == "cmd:":
        raise BotError('"cmd:" needs a command after it, as in "cmd:python mybot.py".')
    if side.startswith("cmd:"):
        return side, side
    first_name, separator, second_name = side.partition("+")
    for name in (first_name, second_name if separator else first_name):
        if name not in PLAYER_NAMES:
            raise BotError(
                f"No player is called {name!r}: use {', '.join(PLAYER_NAMES)}, A+B or cmd:COMMAND."
            )
    return first_name, second_name or first_name


@cache
def create_player(name: str) -> Player:
    """Return the player called `name`. It is cached, so an external program starts once per process."""
    if name == "ismcts":
        if not find_spec("pyspiel"):
            raise BotError("ismcts needs OpenSpiel: pip install open_spiel")
        from euchre.arena.openspiel import choose_ismcts_move

        return choose_ismcts_move
    bot = ExternalBot(name.removeprefix("cmd:")) if name.startswith("cmd:") else BOTS[name]
    return lambda hand, rng: bot(hand.view(), rng)
