"""Making a player's text safe to show or to compare, and putting a count into words."""

import unicodedata


def is_plain(character: str) -> bool:
    """Tell whether the character is safe to show: no control code, and no emoji to crash Tk."""
    is_joiner = character in "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
    return is_joiner or (character.isprintable() and unicodedata.category(character) != "So")


def plain(text: str) -> str:
    """Return the text with a question mark for each character that is not plain."""
    return "".join(character if is_plain(character) else "?" for character in text)


def folded(name: str) -> str:
    """Return the name in the form in which it is compared, where capitals make no difference."""
    return unicodedata.normalize("NFC", name).casefold()


def counted(number: int, noun: str) -> str:
    """Return the number with its noun, such as "1 move" or "2 moves"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
