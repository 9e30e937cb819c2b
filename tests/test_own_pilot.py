"""A pilot in a player's own file: what it is told, what it may do wrong, and its rating."""

import multiprocessing
import subprocess
import sys
import threading
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest

from snake_game.cli import rating
from snake_game.constants import RIGHT, UP
from snake_game.core.autopilot import own
from snake_game.core.autopilot.board_view import MOVES, BoardView
from snake_game.core.autopilot.own import open_pilot
from snake_game.core.autopilot.pilot_process import Move, NewRound, Runner
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault
from snake_game.core.storage.scores import titled_tables
from snake_game.game import referee
from tests.core.test_autopilot_careful import state_of
from tests.waiting import PATIENCE_SECONDS, soon

DOCS = Path(__file__).parents[1] / "docs"
STATE = state_of("""
    Yr#..T
    21X!M.
    ....o.
    .T....
""")
CIRCLES = """
def choose(board):
    print("at", board.head.column)
    return {"right": "up", "up": "left", "left": "down", "down": "right"}[board.heading]
"""


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("small.txt").write_text(".......\n.......\nssX...o\n.......\n.......")
    return Path("my pilot.py")


def answer_of(source, seed=1):
    """Ask for one move, with no process around the pilot."""
    runner = Runner(Path("pilot.py").absolute())
    return runner.answer(NewRound(source, seed)) or runner.answer(Move(STATE.grid, STATE[1:]))


def test_the_board_is_in_plain_words_and_cells():
    board = BoardView.of(STATE._replace(snake=[*STATE.snake, STATE.snake[-1]]))
    assert board.width == 6
    assert board.height == 4
    assert board.head == (2, 1)
    assert board.heading == "right"
    assert board.body == ((1, 1), (0, 1))
    assert board.rivals == (((0, 0), (1, 0)),)
    assert board.fruit == ((4, 2),)
    assert board.monsters == ((4, 1),)
    assert [move for move in MOVES if board.is_safe(move)] == ["down"]
    assert board.step((4, 0), "right") == (2, 3)
    assert [board.is_free(cell) for cell in ((4, 2), (1, 0), (4, 1), (-1, 0))] == [1, 0, 0, 0]
    assert board.is_free([4, 2])
    with pytest.raises(FrozenInstanceError):
        board.head = (0, 0)


def test_a_snake_of_two_is_told_that_it_cannot_turn_back():
    assert not BoardView.of(state_of("1X. ...")).is_safe("left")


@pytest.mark.parametrize(("answer", "heading"), [("up", UP), ("Up", UP), ("right", RIGHT)])
def test_a_word_is_a_heading(answer, heading):
    assert answer_of(f"def choose(board): return {answer!r}") == heading


@pytest.mark.parametrize("answer", ["None", "'north'", "90", "['up']"])
def test_a_wrong_answer_names_the_four_right_ones(answer):
    cause = answer_of(f"def choose(board): return {answer}").cause
    assert f"returned {answer}" in cause
    assert '"up", "down", "left" or "right"' in cause


@pytest.mark.parametrize(
    ("line", "last_line"),
    [
        ("return board.fruit[1]", "IndexError"),
        ("board.is_safe('north')", 'ValueError: a move is "up"'),
        ("board.is_free('up')", "TypeError: a cell is a pair"),
        ("board.step('up', board.head)", "TypeError: a cell is a pair"),
        ("board.body.append(1)", "AttributeError"),
        ("board.head = 1", "cannot assign"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("return 'up", "SyntaxError"),
    ],
)
def test_a_traceback_holds_the_players_own_line_and_none_of_ours(line, last_line):
    lines = answer_of(f"def choose(board):\n    {line}\n").traceback.splitlines()
    (place,) = (each for each in lines if "File" in each)
    assert 'pilot.py", line 2' in place
    assert f"    {line}" in lines
    assert last_line in lines[-1]


def test_a_file_with_no_choose_is_told_how_to_begin():
    assert "def choose(board):" in answer_of("def chose(board): pass").cause


def test_a_seed_repeats_a_pilot_that_uses_random():
    source = "import random\ndef choose(board): return random.choice(['up', 'down', 'left'])"
    first, second = ([answer_of(source, seed) for seed in range(8)] for _ in range(2))
    assert first == second
    assert len(set(first)) > 1


def test_each_round_reads_the_file_afresh_however_it_was_saved(file):
    source = "# Zoë's\r\nmoves = ['up']\r\ndef choose(board):\r\n\treturn moves.pop()\r\n"
    file.write_text("def choose(board): return 'down'")
    with open_pilot(file) as computer:
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
            file.write_bytes(source.encode(encoding))
            assert computer.new_pilot(Dice(1)).choose(STATE) == UP
        file.write_text("import os\nos._exit(0)")
        with pytest.raises(Fault, match="it ended its process"):
            computer.new_pilot(Dice(1))
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("my pilot.py.txt", b"", "there is a my pilot.py.txt"),
        ("my pilot.py", b"x = 1\r\n" + "y = 2".encode("utf-16-le"), "two encodings"),
        ("my pilot.py", b"#" * 2**21, "too large"),
    ],
    ids=["Notepad's suffix", "PowerShell's >>", "huge"],
)
def test_a_file_that_cannot_be_read_is_refused_before_a_window_opens(
    start, capsys, file, name, data, cause
):
    Path(name).write_bytes(data)
    player = start("classic", "--pilot", file)
    assert player.exit_code == 1
    assert player.screen.settings == {}
    assert cause in capsys.readouterr().err


def test_a_pilot_named_like_a_module_of_python_is_not_run_in_its_place(file):
    Path("random.py").write_text("raise SystemExit('it was run')")
    command = [sys.executable, "-m", "snake_game", "check", "small.txt"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0
    assert result.stderr == ""


def test_a_choose_that_never_returns_is_shown_where_it_is_stuck(start, capsys, file, monkeypatch):
    monkeypatch.setattr(own, "MOVE_SECONDS", 0.1)
    file.write_text("def choose(board):\n    while True: pass", encoding="utf-16")
    game = start("classic", "--pilot", file)
    *_, place, line, message = capsys.readouterr().err.splitlines()
    assert game.exit_code == 1
    assert line == "    while True: pass"
    assert 'my pilot.py", line 2, in choose' in place
    assert message.startswith("my pilot.py failed at move 1: it took over")
    assert not multiprocessing.active_children()


def test_a_pilot_that_is_kept_waiting_is_not_stuck_until_the_clock_runs_out(file, monkeypatch):
    monkeypatch.setattr(own, "MOVE_SECONDS", 0.1)
    file.write_text(
        "import time\nwaits = [999, 0.3]\n"
        "def choose(board):\n    time.sleep(waits.pop())\n    return 'up'"
    )
    with open_pilot(file) as computer:
        pilot = computer.new_pilot(Dice(1))
        assert pilot.choose(STATE) == UP
        monkeypatch.setattr(own, "CLOCK_SECONDS", 0)
        with pytest.raises(Fault, match="move 2: it gave no answer"):
            pilot.choose(STATE)


SLEEPS_ON_ITS_THIRD_MOVE = """
import pathlib, time
moves = []
def choose(board):
    if len(moves) == 2:
        pathlib.Path("asleep").touch()
        time.sleep(100)
    moves.append(board)
    return "up"
"""


@pytest.mark.parametrize(("key", "exit_code"), [("Escape", None), ("e", 0), ("ctrl+c", 130)])
def test_the_window_answers_while_a_pilot_sleeps_and_the_pilot_ends(start, file, key, exit_code):
    def press_once_it_sleeps():
        soon(Path("asleep").exists)
        game._key("<KeyPress>", key, 1)

    file.write_text(SLEEPS_ON_ITS_THIRD_MOVE)
    game = start("classic", "--pilot", file)
    threading.Thread(target=press_once_it_sleeps).start()
    game.wait(0.2)
    assert game.exit_code == exit_code
    assert soon(lambda: not multiprocessing.active_children())


def test_a_pilot_in_one_long_call_ends_with_a_killed_game_whatever_files_lie_about(file):
    for name in ("signal.py", "turtle.py"):
        Path(name).write_text("raise SystemExit('it was run')")
    file.write_text("def choose(board):\n    print('stuck')\n    return 9 ** 9 ** 9")
    program = f"""
import sys; sys.path.append({str(DOCS.parent)!r})
from tests import fakes; fakes.install()
from snake_game.cli import run
run(["classic", "--pilot", "my pilot.py"])
"""
    command = [sys.executable, "-P", "-c", program]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout.readline() == "stuck\n"
        game.kill()
        # The pilot's process holds the pipe open for as long as it lives.
        assert game.communicate(timeout=PATIENCE_SECONDS) == ("", None)


def test_a_watched_pilot_prints_and_is_stopped_if_it_circles(start, capfd, file, monkeypatch):
    monkeypatch.setattr(referee, "LEAST_HUNGRY_MOVES", 0)
    file.write_text(CIRCLES)
    game = start("play", "small.txt", "--pilot", file, "--speed", 30)
    game.wait(3)
    assert "No fruit in 70 moves" in game.text
    assert capfd.readouterr().out.splitlines()[:3] == ["at 2", "at 2", "at 1"]


def test_in_a_duel_the_pilot_takes_the_first_computers_seat(start, file):
    file.write_text("def choose(board): return board.heading")
    game = start("duel", "--pilot", file, "--computers", 2)
    assert "Blue my pilot.py Orange Medium computer" in game.text
    blue = game.turtles("Snake")[1]
    heading = blue.heading()
    game.press("w")
    game.wait(1)
    assert blue.heading() == heading


def test_rate_prints_a_table_and_shows_progress(start, capfd, file, monkeypatch):
    monkeypatch.setattr(rating, "SEEDS", range(1, 3))
    monkeypatch.setattr(rating, "MOST_MOVES", 80)
    monkeypatch.setattr(referee, "LEAST_HUNGRY_MOVES", 0)
    file.write_text(CIRCLES)
    assert start("rate", file, "small.txt").exit_code == 0
    output, progress = capfd.readouterr()
    _, heading, mine, *ours, hint = (" ".join(line.split()) for line in output.splitlines())
    assert heading == "pilot mean worst best wall tail monster circled alive"
    assert mine == "my pilot.py 0.0 0 0 0 0 0 2 0"
    assert [line.split()[0] for line in ours] == ["easy", "medium", "strong"]
    assert float(ours[-1].split()[1]) > 5
    assert hint.endswith('snake_game play "small.txt" --pilot "my pilot.py" --seed 1')
    assert progress.count(" ..\n") == 4
    assert not titled_tables()


def test_an_error_in_rate_names_its_move_and_its_seed(start, capsys, file):
    file.write_text("def choose(board):\n    1 / (board.head.column - 4)\n    return 'right'")
    assert start("rate", file, "small.txt").exit_code == 1
    *_, error, message = capsys.readouterr().err.splitlines()
    assert error == "ZeroDivisionError: division by zero"
    assert message == "my pilot.py failed at move 3: it raised ZeroDivisionError (with --seed 1)"


@pytest.mark.parametrize("step", ["safe", "greedy", "shortest"])
def test_each_step_of_the_manual_is_a_file_that_runs(step):
    source = (DOCS / "pilots" / f"{step}.py").read_text()
    assert source in (DOCS / "own-pilot.md").read_text(encoding="utf-8")
    assert answer_of(source) == MOVES["down"]
