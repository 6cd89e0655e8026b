"""Adding a mode needs only a `GameMode` subclass, a `ModePresenter` subclass and its stored keys."""

from dataclasses import dataclass

import pytest

from euchre.app.game.game_mode import GameMode
from euchre.app.game.modes import MODES
from euchre.app.game.seat_controllers import create_controllers
from euchre.app.presenters.modes import MODE_PRESENTERS
from euchre.app.presenters.modes.mode_presenter import ModePresenter
from euchre.app.storage.stored_keys import GAME_KEYS, STORED_KEYS
from euchre.rules import Game
from tests.support.fake_tab import FakeTab
from tests.support.hands import build_hand


@dataclass(kw_only=True)
class TwoHandsMode(GameMode):
    mode_key = "two_hands"
    allows_help = False
    stake: int

    @classmethod
    def create_game(cls, context, mode_argument):
        return cls(
            date=context.today,
            controllers=create_controllers("easy", "medium"),
            hands=[build_hand()],
            stake=int(mode_argument),
        )

    @property
    def is_over(self):
        return len(self.hands) == 2 and super().is_over

    def create_next_hand(self):
        return Game((self.hand,)).next_hand().hand


class TwoHandsPresenter(ModePresenter):
    progress_label = "Just begun"

    @classmethod
    def build_menu_tile(cls, context):
        return {
            "command": {"do": "begin", "mode": TwoHandsMode.mode_key, "choice": "7"},
            "title": "Two hands",
            "note": "Quick",
            "picture": "trophy",
            "dated": False,
        }

    @property
    def title(self):
        return f"For {self.game.stake}"


@pytest.fixture
def registered_mode(monkeypatch):
    monkeypatch.setitem(MODE_PRESENTERS, TwoHandsMode, TwoHandsPresenter)
    monkeypatch.setitem(STORED_KEYS, TwoHandsMode, {**GAME_KEYS, "stake": "stake"})
    MODES.append(TwoHandsMode)
    yield
    MODES.remove(TwoHandsMode)


def test_a_registered_mode_is_listed_saved_played_and_reviewed(registered_mode):
    tab = FakeTab()
    assert tab.home["tiles"][-1]["title"] == "Two hands"
    tab(**tab.home["tiles"][-1]["command"])
    tab = tab.open_copy()
    assert tab.home["others"][0]["title"] == "For 7"
    assert not tab.advance_until_idle()["allowed_actions"]["hint"]
    tab.finish_game()
    assert len(tab("review", source=tab.game_id)["review"]["hands"]) == 2
