"""The lines that a learner may have forgotten, each with the odds that it was."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Final

from snake_game import constants
from snake_game.review.names import NAME, Names
from snake_game.review.source_file import SourceFile
from snake_game.review.trials.keys import ARROWS, LETTERS

_DRESSING: Final = ("penup()", "hideturtle()", f'color("{constants.SEGMENT_COLOR}")')
## A line that the course has, and that may be missing after a line with that pattern.
FORGOTTEN: Final = {
    r"^\s*([\w.]+) *= *(?:\w+\.)?Turtle\(": [rf"\1.{call}" for call in _DRESSING],
    r"super\(.*\)\.__init__": [f"self.{call}" for call in _DRESSING],
    r"^\s*([\w.]+) *= *(?:\w+\.)?Screen\(": [
        r"\1.tracer(0)",
        r"\1.listen()",
        rf'\1.bgcolor("{constants.SCREEN_BACKGROUND_COLOR}")',
    ],
    r"def __init__": ["super().__init__()"],
}
KEY_SETS: Final = (ARROWS.values(), LETTERS.values())
## What the course's constants hold: the headings, and the length of a step.
NUMBERS: Final = (*range(0, 360, 90), constants.MOVE_DISTANCE)
## A statement, and the odds.
Addition = tuple[str, float]


class MissingLines:
    """Works out, from what a program has, which statements it may lack."""

    def __init__(self, sources: list[SourceFile], names: Names) -> None:
        """Read the functions, objects and counters of all its files."""
        self._names = names
        self._text = "\n".join(line for source in sources for line in source.lines)
        self._code = code = "\n".join(line for source in sources for line in source.code)
        self._classes = set(re.findall(r"class (\w+)", code))
        ## The name under which an object of each class is kept.
        self._objects = {
            kind: name for name, kind in re.findall(r"([\w.]+) *= *(?:\w+\.)?([A-Z]\w*)\(", code)
        }
        ## The class, or "", and the name of each function that needs no argument.
        self._functions = [
            (_class_at(source, line), found[1])
            for source in sources
            for line, each in enumerate(source.code)
            if (found := re.match(r"\s*def +([^\W_]\w*) *\( *(self)? *\)", each))
        ]

    def after(self, source: SourceFile, line: int) -> Iterator[Addition]:
        """Yield what may be missing after a statement, or at the start of its block."""
        code = source.code[line]
        for pattern, templates in FORGOTTEN.items():
            for match in re.finditer(pattern, code):
                for added in map(match.expand, templates):
                    if added.partition("(")[0] not in "".join(source.code):
                        yield added, 1.5
        for unset in sorted(self._names.unset) if "def __init__" in code else ():
            yield from ((f"self.{unset} = {empty}", 30) for empty in ("[]", "0"))
        if (made := re.match(r"\w+ *= *(\w+)\(", code)) and made[1] in self._classes:
            unmade = sorted(self._classes - self._objects.keys())
            for name, kind in product(sorted(self._names.undefined), unmade):
                yield f"{name} = {kind}()", 30
        if re.fullmatch(r"[A-Z_]+ *= *\d+", code):
            lost = sorted(filter(str.isupper, self._names.undefined))
            yield from ((f"{name} = {number}", 5) for name, number in product(lost, NUMBERS))
        if re.match(r"\s*while ", code) and "Screen" in self._objects:
            yield from ((f"{self._objects['Screen']}.update()", 0.7), ("time.sleep(0.1)", 0.7))
        yield from self._keys(source, line)
        yield from _fresh_starts(source, line)
        headers = [line, *source.headers(line)] if code.endswith(":") else source.headers(line)
        if headers and not source.code[headers[0]].startswith("class"):
            end = source.end_of(headers[0])
            block = {each.strip() for each in source.code[headers[0] : end]}
            # The order seldom matters, so one place in a block is tried before the others.
            share = 1 if source.end_of(line, with_block=False) == end else 0.3
            for added, odds in (*self._calls(source, line), *self._settings(source, headers[0])):
                # A block that calls or sets this already has a wrong line, not a missing one.
                if not any(each.startswith(added.partition(" ")[0]) for each in block):
                    yield added, odds * share

    def _keys(self, source: SourceFile, line: int) -> Iterator[Addition]:
        """Yield copies of an `onkey` line, for a key and a function that nothing uses."""
        typed = source.lines[line].strip()
        key = re.search(r"""onkey.*["'](\w+)["']""", typed)
        unused = [name for _, name in self._functions if self._names.counts[name] == 1]
        for keys in (keys for keys in KEY_SETS if key and key[1] in keys):
            for other in (each for each in keys if not re.search(f"[\"']{each}[\"']", self._text)):
                rekeyed = re.sub(r"""(["'])\w+\1""", rf"\g<1>{other}\1", typed)
                for _, used in self._functions:
                    if re.search(pattern := rf"(?<![\"'])\b{used}\b", typed):
                        yield from ((re.sub(pattern, name, rekeyed), 10) for name in unused)

    def _calls(self, source: SourceFile, line: int) -> Iterator[Addition]:
        """Yield calls of the program's own functions. One that nothing calls is the likeliest."""
        here, code = _class_at(source, line), "\n".join(source.code)
        for kind, name in self._functions:
            owner = "self" if kind and kind == here else self._objects.get(kind, "")
            if here and owner and not owner.startswith("self"):
                continue  # A method has no business with the main program's objects.
            call = f"{owner}.{name}()" if kind else f"{name}()"
            is_known = re.search(rf"\b{owner or name}\b", code)
            if is_known and not re.search(rf"\bon\w+\(.*\b{name}\b", self._code):
                yield call, 4 if self._names.counts[name] == 1 else 0.7 if kind == here else 0.3

    def _settings(self, source: SourceFile, header: int) -> Iterator[Addition]:
        """Yield statements that end a loop, count, or set a value back to what it began as."""
        code, opening = "\n".join(source.code), source.code[header]
        if re.match(r"\s*(if|elif)\b", opening):
            for flag in re.findall(rf"while (?!True)({NAME}):", code):
                yield f"{flag} = False", 2
            if source.under(header, "for") is not None:
                yield "break", 1
        for counter in dict.fromkeys(re.findall(r"(?m)^\s*([\w.]+) *= *0$", code)):
            if not re.search(rf"\b{counter} *(\+=|= *{counter})", self._code):
                # A method that its own class calls runs at other times than a meal too.
                method = "".join(re.findall(r"def (\w+)", opening))
                yield f"{counter} += 1", 0.1 if f"self.{method}(" in code else 2
        if _class_at(source, header) and re.match(r"\s*def (?!__init__)", opening):
            for start in re.findall(r"(?m)^\s*(self\.\w+ *= *(?:0|\[\]|self\.\w+\[0\]))$", code):
                yield start, 0.7


def _fresh_starts(source: SourceFile, line: int) -> Iterator[Addition]:
    """Yield lines that put a running value back, to open a method that may begin a new game.

    Such a method repeats a call that another makes, as `reset` does one of `__init__`.
    """
    if re.match(r"\s+def (?!__init__)", source.code[line]):
        code, body = "\n".join(source.code), source.code[line : source.end_of(line)]
        if any(re.fullmatch(r"\s*self\.\w+\(\)", e) and source.code.count(e) > 1 for e in body):
            for start, name in re.findall(r"(?m)^\s*((self\.\w+) *= *[A-Z_]+)$", code):
                if re.search(rf"{name} *[-+]=", code):
                    yield start, 2


def _class_at(source: SourceFile, line: int) -> str:
    """Return the name of the class that a line is in, or ""."""
    header = source.under(line, "class")
    return "" if header is None else "".join(re.findall(NAME, source.code[header])[1:2])
