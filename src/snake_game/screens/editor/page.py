"""The editor's page: it shows the work and the cursor as they are, and changes neither."""

from typing import Final

from snake_game import constants
from snake_game.core.grid import Cell
from snake_game.core.levels.check import Flaw, find_flaws
from snake_game.core.levels.level import Level
from snake_game.screens.editor import panels
from snake_game.screens.editor.drawing import ADJUSTABLE, value_of
from snake_game.screens.editor.map_view import MapView
from snake_game.screens.editor.open_level import OpenLevel
from snake_game.screens.editor.user_input import UserInput
from snake_game.ui.card import Line
from snake_game.ui.events import DIRECTION_KEYS
from snake_game.ui.geometry import Point
from snake_game.ui.page import Keys, draw_footer, go_by_place
from snake_game.ui.redraw import Panel
from snake_game.ui.shapes import repaint
from snake_game.ui.window import Window

## The footer while the keys go to the map.
MAP_KEYS: Final = {
    **{"Arrows": "Move", "Space": "Place or remove", "R": "Turn the snake"},
    **{"Tab": "Settings", "Enter": "Test play", "Esc": "Back"},
}
## The footer while they go to the settings.
SETTINGS_KEYS: Final = {
    **{"Up, Down": "Change", "Left, Right": "Other setting"},
    **{"Tab": "Back to the map", "Enter": "Test play"},
}


class EditorPage:
    """Each part is drawn again only when it has changed."""

    def __init__(self, window: Window, opened: OpenLevel, user_input: UserInput) -> None:
        """Begin the page. Most of it appears with the first `show`."""
        window.new_page(panels.PAGE_WIDTH)
        go_by_place(window, (*DIRECTION_KEYS, *panels.TOOLS))
        panels.draw_commands(window.pen)
        self._opened, self._input = opened, user_input
        self._map = MapView(opened.drawing.level)
        self._name, self._palette = Panel(panels.draw_name), Panel(panels.draw_palette)
        self._status, self._place = Panel(panels.draw_status), Panel(panels.draw_place)
        self._settings = {name: Panel(panels.draw_setting) for name in ADJUSTABLE}
        self._footer = Panel[Keys](lambda _, keys: draw_footer(window, keys))
        self._level: Level | None = None
        ## What keeps the level that is shown from being played.
        self.flaws: list[Flaw] = []

    def cell_at(self, point: Point) -> Cell:
        """Return the cell under that point; it may lie outside the map."""
        return self._map.board.cell_at(point)

    def show(self, news: Line | None) -> None:
        """Bring the page up to date. Any news takes the line under the map."""
        user_input, level = self._input, self._opened.drawing.level
        for name, panel in self._settings.items():
            panel.show(name, value_of(level, name), name == user_input.setting)
        has_changed, self._level = level != self._level, level
        if has_changed:
            self._map.show_level(level)
        self._map.show_cursor(None if user_input.setting else user_input.cursor)
        repaint()
        # The check is the slowest part, so it waits until the change is on the screen.
        if has_changed:
            self.flaws = find_flaws(level)
            self._map.show_flaws(self.flaws)
        self._place.show(user_input.cursor)
        self._status.show(news or self._verdict())
        self._name.show(self._opened.source.name, self._state())
        self._palette.show(user_input.tool, user_input.heading)
        self._footer.show(SETTINGS_KEYS if user_input.setting else MAP_KEYS)

    def _verdict(self) -> Line:
        """Name the flaw under the cursor, or else the first."""
        if not self.flaws:
            return Line("Playable. The left mouse button paints, and the right one erases.")
        flaw = next((flaw for flaw in self.flaws if flaw.cell == self._input.cursor), self.flaws[0])
        return Line(f"Not playable: {flaw.message}.", constants.DANGER_COLOR)

    def _state(self) -> Line:
        if self._opened.is_unsaved:
            return Line("Unsaved changes", constants.GOLD_COLOR)
        if self._opened.source.is_bundled:
            return Line("Comes with the game")
        return Line("Saved" if self._opened.source.file else "New level")
