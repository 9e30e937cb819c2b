"""The process in which a player's own pilot runs.

Whatever that file does, even `exit()` or an endless loop, it cannot reach or freeze the game.
"""

from __future__ import annotations

import io
import os
import reprlib
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.board_view import RIGHT_ANSWERS, BoardView, heading_of
from snake_game.core.grid import Grid
from snake_game.core.own_code import Failure, OwnCode

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

WATCH_SECONDS: Final = 0.1


class NewRound(NamedTuple):
    """Asks for the file to be run afresh. Any other request is a Move."""

    source: str
    ## For `random`, so that a round's seed repeats the pilot's choices too.
    seed: int


class Move(NamedTuple):
    """Asks for a move."""

    ## The grid is large and never changes, so it is sent only with a round's first move.
    grid: Grid | None
    ## The other fields of the BoardState.
    pieces: tuple[Any, ...]


class Allowance:
    """The time limits for one request: one in processor time, and one on the clock."""

    def __init__(self, work_seconds: float, clock_seconds: float) -> None:
        """Start timing the request."""
        self._work_seconds, self._clock_seconds = work_seconds, clock_seconds
        self._start, self._waited = time.process_time(), 0.0

    def spend(self, seconds: float) -> str:
        """Add the seconds waited, and return which limit was passed, in words, or ""."""
        self._waited += seconds
        if time.process_time() - self._start > self._work_seconds:
            return f"it took over {self._work_seconds:g} seconds; does a loop never end?"
        if self._waited > self._clock_seconds:
            return f"it gave no answer in {self._clock_seconds:g} seconds"
        return ""


def serve(game: Connection, file: Path, is_quiet: bool) -> None:
    """Answer each request within its time, until the game hangs up."""
    # Ctrl+C reaches both processes, and is the game's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if is_quiet:
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115 - it lasts as long as the process
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    # As when Python runs the file itself, it may import the files beside it.
    sys.path.insert(0, str(file.parent))
    runner = Runner(file)
    allowance: Allowance | None = None

    def watch_the_clock() -> None:
        while not (cause := (running := allowance) and running.spend(WATCH_SECONDS)):
            time.sleep(WATCH_SECONDS)
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        with suppress(OSError):
            game.send(runner.code.stuck_at(frame, cause))
        os._exit(1)

    threading.Thread(target=watch_the_clock, daemon=True).start()
    with suppress(EOFError, OSError):
        game.send("ready")
        while True:
            request, *limits = game.recv()
            allowance = Allowance(*limits)
            answer = runner.answer(request)
            allowance = None
            game.send(answer)


class Runner:
    """Runs the player's code, and puts what goes wrong into words."""

    _choose: Callable[[BoardView], object]
    _grid: Grid

    def __init__(self, file: Path) -> None:
        """Remember the file. Nothing runs until the first request."""
        self.code = OwnCode(file)

    def answer(self, request: NewRound | Move) -> int | Failure | None:
        """Return the heading for a board, nothing for a new round, or what went wrong."""
        try:
            return self._load(request) if isinstance(request, NewRound) else self._move(request)
        except BaseException as error:  # noqa: BLE001 - the player's code may raise anything
            return self.code.failure_of(error)

    def _load(self, request: NewRound) -> Failure | None:
        module = self.code.run(request.source, request.seed)
        if not callable(getattr(module, "choose", None)):
            return Failure("it has no function named choose; begin one with 'def choose(board):'")
        self._choose = module.choose
        return None

    def _move(self, request: Move) -> int | Failure:
        self._grid = request.grid or self._grid
        move = self._choose(BoardView.of(BoardState(self._grid, *request.pieces)))
        heading = heading_of(move)
        if heading is None:
            hint = " (is a return missing?)" if move is None else ""
            return Failure(f"choose returned {reprlib.repr(move)}{hint}; return {RIGHT_ANSWERS}")
        return heading
