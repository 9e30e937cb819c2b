"""A level as text that a player can type: notes and settings, then the map.

Reading does not judge whether the level can be played, so the editor can keep an unfinished one.
"""

import json
import re
from collections import Counter
from collections.abc import Sequence, Set
from pathlib import Path
from typing import Any, Final, NamedTuple

from snake_game import constants
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level, Tile
from snake_game.core.levels.lines import Mistake, TextLine, described, lines_of, span
from snake_game.core.levels.settings import (
    COUNTED,
    OPTIONAL_SETTINGS,
    SETTINGS,
    WORD_SETTINGS,
    read_settings,
    setting_in,
    spoken,
    take_word_settings,
    word_setting_in,
)

## Bytes that are not UTF-8, such as a title's in Windows' ANSI code page, come back in a save.
KEEP_BYTES: Final = "surrogateescape"

_TILES: Final = {case: tile for tile in Tile for case in (tile.lower(), tile.upper())}
## A file from before these letters may have a title that is made of them, such as "Moth".
_LATER_TILES: Final = frozenset("HhUuVv")
# Short, and with no letter thrice in a row.
_WORD: Final = re.compile(r"(?i:(?!.*(.)\1\1))([A-Z]?[a-z]{1,7}|[A-Z]{1,7}|([A-Z][a-z]{2,6}){2})")


class Reading(NamedTuple):
    """A level, and where its map stood in the text."""

    ## It may be unplayable.
    level: Level
    ## The line of each row of the map, from 1.
    row_lines: tuple[int, ...]


def fault_in(file: Path, line: int | None, message: str) -> Fault:
    """Return a Fault of the form FILE:LINE: message, which editors can jump to."""
    return Fault(f"{file}:{line}: {message}" if line else f"{file}: {message}")


def format_level(level: Level) -> str:
    """Return the text of the level's file, with a line end after its last row."""
    # The count of hunters also tells a reader that the map may have the later letters.
    has_later_tiles = not _LATER_TILES.isdisjoint("".join(level.rows))
    optional = (*WORD_SETTINGS, *OPTIONAL_SETTINGS)
    names = [n for n in optional if getattr(level, n) or (n == "hunters" and has_later_tiles)]
    names += SETTINGS
    settings = [f"{spoken(name)}: {getattr(level, name)}" for name in names]
    parts = (level.notes, settings, level.rows)
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def read_level(file: Path) -> Reading:
    """Read a level's file."""
    return parse_level(read_text(file), file)


def read_text(file: Path) -> str:
    """Return the text of a level's file."""
    try:
        if not file.is_file():
            cause = "this is not a file" if file.exists() else "there is no such file"
            raise fault_in(file, None, f"{cause}; a level is a text file, such as maze.txt")
        with file.open("rb") as stream:
            data = stream.read(constants.MAX_LEVEL_BYTES + 1)
    except OSError as error:
        raise fault_in(file, None, f"this cannot be read: {error.strerror}") from error
    return decode_level(data, file)


def decode_level(data: bytes, file: Path) -> str:
    """Return the text, however Notepad or PowerShell encoded it."""
    if len(data) > constants.MAX_LEVEL_BYTES:
        limit = constants.MAX_LEVEL_BYTES // 1024
        raise fault_in(file, None, f"this is over {limit} KB, which is too large for a level")
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, KEEP_BYTES if encoding.startswith("utf-8") else "replace")
    if "\0" in text:
        raise fault_in(file, None, "this is not text; save the level as plain text")
    return text


def parse_level(text: str, file: Path) -> Reading:
    """Turn the text into a level. The file gives its name to the level and to any Fault."""
    lines = lines_of(text)
    try:
        start = _start_of_map(lines)
        words, others = take_word_settings(lines[:start])
        given, notes = read_settings(others)
        rows = _read_map(lines[start:])
        _refuse_rows_of_spaces(text.splitlines(), lines[start:])
        values: dict[str, Any] = {**_with_defaults(given, rows), **words}
        level = Level(file.stem, rows, notes=notes, **values)
    except Mistake as mistake:
        raise fault_in(file, *mistake.args) from None
    return Reading(level, tuple(line.number for line in lines[start:]))


def _start_of_map(lines: Sequence[TextLine]) -> int:
    """Let the later letters mark the top row only if the rest of the file shows that it has any."""
    start = _first_row(lines, _TILES.keys() - _LATER_TILES)
    settings = filter(None, (setting_in(line.text) for line in lines[:start]))
    if any(name == "hunters" for name, _ in settings) or any(
        _LATER_TILES.intersection(line.text) for line in lines[start:]
    ):
        return _first_row(lines, _TILES.keys())
    return start


def _first_row(lines: Sequence[TextLine], tiles: Set[str]) -> int:
    rows = (place for place, line in enumerate(lines) if _looks_like_a_row(line.text, tiles))
    start = next(rows, len(lines))
    while start and _is_row_of_pieces(lines[start - 1], lines[start : start + 2], tiles):
        start -= 1
    return start


def _is_row_of_pieces(line: TextLine, rows_below: Sequence[TextLine], tiles: Set[str]) -> bool:
    """Tell a row with no # or . to be known by, such as ssXo, from a title, such as Motto."""
    if set(line.text) <= tiles and (not rows_below or len(line.text) == len(rows_below[0].text)):
        return True
    if not rows_below or not set(line.text.replace(" ", "")) <= tiles:
        return False
    first, second = rows_below[0].number, rows_below[-1].number
    is_spaced_as_a_row = first - line.number <= max(1, second - first)
    words = line.text.strip("#. ").split(" ")
    is_title = all(map(_WORD.fullmatch, words)) and max(map(len, words)) > 1
    return is_spaced_as_a_row and not is_title


def _looks_like_a_row(text: str, tiles: Set[str]) -> bool:
    ground = text.count(Tile.WALL) + text.count(Tile.FLOOR)
    is_mostly_ground = 2 * (ground + text.count(" ")) >= len(text)
    return ground > 0 and (set(text) <= tiles or is_mostly_ground) and not setting_in(text)


def _read_map(lines: Sequence[TextLine]) -> tuple[str, ...]:
    if not lines:
        raise Mistake(None, "there is no map; draw one in rows of . and #, with a snake: ssX")
    rows = tuple(map(_read_row, lines))
    ((width, _),) = Counter(map(len, rows)).most_common(1)
    ((indent, _),) = Counter(line.indent for line in lines).most_common(1)
    for line in lines:
        if len(line.text) != width:
            cause = f"this row is {len(line.text)} cells wide and the others are {width}"
            raise Mistake(line.number, f"{cause}; use . for an empty cell")
        if line.indent != indent:
            raise Mistake(line.number, "this row is not indented as the others are; line it up")
    widths, heights = constants.LEVEL_WIDTHS, constants.LEVEL_HEIGHTS
    if width not in widths or len(rows) not in heights:
        advice = f"make it {span(widths)} cells wide and {span(heights)} high"
        raise Mistake(lines[0].number, f"the map is {width} by {len(rows)}; {advice}")
    return rows


def _read_row(line: TextLine) -> str:
    if setting_in(line.text) or word_setting_in(line.text):
        raise Mistake(line.number, "this setting comes after the map has begun; move it above")
    text = line.text.replace(" ", Tile.FLOOR)
    for column, character in enumerate(text, start=line.indent + 1):
        if character not in _TILES:
            cause = f"unknown character {described(character)} in column {column}"
            raise Mistake(line.number, f"{cause}; a map is made of {' '.join(Tile)}")
    return "".join(_TILES[character] for character in text)


def _refuse_rows_of_spaces(texts: Sequence[str], rows: Sequence[TextLine]) -> None:
    """Such a line may be a row of floor or a blank line, and a guess would change the map."""
    (first, indent, top_row), last = rows[0], rows[-1].number
    # Text that was copied from a console has spaces at the end of every line.
    is_padded = any(text.strip() and text.endswith(" ") for text in texts)
    for number, text in enumerate(texts, start=1):
        width = len(text) - indent
        is_inside = first < number < last and 2 * width > len(top_row)
        is_at_edge = number in (first - 1, last + 1) and width == len(top_row) and not is_padded
        if text.isspace() and (is_inside or is_at_edge):
            raise Mistake(number, "this row is only spaces; use . for an empty cell, or remove it")


def _with_defaults(given: dict[str, tuple[int, int]], rows: Sequence[str]) -> dict[str, int]:
    values = {name: value for name, (_, value) in given.items()}
    most = constants.PIECE_COUNTS[-1]
    for name, tile in COUNTED.items():
        placed = "".join(rows).count(tile)
        if placed > most:
            raise Mistake(None, f"the map places {placed} {spoken(name)}; keep to {most}")
        if values.setdefault(name, placed) < placed:
            cause = f"{spoken(name)} is {values[name]}, but the map places {placed}"
            raise Mistake(given[name][0], f"{cause}; raise it, or remove this line")
    if "fruit" not in given and values["fruit"] + values["moving_fruit"] == 0:
        values["fruit"] = 1
    return values
