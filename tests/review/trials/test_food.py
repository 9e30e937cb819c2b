"""Step 4: what is told of the food."""

import pytest

from snake_game.review.verdicts import Step
from snake_game.review.ways import DOWN, LEFT, RIGHT, UP
from tests.review.trials.model import FOOD, PEN, Game, turtle
from tests.review.trials.reviewing import cases, found, session_of, told
from tests.review.trials.variants import (
    ROCKY,
    both,
    fail,
    game,
    game_over,
    measuring_too_far,
    nothing,
    once,
)

STAYED = "It should have been eaten and moved, but it stayed."
HOW_NEAR = "(distance to 100)"
OUTSIDE = "but it lies outside the window. (food)"
BEYOND = (
    "4 no-go: The food can land at {}. It should be within reach, but the snake hits the wall when"
    " it goes there. (food)"
)
ENDED = "4 unknown: The game ended on the way to the food at {}."
NO_FOOD = game(has_food=False)


def food_at(point, base=Game, **changes):
    """The first food has a place of its own."""
    return game(base, set_up=both(Game.set_up, lambda game: game.put(FOOD, point)), **changes)


def rocks(number, **looks):
    return tuple(turtle(50 + n, 100 + 40 * n + 200j, "triangle", **looks) for n in range(number))


def measuring(*ids):
    """The game measures to rocks with those ids too, which are made before the food."""

    def set_up(game):
        for id_ in ids:
            game.make(id_ * 60 - 3000 + 100j, id_, shape=f"rock{id_}.gif", is_scattered=True)
        Game.set_up(game)

    return game(set_up=set_up, tick=both(Game.tick, lambda game: [*map(game.gap_to, ids)]))


def from_one_side(x, y):
    """The head must be in the square that has the food at one corner."""

    def is_at_food(game):
        game.gap_to(game.food)
        gap = game.at(game.head) - game.at(game.food)
        return 0 <= x * gap.real < 20 and 0 <= y * gap.imag < 20

    return game(is_at_food=is_at_food, spread=260)


def hide_after_a_meal(game):
    game.change(FOOD, is_shown=False)


def grow_on_the_head(game):
    game.parts.append(game.make(game.at(game.head)))


def with_a_stumble(game):
    game.put(game.head, game.at(game.head) + game.heading * (40 if game.ticks == 3 else 20))


def note_key(game, key):
    game.has_hopped = game.keys[key] == game.heading
    Game.press(game, key)


def tick_or_hop(game):
    """The key for straight on makes a move of its own, after which nothing is tested."""
    (Game.crawl if vars(game).pop("has_hopped", False) else Game.tick)(game)


FOODS = {
    "4 go: The food can be seen and eaten, and then appears elsewhere, within reach.": {
        "the lecture's": Game,
        "three places in one line": game(
            drop_food=both(
                Game.drop_food, lambda g: 0 < g.meals < 4 and g.put(FOOD, 60 * g.meals + 200j)
            )
        ),
        "only a dot": game(
            spread=100, looks={FOOD: {"is_shown": False, "has_marks": True, "line_start": (0, 0)}}
        ),
        "eaten from above": from_one_side(1, 1),
        "eaten from below": from_one_side(-1, -1),
        "eaten from the top left": from_one_side(-1, 1),
        "eaten from the bottom right": from_one_side(1, -1),
        "eaten from the left, near the wall": food_at(235, from_one_side(-1, 1)),
        "eaten from inside the wall": game(spread=295, mouth=25),
        "eaten along the top": game(
            ROCKY, spread=295, mouth=16, walls=Game.walls | {UP: 300, DOWN: 300}
        ),
        "eaten along the side": game(
            spread=295, mouth=16, walls=Game.walls | {LEFT: 300, RIGHT: 300}
        ),
        "only the first meal at the wall is fatal": food_at(
            280, eat=both(Game.eat, lambda game: game.runs == 1 and game_over(game)), mouth=21
        ),
        "the third turtle that is tried": game(measuring(50, 51), spread=100),
    },
    "4 go: The food can be seen and eaten, and then appears elsewhere.": {
        "a later meal is fatal": game(tick=once(lambda game: game.meals == 2, is_on=False)),
    },
    "4 not yet: There is no food on the screen.": {
        "no food": game(NO_FOOD, source="import random"),
        "a border": game(NO_FOOD, looks={PEN: {"line_start": (9, 9)}}),
    },
    "4 unknown: No turtle is the food. The review cannot find food that is only drawn.": {
        "drawn food": game(NO_FOOD, source="import random", looks={PEN: {"line_start": (9, 9)}}),
    },
    "4 unknown: The review could not tell which turtle, if any, is the food.": {
        "an ornament": game(NO_FOOD, others=rocks(1)),
        "the fourth turtle": measuring(50, 51, 52),
    },
    "4 unknown: The review could not steer the snake to the food.": {
        "uneven steps": game(mouth=0, advance=with_a_stumble),
    },
    ENDED.format("(-100, -80)"): {
        "a trap on the way": game(tick=once(lambda game: game.ticks == 6, is_on=False)),
    },
    "4 no-go: The food should be seen at (-100, -80), but its turtle is hidden. (food)": {
        "hidden": game(looks={FOOD: {"is_shown": False}})
    },
    "4 no-go: The food should be seen at (-100, -80), but it has the colour of the background."
    " (food)": {"dark": game(looks={FOOD: {"stands_out": False}})},
    "4 no-go: After a meal, the next food should be seen at (-120, 0), but its turtle is hidden."
    " (food)": {"hidden later": game(eat=both(Game.eat, hide_after_a_meal))},
    f"4 no-go: The food should be seen at (306, 0), {OUTSIDE}": {"6 outside": food_at(306)},
    f"4 no-go: Sooner or later, the food should be seen at (500, 500), {OUTSIDE}": {
        "a wide range": game(spread=500),
    },
    "4 no-go: The food draws a line as it goes to a new place. A turtle's pen is down until you say"
    " otherwise. (food)": {"no penup": game(looks={FOOD: {"line_start": (0, 0)}})},
    f"4 no-go: The head went right over the food at (-100, -80). {STAYED} {HOW_NEAR}": {
        "never eaten": game(mouth=0),
        "never eaten, among two rocks": game(mouth=0, others=rocks(2, is_scattered=True)),
    },
    "4 no-go: The food lay at (101, 0), and the head came as near as it can, 1.0."
    f" {STAYED} {HOW_NEAR}": {"one pixel off": food_at(101, mouth=1)},
    "4 no-go: The food lay at (-110, 10), and the head came as near as it can, 14.1."
    f" {STAYED} {HOW_NEAR}": {"eaten within 10": game(mouth=10)},
    BEYOND.format("(305, 0)"): {"5 outside": food_at(305)},
    BEYOND.format("(300, 300)"): {"beyond the wall": game(spread=300)},
    BEYOND.format("(-280, -280)"): {"one near wall": game(walls=Game.walls | {LEFT: 260})},
    "7 no-go: The snake ate the food at (-100, -80) and should have lived, but the game was over."
    " (meal)": {"grows on its head": game(grow=grow_on_the_head)},
    ENDED.format("(200, 0)"): {
        "a trap far from the wall": food_at(
            200, tick=once(lambda game: game.at(game.head) == 180, is_on=False)
        )
    },
    ENDED.format("(301, 0)"): {
        "elsewhere in each run": game(
            set_up=both(Game.set_up, lambda game: game.put(FOOD, 300 + game.runs % 2))
        )
    },
    "4 no-go: The head went right over the food at (0, 80), as a key was pressed."
    f" {STAYED} {HOW_NEAR}": {"a key moves the snake on": game(tick=tick_or_hop, press=note_key)},
    "6 no-go: The game was over near (-60, -40), far from any wall. (wall test)": {
        "a wall on the way": game(walls={LEFT: 50}, crash=game_over),
    },
    "4 no-go: The food should stay until it is eaten, but it jumps in every move. (food)": {
        "refresh is not indented": game(tick=both(Game.tick, lambda g: g.put(FOOD, -g.at(FOOD)))),
    },
    "4 no-go: The food should land anywhere, but all of its places lay in one line. (food)": {
        "a lost minus": game(
            drop_food=both(Game.drop_food, lambda g: g.put(FOOD, g.at(FOOD).real + 200j))
        ),
    },
    "4 no-go: At a meal, your program stopped with NameError: x. Compare that name with the one"
    " that you defined. (error)": {
        "an error at the 15th meal": game(eat=both(Game.eat, lambda g: g.meals == 15 and fail(g)))
    },
    "4 no-go: The food lay at (285, 0), and the head came as near as it can, 5.0."
    f" {STAYED} {HOW_NEAR}": {"never eaten, at the wall": food_at(285, mouth=0)},
    "7 no-go: The snake ate the food at (220, 0) and should have lived, but the game was over."
    " (meal)": {"grows on its head, far out": food_at(220, grow=grow_on_the_head)},
}


@cases(FOODS)
def test_the_food(game, expected):
    assert told(game, Step.FOOD) == expected


@pytest.mark.parametrize(
    ("meals", "where"),
    [
        (1, "(-120, 0)"),
        (2, "(-140, 140), as a key was pressed"),
        (3, "(0, 80), as a key was pressed"),
        (4, "(140, 140)"),
        (5, "(80, 0), as a key was pressed"),
    ],
)
def test_later_meals_lie_far_and_near_by_turns_and_two_in_three_have_a_key(meals, where):
    tiring = game(tick=once(lambda game: game.meals == meals, mouth=0))
    assert f"right over the food at {where}. It should" in told(tiring, Step.FOOD)


@pytest.mark.parametrize(
    ("game", "leads", "gap"),
    [
        (game(mouth=0), ("distance to 100", "food"), 0),
        (food_at(105, mouth=0), ("distance to 100", "food"), 5),
        (measuring_too_far(0.5, mouth=0), ("distance to 100", "food"), 0.5),
        (measuring_too_far(1, mouth=0), ("distance to 100", "food"), None),
        (game(eat=nothing), ("distance to 100", "food", "meal"), None),
        (game(is_at_food=nothing), ("food",), None),
    ],
)
def test_the_nearest_test_is_blamed_for_a_miss_if_it_saw_the_gap_and_led_nowhere(game, leads, gap):
    finding = found(game, Step.FOOD)
    assert (finding.leads, finding.test and finding.test.value) == (leads, gap)


def test_the_edge_is_tried_with_no_drift():
    with session_of(Game, Step.FOOD) as session:
        assert session.conditions.is_rounded


def with_a_monster(later_stop):
    """The food is beyond the wall. In a later run, the game ends that far from the middle."""

    def tick(game):
        Game.tick(game)
        game.others = (turtle(50, -200 + 200j + game.ticks, "classic"),)
        game.is_on = game.runs == 1 or game.at(game.head).real < later_stop

    return food_at(300, tick=tick)


@pytest.mark.parametrize(("later_stop", "verdict"), [(160, "unknown"), (180, "no-go")])
def test_among_monsters_only_a_death_near_the_food_counts_against_its_place(later_stop, verdict):
    with session_of(with_a_monster(later_stop), Step.FOOD) as session:
        assert ("can land at" in session.findings[Step.FOOD].message) == (verdict == "no-go")
