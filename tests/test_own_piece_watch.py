"""Which errors and which endless loops are laid at the door of a player's file of pieces."""

import io
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC
from snake_game.core.own_code import Failure
from snake_game.game import own_pieces
from snake_game.game.arena import Arena
from snake_game.game.own_pieces import OwnPieces, with_own_pieces
from snake_game.main import tick
from tests.waiting import soon

FOOD = "from snake_game.food import Food\n"
WAITS_IN_AGE = FOOD + "class A(Food):\n  def age(self):\n    self.playfield.wait()"
WAITS_AT_LOAD = FOOD + "from snake_game.piece import Piece\nPiece.wait()\nclass A(Food): pass"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path("mine.py")


@pytest.fixture
def exits(monkeypatch):
    """The codes with which the watcher would have ended the process."""
    codes = []
    monkeypatch.setattr(own_pieces, "os", SimpleNamespace(_exit=codes.append))
    return codes


@pytest.fixture
def watched(file, exits, monkeypatch):
    """`watched(source, looks)` makes three moves, and has the watcher look so often in each wait.

    It returns how often the watcher had looked when it ended the game, or None.
    """

    def watched(source, looks):
        file.write_text(source)
        pieces, game, seen = OwnPieces(file, CLASSIC), threading.current_thread(), []
        asked, answered = threading.Semaphore(0), threading.Semaphore(0)

        def next_look(seconds):
            answered.release()
            asked.acquire()
            return seconds != own_pieces.WATCH_SECONDS or is_done

        def wait(*_):
            for _ in range(looks):
                asked.release()
                assert answered.acquire(timeout=5)
                seen.append(bool(exits))

        is_done = False
        clock = SimpleNamespace(wait=next_look)
        threading.Thread(target=pieces.watch, args=(game, clock), daemon=True).start()
        answered.acquire()
        monkeypatch.setattr(Arena, "wait", wait, raising=False)
        monkeypatch.setattr("snake_game.piece.Piece.wait", wait, raising=False)
        arena = Arena(CLASSIC.changed(own_pieces=pieces.add_to), 1)
        for _ in range(3):
            tick(arena)
        wait()
        is_done = True
        asked.release()
        return seen.index(True) + 1 if True in seen else None

    return watched


def test_a_call_that_takes_three_seconds_ends_the_game(watched, exits, capsys):
    assert watched(WAITS_IN_AGE, looks=31) == 31
    *_, line, message = capsys.readouterr().err.splitlines()[:4]
    assert exits[0] == 1
    assert line.strip() == "self.playfield.wait()"
    assert message == "mine.py failed at move 1: it took over 3 seconds; does a loop never end?"


def test_many_calls_that_each_take_a_little_less_do_not(watched):
    assert watched(WAITS_IN_AGE, looks=30) is None


def test_the_file_itself_may_take_ten_seconds(watched, capsys):
    assert watched(WAITS_AT_LOAD, looks=101) == 101
    assert "mine.py cannot be used: it took over 10 seconds" in capsys.readouterr().err


def test_a_round_is_watched_from_the_start_of_the_block_to_its_end(file, exits, monkeypatch):
    monkeypatch.setattr(own_pieces, "CALL_SECONDS", 0.002)
    monkeypatch.setattr(own_pieces, "WATCH_SECONDS", 0.001)
    monkeypatch.setattr(Arena, "wait", lambda _: soon(lambda: exits, 5), raising=False)
    file.write_text(WAITS_IN_AGE)
    before = set(threading.enumerate())
    with with_own_pieces(CLASSIC, file) as level:
        (watcher,) = set(threading.enumerate()) - before
        tick(Arena(level, 1))
    assert exits
    assert watcher.daemon
    assert soon(lambda: not watcher.is_alive(), 5)


def test_the_file_may_import_one_beside_it_but_only_while_it_is_played(file, monkeypatch):
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each not in ("", ".")])
    Path("worth_of_mine.py").write_text("POINTS = 7")
    file.write_text(FOOD + "from worth_of_mine import POINTS\nclass A(Food): points = POINTS")
    with with_own_pieces(CLASSIC, file) as level:
        assert [food.points for food in Arena(level, 1).foods] == [1, 7]
    del sys.modules["worth_of_mine"]
    assert str(Path.cwd()) not in sys.path


@pytest.mark.parametrize("error", [TypeError(), Fault("no room")])
@pytest.mark.parametrize("has_begun", [False, True])
def test_an_error_from_elsewhere_passes_as_it_is(file, error, has_begun):
    file.write_text(FOOD + "class A(Food): pass")
    with pytest.raises(type(error)) as raised, with_own_pieces(CLASSIC, file) as level:  # noqa: PT012
        if has_begun:
            Arena(level, 1)
        raise error
    assert raised.value is error


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def meet(self): pass", "failed at move 1: it raised TypeError"),
        ("def blocks(self): pass", "failed at move 1: it raised TypeError"),
        ("count = 51", "cannot be used: the count of A is 51; use a whole number from 0 to 50"),
        (
            "def __init__(self): pass",
            "cannot be used: the __init__ of A must begin with super().__init__()",
        ),
    ],
)
def test_a_mistake_that_shows_in_our_own_lines_is_the_files(file, body, message):
    file.write_text(f"{FOOD}class A(Food):\n  reach = 1000\n  {body}")
    with pytest.raises(Fault) as raised, with_own_pieces(CLASSIC, file) as level:
        tick(Arena(level, 1))
    assert str(raised.value) == f"mine.py {message}"


def test_a_script_beside_the_file_that_started_the_game_may_run_for_ever(watched, file):
    script = compile("ended = watched(source, 40)", file.absolute().with_name("start.py"), "exec")
    exec(script, names := {"watched": watched, "source": FOOD + "class A(Food): pass"})
    assert names["ended"] is None


def test_a_fault_before_any_round_names_no_move(file):
    fault = OwnPieces(file, CLASSIC).fault(Failure("it is odd"))
    assert str(fault) == "mine.py cannot be used: it is odd"


def test_a_call_is_timed_as_a_whole_though_it_calls_others_of_the_file(watched):
    source = WAITS_IN_AGE.replace("def age", "def rest") + "\n  def age(self): self.rest()"
    assert watched(source, looks=31) == 31


def test_what_a_stuck_piece_has_printed_is_not_lost(watched, monkeypatch):
    terminal = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(terminal, newline=""))
    source = WAITS_IN_AGE.replace("self.playfield", "print(end='.'); self.playfield")
    watched(source, looks=31)
    assert terminal.getvalue() == b"..."
