"""The campaign as it is played. Every level is one short road here; par is 4 moves."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from snake_game.core.levels.campaign import STAGES, WORLDS
from snake_game.core.storage import database
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.players import switch_to
from snake_game.core.storage.scores import titled_tables
from snake_game.look.captions import Captions
from snake_game.screens.campaign import ending
from snake_game.screens.campaign.map_picture import MAP, STAGE_CELLS
from tests.boards import Round, level_from
from tests.keeping import add_players, clears, keep_clear, read_only
from tests.test_continue import go_on

ROAD = level_from("ssX..o.# ........ ........", goal=1, par=4)
ROUTES = {
    3: ["Right"] * 3,
    2: ["Down", "Right", "Right", "Right", "Up"],
    1: ["Down", "Down", "Right", "Right", "Right", "Up", "Up"],
}


@pytest.fixture
def campaign(play, start, monkeypatch):
    for module in ("screens.campaign.rounds", "screens.campaign.world_map", "cli.campaign"):
        road = lambda name: replace(ROAD, name=name)  # noqa: E731
        monkeypatch.setattr(f"snake_game.{module}.bundled_level", road)
    return lambda *arguments: Round(start("campaign", *arguments), ROAD)


def follow(game, route):
    game.press(route[0])
    game.steer(*route[1:])


def cleared(*numbers, stars=3):
    for number in numbers:
        keep_clear(STAGES[number - 1], stars, 4)


def title(number):
    return f"{number}. {STAGES[number - 1].name}"


@pytest.mark.parametrize(
    ("stars", "news"),
    [
        (3, "3 moves, 1 under par Par 4 Now open: 2. Pond and 3. Toadstool"),
        (2, "5 moves, 1 over par Par 4 The next star takes 4 moves or fewer. Now open: 2."),
        (1, "7 moves, 3 over par Par 4 The next star takes 6 moves or fewer. Now open: 2."),
    ],
)
def test_the_round_ends_at_the_goal_and_enter_leads_to_the_next_level(campaign, stars, news):
    game = campaign(1)
    assert {title(1), STAGES[0].lesson, "Score: 0 / 1"} <= set(game.texts)
    follow(game, ROUTES[stars])
    game.wait(1)
    assert f"Cleared {news}" in game.text
    assert f"{len(ROUTES[stars])} moves, par 4" in game.texts
    assert len(game.stamps("earned star")) == stars
    assert clears() == {STAGES[0].name: (stars, len(ROUTES[stars]))}
    assert titled_tables() == []
    game.press("Return")
    assert {title(2), STAGES[1].lesson} <= set(game.texts)
    assert rounds_of("Player")[0].read().seed == STAGES[0].seed


def test_the_clear_is_stored_before_the_player_is_told_of_it(campaign, monkeypatch):
    game, when_told = campaign(1), []
    monkeypatch.setattr(Captions, "say", lambda *_: when_told.append(clears()))
    follow(game, ROUTES[3])
    assert when_told == [{STAGES[0].name: (3, 3)}]


def test_a_store_that_is_read_only_is_named_before_the_round(campaign, home, monkeypatch):
    cleared(1)
    with read_only(home, monkeypatch):
        assert "Scores are not being kept: scores.db is read-only" in campaign(1).text


def test_a_clear_is_deleted_after_a_question_and_the_one_before_it_stands_again(campaign):
    keep_clear(STAGES[0], 1, 9), keep_clear(STAGES[0], 3, 4)
    game = campaign()
    game.press("Left", "Delete", "Escape")
    assert "Best: 4 moves" in game.texts
    game.press("Delete")
    assert "You lose the clear in 4 moves and the replay." in game.text
    game.press("y")
    assert {"Best: 9 moves", "1 / 108"} <= set(game.texts)


def test_after_esc_the_map_selects_the_level_after_a_new_clear(campaign):
    game = campaign(1)
    follow(game, ROUTES[3])
    game.press("Escape")
    assert {"Campaign", title(2)} <= set(game.texts)


def test_a_death_earns_nothing_and_enter_tries_the_same_level(campaign):
    game = campaign(1)
    game.press("Up")
    assert "You hit the wall" in game.texts
    assert clears() == {}
    game.press("Return")
    assert title(1) in game.texts
    assert game.pictures("ghost") == []


def test_you_race_your_best_clear_at_any_speed_and_a_worse_one_lowers_nothing(campaign):
    game = campaign(1)
    follow(game, ROUTES[2])
    game.press("r")
    follow(game, ROUTES[3])
    assert {"A new best! It was 5.", "2 moves ahead"} <= set(game.texts)
    assert "Now open" not in game.text
    game = campaign(1, "--speed", 5)
    game.level = replace(ROAD, speed=5)
    assert game.shapes("ghost")
    follow(game, ROUTES[1])
    assert "4 moves behind" in game.texts
    assert clears() == {STAGES[0].name: (3, 3)}


def test_a_slow_speed_holds_for_every_level_and_earns_three_stars(campaign):
    game = campaign()
    game.press(*["minus"] * 7, "Return", "minus")
    assert "Speed 2" in game.texts
    game.level = replace(ROAD, speed=2)
    follow(game, ROUTES[3])
    assert len(game.stamps("earned star")) == 3
    assert "Speed 2" in campaign(2).texts
    assert "Speed 7" in campaign(2, "--speed", 7).texts


@pytest.mark.parametrize(
    ("number", "line"),
    [
        (2, "is locked for Player; clear level 1 to open it"),
        (30, "is locked for Player; clear level 28 or 29 to open it"),
        (31, "is locked for Player; clear level 30 to open it"),
        (37, "must be a whole number from 1 to 36"),
    ],
)
def test_a_level_that_cannot_be_started_says_why_in_one_line(campaign, capsys, number, line):
    assert campaign(number).exit_code
    (error,) = capsys.readouterr().err.splitlines()
    assert line in error


def test_the_autopilot_plays_a_locked_level_to_its_goal_and_earns_nothing(campaign):
    game = campaign(30, "--autopilot")
    game.wait_for("You reached the goal in 3 moves")
    assert clears() == {}
    assert rounds_of("Player") == []


def test_a_players_own_pilot_earns_nothing_either(campaign, tmp_path):
    (pilot := tmp_path / "straight.py").write_text("def choose(board):\n    return 'right'\n")
    campaign("--pilot", pilot).wait_for("You reached the goal in 3 moves")
    assert clears() == {}


def test_a_replay_earns_nothing_whether_it_is_watched_or_raced(campaign, start):
    game = campaign(1)
    follow(game, ROUTES[3])
    game.press("v")
    game.wait_for("The snake reached the goal.")
    game.press("Escape")
    assert "Cleared" in game.texts
    add_players("Ann")
    game = Round(start("replay", rounds_of("Player")[0].path), ROAD)
    game.wait_for("The snake reached the goal.")
    game.press("g")
    follow(game, ROUTES[3])
    assert "3 moves, 1 under par" in game.text
    assert clears("Ann") == {}


def test_a_round_that_was_left_goes_on_to_its_stars_and_the_next_level(campaign, start):
    game = campaign(1, "--speed", 5)
    game.press("Right", "e")
    game = Round(start("continue"), ROAD)
    assert {"Paused", "1 move, par 4"} <= set(game.texts)
    go_on(game)
    game.wait_for("Cleared")
    game.press("Return")
    assert {title(2), "Speed 5"} <= set(game.texts)
    assert clears() == {STAGES[0].name: (3, 3)}


def test_another_player_does_not_inherit_an_open_level(campaign):
    switch_to("Bo"), cleared(1)
    game = campaign(3)
    game.press("Tab", "n")
    game.type("Ann")
    game.press("Return")
    assert {"Campaign", "Playing: Ann", title(1), "0 / 108"} <= set(game.texts)


def test_a_locked_store_is_named_and_play_goes_on(campaign, home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    game = campaign(1)
    with closing(sqlite3.connect(home / "scores.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        follow(game, ROUTES[3])
        assert "The stars were not kept: scores.db is locked" in game.text
        game.press("Return")
        assert title(2) in game.texts
        game.press("Escape")
        assert "Your progress cannot be read" in game.text


def test_the_map_shows_the_worlds_the_stars_and_what_is_next(campaign):
    cleared(1, 2, 4, stars=2)
    game = campaign()
    assert all(world.name in game.text for world in WORLDS)
    assert {"6 / 18", "6 / 108", title(5)} <= set(game.texts)
    assert game.find("NEXT").point[0] == MAP.point(STAGE_CELLS[STAGES[4]])[0]
    assert len(game.stamps("padlock")) == 30
    game.press("Down", "Return")
    assert {title(8), "Locked: clear level 6 or 7 to open it."} <= set(game.texts)
    game.press("w", "Right", "Return")
    assert title(6) in game.texts
    assert "to start" in game.text


def test_the_mouse_works_the_map(campaign):
    cleared(1)
    game = campaign()
    game.mouse("<Motion>", MAP.point(STAGE_CELLS[STAGES[0]]))
    assert {title(1), "Best: 4 moves"} <= set(game.texts)
    game.click("20")
    assert "Locked" in game.text
    game.click("+")
    game.click("3")
    assert {title(3), "Speed 11"} <= set(game.texts)


def test_level_thirty_leads_to_the_ending_which_the_map_then_offers(campaign):
    cleared(*range(1, 29))
    game = campaign(30)
    follow(game, ROUTES[2])
    game.press("Return")
    assert {"The End", "29 of 30 levels, and 86 of 90 stars."} <= set(game.texts)
    head = game.pictures("head")[0].middle
    game.wait(0.6)
    assert game.pictures("head")[0].middle[1] < head[1], "it has gone round a corner"
    game.press("Return")
    assert {"Campaign", title(31)} <= set(game.texts)
    game.press("f")
    assert "Well done, Player!" in game.texts


def test_an_ending_that_was_perfect_stays_so_beside_a_sixth_world(campaign):
    cleared(*range(1, 31))
    game = campaign()
    assert {title(31), "90 / 108"} <= set(game.texts)
    game.press("f")
    assert {"Perfect, Player!", "30 of 30 levels, and 90 of 90 stars."} <= set(game.texts)


def test_under_changed_rules_the_ending_stands_still_and_runs_no_round(campaign, monkeypatch):
    cleared(30)
    monkeypatch.setattr(ending, "changed_rules", lambda: "changed")
    monkeypatch.setattr(ending, "Arena", None)
    game = campaign()
    game.press("f")
    game.wait(1)
    assert "The End" in game.texts
    game.press("Return")
    assert "Campaign" in game.texts


def test_the_last_level_leads_back_to_the_map(campaign):
    cleared(35)
    game = campaign(36)
    follow(game, ROUTES[3])
    assert "Home at last." in game.text
    game.press("Return")
    assert {"Campaign", title(36)} <= set(game.texts)


def test_home_and_end_select_the_first_level_and_the_last(campaign):
    game = campaign()
    game.press("End")
    assert title(36) in game.texts
    game.press("Home")
    assert title(1) in game.texts


def test_on_the_map_as_in_any_list_a_held_arrow_stops_and_a_fresh_one_goes_round(campaign):
    game = campaign()
    for _ in range(9):
        game.hold("Down")
    game.release("Down")
    assert title(36) in game.texts
    game.press("Down", "Left")
    assert title(6) in game.texts


@pytest.mark.parametrize(
    ("number", "errand"),
    [
        (31, "32 fruit to go"),
        (32, "11 keys and 1 fruit to go"),
        (34, "Length 28 (14 fit). 1 key and 8 fruit to go"),
    ],
)
def test_the_ready_screen_of_an_errand_says_what_it_asks_for_and_no_score(start, number, errand):
    cleared(number - 1)
    player = start("campaign", number)
    assert {errand, STAGES[number - 1].lesson} <= set(player.texts)
    assert "Score" not in player.text


def test_the_top_line_follows_the_errand_to_its_end(play, start, monkeypatch):
    lane = level_from("ssXK.Do.B", par=6)
    ours = lambda name: replace(lane, name=name, is_bundled=True)  # noqa: E731
    monkeypatch.setattr("snake_game.screens.campaign.rounds.bundled_level", ours)
    cleared(33)
    game = Round(start("campaign", 34), lane)
    assert "Length 3 (14 fit). 1 key and 1 fruit to go" in game.texts
    game.press("Right")
    for line, moves in (("1 fruit to go", 3), ("Go home!", 2), ("Home!", 0)):
        assert line in game.texts
        game.steer(*["Right"] * moves)
    assert "6 moves, on par" in game.text


def test_progress_lists_the_levels_in_order(campaign, start, capsys):
    cleared(1, stars=2)
    start("progress", "--json")
    rows = json.loads(capsys.readouterr().out)
    assert rows[0] == {"number": 1, "level": STAGES[0].name, "goal": 1, "par": 4, "stars": 2}
    assert [(row["number"], row["stars"]) for row in rows[1:]] == [(n, 0) for n in range(2, 37)]
    start("progress")
    total, _, *lines = capsys.readouterr().out.splitlines()
    assert total == "Player has 2 of 108 stars."
    assert [line.split("  ")[-1] for line in lines[:4]] == ["4 moves", "next", "open", "locked"]


def test_all_are_open_under_levels_from_the_start(start, capsys):
    start("levels")
    listed = capsys.readouterr().out
    assert all(f"\n{stage.name} " in listed for stage in STAGES)
    assert "to start" in start("play", STAGES[-1].name).text


def test_stars_that_come_from_elsewhere_before_the_first_key_are_no_news_of_the_round(campaign):
    game = campaign(1)
    cleared(*range(2, 9))
    follow(game, ROUTES[1])
    game.wait(3)
    assert "Cleared" in game.texts
    assert "New look" not in game.text
