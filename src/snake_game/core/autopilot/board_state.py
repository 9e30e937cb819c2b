"""The board as a pilot sees it, and the protocol that every pilot follows."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from snake_game.core.grid import Cell, Grid


class Prize(NamedTuple):
    """A fruit that is worth more than one point, or that runs out."""

    cell: Cell
    points: int
    ## The moves left in which to reach it; 0 if it never runs out.
    moves_left: int


class BoardState(NamedTuple):
    """The board at one moment. It holds nothing that a player could not see."""

    grid: Grid
    ## Head first. After a meal the last cell is there twice, so the tail waits for one move.
    snake: Sequence[Cell]
    ## The way that the snake last moved.
    heading: int
    ## Every fruit, still or moving, and every other piece that is worth going for.
    fruit: Sequence[Cell] = ()
    ## Every monster, and every other piece that kills, blocks or gives nothing.
    monsters: Sequence[Cell] = ()
    ## Where the monsters mean to step next.
    faced: Sequence[Cell] = ()
    ## The other snakes, each head first.
    rivals: Sequence[Sequence[Cell]] = ()
    ## Those of the monsters that go for the nearest head.
    chasers: Sequence[Cell] = ()
    ## The move after which the monsters next step, where 1 is the coming move.
    monsters_turn: int = 1
    prizes: Sequence[Prize] = ()
    ## The level's exits. An open one is in `fruit` too, and needs no way back.
    exits: Sequence[Cell] = ()
    ## The pieces that the head can push. These are in `monsters` too.
    pushable: Sequence[Cell] = ()
    ## The pieces that give no point and do no harm, but may make the snake shorter.
    harmless: Sequence[Cell] = ()

    @property
    def rival_cells(self) -> set[Cell]:
        """Every cell that another snake lies on."""
        return {cell for rival in self.rivals for cell in rival}

    @property
    def rival_steps(self) -> set[Cell]:
        """Every cell that is one step from another snake's head."""
        return {cell for rival in self.rivals for cell in self.grid.neighbours[rival[0]]}

    def heading_along(self, route: Sequence[Cell]) -> int:
        """Return the heading of the route's first step; with no route, straight on."""
        return self.grid.heading_between(self.snake[0], route[0]) if route else self.heading


class Pilot(Protocol):
    """A computer player for one round."""

    ## The cells that it means to visit, starting with the step that it has just chosen.
    route: list[Cell]

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
