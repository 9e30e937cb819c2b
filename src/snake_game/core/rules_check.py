"""Whether a learner has changed a game's rules or a bundled level. Their code is read, not run.

released.json has a digest of each part of the released rules; tools/release_rules.py writes it.
"""

import ast
import hashlib
import json
from functools import cache
from importlib import import_module
from typing import Final

from snake_game.core.fault import PACKAGE
from snake_game.core.kinds import KINDS
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level

RELEASED_FILE: Final = PACKAGE / "core" / "released.json"
## The name of the rules when the code is as released but the bundled level was changed.
CHANGED_LEVEL: Final = "changed level"


@cache
def released() -> dict[str, dict[str, str]]:
    """Return the released digests: of each game's parts, and of the bundled "levels"."""
    digests: dict[str, dict[str, str]] = json.loads(RELEASED_FILE.read_bytes())
    return digests


def changed_rules(game: str = "snake") -> str | None:
    """Return a digest of the game's rules if they were changed, or None if they were not."""
    now = {part: digest_of(part) for part in released()[game]}
    return None if now == released()[game] else _digest(now)


def changed_rules_on(level: Level) -> str | None:
    """Return `changed_rules()`, or else CHANGED_LEVEL if this bundled level's stars changed."""
    digest = level.is_bundled and level.can_be_cleared and released()["levels"].get(level.name)
    return changed_rules() or (CHANGED_LEVEL if digest and digest != level_digest(level) else None)


def rules_still_hold(rules: str | None) -> bool:
    """Tell whether the code still has the rules that a round began with, so that it can go on."""
    return changed_rules() == (None if rules == CHANGED_LEVEL else rules)


def is_as_released(file: str) -> bool:
    """Tell whether one of Snake's files, such as "snake.py", has the released code."""
    return digest_of(file) == released()["snake"][file]


def level_digest(level: Level) -> str:
    """Return a digest of all that decides a level's stars."""
    return _digest((fingerprint(level), level.goal, level.par))


@cache
def digest_of(part: str) -> str:
    """Return the digest of a file's code, or of one constant, or of one kind's row.

    Those are written as "food.py", "constants.py:WALL_LIMIT" and "core/kinds.py:fruit".
    """
    file, _, name = part.partition(":")
    if file == "core/kinds.py":
        return _digest([(it.name, it.letter, it.piece) for it in KINDS if it.setting == name])
    if name:
        module = import_module("snake_game." + file.removesuffix(".py").replace("/", "."))
        return _digest(getattr(module, name, None))
    try:
        code = ast.parse((PACKAGE / file).read_bytes()).body
    except (OSError, SyntaxError, ValueError):
        return ""
    return _digest(_outline(_used_by_play(code) if file == "main.py" else code))


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def _outline(code: object) -> str:
    """Return the syntax tree as text, without docstrings and empty fields, which vary by Python."""
    if isinstance(code, list):
        return f"[{','.join([_outline(each) for each in code if not _is_docstring(each)])}]"
    if not isinstance(code, ast.AST):
        return ascii(code)
    text = type(code).__name__
    for name in code._fields:
        if name != "ctx" and (value := getattr(code, name)) not in (None, []):
            text += f" {name}({_outline(value)})"
    return text


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _used_by_play(code: list[ast.stmt]) -> list[ast.stmt]:
    """Return the statements of main.py that `play` needs. The rest cannot affect a record."""
    needed, used = {"play"}, list[ast.stmt]()
    while (more := [each for each in code if _is_needed(each, needed)]) != used:
        used = more
        needed |= {it.id for each in used for it in ast.walk(each) if isinstance(it, ast.Name)}
    return used


def _is_needed(statement: ast.stmt, names: set[str]) -> bool:
    match statement:
        case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
            return name in names
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return any((each.asname or each.name).partition(".")[0] in names for each in aliases)
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return False
    return True
