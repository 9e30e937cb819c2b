"""A level being drawn, with undo. It knows nothing of the window."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Final

from snake_game import constants
from snake_game.core.grid import OPPOSITE, Cell, Grid
from snake_game.core.levels.level import Level, Tile, rows_of, starting_snake
from snake_game.core.levels.settings import COUNTED, SETTINGS, WORD_SETTINGS

## Every number that the editor can set, with the values that it may have. A word is its number.
ADJUSTABLE: Final = {
    **SETTINGS,
    **{name: range(len(words)) for name, words in WORD_SETTINGS.items()},
    **{"width": constants.LEVEL_WIDTHS, "height": constants.LEVEL_HEIGHTS},
}
## The width and the height of a new level.
NEW_SIZE: Final = (25, 19)


def new_level(name: str) -> Level:
    """Return an empty level that can be played as it is."""
    return Level(name, rows_of(*NEW_SIZE, starting_snake(*NEW_SIZE)))


def bounds(level: Level) -> Grid:
    """Return an empty grid of the map's size, which is quicker to make than the level's own."""
    return Grid(len(level.rows[0]), len(level.rows))


def value_of(level: Level, setting: str) -> int:
    """Return one of the numbers that ADJUSTABLE names."""
    if setting in WORD_SETTINGS:
        words = WORD_SETTINGS[setting]
        return words.index(getattr(level, setting) or words[0])
    return int(getattr(bounds(level) if setting in ("width", "height") else level, setting))


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """Return a line from one cell to another, in which each cell shares a side with the next."""
    columns, rows = end.column - start.column, end.row - start.row
    steps = abs(columns) + abs(rows)
    line = [start]
    for step in range(1, steps + 1):
        across = round(step * abs(columns) / steps)
        column = start.column + (across if columns > 0 else -across)
        line.append(Cell(column, start.row + (step - across) * (1 if rows > 0 else -1)))
    return line


class Drawing:
    """Changes in a row that name the same `gesture`, such as one drag, are undone as one."""

    def __init__(self, level: Level) -> None:
        """Start from that level, with nothing to undo."""
        self.level = level
        self._past: list[Level] = []
        self._future: list[Level] = []
        self._gesture: object = None
        self._body_length = len(level.cells_of(Tile.BODY)) or len(starting_snake(*NEW_SIZE)) - 1

    def tile_at(self, cell: Cell) -> Tile:
        """Return what the cell holds."""
        return Tile(self.level.rows[cell.row][cell.column])

    def paint(self, cells: Iterable[Cell], tile: Tile, gesture: object = None) -> None:
        """Put the tile on those of the cells that lie on the map; of a piece, up to its limit."""
        cells = list(filter(bounds(self.level).contains, cells))
        if tile in COUNTED.values():
            room = constants.PIECE_COUNTS[-1] - _placed(self.level, tile)
            cells = [cell for cell in cells if self.tile_at(cell) is not tile][:room]
        self.change_to(_with_tiles(self.level, dict.fromkeys(cells, tile)), gesture)

    def place_snake(self, head: Cell, heading: int, gesture: object = None) -> None:
        """Move the snake there, with as much of its body as there is floor for."""
        # From before the gesture, so that dragging the snake over a wall does not erase the wall.
        level = _without_snake(self._before(gesture))
        floor = set(level.cells_of(Tile.FLOOR))
        tiles, cell = {head: Tile.HEAD}, head
        while len(tiles) <= self._body_length and (cell := cell.beside(OPPOSITE[heading])) in floor:
            tiles[cell] = Tile.BODY
        self.change_to(_with_tiles(level, tiles), gesture)

    def remove_snake(self) -> None:
        """Take the head and all of the body off the map."""
        self.change_to(_without_snake(self.level))

    def adjust(self, setting: str, step: int) -> None:
        """Change one of the numbers that ADJUSTABLE names. No count goes below what is drawn."""
        value = value_of(self.level, setting) + step
        if setting in WORD_SETTINGS:
            value %= len(ADJUSTABLE[setting])
        least = _placed(self.level, COUNTED[setting]) if setting in COUNTED else 0
        if value not in ADJUSTABLE[setting] or value < least:
            return
        # From before the gesture, so that a map made smaller and larger again has lost nothing.
        level = self._before(setting)
        if setting == "width":
            level = _with_rows(level, [row[:value].ljust(value, Tile.FLOOR) for row in level.rows])
        elif setting == "height":
            empty_rows = [Tile.FLOOR * len(level.rows[0])] * value
            level = _with_rows(level, [*level.rows, *empty_rows][:value])
        else:
            words = WORD_SETTINGS.get(setting)
            level = _with_settings(level, {setting: words[value] if words else value})
        self.change_to(level, setting)

    def change_to(self, level: Level, gesture: object = None) -> None:
        """Make that the drawing, in a way that can be undone."""
        if level != self.level:
            if not self._goes_on(gesture):
                # A copy, which leaves behind the grid that a Level caches: history stays small.
                self._past.append(replace(self.level))
            self._future.clear()
            self.level, self._gesture = level, gesture

    def undo(self) -> None:
        """Take back the last change, if there is one."""
        self._travel(self._past, self._future)

    def redo(self) -> None:
        """Make again the change that was last taken back, if there is one."""
        self._travel(self._future, self._past)

    def _travel(self, source: list[Level], target: list[Level]) -> None:
        if source:
            target.append(replace(self.level))
            self.level, self._gesture = source.pop(), None

    def _goes_on(self, gesture: object) -> bool:
        return gesture is not None and gesture == self._gesture

    def _before(self, gesture: object) -> Level:
        return self._past[-1] if self._goes_on(gesture) else self.level


def _placed(level: Level, tile: Tile) -> int:
    return "".join(level.rows).count(tile)


def _without_snake(level: Level) -> Level:
    cells = level.cells_of(Tile.HEAD) + level.cells_of(Tile.BODY)
    return _with_tiles(level, dict.fromkeys(cells, Tile.FLOOR))


def _with_tiles(level: Level, tiles: Mapping[Cell, Tile]) -> Level:
    rows = list(level.rows)
    for (column, row), tile in tiles.items():
        rows[row] = rows[row][:column] + tile + rows[row][column + 1 :]
    return _with_rows(level, rows)


def _with_rows(level: Level, rows: Iterable[str]) -> Level:
    """Let each count follow the pieces that are drawn, so that as many as before are random."""
    changed = replace(level, rows=tuple(rows))
    counts = {}
    for name, tile in COUNTED.items():
        count = value_of(level, name) + _placed(changed, tile) - _placed(level, tile)
        counts[name] = min(count, constants.PIECE_COUNTS[-1])
    return _with_settings(changed, counts)


def _with_settings(level: Level, values: Mapping[str, int | str]) -> Level:
    return replace(level, **values)  # type: ignore[arg-type]
