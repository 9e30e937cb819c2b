"""The strip under a replay: how far it has come, and a few words."""

from typing import Final

from snake_game.constants import ACCENT_COLOR, MUTED_COLOR, WALL_COLOR
from snake_game.ui import fonts
from snake_game.ui.card import Line
from snake_game.ui.geometry import Box, Point
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel

BAR: Final = Box(0, -243, 560, 6)
WORDS_Y: Final = -258
## What the count of the moves may take of the words' row.
COUNT_WIDTH: Final = 170


class Timeline:
    """A bar that fills as the moves are made."""

    def __init__(self, pen: Pen, moves: int) -> None:
        """Draw the empty bar with the pen, for a replay of that many moves."""
        pen.box(BAR, WALL_COLOR)
        self._moves = moves
        self._about, self._count = Panel(self._draw_about), Panel(self._draw_count)

    def show(self, move: int, about: Line) -> None:
        """Fill the bar up to that move, and write `about` under it."""
        self._about.show(about)
        self._count.show(move)

    def move_at(self, point: Point) -> int | None:
        """Return the move that a click stands for, if it is on the bar or near it."""
        if not BAR.grown(10).holds(point):
            return None
        return round((point[0] / BAR.width + 0.5) * self._moves)

    def _draw_about(self, pen: Pen, about: Line) -> None:
        left, width = -BAR.width / 2, BAR.width - COUNT_WIDTH
        pen.text(about.text, (left, WORDS_Y), fonts.SMALL, about.color, "left", width)

    def _draw_count(self, pen: Pen, move: int) -> None:
        text = f"Move {move} of {self._moves}"
        pen.text(text, (BAR.width / 2, WORDS_Y), fonts.SMALL, MUTED_COLOR, "right")
        width = BAR.width * move / max(1, self._moves)
        pen.box(BAR._replace(x=(width - BAR.width) / 2, width=width), ACCENT_COLOR)
