"""Commands that arrive before the deferred archives."""

import json
import sys
from copy import deepcopy
from zipfile import ZipFile

import pytest

from euchre.app.browser import IMMUTABLE_TYPES, ModuleNotLoaded, WorkerRuntime
from euchre.app.transaction import Transaction
from tests.support.fake_tab import FakeTab
from tests.support.hands import build_hand
from tools.sample_storage import build_storage

NUMPY_ENTRY_MODULES = ("euchre.bots.hard", "euchre.coach.evaluator.position_evaluator")


@pytest.fixture(autouse=True)
def isolate_import_hooks(monkeypatch):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))


class RecordingApp:
    """Records each command, and only then imports a deferred module for "hint"."""

    def __init__(self):
        self.commands = []

    def handle_command(self, command):
        self.commands.append(command)
        if command == "hint":
            try:
                from deferred_package import advice
            except Exception:
                return "caught"
            return advice.TEXT
        return " ".join(self.commands)


def test_an_early_command_is_rolled_back_and_succeeds_once_the_archives_arrive(tmp_path):
    runtime = WorkerRuntime({str(tmp_path / "late"): "deferred_package deferred_package.advice"})
    runtime.app = RecordingApp()
    assert runtime.handle_command("deal") == "deal"
    assert runtime.handle_command("hint") is None
    assert runtime.handle_command("pass") == "deal pass"
    (tmp_path / "late").mkdir()
    with ZipFile(tmp_path / "late/one.zip", "w") as archive:
        archive.writestr("deferred_package/__init__.py", "")
        archive.writestr("deferred_package/advice.py", "TEXT = 'Order it up'")
    assert runtime.handle_command("hint") == "Order it up"
    assert runtime.handle_command("lead") == "deal pass hint lead"


def send_command(target, name, **fields):
    return target.handle_command(json.dumps({"do": name, "today": "2027-01-02", **fields}))


def dump_state(value):
    """Convert an object graph to nested containers that compare by value."""
    if isinstance(value, dict):
        return {key: dump_state(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [dump_state(item) for item in value]
    if isinstance(value, (str, type, *IMMUTABLE_TYPES)) or not hasattr(value, "__dict__"):
        return deepcopy(value)
    return dump_state(vars(value))


@pytest.fixture
def early_runtime(tmp_path, monkeypatch):
    """A runtime without NumPy, at the player's first bid against Hard."""
    for name in NUMPY_ENTRY_MODULES:
        monkeypatch.delitem(sys.modules, name, raising=False)
    runtime = WorkerRuntime({str(tmp_path / "late"): " ".join(NUMPY_ENTRY_MODULES)})
    hand = build_hand(S="9C TC QD KS 9S", up="TH")  # no other test has cached an evaluation of this hand
    send_command(runtime, "start", stored=build_storage([hand], "hard", past_games=1))
    return runtime


@pytest.mark.parametrize(
    ("setup_commands", "name"),
    [([], "hint"), ([("move", {"move": "pass"})], "advance")],
    ids=["hint", "hard-move"],
)
def test_a_command_that_mutates_before_importing_numpy_changes_nothing(early_runtime, setup_commands, name):
    for setup_name, fields in setup_commands:
        assert send_command(early_runtime, setup_name, **fields)
    expected_state = dump_state(early_runtime.app)
    assert send_command(early_runtime, name) is None
    assert dump_state(early_runtime.app) == expected_state

    # Without the transaction, the same command does leave a change.
    with pytest.raises(ModuleNotLoaded):
        send_command(early_runtime.app, name)
    assert dump_state(early_runtime.app) != expected_state


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("position", {}),
        ("drill", {}),
        ("hint", {}),
        *(("begin", {"mode": mode}) for mode in ("daily", "night")),
    ],
)
def test_a_transaction_can_record_and_restore_each_part_of_the_session(name, fields):
    tab = FakeTab(build_storage([build_hand()], past_games=1))
    assert "error" not in tab(name, **fields)
    expected_state = dump_state(tab.app)
    transaction = Transaction(tab.app, IMMUTABLE_TYPES)
    tab("move", move="pass")
    tab("configure", settings={"level": "easy"})
    assert dump_state(tab.app) != expected_state
    transaction.roll_back()
    assert dump_state(tab.app) == expected_state
