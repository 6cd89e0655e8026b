"""A rated game to the target score."""

from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from typing import Self

from euchre.app.game.game_id import create_random_id
from euchre.app.game.game_mode import GameMode, ModeContext
from euchre.app.game.seat_controllers import DEFAULT_HUMAN_SEATS, create_controllers
from euchre.coach.win_probability import estimate_deal_luck
from euchre.rules import Game, Hand, ImpossibleError, Seat


@dataclass(kw_only=True)
class FullGameMode(GameMode):
    mode_key = "game"
    allows_any_seating = is_rated = is_single_slot = True

    # For each deal in turn, the change in win probability of every scorer except the last.
    deal_luck: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        """Raise `ImpossibleError` unless each hand starts from the result of the previous one."""
        super().__post_init__()
        for previous_hand, hand in pairwise(self.hands):
            if Game((previous_hand,)).next_hand(deal=hand.deal).hand != hand.rewound():
                raise ImpossibleError("The hands do not follow one another.")

    @classmethod
    def create_game(cls, context: ModeContext, mode_argument: str) -> Self:
        """Create a game against the level `mode_argument`, or the settings' level if it is empty."""
        settings, human_seats = context.settings, context.human_seats
        if mode_argument:
            settings = settings.apply_changes({"level": mode_argument}, {})
        return cls(
            date=context.today,
            controllers=create_controllers(
                settings.level, settings.partner_level, Random(), human_seats, settings.rules.table
            ),
            hands=[Game.start(settings.rules).hand],
            # A game with the default seating is stored as release 2.0 stored it, without an id.
            random_id=None if human_seats == DEFAULT_HUMAN_SEATS else create_random_id(),
        )

    @property
    def is_over(self) -> bool:
        return self.hand.state.game_winner is not None

    def create_next_hand(self) -> Hand:
        return Game(tuple(self.hands)).next_hand().hand

    @property
    def estimated_deal_count(self) -> int:
        """The number of deals that `deal_luck` covers."""
        return len(self.deal_luck) // (len(self.rules.table.scorers) - 1)

    def run_idle_step(self) -> bool:
        """Estimate the luck of one more deal that an undo can no longer reach."""
        final_hand_count = len(self.hands) if self.is_over else len(self.hands) - 1
        if self.estimated_deal_count >= final_hand_count:
            return False
        hand = self.hands[self.estimated_deal_count]
        self.deal_luck += [round(estimate_deal_luck(hand, each), 3) for each in self.rules.table.scorers[:-1]]
        return True

    def sum_deal_luck(self, seat: Seat) -> float:
        """Return how far the deals estimated so far changed the win probability of `seat`."""
        table = self.rules.table
        index, stride = table.scorers.index(table.get_scorer(seat)), len(table.scorers) - 1
        return sum(self.deal_luck[index::stride]) if index < stride else -sum(self.deal_luck)
