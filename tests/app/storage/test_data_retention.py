"""Model-based test: random play in every mode, interleaved with every interruption, loses no data."""

from random import Random

import pytest

from euchre.app.game.modes import MODES
from euchre.records import links
from euchre.rules import Game
from tests.support.fake_tab import FakeBrowser, FakeTab
from tests.support.stubs import seed_random_sources, stub_search

SETTING_VALUES = {"theme": ["blue", "wine"], "speed": ["slow", "fast"], "level": ["easy", "medium"]}


class RetentionModel:
    """Applies random operations to a tab, and tracks independently what storage must contain."""

    def __init__(self, rng):
        self.rng, self.browser = rng, FakeBrowser()
        self.tab = FakeTab(browser=self.browser)
        self.tab("configure", rules={"target": 5})
        self.unfinished_hands = {}  # by game id
        self.finished_game_ids, self.finished_night_ids, self.finished_dates = set(), set(), set()
        self.abandoned_ids = set()
        self.settings = {}
        self.dismissed_eviction_count = 0
        self.cached_table = self.tab.table  # what the page displays while it is loading

    def list_operations(self):
        """Return every operation, repeated according to its weight."""
        return [
            *[self.play_moves] * 3,
            self.finish_full_game,
            *[self.resume_game] * 2,
            self.begin_game,
            self.change_setting,
            self.run_idle_steps,
            self.reload_page,
            self.click_while_loading,
            self.open_second_tab,
            self.change_quota,
            self.change_date,
            self.dismiss_notices,
        ]

    def finish_full_game(self):
        if self.tab.home["game"]:
            self.tab("resume", id=self.tab.home["game"]["id"])
        else:
            self.tab("begin", mode="game")
        self.tab.finish_game()
        self.record_active_game()

    def play_moves(self):
        tab = self.tab
        for _ in range(self.rng.choice([3, 40, 200])):
            if not tab.table or tab.table["phase"] == "game-over":
                self.begin_game()
                return
            if tab.table["pause"] or tab.table["result"]:
                tab("advance" if tab.table["pause"] else "next_hand")
            else:
                tab("move", move=self.rng.choice(tab.hand.legal[:2]), is_confirmed=True)
            self.record_active_game()

    def begin_game(self):
        mode_key = self.rng.choice([*(mode.mode_key for mode in MODES), "game"])
        hand = Game.start(rng=self.rng).hand
        mode_arguments = {
            "deal": links.encode_deal_link(hand),
            "challenge": links.encode_fragment(
                deals=[links.pack_deal(hand.deal)] * 2, points=[1, -2], levels="easy"
            ),
        }
        reply = self.tab("begin", mode=mode_key, choice=mode_arguments.get(mode_key, ""))
        if "question" in reply and self.rng.random() < 0.3:
            abandoned_id = reply["question"]["yes"]["command"]["abandon"]
            del self.unfinished_hands[abandoned_id]
            self.abandoned_ids.add(abandoned_id)
            self.tab.confirm_question(reply)
        self.record_active_game()

    def resume_game(self):
        if self.tab.menu_game_ids:
            self.tab("resume", id=self.rng.choice(self.tab.menu_game_ids))

    def change_setting(self):
        key = self.rng.choice(list(SETTING_VALUES))
        self.settings[key] = self.rng.choice(SETTING_VALUES[key])
        self.tab("configure", settings={key: self.settings[key]})

    def run_idle_steps(self):
        for _ in range(self.rng.randrange(30)):
            self.tab("think")

    def reload_page(self):
        """Also models an update or a worker crash, across which the page keeps its unsaved writes."""
        self.cached_table = self.tab.table
        self.tab = FakeTab(browser=self.browser, unsaved=self.tab.unsaved)

    def click_while_loading(self):
        stale_table = self.cached_table
        self.reload_page()
        if stale_table and (
            not self.tab.table or stale_table["state_token"] != self.tab.table["state_token"]
        ):
            self.tab("move", move="pass", state_token=stale_table["state_token"])
        if "question" not in self.tab("begin", mode="game"):
            self.record_active_game()

    def open_second_tab(self):
        """Open a tab that reads only storage. If the first tab has unsaved writes, return to it."""
        unsaved = self.tab.unsaved
        self.tab = FakeTab(browser=self.browser)
        if not unsaved:
            return
        self.tab("configure", settings={"sound": True})
        self.tab = FakeTab(browser=self.browser, unsaved=unsaved)
        # The merge reverts an unsaved abandonment, because the second tab may have continued that game.
        for game in self.tab.games:
            if game.id in self.abandoned_ids and not game.is_over:
                self.unfinished_hands[game.id] = list(game.hands)

    def change_quota(self):
        self.browser.quota = self.rng.choice([None, None, self.browser.used_size + self.rng.randrange(300)])

    def change_date(self):
        self.browser.today = f"2027-01-0{self.rng.randrange(1, 4)}"
        self.tab("refresh")

    def dismiss_notices(self):
        self.tab("refresh")
        if not self.tab.unsaved:  # a merge may revert an unsaved dismissal, which would then be counted twice
            self.dismissed_eviction_count += self.tab.evicted_game_count
            self.tab("dismiss", shown=self.tab.home["notices"])

    def record_active_game(self):
        if not self.tab.table:
            return
        game = self.tab.game_mode
        if not game.is_over:
            self.unfinished_hands[game.id] = list(game.hands)
            return
        self.unfinished_hands.pop(game.id, None)
        match game.mode_key:
            case "game":
                self.finished_game_ids.add(game.id)
            case "night":
                self.finished_night_ids.add(game.id)
            case "daily":
                self.finished_dates.add(game.date)

    def assert_storage_matches(self):
        """Compare the model with the state of a new worker."""
        tab = FakeTab(self.browser.stored, unsaved=self.tab.unsaved)
        save, game_count = tab.saved, len(self.finished_game_ids)
        assert {game.id: game.hands for game in tab.games if not game.is_over} == self.unfinished_hands
        assert set(tab.menu_game_ids) == self.unfinished_hands.keys()
        assert tab.home["settings"].items() >= self.settings.items()
        assert tab.recorded_game_count == game_count
        assert len(save["losses"]) <= game_count
        assert save["daily"].keys() == self.finished_dates
        assert sorted(night["id"] for night in save["nights"]) == sorted(self.finished_night_ids)
        evicted_count = save.get("games_removed", 0)
        assert len(tab.past_game_keys) + self.dismissed_eviction_count + evicted_count == game_count
        assert bool(evicted_count) == bool(tab.home["notices"])


@pytest.mark.parametrize("seed", [1, 2])
def test_no_game_setting_or_total_is_lost_or_counted_twice(seed, monkeypatch, pytestconfig):
    rng = Random(seed)
    stub_search(monkeypatch)
    seed_random_sources(monkeypatch, rng)
    model = RetentionModel(rng)
    operations = model.list_operations() * (20 if pytestconfig.getoption("thorough") else 5)
    rng.shuffle(operations)
    for apply_operation in operations:
        apply_operation()
        model.assert_storage_matches()
    assert len(model.finished_game_ids) > 1
