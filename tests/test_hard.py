"""Monsters, moving fruit and teleporters. LoadedDice send a wanderer right if it can go there."""

import textwrap
from turtle import Turtle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_game.core.grid import Cell
from snake_game.core.levels.check import connected_grid, find_flaws
from snake_game.core.levels.level import HARD
from snake_game.food import Food
from snake_game.game.arena import Arena
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.playfield import ahead
from snake_game.screens.play.round import play_level
from snake_game.teleporter import Teleporter
from tests.boards import heading_from, level_from, rows, seen


def test_the_pieces_are_turtles():
    assert all(issubclass(piece, Turtle) for piece in (Monster, MovingFruit, Teleporter))
    assert issubclass(MovingFruit, Food)


def test_the_hard_board(start):
    board = seen(start(play_level, HARD, 1), HARD)
    assert len(board[0]) == 29
    assert len(board) == 25
    assert board[0] == board[-1] == "#" * 29
    assert all(row[0] == row[-1] == "#" for row in board)
    assert ["".join(board).count(letter) for letter in "oFMTsX#"] == [5, 3, 5, 2, 2, 1, 104]


def test_the_same_seed_and_keys_give_the_same_round(start):
    def after_some_moves(seed):
        player = start("hard", "--seed", seed)
        player.press("Up")
        player.wait(0.5)
        return seen(player, HARD)

    assert after_some_moves(7) == after_some_moves(7) != after_some_moves(8)


@pytest.mark.parametrize("piece", "MF")
def test_a_wanderer_steps_on_every_second_tick(play, piece):
    game = play(f"ssX......o {piece}.........", "Right")
    places = [game.board[1].index(piece)]
    for _ in range(4):
        game.tick()
        places.append(game.board[1].index(piece))
    assert places == [0, 1, 1, 2, 2]


def facing(game, piece):
    """A monster's arrow lies on the side that it faces, and a berry's leaves on the other."""
    if piece == "M":
        return heading_from(game.pictures("monster")[0].middle, game.pictures("step")[0].middle)
    berry, *_, leaves = game.shapes("moving fruit")
    return heading_from(leaves.middle, berry.middle)


@pytest.mark.parametrize("piece", "MF")
def test_a_wanderer_faces_its_next_step(play, piece):
    game = play(f"ssX.....o ######### {piece}####.... .########")
    assert facing(game, piece) == 270
    game.press("Right")
    game.tick()
    assert game.board[3][0] == piece
    assert facing(game, piece) == 90


def test_the_snake_dies_when_it_steps_onto_a_monster(play):
    game = play("ssXM. o....", "Right")
    assert {"GAME OVER", "A monster got you"} <= set(game.texts)


def test_the_snake_dies_when_a_monster_steps_onto_its_head(play):
    game = play("o.... ssX.. ####M", "Right")
    assert "GAME OVER" not in game.texts
    game.tick()
    assert "A monster got you" in game.texts


def test_a_monster_and_the_head_cannot_swap_cells(play):
    game = play("ssX.M# o#####", "Right")
    game.tick()
    assert "A monster got you" in game.texts


@pytest.mark.parametrize("piece", "MF")
def test_a_wanderer_stays_if_the_body_has_taken_its_cell(play, piece):
    game = play(f"ssX....o ###{piece}####", "Right")
    game.tick()
    assert game.board == rows(f"..ssX..o ###{piece}####")


@pytest.mark.parametrize("cage", ["#M#..", "MM#..", "#Mo#.", "MF#..", "#Fo#.", "FF#.."])
def test_walls_fruit_and_monsters_box_a_wanderer_in(play, cage):
    game = play(f"ssX.....o ######### {cage}####", "Right")
    game.tick(3)
    assert game.board[2] == f"{cage}####"


def test_a_monster_that_was_boxed_in_shows_its_step_before_it_takes_it(play):
    game = play("ssX.....o M########", "Right")
    game.tick()
    assert game.board[1][0] == "M"
    assert facing(game, "M") == 90
    game.tick(2)
    assert game.board[0][0] == "M"


@pytest.mark.parametrize(
    ("before", "after"), [("M.M", ".MM"), ("F.M", "FM."), ("M.F", ".MF"), ("F.F", ".FF")]
)
def test_of_two_that_face_one_cell_the_first_to_move_takes_it(play, before, after):
    game = play(f"ssX....o ######## {before}#####", "Right")
    game.tick()
    assert game.board[2][:3] == after


def test_a_fruit_that_steps_onto_the_head_is_eaten(play):
    game = play("..... ssX.. ####F", "Right")
    game.tick()
    assert game.score == 1
    assert len(game.pictures("moving fruit")) == 1


def test_two_fruits_in_one_tick_give_two(play):
    game = play("..... ...#F ssXo.", "Right")
    assert game.score == 1
    assert game.board == rows("..... ...#F .ssXo")
    game.tick()
    assert game.score == 3
    assert len(game.turtles("Snake")[0].segments) == 6


def test_two_fruits_on_ticks_that_follow_each_other_give_two(play):
    game = play("ssXoo..... ..........", "Right")
    game.tick(3)
    assert game.score == 2
    assert game.board[0] == "..ssssX..."


def test_a_dead_snake_eats_nothing(play):
    game = play("####F ssX.. ####M", "Right")
    game.tick()
    assert "A monster got you" in game.texts
    assert game.score == 0


def test_fruit_appears_only_where_the_snake_can_reach(play):
    game = play("ssXo..#.. ......#..", "Right")
    assert game.board[1] == ".....o#.."


def test_fruit_with_nowhere_to_go_leaves_the_board_and_the_rest_is_enough_to_win(play):
    game = play("sXoo oooo", "Right")
    assert game.board == rows("osXo oooo")
    game.tick()
    assert game.board == rows("ossX oooo")
    game.steer("Down", "Left", "Left", "Left")
    assert game.score == 6
    assert "YOU WIN" in game.texts


@pytest.mark.parametrize(
    ("drawing", "key", "after"),
    [
        ("ssXT..T. o.......", "Right", ".ssT..TX o......."),
        (".T..TXss o.......", "Left", "XT..Tss. o......."),
        ("o.T.. ssX.T", "Up", "o.T.X .ss.T"),
    ],
)
def test_the_snake_comes_out_beyond_the_other_teleporter(play, drawing, key, after):
    assert play(drawing, key).board == rows(after)


def test_a_teleporter_at_the_edge_can_lead_off_the_board(play):
    assert "You hit the wall" in play("o.T.T ssX..", "Up").texts


def test_the_body_follows_through(play):
    game = play("ssXT..T.... o..........", "Right")
    game.tick()
    assert game.board[0] == "..sT..TsX.."
    game.tick()
    assert game.board[0] == "...T..TssX."


@pytest.mark.parametrize(
    ("beyond", "cause"), [("#", "You hit the wall"), ("M", "A monster got you")]
)
def test_what_blocks_the_far_teleporter_kills_the_snake(play, beyond, cause):
    assert cause in play(f"ssXT..T{beyond} o.......", "Right").texts


@pytest.mark.parametrize("piece", "MF")
@pytest.mark.parametrize(("before", "after"), [("?T#T.", ".T#T?"), ("?T#T#", "?T#T#")])
def test_a_wanderer_teleports_unless_the_way_out_is_blocked(play, piece, before, after):
    game = play(f"ssX....o ######## {before.replace('?', piece)}###", "Right")
    game.tick()
    assert game.board[2][:5] == after.replace("?", piece)


def test_snakes_wanderers_and_pilots_all_go_by_the_teleporters_own_rule(play, monkeypatch):
    def two_cells_on(teleporter, position, heading):
        is_here = position == teleporter.position()
        return (
            ahead(ahead(teleporter.partner.position(), heading), heading) if is_here else position
        )

    monkeypatch.setattr(Teleporter, "way_out", two_cells_on)
    assert play("ssXT.T#.o .........", "Right").board[0].index("X") == 7
    level = level_from("ssX...... ######### MT#T#.#.o")
    arena = Arena(level)
    assert arena.grid.step(Cell(0, 2), 0) == (5, 2)
    arena.move_pieces()
    assert arena.cells_of(arena.monsters) == [(5, 2)]


@given(st.randoms(use_true_random=True))
def test_the_level_check_connects_the_cells_that_the_teleporters_do(chance):
    tiles = list(".....#" * 4 + "TTUU")
    chance.shuffle(tiles)
    level = level_from(
        " ".join(["ssX....", *textwrap.wrap("".join(tiles), 7)]),
        fruit=1,
        edges=chance.choice(["", "wrap"]),
    )
    if not find_flaws(level):
        assert Arena(level).grid.ways == connected_grid(level).ways


def test_a_random_monster_starts_more_than_six_steps_from_the_head(start):
    level = level_from("o..........Xss ##############", monsters=1)
    starts = {seen(start(play_level, level, seed), level)[0].index("M") for seed in range(25)}
    assert starts == {1, 2, 3, 4}


def test_on_a_small_map_monsters_start_as_far_away_as_they_can(play):
    assert play("o...Xss #######", monsters=2).board[0] == "oMM.Xss"


def test_pieces_that_the_map_does_not_place_are_added_to_those_that_it_does(play):
    game = play("oFM.Xss .......", fruit=3, moving_fruit=2, monsters=2)
    assert game.board == rows("oFM.Xss M...Foo")


def test_each_monster_within_reach_takes_one_cell_off_the_win(play):
    game = play("ssXoM#M #######", "Right")
    assert "YOU WIN" in game.texts
    assert game.board == rows("sssXM#M #######")


def test_a_caged_monster_takes_nothing_off_the_win(play):
    assert "YOU WIN" not in play("ssXo.#M #######", "Right").texts
