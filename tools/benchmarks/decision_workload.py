"""Timing of Hard's decisions. It uses only the documented API, so it also runs in a past release's worker."""

from collections.abc import Generator
from random import Random
from time import perf_counter

from euchre.bots import LEVELS
from euchre.rules import Game, Rules


def iter_timed_decisions(seed: int, player_count: int = 4) -> Generator[tuple[str, float], str | None]:
    """Yield (move, seconds) endlessly, for each turn with a choice in Hard's games against itself.

    A move that is sent in reply is played instead of Hard's.
    """
    rng = Random(seed)
    rules = Rules() if player_count == 4 else Rules(players=player_count)  # release 2.0 has no `players`
    LEVELS["hard"](Game.start(rules, rng).hand.view(), rng)  # loads NumPy and the weights
    game = Game.start(rules, rng)
    while True:
        if game.hand.state.result:
            game = Game.start(rules, rng) if game.winner else game.next_hand(rng)
        view = game.hand.view()
        start_time = perf_counter()
        move = LEVELS["hard"](view, rng)
        seconds = perf_counter() - start_time
        sent_move = (yield str(move), seconds) if len(view.legal) > 1 else None
        game = game.after(sent_move or move)
