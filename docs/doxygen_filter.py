"""Print just the outline of a Python file: what Doxygen is to document, and so to check.

That is each public class and function with its docstring, and each constant or field that has a
`##` comment. Versions of Doxygen disagree about all the rest, such as private names, annotations
and reads of `self.x`, so none of them gets to see it. Every line keeps its number, so that a
warning points at the right place.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

Definition = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef


def outline(source: bytes) -> bytes:
    """Return the source with a blank in place of each line that is no part of its outline."""
    lines = source.decode().split("\n")
    kept = dict(_kept_lines(ast.parse(source), lines))
    return "\n".join(kept.get(number, "") for number in range(len(lines))).encode()


def _kept_lines(parent: ast.Module | Definition, lines: list[str]) -> Iterator[tuple[int, str]]:
    if ast.get_docstring(parent) is not None:
        yield from _span(lines, parent.body[0].lineno - 1, parent.body[0].end_lineno)
    is_function = not isinstance(parent, ast.Module | ast.ClassDef)
    for node in parent.body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            yield from _variable(node, lines)
        elif isinstance(node, Definition) and not is_function and _is_public(node.name):
            yield from _span(lines, node.lineno - 1, node.body[0].lineno - 1)
            if ast.get_docstring(node) is None:
                # Doxygen does not report a class that has no member.
                yield node.body[0].lineno - 1, " " * node.body[0].col_offset + "docstring = None"
            yield from _kept_lines(node, lines)


def _variable(node: ast.Assign | ast.AnnAssign, lines: list[str]) -> Iterator[tuple[int, str]]:
    line = first = node.lineno - 1
    while lines[first - 1].lstrip().startswith("##"):
        first -= 1
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    # Doxygen gives a comment to one name only, so of several the first stands for all.
    name = ast.unparse(target.elts[0] if isinstance(target, ast.Tuple) else target)
    if first < line and _is_public(name.removeprefix("self.")):
        is_short = node.value and node.end_lineno == node.lineno
        value = ast.unparse(node.value) if is_short else "..."
        yield from _span(lines, first, line)
        yield line, f"{' ' * node.col_offset}{name} = {value}"


def _span(lines: list[str], start: int, end: int) -> Iterator[tuple[int, str]]:
    return enumerate(lines[start:end], start)


def _is_public(name: str) -> bool:
    return not name.startswith("_") or name.endswith("__")


if __name__ == "__main__":
    sys.stdout.buffer.write(outline(Path(sys.argv[1]).read_bytes()))
