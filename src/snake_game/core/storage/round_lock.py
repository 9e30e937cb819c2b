"""Tells a round that another open game is playing from one that a killed game has left."""

import sqlite3
from contextlib import suppress

from snake_game.core.files import data_folder


class RoundLock:
    """SQLite's lock on an empty file. Every system lets go of it when its process dies."""

    def __init__(self, round_file: str) -> None:
        """Start without holding it."""
        self._file = data_folder() / "locks" / f"{round_file}.lock"
        self._holder: sqlite3.Connection | None = None

    def take(self) -> bool:
        """Hold the lock. Return False only if another game does."""
        if self._holder:
            return True
        # Where no lock can be made, no round can be stored either, and that is what is reported.
        with suppress(OSError, sqlite3.Error):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._holder = sqlite3.connect(self._file, timeout=0, check_same_thread=False)
            try:
                self._holder.execute("PRAGMA journal_mode = OFF")
                self._holder.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                self._holder.close()
                self._holder = None
                return error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        return True

    def release(self) -> None:
        """Let go of the lock, if it is held, and leave no file behind."""
        if self._holder:
            self._holder.close()
            self._holder = None
            with suppress(OSError):
                self._file.unlink()

    def is_held_elsewhere(self) -> bool:
        """Tell whether some game is playing the round now."""
        is_held = self._file.exists() and not self.take()
        self.release()
        return is_held
