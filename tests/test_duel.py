import random

import pytest

from snake_game.constants import GOLD_COLOR
from snake_game.core.autopilot.choice import COMPUTERS
from snake_game.core.dice import Dice
from snake_game.core.grid import OFFSETS, OPPOSITE, Cell
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.levels.starts import starts_for
from snake_game.game import level_playfield
from snake_game.game.arena import Arena
from snake_game.game.duel import Duel
from snake_game.game.piloting import let_steer
from snake_game.main import tick
from tests.boards import LoadedDice, Round, level_from
from tests.fakes import Fill

RIVAL = ["rival"]
COUNT = 2.11


@pytest.fixture
def duel(start, whole_steps):
    return lambda *options: Round(start("duel", "--seed", 1, *options), CLASSIC)


def heads(game):
    return game.head, game.position_of(game.pictures("head Blue")[0])


def run(level, starts, before_tick, seed=1, ticks=500):
    """Play unseen; return the arena and the places of the dead in `starts`."""
    arena = Arena(level, seed, starts)
    while arena.ticks < ticks and not arena.is_over:
        before_tick(arena)
        tick(arena)
    return arena, [arena.snakes.index(snake) for snake in arena.deaths]


def line(*cells):
    return [Cell(*cell) for cell in cells]


def test_the_snakes_start_opposite_and_differ_in_shape(duel):
    game = duel()
    game.wait(1)
    assert heads(game) == ((-160, -40), (160, 40))
    assert ["".join(game.board).count(letter) for letter in "sr"] == [2, 2]
    assert "Green W A S D Blue Arrows" in game.text


def test_each_snake_has_its_own_keys_and_its_own_queue(duel):
    game = duel()
    game.press("d")
    game.wait(COUNT)
    game.press("w", "a", "Down", "Right")
    game.tick(2)
    assert heads(game) == ((-160, -20), (160, 20))


@pytest.mark.parametrize(
    ("green", "blue", "dead", "cause"),
    [
        pytest.param([(2, 1), (1, 1)], [(4, 1), (5, 1)], [0, 1], RIVAL, id="heads meet"),
        pytest.param([(2, 1), (1, 1)], [(3, 1), (4, 1)], [0, 1], RIVAL, id="heads swap"),
        pytest.param(
            [(2, 1), (1, 1)], [(3, 2), (3, 1), (3, 0)], [0], RIVAL, id="into the other's body"
        ),
        pytest.param([(2, 1), (1, 1)], [(3, 2), (3, 1)], [], [], id="behind the other's tail"),
        pytest.param([(2, 1), (1, 1)], [(5, 3), (5, 2)], [1], ["wall"], id="into the wall"),
        pytest.param([(4, 0), (3, 0)], [(2, 2), (1, 2)], [0], ["monster"], id="into a monster"),
        pytest.param(
            [(1, 1), (0, 1), (2, 1), (3, 3)],
            [(4, 2), (3, 2)],
            [0],
            ["tail"],
            id="into itself",
        ),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_who_dies(green, blue, dead, cause, order):
    level = level_from(".....M ...... ...... ......")
    arena, found = run(level, [line(*green), line(*blue)][::order], lambda arena: None, ticks=1)
    assert sorted([0, 1][::order][place] for place in found) == dead
    assert set(arena.deaths.values()) == set(cause)


def test_both_can_eat_in_one_tick():
    level = level_from("..o... ...... ...o..")
    starts = [line((1, 0), (0, 0)), line((4, 2), (5, 2))]
    arena, _ = run(level, starts, lambda arena: None, ticks=1)
    assert [len(snake.segments) for snake in arena.snakes] == [3, 3]
    assert set(arena.cells_of(arena.foods)) < set(level.grid.floor) - {(2, 0), (3, 2)}


def test_a_monster_that_steps_onto_a_head_kills():
    level = level_from("...... ...... ###M## ######")
    starts = [line((1, 1), (0, 1)), line((1, 0), (0, 0))]
    assert run(level, starts, lambda arena: None, ticks=2)[1] == [0]


def test_a_monster_that_was_about_to_step_away_still_kills(monkeypatch):
    monkeypatch.setattr(level_playfield, "Dice", LoadedDice)
    level = level_from("...M.. ###### ......")
    starts = [line((1, 0), (0, 0)), line((1, 2), (0, 2))]
    assert run(level, starts, lambda arena: None, ticks=2)[1] == [0]


def mirrored(choice, level):
    if isinstance(choice, Cell):
        return Cell(level.grid.width - 1 - choice.column, level.grid.height - 1 - choice.row)
    return OPPOSITE[choice]


class SortedDice(Dice):
    """Picks as it would on a board that is seen through `view`."""

    def __init__(self, seed, stream, view):
        super().__init__(seed, stream)
        self.view = view

    def pick(self, choices):
        is_a_number = isinstance(choices, range)
        return super().pick(choices if is_a_number else sorted(choices, key=self.view))

    def in_random_order(self, choices):
        return super().in_random_order(sorted(choices, key=self.view))


@pytest.mark.parametrize("level", [CLASSIC.changed(fruit=50), HARD], ids=["Classic", "Hard"])
def test_a_mirrored_duel_has_the_mirrored_result(level, monkeypatch):
    def play(seed, view, order):
        chance = random.Random(seed)

        def steer_both(arena):
            for snake in arena.snakes[::order]:
                ways, steps = sorted(OFFSETS, key=view), arena.grid.ways[arena.cell_of(snake)]
                taken = arena.cells_of([*arena.monsters, *snake.segments])
                free = [way for way in ways if way in steps and steps[way] not in taken]
                tasty = [way for way in free if steps[way] in arena.cells_of(arena.foods)]
                snake.turn(chance.choice(tasty or free or ways))

        starts = starts_for(level, 2)
        monkeypatch.setattr(level_playfield, "Dice", lambda *names: SortedDice(*names, view))
        arena, dead = run(level, starts, steer_both, seed, ticks=150)
        bodies = [
            [view(cell) for cell in arena.cells_of(snake.segments)]
            for snake in arena.snakes[::order]
        ]
        return bodies, sorted([0, 1][::order][place] for place in dead)

    results = [play(seed, lambda choice: choice, 1) for seed in range(6)]
    assert results == [play(seed, lambda choice: mirrored(choice, level), -1) for seed in range(6)]
    assert any(dead for _, dead in results)
    assert any(len(bodies[0]) > 3 for bodies, _ in results)


def test_the_first_to_three_rounds_takes_the_match_and_sides_swap(duel):
    game = duel()
    for key, side, tally, news in [
        ("s", -1, [0, 1], "Blue wins the round"),
        ("a", 1, [0, 1], "A draw"),
        ("Up", -1, [1, 1], "Green wins the round"),
        ("w", 1, [1, 2], "Blue wins the round"),
        ("s", -1, [1, 3], "Blue wins the match"),
    ]:
        assert game.head == (side * 160, side * 40)
        game.press(key)
        game.wait(COUNT + 3)
        assert rounds_won(game, 2) == tally
        assert news in game.texts
        assert len({mark.middle for mark in game.pictures("crash")}) == (
            2 if news == "A draw" else 1
        )
        assert ("Blue hit the wall." in game.text) == (not news.startswith("Blue"))
        game.press("Return")
    assert rounds_won(game, 2) == [0, 0]


def test_against_the_computer_both_sets_of_keys_steer_green(duel):
    game = duel("--computer", "--hard", "--speed", 10)
    game.level = HARD
    assert len(game.pictures("monster")) == 5
    game.press("Up", "a")
    game.tick()
    assert game.head == (-180, -20)


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "medium"), ("medium", "strong")])
def test_each_strength_beats_the_one_below(weaker, stronger):
    level = level_from("........... " * 9, fruit=2)
    starts = [line((2, 6), (1, 6), (0, 6)), line((8, 2), (9, 2), (10, 2))]
    deaths = []
    for seed in range(12):
        pilots = [COMPUTERS[strength].new_pilot(Dice(seed)) for strength in (weaker, stronger)]

        def steer_both(arena, pilots=pilots):
            for snake, pilot in zip(arena.snakes, pilots, strict=True):
                let_steer(pilot, arena, snake)

        deaths.append(run(level, starts, steer_both, seed)[1])
    assert deaths.count([0]) > deaths.count([1])


def test_of_four_snakes_the_dead_leave_the_rest_to_play_and_the_last_one_wins():
    level = level_from("..#.... ...#... ....#.. ......o")
    starts = [line((1, row), (0, row)) for row in range(4)]
    arena, dead = run(level, starts, lambda arena: None)
    assert dead == [0, 1, 2]
    assert arena.ticks == 3
    assert arena.winner == arena.snakes[3]


def rounds_won(game, snakes):
    """Count the gold marks in each column of the tally."""
    marks = [fill.outline[0] for fill in game.items(Fill) if fill.color == GOLD_COLOR]
    columns = [int((x + 300) / 600 * snakes) for x, y in marks if y > 280]
    return [columns.count(column) for column in range(snakes)]


@pytest.mark.parametrize("strength", ["medium", "strong"])
def test_two_computers_that_reach_a_fruit_together_neither_crash_nor_dance_for_ever(strength):
    level = level_from("......... ......... ......... ....o.... ......... ......... .........")
    starts = [line((2, 3), (1, 3), (0, 3)), line((6, 3), (7, 3), (8, 3))]
    arena = Arena(level, 1, starts)
    duel = Duel(arena, [COMPUTERS[strength]] * 2)
    for _ in range(60):
        duel.steer_computers()
        assert tick(arena)
    assert any(scoreboard.score for scoreboard in arena.scoreboards.values())


@pytest.mark.parametrize(("rival", "is_cheered"), [([], True), (["--computer"], False)])
def test_nobody_cheers_a_computer_that_beats_a_person(start, rival, is_cheered):
    game = start("duel", "--seed", 1, *rival)
    game.press("s")
    game.wait_for("Blue wins the round")
    assert bool(game.shapes("confetti")) == is_cheered
    assert ("win" in game.canvas.sounds) == is_cheered
