"""Players' saves hold these keys. A failure here means that a change would make saves unreadable."""

from dataclasses import fields

import pytest

from euchre.app.game.modes import MODES
from euchre.app.presenters.modes import MODE_PRESENTERS
from euchre.app.profiles.settings import Settings
from euchre.app.storage.stored_keys import SETTING_KEYS, STORED_KEYS
from euchre.rules import STANDARD

GAME = "date players hands joined_at put_away claimed_at trick_held recorded seats id"
EXPECTED_KEYS = {
    "Save": "totals mistakes losses nights challenges daily lessons skills posed drills_answered"
    " daily_session habit_session person settings plays notices games_removed absorbed",
    "UnsavedWrites": "over settings writes",
    "FullGameMode": f"{GAME} luck",
    "DailyMode": f"{GAME} pars hards_moves",
    "NightMode": f"{GAME} rounds",
    "ChallengeMode": f"{GAME} pars deals move_codes",
    "SingleDealMode": f"{GAME} origin review_source",
    "TogetherMode": f"{GAME} luck help",
    "HelpAgreement": "hints undo teaching",
    "Person": "name portrait",
    "LocalController": "name portrait",
    "RemoteController": "name portrait guest substitute",
    "BotController": "name level character",
    "SeatRecord": "assisted helped first_choices cards_seen_in grades habit substituted",
    "Habit": "key counts",
    "FirstChoice": "number prior_moves move grade",
    "SerializedHand": "deal moves score rules",
    "TableRound": "guests hands",
    "ScoredHand": "hand points loner",
    "Totals": "counts accuracy",
    "Mistake": "deal moves score rules played topic times_right due company better",
    "Losses": "hands points squares by_topic counts_first_choices mistake_counts choices players",
    "NightResult": "id date level place points loners prizes",
    "ChallengeResult": "id attempt date points friend_points",
    "Bookmark": "step tried done",
    "Skill": "met answered right step",
    "DrillSession": "date questions results habit",
    "DrillQuestion": "serial topic level number mistake chosen",
}
EXPECTED_SETTING_KEYS = (
    "level partner speed tap_twice auto_play auto_claim auto_deal warn company open_hands always_hint"
    " hold_tricks count_cards sound theme text_size large_cards four_colors score_cards left_handed"
)
EXPECTED_RULE_KEYS = (
    "stick_the_dealer target canadian_loner lead_left_of_loner defend_alone must_hold_trump super_euchre "
    "going_under ace_no_face benny deck no_trump partners_best alone_must_take_five blind_benny players"
)


def test_the_stored_keys_are_unchanged():
    assert {each.__name__: " ".join(keys) for each, keys in STORED_KEYS.items()} == EXPECTED_KEYS


def test_the_keys_of_settings_house_rules_and_modes_are_unchanged():
    assert " ".join(SETTING_KEYS) == EXPECTED_SETTING_KEYS
    assert " ".join(STANDARD.to_dict()) == EXPECTED_RULE_KEYS
    assert [mode.mode_key for mode in MODES] == ["game", "daily", "night", "challenge", "deal", "together"]


@pytest.mark.parametrize("stored_class", STORED_KEYS)
def test_every_field_has_exactly_one_stored_key(stored_class):
    field_names = [each.name for each in fields(stored_class) if each.init]
    assert sorted(STORED_KEYS[stored_class].values()) == sorted(field_names)


def test_every_setting_has_a_stored_key():
    assert list(SETTING_KEYS.values()) == list(Settings().get_option_values())


@pytest.mark.parametrize("mode_class", MODES)
def test_every_mode_has_stored_keys_and_a_presenter(mode_class):
    assert mode_class in STORED_KEYS
    assert mode_class in MODE_PRESENTERS
