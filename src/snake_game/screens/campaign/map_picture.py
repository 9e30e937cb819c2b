"""The picture of the campaign: a trail through the six worlds, along which the snake has grown."""

from typing import Final

from snake_game import constants
from snake_game.core.color import darker
from snake_game.core.grid import Cell, Grid
from snake_game.core.levels.campaign import FINALE, STAGES, WORLDS, Stage, World
from snake_game.core.levels.level import Tile
from snake_game.core.storage.progress import MOST_STARS, Progress
from snake_game.look import art
from snake_game.look.captions import draw_stars
from snake_game.look.piece_art import still_pictures
from snake_game.look.scenery import draw_ground, draw_snake
from snake_game.look.themes import THEMES
from snake_game.look.wardrobe import own_skin
from snake_game.screens.figures import cells_through
from snake_game.ui import fonts
from snake_game.ui.board import Board
from snake_game.ui.geometry import Box, Point, disc
from snake_game.ui.pen import Pen
from snake_game.ui.shapes import Art

CELL_SIZE: Final = 16
## Each world is a band of these cells: a wall that bears its name, and floor under it.
BAND_COLUMNS: Final = 35
BAND_ROWS: Final = 4
TRAIL_ROW: Final = 2
## The trail turns in these columns, and goes down into the next world.
TURN_COLUMNS: Final = (1, BAND_COLUMNS - 2)
STAGE_COLUMNS: Final = range(7, 28, 4)
GROUND: Final = Board(Grid(BAND_COLUMNS, BAND_ROWS * len(WORLDS)), CELL_SIZE, (0, 60))
## The trail's cells lie a little higher than the ground's, which leaves room for the stars.
MAP: Final = Board(GROUND.grid, CELL_SIZE, (0, 67))
STONE_RADIUS: Final = 13
## From the middle of a level's stone down to its stars.
STARS_DROP: Final = 18

## The trail's cells from its start. It zigzags, crossing each world in turn.
TRAIL: Final = cells_through(
    *(
        (column, band * BAND_ROWS + TRAIL_ROW)
        for band in range(len(WORLDS))
        for column in TURN_COLUMNS[:: -1 if band % 2 else 1]
    )
)
STAGE_CELLS: Final = dict(
    zip(STAGES, (cell for cell in TRAIL if cell.column in STAGE_COLUMNS), strict=True)
)
## What the mouse can point at: each level's stone with its stars.
STAGE_BOXES: Final = {stage: Box(*MAP.point(cell), 56, 54) for stage, cell in STAGE_CELLS.items()}
## Each world's levels, from left to right.
STAGE_ROWS: Final = [sorted(world.stages, key=STAGE_CELLS.__getitem__) for world in WORLDS]


def draw_map(pen: Pen, progress: Progress) -> None:
    """Draw the worlds, the snake as far as it has come, and a stone for each level."""
    for band, world in enumerate(WORLDS):
        _draw_world(pen, band, world, progress)
    # The head lies two cells short of the next stone, or of its home at the trail's end.
    ahead = [*STAGE_CELLS.values(), TRAIL[-1]][progress.reached]
    length = TRAIL.index(ahead) - 1
    for cell in TRAIL[length:-1]:
        theme = THEMES[WORLDS[cell.row // BAND_ROWS].theme]
        pen.box(Box(*MAP.point(cell), 6, 6), theme.wall, 2)
    pen.picture(still_pictures(THEMES[WORLDS[-1].theme])["B"], MAP.point(TRAIL[-1]), 22)
    if progress.reached < FINALE.number:
        pen.picture(art.PRIZE, MAP.point(Cell(TURN_COLUMNS[1], STAGE_CELLS[FINALE].row)), 28)
    draw_snake(pen, MAP, TRAIL[:length][::-1], own_skin())
    for stage in STAGES:
        _draw_stone(pen, stage, progress)


def draw_selection(pen: Pen, stage: Stage) -> None:
    """Point at the level's stone from both sides, with arrows that show on any floor."""
    x, y = MAP.point(STAGE_CELLS[stage])
    for color, size in ((art.INK, 9), (constants.TEXT_COLOR, 5.5)):
        for side in (-1, 1):
            middle = x + side * (STONE_RADIUS + 8)
            back = middle + side * size * 0.6
            pen.polygon(((middle - side * size, y), (back, y + size), (back, y - size)), color)


def emblem_of(world: World) -> Art:
    """Return the picture of the piece or idea that the world introduces."""
    pieces = still_pictures(THEMES[world.theme])
    emblems = ("o", Tile.TELEPORTER, "M", None, "H", "K")
    tile = emblems[WORLDS.index(world)]
    return pieces[tile] if tile else art.MOON


def draw_star_count(pen: Pen, stars: int, levels: int, right: Point, font: fonts.Font) -> None:
    """Draw a star and a count such as "12 / 18" for six levels, right-aligned at the point."""
    most = MOST_STARS * levels
    text, size = f"{stars} / {most}", font[1]
    pen.text(text, right, font, constants.GOLD_COLOR if stars == most else art.WHITE, "right")
    left = right[0] - fonts.measure(text, font)
    pen.picture(art.EARNED_STAR, (left - size * 0.9, right[1]), size)


def draw_header(pen: Pen, title: str, player: str, stars: int, levels: int) -> None:
    """Write a page's title between who is playing and their stars, out of that many levels."""
    y, edge = 278, 283
    pen.text(title, (0, y), fonts.HEADING, constants.ACCENT_COLOR)
    pen.text(f"Playing: {player}", (-edge, y), fonts.SMALL, constants.GOLD_COLOR, "left", 200)
    draw_star_count(pen, stars, levels, (edge, y), fonts.STRONG)


def _draw_world(pen: Pen, band: int, world: World, progress: Progress) -> None:
    theme, top = THEMES[world.theme], band * BAND_ROWS
    walls = (Cell(column, 0) for column in range(BAND_COLUMNS) if Cell(column, top) not in TRAIL)
    _, name_y = GROUND.point(Cell(0, top))
    middle = (0, name_y - (BAND_ROWS - 1) / 2 * CELL_SIZE)
    grid = Grid(BAND_COLUMNS, BAND_ROWS, frozenset(walls))
    draw_ground(pen, Board(grid, CELL_SIZE, middle), theme)
    sign = Box(0, name_y + 2, 290, CELL_SIZE)
    pen.box(sign, darker(theme.wall, 0.6), 6)
    pen.text(
        f"{world.name}: {world.idea.lower()}", (-135, sign.y), fonts.SMALL_STRONG, align="left"
    )
    draw_star_count(
        pen, progress.stars_in(world.stages), len(world.stages), (135, sign.y), fonts.SMALL
    )
    # In the corner that the trail leaves free.
    corner = Cell(BAND_COLUMNS - 3 if band % 2 else 2, top + BAND_ROWS - 1)
    pen.picture(emblem_of(world), MAP.point(corner), CELL_SIZE)


def _draw_stone(pen: Pen, stage: Stage, progress: Progress) -> None:
    x, y = MAP.point(STAGE_CELLS[stage])
    stars, is_locked = progress.stars_in([stage]), bool(progress.why_locked(stage))
    fill, ink = constants.GOLD_COLOR if stars else art.WHITE, art.INK
    if is_locked:
        fill, ink = constants.BUTTON_COLOR, constants.MUTED_COLOR
    pen.polygon(disc(x, y, STONE_RADIUS + 2, 32), art.INK)
    pen.polygon(disc(x, y, STONE_RADIUS, 32), fill)
    under = Box(x, y - STARS_DROP, 16 if is_locked else 46, 15)
    is_next = stage == progress.next_stage and not stars
    pen.box(under, constants.ACCENT_COLOR if is_next else art.INK, 6)
    pen.text(str(stage.number), (x, y), fonts.STRONG, ink)
    if is_locked:
        pen.picture(art.PADLOCK, under[:2], 11)
    elif is_next:
        pen.text("NEXT", under[:2], (constants.FONT_FAMILY, 12, "bold"), art.INK)
    else:
        draw_stars(pen, stars, under[:2], 13)
