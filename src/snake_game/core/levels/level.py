"""A level: its map and its settings. Classic and Hard are two of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from snake_game import constants
from snake_game.core.grid import Cell, Grid


class Tile(StrEnum):
    """What a cell of a map holds, as the character that stands for it in a level file."""

    ## Nothing.
    FLOOR = "."
    ## Deadly to the snake.
    WALL = "#"
    ## Where the head starts.
    HEAD = "X"
    ## Where a segment starts.
    BODY = "s"
    ## One of the pair.
    TELEPORTER = "T"
    ## Where a fruit starts.
    FRUIT = "o"
    ## Where a moving fruit starts.
    MOVING_FRUIT = "F"
    ## Where a monster starts.
    MONSTER = "M"


@dataclass(frozen=True)
class Level:
    """A map with its settings. It may be unfinished: level_check.py says if it can be played."""

    ## As the player sees it; for a file, the file's name.
    name: str
    ## The map from the top, one Tile a character.
    rows: tuple[str, ...]
    ## In moves a second.
    speed: int = constants.DEFAULT_SPEED
    ## In all: those that the map does not place start on random cells.
    fruit: int = 1
    ## In all.
    moving_fruit: int = 0
    ## In all.
    monsters: int = 0
    ## Free lines of text, such as a title.
    notes: tuple[str, ...] = ()

    def cells_of(self, tile: Tile) -> list[Cell]:
        """Return where the map has that tile, in reading order."""
        return [
            Cell(column, row)
            for row, line in enumerate(self.rows)
            if tile in line
            for column, character in enumerate(line)
            if character == tile
        ]

    @cached_property
    def grid(self) -> Grid:
        """The size, the walls and the teleporters."""
        walls, teleporters = self.cells_of(Tile.WALL), self.cells_of(Tile.TELEPORTER)
        return Grid(len(self.rows[0]), len(self.rows), frozenset(walls), tuple(teleporters))

    @cached_property
    def snake(self) -> tuple[Cell, ...]:
        """The cells on which the snake starts, head first."""
        head = self.cells_of(Tile.HEAD)[0]
        body = self.cells_of(Tile.BODY)
        body.sort(key=lambda cell: abs(cell.column - head.column) + abs(cell.row - head.row))
        return (head, *body)


def rows_of(width: int, height: int, tiles: Mapping[Cell, Tile]) -> tuple[str, ...]:
    """Write a map of that size, with floor wherever no tile is given."""
    return tuple(
        "".join(tiles.get(Cell(column, row), Tile.FLOOR) for column in range(width))
        for row in range(height)
    )


def cell_of(position: tuple[int, int], width: int, height: int) -> Cell:
    """Return the cell at one of the lecture's positions, where (0, 0) is the map's middle."""
    x, y = position
    step = constants.MOVE_DISTANCE
    return Cell(width // 2 + x // step, height // 2 - y // step)


def starting_snake(width: int, height: int) -> dict[Cell, Tile]:
    """Return the lecture's snake, in the middle of a map of that size."""
    head, *body = (cell_of(position, width, height) for position in constants.STARTING_POSITIONS)
    return {head: Tile.HEAD} | dict.fromkeys(body, Tile.BODY)


def _classic() -> Level:
    side = 2 * constants.WALL_LIMIT // constants.MOVE_DISTANCE + 1
    rows = rows_of(side, side, starting_snake(side, side))
    return Level("Classic", rows, notes=("The game of the lectures.",))


def _hard() -> Level:
    width, height = constants.HARD_WIDTH, constants.HARD_HEIGHT
    tiles = starting_snake(width, height)
    for cell in Grid(width, height).floor:
        if cell.column in (0, width - 1) or cell.row in (0, height - 1):
            tiles[cell] = Tile.WALL
    for position in constants.HARD_TELEPORTER_POSITIONS:
        tiles[cell_of(position, width, height)] = Tile.TELEPORTER
    return Level(
        "Hard",
        rows_of(width, height, tiles),
        fruit=constants.HARD_FRUIT,
        moving_fruit=constants.HARD_MOVING_FRUIT,
        monsters=constants.HARD_MONSTERS,
        notes=("Monsters, moving fruit and teleporters.",),
    )


## The game of the lectures.
CLASSIC = _classic()
## Monsters, moving fruit and teleporters, inside a wall.
HARD = _hard()
