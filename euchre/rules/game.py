"""A sequence of hands that ends when a team or a seat reaches the target score."""

from dataclasses import dataclass
from random import Random, SystemRandom

from euchre.rules.deal import Deal
from euchre.rules.errors import IllegalMoveError, ImpossibleError
from euchre.rules.hand import Hand
from euchre.rules.house_rules import STANDARD, Rules
from euchre.rules.seats import AnyScore, Scorer


@dataclass(frozen=True)
class Game:
    """An immutable game: every operation returns a new `Game`."""

    hands: tuple[Hand, ...]

    @classmethod
    def start(cls, rules: Rules = STANDARD, rng: Random | None = None) -> Game:
        """Return a new game whose first dealer and first deal are random."""
        dealer = (rng or SystemRandom()).choice(rules.table.seats)
        return cls((Hand.start(Deal.create_shuffled(dealer, rules, rng), rules),))

    @property
    def hand(self) -> Hand:
        """The hand being played, or the one just finished."""
        return self.hands[-1]

    @property
    def rules(self) -> Rules:
        return self.hand.state.rules

    @property
    def score(self) -> AnyScore:
        return self.hand.state.score_after

    @property
    def winner(self) -> Scorer | None:
        """The winning team or, with fewer than four players, seat; `None` until the game is over."""
        return self.hand.state.game_winner

    def after(self, *moves: str) -> Game:
        """Return the game with `moves` applied to its current hand."""
        return Game((*self.hands[:-1], self.hand.after(*moves)))

    def next_hand(self, rng: Random | None = None, deal: Deal | None = None) -> Game:
        """Return the game with another hand started from `deal`, or from a shuffle with `rng`.

        Raise `IllegalMoveError` if the hand is unfinished or the game is over, and `ImpossibleError` if
        `deal` has the wrong dealer.
        """
        state = self.hand.state
        if state.result is None or self.winner:
            raise IllegalMoveError("The game is over." if self.winner else "This hand is not over.")
        deal = deal or Deal.create_shuffled(state.next_dealer, self.rules, rng)
        if deal.dealer is not state.next_dealer:
            raise ImpossibleError(f"It is {state.next_dealer.display_name}'s deal.")
        return Game((*self.hands, Hand.start(deal, self.rules, self.score)))
