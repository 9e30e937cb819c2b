"""Reads the editor's map off the fake screen, and points at its cells."""

import itertools

from snake_game.core.grid import Cell, Grid
from snake_game.core.levels.level import rows_of
from snake_game.core.levels.library import levels_folder
from snake_game.look.piece_art import still_pictures
from snake_game.look.themes import THEMES
from snake_game.screens.editor.map_view import CURSOR, FLAW
from snake_game.ui.board import Board
from tests import fakes

LETTERS = {
    picture.name: letter
    for theme in THEMES.values()
    for letter, picture in (
        *still_pictures(theme).items(),
        *(("s", theme.skin.segment), ("X", theme.skin.face)),
    )
}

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


def setting(player, name):
    """The value that stands under that name, in the right-hand column."""
    texts = [item for item in player.items(fakes.Text) if item.point[0] > 330]
    return next(value.text for label, value in itertools.pairwise(texts) if label.text == name)


def settings(player):
    names = ("Speed", "Fruit", "Moving fruit", "Monsters", "Width", "Height")
    return tuple(int(setting(player, name)) for name in names)


def size_of(player):
    return int(setting(player, "Width")), int(setting(player, "Height"))


def board(player):
    floor, grid = player.shapes("floor")[0], Grid(*size_of(player))
    xs = [corner.real for corner in floor.outline]
    return Board(grid, (max(xs) - min(xs)) / grid.width, floor.middle)


def drawn(player):
    cells, tiles = board(player), {}
    for wall in player.shapes("wall"):
        corners, half = wall.outline, complex(1, 1) * cells.cell_size / 2
        for left, right in zip(corners[::4], corners[2::4], strict=True):
            first, last = (cells.cell_at((z.real, z.imag)) for z in (left + half, right - half))
            tiles |= {Cell(x, first.row): "#" for x in range(first.column, last.column + 1)}
    for shape in player.shapes(""):
        if shape.name in LETTERS:
            tiles[cells.cell_at(shape.middle)] = LETTERS[shape.name]
    assert all(map(cells.grid.contains, tiles))
    return rows_of(cells.grid.width, cells.grid.height, tiles)


def ringed(player, picture=FLAW):
    return {board(player).cell_at(shape.middle) for shape in player.shapes(picture.name)}


def cursor(player):
    (cell,) = ringed(player, CURSOR)
    return cell


def drag(player, first, *cells, button=1):
    player.mouse(f"<Button-{button}>", board(player).point(Cell(*first)))
    for cell in cells:
        player.mouse(f"<B{button}-Motion>", board(player).point(Cell(*cell)))
