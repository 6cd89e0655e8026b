"""The external tools of the build: the local Node.js, and pinned npm packages and wheels."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

PROJECT_ROOT = Path(__file__).resolve().parents[2]
WEB_DIRECTORY = PROJECT_ROOT / "web"
NODE_MODULES_DIRECTORY = WEB_DIRECTORY / "node_modules"
CACHE_DIRECTORY = PROJECT_ROOT / ".cache"


def compute_digest(contents: Iterable[bytes]) -> str:
    """Return a 12-digit hexadecimal SHA-256 prefix of `contents`."""
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def run_node(*arguments: str | Path, program: str = "node") -> bytes:
    """Run `program` in web/ and return its standard output. Exit if it is not installed."""
    path = shutil.which(program) or sys.exit("Building needs Node.js 26 or later, from https://nodejs.org.")
    return subprocess.run([path, *arguments], cwd=WEB_DIRECTORY, check=True, stdout=subprocess.PIPE).stdout


def install_node_modules() -> None:
    """Run `npm ci`, unless the current lock file is already installed."""
    stamp_path = (
        NODE_MODULES_DIRECTORY
        / f".installed-{compute_digest([(WEB_DIRECTORY / 'package-lock.json').read_bytes()])}"
    )
    if not stamp_path.exists():
        # The first flag repeats .npmrc, which a source distribution may not carry.
        flags = ["--legacy-peer-deps", "--engine-strict", "--ignore-scripts", "--no-audit", "--no-fund"]
        run_node("ci", *flags, "--loglevel=error", program="npm")
        stamp_path.touch()


def download_wheels() -> list[Path]:
    """Return the paths of the Pyodide wheels in web/wheels.txt, downloading them if they are not cached."""
    requirements_path = WEB_DIRECTORY / "wheels.txt"
    wheel_directory = CACHE_DIRECTORY / f"wheels-{compute_digest([requirements_path.read_bytes()])}"
    if len(list(wheel_directory.glob("*.whl"))) < requirements_path.read_text().count("=="):
        platform_flags = [
            "--python-version=3.14",
            "--platform=pyemscripten_2026_0_wasm32",
            "--only-binary=:all:",
        ]
        pip_command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *platform_flags]
        subprocess.run(
            [*pip_command, "--requirement", str(requirements_path), "--dest", str(wheel_directory)],
            check=True,
        )
    return sorted(wheel_directory.glob("*.whl"))
