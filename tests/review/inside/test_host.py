"""How a program is started, and how it ends."""

import subprocess

import pytest

from snake_game.review.frame import Frame, Order, ProgramEnd
from tests.review.inside.snippet import send

pytestmark = pytest.mark.display

ENDINGS = {
    "the last line": ("pass", ProgramEnd("exit")),
    "exit": ("sys.exit(3)", ProgramEnd("exit")),
    "Ctrl+C": ("raise KeyboardInterrupt", ProgramEnd("exit")),
    "an error, with the learner's calls": (
        "def eat(): int('x')\neat()",
        ProgramEnd(
            "error",
            "ValueError: invalid literal for int() with base 10: 'x'",
            "main.py:2",
            ("main.py:3", "main.py:2"),
        ),
    ),
    "a long message is cut": (
        "raise OSError('x' * 999)",
        ProgramEnd("error", "OSError: ".ljust(300, "x"), "main.py:2", ("main.py:2",)),
    ),
    "bad syntax": (
        "(",
        ProgramEnd("error", "SyntaxError: '(' was never closed", "main.py:2", ("main.py:2",)),
    ),
    "bad syntax that names no file": (
        "raise SyntaxError('odd')",
        ProgramEnd("error", "SyntaxError: odd", "main.py:1", ("main.py:2", "main.py:1")),
    ),
    "an error once the window is closed": (
        "screen.bye()\nraise OSError('late')",
        ProgramEnd("error on closing", "OSError: late", "main.py:3", ("main.py:3",)),
    ),
}
VALUES = {
    "it is the main module": ("__name__", "__main__"),
    "it has no arguments": ("sys.argv == [__file__]", True),
    "its folder comes first": ("sys.path[0] == os.path.dirname(__file__)", True),
    "it cannot read the orders": ("os.path.samestat(os.fstat(0), os.stat(os.devnull))", True),
    "it cannot spoil the frames": ("os.write(1, b'oops')", 4),
}


@pytest.mark.parametrize("case", ENDINGS)
def test_the_ending_says_how_and_where(snippet, case):
    source, ending = ENDINGS[case]
    assert snippet.ending(source) == ending


@pytest.mark.parametrize("case", VALUES)
def test_it_runs_as_from_a_terminal(snippet, case):
    source, value = VALUES[case]
    assert snippet.value(source) == value


def test_an_import_leaves_no_cache_that_could_hide_a_later_change(snippet):
    (snippet.folder / "food.py").touch()
    before = "import sys; sys.dont_write_bytecode = False"
    assert not snippet.value("import food\nos.path.exists(food.__cached__)", before=before)


def test_bad_syntax_in_another_file_is_placed_there(snippet):
    (snippet.folder / "food.py").write_text("\n\n(")
    assert snippet.ending("import food").place == "food.py:3"


@pytest.mark.parametrize(
    ("file", "module", "is_hidden"),
    [
        ("random.py", "random", True),
        ("json/decoder.py json/__init__.py", "json.decoder", True),
        ("random/notes.py", "random", False),
        ("os.py", "os.path", False),
        ("time.py", "time", False),
    ],
)
def test_a_learners_module_hides_pythons_as_it_would_at_home(snippet, file, module, is_hidden):
    for path in map(snippet.folder.joinpath, file.split()):
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine = True")
    assert snippet.value(f"import {module}\nhasattr({module}, 'mine')") == is_hidden


def test_a_folder_named_random_does_not_cost_the_review_its_wish(snippet):
    (snippet.folder / "random").mkdir()
    assert snippet.value("random.randint(-99, 99)", first=Order(wish=(7,))) == 7


def test_the_last_picture_stays_until_the_review_hangs_up(snippet):
    with snippet.started("pass") as process:
        send(process, Order())
        assert Frame.read(process.stdout.readline()).ending == ProgramEnd("exit")
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.05)


def test_it_ends_quietly_when_the_orders_stop(snippet):
    assert snippet.ending("while True: time.sleep(1)") is None


def test_it_ends_quietly_when_nobody_reads_its_frames(snippet):
    with snippet.started("while True: time.sleep(1)") as process:
        process.stdout.close()
        send(process, Order())
        assert process.wait() == 0


def test_an_error_has_the_real_path_even_where_its_backslashes_are_doubled(snippet):
    snippet.scratch = snippet.scratch / "back\\slash"
    assert snippet.ending("open(__file__ + 'x')").message.endswith(
        repr(f"{snippet.folder / 'main.py'}x")
    )
