"""A game's rules, each beside the piece that it is about."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from snake_game.constants import MUTED_COLOR
from snake_game.ui import fonts
from snake_game.ui.card import wait_for_key
from snake_game.ui.keyboard import with_labels
from snake_game.ui.page import CONTENT, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.shapes import Art
from snake_game.ui.window import Window

PICTURE_X: Final = -205
TEXT_X: Final = -140
## From there to the panel's margin.
TEXT_WIDTH: Final = 392
## Inside the panel, above the first rule and below the last.
MARGIN: Final = 8
RULES_A_PAGE: Final = 6


class Rule(NamedTuple):
    """One row of the page."""

    ## From left to right.
    pictures: Sequence[Art]
    name: str
    ## It may name places in braces; see `with_labels`.
    text: str


def show_rules(window: Window, rules: Sequence[Rule], picture_size: int) -> None:
    """Show the rules, on as many pages as they need, until the player goes back."""
    pages = [rules[start : start + RULES_A_PAGE] for start in range(0, len(rules), RULES_A_PAGE)]
    number, turns = 0, {"left": -1, "right": 1} if len(pages) > 1 else {}
    while True:
        more = {"Right": "Next page"} if turns else {}
        pen = start_page(window, "How to play", {**more, "Esc": "Back"})
        _draw_rules(pen, pages[number], picture_size)
        if (key := wait_for_key(window, "esc", "enter", "space", *turns)) not in turns:
            return
        number = (number + turns[key]) % len(pages)


def _draw_rules(pen: Pen, rules: Sequence[Rule], picture_size: int) -> None:
    pen.panel(CONTENT)
    row_height = CONTENT.grown(-MARGIN).height / len(rules)
    for row, (pictures, name, template) in enumerate(rules):
        text = with_labels(template)
        y = CONTENT.y + row_height * ((len(rules) - 1) / 2 - row)
        for place, picture in enumerate(pictures):
            x = PICTURE_X + picture_size * (place - (len(pictures) - 1) / 2)
            pen.picture(picture, (x, y), picture_size)
        line_height = fonts.BODY[1] * fonts.LINE_SPACING
        top = y + len(fonts.wrap(text, fonts.BODY, TEXT_WIDTH)) * line_height / 2
        pen.text(name, (TEXT_X, top), fonts.STRONG, align="left")
        pen.paragraph(
            text, (TEXT_X, top - line_height), TEXT_WIDTH, color=MUTED_COLOR, align="left"
        )
