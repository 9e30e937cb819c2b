"""A player's own pilot: a file with one function, `choose(board)`."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, Final, Self

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.choice import Computer
from snake_game.core.autopilot.pilot_process import Move, NewRound, serve
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell
from snake_game.core.own_code import Failure, read_source
from snake_game.core.text import plain

## The processor time that the file may take to run, with its imports, and `choose` to answer.
LOAD_SECONDS: Final = 10
MOVE_SECONDS: Final = 2
## The wall-clock limit, for a pilot that blocks. It is long, as a busy machine delays any pilot.
CLOCK_SECONDS: Final = 30
## The process reports by itself where it is stuck. It is given this much longer to do so.
GRACE_SECONDS: Final = 5
## How often the window's events are handled while the game waits for an answer.
WAIT_SECONDS: Final = 0.05

## A program that ends the pilot's process once its own input closes, as it does however the game
## ends. The pilot's process could not see to that while it is inside one long built-in call.
_GUARDIAN: Final = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.stdin.read()
os.kill(int(sys.argv[1]), 9)
"""


@contextmanager
def open_pilot(
    file: Path, *, is_quiet: bool = False, meanwhile: Callable[[], object] = lambda: None
) -> Iterator[Computer]:
    """Run the pilot's file in a subprocess during the block. `is_quiet` drops what it prints.

    `meanwhile` is called now and then while an answer is awaited, and may raise to end the pilot.
    """
    # A file that cannot be read, or run, is refused before any window opens.
    read_source(file)
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(theirs, file.absolute(), is_quiet))
    with ours:
        with theirs, _safe_path():
            process.start()

        def wait() -> None:
            try:
                meanwhile()
            except BaseException:
                process.kill()
                raise

        try:
            guardian = [sys.executable, "-I", "-S", "-c", _GUARDIAN, str(process.pid)]
            with Popen(guardian, stdin=PIPE, stderr=DEVNULL):
                # However long Python takes to start here, that is not the pilot's time.
                with suppress(EOFError):
                    ours.recv()
                pilot = OwnPilot(file, ours, wait).start_round(Dice(0))
                yield Computer(plain(file.name), pilot.start_round)
        finally:
            process.kill()
            process.join()


@contextmanager
def _safe_path() -> Iterator[None]:
    """Set PYTHONSAFEPATH, so that a new Python imports nothing from the working folder."""
    before = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = before


class OwnPilot:
    """A Pilot that sends each request to the process that runs the player's file."""

    def __init__(self, file: Path, process: Any, wait: Callable[[], None]) -> None:  # noqa: ANN401
        """Start with `process`, the game's end of the pipe. Its class differs on Windows."""
        self._file, self._process, self._wait, self._moves = file, process, wait, 0
        ## Always empty: only the file knows what it plans.
        self.route: list[Cell] = []

    def start_round(self, dice: Dice) -> Self:
        """Read and run the file again, so that it forgets the last round and any edit counts."""
        self._moves = 0
        self._ask(NewRound(read_source(self._file), dice.pick(range(2**32))), LOAD_SECONDS)
        return self

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
        self._moves += 1
        # A fresh copy has no cached turtle points, which would make the process import turtle.
        grid = replace(state.grid) if self._moves == 1 else None
        return self._ask(Move(grid, state[1:]), MOVE_SECONDS)

    def _ask(self, request: NewRound | Move, seconds: float) -> int:
        answer: int | Failure = Failure("it ended its process")
        with suppress(EOFError, OSError):
            self._process.send((request, seconds, CLOCK_SECONDS))
            late = Failure(f"it took over {seconds:g} seconds")
            answer = self._process.recv() if self._has_answered() else late
        if isinstance(answer, Failure):
            raise answer.as_fault(self._file, self._moves)
        return answer

    def _has_answered(self) -> bool:
        # Counted wait by wait, so that a laptop's sleep costs only one of them.
        for _ in range(round((CLOCK_SECONDS + GRACE_SECONDS) / WAIT_SECONDS)):
            if self._process.poll(WAIT_SECONDS):
                return True
            self._wait()
        return False
