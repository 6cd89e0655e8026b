"""One unrated hand: from a link, replayed, or continued from a review or an entered position."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self

from euchre.app.game.characters import CHARACTERS
from euchre.app.game.game_mode import GameMode, ModeContext
from euchre.app.game.rotation import rotate_seat_keys, rotate_to_south
from euchre.app.game.seat_controllers import BotController, create_controllers
from euchre.records import links
from euchre.rules import Hand, Seat

Origin = Literal["link", "replay", "review", "position"]


@dataclass(kw_only=True)
class SingleDealMode(GameMode):
    mode_key = "deal"

    origin: Origin | None = None  # None in saves of releases 1.0 and 2.0
    review_source: str = ""  # the `GameReview.source` that it was continued from

    @classmethod
    def create_game(cls, context: ModeContext, mode_argument: str) -> Self:
        """Create a game of the deal in the link fragment `mode_argument`, with the person as South."""
        hand = links.decode_deal_link(links.decode_fragment(mode_argument))
        return cls.from_hand(hand, Seat.SOUTH, context, origin="link")

    @classmethod
    def from_hand(
        cls,
        hand: Hand,
        seat: Seat,
        context: ModeContext,
        names: Mapping[Seat, str] | None = None,
        *,
        origin: Origin,
        review_source: str = "",
    ) -> Self:
        """Continue `hand` with the cards of `seat`, rotated to South. Characters in `names` stay seated."""
        table = hand.state.table
        controllers = create_controllers(context.settings.level, context.settings.partner_level, table=table)
        characters_by_name = {character.name: character for character in CHARACTERS.values()}
        for rotated_seat, name in rotate_seat_keys(names or {}, seat, table).items():
            if name in characters_by_name and isinstance(bot := controllers[rotated_seat], BotController):
                controllers[rotated_seat] = BotController.from_character(characters_by_name[name], bot.level)
        return cls(
            date=context.today,
            controllers=controllers,
            hands=[rotate_to_south(hand, seat)],
            start_move_index=len(hand.moves),
            origin=origin,
            review_source=review_source,
        )

    @property
    def identity_key(self) -> str:
        """The game's identity, with its origin, because a restart replaces the game of the same id."""
        if self.origin in (None, "link"):
            return super().identity_key
        return f"{super().identity_key} {self.origin} {self.review_source}"
