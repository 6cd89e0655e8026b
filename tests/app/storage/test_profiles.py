"""Several profiles on one device: their separation, shared games, backups, eviction and unsaved writes."""

import json
from functools import cache
from random import Random

import pytest

from euchre.app.storage.profile_directory import MAX_PROFILE_COUNT
from euchre.coach.rating import compute_skill_rating
from tests.support.fake_tab import FakeTab, assert_rejected, open_tab
from tests.support.hands import build_hand
from tests.support.saves import SAVE_KEY, read_sample, replace_save_fields
from tests.support.stubs import seed_random_sources, stub_search
from tests.support.together import begin_together, finish_together, open_with_hand


@pytest.fixture(autouse=True)
def seed_games(monkeypatch):
    stub_search(monkeypatch)
    seed_random_sources(monkeypatch, Random(1))


def list_names(tab):
    return [line["name"] for line in tab("profiles")["profiles"]["lines"]]


def count_games(tab):
    """Return the number of finished games in each profile's totals, by name."""
    return {line["name"]: int(line["note"].split()[0]) for line in tab("profiles")["profiles"]["lines"]}


def open_household(**options):
    """Return a tab with Ann, who has a game in progress, and the new, active profile Bob."""
    tab = open_tab(build_hand(moves="pass"), **options)
    tab("save_profile", name="Ann", portrait="crown", previous_name="Player 1")
    tab("save_profile", name="Bob", portrait="guitar")
    tab("switch_profile", name="Bob")
    return tab


def restore_backup(tab, text):
    """Restore `text`, and return the text of the question."""
    offer = tab("open_backup", pasted=text)
    assert "restored" in tab.confirm_question(offer)["notice"]
    return offer["question"]["text"]


@cache
def build_finished_shared_storage():
    """Return the storage after a graded game of Ann (South) against Bob (West)."""
    tab = begin_together("SW")
    finish_together(tab)
    return tab.stored


def test_a_lone_player_sees_no_profile():
    tab = open_tab(build_hand(), past_games=1)
    assert tab.home["person"] is None
    assert not any("active" in key for key in tab.stored)


def test_each_profile_has_its_own_games_progress_and_settings():
    tab = open_household(past_games=2, theme="wine", rules={"benny": True})
    tab("configure", settings={"theme": "blue"})
    tab("lesson", key="tricks", step=1)
    tab = tab.open_copy()
    assert tab.home["person"] == {"name": "Bob", "portrait": "guitar"}
    assert tab.home["settings"]["theme"] == "blue"
    assert tab.home["rules"]["values"]["benny"]
    assert tab.table is None
    assert tab.get_statistics()["past"] == []
    tab("switch_profile", name="Ann")
    assert tab.home["settings"]["theme"] == "wine"
    assert tab.hand == build_hand(moves="pass")
    assert tab.get_statistics()["games"] == 2
    assert tab.saved["lessons"] == {}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " aNN "}, "already someone"),
        ({"name": " "}, "Type a name"),
        ({"name": "\ud800x"}, "cannot be shown"),
        ({"name": "Cy", "portrait": "fox"}, "no portrait"),
        ({"name": "Cy", "previous_name": "Dee"}, "Nobody called"),
    ],
)
def test_an_invalid_profile_is_rejected(fields, cause):
    assert_rejected(open_household()("save_profile", **{"portrait": "crown", **fields}), cause)


def test_the_number_of_profiles_is_limited():
    tab = FakeTab()
    for number in range(1, MAX_PROFILE_COUNT):
        tab("save_profile", name=f"P{number}", portrait="crown")
    assert_rejected(tab("save_profile", name="Extra", portrait="crown"), "Remove one")
    tab("seating")
    tab("choose_seat", seat="W", kind="person", value="Player 2")
    assert_rejected(tab("begin_together"), "Remove one")


@pytest.mark.parametrize(("removed_name", "kept_name"), [("Ann", "Bob"), ("Bob", "Ann")])
def test_a_removal_asks_first_and_deletes_only_that_profile(removed_name, kept_name):
    tab = open_household(past_games=2)
    expected_count = count_games(tab)[kept_name]
    offer = tab("remove_profile", name=removed_name)
    assert offer["writes"] == {}
    tab.confirm_question(offer)
    assert removed_name not in json.dumps(tab.stored)
    assert count_games(tab.open_copy()) == {kept_name: expected_count}
    assert_rejected(tab("remove_profile", name=kept_name, is_confirmed=True), "only person")


def test_a_damaged_profile_affects_no_other():
    tab = open_household(past_games=1)
    bob_key = tab.stored["v3:active"] + "save"
    tab = FakeTab(tab.stored | {bob_key: "{"})
    assert "damaged" in tab.home["notices"][0]
    assert count_games(tab) == {"Ann": 1, "Player 1": 0}


def test_a_partly_damaged_save_keeps_its_person():
    assert list_names(FakeTab(replace_save_fields(open_household().stored, losses=[1]))) == ["Ann", "Bob"]


@pytest.mark.usefixtures("rate_short_games")
def test_each_person_gets_a_shared_game_in_their_own_history():
    tab, results = FakeTab(build_finished_shared_storage()), []
    for name, seat in [("Ann", "S"), ("Bob", "W")]:
        tab("switch_profile", name=name)
        statistics = tab.get_statistics("people")
        (past_game,) = statistics["past"]
        review = tab("review", source=past_game["id"])["review"]
        (losses,) = tab.losses
        assert statistics["games"] == 1
        assert statistics["levels"][-1] == "people"
        assert review["seat"] == seat
        assert [name, str(compute_skill_rating(losses.rating))] in tab.table["result"]["standings"]["rows"]
        assert f"rated {compute_skill_rating(losses.rating)}" in past_game["details"]
        results.append(past_game["text"].split()[0])
    assert sorted(results) == ["Lost", "Won"]


def test_a_shared_game_outlives_a_switch_a_rename_and_a_removal():
    tab = begin_together("SWN")
    game_id = tab.game_id
    tab("switch_profile", name="Bob")
    tab("save_profile", name="Cyril", portrait="crown", previous_name="Cy")
    tab("remove_profile", name="Bob", is_confirmed=True)
    tab = tab.open_copy()
    assert tab.menu_game_ids == [game_id]
    finish_together(tab)
    assert count_games(tab) == {"Ann": 1, "Cyril": 1}


def test_a_new_person_with_the_name_of_a_profile_is_that_profile():
    tab = open_household()
    tab("seating")
    tab("choose_seat", seat="N", kind="person", value="Player 2")
    tab("name_seat", seat="N", name="bob")
    assert_rejected(tab("begin_together"), "already someone")
    tab("name_seat", seat="N", name="ann")
    tab("begin_together")
    assert tab.game_mode.controllers["N"].name == "Ann"
    assert list_names(tab) == ["Ann", "Bob"]


def test_the_table_takes_the_display_settings_of_the_person_who_holds_it():
    tab = begin_together("SW")
    tab("switch_profile", name="Bob")
    tab("configure", settings={"large_cards": True})
    tab("switch_profile", name="Ann")
    assert open_with_hand(tab, build_hand(dealer="S")).home["table_display"]["large_cards"]
    assert open_with_hand(tab, build_hand(dealer="E")).home["table_display"] == {}


def test_a_backup_carries_every_profile():
    source, target = FakeTab(build_finished_shared_storage()), FakeTab()
    source("switch_profile", name="Bob")
    backup = source("back_up")["file"]["text"]
    assert json.loads(backup)["format"] == 3
    assert "It adds Bob." in restore_backup(target, backup)
    assert target.stored == source.stored


@pytest.mark.parametrize(("format_number", "game_count"), [(1, 3), (2, 2)])
def test_a_released_backup_replaces_only_the_active_profile(format_number, game_count):
    tab = open_household(past_games=1)
    ann_save = tab.stored[SAVE_KEY]
    text = restore_backup(tab, read_sample(f"backup-format-{format_number}.json"))
    assert "settings of Bob." in text
    assert "Nothing changes for Ann." in text
    assert count_games(tab.open_copy()) == {"Ann": 1, "Bob": game_count}
    assert tab.stored[SAVE_KEY] == ann_save


def test_a_backup_is_matched_by_name_and_keeps_the_shared_game():
    source = open_tab(past_games=3)
    source("save_profile", name="cy", portrait="crown", previous_name="Player 1")
    source("save_profile", name="Ann", portrait="crown")
    source("save_profile", name="Eve", portrait="crown")
    tab = begin_together("SWN")
    game_id = tab.game_id
    restore_backup(tab, source("back_up")["file"]["text"])
    assert count_games(tab.open_copy()) == {"Ann": 0, "Bob": 0, "cy": 3, "Eve": 0}
    assert tab.menu_game_ids == [game_id]


def test_a_restore_that_does_not_fit_changes_no_profile():
    tab = begin_together("SW")
    initial_storage, tab.browser.quota = tab.stored, tab.browser.used_size
    source = open_tab(past_games=2)
    source("save_profile", name="Eve", portrait="crown", previous_name="Player 1")
    assert (
        "no room"
        in tab.confirm_question(tab("open_backup", pasted=source("back_up")["file"]["text"]))["error"]
    )
    tab("refresh")
    assert tab.stored == initial_storage


def test_eviction_tells_the_profile_that_lost_a_game():
    tab = open_household(past_games=3)
    tab.browser.quota = tab.browser.used_size
    tab("begin", mode="game")
    assert tab.unsaved is None
    assert tab.home["notices"] == []
    assert len(tab.past_game_keys) == 2
    assert "oldest past game was removed" in tab("switch_profile", name="Ann")["home"]["notices"][0]


@pytest.mark.parametrize("other_tab_saves", [False, True])
def test_an_unsaved_shared_game_counts_once_for_each_person(other_tab_saves):
    first_tab = begin_together("SW")
    first_tab.browser.quota = first_tab.browser.used_size
    finish_together(first_tab)
    first_tab.browser.quota = None
    if other_tab_saves:
        FakeTab(browser=first_tab.browser)("switch_profile", name="Bob")
    tab = FakeTab(browser=first_tab.browser, unsaved=first_tab.unsaved)
    tab.run_background_work()
    assert count_games(tab) == {"Ann": 1, "Bob": 1}
    assert tab.menu_game_ids == []
    for name in ("Ann", "Bob"):
        tab("switch_profile", name=name)
        assert len(tab.losses) == 1
