"""The page that sets a quick game up, beside a picture in which the autopilot plays it."""

from typing import Final

from snake_game.constants import GOLD_COLOR, MUTED_COLOR
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault
from snake_game.core.levels.quick import SWITCHES, Setup
from snake_game.core.storage import settings
from snake_game.core.storage.scores import table_of, top
from snake_game.screens.play.round import play_mode
from snake_game.screens.quick.mode import quick_level, quick_mode, quick_setup
from snake_game.screens.quick.panels import BOXES, PICTURE, ROWS, draw_choices, value_box
from snake_game.screens.showcase import Showcase
from snake_game.ui import fonts
from snake_game.ui.chooser import step_of_click
from snake_game.ui.events import DIRECTION_KEYS, SIDE_STEPS, Event, KeyPress, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import draw_button
from snake_game.ui.page import go_by_place, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.selection import moved_in_rows, pointed_at
from snake_game.ui.window import Window

SURPRISE: Final = Box(-211, -230, 150, 44)
START: Final = Box(211, -230, 150, 44)
## The width of the best score's text, which lies between the two buttons.
BEST_WIDTH: Final = 256


def show_quick(window: Window) -> None:
    """Let the player set a game up and play it, until Esc on this page."""
    while set_up(window, "Start"):
        play_mode(window, quick_mode(quick_level()))


def set_up(window: Window, way_on: str) -> bool:
    """Show the set-up page. Return True for Enter, whose label is `way_on`, or False for Esc."""
    _start_page(window, way_on)
    setup, selected, erase = quick_setup(), next(iter(BOXES)), window.mark()
    while True:
        erase()
        choices, best = Panel(draw_choices), Panel(_draw_best)
        showcase, shown = Showcase(window, setup.level, box=PICTURE), _without_speed(setup)
        while _without_speed(setup) == shown and not showcase.is_over:
            choices.show(setup, selected)
            best.show(setup)
            showcase.pace.speed = setup.values["speed"]
            key = pressed(event := showcase.next_event())
            if key in ("enter", "esc"):
                return key == "enter"
            selected, step = _selection_and_step(event, selected)
            if step or key == "r":
                setup = setup.stepped(selected, step) if step else setup.surprise(Dice())
                settings.change(quick=setup.values)


def _without_speed(setup: Setup) -> dict[str, object]:
    """Return the set-up without its speed, so that a new speed does not restart the preview."""
    return {**setup.values, "speed": None}


def _selection_and_step(event: Event | None, selected: str) -> tuple[str, int]:
    """Return the choice that the event selects, and the step by which it changes that choice."""
    if isinstance(event, KeyPress) and event.name in SIDE_STEPS and selected not in SWITCHES:
        return selected, SIDE_STEPS[event.name]
    if name := pointed_at(event, BOXES.items()):
        return name, step_of_click(value_box(name), event)
    return moved_in_rows(selected, event, list(map(list, ROWS))), int(pressed(event) == "space")


def _start_page(window: Window, way_on: str) -> None:
    keys = {"Arrows": "Move", "Space": "Change", "R": "Surprise", "Enter": way_on, "Esc": "Back"}
    pen = start_page(window, "Quick game", keys)
    go_by_place(window, DIRECTION_KEYS)
    draw_button(pen, "Surprise me", SURPRISE)
    draw_button(pen, way_on, START, is_selected=True)
    pen.buttons |= {SURPRISE: "r", START: "enter"}


def _draw_best(pen: Pen, setup: Setup) -> None:
    """Name the best score of the set-up, at its speed."""
    level, text, color = setup.level, "No score yet", MUTED_COLOR
    try:
        if rounds := top(table_of(level)):
            text, color = f"Best: {rounds[0].score} by {rounds[0].name}", GOLD_COLOR
    except Fault:
        text = "The scores cannot be read"
    pen.text(f"This mix, at speed {level.speed}", (0, START.y + 11), fonts.SMALL_STRONG)
    pen.text(text, (0, START.y - 11), fonts.SMALL, color, width=BEST_WIDTH)
