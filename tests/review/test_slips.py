"""The review's benchmark plants the slips that it names, and scores a line strictly."""

import ast

import pytest

from benchmarks.review_slips import outcomes
from tests.review.planting import PROGRAMS
from tools.slips import GROUPS, KNOWN, Slip, Source, choose_slips, projects_in

CODE = """import turtle
def move(head):
\tif head.xcor() > 9:  # ycor < 9
\t\thead.write("xcor > 9")
\t\thead.home()
\thead.forward(20)
move(turtle.Turtle())
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "main.py").write_text(CODE)
    return tmp_path


@pytest.mark.parametrize(
    ("kind", "edit"),
    [
        ("< for >", {3: "\tif head.xcor() < 9:  # ycor < 9"}),
        ("xcor for ycor", {3: "\tif head.ycor() > 9:  # ycor < 9"}),
        ("indented", {6: "\t\thead.forward(20)"}),
        ("not indented", {5: "\thead.home()"}),
        ("call without brackets", {5: "\t\thead.home"}),
    ],
)
def test_a_slip_changes_code_and_never_a_comment_or_a_text(project, kind, edit):
    assert list(KNOWN[kind](Source(project / "main.py"))) == [edit]


@pytest.mark.parametrize("kinds", GROUPS.values(), ids=GROUPS)
def test_every_kind_is_planted_the_same_each_time_and_is_still_python(project, kinds):
    (project / "main.py").write_text(CODE + "turtle.setheading(UP)")
    projects = [*projects_in(PROGRAMS), project]
    slips = choose_slips(projects, kinds, 20)
    assert slips == choose_slips(projects, kinds, 20)
    assert {slip.kind for slip in slips} == set(kinds)
    for slip in slips:
        before = ast.dump(ast.parse(Source(slip.project / slip.file).text))
        assert ast.dump(ast.parse(slip.planted_text())) != before, slip.name


@pytest.mark.parametrize(
    ("file", "line", "expected"),
    [
        ("main.py", 3, "own line"),
        ("main.py", 4, "same function"),
        ("main.py", 7, "right function"),
        ("food.py", 3, "right function"),
        (None, None, "no line"),
    ],
)
def test_only_the_planted_line_counts_as_found(project, file, line, expected):
    steps = [{"verdict": verdict, "file": file, "line": line} for verdict in ("go", "no-go")]
    assert outcomes(Slip(project, "", "main.py", {3: ""}), {"steps": steps}) == [expected]
