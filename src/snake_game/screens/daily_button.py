"""The menu's button for the daily challenge."""

from typing import Final

from snake_game.constants import GOLD_COLOR, MUTED_COLOR, PANEL_COLOR, TEXT_COLOR, WALL_COLOR
from snake_game.core.levels import daily
from snake_game.core.storage.progress import streak
from snake_game.look import art
from snake_game.screens.daily import known_bests, streak_text
from snake_game.ui import fonts
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen

## The key that opens the daily challenge. It is not D, which a late turn could press.
DAILY_KEY: Final = "t"


def draw_daily_button(pen: Pen, box: Box) -> None:
    """Draw the button with today's level and the streak. Its edge is gold until it is played."""
    day, bests = daily.today(), known_bests()
    days = streak(bests, day)
    if day in bests:
        edge, about = WALL_COLOR, f"Best {bests[day].score}. {streak_text(days)}."
    else:
        edge, about = (
            GOLD_COLOR,
            f"{streak_text(days)}. Keep it up!" if days else "Start a streak!",
        )
    left, key = box.x - box.width / 2 + 44, Box(box.x + box.width / 2 - 22, box.y, 24, 24)
    pen.panel(box, edge, PANEL_COLOR)
    pen.picture(art.PRIZE, (left - 21, box.y), 26)
    title = f"Daily: {daily.level_name_of(day)}"
    pen.text(title, (left, box.y + 9), fonts.STRONG, GOLD_COLOR, "left")
    font = fonts.fitted(about, fonts.SMALL, key.x - key.width / 2 - left - 4)
    pen.text(about, (left, box.y - 10), font, TEXT_COLOR, "left")
    pen.panel(key, MUTED_COLOR)
    pen.text(DAILY_KEY.upper(), key[:2], fonts.SMALL_STRONG)
    pen.buttons[box] = DAILY_KEY
