"""Step 2: what is told of a snake's moves."""

import pytest

from snake_game.review.verdicts import Step
from snake_game.review.ways import DOWN, LEFT, UP
from tests.review.trials.model import Game, turtle
from tests.review.trials.reviewing import cases, found, told
from tests.review.trials.variants import (
    a_new_line,
    after_a_title,
    both,
    game,
    game_over,
    grow_behind,
    nothing,
    once,
    paced,
    stop,
)

AT_ONCE = "no-go: The game was over as soon as the snake moved"
FOLLOW = "2 no-go: The 3 segments should follow the head one behind the other, but they"
DAY_21 = game(crash=game_over)
NO_BITE = game(bite=0)
FALSE_START = (
    "2 no-go: The game started again as soon as the snake moved, as if it had bitten itself."
)


def false_start(part):
    """The first snake is found to have bitten that segment. The later ones are sound."""
    return game(is_bitten=lambda game: not game.crashes and game.gap_to(part) < 99)


def rigid(game):
    for part in game.parts[1:]:
        game.put(part, game.at(part) + 20)


def heaped(game):
    for part in game.parts[1:]:
        game.put(part, game.at(game.head))


def forward_in_the_loop(game):
    for part, leader in zip(game.parts[:0:-1], game.parts[-2::-1], strict=True):
        game.put(part, game.at(leader))
        game.advance()


def x_for_y(game):
    for part, leader in zip(game.parts[:0:-1], game.parts[-2::-1], strict=True):
        game.put(part, game.at(leader).real * (1 + 1j))


def lose_the_tail(game):
    if game.ticks == 3:
        del game.turtles[game.parts.pop()]


def bites_its_head(game):
    return any(game.gap_to(part) < game.bite for part in game.parts)


def stops_after(moves):
    return game(NO_BITE, tick=once(lambda game: game.ticks == moves, is_on=False))


MOVES = {
    "2 go: It moves by itself, and the body follows round a bend.": {
        "the lecture's": Game,
        "only a key for down": game(keys={"Down": DOWN}),
        "only a key for up": game(keys={"Up": UP}),
        "food beside a lone head": game(row=(0,), others=(turtle(50, 30j),)),
        "food behind a lone head": game(row=(0,), others=(turtle(50, -20, "circle"),)),
        "a long snake": game(row=range(0, -281, -20)),
        "a lone head with no tracer": game(row=(0,), looks={0: {"is_animated": True}}),
        "a line under the lawn": game(
            looks={1: {"line_start": (0, 0)}}, facts={"has_backdrop": True}
        ),
        "571 pixels a second": paced(0.035),
        "a short sleep and turtle's own delay": paced(0.01, facts={"untimed_waits": 1}),
        "small steps with no wait": game(step=9, row=(0, -9, -18), bite=0, facts={"waits": 0}),
    },
    "2 go: It moves by itself, and the body follows. No key turns it, so no bend was tried.": {
        "no keys": game(keys={}),
        "deaf keys": game(press=nothing),
    },
    "2 not yet: The snake stands still. Next comes a loop that moves it.": {
        "no loop": game(is_on=False),
        "a loop that builds": game(is_on=False, source="while n < 3:\n  add()\n\npen.forward(9)"),
        "a loop that removes": game(is_on=False, source="while parts:\n  parts.remove(part)"),
        "a loop in a text": game(is_on=False, source="'''\nwhile on:\n  snake.move()\n'''"),
        "a few updates and no loop": game(tick=lambda game: game.ticks == 9 and stop(game)),
        "one key bound to None": game(is_on=False, facts={"bound_nothing": "onkey"}),
    },
    "2 unknown: The snake did not move. The game may wait for something that is not a key.": {
        "waits for a click": game(is_on=False, source="onclick()"),
    },
    "2 no-go: The snake moves, but the picture stands still. After tracer(0), turtle draws only"
    " when you ask it to, and it has to be asked after every move. (head)": {
        "one update": game(facts={"paints": 1}),
    },
    f"{FOLLOW} left its path. (turtle 2)": {
        "a rigid body": game(follow=rigid, bite=0),
        "the body stays": game(follow=nothing),
    },
    f"{FOLLOW} lay on top of each other. (turtle 2)": {"heaped": game(follow=heaped)},
    "2 no-go: The snake should leave nothing behind, but it draws a line. A turtle's pen is down"
    " until you say otherwise. (turtle 1)": {"no penup": game(looks={1: {"line_start": (0, 0)}})},
    "2 no-go: The snake should move as one, but its segments move one at a time, so it shrinks and"
    " stretches. Turtle shows each of those moves, unless tracer is 0. (head)": {
        "no tracer": game(row=(0, -20), looks={0: {"is_animated": True}}),
    },
    "2 no-go: The snake moves as fast as the computer can, and is gone before anyone can steer."
    " Nothing in the loop waits. (head)": {"no sleep": game(step=10, facts={"waits": 0})},
    "2 no-go: The snake makes four moves in 0.13 seconds, and is gone before anyone can steer.": {
        "606 pixels a second": paced(0.033)
    },
    "2 no-go: The snake should keep moving by itself, but it stands still.": {
        "a move by another name": game(is_on=False, source="while on:\n  snake_forward_once()"),
        "move is not called": game(crawl=nothing),
        "the loop never runs": game(is_on=False, source="while on:\n  wait()\n\n  snake.move()"),
        "a title comes first": game(crawl=nothing, picture=after_a_title),
        "a loop and no snake": game(row=(), has_food=False, tick=nothing),
    },
    "2 no-go: The snake should keep moving by itself, but it stopped near (20, 0).": {
        "one move": stops_after(1),
        "one move, with a test of the tail": game(tick=both(Game.tick, stop)),
        "one move after a while": game(
            NO_BITE, crawl=lambda game: game.ticks == 5 and Game.crawl(game)
        ),
    },
    "2 no-go: The snake should keep moving by itself, but it stopped near (60, 0).": {
        "three moves": stops_after(3)
    },
    "7 no-go: The snake should grow with a meal, but it grows in every move, meal or not.": {
        "extend is not indented": game(tick=both(Game.tick, Game.grow)),
    },
    "2 no-go: The snake went round one bend, and its head ran into a segment. (turtle 2)": {
        "x for y": game(DAY_21, follow=x_for_y),
    },
    "2 no-go: The segments should stay together, but they lay 20 and 40 apart. (head)": {
        "forward in the loop": game(NO_BITE, crawl=forward_in_the_loop),
        "and a wall near": game(NO_BITE, crawl=forward_in_the_loop, walls={1j: 100}),
    },
    f"{FALSE_START} (distance to 0)": {"the first head bites itself": false_start(0)},
    f"{FALSE_START} (distance to 1)": {"the first head bites its neck": false_start(1)},
    "2 unknown: The game ended near (100, 0), and the review cannot tell why.": {
        "five moves": game(stops_after(5), keys={}),
    },
    f"2 {AT_ONCE}: the head and a segment were in one place. (head)": {
        "it faces its body": game(DAY_21, heading=LEFT),
        "the head moves first": game(DAY_21, crawl=both(Game.advance, Game.follow)),
        "two segments": game(DAY_21, row=(0, -20), crawl=both(Game.advance, Game.follow)),
    },
    "3 no-go: A key should turn the snake, but onkey was given None and not a function. With"
    " brackets after its name, a function is called at once, and onkey gets only what it returns."
    " (onkey)": {"keys are called": game(tick=stop, keys={}, facts={"bound_nothing": "onkey"})},
    f"6 {AT_ONCE}, far from any wall. (wall test)": {
        "a wall the wrong way": game(DAY_21, walls={DOWN: -280})
    },
    f"7 {AT_ONCE}, though the snake had bitten nothing. (distance to 0)": {
        "the head is in the tail": game(DAY_21, is_bitten=bites_its_head),
    },
    f"7 {AT_ONCE}, though the snake had bitten nothing. (distance to 1)": {
        "steps of two pixels": game(DAY_21, step=2),
        "a bite from afar": game(
            DAY_21, is_bitten=lambda game: min(game.gap_to(2), game.gap_to(1)) < 25
        ),
    },
    f"{FOLLOW} left its path. (head)": {
        "the tail is lost": game(crawl=both(Game.crawl, lose_the_tail))
    },
}


@cases(MOVES)
def test_the_moves(game, expected):
    assert told(game, Step.MOVING) == expected


@pytest.mark.parametrize(
    ("game", "last"),
    [
        (paced(0.033, tick=both(Game.tick, a_new_line)), 11),
        (game(tick=both(Game.tick, Game.grow, a_new_line)), 10),
        (game(tick=a_new_line), 10),
    ],
    ids=["too quick", "always growing", "standing"],
)
def test_the_search_begins_at_the_last_eight_new_lines_of_the_first_seconds(game, last):
    assert found(game, Step.MOVING).leads == tuple(f"line {last - back}" for back in range(8))


@pytest.mark.parametrize(("part", "is_blamed"), [(0, True), (1, False)])
def test_the_test_of_a_false_start_is_blamed_only_if_it_measured_the_head(part, is_blamed):
    finding = found(game(false_start(part), row=(0, -20)), Step.MOVING)
    assert (finding.leads, bool(finding.test)) == ((f"distance to {part}",), is_blamed)


@pytest.mark.parametrize(
    ("gaps", "verdict"), [((20, 30), "go"), ((20, 31), "no-go"), ((20, 20, 40), "go")]
)
def test_of_the_first_three_segments_none_may_lag_by_over_half_a_cell(gaps, verdict):
    def follow(game):
        game.path += [game.at(game.head) + game.heading * pixels for pixels in range(1, 21)]
        for number, part in enumerate(game.parts[1:], 1):
            game.put(part, game.path[-1 - sum(gaps[:number])])

    def lay_out(game):
        Game.lay_out(game)
        game.path = [complex(x, -100) for x in range(-200, -99)]

    row = [-100 - 100j - sum(gaps[:number]) for number in range(len(gaps) + 1)]
    lagging = game(row=row, follow=follow, lay_out=lay_out, has_food=False)
    assert found(lagging, Step.MOVING).verdict == verdict


@pytest.mark.parametrize(
    "tick",
    [lambda game: game.make(200j), lambda game: game.ticks < 8 and grow_behind(game)],
    ids=["a new turtle in each move", "it unrolls at the start"],
)
def test_only_a_snake_that_still_gets_longer_grows_in_every_move(tick):
    assert found(game(tick=both(Game.tick, tick)), Step.MOVING).verdict == "go"
