"""The game's fonts. Sizes count in turtle steps, so text scales with the board."""

import math
from bisect import bisect
from functools import lru_cache
from turtle import Screen
from typing import Any, Final

from snake_game.constants import FONT_FAMILY
from snake_game.core.text import plain

## A family, a size and a style.
Font = tuple[str, int, str]

## A page's title.
TITLE: Final = (FONT_FAMILY, 34, "bold")
## A card's title, or a large figure.
HEADING: Final = (FONT_FAMILY, 22, "bold")
## Buttons and the names of things.
STRONG: Final = (FONT_FAMILY, 16, "bold")
## Sentences.
BODY: Final = (FONT_FAMILY, 16, "normal")
## Hints and details.
SMALL: Final = (FONT_FAMILY, 14, "normal")
## The name of a key, or a column's heading.
SMALL_STRONG: Final = (FONT_FAMILY, 14, "bold")

## From one line to the next, as a share of the font's size.
LINE_SPACING: Final = 1.35

_names: dict[Font, str] = {}


def scaled(font: Font) -> Any:  # noqa: ANN401 - turtle's types do not know that a name will do
    """Return the name of a Tk font that follows the window's scale, to pass to `write`."""
    return _name_in(Screen().getcanvas().tk, font)


@lru_cache
def _name_in(tk: Any, font: Font) -> str:  # noqa: ANN401 - Tcl's interpreter has no public type
    name = _names.setdefault(font, f"snake{len(_names)}")
    if name not in map(str, tk.splitlist(tk.call("font", "names"))):
        family, _, style = font
        weight, slant = (
            "bold" if "bold" in style else "normal",
            "italic" if "italic" in style else "roman",
        )
        options = ("-family", family, "-weight", weight, "-slant", slant, *_size(font))
        tk.call("font", "create", name, *options)
        # Tk unloads a font when its last use goes, and loading it is far slower than writing.
        # So a label, which is never shown, goes on using it.
        tk.call("label", f".{name}", "-font", name)
    return name


def rescale() -> None:
    """Resize the fonts to the window's scale, and with them all the text that is on screen."""
    for font in _names:
        Screen().getcanvas().tk.call("font", "configure", scaled(font), *_size(font))


def _size(font: Font) -> tuple[str, int]:
    # Tk reads a negative size as pixels.
    return "-size", -max(1, round(font[1] * Screen().xscale))


def measure(text: str, font: Font) -> float:
    """Return the text's width in turtle steps."""
    screen = Screen()
    return int(screen.getcanvas().tk.call("font", "measure", scaled(font), text)) / screen.xscale


def fitted(text: str, font: Font, width: float) -> Font:
    """Return the font, made smaller if the text would be wider than that."""
    family, size, style = font
    while size > 1 and measure(text, (family, size, style)) > width:
        size -= 1
    return (family, size, style)


def shorten(text: str, font: Font, width: float) -> str:
    """Return the text made plain, and cut off with three dots if it is wider than that."""
    text = plain(text)
    if measure(text, font) <= width:
        return text
    return text[: _fitting(text, font, width - measure("...", font))] + "..."


def wrap(text: str, font: Font, width: float, most_lines: float = math.inf) -> list[str]:
    """Make the text plain, and break it into lines that fit, between words where it can."""
    lines, text = list[str](), plain(text)
    while len(lines) < most_lines - 1 and measure(text, font) > width:
        end = _fitting(text, font, width)
        end = text.rfind(" ", 0, end + 1) + 1 or end
        lines.append(text[:end].rstrip())
        text = text[end:]
    return [*lines, shorten(text, font, width)]


def _fitting(text: str, font: Font, width: float) -> int:
    """Count the leading characters that fit: at least one."""
    counts = range(1, len(text) + 1)
    return max(1, bisect(counts, width, key=lambda count: measure(text[:count], font)))
