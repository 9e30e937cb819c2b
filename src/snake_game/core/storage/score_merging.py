"""Merging the players and rounds of several databases, which may be of any release."""

import secrets
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final

from snake_game.constants import DEFAULT_NAME
from snake_game.core.fault import Fault
from snake_game.core.replays.file_format import read_replay
from snake_game.core.replays.replay import Ending
from snake_game.core.storage.merging import FileRows, Row, Tables, latest_rows
from snake_game.core.storage.rounds import mark_of, replays_folder
from snake_game.core.text import folded

## Up to 2.0.0 each folder numbered its rounds from 1. A second round of a number gets this added.
OTHER_ID: Final = 2**32
## Since then an id is a time in nanoseconds, which is greater than this.
FIRST_TIME: Final = 2**48


def merge_scores(sources: Sequence[FileRows]) -> Tables:
    """Return the merged rows of the ledger, the more trusted file and the other, in that order."""
    ledger, first, second = sources
    _match_rounds(first.tables, second.tables)
    if first.is_whole:
        _drop_old_deletions(first.tables, second.tables)
    tables = latest_rows(sources)
    rounds, gone = tables["rounds"].items(), tables["gone"]
    tables["rounds"] = {key: row for key, row in rounds if f"rounds {key}" not in gone}
    _follow_merges(tables)

    # Up to 3.0.0 nothing noted that a player was merged or removed.
    owners = {row["player"]: row for row in tables["rounds"].values()}
    if first.is_whole:
        kept = {*first.tables["players"], *ledger.tables["players"], *owners}
        players = tables["players"].items()
        tables["players"] = {key: row for key, row in players if key in kept or row["changed"] > 0}
    for key in owners.keys() - tables["players"].keys():
        rows = (each.tables.get("players", {}).get(key) for each in sources)
        name = next((row["name"] for row in rows if row), "") or _name_in_replays(key, tables)
        tables["players"][key] = {"id": key, "name": name}

    _merge_namesakes(tables)
    _follow_merges(tables)
    _ensure_a_player(tables)
    return tables


def _match_rounds(first: Tables, second: Tables) -> None:
    """Give the second's rounds their ids in the first. A finished round beats an unfinished one."""
    known, rounds = first.get("rounds", {}), {}
    files = {file: int(row["round"]) for file, row in first.get("old_files", {}).items()}
    for key, row in second.get("rounds", {}).items():
        while key in known and _are_different(known[key], row):
            key += OTHER_ID
        key = files.get(row["file"], key)
        if named := second["old_files"].get(row["file"]):
            named["round"] = key
        endings = [each["ending"] for each in (known.get(key, row), row)]
        if all(endings) and endings.count(Ending.UNFINISHED) == 1:
            if row["ending"] == Ending.UNFINISHED:
                continue
            del known[key]
        rounds[key] = row | {"id": key}
    second["rounds"] = rounds


def _are_different(one: Row, other: Row) -> bool:
    """Tell whether two rows with the same id are different rounds, as only old ids can be."""
    facts = ["date", "game", "map", "part"]
    if bool(one["file"]) == bool(other["file"]):
        facts.append("file" if one["file"] else "score")
    return other["id"] < FIRST_TIME and any(one[fact] != other[fact] for fact in facts)


def _drop_old_deletions(first: Tables, second: Tables) -> None:
    """Drop the second's old rounds that the first must have deleted, unrecorded up to 3.0.0."""
    known, rounds = first["rounds"], second["rounds"]
    last = max((key for key in rounds if key in known and not known[key]["changed"]), default=0)
    for key in [key for key in rounds if key < last and key not in known]:
        if rounds[key]["changed"] <= 0:
            del rounds[key]


def _merge_namesakes(tables: Tables) -> None:
    """Note a merge for each player with two ids, as two folders or two upgrades of a file give."""
    players = tables["players"]
    # Only in 1.0.0, whose rows have no time, could "Cy" and "cy" be two people.
    old_names = {row["name"] for row in players.values() if row.get("changed", 0) <= 0}
    spellings, ids = Counter(map(folded, old_names)), dict[str, int]()
    for key, row in players.items():
        name = row["name"] if spellings[folded(row["name"])] > 1 else folded(row["name"])
        if ids.setdefault(name, key) != key:
            tables["merges"][key] = {"old": key, "new": ids[name]}


def _follow_merges(tables: Tables) -> None:
    """Apply the gifts and the merges of players. Of two opposite merges, the first wins."""
    heirs: dict[int, int] = {}
    for row in sorted(tables["merges"].values(), key=lambda row: row.get("changed", float("inf"))):
        old, new = row["old"], heirs.get(row["new"]) or row["new"]
        if old == new:
            del tables["merges"][old]
        else:
            heirs = {key: new if heir == old else heir for key, heir in heirs.items()} | {old: new}
            tables["players"].pop(old, None)
    for key, row in tables["rounds"].items():
        row["player"] = tables["gifts"].get(key, row)["player"]
    for table in ("rounds", "gifts", "chosen", "merges"):
        column = "new" if table == "merges" else "player"
        for row in tables[table].values():
            row[column] = heirs.get(row[column], row[column])


def _name_in_replays(player: int, tables: Tables) -> str:
    for row in tables["rounds"].values():
        if row["player"] == player and row["file"]:
            with suppress(Fault):
                return read_replay(replays_folder() / Path(row["file"]).name).name or DEFAULT_NAME
    return f"{DEFAULT_NAME} {mark_of(player)}"


def _ensure_a_player(tables: Tables) -> None:
    """Make sure that a player exists and is chosen, and that no merge points to a missing one."""
    players = tables["players"]
    if not players:
        key = secrets.randbits(62)
        players[key] = {"id": key, "name": DEFAULT_NAME}
    tables["merges"] = {key: row for key, row in tables["merges"].items() if row["new"] in players}
    if not any(row["player"] in players for row in tables["chosen"].values()):
        tables["chosen"] = {1: {"slot": 1, "player": next(iter(players)), "changed": 0}}
