"""The editor's view of the map. Each row's walls are one polygon, so a redraw is quick."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.grid import OPPOSITE, Cell
from snake_game.core.levels.check import Flaw, unknown_cells
from snake_game.core.levels.level import Level, Tile
from snake_game.look import art
from snake_game.look.scenery import pictures_of
from snake_game.look.themes import Theme, named_theme_of
from snake_game.screens.editor.drawing import bounds, snake_heading
from snake_game.screens.figures import Mirror
from snake_game.ui.board import EDGE, Board, board_in
from snake_game.ui.geometry import Box, disc, joined, toward
from snake_game.ui.shapes import ART_SIZE, Art
from snake_game.ui.sprites import Layer, Polygon, Sprite

## What the map may cover.
MAP_AREA: Final = Box(-18, 10, 660, 456)
## The mirror line's colour, which shows on light floors and on dark ones.
MIRROR_COLOR: Final = "#e040d0"
## Rings a cell that keeps the level from being played.
FLAW: Final = Art("flaw", ((joined(disc(0, 0, 21), disc(0, 0, 16)), art.FRUIT_COLOR),))
## Marks a death trap.
TRAP: Final = Art(
    "trap",
    (
        (joined(disc(0, 0, 26, 4), disc(0, 0, 17, 4)), art.INK),
        (joined(disc(0, 0, 24, 4), disc(0, 0, 19, 4)), constants.GOLD_COLOR),
    ),
)

_CELL: Final = Box(0, 0, ART_SIZE, ART_SIZE)
_HOOK: Final = ((-5, 3), (-3, 8), (3, 8), (5, 3), (1.3, -1), (1.3, -3), (-1.3, -3), (-1.3, 0))
## A question mark, on a cell whose character means nothing here.
UNKNOWN: Final = Art(
    "unknown",
    (
        (_CELL.outline(), art.INK),
        (
            joined((*_HOOK, (2, 3.5), (1.3, 5.5), (-1.3, 5.5), (-2.3, 3)), disc(0, -6, 1.7)),
            art.WHITE,
        ),
    ),
)
## Frames the cell that Space acts on.
CURSOR: Final = Art(
    "cursor",
    (
        (joined(_CELL.grown(5).outline(), _CELL.grown(-2).outline()), art.INK),
        (joined(_CELL.grown(3.5).outline(), _CELL.grown(-0.5).outline()), constants.GOLD_COLOR),
    ),
)

_WALL_RUN: Final = re.compile(f"{Tile.WALL}+")
_MOST_ROWS: Final = constants.LEVEL_HEIGHTS[-1]


class _Mark(NamedTuple):
    picture: Art
    cell: Cell
    heading: int = constants.RIGHT


class _Marks:
    """A layer of pictures on cells. A picture that is still wanted keeps its sprite."""

    def __init__(self) -> None:
        self._layer = Layer()
        self._sprites: dict[tuple[str, Cell, int], Sprite] = {}
        self._board: Board | None = None

    def show(self, marks: Iterable[_Mark], board: Board) -> None:
        wanted = {(picture.name, cell, heading): picture for picture, cell, heading in marks}
        for gone in self._sprites.keys() - wanted:
            self._sprites.pop(gone).erase()
        new = [key for key in wanted if key not in self._sprites]
        self._sprites |= {key: Sprite(self._layer, wanted[key]) for key in new}
        for key in new if board == self._board else wanted:
            _, cell, heading = key
            pose = board.cell_size * 1j ** (heading // 90)
            self._sprites[key].show(complex(*board.point(cell)), pose)
        self._board = board


class _Ground:
    """The frame, the floor and the walls, in one theme's colours."""

    def __init__(self, layer: Layer, theme: Theme) -> None:
        self.theme = theme
        self._frame = Polygon(layer, theme.wall, "frame")
        self._openings = {
            way: Polygon(layer, constants.ACCENT_COLOR, "open edge") for way in OPPOSITE
        }
        self._floor = [Polygon(layer, color, "floor") for color in theme.floor]
        self._walls = [Polygon(layer, theme.wall, "wall") for _ in range(_MOST_ROWS)]
        self._board: Board | None = None
        self._rows: Sequence[str] = ()
        self._dots: dict[int, list[Box]] = {}

    def show(self, level: Level, board: Board) -> None:
        rows = [*level.rows, *[""] * (_MOST_ROWS - len(level.rows))]
        if board != self._board:
            self._board, self._rows = board, ["?"] * _MOST_ROWS
            self._frame.show(_outline([board.box.grown(EDGE), board.box]))
            self._floor[0].show(_outline([board.box]))
            self._floor[1].show(_outline(_bands(board)))
        for row, (old, new) in enumerate(zip(self._rows, rows, strict=True)):
            if old != new:
                self._walls[row].show(_wall_outline(new, row, board))
        self._rows = rows
        for heading, openings in self._openings.items():
            dots = _dots(level, board, heading) if level.wraps else []
            if dots != self._dots.get(heading):
                self._dots[heading] = dots
                openings.show(_outline(dots))

    def erase(self) -> None:
        for polygon in (self._frame, *self._openings.values(), *self._floor, *self._walls):
            polygon.erase()


class MapView:
    """Shows any map, finished or not, with its flaws ringed and the cursor on top."""

    def __init__(self, level: Level) -> None:
        """Make the layers, from back to front."""
        self._ground_layer = Layer()
        self._ground = _Ground(self._ground_layer, named_theme_of(level))
        self._axes = [Polygon(Layer(), MIRROR_COLOR, "mirror") for _ in "xy"]
        self._pieces, self._rings, self._cursor = _Marks(), _Marks(), Sprite(Layer(), CURSOR)
        self._mirrored: tuple[Mirror, Board] | None = None
        ## Where the cells lie.
        self.board = _board_for(level)

    def show_level(self, level: Level) -> None:
        """Bring the walls and the pieces up to date."""
        theme, self.board = named_theme_of(level), _board_for(level)
        if theme != self._ground.theme:
            self._ground.erase()
            self._ground = _Ground(self._ground_layer, theme)
        self._ground.show(level, self.board)
        self._pieces.show(_pieces(level, theme), self.board)

    def show_flaws(self, flaws: Sequence[Flaw], picture: Art) -> None:
        """Put the picture on each cell that has a flaw, and on no other."""
        self._rings.show((_Mark(picture, cell) for _, cell in flaws if cell), self.board)

    def show_cursor(self, cell: Cell | None) -> None:
        """Draw the cursor around the cell, or hide the cursor if the cell is None."""
        if cell:
            self._cursor.show(complex(*self.board.point(cell)), self.board.cell_size)
        else:
            self._cursor.hide()

    def show_mirror(self, mirror: Mirror) -> None:
        """Draw a line across the map wherever a mirror stands."""
        if (mirror, self.board) != self._mirrored:
            self._mirrored, box = (mirror, self.board), self.board.box.grown(2 * EDGE)
            lines = {Mirror.ACROSS: box._replace(width=2), Mirror.DOWN: box._replace(height=2)}
            for axis, (kind, line) in zip(self._axes, lines.items(), strict=True):
                axis.show(_outline([line] if mirror in (kind, Mirror.BOTH) else []))


def _board_for(level: Level) -> Board:
    board = board_in(MAP_AREA, bounds(level))
    # Tk rounds half a pixel one way in one repaint and the other way in the next.
    x, y = MAP_AREA.x - board.box.width % 2 / 2, MAP_AREA.y + board.box.height % 2 / 2
    return replace(board, middle=(x, y))


def _outline(boxes: Sequence[Box]) -> list[complex]:
    """Return one outline for all the boxes. Where two overlap, they cancel out."""
    points: list[complex] = []
    for x, y, width, height in boxes:
        corner = complex(x - width / 2, y - height / 2)
        points += (corner, corner + width, corner + complex(width, height), corner + height * 1j)
        points.append(corner)
    # Back by the way it came, so that the steps from box to box enclose nothing.
    return points + points[-5::-5]


def _bands(board: Board) -> list[Box]:
    """Return every second column and every second row, which cross into a chessboard."""
    box, size, grid = board.box, board.cell_size, board.grid
    xs = (board.point(Cell(column, 0))[0] for column in range(1, grid.width, 2))
    ys = (board.point(Cell(0, row))[1] for row in range(1, grid.height, 2))
    columns = [box._replace(x=x, width=size) for x in xs]
    return columns + [box._replace(y=y, height=size) for y in ys]


def _wall_outline(line: str, row: int, board: Board) -> list[complex]:
    """Return one polygon for all the walls of a row, joined along the row's lower edge."""
    size, points = board.cell_size, list[complex]()
    corner, up = complex(*board.point(Cell(0, row))) - complex(size, size) / 2, size * 1j
    for run in _WALL_RUN.finditer(line):
        left, right = corner + run.start() * size, corner + run.end() * size
        points += (left, left + up, right + up, right)
    return points


def _dots(level: Level, board: Board, heading: int) -> list[Box]:
    """Return a dot on that side of the frame for each place where the snake can wrap around."""
    box, size, is_upright = board.box, board.cell_size, heading in (constants.UP, constants.DOWN)
    lines = zip(level.rows[0], level.rows[-1], strict=True) if is_upright else level.rows
    places = [place for place, line in enumerate(lines) if Tile.WALL not in (line[0], line[-1])]
    x, y = toward(board.middle, heading, (box.height if is_upright else box.width) / 2 + EDGE)
    dot, (left, top) = Box(x, y, 2 * EDGE, 2 * EDGE), board.point(Cell(0, 0))
    if is_upright:
        return [dot._replace(x=left + place * size) for place in places]
    return [dot._replace(y=top - place * size) for place in places]


def _pieces(level: Level, theme: Theme) -> Iterator[_Mark]:
    for cell, picture in pictures_of(level, theme).items():
        yield _Mark(picture, cell)
    for cell in unknown_cells(level):
        yield _Mark(UNKNOWN, cell)
    heading = snake_heading(level)
    for tile, picture in ((Tile.BODY, theme.skin.segment), (Tile.HEAD, theme.skin.face)):
        for cell in level.cells_of(tile):
            yield _Mark(picture, cell, heading)
