"""The file of the players and their rounds, and what the replays add to it after damage."""

import re
import sqlite3
from pathlib import Path
from typing import Final

from snake_game.constants import DEFAULT_NAME
from snake_game.core.fault import going_on
from snake_game.core.files import data_folder
from snake_game.core.levels.library import recognised
from snake_game.core.levels.par import stars_for
from snake_game.core.replays.file_format import read_replay
from snake_game.core.replays.replay import Ending
from snake_game.core.storage.recovery import StoreFile
from snake_game.core.storage.rounds import (
    IS_SCORE,
    Round,
    mark_of,
    select_rounds,
    store_round,
    table_in,
)
from snake_game.core.storage.schema import SCHEMA
from snake_game.core.text import counted

## How the name of a replay ends that a game has kept. Those of 2.0.0 bear no player's mark.
_KEPT_NAME: Final = re.compile(r"-(?:([0-9a-f]{6})[0-9a-f]{6}|[0-9a-f]{8})\.txt$")


def _catch_up(store: sqlite3.Connection, is_copy: bool) -> str:
    """Add the rounds whose replays are newer than the store, and say what it now holds."""
    ids = store.execute("SELECT id, id FROM players UNION SELECT old, new FROM merges")
    owners = {mark_of(then): now for then, now in ids}
    files = (data_folder() / "replays").glob("*.txt")
    for file in sorted(files, key=lambda file: file.stat().st_mtime_ns):
        if kept := _KEPT_NAME.search(file.name):
            with going_on():
                _add_replay(store, file, owners.get(kept[1]), is_copy)
    sums = f"(SELECT count(*) FROM players), total({IS_SCORE}), total(stars > 0)"
    replays = (row for row in select_rounds(store, "file NOT NULL") if row.path.is_file())
    counts = (*map(int, store.execute(f"SELECT {sums} FROM rounds").fetchone()), len([*replays]))
    things = map(counted, counts, ("player", "score", "clear", "replay"))
    return f"These are back: {', '.join(things)}. Anything else{' since then' * is_copy} is lost."


def _add_replay(store: sqlite3.Connection, file: Path, player: int | None, is_copy: bool) -> None:
    """Beside a copy, a file with neither a row nor a player's mark is a friend's."""
    replay, rows = read_replay(file), select_rounds(store, "file = ?", file.name)
    name, (_, moves, ending) = replay.name or DEFAULT_NAME, replay.result
    if not is_copy:
        store.execute("INSERT OR IGNORE INTO players VALUES (random(), ?)", [name])
        store.execute("UPDATE chosen SET player = (SELECT id FROM players WHERE name = ?)", [name])
        (player,) = store.execute("SELECT player FROM chosen").fetchone()
    if not rows and player is not None:
        level = replay.level if file.name.startswith("own_") else recognised(replay.level)
        (last,) = store.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()
        table = table_in(store, level)
        rows = [Round(last + 1, player, replay.date, *table, moves=-1, file=file.name)]
    # A puzzle's moves can be taken back, so its solution may be shorter than what the copy holds.
    if rows and (moves > rows[0].moves or (ending is Ending.GOAL and rows[0].is_unfinished)):
        stars = stars_for(replay.level, moves) if ending is Ending.GOAL else 0
        row = rows[0].as_far_as(replay)._replace(stars=stars, clear_moves=moves if stars else 0)
        store_round(store, row)


SCORE_FILE: Final = StoreFile("scores.db", SCHEMA, _catch_up, "replays/*.txt")
## Runs a block as one transaction on that file.
open_scores: Final = SCORE_FILE.open
