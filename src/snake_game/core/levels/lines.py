"""The lines of a level's text, and the words for a mistake in one."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final, NamedTuple

from snake_game.core.kinds import BY_LETTER, Since
from snake_game.core.levels.level import Tile
from snake_game.core.text import is_plain

_LONGEST_QUOTE: Final = 24


class TextLine(NamedTuple):
    """A line that is not blank."""

    ## From 1.
    number: int
    ## How much white space stood before its text.
    indent: int
    ## With no white space around it.
    text: str


class Mistake(Exception):
    """Its arguments are the line's number, or None, and what is wrong there."""


def lines_of(text: str) -> list[TextLine]:
    """Leave out blank lines, and the fences that a chat puts around a level."""
    # Tildes that nothing closes are a title's underline.
    fence = r"(`{3,}|~{3,}) ?\w*" if text.rstrip().endswith("~~~") else r"`{3,} ?\w*"
    return [
        TextLine(number, len(line) - len(line.lstrip()), line.strip())
        for number, line in enumerate(text.splitlines(), start=1)
        if line.strip() and not re.fullmatch(fence, line.strip())
    ]


def unquoted(lines: Sequence[str], sample: str) -> list[str]:
    """Take from each line as many of a chat's quote marks as stand before the sample."""
    depth = sample[: len(sample) - len(sample.lstrip("> \t"))].count(">")
    return [re.sub(rf"^(\s*> ?){{0,{depth}}}", "", line) for line in lines]


def span(values: range) -> str:
    """Return such as "1 to 30"."""
    return f"{values[0]} to {values[-1]}"


def quoted(text: str) -> str:
    """Quote the start of a player's text, with the name of each character that cannot be shown."""
    shown = ""
    for c in text:
        if len(shown) >= _LONGEST_QUOTE:
            return repr(f"{shown}...")
        shown += c if c.isascii() or is_plain(c) else f"<{_name_of(c)}>"
    return repr(shown)


def unknown_character(character: str, column: int) -> str:
    """Say that a map cannot have the character, and what it can have."""
    letters = [letter for letter, kind in BY_LETTER.items() if kind.since is not Since.LATER]
    *tiles, second, third = Tile
    advice = f"a map is made of {' '.join((*tiles, *letters, second, third))}"
    for letter, kind in BY_LETTER.items():
        if letter.lower() == character.lower():
            advice = f"for a {kind.name.lower()}, set '{kind.setting.replace('_', ' ')}:' above"
    return f"unknown character {_described(character)} in column {column}; {advice}"


def _described(character: str) -> str:
    """Name a character, so that even one which is invisible, or looks like a tile, can be found."""
    if character.isascii():
        return repr(character)
    name = _name_of(character)
    return f"{character!r} ({name})" if is_plain(character) else name


def _name_of(character: str) -> str:
    # A byte that is not UTF-8 is read as one of these surrogates.
    if "\udc80" <= character <= "\udcff":
        return f"byte 0x{ord(character) & 0xFF:X}"
    return unicodedata.name(character, f"U+{ord(character):04X}")
