"""Runs every linter and type checker: `python -m tools.lint`."""

import subprocess
import sys
from pathlib import Path

from tools.build.toolchain import NODE_MODULES_DIRECTORY, PROJECT_ROOT, install_node_modules
from tools.build.type_generation import write_type_declarations

LINT_COMMANDS: tuple[list[str | Path], ...] = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["node", NODE_MODULES_DIRECTORY / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
    ["node", NODE_MODULES_DIRECTORY / "typescript/bin/tsc", "--project", "web"],
)

if __name__ == "__main__":
    install_node_modules()
    write_type_declarations()
    sys.exit(max(subprocess.run(command, cwd=PROJECT_ROOT).returncode != 0 for command in LINT_COMMANDS))
