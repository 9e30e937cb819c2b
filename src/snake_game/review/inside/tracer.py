"""Follows which of the learner's lines run, and which test led there."""

import ast
import io
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from types import FrameType
from typing import Any, NamedTuple

from snake_game.review.frame import Frame, Measure
from snake_game.review.inside.hooks import Code, Hooked, callers


class Tracer:
    """Notes each line when it first runs."""

    def __init__(self, code: Code) -> None:
        """Start with no line run."""
        self._lines: list[str] = []
        self._decisions: list[Measure] = []
        self._uncalled: dict[str, str] = {}
        self._code = code
        self._seen: set[tuple[str, int]] = set()
        ## The last measure, and the learner's lines that were on the call stack when it was taken.
        self._last: Measure | None = None
        self._askers: set[tuple[str, int]] = set()

    def start(self) -> None:
        """Follow all that runs from here on."""
        sys.settrace(self._on_call)

    def untraced(self, call: Hooked, *arguments: object, **named: object) -> Any:
        """Make a call in which none of the learner's lines matter, without the cost of tracing."""
        return _under(None, partial(call, *arguments, **named))

    def traced(self, handler: Callable[[], object]) -> None:
        """Call a key's or a timer's handler with tracing on, even inside `untraced`."""
        _under(self._on_call, handler)

    def add_to(self, frame: Frame) -> Frame:
        """Return the frame with what has run since the last one."""
        lines, decisions, uncalled = tuple(self._lines), tuple(self._decisions), self._uncalled
        self._lines, self._decisions, self._uncalled, self._last = [], [], {}, None
        return frame._replace(lines=lines, decisions=decisions, uncalled=uncalled)

    def note(self, measure: Measure) -> bool:
        """Keep a measure that is being taken. Return whether its line compares anything."""
        askers = [(file, each.f_lineno) for each in callers() if (file := self._code.file_of(each))]
        self._last, self._askers = measure, set(askers)
        return bool(askers) and askers[0][1] in _outline_of(askers[0][0]).comparisons

    def _on_call(self, frame: FrameType, _: str, __: object) -> Any:
        if not (file := self._code.file_of(frame)):
            return None

        def on_line(frame: FrameType, event: str, _: object) -> Any:
            if event == "line" and (file, frame.f_lineno) not in self._seen:
                self._on_new_line(file, frame.f_lineno)
            return on_line

        return on_line

    def _on_new_line(self, file: str, line: int) -> None:
        self._seen.add((file, line))
        place, outline = f"{self._code.name_of(file)}:{line}", _outline_of(file)
        self._lines.append(place)
        if line in outline.bare_names:
            self._uncalled[place] = outline.bare_names[line]
        if self._last and any((file, each) in self._askers for each in outline.tests.get(line, ())):
            self._decisions.append(self._last)


def _under(trace: Hooked | None, call: Callable[[], object]) -> Any:
    was = sys.gettrace()
    sys.settrace(trace)
    try:
        return call()
    finally:
        sys.settrace(was)


class Outline(NamedTuple):
    """Which lines of a file hold `if` tests, comparisons and names that are not called."""

    ## The lines of an `if`'s test, by the first line of each of its branches.
    tests: dict[int, range]
    comparisons: set[int]
    bare_names: dict[int, str]


@cache
def _outline_of(file: str) -> Outline:
    outline = Outline({}, set(), {})
    with suppress(OSError, SyntaxError, ValueError), io.FileIO(file) as source:
        for node in ast.walk(ast.parse(source.read())):
            match node:
                case ast.Compare():
                    outline.comparisons.update(_lines_of(node))
                case ast.Expr(ast.Attribute(attr=name) | ast.Name(name)):
                    outline.bare_names[node.lineno] = name
                case ast.If(test, [first, *_], others):
                    # An `elif` is a test of its own, and no branch.
                    for each in (first, *others[:1]):
                        if each.col_offset > node.col_offset:
                            outline.tests[each.lineno] = _lines_of(test)
    return outline


def _lines_of(node: ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or 0) + 1)
