"""The commands that print and open no window."""

import json
from pathlib import Path

from snake_game.constants import MAX_NAME_LENGTH
from snake_game.core.levels.library import list_levels
from snake_game.core.levels.sharing import add_file
from snake_game.core.storage.players import known
from snake_game.core.storage.progress import stars_of
from snake_game.core.storage.rounds import TIMED_GAMES
from snake_game.core.storage.scores import titled_tables
from snake_game.core.text import counted, plain


def add_level(path: Path) -> None:
    """Copy a level into the player's levels, and say under which name and where it is."""
    source, news = add_file(path)
    print(plain(news if source.is_bundled else f"{news} Its file is {source.file}"))


def print_levels() -> None:
    """Print a line for each level: its size, speed and first note, or its fault."""
    listing = list_levels()
    width = max(len(listed.name) for listed in listing)
    for listed in listing:
        about = f"broken: {listed.fault}"
        if level := listed.level:
            size = f"{level.grid.width:2} by {level.grid.height:2}"
            pace = "puzzle  " if level.puzzle else f"speed {level.speed:2}"
            about = "  ".join((size, pace, *level.notes[:1]))
        print(plain(f"{listed.name:{width}}  {about}"))


def print_scores() -> None:
    """Print each table of high scores under its title."""
    tables = titled_tables()
    if not tables and (stars := known(stars_of, 0)):
        print(f"You have {counted(stars, 'star')}, which 'progress' and 'puzzles' list.")
    elif not tables:
        print("No scores yet.")
    for title, records in tables:
        print(plain(title))
        for place, row in enumerate(records, start=1):
            score = row.table.score_text(row.score)
            print(plain(f"{place:4}  {row.name:{MAX_NAME_LENGTH}} {score:>8}  {row.date}"))


def print_scores_as_json() -> None:
    """Print the rows of all tables as one list. It is ASCII, so any redirection keeps it whole."""
    rows = [
        {"game": row.game, "level": row.level or None, "speed": row.speed}
        | {"name": row.name, "score": row.score, "date": row.date}
        | ({"time": row.table.score_text(row.score)} if row.game in TIMED_GAMES else {})
        for _, records in titled_tables()
        for row in records
    ]
    print(json.dumps(rows, indent=2))
