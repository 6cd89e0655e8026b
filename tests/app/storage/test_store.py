"""Failed writes, eviction, unsaved writes and notices."""

import pytest

from euchre.rules import EuchreError
from tests.support.fake_tab import FakeTab, open_tab
from tests.support.hands import build_hand
from tests.support.saves import PAST_GAME_PREFIX, SAVE_KEY
from tools.sample_storage import build_storage


def open_tab_at_quota(hand, **options):
    tab = open_tab(hand, **options)
    tab.browser.quota = tab.browser.used_size
    return tab


def test_eviction_removes_the_fewest_oldest_games_and_adds_a_notice():
    tab = open_tab_at_quota(build_hand(), past_games=5)
    tab("move", move="pass")
    tab = tab.open_copy()
    assert tab.past_game_keys == [f"{PAST_GAME_PREFIX}00000{number}" for number in (2, 3, 4, 5)]
    assert tab.hand.moves == ("pass",)
    assert "oldest past game was removed" in tab.home["notices"][0]
    assert tab.recorded_game_count == 5


def test_nothing_is_evicted_for_a_write_that_would_still_exceed_the_quota():
    tab = open_tab_at_quota(build_hand(), past_games=3)
    initial_storage = tab.stored
    tab.add_notice("x" * 50_000)
    tab("move", move="pass")
    assert tab.stored == initial_storage
    assert tab.unsaved
    assert tab.hand.moves == ("pass",)
    tab("dismiss", shown=tab.home["notices"])
    assert tab.unsaved is None
    assert tab.open_copy().hand.moves == ("pass",)


@pytest.mark.parametrize("other_tab_saves", [False, True])
def test_unsaved_writes_are_recovered_and_counted_once(other_tab_saves):
    first_tab = open_tab_at_quota(build_hand(target=5))
    first_tab.finish_game()
    assert first_tab.saved["totals"] == {}
    first_tab.browser.quota = None
    if other_tab_saves:
        FakeTab(browser=first_tab.browser)("begin", mode="daily")
    tab = FakeTab(browser=first_tab.browser, unsaved=first_tab.unsaved).open_copy()
    assert tab.hands == first_tab.hands
    assert tab.recorded_game_count == 1
    assert len(tab.past_game_keys) == 1
    assert len(tab.home["others"]) == other_tab_saves


def test_merging_unsaved_writes_keeps_the_settings_that_each_tab_changed():
    first_tab = open_tab_at_quota(build_hand())
    first_tab("configure", settings={"speed": "slow"})
    first_tab("move", move="pass")
    first_tab.browser.quota = None
    FakeTab(browser=first_tab.browser)("configure", settings={"theme": "wine"}, rules={"benny": True})
    home = FakeTab(browser=first_tab.browser, unsaved=first_tab.unsaved).home
    assert home["settings"]["speed"] == "slow"
    assert home["settings"]["theme"] == "wine"
    assert home["rules"]["values"]["benny"]


def test_a_failed_start_raises_instead_of_returning_writes():
    with pytest.raises(EuchreError):
        FakeTab(build_storage([build_hand()]), unsaved="{")


def test_a_notice_that_was_not_displayed_is_not_dismissed():
    assert FakeTab({SAVE_KEY: "{"})("dismiss", shown=["An older notice."])["home"]["notices"]


def test_moves_are_announced_when_the_write_fails():
    assert open_tab_at_quota(build_hand())("move", move="pass")["table"]["announcement"] == "You pass."
