"""Print just the outline of a Python file: what Doxygen is to document, and so to check.

That is each public class and function with its docstring, each constant or field that has a `##`
comment, and every value of a constants.py. Versions of Doxygen disagree about all the rest, such as
private names, annotations and reads of `self.x`, so none of them gets to see it. Every line keeps
its number, so that a warning points at the right place.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

Definition = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
## Lines by their numbers, from 0.
Lines = Iterator[tuple[int, str]]


class Outline:
    """One file, as Doxygen is to see it."""

    def __init__(self, path: Path) -> None:
        """Read the file."""
        source = path.read_bytes()
        self._lines, self._module = source.decode().split("\n"), ast.parse(source)
        self._is_constants = path.name == "constants.py"
        self._uncommented: list[str] = []
        ## The full name of all that it imports from the game, by which Doxygen finds a base class.
        self._full_names = {
            alias.asname or alias.name: f"{node.module}.{alias.name}"
            for node in self._module.body
            if isinstance(node, ast.ImportFrom) and str(node.module).startswith("snake_game")
            for alias in node.names
        }

    def text(self) -> str:
        """Return the source with a blank in place of each line that is no part of the outline."""
        kept = dict(self._inside(self._module))
        lines = [kept.get(number, "") for number in range(len(self._lines))]
        # A name that says it all needs no comment, but Doxygen lists only what has one.
        lines += [f"## @var {name}\n# @brief &nbsp;\n" for name in self._uncommented]
        return "\n".join(lines)

    def _inside(self, parent: ast.Module | Definition) -> Lines:
        if ast.get_docstring(parent) is not None:
            yield from self._span(parent.body[0].lineno - 1, parent.body[0].end_lineno)
        is_function = not isinstance(parent, ast.Module | ast.ClassDef)
        for node in parent.body:
            if isinstance(node, ast.Assign | ast.AnnAssign):
                yield from self._variable(node, self._is_constants and parent is self._module)
            elif isinstance(node, Definition) and not is_function and _is_public(node.name):
                yield from self._header(node)
                if ast.get_docstring(node) is None:
                    # Doxygen does not report a class that has no member.
                    first = node.body[0]
                    yield first.lineno - 1, " " * first.col_offset + "docstring = None"
                yield from self._inside(node)

    def _header(self, node: Definition) -> Lines:
        if not isinstance(node, ast.ClassDef) or not node.bases:
            return self._span(node.lineno - 1, node.body[0].lineno - 1)
        names = (ast.unparse(base).partition("[")[0] for base in node.bases)
        bases = ", ".join(self._full_name(name) for name in names)
        return iter([(node.lineno - 1, f"{' ' * node.col_offset}class {node.name}({bases}):")])

    def _full_name(self, name: str) -> str:
        first, dot, rest = name.partition(".")
        return self._full_names.get(first, first) + dot + rest

    def _variable(self, node: ast.Assign | ast.AnnAssign, is_wanted: bool) -> Lines:
        line = first = node.lineno - 1
        while self._lines[first - 1].lstrip().startswith("##"):
            first -= 1
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        # Doxygen gives a comment to one name only, so of several the first stands for all.
        name = ast.unparse(target.elts[0] if isinstance(target, ast.Tuple) else target)
        if (first < line or is_wanted) and _is_public(name.removeprefix("self.")):
            is_short = node.value and node.end_lineno == node.lineno
            value = ast.unparse(node.value) if is_short else "..."
            self._uncommented += [name] * (first == line)
            yield from self._span(first, line)
            yield line, f"{' ' * node.col_offset}{name} = {value}"

    def _span(self, start: int, end: int) -> Lines:
        return enumerate(self._lines[start:end], start)


def _is_public(name: str) -> bool:
    return not name.startswith("_") or name.endswith("__")


if __name__ == "__main__":
    sys.stdout.buffer.write(Outline(Path(sys.argv[1])).text().encode())
