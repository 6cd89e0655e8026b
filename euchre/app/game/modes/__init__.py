"""The game modes. Each also has an entry in `presenters.modes` and in `storage.stored_keys`."""

from euchre.app.game.game_mode import GameMode
from euchre.app.game.modes.challenge import ChallengeMode
from euchre.app.game.modes.daily_deals import DailyMode
from euchre.app.game.modes.euchre_night import NightMode
from euchre.app.game.modes.full_game import FullGameMode
from euchre.app.game.modes.single_deal import SingleDealMode
from euchre.app.game.modes.together import TogetherMode
from euchre.rules import NotationError

MODES: list[type[GameMode]] = [
    FullGameMode,
    DailyMode,
    NightMode,
    ChallengeMode,
    SingleDealMode,
    TogetherMode,
]


def get_mode_class(mode_key: str) -> type[GameMode]:
    for mode_class in MODES:
        if mode_class.mode_key == mode_key:
            return mode_class
    raise NotationError(f"There is no mode {mode_key!r:.40}.")
