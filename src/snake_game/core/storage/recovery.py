"""A store that outlasts damage: it has a last good copy, and goes back to that."""

import hashlib
import sqlite3
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from snake_game.core.fault import going_on
from snake_game.core.files import data_folder, remove, write_whole
from snake_game.core.storage import database
from snake_game.core.storage.database import Damaged, Locked, as_faults, taking_turns, transaction
from snake_game.core.text import plain

## Where SQLite's header counts the changes to a file, and where it leaves room for a checksum.
CHANGE_COUNT: Final = slice(24, 28)
CHECKSUM: Final = slice(68, 72)

_opened: set[Path] = set()
_copy_is_due: set[Path] = set()
_copying = threading.Lock()


@dataclass(frozen=True)
class StoreFile:
    """One SQLite file in the data folder. Only its user may read it, and its copies."""

    name: str
    schema: database.Schema
    ## After damage it is given the new store, and whether that is made from a copy. It adds what
    ## it can find elsewhere, and returns a sentence about what has come back.
    catch_up: Callable[[sqlite3.Connection, bool], str]
    ## Files that match this show that a store which is not there has once been.
    traces: str = ""

    @property
    def path(self) -> Path:
        """Where the file is. It may not exist yet."""
        return data_folder() / self.name

    @contextmanager
    def open(self, *, write: bool = False, copy: bool = True) -> Iterator[sqlite3.Connection]:
        """Run the block as one transaction. The copy follows a write, unless `copy` is False."""
        path = self.path
        with ExitStack() as stack:
            try:
                if path not in _opened and _differs_from_its_copy(path):
                    raise Damaged(f"{path} is damaged")
                store = stack.enter_context(transaction(path, self.schema, write=write))
            except Damaged:
                # Of two games that find the damage, the second has nothing left to do.
                with taking_turns(path):
                    if _differs_from_its_copy(path) or not self._whole_bytes(path):
                        self._restore(path)
                        _opened.discard(path)
                store = stack.enter_context(transaction(path, self.schema, write=write))
            yield store
        is_due = write and copy
        if path not in _opened:
            # A killed game, or an older release, may have left something that is not in the copy.
            _opened.add(path)
            is_due = is_due or _time_of(_beside(path, "copy")) <= _time_of(path)
        if is_due and path not in _copy_is_due:
            _copy_is_due.add(path)
            in_background(lambda: self._copy(path))

    def _copy(self, path: Path) -> None:
        with _copying, going_on():
            _copy_is_due.discard(path)
            try:
                with taking_turns(copy := _beside(path, "copy")):
                    if data := bytearray(self._whole_bytes(path)):
                        data[CHECKSUM] = _checksum(data)
                        write_whole(copy, data, is_private=True)
            except Locked:
                # A busy server's own writes can keep it out, and each of those asks for a copy.
                if path not in _copy_is_due:
                    raise

    def _whole_bytes(self, path: Path) -> bytes:
        """Return the file as SQLite copies it, or nothing if it is missing or damaged."""
        try:
            with transaction(path, self.schema) as store:
                data = store.serialize()
            # Checked in memory, so that no write has to wait for that.
            with as_faults(path), database.in_memory(data, self.schema) as store:
                if database.is_whole(store):
                    return data
        except Damaged:
            pass
        database.undamaged.pop(path, None)
        return b""

    def _restore(self, path: Path) -> None:
        """Each step can be done again, so a kill between two of them loses nothing."""
        copy = _beside(path, "copy")
        data = self._whole_bytes(copy)
        has_been = copy.exists() or (self.traces and any(path.parent.glob(self.traces)))
        notice = f"{path.name} was missing." if has_been else ""
        if path.exists():
            notice = f"{path.name} was damaged, and is kept as {_set_aside(path).name}."
        if data:
            then = time.strftime("%Y-%m-%d %H:%M", time.localtime(_time_of(copy)))
            notice += f" Its copy of {then} has taken its place."
        elif copy.exists():
            notice += f" Its copy was damaged too, and is kept as {_set_aside(copy).name}."
        elif notice:
            notice += " It had no copy."
        with database.in_memory(data, self.schema) as store:
            if notice:
                notice += f" {self.catch_up(store, bool(data))}"
                print(plain(notice), file=sys.stderr)
                write_whole(_beside(path, "notice").with_suffix(".txt"), notice.encode())
            remove(_journal_of(path))
            write_whole(path, store.serialize(), is_private=True)


def in_background(job: Callable[[], None]) -> None:
    """Start the job. The process waits for it before it ends."""
    threading.Thread(target=job, name="copy", daemon=False).start()


def take_notice() -> str:
    """Return the news of any recovery that no window has shown yet, even an earlier game's."""
    notices = []
    for file in sorted(data_folder().glob("*-notice.txt")):
        with going_on(), as_faults(file):
            text = file.read_text(encoding="utf-8", errors="replace")
            remove(file)
            notices.append(text)
    return " ".join(notices)


def _checksum(data: bytes | bytearray) -> bytes:
    view = memoryview(data)
    return zlib.crc32(view[CHECKSUM.stop :], zlib.crc32(view[: CHECKSUM.start])).to_bytes(4)


def _differs_from_its_copy(path: Path) -> bool:
    """Tell whether a byte has changed by itself, though nothing was written since the copy."""
    with as_faults(path):
        copy = _beside(path, "copy")
        # A journal shows a write that is under way, or one that SQLite will take back.
        if not (path.is_file() and copy.is_file()) or _journal_of(path).exists():
            return False
        with copy.open("rb") as stream:
            header, data = stream.read(CHECKSUM.stop), path.read_bytes()
    return header[CHANGE_COUNT] == data[CHANGE_COUNT] and header[CHECKSUM] != _checksum(data)


def _time_of(path: Path) -> float:
    with as_faults(path):
        return path.stat().st_mtime if path.exists() else 0


def _set_aside(path: Path) -> Path:
    damaged = path.read_bytes()
    aside = _beside(path, f"damaged-{hashlib.sha256(damaged).hexdigest()[:8]}")
    write_whole(aside, damaged, is_private=True)
    return aside


def _beside(path: Path, word: str) -> Path:
    return path.with_stem(f"{path.stem}-{word}")


def _journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")
