"""Storage that releases 1.0 and 2.0 wrote, and copies of those releases running on the same origin."""

import json

import pytest

from tests.support.fake_tab import FakeBrowser, FakeTab, encode_file, open_tab
from tests.support.hands import build_hand
from tests.support.saves import read_sample

BACKUP = read_sample("backup-format-1.json")
LEGACY_STORAGE = json.loads(BACKUP)["euchre backup"]
LEGACY_SAVE = json.loads(LEGACY_STORAGE["save"])


def restore_legacy_backup():
    tab = FakeTab()
    reply = tab.confirm_question(tab("open_backup", file=encode_file(BACKUP)))
    assert reply["notice"].endswith("restored.")
    return tab


def assert_same_game(game, legacy_game):
    """Assert that the record `game` has all the data of the format 1 record `legacy_game`."""
    assert [hand["deal"] for hand in game["hands"]] == [hand["deal"] for hand in legacy_game["hands"]]
    assert [hand["moves"] for hand in game["hands"]] == [hand["moves"] for hand in legacy_game["hands"]]
    assert game["hands"][0].get("rules", {}) == legacy_game["rules"]
    assert game["hands"][0]["score"] == legacy_game["score"]
    assert game["date"] == legacy_game["date"]
    assert game["players"]["W"]["level"] == legacy_game["level"]
    assert game["players"]["N"]["level"] == legacy_game["partner"]
    assert game.get("assisted", False) == legacy_game["assisted"]
    assert game.get("joined_at", 0) == legacy_game["given"]
    assert game.get("pars", []) == legacy_game["pars"]
    expected_grades = {
        (hand_index, int(move_index)): grade
        for hand_index, hand in enumerate(legacy_game["hands"])
        for move_index, grade in hand.get("grades", {}).items()
    }
    assert {(row[0], row[1]): row[2:4] for row in game["grades"]} == expected_grades


@pytest.fixture(params=["backup", "stored keys"])
def migrated_tab(request):
    return (restore_legacy_backup() if request.param == "backup" else FakeTab(LEGACY_STORAGE)).open_copy()


def test_format_1_keeps_every_game(migrated_tab):
    assert migrated_tab.home["notices"] == []
    assert all(key.startswith(("v3:save", "v3:past:")) for key in migrated_tab.stored)
    for game, slot in zip(migrated_tab.saved["plays"], ["daily", "side", "game"], strict=True):
        assert_same_game(game, LEGACY_SAVE["sittings"][slot])
    for key, legacy_key in zip(migrated_tab.past_game_keys, sorted(LEGACY_STORAGE)[:-1], strict=True):
        game = migrated_tab.load_past_game(key)
        assert_same_game(game, json.loads(LEGACY_STORAGE[legacy_key]))


def test_format_1_keeps_the_settings_and_the_mistakes(migrated_tab):
    settings = {key.replace("colours", "colors"): value for key, value in LEGACY_SAVE["settings"].items()}
    assert migrated_tab.home["rules"]["values"].items() >= settings.pop("rules").items()
    assert migrated_tab.home["settings"].items() >= settings.items()
    expected_moves = [mistake["moves"] for mistake in LEGACY_SAVE["mistakes"]]
    assert [mistake["moves"] for mistake in migrated_tab.saved["mistakes"]] == expected_moves


def test_format_1_keeps_the_statistics(migrated_tab):
    for level, legacy_totals in LEGACY_SAVE["totals"].items():
        totals = migrated_tab.saved["totals"][level]
        assert list(totals["counts"].values()) == list(legacy_totals["counts"].values())
        assert totals["accuracy"] == legacy_totals["accuracy"]
        assert all(key.isidentifier() for key in totals["counts"])
    statistics = migrated_tab.get_statistics()
    assert statistics["tiles"][0] == ["Games won", "2 of 2"]
    assert statistics["tiles"][-1][1] == "1 of 3"
    assert len(statistics["past"]) == 2
    assert ["Calling too lightly", "2", "0.6"] in statistics["mistakes"]


def test_migration_leaves_no_key_that_release_1_reads_or_removes():
    assert not any(key.startswith(("save", "past:", "aside:")) for key in FakeTab(LEGACY_STORAGE).stored)


def test_games_played_later_in_release_1_are_imported():
    tab = FakeTab()
    tab("configure", settings={"speed": "fast"}, rules={"target": 5})
    tab("begin", mode="game")
    tab.finish_game()
    tab("begin", mode="game")
    game_id = tab.game_id
    tab = FakeTab(tab.stored | LEGACY_STORAGE)
    assert tab.recorded_game_count == 4
    assert len(tab.past_game_keys) == 4
    assert tab.home["settings"]["speed"] == "fast"
    assert tab.home["settings"]["theme"] == "wine"
    assert game_id in [entry["id"] for entry in tab.home["others"]]
    assert "older copy" in tab.home["notices"][0]


def test_a_backup_restored_in_release_1_is_not_counted_twice():
    changed_save = json.dumps({**LEGACY_SAVE, "current": "daily"})
    tab = FakeTab(FakeTab(LEGACY_STORAGE).stored | LEGACY_STORAGE | {"save": changed_save})
    assert tab.recorded_game_count == 3
    assert len(tab.past_game_keys) == 3
    assert len(tab.saved["plays"]) == 3


RELEASE_2_STORAGE = json.loads(read_sample("backup-format-2.json"))["euchre backup"]


def test_migration_leaves_no_key_that_release_2_reads_or_removes():
    assert all(key.startswith("v3:") for key in FakeTab(RELEASE_2_STORAGE).stored)


def test_a_migration_that_storage_refuses_leaves_format_2_intact():
    browser = FakeBrowser(RELEASE_2_STORAGE)
    browser.apply_writes = lambda writes: False
    browser.quota = browser.used_size
    tab = FakeTab(browser=browser)
    assert tab.unsaved
    assert tab.stored == RELEASE_2_STORAGE
    assert FakeTab(RELEASE_2_STORAGE, unsaved=tab.unsaved).stored == FakeTab(RELEASE_2_STORAGE).stored


def test_a_stored_route_to_a_past_game_of_format_2_still_opens():
    assert "review" in FakeTab(RELEASE_2_STORAGE)("review", source="v2:past:000001")


def test_games_played_later_in_release_2_join_the_first_profile_once():
    tab = open_tab(build_hand(), past_games=1)
    tab("save_profile", name="Bob", portrait="guitar")
    tab("switch_profile", name="Bob")
    tab = FakeTab(FakeTab(tab.stored | RELEASE_2_STORAGE).stored | RELEASE_2_STORAGE)
    assert tab.games == []
    assert tab.recorded_game_count == 3
    assert len(tab.past_game_keys) == 3
    tab("switch_profile", name="Player 1")
    assert len(tab.menu_game_ids) == 3
    assert "older copy" in tab.home["notices"][0]


def test_both_older_formats_are_migrated_together():
    tab = FakeTab(RELEASE_2_STORAGE | LEGACY_STORAGE)
    assert tab.recorded_game_count == 5
    assert len(tab.past_game_keys) == 5
