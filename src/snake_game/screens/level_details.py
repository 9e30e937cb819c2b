"""The panel beside the list of levels: the selected level's picture, goal and buttons."""

from typing import Final

from snake_game import constants
from snake_game.core.kinds import Does, kinds_that
from snake_game.core.levels.about import about_of
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.level import Level
from snake_game.look.captions import STAR_SIZE, draw_stars
from snake_game.look.scenery import draw_level, draw_start
from snake_game.screens.level_rows import LevelRow
from snake_game.ui import fonts
from snake_game.ui.card import Line
from snake_game.ui.geometry import Box
from snake_game.ui.page import draw_keys
from snake_game.ui.pen import Pen
from snake_game.ui.stepper import draw_stepper

DETAILS: Final = Box(88, -16, 384, 472)
## What the picture may cover.
PREVIEW: Final = Box(DETAILS.x, 70, 356, 212)
LEFT: Final = PREVIEW.x - PREVIEW.width / 2
RIGHT: Final = PREVIEW.x + PREVIEW.width / 2
## The speed, between its buttons.
SPEED: Final = Box(16, -150, 96, 26)
NAME_Y: Final = 198
FAULT_Y: Final = 150
## Where the level's title begins, or any news in its place.
WORDS_Y: Final = -56
## The most lines shown of the title and of the news, less the room that wrapping wastes.
TITLE_LINES: Final = 1.6
NEWS_LINES: Final = 2.3
## The y of the line that names the goal and the author.
GOAL_Y: Final = -98
DRAFT_Y: Final = -120
BUTTONS_Y: Final = (-190, -225)


def draw_details(pen: Pen, row: LevelRow, best: Line, stars: int, news: str) -> None:
    """Draw the selected level's details. Any news replaces the text under its picture."""
    x, width = DETAILS.x, PREVIEW.width
    pen.text(row.name, (x, NAME_Y), fonts.HEADING, width=width - 6 * STAR_SIZE * bool(stars))
    if stars:
        draw_stars(pen, stars, (RIGHT - 1.5 * STAR_SIZE, NAME_Y), STAR_SIZE)
    if row.fault:
        pen.paragraph(row.fault, (x, FAULT_Y), width, color=constants.DANGER_COLOR)
    elif pictured := row.level or (row.draft and row.draft.level):
        # An unfinished map may have no snake that can be drawn.
        draw = draw_level if find_flaws(pictured) else draw_start
        draw(pen, PREVIEW, pictured)
        if not news:
            _draw_words(pen, pictured)
    _draw_lines(pen, Line(news, constants.ACCENT_COLOR), NEWS_LINES)
    if row.draft:
        waiting = "Unsaved work waits in the editor."
        pen.text(waiting, (x, DRAFT_Y), fonts.SMALL, constants.GOLD_COLOR)
    if row.level and not row.level.puzzle:
        _draw_speed_and_best(pen, row.level, best)
    _draw_buttons(pen, row)


def _draw_words(pen: Pen, level: Level) -> None:
    about = about_of(level.notes)
    _draw_lines(pen, Line(about.title), TITLE_LINES)
    if level.can_be_cleared:
        task = f"Goal {level.goal}" if level.goal else kinds_that(Does.ENDS)[0].name
        task = "Puzzle" if level.puzzle else task
        par = f", par {level.par} moves" if level.par else ""
        pen.text(task + par, (LEFT, GOAL_Y), fonts.SMALL_STRONG, align="left")
    if about.author:
        author = fonts.shorten(f"By {about.author}", fonts.SMALL, PREVIEW.width * 0.4)
        pen.text(author, (RIGHT, GOAL_Y), fonts.SMALL, constants.MUTED_COLOR, "right")


def _draw_lines(pen: Pen, line: Line, most: float) -> None:
    if line.text:
        text = fonts.shorten(line.text, fonts.SMALL, most * PREVIEW.width)
        pen.paragraph(text, (PREVIEW.x, WORDS_Y), PREVIEW.width, fonts.SMALL, line.color)


def _draw_speed_and_best(pen: Pen, level: Level, best: Line) -> None:
    pen.text("Speed", (LEFT, SPEED.y), color=constants.MUTED_COLOR, align="left")
    draw_stepper(pen, f"{level.speed:g}", SPEED, "left", "right")
    text = fonts.shorten(best.text, fonts.BODY, RIGHT - SPEED.x - SPEED.width / 2 - 12)
    pen.text(text, (RIGHT, SPEED.y), color=best.color, align="right")


def _draw_buttons(pen: Pen, row: LevelRow) -> None:
    first = {"Enter": "Play", "Tab": "Edit", "V": "Watch"} if row.level else {"Enter": "Edit"}
    second = {"Ctrl+C": "Copy"} if row.level else {}
    if not row.source:
        second["Del"] = "Delete"
    elif not row.source.is_bundled:
        second |= {"F2": "Rename", "Del": "Delete"}
    for keys, y in zip((first, second), BUTTONS_Y, strict=True):
        draw_keys(pen, keys, (DETAILS.x, y), as_buttons=True)
