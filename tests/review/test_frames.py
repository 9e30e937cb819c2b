"""A frame of the learner's game reaches the review whole, and a snake at rest is found in it."""

import json

import pytest

from snake_game.review.frame import (
    End,
    Frame,
    Measure,
    ProgramEnd,
    SeenTurtle,
    Text,
    copy_of,
    original_of,
)
from snake_game.review.rows import count_of, longest_row, row_at
from snake_game.review.verdicts import Step

SEGMENT = SeenTurtle(0, 0, 0, "square", True, True, False, False, [], "snake.py:9")


def at(x, y, **traits):
    return SEGMENT._replace(x=x, y=y, **traits)


def frame_of(*sprites):
    return Frame(sprites, half_width=300, half_height=200)


def test_a_frame_is_the_same_after_its_way_through_json():
    frame = Frame(
        (at(1, 2),),
        (Text("Score: 0", 0, 270, 24, 3, True, "score.py:4"),),
        measures=(Measure(1, 2, 14.5, "main.py:20"),),
        lines=[],
        decisions=(Measure(1, 1, 300, "main.py:24", "xcor"),),
        error=ProgramEnd(End.ERROR, "TypeError", "main.py:2"),
        files=[],
        ending=ProgramEnd(End.ERROR, "NameError", "main.py:3", ("main.py:3",)),
    )
    assert Frame.read(json.dumps(frame).encode()) == frame
    assert Frame.read(json.dumps(Frame()).encode()).ending is None


def test_each_way_has_its_own_edge():
    assert [frame_of().edge(way) for way in (1, -1, 1j, -1j)] == [300, 300, 200, 200]


@pytest.mark.parametrize(
    ("point", "is_held"), [(300 + 200j, True), (-300 - 200j, True), (-301, False), (-201j, False)]
)
def test_the_window_holds_its_own_edge_and_with_a_margin_more(point, is_held):
    assert frame_of().holds(point) == is_held
    assert frame_of().holds(point, 1)


@pytest.mark.parametrize("traits", [{}, {"is_shown": False}, {"stands_out": False}])
def test_a_turtle_is_seen_if_it_is_shown_and_stands_out(traits):
    assert at(0, 0, **traits).is_seen == (not traits)


def test_each_file_has_a_place_of_its_own_on_the_disk(tmp_path):
    file, disk = tmp_path / "game" / "best.txt", tmp_path / "disk"
    assert copy_of(file, disk).is_relative_to(disk)
    assert original_of(copy_of(file, disk), disk) == original_of(file, disk) == file


def test_a_step_has_a_name_in_words():
    assert Step.HIGH_SCORE.title == "high score"


@pytest.mark.parametrize("way", [1, 1j])
def test_a_row_lies_across_or_upright_and_ends_at_a_wide_gap(way):
    points = [100 + 60j + way * steps for steps in (-65, -20, 0, 20, 66)]
    frame = frame_of(at(-200, -100), *(at(point.real, point.imag) for point in points))
    assert {each.at for each in row_at(frame, 100 + 60j)} == set(points[:4])
    assert {each.at for each in longest_row(frame)} == set(points[:4])


@pytest.mark.parametrize(
    "other",
    [
        at(40, 1),
        at(40, 0, is_shown=False),
        at(40, 0, is_scattered=True),
        at(40, 0, shape="classic"),
    ],
)
def test_what_is_no_segment_is_no_part_of_the_row(other):
    assert row_at(frame_of(at(0, 0), at(20, 0), other), 0) == [at(0, 0), at(20, 0)]


def test_turtles_with_no_shape_are_the_snake_if_there_are_no_others():
    plain = [at(x, 0, shape="classic") for x in (0, 20)]
    assert longest_row(frame_of(*plain)) == plain


def test_segments_on_one_spot_count_as_one():
    pile, pair = [at(0, 20)] * 3, [at(0, 0), at(20, 0), at(40, 0)]
    assert count_of(row_at(frame_of(*pile, *pair), 0)) == 3
    assert count_of(longest_row(frame_of(*[at(-99, 99)] * 4, *pair))) == 3


def test_there_is_no_row_outside_the_window():
    assert longest_row(frame_of(at(400, 0), at(420, 0))) == []


def test_an_upright_row_is_as_narrow_as_one_across():
    assert row_at(frame_of(at(0, 0), at(1, 20), at(1, 40)), 0) == [at(0, 0)]


def test_the_longer_of_two_rows_through_a_point_is_taken():
    upright = [at(0, y) for y in (0, -20, -40)]
    assert row_at(frame_of(at(20, 0), *upright), 0) == upright


@pytest.mark.parametrize(
    ("one", "other", "what", "is_between"),
    [
        (1, 2, "distance", True),
        (1, 1, "distance", False),
        (1, 3, "distance", False),
        (1, 2, "xcor", False),
    ],
)
def test_only_a_distance_from_one_turtle_to_another_is_between_them(one, other, what, is_between):
    assert Measure(one, other, 0, "", what).is_between({1, 2}) is is_between


@pytest.mark.parametrize(
    ("start", "is_drawing", "has_backdrop", "is_shown"),
    [
        ((), True, False, False),
        ((0, 0), False, False, True),
        ((0, 0), False, True, False),
        ((0, 0), True, True, True),
    ],
)
def test_a_backdrop_may_hide_a_line_that_is_no_longer_being_drawn(
    start, is_drawing, has_backdrop, is_shown
):
    pen = at(0, 0, line_start=start, is_drawing=is_drawing)
    assert Frame(has_backdrop=has_backdrop).shows_line(pen) is is_shown
