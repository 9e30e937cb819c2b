"""More of how the program is found: its imports, its rank, its folder, and each refusal."""

from pathlib import Path

import pytest

from snake_game.core.fault import Fault
from snake_game.review import program
from snake_game.review.program import find_program
from tests.review.test_program import GAME, write

ADVICE = "; name the folder of your Snake"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def found_in(files, name="snake"):
    write(Path("snake"), files)
    return find_program(Path(name))


@pytest.mark.parametrize(
    "line",
    [
        "import os, parts.tail",
        "from parts import head, tail",
        "from parts.tail import *",
        "from .parts.tail import Tail",
        "if True:\n\timport parts.tail",
    ],
)
def test_the_source_has_what_the_program_imports_and_what_that_imports_from_beside_it(line):
    files = {"a.py": line, "parts/tail.py": "import sizes", "sizes.py": "SIZE = 20", "b.py": "B"}
    assert found_in(files, "snake/a.py").source == f"{line}\nimport sizes\nSIZE = 20"


def test_files_that_import_each_other_are_read_once():
    files = {"a.py": "import a, b", "b.py": "import a"}
    assert found_in(files, "snake/a.py").source == "import a, b\nimport a"


def test_comments_and_notepads_mark_are_left_out_and_a_bad_byte_stops_nothing():
    Path("a.PYW").write_bytes(b"\xef\xbb\xbfimport turtle\n# segments\nname = '\xe9'")
    assert find_program(Path("a.PYW")).source == "import turtle\n\nname = '\ufffd'"


def test_only_the_start_of_a_huge_file_is_read():
    assert len(found_in({"a.py": "x" * 200_001}, "snake/a.py").source) == 200_000


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a.pyw": GAME}, "a.pyw"),
        ({"a.py": "import turtle\nrun()", "snake.py": "import turtle"}, "a.py"),
        ({"a.py": "import turtle\nSEGMENT = 1", "main.py": "import turtle"}, "a.py"),
        ({"a.py": "import turtle, main", "main.py": "import turtle"}, "a.py"),
        ({"a.py": "import turtle\nf = onkey", "main.py": "import turtle"}, "a.py"),
        ({"b/a.py": GAME, ".old/a.py": GAME, "Lib/a.py": GAME}, "b/a.py"),
        ({"b/a.py": GAME, ".old/a.py": GAME + "open()"}, "b/a.py"),
        ({"b/a.py": GAME, "c/a.py": GAME, "c/pyvenv.cfg": ""}, "b/a.py"),
        ({"a/a.py": GAME + "distance()", "b/a.py": GAME}, "a/a.py"),
        ({"a/a.py": GAME, "b/a.py": "import turtle\nsnake()"}, "a/a.py"),
        ({"a/a.py": GAME, "b/c/a.py": GAME}, "a/a.py"),
        ({"a.py": "import turtle\nrun()", "b/main.py": "import turtle\nrun()"}, "a.py"),
    ],
)
def test_each_sign_of_the_game_outweighs_the_lesser_ones(files, expected):
    assert found_in(files).name == expected


@pytest.mark.parametrize(
    ("files", "name", "message"),
    [
        ({}, "gone", f"gone: there is no such folder or file{ADVICE}"),
        ({"a.py": ""}, "snake", f"snake: no Python file here uses turtle{ADVICE}"),
        (
            {"a.py": GAME, "b.py": GAME},
            "snake",
            "several files could be your game; name one of them:"
            f" {Path('snake/a.py')}, {Path('snake/b.py')}",
        ),
    ],
)
def test_a_refusal_names_the_place_and_the_way_out(files, name, message):
    with pytest.raises(Fault) as raised:
        found_in(files, name)
    assert str(raised.value) == message


def test_a_file_that_cannot_be_read_is_named(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    Path("a.py").touch()
    with monkeypatch.context() as patch, pytest.raises(Fault) as raised:  # noqa: PT012
        patch.setattr(Path, "open", refuse)
        find_program(Path("a.py"))
    assert str(raised.value).endswith("a.py: cannot read it (Permission denied)")


def test_folders_and_python_files_both_count_toward_the_limit(monkeypatch):
    monkeypatch.setattr(program, "MOST_FILES", 4)
    assert found_in({"a.py": GAME, "b/c.py": "", "notes.txt": ""}).name == "a.py"
    with pytest.raises(Fault, match="too many files"):
        found_in({"d/notes.txt": ""})


@pytest.mark.parametrize(("depth", "is_found"), [(3, True), (4, False)])
def test_the_folder_that_its_paths_start_in_is_at_most_three_up(depth, is_found):
    name = "in/" * depth + "a.py"
    found = found_in({name: "open('best.txt')", "best.txt": ""}, f"snake/{name}")
    assert found.working_folder() == (Path("snake").resolve() if is_found else found.root)
