"""The message under a board, such as "Paused" or "GAME OVER". It covers no cell."""

from collections.abc import Sequence
from typing import Final

from snake_game.core.text import plain
from snake_game.ui import fonts
from snake_game.ui.card import Line, wait_for_key, wrapped
from snake_game.ui.events import Leave
from snake_game.ui.geometry import Box
from snake_game.ui.page import Keys, draw_footer
from snake_game.ui.pen import Pen
from snake_game.ui.window import Window

## The strip between the board and the footer.
MESSAGE_BOX: Final = Box(0, -254, 580, 32)
## Between two parts of a message.
GAP: Final = 14
## The font size for a very long sentence, and the most characters of it that are shown.
SMALLEST_SIZE: Final = 11
MOST_CHARACTERS: Final = 300


def ask_under_board(
    window: Window, title: Line, lines: Sequence[Line], keys: Keys, *other_keys: str
) -> str:
    """Show a message until a key in the footer, or one of the others, is pressed. Return that key.

    Raise Leave on Esc.
    """
    keys, keys_before = {**keys, "Esc": "Back"}, window.footer_keys
    draw_message(window.overlay, title, lines)
    draw_footer(window, keys)
    key = wait_for_key(window, *map(str.lower, keys), *other_keys)
    if key == "esc":
        raise Leave
    window.overlay.clear()
    draw_footer(window, keys_before or {})
    return key


def draw_message(
    pen: Pen, title: Line, lines: Sequence[Line], box: Box = MESSAGE_BOX, badge_width: float = 0
) -> float:
    """Write a title and some sentences in one row, or in two small ones if they are long.

    If two rows are too few, only the last sentence is shown, as it matters most.
    Room is left for a badge after the title; return the x at which that room ends.
    """
    lines = [Line(plain(text), color) for text, color in lines if text]
    heading = fonts.shorten(title.text, fonts.HEADING, box.width / 2)
    indent = fonts.measure(heading, fonts.HEADING) + badge_width + GAP * bool(lines)
    rows, font = _rows(lines, box.width - indent)
    if len(rows) > 2:
        rows, font = _rows(lines[-1:], box.width - indent)
    if len(rows) > 2:
        rows, font = _shortened_rows(lines[-1], box.width - indent)
    widths = [_width(row, font) for row in rows]
    left, y = box.x - (indent + max(widths, default=0)) / 2, box.y
    # Text does not scale exactly. Each part is held so that it cannot grow into the next.
    joint = left + indent - GAP * bool(lines)
    pen.text(heading, (joint - badge_width, y), fonts.HEADING, title.color, "right")
    for number, row in enumerate(rows):
        x, row_y = left + indent, y + box.height / len(rows) * ((len(rows) - 1) / 2 - number)
        for place, (text, color) in enumerate(row):
            width = fonts.measure(text, font)
            # A sentence that fills its row grows both ways, and so stays in the window.
            if place < len(row) - 1 or len(row) == 1:
                pen.text(text, (x + width / 2, row_y), font, color)
            else:
                pen.text(text, (x, row_y), font, color, "left")
            x += width + GAP
    return joint


def _width(row: Sequence[Line], font: fonts.Font) -> float:
    return sum(fonts.measure(text, font) for text, _ in row) + GAP * max(0, len(row) - 1)


def _rows(lines: Sequence[Line], width: float) -> tuple[list[list[Line]], fonts.Font]:
    for font in (fonts.BODY, fonts.SMALL):
        if _width(lines, font) <= width:
            return [list(lines)], font
    return [[line] for line in wrapped(lines, fonts.SMALL, width)], fonts.SMALL


def _shortened_rows(line: Line, width: float) -> tuple[list[list[Line]], fonts.Font]:
    """Fit a long line into three small rows by cutting its middle, as its end has the cause."""
    font, text = (fonts.SMALL[0], SMALLEST_SIZE, fonts.SMALL[2]), line.text
    kept = min(len(text), MOST_CHARACTERS) // 2
    while len(text) > MOST_CHARACTERS or len(parts := fonts.wrap(text, font, width)) > 3:
        kept -= 5
        text = f"{line.text[:kept]}...{line.text[-kept:]}"
    return [[Line(part, line.color)] for part in parts], font
