"""What stands around the map: pieces on the left, tools above, and settings on the right."""

from collections.abc import Mapping
from typing import Final

from snake_game import constants
from snake_game.core.grid import Cell
from snake_game.core.kinds import KINDS
from snake_game.core.levels.level import Tile
from snake_game.core.levels.settings import WORD_SETTINGS, spoken
from snake_game.core.text import plain
from snake_game.look import art
from snake_game.look.piece_art import still_pictures
from snake_game.look.themes import Theme
from snake_game.screens.editor.drawing import PUZZLE_SETTING_ROWS, SETTING_ROWS
from snake_game.screens.editor.map_view import MAP_AREA
from snake_game.screens.editor.tools import PIECES, Tool
from snake_game.screens.figures import Mirror
from snake_game.ui import fonts
from snake_game.ui.card import Line
from snake_game.ui.geometry import Box, Point, toward
from snake_game.ui.page import Keys
from snake_game.ui.pen import CORNER_RADIUS, Pen
from snake_game.ui.stepper import draw_stepper

## This width fills a display of 1280 by 720.
PAGE_WIDTH: Final = 1060
BUTTON_GAP: Final = 3
NAME_Y: Final = 266
## The piece buttons divide a fixed height among them, and so do the rows of settings.
_PIECE_HEIGHT: Final = 348 // len(PIECES) - BUTTON_GAP
_SETTING_HEIGHT: Final = 380 // len(SETTING_ROWS) - BUTTON_GAP
FIRST_PIECE: Final = Box(-441, 239 - _PIECE_HEIGHT / 2, 162, _PIECE_HEIGHT)
TOOL_BUTTONS: Final = {
    Tool.PEN: Box(-299, 270, 98, 32),
    Tool.LINE: Box(-198, 270, 98, 32),
    Tool.RECTANGLE: Box(-77, 270, 138, 32),
    Tool.FILL: Box(44, 270, 98, 32),
}
MIRROR_BUTTON: Final = Box(214, 270, 196, 32)
## A whole row of the settings.
FIRST_SETTING: Final = Box(424, 286 - _SETTING_HEIGHT / 2, 196, _SETTING_HEIGHT)
## The line under the map.
STATUS: Final = Box(MAP_AREA.x, -245, 676, 0)
## The command buttons under the pieces and under the settings, and the lowest box of each column.
LEFT_COMMANDS: Final = {
    "Ctrl+Z": "Undo",
    "Ctrl+Y": "Redo",
    "Ctrl+N": "New level",
    "Ctrl+R": "Revert",
}
RIGHT_COMMANDS: Final = {
    "N": "Title and notes",
    "V": "Let the autopilot try",
    "Ctrl+S": "Save",
    "F2": "Save as",
    "Ctrl+C": "Copy to share",
    "Ctrl+O": "Open the folder",
}
PUZZLE_COMMANDS: Final = {key: action for key, action in RIGHT_COMMANDS.items() if key != "V"}
LAST_LEFT: Final = FIRST_PIECE._replace(y=-215, height=24)
LAST_RIGHT: Final = FIRST_SETTING._replace(y=-245, height=24)

_HEADINGS: Final = {
    constants.UP: "up",
    constants.DOWN: "down",
    constants.LEFT: "left",
    constants.RIGHT: "right",
}
## Each tool's icon, as four rows of four cells.
_ICONS: Final = {
    Tool.PEN: "..## ..#. ###. #...",
    Tool.LINE: "...# ..#. .#.. #...",
    Tool.RECTANGLE: "#### #..# #..# ####",
    Tool.FILL: "#### #### #### ####",
}
_ICON_CELL: Final = 4
## What the first values of a setting are called, where a number would say less.
_WORDS: Final[Mapping[str, tuple[str, ...]]] = {
    **WORD_SETTINGS,
    **{kind.setting: ("no", "yes") for kind in KINDS if kind.counts == range(2)},
    "puzzle": ("no", "yes"),
    "goal": ("none",),
    "par": ("none",),
}


def draw_name(pen: Pen, name: str, state: Line) -> None:
    """Draw the level's name, and under it whether it is saved."""
    left, width = FIRST_PIECE.x - FIRST_PIECE.width / 2, FIRST_PIECE.width
    font = fonts.HEADING if fonts.measure(plain(name), fonts.HEADING) <= width else fonts.STRONG
    pen.text(name, (left, NAME_Y + 13), font, constants.ACCENT_COLOR, "left", width)
    pen.text(state.text, (left, NAME_Y - 11), fonts.SMALL, state.color, "left")


def draw_piece(
    pen: Pen, key: str, place: int | None, heading: int | None, is_chosen: bool, theme: Theme
) -> None:
    """Draw a piece's button, at that place in the column, if any. The snake's shows its heading."""
    if place is None:
        return
    piece, box = PIECES[key], _below(FIRST_PIECE, place)
    name = piece.name if heading is None else f"{piece.name}, {_HEADINGS[heading]}"
    spot = _draw_choice(pen, box, name, key, is_chosen)
    pictures = {Tile.WALL: art.wall(theme.wall), **still_pictures(theme)}
    # Each lies on the theme's floor, as it will on the map. Bare floor stands for the eraser.
    pen.box(Box(*spot, 26, box.height - 4), theme.floor[0], 2)
    if heading is not None:
        size = 12 if heading in (constants.LEFT, constants.RIGHT) else 9
        pen.picture(theme.skin.segment, toward(spot, heading, -size / 2), size, heading)
        pen.picture(theme.skin.face, toward(spot, heading, size / 2 - 1), size, heading)
    elif piece.tile in pictures:
        pen.picture(pictures[piece.tile], spot, box.height - 5)


def draw_tool(pen: Pen, tool: Tool, is_chosen: bool) -> None:
    """Draw a button of the row above the map."""
    box = TOOL_BUTTONS[tool]
    x, y = _draw_choice(pen, box, tool.name.capitalize(), tool.value, is_chosen)
    for row, line in enumerate(_ICONS[tool].split()):
        for column in (column for column, mark in enumerate(line) if mark == "#"):
            middle = (x + (column - 1.5) * _ICON_CELL, y - (row - 1.5) * _ICON_CELL)
            pen.tile(Box(*middle, _ICON_CELL, _ICON_CELL), constants.MUTED_COLOR)


def draw_mirror(pen: Pen, mirror: Mirror) -> None:
    """Draw the mirror's button, with the current mirror setting as its label."""
    x, y = _draw_choice(pen, MIRROR_BUTTON, f"Mirror {mirror.value}", "x", mirror is not Mirror.OFF)
    for side in (-1, 1):
        half = ((x + 2 * side, y + 8), (x + 2 * side, y - 8), (x + 10 * side, y - 8))
        pen.polygon(half, constants.MUTED_COLOR)


def draw_commands(pen: Pen, commands: Keys, last: Box) -> None:
    """Draw a column of buttons that ends in that box, each with its command and its key."""
    for place, (key, action) in enumerate(commands.items(), start=1 - len(commands)):
        box = _below(last, place)
        pen.box(box, constants.BUTTON_COLOR, CORNER_RADIUS)
        pen.buttons[box] = key.lower()
        reach = box.width / 2 - 10
        pen.text(action, (box.x - reach, box.y), fonts.SMALL_STRONG, align="left")
        pen.text(key, (box.x + reach, box.y), fonts.SMALL, constants.MUTED_COLOR, "right")


def draw_setting(pen: Pen, setting: str, value: int, is_selected: bool, is_puzzle: bool) -> None:
    """Draw one of the settings, if the level has it. Its buttons press keys such as "speed +1"."""
    rows = PUZZLE_SETTING_ROWS if is_puzzle else SETTING_ROWS
    place, names = next(((place, row) for place, row in enumerate(rows) if setting in row), (0, ()))
    if not names:
        return
    row = _below(FIRST_SETTING, place)
    pitch = (row.width + BUTTON_GAP) / len(names)
    x = row.x + pitch * (names.index(setting) - (len(names) - 1) / 2)
    box = row._replace(x=x, width=pitch - BUTTON_GAP)
    pen.panel(box, constants.ACCENT_COLOR if is_selected else constants.PANEL_COLOR)
    ink = constants.ACCENT_COLOR if is_selected else constants.MUTED_COLOR
    pen.text(spoken(setting).capitalize(), (x, box.y + box.height / 4), fonts.SMALL, ink)
    words = _WORDS.get(setting, ())
    text = words[value] if value < len(words) else str(value)
    stepper = Box(x, box.y - box.height * 3 / 16, box.width - 8, box.height * 5 / 12)
    if is_puzzle and setting == "par":
        pen.text(text, stepper[:2], fonts.STRONG)
    else:
        draw_stepper(pen, text, stepper, f"{setting} -1", f"{setting} +1")


def draw_status(pen: Pen, status: Line) -> None:
    """Draw the line under the map; a long one, in two lines of smaller type."""
    text = plain(status.text)
    font = fonts.BODY if fonts.measure(text, fonts.BODY) <= STATUS.width else fonts.SMALL
    lines = fonts.wrap(text, font, STATUS.width, most_lines=2)
    for place, line in enumerate(lines):
        y = STATUS.y + 16 * ((len(lines) - 1) / 2 - place)
        pen.text(line, (STATUS.x, y), font, status.color)


def draw_place(pen: Pen, cursor: Cell) -> None:
    """Write the cursor's column and row, counting from 1."""
    place = f"Column {cursor.column + 1}, row {cursor.row + 1}"
    pen.text(place, (FIRST_PIECE.x, STATUS.y), fonts.SMALL, constants.MUTED_COLOR)


def _below(first: Box, place: int) -> Box:
    return first._replace(y=first.y - place * (first.height + BUTTON_GAP))


def _draw_choice(pen: Pen, box: Box, name: str, key: str, is_chosen: bool) -> Point:
    """Draw a button that is lit while it is chosen, and return the point for its icon."""
    left, right = box.x - box.width / 2, box.x + box.width / 2
    ink = constants.ACCENT_COLOR if is_chosen else constants.TEXT_COLOR
    pen.panel(box, constants.ACCENT_COLOR if is_chosen else constants.PANEL_COLOR)
    pen.buttons[box] = key
    pen.text(name, (left + 38, box.y), fonts.SMALL_STRONG, ink, "left")
    pen.text(key.upper(), (right - 9, box.y), fonts.SMALL, constants.MUTED_COLOR, "right")
    return (left + 20, box.y)
