"""Plants a beginner's slip, one at a time, in a Snake that works."""

import ast
import random
import re
import shutil
import tokenize
from collections.abc import Callable, Iterator
from itertools import cycle, islice, pairwise
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.review.program import find_program

BLOCKS: Final = (ast.If, ast.For, ast.While, ast.With)
## The new text of each line that changes, by its number.
Edit = dict[int, str]


class Source:
    """A file of the project, read so that a comment or a text is never changed."""

    def __init__(self, file: Path) -> None:
        """Read and parse it."""
        with tokenize.open(file) as stream:
            self.text = stream.read()
        self.lines = ["", *self.text.split("\n")]
        self.nodes = list(ast.walk(ast.parse(self.text)))
        self._code = self.lines.copy()
        for token in tokenize.generate_tokens(iter(self.text.splitlines(True)).__next__):
            if token.type in (tokenize.COMMENT, tokenize.STRING):
                (first, start), (last, end) = token.start, token.end
                for number in range(first, last + 1):
                    line = self._code[number]
                    left, right = start * (number == first), end if number == last else len(line)
                    self._code[number] = line[:left] + " " * (right - left) + line[right:]

    def replacing(self, pattern: str, new: str | dict[str, str]) -> Iterator[Edit]:
        """Yield an edit for each match in the code. A table gives the new text by the old."""
        for number, code in enumerate(self._code):
            for match in re.finditer(pattern, code):
                text = new[match[0]] if isinstance(new, dict) else match.expand(new)
                line = self.lines[number]
                yield {number: line[: match.start()] + text + line[match.end() :]}

    def bodies(self) -> list[list[ast.stmt]]:
        """Return the statements of each block."""
        bodies = [getattr(node, "body", None) for node in self.nodes]
        return [body for body in bodies if isinstance(body, list)]

    def shifted(self, statement: ast.stmt, like: ast.stmt) -> Edit:
        """Return the edit that moves a statement sideways, to be indented like the other."""
        indent = self.lines[like.lineno][: like.col_offset]
        numbers = range(statement.lineno, (statement.end_lineno or 0) + 1)
        return {
            number: indent + self.lines[number][statement.col_offset :]
            for number in numbers
            if self.lines[number].strip()
        }

    def function_at(self, line: int) -> int:
        """Return the first line of the innermost function around that line, or 0."""
        functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        starts = [each.lineno for each in functions if each.lineno <= line <= each.end_lineno]
        return max(starts, default=0)


Kind = Callable[[Source], Iterator[Edit]]


def swap(pattern: str, new: str | dict[str, str]) -> Kind:
    """Return the kind of slip that replaces a match in one line."""
    return lambda source: source.replacing(pattern, new)


def indented(source: Source) -> Iterator[Edit]:
    """Yield edits that push the statement after a block into it."""
    for body in source.bodies():
        for block, after in pairwise(body):
            if isinstance(block, BLOCKS) and not isinstance(after, ast.FunctionDef | ast.ClassDef):
                yield source.shifted(after, block.body[0])


def not_indented(source: Source) -> Iterator[Edit]:
    """Yield edits that let the last statement of a block fall out of it."""
    for block in source.nodes:
        if isinstance(block, BLOCKS) and len(block.body) > 1 and not getattr(block, "orelse", []):
            yield source.shifted(block.body[-1], block)


def missing_line(source: Source) -> Iterator[Edit]:
    """Yield edits that blank a statement. Its neighbours count as its line, as it has none."""
    for body in source.bodies():
        for index, statement in enumerate(body):
            if len(body) > 1 and _is_simple(statement):
                near = [each.lineno for each in body[max(index - 1, 0) : index + 2]]
                yield {number: source.lines[number] for number in near} | {statement.lineno: ""}


def swapped_lines(source: Source) -> Iterator[Edit]:
    """Yield edits that swap two statements of a function or a loop."""
    for body in source.bodies():
        for first, second in pairwise(body):
            if first.col_offset and _is_simple(first) and _is_simple(second):
                upper, lower = first.lineno, second.lineno
                yield {upper: source.lines[lower], lower: source.lines[upper]}


def _is_simple(statement: ast.stmt) -> bool:
    """Tell whether it is a call or an assignment, in one line."""
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    is_plain = isinstance(statement, ast.Expr | ast.Assign | ast.AugAssign) and not is_text
    return is_plain and statement.lineno == statement.end_lineno


## The kinds that the review's search was built on.
KNOWN: Final[dict[str, Kind]] = {
    "indented": indented,
    "not indented": not_indented,
    "call without brackets": swap(r"^(\s*[\w.]+)\(\)(?=\s*$)", r"\1"),
    "value without brackets": swap(r"\b(heading|xcor|ycor|position|pos|read)\(\)", r"\1"),
    "class without brackets": swap(r"(= *(\w+\.)?[A-Z]\w+)\(\)", r"\1"),
    "brackets in onkey": swap(r"(onkey\w*\((fun=)?[\w.]+),", r"\1(),"),
    "no self": swap(r"\bself\.", ""),
    "__int__": swap(r"def __init__", "def __int__"),
    "< for >": swap(r"(?<!-)[<>]", {"<": ">", ">": "<"}),
    "== for !=": swap(r"[!=]=", {"==": "!=", "!=": "=="}),
    "and for or": swap(r"\bor\b", "and"),
    "=+ for +=": swap(r"\+=", "=+"),
    "xcor for ycor": swap(r"\b[xy]cor\b", {"xcor": "ycor", "ycor": "xcor"}),
    "lost minus": swap(r"([(\[,<>=] *)-(?=\w)", r"\1"),
    "no slice": swap(r"\[\d:\]", ""),
    "range one short": swap(r"(range\(len\(.*\) *- *1, *)0", r"\g<1>1"),
}
OPPOSITES: Final = {"up": "down", "down": "up", "left": "right", "right": "left"}
## The kinds that were kept secret while the search was written.
HELD_BACK: Final[dict[str, Kind]] = {
    "missing line": missing_line,
    "swapped lines": swapped_lines,
    "== for =": swap(r"^(\s+[\w.]+ *)=(?!=)", r"\1=="),
    "True for False": swap(r"(?<== )(True|False)\b", {"True": "False", "False": "True"}),
    "wrong direction": swap(
        r"(?<=[ (.])(UP|DOWN|LEFT|RIGHT|up|down|left|right)\b(?![(]| =)",
        OPPOSITES | {old.upper(): new.upper() for old, new in OPPOSITES.items()},
    ),
    "wrong index": swap(r"\[(0|-1)\]| - 1\]", {"[0]": "[1]", "[-1]": "[0]", " - 1]": " + 1]"}),
    "misspelt name": swap(r"^(\s+(self\.)?\w{3,})\w(?= *[+-]?= )", r"\1"),
    "lost digit": swap(r"(?<![\w.])([1-9]\d*)0\b", r"\1"),
}
GROUPS: Final = {"known": KNOWN, "held-back": HELD_BACK}


class Slip(NamedTuple):
    """One small change to a project."""

    project: Path
    kind: str
    file: str
    edit: Edit

    @property
    def name(self) -> str:
        """What tells it from the other slips of a run."""
        return f"{self.project.name}/{self.file}:{min(self.edit)} {self.kind}"

    def planted_text(self) -> str:
        """Return its file, with the slip in it."""
        lines = Source(self.project / self.file).lines
        return "\n".join(self.edit.get(number, lines[number]) for number in range(1, len(lines)))

    def plant(self, folder: Path) -> Path:
        """Make that folder a copy of the project, with the slip in it."""
        shutil.copytree(self.project, folder)
        (folder / self.file).write_text(self.planted_text(), encoding="utf-8")
        return folder


def projects_in(folder: Path) -> list[Path]:
    """Return the folders inside it."""
    return sorted(each for each in folder.iterdir() if each.is_dir())


def choose_slips(projects: list[Path], kinds: dict[str, Kind], each: int) -> list[Slip]:
    """Return so many for each project, the same each time. The kinds take turns."""
    turns, slips = cycle(kinds), []
    for project in projects:
        chance, chosen = random.Random(project.name), {}
        sources = _sources_of(project)
        for kind in islice(turns, each * len(kinds)):
            possible = [
                Slip(project, kind, file, edit)
                for file, source in sources.items()
                for edit in kinds[kind](source)
            ]
            if possible := [slip for slip in possible if slip.name not in chosen]:
                slip = chance.choice(possible)
                chosen[slip.name] = slip
            if len(chosen) == each:
                break
        slips += chosen.values()
    return slips


def _sources_of(project: Path) -> dict[str, Source]:
    """Return the program and the files beside it that it imports."""
    program = find_program(project)
    return {
        file.relative_to(program.root).as_posix(): Source(file)
        for file in sorted(program.file.parent.glob("*.py"))
        if file == program.file or re.search(rf"(from|import) {file.stem}\b", program.source)
    }
