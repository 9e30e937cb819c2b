"""The page that sets a duel up: who plays, on which level, and how fast."""

from dataclasses import replace
from typing import Final

from snake_game import constants
from snake_game.core.levels.level import Level
from snake_game.core.levels.starts import starts_for
from snake_game.look.scenery import draw_level, draw_snake
from snake_game.look.skins import SKINS, Skin
from snake_game.screens.duel_choices import LEVEL_ROW, ROWS, DuelChoices
from snake_game.screens.play.duel import play_matches
from snake_game.screens.quick.mode import quick_setup
from snake_game.ui import fonts
from snake_game.ui.chooser import draw_frame, draw_value, step_of_click
from snake_game.ui.events import DIRECTION_KEYS, SIDE_STEPS, Event, KeyPress, is_click, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import draw_button
from snake_game.ui.page import draw_footer, draw_subtitle, go_by_place, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.selection import moved, pointed_at
from snake_game.ui.window import Window

CHOOSING_KEYS: Final = {"Up, Down": "Move", "Left, Right": "Change"}
ROW_BOXES: Final = [
    Box(-132, 146 - 54 * row - 14 * (row >= LEVEL_ROW), 304, 46) for row in range(ROWS)
]
## The parts of each row that hold its label, and its value between two arrows.
LABEL_BOXES: Final = [box._replace(x=-224, width=120) for box in ROW_BOXES]
VALUE_BOXES: Final = [box._replace(x=-72, width=174) for box in ROW_BOXES]
PREVIEW: Final = Box(162, 54, 244, 222)
## A click in one of these does what Tab does in that row.
OPENING_BOXES: Final = [*LABEL_BOXES[:LEVEL_ROW], PREVIEW]
NOTE_Y: Final = -80
START: Final = Box(0, -212, 240, 44)
## The note under the preview, for each label that Tab can have.
NOTES: Final = {
    "Name": "To say who steers a snake, press Tab or click on its face.",
    "Set up": "To set it up, press Tab or click on the board.",
    "": "Keys can be changed in Settings.",
}


def show_duel_menu(window: Window) -> None:
    """Let the players set a duel up and play it, until Esc on this page."""
    choices, row = DuelChoices(), 0
    while True:
        key, row = _choose(window, choices, row)
        if key == "esc":
            return
        if key == "tab":
            choices.open_row(window, row)
        elif level := choices.listed.level:
            level = replace(level, speed=choices.speed)
            play_matches(window, level, choices.players, names=choices.names)


def _choose(window: Window, choices: DuelChoices, row: int) -> tuple[str, int]:
    """Show the page until a key leads away from it. Return that key, and the selected row."""
    about = f"The last snake alive takes the round, and {constants.ROUNDS_TO_WIN} rounds win."
    draw_subtitle(start_page(window, "Duel", {}), about)
    go_by_place(window, DIRECTION_KEYS)
    rows = [Panel(_draw_row) for _ in ROW_BOXES]
    preview, note = Panel(_draw_preview), Panel(_draw_note)
    skins = choices.skins
    while True:
        level, job, error = choices.listed.level, choices.job_of_tab(row), choices.error()
        for number, panel in enumerate(rows):
            skin = skins[number] if number < LEVEL_ROW else None
            panel.show(number, skin, *choices.texts_of(number), number == row)
        worn = (skin for skin, seat in zip(skins, SKINS, strict=True) if seat in choices.players)
        preview.show(level, () if error else tuple(worn), not error)
        board = f"{quick_setup().in_words.capitalize()}." if choices.is_quick else ""
        if note.show(board, NOTES[job], error, level is not None):
            tab = {"Tab": job} if job else {}
            draw_footer(window, {**CHOOSING_KEYS, **tab, "Enter": "Start", "Esc": "Back"})
        key = pressed(event := window.next_event())
        if (key == "tab" and job) or key == "esc" or (key in ("enter", "space") and not error):
            return key, row
        opened = pointed_at(event, enumerate(OPENING_BOXES))
        if is_click(event) and opened is not None and choices.job_of_tab(opened):
            return "tab", opened
        row, step = _selection_and_step(event, row)
        if step:
            choices.change(row, step)
            skins = choices.skins


def _selection_and_step(event: Event | None, row: int) -> tuple[int, int]:
    """Return the row that the event selects, and the step by which it changes that row."""
    if isinstance(event, KeyPress) and event.name in SIDE_STEPS:
        return row, SIDE_STEPS[event.name]
    if (number := pointed_at(event, enumerate(ROW_BOXES))) is not None:
        return number, step_of_click(VALUE_BOXES[number], event)
    return moved(row, event, ROWS), 0


def _draw_row(
    pen: Pen, row: int, skin: Skin | None, value: str, detail: str, is_selected: bool
) -> None:
    box = ROW_BOXES[row]
    draw_frame(pen, box, is_selected)
    left = box.x - box.width / 2
    if skin:
        pen.picture(skin.face, (left + 24, box.y), 22)
        font = fonts.fitted(skin.name, fonts.STRONG, LABEL_BOXES[row].width - 40)
        pen.text(skin.name, (left + 44, box.y), font, skin.color, "left")
    else:
        label = "Level" if row == LEVEL_ROW else "Speed"
        pen.text(label, (left + 14, box.y), fonts.STRONG, align="left")
    draw_value(pen, VALUE_BOXES[row], value, is_selected, detail)


def _draw_preview(pen: Pen, level: Level | None, skins: tuple[Skin, ...], can_start: bool) -> None:
    """Draw the map with the starts of the first round, and the button that begins it."""
    if level:
        board = draw_level(pen, PREVIEW, level)
        for skin, start in zip(skins, starts_for(level, len(skins)) if skins else (), strict=True):
            draw_snake(pen, board, start, skin)
    draw_button(pen, "Start", START, is_selected=can_start)
    pen.buttons[START] = "enter"


def _draw_note(pen: Pen, board: str, hint: str, error: str, has_level: bool) -> None:
    x, y, width = PREVIEW.x, NOTE_Y if has_level else PREVIEW.y + 100, PREVIEW.width
    if board and not error:
        y = pen.paragraph(board, (x, y), width, fonts.SMALL)
    color = constants.DANGER_COLOR if error else constants.MUTED_COLOR
    pen.paragraph(error or hint, (x, y), width, fonts.SMALL, color)
