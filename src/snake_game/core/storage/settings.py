"""What the player has chosen, and what the game remembers between two starts.

Read with `current()`, and write with `change(is_smooth=False)`. Neither waits for the disk.
"""

# ruff: noqa: RUF009 - `_setting` returns a field.

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, fields, replace
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from snake_game.constants import BLOCKS_LEVELS, SPEEDS
from snake_game.core import bindings
from snake_game.core.bindings import DEFAULT_KEYS, Bindings, are_usable
from snake_game.core.files import data_folder
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.storage.settings_file import SettingsFile, merged

## In pixels, for a window's width and its height.
WINDOW_SIDES: Final = range(100, 20_000)


def _setting(default: object, is_usable: Callable[[Any], bool] = lambda _: True) -> Any:  # noqa: ANN401
    """Return a field with that default, and a check of a stored value's type and validity."""

    def check(value: object) -> bool:
        return type(value) is type(default) and is_usable(value)

    return field(default_factory=lambda: copy(default), metadata={"check": check})


def _are_in(allowed: range, values: Iterable[object]) -> bool:
    return all(type(value) is int and value in allowed for value in values)


@dataclass(frozen=True)
class Settings:
    """Each setting, with its default and its check. A new one is one more line."""

    has_sound: bool = _setting(True)
    ## False for whole steps with no effects.
    is_smooth: bool = _setting(True)
    has_ghost: bool = _setting(True)
    keys: Bindings = _setting(DEFAULT_KEYS, lambda keys: are_usable(merged(DEFAULT_KEYS, keys)))
    ## The speed that was chosen for each level; see `at_chosen_speed`.
    speeds: Mapping[str, int] = _setting({}, lambda speeds: _are_in(SPEEDS, speeds.values()))
    ## The level that the list of levels opens on.
    last_level: str = _setting("")
    ## The width and height that the player gave the window; or none.
    window_size: list[int] = _setting(
        [], lambda size: len(size) in (0, 2) and _are_in(WINDOW_SIDES, size)
    )
    is_full_screen: bool = _setting(False)
    ## The duel's set-up. Its page decides what goes in here, and checks what comes out.
    duel: Mapping[str, object] = _setting({})
    ## The quick game's set-up; see core/levels/quick.py.
    quick: Mapping[str, object] = _setting({})
    ## The level on which Blocks starts.
    blocks_level: int = _setting(1, BLOCKS_LEVELS.__contains__)
    ## The speed of all the campaign's levels; 0 if each runs at its own.
    campaign_speed: int = _setting(0, range(SPEEDS.stop).__contains__)
    ## The name of the look that each player has chosen, by the player's id.
    looks: Mapping[str, object] = _setting({})


_CHECKS: Final = {each.name: each.metadata["check"] for each in fields(Settings)}


class SeatKeys(NamedTuple):
    """The keys of one snake."""

    ## The heading of each key, by the key's name on a US keyboard.
    headings: dict[str, int]
    ## Such as "W A S D", "Arrows" or "Pad 8 4 2 6".
    hint: str


def current() -> Settings:
    """Return the settings as they are now."""
    values = _file().values
    return Settings(**{**values, "keys": merged(DEFAULT_KEYS, values.get("keys", {}))})


def change(**changes: object) -> None:
    """Change settings now, and save them in the background. A mapping is merged, not replaced."""
    if Settings(**merged(vars(before := current()), changes)) != before:
        _file().change(changes)


def seat_keys(seat: int, labels: Mapping[str, str]) -> SeatKeys:
    """Return the keys of snake 0 to 3, named with the labels from `ui.keyboard.labels()`."""
    places = current().keys[bindings.SNAKES[seat]]
    headings = {places[action]: heading for action, heading in bindings.HEADINGS.items()}
    return SeatKeys(headings, bindings.steering_hint(headings, labels))


def at_chosen_speed(level: Level) -> Level:
    """Return the level at the speed that the player chose for it, if any."""
    own = nearest_speed(level.speed)
    chosen = current().speeds.get(_speed_entry(level), own)
    return level if chosen == own else replace(level, speed=chosen)


def choose_speed(level: Level, speed: int) -> None:
    """Remember the speed chosen for a level. Pass the level at its file's own speed."""
    change(speeds={_speed_entry(level): speed})


def take_note() -> str:
    """Return any problem with the settings file that has not been reported yet, or ""."""
    return _file().take_note()


def close() -> str:
    """Wait until every change is stored, and return any last note. Later calls read afresh."""
    file = _file()
    _file_in.cache_clear()
    file.wait()
    return file.take_note()


def _speed_entry(level: Level) -> str:
    """Return the level's key in `speeds`. A new speed in its file gives a new key."""
    return f"{level.name}, made for speed {level.speed:g}"


def _file() -> SettingsFile:
    return _file_in(data_folder())


@cache
def _file_in(folder: Path) -> SettingsFile:
    return SettingsFile(folder / "settings.json", _CHECKS)
