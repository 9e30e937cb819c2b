"""The list on the left of the level picker: the levels under their headings, with their stars."""

from collections.abc import Callable
from typing import Final

from snake_game import constants
from snake_game.look import art
from snake_game.look.captions import draw_stars
from snake_game.screens.level_rows import LevelRow, Rows
from snake_game.ui import fonts
from snake_game.ui.events import Event, is_click
from snake_game.ui.geometry import Box
from snake_game.ui.pen import CORNER_RADIUS, Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.selection import pointed_at

FIRST_LINE: Final = Box(-197, 207, 166, 26)
## How many lines it shows at once, headings included, and how far they lie apart.
LINES: Final = 15
LINE_STEP: Final = 29.5
PAGER_Y: Final = -238
STAR_SIZE: Final = 13


class LevelList:
    """The list of levels, which scrolls to keep the selected row and its heading in view."""

    def __init__(self, rows: Rows, stars_on: Callable[[LevelRow], int]) -> None:
        """Lay the rows out under their headings. Nothing is drawn until `show` is called."""
        self._rows, self._stars_on = rows, stars_on
        ## Each line of the list is a heading's text or a row's index.
        self._lines: list[str | int] = []
        for place, group in enumerate(rows.groups):
            self._lines += [place] if place and group == rows.groups[place - 1] else [group, place]
        self._top = 0
        self.show = Panel(self._draw).show

    def clicked(self, event: Event | None) -> int | None:
        """Return the index of the row that the event clicks on, or None."""
        line = pointed_at(event, self._shown())
        return line if is_click(event) and isinstance(line, int) else None

    def _shown(self) -> list[tuple[str | int, Box]]:
        lines = enumerate(self._lines[self._top : self._top + LINES])
        return [(line, FIRST_LINE._replace(y=FIRST_LINE.y - LINE_STEP * n)) for n, line in lines]

    def _draw(self, pen: Pen, selected: int) -> None:
        line_number = self._lines.index(selected)
        self._top = min(max(self._top, line_number - LINES + 1), line_number - 1)
        for line, box in self._shown():
            if isinstance(line, str):
                point = (box.x - box.width / 2 + 2, box.y - 3)
                pen.text(line, point, fonts.SMALL_STRONG, constants.GOLD_COLOR, "left")
            else:
                self._draw_row(pen, line, box, is_selected=line == selected)
        self._draw_pager(pen, selected)

    def _draw_row(self, pen: Pen, place: int, box: Box, *, is_selected: bool) -> None:
        stars, edge = self._stars_on(self._rows.read(place)), box.width / 2
        fill, ink = constants.BUTTON_COLOR, constants.TEXT_COLOR
        if is_selected:
            fill, ink = constants.ACCENT_COLOR, constants.PAGE_COLOR
        pen.box(box, fill, CORNER_RADIUS)
        plate = Box(box.x + edge - 26, box.y, 46, 18)
        width = box.width - 16 - plate.width * bool(stars)
        pen.text(self._rows[place], (box.x - edge + 8, box.y), fonts.STRONG, ink, "left", width)
        if stars:
            pen.box(plate, art.INK, CORNER_RADIUS)
            draw_stars(pen, stars, plate[:2], STAR_SIZE)

    def _draw_pager(self, pen: Pen, selected: int) -> None:
        x, y = FIRST_LINE.x, PAGER_Y
        pen.text(f"{selected + 1} of {len(self._rows)}", (x, y), fonts.SMALL, constants.MUTED_COLOR)
        for key, side in (("prior", -1), ("next", 1)):
            tip = x + side * 68
            arrow = ((tip - 8, y + side * 5), (tip + 8, y + side * 5), (tip, y - side * 5))
            pen.polygon(arrow, constants.TEXT_COLOR)
            pen.buttons[Box(tip, y, 30, 26)] = key
