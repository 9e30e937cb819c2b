"""What a recording holds, and what it is worth."""

from dataclasses import FrozenInstanceError, replace

import pytest

from snake_game.constants import DOWN, RIGHT
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.game.recording import Recorder, arena_for, has_more, result_of, steer_as_recorded
from snake_game.main import tick
from tests.boards import level_from

START = Replay(level_from("ssX..o ...... ......"), 1)


def test_only_the_moves_that_turn_are_noted_and_a_continued_round_keeps_the_earlier_ones():
    arena = arena_for(START)
    (snake,), recorder = arena.snakes, Recorder(arena, START)
    assert recorder.so_far() == START
    tick(arena), snake.down(), tick(arena), tick(arena)
    left = recorder.so_far()
    assert left.turns == {2: DOWN}
    assert left.result == (0, 3, "unfinished")
    recorder = Recorder(arena, left)
    snake.right(), tick(arena)
    assert recorder.so_far().turns == {2: DOWN, 4: RIGHT}


def test_a_replay_ends_with_its_last_move_or_with_the_round():
    for claimed, played in ((2, (0, 2, "unfinished")), (9, (0, 3, "wall"))):
        replay = replace(START, turns={1: DOWN}, result=Result(moves=claimed))
        arena = arena_for(replay)
        while has_more(arena, replay):
            steer_as_recorded(arena, replay), tick(arena)
        assert result_of(arena) == played


@pytest.mark.parametrize(
    ("goal", "words"),
    [(0, "score 2, 2 moves, filled the board"), (1, "score 1, 1 move, reached the goal")],
)
def test_a_win_is_told_by_its_kind(goal, words):
    arena = arena_for(Replay(level_from("ssXoo #####", goal=goal), 1, ends_at_goal=True))
    while tick(arena):
        pass
    assert result_of(arena).in_words == words


def test_each_ending_has_its_word_in_a_file_and_its_words_for_a_player():
    assert {ending.value: ending.in_words for ending in Ending} == {
        "unfinished": "was left unfinished",
        "wall": "hit the wall",
        "tail": "ran into itself",
        "monster": "met a monster",
        "filled": "filled the board",
        "goal": "reached the goal",
    }


def test_a_replay_is_a_value():
    with pytest.raises(FrozenInstanceError):
        START.seed = 2
