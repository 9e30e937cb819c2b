"""Step 6: what is told of the walls."""

from snake_game.review.verdicts import Step
from snake_game.review.ways import LEFT, RIGHT, UP, WAYS
from tests.review.trials.model import PEN, Game, text, turtle
from tests.review.trials.reviewing import cases, told
from tests.review.trials.variants import both, game, game_over, nothing, stop, wrap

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
    game.is_on = game.is_on or bool(order.keys)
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
