"""The text and view models that differ between game modes."""

from typing import Any

from euchre.app.game.game_mode import GameMode
from euchre.app.game.modes.challenge import ChallengeMode
from euchre.app.game.modes.daily_deals import DailyMode
from euchre.app.game.modes.euchre_night import NightMode
from euchre.app.game.modes.full_game import FullGameMode
from euchre.app.game.modes.single_deal import SingleDealMode
from euchre.app.game.modes.together import TogetherMode
from euchre.app.presenters.modes.challenge_presenter import ChallengePresenter
from euchre.app.presenters.modes.daily_presenter import DailyPresenter
from euchre.app.presenters.modes.full_game_presenter import FullGamePresenter
from euchre.app.presenters.modes.mode_presenter import ModePresenter
from euchre.app.presenters.modes.night_presenter import NightPresenter
from euchre.app.presenters.modes.single_deal_presenter import SingleDealPresenter
from euchre.app.presenters.modes.together_presenter import TogetherPresenter
from euchre.rules import Seat

MODE_PRESENTERS: dict[type[GameMode], type[ModePresenter[Any]]] = {  # in the order of the menu's tiles
    FullGameMode: FullGamePresenter,
    DailyMode: DailyPresenter,
    NightMode: NightPresenter,
    ChallengeMode: ChallengePresenter,
    SingleDealMode: SingleDealPresenter,
    TogetherMode: TogetherPresenter,
}


def create_mode_presenter(game: GameMode, viewer: Seat) -> ModePresenter[GameMode]:
    """Return the presenter of `game` for `viewer`, which must be one of its `human_seats`."""
    return MODE_PRESENTERS[type(game)](game, viewer)
