"""One run of the learner's program, in a process of its own, a frame at a time."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from snake_game.core.fault import Fault
from snake_game.review.frame import End, Frame, Order, ProgramEnd, RunSetup
from snake_game.ui.system import how_to_get_tk

## A run is killed after this much real time, in case its own tighter limits fail. It is
## generous, because a busy machine makes a run slower.
MOST_RUN_SECONDS: Final = 60
## The pauses of `--show`: after a frame in which something moved, and before the window closes.
SHOWN_FRAME_SECONDS: Final = 0.25
SHOWN_END_SECONDS: Final = 2


class Halted(Exception):
    """The program has raised an error, or had to be stopped."""

    def __init__(self, ending: ProgramEnd) -> None:
        """Keep the program's ending, for the code that catches this."""
        self.ending = ending


class Closed(Exception):
    """Whoever was watching has closed the window, or the search needs this run no more."""


class Run:
    """A subprocess that runs the learner's program, and pauses it between frames."""

    def __init__(self) -> None:
        """Start the process, which gets ready and then waits."""
        if not find_spec("_tkinter"):
            raise Fault(f"this Python has no tkinter, which draws the game; {how_to_get_tk()}")
        self.frame = Frame()
        self._is_shown = False
        paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "snake_game.review.inside"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.flags.dev_mode else subprocess.DEVNULL,
            env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONPATH": os.pathsep.join(paths)},
        )
        self._deadline = threading.Timer(MOST_RUN_SECONDS, self._process.kill)
        self._deadline.daemon = True

    def begin(self, setup: RunSetup) -> None:
        """Send the setup to the process. The program starts at the first call of `next`."""
        self._is_shown = setup.is_shown
        if not setup.is_shown:
            self._deadline.start()
        self._send(setup)

    def next(self, order: Order) -> Frame:
        """Send the order and return the next frame, or the last if the program has ended."""
        if self.frame.ending:
            return self.frame
        self._send(order)
        assert self._process.stdout
        before, line = self.frame, self._process.stdout.readline()
        if not line.endswith(b"\n"):
            if self._is_shown:
                raise Closed
            message = "Your program took too long, or ended without a word."
            raise Halted(ProgramEnd(End.UNSUPPORTED, message))
        self.frame = Frame.read(line)
        if self._is_shown and self.frame.sprites != before.sprites:
            time.sleep(SHOWN_FRAME_SECONDS)
        ending = self.frame.ending
        if ending and ending.kind == End.NO_TK:
            no_display = "display" in ending.message
            advice = "run it on a desktop, or set DISPLAY" if no_display else how_to_get_tk()
            raise Fault(f"cannot open a window ({ending.message}); {advice}")
        if ending and ending.kind not in (End.EXIT, End.ERROR_ON_CLOSING):
            raise Halted(ending)
        return self.frame

    def linger(self) -> None:
        """Leave the last picture for a moment, if it is shown."""
        if self._is_shown and self._process.poll() is None:
            time.sleep(SHOWN_END_SECONDS)

    def kill(self) -> None:
        """End the process. Another thread may do this."""
        self._deadline.cancel()
        self._process.kill()

    def close(self) -> None:
        """End the process, and wait until it has gone."""
        self.kill()
        with suppress(OSError), self._process:
            pass
        self._process.wait()

    def _send(self, message: RunSetup | Order) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()
