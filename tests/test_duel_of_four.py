"""More than two snakes: seats, fruit from the dead, and rounds that always end."""

import pytest

from snake_game.constants import RIGHT, UP
from snake_game.core.grid import Cell
from snake_game.food import Food
from snake_game.game import duel
from snake_game.game.arena import Arena
from snake_game.game.duel import Duel, starts_in_round
from snake_game.game.piloting import board_state_of
from snake_game.look.skins import SKINS
from snake_game.main import tick
from tests.boards import level_from

NAMES = ["Green", "Blue", "Orange", "Pink"]
FIELD = "ssX.......... " + "............. " * 12


@pytest.fixture
def field(start, whole_steps, tmp_path):
    file = tmp_path / "Field.txt"
    file.write_text("fruit: 1\n" + FIELD.replace(" ", "\n"))
    return lambda *options: start("duel", "--level", file, "--seed", 1, *options)


def on(drawing, *starts):
    """A duel of people. With no starts there is one on each row, who heads right."""
    level = level_from(drawing)
    starts = starts or [[(2, row), (1, row), (0, row)] for row in range(level.grid.height)]
    arena = Arena(level, 1, [[Cell(*cell) for cell in start] for start in starts])
    Duel(arena, range(len(starts)))
    return arena


def test_a_dead_snake_turns_into_fruit_that_is_eaten_once():
    arena = on(
        "....#. ...... ...... ......", [(3, 0), (2, 0), (1, 0)], [(0, 1), (0, 2)], [(1, 3), (0, 3)]
    )
    tick(arena)
    assert arena.cells_of(arena.foods) == [(3, 0), (2, 0)]
    eater = arena.snakes[1]
    eater.turn(RIGHT)
    for _ in range(3):
        tick(arena)
    assert arena.foods == []
    assert arena.scoreboards[eater].score == 2
    assert len(eater.segments) == 4


def test_no_fruit_falls_on_another_fruit_or_at_the_end_of_the_round():
    arena = on("...#. ..... ....#")
    arena.add(Food(), arena.grid.position(Cell(2, 0)))
    tick(arena)
    arena.snakes[1].turn(UP)
    assert not tick(arena)
    assert arena.cells_of(arena.foods) == [(2, 0), (1, 0)]


def test_a_pilot_sees_every_living_rival():
    arena = on("...#.. ...... ...... ......")
    tick(arena)
    assert [rival[0] for rival in board_state_of(arena, arena.snakes[1]).rivals] == [(3, 2), (3, 3)]


@pytest.mark.parametrize(
    ("drawing", "winner"),
    [
        pytest.param("........ ...o.... ........", 1, id="the most fruit wins"),
        pytest.param("...o.... ...o.... ........", None, id="equals draw"),
    ],
)
def test_a_round_ends_when_its_moves_run_out(monkeypatch, drawing, winner):
    monkeypatch.setattr(duel, "DUEL_MOVES", 1)
    arena = on(drawing)
    assert not tick(arena)
    assert arena.winner == (None if winner is None else arena.snakes[winner])


def test_over_four_rounds_each_snake_has_each_start():
    rounds = [starts_in_round(level_from(FIELD), 4, number) for number in range(4)]
    assert all(len(set(starts)) == 4 for starts in (*rounds, *zip(*rounds, strict=True)))


def test_four_people_each_have_their_keys_and_all_are_named_within_the_page(field):
    game = field("--players", 4)
    assert "Green W A S D Blue Arrows Orange I J K L Pink Pad 8 4 2 6" in game.text
    boxes = [game.find(text).box for text in game.texts]
    assert all(left >= -300 and right <= 300 for left, _, right, _ in boxes)
    assert len({skin.head.parts[0][0] for skin in SKINS if game.pictures(skin.head.name)}) == 4
    snakes = game.turtles("Snake")
    sets = ["d w a s", "Right Up Left Down", "l i j k", "KP_Right KP_Up KP_Left KP_Down"]
    wanted = [(round(snake.heading()) + 90) % 360 for snake in snakes]
    game.press(*(keys.split()[way // 90] for keys, way in zip(sets, wanted, strict=True)))
    game.wait(2.2)
    assert [snake.heading() for snake in snakes] == wanted


def test_the_dead_person_is_seen_to_crash_then_goes_and_the_computers_finish_quickly(
    field, machine
):
    machine(timer_beat=0.03)
    game = field("--computers", 3, "--computer", "strong", "--speed", 2)
    game.press("w")
    game.wait_for("The computers finish")
    assert game.pictures("head Green")
    assert len(game.pictures("crash")) == 1
    assert len(game.pictures("fruit")) == 3
    game.wait(0.9)
    assert not game.pictures("head Green") + game.pictures("body Green") + game.pictures("crash")
    game.wait(5)
    assert "Next round" in game.texts
    eaten = [int(text.split()[0]) for text in game.texts if text.endswith(" fruit")]
    grown = [len(snake.segments) - 3 for snake in game.turtles("Snake")]
    assert sorted(eaten) == sorted(grown) != [0] * 4


def test_the_last_moves_are_counted_down(field, monkeypatch):
    monkeypatch.setattr(duel, "DUEL_MOVES", 3)
    game = field()
    game.press("w")
    game.wait_for("10 moves left")
    game.wait(1)
    assert "Time is up" in game.text


def test_computers_alone_start_by_themselves_and_are_watched_at_any_pace(field):
    game = field("--players", 0)
    game.press("plus")
    game.wait(0.2)
    assert "Speed 30" in game.texts


@pytest.mark.parametrize(
    ("options", "players"),
    [
        ("--players 1", "W A S D, Medium computer"),
        ("--players 2 --computer easy", "W A S D, Arrows, Easy computer"),
        ("--computers 2", "W A S D, Medium computer, Medium computer"),
        ("--computers 3", "W A S D, Medium computer, Medium computer, Medium computer"),
    ],
)
def test_the_numbers_that_are_not_typed_are_filled_in(field, options, players):
    texts = field(*options.split()).texts
    seated = [texts[place + 1] for place, text in enumerate(texts) if text in NAMES]
    assert seated[-len(players.split(", ")) :] == players.split(", ")


@pytest.mark.parametrize(
    ("options", "exit_code", "cause"),
    [
        ("--players 3 --computers 2", 2, "not 3 + 2"),
        ("--players 1 --computers 0", 2, "not 1 + 0"),
        ("--players 5", 2, "from 0 to 4"),
        ("--computer --computers 0", 2, "1 or more"),
        ("--hard --level pond", 2, "not allowed"),
        ("--level nowhere", 1, "nowhere"),
        ("--level small.txt --players 3", 1, "small has room for 2 snakes, not 3"),
    ],
)
def test_a_duel_that_cannot_be_is_refused_before_a_window_opens(
    start, capsys, monkeypatch, tmp_path, options, exit_code, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "small.txt").write_text("ssX...\n......")
    player = start("duel", *options.split())
    assert player.exit_code == exit_code
    assert player.screen.settings == {}
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
