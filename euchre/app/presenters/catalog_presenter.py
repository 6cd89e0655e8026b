"""What the page needs to draw its menu, settings and help before Python is running."""

from dataclasses import fields

from euchre.app.presenters.menu_presenter import build_home_model
from euchre.app.presenters.rules_presenter import TABLE_DESCRIPTIONS
from euchre.app.profiles.settings import BEGINNER_AID_KEYS, DISPLAY_KEYS, NEXT_GAME_KEYS, Settings
from euchre.app.session import Session
from euchre.app.storage.backup import MAX_BACKUP_SIZE
from euchre.app.view_models.menu_model import Catalog, Option
from euchre.coach.course import load_lessons
from euchre.records.egn import MAX_FILE_SIZE
from euchre.rules import PARTNERSHIP_RULES, PRESETS, Rules
from euchre.rules.table_size import TABLE_SIZES


def build_catalog() -> Catalog:
    """Return the page's static data: the initial menu, setting and rule options, and size limits."""
    setting_options = _build_options(Settings)
    groups = DISPLAY_KEYS, NEXT_GAME_KEYS, BEGINNER_AID_KEYS
    display, players, aids = ([setting_options.pop(key) for key in keys] for keys in groups)
    return {
        "home": build_home_model(Session()),
        "settings": {
            "display": display,
            "table": list(setting_options.values()),
            "players": players,
            "aids": aids,
        },
        "level": next(option for option in players if option["key"] == "level"),
        "lesson_count": len(load_lessons()),
        "rules": list(_build_options(Rules).values()),
        "presets": {
            name: {key: value for key, value in rules.to_dict().items() if key != "players"}
            for name, rules in PRESETS.items()
        },
        "table_sizes": [
            {
                "player_count": player_count,
                "name": table.name,
                "text": TABLE_DESCRIPTIONS[player_count],
                "ignored_rules": [] if table.has_partners else list(PARTNERSHIP_RULES),
            }
            for player_count, table in TABLE_SIZES.items()
        ],
        "largest_record": MAX_FILE_SIZE,
        "largest_backup": MAX_BACKUP_SIZE,
    }


def _build_options(options_class: type[Settings] | type[Rules]) -> dict[str, Option]:
    """Return the options among the fields of `options_class`, by key."""
    return {
        option_field.name: {
            "key": option_field.name,
            "title": metadata["title"],
            "meaning": metadata["meaning"],
            "choices": list(metadata["choices"]),
        }
        for option_field in fields(options_class)
        if (metadata := option_field.metadata)
    }
