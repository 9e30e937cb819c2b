"""The cursor, and the chosen piece, tool and setting: what keys and the mouse do to a drawing."""

from enum import Enum, auto
from typing import Final

from snake_game import constants
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Tile
from snake_game.screens.editor.drawing import (
    ADJUSTABLE,
    Drawing,
    adjustable_in,
    bounds,
    snake_heading,
)
from snake_game.screens.editor.tools import (
    PIECES,
    PUZZLE_PIECES,
    TOOLS,
    PaletteEntry,
    Stroke,
    Tool,
    tool_for,
)
from snake_game.screens.figures import Mirror, nearest_in
from snake_game.ui.events import DIRECTION_KEYS, Action, KeyPress, pressed

## The setting and the step for each key that a setting's buttons press.
SETTING_BUTTONS: Final = {
    f"{name} {step:+}": (name, step) for name in ADJUSTABLE for step in (-1, 1)
}
## In degrees, clockwise.
QUARTER_TURN: Final = -90
SNAKE: Final = PIECES["2"]


class Grip(Enum):
    """How the current stroke was begun, which decides what ends it."""

    BUTTON = auto()
    SPACE = auto()
    ## Space was tapped to begin a line or a rectangle, and a second tap will end it.
    TAP = auto()


class UserInput:
    """Turns keys and mouse actions into changes to the drawing. It draws nothing itself."""

    def __init__(self, drawing: Drawing) -> None:
        """Start on the map, at its top left, with the wall and the pen in hand."""
        self._drawing = drawing
        self._stroke: Stroke | None = None
        self._grip: Grip | None = None
        self.cursor = Cell(0, 0)
        self.piece, self.tool, self.mirror = PIECES["1"], Tool.PEN, Mirror.OFF
        ## The heading in which the snake will be placed.
        self.heading = snake_heading(drawing.level)
        ## The setting that Up and Down change; None while the keys go to the map.
        self.setting: str | None = None

    @property
    def is_stretching(self) -> bool:
        """Whether a line or a rectangle waits for its second Space, or for Esc."""
        return self._grip is Grip.TAP

    @property
    def pieces(self) -> dict[str, PaletteEntry]:
        """The palette, by each piece's key."""
        return PUZZLE_PIECES if self._drawing.level.puzzle else PIECES

    def take_key(self, key: KeyPress, *, is_space_down: bool = False) -> None:
        """Act on a key press. Keys that move, change a number or undo repeat while held."""
        if key.name in DIRECTION_KEYS and not self.setting:
            self._move(DIRECTION_KEYS[key.name], is_space_down)
        elif self.is_stretching and pressed(key) in ("space", "esc"):
            if key.name == "esc":
                self._drawing.take_back(self._stroke)
            self.end_stroke()
        elif not (key.name == "space" and key.is_repeat):
            self.end_stroke()
            self._take_other_key(key)
        self.cursor = self._on_map(self.cursor)
        # The key may have made the level a puzzle, which hides some pieces and settings.
        if self.piece not in self.pieces.values():
            self.piece = PIECES["1"]
        if self.setting and self.setting not in adjustable_in(self._drawing.level):
            self.setting = "puzzle"

    def end_stroke(self) -> None:
        """End the stroke, so that moving the cursor no longer paints."""
        self._stroke = self._grip = None

    def take_mouse(self, action: Action, cell: Cell) -> None:
        """Let the cursor follow the mouse, whose left button paints and right one erases."""
        is_on_map = cell == self._on_map(cell)
        is_click = action in (Action.CLICK, Action.RIGHT_CLICK)
        # A nudge of the mouse must not spoil what the keys are drawing.
        if self.is_stretching and not is_click:
            return
        if is_on_map:
            self.cursor = cell
        if is_click or action is Action.HOVER:
            self.end_stroke()
        if is_click:
            self.setting = None
            if is_on_map:
                self._begin(self.piece.tile if action is Action.CLICK else Tile.FLOOR)
                self._grip = Grip.BUTTON
        elif action in (Action.DRAG, Action.RIGHT_DRAG) and self._stroke:
            self._stroke.reach(cell)

    def _begin(self, tile: str) -> Stroke:
        self._stroke = Stroke(
            self._drawing, self.cursor, tile, self.tool, self.mirror, self.heading
        )
        return self._stroke

    def _move(self, heading: int, is_space_down: bool) -> None:
        self.cursor = self._on_map(self.cursor.beside(heading))
        if self._stroke and (is_space_down or self.is_stretching):
            self._stroke.reach(self.cursor)
            self._grip = Grip.SPACE if is_space_down else Grip.TAP
        else:
            self.end_stroke()

    def _take_other_key(self, key: KeyPress) -> None:
        if key.name == "ctrl+z":
            self._drawing.undo()
        elif key.name in ("ctrl+y", "ctrl+shift+z"):
            self._drawing.redo()
        elif key.name in SETTING_BUTTONS:
            self._drawing.adjust(*SETTING_BUTTONS[key.name])
        elif self.setting and key.name in DIRECTION_KEYS:
            self._steer_settings(self.setting, DIRECTION_KEYS[key.name])
        elif pressed(key) == "tab":
            self.setting = None if self.setting else adjustable_in(self._drawing.level)[0]
        elif self.setting and pressed(key) in ("esc", "space"):
            self.setting = None
        else:
            self._use_tools(pressed(key))

    def _steer_settings(self, setting: str, heading: int) -> None:
        step = 1 if heading in (constants.UP, constants.RIGHT) else -1
        if heading in (constants.UP, constants.DOWN):
            self._drawing.adjust(setting, step)
        else:
            names = adjustable_in(self._drawing.level)
            self.setting = names[(names.index(setting) + step) % len(names)]

    def _use_tools(self, key: str) -> None:
        if key == "r" or PIECES.get(key) == self.piece == SNAKE:
            self._turn_snake()
        elif key in self.pieces:
            self.piece, self.setting = PIECES[key], None
        elif key in TOOLS:
            self.tool, self.setting = TOOLS[key], None
        elif key == "x":
            self.mirror = self.mirror.following
        elif key == "space":
            self._place_or_remove()
        elif key in ("delete", "backspace") and not self.setting:
            Stroke(self._drawing, self.cursor, Tile.FLOOR, Tool.PEN, self.mirror, self.heading)

    def _turn_snake(self) -> None:
        self.piece, self.setting = SNAKE, None
        self.heading = (self.heading + QUARTER_TURN) % 360
        if self._drawing.tile_at(self.cursor) == Tile.HEAD:
            self._drawing.place_snake(self.cursor, self.heading)

    def _place_or_remove(self) -> None:
        is_there = self._drawing.tile_at(self.cursor) == self.piece.tile
        if is_there and self.piece == SNAKE:
            self._drawing.remove_snake()
        else:
            # A line often begins on a wall, so only the pen takes away what is there.
            removes = is_there and tool_for(self.piece.tile, self.tool) is Tool.PEN
            stroke = self._begin(Tile.FLOOR if removes else self.piece.tile)
            self._grip = Grip.TAP if stroke.stretches else Grip.SPACE

    def _on_map(self, cell: Cell) -> Cell:
        return nearest_in(bounds(self._drawing.level), cell)
