"""When a goal is reached, what it earns, and what is said about it."""

from dataclasses import replace

import pytest

from snake_game.constants import GOLD_COLOR, TEXT_COLOR
from snake_game.core.grid import Cell
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.par import par_for, stars_for
from snake_game.game.arena import Arena
from snake_game.game.events import Cleared
from snake_game.look.goal_captions import most_moves_for, moves_against_par, next_star, with_goal
from snake_game.main import tick
from snake_game.scoreboard import Scoreboard
from snake_game.ui.card import Line
from tests.boards import level_from

ROAD = "ssXooo... ........."


def clears_in(arena):
    heard = []
    arena.listeners.append(heard.append)
    assert all(tick(arena) for _ in range(4))
    return [event for event in heard if isinstance(event, Cleared)]


def test_the_goal_is_told_once_and_the_round_goes_on():
    arena = Arena(level_from(ROAD, goal=2, par=2), 1)
    assert clears_in(arena) == [Cleared(arena.snakes[0], moves=2, stars=3)]


def test_a_level_with_no_goal_is_never_cleared_nor_is_a_duel():
    assert clears_in(Arena(level_from(ROAD), 1)) == []
    starts = [[Cell(2, row), Cell(1, row)] for row in (0, 1)]
    assert clears_in(Arena(level_from(ROAD, goal=1), 1, starts)) == []


@pytest.mark.parametrize(("moves", "par"), [(1, 10), (100, 130), (101, 140)])
def test_a_par_is_three_tenths_above_the_pilots_moves_rounded_up_to_ten(moves, par):
    assert par_for(moves) == par


@pytest.mark.parametrize("stars", [2, 3])
def test_the_moves_that_are_named_for_a_star_are_the_most_that_earn_it(stars):
    level = replace(CLASSIC, goal=5, par=25)
    moves = most_moves_for(level, stars)
    assert stars_for(level, moves) == stars
    assert stars_for(level, moves + 1) == stars - 1


@pytest.mark.parametrize(("stars", "moves"), [(1, 30), (2, 20)])
def test_a_clear_is_told_what_the_next_star_takes(stars, moves):
    lines = next_star(level_from(ROAD, goal=2, par=20), Cleared(None, 99, stars))
    assert lines == [Line(f"The next star takes {moves} moves or fewer.")]


@pytest.mark.parametrize(("par", "stars"), [(20, 3), (0, 1)])
def test_there_is_no_next_star_after_the_third_or_without_a_par(par, stars):
    assert next_star(level_from(ROAD, goal=2, par=par), Cleared(None, 9, stars)) == []


def test_the_banner_of_a_clear_has_a_gold_title_and_bright_words(play):
    game = play(ROAD, "Right", goal=2)
    game.tick()
    assert game.find("Cleared").color == GOLD_COLOR
    assert game.find("2 moves. Play on for a high score!").color == TEXT_COLOR


def test_the_goal_stands_beside_the_score_and_not_beside_the_high_score():
    scoreboard = Scoreboard()
    scoreboard.high_score = 1
    scoreboard.increase_score()
    assert with_goal(scoreboard, Arena(replace(CLASSIC, goal=5))) == "Score: 1 / 5    High Score: 1"
    assert with_goal(scoreboard, Arena(CLASSIC)) == "Score: 1    High Score: 1"


@pytest.mark.parametrize("level", [level_from(ROAD, goal=2), level_from("ssXoo.B .......")])
def test_the_goal_or_all_the_fruit_before_an_exit_is_shown_until_it_is_passed(level):
    scoreboard = Scoreboard()
    for text in ("Score: 1 / 2", "Score: 2 / 2", "Score: 3"):
        scoreboard.increase_score()
        assert with_goal(scoreboard, Arena(level)).partition("    High")[0] == text


def test_the_count_of_moves_is_gold_up_to_par():
    arena, lines = Arena(level_from(ROAD, goal=9, par=1, speed=7), 1), []
    for _ in range(3):
        lines.append(moves_against_par(arena))
        tick(arena)
    assert lines == [Line("Speed 7"), Line("1 move, par 1", GOLD_COLOR), Line("2 moves, par 1")]


def lines_along(drawing, *, ends_round=True, **traits):
    """The top line at the start and after each move, on a bundled level."""
    arena = Arena(replace(level_from(drawing), **{"is_bundled": True, **traits}), 1)
    arena.goal.ends_round = ends_round
    lines = [with_goal(Scoreboard(), arena)]
    while not arena.is_over:
        tick(arena)
        lines.append(with_goal(Scoreboard(), arena))
    return lines


def test_an_errand_counts_the_keys_and_the_fruit_that_are_left_but_no_toadstool():
    assert lines_along("ssXKKoB A######") == [
        "2 keys and 1 fruit to go",
        "1 key and 1 fruit to go",
        "1 fruit to go",
        "Go home!",
        "Home!",
    ]
    assert lines_along("ssXoKB")[1] == "1 key to go"


def test_an_errand_names_the_length_that_fits_until_the_last_key_is_taken():
    tight = next(stage for stage in STAGES if stage.longest)
    assert lines_along("ssXKoB", name=tight.name)[:2] == [
        f"Length 3 ({tight.longest} fit). 1 key and 1 fruit to go",
        "1 fruit to go",
    ]


@pytest.mark.parametrize("other", [{"ends_round": False}, {"is_bundled": False}, {"puzzle": True}])
def test_outside_the_campaign_a_level_with_an_exit_shows_the_score(other):
    assert lines_along("ssXoB", **other)[0] == "Score: 0 / 1"
