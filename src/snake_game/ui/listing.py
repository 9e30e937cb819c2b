"""A page that is a list in columns, of which one row is selected."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.ui import fonts
from snake_game.ui.events import DELETE_KEYS, DIRECTION_KEYS, Event, is_click, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.page import Keys, draw_footer, draw_subtitle, go_by_place, start_page
from snake_game.ui.pen import CORNER_RADIUS, Align, Pen
from snake_game.ui.scores import fault_line, tell_of_repair
from snake_game.ui.selection import moved, pointed_at
from snake_game.ui.shapes import Art
from snake_game.ui.window import Window

TABLE_BOX: Final = Box(0, -42, 540, 400)
ROW_HEIGHT: Final = 34
ROWS_SHOWN: Final = 10
HEADINGS_Y: Final = TABLE_BOX.y + TABLE_BOX.height / 2 - 24
## The size of a row's picture, which stands left of the first column.
PICTURE_SIZE: Final = 22


class Column(NamedTuple):
    """A heading, and where the texts under it stand."""

    heading: str
    ## The x at which the column's texts are aligned.
    x: float
    width: float
    align: Align = "left"


class Row(NamedTuple):
    """A text for each column, and what can be done while the row is selected."""

    texts: Sequence[str]
    keys: Keys
    color: str = constants.TEXT_COLOR
    ## Shown under the list while the row is selected.
    note: str = ""
    picture: Art | None = None


class Listing:
    """A page with a table of rows, from which the player chooses by key or by mouse."""

    def __init__(self, window: Window, title: str, about: str, columns: Sequence[Column]) -> None:
        """Begin a new page, with a line under its title."""
        self._window, self._columns = window, columns
        pen = start_page(window, title, {})
        draw_subtitle(pen, about)
        pen.panel(TABLE_BOX)
        go_by_place(window, DIRECTION_KEYS)
        self._pen, self._top = Pen(), 0
        ## The index of the selected row.
        self.selected = 0

    def choose(self, rows: Sequence[Row], keys: Keys, unnamed: Collection[str] = ()) -> str:
        """Show the rows, and return the first key pressed that the footer or `unnamed` lists.

        Space counts as "enter", and each key that deletes as "del".
        """
        self.selected = max(0, min(self.selected, len(rows) - 1))
        while True:
            offered = {**(rows[self.selected].keys if rows else {}), **keys, "Esc": "Back"}
            draw_footer(self._window, offered)
            if rows:
                self._draw(rows)
            tell_of_repair(self._window)
            before = self.selected
            while self.selected == before:
                key = self._take(self._window.next_event(), rows)
                if key in (*map(str.lower, offered), *unnamed):
                    return key

    def say(self, text: str, *, is_fault: bool = False) -> None:
        """Say why the list is empty."""
        text, color = fault_line(text) if is_fault else (text, constants.MUTED_COLOR)
        self._window.pen.paragraph(text, (0, 0), TABLE_BOX.grown(-20).width, color=color)

    def _take(self, event: Event | None, rows: Sequence[Row]) -> str:
        self.selected = moved(self.selected, event, len(rows)) if rows else 0
        place = pointed_at(event, ((each, self._box(each)) for each in self._shown(rows)))
        if is_click(event) and place is not None:
            is_chosen = place == self.selected or list(rows[place].keys) == ["Enter"]
            self.selected = place
            return "enter" if is_chosen else ""
        key = pressed(event)
        return "del" if key in DELETE_KEYS else "enter" if key == "space" else key

    def _shown(self, rows: Sequence[Row]) -> range:
        return range(self._top, min(self._top + ROWS_SHOWN, len(rows)))

    def _box(self, place: int) -> Box:
        y = HEADINGS_Y - (place - self._top + 1) * ROW_HEIGHT
        return Box(0, y, TABLE_BOX.width - 16, ROW_HEIGHT - 2)

    def _draw(self, rows: Sequence[Row]) -> None:
        pen, muted = self._pen, constants.MUTED_COLOR
        pen.clear()
        self._top = min(max(self._top, self.selected - ROWS_SHOWN + 1), self.selected)
        pen.box(self._box(self.selected), constants.BUTTON_COLOR, CORNER_RADIUS)
        for heading, x, _, align in self._columns:
            pen.text(heading, (x, HEADINGS_Y), fonts.SMALL_STRONG, muted, align)
        for place in self._shown(rows):
            row, y = rows[place], self._box(place).y
            if row.picture:
                pen.picture(row.picture, (self._columns[0].x - PICTURE_SIZE, y), PICTURE_SIZE)
            for text, (_, x, width, align) in zip(row.texts, self._columns, strict=True):
                pen.label(text, Box(x, y, width, ROW_HEIGHT - 4), fonts.BODY, row.color, align)
        edge, y = TABLE_BOX.width / 2, TABLE_BOX.y - TABLE_BOX.height / 2 - 15
        note = Box(-edge, y, TABLE_BOX.width - 90, 26)
        pen.label(rows[self.selected].note, note, fonts.SMALL, muted, "left")
        if len(rows) > ROWS_SHOWN:
            pen.text(f"{self.selected + 1} of {len(rows)}", (edge, y), fonts.SMALL, muted, "right")
