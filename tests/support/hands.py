"""Builders of hands and games: one-line set-ups and random legal play."""

from random import Random

from euchre.arena.sample_games import play_game
from euchre.rules import PASS, Card, Deal, Game, Hand, Rules, Seat, parse_cards


def build_hand(dealer="E", up="9H", moves="", score=None, S="", W="", N="", E="", kitty="", **rules):
    """Return the `Hand` with the given cards, after `moves`. Unspecified cards are dealt in deck order."""
    rules = Rules(**rules)
    specified_hands = [parse_cards({"S": S, "W": W, "N": N, "E": E}[seat]) for seat in rules.table.seats]
    specified_cards = {up, *kitty.split(), *(card for cards in specified_hands for card in cards)}
    remaining_cards = iter(card for card in rules.cards if card not in specified_cards)
    cards = [
        card
        for seat_cards in specified_hands
        for card in (*seat_cards, *(next(remaining_cards) for _ in range(5 - len(seat_cards))))
    ]
    deal = Deal(Seat(dealer), (*cards, Card(up), *parse_cards(kitty), *remaining_cards))
    return Hand.start(deal, rules, score).after(*moves.split())


def choose_random_move(hand, rng):
    """Return a random legal move, biased toward passing so that the second bidding round occurs."""
    return PASS if PASS in hand.legal and rng.random() < 0.7 else rng.choice(hand.legal)


def play_random_hand(rules, rng, initial_hand=None):
    """Return `initial_hand`, or a shuffled deal, played to its end with random legal moves."""
    current_hand = initial_hand or Hand.start(
        Deal.create_shuffled(rng.choice(rules.table.seats), rules, rng), rules
    )
    while not current_hand.state.result:
        current_hand = current_hand.after(choose_random_move(current_hand, rng))
    return current_hand


def play_random_game(rules, rng):
    game = Game.start(rules, rng)
    for _ in range(300):
        game = Game((*game.hands[:-1], play_random_hand(rules, rng, game.hand)))
        if game.winner:
            return game
        game = game.next_hand(rng)
    raise AssertionError("The game did not end within 300 hands.")


def list_positions(hand):
    """Return the position before each move of `hand`."""
    return [hand.rewound(index) for index in range(len(hand.moves))]


def find_position(predicate, seed=0, level="medium", **rules):
    """Return the hands of a game between `level` bots, up to the first position matching `predicate`."""
    rng = Random(seed)
    for _ in range(2000):
        hands = play_game(level, rng, Rules(**rules)).hands
        for hand_index, finished_hand in enumerate(hands):
            for position in (*list_positions(finished_hand), finished_hand):
                if predicate(position):
                    return [*hands[:hand_index], position]
    raise AssertionError("No position in 2000 games satisfies `predicate`.")
