"""Under mutmut, a fork of the test's process takes the place of a new Python.

It starts many times sooner, and can tell mutmut which functions a test has reached. It would
share the connection to the display with any window of that process, so no other run uses it.
"""

import atexit
import os
import sys
import tempfile
from functools import cache

from mutmut.mutation import trampoline

_fake_turtle = sys.modules.pop("turtle")

import tkinter.commondialog  # noqa: E402, F401 - once, and not in each fork
import turtle  # noqa: E402

from snake_game.review.inside.host import Host  # noqa: E402

sys.modules["turtle"] = _fake_turtle
_reached = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - for as long as the process
REACHED_DESCRIPTOR = 3


def be_the_host(before):
    """As Popen's `preexec_fn`. It never returns, so the command is never started."""
    try:
        os.dup2(_reached.fileno(), REACHED_DESCRIPTOR)
        # Popen waits until one of these is closed.
        os.closerange(REACHED_DESCRIPTOR + 1, os.sysconf("SC_OPEN_MAX"))
        note = cache(lambda name: os.write(REACHED_DESCRIPTOR, f"{name}\n".encode()))
        trampoline.record_trampoline_hit = lambda name, caller: note(name)
        atexit._clear()
        sys.modules["turtle"] = turtle
        exec(before, {})
        Host().run()
    finally:
        os._exit(70)


def tell_mutmut():
    """Pass on what the forks have reached since the last call."""
    _reached.seek(0)
    for name in _reached.read().decode().split():
        trampoline.record_trampoline_hit(name)
    _reached.seek(0)
    _reached.truncate()
