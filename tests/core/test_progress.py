"""What follows from a player's rounds: the open levels, the stars and the streak."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from snake_game.core.levels.campaign import STAGES
from snake_game.core.storage.progress import Progress, daily_bests, streak
from snake_game.core.storage.rounds import Round
from tests.keeping import TABLE, clears, keep_clear, keep_round

FIRST = STAGES[0]


def having(numbers, stars=3):
    return Progress(
        {STAGES[number - 1].name: Round(1, 1, "", *TABLE, stars=stars) for number in numbers}
    )


@pytest.mark.parametrize(
    ("cleared", "opened", "following"),
    [
        ([], [1], 1),
        ([1], [1, 2, 3], 2),
        ([1, 3], [1, 2, 3, 4, 5], 4),
        (range(1, 30), list(range(1, 31)), 30),
        (range(1, 31), list(range(1, 33)), 31),
        ([n for n in range(1, 37) if n != 9], list(range(1, 37)), 9),
        (range(1, 37), list(range(1, 37)), None),
    ],
)
def test_a_clear_opens_the_next_two(cleared, opened, following):
    progress = having(cleared)
    assert [stage.number for stage in STAGES if not progress.why_locked(stage)] == opened
    assert progress.next_stage == (following and STAGES[following - 1])


def test_a_locked_level_names_the_two_before_it():
    reasons = [Progress().why_locked(stage) for stage in STAGES[:4]]
    assert reasons == ["", *(f"clear level {n} to open it" for n in ("1", "1 or 2", "2 or 3"))]


def test_games_that_store_at_once_keep_the_best_and_lose_none():
    rounds = [(FIRST, 3, 300), (FIRST, 3, 310), (FIRST, 1, 900), (STAGES[1], 2, 500)]
    with ThreadPoolExecutor() as games:
        list(games.map(lambda each: keep_clear(*each), rounds))
    assert clears() == {FIRST.name: (3, 300), STAGES[1].name: (2, 500)}


def test_each_day_with_points_has_a_best_which_is_the_first_of_equals():
    keep_round(0, belongs_to="daily 2026-01-30"), keep_round(9)
    _, best, *_ = (keep_round(score, belongs_to="daily 2026-01-31") for score in (2, 5, 5, 3))
    found = {day: row.id for day, row in daily_bests("Player").items()}
    assert found == {date(2026, 1, 31): best.id}


@pytest.mark.parametrize(
    ("days", "length"), [([], 0), ([9, 8, 7, 5], 3), ([8, 7], 2), ([7, 10], 0)]
)
def test_a_streak_runs_up_to_today_or_yesterday(days, length):
    assert streak([date(2026, 1, day) for day in days], today=date(2026, 1, 9)) == length
