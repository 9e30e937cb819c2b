"""Which stored stars count: for the looks, and on the list of levels."""

from dataclasses import replace

from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.library import bundled_level
from snake_game.core.replays.replay import Ending
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.progress import Progress, clears_of, solved_by, stars_of, stars_on
from snake_game.core.storage.scores import table_of
from tests.boards import level_from
from tests.core.test_progress import having
from tests.keeping import LEVEL, add_players, keep_clear, keep_replay, replay_of

MOON = bundled_level("Moon")


def keep_stars(stars, level, belongs_to="", score=1, **options):
    replay = replay_of(score, Ending.GOAL, level=level, belongs_to=belongs_to)
    keep_replay(replay, stars=stars, **options)


def test_the_looks_count_the_best_clear_of_each_stage_and_each_bundled_puzzle():
    keep_clear(STAGES[0], 1, 30)
    keep_clear(STAGES[0], 3, 20)
    keep_clear(STAGES[1], 2, 20)
    keep_stars(1, MOON, "puzzle Moon")
    assert stars_of("Player") == 6


def test_they_count_no_other_mode_no_puzzle_of_ones_own_and_no_changed_rules():
    keep_stars(3, MOON)
    keep_stars(3, LEVEL, "puzzle Test")
    keep_stars(3, MOON, "puzzle Moon", rules="changed")
    assert stars_of("Player") == 0


def test_a_level_shows_its_players_most_stars_at_any_speed():
    keep_stars(2, replace(MOON, speed=5))
    keep_stars(1, MOON, "daily 2026-01-31")
    add_players("Kim")
    keep_stars(3, MOON)
    assert stars_on(MOON, clears_of("Player")) == 2
    assert stars_on(bundled_level("Pond"), clears_of("Player")) == 0
    assert stars_on(replace(MOON, is_bundled=False), clears_of("Player")) == 0


def test_a_level_of_ones_own_keeps_its_stars_only_with_its_map_and_no_higher_goal():
    keep_stars(2, LEVEL, score=4)
    clears = clears_of("Player")
    assert stars_on(replace(LEVEL, goal=4, par=4), clears) == 2
    assert stars_on(replace(LEVEL, goal=5), clears) == 0
    assert stars_on(level_from("ssXoo. ......", goal=1), clears) == 0
    assert stars_on(replace(LEVEL, goal=0), clears) == 0


def test_a_goal_that_is_raised_counts_as_reached_on_the_rounds_last_move():
    keeper = Keeper(table_of(level := replace(LEVEL, goal=1, par=5)))
    keeper.follow(lambda: replay_of(4, moves=50, level=level), None)
    with keeper.keeping():
        keeper.note_clear(3, 2)
    clears = clears_of("Player")
    assert stars_on(level, clears) == 3
    assert stars_on(replace(level, goal=4), clears) == 1
    assert stars_on(replace(level, goal=4, par=50), clears) == 3


def test_the_campaign_has_come_as_far_as_its_furthest_clear():
    assert Progress().reached == 0
    assert having([1, 3]).reached == 3


def test_a_players_solved_puzzles_are_those_with_stars():
    keep_stars(2, MOON, "puzzle Moon")
    keep_stars(3, MOON, "daily 2026-01-31")
    assert {name: row.stars for name, row in solved_by("Player").items()} == {"Moon": 2}
