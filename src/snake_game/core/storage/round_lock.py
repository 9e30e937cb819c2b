"""A lock that shows whether another open game is playing a round, or a killed one has left it."""

from contextlib import ExitStack

from snake_game.core.fault import logging_faults
from snake_game.core.files import data_folder, remove
from snake_game.core.storage.database import Locked, file_lock
from snake_game.core.storage.rounds import Round


class RoundLock:
    """A file lock on one round, which is held until it is released or the process ends."""

    def __init__(self, row: Round) -> None:
        """Start without holding the lock."""
        self._file = data_folder() / "locks" / f"{row.path.name}.lock"
        self._turn: ExitStack | None = None

    def take(self) -> bool:
        """Acquire the lock. Return False only if another game holds it."""
        if not self._turn:
            with logging_faults(), ExitStack() as turn:
                try:
                    turn.enter_context(file_lock(self._file, wait=False))
                except Locked:
                    return False
                self._turn = turn.pop_all()
        return True

    def release(self) -> None:
        """Let go of the lock, if it is held, and leave no file behind."""
        if self._turn:
            self._turn.close()
            self._turn = None
            with logging_faults():
                remove(self._file)

    def is_held_elsewhere(self) -> bool:
        """Tell whether some game is playing the round now."""
        is_held = self._file.exists() and not self.take()
        self.release()
        return is_held
