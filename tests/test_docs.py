"""The examples in the docs, run as they are printed."""

import doctest
import json
import re
import shlex
import subprocess
import sys
from importlib.util import find_spec

import pytest

from euchre import cli
from euchre.app.storage.salvage import salvage_save
from euchre.rules import STANDARD
from tools import bench, release
from tools.build.toolchain import PROJECT_ROOT

PAGES = [PROJECT_ROOT / "README.md", *sorted((PROJECT_ROOT / "docs").glob("*.md"))]


def read_page(path):
    return (PROJECT_ROOT / path).read_text(encoding="utf-8")


def run_git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=PROJECT_ROOT, encoding="utf-8")


def extract_blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def run_examples(text):
    """Assert that the pycon blocks of `text` pass as one doctest, and return the number of examples."""
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(extract_blocks(text, "pycon")), {}, "manual", None, 0
    )
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.failed == 0
    return results.attempted


def parse_commands(text):
    """Parse each `euchre` command in `text`, and return their number. A parse error raises `SystemExit`."""
    commands = re.findall(r"(?:^|`)(?:uv run )?euchre ([a-z]+ [^`\n#]+)", text, re.M)
    # The table of figures omits "euchre", and writes N for a count.
    commands += re.findall(r"\| `((?:arena|audit|bank|imitate) [^`]+)`", text)
    commands = [re.sub(r"\bN\b", "1", command) for command in commands]
    for command in commands:
        cli.build_parser().parse_args(shlex.split(command))
    return len(commands)


@pytest.fixture(scope="module")
def released_pages():
    """The text of each page of release 2.0's manual."""
    commit = release.SECOND_RELEASE_COMMIT
    paths = run_git("ls-tree", "-r", "--name-only", commit, "README.md", "docs").splitlines()
    return [run_git("show", f"{commit}:{path}") for path in paths if path.endswith(".md")]


def test_the_python_examples():
    assert sum(run_examples(read_page(page)) for page in PAGES) > 10


def test_the_protocol_example():
    request, reply = extract_blocks(read_page("docs/api.md"), "json")[:2]
    bot = [sys.executable, "-m", "euchre", "bot", "--level=medium"]
    assert json.loads(subprocess.check_output(bot, input=request, text=True)) == json.loads(reply)


def test_the_example_bot_plays_in_the_arena(tmp_path, capsys):
    (tmp_path / "mybot.py").write_text(extract_blocks(read_page("docs/api.md"), "python")[0])
    cli.main(["arena", f"cmd:{sys.executable} {tmp_path}/mybot.py", "medium", "--deals=40", "--json"])
    assert json.loads(capsys.readouterr().out)["mean"] < 0


def test_the_example_save():
    (save,), unread, _ = salvage_save(extract_blocks(read_page("docs/saves.md"), "json")[0])
    assert save.games[0].hand.state.trump == "H"
    assert unread == []


def test_every_house_rule_is_documented():
    text = read_page("docs/playing.md")
    assert [key for key in STANDARD.to_dict() if f"`{key}`" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    for target in re.findall(r"\w\]\((?!http)([^)#]+)", read_page(page)):
        assert (page.parent / target).exists(), target


def test_the_documented_commands_parse():
    assert sum(parse_commands(read_page(page)) for page in PAGES) > 20


@pytest.mark.release
def test_the_python_examples_of_release_2_run(released_pages):
    """Only the wording of a reason may differ."""
    pages = [re.sub(r"(>>> (?:hint\(view\)\.)?why\n(.)).*", r"\1...\2", page) for page in released_pages]
    assert sum(map(run_examples, pages)) > 25


@pytest.mark.release
def test_the_commands_of_release_2_parse(released_pages):
    assert sum(map(parse_commands, released_pages)) > 20


@pytest.mark.release
def test_the_tools_and_benchmarks_of_release_2_exist(released_pages):
    manual = "\n".join(released_pages)
    modules = set(re.findall(r"python -m ((?:tools|tests)[\w.]+)", manual))
    assert "tools.bench" in modules
    assert [module for module in modules if not find_spec(module)] == []
    bench.build_parser().parse_args(re.findall(r"tools\.bench (\w+)", manual))
