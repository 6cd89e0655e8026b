"""The JSON entry point: invalid commands, and the imports that a start needs."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre.app.dispatcher import App
from euchre.app.view_models.command_model import CommandName
from tests.support.fake_tab import open_tab
from tests.support.hands import build_hand
from tests.support.strategies import invalid_json_strategy
from tools.sample_storage import build_storage


@pytest.mark.parametrize(
    ("command_json", "cause"),
    [
        ('{"do": "_playing"}', "no command '_playing'"),
        ('{"do": "move"}', 'lacks the field "move"'),
        ('{"do": "move", "move": 3}', '"move" must be text'),
        ('{"do": "undo", "twice": true}', "no field 'twice'"),
        ('{"do": "undo"}', "No game is in progress"),
        ('{"do": "begin", "mode": "poker"}', "no mode 'poker'"),
        ("[]", '"do"'),
        ("{", "JSON"),
    ],
)
def test_an_invalid_command_returns_an_error_with_its_cause(command_json, cause):
    assert cause in json.loads(App().handle_command(command_json))["error"]


@settings(max_examples=300)
@given(
    st.sampled_from(sorted({name.value for name in CommandName} - {"start", "write_failed"})),
    st.dictionaries(
        st.sampled_from(["id", "mode", "move", "source", "at", "level", "file", "cards"]),
        invalid_json_strategy,
        max_size=2,
    ),
)
def test_no_command_loses_the_game(command_name, fields):
    tab = open_tab(build_hand(moves="pass"))
    game_id = tab.game_id
    tab(command_name, **fields)
    assert tab.open_copy().home["game"]["id"] == game_id


def test_numpy_is_not_imported_before_the_first_move():
    stored = build_storage([build_hand()], "hard", past_games=1)
    script = f"""
import json, sys
from euchre.app.dispatcher import App
app = App()
app.handle_command(json.dumps({{"do": "start", "stored": {stored!r}}}))
assert json.loads(app.handle_command('{{"do": "move", "move": "pass"}}'))["writes"]
sys.exit("numpy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
