"""The daily challenge. Where it is played, each day's level is one short road."""

import shutil
from dataclasses import replace
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from snake_game.core.levels import daily
from snake_game.core.storage import kept_rounds
from snake_game.core.storage.players import rename_player, switch_to
from snake_game.core.storage.progress import daily_bests, streak
from snake_game.core.storage.scores import table_of, titled_tables
from tests.boards import Round, level_from
from tests.test_continue import go_on

ROAD = level_from("ssXoo.# ....... .......", goal=1, par=4)
MONDAY, DAY = date(2027, 2, 1), timedelta(days=1)
# Each level's name, speed and fingerprint. A change here makes two releases disagree about a day.
FROZEN = """
    Pond 6 c1db76, Pyramid 7 4023c0, Islands 9 41c238, Hound 8 46b3ac,
    Window 11 418c4f, Butterfly 8 3cd98e, Hourglass 11 3acd2e, Locks 8 45849d,
    Snares 9 ce4c8b, Zoo 11 dd5af9, Rooms 8 144383, Oasis 7 723f85,
    Rapids 10 f2579c, Lair 13 8fcd62, Spiral 12 e7fcde, Clover 5 cdb5a2,
    Cactus 8 49c6f0, Whale 8 9774b6, Jaws 9 49885f, Moon 9 d7b6e3,
    Toadstool 7 c85051, Speedway 14 d36959, Oxbow 7 f3c91e, Labyrinth 10 e16d7e,
    Fireflies 10 251d84, Orchard 7 050837, Pillars 10 36bbbd, Lily pads 10 cc477a,
    Ouroboros 11 2648e5, Comets 11 674068,
"""


@pytest.fixture
def calendar(play, monkeypatch):
    calendar = SimpleNamespace(day=MONDAY)
    monkeypatch.setattr(daily, "today", lambda: calendar.day)
    monkeypatch.setattr(daily, "bundled_level", lambda name: replace(ROAD, name=name))
    return calendar


@pytest.fixture
def game(calendar, start):
    return Round(start("daily"), ROAD)


def score(game, points):
    game.press("Right")
    game.tick(points - 1)
    game.steer("Up")
    assert "You hit the wall" in game.text


def bests(name="Player"):
    return {day: kept.score for day, kept in daily_bests(name).items()}


@pytest.mark.parametrize(
    ("day", "level", "seed"),
    [
        (date(2026, 12, 31), "Pyramid", 20261231),
        (date(2027, 1, 1), "Islands", 20270101),
        (date(2028, 2, 29), "Hourglass", 20280229),
        (date(2040, 7, 4), "Clover", 20400704),
    ],
)
def test_a_day_names_its_round_in_every_release(day, level, seed):
    assert daily.level_of(day).name == level
    assert daily.seed_of(day) == seed


def test_the_list_of_levels_and_their_maps_are_frozen():
    tables = [table_of(daily.bundled_level(name)) for name in daily.DAILY_LEVELS]
    found = [f"{table.level_key} {table.speed:g} {table.map[:6]}" for table in tables]
    assert found == [each.strip() for each in FROZEN.split(",")[:-1]]


@pytest.mark.parametrize(
    ("days_ago", "length"),
    [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3, 4, 5], 2), ([2, 3], 0), ([-2, -1, 0, 1], 2)],
)
def test_a_streak_waits_for_today_ends_at_a_missed_day_and_ignores_the_future(days_ago, length):
    assert streak({MONDAY - DAY * days for days in days_ago}, MONDAY) == length


def test_the_best_of_the_day_is_kept_and_raced(game):
    assert game.shapes("ghost") == []
    assert "Copy result" not in game.texts
    score(game, 2)
    game.press("Return")
    assert {"Your best is 2. Streak: 1 day.", "Daily 2027-02-01"} <= set(game.texts)
    assert game.shapes("ghost")
    score(game, 1)
    assert "Best of the day: 2." in game.text
    assert "1 behind" in game.texts
    assert daily_bests("Player")[MONDAY].read().seed == 20270201
    assert [record.score for record in titled_tables()[0][1]] == [2, 1]


@pytest.mark.parametrize("keys", [["c"], ["Return", "c"]])
def test_one_key_copies_the_result_and_says_so(game, keys):
    score(game, 2)
    game.press(*keys)
    level = daily.level_name_of(MONDAY)
    assert game.canvas.clipboard == f"Snake daily 2027-02-01, {level}: 2 points. Streak: 1 day."
    assert "Copied" in game.text


@pytest.mark.parametrize(("before", "after"), [((), ()), ((), ("c",)), (("v",), ("Escape",))])
def test_enter_is_named_truly_if_midnight_passes_after_the_round(game, calendar, before, after):
    score(game, 2)
    game.press(*before)
    calendar.day += DAY
    game.press(*after)
    assert "Today's challenge" in game.texts


def test_the_menu_names_the_new_days_level_after_midnight(start, calendar):
    menu = start()
    calendar.day += DAY
    menu.press("Down")
    assert [text for text in menu.texts if text.startswith("Daily: ")] == [
        f"Daily: {daily.level_name_of(calendar.day)}"
    ]


def test_a_round_across_midnight_counts_for_its_own_day_and_enter_starts_the_new(game, calendar):
    calendar.day += DAY
    score(game, 2)
    game.click("Today's challenge")
    assert "Daily 2027-02-02" in game.texts
    assert game.shapes("ghost") == []
    score(game, 1)
    assert "Streak: 2 days" in game.text
    assert bests() == {MONDAY: 2, MONDAY + DAY: 1}


def test_a_round_that_is_taken_up_the_next_day_is_still_that_days(game, calendar, start):
    game.press("Right", "e")
    calendar.day += DAY
    game = start("continue")
    assert {"Paused", "Daily 2027-02-01"} <= set(game.texts)
    go_on(game)
    game.wait_for("Best of the day: 2.")
    game.press("Return")
    assert "Daily 2027-02-02" in game.texts
    assert bests() == {MONDAY: 2}


def test_a_clock_that_goes_back_loses_nothing(game, calendar, start):
    score(game, 2)
    calendar.day -= DAY
    game.press("Return")
    score(game, 1)
    calendar.day += DAY
    assert "Best 2. Streak: 2 days." in start().texts


def test_the_streak_outlasts_pruning_a_rename_and_deleted_replays(
    game, calendar, home, monkeypatch
):
    monkeypatch.setattr(kept_rounds, "LAST_ROUNDS_KEPT", 1)
    for _ in range(3):
        score(game, 1)
        calendar.day += DAY
        game.press("Return")
    rename_player("Player", "Ann")
    shutil.rmtree(home / "replays")
    game.press("Escape")
    assert "Streak: 3 days. Keep it up!" in game.texts
    switch_to("Bo")
    assert bests("Bo") == {}


def test_of_past_days_only_the_best_replay_on_each_level_is_kept(game, calendar, home, monkeypatch):
    monkeypatch.setattr(kept_rounds, "LAST_ROUNDS_KEPT", 1)
    days = [MONDAY + DAY * len(daily.DAILY_LEVELS) * month for month in range(5)]
    for points, tomorrow in zip((1, 2, 1, 1), days[1:], strict=True):
        score(game, points)
        calendar.day = tomorrow
        game.press("Return")
    assert bests() == dict(zip(days, (1, 2, 1, 1), strict=False))
    kept = {daily_bests("Player")[day].path for day in (days[1], days[3])}
    assert set((home / "replays").glob("*.txt")) == kept


def test_it_is_one_key_or_one_click_from_the_menu(calendar, start):
    player = start()
    assert "Start a streak!" in player.texts
    player.press("t")
    assert "Daily 2027-02-01" in player.texts
    player.press("Escape")
    player.click(f"Daily: {daily.level_name_of(MONDAY)}")
    assert "Daily 2027-02-01" in player.texts
