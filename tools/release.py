"""Builds a past release from the repository's history, for upgrade tests and benchmarks."""

import json
import os
import subprocess
import sys
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from euchre.rules import Deal
from tools.build.toolchain import CACHE_DIRECTORY, PROJECT_ROOT

FIRST_RELEASE_COMMIT = "cfa0719"  # 1.0
SECOND_RELEASE_COMMIT = "275ab93"  # 2.0


def copy_cached_steps(source_directory: Path, step_pattern: str) -> None:
    """Give the checkout in `source_directory` our cached build steps whose names match `step_pattern`.

    An entry is named by the digest of its inputs, so a build uses only those that it would reproduce.
    """
    for path in CACHE_DIRECTORY.glob(f"steps/{step_pattern}/*"):
        if path.is_file() and not path.suffix:  # an entry with a suffix is still being written
            copy_path = source_directory / path.relative_to(PROJECT_ROOT)
            copy_path.parent.mkdir(parents=True, exist_ok=True)
            path.copy(copy_path)


def _run_release_build(source_directory: Path) -> None:
    """Run the build in `source_directory` with the dependencies that its release pinned."""
    tools_directory = source_directory / ".venv"
    run = partial(subprocess.run, cwd=source_directory, check=True, stdout=subprocess.DEVNULL)
    pip_options = ["--quiet", "--no-compile", "--group=build", f"--target={tools_directory}"]
    run([sys.executable, "-m", "pip", "install", *pip_options])
    run([sys.executable, "build.py"], env=os.environ | {"PYTHONPATH": str(tools_directory)})


def extract_source(commit: str, output_directory: Path) -> None:
    """Write the files of `commit` to `output_directory`. Raise `LookupError` if this clone lacks it."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", commit], cwd=PROJECT_ROOT, capture_output=True
    )
    if archive.returncode:
        raise LookupError(f"Commit {commit} is not in this clone. Try: git fetch --unshallow")
    with ZipFile(BytesIO(archive.stdout)) as files:
        files.extractall(output_directory)


def build_release_site(commit: str = SECOND_RELEASE_COMMIT) -> Path:
    """Return the directory of the site at `commit`, built by that commit's own build and cached."""
    cached_directory = CACHE_DIRECTORY / "releases" / commit
    if not cached_directory.exists():
        cached_directory.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cached_directory.parent) as source_directory:
            extract_source(commit, Path(source_directory))
            copy_cached_steps(Path(source_directory), "*.[gx]z")
            _run_release_build(Path(source_directory))
            if not cached_directory.exists():  # another test process may have finished first
                Path(source_directory, "dist/site").rename(cached_directory)
    return cached_directory


def build_first_release_storage(deal: Deal) -> dict[str, str]:
    """Return release 1.0's storage for a game against Hard whose first hand has `deal`."""
    game = {
        "kind": "game",
        "date": "2027-01-01",
        "level": "hard",
        "partner": "hard",
        "assisted": False,
        "given": 0,
        "rules": {},
        "score": [0, 0],
        "hands": [{"deal": str(deal), "moves": ""}],
        "pars": [],
    }
    save = {"format": 1, "settings": {"level": "hard"}, "sittings": {"game": game}, "current": "game"}
    return {"save": json.dumps({**save, "totals": {}, "mistakes": []})}


if __name__ == "__main__":
    for commit in sys.argv[1:] or (FIRST_RELEASE_COMMIT, SECOND_RELEASE_COMMIT):
        print(build_release_site(commit))
