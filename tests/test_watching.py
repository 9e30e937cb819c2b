"""Watching the autopilot: it starts by itself, and the keys change only what is seen."""

from dataclasses import replace

import pytest

from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.storage.scores import table_of, top
from snake_game.game.undrawn import Snake
from snake_game.screens.play.watching import watch_level
from tests.boards import Round, level_from

SMALL = level_from("..... ..... ssX.o ..... .....")


@pytest.fixture
def watch(start, whole_steps):
    return lambda level: Round(start(watch_level, level, 1), level)


@pytest.fixture
def moves_in(monkeypatch):
    """`moves_in(game, seconds)` lets that time pass, and counts the snake's moves."""
    moves, move = [], Snake.move
    monkeypatch.setattr(Snake, "move", lambda snake: moves.append(move(snake)))

    def moves_in(game, seconds):
        moves.clear()
        game.wait(seconds)
        return len(moves)

    return moves_in


@pytest.mark.parametrize("level", [CLASSIC, HARD])
def test_it_starts_without_a_key_and_eats(watch, level):
    game = watch(level)
    game.wait(10)
    assert game.score > 0
    assert {"Faster", "Slower", "Path", "Speed 10"} <= set(game.texts)


def test_it_wins_sets_no_record_and_plays_again(watch):
    game = watch(SMALL)
    game.wait(60)
    assert "YOU WIN" in game.texts
    assert game.score == 22
    assert not top(table_of(SMALL))
    game.press("Return")
    game.wait(1)
    assert 0 < game.score < 22


@pytest.mark.parametrize(
    ("keys", "pace"),
    [("", 10), ("+", 30), ("=", 30), ("-", 5), ("+-", 10), ("+++++", 480), ("+" * 9, 960)],
)
def test_plus_and_minus_change_the_pace(watch, moves_in, keys, pace):
    game = watch(CLASSIC)
    game.press(*keys)
    game.wait(0.2)
    assert f"Speed {pace}" in game.texts
    assert moves_in(game, 1) == pytest.approx(pace, rel=0.02)


def test_the_pace_stops_at_one_move_a_second_and_finds_the_levels_speed_again(watch):
    game = watch(replace(CLASSIC, speed=3))
    game.press(*"----")
    assert "Speed 1" in game.texts
    game.press(*"++")
    assert "Speed 3" in game.texts


def test_the_pace_and_the_arrow_keys_do_not_change_how_it_plays(watch):
    game = watch(SMALL)
    game.wait(60)
    undisturbed = game.board
    game = watch(SMALL)
    game.press("Up", "Tab", "+", "+", "+", "+", "Left")
    game.wait(60)
    assert game.board == undisturbed


def test_tab_draws_the_path_that_the_snake_then_takes(watch):
    def arrows():
        return {game.position_of(arrow) for arrow in game.pictures("path arrow")}

    game = watch(CLASSIC)
    assert not arrows()
    game.press("Tab")
    fruit, ahead = game.position_of(game.pictures("fruit")[0]), arrows()
    assert len(ahead) > 3
    while ahead:
        assert arrows() == ahead
        game.tick()
        ahead.remove(game.head)
    game.tick()
    assert game.head == fruit
    assert arrows()
    game.press("Tab")
    assert not arrows()


def test_space_pauses_and_esc_leaves(watch, moves_in):
    game = watch(CLASSIC)
    game.press(*"+++++", "space")
    assert moves_in(game, 1) == 0
    game.press("space")
    assert moves_in(game, 0.1) > 0
    game.press("Escape")
    assert game.exit_code == 0
