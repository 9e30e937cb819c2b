"""Hooks calls by monkeypatching, and finds the learner's line that made a call."""

import sys
from collections.abc import Callable, Iterator
from functools import cache, partial, wraps
from pathlib import Path
from types import FrameType
from typing import Any

Hooked = Callable[..., Any]


def around(owner: object, *names: str) -> Callable[[Hooked], None]:
    """Return a decorator that patches the named functions. The hook gets the original first."""

    def replace(hook: Hooked, name: str) -> None:
        original = getattr(owner, name)

        @wraps(original)
        def hooked(*arguments: object, **named: object) -> object:
            return hook(original, *arguments, **named)

        setattr(owner, name, hooked)

    def decorate(hook: Hooked) -> None:
        for name in names:
            replace(hook, name)

    return decorate


def callers(frame: FrameType | None = None) -> Iterator[FrameType]:
    """Yield the frames of the call stack, the innermost first."""
    frame = frame or sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


class Code:
    """Tells the learner's code from Python's and from ours."""

    def __init__(self, root: Path) -> None:
        """Treat every file under `root`, a folder of the scratch copy, as the learner's."""
        self.name_of = cache(partial(_name_under, root))

    def file_of(self, frame: FrameType) -> str:
        """Return the path of the learner's file that a function is in, or "" for any other."""
        # A look at `f_code` wakes the audit hook, so the module's name for its file comes first.
        if not self.name_of(frame.f_globals.get("__file__") or ""):
            return ""
        file = frame.f_code.co_filename
        return file if self.name_of(file) else ""

    def start_of(self, function: object) -> str:
        """Return the place where a function of the learner's begins, or "" for any other."""
        code = getattr(function, "__code__", None)
        name = code and self.name_of(code.co_filename)
        return f"{name}:{code.co_firstlineno}" if code and name else ""

    def place(self, frame: FrameType | None = None) -> str:
        """Return the innermost line of the learner's that is running."""
        for each in callers(frame):
            if file := self.file_of(each):
                return f"{self.name_of(file)}:{each.f_lineno}"
        return ""


def _name_under(root: Path, file: str) -> str:
    path = Path(file)
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else ""
