"""What a player can do to the window, as plain values."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, NamedTuple, TypeGuard

from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.ui.geometry import Point

ARROW_KEYS: Final = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
## The heading of each letter key that acts as an arrow, by its place on a US keyboard.
LETTER_KEYS: Final = {"w": UP, "s": DOWN, "a": LEFT, "d": RIGHT}
DIRECTION_KEYS: Final = ARROW_KEYS | LETTER_KEYS
## How each key changes a number, or leafs through pages. On many keyboards + is Shift and =.
SIDE_STEPS: Final = {"left": -1, "a": -1, "right": 1, "d": 1}
SIGN_STEPS: Final = {"-": -1, "+": 1, "=": 1}
## Either key pauses the game, and either resumes it.
PAUSE_KEYS: Final = ("space", "p")
## A click on a hint presses the key that is written on it. A Mac's Delete key is Backspace.
DELETE_KEYS: Final = ("delete", "del", "backspace")


class KeyPress(NamedTuple):
    """A key went down."""

    ## In lower case: "w", "+", "up", "enter", "esc", "space", "tab", "ctrl+s". On a layout that
    ## is not Latin, and where the page goes by place, it is the key's place.
    name: str
    ## What it types, if anything.
    text: str = ""
    ## True when the system sends it again because it is being held.
    is_repeat: bool = False
    ## The name of the key that lies there on a US keyboard, on any layout: "w", "1", "up", "pad 8".
    place: str = ""


class Action(Enum):
    """What the mouse did."""

    ## It moved with no button down.
    HOVER = auto()
    CLICK = auto()
    ## It moved with the left button down.
    DRAG = auto()
    RIGHT_CLICK = auto()
    RIGHT_DRAG = auto()
    ## The wheel turned away from the player.
    WHEEL_UP = auto()
    ## The wheel turned toward the player.
    WHEEL_DOWN = auto()


class Mouse(NamedTuple):
    """The mouse moved, or one of its buttons went down."""

    action: Action
    ## Where on the page, whatever the window's size.
    point: Point


@dataclass(frozen=True)
class Interrupted:
    """Play should pause: the player switched to another window, or the game was held up."""


Event = KeyPress | Mouse | Interrupted


class Quit(Exception):
    """The player closed the game. Whatever must be kept is stored in a `finally` on the way out."""


class Leave(Exception):
    """The player pressed Esc in a game, to go back to the menu."""


def is_click(event: Event | None) -> TypeGuard[Mouse]:
    """Tell whether the left button went down."""
    return isinstance(event, Mouse) and event.action is Action.CLICK


def pressed(event: Event | None) -> str:
    """Return the key's name if the event is a fresh press, and "" for anything else."""
    return event.name if isinstance(event, KeyPress) and not event.is_repeat else ""
