"""Text that is fit to show: a player's own, and a count of things."""

import unicodedata


def is_plain(character: str) -> bool:
    """Accept the writing of any script, but no terminal code and no emoji, which can crash Tk."""
    is_joiner = character in "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
    return is_joiner or (character.isprintable() and unicodedata.category(character) != "So")


def plain(text: str) -> str:
    """Return the text with a question mark for each character that is not plain."""
    return "".join(character if is_plain(character) else "?" for character in text)


def counted(number: int, noun: str) -> str:
    """Return "1 move" or "2 moves"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
