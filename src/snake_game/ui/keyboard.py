"""Turn Tk's key events into Keys that mean the same on every system and every layout."""

import unicodedata
from string import ascii_lowercase
from turtle import Screen
from typing import TYPE_CHECKING, Final

from snake_game.core.storage import settings
from snake_game.ui import system
from snake_game.ui.events import KeyPress

if TYPE_CHECKING:
    from tkinter import Event, Misc

## Our names for the keys that Tk calls something else.
NAMES: Final = {"return": "enter", "escape": "esc", "iso_left_tab": "tab"}
## Our name for each key that only changes other keys, by how Tk's name begins.
MODIFIERS: Final = {
    **dict.fromkeys(("shift_l", "shift_r"), "shift"),
    **dict.fromkeys(("caps_lock", "shift_lock"), "caps lock"),
    **dict.fromkeys(("alt", "option", "iso_level", "mode_switch"), "alt"),
    **dict.fromkeys(("meta", "command", "super", "win_"), "the system's key"),
    "control": "ctrl",
    "num_lock": "num lock",
    "iso_next": "the layout's key",
}
## A page gets these keys only if they are in `window.places`.
MODIFIER_NAMES: Final = frozenset(MODIFIERS.values())
LETTERS: Final = frozenset(ascii_lowercase)
## A lone snake is steered by the keys of both these seats. Hints name them in this order.
SOLO_SEATS: Final = (1, 0)


def labels() -> dict[str, str]:
    """Map each key's place (its name on a US keyboard) to its label: "w" is "Z" in France."""
    typed = system.layout(_kind())
    latin = typed if _is_latin(typed) else {}
    return {place: (latin.get(place) or place).upper() for place in system.PC_PLACES.values()}


def with_labels(text: str) -> str:
    """Fill in the label of each place that is named in braces, as in "{w} {a} {s} {d}".

    "{steering}" stands for all the keys of a snake that plays alone.
    """
    printed = labels()
    hints = [settings.seat_keys(seat, printed).hint for seat in SOLO_SEATS]
    steering = " or ".join(hints).replace("Arrows", "the arrows")
    return text.format_map({**printed, "steering": steering})


class Keyboard:
    """Knows which keys are down, and so can tell a fresh press from a repeat."""

    def __init__(self) -> None:
        """Start with no key down."""
        self._kind = _kind()
        self._down: dict[int, KeyPress] = {}
        self._last_release: tuple[int, int] | None = None

    def press(self, event: "Event[Misc]") -> KeyPress:
        """Return the KeyPress that went down."""
        number = system.key_number(self._kind, event)
        if modifier := _modifier_name(event.keysym):
            key = KeyPress(modifier, "", number in self._down, modifier)
            # Only Shift can be held to play. A lock may never report its release.
            if modifier == "shift":
                self._down[number] = key
            return key
        place = system.places(self._kind).get(number, "")
        text = event.char if event.char.isprintable() or not event.char.isascii() else ""
        name = self._name(event, place, text)
        shift = "shift+" if int(event.state) & system.SHIFT_BIT else ""
        if name in LETTERS and system.is_shortcut(self._kind, event):
            name, place, text = f"ctrl+{shift}{name}", "", ""
        elif name == "tab":
            name = shift + name
        # Windows repeats a key as presses alone, X11 as a release and a press at the same time.
        is_repeat = number in self._down or self._last_release == (number, event.time)
        self._down[number] = KeyPress(name, text, is_repeat, place or name)
        return self._down[number]

    def release(self, event: "Event[Misc]") -> None:
        """Note that a key came up."""
        number = system.key_number(self._kind, event)
        self._down.pop(number, None)
        self._last_release = (number, event.time)
        # A Mac may report no release for a key that came up while Cmd was down.
        if event.keysym.startswith("Meta"):
            self.release_all()

    def release_all(self) -> None:
        """Forget the keys that are down, as their releases will go to another window."""
        self._down.clear()

    def is_down(self, name: str) -> bool:
        """Tell whether the key of that name, or at that place, is being held."""
        return any(name in (key.name, key.place) for key in self._down.values())

    def held_places(self) -> list[str]:
        """Return the places of the keys that are being held, in the order of their presses."""
        return [key.place for key in self._down.values()]

    def _name(self, event: "Event[Misc]", place: str, text: str) -> str:
        """Name a key by what it types on a Latin layout, and by its place on any other."""
        symbol = event.keysym.lower().removeprefix("kp_")
        name = text.strip().lower() or NAMES.get(symbol, symbol)
        if place not in LETTERS or name in LETTERS:
            return name
        if len(name) == 1 and name.isalpha():
            return name if unicodedata.name(name, "").startswith("LATIN") else place
        # A sign says nothing of the layout: Greek has one at Q, and so has Dvorak.
        typed = system.layout(self._kind)
        if typed and not _is_latin(typed):
            return place
        return typed.get(place) or name


def _modifier_name(keysym: str) -> str:
    starts = sorted(filter(keysym.lower().startswith, MODIFIERS), key=len)
    return MODIFIERS[starts[-1]] if starts else ""


def _is_latin(layout: dict[str, str]) -> bool:
    return "e" in layout.values()


def _kind() -> str:
    return system.kind_of(Screen().getcanvas())
