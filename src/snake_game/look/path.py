"""The way that the autopilot plans, as arrows on the floor."""

from collections.abc import Iterable

from snake_game.core.grid import Cell, Grid
from snake_game.look import art
from snake_game.look.body import DIRECTIONS, middle_of
from snake_game.look.surface import Surface
from snake_game.ui.sprites import Sprite


class PlannedPath:
    """Draws the autopilot's path as arrows, and redraws only those that change."""

    def __init__(self, surface: Surface, grid: Grid) -> None:
        """Start hidden."""
        self._surface, self._grid = surface, grid
        self._is_shown = False
        self._arrows: dict[tuple[Cell, Cell], Sprite] = {}

    def toggle(self) -> None:
        """Show the path from the next frame on, or hide it."""
        self._is_shown = not self._is_shown

    def show(self, steps: Iterable[tuple[Cell, Cell]]) -> None:
        """Put an arrow on the start of each step, and on no other cell."""
        surface, wanted = self._surface, set(steps) if self._is_shown else set()
        for gone in self._arrows.keys() - wanted:
            self._arrows.pop(gone).erase()
        for step in wanted - self._arrows.keys():
            self._arrows[step] = Sprite(surface.ground, art.PATH_ARROW)
            way = DIRECTIONS[self._grid.heading_between(*step)]
            self._arrows[step].show(surface.point(middle_of(step[0])), way * surface.size)
