"""Every value and sentence of Epsilon, each written once."""

from typing import Final

from snake_game.core.grid import Grid

GRID: Final = Grid(7, 7)
## Epsilon starts at least this many moves from her food, and from the Needle.
LEAST_DISTANCE: Final = 3

STORY: Final = "Epsilon the cat has slept all day, and now she is hungry. Bring her to her fish!"
HARD_STORY: Final = "Epsilon is hungry, but today the vet's Needle is after her!"
## How the Needle moves; `rules.needle_step` does as this says.
NEEDLE_RULE: Final = (
    "After each of her moves it takes one step toward her: up or down if she is more rows "
    "away than columns, otherwise sideways."
)
## The answer to a key that does nothing.
CONTROLS_NOTE: Final = "Move with the arrows or {w} {a} {s} {d}. Esc goes back."

LIGHT_TILE_COLOR: Final = "#263245"
DARK_TILE_COLOR: Final = "#1b2433"
