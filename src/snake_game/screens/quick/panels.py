"""Where each choice of a quick game stands on its page, and how it looks there."""

from collections.abc import Sequence
from typing import Final

from snake_game import constants
from snake_game.core.levels.level import Tile
from snake_game.core.levels.quick import CHOICES, SCATTERED, SIZES, SWITCHES, Setup
from snake_game.core.levels.settings import spoken
from snake_game.look import art
from snake_game.look.piece_art import art_of_kind, still_pictures
from snake_game.look.themes import PANEL_THEME
from snake_game.ui import fonts
from snake_game.ui.chooser import draw_frame, draw_value
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen
from snake_game.ui.shapes import Art

WIDTH: Final = 572
GAP: Final = 4
PICTURE: Final = Box(128, 107, 308, 222)
## The pieces' switches share this room, however many kinds there are.
PIECES_BOX: Final = Box(0, -69, WIDTH + GAP, 108)
PIECES_IN_A_ROW: Final = 3
TWISTS_BOX: Final = Box(0, -147, WIDTH + GAP, 40)
NOTE_Y: Final = -184

## The switches that stand apart from the pieces', with their labels.
TWISTS: Final = {"quicker": "Quicker with each meal", "stones": "A stone behind each meal"}
SENTENCES: Final = {
    "speed": "In moves a second.",
    "fruit": "So many lie on the board at any time.",
    "edges": "A wall is deadly. Where they wrap, leave at one side and come in at the other.",
    "theme": "It changes only the looks, so all themes share their high scores.",
    "teleporters": "Go in at one, and come out of the other, still heading the same way.",
    "quicker": f"Each meal adds {constants.QUICKER_BY:.0%} of the speed that you start with.",
    **{name: kind.sentence for name, kind in SCATTERED.items()},
}
_TICK: Final = ((-6, 0), (-2, -5), (7, 4), (5, 6), (-2, -1), (-4, 2))


def _table(names: Sequence[str], room: Box, columns: int) -> list[dict[str, Box]]:
    rows = [names[start : start + columns] for start in range(0, len(names), columns)]
    width, height = room.width / columns, room.height / len(rows)
    left, top = room.x - (room.width - width) / 2, room.y + (room.height - height) / 2
    return [
        {
            name: Box(left + column * width, top - row * height, width - GAP, height - GAP)
            for column, name in enumerate(line)
        }
        for row, line in enumerate(rows)
    ]


## The page's choices row by row, each with its box.
ROWS: Final = [
    *_table([name for name in CHOICES if name not in SWITCHES], Box(-163, 107, 250, 234), 1),
    *_table([name for name in SWITCHES if name not in TWISTS], PIECES_BOX, PIECES_IN_A_ROW),
    *_table(list(TWISTS), TWISTS_BOX, len(TWISTS)),
]
BOXES: Final = {name: box for row in ROWS for name, box in row.items()}


def value_box(name: str) -> Box:
    """Return the part of a row that holds its value."""
    box = BOXES[name]
    return box._replace(x=box.x + 42, width=box.width - 96)


def draw_choices(pen: Pen, setup: Setup, selected: str) -> None:
    """Draw every choice, and a sentence about the selected one."""
    for name, box in BOXES.items():
        value = setup.values[name]
        draw_frame(pen, box, name == selected)
        if name in SWITCHES:
            _draw_switch(pen, name, box, is_on=value)
        else:
            label_point = (box.x - box.width / 2 + 14, box.y)
            pen.text(name.capitalize(), label_point, fonts.STRONG, align="left")
            draw_value(pen, value_box(name), str(value).capitalize(), name == selected)
    width, height, _ = SIZES[setup.values["size"]]
    note = SENTENCES.get(selected, f"{width} by {height} cells. A larger board gets more pieces.")
    pen.text(note, (0, NOTE_Y), fonts.fitted(note, fonts.SMALL, WIDTH), constants.MUTED_COLOR)


def _draw_switch(pen: Pen, name: str, box: Box, *, is_on: bool) -> None:
    left, mark = box.x - box.width / 2, Box(box.x + box.width / 2 - 18, box.y, 20, 20)
    pen.picture(_picture_of(name), (left + 20, box.y))
    label = TWISTS.get(name, spoken(name).capitalize())
    color = constants.TEXT_COLOR if is_on else constants.MUTED_COLOR
    font = fonts.fitted(label, fonts.STRONG, box.width - 70)
    pen.text(label, (left + 38, box.y), font, color, "left")
    if is_on:
        pen.panel(mark, constants.ACCENT_COLOR, constants.ACCENT_COLOR)
        pen.polygon(tuple((mark.x + x, mark.y + y) for x, y in _TICK), constants.PAGE_COLOR)
    else:
        pen.panel(mark)


def _picture_of(name: str) -> Art:
    if name in SCATTERED:
        return art_of_kind(SCATTERED[name], PANEL_THEME)
    return still_pictures(PANEL_THEME)[Tile.TELEPORTER] if name == "teleporters" else art.LIGHTNING
