"""Snake in a real window on any system: Tk itself sends the keys."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.scores import titled_tables
from tests.display.real_game import PortableGame
from tests.test_stored_data import REPLAYS, STORED
from tests.waiting import soon

pytestmark = pytest.mark.portable

# Calls the handler as Windows does when the console is closed: from a thread of its own.
CONSOLE_CLOSES_ON_F5 = """
import sys, threading, tkinter
from snake_game import cli
from snake_game.ui import system

def open_root(root, *arguments, plain=tkinter.Tk.__init__):
    plain(root, *arguments)
    closing = threading.Thread(target=system._on_console_event, args=[2], daemon=True)
    root.bind("<F5>", lambda _: closing.start())

tkinter.Tk.__init__ = open_root
cli.run(sys.argv[1:])
"""
COPY_AND_CLOSE = """
from snake_game.ui.launch import open_window
with open_window() as window:
    window.copy("An older text")
    window.copy("Zo\\u00eb\\n\\u5c0f\\u660e")
    assert window.clipboard() == "Zo\\u00eb\\n\\u5c0f\\u660e"
"""
PASTE = "import tkinter; print(tkinter.Tk().clipboard_get())"


@pytest.fixture
def launch(request, tmp_path):
    if sys.platform == "linux":
        request.getfixturevalue("display")
    games = []

    def launch(*arguments, python=("-m", "snake_game")):
        games.append(PortableGame(tmp_path / "seen.json", sys.executable, [*python, *arguments]))
        games[-1].wait_until_open()
        return games[-1]

    yield launch
    for game in games:
        game.kill()


@pytest.fixture
def two_meals(tmp_path):
    """Wide and slow enough for a test to act in time."""
    level = tmp_path / "two meals.txt"
    level.write_text("\n".join(["speed: 2", "." * 40, "ssXoo".ljust(40, "."), "." * 40]))
    return level


def eat_twice(game):
    game.press("Right")
    game.wait_for("Score: 2")


def test_a_round_from_the_menu_is_steered_into_the_wall(launch):
    game = launch()
    game.press("Return")
    game.wait_for("to start")
    game.press("Up")
    game.wait_for("You hit the wall")
    assert game.positions("Snake") == [(0, 300)]
    assert "GAME OVER" in game.texts


def test_each_meal_adds_a_segment_and_a_point_and_the_tail_kills(launch, two_meals):
    game = launch("play", two_meals, "--seed", 1)
    assert game.seen["lengths"] == [3]
    eat_twice(game)
    assert game.seen["lengths"] == [5]
    ((_, row),) = game.positions("Snake")
    game.press("w", "a")
    game.wait_until(lambda: game.positions("Snake")[0][1] > row)
    game.press("s")
    game.wait_for("You ran into yourself")


@pytest.mark.parametrize("tracer", "01")
def test_what_a_learners_script_does_to_the_pieces_shows_on_the_screen(launch, tracer):
    script = [sys.executable, Path(__file__).with_name("learner.py"), tracer]
    result = subprocess.run(script, capture_output=True, text=True, check=False)
    assert result.stdout == "all shown\n"
    assert result.stderr == ""


def test_hard_is_played_to_its_end(launch):
    game = launch("hard", "--seed", 1)
    monsters = game.positions("Monster")
    game.press("Down")
    game.wait_for("GAME OVER")
    assert len(monsters) == 5
    assert game.positions("Monster") != monsters


def test_a_piece_of_ones_own_is_drawn_as_its_turtle_and_its_mistake_is_shown(launch, tmp_path):
    feast, slip = Path(__file__).parents[2] / "docs" / "pieces" / "feast.py", tmp_path / "slip.py"
    slip.write_text(feast.read_text().replace("meet(self, snake)", "age(self)"))
    game = launch("classic", "--piece", slip)
    game.run_tcl(
        "foreach item [$canvas find all] {"
        ' if {[$canvas type $item] eq "polygon" && [$canvas itemcget $item -fill] eq "#800080"} {'
        ' $canvas create text 0 0 -text "[llength [$canvas coords $item]] numbers" } }'
    )
    game.wait_until(lambda: game.texts.count("6 numbers") == 2)
    game.press("Up")
    code, errors = game.ending()
    assert code == 1
    assert "super().meet(snake)" in errors
    assert errors.endswith("slip.py failed at move 1: it raised NameError\n")


def test_closing_the_window_in_play_is_quiet_and_keeps_the_score(launch, two_meals):
    game = launch("play", two_meals, "--seed", 1)
    eat_twice(game)
    assert game.close_window() == (0, "")
    assert titled_tables()[0][1][0].score >= 2


def test_closing_the_window_after_game_over_is_quiet(launch):
    game = launch("classic", "--speed", 30)
    game.press("Up")
    game.wait_for("Play again")
    assert game.close_window() == (0, "")


def test_a_killed_round_goes_on_from_where_it_was_last_written(launch, two_meals, tmp_path):
    game = launch("play", two_meals, "--speed", 4)
    eat_twice(game)
    assert soon(lambda: [kept for kept in rounds_of("Player") if kept.moves >= 5])
    game.kill()
    (tmp_path / "seen.json").unlink()
    (kept,) = rounds_of("Player")
    game = launch("continue")
    game.wait_for("Paused")
    assert game.positions("Snake")[0][0] == -360 + 20 * kept.moves
    assert game.close_window() == (0, "")
    assert len(titled_tables()[0][1]) == 1


@pytest.mark.parametrize("name", REPLAYS)
def test_a_stored_replay_checks_out_on_real_turtles(launch, name):
    command = [sys.executable, "-m", "snake_game", "replay", STORED / name, "--check"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0
    assert result.stdout == f"{REPLAYS[name]}\n"


def test_closing_the_console_ends_the_game_before_windows_would(launch, two_meals, tmp_path):
    (script := tmp_path / "console.py").write_text(CONSOLE_CLOSES_ON_F5)
    game = launch("play", two_meals, "--seed", 1, python=[script])
    eat_twice(game)
    game.press("F5")
    assert game.ending() == (0, "")
    assert titled_tables()[0][1][0].score >= 2


@pytest.mark.parametrize("key", ["Alt_L", "F10"])
def test_play_goes_on_after_a_key_that_opens_windows_menu(launch, key):
    game = launch("classic", "--speed", 5)
    game.press("Up", key)
    game.wait_for("You hit the wall")
    assert game.positions("Snake") == [(0, 300)]


def test_a_round_that_is_held_up_pauses(launch, monkeypatch):
    monkeypatch.setenv("NOTICES_STALLS", "1")
    game = launch("classic", "--speed", 1)
    game.press("Up")
    game.wait_until(lambda: game.positions("Snake") != [(0, 0)])
    game.run_tcl("after 1000")
    game.wait_for("Paused")
    place = game.positions("Snake")
    time.sleep(1.2)
    assert game.positions("Snake") == place


def test_a_level_is_saved_under_a_pasted_name(launch, home):
    game = launch("edit")
    game.press("space", "Control-s")
    game.wait_for("Cancel")
    game.run_tcl("clipboard clear", "clipboard append Pasted")
    game.press("Control-v", "Return")
    game.wait_for("Saved as Pasted.txt")
    assert "#" in (home / "levels" / "Pasted.txt").read_text(encoding="utf-8")


def output_of(script):
    command = [sys.executable, "-X", "utf8", "-c", script]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


@pytest.mark.usefixtures("launch")
def test_what_was_copied_can_be_had_after_the_game_has_closed():
    printed = output_of(COPY_AND_CLOSE)
    if sys.platform == "linux":
        assert printed.endswith("Zoë\n小明\n")
    else:
        assert printed == ""
        assert output_of(PASTE) == "Zoë\n小明\n"


def test_a_withdrawn_accent_is_not_in_the_name_of_a_level(launch, home):
    game = launch("edit")
    game.press("space", "Control-s")
    game.wait_for("Cancel")
    game.press("a")
    game.run_tcl("event generate $canvas <<TkStartIMEMarkedText>>")
    game.press("x")
    game.run_tcl("event generate $canvas <<TkClearIMEMarkedText>>")
    game.press("b", "Return")
    game.wait_for("Saved as")
    assert [file.name for file in (home / "levels").glob("*.txt")] == ["ab.txt"]
