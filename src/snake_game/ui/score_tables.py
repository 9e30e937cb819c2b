"""The page of a smaller game's high scores."""

from collections.abc import Sequence
from itertools import cycle

from snake_game.core.fault import Fault
from snake_game.core.storage.rounds import Table
from snake_game.core.storage.scores import top
from snake_game.ui.card import wait_for_key
from snake_game.ui.page import draw_subtitle, start_page
from snake_game.ui.scores import draw_table, tell_of_repair
from snake_game.ui.window import Window


def show_tables(window: Window, tables: Sequence[Table]) -> None:
    """Show each of one or two tables, or what is wrong with the store, until the player leaves."""
    turning = {"Right": "Other table"} if len(tables) > 1 else {}
    for table in cycle(tables):
        pen = start_page(window, "High scores", {**turning, "Esc": "Back"})
        draw_subtitle(pen, table.game.capitalize())
        try:
            draw_table(pen, top(table))
        except Fault as fault:
            draw_table(pen, [], f"The scores cannot be read: {fault}.")
        tell_of_repair(window)
        if wait_for_key(window, "esc", "enter", "space", "left", "right") not in ("left", "right"):
            return
