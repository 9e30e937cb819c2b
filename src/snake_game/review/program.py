"""Finds the learner's program among the files of a folder, by reading them and running none."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.core.fault import Fault

MOST_FILES: Final = 2000
MOST_FILE_BYTES: Final = 200_000
## How far above a program an editor may have started it.
MOST_FOLDERS_UP: Final = 3
NOT_THEIRS: Final = {"site-packages", "Lib", "lib", "Scripts", "__pycache__", "node_modules"}
## What an editor leaves behind when it runs a selection.
LEFTOVER: Final = "tempCodeRunnerFile.py"
## A line, not indented, that sets something going.
ACTION: Final = re.compile(r"^(while|for|if|try|with)\b|^[\w.]+( *= *[\w.]+)?\(", re.MULTILINE)


class Program(NamedTuple):
    """A learner's Snake."""

    file: Path
    ## The folder that was named, or the named file's.
    root: Path
    ## Its code, and that of the files beside it that it imports.
    source: str

    @property
    def name(self) -> str:
        """Its path from the root."""
        return self.file.relative_to(self.root).as_posix()

    def working_folder(self) -> Path:
        """Return its own folder, unless the files that it names are found from one above."""
        names = re.findall(r"""["']([\w./\\ -]+\.\w+)["']""", self.source)
        folders = list(self.file.parents)[: MOST_FOLDERS_UP + 1]
        return max(folders, key=lambda top: sum(os.path.isfile(top / name) for name in names))  # noqa: PTH113 - never raises


def find_program(path: Path) -> Program:
    """Return the program that the path names or holds. Refuse if it holds none, or several."""
    if not path.exists():
        raise Fault(f"{path}: there is no such folder or file; name the folder of your Snake")
    root = path.resolve()
    if root.is_file():
        if root.suffix.lower() not in (".py", ".pyw"):
            raise Fault(f"{path}: this is not a Python file; name the folder of your Snake")
        return Program(root, root.parent, _source_of(root))
    files = list(_files_in(root))
    imported = {module for file in files for module in _imports_of(file)}
    ranks = {}
    for file in files:
        source = _source_of(file)
        if re.search(r"(import|from) .*\b(turtle|snake_game)\b", source):
            ranks[Program(file, root, source)] = (
                bool(ACTION.search(_read(file))),
                bool(re.search(r"(?i)snake|segment", file.name + source)),
                -len(file.parts),
                file not in imported,
                "onkey" in source,
                file.name == "main.py",
            )
    if not ranks:
        raise Fault(f"{path}: no Python file here uses turtle; name the folder of your Snake")
    best = [program for program, rank in ranks.items() if rank == max(ranks.values())]
    if len(best) > 1:
        names = ", ".join(str(path / program.name) for program in best)
        raise Fault(f"several files could be your game; name one of them: {names}")
    return best[0]


def _files_in(root: Path) -> Iterator[Path]:
    seen = 0
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(
            name
            for name in set(folders) - NOT_THEIRS
            if not name.startswith(".") and not os.path.lexists(Path(folder, name, "pyvenv.cfg"))
        )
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
    """A pattern finds them, because a file with a syntax error must be found too."""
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
