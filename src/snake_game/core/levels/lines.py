"""Splitting a level's text into lines, and wording the error messages about them."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final, NamedTuple

from snake_game.core.kinds import BY_LETTER
from snake_game.core.levels.level import Tile
from snake_game.core.text import is_plain

## A line that begins with this is a note, whatever follows.
NOTE_MARK: Final = "Note:"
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
    """An error in a level's text. Its arguments are the line's number, or None, and a message."""


def lines_of(text: str) -> list[TextLine]:
    """Return the text's lines, without blank lines and without a chat's code fences."""
    # Tildes that nothing closes are a title's underline.
    fence = r"(`{3,}|~{3,}) ?\w*" if text.rstrip().endswith("~~~") else r"`{3,} ?\w*"
    return [
        TextLine(number, len(line) - len(line.lstrip()), line.strip())
        for number, line in enumerate(text.splitlines(), start=1)
        if line.strip() and not re.fullmatch(fence, line.strip())
    ]


def unquoted(lines: Sequence[str], sample: str) -> list[str]:
    """Strip from each line as many leading > quote marks as the sample line has."""
    depth = sample[: len(sample) - len(sample.lstrip("> \t"))].count(">")
    return [re.sub(rf"^(\s*> ?){{0,{depth}}}", "", line) for line in lines]


def span(values: range) -> str:
    """Return the range in words, such as "1 to 30"."""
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
    """Return the error message for a character that a map cannot have."""
    shown, advice = repr(character), f"a map is made of {' '.join((*Tile, *BY_LETTER))}"
    if not character.isascii():
        # By its name, even one that is invisible, or looks like a tile, can be found.
        shown = f"{shown} ({_name_of(character)})" if is_plain(character) else _name_of(character)
    return f"unknown character {shown} in column {column}; {advice}"


def _name_of(character: str) -> str:
    # A byte that is not UTF-8 is read as one of these surrogates.
    if "\udc80" <= character <= "\udcff":
        return f"byte 0x{ord(character) & 0xFF:X}"
    return unicodedata.name(character, f"U+{ord(character):04X}")
