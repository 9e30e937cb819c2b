"""The trick of each puzzle of the fifth set, and the plan that tempts a player first.

tools/solve.py proves that no solution does without the trick, and that the plan leads nowhere.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from snake_game.core.grid import OFFSETS, Cell, Grid

## A position: the cells of what is on the board, by its letter on a map. X is the whole snake.
View = Mapping[str, Sequence[Cell]]


class Trick(NamedTuple):
    """What a puzzle was drawn for."""

    ## Tells whether the move from one position to the next does the trick.
    is_done: Callable[[Grid, View, View], bool]
    ## A letter for each move.
    first_plan: str


def _beside(cell: Cell) -> set[Cell]:
    return {cell.beside(heading) for heading in OFFSETS}


def _both_crates_stand_in_doorways(grid: Grid, before: View, after: View) -> bool:
    return all(cell.row == 0 for cell in after["C"])


def _a_crate_comes_back_through_the_ring(grid: Grid, before: View, after: View) -> bool:
    """Both begin below the rings, so one that comes down has gone up."""
    return any(new.row - old.row > 1 for old, new in zip(before["C"], after["C"], strict=True))


def _the_door_opens_with_the_hunter_far_from_it(grid: Grid, before: View, after: View) -> bool:
    return (
        bool(before["D"]) and not after["D"] and before["H"][0].column > before["D"][0].column + 1
    )


def _the_snake_lies_all_round_the_hunter(grid: Grid, before: View, after: View) -> bool:
    return _beside(after["H"][0]) <= set(after["X"])


def _the_hunter_falls_through_the_ring(grid: Grid, before: View, after: View) -> bool:
    return after["H"][0] not in {*before["H"], *_beside(before["H"][0])}


def _the_crate_pens_the_hunter(grid: Grid, before: View, after: View) -> bool:
    return set(grid.neighbours[after["H"][0]]) <= set(after["C"])


TRICKS: Final = {
    # Go straight for the apple on the right.
    "Tidy up": Trick(_both_crates_stand_in_doorways, "UURU"),
    # Push the second crate on and on.
    "Return to sender": Trick(_a_crate_comes_back_through_the_ring, "URURDDDRDLLLUUU"),
    # Go straight for the key.
    "Walkies": Trick(_the_door_opens_with_the_hunter_far_from_it, "RDDLLLL"),
    # Go round him first, while the snake is short.
    "Ring a roses": Trick(_the_snake_lies_all_round_the_hunter, "LUULUURRDD"),
    # Eat the free apple, and go straight for his.
    "Trapdoor": Trick(_the_hunter_falls_through_the_ring, "RRDDRUULLLLL"),
    # Make for the apple at once.
    "Kennel": Trick(_the_crate_pens_the_hunter, "LUUUURDL"),
}
