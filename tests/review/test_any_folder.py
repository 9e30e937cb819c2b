"""A whole class's folders, a repository of all 100 days, and a learner's own snake_game.py."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.project.repository import ROOT
from tests.review.planting import plant

NO_BOTTOM_WALL = {"ycor() < -280": "ycor() > 280"}
NO_KEYS = {"screen.listen()": "screen.listen"}
portable = pytest.mark.portable


def review(*arguments, start=("-m", "snake_game"), cwd=None):
    return subprocess.run(
        [sys.executable, *start, "review", *map(str, arguments)],
        capture_output=True,
        text=True,
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": str(ROOT / "src")},
    )


def make_class(folder, **learners):
    for name, edits in learners.items():
        plant(folder / name, "lecture", edits)
    return folder


@portable
def test_each_folder_gets_a_row_and_the_commonest_fault_comes_first(tmp_path):
    make_class(tmp_path, a=NO_KEYS, b=NO_BOTTOM_WALL, c={}, d=NO_BOTTOM_WALL)
    (tmp_path / "empty").mkdir()
    (tmp_path / ".git").mkdir()
    done = review(tmp_path, "--each")
    table, summary = done.stdout.split("\n\n")
    titles, _, b, c, _, empty = (re.split(" {2,}", row) for row in table.splitlines())
    assert (titles[6], b[0], b[6]) == ("Walls", "b", "No-Go")
    assert re.fullmatch(r"lecture/\w+\.py:\d+", b[9])
    assert c == ["c", *["Go"] * 8]
    assert empty[1].startswith("Not played: no Python file here uses turtle")
    assert summary.splitlines()[1:] == ["6 Walls, in 2 of 5: b, d", "3 Keys, in 1 of 5: a"]
    assert done.returncode == 1


@portable
def test_each_with_json_lists_the_usual_objects_with_their_folders(tmp_path):
    make_class(tmp_path, **{"žák 1": {}})
    alone = json.loads(review(tmp_path / "žák 1", "--json").stdout)
    done = review(tmp_path, "--each", "--json")
    assert json.loads(done.stdout) == [{"folder": "žák 1", **alone}]
    assert alone["program"] == "lecture/main.py"
    assert done.returncode == 0


def test_a_folder_that_cannot_be_played_keeps_its_place_in_the_json(tmp_path):
    (tmp_path / "empty").mkdir()
    done = review(tmp_path, "--each", "--json")
    [report] = json.loads(done.stdout)
    assert report.pop("error").startswith("no Python file here uses turtle")
    assert report == {"folder": "empty", "program": None, "steps": [], "tips": []}
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("", [], "there are no folders in it"),
        ("gone", [], "there are no folders in it"),
        ("", ["--show", 1], "--show: not allowed with argument --each"),
    ],
)
def test_each_is_refused_in_one_line(tmp_path, name, options, words):
    done = review(tmp_path / name, "--each", *options)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert words in done.stderr


@portable
def test_among_all_100_days_the_latest_is_played_and_the_others_are_named(tmp_path):
    done = review(make_class(tmp_path, day21=NO_KEYS, day24={}))
    others, playing = done.stdout.splitlines()[:2]
    assert others.endswith("name its file: day21/lecture/main.py")
    assert playing.startswith("Playing day24/lecture/main.py")
    assert done.returncode == 0


@portable
def test_the_script_works_beside_a_snake_game_py_and_its_advice_names_the_script(tmp_path):
    folder = plant(tmp_path / "mine", "lecture", NO_BOTTOM_WALL)
    (folder / "main.py").rename(folder / "snake_game.py")
    script = tmp_path / "snake-game"
    script.write_text("from snake_game.cli import run\nrun()")
    done = review(".", start=[script], cwd=folder)
    assert "Playing snake_game.py" in done.stdout
    assert "6 Walls: No-Go" in done.stdout
    assert 'snake-game review "." --show 6' in done.stdout
    assert "6 Walls, in 1 of 1" in review("../", "--each", start=[script], cwd=folder).stdout
