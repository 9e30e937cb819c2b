"""A session gives each trial a fresh run, and leaves no process behind."""

import os
from contextlib import closing

import pytest

from snake_game.review import session as sessions
from snake_game.review.frame import Conditions, RunSetup, copy_of
from snake_game.review.program import Program
from snake_game.review.run import SHOWN_END_SECONDS, Closed
from snake_game.review.session import Session, open_session
from snake_game.review.verdicts import Finding, Step, Tip, Verdict
from snake_game.review.ways import RIGHT, UP
from tests.review.playing.script import THE_END, coming_to, doubt_of, frame, watching


@pytest.fixture
def session(program, children, pauses, tmp_path, monkeypatch):
    monkeypatch.setattr(sessions, "SPARE_RUNS", 2)
    with closing(Session(program, tmp_path / "disk")) as session:
        yield session


def setup_of(child):
    return RunSetup(*child.heard[0])


def test_a_new_session_knows_nothing_and_has_started_nothing(session, children):
    session.end_run()
    assert children == []
    assert session.player is None
    assert session.usable == set()
    assert session.food_id is None
    assert session.walls == []
    assert session.sightings == session.lines == {}


def test_a_launch_begins_the_oldest_run_and_keeps_spare_ones_ready(session, children):
    player = session.launch()
    assert session.player is player
    assert [bool(child.heard) for child in children] == [True, False, False]


def test_a_launch_ends_the_run_before_it(session, children):
    session.launch()
    session.launch()
    assert [child.is_killed for child in children] == [True, False, False, False]


def test_a_run_gets_a_fresh_copy_unless_it_goes_on_from_the_last(session, program):
    record = copy_of(program.file.with_name("best.txt"), session.copy.disk)
    session.launch({program.file.with_name("best.txt"): b"1"})
    session.launch(goes_on=True)
    assert record.read_text() == "1"
    session.launch()
    assert not record.exists()


def test_a_run_is_played_under_the_sessions_look(session, children):
    assert session.launch().has_wishes
    session.conditions = Conditions(5, has_wishes=False, is_rounded=True)
    assert not session.launch().has_wishes
    assert (setup_of(children[1]).seed, setup_of(children[1]).is_rounded) == (5, True)


def test_a_session_that_is_stopped_ends_its_run_and_starts_no_other(session, children):
    session.launch()
    session.stop()
    assert children[0].is_killed
    with pytest.raises(Closed):
        session.launch()


def test_a_run_is_hidden_until_the_session_is_shown_and_then_it_lingers(session, children, pauses):
    session.launch()
    assert setup_of(children[0]).is_shown is False
    session.is_shown = True
    session.launch()
    assert setup_of(children[1]).is_shown is True
    session.end_run()
    assert pauses == [SHOWN_END_SECONDS]


def test_play_finds_the_snake_and_steers_by_the_known_keys(session, children):
    session.launch()
    children[1].will_show(*coming_to(40), frame(40 + 20j))
    player = session.play()
    assert player.head.at == 40
    session.steering[RIGHT, UP] = "i"
    player.go(UP)
    assert children[1].heard[-1][0] == ["i"]


def test_play_gives_up_if_no_snake_moves(session, children):
    session.launch()
    children[1].will_show(THE_END)
    assert doubt_of(session.play) == "The snake did not move when your program was started again."


def test_closing_ends_every_process_with_no_pause(session, children, pauses):
    session.is_shown = True
    session.launch()
    session.close()
    assert [child.is_killed for child in children] == [True] * 3
    assert pauses == []


@pytest.mark.parametrize(
    ("source", "has_answered", "may_be_waiting"),
    [
        ("screen.onkey(up, 'Up'); screen.exitonclick()", False, False),
        ("", True, True),
        ("screen.onscreenclick(begin)", False, True),
        ("canvas.bind('<Key>', begin)", False, True),
    ],
)
def test_a_game_may_be_waiting_if_it_asks_or_takes_other_input(
    program, tmp_path, source, has_answered, may_be_waiting
):
    session = Session(program._replace(source=source), tmp_path / "disk")
    session.player = watching(frame())
    session.player.has_answered = has_answered
    assert session.may_be_waiting() is may_be_waiting


@pytest.mark.parametrize("verdict", list(Verdict))
def test_a_step_is_no_go_only_by_its_own_finding(session, verdict):
    session.findings[Step.FOOD] = Finding(verdict, "")
    assert session.is_no_go(Step.FOOD) == (verdict is Verdict.NO_GO)
    assert not session.is_no_go(Step.TAIL)


def test_a_run_is_told_its_program_its_folders_and_its_limit(session, program, children):
    session.launch()
    paths = (program.file, program.root, program.file.parent, session.copy.disk)
    assert setup_of(children[0]) == RunSetup(*map(str, paths), os.getpid())


@pytest.mark.parametrize(("goes_on", "is_kept"), [({}, False), ({"goes_on": True}, True)])
def test_play_takes_files_and_may_go_on_with_them(session, program, children, goes_on, is_kept):
    file = program.file.with_name("best.txt")
    session.launch()
    for child in children[1:]:
        child.will_show(*coming_to(40))
    session.play({file: b"1"})
    assert copy_of(file, session.copy.disk).exists()
    assert session.play(**goes_on) is session.players[2]
    assert copy_of(file, session.copy.disk).exists() == is_kept


def known_to(session):
    return session.findings, session.usable, session.food_id, session.walls, session.is_hurried


@pytest.fixture
def other(program, tmp_path):
    other = Session(program, tmp_path / "other")
    other.findings, other.usable = {Step.BODY: Finding(Verdict.GO, "")}, {Step.BODY}
    other.food_id, other.walls, other.steering = 3, [UP], {(RIGHT, UP): "w"}
    return other


@pytest.mark.parametrize("step", [Step.KEYS, Step.FOOD])
def test_a_session_learns_from_another_all_but_the_keys_that_it_is_to_try(session, other, step):
    assert not session.is_hurried
    session.learn_from(other, step)
    assert known_to(session) == (*known_to(other)[:-1], True)
    assert session.steering == (other.steering if step is Step.FOOD else {})


def test_a_session_that_forgets_knows_nothing_again(session, other):
    session.learn_from(other, Step.FOOD)
    session.lines[Step.BODY] = session.sightings[Step.BODY] = "something"
    session.forget()
    assert known_to(session) == ({}, set(), None, [], False)
    assert session.steering == session.lines == session.sightings == {}


@pytest.mark.parametrize(
    ("source", "has_code"),
    [("a\nwhile on", True), ("a\n# while on", False), ('a = """\nwhile on"""', False)],
)
def test_a_comment_or_a_string_is_no_code(program, tmp_path, source, has_code):
    session = Session(program._replace(source=source), tmp_path / "disk")
    assert session.has_code("(?m)^while on") is has_code


def test_a_tip_is_given_once_at_its_first_place(session):
    for tip in (("One.", "a.py:1"), ("Two.",), ("One.", "a.py:2")):
        session.give_tip(*tip)
    assert list(session.tips.values()) == [Tip("One.", "a.py:1"), Tip("Two.", "")]


def test_a_session_leaves_no_file_behind(tmp_path):
    with open_session(Program(tmp_path / "main.py", tmp_path, "")) as session:
        (disk := session.copy.disk).joinpath("best.txt").touch()
    assert disk.name.startswith("snake-review-")
    assert not disk.exists()
