"""The quick game: its page, its tables, its command, and its rounds as they are kept."""

import json
from pathlib import Path

import pytest

from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.dice import Dice
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.library import recognised
from snake_game.core.levels.quick import CHOICES, SCATTERED, Setup, setup_named
from snake_game.core.replays.file_format import read_replay
from snake_game.core.storage import settings
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.game.piloting import board_state_of
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.quick.mode import quick_level, quick_setup
from snake_game.screens.quick.page import show_quick
from snake_game.screens.quick.panels import BOXES
from snake_game.stone import Stone
from tests import keeping
from tests.keeping import keep_round

FEAST = Path(__file__).parents[2] / "docs" / "pieces" / "feast.py"
KEYS = {0: "Right", 90: "Up", 180: "Left", 270: "Down"}
TWISTED = {"size": "small", "speed": 20, "fruit": 10, "stones": True, "quicker": True}


def value_of(player, row):
    return player.texts[player.texts.index(row) + 1]


def arena_on(player):
    return player.turtles("Snake")[-1].playfield


def stones_on(player):
    arena = arena_on(player)
    return [cell for cell in arena.cells_of(arena.find(Stone)) if arena.grid.contains(cell)]


def test_with_no_choice_made_enter_starts_a_gentle_game(start):
    player = start()
    player.press("Down", "Return", "Return")
    assert "Quick game, speed 7" in player.texts
    assert len(player.pictures("fruit")) == 3
    player.press("Escape")
    assert "Surprise me" in player.texts


def test_the_keys_make_each_choice_and_the_command_plays_it_after_a_restart(start):
    player = start(show_quick)
    player.press("Left", "Down", "Right", "Down", "Right", "Down", "Right", "Down", "Left")
    player.press("Down", "Right", "Right", "space", "Up")
    player.press(*["Up"] * 5, "space", "Right", "space")
    settings.close()
    level = arena_on(start("quick")).level
    assert level.grid.width == 17
    assert level.speed == 8
    assert level.wraps
    assert level.theme == "snow"
    assert level.counts == {"fruit": 5, "monsters": 1, "golden_fruit": 1, "stones": 1}
    assert level.quicker


def test_the_mouse_steps_either_way_and_the_picture_follows(start):
    player = start(show_quick)
    assert player.pictures("monster") == []
    player.click("Monsters")
    player.wait(0.1)
    assert len(player.pictures("monster")) == 2
    player.click("Medium")
    player.wait(0.1)
    assert len(player.pictures("monster")) == 3
    player.click("Fruit")
    player.wait(0.1)
    assert len(player.pictures("fruit")) == 1
    player.click("Start")
    assert "to start" in player.text


def test_the_picture_plays_at_the_chosen_speed_which_has_ends(start):
    player = start(show_quick)
    player.press("Down", *["Left"] * 9, "Right")
    assert value_of(player, "Speed") == "2"
    before = arena_on(player).ticks
    player.wait(3)
    assert arena_on(player).ticks - before == pytest.approx(6, abs=1)


def test_the_page_is_whole_when_the_picture_begins_again(start):
    settings.change(quick=TWISTED | {"speed": 30})
    player = start(show_quick)
    first, texts = arena_on(player), player.texts
    player.wait(5)
    assert arena_on(player) is not first
    assert set(player.texts) >= set(texts)


def test_every_choice_has_a_place_and_every_kind_a_switch():
    assert BOXES.keys() == CHOICES.keys() >= SCATTERED.keys()


def test_a_surprise_is_always_new_is_remembered_and_keeps_the_speed(start):
    player = start(show_quick)
    player.press("Down", "Right")
    for _ in range(4):
        before = quick_setup()
        player.press("r")
        assert quick_setup().name != before.name
        assert "This mix, at speed 8" in player.texts


@pytest.mark.parametrize("value", [None, 99, True, 3.0, "vast", [], {}])
def test_a_stored_choice_that_cannot_be_had_gives_way_alone(value):
    setup = Setup({"size": value, "fruit": value, "speed": value, "edges": "wrap"})
    assert setup.values == Setup({"edges": "wrap"}).values


def test_plus_on_the_ready_screen_is_remembered_by_the_set_up(start):
    player = start("quick")
    player.press("plus")
    assert "Quick game, speed 8" in player.texts
    assert value_of(start(show_quick), "Speed") == "8"


def test_a_name_stands_for_one_way_to_play():
    dice, setup, names = Dice(1), Setup({}), {}
    for _ in range(60):
        setup = setup.surprise(dice)
        assert setup_named(setup.name).in_words == setup.in_words
        assert names.setdefault(fingerprint(setup.level), setup.name) == setup.name
    assert len(set(names.values())) == len(names) > 50


@pytest.mark.parametrize("name", ["Quick 0", "Quick 01", "Quick 99999999", "Quick", "quick 1"])
def test_no_other_name_is_a_set_ups(name):
    assert setup_named(name) is None


def test_each_set_up_has_a_table_whose_title_says_what_it_is(start, capsys):
    for score, wishes in enumerate(({}, {"theme": "lair"}, {"speed": 9}, TWISTED), start=1):
        keep_round(score, level=Setup(wishes).level)
    start("scores")
    assert [line for line in capsys.readouterr().out.splitlines() if "Quick" in line] == [
        "Quick: small, 10 fruit, quicker, golden fruit, stones, speed 20",
        "Quick: medium, 3 fruit, golden fruit, speed 9",
        "Quick: medium, 3 fruit, golden fruit, speed 7",
    ]
    start("scores", "--json")
    assert {row["level"] for row in json.loads(capsys.readouterr().out)} == {
        "Quick 3117",
        "Quick 1030",
    }
    assert "Quick: medium, 3 fruit, golden fruit, speed 9" in start(show_high_scores).text
    assert "Best: 2 by Player" in start(show_quick).texts


def test_a_level_of_ones_own_with_such_a_name_keeps_apart():
    keep_round(1, level=quick_level())
    keep_round(2, level=keeping.LEVEL.changed(name=quick_level().name))
    assert [title for title, _ in keeping.titled_tables()] == [
        "Quick 1030 (own), speed 10",
        "Quick: medium, 3 fruit, golden fruit, speed 7",
    ]


def test_the_page_works_with_a_store_at_fault(start, home, monkeypatch):
    keep_round(1)
    with keeping.newer(home, monkeypatch):
        assert "The scores cannot be read" in start(show_quick).texts


def test_the_command_takes_a_piece_and_then_keeps_no_score(start):
    player = start("quick", "--piece", FEAST)
    assert len(player.turtles("Feast")) == 2
    assert "no score is kept" in player.text


def test_the_command_lets_the_autopilot_play_at_a_speed_that_is_not_remembered(start):
    start("quick", "--autopilot", "--speed", 30).wait_for("Score: 3")
    assert quick_level().speed == 7


def eat(player, meals):
    """Press the keys that the autopilot would."""
    arena, pilot = arena_on(player), CarefulPilot()
    while len(arena.eaters) < meals:
        before = arena.ticks
        player.press(KEYS[pilot.choose(board_state_of(arena, arena.snakes[0]))])
        while arena.ticks == before:
            player.wait(0.017)


def test_a_round_with_twists_is_continued_replayed_and_raced(start, capsys):
    settings.change(quick=TWISTED)
    player = start("quick", "--seed", 3)
    eat(player, 8)
    stones = stones_on(player)
    assert stones
    assert "Speed 24.8" in player.texts
    player.press("Escape")
    settings.change(quick={"size": "huge", "stones": False, "quicker": False})

    player = start("continue")
    assert stones_on(player) == stones
    assert "Speed 24.8" in player.texts
    player.press("space")
    player.wait_for("GAME OVER")
    stones, speed = stones_on(player), 20 * arena_on(player).haste
    (kept,) = rounds_of("Player")
    assert kept.level == "Quick 3117"
    assert recognised(read_replay(kept.path).level).is_bundled

    assert start("replay", kept.path, "--check").exit_code == 0
    assert f"score {kept.score}" in capsys.readouterr().out
    player = start("replay", kept.path)
    player.wait_for("The snake")
    assert stones_on(player) == stones
    assert f"Speed {speed:.3g}" in player.texts

    player.press("g")
    assert "Quick game, speed 20" in player.texts
    assert f"High Score: {kept.score}" in player.text
