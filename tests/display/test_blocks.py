import time

import pytest

from snake_game.arcade.blocks.play_page import BOARD
from snake_game.core.grid import Cell
from snake_game.core.storage.rounds import Table
from snake_game.core.storage.scores import top
from tests.display.real_game import xdotool

pytestmark = pytest.mark.display

# Starts the game's own loop on a well that the first I clears, once it is upright at the right.
FOUR_LINES_READY = """
from itertools import cycle
from snake_game.ui.launch import open_window
with open_window() as window:
    from snake_game.arcade.blocks import game, main, well
    from snake_game.core.grid import Cell
    blocks = {Cell(column, row): "J" for column in range(9) for row in range(16, 20)}
    main.play_round(window, game.Game(cycle("I"), well.Well(blocks)))
"""


def test_a_game_is_played_to_its_end_and_its_score_is_kept(launch):
    game = launch("blocks", "--seed", 1)
    game.wait_for("Press an arrow key")
    game.press("Left", "Up", "c", "p")
    game.wait_for("Paused")
    game.press("p", *["space"] * 20)
    game.wait_for("GAME OVER")
    (record,) = top(Table("blocks"))
    assert str(record.score) in game.texts
    game.press("Escape")
    game.wait_for("How to play")
    game.press("q")
    assert game.ending() == (0, "")


def test_a_held_arrow_carries_the_piece_to_the_wall_and_four_lines_are_named(launch, tmp_path):
    script = tmp_path / "four_lines.py"
    script.write_text(FOUR_LINES_READY)
    game = launch(python=[script])
    game.press("Up")
    xdotool("keydown", "Right")
    try:
        # The pen that stamps the piece rests on the last block that it drew.
        at_the_wall = {BOARD.point(Cell(9, row)) for row in range(16)}
        game.wait_until(lambda: at_the_wall.intersection(game.positions("Pen")))
    finally:
        xdotool("keyup", "Right")
    game.press("space")
    game.wait_for("Tetris!")
    assert game.close_window() == (0, "")
    assert top(Table("blocks"))[0].score > 800


def test_a_held_space_drops_one_piece_though_the_system_repeats_it(launch):
    game = launch("blocks", "--seed", 1)
    xdotool("keydown", "space")
    time.sleep(1.2)
    xdotool("keyup", "space")
    game.press("q")
    assert game.ending() == (0, "")
    assert top(Table("blocks"))[0].score == 2 * 18
