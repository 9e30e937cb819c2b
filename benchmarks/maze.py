"""The largest level there can be: a maze of 60 by 40 cells, with Hard's number of pieces."""

from dataclasses import replace

from snake_game.constants import LEVEL_HEIGHTS, LEVEL_WIDTHS
from snake_game.core.dice import Dice
from snake_game.core.grid import OFFSETS, Cell, Grid
from snake_game.core.levels.level import HARD, Level, Tile, rows_of


def maze() -> Level:
    """Return the same maze each time: paths one cell wide, inside a ring road along the edge.

    The snake starts on the ring road, in the top row and heading right, so it can lap the maze.
    """
    width, height = LEVEL_WIDTHS[-1], LEVEL_HEIGHTS[-1]
    inside = [
        cell
        for cell in Grid(width, height).floor
        if 0 < cell.column < width - 1 and 0 < cell.row < height - 1
    ]
    tiles = dict.fromkeys(inside, Tile.WALL)
    dice = Dice(1)
    path = [Cell(2, 2)]
    tiles[Cell(2, 1)] = tiles[Cell(2, 2)] = Tile.FLOOR
    while path:
        ways = [(path[-1].beside(way), path[-1].beside(way).beside(way)) for way in OFFSETS]
        if ways := [(door, room) for door, room in ways if tiles.get(room) is Tile.WALL]:
            door, room = dice.pick(ways)
            tiles[door] = tiles[room] = Tile.FLOOR
            path.append(room)
        else:
            path.pop()
    tiles |= {Cell(2, 0): Tile.HEAD, Cell(1, 0): Tile.BODY, Cell(0, 0): Tile.BODY}
    tiles |= dict.fromkeys((Cell(15, 11), Cell(45, 29)), Tile.TELEPORTER)
    return replace(HARD, name="Maze", rows=rows_of(width, height, tiles), notes=())
