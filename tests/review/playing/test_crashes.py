"""When a game ends, the player tells a fair death from a false one, and both from bad luck."""

import pytest

from snake_game.review.frame import Measure
from snake_game.review.verdicts import Mishap, NoGo, Step
from snake_game.review.watcher import Outcome
from snake_game.review.ways import RIGHT
from tests.review.playing.script import (
    THE_END,
    coming_to,
    doubt_of,
    following,
    frame,
    turtle,
    watching,
)

# Turtles 0, 1 and 2 end on 140, 120 and 100. Any other is turtle 3.
SNAKE = coming_to(140)
BORDER = turtle(-290, line_start=(290, 0))


def gap(value, other=1):
    return Measure(0, other, value, "main.py:30")


def reading(value, what="xcor", one=0, place="main.py:20"):
    return Measure(one, one, value, place, what)


def ended_by(*tests, start=SNAKE):
    return following(*start, THE_END._replace(decisions=tests, half_height=200))


def fault_at_the_end(player):
    """Return the step that is blamed, if any."""
    with pytest.raises((NoGo, Mishap)) as caught:
        player.walk(RIGHT)
    return getattr(caught.value, "step", None)


def test_a_false_crash_is_told_with_its_place_and_the_test_that_decided():
    for test, why in (
        (reading(140), "far from any wall"),
        (gap(20), "though the snake had bitten nothing"),
    ):
        with pytest.raises(NoGo) as caught:
            ended_by(test).walk(RIGHT)
        assert caught.value.finding.message == f"The game was over near (140, 0), {why}."
        assert caught.value.finding.test == test


@pytest.mark.parametrize(
    ("test", "step"),
    [
        (reading(-149), Step.WALLS),
        (reading(-150), None),
        (reading(99, "ycor"), Step.WALLS),
        (reading(100, "ycor"), None),
        (reading(0, one=3), None),
        (reading(0, "heading"), None),
        (gap(0, other=0), Step.TAIL),
        (gap(19.5), Step.TAIL),
        (gap(19), None),
        (gap(10 - 1e-9), Step.TAIL),
        (gap(11 - 1e-9), Step.TAIL),
        (gap(9.999), None),
        (gap(20, other=3), None),
    ],
)
def test_a_crash_is_false_in_the_middle_or_with_a_gap_to_the_tail(test, step):
    assert fault_at_the_end(ended_by(test)) is step


def test_the_last_test_about_the_snake_decided():
    player = ended_by(gap(20), reading(0), reading(90, "heading"))
    assert fault_at_the_end(player) is Step.WALLS


@pytest.mark.parametrize(("moves", "step"), [(0, Step.WALLS), (1, None)])
def test_a_test_decides_only_in_the_last_two_moves(moves, step):
    onward = [frame(160, decisions=(reading(0),)), *[frame(180)] * moves]
    player = following(*SNAKE, *onward, THE_END)
    player.walk(RIGHT, len(onward))
    assert fault_at_the_end(player) is step


@pytest.mark.parametrize(
    ("drawn", "has_border"),
    [
        (frame(160, 140, 120, BORDER), True),
        (frame(160, has_backdrop=True), True),
        (frame(160, 140, 120, -290), False),
        (frame(160, 140, 120, BORDER._replace(is_scattered=True)), False),
        (frame(160, turtle(140, line_start=(0, 0))), False),
    ],
)
def test_a_border_excuses_a_wall_in_the_middle_even_once_it_is_wiped(drawn, has_border):
    player = following(*SNAKE, drawn, frame(180), THE_END._replace(decisions=(reading(0),)))
    player.walk(RIGHT, 2)
    assert fault_at_the_end(player) is (None if has_border else Step.WALLS)


def test_what_was_wiped_before_the_first_move_is_no_border():
    player = ended_by(reading(0), start=[frame(), frame(has_backdrop=True), *SNAKE])
    assert fault_at_the_end(player) is Step.WALLS


def test_no_border_excuses_a_crash_before_the_first_move():
    player = watching(frame(), frame(0, BORDER, decisions=(reading(0),)), THE_END)
    assert not player.find_snake()
    with pytest.raises(NoGo, match="At once, far from any wall"):
        player.check_crash("At once", {0})


def test_a_border_excuses_a_crash_in_the_first_move():
    assert fault_at_the_end(ended_by(reading(0), start=coming_to(140, others=[BORDER]))) is None


@pytest.mark.parametrize(
    ("tests", "has_bitten"),
    [
        ([gap(9.7)], True),
        ([gap(9.8)], False),
        ([gap(0, 0)], False),
        ([gap(0, 3)], False),
        ([], False),
    ],
)
def test_a_bite_is_a_test_that_found_a_segment_within_half_a_step(tests, has_bitten):
    player = ended_by(*tests)
    player.move()
    assert player.has_bitten_itself is has_bitten


def test_a_wall_is_tested_on_a_line_that_reads_one_turtles_coordinates():
    walls = (reading(0), reading(0, "ycor"), reading(0, one=1, place="main.py:21"))
    meal = (reading(0, place="main.py:9"), reading(0, one=3, place="main.py:9"))
    player = following(*SNAKE, frame(160, measures=(*walls, *meal, reading(0, "heading"))))
    player.move()
    assert player.wall_tests == list(walls)


@pytest.mark.parametrize(
    ("was", "now", "wanders"),
    [(-100, -55, True), (-100, -54, False), (231, 240, True), (230, 240, False), (40, 50j, False)],
)
def test_a_turtle_that_takes_a_short_step_far_from_the_head_is_a_wanderer(was, now, wanders):
    player = following(*coming_to(140, others=[was]), frame(160, 140, 120, now))
    player.move()
    assert player.wanderers == ({3} if wanders else set())


def test_a_turtle_that_steps_onto_the_trail_is_no_wanderer():
    ahead = [frame(x, x - 20, x - 40, 60) for x in (160, 180)]
    player = following(*coming_to(140, others=[60]), *ahead, frame(200, 180, 160, 100))
    player.walk(RIGHT, 3)
    assert player.wanderers == set()


def test_a_wanderer_stays_one_and_its_own_walls_decide_nothing():
    walk = [frame(160, 140, 120, -80), frame(180, 160, 140, -80, decisions=(reading(0, one=3),))]
    player = following(*coming_to(140, others=[-100]), *walk)
    player.walk(RIGHT, 2)
    assert (player.wanderers, player.decision) == ({3}, None)


def beside(other, *, last=THE_END, wanders=False, **seen):
    player = following(*coming_to(140, others=[other]), last._replace(**seen))
    player.wanderers |= {3} if wanders else set()
    return player


@pytest.mark.parametrize("last", [THE_END, frame(0)])
def test_a_game_that_ends_beside_a_wanderer_is_a_mishap(last):
    doubt = doubt_of(beside(140 + 64j, last=last, wanders=True).move)
    assert doubt == "The game ended near (140, 0), where something lay in the way."


@pytest.mark.parametrize("test", [gap(44, 3), gap(90, 3)._replace(one=2)])
def test_a_game_that_ends_beside_a_piece_that_was_touched_is_a_mishap(test):
    player = beside(140 + 30j, measures=(gap(44, 3),), decisions=(test,))
    assert "lay in the way" in doubt_of(player.move)


@pytest.mark.parametrize(
    ("other", "seen"),
    [
        (140 + 65j, {"wanders": True}),
        (turtle(140 + 30j, stands_out=False), {"wanders": True}),
        (140 + 30j, {"wanders": True, "decisions": (reading(300),)}),
        (140 + 30j, {"wanders": True, "decisions": (gap(0),)}),
        (140 + 30j, {"measures": (gap(45, 3),)}),
        (140 + 30j, {"measures": (reading(0, one=3),)}),
        (140 + 30j, {"measures": (gap(0),)}),
    ],
)
def test_what_is_far_unseen_or_untouched_has_not_ended_the_game(other, seen):
    assert beside(other, **seen).move() is Outcome.ENDED


def test_the_food_has_not_ended_the_game():
    player = beside(140 + 30j, measures=(gap(30, 3),))
    player.food_id = 3
    assert player.move() is Outcome.ENDED


def test_a_brick_of_the_wall_is_no_mishap():
    start = coming_to(200, others=[231 + 20j])
    assert following(*start, THE_END._replace(measures=(gap(30, 3),))).move() is Outcome.ENDED


def test_a_piece_counts_where_it_lay_before_the_last_move():
    player = following(*SNAKE[:2], frame(140, 120, 100, 140 + 30j), frame(0), THE_END)
    player.wanderers.add(3)
    assert "lay in the way" in doubt_of(player.move)


def test_a_snake_may_pass_a_wanderer():
    assert beside(140 + 30j, last=frame(160), wanders=True).move() is Outcome.MOVED
