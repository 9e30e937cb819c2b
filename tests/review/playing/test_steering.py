"""The player chooses a way, presses its key, and gives up if the snake does something else."""

import pytest

from snake_game.review.watcher import Outcome
from snake_game.review.ways import DOWN, RIGHT, UP, spoken
from tests.review.playing.script import THE_END, coming_to, doubt_of, following, frame, turtle

HEAD = 140 + 40j
AHEAD = HEAD + 20
SNAKE = coming_to(HEAD)
FAR_FOOD = turtle(-200 - 200j)


def test_a_point_is_spoken_in_whole_pixels():
    assert spoken(19.6 - 40.4j) == "(20, -40)"


@pytest.mark.parametrize(("way", "pressed"), [(RIGHT, []), (UP, ["w"]), (DOWN, ["s"])])
def test_a_key_is_pressed_only_for_a_turn(way, pressed):
    player = following(*SNAKE, frame(HEAD + 20 * way))
    assert player.go(way) is Outcome.MOVED
    assert player.run.pressed == pressed
    assert player.heading == way


def test_a_snake_that_ignores_its_key_ends_the_trial():
    player = following(*SNAKE, frame(AHEAD))
    assert doubt_of(player.go, UP) == "At (160, 40) the snake did not go as it was steered."


def test_a_game_may_end_instead_of_a_turn():
    assert following(*SNAKE, THE_END).go(UP) is Outcome.ENDED


def test_a_walk_is_one_move_or_as_many_as_are_asked_for():
    player = following(*SNAKE, *(frame(HEAD + 20j * moves) for moves in range(1, 9)))
    player.walk(UP)
    assert player.head.at == HEAD + 20j
    player.walk(UP, 3)
    assert player.head.at == HEAD + 80j


@pytest.mark.parametrize("last", [THE_END, frame(0), frame(-140 + 40j)])
def test_a_walk_that_the_snake_does_not_survive_ends_the_trial(last):
    doubt = doubt_of(following(*SNAKE, last).walk, RIGHT)
    assert doubt == "The game ended near (140, 40), and the review cannot tell why."


def test_a_distance_takes_the_nearest_number_of_moves_and_at_least_one():
    player = following(*SNAKE)
    assert [player.moves_for(pixels) for pixels in (0, 29, 31, 100)] == [1, 1, 2, 5]


@pytest.mark.parametrize(
    ("offset", "way"), [(100 + 90j, RIGHT), (90 + 100j, UP), (90 - 100j, DOWN), (-100 + 5j, UP)]
)
def test_the_way_to_a_target_leads_nearest_to_it_and_never_straight_back(offset, way):
    assert following(*SNAKE).way_to(HEAD + offset, FAR_FOOD) == way


@pytest.mark.parametrize(
    ("head", "aside", "way"), [(40j, 0, DOWN), (-40j, 0, UP), (40j, 4e-4j, DOWN), (40j, 0.01j, UP)]
)
def test_of_two_ways_that_are_as_good_the_one_towards_the_middle_is_taken(head, aside, way):
    assert following(*coming_to(head)).way_to(head - 15 + aside, FAR_FOOD) == way


@pytest.mark.parametrize(
    ("other", "food", "way"),
    [
        (AHEAD + 24, FAR_FOOD, UP),
        (AHEAD + 25, FAR_FOOD, RIGHT),
        (turtle(AHEAD + 24, stands_out=False), FAR_FOOD, RIGHT),
        (AHEAD + 24, turtle(AHEAD + 24 + 45), RIGHT),
        (AHEAD + 24, turtle(AHEAD + 24 + 46), UP),
    ],
)
def test_the_way_keeps_clear_of_a_turtle_that_is_seen_unless_it_is_at_the_food(other, food, way):
    assert following(*coming_to(HEAD, others=[other])).way_to(AHEAD + 100 + 5j, food) == way


@pytest.mark.parametrize(("gap", "way"), [(17, UP), (18, RIGHT)])
def test_the_way_may_pass_close_to_a_segment_but_not_into_it_even_at_the_food(gap, way):
    player = following(*SNAKE, frame(HEAD, HEAD - 20, AHEAD + gap), THE_END)
    player.move()
    assert player.way_to(AHEAD + 100 + 5j, turtle(AHEAD)) == way


@pytest.mark.parametrize(("is_pressed", "pressed"), [({}, []), ({"is_pressed": True}, ["d"])])
def test_the_key_for_straight_on_is_pressed_only_when_asked_for(is_pressed, pressed):
    player = following(*SNAKE, frame(AHEAD))
    player.steering = {(RIGHT, RIGHT): "d"}
    player.go(RIGHT, **is_pressed)
    assert player.run.pressed == pressed


@pytest.mark.parametrize(("other", "way"), [(230, UP), (231, RIGHT)])
def test_with_no_food_in_view_the_way_keeps_clear_of_all_but_the_walls(other, way):
    assert following(*coming_to(190, others=[other])).way_to(280 + 5j) == way


@pytest.mark.parametrize(("gap", "way"), [(44, UP), (45, RIGHT)])
def test_a_wanderer_gets_more_room(gap, way):
    player = following(*coming_to(HEAD, others=[AHEAD + gap]))
    player.wanderers.add(3)
    assert player.way_to(AHEAD + 100 + 5j, FAR_FOOD) == way


@pytest.mark.parametrize(
    ("head", "target", "way"), [(279, 299, RIGHT), (280, 299, UP), (280, 300, RIGHT)]
)
def test_the_way_leaves_the_window_only_for_a_target_outside_it(head, target, way):
    assert following(*coming_to(head)).way_to(target + 1j, FAR_FOOD) == way


def test_the_edge_is_better_than_a_sure_collision():
    player = following(*coming_to(280, others=[280 + 20j, 280 - 20j]))
    assert player.way_to(0, FAR_FOOD) == RIGHT
