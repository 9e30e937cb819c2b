"""Tells a round that another open game is playing from one that a killed game has left."""

import sqlite3

from snake_game.core.fault import going_on
from snake_game.core.files import data_folder, remove
from snake_game.core.storage.database import as_faults
from snake_game.core.storage.rounds import Round


class RoundLock:
    """SQLite's lock on an empty file. Every system lets go of it when its process dies."""

    def __init__(self, row: Round) -> None:
        """Start without holding it."""
        self._file = data_folder() / "locks" / f"{row.path.name}.lock"
        self._holder: sqlite3.Connection | None = None

    def release(self) -> None:
        """Let go of the lock, if it is held, and leave no file behind."""
        if self._holder:
            self._holder.close()
            self._holder = None
            with going_on():
                remove(self._file)

    def take(self) -> bool:
        """Hold the lock. Return False only if another game does."""
        if not self._holder:
            with going_on(), as_faults(self._file):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                holder = sqlite3.connect(self._file, timeout=0, check_same_thread=False)
                try:
                    holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                except sqlite3.Error as error:
                    holder.close()
                    if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                        return False
                    raise
                self._holder = holder
        return True

    def is_held_elsewhere(self) -> bool:
        """Tell whether some game is playing the round now."""
        is_held = self._file.exists() and not self.take()
        self.release()
        return is_held
