"""Stand-ins for the process of a run, for tkinter and for the time that a watcher waits."""

import io
import json
import subprocess
import sys
from importlib.machinery import ModuleSpec
from types import SimpleNamespace

import pytest

from snake_game.review import run
from snake_game.review.program import Program


class Child:
    """As much of a Popen as a Run uses. What it will say is set in advance."""

    def __init__(self):
        self._heard = io.BytesIO()
        self.stdin, self.stdout = io.BufferedWriter(self._heard), io.BytesIO()
        self.is_killed, self.returncode = False, None

    @property
    def heard(self):
        return [json.loads(line) for line in self._heard.getvalue().splitlines()]

    def will_show(self, *frames):
        self.stdout = io.BytesIO("".join(f"{json.dumps(each)}\n" for each in frames).encode())

    def break_pipe(self):
        def refuse(*_):
            raise BrokenPipeError

        self.stdin = SimpleNamespace(write=len, flush=refuse, close=refuse)

    def kill(self):
        self.is_killed = True

    def poll(self):
        return self.returncode

    def wait(self):
        assert self.is_killed, "this would wait for ever"
        self.returncode = -9

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stdout.close()
        self.stdin.close()


@pytest.fixture
def program(tmp_path, monkeypatch):
    """A learner's program, on a Python that seems to have tkinter."""
    tkinter = SimpleNamespace(__spec__=ModuleSpec("_tkinter", None))
    monkeypatch.setitem(sys.modules, "_tkinter", tkinter)
    (folder := tmp_path / "my snake").mkdir()
    (folder / "main.py").touch()
    return Program(folder / "main.py", tmp_path, "")


@pytest.fixture
def children(monkeypatch):
    """The processes that have been started, the oldest first."""
    children = []

    def start(*_, **__):
        assert len(children) < 20, "processes are started without end"
        children.append(Child())
        return children[-1]

    monkeypatch.setattr(run, "subprocess", SimpleNamespace(**vars(subprocess) | {"Popen": start}))
    return children


@pytest.fixture
def pauses(monkeypatch):
    """The seconds of each pause that is made for whoever watches."""
    pauses = []
    monkeypatch.setattr(run, "time", SimpleNamespace(sleep=pauses.append))
    return pauses
