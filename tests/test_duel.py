import contextlib
import random
from dataclasses import replace

import pytest

from snake_game.core.dice import Dice
from snake_game.core.grid import OFFSETS, OPPOSITE, Cell
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.game.arena import Arena
from snake_game.game.duel import death_of, play_duel
from snake_game.game.piloting import board_state_of, steer
from snake_game.look import art
from snake_game.look.scenery import show_board
from snake_game.screens.duel_match import PILOTS, starting_cells
from snake_game.snake import Snake
from snake_game.ui.events import Leave
from snake_game.ui.launch import open_window
from tests.boards import LoadedDice, Round, level_from

RIVAL = ["ran into the other snake"]


@pytest.fixture
def duel(start):
    return lambda *options: Round(start("duel", "--seed", 1, *options), CLASSIC)


def heads(game):
    return game.head, game.stamps(art.BLUE.head.name)[0].point


def run(level, starts, before_tick, dice=None, ticks=500):
    """Play a duel with no waiting; return the arena and the places of the dead in `starts`."""
    left, dead = iter(range(ticks)), []

    def wait_for_tick():
        if next(left, None) is None:
            raise Leave
        before_tick(arena)

    with open_window() as window, contextlib.suppress(Leave):
        board = show_board(window, level.grid)
        arena = Arena(level, board, [Snake(board, cells) for cells in starts], dice or Dice(1))
        dead = [arena.snakes.index(snake) for snake in play_duel(window, arena, wait_for_tick)]
    return arena, dead


def line(*cells):
    return [Cell(*cell) for cell in cells]


def test_the_snakes_start_opposite_and_differ_in_shape(duel):
    game = duel()
    game.wait(1)
    assert heads(game) == ((-160, -40), (160, 40))
    assert len(game.stamps("square")) == len(game.stamps("rival segment")) == 2
    assert "Green  0 : 0  Blue" in game.texts


def test_each_snake_has_its_own_keys_and_its_own_queue(duel):
    game = duel()
    game.press("d", "w", "a", "Down", "Right")
    game.tick(2)
    assert heads(game) == ((-160, -20), (160, 20))


@pytest.mark.parametrize(
    ("green", "blue", "dead", "cause"),
    [
        pytest.param([(2, 1), (1, 1)], [(4, 1), (5, 1)], [0, 1], RIVAL, id="heads meet"),
        pytest.param([(2, 1), (1, 1)], [(3, 1), (4, 1)], [0, 1], RIVAL, id="heads swap"),
        pytest.param(
            [(2, 1), (1, 1)], [(3, 2), (3, 1), (3, 0)], [0], RIVAL, id="into the other's body"
        ),
        pytest.param([(2, 1), (1, 1)], [(3, 2), (3, 1)], [], [], id="behind the other's tail"),
        pytest.param([(2, 1), (1, 1)], [(5, 3), (5, 2)], [1], ["hit the wall"], id="into the wall"),
        pytest.param(
            [(4, 0), (3, 0)], [(2, 2), (1, 2)], [0], ["met a monster"], id="into a monster"
        ),
        pytest.param(
            [(1, 1), (0, 1), (2, 1), (3, 3)],
            [(4, 2), (3, 2)],
            [0],
            ["ran into itself"],
            id="into itself",
        ),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_who_dies(green, blue, dead, cause, order):
    level = level_from(".....M ...... ...... ......")
    arena, found = run(level, [line(*green), line(*blue)][::order], lambda arena: None, ticks=1)
    assert sorted([0, 1][::order][place] for place in found) == dead
    assert {death_of(arena.snakes[place], arena) for place in found} == set(cause)


def test_both_can_eat_in_one_tick():
    level = level_from("..o... ...... ...o..")
    starts = [line((1, 0), (0, 0)), line((4, 2), (5, 2))]
    arena, _ = run(level, starts, lambda arena: None, ticks=1)
    assert [len(snake.segments) for snake in arena.snakes] == [3, 3]
    assert {food.cell for food in arena.foods}.isdisjoint([(2, 0), (3, 2), None])


def test_a_monster_that_steps_onto_a_head_kills():
    level = level_from("...... ...... ###M## ######")
    starts = [line((1, 1), (0, 1)), line((1, 0), (0, 0))]
    assert run(level, starts, lambda arena: None, ticks=2)[1] == [0]


def test_a_monster_that_was_about_to_step_away_still_kills():
    level = level_from("...M.. ###### ......")
    starts = [line((1, 0), (0, 0)), line((1, 2), (0, 2))]
    assert run(level, starts, lambda arena: None, LoadedDice(), ticks=2)[1] == [0]


def mirrored(choice, level):
    if isinstance(choice, Cell):
        return Cell(level.grid.width - 1 - choice.column, level.grid.height - 1 - choice.row)
    return OPPOSITE[choice]


class SortedDice(Dice):
    """Picks as it would on a board that is seen through `view`."""

    def __init__(self, seed, view):
        super().__init__(seed)
        self.view = view

    def pick(self, choices):
        return super().pick(sorted(choices, key=self.view))


@pytest.mark.parametrize("level", [replace(CLASSIC, fruit=50), HARD], ids=["Classic", "Hard"])
def test_a_mirrored_duel_has_the_mirrored_result(level):
    def play(seed, view, order):
        chance = random.Random(seed)

        def steer_both(arena):
            for snake in arena.snakes[::order]:
                ways = sorted(OFFSETS, key=view)
                free = [way for way in ways if arena.is_free(level.grid.step(snake.cell, way))]
                tasty = [way for way in ways if arena.food_at(level.grid.step(snake.cell, way))]
                snake.turn(chance.choice(tasty or free or ways))

        starts = [starting_cells(level, 1), starting_cells(level, -1)]
        arena, dead = run(level, starts, steer_both, SortedDice(seed, view), ticks=150)
        bodies = [[view(cell) for cell in snake.cells] for snake in arena.snakes[::order]]
        return bodies, sorted([0, 1][::order][place] for place in dead)

    results = [play(seed, lambda choice: choice, 1) for seed in range(6)]
    assert results == [play(seed, lambda choice: mirrored(choice, level), -1) for seed in range(6)]
    assert any(dead for _, dead in results)
    assert any(len(bodies[0]) > 3 for bodies, _ in results)


def test_the_first_to_three_rounds_takes_the_match(duel):
    game = duel()
    for key, tally, news in [
        ("s", "0 : 1", "Blue wins the round"),
        ("d", "0 : 1", "A draw"),
        ("Up", "1 : 1", "Green wins the round"),
        ("s", "1 : 2", "Blue wins the round"),
        ("s", "1 : 3", "Blue wins the match"),
    ]:
        game.press(key)
        game.wait(3)
        assert {f"Green  {tally}  Blue", news} <= set(game.texts)
        assert len(game.stamps("crash")) == (2 if news == "A draw" else 1)
        assert ("Blue hit the wall." in game.texts) == (key != "s")
        game.press("Return")
    assert "Green  0 : 0  Blue" in game.texts


def test_against_the_computer_both_sets_of_keys_steer_green(duel):
    game = duel("--computer", "--hard", "--speed", 10)
    assert len(game.stamps("monster")) == 5
    game.press("Up", "a")
    game.tick()
    assert game.head == (-180, -20)


def test_the_menu_leads_to_a_duel_that_the_computer_plays(start):
    player = start()
    for label in ("Duel", "Computer: strong", "Classic"):
        player.click(label)
    player.press("Right")
    player.wait(3)
    assert "wins the round" in player.text
    assert player.stamps(art.BLUE.head.name)[0].point != (-300, 40)
    player.press("Escape")
    assert "Exit" in player.texts


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "medium"), ("medium", "strong")])
def test_each_strength_beats_the_one_below(weaker, stronger):
    level = level_from("........... " * 9, fruit=2)
    starts = [line((2, 6), (1, 6), (0, 6)), line((8, 2), (9, 2), (10, 2))]
    deaths = []
    for seed in range(12):
        pilots = [PILOTS[strength](Dice(seed)) for strength in (weaker, stronger)]

        def steer_both(arena, pilots=pilots):
            for snake, pilot in zip(arena.snakes, pilots, strict=True):
                steer(snake, pilot.choose(board_state_of(arena, snake)))

        deaths.append(run(level, starts, steer_both, Dice(seed))[1])
    assert deaths.count([0]) > deaths.count([1])
