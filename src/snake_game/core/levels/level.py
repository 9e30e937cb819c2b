"""A level: its map and its settings. Classic and Hard are two of them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import Any, Final, Self

from snake_game import constants
from snake_game.core.grid import Cell, Grid
from snake_game.core.kinds import FRUIT, KINDS, Does, Kind, kinds_that


class Tile(StrEnum):
    """What a cell of a map holds, as its character. The pieces' letters are in core/kinds.py."""

    FLOOR = "."
    WALL = "#"
    HEAD = "X"
    BODY = "s"
    TELEPORTER = "T"
    SECOND_TELEPORTER = "U"
    THIRD_TELEPORTER = "V"


## Each stands on a map twice, or not at all.
TELEPORTER_TILES: Final = (Tile.TELEPORTER, Tile.SECOND_TELEPORTER, Tile.THIRD_TELEPORTER)


@dataclass(frozen=True)
class Level:
    """A map with its settings. It may be unfinished: check.py says if it can be played."""

    ## As the player sees it; for a file, the file's name.
    name: str
    ## The map from the top, one Tile or one kind's letter a character.
    rows: tuple[str, ...]
    ## In moves a second. Only Classic's can be a fraction, as it follows the lecture's delay.
    speed: float = constants.DEFAULT_SPEED
    ## Each kind's count, by its setting. Pieces that the map does not place start at random.
    counts: Counter[str] = field(default_factory=lambda: Counter([FRUIT.setting]), hash=False)
    ## Free lines of text, such as a title.
    notes: tuple[str, ...] = ()
    ## One of THEME_NAMES, or "" if it names none.
    theme: str = ""
    ## "wrap" if the edges wrap around; else "wall", or "" if the level does not say.
    edges: str = ""
    ## The points that clear the level, and the moves that earn three stars; 0 for none.
    goal: int = 0
    par: int = 0
    ## 1 if each meal makes the round quicker.
    quicker: int = 0
    ## 1 if the snake moves only when a key is pressed.
    puzzle: int = 0
    ## Whether it comes with the game. A player's level of the same name has scores of its own.
    is_bundled: bool = field(default=False, compare=False)
    ## Its key in the score file, once that has been looked up. The key survives a rename.
    key: str | None = field(default=None, compare=False)
    ## Adds a player's own pieces to a round's playfield. Only a command sets this, never a file.
    own_pieces: Callable[[Any], None] | None = None

    def changed(self, **values: Any) -> Self:  # noqa: ANN401 - each has its field's type
        """Return the level with other values for those fields, or for the counts of kinds."""
        counts = {kind.setting: values.pop(kind.setting, self.count(kind)) for kind in KINDS}
        return replace(self, counts=+Counter(counts), **values)

    def setting(self, name: str) -> Any:  # noqa: ANN401
        """Return the value of a field, or the count of a kind."""
        return getattr(self, name, self.counts[name])

    def count(self, *kinds: Kind) -> int:
        """Return how many pieces of those kinds the level has."""
        return sum(self.counts[kind.setting] for kind in kinds)

    def placed(self, *kinds: Kind) -> list[Cell]:
        """Return where the map places pieces of those kinds."""
        return [cell for kind in kinds if kind.letter for cell in self.cells_of(kind.letter)]

    @property
    def wraps(self) -> bool:
        """Whether a snake that leaves at one edge comes in at the opposite edge."""
        return self.edges == "wrap"

    @property
    def is_puzzle(self) -> bool:
        """Whether it is played turn by turn: never with own pieces, which cannot be undone."""
        return bool(self.puzzle) and not self.own_pieces

    @cached_property
    def has_exit(self) -> bool:
        """Whether the level has a piece that ends it, an exit, in place of a goal."""
        return self.count(*kinds_that(Does.ENDS)) > 0

    @property
    def can_be_cleared(self) -> bool:
        """Whether it has a goal or an exit, and so stars to give."""
        return self.goal > 0 or self.has_exit

    def cells_of(self, tile: str) -> list[Cell]:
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
        """The level's Grid: its size, walls and teleporters, without their jumps."""
        walls = self.cells_of(Tile.WALL)
        teleporters = [cell for tile in TELEPORTER_TILES for cell in self.cells_of(tile)]
        return Grid(len(self.rows[0]), len(self.rows), frozenset(walls), tuple(teleporters))

    @property
    def teleporter_pairs(self) -> dict[Tile, list[Cell]]:
        """The two cells of each teleporter tile that the map has exactly twice."""
        return {tile: ends for tile in TELEPORTER_TILES if len(ends := self.cells_of(tile)) == 2}

    @cached_property
    def snake(self) -> tuple[Cell, ...]:
        """The cells on which the snake starts, head first."""
        head = self.cells_of(Tile.HEAD)[0]
        body = self.cells_of(Tile.BODY)
        body.sort(key=lambda cell: abs(cell.column - head.column) + abs(cell.row - head.row))
        return (head, *body)


def nearest_speed(speed: float) -> int:
    """Return the nearest of the speeds that a player may choose."""
    return max(constants.SPEEDS[0], min(round(speed), constants.SPEEDS[-1]))


def rows_of(width: int, height: int, tiles: Mapping[Cell, str]) -> tuple[str, ...]:
    """Return the rows of a map of that size, with floor wherever no tile is given."""
    return tuple(
        "".join(tiles.get(Cell(column, row), Tile.FLOOR) for column in range(width))
        for row in range(height)
    )


def around_the_middle(width: int, height: int, places: Iterable[tuple[int, int]]) -> list[Cell]:
    """Return the cell for each (x, y), counted rightward and upward from the map's middle."""
    return [Cell(width // 2 + x, height // 2 - y) for x, y in places]


def snake_on(cells: Sequence[Cell]) -> dict[Cell, Tile]:
    """Return the tiles of a snake that lies on those cells, head first."""
    return dict.fromkeys(cells, Tile.BODY) | {cells[0]: Tile.HEAD}


def starting_snake(width: int, height: int) -> dict[Cell, Tile]:
    """Return a snake of three, in the middle of a map of that size."""
    return snake_on(around_the_middle(width, height, ((0, 0), (-1, 0), (-2, 0))))


def _classic() -> Level:
    side = constants.WALL_LIMIT // constants.MOVE_DISTANCE * 2 + 1
    # Each segment takes the next cell, however far apart the lecture's positions lie.
    x, y = constants.STARTING_POSITIONS[0]
    places = [(int(x / constants.MOVE_DISTANCE), int(y / constants.MOVE_DISTANCE))]
    for (x, y), (next_x, next_y) in pairwise(constants.STARTING_POSITIONS):
        column, row = places[-1]
        places.append((column + (next_x > x) - (next_x < x), row + (next_y > y) - (next_y < y)))
    rows = rows_of(side, side, snake_on(around_the_middle(side, side, places)))
    speed = round(1 / constants.REFRESH_DELAY_SECONDS, 3)
    return Level(
        "Classic",
        rows,
        int(speed) if speed.is_integer() else speed,
        notes=("Snake, plain and simple, as the course teaches it.",),
        is_bundled=True,
    )


def _hard() -> Level:
    width, height = constants.HARD_SIZE
    tiles = starting_snake(width, height)
    for cell in Grid(width, height).floor:
        if cell.column in (0, width - 1) or cell.row in (0, height - 1):
            tiles[cell] = Tile.WALL
    for cell in around_the_middle(width, height, constants.HARD_TELEPORTERS):
        tiles[cell] = Tile.TELEPORTER
    return Level(
        "Hard",
        rows_of(width, height, tiles),
        counts=Counter(
            fruit=constants.HARD_FRUIT,
            moving_fruit=constants.HARD_MOVING_FRUIT,
            monsters=constants.HARD_MONSTERS,
        ),
        notes=("Monsters, moving fruit and teleporters.",),
        theme="night",
        is_bundled=True,
    )


CLASSIC = _classic()
HARD = _hard()
