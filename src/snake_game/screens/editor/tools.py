"""What the player draws, and with which tool. A stroke is one use of a tool, and one undo."""

from enum import Enum
from typing import Final, NamedTuple

from snake_game.core.grid import Cell
from snake_game.core.kinds import BY_LETTER
from snake_game.core.levels.level import TELEPORTER_TILES, Tile
from snake_game.screens.editor.drawing import Drawing, bounds
from snake_game.screens.figures import Mirror, cells_between, flood, nearest_in, rectangle


class PaletteEntry(NamedTuple):
    """An entry of the editor's palette: a name, and the tile that it paints."""

    name: str
    ## A Tile, or a kind's letter.
    tile: str


_ENTRIES: Final = {
    "1": PaletteEntry("Wall", Tile.WALL),
    "2": PaletteEntry("Snake", Tile.HEAD),
    "3": PaletteEntry("Teleporter", Tile.TELEPORTER),
    "7": PaletteEntry("Eraser", Tile.FLOOR),
    "9": PaletteEntry("Teleporter 2", Tile.SECOND_TELEPORTER),
    "0": PaletteEntry("Teleporter 3", Tile.THIRD_TELEPORTER),
    **{kind.key: PaletteEntry(kind.name, letter) for letter, kind in BY_LETTER.items()},
}
## The palette by key: first the digits in the keyboard's order, and then the letters.
PIECES: Final = {key: _ENTRIES[key] for key in [*"1234567890", *_ENTRIES] if key in _ENTRIES}
## A puzzle's palette leaves out the pieces that act at random.
PUZZLE_PIECES: Final = {
    key: piece
    for key, piece in PIECES.items()
    if not (piece.tile in BY_LETTER and BY_LETTER[piece.tile].goes_by_chance)
}


class Tool(Enum):
    """A drawing tool. Its value is the key that selects it."""

    PEN = "p"
    LINE = "l"
    RECTANGLE = "b"
    FILL = "f"


TOOLS: Final = {tool.value: tool for tool in Tool}


def tool_for(tile: str, chosen: Tool) -> Tool:
    """Return the chosen tool, or the pen if the tile is the snake's head or a teleporter."""
    return Tool.PEN if tile is Tile.HEAD or tile in TELEPORTER_TILES else chosen


class Stroke:
    """One use of a tool. It paints at once, so a line is seen while it is being stretched."""

    def __init__(
        self, drawing: Drawing, start: Cell, tile: str, tool: Tool, mirror: Mirror, heading: int
    ) -> None:
        """Draw the first cell. The heading is for the snake."""
        self._drawing, self._tile, self._mirror, self._heading = drawing, tile, mirror, heading
        self._start = self._end = start
        self._grid = bounds(drawing.level)
        self._tool = tool_for(tile, tool)
        self._snake = {*drawing.level.cells_of(Tile.HEAD), *drawing.level.cells_of(Tile.BODY)}
        if tile in TELEPORTER_TILES:
            drawing.paint(self._with_images([start])[:2], tile, self)
        elif self._tool is Tool.FILL:
            drawing.paint(flood(drawing.level.rows, self._with_images([start])), tile, self)
        else:
            self.reach(start)

    @property
    def stretches(self) -> bool:
        """Whether it is a line or a rectangle, which only its two ends define."""
        return self._tool in (Tool.LINE, Tool.RECTANGLE)

    def reach(self, cell: Cell) -> None:
        """Extend the stroke to that cell, which may lie outside the map."""
        last, self._end = self._end, cell
        if self.stretches:
            figure = cells_between if self._tool is Tool.LINE else rectangle
            cells = self._with_images(figure(self._start, nearest_in(self._grid, cell)))
            self._drawing.paint(cells, self._tile, self, is_afresh=True)
        elif self._tile is Tile.HEAD:
            if self._grid.contains(cell):
                self._drawing.place_snake(cell, self._heading, self)
        elif self._tool is Tool.PEN and self._tile not in TELEPORTER_TILES:
            # A quick mouse skips cells, so the line from its last one is painted too.
            self._drawing.paint(self._with_images(cells_between(last, cell)), self._tile, self)

    def _with_images(self, cells: list[Cell]) -> list[Cell]:
        """Return the cells, each followed by its mirror images except those on the snake."""
        return [
            each
            for cell in filter(self._grid.contains, cells)
            for each in (cell, *self._mirror.images(cell, self._grid))
            if each == cell or each not in self._snake
        ]
