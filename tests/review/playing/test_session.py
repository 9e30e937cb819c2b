"""A session gives each trial a fresh run, and leaves no process behind."""

from contextlib import closing
from pathlib import Path

import pytest

from snake_game.review import session as sessions
from snake_game.review.frame import Frame, Setup, Text
from snake_game.review.run import SHOWN_END_SECONDS
from snake_game.review.session import Session
from snake_game.review.verdicts import Finding, Step, Verdict
from snake_game.review.ways import RIGHT, UP
from tests.review.playing.script import THE_END, coming_to, doubt_of, frame, watching


@pytest.fixture
def session(program, children, pauses, tmp_path, monkeypatch):
    monkeypatch.setattr(sessions, "SPARE_RUNS", 2)
    with closing(Session(program, tmp_path)) as session:
        yield session


def setup_of(child):
    return Setup(*child.heard[0])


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


def test_a_run_writes_to_an_empty_folder_of_its_own(session, children, tmp_path):
    disks = set()
    for place in range(2):
        session.launch()
        disks.add(Path(setup_of(children[place]).scratch))
    assert [disk.parent for disk in disks] == [tmp_path] * 2
    assert [list(disk.iterdir()) for disk in disks] == [[], []]


def test_a_run_is_hidden_until_the_session_is_shown_and_then_it_lingers(session, children, pauses):
    session.launch()
    assert setup_of(children[0]).is_shown is False
    session.is_shown = True
    session.launch()
    assert setup_of(children[1]).is_shown is True
    session.end_run()
    assert pauses == [SHOWN_END_SECONDS]


def test_play_finds_the_snake_on_the_given_disk_and_steers_by_the_known_keys(session, children):
    session.launch()
    children[1].will_show(*coming_to(40), frame(40 + 20j))
    player = session.play(Path("disk"))
    assert player.head.at == 40
    assert setup_of(children[1]).scratch == "disk"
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
    ("texts", "source", "has_answered", "may_be_waiting"),
    [
        (["Score: 0"], "screen.onkey(up, 'Up')", False, False),
        (["Score: 0", "CLICK here"], "", False, True),
        (["Press a key"], "", False, True),
        (["Start"], "", False, True),
        (["5 star", "time: 0"], "", False, False),
        ([], "", True, True),
        ([], "screen.onscreenclick(begin)", False, True),
        ([], "canvas.bind('<Key>', begin)", False, True),
    ],
)
def test_a_game_may_be_waiting_if_it_asks_or_takes_other_input(
    program, tmp_path, texts, source, has_answered, may_be_waiting
):
    session = Session(program._replace(source=source), tmp_path)
    session.player = watching(Frame(texts=[Text(each, 0, 0, 24, 1, True, "") for each in texts]))
    session.player.has_answered = has_answered
    assert session.may_be_waiting() is may_be_waiting


@pytest.mark.parametrize("verdict", list(Verdict))
def test_a_step_is_no_go_only_by_its_own_finding(session, verdict):
    session.findings[Step.FOOD] = Finding(verdict, "")
    assert session.is_no_go(Step.FOOD) == (verdict is Verdict.NO_GO)
    assert not session.is_no_go(Step.TAIL)
