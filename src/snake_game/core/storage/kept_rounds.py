"""The stored rounds that still have a replay: listing, giving away, deleting and pruning them."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Final

from snake_game.core.fault import Fault, logging_faults
from snake_game.core.files import remove, write_atomically
from snake_game.core.replays.file_format import format_replay, read_replay
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.players import current_player, enrol
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.rounds import COUNTS, Round, select_rounds
from snake_game.core.storage.score_file import open_scores
from snake_game.core.text import plain

LAST_ROUNDS_KEPT: Final = 10


def rounds_of(name: str, *, any_rules: bool = False) -> list[Round]:
    """Return the player's rounds that have a replay, the latest first."""
    with open_scores() as store:
        rows = _with_files(store, name)
    return [row for row in rows if (any_rules or not row.rules) and row.path.is_file()]


def waiting_rounds(name: str) -> list[Round]:
    """Return the rounds that the player can be offered to continue, the latest first."""
    waiting = (row for row in rounds_of(name, any_rules=True) if row.is_waiting)
    return [row for row in waiting if not RoundLock(row).is_held_elsewhere()]


def bests(rounds: Sequence[Round]) -> set[Round]:
    """Return the best round of each contest. Given the latest first, the earliest wins a tie."""
    ranked = sorted((row for row in rounds if row.ranking), key=lambda row: row.ranking)
    return {*{row.contest: row for row in ranked}.values()}


def best_run(is_rival: Callable[[Round], bool]) -> Replay | None:
    """Return the replay of the current player's best round that passes `is_rival`, or None."""
    with logging_faults():
        rivals = filter(is_rival, reversed(rounds_of(current_player().name)))
        best = max(rivals, key=lambda row: row.ranking, default=None)
        return best.read() if best and best.ranking else None
    return None


def stop_waiting(row: Round) -> None:
    """Stop offering the round under Continue."""
    with open_scores(write=True) as store:
        store.execute("UPDATE rounds SET is_waiting = 0 WHERE id = ?", [row.id])


def give_round(row: Round, name: str) -> str:
    """Give the round to that player, who may be new. Return the player's name."""
    with open_scores(write=True) as store:
        name, player = enrol(store, name)
        store.execute("UPDATE rounds SET player = ? WHERE id = ?", (player, row.id))
        store.execute("REPLACE INTO gifts (round, player) VALUES (?, ?)", (row.id, player))
    update_names(name)
    return name


def delete_round(row: Round) -> None:
    """Remove the round for good, with its score, its stars and its replay."""
    if RoundLock(row).is_held_elsewhere():
        raise Fault("another window is playing that round")
    with open_scores(write=True) as store:
        delete = "DELETE FROM rounds WHERE id = ? AND player = ?"
        if store.execute(delete, (row.id, row.player)).rowcount:
            remove_files(row)


def prune(store: sqlite3.Connection, latest: Round) -> None:
    """Delete those replays of the latest round's player that are no longer worth keeping."""
    rows = [row for row in _with_files(store, latest.name) if bool(row.rules) == bool(latest.rules)]
    wanted = _worth_a_file([row for row in rows if row.path.is_file()])
    if latest.rules:
        wanted = {row for row in wanted if row.is_waiting}
    if not latest.is_unfinished:
        with logging_faults():
            remove(latest.ghost_path)
    for row in rows:
        is_empty_wait = row.is_waiting and not (row.score or row.is_begun_puzzle or row == latest)
        if (is_empty_wait or row not in wanted) and not RoundLock(row).is_held_elsewhere():
            store.execute("UPDATE rounds SET is_waiting = 0 WHERE id = ?", [row.id])
            if row not in wanted:
                with logging_faults():
                    remove_files(row)
                    store.execute("UPDATE rounds SET file = NULL WHERE id = ?", [row.id])
                    store.execute(f"DELETE FROM rounds WHERE id = ? AND NOT {COUNTS}", [row.id])


def remove_files(row: Round) -> None:
    """Remove the round's replay, and the copy of its ghost."""
    remove(row.ghost_path)
    remove(row.path)


def update_names(name: str) -> None:
    """Rewrite the player's replay files with the current names of the player and the level."""
    for row in rounds_of(name):
        lock = RoundLock(row)
        with logging_faults():
            written = read_replay(row.path)
            if (written.name, written.level.name) != (plain(name), row.level) and lock.take():
                write_atomically(row.path, format_replay(row.read()).encode())
        lock.release()


def _worth_a_file(rounds: Sequence[Round]) -> set[Round]:
    """Return the rounds whose replays stay: begun puzzles, the last ten others, and the bests.

    Each table and mode has a best and a best unfinished round; so has a mode's latest level or day.
    """
    last_parts = {row.mode: row.part for row in reversed(rounds)}
    ranked = sorted((row for row in rounds if row.ranking), key=lambda row: row.ranking)
    waiting = sorted((row for row in rounds if row.is_waiting), key=lambda row: row.score)
    best, best_waiting = (
        {(r.table, r.mode, r.ends_at_goal, r.rules, r.part == last_parts[r.mode]): r for r in each}
        for each in (ranked, waiting)
    )
    begun = [row for row in rounds if row.is_begun_puzzle]
    last = [row for row in rounds if not row.is_begun_puzzle][:LAST_ROUNDS_KEPT]
    return {*begun, *last, *best.values(), *best_waiting.values()}


def _with_files(store: sqlite3.Connection, name: str) -> list[Round]:
    return select_rounds(store, "file NOT NULL AND players.name = ? ORDER BY played DESC", name)
