"""What stands around the map: the name, the palette, the commands, the settings and the status."""

from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Tile
from snake_game.core.levels.settings import WORD_SETTINGS
from snake_game.look import art
from snake_game.look.scenery import still_pictures
from snake_game.look.skins import GREEN
from snake_game.look.themes import PANEL_THEME
from snake_game.screens.editor.drawing import ADJUSTABLE
from snake_game.screens.editor.map_view import MAP_AREA
from snake_game.ui import fonts
from snake_game.ui.card import Line
from snake_game.ui.geometry import Box, toward
from snake_game.ui.pen import CORNER_RADIUS, Pen
from snake_game.ui.shapes import Art
from snake_game.ui.stepper import draw_stepper

## Wide enough for the palette beside the largest map.
PAGE_WIDTH: Final = 940
FIRST_TOOL: Final = Box(-370, 212, 176, 34)
FIRST_COMMAND: Final = Box(-370, -64, 176, 26)
BUTTON_GAP: Final = 4
## The height of the middle of the name and of the settings.
## How many times as wide as a number a setting is whose value is a word.
WORD_WIDTH: Final = 1.5
TOP_Y: Final = 266
## The height of the line under the map.
STATUS_Y: Final = -250


class Tool(NamedTuple):
    """An entry of the palette."""

    name: str
    ## What it puts on a cell.
    tile: Tile
    ## None for the eraser.
    picture: Art | None


_PIECES: Final = still_pictures(PANEL_THEME)
## Each tool, by the key that chooses it.
TOOLS: Final = {
    "1": Tool("Wall", Tile.WALL, art.wall(PANEL_THEME.wall)),
    "2": Tool("Snake", Tile.HEAD, GREEN.face),
    "3": Tool("Teleporter", Tile.TELEPORTER, _PIECES[Tile.TELEPORTER]),
    "4": Tool("Fruit", Tile.FRUIT, _PIECES[Tile.FRUIT]),
    "5": Tool("Moving fruit", Tile.MOVING_FRUIT, _PIECES[Tile.MOVING_FRUIT]),
    "6": Tool("Monster", Tile.MONSTER, _PIECES[Tile.MONSTER]),
    "7": Tool("Eraser", Tile.FLOOR, None),
}
## The keys that are named under the palette.
COMMANDS: Final = {
    **{"Ctrl+Z": "Undo", "Ctrl+Y": "Redo", "Ctrl+S": "Save", "F2": "Save as"},
    **{"Ctrl+N": "New level", "Ctrl+R": "Revert"},
}

_HEADINGS: Final = {
    **{constants.UP: "up", constants.DOWN: "down"},
    **{constants.LEFT: "left", constants.RIGHT: "right"},
}


def draw_name(pen: Pen, name: str, state: Line) -> None:
    """Draw the level's name, and under it whether it is saved."""
    left = FIRST_TOOL.x - FIRST_TOOL.width / 2
    font = fonts.HEADING if fonts.measure(name, fonts.HEADING) <= FIRST_TOOL.width else fonts.STRONG
    name = fonts.shorten(name, font, FIRST_TOOL.width)
    pen.text(name, (left, TOP_Y + 11), font, constants.ACCENT_COLOR, "left")
    pen.text(state.text, (left, TOP_Y - 15), fonts.SMALL, state.color, "left")


def draw_palette(pen: Pen, chosen: Tool, heading: int) -> None:
    """Draw a button for each tool. The snake's shows the heading that it will be placed in."""
    for place, (key, tool) in enumerate(TOOLS.items()):
        box = FIRST_TOOL._replace(y=FIRST_TOOL.y - place * (FIRST_TOOL.height + BUTTON_GAP))
        left, right = box.x - box.width / 2, box.x + box.width / 2
        ink = constants.ACCENT_COLOR if tool == chosen else constants.TEXT_COLOR
        pen.panel(box, constants.ACCENT_COLOR if tool == chosen else constants.PANEL_COLOR)
        pen.buttons[box] = key
        name, spot = tool.name, (left + 22, box.y)
        if tool.tile is Tile.HEAD:
            name = f"{name}, {_HEADINGS[heading]}"
            pen.picture(GREEN.segment, toward(spot, heading, -7), 14, heading)
            pen.picture(GREEN.face, toward(spot, heading, 6), 14, heading)
        elif tool.picture:
            pen.picture(tool.picture, spot)
        else:
            pen.panel(Box(*spot, 20, 20), inside=constants.PAGE_COLOR)
        pen.text(name, (left + 48, box.y), fonts.SMALL_STRONG, ink, "left")
        pen.text(key, (right - 10, box.y), fonts.SMALL, constants.MUTED_COLOR, "right")


def draw_commands(pen: Pen) -> None:
    """Draw a button for each command, with its key."""
    for place, (key, action) in enumerate(COMMANDS.items()):
        box = FIRST_COMMAND._replace(
            y=FIRST_COMMAND.y - place * (FIRST_COMMAND.height + BUTTON_GAP)
        )
        pen.box(box, constants.BUTTON_COLOR, CORNER_RADIUS)
        pen.buttons[box] = key.lower()
        reach = box.width / 2 - 10
        pen.text(action, (box.x - reach, box.y), fonts.SMALL_STRONG, align="left")
        pen.text(key, (box.x + reach, box.y), fonts.SMALL, constants.MUTED_COLOR, "right")


def draw_setting(pen: Pen, setting: str, value: int, is_selected: bool) -> None:
    """Draw one of the row of settings. Its buttons press keys such as "speed +1"."""
    shares = {name: WORD_WIDTH if name in WORD_SETTINGS else 1 for name in ADJUSTABLE}
    unit = MAP_AREA.width / sum(shares.values())
    before, pitch = (
        sum(list(shares.values())[: list(shares).index(setting)]),
        shares[setting] * unit,
    )
    x = MAP_AREA.x - MAP_AREA.width / 2 + before * unit + pitch / 2
    box = Box(x, TOP_Y, pitch - BUTTON_GAP, 56)
    pen.panel(box, constants.ACCENT_COLOR if is_selected else constants.PANEL_COLOR)
    ink = constants.ACCENT_COLOR if is_selected else constants.MUTED_COLOR
    pen.text(setting.replace("_", " ").capitalize(), (x, TOP_Y + 15), fonts.SMALL, ink)
    text = WORD_SETTINGS[setting][value] if setting in WORD_SETTINGS else str(value)
    draw_stepper(pen, text, Box(x, TOP_Y - 10, pitch - 14, 24), f"{setting} -1", f"{setting} +1")


def draw_status(pen: Pen, status: Line) -> None:
    """Draw the line under the map."""
    text = fonts.shorten(status.text, fonts.BODY, MAP_AREA.width)
    pen.text(text, (MAP_AREA.x, STATUS_Y), color=status.color)


def draw_place(pen: Pen, cursor: Cell) -> None:
    """Say where the cursor is, counting from 1."""
    place = f"Column {cursor.column + 1}, row {cursor.row + 1}"
    pen.text(place, (FIRST_TOOL.x, STATUS_Y), fonts.SMALL, constants.MUTED_COLOR)
