"""A level as text that a player can type: notes and settings, then the map.

Reading does not judge whether the level can be played, so the editor can keep an unfinished one.
"""

import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level, Tile

## The setting that counts each kind of piece, by the name of its field in Level.
COUNTED: Final = {"fruit": Tile.FRUIT, "moving_fruit": Tile.MOVING_FRUIT, "monsters": Tile.MONSTER}
## The values that each setting may have, in the order in which they are written.
SETTINGS: Final = {"speed": constants.SPEEDS} | dict.fromkeys(COUNTED, constants.PIECE_COUNTS)

_TILES: Final = {case: tile for tile in Tile for case in (tile.lower(), tile.upper())}
_NUMBER: Final = re.compile(r"[+-]?\d+([.,]\d+)?")
_LOOSE_SETTING: Final = re.compile(r"(\D{1,24}?)[\s,;]{1,24}(\d+)")
_LONGEST_QUOTE: Final = 24


class Reading(NamedTuple):
    """A level, and where its map stood in the text."""

    ## It may be unplayable.
    level: Level
    ## The line of each row of the map, from 1.
    row_lines: tuple[int, ...]


class _Line(NamedTuple):
    """A line that is not blank."""

    ## From 1.
    number: int
    ## How much white space stood before its text.
    indent: int
    ## With no white space around it.
    text: str


class _Mistake(Exception):
    """Its arguments are the line's number, or None, and what is wrong there."""


def fault_in(file: Path, line: int | None, message: str) -> Fault:
    """Return a Fault of the form FILE:LINE: message, which editors can jump to."""
    return Fault(f"{file}:{line}: {message}" if line else f"{file}: {message}")


def format_level(level: Level) -> str:
    """Return the text of the level's file, with a line end after its last row."""
    settings = [f"{_spoken(name)}: {getattr(level, name)}" for name in SETTINGS]
    parts = (level.notes, settings, level.rows)
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def read_level(file: Path) -> Reading:
    """Read a level's file, however Notepad or PowerShell encoded it."""
    try:
        if not file.is_file():
            cause = "this is not a file" if file.exists() else "there is no such file"
            raise fault_in(file, None, f"{cause}; a level is a text file, such as maze.txt")
        with file.open("rb") as stream:
            data = stream.read(constants.MAX_LEVEL_BYTES + 1)
    except OSError as error:
        raise fault_in(file, None, f"this cannot be read: {error.strerror}") from error
    if len(data) > constants.MAX_LEVEL_BYTES:
        limit = constants.MAX_LEVEL_BYTES // 1024
        raise fault_in(file, None, f"this is over {limit} KB, which is too large for a level")
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text:
        raise fault_in(file, None, "this is not text; save the level as plain text")
    return parse_level(text, file)


def parse_level(text: str, file: Path) -> Reading:
    """Turn the text into a level. The file gives its name to the level and to any Fault."""
    lines = [
        _Line(number, len(line) - len(line.lstrip()), line.strip())
        for number, line in enumerate(text.splitlines(), start=1)
        if line.strip()
    ]
    try:
        start = _start_of_map([line.text for line in lines])
        given, notes = _read_settings(lines[:start])
        rows = _read_map(lines[start:])
        level = Level(file.stem, rows, notes=notes, **_with_defaults(given, rows))
    except _Mistake as mistake:
        raise fault_in(file, *mistake.args) from None
    return Reading(level, tuple(line.number for line in lines[start:]))


def _start_of_map(texts: Sequence[str]) -> int:
    start = next((place for place, text in enumerate(texts) if _looks_like_a_row(text)), len(texts))
    # A row full of pieces, such as ssXo, has no # or . to be known by: only its width.
    while start and _is_all_tiles(texts[start - 1]):
        if start < len(texts) and len(texts[start - 1]) != len(texts[start]):
            break
        start -= 1
    return start


def _looks_like_a_row(text: str) -> bool:
    ground = text.count(Tile.WALL) + text.count(Tile.FLOOR)
    return ground > 0 and (_is_all_tiles(text) or 2 * (ground + text.count(" ")) >= len(text))


def _is_all_tiles(text: str) -> bool:
    return set(text) <= _TILES.keys()


def _read_settings(lines: Sequence[_Line]) -> tuple[dict[str, tuple[int, int]], tuple[str, ...]]:
    """Return each setting's line and value, and the notes."""
    given: dict[str, tuple[int, int]] = {}
    notes = []
    for number, _, text in lines:
        name, value = _name_and_value(text)
        if name in given:
            first = given[name][0]
            raise _Mistake(number, f"{_spoken(name)} is set on line {first} too; remove one")
        if name in SETTINGS:
            given[name] = (number, _read_value(name, value, number))
        elif _NUMBER.fullmatch(value):
            known = ", ".join(map(_spoken, SETTINGS))
            raise _Mistake(number, f"{_quoted(_spoken(name))} is no setting; use one of {known}")
        elif (loose := _LOOSE_SETTING.fullmatch(text)) and _name_of(loose[1]) in SETTINGS:
            advice = f"write {_quoted(f'{loose[1]}: {loose[2]}')}, or reword it if it is a note"
            raise _Mistake(number, f"this setting has no colon; {advice}")
        else:
            notes.append(text)
    return given, tuple(notes)


def _name_and_value(text: str) -> tuple[str, str]:
    name, *rest = re.split("[:=]", text, maxsplit=1)
    return (_name_of(name), rest[0].strip()) if rest else ("", "")


def _name_of(spelling: str) -> str:
    return "_".join(re.findall(r"[^\s_-]+", spelling.lower()))


def _read_value(name: str, value: str, number: int) -> int:
    allowed = SETTINGS[name]
    if re.fullmatch(r"\+?\d{1,9}", value) and int(value) in allowed:
        return int(value)
    advice = f"use a whole number from {_span(allowed)}"
    raise _Mistake(number, f"{_spoken(name)} cannot be {_quoted(value)}; {advice}")


def _read_map(lines: Sequence[_Line]) -> tuple[str, ...]:
    if not lines:
        raise _Mistake(None, "there is no map; draw one in rows of . and #, with a snake: ssX")
    rows = tuple(map(_read_row, lines))
    ((width, _),) = Counter(map(len, rows)).most_common(1)
    ((indent, _),) = Counter(line.indent for line in lines).most_common(1)
    for line in lines:
        if len(line.text) != width:
            cause = f"this row is {len(line.text)} cells wide and the others are {width}"
            raise _Mistake(line.number, f"{cause}; use . for an empty cell")
        if line.indent != indent:
            raise _Mistake(line.number, "this row is not indented as the others are; line it up")
    widths, heights = constants.LEVEL_WIDTHS, constants.LEVEL_HEIGHTS
    if width not in widths or len(rows) not in heights:
        advice = f"make it {_span(widths)} cells wide and {_span(heights)} high"
        raise _Mistake(lines[0].number, f"the map is {width} by {len(rows)}; {advice}")
    return rows


def _read_row(line: _Line) -> str:
    if _name_and_value(line.text)[0] in SETTINGS:
        raise _Mistake(line.number, "this setting comes after the map has begun; move it above")
    text = line.text.replace(" ", Tile.FLOOR)
    for column, character in enumerate(text, start=line.indent + 1):
        if character not in _TILES:
            cause = f"unknown character {character!r} in column {column}"
            raise _Mistake(line.number, f"{cause}; a map is made of {' '.join(Tile)}")
    return "".join(_TILES[character] for character in text)


def _with_defaults(given: dict[str, tuple[int, int]], rows: Sequence[str]) -> dict[str, int]:
    values = {name: value for name, (_, value) in given.items()}
    most = constants.PIECE_COUNTS[-1]
    for name, tile in COUNTED.items():
        placed = "".join(rows).count(tile)
        if placed > most:
            raise _Mistake(None, f"the map places {placed} {_spoken(name)}; keep to {most}")
        if values.setdefault(name, placed) < placed:
            cause = f"{_spoken(name)} is {values[name]}, but the map places {placed}"
            raise _Mistake(given[name][0], f"{cause}; raise it, or remove this line")
    if "fruit" not in given and values["fruit"] + values["moving_fruit"] == 0:
        values["fruit"] = 1
    return values


def _spoken(name: str) -> str:
    return name.replace("_", " ")


def _span(values: range) -> str:
    return f"{values[0]} to {values[-1]}"


def _quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
