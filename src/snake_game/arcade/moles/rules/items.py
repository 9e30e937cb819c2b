"""The four items, and what each one costs."""

from enum import StrEnum
from typing import Final, NamedTuple

from snake_game.arcade.moles.constants import FREEZE_SECONDS, SHIELD_SECONDS


class Item(StrEnum):
    """Something that is bought once with gold, and used in a match with energy."""

    BOMB = "Bomb"
    FREEZE = "Freeze"
    SHIELD = "Shield"
    HEALTH = "Health"


class Terms(NamedTuple):
    """An item's row in the shop."""

    ## For each use.
    energy: int
    ## The lowest at which it can be bought.
    level: int
    gold: int
    effect: str


TERMS: Final = {
    Item.BOMB: Terms(50, 1, 200, "Your rival's next mole is a bomb"),
    Item.FREEZE: Terms(80, 2, 500, f"Your rival cannot swing for {FREEZE_SECONDS} s"),
    Item.SHIELD: Terms(60, 3, 700, f"No bomb or freeze works for {SHIELD_SECONDS} s"),
    Item.HEALTH: Terms(100, 4, 1000, "One heart back"),
}


def search_items(text: str) -> list[Item]:
    """Return the items with that text in their name; or, if none has, in what they do."""
    text = text.strip().lower()
    named = [item for item in Item if text in item.lower()]
    return named or [item for item in Item if text in TERMS[item].effect.lower()]
