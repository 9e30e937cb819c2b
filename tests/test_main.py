"""The loop, on the Classic rules."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import snake_game
from snake_game import main
from snake_game.core.levels.level import CLASSIC
from snake_game.look.art import CRASH_RADIUS
from tests.boards import Round, rows
from tests.player import Player


def test_importing_main_leaves_turtle_and_tkinter_out():
    check = (
        "import sys, snake_game.main; sys.exit('turtle' in sys.modules or 'tkinter' in sys.modules)"
    )
    source = Path(snake_game.__file__).parents[1]
    assert subprocess.run([sys.executable, "-c", check], cwd=source, check=False).returncode == 0


def test_main_sets_the_screen_up_as_the_lecture_does(screen):
    player = Player(main.main)
    assert screen.canvas.size == (600, 600)
    assert screen.settings == {
        "title": "My Snake Game",
        "bgcolor": "black",
        "tracer": 0,
        "mode": "standard",
        "listen": True,
    }
    assert {"Score: 0", "Classic", "Arrows", "Steer", "Space", "Pause"} <= set(player.texts)
    assert "Back" not in player.texts
    assert player.stamps("circle")
    player.close_window()
    assert (player.exit_code, screen.is_open) == (0, False)


@pytest.mark.parametrize(
    "leave",
    [
        lambda game: game.click((5, 5)),
        lambda game: game.press("Escape"),
        lambda game: game.press("Return"),
    ],
)
def test_main_alone_plays_classic_and_then_closes_on_a_click(screen, leave):
    game = Round(Player(main.main), CLASSIC)
    game.press("Up")
    game.tick(13)
    assert game.head == (0, 280)
    game.tick()
    game.mouse("<Motion>", (5, 5))
    assert {"GAME OVER", "You hit the wall"} <= set(game.texts)
    assert game.find("Click, or press Esc, to close the window.").point[1] < -150
    assert "Steer" not in game.texts
    game.press("Up")
    assert game.is_running
    leave(game)
    assert (game.exit_code, screen.is_open) == (0, False)


def test_the_file_can_be_run_as_a_script():
    player = Player(lambda: runpy.run_path(main.__file__, run_name="__main__"))
    assert "Score: 0" in player.texts
    player.close_window()


def test_ctrl_c_ends_main_quietly(capsys):
    player = Player(main.main)
    player.send_signal()
    assert (player.exit_code, capsys.readouterr().err) == (130, "")


def test_a_meal_adds_a_segment_and_a_point_and_moves_the_food(play):
    game = play("""
        ssXo...
        .......
    """, "Right")  # fmt: skip
    assert game.score == 1
    game.tick()
    assert game.board == rows(".sssX.. ......o")


def test_food_never_lands_on_the_snake(play):
    game = play("..... .oXss", "Left")
    assert game.board == rows("..... .Xsso")


def test_the_wall_is_named_and_marked(play):
    game = play("o.... .ssX#", "Right")
    assert {"GAME OVER", "You hit the wall"} <= set(game.texts)
    (mark,) = game.stamps("crash")
    assert (mark.point, mark.size) == ((60, -20), (2, 2))


def test_the_score_makes_way_for_a_crash_into_the_wall_behind_it(play):
    game = play(CLASSIC, "Up")
    game.tick(14)
    (mark,) = game.stamps("crash")
    (score,) = (game.find(text) for text in game.texts if text.startswith("Score: "))
    assert score.box[3] < mark.point[1] - CRASH_RADIUS


def test_a_bite_is_named_and_marked(play):
    game = play("o..... ssssX.", "Up")
    game.steer("Left", "Down")
    assert {"GAME OVER", "You ran into yourself"} <= set(game.texts)
    assert [mark.point for mark in game.stamps("crash")] == [game.head]


def test_nothing_moves_after_game_over(play):
    game = play("o.... .ssX#", "Right")
    board = game.board
    game.steer("Up", "Left")
    assert game.board == board


def test_the_last_free_cell_gets_the_food_and_eating_it_wins(play):
    game = play("sssX ...o", "Down")
    game.steer("Left", "Left", "Left", "Up", "Right", "Right", "Right")
    for _ in range(6):
        game.steer("Down", "Left", "Left", "Left", "Up", "Right", "Right", "Right")
    assert {"YOU WIN", "You filled the board"} <= set(game.texts)
    assert "GAME OVER" not in game.texts
    assert game.score == 4
    assert sorted("".join(game.board)) == ["X", *"s" * 7]
    assert not game.stamps("circle")


def test_a_snake_on_all_cells_but_one_finds_the_food_there(play):
    game = play("ssXo. #####", "Right")
    assert game.score == 1
    assert game.board == rows(".ssXo #####")
    assert "YOU WIN" not in game.texts
    game.tick()
    assert "YOU WIN" in game.texts
    assert game.board == rows("ssssX #####")


def test_floor_that_cannot_be_reached_does_not_count_toward_a_win(play):
    game = play("ssXo#. ####..", "Right")
    assert "YOU WIN" in game.texts
    assert game.board == rows("sssX#. ####..")


def test_the_outermost_cells_are_safe_after_many_turns(play):
    game = play(CLASSIC, "Up")
    game.steer(*["Left", "Down", "Right", "Up"] * 100, *["Up"] * 13)
    game.steer(*["Left"] * 14, *["Down"] * 28, *["Right"] * 28, *["Up"] * 28)
    assert game.head == (280, 280)
    assert "GAME OVER" not in game.texts
