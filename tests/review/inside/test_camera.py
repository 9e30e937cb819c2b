"""A frame says what a person would see."""

import pytest

from snake_game.review.frame import Measure, Order, SeenTurtle, Text

pytestmark = pytest.mark.display

PEN = SeenTurtle(0, 0, 0, "classic", True, True, False, False, [], "")
MOVED = {"x": 30, "y": 40, "moved_by": "main.py:2"}
CHANCE = "random.choice([-90, 90])"
PICTURE = "screen.addshape('dot', turtle.Shape('image', tkinter.PhotoImage(width=1, height=1)))"
# Python 3.11 has none. As the real one does, this moves a turtle with no call of `_goto`.
TELEPORT = """
from turtle import RawTurtle, Vec2D
if not hasattr(RawTurtle, "teleport"):
    RawTurtle.teleport = lambda pen, x, y: setattr(pen, "_position", Vec2D(x, y))
"""
# Each has what then differs from a new pen.
PENS = {
    "a new pen": ("pen.shape()", {}),
    "a move, to six decimals": (
        "pen.goto(30.0000014, 40.0000014)",
        MOVED | {"x": 30.000001, "y": 40.000001},
    ),
    "hidden": ("pen.hideturtle()", {"is_shown": False}),
    "blank": ("pen.shape('blank')", {"shape": "blank", "is_shown": False}),
    "a shade off the ground": ("pen.color('#f0ffff')", {"stands_out": False}),
    "two shades off it": ("pen.color('#efffff')", {}),
    "only an outline": ("pen.color('red', 'white')", {}),
    "no colour": ("pen.color('')", {"stands_out": False}),
    "a picture": (f"{PICTURE}; pen.shape('dot'); pen.color('white')", {"shape": "dot"}),
    "a dot": ("pen.dot(9, 'red')", {"has_marks": True, "moved_by": "main.py:2"}),
    "writing": ("pen.write('a')", {"has_marks": True}),
    "a line": (
        "pen.goto(1, 2); pen.down(); pen.goto(5, 5); pen.goto(30, 40)",
        MOVED | {"line_start": [1, 2], "is_drawing": True},
    ),
    "a line of no length": ("pen.goto(30, 40); pen.down(); pen.goto(30, 40)", MOVED),
    "a line in the ground's colour": (
        "pen.pencolor('white'); pen.down(); pen.goto(30, 40)",
        MOVED | {"is_drawing": True},
    ),
    "a line that is wiped": (
        "pen.down(); pen.goto(30, 40); pen.clear()",
        MOVED | {"is_drawing": True},
    ),
}
BACKDROPS = {
    "pen.dot()": False,
    "pen.shapesize(4, 9)": False,
    "pen.shapesize(5)": True,
    "pen.shapesize(5); pen.hideturtle()": False,
    "pen.begin_fill(); pen.end_fill(); pen.dot()": True,
    "screen._bgpics['sky'] = ''; screen.bgpic('sky')": True,
}


@pytest.mark.parametrize("case", PENS)
def test_a_turtle_is_a_sprite(snippet, case):
    source, changes = PENS[case]
    assert snippet.last_frame(source).sprites == (PEN._replace(**changes),)


def test_a_teleport_is_a_move(snippet):
    frame = snippet.last_frame("pen.teleport(30, y=40)", before=TELEPORT)
    assert frame.sprites == (PEN._replace(**MOVED),)


def test_a_new_turtle_never_gets_the_id_of_one_that_is_gone(snippet):
    frame = snippet.last_frame("""
        import gc; gc.freeze()
        for _ in range(9): screen.clear(); gc.collect(); turtle.Turtle(visible=False).dot()
    """)
    assert [sprite.id for sprite in frame.sprites] == [8]


def test_the_program_keeps_its_drift_unless_it_is_to_be_rounded(snippet):
    source = "pen.left(90); pen.forward(20)\npen.xcor() == 0"
    assert not snippet.value(source)
    assert snippet.value(source, is_rounded=True)


def test_chance_can_place_a_turtle_in_two_moves_and_places_no_other(snippet):
    source = f"pen.setx(x := {CHANCE}); pen.sety(40); turtle.Turtle().setx(x)"
    assert [each.is_scattered for each in snippet.last_frame(source).sprites] == [True, False]


def test_a_stamp_is_a_sprite_until_it_is_wiped(snippet):
    frame = snippet.last_frame("""
        pen.hideturtle(); pen.clearstamp(pen.stamp()); pen.down(); pen.setx(9); pen.home()
        pen.stamp(); pen.color("white"); pen.stamp()
    """)
    _, black, white = frame.sprites
    assert black == PEN._replace(id=black.id, has_marks=True, moved_by="main.py:2", is_drawing=True)
    assert white == black._replace(id=white.id, stands_out=False)
    assert white.id < black.id < 0


@pytest.mark.parametrize("source", BACKDROPS)
def test_on_a_backdrop_any_colour_may_stand_out(snippet, source):
    frame = snippet.last_frame(f"pen.color('white'); {source}")
    assert frame.has_backdrop == BACKDROPS[source]
    assert frame.sprites[0].stands_out == BACKDROPS[source]


def test_a_text_has_its_point_writer_and_line_once_and_until_it_is_wiped(snippet):
    frame = snippet.last_frame("""
        pen.write("old"); pen.clear(); pen.goto(30, 40)
        pen.write("Hi"); pen.write("Hi")
        pen.color("white"); pen.write("unseen"); pen.write("undone"); pen.undo()
    """)
    assert [text._replace(height=0, item=0) for text in frame.texts] == [
        Text("Hi", 30, 40, 0, 0, True, "main.py:3", copies=2),
        Text("unseen", 30, 40, 0, 0, False, "main.py:4"),
    ]


def test_the_same_words_written_again_are_another_item(snippet):
    frame = snippet.last_frame("pen.write('1'); pen.clear(); pen.write('1')")
    assert frame.wiped[0].item != frame.texts[0].item


def test_a_text_counts_as_wiped_only_if_no_frame_had_it(snippet):
    frame = snippet.last_frame("""
        pen.write("seen"); time.sleep(1); pen.clear()
        pen.write("unseen"); pen.clear(); pen.write("stays")
    """)
    assert [text.words for text in frame.wiped] == ["unseen"]


def test_a_stamp_counts_as_drawn_with_no_update(snippet):
    before, after = snippet.frames("pen.setx(9); time.sleep(1); pen.stamp()")
    assert after.paints == before.paints + 1


def test_a_turtle_that_an_error_left_half_made_is_left_out(snippet):
    last = snippet.frames("pen.setx(9); turtle.Turtle('sqare')")[-1]
    assert (last.ending.kind, last.ending.place) == ("error", "main.py:2")
    assert [each.at for each in last.sprites] == [9]


def test_a_texts_height_is_that_of_one_line(snippet):
    *_, asked, last = snippet.frames("""
        for words in "a", "a\\nb\\nc": pen.write(words, font=("Courier", 20))
        input(screen.cv.tk.call("font", "metrics", ("Courier", 20), "-linespace"))
    """)
    assert [text.height for text in last.texts] == [int(asked.question)] * 2


def test_a_dot_is_drawn_as_it_was_asked_for(snippet):
    widths = snippet.value("""
        pen.dot(9); pen.dot(size=7)
        {screen.cv.itemcget(item, "width") for item in pen.items}
    """)
    assert widths >= {"9.0", "7.0"}


def test_writing_can_still_move_the_pen(snippet):
    assert snippet.value("pen.write('wide', move=True)\npen.xcor() > 0")


@pytest.mark.parametrize(("title", "is_text"), [("Body: 3", True), ("Day 21", False)])
def test_a_title_that_changes_is_a_text(snippet, title, is_text):
    source = f"screen.title('Day 21'); time.sleep(1); screen.title({title!r})"
    assert snippet.last_frame(source).texts == (Text(title, 0, 0, 0, -1, True, ""),) * is_text


def test_a_frame_reaches_from_the_middle_to_the_windows_edges(snippet):
    frame = snippet.last_frame("screen.setup(500, 300)")
    assert frame.half_width == 250
    assert frame.half_height == 150


@pytest.mark.parametrize(("tracer", "expected"), [("1, 1", True), ("1, 0", False), ("2, 1", False)])
def test_it_is_animated_if_each_step_is_shown_and_takes_time(snippet, tracer, expected):
    source = f"screen.tracer({tracer}); pen.setx(1); screen.tracer(0)"
    assert snippet.last_frame(source).sprites[0].is_animated == expected


def test_a_move_made_while_the_tracer_was_off_is_not_animated(snippet):
    assert not snippet.last_frame("pen.setx(1); screen.tracer(1, 1)").sprites[0].is_animated


def test_each_drawing_of_a_turtle_is_counted(snippet):
    assert snippet.last_frame("screen.update(); screen.update()").paints == 2


def test_a_distance_to_a_turtle_or_its_point_is_in_the_next_frame_only(snippet):
    first, last = snippet.frames("""
        under, food = turtle.Turtle(), turtle.Turtle()
        for each in pen, under, food: each.goto(3, 4)
        pen.home(); assert pen.distance(under) == 5
        pen.distance(food.pos()); pen.distance(3, 4); pen.distance(9, 9)
        screen.update()
    """)
    assert first.measures == (Measure(0, 1, 5, "main.py:4"), *[Measure(0, 2, 5, "main.py:5")] * 2)
    assert last.measures == ()


def test_a_coordinate_or_heading_is_a_measure_if_its_line_compares(snippet):
    frame = snippet.last_frame("pen.left(90); x = pen.xcor()\npen.ycor() > pen.heading()")
    assert frame.measures == (
        Measure(0, 0, 0, "main.py:3", "ycor"),
        Measure(0, 0, 90, "main.py:3", "heading"),
    )


def test_a_measure_is_of_its_own_turtle_and_is_the_one_that_decides(snippet):
    frame = snippet.last_frame("""
        pen.setx(5); other = turtle.Turtle(); other.setx(8)
        if other.xcor() > 0:
            pass
        if pen.distance(other) < 9:
            pass
    """)
    assert list(frame.decisions) == [
        Measure(1, 1, 8, "main.py:3", "xcor"),
        Measure(0, 1, 3, "main.py:5"),
    ]


def test_what_turtle_reads_for_itself_is_no_measure(snippet):
    assert snippet.last_frame("exec('pen.xcor()', vars(turtle), {'pen': pen}) == 1").measures == ()


def test_a_frame_with_no_news_is_not_sent(snippet):
    assert len(snippet.frames("pen.setx(1); screen.update(); screen.update()")) == 2


def test_each_text_has_its_own_item_and_the_same_words_in_another_size_are_a_copy(snippet):
    frame = snippet.last_frame("""
        pen.write("a"); pen.write("b"); pen.write("b", font=("Arial", 30))
        pen.write("gone"); pen.undo()
    """)
    assert [(text.words, text.copies) for text in frame.texts] == [("a", 1), ("b", 2)]
    assert [text.words for text in frame.wiped] == ["gone"]
    assert [text.item - frame.wiped[0].item for text in frame.texts] == [-3, -1]


def test_each_stamp_is_one_more_drawing(snippet):
    assert snippet.last_frame("pen.stamp(); pen.stamp()").paints == 2


@pytest.mark.parametrize(
    ("source", "is_scattered"),
    [
        ("pen.setx(55); DRAW; pen.setx(100)", False),
        ("pen.setx(54); DRAW; pen.setx(100)", True),
        ("pen.setx(-60); DRAW; pen.setx(100)", True),
        ("pen.setx(0); turtle.Turtle().setx(100); DRAW; pen.setx(100)", False),
        ("turtle.Turtle(); DRAW; pen.setx(100); time.sleep(1); DRAW; pen.setx(80)", True),
        ("time.sleep(1); DRAW; pen.setx(100); time.sleep(1); pen.setx(80)", False),
    ],
    ids=["a step", "a jump", "a jump across", "onto another", "food near its last place", "later"],
)
def test_a_segment_that_comes_near_a_drawn_number_is_not_placed_by_it(
    snippet, source, is_scattered
):
    frame = snippet.last_frame(source.replace("DRAW", CHANCE), first=Order(wish=(90, 90)))
    assert frame.sprites[0].is_scattered == is_scattered
