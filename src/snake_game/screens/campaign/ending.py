"""The campaign's ending: the snake lies round the first five worlds, and chases its own tail."""

from typing import Final

from snake_game import constants
from snake_game.core.grid import Cell, Grid
from snake_game.core.levels.campaign import FINALE, FIRST_WORLDS, STAGES, World
from snake_game.core.levels.level import Level, rows_of
from snake_game.core.rules_check import changed_rules
from snake_game.core.storage import settings
from snake_game.core.storage.progress import MOST_STARS, Progress
from snake_game.game.arena import Arena
from snake_game.look import art
from snake_game.look.scene import Scene
from snake_game.look.scenery import FRAME, draw_ground, draw_snake
from snake_game.look.surface import Surface
from snake_game.look.themes import THEMES, named_theme_of
from snake_game.look.wardrobe import own_skin
from snake_game.main import tick
from snake_game.screens.campaign.map_picture import draw_star_count, emblem_of
from snake_game.screens.figures import rectangle
from snake_game.screens.play.pace import Pace
from snake_game.ui import fonts
from snake_game.ui.board import Board
from snake_game.ui.card import wait_for_key
from snake_game.ui.events import pressed
from snake_game.ui.geometry import Box
from snake_game.ui.page import TITLE_Y, draw_footer
from snake_game.ui.pen import Pen
from snake_game.ui.sound import Sound, play
from snake_game.ui.window import Window

STORY: Final = (
    "A small snake once set out from a meadow. It has grown so long that it "
    "reaches round all five worlds, and there at last is its own tail."
)
CELL_SIZE: Final = 18
## The part of the board that each world has.
STRIP: Final = Grid(6, 15)
_ROWS: Final = rows_of(STRIP.width * len(FIRST_WORLDS), STRIP.height, {})
RING: Final = Level("The end", _ROWS).changed(fruit=0)
BOARD: Final = Board(RING.grid, CELL_SIZE, (0, 10))
## The outermost cells, clockwise from the top left corner.
RIM: Final = rectangle(Cell(0, 0), Cell(RING.grid.width - 1, RING.grid.height - 1))
## The cells between the head and the tail.
GAP: Final = 3
TICKS_PER_CONFETTI: Final = 24
CONFETTI_THROWS: Final = 3
LEAVING_KEYS: Final = ("enter", "space", "esc")


def show_ending(window: Window, name: str, progress: Progress) -> None:
    """Celebrate, and add up the player's stars, until Enter or Esc."""
    window.new_page(cell_size=CELL_SIZE)
    _draw_words(window.pen, name, progress)
    for place, world in enumerate(FIRST_WORLDS):
        _draw_world(window.pen, place, world, progress)
    draw_footer(window, {"Enter": "To the map"})
    play(Sound.RECORD)
    cells, pace = RIM[GAP:], Pace(window, RING.speed)
    if changed_rules():
        # A learner's changed code runs only in a round that they have started.
        draw_snake(window.pen, BOARD, cells, own_skin())
        wait_for_key(window, *LEAVING_KEYS)
        return
    arena = Arena(RING, 0, [cells])
    surface = Surface(BOARD, named_theme_of(RING), is_smooth=settings.current().is_smooth)
    scene, (snake,) = Scene(surface, arena), arena.snakes
    scene.draw(pace.moment)
    while pressed(pace.wait()) not in LEAVING_KEYS:
        if pace.take_tick():
            if arena.ticks in range(0, CONFETTI_THROWS * TICKS_PER_CONFETTI, TICKS_PER_CONFETTI):
                scene.celebrate()
            if not RING.grid.contains(arena.cell_of(snake).beside(round(snake.heading()))):
                snake.turn(round(snake.heading() + 90) % 360)
            tick(arena)
        scene.draw(pace.moment)


def _draw_words(pen: Pen, name: str, progress: Progress) -> None:
    stages = STAGES[: FINALE.number]
    stars, most = progress.stars_in(stages), MOST_STARS * len(stages)
    cleared = sum(stage.name in progress.clears for stage in stages)
    pen.text("The End", (0, TITLE_Y + 6), fonts.TITLE, constants.GOLD_COLOR)
    pen.paragraph(STORY, (0, 208), BOARD.box.width)
    praise = f"{'Perfect' if stars == most else 'Well done'}, {name}!"
    font = fonts.fitted(praise, fonts.HEADING, BOARD.box.width)
    pen.text(praise, (0, -166), font, constants.ACCENT_COLOR)
    pen.text(f"{cleared} of {len(stages)} levels, and {stars} of {most} stars.", (0, -200))
    onward = "But winter is coming. A sixth world on the map leads home."
    pen.text(onward, (0, -226), color=constants.MUTED_COLOR)


def _draw_world(pen: Pen, place: int, world: World, progress: Progress) -> None:
    from_middle, theme = place - (len(FIRST_WORLDS) - 1) / 2, THEMES[world.theme]
    x, y = from_middle * STRIP.width * CELL_SIZE, BOARD.middle[1]
    draw_ground(pen, Board(STRIP, CELL_SIZE, (x, y)), theme)
    # The outer signs keep out of the snake's way.
    x -= int(from_middle / 2) * (CELL_SIZE + FRAME) / 2 + FRAME / 2 * (
        place < len(FIRST_WORLDS) - 1
    )
    pen.picture(emblem_of(world), (x, y + 42), 54)
    pen.box(Box(x, y - 36, 80, 56), art.INK, 6)
    pen.text(world.name.removeprefix("The "), (x, y - 24), fonts.SMALL_STRONG)
    stars = progress.stars_in(world.stages)
    draw_star_count(pen, stars, len(world.stages), (x + 32, y - 47), fonts.SMALL)
