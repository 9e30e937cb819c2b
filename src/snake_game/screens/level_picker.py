"""The list of levels, beside a picture of the selected one with its speed and its best score."""

from collections.abc import Callable
from typing import Final

from snake_game import constants
from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC, Level, nearest_speed
from snake_game.core.levels.managing import can_undelete
from snake_game.core.storage import settings
from snake_game.core.storage.players import known
from snake_game.core.storage.progress import clears_of, stars_on
from snake_game.core.storage.rounds import Round
from snake_game.core.storage.scores import table_of, top
from snake_game.screens.editor import edit_level
from snake_game.screens.level_actions import ACTIONS, Done, act
from snake_game.screens.level_details import DETAILS, draw_details
from snake_game.screens.level_list import LevelList
from snake_game.screens.level_rows import LevelRow, Rows
from snake_game.screens.play.round import play_at_chosen_speed
from snake_game.screens.play.watching import watch_level
from snake_game.ui.card import Line, tell
from snake_game.ui.events import DIRECTION_KEYS, SIDE_STEPS, KeyPress, pressed
from snake_game.ui.page import TITLE_Y, draw_keys, go_by_place, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.scores import tell_of_repair
from snake_game.ui.selection import moved
from snake_game.ui.window import Window

PICKER_KEYS: Final = {"Up, Down": "Level", "Left, Right": "Speed", "Esc": "Back"}
## The buttons on either side of the title, by their x.
TOP_BUTTONS: Final = {-197: {"Ctrl+V": "Paste a level"}, 203: {"Ctrl+O": "Open folder"}}
## Shown in place of the best score when the score file cannot be read.
UNREADABLE: Final = Line("Scores cannot be read", constants.DANGER_COLOR)


def pick_levels(window: Window) -> None:
    """Let the player choose levels to play, watch, edit or share, until Esc."""
    done, place = Done(address=settings.current().last_level or CLASSIC.name), 0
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
        if (level := row.level) and key != "tab":
            settings.change(last_level=row.address)
            if key == "v":
                watch_level(window, settings.at_chosen_speed(level))
            else:
                play_at_chosen_speed(window, level)
            continue
        try:
            edit_level(window, row.address, row.draft)
        except Fault as fault:
            lines = [Line(str(fault), constants.DANGER_COLOR), Line("Mend it in a text editor.")]
            tell(window, "The editor cannot read this", *lines)


def _choose(window: Window, rows: Rows, selected: int, news: str) -> tuple[str, int]:
    """Show the page until a key acts on a row, and return the key and the row's index."""
    _start_page(window)
    best, stars_on = Line(""), _known_stars()
    listing, pen, shown = LevelList(rows, stars_on), Pen(), None
    while True:
        listing.show(selected)
        row = _at_chosen_speed(rows.read(selected))
        if row != shown:
            # A locked score file takes a second to fail, so it is not read again on this visit.
            if row.level and best != UNREADABLE:
                best = _best(row.level)
            pen.clear()
            draw_details(pen, row, best, stars_on(row), news)
            tell_of_repair(window)
            shown, news = row, ""
        key = pressed(event := window.next_event())
        if key in ("esc", "tab", *ACTIONS) or (key == "v" and row.level):
            return key, selected
        # Only a click selects, so that the way to the speed's buttons may cross other rows.
        clicked = listing.clicked(event)
        if key in ("enter", "space") or clicked == selected:
            return "enter", selected
        selected = moved(selected, event, len(rows)) if clicked is None else clicked
        level = rows.read(selected).level
        if level and not level.puzzle and isinstance(event, KeyPress) and event.name in SIDE_STEPS:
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


def _known_stars() -> Callable[[LevelRow], int]:
    clears = known(clears_of, list[Round]())
    return lambda row: stars_on(row.level, clears) if row.level else 0


def _best(level: Level) -> Line:
    try:
        records = top(table_of(level))
    except Fault:
        return UNREADABLE
    for best in records:
        return Line(f"Best: {best.score}, {best.name}", constants.GOLD_COLOR)
    return Line("No score yet")
