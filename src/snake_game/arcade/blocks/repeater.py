"""Keys that repeat while they are held."""

import math

from snake_game.arcade.blocks import constants
from snake_game.ui.clock import Clock, now
from snake_game.ui.keyboard import Keyboard


class Repeater:
    """Repeats a held key by the game's clock, as each system's own repeat has another pace."""

    def __init__(self, keyboard: Keyboard, *places: str) -> None:
        """Watch those keys. If several are held, the one that was pressed last repeats."""
        self._keyboard = keyboard
        self._clocks = {key: Clock(constants.REPEAT_SECONDS) for key in places}

    @property
    def due(self) -> float:
        """When the next repeat is to come; never, if no key is held."""
        held = self._held()
        return self._clocks[held[-1]].due if held else math.inf

    def note_press(self, key: str) -> None:
        """Start the wait for the key's first repeat, if it is one of those watched."""
        if key in self._clocks:
            self._clocks[key] = self._clocks.pop(key)
            self._delay(key)

    def take_repeat(self) -> str:
        """Return the key whose repeat is due, or "" if there is none."""
        held = self._held()
        for overruled in held[:-1]:
            self._delay(overruled)
        if now() < self.due:
            return ""
        self._clocks[held[-1]].tick()
        return held[-1]

    def _held(self) -> list[str]:
        return [key for key in self._clocks if self._keyboard.is_down(key)]

    def _delay(self, key: str) -> None:
        self._clocks[key].due = now() + constants.REPEAT_DELAY_SECONDS
