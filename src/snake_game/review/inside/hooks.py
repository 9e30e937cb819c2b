"""How the review steps into a call, and finds the learner's line behind it."""

import sys
from collections.abc import Callable, Iterable
from functools import cache, wraps
from pathlib import Path
from types import FrameType
from typing import Any


def around(owner: object, *names: str) -> Callable[[Callable[..., Any]], None]:
    """Put a function in the place of each named one, which it gets as its first argument."""

    def replace(hook: Callable[..., Any], name: str) -> None:
        original = getattr(owner, name)

        @wraps(original)
        def hooked(*arguments: object, **named: object) -> object:
            return hook(original, *arguments, **named)

        setattr(owner, name, hooked)

    def decorate(hook: Callable[..., Any]) -> None:
        for name in names:
            replace(hook, name)

    return decorate


class Code:
    """Tells the learner's code from Python's and from ours."""

    def __init__(self, root: Path) -> None:
        """Take what lies under that folder for the learner's."""
        self.root = root
        self.name_of = cache(self._name_of)

    def place(self, frame: FrameType | None = None) -> str:
        """Return the innermost line of the learner's that is running."""
        frame = frame or sys._getframe()
        while frame and not self.name_of(frame.f_code.co_filename):
            frame = frame.f_back
        return f"{self.name_of(frame.f_code.co_filename)}:{frame.f_lineno}" if frame else ""

    def last_place(self, lines: Iterable[tuple[str, int | None]]) -> str:
        """Return the last of these files and lines that is the learner's."""
        places = [f"{name}:{line or 1}" for file, line in lines if (name := self.name_of(file))]
        return places[-1] if places else ""

    def _name_of(self, file: str) -> str:
        path = Path(file)
        is_ours = path.is_relative_to(Path(__file__).parents[1])
        if is_ours or "site-packages" in path.parts or not path.is_relative_to(self.root):
            return ""
        return path.relative_to(self.root).as_posix()
