"""Step 6: what is told of the walls."""

from snake_game.review.verdicts import Step
from snake_game.review.ways import LEFT, RIGHT, UP, WAYS
from tests.review.trials.model import Game, text, turtle
from tests.review.trials.reviewing import cases, told
from tests.review.trials.variants import both, game, game_over, nothing, wrap

SIZE = "Look at how you test xcor(), and at the size that setup() gives the window. (head)"
THREE = "The other three walls work."
GOES_ON = "the snake left the window and the game went on."
NEAR = (
    "6 no-go: Heading right, the game ended near ({}, 0), though the window's edge is at 300."
    f" {THREE} {SIZE}"
)
LINE = {"is_shown": False, "line_start": (200, 200)}
DAY_21 = game(crash=game_over)


def right_wall_at(limit, base=DAY_21, **changes):
    return game(base, walls=Game.walls | {RIGHT: limit}, **changes)


def only(*ways):
    return game(walls=dict.fromkeys(ways, 280))


def rock_in_the_way(game):
    """It comes just before the snake does, and is gone after the crash."""
    game.others = (turtle(50, 200),) if game.ticks == 9 else ()


def says_game_over(game):
    game.texts = [text("GAME OVER")]


WALLS = {
    "6 go: Each of the four walls restarts the game.": {
        "the lecture's": Game,
        "the first wall restarts": game(
            crash=lambda game: (Game.crash if game.heading == RIGHT else game_over)(game)
        ),
    },
    "6 go: Each of the four walls ends the game.": {
        "day 21": DAY_21,
        "ends 50 outside": right_wall_at(340, row=(10, -10, -30)),
        "ends a step before three quarters": right_wall_at(200, row=(5, -15, -35)),
        "a border of lines": right_wall_at(180, others=(turtle(50, 0, **LINE),)),
        "a painted field": right_wall_at(180, facts={"has_backdrop": True}),
    },
    "6 not yet: The snake leaves the window on every side, and the game goes on.": {
        "no walls": only(),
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
    f"6 no-go: Heading down, {GOES_ON} {THREE} Look at how you test ycor(). (head)": {
        "no bottom wall": only(RIGHT, UP, LEFT),
    },
    f"6 no-go: Heading up, {GOES_ON} Two other walls work. Look at how you test ycor(). (head)": {
        "only the sides": only(RIGHT, LEFT),
    },
    f"6 no-go: Heading right, {GOES_ON} One other wall works. Look at how you test xcor()."
    " (head)": {"only the top": only(UP)},
    f"6 no-go: Heading right, {GOES_ON} Look at how you test xcor(). (head)": {
        "a test that does nothing": game(hit_wall=nothing),
    },
    f"6 no-go: Heading right, {GOES_ON} {THREE} Look at how you test xcor(). (head)": {
        "a wall 200 outside": right_wall_at(500, Game),
    },
    "6 no-go: Heading right, the game noticed the wall, but the snake went on out of the window."
    " Does the crash set the very name that your loop tests, or reset the snake? (head)": {
        "only the score starts again": game(crash=Game.reset_score),
        "the wrong flag": game(hit_wall=says_game_over, facts={"wall_test": ""}),
    },
    "6 no-go: Heading right, the snake got to (351, 0), far outside the window, before anything"
    f" happened. {THREE} {SIZE}": {"ends 51 outside": right_wall_at(340, row=(11, -9, -29))},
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
