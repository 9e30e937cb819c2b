"""Goals, golden fruit, hunters, edges that wrap, and more pairs of teleporters."""

from dataclasses import replace

import pytest

from snake_game.constants import GOLDEN_AWAY_TICKS, GOLDEN_STAY_TICKS
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.par import stars_for
from snake_game.core.storage.scores import table_of
from snake_game.food import Food
from snake_game.game.arena import Arena
from snake_game.golden_fruit import GoldenFruit
from snake_game.hunter import Hunter
from snake_game.main import play as play_unseen
from snake_game.main import tick
from snake_game.monster import Monster
from snake_game.snake import Snake
from snake_game.teleporter import Teleporter
from snake_game.wrapping_edges import WrappingEdges
from tests.boards import heading_from, level_from, rows

RING_ROAD = {"edges": "wrap", "golden_fruit": 1, "speed": 30}


def test_each_is_a_lesson_in_inheritance():
    pairs = [(GoldenFruit, Food), (Hunter, Monster), (WrappingEdges, Teleporter)]
    assert all(child.__bases__ == (parent,) for child, parent in pairs)


@pytest.mark.parametrize(("moves", "stars"), [(1, 3), (20, 3), (21, 2), (30, 2), (31, 1)])
def test_stars_count_moves(moves, stars):
    assert stars_for(replace(CLASSIC, goal=5, par=20), moves) == stars
    assert stars_for(replace(CLASSIC, goal=5), moves) == 1


@pytest.mark.parametrize("speed", [1, 30])
def test_the_goal_is_shown_a_banner_greets_it_and_play_goes_on(play, speed):
    game = play("ssXo.o..o... ............", "Right", goal=2, par=2, speed=speed)
    assert "Score: 1 / 2" in game.texts
    assert "Cleared" not in game.texts
    game.tick(2)
    assert {"Cleared", "3 moves. Play on for a high score!"} <= set(game.texts)
    assert len(game.stamps("earned star")) == 2
    assert len(game.stamps("missed star")) == 1
    game.tick(3)
    assert {"Score: 3", "3 moves. Play on for a high score!"} <= set(game.texts)


def test_a_goal_can_end_the_round():
    arena = Arena(level_from("ssXo.o..o... ............", goal=2, par=3), 1)
    arena.goal.ends_round = True
    play_unseen(arena, lambda: None)
    assert arena.ticks == 3
    assert arena.winner == arena.snakes[0]
    assert arena.goal.clear.stars == 3


def test_a_goal_keeps_the_levels_table_and_a_new_piece_starts_another():
    assert table_of(replace(CLASSIC, goal=5, par=9, theme="pond", edges="wall")) == table_of(
        CLASSIC
    )
    changes = ({}, {"hunters": 1}, {"golden_fruit": 1}, {"edges": "wrap"})
    assert len({table_of(CLASSIC.changed(**change)) for change in changes}) == 4


def test_golden_fruit_comes_visibly_runs_out_and_comes_again(play):
    game = play("ssX... o.....", "Right", **RING_ROAD)
    game.tick(GOLDEN_AWAY_TICKS - 2)
    assert not game.shapes("golden") + game.shapes("time ring")
    game.tick()
    assert game.board[1] == "o....G"
    (ring,) = game.pictures("time ring")
    full = ring.outline
    game.tick(GOLDEN_STAY_TICKS - 1)
    assert game.pictures("time ring")[0].size < abs(full[0] - full[10]) / 4
    game.tick()
    assert not game.shapes("golden") + game.shapes("time ring")
    game.tick(GOLDEN_AWAY_TICKS)
    assert game.board[1] == "o....G"


def test_golden_fruit_gives_three_points_and_one_segment(glide):
    game = glide("o..... ssX...", "Right", **RING_ROAD)
    game.wait_for("+3")
    assert game.score == 3
    assert len(game.turtles("Snake")[0].segments) == 4
    game.tick(10)
    assert not game.shapes("golden")


def test_golden_fruit_leaves_the_order_of_the_other_fruit_alone():
    plain, golden = (Arena(CLASSIC.changed(edges="wrap", golden_fruit=n), 5) for n in (0, 1))
    for _ in range(GOLDEN_AWAY_TICKS + 1):
        assert tick(plain) == tick(golden) is True
    assert plain.free_place() == golden.free_place()


def test_a_hunter_shows_its_step_and_takes_it_toward_the_head(play):
    game = play("ssX......o .......... .......... .......H..", "Right")
    assert heading_from(game.pictures("hunter")[0].middle, game.pictures("step")[0].middle) == 180
    game.tick(3)
    assert game.board[2:] == rows("......H... ..........")


def test_a_hunter_kills_and_can_be_outrun(play):
    assert "A monster got you" in play("ssXH. o....", "Right").texts
    game = play("H.ssX" + "." * 30 + " o" + "#" * 34, "Right", speed=30)
    game.tick(25)
    assert game.board[0].index("H") == 13
    assert game.board[0].index("X") == 30


@pytest.mark.parametrize(
    ("drawing", "keys", "after"),
    [
        ("..ssX o....", ["Right"], "X..ss o...."),
        ("Xss.. o....", ["Left"], "ss..X o...."),
        ("ssX.. ..... o....", ["Up"], ".ss.. ..... o.X.."),
        ("..... o.... ssX..", ["Down"], "..X.. o.... .ss.."),
        ("T.ssX o.... ..T..", ["Right"], "T..ss o.... ..TX."),
        ("ssXT. o.... ....T", ["Right"], ".ssT. o.... X...T"),
    ],
)
def test_with_edges_that_wrap_the_snake_leaves_at_one_side_and_comes_in_at_the_other(
    play, drawing, keys, after
):
    assert play(drawing, *keys, edges="wrap").board == rows(after)


def test_a_wall_at_the_other_side_still_kills(play):
    assert "You hit the wall" in play("#.ssX o....", "Right", edges="wrap").texts


def test_a_monster_wraps_too(play):
    game = play("ssX..o ###### .####M ######", "Right", edges="wrap")
    game.tick()
    assert game.board[2] == "M####."


def test_the_head_glides_out_at_one_side_as_it_glides_in_at_the_other(glide):
    game = glide("..ssX o....", "Right", edges="wrap", speed=2)
    game.wait(0.25)
    assert sorted(round(game.place_of(head)[0], 1) for head in game.pictures("head")) == [-0.5, 4.5]


def test_a_learners_snake_wraps_round_the_lectures_screen():
    snake, edges = Snake(), WrappingEdges()
    for _ in range(15):
        snake.move()
        edges.carry(snake)
    assert snake.position() == (-280, 0)
    assert not snake.hits_wall()


def test_each_pair_of_teleporters_leads_to_its_own_partner_and_has_its_own_look(play):
    game = play("ssXU.T..V. .......... .V..U.T..o", "Right")
    assert game.board[2] == ".V..UXT..o"
    game.tick()
    assert game.board[0] == "..sU.TX.V."
    rims = [game.shapes(f"teleporter {name}")[1] for name in ("ring", "diamond", "box")]
    assert len({rim.color for rim in rims}) == 3
    assert (
        len({(len(rim.outline), round(rim.outline[0].imag - rim.middle[1])) for rim in rims}) == 3
    )


@pytest.mark.parametrize(
    ("drawing", "settings", "flaw"),
    [
        ("ssXU. o....", {}, "there is only one teleporter U"),
        ("ssXTU o.... T.U..", {}, "side by side"),
        ("TssXT o....", {"edges": "wrap"}, "side by side"),
        ("ssX.. o....", {"par": 9}, "a par but no goal"),
        ("ssX.. o...H", {"goal": 7}, "room for only 6 meals"),
        ("ssX# o###", {"hunters": 1}, "more pieces"),
    ],
)
def test_the_check_knows_them(drawing, settings, flaw):
    assert flaw in find_flaws(level_from(drawing, **settings))[0].message


def test_a_fruit_that_only_the_edges_lead_to_is_within_reach():
    assert find_flaws(level_from("ssX#o ...##"))
    assert not find_flaws(level_from("ssX#o ...##", edges="wrap"))
