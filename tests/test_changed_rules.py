"""A learner may change the rules: such a round counts for nothing, and undoing it undoes all."""

import pkgutil
import shutil
from contextlib import contextmanager
from importlib import import_module

import pytest

from snake_game.screens.play.rules_check import RULE_CONSTANTS, changed_rules
from snake_game.ui.scores import CHANGED_RULES
from tests import fakes
from tests.keeping import all_scores, all_that_is_seen
from tests.player import Player
from tests.screens.test_main_menu import selected
from tests.test_constants import CHANGES, LOOKS, edited
from tests.test_continue import go_on
from tests.test_stored_data import STORED


def module(name):
    return import_module(f"snake_game.{name}")


def rules_now():
    return module("screens.play.rules_check").changed_rules()


@contextmanager
def learners_game(**changes):
    """Yield what starts a command in a game whose constants.py has been edited."""
    players = []

    def start(*arguments):
        for player in players:
            player.close_window()
        fakes.reset()
        players.append(Player(lambda: module("cli").run(list(map(str, arguments)))))
        return players[-1]

    with edited(**changes) as patch:
        patch.setattr(module("core.storage.recovery"), "in_background", lambda job: job())
        yield start
        players[-1].close_window()


def test_the_released_rules_are_not_changed_rules():
    """If this fails, a round ends differently: see RULES_VERSION before you set RELEASED_RULES."""
    assert changed_rules() is None


def test_a_colour_a_shape_a_text_or_a_speed_is_no_rule():
    looks = {name: value for name, value, *_ in CHANGES if name in LOOKS}
    looks |= {"SEGMENT_SHAPE": "circle", "FOOD_SIZE": 0.9, "MONSTER_COLOR": "red"}
    with edited(**looks, REFRESH_DELAY_SECONDS=0.2, WIN_TEXT="Yes", SCREEN_WIDTH=800):
        assert rules_now() is None


@pytest.fixture
def look_again():
    changed_rules.cache_clear()
    yield
    changed_rules.cache_clear()


@pytest.mark.parametrize("name", RULE_CONSTANTS)
def test_each_constant_that_is_a_rule_is_noticed(monkeypatch, look_again, name):
    value = getattr(module("constants"), name)
    monkeypatch.setattr(module("constants"), name, value * 2)
    assert changed_rules()


@pytest.mark.parametrize(
    ("target", "edit"),
    [
        ("main.crash_of", lambda _: lambda snake, arena: None),
        ("food.Food.meet", lambda meet: lambda food, snake: (meet(food, snake), snake.extend())),
        ("food.Food.points", lambda _: 2),
        (
            "screens.play.rules_check.play",
            lambda play: (
                lambda arena, wait: play(arena, lambda: (wait(), arena.snakes[0].extend()))
            ),
        ),
        ("game.goal.stars_for", lambda _: lambda level, moves: 3),
        ("game.goal.Goal.reach", lambda reach: lambda goal, snake, _: reach(goal, snake, 1)),
        ("snake.Snake.turn", lambda _: lambda snake, heading: snake.setheading(heading)),
        ("snake.Snake.hits_tail", lambda _: lambda snake: snake.touches(snake.segments[1:5])),
        ("snake.Snake.extend", lambda _: lambda snake: None),
        ("snake.Snake.hits_tail", lambda _: lambda snake: False),
        ("snake.Snake.hits_wall", lambda _: lambda snake: False),
        (
            "scoreboard.Scoreboard.increase_score",
            lambda plain: lambda board, points=1: plain(board, points + (board.score == 19)),
        ),
        ("monster.Monster.move", lambda _: lambda monster, *_: None),
        ("moving_fruit.MovingFruit.move", lambda _: lambda fruit, *_: None),
        ("hunter.Hunter.choose", lambda _: lambda hunter, ways: ways[0]),
        ("golden_fruit.GoldenFruit.points", lambda _: 30),
        ("teleporter.Teleporter.way_out", lambda _: lambda teleporter, position, _: position),
    ],
)
def test_an_edit_of_the_loop_or_of_a_piece_is_noticed(monkeypatch, look_again, target, edit):
    owner, name = f"snake_game.{target}".rsplit(".", 1)
    owner = pkgutil.resolve_name(owner)
    monkeypatch.setattr(owner, name, edit(getattr(owner, name)))
    assert changed_rules()


def test_rounds_by_changed_rules_say_so_and_leave_everything_as_it_was(home, start):
    shutil.copytree(STORED / "home-2", home)
    before, files = all_that_is_seen(), set(home.rglob("*.txt"))
    with learners_game(FOOD_COLLISION_DISTANCE=1500) as start_changed:
        for command in (["classic"], ["campaign", 1], ["daily"]):
            game = start_changed(*command)
            for _ in range(4):
                assert CHANGED_RULES in game.text
                game.press("Up")
                game.wait_for("Watch")
                assert "Score: 0" not in game.text
                assert CHANGED_RULES in game.text
                game.press(
                    "r" if "Cleared" in game.texts and command[0] == "campaign" else "Return"
                )
    assert all_that_is_seen() == before
    assert set(home.rglob("*.txt")) == files
    assert CHANGED_RULES not in start("classic").text


@pytest.mark.parametrize("change", [{"MONSTER_TICKS_PER_MOVE": 1}, {"GOLDEN_POINTS": 9}])
def test_a_round_that_waits_is_refused_by_changed_rules_and_waits_on(home, start, change):
    shutil.copytree(STORED / "home-2", home)
    start("daily").press("Up", "e")
    before = all_that_is_seen()
    with learners_game(**change) as start_changed:
        assert "the rules have changed since it was left" in start_changed("continue").text
        start_changed("hard").press("Up", "Escape")
    assert all_that_is_seen()["scores"] == before["scores"]
    assert all_that_is_seen()["Зоя"]["replays"] == before["Зоя"]["replays"]
    assert {"Paused", "Daily 2026-12-31"} <= set(start("continue").texts)


def test_a_round_by_changed_rules_goes_on_by_those_rules_and_no_others(start, capsys):
    with learners_game(WALL_LIMIT=400) as start_changed:
        start_changed("classic", "--speed", 5).press("Up", "Escape")
    assert selected(start()) == "Classic"
    assert start("continue").exit_code == 1
    assert "has no round to continue" in capsys.readouterr().err
    with learners_game(WALL_LIMIT=400) as start_changed:
        game = start_changed("continue")
        assert {"Paused", "Classic, speed 5", CHANGED_RULES} <= set(game.texts)
        go_on(game)
        game.wait_for("You hit the wall")


@pytest.mark.parametrize(
    ("game", "rule", "text", "command", "keys"),
    [
        ("blocks", "HARD_DROP_POINTS", "NO_ROOM_TEXT", ["blocks"], ["space"]),
        (
            "epsilon",
            "MOST_FURNITURE",
            "STORY",
            ["epsilon", "--run", "--seed", 1],
            ["Down", "Left", "Down"],
        ),
    ],
)
def test_a_smaller_game_with_a_changed_constant_sets_no_record_either(
    start, monkeypatch, game, rule, text, command, keys
):
    def scores_after_a_game(has_warning):
        player = start(*command)
        assert (CHANGED_RULES in player.text) == has_warning
        player.press(*keys)
        player.wait(0.1)
        player.close_window()
        return len(all_scores())

    monkeypatch.setattr(module(f"arcade.{game}.constants"), text, "Mine")
    assert scores_after_a_game(has_warning=False) == 1
    monkeypatch.setattr(module(f"arcade.{game}.constants"), rule, 7)
    assert scores_after_a_game(has_warning=True) == 1
