"""A player's own pilot: a file with one function, `choose(board)`."""

import json
import multiprocessing
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final, Self

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.choice import Computer
from snake_game.core.autopilot.pilot_process import Failure, Move, NewRound, serve
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault
from snake_game.core.grid import Cell
from snake_game.core.text import plain

## The processor time that the file may take to run, with its imports, and `choose` to answer.
LOAD_SECONDS: Final = 10
MOVE_SECONDS: Final = 2
## On the clock, for a pilot that only waits. A busy machine makes a good one wait too.
CLOCK_SECONDS: Final = 30
## The process reports by itself where it is stuck. It is given this much longer to do so.
GRACE_SECONDS: Final = 5
MAX_FILE_BYTES: Final = 1024 * 1024


@contextmanager
def open_pilot(file: Path, *, is_quiet: bool = False) -> Iterator[Computer]:
    """Run the file for as long as the block lasts. If it is quiet, what it prints is dropped."""
    # A file that cannot be read, or run, is refused before any window opens.
    _read(file)
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(theirs, file.absolute(), is_quiet))
    with ours:
        with theirs:
            process.start()
        try:
            # However long Python takes to start here, that is not the pilot's time.
            with suppress(EOFError):
                ours.recv()
            pilot = OwnPilot(file, ours).start_round(Dice(0))
            yield Computer(plain(file.name), pilot.start_round)
        except PilotError as error:
            for line in error.traceback.splitlines():
                print(plain(line.expandtabs(1)), file=sys.stderr)
            raise
        finally:
            process.kill()
            process.join()


class PilotError(Fault):
    """The player's pilot has failed."""

    def __init__(self, message: str, traceback: str) -> None:
        """Keep the lines that are to be printed above the message."""
        super().__init__(message)
        self.traceback = traceback


class OwnPilot:
    """Passes each question on to the file's process."""

    def __init__(self, file: Path, process: Any) -> None:  # noqa: ANN401 - it differs on Windows
        """Take the game's end of the pipe to that process."""
        self._file, self._process, self._moves = file, process, 0
        ## Always empty: only the file knows what it plans.
        self.route: list[Cell] = []

    def start_round(self, dice: Dice) -> Self:
        """Read and run the file again, so that it forgets the last round and any edit counts."""
        self._moves = 0
        request = NewRound(_read(self._file), dice.pick(range(2**32)))
        self._ask(request, LOAD_SECONDS, "cannot be used")
        return self

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
        self._moves += 1
        request = Move(state.grid if self._moves == 1 else None, state[1:])
        return self._ask(request, MOVE_SECONDS, f"failed at move {self._moves}")

    def _ask(self, request: NewRound | Move, seconds: float, failed: str) -> int:
        answer: int | Failure = Failure("it ended its process")
        with suppress(EOFError, OSError):
            self._process.send((request, seconds, CLOCK_SECONDS))
            # Counted second by second, so that a laptop's sleep costs only one of them.
            has_answered = any(self._process.poll(1) for _ in range(CLOCK_SECONDS + GRACE_SECONDS))
            late = Failure(f"it took over {seconds:g} seconds")
            answer = self._process.recv() if has_answered else late
        if isinstance(answer, Failure):
            raise PilotError(f"{self._file} {failed}: {answer.cause}", answer.traceback)
        return answer


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        # Notepad adds .txt to a name, and Explorer hides it.
        twin = f"{file}.txt"
        hint = f"; there is a {twin}, so rename that" if os.path.isfile(twin) else ""  # noqa: PTH113
        raise Fault(f"{file} cannot be read: {error.strerror}{hint}") from error
    if len(data) > MAX_FILE_BYTES:
        raise Fault(f"{file} is over 1 MB, which is too large for a pilot")
    source = data.decode(json.detect_encoding(data), "replace")
    if "\0" in source:
        raise Fault(f"{file} is not text, or mixes two encodings; save it again as UTF-8")
    return source
