import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import snake_game
from snake_game.arcade.blocks.game import Game, bags, seconds_per_row
from snake_game.arcade.blocks.piece import ANTICLOCKWISE, CLOCKWISE
from snake_game.core.dice import Dice
from tests.arcade.blocks.wells import drawn, game_of, marks, tower

# A little less than the lock delay, and a little more than what is then left of it.
NEARLY, THE_REST = 0.49, 0.02


def landed(kinds="T", drawing=""):
    game = game_of(kinds, drawing)
    for _ in range(20):
        game.soft_drop()
    return game


def has_locked(game):
    return "T" in game.well.blocks.values()


def wiggle(game, times):
    for time in range(times):
        game.advance(NEARLY)
        game.shift(1 if time % 2 else -1)


@given(st.integers())
def test_each_bag_holds_all_seven_pieces(seed):
    kinds = bags(Dice(seed))
    dealt = ["".join(islice(kinds, 7)) for _ in range(10)]
    assert all(sorted(bag) == list("IJLOSTZ") for bag in dealt)
    assert len(set(dealt)) > 1


def test_the_next_three_pieces_are_those_that_come():
    game = game_of("IJLSTZ")
    assert game.piece.kind == "I"
    assert game.coming == ["J", "L", "S"]
    game.hard_drop()
    assert game.piece.kind == "J"
    assert game.coming == ["L", "S", "T"]


@pytest.mark.parametrize("kind", "IJLOSTZ")
def test_a_new_piece_comes_just_into_view_for_no_points(kind):
    game = game_of(kind)
    assert min(cell.row for cell in game.piece.cells) == 0
    assert game.score.points == 0


@pytest.mark.parametrize(
    ("level", "seconds"), [(1, 1), (2, 0.793), (10, 0.06415), (19, 0.000824), (20, 0.000455)]
)
def test_the_time_that_a_row_takes(level, seconds):
    assert seconds_per_row(level) == pytest.approx(seconds, rel=0.002)


def test_the_speed_stops_rising_at_level_20():
    assert seconds_per_row(21) == seconds_per_row(500) == seconds_per_row(20)


def test_a_piece_falls_a_row_a_second_and_no_time_is_lost():
    game, rows = game_of("O"), []
    for _ in range(8):
        game.advance(0.375)
        rows.append(game.piece.row)
    assert rows == [0, 0, 1, 1, 1, 2, 2, 3]
    assert game.score.points == 0


@pytest.mark.parametrize(("lines", "row"), [(90, 3), (190, 18)])
def test_on_a_high_level_a_piece_falls_many_rows_in_a_frame(lines, row):
    game = game_of("O")
    game.score.lines = lines
    game.advance(0.2)
    assert game.piece.row == row
    assert not game.well.blocks


@pytest.mark.parametrize("action", [Game.soft_drop, Game.hard_drop, Game.hold])
def test_a_whole_second_follows_a_soft_drop_or_a_new_piece(action):
    game = game_of("O")
    game.advance(0.75)
    action(game)
    row = game.piece.row
    game.advance(0.75)
    assert game.piece.row == row
    game.advance(0.25)
    assert game.piece.row == row + 1


@pytest.mark.parametrize(("columns", "stop"), [(-1, 0), (1, 8)])
def test_the_walls_stop_a_piece(columns, stop):
    game = game_of("O")
    for _ in range(9):
        game.shift(columns)
    assert game.piece.column == stop


def test_a_soft_drop_does_not_lock_and_gives_nothing_on_the_floor():
    game = landed()
    assert not has_locked(game)
    assert game.score.points == 18


def test_hold_takes_the_next_piece_once():
    game = game_of("TIJLS")
    game.hold()
    game.hold()
    assert game.held == "T"
    assert game.piece.kind == "I"
    assert game.coming == ["J", "L", "S"]


def test_hold_swaps_after_a_lock_and_the_held_piece_starts_afresh():
    game = game_of("TIJLS")
    fresh = game.piece
    game.turn(CLOCKWISE)
    game.shift(1)
    game.soft_drop()
    game.hold()
    game.hard_drop()
    game.hold()
    assert game.held == "J"
    assert game.piece == fresh
    assert game.coming == ["L", "S", "O"]


def test_a_landed_piece_locks_after_half_a_second():
    game = landed()
    game.advance(0.25)
    game.advance(0.125)
    assert not has_locked(game)
    game.advance(0.125)
    assert game.well.blocks.keys() == marks("....T..... ...TTT....").keys()


@pytest.mark.parametrize("action", [lambda game: game.shift(1), lambda game: game.turn(CLOCKWISE)])
def test_a_move_or_a_turn_restarts_the_lock_delay(action):
    game = landed()
    game.advance(NEARLY)
    action(game)
    game.advance(NEARLY)
    assert not has_locked(game)
    game.advance(THE_REST)
    assert has_locked(game)


def test_a_move_or_a_turn_that_fails_does_not():
    game = drawn("########## ####T##### ###TTT#### #########.")
    game.advance(NEARLY)
    game.shift(1)
    game.turn(CLOCKWISE)
    game.advance(THE_REST)
    assert game.piece.kind == "O"


@pytest.mark.parametrize(("moves", "locks"), [(15, False), (16, True)])
def test_the_lock_delay_restarts_fifteen_times(moves, locks):
    game = landed()
    wiggle(game, moves)
    game.advance(THE_REST)
    assert has_locked(game) == locks


@pytest.mark.parametrize(("moves", "locks"), [(15, False), (16, True)])
def test_a_piece_that_has_landed_as_it_appears_gets_its_fifteen_too(moves, locks):
    game = game_of("OT", tower(20))
    game.hold()
    wiggle(game, moves)
    game.advance(THE_REST)
    assert has_locked(game) == locks


@pytest.mark.parametrize(("moves", "locks"), [(15, False), (16, True)])
def test_a_lower_row_gives_fifteen_more(moves, locks):
    game = landed("T", "####......")
    wiggle(game, 16)
    game.shift(1)
    game.shift(1)
    game.soft_drop()
    game.shift(1)
    wiggle(game, moves - 1)
    game.advance(THE_REST)
    assert has_locked(game) == locks


def test_a_lower_row_restarts_the_time_itself():
    game = landed("T", "####......")
    wiggle(game, 16)
    game.shift(1)
    game.soft_drop()
    game.advance(NEARLY)
    assert not has_locked(game)
    game.advance(THE_REST)
    assert has_locked(game)


def test_moves_in_the_air_use_up_no_restarts():
    game = game_of("T", tower(18, "##........"))
    for time in range(20):
        game.shift(1 if time % 2 else -1)
    for _ in range(3):
        game.shift(-1)
    game.advance(NEARLY)
    game.shift(1)
    game.advance(THE_REST)
    assert not has_locked(game)


def test_turning_on_the_floor_cannot_keep_a_piece_alive():
    game = landed()
    for _ in range(40):
        game.turn(CLOCKWISE)
        game.advance(0.3)
    assert has_locked(game)


def test_a_piece_that_slides_off_a_ledge_does_not_lock_in_the_air():
    game = game_of("T", "####......")
    game.advance(17.75)
    game.advance(NEARLY)
    game.shift(1)
    game.advance(0.75)
    assert game.piece.bottom == 18
    game.advance(0.25)
    assert game.piece.bottom == 19
    assert not has_locked(game)


def test_the_game_ends_when_a_new_piece_has_no_room():
    game = game_of("OT", tower(19))
    game.piece = game.piece._replace(row=-1)
    game.hard_drop()
    assert game.ending == "No room for a piece"


def test_the_game_ends_when_a_swapped_piece_has_no_room():
    game = game_of("OT", tower(21, "...#......"))
    game.hold()
    assert game.ending == "No room for a piece"


@pytest.mark.parametrize(("height", "ending"), [(19, ""), (20, "Locked above the well")])
def test_the_game_ends_when_a_piece_locks_wholly_above_the_well(height, ending):
    game = game_of("OO", tower(height, "##........"))
    game.piece = game.piece._replace(column=0, row=-2)
    game.hard_drop()
    assert game.ending == ending


MOVES = {
    "left": lambda game: game.shift(-1),
    "right": lambda game: game.shift(1),
    "up": lambda game: game.turn(CLOCKWISE),
    "z": lambda game: game.turn(ANTICLOCKWISE),
    "down": Game.soft_drop,
    "space": Game.hard_drop,
    "c": Game.hold,
    "wait": lambda game: game.advance(0.3),
}


@settings(max_examples=40)
@given(st.integers())
def test_cells_are_neither_made_nor_lost_and_the_ghost_is_where_a_drop_lands(seed):
    dice = Dice(seed)
    game = Game(bags(dice), drawn(tower(8, "###....###")).well)
    cells = len(game.well.blocks)
    while not game.ending:
        move, well, lines = dice.pick(list(MOVES)), game.well, game.score.lines
        ghost = well.landing(game.piece)
        assert well.fits(game.piece)
        MOVES[move](game)
        cells += 4 * (game.well is not well)
        assert len(game.well.blocks) + 10 * game.score.lines == cells
        assert not game.well.full_rows()
        if move == "space" and game.well is not well and game.score.lines == lines:
            assert game.well.blocks.keys() - well.blocks.keys() == set(ghost.cells)


def test_the_rules_import_no_turtle():
    code = "import sys, snake_game.arcade.blocks.game; sys.exit('turtle' in sys.modules)"
    source = Path(snake_game.__file__).parents[1]
    assert subprocess.run([sys.executable, "-c", code], cwd=source, check=False).returncode == 0
