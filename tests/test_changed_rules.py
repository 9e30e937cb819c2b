"""A learner may change the rules: such a round counts for nothing, and undoing it undoes all."""

import json
import shutil
from contextlib import contextmanager
from importlib import import_module

import pytest

from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core import rules_check
from snake_game.core.levels import library
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.puzzles import solution_of
from snake_game.core.rules_check import RELEASED_FILE, changed_rules, digest_of
from snake_game.core.storage.progress import stars_of
from snake_game.food import Food
from snake_game.scoreboard import Scoreboard
from snake_game.ui.scores import CHANGED_RULES
from tests import fakes
from tests.conftest import AS_RELEASED, _open_level
from tests.keeping import all_scores, all_that_is_seen
from tests.player import Player
from tests.screens.test_main_menu import selected
from tests.test_constants import CHANGES, LOOKS, edited
from tests.test_continue import go_on
from tests.test_stored_data import STORED

ARROWS = {UP: "Up", DOWN: "Down", LEFT: "Left", RIGHT: "Right"}
HOME = library.bundled_level("Home")


def module(name):
    return import_module(f"snake_game.{name}")


def rules_now():
    return module("core.rules_check").changed_rules()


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


def test_the_rules_and_the_levels_are_the_released_ones():
    stored = json.loads(RELEASED_FILE.read_bytes())
    changed = {
        part
        for group, parts in AS_RELEASED.items()
        for part, _ in parts.items() ^ stored.get(group, {}).items()
    }
    assert not changed, (
        "These differ from the release, so their rounds set no record. If the change is meant for "
        "a release, run `python -m tools.release_rules`. If it ends a stored replay differently, "
        "it also needs a new RULES_VERSION, with the old rules kept."
    )


def test_a_colour_a_shape_a_text_or_a_speed_is_no_rule():
    looks = {name: value for name, value, *_ in CHANGES if name in LOOKS}
    looks |= {"SEGMENT_SHAPE": "circle", "FOOD_SIZE": 0.9, "MONSTER_COLOR": "red"}
    with edited(**looks, REFRESH_DELAY_SECONDS=0.2, WIN_TEXT="Yes", SCREEN_WIDTH=800):
        assert rules_now() is None


@pytest.fixture
def look_again():
    digest_of.cache_clear()
    yield digest_of.cache_clear
    digest_of.cache_clear()


@pytest.fixture
def edit(tmp_path, monkeypatch, look_again):
    """`edit(file, old, new)` changes a copy of the package, which the check then reads."""
    unread = shutil.ignore_patterns("moles", "screens", "review", "sounds", "*.txt", "*.pyc")
    copy = shutil.copytree(rules_check.PACKAGE, tmp_path / "package", ignore=unread)
    monkeypatch.setattr(rules_check, "PACKAGE", copy)

    def edit(file, old, new):
        code = (copy / file).read_text(encoding="utf-8")
        assert old in code
        (copy / file).write_bytes(code.replace(old, new).encode())
        look_again()

    return edit


@pytest.mark.parametrize(
    "name", [it.partition(":")[2] for it in AS_RELEASED["snake"] if it.startswith("constants.py")]
)
def test_each_constant_that_is_a_rule_is_noticed(monkeypatch, look_again, name):
    value = getattr(module("constants"), name)
    monkeypatch.setattr(module("constants"), name, value * 2 or 1)
    assert changed_rules()


def test_the_constants_that_decide_a_round_are_among_them():
    names = """STARTING_POSITIONS MOVE_DISTANCE WALL_LIMIT FOOD_COLLISION_DISTANCE HARD_SIZE
        TAIL_COLLISION_DISTANCE MAX_QUEUED_TURNS HARD_MONSTERS HARD_TELEPORTERS GOLDEN_POINTS
        MONSTER_TICKS_PER_MOVE TOADSTOOL_SEGMENTS TWO_STAR_FACTOR STONE_SAFE_STEPS QUICKER_BY"""
    assert {f"constants.py:{name}" for name in names.split()} <= AS_RELEASED["snake"].keys()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("scoreboard.py", "+= points", "+= points * (10 if self.score >= 30 else 1)"),
        ("food.py", "snake.extend()", "len(snake.segments) < 99 and snake.extend()"),
        ("main.py", "arena.ticks += 1", "arena.ticks += 1; time.sleep(0.1)"),
        ("main.py", "        return Cause.TAIL", "        return None"),
        ("main.py", "game_is_on = tick(arena)", "game_is_on = tick(arena) or True"),
        ("main.py", "\ndef play(", "\nconstants.QUICKER_BY = 0\ndef play("),
        ("main.py", "\nif __name__", "\ndef crash_of(snake, arena): pass\nif __name__"),
        ("snake.py", "self.turn(UP)", "self.turn(DOWN)"),
        ("monster.py", "is_deadly = True", "is_deadly = False"),
        ("hunter.py", "return min(ways", "return max(ways"),
        ("teleporter.py", "MOVE_DISTANCE / 2", "MOVE_DISTANCE / 2.0"),
        ("door.py", "return True", "return"),
        ("door.py", "class Door(Piece):", "class Door(Piece)"),
        ("game/arena.py", "(piece.points)", "(2 * piece.points)"),
        ("core/levels/par.py", "return 1 +", "return 2 +"),
    ],
)
def test_any_edit_of_the_full_games_loop_or_of_a_piece_counts(edit, file, old, new):
    assert changed_rules() is None
    edit(file, old, new)
    assert changed_rules()


def test_a_kinds_row_is_a_rule_and_one_more_row_is_none(monkeypatch, look_again):
    fruit, *others = kinds = rules_check.KINDS
    monkeypatch.setattr(rules_check, "KINDS", (*kinds, fruit._replace(setting="feasts")))
    assert changed_rules() is None
    look_again()
    golden = fruit._replace(piece="golden_fruit.GoldenFruit")
    monkeypatch.setattr(rules_check, "KINDS", (golden, *others))
    assert changed_rules()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("snake.py", "\n", "\r\n"),
        ("snake.py", "    ", "\t"),
        ("snake.py", '"""The snake: it', '\ufeff"""The snake: it'),
        ("food.py", "snake.extend()", "(snake.extend(\n))  # Größer!\n\n"),
        ("food.py", '"""Be eaten', '"""Be gobbled'),
        ("food.py", '"""The food', '# """The food'),
        ("scoreboard.py", '"fastest"', "'fastest'"),
        ("main.py", "time.sleep(constants.REFRESH_DELAY_SECONDS)", "time.sleep(1)"),
        ("main.py", "\ndef main(", "\nimport random\nDELAY = 1\ndef mine(): pass\ndef main("),
    ],
)
def test_a_comment_a_docstring_the_layout_and_the_lectures_loop_are_no_rules(edit, file, old, new):
    edit(file, old, new)
    assert changed_rules() is None


def test_each_edit_has_a_name_of_its_own_and_undoing_it_leaves_none(edit):
    names = []
    for old, new in ((1, 2), (2, 3), (3, 2), (2, 1)):
        edit("food.py", f"points = {old}", f"points = {new}")
        names.append(changed_rules())
    assert names[0] == names[2] != names[1]
    assert names[3] is None


def test_edited_code_runs_only_in_a_round_that_the_player_has_started(edit, start, monkeypatch):
    edit("food.py", "points = 1", "points = 2")
    calls = []

    def spy_on(owner, name):
        plain = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: calls.append(name) or plain(*given))

    spy_on(Scoreboard, "increase_score"), spy_on(Food, "meet"), spy_on(Food, "__init__")
    game = start()
    for key in ["Down"] * 12 + ["Home", "Down", "Return", "Right"]:
        game.press(key)
        before = [(each.name, each.outline) for each in game.items(fakes.Moving)]
        game.wait(2)
        assert [(each.name, each.outline) for each in game.items(fakes.Moving)] == before
        assert game.items(fakes.Stamp)
    assert "Surprise me" in game.text
    assert calls == []
    game = start("classic")
    assert CHANGED_RULES in game.text
    assert calls == ["__init__"]


@pytest.fixture
def edit_level(tmp_path, monkeypatch):
    """`edit_level(file, old, new)` changes a copy of the bundled levels, which the game reads."""
    copy = shutil.copytree(library.BUNDLED_FOLDER, tmp_path / "levels")
    monkeypatch.setattr(library, "BUNDLED_FOLDER", copy)
    monkeypatch.setattr(library, "open_level", _open_level)

    def edit_level(file, old, new):
        text = (copy / file).read_text(encoding="utf-8")
        assert old in text
        (copy / file).write_text(text.replace(old, new), encoding="utf-8")

    return edit_level


def solve_the_first_puzzle(game):
    for heading in solution_of(HOME):
        game.press(ARROWS[heading])
    game.wait_for("Next puzzle")


def test_a_puzzle_of_ours_with_another_par_earns_no_star(edit_level, start):
    edit_level("puzzles/Home.txt", "par: 10", "par: 99")
    solve_the_first_puzzle(game := start("puzzle", 1))
    assert CHANGED_RULES in game.text
    assert CHANGED_RULES not in start("classic").text
    edit_level("puzzles/Home.txt", "par: 99", "par: 10")
    assert stars_of("Player") == 0
    solve_the_first_puzzle(start("puzzle", 1))
    assert stars_of("Player") == 3


def test_a_level_of_ours_with_another_goal_earns_no_star_even_if_it_is_continued(edit_level, start):
    first = STAGES[0].name
    goal = f"goal: {library.bundled_level(first).goal}"
    edit_level(f"{first}.txt", goal, "goal: 1")
    game = start("campaign", 1)
    assert CHANGED_RULES in game.text
    game.press("Up", "Escape")
    edit_level(f"{first}.txt", "goal: 1", goal)
    assert {"Paused", CHANGED_RULES} <= set(start("continue").texts)
    assert CHANGED_RULES not in start("campaign", 1).text


def test_the_theme_the_speed_and_the_notes_of_a_level_are_no_rules():
    level = library.bundled_level("Pond").changed(theme="lair", speed=3, notes=("Mine",))
    assert rules_check.changed_rules_on(level) is None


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
    start, monkeypatch, look_again, game, rule, text, command, keys
):
    def scores_after_a_game(has_warning):
        look_again()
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


@pytest.mark.parametrize(("game", "file"), [("blocks", "scoring.py"), ("epsilon", "rules.py")])
def test_an_edit_of_a_smaller_games_code_changes_its_rules_alone(edit, game, file):
    edit(f"arcade/{game}/{file}", "return ", "return 2 * ")
    assert [each for each in ("snake", "blocks", "epsilon") if changed_rules(each)] == [game]
