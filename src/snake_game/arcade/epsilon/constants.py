"""Every value and sentence of Epsilon, each written once."""

from typing import Final

from snake_game.core.grid import Grid

GRID: Final = Grid(7, 7)
## Epsilon starts at least this many moves from her food, and from the Needle.
LEAST_DISTANCE: Final = 3

## The name of the run's table in the score store.
RUN_GAME: Final = "epsilon run"
## It has two pieces of furniture, and each later board one more.
FIRST_FURNISHED_BOARD: Final = 3
MOST_FURNITURE: Final = 8
FIRST_BOARD_WITH_TWO_NEEDLES: Final = 7
## Each board of a run needs a move more than the last, up to this many.
MOVES_OF_HARDEST_BOARD: Final = 14

STORY: Final = "Epsilon the cat has slept all day, and now she is hungry. Bring her to her fish!"
HARD_STORY: Final = "Epsilon is hungry, but today the vet's Needle is after her!"
## How the Needle moves; `rules.needle_step` does as this says.
NEEDLE_RULE: Final = (
    "After each of her moves a Needle takes one step toward her: up or down if she is more rows "
    "away than columns, otherwise sideways."
)
BLOCKED_RULE: Final = "If something is in its way, it tries the other way toward her, or waits."
## The answer to a key that does nothing.
CONTROLS_NOTE: Final = "Move with the arrows or {w} {a} {s} {d}. Esc goes back."

LIGHT_TILE_COLOR: Final = "#263245"
DARK_TILE_COLOR: Final = "#1b2433"
