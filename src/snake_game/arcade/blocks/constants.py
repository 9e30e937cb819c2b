"""Every value of the rules of Blocks, each written once."""

from typing import Final

from snake_game.core.storage.rounds import Table

## Games from every starting level compete in this one table.
TABLE: Final = Table("blocks")
SPRINT_TABLE: Final = Table("blocks sprint")
SPRINT_LINES: Final = 40

## In cells.
WELL_WIDTH: Final = 10
## In cells. The hidden rows above it are numbered -1, -2 and so on.
WELL_HEIGHT: Final = 20
NEXT_COUNT: Final = 3

## From a key's press to its first repeat.
REPEAT_DELAY_SECONDS: Final = 0.167
REPEAT_SECONDS: Final = 0.033

## How long a landed piece can still be moved.
LOCK_SECONDS: Final = 0.5
## How often a move or a turn restarts that time, for each lowest row reached.
MAX_LOCK_RESTARTS: Final = 15
## A drop this soon after a piece has locked by itself was meant for that piece.
LATE_DROP_SECONDS: Final = 0.25

LINES_PER_LEVEL: Final = 10
## From this level on, pieces fall no faster.
FASTEST_LEVEL: Final = 20
## A row takes (FALL_BASE - FALL_STEP * n) ** n seconds, where n is the level less one.
FALL_BASE: Final = 0.8
FALL_STEP: Final = 0.007

## For 0 to 4 lines, times the level.
PLAIN_POINTS: Final = (0, 100, 300, 500, 800)
## For 0 to 3 lines, times the level.
T_SPIN_POINTS: Final = (400, 800, 1200, 1600)
## For 0 to 2 lines, times the level. Three full rows fill every corner, so they are no mini.
MINI_T_SPIN_POINTS: Final = (100, 200, 400)
## For a difficult clear that follows another.
BACK_TO_BACK_FACTOR: Final = 1.5
## For each clear that came before in an unbroken run, times the level.
COMBO_POINTS: Final = 50
## Each of these two is for one row.
SOFT_DROP_POINTS: Final = 1
HARD_DROP_POINTS: Final = 2

NO_ROOM_TEXT: Final = "No room for a piece"
ABOVE_WELL_TEXT: Final = "Locked above the well"

## Each piece as it appears, in the square within which it turns.
SHAPES: Final = {
    "I": ("....", "####", "....", "...."),
    "J": ("#..", "###", "..."),
    "L": ("..#", "###", "..."),
    "O": ("##", "##"),
    "S": (".##", "##.", "..."),
    "T": (".#.", "###", "..."),
    "Z": ("##.", ".##", "..."),
}

## The Super Rotation System's names for 0 to 3 clockwise quarter turns.
STATES: Final = "0R2L"
## Where a turn is tried if it does not fit in place, x right and y up. Negated, they turn it back.
KICKS: Final = {
    **dict.fromkeys(("0R", "2R"), ((-1, 0), (-1, 1), (0, -2), (-1, -2))),
    **dict.fromkeys(("0L", "2L"), ((1, 0), (1, 1), (0, -2), (1, -2))),
}
## The same for the I, which has kicks of its own.
I_KICKS: Final = {
    **dict.fromkeys(("0R", "L2"), ((-2, 0), (1, 0), (-2, -1), (1, 2))),
    **dict.fromkeys(("R2", "0L"), ((-1, 0), (2, 0), (-1, 2), (2, -1))),
}
