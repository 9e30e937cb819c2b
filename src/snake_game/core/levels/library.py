"""The levels that come with the game and the player's own: listing, finding and saving them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from importlib import resources
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.constants import MAX_LEVEL_BYTES
from snake_game.core.fault import Fault
from snake_game.core.files import clear_leftovers, data_folder, real_path, write_atomically
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.file_format import (
    KEEP_BYTES,
    Reading,
    fault_in,
    format_level,
    read_level,
    read_text,
)
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import CLASSIC, HARD, Level
from snake_game.core.levels.puzzles import PUZZLES
from snake_game.core.levels.quick import setup_named
from snake_game.core.text import is_plain

## The two levels that have no file, by name.
BUILT_IN: Final = {level.name: level for level in (CLASSIC, HARD)}
## The level files in the package, in the campaign's order.
BUNDLED: Final = tuple(stage.name for stage in STAGES)
## No player's level can have these names. A player's level may share any other bundled level's
## name, as it may be older: NAME then finds the player's, and `campaign/NAME` the bundled one.
RESERVED: Final = (
    "Pond", "Orchard", "Butterfly", "Rooms", "Islands", "Pillars",
    "Speedway", "Hourglass", "Zoo", "Spiral", "Labyrinth", "Lair",
)  # fmt: skip
BUNDLED_FOLDER: Final = Path(str(resources.files("snake_game"))) / "levels"
## What a level is called until the player names it.
UNTITLED: Final = "My level"
SUFFIX: Final = ".txt"
LEVEL_FILES: Final = "*.[tT][xX][tT]"
## In characters; short enough for any file system.
LONGEST_NAME: Final = 40

_DEVICE: Final = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)
_IN_CAMPAIGN: Final = "campaign/"
_FORBIDDEN: Final = '<>:"/\\|?*'


class Source(NamedTuple):
    """A level's name, address and file, known without reading the file."""

    name: str
    ## What finds this level and no other: its name where that is enough, else a path.
    address: str
    ## None for Classic, Hard and a level that has never been saved.
    file: Path | None = None
    ## Such a level is never changed, only copied.
    is_bundled: bool = False


class Listed(NamedTuple):
    """The result of reading a Source: its level, or why it cannot be played."""

    name: str
    ## None if it cannot be played.
    level: Level | None
    ## Why it cannot be played, as FILE:LINE: cause; else empty.
    fault: str
    is_bundled: bool
    ## What `find_level` and the editor know it by.
    address: str


def levels_folder() -> Path:
    """Return the folder of the player's own levels. It may not exist yet."""
    return data_folder() / "levels"


def list_sources() -> list[Source]:
    """Return Classic, Hard, the bundled levels, then the player's by name. No file is read."""
    sources = [Source(name, name, is_bundled=True) for name in BUILT_IN]
    sources += map(_bundled_source, BUNDLED)
    taken = {source.address.casefold() for source in sources}
    clear_leftovers(levels_folder())
    files = levels_folder().glob(LEVEL_FILES)
    for file in sorted(files, key=lambda file: (file.stem.casefold(), file)):
        is_taken = file.stem.casefold() in taken
        sources.append(Source(file.stem, str(real_path(file)) if is_taken else file.stem, file))
        taken.add(file.stem.casefold())
    return sources


def read_source(source: Source) -> Listed:
    """Read the source, and return its level or the reason why that cannot be played."""
    try:
        level, fault = _open(source), ""
    except Fault as error:
        level, fault = None, str(error)
    return Listed(source.name, level, fault, source.is_bundled, source.address)


def list_levels() -> list[Listed]:
    """Read every level, broken ones included."""
    return [read_source(source) for source in list_sources()]


def own_puzzles() -> list[Level]:
    """Return those of the player's levels that are puzzles, and can be played."""
    found = []
    for source in list_sources():
        # Only files that say "puzzle" are checked, so that a long list opens quickly.
        with suppress(Fault):
            if source.file and not source.is_bundled and "puzzle" in read_text(source.file).lower():
                found.append(_open(source))
    return [level for level in found if level.puzzle]


def find_level(name_or_file: str) -> Level:
    """Return the playable level of that name, in any case, or in that file."""
    source = locate(name_or_file)
    if source is None:
        raise Fault(f"there is no level or file named {name_or_file}; 'levels' lists the names")
    return _open(source)


def bundled_level(name: str) -> Level:
    """Return the bundled level or puzzle of that name, whatever levels the player has."""
    return _open(_bundled_source(name))


def recognised(level: Level) -> Level:
    """Return a replay's level, marked as bundled if a bundled level has its name and map."""
    name = level.name
    ours = bundled_level(name) if name in (*BUNDLED, *PUZZLES) else BUILT_IN.get(name)
    if setup := setup_named(name):
        ours = setup.level
    return replace(level, is_bundled=bool(ours and fingerprint(ours) == fingerprint(level)))


def open_level(path: Path) -> Level:
    """Read a level's file, and refuse it if it cannot be played."""
    return playable(read_level(path), path)


def playable(reading: Reading, path: Path) -> Level:
    """Return the level that was read from there, or refuse it if it cannot be played."""
    level, row_lines, indent = reading
    for message, cell in find_flaws(level, indent):
        raise fault_in(path, row_lines[cell.row] if cell else None, message)
    return level


def named(name: str) -> Source | None:
    """Return the listed level that has the name as its address, in any case."""
    sources = (each for each in list_sources() if not Path(each.address).is_absolute())
    return next((each for each in sources if each.address.casefold() == name.casefold()), None)


def in_campaign(name: str) -> Source | None:
    """Return the bundled level whose address is `campaign/NAME`, or None."""
    return named(_IN_CAMPAIGN + name)


def locate(name_or_file: str) -> Source | None:
    """Find a level by name, else as a file's path, else by the name without .txt."""
    if source := named(name_or_file):
        return source
    # Unlike Path.is_file, this says no to a name that is too long to be a file's.
    if not os.path.isfile(name_or_file):  # noqa: PTH113
        name = without_suffix(name_or_file)
        return named(name) or in_campaign(name)
    file = Path(name_or_file)
    real = real_path(file)
    listed = (each for each in list_sources() if each.file and real_path(each.file) == real)
    return next(listed, Source(file.stem, str(real), file))


def without_suffix(name: str) -> str:
    """Return the name without its .txt, if it has one."""
    return name[: -len(SUFFIX)] if name.lower().endswith(SUFFIX) else name


def typed_name(typed: str) -> str:
    """Return a typed level name without leading spaces and without .txt."""
    return without_suffix(typed.lstrip())


def own_source(name: str) -> Source:
    """Return where a level of that name is saved: in the file that has it now, or a new one."""
    return named(name) or Source(name, name, levels_folder() / (name + SUFFIX))


def numbered(name: str) -> Iterator[str]:
    """Yield the name, and then the name with 2, 3 and so on after it."""
    yield name
    for number in count(2):
        yield f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}"


def validate_name(name: str) -> str:
    """Return why a level cannot be saved under that name, or "" if it can."""
    if (source := named(name)) and source.is_bundled:
        return f"{source.name} comes with the game; give your copy another name."
    return validate_spelling(name)


def validate_spelling(name: str) -> str:
    """Return why the name is no valid file name here or on Windows, or "" if it is valid."""
    if not name.strip():
        return "A level needs a name."
    if len(name) > LONGEST_NAME:
        return f"A name has at most {LONGEST_NAME} characters."
    if any(character in _FORBIDDEN for character in name):
        return f"Windows allows none of {' '.join(_FORBIDDEN)} in a name."
    if not all(map(is_plain, name)):
        return "A name cannot hold emoji or control characters."
    if name.endswith((".", " ")):
        return "Windows allows no dot or space at the end of a name."
    if _DEVICE.fullmatch(name):
        return f"Windows keeps the name {name} for a device."
    return ""


def save_level(level: Level, file: Path) -> None:
    """Write the level to the file, whether or not it can be played."""
    data = format_level(level).encode(errors=KEEP_BYTES)
    if len(data) > MAX_LEVEL_BYTES:
        raise fault_in(file, None, "the notes would make this too large to be read again")
    write_atomically(file, data)


def _bundled_source(name: str) -> Source:
    address = name if name in RESERVED else _IN_CAMPAIGN + name
    folder = BUNDLED_FOLDER / "puzzles" if name in PUZZLES else BUNDLED_FOLDER
    return Source(name, address, folder / (name + SUFFIX), is_bundled=True)


def _open(source: Source) -> Level:
    if not source.file:
        return BUILT_IN[source.name]
    level = open_level(source.file)
    return replace(level, is_bundled=True) if source.is_bundled else level
