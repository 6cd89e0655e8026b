"""Seeded hands and games, with one level in every seat."""

from random import Random

from euchre.arena.game_loop import MoveChooser, complete_hand, iter_completed_hands
from euchre.bots import LEVELS
from euchre.rules import STANDARD, Game, Hand, Rules


def create_move_chooser(level: str, rng: Random) -> MoveChooser:
    """Return a function that gives the move of `level` for the seat to move in a hand."""
    return lambda hand: LEVELS[level](hand.view(), rng)


def play_hand(hand: Hand, level: str, rng: Random) -> Hand:
    """Return `hand` played to its result by `level`."""
    return complete_hand(hand, create_move_chooser(level, rng))


def play_game(level: str, rng: Random, rules: Rules = STANDARD) -> Game:
    """Return a full game played by `level`. `rng` supplies the deals and the bots' randomness."""
    return Game(tuple(iter_completed_hands(Game.start(rules, rng), create_move_chooser(level, rng), rng)))
