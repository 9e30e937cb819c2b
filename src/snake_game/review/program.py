"""Finds the learner's program among the files of a folder, by reading them and running none."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Final, NamedTuple

from snake_game.core.fault import Fault

MOST_FILES: Final = 2000
MOST_FILE_BYTES: Final = 200_000
## How far above a program an editor may have started it.
MOST_FOLDERS_UP: Final = 3
NOT_THEIRS: Final = {"site-packages", "Lib", "lib", "Scripts", "__pycache__", "node_modules"}
## What an editor leaves behind when it runs a selection.
LEFTOVER: Final = "tempCodeRunnerFile.py"
## Matches a top-level line that runs something: a loop, an `if` or a call.
ACTION: Final = re.compile(r"^(while|for|if|try|with)\b|^[\w.]+( *= *[\w.]+)?\(", re.MULTILINE)
USES_TURTLE: Final = re.compile(r"(import|from) .*\b(turtle|snake_game)\b")
SNAKE_WORDS: Final = re.compile(r"(?i)snake|segment|food")
LATER_GAME_WORDS: Final = re.compile(r"(?i)paddle|\bball|\bcars?(\b|_)")
## The Snake begins on day 20. A number outside these, in a name, is a version or a year.
SNAKE_DAYS: Final = range(20, 100)


class Program(NamedTuple):
    """A learner's Snake."""

    file: Path
    ## The folder that was named, or the named file's.
    root: Path
    ## Its code, and that of the files beside it that it imports.
    source: str
    ## The names of the other Snakes under the root.
    others: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """Its path from the root."""
        return self.file.relative_to(self.root).as_posix()

    def working_folder(self) -> Path:
        """Return the folder to run in: its own, or one above if its data files are there."""
        names = re.findall(r"""["']([\w./\\ -]+\.\w+)["']""", self.source)
        folders = list(self.file.parents)[: MOST_FOLDERS_UP + 1]
        return max(folders, key=lambda top: sum(os.path.isfile(top / name) for name in names))  # noqa: PTH113 - never raises


def find_program(path: Path) -> Program:
    """Return the Snake program at or under the path; of several, the latest lesson's."""
    if not path.exists():
        raise Fault(f"{path}: there is no such folder or file; name the folder of your Snake")
    root = path.resolve()
    if root.is_dir():
        program = _pick_program(path, root)
    elif root.suffix.lower() in (".py", ".pyw"):
        program = Program(root, root.parent, _source_of(root))
    else:
        raise Fault(f"{path}: this is not a Python file; name the folder of your Snake")
    code = _read(program.file)
    if re.search(r"(?m)^class ", code) and not ACTION.search(code):
        raise Fault(
            f"{path}: {program.name} defines a class, but nothing in it starts a game;"
            " the review needs the file that makes the screen and the snake, such as main.py"
        )
    return program


def own_folders(parent: Path, names: list[str]) -> list[str]:
    """Return the subfolders that the learner made, leaving out Python's and editors'."""
    return sorted(
        name
        for name in set(names) - NOT_THEIRS
        if not name.startswith(".") and not os.path.lexists(parent / name / "pyvenv.cfg")
    )


def _pick_program(path: Path, root: Path) -> Program:
    files = list(_files_in(root))
    imported = {module for file in files for module in _imports_of(file)}
    programs = [Program(file, root, _source_of(file)) for file in files]
    programs = [each for each in programs if USES_TURTLE.search(each.source)]
    if not programs:
        raise Fault(f"{path}: no Python file here uses turtle; name the folder of your Snake")
    programs = _best(programs, lambda each: bool(ACTION.search(_read(each.file))))
    # A Snake in another language has none of our words, but it has keys and food.
    snakes = [each for each in programs if _is_snake(each)] or [
        each for each in programs if "onkey" in each.source and "distance(" in each.source
    ]
    if snakes:
        folder = max(snakes, key=_lateness).file.parent
        programs = [each for each in snakes if each.file.parent == folder]
    best = _best(
        programs,
        lambda each: (
            -len(each.file.parts),
            each.file not in imported,
            "onkey" in each.source,
            each.file.name == "main.py",
            _days_in(each.file.name),
        ),
    )
    if len(best) > 1:
        names = ", ".join(str(path / program.name) for program in best)
        raise Fault(f"several files could be your game; name one of them: {names}")
    others = [each.name for each in snakes if each != best[0] and each.file not in imported]
    return best[0]._replace(others=tuple(others))


def _best(programs: list[Program], rank: Callable[[Program], Any]) -> list[Program]:
    top = max(map(rank, programs))
    return [program for program in programs if rank(program) == top]


def _is_snake(program: Program) -> bool:
    """Tell whether the code has more words of Snake than of the course's later games."""
    text = program.file.name + program.source
    return len(SNAKE_WORDS.findall(text)) > len(LATER_GAME_WORDS.findall(text))


def _lateness(program: Program) -> tuple[object, ...]:
    """Return a sort key: a Snake in the named folder wins, then the latest lesson's."""
    folder = program.name.rpartition("/")[0]
    has_lessons = [word in program.source for word in ("open(", "distance(", "onkey")]
    return not folder, _days_in(folder), has_lessons, -folder.count("/"), folder


def _days_in(name: str) -> list[int]:
    return sorted({*map(int, re.findall(r"\d+", name))} & {*SNAKE_DAYS}, reverse=True)


def _files_in(root: Path) -> Iterator[Path]:
    seen = 0
    for folder, folders, names in os.walk(root):
        folders[:] = own_folders(Path(folder), folders)
        files = [Path(folder, name) for name in sorted(names) if name.endswith((".py", ".pyw"))]
        if (seen := seen + 1 + len(files)) > MOST_FILES:
            raise Fault(f"{root}: there are too many files here; name the folder of your Snake")
        yield from (file for file in files if file.name != LEFTOVER and not file.is_symlink())


def _source_of(program: Path) -> str:
    files = [program]
    for file in files:
        files += [module for module in _imports_of(file, program.parent) if module not in files]
    return "\n".join(map(_read, files))


def _imports_of(file: Path, folder: Path | None = None) -> list[Path]:
    """Return the local files that a file imports, by regex, as it may have a syntax error."""
    lines = re.findall(r"^[ \t]*(?:from +([\w.]+) +)?import +(.*)", _read(file), re.MULTILINE)
    names = [
        name
        for package, rest in lines
        for word in re.findall(r"[\w.]+", rest) or [""]
        for name in (package, f"{package}.{word}")
    ]
    paths = [(folder or file.parent) / f"{name.strip('.').replace('.', '/')}.py" for name in names]
    return [path for path in dict.fromkeys(paths) if path != file and path.is_file()]


def _read(file: Path) -> str:
    try:
        with file.open(encoding="utf-8-sig", errors="replace") as text:
            return re.sub(r"(?m)^\s*#.*|\0", "", text.read(MOST_FILE_BYTES))
    except OSError as error:
        raise Fault(f"{file}: cannot read it ({error.strerror})") from error
