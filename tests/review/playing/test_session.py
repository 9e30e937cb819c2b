"""A session gives each trial a fresh run, and leaves no process behind."""

from contextlib import closing

import pytest

from snake_game.review import session as sessions
from snake_game.review.frame import Conditions, RunSetup, copy_of
from snake_game.review.run import SHOWN_END_SECONDS, Closed
from snake_game.review.session import Session
from snake_game.review.verdicts import Finding, Step, Verdict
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
    session.conditions = Conditions(5, has_wishes=False, is_rounded=True)
    assert not session.launch().has_wishes
    assert (setup_of(children[0]).seed, setup_of(children[0]).is_rounded) == (5, True)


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
