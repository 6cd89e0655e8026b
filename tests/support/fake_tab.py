"""Test doubles for the page and its storage. Tests reach the session only through `FakeTab`."""

import json
from base64 import b64encode

from euchre.app.dispatcher import App
from euchre.app.game.grading import iter_game_decisions
from euchre.app.presenters.table_presenter import build_table_model
from euchre.app.storage.past_games import parse_past_game
from euchre.app.storage.save_format import encode_value
from euchre.app.storage.store import compute_storage_size
from tests.support.saves import PAST_GAME_PREFIX, read_save
from tools.sample_storage import build_storage

MAX_COMMAND_COUNT = 2000  # bounds every loop of commands


def choose_first_move(hand):
    return hand.legal[0]


def encode_file(text, encoding="utf-8"):
    """Return `text` as the base64 `file` field of a command."""
    return b64encode(text.encode(encoding)).decode()


def assert_rejected(reply, cause):
    """Assert that the error of `reply` contains `cause`, and that `reply` writes nothing."""
    assert cause in reply["error"]
    assert reply["writes"] == {}


def open_tab(*hands, **options):
    """Return a `FakeTab` whose game in progress has `hands`. `options` are those of `build_storage`."""
    return FakeTab(build_storage(list(hands), **options))


class FakeBrowser:
    """The storage and the date that tabs share. `quota` is in characters; `None` is unlimited."""

    def __init__(self, stored=None, quota=None, today="2027-01-02"):
        self.stored, self.quota, self.today = dict(stored or {}), quota, today

    @property
    def used_size(self):
        return compute_storage_size(self.stored)

    def apply_writes(self, writes):
        """Apply all of `writes` and return True, or none and return False if they exceed `quota`."""
        updated_storage = {key: text for key, text in {**self.stored, **writes}.items() if text is not None}
        if self.quota is not None and compute_storage_size(updated_storage) > max(self.quota, self.used_size):
            return False
        self.stored = updated_storage
        return True


class FakeTab:
    """The page's side of the protocol: `tab(do, **fields)` stores the reply's writes and returns it."""

    def __init__(self, stored=None, browser=None, unsaved=None):
        self.app, self.browser = App(), browser or FakeBrowser(stored)
        self.start_reply = self("start", stored=self.stored, unsaved=unsaved)

    def __call__(self, do, **fields):
        command = {"today": self.browser.today, "do": do, **fields}
        reply = json.loads(self.app.handle_command(json.dumps(command)))
        assert "went wrong" not in reply.get("error", "")
        if reply["writes"] and not self.browser.apply_writes(reply["writes"]):
            return self("write_failed", available_size=max(self.browser.quota - self.browser.used_size, 0))
        self.table, self.home, self.unsaved = reply["table"], reply["home"], reply["unsaved"]
        return reply

    # Commands

    def open_copy(self):
        """Simulate a reload: return a new tab on a copy of this tab's storage, with no quota."""
        return FakeTab(self.stored)

    def confirm_question(self, reply):
        return self(**reply["question"]["yes"]["command"])

    def open_hand_review(self):
        """Open the review of the game at the table, at its last finished hand, and return the model."""
        return self("review", source=self.game_id)["review"]

    def get_statistics(self, level="medium", **fields):
        return self("statistics", level=level, **fields)["statistics"]

    def advance_until_idle(self):
        """Send `advance` until the table has no pause, and return the table."""
        for _ in range(MAX_COMMAND_COUNT):
            if not self.table["pause"]:
                return self.table
            self("advance")
        raise TimeoutError("The table is still paused.")

    def run_background_work(self):
        if all(self("think")["has_more_work"] for _ in range(MAX_COMMAND_COUNT)):
            raise TimeoutError("The background work did not end.")

    def finish_hand(self, choose_move=choose_first_move):
        """Play `choose_move(hand)` at each of the human's turns until the hand has a result."""
        for _ in range(MAX_COMMAND_COUNT):
            if self.advance_until_idle()["result"]:
                return
            self("move", move=choose_move(self.hand), is_confirmed=True)
        raise TimeoutError("The hand did not end.")

    def finish_game(self, choose_move=choose_first_move):
        for _ in range(MAX_COMMAND_COUNT):
            self.finish_hand(choose_move)
            if self.table["phase"] == "game-over":
                return
            self("next_hand")
        raise TimeoutError("The game did not end.")

    # Replies and storage

    @property
    def game_id(self):
        return self.table["id"]

    @property
    def menu_game_ids(self):
        """The ids of the unfinished games that the menu lists."""
        return [entry["id"] for entry in (self.home["game"], *self.home["others"]) if entry]

    @property
    def stored(self):
        return self.browser.stored

    @property
    def saved(self):
        """The first profile's stored save, as parsed JSON. Fields with their default value are absent."""
        return read_save(self.stored)

    @property
    def saved_game(self):
        """The JSON record of the most recently played game."""
        return self.saved["plays"][-1]

    @property
    def past_game_keys(self):
        return [key for key in sorted(self.stored) if key.startswith(PAST_GAME_PREFIX)]

    @property
    def recorded_game_count(self):
        """The number of finished games in the stored totals, over all levels."""
        return sum(totals["counts"].get("games", 0) for totals in self.saved["totals"].values())

    # Internals of the app

    @property
    def games(self):
        """Every `GameMode` in the save, least recently played first."""
        return self.app.session.save.games

    def find_game(self, game_id):
        return next(game for game in self.games if game.id == game_id)

    def load_past_game(self, key):
        """Parse the past game stored at `key`, in any format, and return it as a current record."""
        return encode_value(parse_past_game(self.stored[key]))

    @property
    def game_mode(self):
        return self.app.session.turn_controller.game

    @property
    def hands(self):
        return self.game_mode.hands

    @property
    def hand(self):
        return self.hands[-1]

    def list_decision_indices(self, hand_index):
        """Return the indices of the moves at which the human had a choice."""
        decisions = iter_game_decisions(self.game_mode, self.game_mode.primary_seat)
        return [decision.move_index for decision in decisions if decision.hand_index == hand_index]

    def build_table(self, viewer):
        """Return the table model of any human seat; replies contain only the device's viewer's."""
        return build_table_model(self.app.session.turn_controller, viewer)

    @property
    def losses(self):
        """The `Losses` of each graded game, oldest first."""
        return self.app.session.save.game_losses

    def add_notice(self, text):
        self.app.session.save.add_notice(text)

    @property
    def evicted_game_count(self):
        return self.app.session.store.evicted_game_count

    @property
    def game_review(self):
        return self.app.session.review

    @property
    def position_draft(self):
        return self.app.session.position_draft
