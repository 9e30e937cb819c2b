"""A run starts a process, trades orders for frames, and tells how the program ended."""

import io
import os
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from snake_game.review import run as running
from snake_game.review.frame import End, Frame, Order, ProgramEnd, RunSetup
from snake_game.review.run import SHOWN_END_SECONDS, SHOWN_FRAME_SECONDS, Closed, Halted, Run
from snake_game.ui.system import how_to_get_tk
from tests.faults import fault_of
from tests.review.playing.script import frame

SETUP = RunSetup("main.py", "root", "folder", "disk", 1)
# In the place of the review's `inside`, this gives one frame whose "keys" tell of its process.
REPORTER = """
import os, sys
sys.stdin.readline()
print("a warning", file=sys.stderr, flush=True)
facts = {"folder": os.getcwd(), "path": os.environ["PYTHONPATH"], "home": os.environ["HOME"]}
facts["hashes"] = "random" if sys.flags.hash_randomization else "fixed"
import json
print(json.dumps([*FIELDS, facts]), flush=True)
""".replace("FIELDS", repr(Frame()[: Frame._fields.index("keys")]))


@pytest.fixture
def report(program, tmp_path, monkeypatch):
    """`report()` starts a real process, from a package that holds only the reporter."""
    (review := tmp_path / "installed" / "snake_game" / "review").mkdir(parents=True)
    (review.parent / "__init__.py").touch()
    (review / "inside.py").write_text(REPORTER, encoding="utf-8")
    monkeypatch.setattr(running, "__file__", str(review / "run.py"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("PYTHONPATH", raising=False)

    def report(*, dev_mode=False):
        python = SimpleNamespace(
            executable=sys.executable, flags=SimpleNamespace(dev_mode=dev_mode)
        )
        monkeypatch.setattr(running, "sys", python)
        with closing(Run()) as run:
            return run.next(Order()).keys

    return report


@pytest.fixture
def run(program, children, pauses):
    with closing(Run()) as run:
        yield run


@pytest.fixture
def child(run, children):
    return children[0]


def halt_of(run):
    with pytest.raises(Halted) as caught:
        run.next(Order())
    return caught.value.ending


def timers():
    return {thread for thread in threading.enumerate() if isinstance(thread, threading.Timer)}


def test_the_process_runs_our_package_even_in_the_learners_folder(
    report, program, tmp_path, capfd, monkeypatch
):
    monkeypatch.chdir(program.file.parent)
    program.file.with_name("snake_game.py").write_text("raise SystemExit", encoding="utf-8")
    facts = report()
    assert Path(facts["folder"]).samefile(program.file.parent)
    assert facts["path"] == str(tmp_path / "installed")
    assert facts["home"] == str(tmp_path)
    assert facts["hashes"] == "fixed"
    assert capfd.readouterr().err == ""


def test_a_developer_keeps_their_path_and_sees_the_warnings(report, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("PYTHONPATH", "mine")
    assert report(dev_mode=True)["path"].split(os.pathsep) == [str(tmp_path / "installed"), "mine"]
    assert "a warning" in capfd.readouterr().err


def test_a_python_with_no_tkinter_is_told_how_to_get_it(program, children, monkeypatch):
    monkeypatch.setitem(sys.modules, "_tkinter", None)
    cause = "this Python has no tkinter, which draws the game"
    assert fault_of(Run) == f"{cause}; {how_to_get_tk()}"


@pytest.mark.parametrize("is_shown", [False, True])
def test_the_process_hears_the_setup_and_then_each_order(run, child, is_shown):
    child.will_show(Frame())
    run.begin(SETUP._replace(is_shown=is_shown))
    run.next(Order(("Up",), (20, 40), "yes"))
    setup = list(SETUP._replace(is_shown=is_shown))
    assert child.heard == [setup, [["Up"], [20, 40], "yes"]]


def test_each_order_brings_the_next_frame(run, child):
    child.will_show(Frame(clock=1), Frame(clock=2))
    assert run.frame == Frame()
    assert [run.next(Order()).clock for _ in range(2)] == [1, 2]
    assert run.frame.clock == 2


@pytest.mark.parametrize("kind", [End.EXIT, End.ERROR_ON_CLOSING])
def test_a_program_that_has_ended_well_keeps_its_last_frame(run, child, kind):
    child.will_show(Frame(ending=ProgramEnd(kind)))
    assert [run.next(Order()).ending for _ in range(2)] == [ProgramEnd(kind)] * 2


@pytest.mark.parametrize("kind", [End.ERROR, End.STUCK, End.UNSUPPORTED])
def test_any_other_ending_halts_the_trial(run, child, kind):
    child.will_show(Frame(ending=ProgramEnd(kind, "Oh dear", "main.py:3")))
    assert halt_of(run) == ProgramEnd(kind, "Oh dear", "main.py:3")


@pytest.mark.parametrize(
    ("message", "advice"),
    [("no display name", "run it on a desktop, or set DISPLAY"), ("no init.tcl", how_to_get_tk())],
)
def test_a_window_that_cannot_open_is_no_fault_of_the_learners(run, child, message, advice):
    child.will_show(Frame(ending=ProgramEnd(End.NO_TK, message)))
    assert fault_of(run.next, Order()) == f"cannot open a window ({message}); {advice}"


@pytest.mark.parametrize("last_words", [b"", b"[[], ["])
def test_a_process_that_dies_halts_the_trial(run, child, last_words):
    child.stdout = io.BytesIO(last_words)
    child.break_pipe()
    message = "Your program took too long, or ended without a word."
    assert halt_of(run) == ProgramEnd(End.UNSUPPORTED, message)


def test_a_shown_process_that_dies_was_closed_by_whoever_watched(run):
    run.begin(SETUP._replace(is_shown=True))
    with pytest.raises(Closed):
        run.next(Order())


@pytest.mark.parametrize("is_shown", [False, True])
def test_only_a_shown_run_pauses_and_only_after_a_change(run, child, pauses, is_shown):
    child.will_show(frame(0), frame(0), frame(20))
    run.begin(SETUP._replace(is_shown=is_shown))
    for _ in range(3):
        run.next(Order())
    assert pauses == [SHOWN_FRAME_SECONDS] * 2 * is_shown


@pytest.mark.parametrize(
    ("is_shown", "exit_code", "seconds"),
    [(True, None, SHOWN_END_SECONDS), (True, 0, 0), (False, None, 0)],
)
def test_the_last_picture_stays_if_it_is_on_show(run, child, pauses, is_shown, exit_code, seconds):
    run.begin(SETUP._replace(is_shown=is_shown))
    child.returncode = exit_code
    run.linger()
    assert sum(pauses) == seconds


@pytest.mark.parametrize("is_shown", [False, True])
def test_only_a_hidden_run_has_a_time_limit(program, children, monkeypatch, is_shown):
    monkeypatch.setattr(running, "MOST_RUN_SECONDS", 0)
    others = timers()
    with closing(Run()) as run:
        run.begin(SETUP._replace(is_shown=is_shown))
        for timer in timers() - others:
            timer.join(5)
        assert children[0].is_killed != is_shown


def test_the_time_limit_keeps_no_review_from_ending(run):
    others = timers()
    run.begin(SETUP._replace(is_shown=False))
    (timer,) = timers() - others
    assert timer.daemon
    run.close()
    timer.join(5)
    assert not timer.is_alive()


def test_closing_leaves_no_process_and_no_pipe_even_if_one_is_broken(run, child):
    child.break_pipe()
    run.close()
    assert child.poll() is not None
    assert child.stdout.closed
