"""Runs a few lines of a learner's in the review's second process."""

import ast
import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from textwrap import dedent

from snake_game.review.disk import Copy
from snake_game.review.frame import Frame, Order, ProgramEnd, RunSetup
from snake_game.review.program import Program

IS_MUTATING = "MUTANT_UNDER_TEST" in os.environ
if IS_MUTATING:
    from tests.review.inside import forking

IMPORTS = "import os, random, sys, threading, time, tkinter, turtle; from pathlib import Path"
WINDOW = "; screen = turtle.Screen(); screen.tracer(0); pen = turtle.Turtle(); pen.penup()"
MOST_FRAMES = 50
MOST_SECONDS = 10


class Snippet:
    """Line 1 of its main.py has the imports, so a snippet starts on line 2.

    If it uses the name `screen` or `pen`, that line also makes both, under `tracer(0)`.
    """

    def __init__(self, folder):
        self.folder, self.scratch = folder / "game", folder / "scratch"
        self.folder.mkdir()
        self.scratch.mkdir()

    @contextmanager
    def started(self, source, *, before="", **options):
        """Give the process, which has run `before` ahead of the hooks, and waits for an order."""
        source = dedent(source).strip()
        has_window = "screen." in source or "pen." in source
        main = self.folder / "main.py"
        main.write_text(f"{IMPORTS}{WINDOW * has_window}\n{source}\n")
        Copy(Program(main, self.folder, source), self.scratch).renew({})
        paths = map(str, (main, self.folder, self.folder, self.scratch))
        with subprocess.Popen(
            [sys.executable, "-P", "-c", f"{before}\nimport snake_game.review.inside.__main__"],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            preexec_fn=partial(forking.be_the_host, before) if IS_MUTATING else None,
            restore_signals=False,
        ) as process:
            deadline = threading.Timer(MOST_SECONDS, process.kill)
            deadline.start()
            try:
                send(process, RunSetup(*paths, os.getpid(), **options))
                yield process
            finally:
                deadline.cancel()
                deadline.join()
                process.kill()
                if IS_MUTATING:
                    forking.tell_mutmut()

    def frames(self, source, *orders, first=Order(), **options):  # noqa: B008 - a tuple
        """Answer its frames with these orders, and then with empty ones."""
        with self.started(source, **options) as process:
            send(process, first, *orders, *[Order()] * MOST_FRAMES)
            process.stdin.close()
            with open(process.stdout.fileno(), "rb", closefd=False) as lines:
                frames = [Frame.read(line) for line in lines]
            assert process.wait() == 0
        return frames

    def ending(self, source, *orders, **options):
        return self.frames(source, *orders, **options)[-1].ending

    def last_frame(self, source, *orders, **options):
        """The screen that it leaves. It must end with no error."""
        frame = self.frames(source, *orders, **options)[-1]
        assert frame.ending == ProgramEnd("exit")
        return frame

    def value(self, source, *orders, **options):
        """The value of the expression on its last line."""
        *lines, last = dedent(source).strip().splitlines()
        lines.append(f"raise Exception(repr(({last})))")
        message = self.ending("\n".join(lines), *orders, **options).message
        assert message.startswith("Exception: ")
        return ast.literal_eval(message.removeprefix("Exception: "))


def send(process, *messages):
    with suppress(BrokenPipeError):
        process.stdin.write("".join(f"{json.dumps(each)}\n" for each in messages).encode())
