"""What the player makes of each frame, once it has found the snake."""

import pytest

from snake_game.review.frame import CLOSE, End, Measure, ProgramEnd
from snake_game.review.watcher import FIRST_FOOD, Outcome
from snake_game.review.ways import RIGHT, UP
from tests.review.playing.script import (
    THE_END,
    coming_to,
    crawl,
    following,
    frame,
    hidden,
    ids,
    scattered,
    watching,
)

MOVED, WRAPPED = Outcome.MOVED, Outcome.WRAPPED
RESTARTED, ENDED = Outcome.RESTARTED, Outcome.ENDED
# Turtles 0, 1 and 2 end on 140, 120 and 100. The head set off from 100.
STRAIGHT = coming_to(140)
# Five turtles end in a hook. The head is on 20 + 20j, and turtle 3 is just below it.
HOOK = crawl(-80, -60, -40, -20, 0, 20, 40, 40 + 20j, 20 + 20j, length=5)


@pytest.mark.parametrize(
    ("turtles", "head", "point"),
    [
        ([160, 140, 120], 0, 160),
        ([140 + 20j, 140, 160], 0, 140 + 20j),
        ([140, 120, 160], 2, 160),
        ([140, 120, 160.005], 2, 160.005),
        ([hidden(-200), 120, 160], 2, 160),
        ([None, 120, 100, 140 - 20j], 3, 140 - 20j),
    ],
)
def test_the_head_moves_or_another_turtle_steps_in_front_of_it(turtles, head, point):
    player = following(*STRAIGHT, frame(*turtles))
    assert player.move() is MOVED
    assert player.head.id == head
    assert player.trail == [100, 120, 140, point]
    assert player.is_regular


@pytest.mark.parametrize(
    "turtles",
    [
        [140, 120, 100],
        [140, 140, 120],
        [140, 120, 120],
        [140, 120, 160.02],
        [140, 120, 100, hidden(160)],
        [140, 120, 100, scattered(160)],
        [140, 120, 100, 100],
        [140, 120, 100, -100, -120],
        [140, 100, 100, -100, -120],
    ],
)
def test_any_other_change_while_the_head_stands_is_no_move(turtles):
    assert following(*STRAIGHT, frame(*turtles), THE_END).move() is ENDED


@pytest.mark.parametrize(
    "turtles", [[None, 120, 100], [hidden(160), 120, 100], [140, 120, 100, 100, 80]]
)
def test_the_game_has_restarted_if_the_head_is_gone_or_a_new_snake_is_at_the_start(turtles):
    assert following(*STRAIGHT, frame(*turtles)).move() is RESTARTED


@pytest.mark.parametrize(
    ("behind_the_head", "head"),
    [
        ([20 + 20j, 40 + 20j, 40, 20], 0),
        ([40 + 20j, 40, 20, 20], 4),
        ([20, 20j, 20, 20], 2),
        ([20 + 20j, 40 + 20j, 40, 20j], 4),
    ],
    ids=["the body closes up", "the tail bites", "a free point comes first", "the tail leaps"],
)
def test_a_segment_that_comes_beside_the_head_of_a_hook_may_be_no_new_head(behind_the_head, head):
    player = following(*HOOK, frame(20 + 20j, *behind_the_head), THE_END)
    for _ in range(3):
        player.move()
    assert player.head.id == head


@pytest.mark.parametrize(
    ("way", "start", "end", "outcome"),
    [
        (RIGHT, 100, 150, MOVED),
        (RIGHT, 100, 151, RESTARTED),
        (RIGHT, 280, 0, RESTARTED),
        (RIGHT, 280 + 100j, -201 + 100j, WRAPPED),
        (RIGHT, 280 + 100j, -200 + 100j, RESTARTED),
        (RIGHT, 280 + 100j, -280 + 21j, WRAPPED),
        (RIGHT, 280 + 100j, -280 + 20j, RESTARTED),
        (RIGHT, 80, -81, WRAPPED),
        (RIGHT, 80, -80, RESTARTED),
        (UP, 100 + 280j, 100 - 280j, WRAPPED),
    ],
)
def test_a_jump_is_a_restart_unless_it_goes_far_and_to_the_opposite_side(way, start, end, outcome):
    assert following(*coming_to(start, 20 * way), frame(end)).move() is outcome


@pytest.mark.parametrize(("end", "halfway"), [(180, 160), (160.5, 150.25), (150, 145)])
def test_a_step_of_another_length_is_irregular_and_its_middle_is_on_the_trail(end, halfway):
    player = following(*STRAIGHT, frame(end))
    player.move()
    assert player.is_regular is False
    assert player.trail[-3:] == [140, halfway, end]


def test_a_segment_that_rests_is_still_in_the_body_and_one_that_has_left_is_still_its_own():
    player = following(*STRAIGHT, frame(160, 120, -200, 140))
    player.move()
    assert ids(player.body) == [0, 1, 3]
    assert player.own == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("step", "behind", "own"), [(20, 40, {0, 1}), (20, 60, {0}), (10, 60, {0, 1}), (10, 70, {0})]
)
def test_a_turtle_joins_the_snake_only_on_the_newest_part_of_the_trail(step, behind, own):
    player = following(*map(frame, range(0, 100, step)), frame(100, 100 - behind))
    while player.run.to_come:
        player.move()
    assert player.own == own


@pytest.mark.parametrize(
    ("seconds", "frames", "outcome"),
    [(0.5, 23, MOVED), (0.5, 24, ENDED), (100, 11, MOVED), (100, 12, ENDED)],
)
def test_a_snake_that_stands_for_twelve_seconds_has_stopped(seconds, frames, outcome):
    player = following(*STRAIGHT, *[frame(140, seconds=seconds)] * frames, frame(160))
    assert player.move("a", "b") is outcome
    assert player.run.pressed == ["a", "b"]


@pytest.mark.parametrize("last", [THE_END, frame(140, question="Again?"), frame(140, question="")])
def test_the_game_is_over_at_once_if_the_program_ends_or_asks(last):
    player = following(*STRAIGHT, last, frame(160))
    assert player.move() is ENDED
    assert len(player.frames) == 3


def test_each_wish_for_the_food_is_made_once():
    player = following(*STRAIGHT, frame(140), frame(160))
    player.wish = 30 - 50j
    player.move()
    first = (FIRST_FOOD.real, FIRST_FOOD.imag)
    assert [order.wish for order in player.run.orders] == [first, (), (30, -50), ()]


def test_the_latest_measure_of_each_pair_of_turtles_is_kept():
    old, new, other = Measure(0, 3, 90, "a"), Measure(0, 3, 70, "a"), Measure(0, 2, 40, "b")
    player = following(*STRAIGHT, frame(140, measures=(old, other)), frame(160, measures=(new,)))
    player.move()
    assert player.measures == {(0, 3): new, (0, 2): other}
    assert [each.measures for each in player.frames[-2:]] == [(old, other), (new,)]


@pytest.mark.parametrize(("frames", "has_ended"), [(12, True), (13, False)])
def test_a_program_gets_some_frames_to_end_in_after_its_window_is_closed(frames, has_ended):
    player = watching(frame(), *[frame()] * frames, THE_END)
    player.close_window()
    assert player.run.pressed == [CLOSE]
    assert bool(player.frame.ending) == has_ended


def test_an_error_in_a_keys_function_is_remembered():
    error = ProgramEnd(End.ERROR, "NameError")
    player = following(*STRAIGHT, frame(140, error=error), frame(160))
    player.move()
    assert player.error == error
