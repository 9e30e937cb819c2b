"""What stands still: a board's floor and walls, and pictures of levels for the menus."""

import re
from collections.abc import Sequence
from typing import Final

from snake_game.constants import ACCENT_COLOR, DOWN, RIGHT, UP
from snake_game.core.color import darker, lighter
from snake_game.core.dice import Dice
from snake_game.core.grid import OPPOSITE, Cell
from snake_game.core.levels.level import Level
from snake_game.look.body import Trail, middle_of, outline
from snake_game.look.piece_art import still_pictures
from snake_game.look.skins import Skin
from snake_game.look.themes import Theme, theme_of
from snake_game.ui.board import Board, board_in
from snake_game.ui.geometry import Box, Outline, toward
from snake_game.ui.pen import Pen
from snake_game.ui.shapes import Art

## The thickness of the frame around a board.
FRAME: Final = 4
## One cell in this many gets a piece of scenery, up to a limit that keeps a large board quick.
CELLS_PER_SCENERY: Final = 22
CELLS_PER_ORNAMENT: Final = 4
MOST_SCENERY: Final = 40
## In smaller cells, scenery would only be noise.
SMALLEST_ADORNED_CELL: Final = 11
## Larger scenery would look like a piece. Cells larger than this get several dots on an open edge.
LARGEST_SCENERY: Final = 40
DOT_GAP: Final = 8


def draw_ground(pen: Pen, board: Board, theme: Theme, *, wraps: bool = False) -> None:
    """Draw the frame, the floor, the walls and the scenery. A frame that wraps has gaps."""
    grid = board.grid
    pen.tile(board.box.grown(FRAME), theme.wall)
    if wraps:
        draw_open_edges(pen, board, theme)
    draw_floor(pen, board, theme)
    _scatter(pen, board, theme.scenery, grid.floor, CELLS_PER_SCENERY)
    for row in range(grid.height):
        _draw_walls(pen, board, row, theme.wall)
    _scatter(pen, board, theme.ornaments, sorted(grid.walls), CELLS_PER_ORNAMENT)


def draw_floor(pen: Pen, board: Board, theme: Theme) -> None:
    """Draw the bare chessboard."""
    pen.tile(board.box, theme.floor[0])
    size, (left, top) = board.cell_size, board.point(Cell(0, 0))
    for row in range(board.grid.height):
        for column in range(1 - row % 2, board.grid.width, 2):
            pen.tile(Box(left + column * size, top - row * size, size, size), theme.floor[1])


def draw_open_edges(pen: Pen, board: Board, theme: Theme) -> None:
    """Draw the frame as dots wherever a snake can wrap around to the other side."""
    grid, size = board.grid, board.cell_size
    for cell, heading in grid.steps_off_the_floor():
        inside = cell.beside(OPPOSITE[heading])
        across = Cell(cell.column % grid.width, cell.row % grid.height)
        if not (grid.contains(cell) or grid.is_wall(inside) or grid.is_wall(across)):
            x, y = toward(board.point(inside), heading, (size + FRAME) / 2)
            width, height = (size, FRAME) if heading in (UP, DOWN) else (FRAME, size)
            pen.tile(Box(x, y, width, height), theme.page)
            dots = size // DOT_GAP if size > LARGEST_SCENERY else 1
            for dot in range(dots):
                middle = toward((x, y), heading + 90, size * ((dot + 0.5) / dots - 0.5))
                pen.tile(Box(*middle, FRAME - 1, FRAME - 1), ACCENT_COLOR)


def pictures_of(level: Level, theme: Theme) -> dict[Cell, Art]:
    """Return the picture of each teleporter and piece that the map places."""
    pictures = still_pictures(theme)
    return {cell: pictures[tile] for tile in pictures for cell in level.cells_of(tile)}


def draw_level(pen: Pen, box: Box, level: Level, theme: Theme | None = None) -> Board:
    """Draw the level without its snake, as large as fits in the box, and return its Board."""
    board, theme = board_in(box, level.grid), theme or theme_of(level)
    draw_ground(pen, board, theme, wraps=level.wraps)
    for cell, picture in pictures_of(level, theme).items():
        pen.picture(picture, board.point(cell), board.cell_size)
    return board


def draw_start(pen: Pen, box: Box, level: Level, theme: Theme | None = None) -> None:
    """Draw the level with its snake, as a round on it starts."""
    theme = theme or theme_of(level)
    draw_snake(pen, draw_level(pen, box, level, theme), level.snake, theme.skin)


def draw_snake(pen: Pen, board: Board, cells: Sequence[Cell], skin: Skin) -> None:
    """Draw a snake that lies on those cells, head first."""
    for share, color in skin.stripes:
        for link in _stripe(board, cells, share):
            pen.polygon(link, color)
    heading = board.grid.heading_between(cells[1], cells[0]) if len(cells) > 1 else RIGHT
    pen.picture(skin.face, board.point(cells[0]), board.cell_size, heading)


def _stripe(board: Board, cells: Sequence[Cell], share: float) -> list[Outline]:
    """Return the outline, in each link, of a stripe that takes that share of the body's width."""
    trail, size = Trail(board.grid, cells), board.cell_size
    origin = complex(*board.point(cells[0])) - middle_of(cells[0]) * size
    links = (outline(trail.ribs(link, 0, trail.head.number), share) for link in trail.links)
    stripe = ([origin + corner * size for corner in link] for link in links)
    return [tuple((point.real, point.imag) for point in link) for link in stripe]


def _draw_walls(pen: Pen, board: Board, row: int, color: str) -> None:
    """Draw a row's walls, with a light top edge and a dark bottom edge where they meet floor."""
    grid, size = board.grid, board.cell_size
    walls = [x for x in range(grid.width) if (x, row) in grid.walls]

    def runs(open_side: int) -> list[Box]:
        marks = [" "] * grid.width
        for x in walls:
            if not (open_side and grid.is_wall(Cell(x, row + open_side))):
                marks[x] = "#"
        spans = (run.span() for run in re.finditer("#+", "".join(marks)))
        return [_span(board, Cell(start, row), Cell(end - 1, row)) for start, end in spans]

    for run in runs(0):
        pen.tile(run, color)
    for side, share, shade in ((-1, 0.12, lighter(color, 0.22)), (1, 0.22, darker(color, 0.35))):
        height = max(1, round(size * share))
        for run in runs(side):
            pen.tile(run._replace(y=run.y - side * (size - height) / 2, height=height), shade)


def _scatter(
    pen: Pen, board: Board, pictures: Sequence[Art], cells: Sequence[Cell], one_in: int
) -> None:
    if pictures and board.cell_size >= SMALLEST_ADORNED_CELL:
        dice = Dice(len(cells), "scenery")
        for cell in dice.shuffled(cells)[: min(len(cells) // one_in, MOST_SCENERY)]:
            pen.picture(
                dice.pick(pictures), board.point(cell), min(board.cell_size, LARGEST_SCENERY)
            )


def _span(board: Board, first: Cell, last: Cell) -> Box:
    (left, top), (right, bottom), size = board.point(first), board.point(last), board.cell_size
    return Box((left + right) / 2, (top + bottom) / 2, right - left + size, top - bottom + size)
