"""Key bindings: the defaults, the reserved keys, and the labels of keys.

A key is stored by its place, which is the name of the key that lies there on a US keyboard.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Final

from snake_game.constants import ARCADE_CLOSE_KEY, DOWN, LEFT, RIGHT, UP

## In the order of W A S D.
HEADINGS: Final = {"up": UP, "left": LEFT, "down": DOWN, "right": RIGHT}
SNAKES: Final = ("snake 1", "snake 2", "snake 3", "snake 4")
BLOCKS: Final = "blocks"

## The place of each action's key, for each snake and for Blocks.
Bindings = Mapping[str, Mapping[str, str]]

DEFAULT_KEYS: Final[Bindings] = {
    **{
        snake: dict(zip(HEADINGS, places, strict=True))
        for snake, places in zip(
            SNAKES, ("wasd", HEADINGS, "ijkl", ("pad 8", "pad 4", "pad 2", "pad 6")), strict=True
        )
    },
    BLOCKS: {
        "left": "left",
        "right": "right",
        "lower": "down",
        "drop": "space",
        "turn": "up",
        "also turn": "x",
        "turn back": "z",
        "hold": "c",
        "also hold": "shift",
    },
}

MUTE_KEY: Final = "m"
_EVERYWHERE: Final = {
    "esc": "goes back",
    "enter": "chooses",
    "p": "pauses",
    MUTE_KEY: "mutes",
    "f11": "fills the screen",
}
## The keys that no snake can have, each with what it does.
SNAKE_RESERVED: Final = {**_EVERYWHERE, "space": "pauses", "r": "restarts", "e": "closes the game"}
BLOCKS_RESERVED: Final = {**_EVERYWHERE, ARCADE_CLOSE_KEY: "closes the game"}

## The keys that can be bound: every keyboard has them, and no system takes them for itself.
USABLE: Final = re.compile(
    r"[a-z0-9\-=\[\];'`\\,./]|pad [0-9.+\-]|up|down|left|right|space|shift"
    r"|backspace|insert|delete|home|end|prior|next"
)
## The labels of keys whose names are not what is printed on them, or are too long for a button.
_PRINTED: Final = {"prior": "PgUp", "next": "PgDn", "backspace": "Bksp"}


def reserved_for(owner: str) -> Mapping[str, str]:
    """Return the reserved keys of the owner's game, Snake or Blocks, with what each does."""
    return BLOCKS_RESERVED if owner == BLOCKS else SNAKE_RESERVED


def refusal(owner: str, action: str, place: str) -> str:
    """Return why the action cannot have that key, such as "already pauses", or "" if it can."""
    if job := reserved_for(owner).get(place):
        return f"already {job}"
    if not USABLE.fullmatch(place):
        return "cannot be used in a game"
    # A hold works once for each piece, so it is the one thing that nobody taps five times.
    if place == "shift" and not action.endswith("hold"):
        return "can only hold a piece, as five taps on it bring up Windows' Sticky Keys"
    return ""


def other_holder(keys: Bindings, owner: str, action: str, place: str) -> tuple[str, str] | None:
    """Return the owner and the action that have that key already, in the same game."""
    for rival in [BLOCKS] if owner == BLOCKS else SNAKES:
        for other, taken in keys[rival].items():
            if taken == place and (rival, other) != (owner, action):
                return rival, other
    return None


def are_usable(keys: Bindings) -> bool:
    """Tell whether all the keys, as a file gives them, are ones that a player could have set."""
    return all(isinstance(places, dict) for places in keys.values()) and all(
        action in DEFAULT_KEYS.get(owner, ())
        and isinstance(place, str)
        and not refusal(owner, action, place)
        and not other_holder(keys, owner, action, place)
        for owner, places in keys.items()
        for action, place in places.items()
    )


def label(place: str, labels: Mapping[str, str]) -> str:
    """Return what is printed on the key, given the labels of the player's layout."""
    if len(place) == 1:
        return labels.get(place, place.upper())
    return _PRINTED.get(place, place.capitalize())


def steering_hint(places: Iterable[str], labels: Mapping[str, str]) -> str:
    """Name a snake's four keys as briefly as is clear: "Arrows", "W A S D" or "Pad 8 4 2 6"."""
    names = [label(place, labels) for place in places]
    if names == [name.capitalize() for name in HEADINGS]:
        return "Arrows"
    if all(name.startswith("Pad ") for name in names):
        return " ".join(["Pad", *(name.removeprefix("Pad ") for name in names)])
    return " ".join(name.replace(" ", "") for name in names)
