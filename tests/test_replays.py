"""Recording, keeping, checking, watching and racing a round."""

import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from snake_game.core.grid import OFFSETS
from snake_game.core.levels import library
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.level import Level
from snake_game.core.renaming import rename_level
from snake_game.core.replays.file_format import format_replay, parse_replay, read_replay
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.core.storage import settings
from snake_game.core.storage.kept_rounds import rounds_of, waiting_rounds
from snake_game.core.storage.players import switch_to
from snake_game.core.storage.scores import table_of, top
from snake_game.game.recording import Recorder, arena_for, result_of
from snake_game.look.timeline import BAR
from snake_game.main import tick
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.playback import step
from snake_game.screens.play.round import play_mode
from snake_game.screens.replays import show_replays, watch_replay
from tests import fakes
from tests.boards import Round, level_from
from tests.keeping import add_players, keep_round
from tests.test_stored_data import STORED

TWO_MEALS = "ssXoo# ......"
ROAD = "ssX.o.o...# ........... ..........."


def random_level(chance):
    while True:
        width, height = chance.randint(6, 9), chance.randint(3, 7)
        extras = chance.choice(["", "TT", "TTUU", "TTUUVV"]) + "#" * chance.randrange(4)
        rest = list(extras.ljust(width * height - 3, "."))
        chance.shuffle(rest)
        cells = "ssX" + "".join(rest)
        level = Level(
            "Random",
            tuple(cells[start : start + width] for start in range(0, len(cells), width)),
        ).changed(
            fruit=chance.randint(1, 3),
            edges=chance.choice(["", "wrap"]),
            goal=chance.choice([0, 4]),
            **{
                name: chance.choice([0, 0, 1])
                for name in ("moving_fruit", "monsters", "hunters", "golden_fruit")
            },
        )
        if not find_flaws(level):
            return level


def places(arena):
    pieces = (*arena.snakes[0].segments, *arena.foods, *arena.monsters)
    return [piece.position() for piece in pieces], result_of(arena)


def test_random_rounds_on_random_levels_replay_exactly():
    chance, endings = random.Random(1), Counter()
    for seed in range(80):
        start = Replay(random_level(chance), seed, ends_at_goal=chance.random() < 0.5)
        arena = arena_for(start)
        (snake,), recorder, history = arena.snakes, Recorder(arena, start), []
        while not arena.is_over and arena.ticks < 80:
            body = arena.cells_of(snake.segments)
            safe = [way for way, cell in arena.grid.ways[body[0]].items() if cell not in body]
            # A second key in one tick waits for the next, and may well be fatal.
            for ways in [safe or list(OFFSETS)] + [list(OFFSETS)] * (chance.random() < 0.1):
                snake.turn(chance.choice(ways))
            tick(arena)
            history.append(places(arena))

        replay = parse_replay(format_replay(recorder.so_far()), Path())
        again = arena_for(replay)
        assert [places(again) for _ in iter(lambda: step(again, replay), False)] == history  # noqa: B023
        assert replay.result == result_of(again)
        endings[replay.result.ending] += 1
    assert set(endings) >= set(Ending) - {Ending.FILLED}


# ---- What is kept ----


def keep(score, level, ending=Ending.WALL):
    keep_round(score, ending, level=level)


def scores_kept(name="Player"):
    return [kept.score for kept in rounds_of(name)]


def test_each_players_best_of_each_table_and_last_ten_are_kept_and_nothing_else(home):
    level = level_from(TWO_MEALS)
    switch_to("Ann"), keep(1, level), switch_to("Player")
    keep(50, level), keep(40, level), keep(30, level, Ending.UNFINISHED)
    keep(20, replace(level, speed=3))
    for score in range(12):
        keep(score, level)
    assert scores_kept() == [*range(11, 1, -1), 20, 30, 50]
    assert scores_kept("Ann") == [1]
    assert [kept.score for kept in waiting_rounds("Player")] == [30]
    assert len(list((home / "replays").iterdir())) == 14
    assert list((home / "locks").iterdir()) == []


def test_a_round_can_end_at_its_goal_and_then_sets_no_high_score(start):
    level = level_from(TWO_MEALS, goal=2)
    player = start(play_mode, Mode(level, 1, ends_at_goal=True))
    player.press("Right")
    player.wait_for("Cleared 2 moves")
    assert rounds_of("Player")[0].read().result == (2, 2, Ending.GOAL)
    assert top(table_of(level)) == []


def test_a_name_in_a_replay_is_never_a_path(home):
    keep(1, replace(level_from(TWO_MEALS), name="../../C:\\con"))
    assert [file.parent for file in home.parent.rglob("*.txt")] == [home / "replays"]


def test_replays_follow_a_level_to_its_new_name():
    level = level_from(TWO_MEALS)
    library.save_level(level, library.own_source("Test").file)
    keep(3, level)
    rename_level(library.own_source("Test"), "Lane")
    assert rounds_of("Player")[0].read().level.name == "Lane"


def test_a_folder_that_takes_no_replay_is_named_and_the_score_is_kept(play, home, capsys):
    home.mkdir()
    (home / "replays").touch()
    game = play(TWO_MEALS, "Right")
    game.tick(2)
    assert "The replay was not kept" in game.text
    assert "The replay was not kept" in capsys.readouterr().err
    assert top(table_of(game.level))[0].score == 2
    game.press("v")
    game.wait_for("The snake hit the wall.")


# ---- The commands ----


def test_a_played_round_is_listed_and_checks_out(start, capsys, tmp_path):
    (file := tmp_path / "Lane.txt").write_text("ssXo#\n.....")
    player = start("play", file)
    player.press("Right")
    player.wait_for("GAME OVER")
    file.unlink()
    start("replays", "--json")
    (row,) = json.loads(capsys.readouterr().out)
    file, date = row.pop("file"), row.pop("date")
    assert row == {"level": "Lane", "speed": 10, "name": "Player", "score": 1, "moves": 2}
    start("replays")
    assert f"{date}  Lane, speed 10: score 1, 2 moves\n    {file}\n" in capsys.readouterr().out
    assert start("replay", file, "--check").exit_code == 0
    assert capsys.readouterr().out == "Lane, speed 10: score 1, 2 moves, hit the wall\n"


@pytest.mark.parametrize(
    ("true", "claimed"),
    [("score: 11", "score: 99"), ("moves: 206", "moves: 300"), ("wall", "tail")],
)
def test_a_false_claim_is_found_out(start, capsys, tmp_path, true, claimed):
    text = (STORED / "replay-1-classic.txt").read_text(encoding="utf-8")
    (file := tmp_path / "boast.txt").write_text(text.replace(true, claimed), encoding="utf-8")
    assert start("replay", file, "--check").exit_code == 1
    printed = capsys.readouterr()
    assert "score 11, 206 moves, hit the wall" in printed.out
    assert "claims another result" in printed.err
    player = start("replay", file)
    player.press("End")
    assert "This is not the result that the file claims." in player.texts


def test_a_file_that_is_no_replay_opens_no_window(start, capsys):
    player = start("replay", STORED / "level-1.txt")
    assert player.exit_code == 1
    assert player.texts == []
    assert capsys.readouterr().err.count("\n") == 1


# ---- Watching ----


@pytest.fixture
def viewer(start, whole_steps):
    replay = read_replay(STORED / "replay-1-left.txt")
    return Round(start(watch_replay, replay), replay.level)


def move_shown(viewer):
    (text,) = (text for text in viewer.texts if text.startswith("Move "))
    return int(text.split()[1])


def test_a_replay_can_be_paused_hurried_and_slowed(viewer):
    viewer.wait(1)
    assert move_shown(viewer) == 11
    assert "Зоя on Hard, speed 10" in viewer.texts
    viewer.press("space")
    viewer.wait(1)
    assert move_shown(viewer) == 11
    viewer.press("plus", "space")
    viewer.wait(0.5)
    assert move_shown(viewer) in (26, 27)
    viewer.press("minus", "minus")
    assert "Speed 5" in viewer.texts


def test_going_back_shows_just_what_going_forward_showed(viewer):
    viewer.press("space")
    boards = {}
    while move_shown(viewer) < 100:
        boards[move_shown(viewer)] = (viewer.board, viewer.score)
        viewer.press("Right")
    assert "The snake was left unfinished." in viewer.texts
    for go, move in (
        (lambda: viewer.press("Left"), 99),
        (lambda: viewer.press("Down"), 79),
        (lambda: viewer.press("3"), 30),
        (lambda: viewer.click((BAR.width / 4, BAR.y)), 75),
    ):
        go()
        assert move_shown(viewer) == move
        assert (viewer.board, viewer.score) == boards[move]


def test_the_card_after_a_round_shows_its_replay_and_is_there_again_afterwards(play):
    game = play(TWO_MEALS, "Right")
    game.tick(2)
    board = game.board
    game.press("v")
    assert "Move 1 of 3" in game.texts
    game.press("Escape")
    assert game.board == board
    assert "A new high score for Player!" in game.texts
    game.press("Tab", "B", "Return")
    assert rounds_of("B")[0].score == 2


def test_after_a_change_of_player_in_a_race_the_list_is_the_new_players(start):
    add_players("Ann", "Bo")
    keep_round(7)
    page = start(show_replays)
    page.press("g", "Tab", "Home", "Return", "Escape")
    assert {"Ann's best rounds, and the last ten", "No replays yet. Play a round!"} <= set(
        page.texts
    )


def test_the_page_of_replays_names_each_file_and_explains_a_damaged_one(start, opened_folders):
    assert "No replays yet" in start(show_replays).text
    keep(7, level_from(TWO_MEALS))
    (kept,) = rounds_of("Player")
    player = start(show_replays)
    assert {"Test, speed 10", "7", "best", kept.file} <= set(player.texts)
    kept.path.write_text("Snake replay")
    player.press("o", "Return")
    assert opened_folders == [kept.path.parent]
    assert "cut short" in player.text


# ---- Racing ----


@pytest.fixture
def race(play):
    """A run that eats two fruits in a line, then a worse one, and then the race."""
    game = play(ROAD, "Right")
    game.tick(8)
    game.press("Return", "Up", "g")
    return game


def test_the_race_is_against_the_best_run_and_says_who_is_ahead(race):
    assert {"Racing: 2 points", "Playing: Player"} <= set(race.texts)
    race.press("Down")
    race.steer("Right")
    (ghost,) = race.pictures("ghost head")
    assert "1 behind" in race.texts
    assert race.position_of(ghost) == (-20, 20)
    race.steer("Up")
    race.tick()
    assert {"GAME OVER", "2 behind"} <= set(race.texts)


def test_the_ghost_lies_beneath_the_snake_and_touches_nothing(race):
    race.press("Right")
    race.tick(3)
    names = [item.name for item in race.items(fakes.Moving) if item.outline]
    assert max(n for n, name in enumerate(names) if "ghost" in name) < names.index("body Green")
    assert race.score == 2
    assert "Even" in race.texts
    assert "GAME OVER" not in race.texts


def test_the_ghost_goes_when_its_run_is_over_and_can_be_overtaken(play):
    game = play("ssX.o..# ........", "Up", "g", "Right")
    assert game.pictures("ghost head")
    game.tick()
    assert game.pictures("ghost head") == []
    assert "1 ahead" in game.texts


def test_with_the_ghost_switched_off_only_the_lead_shows(race):
    settings.change(has_ghost=False)
    race.press("Up", "Return", "Right")
    assert race.pictures("ghost head") == []
    assert "Even" in race.texts


def test_a_race_meets_the_fruit_of_the_same_seed(start, whole_steps):
    replay = read_replay(STORED / "replay-1-hard.txt")
    game = Round(start(watch_replay, replace(replay, turns={}, result=Result())), replay.level)
    board = game.board
    game.press("g")
    assert "Racing: " in game.text
    assert game.board == board
