"""`python -m snake_game.main hard`: Hard in a lecture-style loop, which turtle draws."""

import random
import re
import runpy
import time
from collections import Counter

import pytest

from snake_game import constants, main
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.fault import Fault
from snake_game.core.levels.level import HARD
from snake_game.food import Food
from snake_game.game.arena import Arena
from snake_game.game.piloting import board_state_of
from snake_game.game.undrawn import KEY_METHODS
from snake_game.hard_playfield import HardPlayfield
from snake_game.monster import Monster
from snake_game.scoreboard import Scoreboard
from snake_game.snake import Snake
from tests import fakes
from tests.project.repository import section

NUMBERS = {"two": 2, "three": 3, "five": 5, "six": 6}
RULES = " ".join(section("docs/rules.md", "Hard").split())
LOOKS = {
    "fruits": ("circle", "blue"),
    "moving fruits": ("circle", "red"),
    "monsters": ("turtle", "orange"),
    "teleporters": ("circle", ""),
}


def play(monkeypatch, each_move=lambda: None):
    monkeypatch.setattr(time, "sleep", lambda _: each_move())
    main.hard()


def run_with(monkeypatch, word):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    monkeypatch.setattr("sys.argv", ["main.py", word])
    runpy.run_path(main.__file__, run_name="__main__")


@pytest.mark.parametrize("seed", range(8))
def test_it_starts_with_the_board_and_the_pieces_that_the_rules_name(screen, monkeypatch, seed):
    random.seed(seed)
    frames = []
    play(monkeypatch, lambda: frames.append(screen.shown))
    first = frames[0]
    counts = re.findall(r"(\w+) (fruits|moving fruits|monsters|teleporters)\b", RULES)[:4]
    assert Counter(each[::2] for each in first) == {
        ("square", "white"): 3,
        **{LOOKS[name]: NUMBERS[count] for count, name in counts},
    }
    assert len({each.point for each in first}) == len(first)
    safe_steps = NUMBERS[re.search(r"more than (\w+) steps", RULES)[1]]
    monsters = [each.point for each in first if each.shape == "turtle"]
    assert min(abs(x) + abs(y) for x, y in monsters) > 20 * safe_steps
    wall = screen.canvas.back_to_front(fakes.Stroke)
    xs, ys = zip(*(each.end for each in wall), strict=True)
    cells = [(max(each) - min(each) + wall[0].width) // 20 for each in (xs, ys)]
    assert "Hard is {} by {} cells".format(*cells) in RULES
    assert screen.canvas.back_to_front(fakes.Text)[-1].text == "GAME OVER"


def full_round(seed):
    """Play the full game's Hard, and return its keys, all that chance gave, and each move's end."""
    keys, places, picks, ends = [], [], [], []

    class Noted(Arena):
        def free_place(self, kind="fruit"):
            places.append(super().free_place(kind))
            return places[-1]

        def pick(self, ways):
            picks.append((ways, super().pick(ways)))
            return picks[-1][1]

    arena, pilot, dice = Noted(HARD, seed), CarefulPilot(), random.Random(seed)
    (snake,) = arena.snakes
    start = [(piece.position(), piece.heading()) for piece in arena.pieces]
    places.clear(), picks.clear()
    while not arena.is_over:
        # It plays well for a while, and then goes for a monster, or anywhere.
        key = pilot.choose(board_state_of(arena, snake))
        if arena.ticks > 100:
            nearest = snake.towards(min(arena.monsters, key=snake.distance))
            key = round(nearest / 90) % 4 * 90 if seed % 2 else dice.choice(list(KEY_METHODS))
        keys.append(key), snake.turn(key), main.tick(arena)
        where = [each.position() for each in (*snake.segments, *arena.pieces)]
        ends.append((where, arena.scoreboards[snake].score))
    return start, keys, places, picks, ends, arena.deaths[snake]


def lecture_round(monkeypatch, start, keys, places, picks):
    screen, ends, keys, places, picks = fakes.reset(), [], iter(keys), iter(places), iter(picks)

    def find(name):
        return [each for each in screen.turtles() if type(each).__name__ == name]

    def pick(_, ways):
        open_in_the_full_game, way = next(picks)
        assert ways == open_in_the_full_game
        return way

    def note():
        pieces = [*find("Monster"), *find("Food"), *find("MovingFruit")]
        where = [each.position() for each in (*find("Snake")[0].segments, *pieces)]
        ends.append((where, find("Scoreboard")[0].score))
        return pieces

    def each_move():
        pieces = note()
        if len(ends) == 1:
            for piece, (position, heading) in zip(pieces, start, strict=True):
                piece.goto(position), piece.setheading(heading)
            patch.setattr(HardPlayfield, "free_place", lambda _: next(places))
            patch.setattr(HardPlayfield, "pick", pick)
        screen.canvas.send(f"<KeyRelease-{KEY_METHODS[next(keys)].title()}>")
        screen.canvas.update()

    with monkeypatch.context() as patch:
        play(patch, each_move)
    note()
    return ends[1:]


def test_with_the_same_keys_and_the_same_luck_it_is_the_full_games_round(monkeypatch):
    """tests/test_hard.py holds that round to each rule of docs/rules.md."""
    causes, jumps = set(), 0
    for seed in range(8):
        *given, ends, cause = full_round(seed)
        assert lecture_round(monkeypatch, *given) == ends
        causes.add(cause)
        jumps += sum(abs(where[0][1] - where[1][1]) > 20 for where, _ in ends)
    assert causes == {"wall", "tail", "monster"}
    assert jumps


def test_a_fruit_comes_back_on_any_empty_cell_and_with_none_it_stays_away(monkeypatch):
    snake = Snake()
    playfield, floor = HardPlayfield(snake, []), set(map(HARD.grid.position, HARD.grid.floor))
    (monster,) = playfield.scatter(Monster, 1)
    monkeypatch.setattr(random, "choice", set)
    taken = {each.position() for each in (*snake.segments, monster)}
    assert playfield.free_place() == floor.union([(-160, 120), (160, -120)]) - taken
    every_cell = playfield.free_place() | taken
    monkeypatch.setattr(playfield, "taken_places", lambda: every_cell)
    assert playfield.is_wall(playfield.free_place())


def test_a_monster_appears_far_from_the_head_wherever_that_is(monkeypatch):
    snake = Snake()
    snake.goto(200, -140)
    monkeypatch.setattr(random, "choice", list)
    places = HardPlayfield(snake, []).far_place()
    assert min(abs(x - 200) + abs(y + 140) for x, y in places) == 7 * 20


def test_it_has_the_lectures_window_and_pace_and_a_title_of_its_own(screen, monkeypatch):
    waits = set()
    monkeypatch.setattr(time, "sleep", waits.add)
    main.hard()
    assert waits == {0.1}
    assert screen.canvas.size == (600, 600)
    assert (
        screen.settings.items()
        >= {"bgcolor": "black", "title": "My Hard Snake Game", "tracer": 0}.items()
    )
    assert {each.color for each in screen.canvas.back_to_front(fakes.Stroke)} == {
        constants.WALL_COLOR
    }


def test_a_monster_that_steps_onto_the_head_ends_the_game(screen, monkeypatch):
    def pounce(monster):
        monster.goto(monster.playfield.snake.position())

    monkeypatch.setattr(Monster, "move", pounce)
    play(monkeypatch)
    assert screen.shown[0].point == (40, 0)


def test_its_values_come_from_the_constants(screen, monkeypatch):
    for name, value in {"HARD_MONSTERS": 1, "HARD_FRUIT": 9, "HARD_MOVING_FRUIT": 0}.items():
        monkeypatch.setattr(constants, name, value)
    run_with(monkeypatch, "HARD")
    colors = Counter(each.color for each in screen.shown)
    assert (colors["orange"], colors["blue"], colors["red"]) == (1, 9, 0)


def test_what_a_class_lacks_is_said_before_the_first_move(monkeypatch, capsys):
    monkeypatch.delattr(Food, "points")
    monkeypatch.delattr(Food, "meet")
    with pytest.raises(SystemExit):
        play(monkeypatch, pytest.fail)
    assert capsys.readouterr().err == (
        "food.py: Hard needs Food to have 'points' and 'meet'; copy that from our file, "
        "or put ours back with 'git restore src'\n"
    )


def test_a_scoreboard_must_take_the_points(monkeypatch):
    monkeypatch.setattr(Scoreboard, "increase_score", lambda self: None)
    with pytest.raises(Fault, match=r"needs Scoreboard to have 'increase_score\(points\)';"):
        Arena(HARD)


def test_any_other_word_is_refused(monkeypatch):
    with pytest.raises(SystemExit, match="type hard or nothing"):
        run_with(monkeypatch, "hrad")
