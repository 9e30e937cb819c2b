"""Step 3: what is told of the keys, once step 2 has worked out what each is for."""

import pytest

from snake_game.review.frame import Measure
from snake_game.review.trials.keys import learn_steering, try_keys
from snake_game.review.verdicts import Step
from snake_game.review.ways import DOWN, LEFT, RIGHT, UP
from tests.review.trials.model import Game
from tests.review.trials.reviewing import cases, found, session_of, told
from tests.review.trials.variants import (
    both,
    fail,
    game,
    game_over,
    nothing,
    once,
    stop,
    unbind,
    unguarded,
)

IJKL = {"i": UP, "k": DOWN, "j": LEFT, "l": RIGHT}
WASD = {"w": UP, "s": DOWN, "a": LEFT, "d": RIGHT}
NO_DOWN = {"Up": UP, "Left": LEFT, "Right": RIGHT}
SLANT = 0.8 + 0.6j
SIDES = {"Left": 1j, "Right": -1j}
GO = "3 go: The keys {} turn it, and none turns it straight back."
LACKING = (
    "3 no-go: There should be a key for each of the four ways, but none of {} turned the snake {}."
    " (key {})"
)
WRONG = "3 no-go: Heading {0}, the key {1} should turn the snake {2}, but it went {3}."
BACK = (
    "3 no-go: Heading {0}, the key {1} should do nothing, but the snake turned straight back into"
    " itself."
)


def relative(game, key):
    game.heading *= game.keys[key]


def calling(game, key):
    """A key has a way, or a function."""
    return game.keys[key](game) if callable(game.keys[key]) else Game.press(game, key)


def a_move_late(game, key):
    def crawl():
        del game.crawl
        game.crawl()
        Game.press(game, key)

    game.crawl = crawl


def except_when(heading, key, press):
    def special(game, pressed):
        (press if (game.heading, pressed) == (heading, key) else Game.press)(game, pressed)

    return game(press=special)


def a_step_first(seconds):
    """A key moves the snake before it turns it, in a frame of its own. A tick takes 2 seconds."""

    def next_(game, order):
        game.hops = vars(game).get("hops", 0) + bool(order.keys)
        frame = Game.next(game, order._replace(keys=()))
        for key in order.keys:
            game.press(key)
        game.frame = frame._replace(clock=2 * frame.clock - (2 - seconds) * game.hops)
        return game.frame

    return game(next=next_)


KEYS = {
    GO.format("Up, Down, Left, Right"): {
        "the lecture's": Game,
        "a long snake": game(row=range(0, -181, -20)),
        "arrows and letters": game(keys=WASD | Game.keys),
        "a spare key with None": game(facts={"bound_nothing": "onkey"}, source="root.bind"),
    },
    "3 go: The keys Up, Down, Left, Right turn it.": {
        "a lone head may turn back": game(row=(0,), press=unguarded),
    },
    "3 no-go: The key Up should turn the snake, but the game ended. (key Up)": {
        "a key ends the game": game(press=lambda game, _: stop(game)),
    },
    "6 no-go: The game was over near (80, 20), far from any wall. (wall test)": {
        "a wall just above": game(tick=once(lambda game: game.runs > 1, walls={UP: 0}), crash=stop),
    },
    "3 no-go: The key Up should only turn the snake, but it first moves it a step on. (key Up)": {
        "a key calls move": a_step_first(0.9),
    },
    "3 no-go: When a key was pressed, your program stopped with NameError: x. Compare that name"
    " with the one that you defined. (error)": {
        "the missing way's key fails": game(keys=NO_DOWN | {"Down2": fail}, press=calling),
    },
    BACK.format("up", "Down") + " (key Down)": {
        "two guards are missing": game(
            press=lambda game, key: (unguarded if key in ("Up", "Down") else Game.press)(game, key)
        ),
    },
    GO.format("w, s, a, d"): {"letters": game(keys=WASD)},
    GO.format("k, i, j, l"): {
        "other letters": game(keys=IJKL),
        "keys that pause and fail": game(keys={"f": fail} | IJKL | {"p": stop}, press=calling),
        "two keys for one way": game(keys=IJKL | {"h": LEFT}),
    },
    GO.format("Left, Right"): {
        "its own sides": game(keys=SIDES, press=relative),
        "after many other keys": game(keys=dict.fromkeys("12345678", 1) | SIDES, press=relative),
    },
    "3 not yet: No key is bound to a function.": {"no keys": game(keys={})},
    "3 unknown: The review can press only the keys that onkey or onkeypress has bound.": {
        "Tk's bind": game(keys={}, source="canvas.bind('<Up>', up)"),
        "the keyboard package": game(keys={}, source="import keyboard"),
    },
    "3 no-go: A key should turn the snake, but onkey was given None and not a function. With"
    " brackets after its name, a function is called at once, and onkey gets only what it returns."
    " (onkey)": {
        "one key is called": game(keys=NO_DOWN, facts={"bound_nothing": "onkey"}),
        "a second key for a way is called": game(
            facts={"bound_nothing": "onkey"}, source='screen.onkey(fun=snake.up(), key="w")'
        ),
    },
    "3 no-go: The keys are bound, but pressing them does nothing: the screen never hears them."
    " (key Up)": {
        "no listen": game(press=nothing, facts={"is_listening": False}),
    },
    LACKING.format("Up, Left, Right", "down", "Up"): {"an arrow is missing": game(keys=NO_DOWN)},
    LACKING.format("k, j, l", "up", "k"): {
        "a letter is missing": game(keys={"k": DOWN, "j": LEFT, "l": RIGHT}),
    },
    LACKING.format("i, k", "right or left", "i"): {"two letters": game(keys={"i": UP, "k": DOWN})},
    WRONG.format("up", "Left", "left", "right") + " (key Left)": {
        "a key has another's function": game(keys=Game.keys | {"Left": RIGHT}),
    },
    WRONG.format("up", "Right", "right", "straight on") + " (key Right)": {
        "a wrong guard": except_when(UP, "Right", nothing),
    },
    BACK.format("right", "Left") + " (key Left)": {
        "no guard": game(press=unguarded),
        "no guard and no bite": game(press=unguarded, bite=0),
        "the way back is fatal": except_when(RIGHT, "Left", lambda game, _: game.crash()),
    },
    "3 no-go: Heading right, the key Left should do nothing, but the snake turned up. (key Left)": {
        "the way back turns it aside": except_when(RIGHT, "Left", lambda g, _: g.press("Up")),
    },
    BACK.format("down", "Up") + " (key Up)": {
        "one guard is missing": except_when(DOWN, "Up", unguarded)
    },
    LACKING.format("i, j, l", "down", "i"): {
        "three letters": game(keys={"i": UP, "j": LEFT, "l": RIGHT})
    },
    LACKING.format("p", "right or up or left or down", "p"): {
        "only a pause": game(keys={"p": stop}, press=calling)
    },
    LACKING.format("Left", "right or up or left or down", "Left"): {
        "only its own left": game(keys={"Left": 1j}, press=relative)
    },
    WRONG.format("up", "Left", "left", "straight on"): {
        "a turn unbinds the keys": game(
            tick=once(lambda game: game.runs > 1 and game.heading == UP, keys={})
        )
    },
    BACK.format("right", "j") + " (key j)": {
        "letters with no guard": game(keys=IJKL, press=unguarded)
    },
    BACK.format("right", "Left") + " (bite)": {
        "no guard, and the end unbinds the keys": game(
            press=unguarded, crash=both(game_over, unbind)
        )
    },
    WRONG.format("left", "Down", "down", "at a slant") + " (key Down)": {
        "a heading has lost a digit": game(keys=Game.keys | {"Down": -SLANT}),
    },
    "3 no-go: Heading left, the key Down should turn the snake down, but it ran into itself."
    " (key Down)": {"a key turns it back": game(keys=Game.keys | {"Down": RIGHT}, press=unguarded)},
    WRONG.format("right", "Up", "up", "at a slant") + " (key Up)": {
        "the first key that is tried": game(keys=Game.keys | {"Up": SLANT}),
    },
    "3 no-go: Heading down, the key Up should do nothing, but the snake turned straight back into"
    " itself. (key Up)": {
        "it bites itself beside the start": game(
            press=lambda game, key: (
                game.put(game.head, game.at(game.head) + 20)
                if (key, game.heading) == ("Up", -1j)
                else Game.press(game, key)
            )
        )
    },
    "3 unknown: The snake moves at a slant, which the review cannot follow.": {
        "four keys that turn by degrees": game(keys=dict.fromkeys(Game.keys, SLANT), press=relative)
    },
    "3 unknown: It cannot be tried without step 2.": {
        "two keys that turn by degrees": game(keys=dict.fromkeys(SIDES, SLANT), press=relative)
    },
    "3 unknown: At (120, 0) the snake did not go as it was steered.": {
        "each key works a move late": game(press=a_move_late)
    },
}


@cases(KEYS)
def test_the_keys(game, expected):
    assert told(game, Step.MOVING, Step.KEYS) == expected


def test_a_key_must_not_start_a_new_game():
    assert told(game(press=lambda game, _: game.crash()), Step.KEYS) == (
        "3 no-go: The key Up should turn the snake, but a snake came up elsewhere. (key Up)"
    )


def test_a_key_that_works_a_whole_move_late_has_not_moved_the_snake():
    assert found(a_step_first(1), Step.KEYS).verdict == "unknown"


@pytest.mark.parametrize(
    ("game", "has_played", "up"),
    [
        (Game, False, "Up"),
        (game(keys={}), False, None),
        (game(keys=IJKL, facts={"is_listening": False}), False, None),
        (game(keys=IJKL), True, "i"),
        (game(keys=SIDES, press=relative), True, "Left"),
    ],
)
def test_only_unusual_keys_are_learnt_by_playing(game, has_played, up):
    with session_of(game) as session:
        session.steering.clear()
        player = session.play()
        assert learn_steering(session) is has_played
        assert (session.player is not player, player.steering.get((RIGHT, UP))) == (has_played, up)


def test_the_keys_are_learnt_once():
    with session_of(game(keys=IJKL)) as session:
        session.steering.clear()
        assert try_keys(session).verdict == "go"
        runs = len(session.players)
        assert try_keys(session).verdict == "go"
        assert len(session.players) == runs + 1


def read_and_turn(game, key):
    if game.keys[key] == -game.heading:
        game.measures += [Measure(0, 0, 0, "guard", "heading"), Measure(0, 0, 0, "wall", "xcor")]
        game.lines += "abcd"
    unguarded(game, key)


@pytest.mark.parametrize("functions", [{}, {"Left": "def left"}])
def test_a_keys_fault_leads_to_its_guard_its_function_its_binding_and_its_lines(functions):
    finding = found(game(press=read_and_turn, facts={"key_functions": functions}), Step.KEYS)
    assert finding.leads == ("guard", *functions.values(), "key Left", "a", "b", "c")
    assert finding.key_function == "".join(functions.values())
