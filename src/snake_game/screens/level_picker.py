"""The list of levels, beside a picture of the selected one with its speed and its best score."""

from dataclasses import replace
from typing import Final

from snake_game import constants
from snake_game.core.fault import Fault
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.storage.scores import table_of, top
from snake_game.core.text import plain
from snake_game.look.scenery import draw_ground, draw_pieces, draw_snake
from snake_game.look.themes import theme_of
from snake_game.screens.editor import edit_level
from snake_game.screens.level_rows import Row, Rows
from snake_game.screens.play.round import play_level
from snake_game.screens.play.watching import watch_level
from snake_game.ui import fonts
from snake_game.ui.board import board_in
from snake_game.ui.card import Line, ask
from snake_game.ui.events import DIRECTION_KEYS, Action, Event, Key, Mouse, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import LIST_STEPS, Menu
from snake_game.ui.page import draw_keys, go_by_place, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.scores import tell_of_repair
from snake_game.ui.stepper import draw_stepper
from snake_game.ui.window import Window

FIRST_ROW: Final = Box(-197, 207, 166, 26)
## How many levels the list shows at once.
ROWS: Final = 13
PAGER_Y: Final = -238
## The frame of all that is said of the selected level.
DETAILS: Final = Box(88, -16, 384, 472)
## What the picture may cover.
PREVIEW: Final = Box(DETAILS.x, 48, 356, 250)
## The speed, between its buttons.
SPEED: Final = Box(16, -180, 96, 26)
NAME_Y: Final = 198
FAULT_Y: Final = 150
## The height at which the level's first note begins.
IDEA_Y: Final = -96
## How much of that note is shown: under two lines, as wrapping leaves some room unused.
IDEA_LINES: Final = 1.6
DRAFT_Y: Final = -150
BUTTONS_Y: Final = -224
PICKER_KEYS: Final = {"Up, Down": "Level", "Left, Right": "Speed", "Esc": "Back"}
## How far each key or turn of the wheel moves the selection, short of the list's ends.
JUMPS: Final = {"prior": -ROWS, "next": ROWS, Action.WHEEL_UP: -1, Action.WHEEL_DOWN: 1}
SPEED_STEPS: Final = {"left": -1, "a": -1, "right": 1, "d": 1}
## In place of the best score.
UNREADABLE: Final = Line("Scores cannot be read", constants.DANGER_COLOR)


def pick_levels(window: Window) -> None:
    """Let the player choose levels to play, watch or edit, until Esc."""
    speeds: dict[str, int] = {}
    address = ""
    while True:
        rows = Rows()
        key, row = _choose(window, rows, rows.place_of(address), speeds)
        address = row.address
        if key == "esc":
            return
        if row.level and key != "tab":
            (watch_level if key == "v" else play_level)(window, row.level)
            continue
        speeds.pop(address, None)
        try:
            edit_level(window, address, row.draft)
        except Fault as fault:
            lines = [Line(str(fault), constants.DANGER_COLOR), Line("Mend it in a text editor.")]
            ask(window, "The editor cannot read this", lines, {"Enter": "OK", "Esc": "Back"})


def _choose(window: Window, rows: Rows, selected: int, speeds: dict[str, int]) -> tuple[str, Row]:
    """Show the page until a key acts on a row. Return both, the row's level at its chosen speed."""
    start_page(window, "Levels", PICKER_KEYS).panel(DETAILS)
    go_by_place(window, DIRECTION_KEYS)
    menu, pen, shown = Menu(rows, FIRST_ROW, selected, ROWS), Pen(), None
    best = Line("")
    while True:
        row = rows.read(menu.selected)
        if row.level and row.address in speeds:
            row = row._replace(level=replace(row.level, speed=speeds[row.address]))
        if row != shown:
            # A locked store takes a second to say so, so it is asked no more on this visit.
            if row.level and best != UNREADABLE:
                best = _best(row.level)
            pen.clear()
            _draw_pager(pen, menu.selected, len(rows))
            _draw_details(pen, row, best)
            tell_of_repair(window)
            shown = row
        event = window.next_event()
        if pressed(event) in ("esc", "tab") or (pressed(event) == "v" and row.level):
            return pressed(event), row
        if _move(menu, event, len(rows)):
            return "enter", row
        if row.level and isinstance(event, Key) and event.name in SPEED_STEPS:
            speeds[row.address] = nearest_speed(row.level.speed + SPEED_STEPS[event.name])


def _move(menu: Menu, event: Event | None, length: int) -> bool:
    """Move the selection as the event says, and tell whether it chose the selected row."""
    before, jump = menu.selected, 0
    if isinstance(event, Mouse):
        # Only a click selects, so that the way to the speed's buttons may cross other rows.
        if event.action is Action.CLICK:
            return menu.take(event) and menu.selected == before
        jump = JUMPS.get(event.action, 0)
    elif isinstance(event, Key):
        jump = JUMPS.get(event.name, 0)
        if event.is_repeat and event.name in DIRECTION_KEYS:
            jump = LIST_STEPS.get(DIRECTION_KEYS[event.name], 0)
    menu.select(max(0, min(before + jump, length - 1)))
    return isinstance(event, Key) and menu.take(event)


def _draw_pager(pen: Pen, selected: int, length: int) -> None:
    x, y = FIRST_ROW.x, PAGER_Y
    pen.text(f"{selected + 1} of {length}", (x, y), fonts.SMALL, constants.MUTED_COLOR)
    for key, side in (("prior", -1), ("next", 1)):
        tip = x + side * 68
        arrow = ((tip - 8, y + side * 5), (tip + 8, y + side * 5), (tip, y - side * 5))
        pen.polygon(arrow, constants.TEXT_COLOR)
        pen.buttons[Box(tip, y, 30, 26)] = key


def _draw_details(pen: Pen, row: Row, best: Line) -> None:
    x, width = DETAILS.x, PREVIEW.width
    pen.text(fonts.shorten(row.name, fonts.HEADING, width), (x, NAME_Y), fonts.HEADING)
    if row.fault:
        pen.paragraph(row.fault, (x, FAULT_Y), width, color=constants.DANGER_COLOR)
    elif pictured := row.level or (row.draft and row.draft.level):
        _draw_preview(pen, pictured)
    if row.draft:
        pen.text(
            "Unsaved work waits in the editor.", (x, DRAFT_Y), fonts.SMALL, constants.GOLD_COLOR
        )
    if row.level:
        _draw_speed_and_best(pen, row.level, best)
    keys = {"Enter": "Play", "Tab": "Edit", "V": "Watch"} if row.level else {"Enter": "Edit"}
    draw_keys(pen, keys, (x, BUTTONS_Y), as_buttons=True)


def _draw_preview(pen: Pen, level: Level) -> None:
    """Draw the map, even an unfinished one, and under it the start of its first note."""
    board, theme = board_in(PREVIEW, level.grid), theme_of(level)
    draw_ground(pen, board, theme)
    draw_pieces(pen, level, board, theme)
    if not find_flaws(level):
        draw_snake(pen, board, level.snake, theme.skin)
    for note in level.notes[:1]:
        idea = fonts.shorten(plain(note), fonts.SMALL, IDEA_LINES * PREVIEW.width)
        pen.paragraph(idea, (PREVIEW.x, IDEA_Y), PREVIEW.width, fonts.SMALL, constants.MUTED_COLOR)


def _draw_speed_and_best(pen: Pen, level: Level, best: Line) -> None:
    left, right = PREVIEW.x - PREVIEW.width / 2, PREVIEW.x + PREVIEW.width / 2
    pen.text("Speed", (left, SPEED.y), color=constants.MUTED_COLOR, align="left")
    draw_stepper(pen, f"{level.speed:g}", SPEED, "left", "right")
    text = fonts.shorten(best.text, fonts.BODY, right - SPEED.x - SPEED.width / 2 - 12)
    pen.text(text, (right, SPEED.y), color=best.color, align="right")


def _best(level: Level) -> Line:
    try:
        records = top(table_of(level))
    except Fault:
        return UNREADABLE
    for name, score, _ in records:
        return Line(f"Best: {score}, {name}", constants.GOLD_COLOR)
    return Line("No score yet")
