"""The loop of the full game, on the Classic rules."""

import hashlib
import math
import subprocess
import sys
from pathlib import Path

import pytest

import snake_game
from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.game.arena import Arena
from snake_game.game.events import Ate, Cause, Died, Teleported, Ticked
from snake_game.game.piloting import let_steer
from snake_game.main import play, tick
from tests.boards import level_from, rows


@pytest.mark.difference("Imports stand at the top of `main.py`")
def test_importing_main_leaves_turtle_and_tkinter_out():
    check = (
        "import sys, snake_game.main; sys.exit('turtle' in sys.modules or 'tkinter' in sys.modules)"
    )
    source = Path(snake_game.__file__).parents[1]
    assert subprocess.run([sys.executable, "-c", check], cwd=source, check=False).returncode == 0


def test_a_meal_adds_a_segment_and_a_point_and_moves_the_food(play):
    game = play("""
        ssXo...
        .......
    """, "Right")  # fmt: skip
    assert game.score == 1
    game.tick()
    assert game.board == rows(".sssX.. ......o")


@pytest.mark.difference("Food can land under the snake")
def test_food_never_lands_on_the_snake(play):
    game = play("..... .oXss", "Left")
    assert game.board == rows("..... .Xsso")


@pytest.mark.difference('"GAME OVER" stands in the middle')
def test_the_wall_is_named_and_marked(play):
    game = play("o.... .ssX#", "Right")
    assert {"GAME OVER", "You hit the wall"} <= set(game.texts)
    (mark,) = game.pictures("crash")
    assert game.place_of(mark) == pytest.approx((3.5, 1), abs=0.1)


def test_a_bite_is_named_and_marked(play):
    game = play("o..... ssssX.", "Up")
    game.steer("Left", "Down")
    assert {"GAME OVER", "You ran into yourself"} <= set(game.texts)
    (mark,) = game.pictures("crash")
    assert game.place_of(mark) == pytest.approx((3, 0.5), abs=0.1)


def test_nothing_moves_after_game_over(play):
    game = play("o.... .ssX#", "Right")
    board = game.board
    game.steer("Up", "Left")
    assert game.board == board


@pytest.mark.difference("A full board cannot be won")
def test_the_last_free_cell_gets_the_food_and_eating_it_wins(play):
    game = play("sssX ...o", "Down")
    game.steer("Left", "Left", "Left", "Up", "Right", "Right", "Right")
    for _ in range(6):
        game.steer("Down", "Left", "Left", "Left", "Up", "Right", "Right", "Right")
    assert {"YOU WIN", "You filled the board"} <= set(game.texts)
    assert "GAME OVER" not in game.texts
    assert game.score == 4
    assert sorted("".join(game.board)) == ["X", *"s" * 7]
    assert not game.pictures("fruit")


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


@pytest.mark.difference("`forward(20)`")
def test_the_outermost_cells_are_safe_after_many_turns(play):
    game = play(CLASSIC, "Up")
    game.steer(*["Left", "Down", "Right", "Up"] * 100, *["Up"] * 13)
    game.steer(*["Left"] * 14, *["Down"] * 28, *["Right"] * 28, *["Up"] * 28)
    assert game.head == (280, 280)
    assert "GAME OVER" not in game.texts


def round_of(level, seed, pilot):
    """Play unseen, and return all that happened."""
    arena, story = Arena(level, seed), []
    pieces = [*arena.snakes, *arena.foods, *arena.monsters]
    arena.listeners.append(
        lambda event: story.append((type(event).__name__, *map(tuple, arena.cells_of(pieces))))
    )
    play(arena, lambda: let_steer(pilot, arena, arena.snakes[0]))
    (scoreboard,), (cause,) = arena.scoreboards.values(), arena.deaths.values()
    return (
        arena.ticks,
        scoreboard.score,
        cause,
        hashlib.sha256(repr(story).encode()).hexdigest()[:12],
    )


class Greedy:
    """A pilot of the test's own, so that making ours better changes no pinned round."""

    def choose(self, state):
        ways = state.grid.ways[state.snake[0]]
        free = [way for way in ways if ways[way] not in {*state.snake, *state.monsters}]
        nearest = lambda way: min(math.dist(ways[way], fruit) for fruit in state.fruit)  # noqa: E731
        return min(free, key=nearest, default=state.heading)


@pytest.mark.parametrize(
    ("level", "seed", "pinned"),
    [
        (CLASSIC, 1, (993, 44, "tail", "568953279d8d")),
        (HARD, 2, (392, 53, "tail", "61b2295dff62")),
        (HARD, 2026, (171, 26, "tail", "289bd453e035")),
    ],
    ids=["Classic 1", "Hard 2", "Hard 2026"],
)
def test_a_seed_names_its_round_for_good(level, seed, pinned):
    """If this fails, the dice or the rules have changed, and with them every stored replay."""
    assert round_of(level, seed, Greedy()) == pinned


def test_an_unseen_round_draws_nothing(screen):
    round_of(HARD, 2, Greedy())
    screen.update()
    assert screen.canvas.items == {}
    assert screen.shown == []


def test_two_players_of_one_seed_meet_the_same_fruit_whatever_their_routes():
    def fruit_met(pilot):
        arena, cells = Arena(CLASSIC, 3), []
        arena.listeners.append(lambda event: isinstance(event, Ate) and cells.append(event.cell))
        while len(cells) < 8:
            let_steer(pilot, arena, arena.snakes[0])
            assert tick(arena)
        return cells, arena.ticks

    (cells, ticks), (other_cells, other_ticks) = fruit_met(Greedy()), fruit_met(pilot_for(CLASSIC))
    assert cells == other_cells
    assert ticks != other_ticks


def test_the_listeners_hear_each_event_in_order():
    arena, heard = Arena(level_from("ssXoT.T.# ........."), 1), []
    arena.listeners.append(heard.append)
    play(arena, lambda: None)
    (snake,), (food,) = arena.snakes, arena.foods
    assert heard == [
        *(Ate(snake, food, (3, 0)), Ticked(), Teleported(snake), Ticked()),
        *(Died(snake, Cause.WALL), Ticked()),
    ]
