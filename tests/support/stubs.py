"""Replacements for the slow or random functions of `euchre`, for tests that ignore their results."""

import sys
from importlib import import_module
from random import Random, SystemRandom

from euchre.app.commands.registry import HANDLER_MODULES
from euchre.bots import LEVELS
from euchre.coach.analysis import find_best_move
from euchre.coach.grades import Grade, grade
from euchre.coach.win_probability import estimate_deal_luck


def replace_in_modules(monkeypatch, original, replacement):
    """Replace `original` in every loaded module of `euchre` that has it under its own name."""
    for module_name in HANDLER_MODULES:  # one first imported later would keep `replacement` after the test
        import_module(module_name)
    name = original.__name__
    modules = [
        module
        for module_name, module in list(sys.modules.items())
        if module_name.startswith("euchre.") and vars(module).get(name) is original
    ]
    assert modules, f"No module uses {name}."
    for module in modules:
        monkeypatch.setattr(module, name, replacement)


def stub_search(monkeypatch):
    """Make Hard play as Medium, and give every decision a fixed grade, so that no search runs."""
    monkeypatch.setitem(LEVELS, "hard", LEVELS["medium"])
    replace_in_modules(monkeypatch, grade, lambda view, move, **_: Grade(0.5, view.legal[0], 0.5))
    replace_in_modules(monkeypatch, find_best_move, lambda view, **_: view.legal[0])
    replace_in_modules(monkeypatch, estimate_deal_luck, lambda *_: 0)


def seed_random_sources(monkeypatch, rng):
    """Seed from `rng` every generator that `euchre` creates without a seed."""

    class SeededRandom(Random):
        def __init__(self, seed=None):
            super().__init__(rng.random() if seed is None else seed)

    replace_in_modules(monkeypatch, Random, SeededRandom)
    replace_in_modules(monkeypatch, SystemRandom, SeededRandom)
