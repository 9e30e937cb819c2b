"""Sharing levels: writing one as a chat message, and importing one from a message or a file."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.constants import MAX_LEVEL_BYTES
from snake_game.core.fault import Fault
from snake_game.core.levels import library
from snake_game.core.levels.about import about_of
from snake_game.core.levels.drafts import find_draft
from snake_game.core.levels.file_format import (
    decode_level,
    format_level,
    parse_level,
    read_text,
)
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.levels.lines import unquoted

## Stands for the file's name in an error about pasted text.
CLIPBOARD: Final = Path("clipboard")
## For a level that comes with no name that a file could have.
UNNAMED: Final = "Shared level"

# A chat may put a fence or a sender's name before this line, and a phone may curl its quotes.
_HEADER: Final = re.compile(r'(?:.*?(?:[:\]]|```))?\s*Snake level ["\u201c](.+)["\u201d]')
_UNTITLED: Final = re.compile(rf"{library.UNTITLED}( \d+)?")
_SPEED: Final = re.compile(r"\W*speed:\W*\d+\W*$")
_FENCE: Final = re.compile(r"`{3,} ?\w*")


class Added(NamedTuple):
    """The result of importing a level: where it is, and what to tell the player."""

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
    return _add(level, [name, _title_of(level)])


def _read_message(text: str, file: Path) -> tuple[str, Level]:
    """Return the level's name from the message, or "", and the level without the chat around it."""
    lines = text.splitlines() or [""]
    # A message has its speed under the header. Any other such line is only a note.
    last_speed = max((place for place, line in enumerate(lines) if "speed:" in line), default=-1)
    lines = unquoted(lines, lines[last_speed])
    for place, line in enumerate(lines[: max(0, last_speed)]):
        if header := _HEADER.fullmatch(line.strip()):
            return header[1], _level_in(_up_to_the_fence(lines, place + 1), place + 1, file)
    # Some chats pull the closing fence up to the last row.
    lines = re.sub(r"(?<=[.#\w])(```+)\Z", r"\n\1", "\n".join(lines).rstrip("\n")).splitlines()
    try:
        return "", _level_in(lines, 0, file)
    except Fault:
        fences = [place for place, line in enumerate(lines) if _FENCE.fullmatch(line.strip())]
        if len(fences) != 2:
            raise
        return "", _level_in(lines[: fences[1]], fences[0] + 1, file)


def _up_to_the_fence(lines: list[str], start: int) -> list[str]:
    """Return the lines up to the closing code fence, which is the first after the settings."""
    speed = next((it for it in range(start, len(lines)) if _SPEED.match(lines[it])), start)
    for place in range(speed, len(lines)):
        row, fence, _ = lines[place].partition("```")
        if fence:
            return [*lines[:place], row.rstrip()]
    return lines


def _level_in(lines: list[str], start: int, file: Path) -> Level:
    # Blank lines stand in for those left out, so that an error names the right line.
    return library.playable(parse_level("\n" * start + "\n".join(lines[start:]), file), file)


def _title_of(level: Level) -> str:
    """Return the level's title as a file name, without a final dot, question mark or space."""
    return about_of(level.notes).title.rstrip(".? ")


def _add(level: Level, wishes: list[str]) -> Added:
    """Save the level under the first valid name in `wishes`, with a number if that is taken.

    A level that still has the editor's default name is saved under its title.
    """
    wish = next((name for name in wishes if not library.validate_spelling(name)), UNNAMED)
    if _UNTITLED.fullmatch(wish) and not library.validate_spelling(_title_of(level)):
        wish = _title_of(level)
    names, listed = library.numbered(wish), library.list_sources()
    while True:
        source = library.own_source(name := next(names))
        for known in (each for each in listed if each.name.casefold() == name.casefold()):
            if library.read_source(known).level == replace(level, name=known.name):
                return Added(known, f"You already have this level, as {known.name}.")
        if source.file and not os.path.lexists(source.file) and not find_draft(name):
            library.save_level(level, source.file)
            why = "" if name == wish else f", as another level is called {wish}"
            where = " It is under Puzzles too." * level.puzzle
            return Added(source, f"Added {name}{why}.{where}")
