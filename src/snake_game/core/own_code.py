"""A file of the player's own code, a pilot or a piece: running it, and saying where it failed."""

import json
import linecache
import os
import random
import sys
from pathlib import Path
from traceback import StackSummary, TracebackException, extract_stack
from types import FrameType, ModuleType
from typing import Final, NamedTuple

from snake_game.core.fault import PACKAGE, Fault

MAX_FILE_BYTES: Final = 1024 * 1024


class Failure(NamedTuple):
    """What went wrong in the player's code."""

    cause: str
    traceback: str = ""

    def as_fault(self, file: Path, move: int) -> Fault:
        """Return a Fault that names the file, and the move if the round has begun."""
        failed = f"failed at move {move}" if move else "cannot be used"
        return Fault(f"{file} {failed}: {self.cause}", self.traceback)


def read_source(file: Path) -> str:
    """Return the file's text, however Notepad or PowerShell encoded it."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        # Notepad adds .txt to a name, and Explorer hides it.
        twin = f"{file}.txt"
        hint = f"; there is a {twin}, so rename that" if os.path.isfile(twin) else ""  # noqa: PTH113
        raise Fault(f"{file} cannot be read: {error.strerror}{hint}") from error
    if len(data) > MAX_FILE_BYTES:
        raise Fault(f"{file} is over 1 MB, which is too large for a pilot or a piece")
    source = data.decode(json.detect_encoding(data), "replace")
    if "\0" in source:
        raise Fault(f"{file} is not text, or mixes two encodings; save it again as UTF-8")
    return source


class OwnCode:
    """A player's Python file. The files beside it, which it may import, count as theirs too."""

    def __init__(self, file: Path) -> None:
        """Remember the file's path. Nothing runs until `run` is called."""
        self._file = file.absolute()

    def run(self, source: str, seed: int) -> ModuleType:
        """Run the file's text afresh. The seed is for `random`, so that a round can be repeated."""
        name = str(self._file)
        # A traceback would read the file by itself, and cannot read PowerShell's UTF-16.
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        module = sys.modules["__own__"] = ModuleType("__own__")
        module.__file__ = name
        random.seed(seed)
        # A SyntaxError would read the named file too, so the syntax is checked under a dummy name.
        try:
            compile(source, "<own>", "exec", dont_inherit=True)
        except SyntaxError as error:
            error.filename = name
            raise
        exec(compile(source, name, "exec", dont_inherit=True), vars(module))
        return module

    def has_file(self, name: str) -> bool:
        """Tell whether the file of that name is the player's."""
        # The player's file may lie among the game's own.
        return Path(name) == self._file or Path(name).parent == self._file.parent != PACKAGE

    def failure_of(self, error: BaseException) -> Failure:
        """Put the error into words, with a traceback of the player's own lines."""
        report = TracebackException.from_exception(error)
        link: TracebackException | None = report
        while link:
            link.stack = self._own(link.stack)
            link = link.__cause__ or link.__context__
        is_exit = isinstance(error, SystemExit)
        cause = "it called exit()" if is_exit else f"it raised {type(error).__name__}"
        return Failure(cause, "".join(report.format()))

    def stuck_at(self, frame: FrameType, cause: str) -> Failure:
        """Return a Failure with that cause, and a traceback of the player's lines to the frame."""
        lines = self._own(extract_stack(frame)).format()
        return Failure(cause, "".join(["Traceback (most recent call last):\n", *lines]))

    def _own(self, stack: StackSummary) -> StackSummary:
        return StackSummary.from_list([each for each in stack if self.has_file(each.filename)])
