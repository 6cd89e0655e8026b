"""The daily deals: eight hands fixed by the date, scored against Hard's play of the same cards."""

from dataclasses import dataclass, field
from datetime import date as Date
from random import Random
from typing import Self

from euchre.app.game.game_mode import GameMode, ModeContext
from euchre.app.game.modes.duplicate import DuplicateMode, get_side_points
from euchre.app.game.seat_controllers import BotController, create_controllers
from euchre.rules import SEATS, STANDARD, Deal, Hand, IllegalMoveError, NotationError

DAILY_HAND_COUNT = 8
RIVAL_BOT = BotController("Hard", "hard")


def create_daily_hand(date: str, hand_index: int) -> Hand:
    """Return the unplayed hand seeded by `date` and `hand_index`, the same for every player."""
    # Of Random's methods, only `random` is guaranteed to give the same numbers in every Python version.
    rng = Random(f"daily {date} {hand_index}")
    cards = tuple(sorted(STANDARD.cards, key=lambda _: rng.random()))
    return Hand.start(Deal(SEATS[hand_index % len(SEATS)], cards))


def parse_date(text: str) -> Date:
    try:
        return Date.fromisoformat(text)
    except ValueError:
        raise NotationError(f"{text!r:.40} is not a date.") from None


def find_daily_game(games: list[GameMode], date: str) -> DailyMode | None:
    return next((game for game in games if isinstance(game, DailyMode) and game.date == date), None)


@dataclass(kw_only=True)
class DailyMode(DuplicateMode):
    mode_key = "daily"
    can_repeat = False
    deal_count = DAILY_HAND_COUNT

    rival_moves: dict[str, str] = field(default_factory=dict)  # space-separated, by hand index
    rival_hand: Hand | None = field(default=None, init=False, compare=False)  # the current deal, in progress

    @classmethod
    def create_game(cls, context: ModeContext, mode_argument: str) -> Self:
        """Create a game of the daily deals of the date `mode_argument`, or of today if it is empty."""
        date = parse_date(mode_argument or context.today).isoformat()
        if not find_daily_game(context.games, date):
            if date > context.today:
                raise IllegalMoveError(f"The deals of {date} are not out yet where you are.")
            if date in context.progress.daily_margins:
                raise IllegalMoveError(f"You have played the deals of {date}.")
        controllers = create_controllers("hard", "hard", Random(date))
        return cls(date=date, controllers=controllers, hands=[create_daily_hand(date, 0)])

    def create_next_hand(self) -> Hand:
        """Reset `rival_hand` and return the date's next hand."""
        self.rival_hand = None
        return create_daily_hand(self.date, len(self.hands))

    def replay_rival_hand(self, hand_index: int) -> Hand | None:
        """Return Hard's play of that deal, or None if it is not stored."""
        moves = self.rival_moves.get(str(hand_index))
        return self.hands[hand_index].rewound().after(*moves.split()) if moves else None

    def run_idle_step(self) -> bool:
        """Advance `rival_hand`, Hard's play of this deal, by one move; return whether there was one."""
        hand = self.rival_hand or self.hand.rewound()
        if hand.state.result or len(self.rival_points) >= len(self.hands):
            return False
        self.rival_hand = hand.after(RIVAL_BOT.choose_move(hand.view(), self.date))
        return True

    def on_hand_finished(self) -> None:
        """Finish the rival bot's play of the same deal, and record its moves and net points."""
        while self.run_idle_step():
            pass
        if self.rival_hand and self.rival_hand.state.result:
            self.rival_moves[str(len(self.rival_points))] = " ".join(self.rival_hand.moves)
            self.rival_points.append(get_side_points(self.rival_hand.state.result, self.primary_seat))
