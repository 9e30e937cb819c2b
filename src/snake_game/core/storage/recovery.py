"""A database that recovers from damage or an old backup, using its copy and its other files."""

import sqlite3
import threading
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from enum import Enum, auto
from pathlib import Path
from typing import ClassVar, Final

from snake_game.core.fault import Fault, logging_faults
from snake_game.core.files import beside, data_folder, remove, write_atomically
from snake_game.core.storage import database, merging
from snake_game.core.storage.database import Damaged, Locked, as_faults, file_lock, transaction
from snake_game.core.storage.ledger import read_ledger, write_ledger
from snake_game.core.storage.merging import FileRows, Tables, clock_of, read_tables
from snake_game.core.storage.notices import Things, give_notice, tell_of_damage, what_is_back
from snake_game.core.storage.salvage import format_of, read_source

## SQLite's header, where it counts the changes to a file, and where it leaves room for a checksum.
HEADER_BYTES: Final = 100
CHANGE_COUNT: Final = slice(24, 28)
CHECKSUM: Final = slice(68, 72)

# Each store's clock, as this game last left it.
_clocks: dict[Path, int] = {}
_copy_is_due: set[Path] = set()
_copying = threading.Lock()


class State(Enum):
    """How a database compares with its backup copy and its other files."""

    COPIED = auto()
    AHEAD = auto()
    ## The copy or the other files may hold more, or the copy is unusable.
    BEHIND = auto()
    DAMAGED = auto()


class StoreFile(ABC):
    """One SQLite file in the data folder. Only its user may read it, and its copies."""

    name: ClassVar[str]
    ## The migrations, which must give the tables timestamps: see merging.py.
    schema: ClassVar[database.Schema]
    ## The tables whose rows are also written to the ledger: see ledger.py.
    ledger_tables: ClassVar[Sequence[str]] = ()

    @property
    def path(self) -> Path:
        """Where the file is. It may not exist yet."""
        return data_folder() / self.name

    @contextmanager
    def open(self, *, write: bool = False, copy: bool = True) -> Iterator[sqlite3.Connection]:
        """Run the block as one transaction. A write is then backed up, unless `copy` is False."""
        path, is_due = self.path, write and copy
        with ExitStack() as stack:
            if not (store := self._as_it_was_left(path, stack, write=write)):
                stack.close()
                # A killed game may have left something that is not in the copy.
                is_due |= self._check(path) is State.AHEAD and path not in _clocks
                store = stack.enter_context(transaction(path, self.schema, write=write))
            clock = _clocks[path] = clock_of(store)
            yield store
            if write and store.in_transaction:
                clock = clock_of(store)
        _clocks[path] = clock
        if is_due and path not in _copy_is_due:
            _copy_is_due.add(path)
            in_background(lambda: self._copy(path))

    @abstractmethod
    def things_in(self, store: sqlite3.Connection) -> Things:
        """Return the items that a recovery notice counts."""

    def merge(self, sources: Sequence[FileRows]) -> Tables:
        """Merge the sources' rows, given with the most trusted source first."""
        return merging.latest_rows(sources)

    def lacks_copy(self, store: sqlite3.Connection) -> bool:
        """Tell whether the file that is attached as `copy` holds more than the store."""
        return merging.lacks_attached(store, "copy", {})

    def has_other_files(self) -> bool:
        """Tell whether other files, such as replays, show that a database once existed."""
        return False

    def lags(self, store: sqlite3.Connection) -> bool:
        """Tell whether the other files, such as replays, hold more than the database."""
        return False

    def catch_up(self, store: sqlite3.Connection, *, knows_players: bool, has_base: bool) -> None:
        """Add what the other files hold. `has_base`: the database or its copy was undamaged."""
        return

    def _as_it_was_left(
        self, path: Path, stack: ExitStack, *, write: bool
    ) -> sqlite3.Connection | None:
        if path not in _clocks:
            return None
        try:
            store = stack.enter_context(transaction(path, self.schema, write=write))
        except Damaged:
            return None
        return store if clock_of(store) == _clocks[path] else None

    def _check(self, path: Path) -> State:
        """Recover the database if it is damaged or behind, and return the state it was in."""
        if (state := self._state(path)) in (State.BEHIND, State.DAMAGED):
            # One that is only behind can still be used if its recovery fails.
            tolerance = logging_faults() if state is State.BEHIND else nullcontext()
            with tolerance, _copying, file_lock(path):
                self._recover_if_needed(path)
        return state

    def _recover_if_needed(self, path: Path) -> None:
        if (state := self._state(path)) in (State.BEHIND, State.DAMAGED):
            try:
                self._recover(path, is_damaged=state is State.DAMAGED)
            except Damaged:
                # Reading every row has shown what the check did not.
                self._recover(path, is_damaged=True)
            with logging_faults():
                self._write_copy(path, *self._snapshot(path))

    def _copy(self, path: Path) -> None:
        with _copying, logging_faults():
            _copy_is_due.discard(path)
            try:
                with file_lock(path):
                    snapshot = self._snapshot(path)
                    if (state := self._state(path)) is State.BEHIND:
                        self._recover_if_needed(path)
                    elif state is State.AHEAD:
                        self._write_copy(path, *snapshot)
            except Damaged:
                # Whoever opens it next checks it, and recovers it.
                database.undamaged.pop(path, None)
            except Locked:
                # A busy server's own writes can keep it out, and each of those asks for a copy.
                if path not in _copy_is_due:
                    raise

    def _snapshot(self, path: Path) -> tuple[bytes, Tables]:
        """Return the file as SQLite's backup copies it, and the rows of its ledger."""
        with as_faults(path), ExitStack() as stack:
            with transaction(path, self.schema) as store:
                backup = stack.enter_context(database.in_memory(self.schema, store))
            # Checked in the backup, so that no write has to wait for that.
            if not database.is_whole(backup):
                raise Damaged(f"{path} is damaged")
            noted = read_tables(backup, self.ledger_tables) if self.ledger_tables else {}
            return database.bytes_of(backup), noted

    def _write_copy(self, path: Path, data: bytes, noted: Tables) -> None:
        with logging_faults(), as_faults(path):
            write_ledger(_ledger_of(path), noted)
        signed = data[: CHECKSUM.start] + _checksum(data) + data[CHECKSUM.stop :]
        write_atomically(beside(path, "copy"), signed, is_private=True)

    def _state(self, path: Path) -> State:
        copy = beside(path, "copy")
        with as_faults(copy):
            kept, noted = _bytes_in(copy), read_ledger(_ledger_of(path))
        is_good = _is_intact(kept) and format_of(kept) == len(self.schema)
        try:
            with transaction(path, self.schema) as store:
                if not (is_good and clock_of(store)):
                    return State.BEHIND
                database.attach(store, copy, "copy")
                is_copied = clock_of(store) == clock_of(store, "copy")
                if not is_copied and self.lacks_copy(store):
                    return State.BEHIND
                is_behind = merging.lacks(store, noted) or self.lags(store)
                # Only before this game has other threads: closing the file drops all its locks.
                if is_copied and path not in _clocks and _differs_from_copy(path, kept):
                    return State.DAMAGED
                if is_behind:
                    return State.BEHIND
                is_noted = bool(noted or not self.ledger_tables)
                return State.COPIED if is_copied and is_noted else State.AHEAD
        except Fault as fault:
            # Beside a good copy, a table or a column that is not there is damage too.
            if isinstance(fault, Damaged) or (
                is_good and database.is_schema_error(fault.__cause__)
            ):
                return State.DAMAGED
            raise

    def _recover(self, path: Path, *, is_damaged: bool) -> None:
        """Merge the database, its copy and its ledger. If killed, this can safely run again."""
        copy = beside(path, "copy")
        with as_faults(path), ExitStack() as stack:
            kept, noted = _bytes_in(copy), read_ledger(_ledger_of(path))
            if _is_intact(kept) and format_of(kept) > len(self.schema):
                raise Fault(f"{copy} is from a newer version of the game; upgrade to use it")
            copied = read_source(kept, self.schema, is_whole=_is_intact(kept))
            data = _bytes_in(path) if is_damaged or path not in _clocks else b""
            if is_damaged:
                own = read_source(data, self.schema, is_whole=False)
                store = stack.enter_context(database.in_memory(self.schema))
                for table in merging.keys_of(store):
                    store.execute(f"DELETE FROM {table}")
            else:
                store = stack.enter_context(transaction(path, self.schema, write=True))
                if not database.has_its_shape(store, self.schema):
                    raise Damaged(f"{path} is damaged")
                own = FileRows(read_tables(store), is_whole=True)
            before = self.things_in(store)
            noted = {name: noted.get(name, {}) for name in merging.keys_of(store)}
            order = [own, copied] if _is_later(data, own, kept, copied) else [copied, own]
            merging.write_tables(store, self.merge([FileRows(noted, True), *order]))
            # Else it only seemed behind, while another game was writing a round.
            if (lags := self.lags(store)) or is_damaged or self.things_in(store) != before:
                # A store that has missed a round may have missed a player too.
                knows_players = any(noted.values()) or (own.is_whole and not lags)
                has_base = own.is_whole or copied.is_whole
                self.catch_up(store, knows_players=knows_players, has_base=has_base)
            after = self.things_in(store)
            back = what_is_back(before, after)
            if not is_damaged:
                if after != before:
                    stays = "What was deleted or merged since stays so." * bool(self.ledger_tables)
                    give_notice(path, f"{path.name} was out of date.", back, stays)
                return
            if path.exists() or kept or any(noted.values()) or self.has_other_files():
                tell_of_damage(path, back, has_copy=copied.is_whole)
            remove(path.with_name(f"{path.name}-journal"))
            write_atomically(path, database.bytes_of(store), is_private=True)


def in_background(job: Callable[[], None]) -> None:
    """Run the job in a thread, which the process waits for before it ends."""
    threading.Thread(target=job, name="copy", daemon=False).start()


def _is_later(data: bytes, own: FileRows, kept: bytes, copied: FileRows) -> bool:
    """Tell whether the database is newer than its copy, by its clock or else SQLite's counter."""
    if not (own.is_whole and copied.is_whole):
        return own.is_whole
    clock, copys_clock = (each.tables["clock"][1]["changed"] for each in (own, copied))
    if clock or copys_clock:
        return bool(clock > copys_clock)
    # Migrating the database has added one to its change counter.
    return int.from_bytes(data[CHANGE_COUNT]) - 1 > int.from_bytes(kept[CHANGE_COUNT])


def _checksum(data: bytes) -> bytes:
    view = memoryview(data)
    return zlib.crc32(view[CHECKSUM.stop :], zlib.crc32(view[: CHECKSUM.start])).to_bytes(4)


def _is_intact(copy: bytes) -> bool:
    return len(copy) > HEADER_BYTES and copy[CHECKSUM] == _checksum(copy)


def _differs_from_copy(path: Path, kept: bytes) -> bool:
    return path.read_bytes()[HEADER_BYTES:] != kept[HEADER_BYTES:]


def _bytes_in(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def _ledger_of(path: Path) -> Path:
    return beside(path, "ledger").with_suffix("")
