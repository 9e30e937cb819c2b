"""The cursor, the chosen tool and the chosen setting: what keys and the mouse do to a drawing."""

from typing import Final

from snake_game import constants
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Tile
from snake_game.screens.editor.drawing import ADJUSTABLE, Drawing, bounds, cells_between
from snake_game.screens.editor.map_view import snake_heading
from snake_game.screens.editor.panels import TOOLS
from snake_game.ui.events import DIRECTION_KEYS, Action, Key, pressed

## The setting and the step for each key that a setting's buttons press.
SETTING_BUTTONS: Final = {
    f"{name} {step:+}": (name, step) for name in ADJUSTABLE for step in (-1, 1)
}
## In degrees, clockwise.
QUARTER_TURN: Final = -90


class UserInput:
    """Keys go to the map, or after Tab to the settings. It draws nothing."""

    def __init__(self, drawing: Drawing) -> None:
        """Start on the map, at its top left, with the wall in hand."""
        self._drawing = drawing
        self._stroke: object = None
        self._stroke_end = Cell(0, 0)
        ## The cell that Space acts on.
        self.cursor = Cell(0, 0)
        ## What Space and the left button place.
        self.tool = TOOLS["1"]
        ## The heading in which the snake will be placed.
        self.heading = snake_heading(drawing.level)
        ## The setting that Up and Down change; None while the keys go to the map.
        self.setting: str | None = None

    def take_key(self, key: Key) -> None:
        """Act on the key. Those that move, count or undo may be held."""
        if key.name == "ctrl+z":
            self._drawing.undo()
        elif key.name in ("ctrl+y", "ctrl+shift+z"):
            self._drawing.redo()
        elif key.name in SETTING_BUTTONS:
            self._drawing.adjust(*SETTING_BUTTONS[key.name])
        elif key.name in DIRECTION_KEYS:
            self._steer(DIRECTION_KEYS[key.name])
        elif pressed(key) == "tab":
            self.setting = None if self.setting else next(iter(ADJUSTABLE))
        elif self.setting and pressed(key) in ("esc", "space"):
            self.setting = None
        else:
            self._use_tools(pressed(key))
        self.cursor = self._on_map(self.cursor)

    def end_stroke(self) -> None:
        """Let no drag paint until a button goes down on the map again."""
        self._stroke = None

    def take_mouse(self, action: Action, cell: Cell) -> None:
        """Let the cursor follow the mouse, whose left button paints and right one erases."""
        is_on_map = cell == self._on_map(cell)
        if is_on_map:
            self.cursor = cell
        if action in (Action.CLICK, Action.RIGHT_CLICK):
            self._stroke = object() if is_on_map else None
            self._stroke_end, self.setting = cell, None
        elif action is Action.HOVER:
            self.end_stroke()
        if not self._stroke or action in (Action.WHEEL_UP, Action.WHEEL_DOWN):
            return
        # A quick mouse skips cells, so the line from its last one is painted too.
        line, self._stroke_end = cells_between(self._stroke_end, cell), cell
        if action in (Action.RIGHT_CLICK, Action.RIGHT_DRAG):
            self._drawing.paint(line, Tile.FLOOR, self._stroke)
        elif self.tool.tile is Tile.HEAD:
            if is_on_map:
                self._drawing.place_snake(cell, self.heading, self._stroke)
        elif action is Action.CLICK or self.tool.tile is not Tile.TELEPORTER:
            self._drawing.paint(line, self.tool.tile, self._stroke)

    def _steer(self, heading: int) -> None:
        step = 1 if heading in (constants.UP, constants.RIGHT) else -1
        if not self.setting:
            self.cursor = self.cursor.beside(heading)
        elif heading in (constants.UP, constants.DOWN):
            self._drawing.adjust(self.setting, step)
        else:
            names = list(ADJUSTABLE)
            self.setting = names[(names.index(self.setting) + step) % len(names)]

    def _use_tools(self, key: str) -> None:
        if key == "r" or (key in TOOLS and TOOLS[key] == self.tool and self.tool.tile is Tile.HEAD):
            self._turn_snake()
        elif key in TOOLS:
            self.tool, self.setting = TOOLS[key], None
        elif key == "space":
            self._place_or_remove()
        elif key in ("delete", "backspace") and not self.setting:
            self._drawing.paint([self.cursor], Tile.FLOOR)

    def _turn_snake(self) -> None:
        self.tool = next(tool for tool in TOOLS.values() if tool.tile is Tile.HEAD)
        self.heading, self.setting = (self.heading + QUARTER_TURN) % 360, None
        if self._drawing.tile_at(self.cursor) is Tile.HEAD:
            self._drawing.place_snake(self.cursor, self.heading)

    def _place_or_remove(self) -> None:
        tile = self.tool.tile
        is_there = self._drawing.tile_at(self.cursor) is tile
        if tile is not Tile.HEAD:
            self._drawing.paint([self.cursor], Tile.FLOOR if is_there else tile)
        elif is_there:
            self._drawing.remove_snake()
        else:
            self._drawing.place_snake(self.cursor, self.heading)

    def _on_map(self, cell: Cell) -> Cell:
        """Return the nearest cell that the map has."""
        grid = bounds(self._drawing.level)
        column, row = min(cell.column, grid.width - 1), min(cell.row, grid.height - 1)
        return Cell(max(0, column), max(0, row))
