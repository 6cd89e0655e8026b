"""A rated game for several people, with the help that they agreed on."""

from dataclasses import dataclass, replace
from typing import Self

from euchre.app.game.game_id import create_random_id
from euchre.app.game.game_mode import ModeContext
from euchre.app.game.modes.full_game import FullGameMode
from euchre.app.game.seat_controllers import SeatController
from euchre.app.game.seating import HelpAgreement
from euchre.app.profiles.settings import Settings
from euchre.rules import Game, IllegalMoveError, Rules, Seat

HOSTED_SLOT_KEY = "together with guests"


@dataclass(kw_only=True)
class TogetherMode(FullGameMode):
    mode_key = "together"
    is_shared = True

    agreement: HelpAgreement

    @classmethod
    def from_seating(
        cls, date: str, controllers: dict[Seat, SeatController], agreement: HelpAgreement, rules: Rules
    ) -> Self:
        hands = [Game.start(rules).hand]
        return cls(
            date=date, controllers=controllers, hands=hands, random_id=create_random_id(), agreement=agreement
        )

    @classmethod
    def create_game(cls, context: ModeContext, mode_argument: str) -> Self:
        """Create a rematch of the last game of this mode: the same seats, help and house rules."""
        game = next((each for each in reversed(context.games) if isinstance(each, cls)), None)
        if game is None:
            raise IllegalMoveError("There is no game to play again. Choose Play together on the menu.")
        return cls.from_seating(context.today, dict(game.controllers), game.agreement, game.hand.state.rules)

    @property
    def slot_key(self) -> str:
        """A game with guests and a game at one device occupy separate slots."""
        return HOSTED_SLOT_KEY if self.guests else super().slot_key

    @property
    def allows_hints(self) -> bool:
        return self.agreement.allows_hints

    @property
    def allows_undo(self) -> bool:
        return self.agreement.allows_undo

    @property
    def has_cover(self) -> bool:
        """Whether cards are hidden between turns: people share the device and are not teaching."""
        return len(self.device_seats) > 1 and not self.agreement.is_teaching

    def restrict_settings(self, settings: Settings) -> Settings:
        """Replace every personal aid by the agreement, so that no seat gets more help than another."""
        return replace(
            settings.disable_aids(), open_hands=self.agreement.is_teaching, warn=False, auto_claim=False
        )
