"""The page of a smaller game's high scores."""

from collections.abc import Sequence
from itertools import cycle

from snake_game.constants import GOLD_COLOR, TEXT_COLOR
from snake_game.core.fault import Fault
from snake_game.core.storage.rounds import TIMED_GAMES, Round, Table
from snake_game.core.storage.scores import top
from snake_game.ui.listing import Column, Listing, Row
from snake_game.ui.window import Window


def show_tables(window: Window, tables: Sequence[Table]) -> None:
    """Show each of one or two tables, or what is wrong with the store, until the player leaves."""
    turning = {"Right": "Other table"} if len(tables) > 1 else {}
    for table in cycle(tables):
        columns = (
            Column("#", -226, 30, "right"),
            Column("Name", -204, 230),
            Column("Time" if table.game in TIMED_GAMES else "Score", 120, 90, "right"),
            Column("Date", 246, 110, "right"),
        )
        listing, rows = Listing(window, "High scores", table.game.capitalize(), columns), []
        try:
            rows = [_row_of(place, row) for place, row in enumerate(top(table), start=1)]
            if not rows:
                listing.say("No scores yet. Play a round!")
        except Fault as fault:
            listing.say(f"The scores cannot be read: {fault}.", is_fault=True)
        if listing.choose(rows, turning, ("enter", "left", "right")) in ("enter", "esc"):
            return


def _row_of(place: int, row: Round) -> Row:
    texts = (str(place), row.name, row.table.score_text(row.score), row.date)
    return Row(texts, {}, GOLD_COLOR if place == 1 else TEXT_COLOR)
