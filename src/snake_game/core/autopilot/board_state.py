"""What a pilot sees, and what it answers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from snake_game.core.grid import Cell, Grid


class BoardState(NamedTuple):
    """The board at one moment. It holds nothing that a player could not see."""

    grid: Grid
    ## Head first. After a meal the last cell is there twice, so the tail waits for one move.
    snake: Sequence[Cell]
    ## The way that the snake last moved.
    heading: int
    ## Whether it lies still or wanders.
    fruit: Sequence[Cell] = ()
    monsters: Sequence[Cell] = ()
    ## Where the monsters mean to step next.
    faced: Sequence[Cell] = ()
    ## The other snakes, each head first.
    rivals: Sequence[Sequence[Cell]] = ()

    @property
    def rival_cells(self) -> set[Cell]:
        """Every cell that another snake lies on."""
        return {cell for rival in self.rivals for cell in rival}

    def heading_along(self, route: Sequence[Cell]) -> int:
        """Return the heading of the route's first step; with no route, straight on."""
        return self.grid.heading_between(self.snake[0], route[0]) if route else self.heading


class Pilot(Protocol):
    """A computer player for one round."""

    ## The cells that it means to visit, starting with the step that it has just chosen.
    route: list[Cell]

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
