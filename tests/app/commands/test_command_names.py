"""The page keeps commands in its stored routes, so their names and fields must stay valid."""

import ast
from inspect import signature
from pathlib import Path

import euchre.app
from euchre.app.commands.registry import load_handler
from euchre.app.view_models.command_model import CommandName

EXPECTED_FIELDS = {
    "start": "stored unsaved",
    "refresh": "",
    "write_failed": "available_size",
    "configure": "settings rules",
    "dismiss": "shown",
    "back_up": "to_clipboard",
    "open_backup": "file pasted",
    "restore": "newest",
    "introduce": "mode",
    "begin": "mode choice abandon seats",
    "resume": "id",
    "abandon": "id is_confirmed",
    "replay_deal": "",
    "move": "move is_confirmed",
    "go_under": "cards",
    "prepare": "",
    "advance": "",
    "finish": "",
    "next_hand": "",
    "undo": "",
    "think": "about",
    "grade_finished": "",
    "profiles": "",
    "edit_profile": "name",
    "save_profile": "name portrait previous_name",
    "switch_profile": "name",
    "remove_profile": "name is_confirmed",
    "seating": "draft",
    "choose_seat": "seat kind value",
    "name_seat": "seat name",
    "agree_help": "hints undo teaching",
    "begin_together": "abandon",
    "show_cards": "",
    "hide_cards": "",
    "open_lobby": "abandon",
    "close_table": "",
    "peer_connected": "peer_id seat",
    "peer_status": "peer_id status",
    "peer_message": "peer_id text time_ms",
    "substitute": "seat substitute",
    "import_guest_game": "record",
    "open_link": "fragment",
    "paste_link": "text",
    "adopt_rules": "rules",
    "open_record": "file name",
    "review": "source seat at cards_open is_walking attempt outcomes",
    "grade_review": "",
    "export": "",
    "play_on": "",
    "statistics": "level page player_count",
    "resize_table": "player_count",
    "calendar": "date",
    "position": "entry",
    "enter": "pick",
    "pass_around": "",
    "take_back": "",
    "correct": "card move",
    "set_table": "seat dealer score rules",
    "play_out": "",
    "course": "",
    "topic": "key",
    "lesson": "key step",
    "answer_lesson": "key step move",
    "drills": "",
    "drill": "topic as_left",
    "answer_drill": "topic serial move",
    "drill_today": "",
    "drill_habit": "habit",
    "drill_session": "name index is_revisit",
    "answer_session": "name index move",
    "hint": "",
    "options": "about",
    "explain": "about move is_background",
    "show_me": "about move",
    "compare": "source hand_index",
    "ask_partner": "",
}


def iter_built_commands():
    """Yield the name and the field names of each `build_command` call in the app's source."""
    for path in Path(euchre.app.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="build_command"), args=[ast.Attribute(attr=member)]):
                    yield CommandName[member], [keyword.arg for keyword in node.keywords if keyword.arg]


def test_the_command_names_and_fields_are_unchanged():
    fields = {name: " ".join(list(signature(load_handler(name)).parameters)[1:]) for name in CommandName}
    assert fields == EXPECTED_FIELDS


def test_every_built_command_matches_the_signature_of_its_handler():
    commands = list(iter_built_commands())
    assert len(commands) > 30
    for name, field_names in commands:
        signature(load_handler(name)).bind("session", **dict.fromkeys(field_names))  # raises TypeError if not
