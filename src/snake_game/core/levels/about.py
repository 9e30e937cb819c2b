"""A level's notes, read as its title, its author and the rest."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from snake_game.core.levels.lines import lines_of
from snake_game.core.levels.settings import gives_a_number, word_setting_in

_AUTHOR: Final = re.compile(r"author\s*:\s*(.+)", re.IGNORECASE)


class About(NamedTuple):
    """A level's title, author and other notes. Any of them may be empty."""

    title: str = ""
    author: str = ""
    others: tuple[str, ...] = ()

    @property
    def notes(self) -> tuple[str, ...]:
        """The lines as they stand in a file."""
        lines = (self.title, self.author and f"Author: {self.author}", *self.others)
        return tuple(line for line in lines if line)


def about_of(notes: Sequence[str]) -> About:
    """Split the notes: `Author: Kim` gives the author, and the first other line the title."""
    others, author = list(notes), ""
    for note in notes:
        if found := _AUTHOR.fullmatch(note):
            others.remove(note)
            author = found[1]
            break
    return About(others[0] if others else "", author, tuple(others[1:]))


def validate_note(note: str) -> str:
    """Return why a level's file would not read this line back as a note, or "" if it would."""
    kind = "a setting" if lines_of(note) else "a chat's fence"
    is_misread = not lines_of(note) or gives_a_number(note) or word_setting_in(note)
    advice = f"In the level's file this would be read as {kind}. Say it in other words."
    return advice if is_misread else ""
