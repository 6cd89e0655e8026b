"""Migration from format 1 (release 1.0). Any part of a save can be migrated separately."""

from euchre.app.game.game_mode import GameMode
from euchre.app.game.modes.challenge import ChallengeMode
from euchre.app.game.modes.daily_deals import DailyMode
from euchre.app.game.modes.full_game import FullGameMode
from euchre.app.game.modes.single_deal import SingleDealMode
from euchre.app.game.progress_recording import record_result
from euchre.app.game.seat_controllers import create_controllers
from euchre.app.game.seat_record import SeatRecord
from euchre.app.profiles.progress import SerializedHand
from euchre.app.storage.save import Save
from euchre.app.storage.save_format import JsonObject, decode_value
from euchre.coach.record_grading import Grades
from euchre.json_input import read_field
from euchre.rules import Hand, NotationError, Rules, Seat

MODE_BY_LEGACY_KIND: dict[str, type[GameMode]] = {
    "game": FullGameMode,
    "daily": DailyMode,
    "deal": SingleDealMode,
    "lesson": SingleDealMode,
    "practice": SingleDealMode,
}
MISTAKE_KEY_BY_LEGACY_LABEL = {
    "Naming the wrong suit": "wrong_suit",
    "Going alone too lightly": "light_loner",
    "Missing a loner": "missed_loner",
    "Passing a hand worth calling": "missed_call",
    "Calling too lightly": "light_call",
    "Leading as makers": "maker_lead",
    "Following as makers": "maker_follow",
    "Leading on defence": "defense_lead",
    "Following on defence": "defense_follow",
    "Discarding": "discard",
    "House-rule choices": "house_rule",
}


def migrate_save(legacy_save: JsonObject) -> Save:
    """Convert a format 1 save to the current `Save`; raise `NotationError` on an unknown field."""
    if unknown_keys := legacy_save.keys() - {"settings", "sittings", "current", "totals", "mistakes"}:
        raise NotationError(f"The save has no field {min(unknown_keys)!r:.40}.")
    save_fields = {
        "settings": _migrate_settings(legacy_save.get("settings")),
        "totals": {
            level: _migrate_totals(legacy_totals)
            for level, legacy_totals in read_field(legacy_save, "totals", dict, {}).items()
        },
        "mistakes": read_field(legacy_save, "mistakes", list, []),
    }
    save, slots = decode_value(Save, save_fields, "The save"), read_field(legacy_save, "sittings", dict, {})
    save.games = [
        migrate_game(slots[slot]) for slot in sorted(slots, key=lambda s: s == legacy_save.get("current"))
    ]
    return save


def record_missing_challenge_results(save: Save) -> None:
    """Record the result of each finished challenge that release 2.0 marked as recorded but did not store."""
    for game in save.games:
        if (
            isinstance(game, ChallengeMode)
            and game.recording_stage != "nothing"
            and not save.get_challenge_results(game.id)
        ):
            record_result(game, game.primary_seat, save)


def _migrate_settings(legacy_settings: object) -> JsonObject:
    """Return format 1 settings with their renamed keys and values updated."""
    settings = dict(legacy_settings) if isinstance(legacy_settings, dict) else {}
    settings["four_colors"] = settings.pop("four_colours", False)
    if settings.get("partner") == "same":
        settings["partner"] = "auto"
    return settings


def _migrate_totals(legacy_totals: object) -> JsonObject:
    """Convert the counters' keys, which in format 1 were the labels of the statistics page."""
    counts = {}
    for label, amount in read_field(legacy_totals, "counts", dict).items():
        name, _, mistake_label = label.partition(": ")
        key = (
            f"{name}_{MISTAKE_KEY_BY_LEGACY_LABEL.get(mistake_label, 'house_rule')}"
            if mistake_label
            else name.replace(" ", "_")
        )
        counts[key.replace("defences", "defenses")] = amount
    return {"counts": counts, "accuracy": read_field(legacy_totals, "accuracy", list)}


def migrate_game(legacy_game: object) -> GameMode:
    """Convert a format 1 game record to its `GameMode` by replaying its hands."""
    kind, hand_records = read_field(legacy_game, "kind", str), read_field(legacy_game, "hands", list)
    if kind not in MODE_BY_LEGACY_KIND:
        raise NotationError(f"There was no kind of game called {kind!r:.40}.")
    mode_class = MODE_BY_LEGACY_KIND[kind]
    rules, score = (
        Rules.from_dict(read_field(legacy_game, "rules", dict)),
        read_field(legacy_game, "score", list),
    )
    hands: list[Hand] = []
    for hand_record in hand_records:
        # Only the first hand had a score. A game carries it forward, and the daily deals do not.
        if hands and mode_class is FullGameMode:
            score = list(hands[-1].state.score_after)
        hands.append(
            SerializedHand(
                read_field(hand_record, "deal", str), read_field(hand_record, "moves", str), score, rules
            ).replay_moves()
        )
    mode_fields: JsonObject = (
        {"rival_points": decode_value(list[int], read_field(legacy_game, "pars", list), '"pars"')}
        if mode_class is DailyMode
        else {}
    )
    grade_rows = [row for index, record in enumerate(hand_records) for row in _migrate_grades(index, record)]
    seat_record = SeatRecord(
        is_assisted=read_field(legacy_game, "assisted", bool), grades=decode_value(Grades, grade_rows, "")
    )
    game = mode_class(
        date=read_field(legacy_game, "date", str),
        controllers=create_controllers(
            read_field(legacy_game, "level", str), read_field(legacy_game, "partner", str)
        ),
        hands=hands,
        start_move_index=read_field(legacy_game, "given", int),
        seat_records={Seat.SOUTH: seat_record},  # format 1 had no other human seat
        **mode_fields,
    )
    if (
        game.is_over and mode_class is FullGameMode
    ):  # format 1 recorded the result and grades at the last card
        game.recording_stage = "grades"
    return game


def _migrate_grades(hand_index: int, hand_record: object) -> list[list[object]]:
    """Return format 2 grade rows. Format 1 stored no loss, so the cost is used for it."""
    grades = read_field(hand_record, "grades", dict, {})
    if not all(
        move_index.isdecimal() and len(move_index) < 3 and isinstance(grades[move_index], list)
        for move_index in grades
    ):
        raise NotationError("A grade is damaged.")
    return [[hand_index, int(move_index), *grade, *grade[:1]] for move_index, grade in grades.items()]
