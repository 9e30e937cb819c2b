"""The table of the bundled kinds of pieces. To add one, write its class and give it a row here.

Level files, their check, the editor, How to play and the tables of high scores all read it.
"""

from enum import Enum, auto
from typing import Final, NamedTuple

from snake_game.constants import GOLDEN_POINTS, PIECE_COUNTS, TOADSTOOL_SEGMENTS


class Does(Enum):
    """A kind's role in the game, so that a level can be checked without importing turtle."""

    ## The snake must be able to reach it, and a level needs one.
    FEEDS = auto()
    ## A duel starts far from it. Like one that blocks, it may be shut in as scenery.
    KILLS = auto()
    ## It takes a cell away from the snake.
    BLOCKS = auto()
    ## It is on the board only now and then, so it needs no cell of its own.
    VISITS = auto()
    ## It blocks until the snake has met every piece that UNLOCKS.
    LOCKS = auto()
    UNLOCKS = auto()
    ## It takes the place of a goal, and the snake must be able to reach it.
    ENDS = auto()
    OTHER = auto()


class Kind(NamedTuple):
    """A kind of piece: one row of the KINDS table."""

    ## As a player reads it. It also names the class: "Moving fruit" is moving_fruit.MovingFruit.
    name: str
    ## The setting that gives their count in a level file, where a space stands for the underscore.
    setting: str
    ## The letter, in either case, that places one on a map; "" if none can be placed.
    letter: str
    ## The key that selects it in the editor.
    key: str
    does: Does
    ## Its rule, as How to play states it.
    sentence: str
    ## The most that it adds to the score for one segment.
    points: int = 0
    ## How many a level may have.
    counts: range = PIECE_COUNTS
    ## False if only the map should place it. The editor then offers no count.
    is_scattered: bool = True
    ## True if it acts at random, so that no puzzle can have it.
    goes_by_chance: bool = False
    ## The module and the class, where the name does not give them.
    piece: str = ""


KINDS: Final = (
    Kind(
        "Fruit", "fruit", "o", "4", Does.FEEDS,
        "Eat it for one point and one more segment.",
        points=1, piece="food.Food",
    ),
    Kind(
        "Moving fruit", "moving_fruit", "F", "5", Does.FEEDS,
        "Worth the same as any fruit, but it wanders: one step for every two of yours.",
        points=1, goes_by_chance=True,
    ),
    Kind(
        "Monster", "monsters", "M", "6", Does.KILLS,
        "Deadly to your head, and blocked by your body. Its arrow shows its next step.",
        goes_by_chance=True,
    ),
    Kind(
        "Hunter", "hunters", "H", "8", Does.KILLS,
        "A monster that steps toward your head. You are twice as quick, so keep moving.",
    ),
    Kind(
        "Golden fruit", "golden_fruit", "", "", Does.VISITS,
        f"Worth {GOLDEN_POINTS} points. It comes now and then, and goes when its ring runs out.",
        points=GOLDEN_POINTS, counts=range(2),
    ),
    Kind(
        "Stone", "stones", "", "", Does.BLOCKS,
        "As hard as a wall. Each meal leaves one behind your tail, where there is room around it.",
        counts=range(2),
    ),
    Kind(
        "Key", "keys", "K", "k", Does.UNLOCKS,
        "Take every key on the board, and the doors open.",
        is_scattered=False,
    ),
    Kind(
        "Door", "doors", "D", "o", Does.LOCKS,
        "As hard as a wall, until the last key is taken.",
        is_scattered=False,
    ),
    Kind(
        "Crate", "crates", "C", "c", Does.BLOCKS,
        "Push it with your head. With anything behind it, it is as hard as a wall.",
    ),
    Kind(
        "Toadstool", "toadstools", "A", "t", Does.OTHER,
        f"It gives no point, and makes you {TOADSTOOL_SEGMENTS} segments shorter.",
    ),
    Kind(
        "Burrow", "burrows", "B", "u", Does.ENDS,
        "It opens when all the fruit is eaten, and none grows back. Go in to clear the level.",
        is_scattered=False,
    ),
)  # fmt: skip

## The lecture's fruit. A level has one unless it says otherwise.
FRUIT: Final = KINDS[0]
## The kinds that Classic and Hard use.
COURSE_KINDS: Final = KINDS[:3]
## The kinds that a map can place, by their letters.
BY_LETTER: Final = {kind.letter: kind for kind in KINDS if kind.letter}


def kinds_that(*does: Does) -> list[Kind]:
    """Return the kinds that have any of these roles."""
    return [kind for kind in KINDS if kind.does in does]
