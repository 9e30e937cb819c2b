"""Reads the editor's map off the fake screen, and points at its cells."""

from snake_game.core.grid import Cell, Grid
from snake_game.core.levels.level import rows_of
from snake_game.core.levels.library import levels_folder
from snake_game.look.themes import THEMES
from snake_game.screens.editor.map_view import CURSOR, FLAW, MAP_AREA
from snake_game.screens.editor.panels import TOP_Y
from snake_game.ui.board import Board
from tests import fakes
from tests.boards import PIECES

LETTERS = PIECES | {"head": "X", "segment": "s"}
WALL_COLORS = {theme.wall for theme in THEMES.values()}

ROOM = """
    ......
    .ssX..
    ......
    .....o
"""


def write_level(name, text=ROOM):
    levels_folder().mkdir(parents=True, exist_ok=True)
    (levels_folder() / f"{name}.txt").write_text(text, encoding="utf-8")
    return levels_folder() / f"{name}.txt"


def settings(player):
    """Speed, fruit, moving fruit, monsters, width and height."""
    texts = [item for item in player.items(fakes.Text) if item.point[1] > TOP_Y - 30]
    texts.sort(key=lambda item: item.point[0])
    return tuple(int(item.text) for item in texts if item.text.isdigit())


def board(player):
    """The cells lie inside the last edge that was drawn: a frame with a hole in it."""
    edges = [fill for fill in player.items(fakes.Fill) if fill.color in WALL_COLORS]
    hole = [edge for edge in edges if len(edge.outline) == 12][-1].outline[6:10]
    (left, right), (bottom, top) = ((min(axis), max(axis)) for axis in zip(*hole, strict=True))
    grid = Grid(*settings(player)[-2:])
    return Board(grid, (right - left) / grid.width, ((left + right) / 2, (bottom + top) / 2))


def on_the_map(player):
    return [stamp for stamp in player.items(fakes.Stamp) if MAP_AREA.holds(stamp.point)]


def drawn(player):
    cells, tiles = board(player), {}
    for stamp in on_the_map(player):
        x, y = stamp.point
        if stamp.shape.startswith("wall"):
            length = round(stamp.size[1] / stamp.size[0])
            for place in range(length):
                tiles[cells.cell_at((x + (place - (length - 1) / 2) * cells.cell_size, y))] = "#"
        for name, letter in LETTERS.items():
            if stamp.shape.startswith(name):
                tiles[cells.cell_at(stamp.point)] = letter
    assert all(map(cells.grid.contains, tiles))
    return rows_of(cells.grid.width, cells.grid.height, tiles)


def cursor(player):
    (stamp,) = player.stamps(CURSOR.name)
    return board(player).cell_at(stamp.point)


def ringed(player):
    return {board(player).cell_at(stamp.point) for stamp in player.stamps(FLAW.name)}


def drag(player, first, *cells, button=1):
    player.mouse(f"<Button-{button}>", board(player).point(Cell(*first)))
    for cell in cells:
        player.mouse(f"<B{button}-Motion>", board(player).point(Cell(*cell)))
