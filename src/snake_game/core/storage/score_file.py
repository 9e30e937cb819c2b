"""scores.db, the database of players and rounds, and its recovery from the replay files."""

import re
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Final

from snake_game.constants import DEFAULT_NAME
from snake_game.core.fault import Fault
from snake_game.core.levels.library import recognised
from snake_game.core.levels.par import stars_for
from snake_game.core.replays.file_format import read_replay
from snake_game.core.replays.replay import Ending, Replay
from snake_game.core.storage.merging import FileRows, Tables, lacks_attached
from snake_game.core.storage.notices import Things
from snake_game.core.storage.recovery import StoreFile
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.rounds import (
    COUNTS,
    IS_SCORE,
    Round,
    mark_of,
    replays_folder,
    select_rounds,
    store_round,
    table_in,
)
from snake_game.core.storage.schema import SCHEMA
from snake_game.core.storage.score_merging import merge_scores
from snake_game.core.text import folded

## How the file name of a stored replay ends. Those of 3.0.0 have six random digits in
## place of the round's id, and those of 2.0.0 have only eight random digits.
_KEPT_NAME: Final = re.compile(
    r"-(?:(?P<mark>[0-9a-f]{6})(?:(?P<id>[0-7][0-9a-f]{15})|[0-9a-f]{6})|[0-9a-f]{8})\.txt$"
)


class ScoreFile(StoreFile):
    """The score database, whose recovery also uses the replay files."""

    name, schema = "scores.db", SCHEMA
    ledger_tables = ("players", "merges", "gifts", "levels", "gone")

    def merge(self, sources: Sequence[FileRows]) -> Tables:
        """Merge the sources' players and rounds, as score_merging.py describes."""
        return merge_scores(sources)

    def things_in(self, store: sqlite3.Connection) -> Things:
        """Return the players, scores, clears and existing replay files, for a notice to count."""
        files = _first_column(store, "SELECT file FROM rounds WHERE file NOT NULL")
        return {
            "player": _first_column(store, "SELECT id FROM players"),
            "score": set(store.execute(f"SELECT id, score FROM rounds WHERE {IS_SCORE}")),
            "clear": _first_column(store, "SELECT id FROM rounds WHERE stars AND rules IS NULL"),
            "replay": files & _replay_names(),
        }

    def lacks_copy(self, store: sqlite3.Connection) -> bool:
        """Tell whether the copy has newer rows, pruned ones aside, or the end of a round."""
        ended = """SELECT 1 FROM main.rounds AS own CROSS JOIN copy.rounds AS other USING (id)
            WHERE own.file NOT NULL AND own.ending = ?1 AND other.ending != ?1"""
        has_ended = store.execute(ended, [Ending.UNFINISHED.value]).fetchall()
        return bool(has_ended) or lacks_attached(store, "copy", {"rounds": COUNTS})

    def has_other_files(self) -> bool:
        """Tell whether there is a replay."""
        return bool(_replay_names())

    def lags(self, store: sqlite3.Connection) -> bool:
        """Tell whether a replay is ahead of its row, unless its round is being played now."""
        rows = (*_advanced(store), *_unlisted(store, knows_players=True, has_base=True))
        return any(not RoundLock(row).is_held_elsewhere() for row in rows)

    def catch_up(self, store: sqlite3.Connection, *, knows_players: bool, has_base: bool) -> None:
        """Update or add each round's row from its replay file."""
        for row in _advanced(store):
            store_round(store, row)
        for row in _unlisted(store, knows_players=knows_players, has_base=has_base):
            _add(store, row)
        if not has_base:
            # 2.0.0 kept the stars in a table of their own, which may be lost.
            for row in select_rounds(store, "file NOT NULL AND ending = 'goal' AND NOT stars"):
                with suppress(Fault):
                    store_round(store, _as_far_as(row, row.read()))


def _replay_names() -> set[str]:
    return {file.name for file in replays_folder().glob("*.txt")}


def _advanced(store: sqlite3.Connection) -> Iterator[Round]:
    """Yield each unfinished round whose replay has changed since, updated from that replay."""
    for row in select_rounds(store, "file NOT NULL AND ending = ?", Ending.UNFINISHED.value):
        with suppress(Fault, OSError):
            # Looking for these lines is far quicker than reading the replay.
            lines = f"\nscore: {row.score}\nmoves: {row.moves}\nending: {row.ending}\n"
            if lines.encode() not in row.path.read_bytes():
                replay = read_replay(row.path)
                score, moves, ending = replay.result
                is_other = row.ends_at_goal and (score, moves) != (row.score, row.moves)
                if is_other or moves > row.moves or ending is not Ending.UNFINISHED:
                    yield _as_far_as(row, replay)


def _unlisted(store: sqlite3.Connection, *, knows_players: bool, has_base: bool) -> list[Round]:
    """Return each round that has a replay and no row, the oldest first, unless it was deleted.

    While the players are known, a file with the mark of none of them is a friend's.
    """
    names = _replay_names() - _first_column(store, "SELECT file FROM rounds WHERE file NOT NULL")
    ids = store.execute("SELECT id, id FROM players UNION SELECT old, new FROM merges")
    owners = {mark_of(then): now for then, now in ids}
    rows = []
    for name in names:
        if not (kept := _KEPT_NAME.search(name)):
            continue
        mark, file = kept["mark"], replays_folder() / name
        old = store.execute("SELECT round FROM old_files WHERE file = ?", [name]).fetchone()
        key = old[0] if old else int(kept["id"] or "0", 16)
        known = "SELECT 1 FROM rounds WHERE id = ?1 UNION SELECT 1 FROM gone WHERE key = ?2"
        if store.execute(known, (key, f"rounds {key}")).fetchall():
            continue
        gift = "SELECT player FROM gifts JOIN players ON id = player WHERE round = ?"
        (owner,) = store.execute(gift, [key]).fetchone() or [owners.get(mark)]
        if owner is None and (knows_players if mark else has_base):
            continue
        with suppress(Fault, OSError):
            replay, time = read_replay(file), file.stat().st_mtime_ns
            player = replay.name or DEFAULT_NAME
            # 2.0.0 numbered the players from 1, so a friend may have the same mark.
            if owner and mark and mark.startswith("000") and owner != _id_of(store, player):
                continue
            level = replay.level if name.startswith("own_") else recognised(replay.level)
            row = Round(key or time, owner or 0, replay.date, *table_in(store, level), file=name)
            rows.append(_as_far_as(row._replace(name=player), replay))
    return sorted(rows, key=lambda row: (row.id, row.file))


def _add(store: sqlite3.Connection, row: Round) -> None:
    if not row.player:
        row = row._replace(player=_id_of(store, row.name) or secrets.randbits(62))
        add = "INSERT OR IGNORE INTO players (id, name) VALUES (?, ?)"
        store.execute(add, (row.player, row.name))
        # Unless a choice is known, it is whoever played last. Setting a time prevents a stamp.
        choose = "UPDATE chosen SET player = ?, changed = changed - 1 WHERE changed <= 0"
        store.execute(choose, [row.player])
    if not str(row.file).endswith(f"{row.id:016x}.txt"):
        # An older release may have kept the round's score, and forgotten its file.
        same = """SELECT id FROM rounds WHERE file IS NULL AND moves IN (0, ?)
            AND score = ? AND date = ? AND map = ? AND speed = ? AND player = ?"""
        facts = (row.moves, row.score, row.date, row.map, row.speed, row.player)
        key = min(_first_column(store, same, *facts), default=None)
        while key is None and select_rounds(store, "rounds.id = ?", row.id):
            row = row._replace(id=row.id + 1)
        row = row._replace(id=key or row.id)
        store.execute("UPDATE rounds SET file = ? WHERE id = ?", (row.file, row.id))
        store.execute("REPLACE INTO old_files (file, round) VALUES (?, ?)", (row.file, row.id))
    store_round(store, row)


def _as_far_as(row: Round, replay: Replay) -> Round:
    """Return the row updated from the replay, with any clear counted at its last move."""
    score, moves, ending = replay.result
    has_passed = 0 < replay.level.goal <= score and ending is not Ending.UNFINISHED
    stars = stars_for(replay.level, moves) if has_passed or ending is Ending.GOAL else 0
    return row.updated_from(replay)._replace(stars=stars, clear_moves=moves if stars else 0)


def _id_of(store: sqlite3.Connection, name: str) -> int | None:
    """Return the id of the player of that name: exactly, or else ignoring case."""
    players = store.execute("SELECT id, name FROM players ORDER BY name != ?", [name]).fetchall()
    return next((key for key, each in players if folded(each) == folded(name)), None)


def _first_column(store: sqlite3.Connection, query: str, *values: object) -> set[Any]:
    return {row[0] for row in store.execute(query, values)}


SCORE_FILE: Final = ScoreFile()
## Runs a block as one transaction on that file.
open_scores: Final = SCORE_FILE.open
