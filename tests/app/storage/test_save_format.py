"""Saves round-trip, and only the damaged part of a save is quarantined."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.storage import storage_contents
from tests.support.fake_tab import FakeTab, open_tab
from tests.support.hands import build_hand, play_random_game
from tests.support.saves import PAST_GAME_PREFIX, QUARANTINE_PREFIX, SAVE_KEY, read_sample
from tests.support.strategies import invalid_json_strategy, list_json_locations, rng_strategy, rules_strategy
from tests.support.stubs import stub_search
from tools.sample_storage import build_storage

FORMAT_1 = read_sample("save-format-1.json")
FORMAT_3 = FakeTab({"save": FORMAT_1}).stored[SAVE_KEY]
parametrize_formats = pytest.mark.parametrize(
    ("key", "text"), [("save", FORMAT_1), (SAVE_KEY, FORMAT_3)], ids=["format 1", "format 3"]
)


@pytest.fixture(autouse=True)
def disable_search(monkeypatch):
    stub_search(monkeypatch)


def list_quarantined(tab):
    return [text for key, text in tab.stored.items() if key.startswith(QUARANTINE_PREFIX)]


@given(rules_strategy, rng_strategy)
def test_saves_round_trip(rules, rng):
    *hands, last_hand = play_random_game(rules, rng).hands
    hands.append(last_hand.rewound(rng.randrange(len(last_hand.moves) + 1)))
    stored = build_storage(hands)
    assert FakeTab(stored).hands == hands
    assert storage_contents.StorageContents.from_items(stored).to_items() == stored


def assert_playable_or_quarantined(key, text):
    tab = FakeTab({key: text})
    assert bool(tab.home["notices"]) == bool(list_quarantined(tab))
    for game_id in [game.id for game in tab.games]:
        tab("resume", id=game_id)
        tab("advance")
        assert tab.hand.rewound().after(*tab.hand.moves) == tab.hand
    assert "error" not in tab("statistics", level="medium")
    assert not tab.open_copy().start_reply["writes"]


@parametrize_formats
@settings(max_examples=200)
@given(rng=rng_strategy, value=invalid_json_strategy, is_deleted=st.booleans())
def test_a_save_with_a_mutated_value_is_playable_or_quarantined(key, text, rng, value, is_deleted):
    record = json.loads(text)
    container, location = rng.choice(list_json_locations(record))
    container[location] = value
    if is_deleted:
        del container[location]
    assert_playable_or_quarantined(key, json.dumps(record))


@parametrize_formats
@settings(max_examples=150)
@given(rng=rng_strategy, inserted_text=st.text('9TJQCSDH !+?"0,', max_size=2))
def test_a_save_with_mutated_text_is_playable_or_quarantined(key, text, rng, inserted_text):
    compact_text = json.dumps(json.loads(text))
    start = rng.randrange(len(compact_text))
    end = start + rng.choice([0, 1, 3, 10**6])
    assert_playable_or_quarantined(key, compact_text[:start] + inserted_text + compact_text[end:])


@parametrize_formats
def test_only_an_unknown_setting_or_value_falls_back_to_its_default(key, text):
    record, expected = json.loads(text), FakeTab({key: text})
    expected(
        "configure", settings={"theme": "green", "speed": "fast"}, rules={"deck": 24, "super_euchre": True}
    )
    record["settings"] |= {"theme": "purple", "hats": True, "speed": "fast"}
    record["settings"]["rules"] |= {"deck": 52, "farmers": True, "super_euchre": True}
    tab = FakeTab({key: json.dumps(record)})
    assert tab.home["notices"] == []
    assert tab.saved["plays"] == expected.saved["plays"]
    assert tab.saved["totals"] == expected.saved["totals"]
    assert tab.saved["settings"] == expected.saved["settings"]


def test_only_the_damaged_game_is_quarantined():
    record, expected_save = json.loads(FORMAT_3), json.loads(FORMAT_3)
    record["plays"][0]["hands"][0]["moves"] = "JH JH"
    tab = FakeTab({SAVE_KEY: json.dumps(record)})
    assert tab.saved["plays"] == expected_save["plays"][1:]
    assert tab.saved["totals"] == expected_save["totals"]
    assert tab.saved["settings"] == expected_save["settings"]
    assert [json.loads(text)["plays"] for text in list_quarantined(tab)] == [record["plays"][:1]]
    assert "Part of your save is damaged" in tab.home["notices"][0]


@pytest.mark.parametrize("empty_value", [[], {}])
def test_an_unknown_empty_key_loses_nothing(empty_value):
    record = json.loads(FORMAT_3)
    tab = FakeTab({SAVE_KEY: json.dumps({"unknown": empty_value, **record})})
    for key in ("plays", "totals", "settings", "mistakes"):
        assert tab.saved[key] == record[key]


def test_a_newer_save_is_quarantined_and_its_notice_stays_until_dismissed():
    tab = FakeTab({SAVE_KEY: '{"format": 4}'}).open_copy()
    assert "newer version" in tab.home["notices"][0]
    tab("dismiss", shown=tab.home["notices"])
    tab = tab.open_copy()
    assert tab.home["notices"] == []
    assert list_quarantined(tab) == ['{"format": 4}']


@pytest.mark.parametrize("key", ["aside:000001", f"{QUARANTINE_PREFIX}1"])
@pytest.mark.parametrize("text", [FORMAT_1, FORMAT_3], ids=["format 1", "format 3"])
def test_a_readable_quarantined_save_is_merged_once(key, text):
    original = FakeTab({SAVE_KEY: FORMAT_3})
    tab = FakeTab(build_storage([build_hand(moves="pass")], past_games=2) | {key: text})
    tab = FakeTab(tab.stored | {key: text})  # a backup may contain it again
    assert tab.saved["plays"][:-1] == original.saved["plays"]
    assert tab.hand == build_hand(moves="pass")
    assert tab.recorded_game_count == original.recorded_game_count + 2
    assert list_quarantined(tab) == []
    assert "Its games are back" in tab.home["notices"][0]
    assert set(tab.menu_game_ids) == {game.id for game in tab.games if not game.is_over}


def test_games_beyond_the_limit_are_evicted_and_stay_in_the_totals(monkeypatch):
    monkeypatch.setattr(storage_contents, "MAX_PAST_GAMES", 3)
    tab = open_tab(past_games=5)
    assert sorted(tab.stored) == [*(f"{PAST_GAME_PREFIX}00000{number}" for number in (3, 4, 5)), SAVE_KEY]
    assert tab.get_statistics()["games"] == 5
