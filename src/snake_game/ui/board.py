"""Where the cells of a grid lie on the page."""

import math
from dataclasses import dataclass
from turtle import Turtle
from typing import Final

from snake_game import constants
from snake_game.core.grid import Cell, Grid
from snake_game.ui.geometry import Box, Point
from snake_game.ui.pen import Pen
from snake_game.ui.shapes import ART_SIZE, Art, stamp

## The thickness of the line around a board.
EDGE: Final = 3
## Between smaller cells, lines would only be noise.
SMALLEST_RULED_CELL: Final = 8


@dataclass(frozen=True)
class Board:
    """A grid on the page. It says where each cell is drawn."""

    grid: Grid
    ## The side of a cell, in turtle steps.
    cell_size: int = ART_SIZE
    middle: Point = (0, 0)

    @property
    def box(self) -> Box:
        """The part of the page that the cells cover."""
        size = self.cell_size
        return Box(*self.middle, self.grid.width * size, self.grid.height * size)

    def point(self, cell: Cell) -> Point:
        """Return the middle of the cell."""
        x, y = self.middle
        return (
            x + (cell.column - (self.grid.width - 1) / 2) * self.cell_size,
            y - (cell.row - (self.grid.height - 1) / 2) * self.cell_size,
        )

    def cell_at(self, point: Point) -> Cell:
        """Return the cell in which the point lies; it may be outside the grid."""
        return Cell(
            math.floor((point[0] - self.middle[0]) / self.cell_size + self.grid.width / 2),
            math.floor((self.middle[1] - point[1]) / self.cell_size + self.grid.height / 2),
        )

    def put(self, turtle: Turtle, art: Art, cell: Cell) -> None:
        """Move the turtle to the cell, stamp the art there, and erase its earlier stamps."""
        stamp(turtle, art, self.point(cell), self.cell_size)
        # Erasing comes second: Tk gives a colour back when its last use goes, and getting it
        # again costs more than the drawing.
        turtle.clearstamps(len(turtle.stampItems) - 1)  # type: ignore[attr-defined]

    def draw_floor(self, pen: Pen) -> None:
        """Draw the board's edge and the lines between its cells."""
        box, size = self.box, self.cell_size
        pen.box(box.grown(EDGE), constants.WALL_COLOR)
        pen.box(box, constants.PAGE_COLOR)
        if size >= SMALLEST_RULED_CELL:
            left, bottom = box.x - box.width / 2, box.y - box.height / 2
            for column in range(1, self.grid.width):
                pen.box(box._replace(x=left + column * size, width=2), constants.GRID_COLOR)
            for row in range(1, self.grid.height):
                pen.box(box._replace(y=bottom + row * size, height=2), constants.GRID_COLOR)


def board_in(box: Box, grid: Grid, largest_cell: int = 2 * ART_SIZE) -> Board:
    """Return the largest Board for the grid that fits in the box, with a whole cell size."""
    size = min(box.width // grid.width, box.height // grid.height, largest_cell)
    return Board(grid, int(size), (box.x, box.y))
