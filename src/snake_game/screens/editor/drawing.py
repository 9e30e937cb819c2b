"""A level being drawn, with undo. It knows nothing of the window."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Final

from snake_game import constants
from snake_game.core.grid import OPPOSITE, Cell, Grid
from snake_game.core.kinds import BY_LETTER, KINDS
from snake_game.core.levels.check import line_behind
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level, Tile, rows_of, starting_snake
from snake_game.core.levels.par import PAR_STEP
from snake_game.core.levels.settings import OPTIONAL_SETTINGS, SETTINGS, WORD_SETTINGS
from snake_game.screens.editor.resizing import with_height, with_its_snake, with_tiles, with_width

_PAIRED: Final = (*(kind.setting for kind in KINDS if kind.is_scattered), "edges")
## The settings as the page shows them, in the order in which Right goes through them.
SETTING_ROWS: Final = (
    ("speed", "puzzle"),
    *(_PAIRED[start : start + 2] for start in range(0, len(_PAIRED), 2)),
    ("goal", "par"),
    ("theme",),
    ("width", "height"),
)
## A puzzle has no speed and no goal, and only the pieces that are drawn. Its par is only shown.
PUZZLE_SETTING_ROWS: Final = (("par", "puzzle"), ("edges",), ("theme",), ("width", "height"))
_KINDS: Final = {kind.setting: kind for kind in KINDS}
_VALUES: Final = {
    **SETTINGS,
    **OPTIONAL_SETTINGS,
    **{name: range(len(words)) for name, words in WORD_SETTINGS.items()},
    "width": constants.LEVEL_WIDTHS,
    "height": constants.LEVEL_HEIGHTS,
}
## Each setting of the editor, with its allowed values. A word is given by its index.
ADJUSTABLE: Final = {name: _VALUES[name] for row in SETTING_ROWS for name in row}
## The width and the height of a new level.
NEW_SIZE: Final = (25, 19)
## The map that a new level gets as it becomes a puzzle.
NEW_PUZZLE: Final = (".......", ".......", "ssX.o.B", ".......", ".......")


def new_level(name: str) -> Level:
    """Return an empty level that can be played as it is."""
    return Level(name, rows_of(*NEW_SIZE, starting_snake(*NEW_SIZE)))


def adjustable_in(level: Level) -> list[str]:
    """Return the names of the settings that the editor can change in this level."""
    if level.puzzle:
        return [name for row in PUZZLE_SETTING_ROWS for name in row if name != "par"]
    return list(ADJUSTABLE)


def bounds(level: Level) -> Grid:
    """Return an empty grid of the map's size, which is quicker to make than the level's own."""
    return Grid(len(level.rows[0]), len(level.rows))


def value_of(level: Level, setting: str) -> int:
    """Return the value of an editor's setting. A word, such as a theme, gives its index."""
    if setting in WORD_SETTINGS:
        words = WORD_SETTINGS[setting]
        return words.index(getattr(level, setting) or words[0])
    is_size = setting in ("width", "height")
    return int(getattr(bounds(level), setting) if is_size else level.setting(setting))


def snake_heading(level: Level) -> int:
    """Return the way that the snake faces, even in a level that is unfinished."""
    body = set(level.cells_of(Tile.BODY))
    for head in level.cells_of(Tile.HEAD):
        for neck in line_behind(head, body):
            return bounds(level).heading_between(neck, head)
    return constants.RIGHT


class Drawing:
    """The level being edited, with undo. Successive changes of one `gesture` are one undo."""

    def __init__(self, level: Level) -> None:
        """Start from that level, with nothing to undo."""
        self.level = level
        self._past: list[Level] = []
        self._future: list[Level] = []
        self._gesture: object = None
        self._body_length = len(level.cells_of(Tile.BODY)) or len(starting_snake(*NEW_SIZE)) - 1

    def tile_at(self, cell: Cell) -> str:
        """Return what the cell holds."""
        return self.level.rows[cell.row][cell.column]

    def paint(
        self, cells: Iterable[Cell], tile: str, gesture: object = None, *, is_afresh: bool = False
    ) -> None:
        """Put the tile on the cells. A piece is placed only until the level has the most allowed.

        If it `is_afresh`, this takes the place of what the gesture has painted so far.
        """
        level = self._before(gesture) if is_afresh else self.level
        tiles = dict.fromkeys(cells, tile)
        if tile in BY_LETTER:
            new = (cell for cell in tiles if level.rows[cell.row][cell.column] != tile)
            room = max(0, BY_LETTER[tile].counts[-1] - _placed(level, tile))
            tiles = dict.fromkeys(islice(new, room), tile)
        self.change_to(_with_tiles(level, tiles), gesture)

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
        """Add the step to a setting, if allowed. No count goes below the pieces on the map."""
        value = value_of(self.level, setting) + step
        if setting in WORD_SETTINGS:
            value %= len(ADJUSTABLE[setting])
        elif setting == "par":
            value = (value + (PAR_STEP - 1 if step > 0 else 0)) // PAR_STEP * PAR_STEP
        least = len(self.level.placed(_KINDS[setting])) if setting in _KINDS else 0
        if value not in ADJUSTABLE[setting] or value < least:
            return
        # From before the gesture, so that a map made smaller and larger again has lost nothing.
        level = self._before(setting)
        if setting in ("width", "height"):
            resize = with_width if setting == "width" else with_height
            if not (rows := with_its_snake(resize(level.rows, value), level)):
                return
            level = _with_rows(level, rows)
        elif setting == "puzzle" and value and level.rows == new_level("").rows:
            level = _changed(level, puzzle=1, rows=NEW_PUZZLE)
        else:
            words = WORD_SETTINGS.get(setting)
            level = _changed(level, **{setting: words[value] if words else value})
        self.change_to(level, setting)

    def change_to(self, level: Level, gesture: object = None) -> None:
        """Replace the level with that one, as a change that can be undone."""
        if self._goes_on(gesture) and level == self._past[-1]:
            self.level, self._gesture = self._past.pop(), None
        elif level != self.level:
            if not self._goes_on(gesture):
                # A copy, which leaves behind the grid that a Level caches: history stays small.
                self._past.append(replace(self.level))
            self._future.clear()
            self.level, self._gesture = level, gesture

    def take_back(self, gesture: object) -> None:
        """Undo the gesture that is going on, and leave nothing of it to redo."""
        self.change_to(self._before(gesture), gesture)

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


def _placed(level: Level, tile: str) -> int:
    return "".join(level.rows).count(tile)


def _without_snake(level: Level) -> Level:
    cells = level.cells_of(Tile.HEAD) + level.cells_of(Tile.BODY)
    return _with_tiles(level, dict.fromkeys(cells, Tile.FLOOR))


def _with_tiles(level: Level, tiles: Mapping[Cell, str]) -> Level:
    return _with_rows(level, with_tiles(level.rows, tiles))


def _with_rows(level: Level, rows: Iterable[str]) -> Level:
    """Return the level with those rows. Each count changes by the pieces added or removed."""
    changed = replace(level, rows=tuple(rows))
    counts = {}
    for letter, kind in BY_LETTER.items():
        if change := (placed := _placed(changed, letter)) - _placed(level, letter):
            counts[kind.setting] = min(max(level.count(kind) + change, placed), kind.counts[-1])
    return _changed(level, rows=changed.rows, **counts)


def _changed(level: Level, **values: object) -> Level:
    """Return the changed level. A puzzle counts only drawn pieces; a new board resets its par."""
    changed = level.changed(**values)
    if changed.puzzle:
        changed = changed.changed(**{kind.setting: len(changed.placed(kind)) for kind in KINDS})
        if fingerprint(changed) != fingerprint(level):
            return replace(changed, goal=0, par=0)
    return changed
