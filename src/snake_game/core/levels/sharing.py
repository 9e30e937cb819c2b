"""A level as text for a chat, and how such a text, or a file, joins the player's levels."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.constants import MAX_LEVEL_BYTES
from snake_game.core.fault import Fault
from snake_game.core.levels import library
from snake_game.core.levels.drafts import find_draft
from snake_game.core.levels.file_format import (
    Reading,
    decode_level,
    format_level,
    parse_level,
    read_text,
)
from snake_game.core.levels.level import Level, nearest_speed

## Stands for the file's name in an error about pasted text.
CLIPBOARD: Final = Path("clipboard")
## For a level that comes with no name that a file could have.
UNNAMED: Final = "Shared level"

# A chat may pull this line up to the fence, and a phone may curl its quotes.
_HEADER: Final = re.compile(r'Snake level ["\u201c](.+)["\u201d]')
_FENCE: Final = re.compile(r"`{3,} ?\w*")


class Added(NamedTuple):
    """What became of a level that was to be added."""

    source: library.Source
    ## A sentence for the player.
    news: str


def as_message(level: Level) -> str:
    """Return the level with its name, between fences that keep a chat from reformatting it."""
    text = format_level(replace(level, speed=nearest_speed(level.speed)))
    fence = "`" * max(len(run) + 1 for run in ["``", *re.findall("`+", text)])
    message = f'{fence}\nSnake level "{level.name}"\n{text}{fence}\n'
    return message.encode(errors="replace").decode()


def add_file(file: Path) -> Added:
    """Copy a playable level's file into the player's levels."""
    name, level = _read_message(read_text(file), file)
    return _add(level, [name, file.stem])


def add_pasted(text: str) -> Added:
    """Add the playable level that the text holds."""
    if not text.strip():
        raise Fault("there is no text on the clipboard; copy a level first")
    data = text[: MAX_LEVEL_BYTES + 1].encode(errors="replace")
    name, level = _read_message(decode_level(data, CLIPBOARD), CLIPBOARD)
    return _add(level, [name, *level.notes[:1]])


def _read_message(text: str, file: Path) -> tuple[str, Level]:
    """Return the name that came with the level, if any, and the level without the talk around."""
    # Some chats pull the closing fence up to the last row.
    lines = re.sub(r"(?<=[.#\w])(```+)\Z", r"\n\1", text.rstrip("\r\n")).splitlines()
    fences = [place for place, line in enumerate(lines) if _FENCE.fullmatch(line.strip())]
    # A message has its speed under the header. Any other such line is only a note.
    last_speed = max((place for place, line in enumerate(lines) if "speed:" in line), default=0)
    for place, line in enumerate(lines[:last_speed]):
        if header := _HEADER.fullmatch(line.split("```")[-1].strip()):
            end = next((fence for fence in fences if fence > place), len(lines))
            return header[1], library.playable(_parse_between(lines, place, end, file), file)
    try:
        reading = parse_level(text, file)
    except Fault:
        if len(fences) != 2:
            raise
        reading = _parse_between(lines, fences[0], fences[1], file)
    return "", library.playable(reading, file)


def _parse_between(lines: list[str], before: int, after: int, file: Path) -> Reading:
    # Blank lines stand in for those left out, so that an error names the right line.
    return parse_level("\n" * (before + 1) + "\n".join(lines[before + 1 : after]), file)


def _add(level: Level, wishes: list[str]) -> Added:
    """Save the level under the first name that can be a file's, with a number if that is taken."""
    wish = next((name for name in wishes if not library.validate_spelling(name)), UNNAMED)
    names, listed = library.numbered(wish), library.list_sources()
    while True:
        source = library.own_source(name := next(names))
        for known in (each for each in listed if each.name.casefold() == name.casefold()):
            if library.read_source(known).level == replace(level, name=known.name):
                return Added(known, f"You already have this level, as {known.name}.")
        if source.file and not os.path.lexists(source.file) and not find_draft(name):
            library.save_level(level, source.file)
            why = "" if name == wish else f", as another level is called {wish}"
            return Added(source, f"Added {name}{why}.")
