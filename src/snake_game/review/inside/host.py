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
from typing import Final, NoReturn

from snake_game.review.frame import End, Frame, Order, ProgramEnd, RunSetup, copy_of, original_of
from snake_game.review.inside.camera import Camera
from snake_game.review.inside.files import Files
from snake_game.review.inside.hooks import Code
from snake_game.review.inside.limits import TOO_BIG, Limits
from snake_game.review.inside.luck import Luck
from snake_game.review.inside.surroundings import Surroundings
from snake_game.review.inside.tracer import Tracer

MOST_CALLS: Final = 10


class Host:
    """Runs the program, and exchanges orders and frames with the review over pipes."""

    def __init__(self) -> None:
        """Take over standard input and output as the pipes, and install all the hooks."""
        self._orders, self._frames = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        setup = RunSetup(*json.loads(self._orders.readline()))
        sys.dont_write_bytecode = True
        self._disk = disk = Path(setup.disk)
        os.chdir(copy_of(Path(setup.working_folder), disk))
        self._program = copy_of(Path(setup.program), disk)
        self._code = code = Code(copy_of(Path(setup.root), disk))
        self._luck, self._tracer = Luck(setup.seed), Tracer(code)
        self._limits = Limits(self._stop, setup.review, setup.most_seconds)
        camera = Camera(code, self._luck, self._tracer, setup.is_rounded)
        self._surroundings = Surroundings(self, code, camera, self._tracer, setup.is_shown)
        self._files = Files(disk, Path(setup.root), self._refuse)
        self._take_order()

    def run(self) -> NoReturn:
        """Run the program to its end."""
        folder = str(self._program.parent)
        sys.argv = [str(self._program)]
        sys.path.insert(0, folder)
        # A learner's own random.py or turtle.py must hide Python's here as it does for them.
        tops = {name.partition(".")[0] for name in sys.modules} - {*sys.builtin_module_names, "os"}
        hidden = {
            top for top in tops if (spec := PathFinder.find_spec(top, [folder])) and spec.origin
        }
        for name in [name for name in sys.modules if name.partition(".")[0] in hidden]:
            del sys.modules[name]
        self._tracer.start()
        try:
            runpy.run_path(str(self._program), run_name="__main__")
        except BaseException as error:  # noqa: BLE001 - the learner's code may raise anything
            self.end(error)
        self.end(ProgramEnd(End.EXIT))

    def exchange(self, frame: Frame) -> Order:
        """Send a frame, and wait for the next order."""
        self._send(frame)
        return self._take_order()

    def _send(self, frame: Frame) -> None:
        frame = self._tracer.add_to(frame)._replace(files=tuple(self._files.opened))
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

    def end(self, ending: ProgramEnd | BaseException) -> NoReturn:
        """Run the exit handlers, flush open files, send the last frame, and exit."""
        if isinstance(ending, BaseException):
            ending = self.ending_of(ending)
        atexit._run_exitfuncs()
        self._files.flush()
        self._send(self._surroundings.frame()._replace(ending=ending))
        # Keep the window open for `--show` until the review closes the pipe.
        self._orders.read()
        os._exit(0)

    def ending_of(self, error: BaseException) -> ProgramEnd:
        """Return an error as the learner would read it, with the real paths."""
        if isinstance(error, SystemExit | KeyboardInterrupt):
            return ProgramEnd(End.EXIT)
        lines = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or str(self._program), error.lineno or 1))
        calls = [f"{name}:{line}" for file, line in lines if (name := self._code.name_of(file))]
        place = calls[-1] if calls else ""
        if isinstance(error, MemoryError):
            return ProgramEnd(End.STUCK, TOO_BIG, place)
        message = error.msg if isinstance(error, SyntaxError) else str(error)
        for anchor in self._disk.iterdir():
            real = str(original_of(anchor, self._disk))
            for spell in (str, lambda path: repr(path)[1:-1]):
                message = message.replace(spell(f"{anchor}{os.sep}"), spell(real))
        kind = End.ERROR_ON_CLOSING if self._surroundings.was_closed else End.ERROR
        return ProgramEnd(
            kind, f"{type(error).__name__}: {message}"[:300], place, tuple(calls[-MOST_CALLS:])
        )

    def _stop(self, reason: str) -> NoReturn:
        self._leave(End.STUCK, reason)

    def _refuse(self, what: str) -> NoReturn:
        self._leave(End.UNSUPPORTED, f"Your program {what}, so the review stopped it.")

    def _leave(self, kind: End, message: str) -> NoReturn:
        """Send the ending and exit at once. It reads no screen, so any thread may call it."""
        place = self._code.place(sys._current_frames()[threading.main_thread().ident or 0])
        self._send(Frame(ending=ProgramEnd(kind, message, place)))
        os._exit(0)
