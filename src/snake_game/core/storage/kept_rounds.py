"""The rounds that are kept. Each is a replay's file, and a row that says whose it is."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.core.fault import Fault
from snake_game.core.files import data_folder, remove, write_whole
from snake_game.core.replays.file_format import format_replay, read_replay
from snake_game.core.replays.replay import Ending, Replay
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.score_file import open_scores
from snake_game.core.storage.scores import Table
from snake_game.core.text import plain

LAST_ROUNDS_KEPT: Final = 10
## The `belongs_to` of a daily challenge is this, and its date.
DAILY_PREFIX: Final = "daily "


class KeptRound(NamedTuple):
    """A row of the table `rounds`. The names in it are today's; those in its file may be older."""

    file: str
    name: str
    game: str
    level: str
    speed: float
    map: str
    belongs_to: str
    score: int
    moves: int
    merit: int
    ending: str
    date: str
    ## True if it was left, and the menu is to offer it. Any unfinished round can be continued.
    is_waiting: bool
    ## The `file` of the round that it races, if that is a kept one; else "".
    ghost: str

    @property
    def path(self) -> Path:
        """Where its replay is."""
        return replay_path(self.file)

    @property
    def contest(self) -> tuple[Table, str]:
        """Rounds are compared only if this is the same."""
        return Table(self.game, self.level, self.speed, self.map), self.belongs_to

    @property
    def is_unfinished(self) -> bool:
        """Whether the snake is still on its way."""
        return self.ending == Ending.UNFINISHED

    def read(self) -> Replay:
        """Return its replay, under today's names."""
        replay = read_replay(self.path)
        level = replace(replay.level, name=self.level)
        return replace(replay, level=level, name=self.name, kept_as=self.file)


def replay_path(file: str) -> Path:
    """Return where the kept replay of that name is."""
    return data_folder().absolute() / "replays" / Path(file).name


def ghost_path(file: str) -> Path:
    """Return where an unfinished round has a copy of its ghost, which may be a friend's file."""
    return data_folder() / "ghosts" / Path(file).name


def ghost_of(kept: KeptRound) -> Replay | None:
    """Return the run that the round was racing, if any."""
    with suppress(Fault):
        own = find_round(kept.ghost)
        return own.read() if own else read_replay(ghost_path(kept.file))
    return None


def write_replay(replay: Replay) -> None:
    """Write the file that the replay is kept as."""
    write_whole(replay_path(replay.kept_as), format_replay(replay).encode())


def rounds_of(name: str) -> list[KeptRound]:
    """Return the player's kept rounds, the latest first."""
    return [kept for kept in rows_of(name) if kept.path.is_file()]


def rows_of(name: str) -> list[KeptRound]:
    """Return the same as `rounds_of`, and also the rounds whose files have been deleted."""
    with open_scores() as store:
        return _rounds(store, "name", name)


def find_round(file: str | None) -> KeptRound | None:
    """Return the round with that file, if it is still kept."""
    with open_scores() as store:
        return next((kept for kept in _rounds(store, "file", file) if kept.path.is_file()), None)


def best_round(name: str, table: Table, belongs_to: str = "") -> KeptRound | None:
    """Return the player's best: the highest score, or the clear in the fewest moves."""
    return bests(rounds_of(name)).get((table, belongs_to))


def bests(rounds: Sequence[KeptRound]) -> dict[tuple[Table, str], KeptRound]:
    """Given rounds with the latest first, return the best of each contest; of equals, the first."""
    ranked = sorted(rounds, key=lambda kept: kept.merit)
    return {kept.contest: kept for kept in ranked if kept.merit}


def waiting_rounds(name: str) -> list[KeptRound]:
    """Return the rounds that the player has left, the latest first."""
    waiting = (kept for kept in rounds_of(name) if kept.is_waiting)
    return [kept for kept in waiting if not RoundLock(kept.file).is_held_elsewhere()]


def stop_waiting(file: str) -> None:
    """Take the round out of the menu."""
    with open_scores(write=True) as store:
        store.execute("UPDATE rounds SET is_waiting = 0 WHERE file = ?", [file])


def store_row(store: sqlite3.Connection, kept: KeptRound) -> None:
    """Add the round, or bring it up to date, as the latest. It stays with whoever has it."""
    changing = ("score", "moves", "merit", "ending", "is_waiting")
    store.execute(
        f"""INSERT INTO rounds VALUES (NULL{", ?" * len(kept)}) ON CONFLICT (file) DO UPDATE SET
        id = excluded.id, {", ".join(f"{each} = excluded.{each}" for each in changing)}""",
        kept,
    )


def prune(store: sqlite3.Connection, name: str) -> None:
    """Remove the player's rounds that are neither recent, nor a best, nor a best that waits."""
    rounds = _rounds(store, "name", name)
    best, wanted = set(bests(rounds).values()), _worth_a_file(rounds)
    for kept in rounds[1:]:
        if kept in best and not (kept.is_waiting or kept.path.exists()):
            continue
        is_empty_wait = kept.is_waiting and not kept.score
        if (is_empty_wait or kept not in wanted) and not RoundLock(kept.file).is_held_elsewhere():
            store.execute(
                "UPDATE rounds SET is_waiting = 0, score = ?, merit = ? WHERE file = ?",
                [kept.score, kept.merit, kept.file],
            )
            if kept not in wanted:
                # The file goes first: a row without one is harmless, and is pruned in its turn.
                with suppress(Fault):
                    remove(ghost_path(kept.file))
                    remove(kept.path)
                    # The row of a past day's best stays, as the streak is counted from those.
                    if kept not in best:
                        store.execute("DELETE FROM rounds WHERE file = ?", [kept.file])


def update_names(name: str) -> None:
    """Write today's names into the player's files, for the friend who may be sent one."""
    with suppress(Fault):
        for kept in rounds_of(name):
            lock = RoundLock(kept.file)
            with suppress(Fault):
                written = read_replay(kept.path)
                is_outdated = (written.name, written.level.name) != (plain(name), kept.level)
                if is_outdated and lock.take():
                    write_replay(kept.read())
            lock.release()


def _worth_a_file(rounds: Sequence[KeptRound]) -> set[KeptRound]:
    """Each day is a new contest, so the earlier days on one table count as a single one."""
    tags = (kept.belongs_to for kept in rounds if kept.belongs_to.startswith(DAILY_PREFIX))
    last_played = next(tags, "")

    def contest_of(kept: KeptRound) -> tuple[Table, str]:
        table, tag = kept.contest
        return table, DAILY_PREFIX if tag.startswith(DAILY_PREFIX) and tag != last_played else tag

    by_merit = sorted((kept for kept in rounds if kept.merit), key=lambda kept: kept.merit)
    waiting = sorted((kept for kept in rounds if kept.is_waiting), key=lambda kept: kept.score)
    best, best_waiting = ({contest_of(kept): kept for kept in each} for each in (by_merit, waiting))
    return {*rounds[:LAST_ROUNDS_KEPT], *best.values(), *best_waiting.values()}


def _rounds(store: sqlite3.Connection, column: str, value: str | None) -> list[KeptRound]:
    query = f"SELECT * FROM rounds WHERE {column} = ? ORDER BY id DESC"
    return [_caught_up(KeptRound(*row[1:])) for row in store.execute(query, [value]).fetchall()]


def _caught_up(kept: KeptRound) -> KeptRound:
    """In play only the file is written, so after a kill the row of a waiting round is behind."""
    with suppress(Fault):
        if kept.is_waiting:
            replay = read_replay(kept.path)
            kept = kept._replace(**replay.result._asdict(), merit=replay.merit)
    return kept._replace(is_waiting=kept.is_waiting and kept.is_unfinished)
