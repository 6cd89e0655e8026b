"""The package, installed outside the checkout, serves a game that can be played."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from zipfile import ZipFile

import pytest

from tests.browser.page_helpers import TIMEOUT_MS
from tools.browser_driver import click_button, finish_hand
from tools.build.toolchain import PROJECT_ROOT
from tools.release import copy_cached_steps


def run_pip(*arguments):
    command = [sys.executable, "-m", "pip", *map(str, arguments), "--quiet", "--no-deps"]
    subprocess.run(command, check=True)


@contextmanager
def serve_package(directory):
    # -S hides this environment's packages and the empty PATH hides Node, so the package must be complete.
    command = [sys.executable, "-S", "-m", "euchre", "serve", "--port=0"]
    with subprocess.Popen(
        command, cwd=directory, env={"PATH": ""}, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield re.search(r"http\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def play_hand(browser, directory):
    with serve_package(directory) as url, browser.new_context() as context:
        context.set_default_timeout(TIMEOUT_MS)
        page = context.new_page()
        page.goto(url + "?speed=instant")
        click_button(page, "Play")
        return finish_hand(page)


@pytest.mark.release
@pytest.mark.slow
def test_a_clone_builds_a_wheel_that_has_only_the_typed_package_and_serves_the_game(browser, tmp_path):
    """Does what pip does with a git URL: builds the last commit with only the declared build requirements.

    The clone gets our cached steps, except one that starts Pyodide, which can fail on a path's parentheses.
    """
    clone_directory = tmp_path / "euchre (1)"
    subprocess.run(
        ["git", "clone", "--quiet", "--depth=1", PROJECT_ROOT.as_uri(), clone_directory], check=True
    )
    copy_cached_steps(clone_directory, "**")
    shutil.rmtree(clone_directory / ".cache/steps/dataclass-cache.marshal")
    run_pip("wheel", f"--wheel-dir={tmp_path}", clone_directory)
    (wheel,) = tmp_path.glob("*.whl")
    names = ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if "dist-info" not in name} == {"euchre"}
    assert "euchre/py.typed" in names
    run_pip("install", "--no-compile", f"--target={tmp_path}/installed", wheel)
    assert play_hand(browser, tmp_path / "installed") == "hand-over"
