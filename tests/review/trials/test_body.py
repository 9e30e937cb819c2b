"""Step 1: what is told of a snake's body."""

from snake_game.review.verdicts import Step
from tests.review.trials.model import Game, turtle
from tests.review.trials.reviewing import cases, found, told
from tests.review.trials.variants import after_a_title, both, fail, game, nothing, stop

STILL = game(is_on=False, has_food=False)
UNSEEN, HIDDEN = {"stands_out": False}, {"is_shown": False}
APART = (0, -100, -200)


def coloured_later(game):
    for part in game.parts:
        game.change(part, stands_out=True)


def remade(game):
    """Throw the tail's turtle away, and make another."""
    game.parts.append(game.make(game.turtles.pop(game.parts.pop()).at))


def only(*turtles):
    return game(STILL, row=(), others=turtles)


BODIES = {
    "1 go: 3 segments lie in a row.": {
        "the lecture's": Game,
        "not moving yet": STILL,
        "a title comes first": game(STILL, picture=after_a_title),
        "the body stays behind": game(follow=nothing),
        "starts on one spot": game(row=(0, 0, 0)),
        "an error in the loop": game(tick=fail),
        "a dark tail": game(looks={2: UNSEEN}),
        "the background is set last": game(
            looks=dict.fromkeys(range(3), UNSEEN), tick=both(coloured_later, Game.tick)
        ),
        "the tail is made anew": game(crawl=both(Game.crawl, remade)),
    },
    "1 go: 2 segments lie in a row.": {
        "two": game(row=(0, -20)),
        "two that wait for a click": game(STILL, row=(0, -20), source="onclick()"),
        "two and an error in the loop": game(row=(0, -20), tick=fail),
    },
    "1 not yet: The snake is a single turtle. The lecture's starts as three in a row.": {
        "a lone head": game(row=(0,), source="onclick()"),
        "one spare at the start": game(row=(0,), others=(turtle(50, 0),)),
        "hidden spares": game(row=(0,), others=(turtle(50, 0, **HIDDEN), turtle(51, 0, **HIDDEN))),
    },
    "1 no-go: The head moved off, but 2 segments stayed in a heap at the start. (head)": {
        "a heap that does not follow": game(row=(0, 0, 0), follow=nothing),
    },
    "1 not yet: There is no row of segments yet. Start with three squares, side by side.": {
        "an empty window": game(only(), facts={"paints": 0}),
        "one square": only(turtle(1, 0)),
        "one dark square": only(turtle(1, 0, **UNSEEN)),
        "two spare turtles": only(turtle(1, 0, "classic"), turtle(2, 99, "classic")),
        "a square and food": only(turtle(1, 0), turtle(2, 99, is_scattered=True)),
        "a square and a writer": only(turtle(1, 0), turtle(2, 99, has_marks=True)),
        "a square with a line": only(turtle(1, 0, line_start=(9, 9))),
    },
    "1 unknown: No snake appeared. The game may wait for something that is not a key.": {
        "waits for a click": game(STILL, row=(0,), source="onclick()"),
    },
    "1 unknown: No snake of turtles appeared. The review cannot follow one that is drawn.": {
        "filled shapes": game(only(), facts={"has_backdrop": True}),
        "dots and lines": only(turtle(1, 0, has_marks=True, line_start=(9, 9))),
    },
    "1 no-go: At the start, your program stopped with NameError: x. Compare that name with the one"
    " that you defined. (error)": {
        "an error after one segment": game(row=(0,), tick=fail),
        "an error before any drawing": game(tick=fail, facts={"paints": 0}),
    },
    "6 no-go: The game was over at once, far from any wall. (wall test)": {
        "a lone head, and a wall the wrong way": game(row=(0,), walls={1j: -280}, crash=stop),
        "the same, inside a border": game(
            row=(0,), walls={1j: -280}, crash=stop, facts={"has_backdrop": True}
        ),
    },
    "1 no-go: Your program tests for a meal or a bite, but no snake was seen to move."
    " (distance to 100)": {"a lone head that never moves": game(row=(0,), crawl=lambda _: None)},
    "1 no-go: The snake moved off, but a second one stayed at the start. (turtle 50)": {
        "a ghost": game(others=tuple(turtle(50 + n, -20 * n) for n in range(3))),
        "a ghost of two": game(others=tuple(turtle(50 + n, -20 * n) for n in range(2))),
    },
    "1 no-go: The segments should be on the screen, but it stays empty. After tracer(0), turtle"
    " draws only when you ask it to. (head)": {"no update": game(facts={"paints": 0})},
    "1 no-go: The segments are there, but they cannot be seen: they have the colour of the"
    " background. (head)": {
        "all dark": game(looks=dict.fromkeys(range(3), UNSEEN)),
        "only the tail shows": game(looks=dict.fromkeys(range(2), UNSEEN)),
        "a dark lone head": game(row=(0,), looks={0: UNSEEN}),
        "two dark and still": game(STILL, row=(0, -20), looks=dict.fromkeys(range(2), UNSEEN)),
    },
    "1 no-go: The 3 segments should lie side by side in a row, but they lie apart. (turtle 2)": {
        "apart": game(STILL, row=APART)
    },
    "1 no-go: The 3 segments should lie side by side in a row, but they are hidden. (turtle 2)": {
        "hidden": game(STILL, looks=dict.fromkeys(range(3), HIDDEN))
    },
    "1 no-go: The 2 segments should lie side by side in a row, but they lie on top of each other."
    " (turtle 1)": {"heaped": game(STILL, row=(0, 0))},
}


@cases(BODIES)
def test_the_body(game, expected):
    assert told(game, Step.BODY) == expected


def test_a_heap_leads_to_the_head_and_to_its_first_segment():
    assert found(game(row=(0, 0, 0), follow=nothing), Step.BODY).leads == ("head", "turtle 1")
