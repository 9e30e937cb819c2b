"""The computer's three strengths."""

from enum import StrEnum
from typing import Final, NamedTuple

from snake_game.arcade.moles.rules.items import Item


class Strength(StrEnum):
    """By its name in the menu."""

    EASY = "Easy"
    NORMAL = "Normal"
    HARD = "Hard"


class Skill(NamedTuple):
    """How well the computer plays."""

    ## How many moles in a hundred it swings at.
    moles: int
    ## How many of those swings in a hundred land beside the mole.
    misses: int
    ## How many bombs in a hundred it takes for moles.
    bombs: int
    ## The times that it may take to swing, in milliseconds.
    reactions: range
    ## What it carries. It saves up for one of them at a time.
    items: tuple[Item, ...]


SKILLS: Final = {
    Strength.EASY: Skill(50, 20, 50, range(550, 850), ()),
    Strength.NORMAL: Skill(75, 10, 30, range(450, 750), (Item.BOMB,)),
    Strength.HARD: Skill(92, 4, 10, range(350, 600), (Item.BOMB, Item.FREEZE, Item.SHIELD)),
}
