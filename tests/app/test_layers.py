"""The import contracts of pyproject.toml reject cycles."""

import shutil
import subprocess
import sys
from pathlib import Path

PROJECT_ROOT = Path(__file__).parents[2]
LINT_SCRIPT = "from importlinter.cli import lint_imports_command as run; run(['--no-cache'])"


def test_an_import_that_closes_a_cycle_breaks_the_contracts(tmp_path):
    shutil.copytree(
        PROJECT_ROOT / "euchre", tmp_path / "euchre", ignore=shutil.ignore_patterns("__pycache__")
    )
    shutil.copy(PROJECT_ROOT / "pyproject.toml", tmp_path)
    added_imports = {
        "app/game/rotation.py": "euchre.app.storage.store",  # between two layers of the app
        "rules/cards.py": "euchre.rules.hand",  # between two modules of one package
    }
    for path, module in added_imports.items():
        with (tmp_path / "euchre" / path).open("a", encoding="utf-8") as file:
            file.write(f"import {module}\n")
    result = subprocess.run(
        [sys.executable, "-c", LINT_SCRIPT], cwd=tmp_path, capture_output=True, timeout=120
    )
    output = result.stdout.decode(errors="replace")
    assert result.returncode == 1
    assert "euchre.app.game is not allowed to import euchre.app.storage" in output
    assert "No cycles are allowed in euchre.rules" in output
