"""The tables of high scores, one to a page."""

from typing import Final

from snake_game.constants import LEFT, RIGHT
from snake_game.core.fault import Fault
from snake_game.core.storage.scores import summaries, top
from snake_game.ui import fonts
from snake_game.ui.card import wait_for_key
from snake_game.ui.events import DIRECTION_KEYS
from snake_game.ui.page import CONTENT, SUBTITLE_Y, go_by_place, start_page
from snake_game.ui.scores import draw_table, tell_of_repair
from snake_game.ui.window import Window

## How many pages each key turns.
PAGE_TURNS: Final = {
    key: 1 if heading == RIGHT else -1
    for key, heading in DIRECTION_KEYS.items()
    if heading in (LEFT, RIGHT)
}


def show_high_scores(window: Window) -> None:
    """Show the table that was played last, and let the player leaf through the others."""
    page = 0
    while True:
        try:
            tables, fault = [(each.table, each.title) for each in summaries("")], ""
            page %= len(tables) or 1
            records = top(tables[page][0]) if tables else []
        except Fault as error:
            tables, records, fault = [], [], f"The scores cannot be shown: {error}."
        turning = {"Left": "Previous", "Right": "Next"} if len(tables) > 1 else {}
        pen = start_page(window, "High scores", {**turning, "Esc": "Back"})
        go_by_place(window, DIRECTION_KEYS)
        if tables:
            count = f"  ({page + 1} of {len(tables)})" if turning else ""
            room = CONTENT.width - fonts.measure(count, fonts.STRONG)
            title = fonts.shorten(tables[page][1], fonts.STRONG, room)
            pen.text(title + count, (0, SUBTITLE_Y), fonts.STRONG)
        draw_table(pen, records, fault)
        tell_of_repair(window)
        key = wait_for_key(window, "esc", "enter", *(PAGE_TURNS if turning else ()))
        if key not in PAGE_TURNS:
            return
        page += PAGE_TURNS[key]
