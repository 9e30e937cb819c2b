"""The drawing on the page. Only what has changed is stamped again, so a large map stays quick."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.grid import Cell, Grid
from snake_game.core.levels.check import Flaw, line_behind
from snake_game.core.levels.level import Level, Tile
from snake_game.look import art
from snake_game.look.scenery import draw_floor, pictures_of
from snake_game.look.themes import Theme, named_theme_of
from snake_game.screens.editor.drawing import bounds
from snake_game.ui.board import EDGE, Board, board_in
from snake_game.ui.geometry import Box, disc, joined
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Stamps
from snake_game.ui.shapes import ART_SIZE, Art

## What the map may cover.
MAP_AREA: Final = Box(96, 0, 720, 456)
## A map that shrinks stays where it is until its cells could be this many times as large.
ZOOM_STEP: Final = 1.5
## Rings a cell that keeps the level from being played.
FLAW: Final = Art("flaw", ((joined(disc(0, 0, 21), disc(0, 0, 16)), art.FRUIT_COLOR),))

_CELL: Final = Box(0, 0, ART_SIZE, ART_SIZE)
## Frames the cell that Space acts on.
CURSOR: Final = Art(
    "cursor",
    (
        (joined(_CELL.grown(5).outline(), _CELL.grown(-2).outline()), art.INK),
        (joined(_CELL.grown(3.5).outline(), _CELL.grown(-0.5).outline()), constants.GOLD_COLOR),
    ),
)

_WALL_RUN: Final = re.compile(f"{Tile.WALL}+")


class _Piece(NamedTuple):
    """One stamp on the map."""

    ## At the size of one cell.
    picture: Art
    ## Of a run of wall, the leftmost.
    cell: Cell
    ## Only the snake faces another way.
    heading: int = constants.RIGHT
    ## In cells.
    length: int = 1


def snake_heading(level: Level) -> int:
    """Return the way that the snake faces, even in a level that is unfinished."""
    body = set(level.cells_of(Tile.BODY))
    for head in level.cells_of(Tile.HEAD):
        for neck in line_behind(head, body):
            return bounds(level).heading_between(neck, head)
    return constants.RIGHT


class MapView:
    """Shows any map, finished or not, with its flaws ringed and the cursor on top."""

    def __init__(self, level: Level) -> None:
        """Draw the floor for a map of that level's size."""
        self._pen, self._edge_pen, self._flaw_pen, self._cursor_pen = Pen(), Pen(), Pen(), Pen()
        self._stamps = Stamps(self._stamp)
        self._theme = named_theme_of(level)
        self._lay_out(bounds(level))

    def show_level(self, level: Level) -> None:
        """Bring the walls and the pieces up to date."""
        grid, theme = bounds(level), named_theme_of(level)
        if theme != self._theme:
            self._theme = theme
            self._lay_out(grid)
        elif grid != self.board.grid:
            if self._has_room_for(grid):
                self._crop(grid)
            else:
                self._lay_out(grid)
        self._stamps.show(_pieces(level, theme))

    def show_flaws(self, flaws: Sequence[Flaw]) -> None:
        """Ring each cell that has a flaw, and no other."""
        self._flaw_pen.clear()
        for cell in {flaw.cell for flaw in flaws if flaw.cell}:
            self._flaw_pen.picture(FLAW, self.board.point(cell), self.board.cell_size)

    def show_cursor(self, cell: Cell | None) -> None:
        """Frame the cell; or none."""
        self._cursor_pen.clearstamps()
        if cell:
            self.board.put(self._cursor_pen, CURSOR, cell)

    def _lay_out(self, grid: Grid) -> None:
        """Start afresh with the map in the middle, on a floor with room for it to grow."""
        self._pen.clear()
        self._stamps.show(())
        fitted = board_in(MAP_AREA, grid)
        # Tk rounds half a pixel one way in one repaint and the other way in the next.
        x, y = MAP_AREA.x - fitted.box.width % 2 / 2, MAP_AREA.y + fitted.box.height % 2 / 2
        fitted = replace(fitted, middle=(x, y))
        spare_columns = (MAP_AREA.width - fitted.box.width) / 2 // fitted.cell_size
        spare_rows = (MAP_AREA.height - fitted.box.height) / 2 // fitted.cell_size
        room = Grid(grid.width + int(spare_columns), grid.height + int(spare_rows))
        self._floor = _resized(fitted, room)
        draw_floor(self._pen, self._floor, self._theme)
        self._crop(grid)

    def _has_room_for(self, grid: Grid) -> bool:
        fits = self._floor.grid.contains(Cell(grid.width - 1, grid.height - 1))
        return fits and board_in(MAP_AREA, grid).cell_size < ZOOM_STEP * self._floor.cell_size

    def _crop(self, grid: Grid) -> None:
        """Cover the floor that the map does not use, and draw the map's edge."""
        ## Where the cells lie.
        self.board = _resized(self._floor, grid)
        self._edge_pen.clear()
        for whole, color in (
            (self._floor.box.grown(EDGE), constants.PAGE_COLOR),
            (self.board.box.grown(EDGE), self._theme.wall),
        ):
            self._edge_pen.polygon(joined(whole.outline(), self.board.box.outline()), color)

    def _stamp(self, pen: Pen, piece: _Piece) -> int:
        picture, size = piece.picture, self.board.cell_size
        x, y = self.board.point(piece.cell)
        if piece.length > 1:
            picture = picture._replace(stretch=(1, piece.length))
        return pen.picture(picture, (x + size * (piece.length - 1) / 2, y), size, piece.heading)


def _resized(board: Board, grid: Grid) -> Board:
    """Return a board for another grid, with the same cells at its top left."""
    (x, y), size = board.middle, board.cell_size
    x += (grid.width - board.grid.width) * size / 2
    y -= (grid.height - board.grid.height) * size / 2
    return Board(grid, size, (x, y))


def _pieces(level: Level, theme: Theme) -> Iterator[_Piece]:
    for row, line in enumerate(level.rows):
        for run in _WALL_RUN.finditer(line):
            yield _Piece(art.wall(theme.wall), Cell(run.start(), row), length=len(run[0]))
    for cell, picture in pictures_of(level, theme).items():
        yield _Piece(picture, cell)
    heading = snake_heading(level)
    for tile, picture in ((Tile.BODY, theme.skin.segment), (Tile.HEAD, theme.skin.face)):
        for cell in level.cells_of(tile):
            yield _Piece(picture, cell, heading)
