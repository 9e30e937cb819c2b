"""Each fact in the README's Run and Project layout agrees with the place that decides it."""

import re
import shlex
import tomllib
from importlib.util import find_spec

import pytest

from snake_game.cli.arguments import make_parser
from tests.project.repository import ROOT, read, section, tracked_files

PACKAGE = ROOT / "src" / "snake_game"
PYPROJECT = tomllib.loads(read("pyproject.toml"))


@pytest.fixture
def run():
    return section("README.md", "Run")


def commands_in(text):
    """Each command in a block or between backticks, as its words."""
    blocks = re.findall(r"```\w*\n(.*?)```", text, re.DOTALL)
    spans = re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", text, flags=re.DOTALL))
    parts = re.split(r"\n|;|&&", "\n".join(blocks + spans).replace("\\", "/"))
    return [words for part in parts if len(words := shlex.split(part, comments=True)) > 1]


def exists(name):
    return (ROOT / name).exists() or (PACKAGE / name).exists()


def test_the_python_that_run_asks_for_is_the_one_that_the_package_requires(run):
    oldest = PYPROJECT["project"]["requires-python"].removeprefix(">=")
    assert set(re.findall(r"(?i)python\s+v?(\d+(?:\.\d+)*)", run)) == {oldest}
    assert set(re.findall(r"\b\d\.\d+\b", run)) == {oldest}


def test_run_sets_up_plays_and_tests_from_a_fresh_clone_on_each_system(run):
    commands = [" ".join(words) for words in commands_in(run)]
    for system, python in [("py", ".venv/Scripts/python"), ("python3", ".venv/bin/python")]:
        for install, use in [(".", "snake_game"), (".[dev]", "pytest")]:
            steps = [f"{system} -m venv .venv", f"{python} -m pip install -e {install}"]
            steps.append(f"{python} -m {use}")
            assert any(commands[first : first + 3] == steps for first in range(len(commands)))
    # Windows PowerShell has no &&, and by default refuses the script that activates a venv.
    assert not any("&&" in line for line in run.splitlines() if "Scripts" in line)
    assert "activate" not in " ".join(commands).lower()


def test_each_command_in_run_names_what_exists(run):
    extras = PYPROJECT["project"]["optional-dependencies"]
    markers = " ".join(PYPROJECT["tool"]["pytest"]["ini_options"]["markers"])
    for words in commands_in(run):
        match words:
            case ["sudo", "apt", "install", *packages]:
                assert set(packages) <= set(re.findall(r"[\w-]+", read(".ci/run")))
            case [_, "-m", "pip", "install", *_, target]:
                assert set(re.findall(r"\w+", target.partition("[")[2])) <= extras.keys()
            case [_, "-m", "snake_game", *arguments]:
                make_parser().parse_args(arguments)
            case [_, "-m", "pytest", "-m", marker]:
                assert f"{marker}:" in markers
            case [_, "-m", module, *_]:
                assert find_spec(module), words
            case [_, script]:
                assert exists(script), words
            case _:
                pytest.fail(f"no check knows the command {words}")


def test_each_file_that_the_two_sections_name_exists(run):
    text = run + section("README.md", "Project layout")
    names = re.findall(r"`([\w.-]*/[\w./-]*|[\w-]+\.\w+)`", text)
    assert "main.py" in names
    assert [name for name in names if not exists(name) and not name.startswith(".venv")] == []


def test_the_layout_misses_no_folder_and_no_module():
    first_column = "".join(re.findall(r"\n\|[^|]*", section("README.md", "Project layout")))
    folders = {file.split("/")[0] + "/" for file in tracked_files() if "/" in file} - {"src/"}
    modules = {path.name + "/" * path.is_dir() for path in PACKAGE.glob("[!_]*")} - {"py.typed"}
    assert (folders | modules) - set(re.findall(r"`(.+?)`", first_column)) == set()
