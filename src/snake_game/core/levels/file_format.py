"""A level as text that a player can type: notes and settings, then the map.

Reading does not judge whether the level can be played, so the editor can keep an unfinished one.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence, Set
from pathlib import Path
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.fault import Fault
from snake_game.core.kinds import BY_LETTER, FRUIT, Does, Kind, Since, kinds_since, kinds_that
from snake_game.core.levels.level import Level, Tile
from snake_game.core.levels.lines import Mistake, TextLine, lines_of, span, unknown_character
from snake_game.core.levels.settings import (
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

## A file from before this kind and these letters may have a title made of them, such as "Moth".
_SECOND_KIND: Final = kinds_since(Since.SECOND)[0]
_SECOND_TILES: Final = frozenset(
    case
    for tile in (_SECOND_KIND.letter, Tile.SECOND_TELEPORTER, Tile.THIRD_TELEPORTER)
    for case in (tile.upper(), tile.lower())
)
# Short, and with no letter thrice in a row.
_WORD: Final = re.compile(r"(?i:(?!.*(.)\1\1))([A-Z]?[a-z]{1,7}|[A-Z]{1,7}|([A-Z][a-z]{2,6}){2})")


class Reading(NamedTuple):
    """A level, and where its map stood in the text."""

    ## It may be unplayable.
    level: Level
    ## The line of each row of the map, from 1.
    row_lines: tuple[int, ...]
    ## How much white space stood before each.
    indent: int


def fault_in(file: Path, line: int | None, message: str) -> Fault:
    """Return a Fault of the form FILE:LINE: message, which editors can jump to."""
    return Fault(f"{file}:{line}: {message}" if line else f"{file}: {message}")


def format_level(level: Level) -> str:
    """Return the text of the level's file, with a line end after its last row."""
    # That kind's count also tells a reader that the map may have the letters that came with it.
    needed = "" if _SECOND_TILES.isdisjoint("".join(level.rows)) else _SECOND_KIND.setting
    optional = (*WORD_SETTINGS, *OPTIONAL_SETTINGS)
    names = [name for name in optional if level.setting(name) or name == needed]
    names += SETTINGS
    settings = [f"{spoken(name)}: {level.setting(name)}" for name in names]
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
        rows = _read_map(lines[start:], _tiles_for(given.keys()))
        _refuse_rows_of_spaces(text.splitlines(), lines[start:])
        level = Level(file.stem, rows, notes=notes).changed(**_with_defaults(given, rows), **words)
    except Mistake as mistake:
        raise fault_in(file, *mistake.args) from None
    return Reading(level, tuple(line.number for line in lines[start:]), lines[start].indent)


def _kinds_for(settings: Collection[str]) -> list[Kind]:
    """Return the kinds whose letters count in a file that has those settings."""
    kinds = BY_LETTER.values()
    return [kind for kind in kinds if kind.since is not Since.LATER or kind.setting in settings]


def _tiles_for(settings: Collection[str]) -> dict[str, str]:
    """Return what each character stands for in a file that has those settings."""
    tiles = (*Tile, *(kind.letter for kind in _kinds_for(settings)))
    return {case: tile for tile in tiles for case in (tile.lower(), tile.upper())}


def _start_of_map(lines: Sequence[TextLine]) -> int:
    """Let a newer letter mark the top row only if the rest of the file shows that it may."""
    start = _first_row(lines, _tiles_for(()).keys() - _SECOND_TILES)
    settings = dict(filter(None, (setting_in(line.text) for line in lines[:start])))
    has_second = _SECOND_KIND.setting in settings or any(
        _SECOND_TILES.intersection(line.text) for line in lines[start:]
    )
    return _first_row(lines, _tiles_for(settings).keys() - (() if has_second else _SECOND_TILES))


def _first_row(lines: Sequence[TextLine], tiles: Set[str]) -> int:
    rows = (place for place, line in enumerate(lines) if _looks_like_a_row(line.text, tiles))
    start = next(rows, len(lines))
    while start and _is_row_of_pieces(lines[start - 1], lines[start : start + 2], tiles):
        start -= 1
    return start


def _is_row_of_pieces(line: TextLine, rows_below: Sequence[TextLine], tiles: Set[str]) -> bool:
    """Tell a row with no # or . to be known by, such as ssXo, from a title, such as Motto."""
    if not rows_below or not set(line.text.replace(" ", "")) <= tiles:
        return set(line.text) <= tiles
    first, second = rows_below[0].number, rows_below[-1].number
    is_spaced_as_a_row = first - line.number <= max(1, second - first)
    words = line.text.strip("#. ").split(" ")
    is_title = all(map(_WORD.fullmatch, words)) and max(map(len, words)) > 1
    if set(line.text) <= tiles and len(line.text) == len(rows_below[0].text):
        # A word as wide as the map is a row, unless it stands apart and the snake is not in it.
        return is_spaced_as_a_row or not is_title or Tile.HEAD in line.text.upper()
    return is_spaced_as_a_row and not is_title


def _looks_like_a_row(text: str, tiles: Set[str]) -> bool:
    ground = text.count(Tile.WALL) + text.count(Tile.FLOOR)
    is_mostly_ground = 2 * (ground + text.count(" ")) >= len(text)
    return ground > 0 and (set(text) <= tiles or is_mostly_ground) and not setting_in(text)


def _read_map(lines: Sequence[TextLine], tiles: Mapping[str, str]) -> tuple[str, ...]:
    if not lines:
        raise Mistake(None, "there is no map; draw one in rows of . and #, with a snake: ssX")
    widths, heights = constants.LEVEL_WIDTHS, constants.LEVEL_HEIGHTS
    # In a map that is otherwise sound, an unknown character is left for the editor to show.
    is_even = len({(line.indent, len(line.text)) for line in lines}) == 1
    is_sound = is_even and len(lines) in heights and len(lines[0].text) in widths
    rows = tuple(_read_row(line, tiles, keeps_unknown=is_sound) for line in lines)
    ((width, _),) = Counter(map(len, rows)).most_common(1)
    ((indent, _),) = Counter(line.indent for line in lines).most_common(1)
    for line in lines:
        if len(line.text) != width:
            cause = f"this row is {len(line.text)} cells wide and the others are {width}"
            raise Mistake(line.number, f"{cause}; use . for an empty cell")
        if line.indent != indent:
            raise Mistake(line.number, "this row is not indented as the others are; line it up")
    if width not in widths or len(rows) not in heights:
        advice = f"make it {span(widths)} cells wide and {span(heights)} high"
        raise Mistake(lines[0].number, f"the map is {width} by {len(rows)}; {advice}")
    return rows


def _read_row(line: TextLine, tiles: Mapping[str, str], *, keeps_unknown: bool) -> str:
    if setting_in(line.text) or word_setting_in(line.text):
        raise Mistake(line.number, "this setting comes after the map has begun; move it above")
    text = line.text.replace(" ", Tile.FLOOR)
    for column, character in enumerate(text, start=line.indent + 1):
        if character not in tiles and not (keeps_unknown and character.isprintable()):
            raise Mistake(line.number, unknown_character(character, column))
    return "".join(tiles.get(character, character) for character in text)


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
    for kind in _kinds_for(given.keys()):
        name, placed, most = kind.setting, "".join(rows).count(kind.letter), kind.counts[-1]
        if placed > most:
            raise Mistake(None, f"the map places {placed} {spoken(name)}; keep to {most}")
        if values.setdefault(name, placed) < placed:
            cause = f"{spoken(name)} is {values[name]}, but the map places {placed}"
            raise Mistake(given[name][0], f"{cause}; raise it, or remove this line")
    has_food = any(values.get(kind.setting) for kind in kinds_that(Does.FEEDS))
    if FRUIT.setting not in given and not has_food:
        values[FRUIT.setting] = 1
    return values
