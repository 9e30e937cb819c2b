"""A puzzle's moves can be taken back and its par can change, and what is stored follows."""

from dataclasses import replace

import pytest

from snake_game.constants import DOWN, UP
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import LAST_ROUNDS_KEPT, rounds_of, waiting_rounds
from snake_game.core.storage.progress import clears_of, stars_on
from snake_game.core.storage.scores import table_of
from tests.boards import level_from
from tests.keeping import LEFT, keep_round, replay_of

ROOM = "ssXoo. ...... B....."
PUZZLE = level_from(ROOM, puzzle=1, par=8)
SOLUTION = ("Right", "Right", "Down", "Down", "Left", "Left", "Left", "Left")


def test_a_move_that_is_changed_between_two_saves_is_stored_as_changed():
    replay = replace(replay_of(0, LEFT, 2, PUZZLE, ends_at_goal=True), turns={2: UP})
    keeper = Keeper(table_of(PUZZLE))
    keeper.follow(lambda: replay, None)
    with keeper.keeping():
        # As its thread does.
        keeper._save()
        replay = replace(replay, turns={2: DOWN})
    assert waiting_rounds("Player")[0].read().turns == {2: DOWN}


@pytest.mark.parametrize("back", [["BackSpace", "BackSpace"], ["r"]])
def test_continue_names_the_score_as_it_stands(play, start, back):
    play(PUZZLE, "Right", "Right", "Escape")
    assert "score 2 after 2 moves" in start().text
    start("continue").press(*back, "Down", "Escape")
    assert "score 0 after 1 move" in start().text


def test_a_puzzle_that_is_taken_back_to_its_start_does_not_wait(play):
    play(PUZZLE, "Right", "BackSpace", "Escape")
    assert waiting_rounds("Player") == []


@pytest.mark.parametrize("belongs_to", ["", "puzzle Home"])
def test_a_begun_puzzle_waits_with_no_points_and_takes_no_other_replays_place(belongs_to):
    begun = keep_round(0, LEFT, 2, PUZZLE, ends_at_goal=True, belongs_to=belongs_to)
    for _ in range(LAST_ROUNDS_KEPT + 1):
        keep_round(0)
    other = keep_round(0, LEFT, 2, PUZZLE.changed(name="Other"), ends_at_goal=True)
    assert [row.id for row in waiting_rounds("Player")] == [other.id, begun.id]
    assert len(rounds_of("Player")) == LAST_ROUNDS_KEPT + 2


@pytest.mark.parametrize("then", [5, 8])
def test_the_stars_on_a_puzzle_of_ones_own_follow_its_par(play, then):
    play(replace(PUZZLE, par=then), *SOLUTION, "Escape")
    stars = [stars_on(replace(PUZZLE, par=par), clears_of("Player")) for par in (8, 7, 5)]
    assert stars == [3, 2, 1]


def test_a_puzzle_of_ones_own_goes_on_with_the_par_that_it_has_now(play):
    play(PUZZLE, *SOLUTION[:3], "Escape")
    page = play(replace(PUZZLE, par=7))
    assert "3 moves, par 7" in page.texts
    page.press(*SOLUTION[3:])
    assert [row.stars for row in clears_of("Player")] == [2]
