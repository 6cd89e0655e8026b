"""Backup and restore, including the backup that release 2.0 wrote."""

import json
from functools import cache

import pytest

from euchre.coach.rating import compute_skill_rating
from tests.support.fake_tab import FakeTab, assert_rejected, encode_file, open_tab
from tests.support.hands import build_hand
from tests.support.saves import PAST_GAME_PREFIX, read_sample, replace_save_fields

RELEASE_2_BACKUP = read_sample("backup-format-2.json")
RELEASE_2_STORAGE = json.loads(RELEASE_2_BACKUP)["euchre backup"]
RELEASE_2_SAVE = json.loads(RELEASE_2_STORAGE["v2:save"])


@cache
def build_backup():
    """Return the text of a backup with 8 past games and a game in progress."""
    return open_tab(build_hand(moves="pass"), past_games=8)("back_up")["file"]["text"]


def open_backup(tab, text, encoding="utf-8"):
    return tab("open_backup", file=encode_file(text, encoding))


def restore_backup(tab, text=RELEASE_2_BACKUP, source="pasted"):
    """Restore `text`, sent as the field `source`, and return a reloaded tab."""
    offer = tab("open_backup", **{source: text if source == "pasted" else encode_file(text)})
    assert tab.confirm_question(offer)["notice"] == "The backup has been restored."
    return tab.open_copy()


@pytest.mark.parametrize("source", ["stored keys", "file", "pasted"])
def test_format_2_keeps_all_its_data(source):
    tab = FakeTab(RELEASE_2_STORAGE) if source == "stored keys" else restore_backup(FakeTab(), source=source)
    assert tab.home["notices"] == []
    assert tab.stored.keys() == {key.replace("v2:", "v3:") for key in RELEASE_2_STORAGE}
    expected_save = RELEASE_2_SAVE | {"format": 3}
    assert {key: tab.saved[key] for key in expected_save} == expected_save
    assert tab.games[0].id == expected_save["nights"][0]["id"]
    for key in tab.past_game_keys:
        assert tab.load_past_game(key) == json.loads(RELEASE_2_STORAGE[key.replace("v3:", "v2:")])["play"]
    statistics = tab.get_statistics()
    assert statistics["rating"]["rating"] == compute_skill_rating(0.677 / 8)
    assert "rated 13" in statistics["past"][0]["details"]
    assert len(statistics["nights"]) == 1
    for game_id in [game.id for game in tab.games]:
        assert tab("resume", id=game_id)["table"]["id"] == game_id


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_is_restored_completely_after_confirmation(encoding):
    tab = open_tab(past_games=2)
    offer = open_backup(tab, build_backup(), encoding)
    assert "8 past games" in offer["question"]["text"]
    assert offer["writes"] == {}
    tab.confirm_question(offer)
    assert tab.stored == json.loads(build_backup())["euchre backup"]
    assert tab.hand == build_hand(moves="pass")


def test_a_backup_can_be_transferred_through_the_clipboard():
    source, target = open_tab(build_hand(moves="pass"), past_games=2), FakeTab()
    target.confirm_question(
        target("open_backup", pasted=f" {source('back_up', to_clipboard=True)['copy']}\n")
    )
    assert target.stored == source.stored


@pytest.mark.parametrize(
    "text", ["[]", "", '{"format": 2}', '{"format": 2, "euchre backup": {"v2:save": "{"}}']
)
def test_an_invalid_backup_changes_nothing(text):
    assert_rejected(open_backup(open_tab(build_hand()), text), "nothing was changed")


@pytest.mark.parametrize(
    "corrupt_text",
    [lambda text: text[:-9], lambda text: text.replace("pass", "JH")],
    ids=["truncated", "illegal"],
)
def test_a_damaged_past_game_is_omitted_with_a_notice(corrupt_text):
    backup, tab, key = json.loads(build_backup()), FakeTab(), f"{PAST_GAME_PREFIX}000003"
    backup["euchre backup"][key] = corrupt_text(backup["euchre backup"][key])
    assert "1 damaged past game" in tab.confirm_question(open_backup(tab, json.dumps(backup)))["notice"]
    assert len(tab.past_game_keys) == 7


def test_a_restore_that_exceeds_the_quota_asks_again_and_reports_the_omitted_games():
    tab = open_tab(build_hand(), past_games=1)
    initial_storage = tab.stored
    tab.browser.quota = tab.browser.used_size + len(build_backup()) // 3
    second_offer = tab.confirm_question(open_backup(tab, build_backup()))
    assert second_offer["question"]["title"] == "The backup does not fit"
    assert "notice" not in second_offer
    assert tab.stored == initial_storage
    assert tab.hand == build_hand()
    reply = tab.confirm_question(second_offer)
    kept_count = len(tab.past_game_keys)
    assert 1 < kept_count < 8
    assert f"room for {kept_count} of its 8" in second_offer["question"]["text"]
    assert f"oldest {8 - kept_count} past" in reply["notice"]
    assert tab.past_game_keys[-1] == f"{PAST_GAME_PREFIX}000008"


def test_a_restore_with_no_free_space_changes_nothing():
    tab = open_tab(build_hand())
    initial_storage, tab.browser.quota = tab.stored, tab.browser.used_size
    assert "no room" in tab.confirm_question(open_backup(tab, build_backup()))["error"]
    assert tab.stored == initial_storage
    assert tab.hand == build_hand()


@pytest.mark.parametrize("source", ["file", "pasted"])
def test_a_backup_without_learning_progress_keeps_the_local_progress(source):
    expected_save = RELEASE_2_SAVE
    backup = open_tab(build_hand())("back_up")["file"]["text"]
    save = restore_backup(FakeTab(RELEASE_2_STORAGE), backup, source).saved
    for name in ("lessons", "skills", "mistakes", "posed", "drills_answered"):
        assert save[name] == expected_save[name]
    assert save["totals"] == {}


def test_a_restore_keeps_the_greater_learning_progress_of_either_side():
    lessons = {"tricks": {"step": 1}, "points": {"step": 2}}
    skills = {"going_alone": {"met": [3, 0, 0], "answered": 3, "right": 3, "step": 3}}
    save = restore_backup(
        FakeTab(replace_save_fields(FakeTab().stored, lessons=lessons, skills=skills))
    ).saved
    assert save["lessons"]["tricks"]["done"]
    assert save["lessons"]["points"]["step"] == 2
    assert save["skills"]["going_alone"]["answered"] == 4
    assert save["skills"]["going_alone"]["step"] == 3


def test_the_question_lists_everything_that_would_be_lost():
    empty_backup = FakeTab()("back_up")["file"]["text"]
    text = FakeTab(RELEASE_2_STORAGE)("open_backup", pasted=empty_backup)["question"]["text"]
    assert "lose 2 unfinished games, 2 past games, 1 daily result and 1 Euchre night." in text
    assert "statistics, rating and settings" in text
    assert "lessons, drill levels and mistakes to drill are kept" in text


def test_the_question_lists_nothing_that_the_backup_contains():
    offer = FakeTab(RELEASE_2_STORAGE)("open_backup", pasted=RELEASE_2_BACKUP)
    assert "lose" not in offer["question"]["text"]


@pytest.mark.parametrize(
    ("fields", "expected_error"),
    [
        ({"file": ""}, "The file is empty."),
        ({"pasted": ""}, "Nothing was pasted."),
        ({"pasted": " \n"}, "Nothing was pasted."),
        ({"pasted": "hello"}, "The pasted text is not valid JSON"),
        ({"pasted": '{"format": 1}'}, "The pasted text is not a backup"),
    ],
)
def test_an_error_names_the_source_of_the_backup(fields, expected_error):
    assert expected_error in FakeTab()("open_backup", **fields)["error"]
