"""Step 2: what is told of a snake's moves."""

from snake_game.review.verdicts import Step
from snake_game.review.ways import DOWN, LEFT, UP
from tests.review.trials.model import Game
from tests.review.trials.reviewing import cases, told
from tests.review.trials.variants import after_a_title, both, game, game_over, nothing, once, stop

AT_ONCE = "no-go: The game was over as soon as the snake moved"
FOLLOW = "2 no-go: The 3 segments should follow the head one behind the other, but they"
SENT = "Look at where each segment is sent, and at which of them moves first."
LOOP = "Look at what your loop calls each time round, and at what ends it."
DAY_21 = game(crash=game_over)
NO_BITE = game(bite=0)


def rigid(game):
    for part in game.parts[1:]:
        game.put(part, game.at(part) + 20)


def heaped(game):
    for part in game.parts[1:]:
        game.put(part, game.at(game.head))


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
        "a long snake": game(row=range(0, -281, -20)),
        "a lone head with no tracer": game(row=(0,), facts={"is_animated": True}),
        "paced by pygame's clock": game(facts={"waits": 0}, source="clock.tick(10)"),
        "small steps with no wait": game(step=9, row=(0, -9, -18), bite=0, facts={"waits": 0}),
    },
    "2 go: It moves by itself, and the body follows. No key turns it, so no bend was tried.": {
        "no keys": game(keys={}),
        "deaf keys": game(press=nothing),
    },
    "2 not yet: The snake stands still. Next comes a loop that moves it.": {
        "no loop": game(is_on=False),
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
    f"{FOLLOW} left its path. {SENT} (turtle 2)": {
        "a rigid body": game(follow=rigid, bite=0),
        "the body stays": game(follow=nothing),
    },
    f"{FOLLOW} lay on top of each other. {SENT} (turtle 2)": {"heaped": game(follow=heaped)},
    "2 no-go: The snake should leave nothing behind, but it draws a line. A turtle's pen is down"
    " until you say otherwise. (turtle 1)": {"no penup": game(looks={1: {"line_start": (0, 0)}})},
    "2 no-go: The snake should move as one, but its segments move one at a time, so it shrinks and"
    " stretches. Look at what screen.tracer() does. (head)": {
        "no tracer": game(row=(0, -20), facts={"is_animated": True}),
    },
    "2 no-go: The snake moves as fast as the computer can, and is gone before anyone can steer."
    " Nothing in the loop waits. (head)": {"no sleep": game(step=10, facts={"waits": 0})},
    f"2 no-go: The snake should keep moving by itself, but it stands still. {LOOP} (head)": {
        "move is not called": game(crawl=nothing),
        "a title comes first": game(crawl=nothing, picture=after_a_title),
    },
    f"2 no-go: The snake should keep moving by itself, but it stands still. {LOOP}": {
        "a loop and no snake": game(row=(), has_food=False, tick=nothing),
    },
    f"2 no-go: The snake should keep moving by itself, but it stopped near (20, 0). {LOOP}"
    " (head)": {
        "one move": stops_after(1),
        "one move after a while": game(
            NO_BITE, crawl=lambda game: game.ticks == 5 and Game.crawl(game)
        ),
    },
    f"2 no-go: The snake should keep moving by itself, but it stopped near (60, 0). {LOOP}"
    " (head)": {"three moves": stops_after(3)},
    "2 unknown: The game ended near (80, 0), and the review cannot tell why.": {
        "four moves": stops_after(4),
    },
    f"2 {AT_ONCE}: the head and a segment were in one place. Look at which segment moves first,"
    " and at which way the head faces. (distance to 1)": {
        "the head moves first": game(DAY_21, crawl=both(Game.advance, Game.follow)),
        "two segments": game(DAY_21, row=(0, -20), crawl=both(Game.advance, Game.follow)),
    },
    "3 no-go: A key should turn the snake, but onkey was given None and not a function. With"
    " brackets after its name, a function is called at once, and onkey gets only what it returns."
    " (onkey)": {"keys are called": game(tick=stop, keys={}, facts={"bound_nothing": "onkey"})},
    f"6 {AT_ONCE}, far from any wall. Look at each < and > in your test of the walls."
    " (wall test)": {"a wall the wrong way": game(DAY_21, walls={DOWN: -280})},
    f"7 {AT_ONCE}, though it had bitten nothing. Your test of the tail also measures from the head"
    " to the head. How far is that? (distance to 0)": {
        "the head is in the tail": game(DAY_21, is_bitten=bites_its_head),
    },
    f"7 {AT_ONCE}, though it had bitten nothing. The nearest segment was 20 from the head. What"
    " counts as a bite? (distance to 1)": {
        "a bite from afar": game(
            DAY_21, is_bitten=lambda game: min(game.gap_to(2), game.gap_to(1)) < 25
        ),
    },
    f"7 {AT_ONCE}, though it had bitten nothing. The nearest segment was 1 from the head. What"
    " counts as a bite? (distance to 1)": {"steps of one pixel": game(DAY_21, step=1)},
    f"{FOLLOW} left its path. {SENT} (head)": {
        "the tail is lost": game(crawl=both(Game.crawl, lose_the_tail))
    },
    f"2 {AT_ONCE}: the head and a segment were in one place. Look at which segment moves first,"
    " and at which way the head faces. (distance to 2)": {
        "it faces its body": game(DAY_21, heading=LEFT)
    },
}


@cases(MOVES)
def test_the_moves(game, expected):
    assert told(game, Step.MOVING) == expected
