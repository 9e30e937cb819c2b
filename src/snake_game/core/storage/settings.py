"""What the player has chosen, and what the game remembers between two starts.

Read with `current()`, and write with `change(is_smooth=False)`. Neither waits for the disk.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple, TypedDict, Unpack

from snake_game.constants import BLOCKS_LEVELS, SPEEDS
from snake_game.core import bindings
from snake_game.core.bindings import DEFAULT_KEYS, Bindings
from snake_game.core.files import data_folder
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.storage.settings_file import SettingsFile, merged

## In pixels, for a window's width and its height.
WINDOW_SIDES: Final = range(100, 20_000)


@dataclass(frozen=True)
class Settings:
    """Each setting, with its default."""

    has_sound: bool = True
    ## False for whole steps with no effects.
    is_smooth: bool = True
    has_ghost: bool = True
    keys: Bindings = field(default_factory=lambda: DEFAULT_KEYS)
    ## The speed that was chosen for each level; see `at_chosen_speed`.
    speeds: Mapping[str, int] = field(default_factory=dict)
    ## The level that the list of levels opens on.
    last_level: str = ""
    ## The width and height that the player gave the window; or none.
    window_size: list[int] = field(default_factory=list)
    is_full_screen: bool = False
    ## The duel's set-up. Its page decides what goes in here, and checks what comes out.
    duel: Mapping[str, object] = field(default_factory=dict)
    ## The level on which Blocks starts.
    blocks_level: int = 1
    ## For all its levels; 0 for each level's own.
    campaign_speed: int = 0


class Changes(TypedDict, total=False):
    """Some of the settings. A mapping needs only the entries that are to change."""

    has_sound: bool
    is_smooth: bool
    has_ghost: bool
    keys: Bindings
    speeds: Mapping[str, int]
    last_level: str
    window_size: list[int]
    is_full_screen: bool
    duel: Mapping[str, object]
    blocks_level: int
    campaign_speed: int


class SeatKeys(NamedTuple):
    """The keys of one snake."""

    ## The heading for each key's place, to pass to `steering`.
    headings: dict[str, int]
    ## Such as "W A S D", "Arrows" or "Pad 8 4 2 6".
    hint: str


def current() -> Settings:
    """Return the settings as they are now."""
    values = _file().values
    return Settings(**{**values, "keys": merged(DEFAULT_KEYS, values.get("keys", {}))})


def change(**changes: Unpack[Changes]) -> None:
    """Apply the changes at once, and store them in the background."""
    before = vars(current())
    if merged(before, changes) != before:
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
    """Remember a speed for the level, which is given as its file has it."""
    change(speeds={_speed_entry(level): speed})


def take_note() -> str:
    """Return what went wrong with the file, the first time that it is asked for; else ""."""
    return _file().take_note()


def close() -> str:
    """Wait until every change is stored, and return any last note. Later calls read afresh."""
    file = _file()
    _file_in.cache_clear()
    file.wait()
    return file.take_note()


def _speed_entry(level: Level) -> str:
    """Name the level's own speed too, so that a new one in its file takes effect."""
    return f"{level.name}, made for speed {level.speed:g}"


def _file() -> SettingsFile:
    return _file_in(data_folder())


@cache
def _file_in(folder: Path) -> SettingsFile:
    return SettingsFile(folder / "settings.json", _CHECKS)


def _is_number_in(allowed: range, value: object) -> bool:
    return type(value) is int and value in allowed


def _are_keys(value: object) -> bool:
    if not isinstance(value, dict) or not all(isinstance(each, dict) for each in value.values()):
        return False
    keys = merged(DEFAULT_KEYS, value)
    return all(
        action in DEFAULT_KEYS.get(owner, ())
        and isinstance(place, str)
        and not bindings.refusal(owner, action, place)
        and not bindings.other_holder(keys, owner, action, place)
        for owner, places in keys.items()
        for action, place in places.items()
    )


## Tells, for each setting, whether a value from the file can be used.
_CHECKS: Final[dict[str, Callable[[Any], bool]]] = {
    **dict.fromkeys(
        ("has_sound", "is_smooth", "has_ghost", "is_full_screen"),
        lambda value: isinstance(value, bool),
    ),
    "keys": _are_keys,
    "speeds": lambda value: (
        isinstance(value, dict) and all(_is_number_in(SPEEDS, each) for each in value.values())
    ),
    "last_level": lambda value: isinstance(value, str),
    "window_size": lambda value: (
        isinstance(value, list)
        and len(value) in (0, 2)
        and all(_is_number_in(WINDOW_SIDES, side) for side in value)
    ),
    "duel": lambda value: isinstance(value, dict),
    "blocks_level": lambda value: _is_number_in(BLOCKS_LEVELS, value),
    "campaign_speed": lambda value: _is_number_in(range(SPEEDS.stop), value),
}
