"""Lets a test draw its board as a level's map, and read the screen back in the same letters."""

import textwrap

from snake_game.core.dice import Dice
from snake_game.core.levels.level import Level, rows_of
from snake_game.look import art
from snake_game.look.scenery import PIECE_ART, board_for

LETTERS = {picture.name: str(tile) for tile, picture in PIECE_ART.items()} | {
    art.GREEN.segment.name: "s",
    art.GREEN.head.name: "X",
    art.BLUE.segment.name: "r",
    art.BLUE.head.name: "Y",
}


def rows(drawing):
    return tuple(textwrap.dedent(drawing).split())


def level_from(drawing, **settings):
    """A level with just the pieces that are drawn, unless the settings ask for more."""
    counts = {"fruit": "o", "moving_fruit": "F", "monsters": "M"}
    drawn = {setting: drawing.count(letter) for setting, letter in counts.items()}
    return Level("Test", rows(drawing), **(drawn | settings))


def seen(player, level):
    """The rows of the board as they are on the screen, with the level's walls filled in."""
    board = board_for(level.grid)
    tiles = dict.fromkeys(level.grid.walls, "#")
    for shape, letter in LETTERS.items():
        tiles |= {board.cell_at(stamp.point): letter for stamp in player.stamps(shape)}
    return rows_of(level.grid.width, level.grid.height, tiles)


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

    @property
    def head(self):
        (stamp,) = self.player.stamps(art.GREEN.head.name)
        return stamp.point

    @property
    def score(self):
        (line,) = (text for text in self.player.texts if text.startswith("Score: "))
        return int(line.split()[1])
