"""The two twists: quicker with each meal, and a stone left behind by each meal."""

from pathlib import Path

import pytest

from snake_game.core.fault import Fault
from snake_game.core.grid import Cell
from snake_game.core.levels.file_format import format_level, parse_level
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import HARD
from snake_game.core.replays.file_format import format_replay, parse_replay
from snake_game.core.replays.replay import Replay
from snake_game.game.arena import Arena
from snake_game.main import tick
from snake_game.screens.play.page import board_for
from tests.boards import level_from

LANE = """
    ..............
    ..............
    .ssXo.........
    ..............
    ..............
"""


def stones_of(game):
    board = board_for(game.level)
    return sorted(board.cell_at(shape.middle) for shape in game.pictures("stone"))


def test_no_stone_comes_without_a_meal(play):
    game = play(LANE.replace("o", "."), "Right", fruit=1, stones=1)
    game.tick(8)
    assert stones_of(game) == []


def test_a_meal_leaves_one_stone_two_steps_behind_the_tail(play):
    game = play(LANE, "Right", stones=1)
    game.tick(1)
    assert stones_of(game) == []
    game.tick(7)
    assert stones_of(game) == [Cell(2, 2)]


def test_two_meals_leave_two_stones_with_a_way_between_them(play):
    game = play(LANE.replace("Xo.", "Xoo"), "Right", stones=1)
    game.tick(8)
    assert stones_of(game) == [Cell(2, 2), Cell(4, 2)]


@pytest.mark.parametrize("beside", ["#####", "T...T"])
def test_a_stone_waits_until_it_is_clear_of_walls_and_teleporters(play, beside):
    rows = LANE.split()
    rows[1] = f".{beside}........"
    game = play("\n".join(rows), "Right", stones=1)
    game.tick(9)
    assert stones_of(game) == [Cell(7 if "#" in beside else 3, 2)]


def test_no_stone_drops_where_the_head_is_about_to_come_round(play):
    game = play("......... .ssXo.... ......... .........", "Right", stones=1, edges="wrap")
    game.tick(30)
    assert stones_of(game) == []
    assert "GAME OVER" not in game.texts


def test_a_stone_ends_the_round_and_is_named(play):
    game = play(LANE, "Right", stones=1, edges="wrap")
    game.tick(11)
    assert "GAME OVER" not in game.texts
    game.tick(2)
    assert "You hit the stone" in game.texts


def moves_in_two_seconds(game):
    (snake,) = game.turtles("Snake")
    before = snake.playfield.ticks
    game.wait(2)
    return snake.playfield.ticks - before


@pytest.mark.parametrize(("quicker", "moves"), [(0, 20), (1, 32)])
def test_twenty_meals_add_three_fifths_to_the_speed(play, quicker, moves):
    game = play(f"ssX{'o' * 20}{'.' * 37} {'.' * 60}", "Right", quicker=quicker)
    game.wait_for("Score: 20")
    assert moves_in_two_seconds(game) == pytest.approx(moves, abs=1)


def test_it_gets_no_quicker_than_a_player_may_choose():
    arena = Arena(level_from(f"ssX{'o' * 20}.. {'.' * 25}", quicker=1, speed=25), 1)
    for _ in range(20):
        tick(arena)
    assert arena.haste * 25 == 30


@pytest.mark.parametrize("twist", ["stones", "quicker"])
class TestATwistInAFile:
    def test_it_is_read_back_and_has_its_own_table(self, twist):
        level = HARD.changed(**{twist: 1})
        assert parse_level(format_level(level), Path("Hard")).level == level
        assert fingerprint(level) != fingerprint(HARD)

    @pytest.mark.parametrize("line", ["{} 1", "**{}:** 1", "`{}: 1`", "{}: yes", "- {} 1"])
    def test_it_is_set_in_any_punctuation_but_not_among_the_editors_notes(self, twist, line):
        level = parse_level(f"{line.format(twist)}\nssX.\n....", Path("a")).level
        assert level.setting(twist) == 1
        saved = level.changed(notes=(line.format(twist),), **{twist: 0})
        assert parse_level(format_level(saved), Path("a")).level == saved

    def test_a_count_is_refused(self, twist):
        with pytest.raises(Fault, match="use yes or no"):
            parse_level(f"{twist}: 5\nssX.\n....", Path("a"))

    def test_only_then_is_a_replay_of_a_format_that_an_older_game_refuses(self, twist):
        replay = Replay(HARD.changed(notes=(), **{twist: 1}), 1)
        assert "format: 2" in format_replay(replay)
        assert parse_replay(format_replay(replay), Path()) == replay
        assert "format: 1" in format_replay(Replay(HARD, 1))
