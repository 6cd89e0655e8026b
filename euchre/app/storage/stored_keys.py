"""The JSON keys of a save, as `{stored key: field name}` for each stored class, in the order written.

Players' saves hold the keys on the left, so they never change. Renaming a field changes only the right.
"""

from euchre.app.game.modes.challenge import ChallengeMode
from euchre.app.game.modes.daily_deals import DailyMode
from euchre.app.game.modes.euchre_night import NightMode
from euchre.app.game.modes.full_game import FullGameMode
from euchre.app.game.modes.single_deal import SingleDealMode
from euchre.app.game.modes.together import TogetherMode
from euchre.app.game.seat_controllers import BotController, LocalController, RemoteController
from euchre.app.game.seat_record import SeatRecord
from euchre.app.game.seating import HelpAgreement
from euchre.app.game.tournament import ScoredHand, TableRound
from euchre.app.profiles.person import Person
from euchre.app.profiles.progress import (
    ChallengeResult,
    DrillQuestion,
    DrillSession,
    Mistake,
    NightResult,
    SerializedHand,
)
from euchre.app.storage.save import Save, UnsavedWrites
from euchre.coach.course import Bookmark
from euchre.coach.drills import Skill
from euchre.coach.habits import Habit
from euchre.coach.rating import Losses
from euchre.coach.record_grading import FirstChoice
from euchre.coach.statistics import Totals

SETTING_KEYS = {
    "level": "level",
    "partner": "partner",
    "speed": "speed",
    "tap_twice": "tap_twice",
    "auto_play": "auto_play",
    "auto_claim": "auto_claim",
    "auto_deal": "auto_deal",
    "warn": "warn",
    "company": "company",
    "open_hands": "open_hands",
    "always_hint": "always_hint",
    "hold_tricks": "hold_tricks",
    "count_cards": "count_cards",
    "sound": "sound",
    "theme": "theme",
    "text_size": "text_size",
    "large_cards": "large_cards",
    "four_colors": "four_colors",
    "score_cards": "score_cards",
    "left_handed": "left_handed",
}

GAME_KEYS = {
    "date": "date",
    "players": "controllers",
    "hands": "hands",
    "joined_at": "start_move_index",
    "put_away": "is_hidden",
    "claimed_at": "claim_move_index",
    "trick_held": "is_trick_held",
    "recorded": "recording_stage",
    "seats": "seat_records",
    "id": "random_id",
}

# South's `SeatRecord` is stored among the game's own keys, in this order. "seats" holds the other seats'.
GAME_KEY_ORDER = (
    *("mode", "date", "players", "hands", "joined_at", "assisted", "put_away", "helped", "first_choices"),
    *("claimed_at", "cards_seen_in", "grades", "recorded"),
)

_HAND_KEYS = {"deal": "deal", "moves": "moves", "score": "score", "rules": "rules"}

STORED_KEYS: dict[type, dict[str, str]] = {
    Save: {
        "totals": "totals",
        "mistakes": "mistakes",
        "losses": "game_losses",
        "nights": "night_results",
        "challenges": "challenges",
        "daily": "daily_margins",
        "lessons": "bookmarks",
        "skills": "skills",
        "posed": "drill_questions",
        "drills_answered": "answered_drill_count",
        "daily_session": "daily_session",
        "habit_session": "habit_session",
        "person": "person",
        "settings": "settings",
        "plays": "games",
        "notices": "notices",
        "games_removed": "evicted_game_count",
        "absorbed": "merged_fingerprints",
    },
    UnsavedWrites: {"over": "base_fingerprint", "settings": "base_settings", "writes": "writes"},
    # Games
    FullGameMode: {**GAME_KEYS, "luck": "deal_luck"},
    DailyMode: {**GAME_KEYS, "pars": "rival_points", "hards_moves": "rival_moves"},
    NightMode: {**GAME_KEYS, "rounds": "rounds"},
    ChallengeMode: {**GAME_KEYS, "pars": "rival_points", "deals": "packed_deals", "move_codes": "move_codes"},
    SingleDealMode: {**GAME_KEYS, "origin": "origin", "review_source": "review_source"},
    TogetherMode: {**GAME_KEYS, "luck": "deal_luck", "help": "agreement"},
    HelpAgreement: {"hints": "allows_hints", "undo": "allows_undo", "teaching": "is_teaching"},
    Person: {"name": "name", "portrait": "portrait"},
    LocalController: {"name": "name", "portrait": "portrait"},
    RemoteController: {"name": "name", "portrait": "portrait", "guest": "key", "substitute": "substitute"},
    BotController: {"name": "name", "level": "level", "character": "character_key"},
    SeatRecord: {
        "assisted": "is_assisted",
        "helped": "assisted_moves",
        "first_choices": "first_choices",
        "cards_seen_in": "revealed_hand_index",
        "grades": "grades",
        "habit": "habit",
        "substituted": "substituted_moves",
    },
    Habit: {"key": "key", "counts": "counts"},
    FirstChoice: {"number": "number", "prior_moves": "prior_moves", "move": "move", "grade": "grade"},
    SerializedHand: _HAND_KEYS,
    TableRound: {"guests": "entrants", "hands": "hands"},
    ScoredHand: {"hand": "hand", "points": "points", "loner": "lone_march_seat"},
    # Progress
    Totals: {"counts": "counts", "accuracy": "accuracy"},
    Mistake: {
        **_HAND_KEYS,
        "played": "played_move",
        "topic": "topic",
        "times_right": "correct_streak",
        "due": "due_drill_count",
        "company": "character_keys",
        "better": "better_move",
    },
    Losses: {
        "hands": "hands",
        "points": "points",
        "squares": "squares",
        "by_topic": "by_topic",
        "counts_first_choices": "counts_first_choices",
        "mistake_counts": "mistake_counts",
        "choices": "choice_count",
        "players": "player_count",
    },
    NightResult: {
        "id": "id",
        "date": "date",
        "level": "level",
        "place": "rank",
        "points": "points",
        "loners": "loner_count",
        "prizes": "prizes",
    },
    ChallengeResult: {
        "id": "id",
        "attempt": "attempt",
        "date": "date",
        "points": "points",
        "friend_points": "friend_points",
    },
    Bookmark: {"step": "step", "tried": "tried", "done": "done"},
    Skill: {"met": "met", "answered": "answered", "right": "right", "step": "step"},
    DrillSession: {"date": "date", "questions": "questions", "results": "results", "habit": "habit_key"},
    DrillQuestion: {
        "serial": "sequence_number",
        "topic": "topic",
        "level": "level",
        "number": "drill_index",
        "mistake": "mistake",
        "chosen": "chosen_move",
    },
}
