"""The list of levels, beside a picture of the selected one with its speed and its best score."""

from typing import Final

from snake_game import constants
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.levels.managing import can_undelete
from snake_game.core.storage import settings
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import best_clear_on
from snake_game.core.storage.scores import table_of, top
from snake_game.screens.editor import edit_level
from snake_game.screens.level_actions import ACTIONS, Done, act
from snake_game.screens.level_details import DETAILS, draw_details
from snake_game.screens.level_rows import LevelRow, Rows
from snake_game.screens.play.round import play_level
from snake_game.screens.play.watching import watch_level
from snake_game.ui import fonts
from snake_game.ui.card import Line, tell
from snake_game.ui.events import DIRECTION_KEYS, SIDE_STEPS, Action, Event, Key, Mouse, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import LIST_STEPS, Menu
from snake_game.ui.page import TITLE_Y, draw_keys, go_by_place, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.scores import tell_of_repair
from snake_game.ui.window import Window

FIRST_ROW: Final = Box(-197, 207, 166, 26)
## How many levels the list shows at once.
ROWS: Final = 13
PAGER_Y: Final = -238
PICKER_KEYS: Final = {"Up, Down": "Level", "Left, Right": "Speed", "Esc": "Back"}
## The buttons on either side of the title, by their x.
TOP_BUTTONS: Final = {-197: {"Ctrl+V": "Paste a level"}, 203: {"Ctrl+O": "Open folder"}}
## How far each key or turn of the wheel moves the selection, short of the list's ends.
JUMPS: Final = {"prior": -ROWS, "next": ROWS, Action.WHEEL_UP: -1, Action.WHEEL_DOWN: 1}
## In place of the best score.
UNREADABLE: Final = Line("Scores cannot be read", constants.DANGER_COLOR)


def pick_levels(window: Window) -> None:
    """Let the player choose levels to play, watch, edit or share, until Esc."""
    done, place = Done(address=settings.current().last_level), 0
    while True:
        rows = Rows()
        key, place = _choose(window, rows, rows.place_of(done.address, place), done.news)
        row = rows.read(place)
        if key == "esc":
            return
        if key in ACTIONS:
            done = act(window, key, row)
            continue
        done = Done(address=row.address)
        if (level := _at_chosen_speed(row).level) and key != "tab":
            settings.change(last_level=row.address)
            (watch_level if key == "v" else play_level)(window, level)
            continue
        try:
            edit_level(window, row.address, row.draft)
        except Fault as fault:
            lines = [Line(str(fault), constants.DANGER_COLOR), Line("Mend it in a text editor.")]
            tell(window, "The editor cannot read this", *lines)


def _choose(window: Window, rows: Rows, selected: int, news: str) -> tuple[str, int]:
    """Show the page until a key acts on a row, and return the key and the row's place."""
    _start_page(window)
    menu, pen, shown = Menu(rows, FIRST_ROW, selected, ROWS), Pen(), None
    best, stars = Line(""), 0
    while True:
        row = _at_chosen_speed(rows.read(menu.selected))
        if row != shown:
            # A locked store takes a second to say so, so it is asked no more on this visit.
            if row.level and best != UNREADABLE:
                best, stars = _best(row.level)
            pen.clear()
            _draw_pager(pen, menu.selected, len(rows))
            draw_details(pen, row, best, stars, news)
            tell_of_repair(window)
            shown, news = row, ""
        event = window.next_event()
        if pressed(event) in ("esc", "tab", *ACTIONS) or (pressed(event) == "v" and row.level):
            return pressed(event), menu.selected
        if _move(menu, event, len(rows)):
            return "enter", menu.selected
        level = rows.read(menu.selected).level
        if level and isinstance(event, Key) and event.name in SIDE_STEPS:
            speed = settings.at_chosen_speed(level).speed + SIDE_STEPS[event.name]
            settings.choose_speed(level, nearest_speed(speed))


def _start_page(window: Window) -> None:
    keys = {"Ctrl+Z": "Undelete", **PICKER_KEYS} if can_undelete() else PICKER_KEYS
    pen = start_page(window, "Levels", keys)
    pen.panel(DETAILS)
    for x, button in TOP_BUTTONS.items():
        draw_keys(pen, button, (x, TITLE_Y - 2), as_buttons=True)
    go_by_place(window, DIRECTION_KEYS)
    window.has_copy_key = True


def _at_chosen_speed(row: LevelRow) -> LevelRow:
    return row._replace(level=row.level and settings.at_chosen_speed(row.level))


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


def _best(level: Level) -> tuple[Line, int]:
    """Return the level's best score, and the player's stars on it."""
    try:
        records = top(table := table_of(level))
        clear = best_clear_on(current_player().name, table) if level.goal else None
    except Fault:
        return UNREADABLE, 0
    best = Line("No score yet")
    if records:
        best = Line(f"Best: {records[0].score}, {records[0].name}", constants.GOLD_COLOR)
    return best, clear.stars if clear else 0
