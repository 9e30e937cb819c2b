"""Step 7: what is told of growing, and of a bite."""

import pytest

from snake_game.review.trials.tail import try_tail
from snake_game.review.verdicts import NoGo, Step
from snake_game.review.ways import UP
from tests.review.trials.model import Game, text
from tests.review.trials.reviewing import cases, found, session_of, tips_of, told
from tests.review.trials.variants import (
    both,
    fail,
    game,
    game_over,
    grow_behind,
    measuring_too_far,
    nothing,
    unguarded,
    wipe_the_score,
)

SHORT = "7 no-go: After 3 meals the snake should be longer, but"
THROUGH = (
    "7 no-go: The snake grows. When it was steered into its own body, near {}, the game should"
    " have ended, but it {}."
)
NO_BITE = game(bite=0)


def leaving(**looks):
    """A meal makes a turtle that is no part of the snake."""
    return game(NO_BITE, grow=lambda game: game.make(200 - 200j, **looks))


def cut_the_tail(game):
    for part in game.parts[4:]:
        game.change(part, is_shown=False)
    del game.parts[4:]


def stray_but_the_last(game):
    return Game.grow(game) if game.meals == 3 else game.make(200 - 200j)


def growing_at(is_due):
    return game(grow=lambda game: is_due(game.meals) and Game.grow(game))


TAILS = {
    "7 go: It grows with a meal, and biting itself restarts the game.": {
        "the lecture's": Game,
        "grows with every third meal": growing_at(lambda meals: meals % 3 == 0),
        "lives, so that no crash takes the score": game(reset_score=nothing),
        "three segments that can turn back, which step 3 tells": game(press=unguarded),
        "steps of 10": game(step=10, row=(0, -10, -20), bite=5),
    },
    "7 go: It grows with a meal, and biting itself ends the game.": {
        "day 21": game(crash=game_over),
        "the end clears the score away": game(crash=both(wipe_the_score, game_over)),
    },
    '5 no-go: After a bite, "0" is written, but taken away before it can be seen. (score)': {
        "a bite clears after it writes": game(crash=both(Game.crash, wipe_the_score)),
    },
    "7 no-go: As the snake grew and bit itself, your program stopped with NameError: x. Compare"
    " that name with the one that you defined. (error)": {
        "an error a frame after the restart": game(
            tick=lambda game: (fail if game.crashes else Game.tick)(game)
        ),
    },
    "7 no-go: At a bite, your program names over, but nothing comes of that. (here)": {
        "no brackets": game(facts={"uncalled": {"here": "over"}}, source="def over():"),
    },
    "7 not yet: The snake does not grow with a meal.": {
        "nothing of it": game(NO_BITE, grow=nothing),
        "a meal makes a spare turtle": leaving(shape="classic"),
        "a meal makes a hidden turtle": leaving(is_shown=False),
        "a meal scatters a rock": leaving(is_scattered=True),
    },
    "7 unknown: The review could not make the snake bite itself.": {
        "stops growing": growing_at(lambda meals: meals == 1),
        "a bite cuts the tail off": game(hit_tail=cut_the_tail),
    },
    f"{SHORT} it is as long as before.": {
        "a bite and no growth": game(grow=nothing),
        "two segments and a bite": game(row=(0, -20), grow=nothing),
    },
    "7 no-go: The snake grows at first, but later segments do not follow it. (turtle 4)": {
        "only the first follows": game(
            grow=lambda game: Game.grow(game) if game.meals == 1 else game.make(200 - 200j)
        ),
    },
    f"{SHORT} the new segments do not follow it. (turtle 5)": {"not in the list": leaving()},
    f"{SHORT} the new segments cannot be seen. (turtle 5)": {
        "dark segments": game(looks={id_: {"stands_out": False} for id_ in (3, 4, 5)}),
        "the last is dark, and no other follows": game(
            grow=stray_but_the_last, looks={5: {"stands_out": False}}
        ),
    },
    THROUGH.format("(80, 60)", "went on"): {"no test": NO_BITE},
    THROUGH.format("(80, 60)", "went on") + " (bite)": {
        "a test that does nothing": game(hit_tail=nothing),
    },
    THROUGH.format("(80, 60)", "went on") + " (distance to 6)": {
        "a test that is never true": game(bite=-1),
    },
    THROUGH.format("(80, 60)", "noticed it, and went on") + " (bite)": {
        "GAME OVER and no stop": game(hit_tail=lambda game: game.texts.append(text("GAME OVER"))),
    },
    "3 no-go: Heading right, the key Left should do nothing, but the snake turned straight back"
    " into itself. (key Left)": {
        "a lone head grows, and can turn back": game(row=(0,), grow=grow_behind, press=unguarded),
    },
    "3 no-go: Heading down, the key Up should do nothing, but the snake turned straight back"
    " into itself. (key Up)": {
        "a lone head grows, and one key can turn it back": game(
            row=(0,),
            grow=grow_behind,
            press=lambda game, key: (unguarded if key == "Up" else Game.press)(game, key),
        ),
    },
    "7 no-go: The snake should grow with a meal, but it grows in every move, meal or not.": {
        "from the first meal on": game(tick=both(Game.tick, lambda it: it.meals and it.grow())),
    },
    '7 no-go: After a bite the game started again, but the screen still read "Score: 5 Best: 41".'
    " A wall takes the score back to 0. (bite)": {
        "a bite keeps the score": game(hit_tail=both(Game.clear_away, Game.lay_out)),
    },
    THROUGH.format("(-60, 80)", "went on"): {
        "a long snake": game(NO_BITE, row=range(0, -181, -20))
    },
    THROUGH.format("(-80, 90)", "went on"): {
        "no test, in steps of 10": game(NO_BITE, step=10, row=range(0, -61, -10))
    },
}


@cases(TAILS)
def test_the_tail(game, expected):
    assert told(game, Step.TAIL) == expected


def test_a_crash_that_never_ends_the_game_is_blamed_on_the_walls_alone():
    assert told(game(crash=nothing), Step.WALLS, Step.TAIL) == (
        "7 unknown: A bite did not end the game, but nor does a wall. Mend step 6 first."
    )


def test_a_bite_is_judged_once_any_wall_works():
    assert told(game(NO_BITE, walls={UP: 280}), Step.WALLS, Step.TAIL).startswith("7 no-go")


def test_a_lone_head_that_grows_has_a_body_after_all():
    with session_of(game(row=(0,), grow=grow_behind), Step.BODY, Step.TAIL) as session:
        body = session.findings[Step.BODY]
    assert body[:2] == ("go", "It starts as one segment, and grows into a row.")


@pytest.mark.parametrize(
    ("game", "leads", "gap"),
    [
        (measuring_too_far(0.5, bite=-1), ("distance to 6",), 0.5),
        (measuring_too_far(1, bite=-1), ("distance to 6",), None),
        (game(hit_tail=nothing), ("bite", "distance to 6"), None),
    ],
)
def test_the_nearest_test_is_blamed_for_a_bite_if_it_saw_it_and_led_nowhere(game, leads, gap):
    finding = found(game, Step.TAIL)
    assert (finding.leads, finding.test and finding.test.value) == (leads, gap)


def test_a_bite_may_keep_the_score_while_no_wall_is_known_to_take_it():
    keeping = game(hit_tail=both(Game.clear_away, Game.lay_out), walls={})
    assert told(keeping, Step.WALLS, Step.TAIL).startswith("7 go")


def test_a_bite_may_cost_some_of_the_score():
    def halve(game):
        game.score //= 2
        game.write()

    assert told(game(hit_tail=both(halve, Game.clear_away, Game.lay_out)), Step.TAIL).startswith(
        "7 go"
    )


def test_a_key_that_is_a_no_go_already_is_not_tried_again_on_the_grown_snake():
    lone = game(row=(0,), grow=grow_behind, press=unguarded, facts={"is_listening": False})
    with session_of(lone) as session:
        session.findings[Step.KEYS] = NoGo("It is deaf.").finding
        assert try_tail(session).verdict == "go"


def born_at(point, **looks):
    def grow(game):
        game.parts.append(game.make(point, **looks))

    def show(game):
        game.change(game.parts[-1], is_shown=True)

    return game(grow=grow, crawl=both(Game.crawl, show))


def test_a_segment_that_is_first_drawn_in_the_middle_gets_a_tip():
    assert tips_of(born_at(0), Step.TAIL) == [
        "A new segment flashes in the middle of the screen. Send it to the last segment's"
        " position() as you make it."
    ]


@pytest.mark.parametrize(
    "game",
    [
        Game,
        born_at(200j),
        born_at(0, is_shown=False),
        game(born_at(0), facts={"paints": 1}),
        game(grow=both(Game.grow, lambda game: game.make(0, shape="circle"))),
    ],
    ids=["at the tail", "elsewhere", "hidden", "not drawn", "no segment"],
)
def test_nothing_else_flashes_in_the_middle(game):
    assert tips_of(game, Step.TAIL) == []
