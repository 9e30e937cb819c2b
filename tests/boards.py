"""Lets a test draw its board as a level's map, and read the screen back in the same letters."""

import textwrap

from snake_game.core.dice import Dice
from snake_game.core.grid import OFFSETS, Cell
from snake_game.core.kinds import BY_LETTER
from snake_game.core.levels.level import Level, rows_of
from snake_game.screens.play.page import board_for

PIECES = {"teleporter ring": "T", "fruit": "o", "moving fruit": "F", "monster": "M"}
PIECES |= {"teleporter diamond": "U", "teleporter box": "V", "hunter": "H", "golden fruit": "G"}
PIECES |= {"key": "K", "door": "D", "crate": "C", "toadstool": "A"}
PIECES |= {"shut burrow": "B", "open burrow": "O"}
HEADS = {"head Green": "X", "head Blue": "Y"}
BODIES = {"body Green": "s", "body Blue": "r"}


def rows(drawing):
    return tuple(textwrap.dedent(drawing).split())


def level_from(drawing, **settings):
    """A level with just the pieces that are drawn, unless the settings ask for more."""
    drawn = {kind.setting: drawing.count(letter) for letter, kind in BY_LETTER.items()}
    return Level("Test", rows(drawing)).changed(**(drawn | settings))


def cells_under(link, board):
    """A link of a body lies in one cell, unless it is a straight of several."""
    if len(corners := link.outline) > 4:
        return [board.cell_at(link.middle)]
    start, end = (corners[0] + corners[3]) / 2, (corners[1] + corners[2]) / 2
    count = max(1, round(abs(end - start) / board.cell_size))
    middles = (start + (end - start) * (place + 0.5) / count for place in range(count))
    return [board.cell_at((middle.real, middle.imag)) for middle in middles]


def cells_on_screen(player, level):
    """The cells on which each letter is drawn."""
    board, found = board_for(level), {}
    for name, letter in BODIES.items():
        cells = {cell for shape in player.pictures(name) for cell in cells_under(shape, board)}
        found[letter] = [cell for cell in cells if cell not in level.grid.teleporters]
    for name, letter in (PIECES | HEADS).items():
        found[letter] = list(dict.fromkeys(board.cell_at(s.middle) for s in player.pictures(name)))
    for body, head in zip(BODIES.values(), HEADS.values(), strict=True):
        found[body] = [cell for cell in found[body] if cell not in found[head]]
    return found


def seen(player, level):
    """The rows of the board as they are on the screen, with the level's walls filled in."""
    tiles = dict.fromkeys(level.grid.walls, "#")
    for letter, cells in cells_on_screen(player, level).items():
        tiles |= dict.fromkeys(cells, letter)
    return rows_of(level.grid.width, level.grid.height, tiles)


def heading_from(one, other):
    """The heading from one point of the page to another."""
    x, y = other[0] - one[0], other[1] - one[1]
    return max(OFFSETS, key=lambda heading: OFFSETS[heading][0] * x - OFFSETS[heading][1] * y)


class LoadedDice(Dice):
    """Always picks the last choice: the bottom right free cell; right, left, down, then up."""

    def pick(self, choices):
        return choices[-1]


class Round:
    """A level being played: the Player, with ticks to count and a board to read."""

    def __init__(self, player, level):
        self.player = player
        self.level = level

    def __getattr__(self, name):
        return getattr(self.player, name)

    def tick(self, ticks=1):
        self.player.wait(ticks / self.level.speed)

    def steer(self, *keys):
        """Make one move for each key."""
        for key in keys:
            self.player.press(key)
            self.tick()

    @property
    def board(self):
        return seen(self.player, self.level)

    def place_of(self, shape):
        """The middle of a shape in cells, as a column and a row that may be fractions."""
        board = board_for(self.level)
        (left, top), (x, y) = board.point(Cell(0, 0)), shape.middle
        return ((x - left) / board.cell_size, (top - y) / board.cell_size)

    def position_of(self, shape):
        """The position, in the lecture's steps, of the cell that a shape is drawn on."""
        return self.level.grid.position(Cell(*map(round, self.place_of(shape))))

    @property
    def head(self):
        (shape,) = self.player.pictures("head Green")
        return self.position_of(shape)

    @property
    def score(self):
        (line,) = (text for text in self.player.texts if text.startswith("Score: "))
        return int(line.split()[1])
