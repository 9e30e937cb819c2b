"""The page that sets a duel up: who plays, on which level, and how fast."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, TypeVar

from snake_game import constants
from snake_game.core.autopilot.choice import COMPUTERS
from snake_game.core.bindings import SNAKES
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.levels.library import list_sources, read_source
from snake_game.core.levels.starts import starts_for
from snake_game.core.storage import settings
from snake_game.core.text import plain
from snake_game.game.duel import Duellist
from snake_game.look.scenery import draw_level, draw_snake
from snake_game.look.skins import SKINS, Skin
from snake_game.screens.play.duel import name_of, play_matches
from snake_game.ui import fonts
from snake_game.ui.events import DIRECTION_KEYS, SIDE_STEPS, Action, Event, Key, Mouse, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import LIST_STEPS, draw_button
from snake_game.ui.page import draw_subtitle, go_by_place, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.window import Window

Option = TypeVar("Option")

SETUP_KEYS: Final = {"Up, Down": "Move", "Left, Right": "Change", "Enter": "Start", "Esc": "Back"}
## The rows below those of the seats.
LEVEL_ROW, SPEED_ROW, ROWS = range(len(SKINS), len(SKINS) + 3)
ROW_BOXES: Final = [
    Box(-132, 146 - 54 * row - 14 * (row >= LEVEL_ROW), 304, 46) for row in range(ROWS)
]
## The part of a row that holds its value, between two arrows.
VALUE_X: Final = -72
VALUE_WIDTH: Final = 128
PREVIEW: Final = Box(162, 40, 244, 250)
NOTE_Y: Final = -112
START: Final = Box(0, -212, 240, 44)

## What a seat can hold, by the word that the settings store for it.
CHOICES: Final[dict[str, Duellist | None]] = {
    **{f"keys {number + 1}": number for number in range(len(SNAKES))},
    **COMPUTERS,
    "nobody": None,
}
FIRST_SEATS: Final = ("keys 1", "keys 2", "nobody", "nobody")


class Setup:
    """The choices. It starts from the stored ones, as far as those can still be used."""

    def __init__(self) -> None:
        """Read the stored choices."""
        stored = settings.current().duel
        self.seats = list(FIRST_SEATS)
        if isinstance(seats := stored.get("seats"), list) and _can_sit(seats):
            self.seats = list(seats)
        self._sources = list_sources()
        named = (each for each in self._sources if each.address == stored.get("level"))
        self.listed = read_source(source := next(named, self._sources[0]))
        self._source = source
        self.speed = self._level_speed()
        if type(speed := stored.get("speed")) is int and speed in constants.SPEEDS:
            self.speed = speed

    @property
    def players(self) -> dict[Skin, Duellist]:
        """Who steers each snake that takes part."""
        seats = zip(SKINS, map(CHOICES.get, self.seats), strict=True)
        return {skin: player for skin, player in seats if player is not None}

    def change(self, row: int, step: int) -> None:
        """Give the row its next value, or the one before, and store the choices."""
        if row == LEVEL_ROW:
            self._source = _beside(self._source, self._sources, step)
            self.listed = read_source(self._source)
            self.speed = self._level_speed()
        elif row == SPEED_ROW:
            self.speed = nearest_speed(self.speed + step)
        else:
            self.seats[row] = _beside(self.seats[row], list(CHOICES), step)
            while not _can_sit(self.seats):
                self.seats[row] = _beside(self.seats[row], list(CHOICES), step)
        level = self._source.address
        settings.change(duel={"seats": list(self.seats), "level": level, "speed": self.speed})

    def error(self) -> str:
        """Say why the duel cannot start, or return ""."""
        if len(self.players) < 2:
            return "A duel needs two snakes or more."
        try:
            if self.listed.level:
                starts_for(self.listed.level, len(self.players))
        except Fault as fault:
            return f"{fault}."
        return self.listed.fault

    def _level_speed(self) -> int:
        level = self.listed.level
        return nearest_speed(level.speed) if level else constants.DEFAULT_SPEED


def show_duel_menu(window: Window) -> None:
    """Let the players set a duel up and play it, until Esc on this page."""
    setup = Setup()
    while level := _choose(window, setup):
        play_matches(window, replace(level, speed=setup.speed), setup.players)


def _can_sit(seats: Sequence[object]) -> bool:
    """Tell whether each seat holds a known choice, and no two people share their keys."""
    keys = [seat for seat in seats if str(seat).startswith("keys")]
    is_known = len(seats) == len(SKINS) and all(seat in list(CHOICES) for seat in seats)
    return is_known and len(keys) == len(set(keys))


def _beside(option: Option, options: Sequence[Option], step: int) -> Option:
    return options[(options.index(option) + step) % len(options)]


def _choose(window: Window, setup: Setup) -> Level | None:
    """Show the page until the duel starts, and return its level; or None for Esc."""
    about = f"The last snake alive takes the round, and {constants.ROUNDS_TO_WIN} rounds win."
    draw_subtitle(start_page(window, "Duel", SETUP_KEYS), about)
    go_by_place(window, DIRECTION_KEYS)
    rows, preview, row = [Panel(_draw_row) for _ in ROW_BOXES], Panel(_draw_preview), 0
    while True:
        values = [*map(_label_of, setup.seats), plain(setup.listed.name), str(setup.speed)]
        for number, (panel, value) in enumerate(zip(rows, values, strict=True)):
            panel.show(number, value, number == row)
        preview.show(setup.listed.level, tuple(setup.players), error := setup.error())
        event = window.next_event()
        if pressed(event) == "esc":
            return None
        if pressed(event) in ("enter", "space") and not error:
            return setup.listed.level
        row, step = _wish_of(event, row)
        if step:
            setup.change(row, step)


def _wish_of(event: Event | None, row: int) -> tuple[int, int]:
    """Return the row that the event selects, and the step by which it changes that row."""
    if isinstance(event, Key) and event.name in DIRECTION_KEYS:
        heading = DIRECTION_KEYS[event.name]
        return (row + LIST_STEPS.get(heading, 0)) % ROWS, SIDE_STEPS.get(event.name, 0)
    if isinstance(event, Mouse):
        for number, box in enumerate(ROW_BOXES):
            if box.holds(event.point):
                step = -1 if event.point[0] < VALUE_X - VALUE_WIDTH / 2 else 1
                return number, step * (event.action is Action.CLICK)
    return row, 0


def _label_of(seat: str) -> str:
    player = CHOICES[seat]
    return "Nobody" if player is None else name_of(player)


def _draw_row(pen: Pen, row: int, value: str, is_selected: bool) -> None:
    box = ROW_BOXES[row]
    pen.panel(box, constants.ACCENT_COLOR if is_selected else constants.BUTTON_COLOR)
    left = box.x - box.width / 2
    if row < LEVEL_ROW:
        skin = SKINS[row]
        pen.picture(skin.face, (left + 24, box.y), 22)
        pen.text(skin.name, (left + 44, box.y), fonts.STRONG, skin.color, "left")
    else:
        pen.text(
            "Level" if row == LEVEL_ROW else "Speed", (left + 14, box.y), fonts.STRONG, align="left"
        )
    pen.text(fonts.shorten(value, fonts.BODY, VALUE_WIDTH + 8), (VALUE_X, box.y))
    for side in (-1, 1):
        x = VALUE_X + side * (VALUE_WIDTH / 2 + 9)
        arrow = ((x, box.y + 7), (x, box.y - 7), (x + side * 8, box.y))
        pen.polygon(arrow, constants.ACCENT_COLOR if is_selected else constants.MUTED_COLOR)


def _draw_preview(pen: Pen, level: Level | None, skins: tuple[Skin, ...], error: str) -> None:
    """Draw the map with the starts of the first round, and the button that begins it."""
    if level:
        board = draw_level(pen, PREVIEW, level)
        for skin, start in zip(skins, () if error else starts_for(level, len(skins)), strict=False):
            draw_snake(pen, board, start, skin)
    note = error or "Keys can be changed in Settings, under Extras."
    color = constants.DANGER_COLOR if error else constants.MUTED_COLOR
    pen.paragraph(
        note, (PREVIEW.x, NOTE_Y if level else PREVIEW.y + 100), PREVIEW.width, fonts.SMALL, color
    )
    draw_button(pen, "Start", START, is_selected=not error)
    pen.buttons[START] = "enter"
