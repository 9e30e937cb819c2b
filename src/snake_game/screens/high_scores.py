"""The tables of high scores, one to a page."""

from typing import Final

from snake_game.constants import LEFT, RIGHT
from snake_game.core.fault import Fault
from snake_game.core.storage.scores import titled_tables
from snake_game.ui import fonts
from snake_game.ui.card import wait_for_key
from snake_game.ui.events import DIRECTION_KEYS
from snake_game.ui.page import CONTENT, SUBTITLE_Y, start_page
from snake_game.ui.scores import draw_table
from snake_game.ui.window import Window

## How many pages each key turns.
PAGE_TURNS: Final = {
    key: 1 if heading == RIGHT else -1
    for key, heading in DIRECTION_KEYS.items()
    if heading in (LEFT, RIGHT)
}


def show_high_scores(window: Window) -> None:
    """Show the table that was played last, and let the player leaf through the others."""
    try:
        tables, fault = titled_tables(), ""
    except Fault as error:
        tables, fault = [], f"The scores cannot be shown: {error}."
    turning = {"Left": "Previous", "Right": "Next"} if len(tables) > 1 else {}
    page = 0
    while True:
        pen = start_page(window, "High scores", {**turning, "Esc": "Back"})
        if tables:
            count = f"  ({page + 1} of {len(tables)})" if turning else ""
            room = CONTENT.width - fonts.measure(count, fonts.STRONG)
            title = fonts.shorten(tables[page].title, fonts.STRONG, room)
            pen.text(title + count, (0, SUBTITLE_Y), fonts.STRONG)
        draw_table(pen, tables[page].records if tables else [], fault)
        key = wait_for_key(window, "esc", "enter", *(PAGE_TURNS if turning else ()))
        if key not in PAGE_TURNS:
            return
        page = (page + PAGE_TURNS[key]) % len(tables)
