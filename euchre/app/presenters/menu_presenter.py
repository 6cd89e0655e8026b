"""The `Home` view model, which every reply includes: the menu, the settings and the notices."""

from collections import Counter

from euchre.app.game.game_mode import GameMode
from euchre.app.presenters.modes import MODE_PRESENTERS, create_mode_presenter
from euchre.app.presenters.profile_presenter import build_person_model
from euchre.app.presenters.rules_presenter import build_rules_model
from euchre.app.profiles.settings import DISPLAY_KEYS, Settings, SettingValue
from euchre.app.session import Session
from euchre.app.view_models.menu_model import Home, UnfinishedGame
from euchre.coach.course import SMALL_TABLE_LESSON_KEYS
from euchre.text.grammar import format_count


def build_home_model(session: Session) -> Home:
    """Return the main menu's view model: settings, rules, unfinished games and mode tiles."""
    save = session.save
    unfinished_games = [game for game in reversed(save.games) if not (game.is_over or game.is_hidden)]
    rated_games = [game for game in unfinished_games if game.is_rated]
    main_game = next(iter(rated_games), None)
    return {
        "today": session.today,
        "settings": save.settings.get_option_values(),
        "rules": build_rules_model(save.settings.rules),
        "person": build_person_model(save.person) if len(session.store.directory.profiles) > 1 else None,
        "table_display": _get_table_display(session),
        "game": _build_unfinished_model(main_game) if main_game else None,
        "next_game": _format_next_game_note(main_game, save.settings) if main_game else None,
        "others": _add_duplicate_ordinals(
            [_build_unfinished_model(game) for game in unfinished_games if game is not main_game]
        ),
        "tiles": [
            tile
            for presenter in MODE_PRESENTERS.values()
            if (tile := presenter.build_menu_tile(session.mode_context))
        ],
        "notices": list_notices(session),
        "idle": not rated_games
        or (session.turn_controller is not None and _has_just_begun(session.turn_controller.game)),
        "grading": bool(session.store.ungraded_games),
        "lessons_done": sum(
            bookmark.done for key, bookmark in save.bookmarks.items() if key not in SMALL_TABLE_LESSON_KEYS
        ),
        "is_new": not (save.games or save.totals),
    }


def list_notices(session: Session) -> list[str]:
    """Return the save's notices, plus one about past games evicted from full storage."""
    notices = list(session.save.notices)
    if evicted_count := session.store.evicted_game_count:
        games_clause = (
            "oldest past game was"
            if evicted_count == 1
            else f"{format_count(evicted_count, 'oldest past game')} were"
        )
        notices.append(f"Storage was full, so your {games_clause} removed. Your statistics still count them.")
    return notices


def _get_table_display(session: Session) -> dict[str, SettingValue]:
    """Return the display settings of the table's viewer, if that is another profile and looks alone."""
    turn_controller, directory = session.turn_controller, session.store.directory
    if not (turn_controller and turn_controller.is_private(turn_controller.viewer)):
        return {}
    profile = directory.map_seats_to_profiles(turn_controller.game).get(turn_controller.viewer)
    if profile is None or profile is directory.active:
        return {}
    return {key: getattr(profile.save.settings, key) for key in DISPLAY_KEYS}


def _build_unfinished_model(game: GameMode) -> UnfinishedGame:
    """Return the menu entry that resumes the unfinished `game`."""
    mode = create_mode_presenter(game, game.primary_seat)
    return {"id": game.id, "title": mode.title, "note": mode.progress_label}


def _add_duplicate_ordinals(lines: list[UnfinishedGame]) -> list[UnfinishedGame]:
    """Append an ordinal to the note of each line that repeats an earlier line's title and note."""
    counts: Counter[tuple[str, str]] = Counter()
    for line in lines:
        key = line["title"], line["note"]
        counts[key] += 1
        if counts[key] > 1:
            line["note"] += f" ({counts[key]})"
    return lines


def _format_next_game_note(game: GameMode, settings: Settings) -> str | None:
    """Return a note that the table size or level in `settings` does not apply to `game`, if so."""
    level = game.get_opponent_level(game.primary_seat)
    if game.is_shared:
        return None
    if game.rules.players != settings.rules.players:
        current_name = game.rules.table.name.lower()
        return f"{settings.rules.table.name} is for your next game. This one stays {current_name}."
    if level != settings.level:
        return f"{settings.level.title()} is for your next game. This one stays on {level.title()}."
    return None


def _has_just_begun(game: GameMode) -> bool:
    """Return whether `game` is a rated game in which no person has moved."""
    return (
        game.is_rated
        and not game.is_shared
        and len(game.hands) == 1
        and all(turn.seat in game.bots for turn in game.hand.state.history)
    )
