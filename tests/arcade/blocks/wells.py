"""Lets a test draw the bottom of a well: # is a block at rest, and letters are the piece."""

from itertools import chain, cycle, product

from snake_game.arcade.blocks import art
from snake_game.arcade.blocks.game import Game
from snake_game.arcade.blocks.piece import Piece
from snake_game.arcade.blocks.play_page import BOARD, FRAMES
from snake_game.arcade.blocks.well import Well
from snake_game.core.grid import Cell
from tests import fakes
from tests.boards import rows


def marks(drawing):
    lines = rows(drawing)
    return {
        Cell(column, row): mark
        for row, line in enumerate(lines, start=20 - len(lines))
        for column, mark in enumerate(line)
        if mark != "."
    }


def set_up(game, drawing):
    """Give the game the drawn well, and the drawn piece if there is one."""
    drawn = marks(drawing)
    game.well = Well({cell: "J" for cell, mark in drawn.items() if mark == "#"})
    if cells := drawn.keys() - game.well.blocks.keys():
        column, row = corner = min(cells)
        places = product(range(4), range(column - 3, column + 1), range(row - 3, row + 1))
        pieces = (Piece(drawn[corner], x, y, turns) for turns, x, y in places)
        game.piece = next(piece for piece in pieces if set(piece.cells) == cells)
    return game


def game_of(kinds, drawing=""):
    """A game that deals those pieces and then O after O."""
    return set_up(Game(chain(kinds, cycle("O"))), drawing)


def drawn(drawing):
    """A game in the middle of the drawn piece's turn."""
    return game_of("O", drawing)


def tower(height, row="...####..."):
    return " ".join([row] * height)


def cells_on_screen(player, pictures=art.BLOCKS):
    """The letter of each block, or each cell of a ghost, that is drawn in the well."""
    return {
        BOARD.cell_at(stamp.point): kind
        for kind, picture in pictures.items()
        for stamp in player.stamps(picture.name)
        if BOARD.box.holds(stamp.point)
    }


def corner(player):
    """The top left cell of an O in an empty well."""
    return min(cells_on_screen(player))


def figure(player, name):
    texts = player.items(fakes.Text)
    (number,) = (it.text for it in texts if FRAMES[name].holds(it.point) and it.text != name)
    return int(number)


def pieces_in(player, name):
    """The letters of the pieces in a frame, from the top."""
    stamps = [it for it in player.items(fakes.Stamp) if FRAMES[name].holds(it.point)]
    stamps.sort(key=lambda stamp: -stamp.point[1])
    return [stamp.shape.removeprefix("block ") for stamp in stamps[::4]]


FOUR_LINES = """
    #########I
    #########I
    #########I
    #########I
"""
SINGLE = "######IIII"
# A clockwise turn takes this T to the bottom of its slot, by the last kick.
T_SPIN_TRIPLE = """
    ##T.......
    #TTT......
    #.########
    #..#######
    #.########
"""
