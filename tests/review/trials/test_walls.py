"""Step 6: what is told of the walls."""

import pytest

from snake_game.review.frame import Measure
from snake_game.review.trials.walls import try_walls
from snake_game.review.verdicts import NoGo, Step
from snake_game.review.ways import LEFT, RIGHT, UP, WAYS
from tests.review.trials.model import PEN, Game, text, turtle
from tests.review.trials.reviewing import cases, found, session_of, tips_of, told
from tests.review.trials.variants import (
    a_new_line,
    both,
    game,
    game_over,
    leave,
    nothing,
    paced,
    stop,
    wrap,
)

SIZE = "(wall test)"
THREE = "The other three walls work."
GOES_ON = "the snake left the window and the game went on."
NEAR = (
    "6 no-go: Heading right, the game ended near ({}, 0), though the window's edge is at 300."
    f" {THREE} {SIZE}"
)
LINE = {"is_shown": False, "line_start": (200, 200)}
WIDE = {"half_width": 400, "half_height": 400}
DAY_21 = game(crash=game_over)


def right_wall_at(limit, base=DAY_21, **changes):
    return game(base, walls=Game.walls | {RIGHT: limit}, **changes)


def only(*ways):
    return game(walls=dict.fromkeys(ways, 280))


def rock_in_the_way(game):
    """It comes just before the snake does, and is gone after the crash."""
    game.others = (turtle(50, 200 + 30j),) if game.ticks == 9 else ()


def says_game_over(game):
    game.texts = [text("GAME OVER")]


def piles_up(words, **looks):
    return lambda game: game.texts.append(text(words, copies=game.ticks, **looks))


def revived_by_a_key(game, order):
    game.is_on = game.is_on or "Up" in order.keys
    return Game.next(game, order)


WALLS = {
    "6 go: Each of the four walls restarts the game.": {
        "the lecture's": Game,
        "a title piles up at the top": game(tick=both(Game.tick, piles_up("SNAKE"))),
        "the first wall restarts": game(
            crash=lambda game: (Game.crash if game.heading == RIGHT else game_over)(game)
        ),
    },
    "6 go: Each of the four walls ends the game.": {
        "day 21": DAY_21,
        "exitonclick has no brackets": game(DAY_21, facts={"uncalled": {"here": "exitonclick"}}),
        "a key goes on from a silent stop": game(crash=stop, next=revived_by_a_key),
        "round a rock": game(
            DAY_21, others=(turtle(50, 160),), is_bitten=lambda g: g.at(g.head) == 160
        ),
        "ends 50 outside": right_wall_at(340, row=(10, -10, -30)),
        "ends a step before three quarters": right_wall_at(200, row=(5, -15, -35)),
        "a border of lines": right_wall_at(180, others=(turtle(50, 0, **LINE),)),
        "a border that the crash clears away": right_wall_at(
            180,
            others=(turtle(50, 0, **LINE),),
            crash=both(game_over, lambda game: setattr(game, "others", ())),
        ),
        "a painted field": right_wall_at(180, facts={"has_backdrop": True}),
    },
    f"6 no-go: Heading right, {GOES_ON}": {
        "a test that is never reached": game(only(), source="  if head.xcor() > 280:"),
        "one by a name": game(only(), source="x = head.xcor()\ny = 0\nif abs(x) > 280:"),
    },
    "6 not yet: The snake leaves the window on every side, and the game goes on.": {
        "no walls": only(),
        "a meal by coordinates": game(only(), source="if abs(head.xcor() - food.xcor()) < 15:"),
        "no walls and a clock": game(
            only(), words="Time {ticks}", tick=both(Game.tick, Game.write)
        ),
    },
    "6 not yet: The snake comes back in on the other side. If you meant that, all is well.": {
        "wraps": game(hit_wall=wrap),
        "wraps at one wall": game(
            hit_wall=lambda game: (wrap if game.heading == UP else Game.crash)(game)
        ),
        "wraps in a small field": game(
            walls=dict.fromkeys(WAYS, 140),
            hit_wall=lambda game: game.put(game.head, game.at(game.head) - 300 * game.heading),
        ),
    },
    f"6 no-go: Heading down, {GOES_ON} {THREE} (wall test)": {
        "no bottom wall": only(RIGHT, UP, LEFT),
    },
    f"6 no-go: Heading up, {GOES_ON} Two other walls work. (wall test)": {
        "only the sides": only(RIGHT, LEFT),
    },
    f"6 no-go: Heading right, {GOES_ON} One other wall works. (wall test)": {
        "only the top": only(UP)
    },
    f"6 no-go: Heading right, {GOES_ON} {THREE} (wall test)": {
        "a wall 200 outside": right_wall_at(500, Game),
    },
    "6 no-go: Heading right, the game noticed the wall, but the snake went on out of the window."
    " (wall)": {
        "a test that does nothing": game(hit_wall=nothing),
        "only the score starts again": game(crash=Game.reset_score),
        "the wrong flag": game(hit_wall=says_game_over),
    },
    "6 no-go: Heading up, the game noticed the wall, but the snake went on out of the window."
    f" {THREE} (wall)": {
        "the top does nothing": game(hit_wall=lambda game: game.heading == UP or game.crash()),
    },
    "6 no-go: Heading right, the snake got to (351, 0), far outside the window, before anything"
    f" happened. {THREE} {SIZE}": {"ends 51 outside": right_wall_at(340, row=(11, -9, -29))},
    '6 no-go: "GAME OVER" is written in every move, while the game goes on. (score)': {
        "game_over is not indented": game(tick=both(Game.tick, piles_up("GAME OVER", y=0))),
    },
    "6 no-go: The game was over at a wall, but the key Up made the dead snake go on. (key Up)": {
        "a key revives it": game(DAY_21, next=revived_by_a_key),
    },
    "6 no-go: At a wall, your program names game_over, but nothing comes of that. (here)": {
        "no brackets": game(
            crash=stop, facts={"uncalled": {"here": "game_over"}}, source="def game_over():"
        ),
    },
    "5 no-go: At a wall, the score's turtle draws a line on its way to (0, 260). Its pen is down"
    " until you say otherwise. (pen)": {
        "no penup": game(crash=both(game_over, lambda g: g.change(PEN, line_start=(0, 260)))),
    },
    NEAR.format(300).replace("at 300", "at 400"): {
        "five cells from the edge": game(
            DAY_21, walls=dict.fromkeys(WAYS, 380) | {RIGHT: 290}, facts=WIDE
        ),
    },
    NEAR.format(204): {"ends too soon": right_wall_at(200, row=(4, -16, -36))},
    NEAR.format(200): {
        "food has drawn a line": right_wall_at(
            180, others=(turtle(50, 0, is_scattered=True, **LINE),)
        ),
        "a rock 60 away": right_wall_at(180, others=(turtle(50, 200 + 60j),)),
        "a hidden rock": right_wall_at(180, others=(turtle(50, 200, is_shown=False),)),
    },
    "6 unknown: The game ended near (200, 0), where something lay in the way.": {
        "a rock 59 away": right_wall_at(180, others=(turtle(50, 200 + 59j),)),
    },
    "6 unknown: The game ended near (180, 0), where something lay in the way.": {
        "a rock that comes and goes": right_wall_at(
            180, Game, tick=both(Game.tick, rock_in_the_way)
        ),
    },
    "6 no-go: Heading left, the game ended near (-200, 40), though the window's edge is at 300."
    f" {THREE} {SIZE}": {
        "the wall behind is too near": game(DAY_21, walls=Game.walls | {LEFT: 180})
    },
}


@cases(WALLS)
def test_the_walls(game, expected):
    assert told(game, Step.WALLS) == expected


@pytest.mark.parametrize("name", ["write", "clear"])
def test_a_method_of_turtles_without_its_brackets_is_a_fault_at_a_wall(name):
    assert f"names {name}, but" in told(game(facts={"uncalled": {"here": name}}), Step.WALLS)


def test_a_window_that_vanishes_within_a_second_of_the_crash_gets_a_tip():
    assert tips_of(paced(0.9, crash=leave), Step.WALLS) == [
        "The window vanishes as the game ends. With screen.exitonclick() after the loop, it stays"
        " until it is clicked."
    ]


@pytest.mark.parametrize(
    "game", [paced(1, crash=leave), paced(0.1), paced(0.1, crash=Game.close_window)]
)
def test_a_window_that_stays_for_a_while_gets_no_tip(game):
    assert tips_of(game, Step.WALLS) == []


def written(ticks=range(99), **looks):
    def write(game):
        game.texts = [text("GAME OVER", **{"y": 0, "copies": 3} | looks)] * (game.ticks in ticks)

    return game(tick=both(Game.tick, write))


@pytest.mark.parametrize(
    ("game", "verdict"),
    [
        (written(y=59), "no-go"),
        (written([5]), "no-go"),
        (written(y=60), "go"),
        (written(x=60), "go"),
        (written(copies=2), "go"),
        (written([3, 4, 6]), "go"),
    ],
)
def test_last_words_are_three_copies_near_the_middle_after_a_few_moves(game, verdict):
    assert found(game, Step.WALLS).verdict == verdict


def also_reads_y(game):
    game.measures.append(Measure(game.head, game.head, 0, "another test", "ycor"))


@pytest.mark.parametrize(
    ("game", "axis"),
    [
        (only(UP, LEFT), "xcor"),
        (only(RIGHT, LEFT, UP), "ycor"),
        (game(only(RIGHT, LEFT, UP), tick=both(Game.tick, also_reads_y)), None),
    ],
)
def test_a_wall_that_is_missing_is_blamed_on_the_only_test_of_its_axis(game, axis):
    test = found(game, Step.WALLS).test
    assert (test and test.what) == axis


def test_the_new_lines_on_the_way_are_leads_only_if_a_test_noticed_the_wall():
    tick = both(Game.tick, a_new_line)
    assert found(game(tick=tick, hit_wall=nothing), Step.WALLS).leads[0] == "line 3"
    assert set(found(game(only(UP), tick=tick), Step.WALLS).leads) == {"wall test"}


def test_in_a_hurry_the_wall_that_failed_is_tried_first_and_alone():
    with session_of(only(RIGHT, UP, LEFT), Step.WALLS) as session:
        session.is_hurried, session.players = True, []
        with pytest.raises(NoGo, match="Heading down"):
            try_walls(session)
        assert len(session.players) == 1


def test_a_snake_that_never_gets_to_the_wall_is_given_up():
    def carry_back(game):
        game.put(game.head, game.at(game.head) - 19 * game.heading * (game.ticks > 2))

    assert told(game(crawl=both(Game.crawl, carry_back), bite=0), Step.WALLS) == (
        "6 unknown: The review found no way to the wall, heading right."
    )
