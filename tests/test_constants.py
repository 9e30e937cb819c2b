"""Change one value of the lectures: their game and Classic follow, and all else stays whole."""

import random
import sys
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from types import ModuleType, SimpleNamespace

import pytest

from snake_game import constants
from snake_game.screens.showcase import BOX as SHOWCASE
from tests import fakes
from tests.conftest import use_the_fakes
from tests.player import Player
from tests.test_lecture import VALUES
from tests.test_stored_data import STORED
from tests.tour import REPLAY

# Each change, with the fact that it alters and what that becomes.
CHANGES = [
    ("SCREEN_WIDTH", 800, "window", (800, 600)),
    ("SCREEN_HEIGHT", 400, "window", (600, 400)),
    ("SCREEN_BACKGROUND_COLOR", "orange", "floor", "#ffa500"),
    ("SCREEN_TITLE", "Mine", "title", "Mine"),
    ("STARTING_POSITIONS", [(0, 0)], "length", 1),
    ("STARTING_POSITIONS", [(0, 20), (-20, 20), (-20, 0), (-20, -20)], "length", 4),
    ("SEGMENT_SHAPE", "triangle", "segment has three corners", True),
    ("SEGMENT_COLOR", "red", "segment is red", True),
    ("MOVE_DISTANCE", 40, "moves to the wall", 8),
    ("MOVE_DISTANCE", 10, "moves to the wall", 29),
    ("REFRESH_DELAY_SECONDS", 2, "seconds a move", 2),
    ("REFRESH_DELAY_SECONDS", 0.15, "seconds a move", 0.15),
    ("WALL_LIMIT", 380, "moves to the wall", 20),
    ("WALL_LIMIT", 110, "moves to the wall", 6),
    ("FOOD_SHAPE", "triangle", "food corners", 3),
    ("FOOD_SIZE", 0.9, "food size", 0.9),
    ("FOOD_COLOR", "white", "food color", "#ffffff"),
    ("FOOD_COLLISION_DISTANCE", 25, "eats in passing", True),
    ("TAIL_COLLISION_DISTANCE", 18, "bites at 15", True),
    ("SCORE_LABEL", "Points ", "score text", "Points 0"),
    ("SCOREBOARD_POSITION", (-100, 268), "score point", (-100, 268)),
    ("SCOREBOARD_ALIGNMENT", "left", "score alignment", "left"),
    ("SCOREBOARD_COLOR", "black", "score color", "#000000"),
    ("SCOREBOARD_FONT", ("Courier", 18, "italic"), "score size", 18),
    ("GAME_OVER_TEXT", "Oh no", "last words", "Oh no"),
    ("GAME_OVER_POSITION", (0, 400), "last words are high", True),
]
# These bear on no other fact, and no two have the same value, so one run tries them all.
LOOKS = {"SCREEN_BACKGROUND_COLOR", "SCREEN_TITLE", "SEGMENT_COLOR", "FOOD_SHAPE", "FOOD_COLOR"}
LOOKS |= {"SCORE_LABEL", "SCOREBOARD_ALIGNMENT", "SCOREBOARD_COLOR", "SCOREBOARD_FONT"}
LOOKS |= {"GAME_OVER_TEXT", "GAME_OVER_POSITION"}
MISTAKES = [
    *[(heading, 45) for heading in ("UP", "DOWN", "LEFT", "RIGHT")],
    *[("SCREEN_WIDTH", 0), ("SCREEN_HEIGHT", "600"), ("SCREEN_BACKGROUND_COLOR", "blak")],
    *[("STARTING_POSITIONS", each) for each in ([], [(0, 0), (0, 0)], [(900, 0)], [0, 0])],
    *[("SEGMENT_SHAPE", "sqare"), ("FOOD_SHAPE", None), ("FOOD_COLOR", (0, 0, 255))],
    *[("MOVE_DISTANCE", 0), ("MOVE_DISTANCE", 5), ("MOVE_DISTANCE", 300), ("WALL_LIMIT", 10**6)],
    *[("REFRESH_DELAY_SECONDS", 0), ("FOOD_SIZE", 0), ("FOOD_COLLISION_DISTANCE", -1)],
    *[("TAIL_COLLISION_DISTANCE", 25), ("SCORE_LABEL", 7), ("SCOREBOARD_POSITION", 270)],
    *[("SCOREBOARD_FONT", ("Arial", 24)), ("SCOREBOARD_ALIGNMENT", "middle")],
]


# Where Python may write no bytecode, it would compile the whole package for each change.
compiled_once = cache(SourceFileLoader.get_code)


@contextmanager
def edited(**changes):
    """Import the package afresh in the block, as if constants.py had been edited."""

    def take_out():
        return {name: sys.modules.pop(name) for name in list(sys.modules) if "snake_game" in name}

    before = take_out()
    sys.modules["snake_game.constants"] = changed = ModuleType("snake_game.constants")
    vars(changed).update(vars(constants), **changes)
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(SourceFileLoader, "get_code", compiled_once)
            import_module("snake_game")
            use_the_fakes(patch)
            yield patch
    finally:
        take_out()
        sys.modules.update(before)


def in_hex(color):
    return fakes.COLORS.get(color, color)


def turtle_of(screen, kind):
    return next(turtle for turtle in screen.turtles() if type(turtle).__name__ == kind)


def shared_facts(screen, texts):
    """What is read in the same way off either game, once it has ended at the wall."""
    snake, (score, last_words) = turtle_of(screen, "Snake"), texts
    assert snake.hits_wall()
    facts = {
        "window": screen.canvas.size,
        "title": screen.settings["title"],
        "length": len(snake.segments) - turtle_of(screen, "Scoreboard").score,
        "moves to the wall": snake.xcor() / sys.modules["snake_game.constants"].MOVE_DISTANCE,
        "eats in passing": turtle_of(screen, "Scoreboard").score > 0,
        "score text": score.text,
        "score point": pytest.approx(score.point),
        "score alignment": score.align,
        "score color": in_hex(score.color),
        "score size": score.size,
        "last words": last_words.text,
        "last words are high": last_words.point[1] > 100,
    }
    snake.extend()
    snake.extend()
    snake.segments[-1].goto(snake.xcor(), snake.ycor() + 15)
    return facts | {"bites at 15": snake.hits_tail()}


def lecture_facts(patch):
    screen, waits = fakes.reset(), []

    def sleep(seconds):
        if not waits:
            turtle_of(screen, "Food").goto(80, -20)
        waits.append(seconds)

    main = import_module("snake_game.main")
    patch.setattr(main, "time", SimpleNamespace(sleep=sleep))
    main.main()
    texts = [item for item in screen.canvas.items.values() if isinstance(item, fakes.Text)]
    head, food = screen.shown[0], turtle_of(screen, "Food")
    assert abs(head.point[0]) * screen.xscale < min(screen.canvas.size) / 2
    return shared_facts(screen, texts) | {
        "floor": in_hex(screen.settings["bgcolor"]),
        "segment has three corners": len(fakes.POLYGONS[head.shape]) == 3,
        "segment is red": head.color == "red",
        "seconds a move": waits[0],
        "food corners": len(fakes.POLYGONS[food.shape()]),
        "food size": min(food._stretch[:2]),
        "food color": in_hex(food.fillcolor()),
    }


def start(*arguments):
    fakes.reset()
    return Player(lambda: import_module("snake_game.cli").run(arguments))


def classic_facts():
    import_module("snake_game.core.storage.settings").change(is_smooth=False)
    player = start("classic", "--seed", "1")
    snake, floor = turtle_of(player.screen, "Snake"), player.items(fakes.Fill)[1]
    corners = [point for point in floor.outline for point in point]
    assert max(map(abs, corners)) < 300
    cell = (max(corners[::2]) - min(corners[::2])) / snake.playfield.grid.width
    *_, food = player.shapes("fruit")
    facts = {
        "floor": floor.color,
        "segment has three corners": any(len(part.outline) == 3 for part in player.shapes("body")),
        "segment is red": any(part.color == "#ff0000" for part in player.shapes("body")),
        "food corners": len(food.outline),
        "food size": pytest.approx(2 * food.size / cell, abs=0.01),
        "food color": food.color,
    }
    turtle_of(player.screen, "Food").goto(80, -20)
    player.press("Right")
    began = player.canvas.now
    while "Play again" not in player.texts:
        player.wait(0.05)
    texts = player.items(fakes.Text)
    score = max(texts, key=lambda text: text.point[1])
    last_words = next(text for text in texts if text.color == constants.DANGER_COLOR)
    facts |= shared_facts(player.screen, (score, last_words))
    seconds = (player.canvas.now - began) / (facts["moves to the wall"] - 1)
    player.close_window()
    return facts | {"seconds a move": pytest.approx(seconds, abs=0.01)}


def other_pages():
    """What the menu, Blocks and the editor show."""
    pages = []
    for arguments in ((), ("blocks", "--seed", "1"), ("edit",)):
        player = start(*arguments)
        texts = [(text.text, text.color) for text in player.items(fakes.Text)]
        stamps = [(stamp.shape, stamp.point, stamp.size) for stamp in player.items(fakes.Stamp)]
        if not arguments:
            # The menu's picture is of Classic, and follows the constants.
            stamps = [stamp for stamp in stamps if not SHOWCASE.holds(stamp[1])]
        stamps = [(shape, *(round(n, 6) for n in (*point, *size))) for shape, point, size in stamps]
        pages.append((player.screen.settings["bgcolor"], texts, stamps))
        player.close_window()
    return pages


@pytest.fixture(scope="module")
def unchanged(tmp_path_factory):
    with edited() as patch:
        patch.setenv("SNAKE_GAME_HOME", str(tmp_path_factory.mktemp("home")))
        return lecture_facts(patch), classic_facts(), other_pages()


def facts_with(**changes):
    with edited(**changes) as patch:
        return lecture_facts(patch), classic_facts()


@cache
def facts_with_other_looks():
    return facts_with(**{name: value for name, value, *_ in CHANGES if name in LOOKS})


@pytest.mark.parametrize(("name", "value", "fact", "expected"), CHANGES)
def test_both_games_follow(unchanged, name, value, fact, expected):
    lecture, classic, _ = unchanged
    assert lecture[fact] != expected != classic[fact]
    lecture, classic = facts_with_other_looks() if name in LOOKS else facts_with(**{name: value})
    assert lecture[fact] == expected
    assert classic[fact] == expected


def test_the_rest_stays_whole(unchanged):
    first = {name: value for name, value, *_ in reversed(CHANGES)}
    second = {name: value for name, value, *_ in CHANGES if value != first[name]}
    for changes in (first, second):
        with edited(**changes):
            assert other_pages() == unchanged[-1]


@pytest.mark.parametrize(
    "changes",
    [
        {"SCREEN_WIDTH": 300},
        {"SCREEN_HEIGHT": 300, "SCOREBOARD_POSITION": (0, 100)},
        {"SCREEN_HEIGHT": 400, "SCOREBOARD_POSITION": (0, 400)},
        {"SCOREBOARD_FONT": ("Arial", 60, "normal")},
    ],
    ids=" and ".join,
)
def test_the_lectures_walls_and_score_stay_in_view(changes):
    with edited(**changes) as patch:
        facts = lecture_facts(patch)
    top = facts["score point"].expected[1] * fakes.Screen().yscale + facts["score size"]
    assert round(top) <= facts["window"][1] / 2


def window_of(*arguments, **changes):
    """The size at which the full game opens, and the least to which it may be dragged."""
    limits = []
    with edited(**changes) as patch:
        patch.setattr(fakes.Canvas, "minsize", lambda _, *size: limits.append(size))
        player = start(*arguments)
        player.close_window()
    return player.canvas.size, limits[-1]


def test_the_full_games_window_follows_the_lectures_size():
    assert window_of("classic", SCREEN_WIDTH=200) == ((200, 600), (200, 200))
    (width, height), _ = window_of("edit")
    (low_width, low_height), least = window_of("edit", SCREEN_WIDTH=300, SCREEN_HEIGHT=200)
    assert (low_width, low_height) == least == (round(width / 3), height / 3)
    (_, height), _ = window_of("classic", SCREEN_HEIGHT=6000)
    assert height <= fakes.Screen().canvas.winfo_screenheight()


def places_in_steps(step):
    """Where the pieces go on their own, where Classic starts, and how large its food is."""
    fakes.reset()
    random.seed(1)
    snake, food, edges = (
        getattr(import_module(f"snake_game.{module}"), kind)()
        for module, kind in [
            ("snake", "Snake"),
            ("food", "Food"),
            ("wrapping_edges", "WrappingEdges"),
        ]
    )
    places = []
    for turn in (snake.right, snake.up, snake.left, snake.down):
        turn()
        for _ in range(30):
            snake.move()
            food.refresh()
            is_dead = snake.hits_wall()
            edges.carry(snake)
            places.append((is_dead, *(n / step for n in (*snake.position(), *food.position()))))
    teleporter = import_module("snake_game.teleporter").Teleporter
    near = teleporter((0, 0), teleporter((5 * step, 0))).way_out((0.4 * step, 0), 0)
    places.append([n / step for n in near])
    player = start("classic", "--seed", "1")
    places.append([n / step for n in turtle_of(player.screen, "Snake").position()])
    places.append(round(player.shapes("fruit")[-1].size, 6))
    player.close_window()
    return places


def results_of_replays(capsys):
    """Between them, these two rounds have every kind of piece."""
    for name in ("replay-1-goal.txt", "replay-1-hard.txt"):
        start("replay", str(STORED / name), "--check")
    return capsys.readouterr().out.splitlines()


def test_with_every_length_doubled_all_is_the_same_in_steps(capsys):
    """A copy of a length, wherever it is used, would stay behind."""
    with edited(STARTING_POSITIONS=[(60, 40), (40, 40), (20, 40)]):
        places, results = places_in_steps(20), results_of_replays(capsys)
    assert places[-2] == [3, 2]
    assert len(results) == 2
    lengths = ("MOVE_DISTANCE", "WALL_LIMIT", "FOOD_SIZE")
    lengths += ("FOOD_COLLISION_DISTANCE", "TAIL_COLLISION_DISTANCE")
    doubled = {name: 2 * getattr(constants, name) for name in lengths}
    with edited(STARTING_POSITIONS=[(120, 80), (80, 80), (40, 80)], **doubled):
        assert places_in_steps(40) == places
        assert results_of_replays(capsys) == results


@pytest.mark.parametrize(("name", "value"), MISTAKES)
def test_a_value_that_cannot_work_gets_one_line_that_names_it(name, value, capsys):
    with pytest.raises(SystemExit) as ending, edited(**{name: value}):
        import_module("snake_game.main").main()
    (line,) = (capsys.readouterr().err or ending.value.code).splitlines()
    assert line.startswith("constants.py: ")
    assert name in line


def test_every_value_of_the_lectures_is_tried():
    assert {name for name, *_ in CHANGES + MISTAKES} >= VALUES.keys()


@pytest.mark.parametrize(("x", "alignment"), [(-280, "left"), (280, "right")])
def test_a_score_in_a_corner_makes_way_for_the_words_there(x, alignment):
    with edited(SCOREBOARD_POSITION=(x, 270), SCOREBOARD_ALIGNMENT=alignment):
        player = start("replay", str(REPLAY))
        left, score, right = (player.find(text).box for text in ("Replay", "Score: 0", "Speed 10"))
        player.close_window()
    assert left[2] < score[0] < score[2] < right[0]
