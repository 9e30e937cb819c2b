"""Keeps the program from changing a real file.

It runs in a copy of its folder, where every call works as it is. Only a path that leads out of the
copy, such as a full one, is led back into it.
"""

import builtins
import io
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import IO, Any, Final, NoReturn
from urllib.parse import unquote
from weakref import WeakSet

from snake_game.review.frame import copy_of, original_of
from snake_game.review.inside.hooks import Hooked, around, callers

## The audit events that change files, each with how many of its arguments are paths.
CHANGES: Final = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.chmod"), 1),
    **dict.fromkeys(("os.utime", "shutil.rmtree", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink"), 2),
}
LAUNCHES: Final = (
    *("subprocess.Popen", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "os.startfile"),
    "_winapi.CreateProcess",
)
WATCHED: Final = {*CHANGES, *LAUNCHES, "open"}
## These standard modules may start a process, because they only query the system.
ASKERS: Final = {"platform", "uuid", "ctypes.util"}
WRITING: Final = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


class Files:
    """Redirects the program's file access to the scratch copy, and blocks other writes."""

    def __init__(self, disk: Path, root: Path, refuse: Callable[[str], NoReturn]) -> None:
        """Hook the usual file calls, and call `refuse` on any other write to a real file."""
        ## The real paths of the files that the program has opened, other than code.
        self.opened: dict[str, None] = {}
        self._disk, self._root, self._refuse = disk, root, refuse
        self._written: WeakSet[IO[Any]] = WeakSet()
        ## Whether the calls that come are our own.
        self._is_busy = False
        tempfile.tempdir = tempfile.mkdtemp(dir=disk)
        for module in (builtins, io):
            around(module, "open")(self._on_open)
        around(os, "stat")(self._on_look)
        around(os.path, "exists", "isfile")(self._on_look)
        # Some dbm modules write files without raising an audit event.
        for name in ("dbm", "dbm.ndbm", "dbm.gnu"):
            with suppress(ImportError):
                around(import_module(name), "open")(self._on_database)
        # These clear the terminal or play a sound, which would be at a hundred times the speed.
        around(os, "system")(lambda *_: 0)
        with suppress(ImportError):
            around(import_module("winsound"), "PlaySound", "Beep", "MessageBeep")(lambda *_: None)
        sys.addaudithook(self._guard)

    def flush(self) -> None:
        """Flush the files that the program has left open, as Python does on exit."""
        for file in self._written:
            with suppress(ValueError, OSError):
                file.flush()

    def _on_open(self, open_: Hooked, file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        is_writing = bool(set(mode) & set("wax+"))
        opened = open_(self._led_back(file, is_writing), mode, *rest, **named)
        if is_writing:
            self._written.add(opened)
        return opened

    def _on_database(self, open_: Hooked, file: Any, *rest: Any, **named: Any) -> Any:
        for suffix in (".db", ".dat", ".dir", ".pag", ".bak"):
            self._led_back(os.fsdecode(file) + suffix, is_writing=True)
        return open_(self._led_back(file, is_writing=True), *rest, **named)

    def _on_look(self, look: Hooked, path: Any, **named: object) -> object:
        if isinstance(path, str | Path) and not self._is_busy and not self._is_harmless(path):
            copy = copy_of(Path(os.path.realpath(path)), self._disk)
            path = copy if os.path.lexists(copy) and not copy.is_dir() else path
        return look(path, **named)

    def _led_back(self, file: Any, is_writing: bool) -> Any:
        """Return the path to open for `file`, copying it to the scratch folder if needed."""
        if isinstance(file, int) or file == os.devnull or self._is_busy:
            return file
        path = Path(os.path.realpath(os.fsdecode(file)))
        real = original_of(path, self._disk)
        copy = copy_of(real, self._disk)
        is_new = str(real) not in self.opened and not os.path.lexists(copy)
        if real.suffix not in (".py", ".pyw"):
            self.opened[str(real)] = None
        if path == real and not (is_writing or os.path.lexists(copy)):
            return file
        if (path == real and not os.path.lexists(copy)) or (
            is_new and not real.is_relative_to(self._root)
        ):
            self._fetch(real, copy)
        return copy if path == real else file

    def _fetch(self, real: Path, copy: Path) -> None:
        self._is_busy = True
        with suppress(OSError):
            if real.parent.is_dir():
                copy.parent.mkdir(parents=True, exist_ok=True)
            if real.is_file():
                shutil.copyfile(real, copy)
        self._is_busy = False

    def _is_harmless(self, file: Any) -> bool:
        if isinstance(file, int) or file == os.devnull:
            return True
        name = os.fsdecode(file)
        if name.startswith("file:"):
            name = unquote(name.removeprefix("file:").partition("?")[0])
            name = name.lstrip("/") if sys.platform == "win32" else name.removeprefix("//")
        return Path(os.path.realpath(name)).is_relative_to(self._disk)

    def _guard(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in WATCHED:
            return
        if event in LAUNCHES and not ASKERS & {
            each.f_globals.get("__name__") for each in callers()
        }:
            self._refuse("starts another program")
        paths = arguments[: CHANGES.get(event, 0)]
        if event == "open" and arguments[2] & WRITING:
            paths = arguments[:1]
        if event == "os.mkdir" and Path(arguments[0]).is_dir():
            return
        for path in paths:
            if not self._is_harmless(path):
                self._refuse(f"changes {path} in a way that cannot be kept from the real file")
