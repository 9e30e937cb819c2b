"""Storing a round: in the background while it is played, and once more when it is over."""

import datetime
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from snake_game.core.fault import Fault, logging_faults
from snake_game.core.files import write_atomically
from snake_game.core.replays.file_format import format_replay
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.autosave import autosave
from snake_game.core.storage.kept_rounds import give_round, prune, remove_files
from snake_game.core.storage.players import current_player, switch_to
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.rounds import Round, Table, new_file_name, store_round
from snake_game.core.storage.score_file import open_scores
from snake_game.core.storage.scores import place_of, top
from snake_game.core.text import plain

## The pause between two saves. A killed game then loses well under a second of play.
SAVE_PAUSE_SECONDS: Final = 0.25


class Keeper:
    """Stores one round. It never raises a Fault, as a storage problem must not stop play.

    Play inside `with keeper.keeping():`. Snake gives it a recording to `follow`. The other games
    call `update` as the score rises, or just once with a time.
    """

    def __init__(self, table: Table, rules: str | None = None, left: Round | None = None) -> None:
        """Begin a new round, or resume `left`. Set `fault` if the round cannot be stored."""
        self._player, today = current_player(), datetime.date.today().isoformat()
        ## The round as it stands, which may be ahead of the store.
        self.round = left or Round(time.time_ns(), self._player.id, today, *table, rules=rules)
        self.name = self._player.name
        ## The table's best score before this round, and whose it is.
        self.best, self.best_name = 0, ""
        ## The score's place in its table once the round is over, from 1; or 0 for none.
        self.place = 0
        ## A storage problem to tell the player of, or "". It is set before the round and after it.
        self.fault = ""
        self._is_wanted = True
        self._stored = left
        self._saved: tuple[Round, Replay | None] | None = None
        self._so_far: Callable[[], Replay] | None = None
        self._ghost: Replay | None = None
        try:
            others = (row for row in top(self.round.table) if row.id != self.round.id)
            if not rules and (best := next(others, None)):
                self.best, self.best_name = best.score, best.name
            with open_scores(write=True, copy=False) as store:
                (last,) = store.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()
                # A trial write, rolled back at once, which a read-only file or folder refuses.
                store.execute("UPDATE chosen SET player = player")
                store.execute("ROLLBACK")
            if not left:
                # The random part keeps two games that begin at once from taking the same id.
                later = max(last, self.round.id) + 1 + secrets.randbelow(10**6)
                self.round = self.round._replace(id=later)
        except Fault as fault:
            self.fault = f"Scores are not being kept: {fault}."
        self.lock = RoundLock(self.round)

    def follow(self, so_far: Callable[[], Replay], ghost: Replay | None) -> None:
        """Also store the ghost, and the replay from `so_far`, which must be thread-safe."""
        self._so_far = so_far
        if not self.round.file:
            self.round = self.round._replace(file=new_file_name(so_far(), self.round))
            self._ghost, self.lock = ghost, RoundLock(self.round)

    def update(self, score: int) -> None:
        """Take note of the round's score. This never waits for the disk."""
        self.round = self.round._replace(score=score)

    def note_clear(self, stars: int, moves: int) -> None:
        """Take note that the level's goal has been reached."""
        self.round = self.round._replace(stars=stars, clear_moves=moves)

    @contextmanager
    def keeping(self, *given_up_by: type[Exception]) -> Iterator[None]:
        """Autosave the round during the block. After `given_up_by`, Continue won't offer it."""
        try:
            with autosave(self._save, SAVE_PAUSE_SECONDS):
                yield
        except given_up_by:
            self._is_wanted = False
            raise
        finally:
            try:
                self.fault = ""
                self._save(is_last=True)
            except Fault as fault:
                self.fault = f"{self._loss()}: {fault}."
                # The window may be closing, and then the terminal is the only place to say so.
                print(plain(self.fault), file=sys.stderr)
                if self.round.file and not self._stored:
                    # With no row, nothing would ever show these files or prune them.
                    with logging_faults():
                        remove_files(self.round)
            self.lock.release()

    def rename(self, name: str) -> None:
        """Switch to the player of that name, and give the stored round to them."""
        try:
            switch_to(name)
            self.name, self.fault = give_round(self._stored or self.round, name), ""
        except Fault as fault:
            self.fault = f"The name was not changed: {fault}."

    def _now(self) -> tuple[Round, Replay | None]:
        replay = self._so_far() if self._so_far else None
        row = self.round.updated_from(replay) if replay else self.round
        return row._replace(is_waiting=row.is_waiting and self._is_wanted), replay

    def _save(self, *, is_last: bool = False) -> None:
        """Write the replay and then the row. Each is written even if the other cannot be."""
        row, replay = now = self._now()
        try:
            if replay and now != self._saved:
                self.lock.take()
                write_atomically(row.path, format_replay(replay).encode())
                if self._ghost and not self._saved:
                    write_atomically(row.ghost_path, format_replay(self._ghost).encode())
        finally:
            if (replay or (row.score and not row.rules)) and (is_last or now != self._saved):
                self._store(row, is_last)
        self._saved = now

    def _store(self, row: Round, is_last: bool) -> None:
        with open_scores(write=True, copy=is_last) as store:
            stored = store_round(store, row._replace(player=self._player.stored(store).id))
            place = place_of(store, stored) if is_last else 0
            if is_last and row.file:
                self.lock.release()
                prune(store, stored)
        self._stored, self.name, self.place = stored, stored.name, place

    def _loss(self) -> str:
        row, _ = self._now()
        kept = self._stored or row._replace(score=0, stars=0, moves=-1)
        if row.ends_at_goal and row.stars > kept.stars:
            return "The stars were not kept"
        if not row.ends_at_goal and row.score > kept.score:
            part = f", only {kept.score} of it" if kept.score else ""
            return f"The score of {row.table.score_text(row.score)} was not kept{part}"
        return "The round was not kept" if row.moves != kept.moves else "The replay was not kept"
