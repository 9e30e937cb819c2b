"""A level as text that a player can type: notes and settings, then the map.

Reading does not judge whether the level can be played, so the editor can keep an unfinished one.
"""

import json
import re
from collections.abc import Sequence, Set
from pathlib import Path
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.fault import Fault
from snake_game.core.kinds import BY_LETTER, FRUIT, Does, kinds_that
from snake_game.core.levels import rows, settings
from snake_game.core.levels.level import Level
from snake_game.core.levels.lines import NOTE_MARK, Mistake, TextLine, lines_of
from snake_game.core.levels.settings import OPTIONAL_SETTINGS, SETTINGS, WORD_SETTINGS, spoken

## Bytes that are not UTF-8, such as a title's in Windows' ANSI code page, come back in a save.
KEEP_BYTES: Final = "surrogateescape"

# The editor's layout: a block of notes, a block that ends with the four SETTINGS, then the map.
_FOUR: Final = "".join(rf"{spoken(name)}:.*\n" for name in SETTINGS)
_EDITORS_FORM: Final = re.compile(rf"(?P<notes>\n*+(.+\n)++)\n(.+\n)*?{_FOUR}\s*\S")


class Reading(NamedTuple):
    """A parsed level, with the lines and the indent that its map had in the text."""

    ## It may be unplayable.
    level: Level
    ## The line of each row of the map, from 1.
    row_lines: tuple[int, ...]
    ## How much white space stood before each row.
    indent: int


def fault_in(file: Path, line: int | None, message: str) -> Fault:
    """Return a Fault of the form FILE:LINE: message, which editors can jump to."""
    return Fault(f"{file}:{line}: {message}" if line else f"{file}: {message}")


def format_level(level: Level) -> str:
    """Return the text of the level's file, with a line end after its last row."""
    names = [*filter(level.setting, (*WORD_SETTINGS, *OPTIONAL_SETTINGS)), *SETTINGS]
    parts = (level.notes, [f"{spoken(it)}: {level.setting(it)}" for it in names], level.rows)
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def read_level(file: Path) -> Reading:
    """Read a level's file."""
    return parse_level(read_text(file), file)


def read_text(file: Path) -> str:
    """Return the text of a level's file."""
    data = read_start(file, constants.MAX_LEVEL_BYTES, "a level is a text file, such as maze.txt")
    return decode_level(data, file)


def read_start(file: Path, limit: int, advice: str) -> bytes:
    """Return the file's bytes, up to one past the limit. `advice` is given if it is no file."""
    try:
        if not file.is_file():
            cause = "this is not a file" if file.exists() else "there is no such file"
            raise fault_in(file, None, f"{cause}; {advice}")
        with file.open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise fault_in(file, None, f"this cannot be read: {error.strerror}") from error


def decode_level(data: bytes, file: Path) -> str:
    """Decode a level file's bytes, however Notepad or PowerShell encoded them."""
    if len(data) > constants.MAX_LEVEL_BYTES:
        limit = constants.MAX_LEVEL_BYTES // 1024
        raise fault_in(file, None, f"this is over {limit} KB, which is too large for a level")
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, KEEP_BYTES if encoding.startswith("utf-8") else "replace")
    if "\0" in text:
        raise fault_in(file, None, "this is not text; save the level as plain text")
    return text


def parse_level(text: str, file: Path, *, is_lenient: bool = False) -> Reading:
    """Parse a level's text. With `is_lenient`, ignore mistakes if the map has a valid size."""
    lines, texts = lines_of(text), text.splitlines()
    saved = _saved_notes(lines, texts)
    drawn = rows.map_among([line for line in lines if line not in saved])
    level, mistakes = _with_settings(Level(file.stem, rows.read_rows(drawn)), lines, drawn, saved)
    mistake = mistakes[0] if mistakes else next(rows.mistakes_in(drawn, texts), None)
    if mistake and not (is_lenient and level.rows):
        raise fault_in(file, *mistake.args)
    return Reading(level, tuple(line.number for line in drawn), drawn[0].indent)


def _saved_notes(lines: Sequence[TextLine], texts: Sequence[str]) -> set[TextLine]:
    """Return the lines of the notes block that the editor wrote, less settings added by hand."""
    found = _EDITORS_FORM.match("\n".join(map(str.strip, texts)))
    last = found["notes"].count("\n") if found else 0
    block = {it for it in lines if it.number <= last and not settings.gives_a_number(it.text)}
    last_words = {name: line for line in lines if (name := settings.word_setting_in(line.text))}
    return block.difference(last_words.values())


def _with_settings(
    level: Level, lines: Sequence[TextLine], drawn: Sequence[TextLine], saved: Set[TextLine]
) -> tuple[Level, list[Mistake]]:
    """Return the level with its settings and notes, and the mistakes. A bad line becomes a note."""
    least = {it.setting: min(len(level.placed(it)), it.counts[-1]) for it in BY_LETTER.values()}
    top = lines.index(drawn[0]) if drawn else len(lines)
    values, given, notes, mistakes = dict[str, int | str](least), dict[str, int](), [], []
    for place, line in enumerate(sorted({*lines} - {*drawn})):
        try:
            if line in saved or line.text.startswith(NOTE_MARK):
                notes.append(line.text)
            elif not (setting := settings.setting_in(line.text)):
                settings.refuse_unknown_setting(line.text)
                rows.refuse_stray_row(line, drawn, is_next=place == top - 1 and bool(drawn))
                notes.append(line.text)
            elif place >= top:
                raise ValueError("this setting comes after the map has begun; move it above")
            elif (name := setting[0]) in given:
                raise ValueError(f"{spoken(name)} is set on line {given[name]} too; remove one")
            else:
                values[name] = settings.read_value(*setting, least.get(name, 0))
                given[name] = line.number
        except ValueError as error:
            way_out = f"if it is a note, put '{NOTE_MARK}' before it"
            mistakes.append(Mistake(line.number, f"{error}; {way_out}"))
            notes.append(f"{NOTE_MARK} {line.text}")
    has_food = any(values.get(kind.setting) for kind in kinds_that(Does.FEEDS))
    if FRUIT.setting not in given and not has_food:
        values[FRUIT.setting] = 1
    return level.changed(notes=tuple(notes), **values), mistakes
