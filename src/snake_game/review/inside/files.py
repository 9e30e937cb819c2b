"""Keeps the program from changing anything: what it writes goes to a copy, which it then reads."""

import builtins
import errno
import io
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import IO, Any, Final, NoReturn
from weakref import WeakSet

from snake_game.review.frame import copy_of
from snake_game.review.inside.hooks import around

## Python announces each of these before it happens.
CHANGES: Final = (
    *("os.remove", "os.rename", "os.rmdir", "os.mkdir", "os.truncate", "os.chmod", "os.utime"),
    *("os.link", "os.symlink", "sqlite3.connect"),
)
LAUNCHES: Final = (
    *("subprocess.Popen", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "os.startfile"),
    "_winapi.CreateProcess",
)
WRITING: Final = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


class Files:
    """Stands between the program and the disk."""

    def __init__(self, scratch: Path, refuse: Callable[[str], NoReturn]) -> None:
        """Step into the usual ways to a file, and refuse any other way to change one."""
        self.opened: dict[str, None] = {}
        self._scratch, self._refuse = scratch, refuse
        self._written: WeakSet[IO[Any]] = WeakSet()
        self._exists = os.path.lexists
        for module in (builtins, io):
            around(module, "open")(self._on_open)
        around(os, "stat")(self._on_look)
        around(os.path, "exists", "isfile")(self._on_look)
        # These clear the terminal or play a sound, which would be at a hundred times the speed.
        around(os, "system")(lambda *_: 0)
        with suppress(ImportError):
            around(import_module("winsound"), "PlaySound", "Beep", "MessageBeep")(lambda *_: None)
        sys.addaudithook(self._guard)

    def flush(self) -> None:
        """Finish the files that the program has left open, as Python does at its end."""
        for file in self._written:
            with suppress(ValueError, OSError):
                file.flush()

    def _on_open(
        self, open_: Callable[..., IO[Any]], file: Any, mode: str = "r", *rest: Any, **named: Any
    ) -> IO[Any]:
        if self._is_harmless(file):
            return open_(file, mode, *rest, **named)
        path = Path(os.fsdecode(file)).resolve()
        copy = copy_of(path, self._scratch)
        if path.suffix != ".py":
            self.opened[str(path)] = None
        if not set(mode) & set("wax+"):
            return open_(copy if self._exists(copy) else file, mode, *rest, **named)
        if not path.parent.is_dir():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(file))
        if path.is_file() and not self._exists(copy):
            with open_(path, "rb") as theirs, open_(copy, "wb") as ours:
                shutil.copyfileobj(theirs, ours)
        self._written.add(opened := open_(copy, mode, *rest, **named))
        return opened

    def _on_look(self, look: Callable[..., object], path: Any, **named: object) -> object:
        if isinstance(path, str | Path):
            copy = copy_of(Path(os.path.realpath(path)), self._scratch)
            path = copy if self._exists(copy) else path
        return look(path, **named)

    def _is_harmless(self, file: Any) -> bool:
        return isinstance(file, int) or file == os.devnull or str(self._scratch) in str(file)

    def _guard(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in LAUNCHES:
            self._refuse("starts another program")
        is_change = event in CHANGES or (event == "open" and arguments[2] & WRITING)
        if event == "os.mkdir" and Path(arguments[0]).is_dir():
            return
        if is_change and not self._is_harmless(arguments[0]):
            self._refuse(f"changes {arguments[0]} in a way that cannot be kept from the real file")
