"""Makes every mutant of a source file: the same code with one small change."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from types import CodeType
from typing import Final, NamedTuple

_SWAPS: Final = (
    *((ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot)),
    *((ast.In, ast.NotIn), (ast.And, ast.Or), (ast.Add, ast.Sub), (ast.Mult, ast.Div)),
    (ast.BitAnd, ast.BitOr),
)
OTHER_OPERATOR: Final = {
    **dict(_SWAPS),
    **{second: first for first, second in _SWAPS},
    **{ast.FloorDiv: ast.Div, ast.Mod: ast.FloorDiv, ast.Pow: ast.Mult},
}
OTHER_NAME: Final = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Mutant(NamedTuple):
    """One change, and the whole module compiled with it."""

    ## Its file, function and change. It has no line number, so it outlasts an edit elsewhere.
    name: str
    ## From the start of its statement to the end of the change.
    lines: range
    ## Such as "Snake.move"; or "" if the change is in no function's body.
    function: str
    module: CodeType


def mutants_of(file: Path) -> Iterator[Mutant]:
    """Yield them in the order of the source."""
    tree, seen = ast.parse(file.read_bytes()), Counter[str]()
    for parent, field, node, statement, function in _places(tree):
        whole = getattr(parent, field)
        for changed in _changes(node):
            ast.fix_missing_locations(ast.copy_location(changed, node))
            is_list = isinstance(whole, list)
            setattr(
                parent, field, [changed if n is node else n for n in whole] if is_list else changed
            )
            module = compile(tree, file, "exec", dont_inherit=True)
            setattr(parent, field, whole)
            name = f"{file.name} {function or '-'}: {_short(node)}  ->  {_short(changed)}"
            seen[name] += 1
            name += f"  ({seen[name]})" * (seen[name] > 1)
            lines = range(min(statement.lineno, node.lineno), node.end_lineno + 1)
            yield Mutant(name, lines, function, module)


def _places(
    parent: ast.AST, statement: ast.AST | None = None, scope: str = "", function: str = ""
) -> Iterator[tuple[ast.AST, str, ast.AST, ast.AST, str]]:
    """Yield each statement and expression that can run, with where it stands."""
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns", "bases", "format_spec"):
            continue
        inner_scope, inner_function = scope, function
        if field == "body" and not function and isinstance(parent, ast.ClassDef):
            inner_scope = f"{scope}{parent.name}."
        elif field == "body" and not function and isinstance(parent, ast.FunctionDef):
            inner_function = scope + parent.name
        for node in value if isinstance(value, list) else [value]:
            if not isinstance(node, ast.AST) or _is_for_readers(node):
                continue
            inner = node if isinstance(node, ast.stmt) else statement
            # An f-string is changed as a whole, and not once for each of its parts.
            if isinstance(node, ast.stmt | ast.expr) and not isinstance(parent, ast.JoinedStr):
                yield parent, field, node, inner, inner_function
            yield from _places(node, inner, inner_scope, inner_function)


def _is_for_readers(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.If(ast.Name("TYPE_CHECKING")):
            return True
    return False


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Constant(str(value)):
            yield ast.Constant(f"XX{value}XX")
        case ast.Constant(bytes(value)):
            yield ast.Constant(b"XX" + value + b"XX")
        case ast.JoinedStr(parts):
            yield ast.JoinedStr([ast.Constant("XX"), *parts, ast.Constant("XX")])
        case ast.Name(name, ast.Load()) if name in OTHER_NAME:
            yield _with(node, id=OTHER_NAME[name])
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield copy.copy(operand)
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op):
            if type(op) in OTHER_OPERATOR:
                yield _with(node, op=OTHER_OPERATOR[type(op)]())
        case ast.Compare(ops=ops):
            for place, op in enumerate(ops):
                yield _with(node, ops=[*ops[:place], OTHER_OPERATOR[type(op)](), *ops[place + 1 :]])
        case ast.If(test) | ast.IfExp(test) if not isinstance(test, ast.UnaryOp):
            yield _with(node, test=ast.UnaryOp(ast.Not(), test))
        case ast.Return(value) if value and ast.unparse(value) != "None":
            yield _with(node, value=None)
        case ast.Continue():
            yield ast.Break()
        case ast.Break():
            yield ast.Continue()
        case ast.Expr(ast.Call()) | ast.Raise() | ast.Assign([ast.Attribute() | ast.Subscript()]):
            yield ast.Pass()


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _short(node: ast.AST) -> str:
    line = ast.unparse(node).partition("\n")[0]
    return line if len(line) <= 90 else f"{line[:87]}..."
