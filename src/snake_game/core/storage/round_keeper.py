"""Keeps one round on disk while it is played, so that it can be watched and continued."""

import re
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from snake_game.core.fault import Fault
from snake_game.core.files import remove, write_whole
from snake_game.core.replays.file_format import format_replay
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.core.storage.autosave import autosave
from snake_game.core.storage.kept_rounds import (
    KeptRound,
    ghost_path,
    prune,
    store_row,
    write_replay,
)
from snake_game.core.storage.players import current_player, enrol
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.score_file import open_scores
from snake_game.core.storage.scores import table_of
from snake_game.core.text import plain

## With the time that a write takes, a kill then costs well under a second.
SAVE_PAUSE_SECONDS: Final = 0.25


def new_file_name(level_name: str, date: str) -> str:
    """Return a name for a replay's file, which takes no more of a level's name than is safe."""
    words = re.findall("[a-z0-9]+", level_name.lower()[:30])
    return "-".join([*words, date, secrets.token_hex(4)]) + ".txt"


class RoundKeeper:
    """It raises nothing: a data folder at fault must not stop play."""

    def __init__(
        self, so_far: Callable[[], Replay], lock: RoundLock, ghost: Replay | None = None
    ) -> None:
        """Take a function that any thread may ask for the round, and the run that it races."""
        self._so_far, self._lock, self._ghost = so_far, lock, ghost
        self._player = current_player()
        self._has_row = False
        self._written: Result | None = None
        ## False once the player has given the round up for a new one.
        self.is_wanted = True
        self.fault = ""

    @contextmanager
    def keeping(self) -> Iterator[None]:
        """Store the round in the background while the block runs, and once more however it ends."""
        try:
            with autosave(self._save, SAVE_PAUSE_SECONDS):
                yield
        finally:
            try:
                self._save(is_last=True)
            except Fault as fault:
                self.fault = f"The replay was not kept: {fault}."
                # The window may be closing, and then the terminal is the only place to say so.
                print(plain(self.fault), file=sys.stderr)
            self._lock.release()

    def _save(self, *, is_last: bool = False) -> None:
        """Write the row before the file, so that a kill leaves no file that nothing would prune."""
        replay = self._so_far()
        self._lock.take()
        if not self._has_row:
            # Until the file is written, the row counts as waiting, and so defers to the file.
            self._store_row(replay, is_last=False)
            if self._ghost:
                write_whole(ghost_path(replay.kept_as), format_replay(self._ghost).encode())
            self._has_row = True
        if replay.result != self._written:
            write_replay(replay)
            self._written = replay.result
        if is_last:
            self._store_row(replay, is_last=True)
            if replay.result.ending is not Ending.UNFINISHED:
                remove(ghost_path(replay.kept_as))

    def _store_row(self, replay: Replay, *, is_last: bool) -> None:
        score, moves, ending = replay.result
        with open_scores(write=True) as store:
            name = enrol(store, self._player.now(store).name).name
            kept = KeptRound(
                file=replay.kept_as,
                name=name,
                **table_of(replay.level)._asdict(),
                belongs_to=replay.belongs_to,
                score=score,
                moves=moves,
                merit=replay.merit,
                ending=ending.value,
                date=replay.date,
                is_waiting=not is_last or (self.is_wanted and ending is Ending.UNFINISHED),
                ghost=self._ghost.kept_as if self._ghost else "",
            )
            store_row(store, kept)
            if is_last:
                prune(store, name)
