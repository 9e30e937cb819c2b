"""The `rounds` table. One row holds a round's score, clear, daily result and replay's name."""

import re
import sqlite3
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.core.fault import logging_faults
from snake_game.core.files import data_folder
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level
from snake_game.core.levels.quick import shown_name
from snake_game.core.replays.file_format import read_replay
from snake_game.core.replays.replay import MAX_MOVES, Ending, Replay
from snake_game.core.text import plain

## The games whose score is a time in milliseconds, so that the least is the best.
TIMED_GAMES: Final = ("blocks sprint",)
## The prefix of the key of a player's level, before its first name. It is repeated for each level
## that had the name before. The table `levels` holds any later name. A bundled key is just a name.
OWN: Final = "/"

## The `mode` of a round on a bundled puzzle.
PUZZLE: Final = "puzzle"

## SQL that picks the rows which are in a table of high scores.
IS_SCORE: Final = "score > 0 AND NOT ends_at_goal AND rules IS NULL"
## SQL that picks the rows which stay when their replay goes.
COUNTS: Final = f"({IS_SCORE} OR (stars AND rules IS NULL))"
## SQL that picks the rows of a Table, given as its four values.
IN_TABLE: Final = "game = ? AND level_key IS ? AND speed IS ? AND map IS ?"
## SQL for a row's rank. Less is better, in every game.
RANK: Final = f"(score * (2 * (game IN ({', '.join(map(repr, TIMED_GAMES))})) - 1))"


class Table(NamedTuple):
    """Identifies a high-score table: scores compete only if all these fields are equal."""

    game: str
    level_key: str | None = None
    ## In moves a second, in a game that has speeds.
    speed: float | None = None
    ## The level's fingerprint, so that changing its map starts a new table.
    map: str | None = None

    def score_text(self, score: int) -> str:
        """Return a score of this table as it is shown: 120, or a time such as 1:05.32."""
        if self.game not in TIMED_GAMES:
            return str(score)
        return f"{score // 60_000}:{score // 1000 % 60:02}.{score // 10 % 100:02}"


class Round(NamedTuple):
    """A row of the table `rounds`, with the current names of its player and its level."""

    ## A later round has a greater id.
    id: int
    player: int
    ## The local day on which it began, such as 2026-01-31.
    date: str
    game: str
    level_key: str | None
    speed: float | None
    map: str | None
    ## Such as "campaign" and "Pond", or "daily" and a date; None for a round that stands alone.
    mode: str | None = None
    part: str | None = None
    ends_at_goal: bool = False
    ## The digest of the changed rules that it was played by, if any. Such a round earns nothing.
    rules: str | None = None
    score: int = 0
    moves: int = 0
    ending: str | None = None
    ## What reaching the level's goal earned, and on which move that was.
    stars: int = 0
    clear_moves: int = 0
    ## The name of its replay's file, for as long as that is kept.
    file: str | None = None
    ## True if it was left, and the menu is to offer it. Any unfinished round can be continued.
    is_waiting: bool = False
    ## The level's goal when it was played; 0 if it had none, or in a round of an older release.
    goal: int = 0
    name: str = ""
    level: str = ""

    @property
    def table(self) -> Table:
        """The table of high scores that it belongs to, whether or not it has a score."""
        return Table(self.game, self.level_key, self.speed, self.map)

    @property
    def contest(self) -> tuple[Table, str | None, str | None, bool]:
        """The key that groups rounds for ranking: table, mode, part and `ends_at_goal`."""
        return self.table, self.mode, self.part, self.ends_at_goal

    @property
    def ranking(self) -> int:
        """How good the round is, higher being better: its score, or moves saved to a goal."""
        if self.ends_at_goal:
            return MAX_MOVES + 1 - self.moves if self.ending == Ending.GOAL else 0
        return self.score

    @property
    def is_bundled(self) -> bool:
        """Whether its level comes with the game."""
        return not str(self.level_key).startswith(OWN)

    @property
    def is_unfinished(self) -> bool:
        """Whether the round was left before it ended."""
        return self.ending == Ending.UNFINISHED

    @property
    def is_begun_puzzle(self) -> bool:
        """Whether it is an unfinished puzzle that will be resumed when it is next opened."""
        return bool(self.is_waiting and self.ends_at_goal and self.mode in (PUZZLE, None))

    @property
    def path(self) -> Path:
        """The path of its replay. Rounds of changed rules have a folder of their own."""
        folder = replays_folder().with_name("changed rules") if self.rules else replays_folder()
        return folder / Path(self.file or "none").name

    @property
    def ghost_path(self) -> Path:
        """Where an unfinished race has a copy of its ghost, which may be a friend's file."""
        return data_folder() / "ghosts" / self.path.name

    def read(self) -> Replay:
        """Read its replay, with the current names of the player and the level."""
        replay = read_replay(self.path)
        level = replace(
            replay.level, name=self.level, is_bundled=self.is_bundled, key=self.level_key
        )
        return replace(replay, level=level, name=self.name)

    def read_ghost(self) -> Replay | None:
        """Return the replay of the ghost that this round races, or None."""
        with logging_faults():
            return read_replay(self.ghost_path) if self.ghost_path.exists() else None
        return None

    def is_puzzle(self) -> bool:
        """Tell whether the round was a puzzle. For a player's own level, this reads the replay."""
        if self.ends_at_goal and not self.mode:
            with logging_faults():
                return self.read().level.is_puzzle
        return self.mode == PUZZLE

    def title(self) -> str:
        """Return the round's title, such as "Classic, speed 10" or "Home, puzzle"."""
        pace = "puzzle" if self.is_puzzle() else f"speed {self.speed:g}"
        return f"{shown_name(self.level, self.is_bundled)}, {pace}"

    def updated_from(self, replay: Replay) -> "Round":
        """Return the row, updated with the replay's result, mode and goal."""
        (score, moves, ending), (mode, _, part) = replay.result, replay.belongs_to.partition(" ")
        kind = self._replace(mode=mode or None, part=part or None, ends_at_goal=replay.ends_at_goal)
        kind = kind._replace(goal=replay.level.goal)
        is_waiting = ending is Ending.UNFINISHED and not (replay.level.is_puzzle and not moves)
        return kind._replace(score=score, moves=moves, ending=ending.value, is_waiting=is_waiting)


_COLUMNS: Final = Round._fields[:-2]


def select_rounds(store: sqlite3.Connection, condition: str, *values: object) -> list[Round]:
    """Return the rounds that match the SQL condition, which may end in ORDER BY."""
    query = f"""SELECT rounds.{", ".join(_COLUMNS)}, players.name,
        coalesce(levels.name, ltrim(level_key, '{OWN}'), '') FROM rounds
        JOIN players ON players.id = player LEFT JOIN levels ON key = level_key WHERE {condition}"""
    return list(map(Round._make, store.execute(query, values)))


def store_round(store: sqlite3.Connection, row: Round) -> Round:
    """Insert or update the round, as the one played last, and return it as it is stored.

    An update never changes the round's player, and never lowers its high score or its stars.
    """
    played = "(SELECT coalesce(max(played), 0) + 1 FROM rounds WHERE file NOT NULL)"
    update = f"""UPDATE rounds SET played = {played}, moves = :moves, ending = :ending,
        score = max(score * (NOT ends_at_goal), :score), is_waiting = :is_waiting, goal = :goal,
        mode = :mode, part = :part,
        clear_moves = CASE WHEN stars THEN clear_moves ELSE :clear_moves END,
        stars = coalesce(nullif(stars, 0), :stars) WHERE id = :id OR file = :file"""
    insert = f"""INSERT INTO rounds (played, {", ".join(_COLUMNS)})
        VALUES ({played}, :{", :".join(_COLUMNS)})"""
    if not store.execute(update, row._asdict()).rowcount:
        store.execute(insert, row._asdict())
    return select_rounds(store, "rounds.id = ? OR file = ?", row.id, row.file)[0]


def table_in(store: sqlite3.Connection | None, level: Level) -> Table:
    """Return the table of that level at its speed. Only a player's level needs the store."""
    key = level.key or (level.name if level.is_bundled else own_key(store, level.name))
    return Table("snake", key, level.speed, fingerprint(level))


def own_key(store: sqlite3.Connection | None, name: str) -> str:
    """Return the key of the player's level that has that name today."""
    names = dict(store.execute("SELECT key, name FROM levels ORDER BY rowid") if store else ())
    name = plain(name)
    key: str = {later: key for key, later in names.items()}.get(name, OWN + name)
    while names.get(key, name) != name:
        key = OWN + key
    return key


def replays_folder() -> Path:
    """Return the folder of the replays. It may not exist yet."""
    return data_folder().absolute() / "replays"


def new_file_name(replay: Replay, row: Round) -> str:
    """Return a file name for the replay, with the player's mark and the id for a recovery."""
    words = re.findall("[a-z0-9]+", replay.level.name.lower()[:30])
    name = "-".join([*words, replay.date, f"{mark_of(row.player)}{row.id:016x}"])
    return f"{'' if replay.level.is_bundled else 'own_'}{name}.txt"


def mark_of(player: int) -> str:
    """Return the six digits that stand for a player in the name of a file."""
    return f"{player % 16**6:06x}"
