"""The score of the round that is being played, which is stored as it rises."""

import datetime
import sqlite3
import sys
from contextlib import ExitStack
from typing import Final, Self

from snake_game.core.fault import Fault
from snake_game.core.storage.autosave import autosave
from snake_game.core.storage.players import current_player, enrol, switch_to
from snake_game.core.storage.score_file import open_scores, take_repair_notice
from snake_game.core.storage.scores import IN_TABLE, RANK, Table, give_score, stored_top
from snake_game.core.text import plain

## Between two writes of a rising score. It is also another game's chance to take the lock.
STORE_PAUSE_SECONDS: Final = 0.1


class Entry:
    """One round's row in a table. It raises nothing: a store at fault must not stop play.

    Play the round inside `with entry:`, and call `update` as the score rises. A time is stored
    just once, with `store`.
    """

    def __init__(self, table: Table, replay: str | None = None) -> None:
        """Look up the score to beat, and find out whether a new one could be stored.

        If a row names that replay already, the round is being continued, and keeps the row.
        """
        self._table, self._replay = table, replay
        self._player = current_player()
        self._id: int | None = None
        self._score = self._stored_score = 0
        self._autosave = ExitStack()
        ## The best score before this round.
        self.best = 0
        self.name = self._player.name
        ## The score's place in its table, from 1; or 0 while it is not stored.
        self.place = 0
        try:
            others = (each for each in stored_top(table) if not replay or each.replay != replay)
            self.best = next((each.record.score for each in others), 0)
            with open_scores(write=True) as store:
                # This changes nothing, but a read-only store refuses it.
                store.execute("UPDATE player SET id = 1 WHERE FALSE")
                own = store.execute("SELECT id, score FROM scores WHERE replay = ?", [replay])
                self._id, self._stored_score = own.fetchone() or (None, 0)
            ## What the player should know about the store, before the round and again after it.
            self.fault = take_repair_notice()
        except Fault as fault:
            self.fault = f"Scores are not being kept: {fault}."

    def __enter__(self) -> Self:
        """Begin to store each new score in the background."""
        self._autosave.enter_context(autosave(self._write, STORE_PAUSE_SECONDS))
        return self

    def __exit__(self, *_: object) -> None:
        """Store the last score, however the round has ended."""
        self._autosave.close()
        self.store(self._score)

    def update(self, score: int) -> None:
        """Take note of the round's score. This never waits for the disk."""
        self._score = score

    def store(self, score: int) -> None:
        """Store a finished round's score, if it is above 0, and wait until that is done."""
        self.update(score)
        try:
            self._write()
            self.fault = take_repair_notice()
        except Fault as fault:
            kept = f", only {self._stored_score} of it" if self._stored_score else ""
            self.place, self.fault = 0, f"The score of {score} was not kept{kept}: {fault}."
            # The window may be closing, and then the terminal is the only place to say so.
            print(plain(self.fault), file=sys.stderr)

    def rename(self, name: str) -> None:
        """Give the stored score to that player, who plays on from here."""
        try:
            self.name, self.fault = give_score(self._id, name), ""
            switch_to(self.name)
        except Fault as fault:
            self.fault = f"The name was not changed: {fault}."

    def _write(self) -> None:
        score, row_id = self._score, self._id
        if not score or (score <= self._stored_score and self.place):
            return
        with open_scores(write=True) as store:
            # A repair may have lost the row, and another game may then have taken its id.
            rise = f"UPDATE scores SET score = ? WHERE id = ? AND score = ? AND {IN_TABLE}"
            if not store.execute(rise, (score, row_id, self._stored_score, *self._table)).rowcount:
                row_id = self._insert(store, score)
            ahead = f"({RANK}, id) <= (SELECT {RANK}, id FROM scores WHERE id = ?)"
            count = f"SELECT count(*) FROM scores WHERE {IN_TABLE} AND {ahead}"
            (place,) = store.execute(count, (*self._table, row_id)).fetchone()
        self._id, self._stored_score, self.place = row_id, score, place

    def _insert(self, store: sqlite3.Connection, score: int) -> int | None:
        """Add the round's row, for the player who began it, and return its id."""
        self.name = enrol(store, self._player.now(store).name).name
        row = (None, *self._table, self.name, score, datetime.date.today().isoformat())
        insert = "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        return store.execute(insert, (*row, self._replay)).lastrowid
