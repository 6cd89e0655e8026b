"""The loops that play a hand, and a game, to the end."""

from collections.abc import Callable, Iterator
from random import Random

from euchre.rules import Game, Hand, Move

type MoveChooser = Callable[[Hand], Move]


def complete_hand(hand: Hand, choose_move: MoveChooser) -> Hand:
    """Return `hand` played to its result, with `choose_move` moving for every seat."""
    while not hand.state.result:
        hand = hand.after(choose_move(hand))
    return hand


def iter_completed_hands(game: Game, choose_move: MoveChooser, deal_rng: Random) -> Iterator[Hand]:
    """Yield each hand, completed, from the current one until `game` is won. Hands are dealt lazily."""
    while True:
        game = Game((complete_hand(game.hand, choose_move),))
        yield game.hand
        if game.winner:
            return
        game = game.next_hand(deal_rng)
