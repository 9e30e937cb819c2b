"""Lets a test draw the bottom of a well: # is a block at rest, and letters are the piece."""

from itertools import chain, cycle, product

from snake_game.arcade.blocks import art
from snake_game.arcade.blocks.game import Game
from snake_game.arcade.blocks.piece import Piece
from snake_game.arcade.blocks.play_page import BOARD
from snake_game.arcade.blocks.well import Well
from snake_game.core.grid import Cell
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
