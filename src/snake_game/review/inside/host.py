"""Runs the learner's program once, as `python main.py` would, for the review that started it."""

import atexit
import json
import os
import runpy
import sys
import threading
import traceback
from importlib.machinery import PathFinder
from pathlib import Path
from typing import NoReturn

from snake_game.review.frame import End, Ending, Frame, Order, Setup
from snake_game.review.inside.camera import Camera
from snake_game.review.inside.files import Files
from snake_game.review.inside.hooks import Code
from snake_game.review.inside.limits import TOO_BIG, Limits
from snake_game.review.inside.luck import Luck
from snake_game.review.inside.stage import Stage


class Host:
    """Holds the line to the review."""

    def __init__(self) -> None:
        """Take standard input and output for that line, and prepare the program's world."""
        self._orders, self._frames = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        setup = Setup(*json.loads(self._orders.readline()))
        self._program, self._code = Path(setup.program), Code(Path(setup.root))
        self._luck = Luck()
        self._limits = Limits(self._stop)
        camera = Camera(self._code, self._luck)
        self._stage = Stage(self._code, camera, self._exchange, self._end, setup.is_shown)
        self._files = Files(Path(setup.scratch), self._refuse)
        self._take_order()

    def run(self) -> NoReturn:
        """Run the program to its end."""
        folder = str(self._program.parent)
        sys.argv = [str(self._program)]
        sys.path.insert(0, folder)
        sys.dont_write_bytecode = True
        # A learner's own random.py or turtle.py must hide Python's here as it does for them.
        tops = {name.partition(".")[0] for name in sys.modules} - {*sys.builtin_module_names, "os"}
        hidden = {
            top for top in tops if (spec := PathFinder.find_spec(top, [folder])) and spec.origin
        }
        for name in [name for name in sys.modules if name.partition(".")[0] in hidden]:
            del sys.modules[name]
        try:
            runpy.run_path(str(self._program), run_name="__main__")
        except BaseException as error:  # noqa: BLE001 - the learner's code may raise anything
            self._end(error)
        self._end(Ending(End.EXIT))

    def _exchange(self, frame: Frame) -> Order:
        self._send(frame)
        return self._take_order()

    def _send(self, frame: Frame) -> None:
        frame = frame._replace(files=tuple(self._files.opened))
        try:
            self._frames.write(json.dumps(frame).encode() + b"\n")
            self._frames.flush()
        except OSError:
            os._exit(0)

    def _take_order(self) -> Order:
        if not (line := self._orders.readline()):
            os._exit(0)
        order = Order(*json.loads(line))
        self._luck.wish = list(order.wish) or self._luck.wish
        self._limits.renew()
        return order

    def _end(self, ending: Ending | BaseException) -> NoReturn:
        if isinstance(ending, BaseException):
            ending = self._ending_of(ending)
        atexit._run_exitfuncs()
        self._files.flush()
        self._send(self._stage.frame()._replace(ending=ending))
        # Whoever watches has the last picture until the review hangs up.
        self._orders.read()
        os._exit(0)

    def _ending_of(self, error: BaseException) -> Ending:
        if isinstance(error, SystemExit | KeyboardInterrupt):
            return Ending(End.EXIT)
        calls = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        lines: list[tuple[str, int | None]] = [(code.co_filename, line) for code, line in calls]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or str(self._program), error.lineno))
        place = self._code.last_place(lines)
        if isinstance(error, MemoryError):
            return Ending(End.STUCK, TOO_BIG, place)
        message = error.msg if isinstance(error, SyntaxError) else str(error)
        names = [code.co_qualname for code, _ in calls if self._code.name_of(code.co_filename)]
        kind = End.ERROR_ON_CLOSING if self._stage.was_closed else End.ERROR
        return Ending(kind, f"{type(error).__name__}: {message}"[:300], place, " ".join(names))

    def _stop(self, reason: str) -> NoReturn:
        self._leave(End.STUCK, reason)

    def _refuse(self, what: str) -> NoReturn:
        self._leave(End.UNSUPPORTED, f"Your program {what}, so the review stopped it.")

    def _leave(self, kind: End, message: str) -> NoReturn:
        """End at once, from any thread, and so without a look at the screen."""
        place = self._code.place(sys._current_frames()[threading.main_thread().ident or 0])
        self._send(Frame(ending=Ending(kind, message, place)))
        os._exit(0)
