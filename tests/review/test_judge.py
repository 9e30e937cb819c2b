"""How the findings bear on each other. Each trial here has a set outcome, and no game runs."""

from types import SimpleNamespace

import pytest

from snake_game.review import judge as judging
from snake_game.review.frame import Conditions, End, Frame, Measure, ProgramEnd, Text
from snake_game.review.judge import TRIALS, find_tips, judge, played_for, show
from snake_game.review.player import TrialPlayer
from snake_game.review.program import Program
from snake_game.review.run import Closed, Halted
from snake_game.review.session import open_session
from snake_game.review.verdicts import (
    CannotTell,
    Finding,
    Mishap,
    NoGo,
    Step,
    Tip,
    Verdict,
    go,
    not_yet,
)
from tests.review.planting import signs
from tests.review.test_frames import at

NOTHING_YET = not_yet("Nothing is there.")


def halted(message="NameError: x", place="main.py:7", kind=End.ERROR):
    return Halted(ProgramEnd(kind, message, place))


def text(words):
    return Text(words, 0, 0, 24, 1, True, "")


@pytest.fixture
def session(tmp_path):
    with open_session(Program(tmp_path / "main.py", tmp_path, "")) as session:
        run = SimpleNamespace(linger=int, close=int)
        frame = Frame(half_width=300, half_height=300)
        session.player = TrialPlayer(SimpleNamespace(**vars(run), frame=frame), {})
        yield session


@pytest.fixture
def judged(session, monkeypatch):
    """`judged(KEYS=outcome)` has that step's trial return or raise it. Any other is a Go.

    A list has an outcome for each time that the trial is played.
    """

    def judged(**outcomes):
        for step, trial in TRIALS.items():

            def play(session, step=step):
                session.players.append(session.player)
                outcome = outcomes.get(step.name, go("Fine."))
                outcome = outcome.pop(0) if isinstance(outcome, list) else outcome
                if isinstance(outcome, Exception):
                    raise outcome
                if outcome.verdict is Verdict.GO:
                    session.usable.add(step)
                return outcome

            monkeypatch.setitem(TRIALS, step, trial._replace(play=play))
        return judge(session, lambda: None)

    return judged


def test_the_findings_come_in_the_order_of_the_lectures(judged):
    assert list(judged().items()) == [(step, Finding(Verdict.GO, "Fine.")) for step in Step]


def test_a_no_go_is_in_the_way_of_the_steps_that_build_on_it(judged):
    findings = judged(FOOD=NoGo("It lies still."))
    assert signs(findings) == "GGGX?G??"
    assert findings[Step.FOOD] == Finding(Verdict.NO_GO, "It lies still.", "")
    assert findings[Step.TAIL].message == "The No-Go of step 4 is in the way."


def test_of_several_no_gos_the_one_that_it_needs_is_named(judged):
    findings = judged(FOOD=NoGo("One."), WALLS=NoGo("Two."))
    assert findings[Step.SCORE].message == "The No-Go of step 4 is in the way."


def test_behind_a_step_in_doubt_the_last_no_go_is_named(judged):
    findings = judged(WALLS=NoGo("One."), FOOD=CannotTell("No food was seen."))
    assert findings[Step.FOOD] == Finding(Verdict.UNKNOWN, "No food was seen.")
    assert findings[Step.SCORE].message == "The No-Go of step 6 is in the way."


def test_behind_a_step_in_doubt_with_no_fault_all_is_unknown(judged):
    findings = judged(KEYS=CannotTell("No key was found."))
    assert findings[Step.FOOD] == Finding(Verdict.UNKNOWN, "It cannot be tried without step 3.")


def test_what_builds_on_a_step_that_is_not_built_is_not_built_either(judged):
    findings = judged(MOVING=NOTHING_YET)
    assert signs(findings) == "G-------"
    assert findings[Step.MOVING].message == "Nothing is there."
    assert findings[Step.TAIL].message == "This builds on step 2."


@pytest.mark.parametrize(
    ("seen", "expected"),
    [
        ({"keys": {"Up": "main.py:3"}}, "G-?-----"),
        ({"sprites": (at(0, 0, is_scattered=True),)}, "G--?----"),
        ({"texts": (text("Score: 0"),)}, "G---?---"),
        ({"texts": (text("Punkte 0 Rekord 5"),)}, "G---?--?"),
    ],
)
def test_a_step_that_is_begun_but_cannot_be_played_is_unknown(judged, session, seen, expected):
    session.player.run.frame = session.player.frame._replace(**seen)
    assert signs(judged(MOVING=NOTHING_YET)) == expected


def test_walls_are_begun_if_a_coordinate_is_compared(judged, session):
    session.player.readings = {"any": Measure(0, 0, 20, "main.py:9", "xcor")}
    assert signs(judged(MOVING=NOTHING_YET)) == "G----?--"


def test_a_no_go_stands_once_it_is_seen_again_and_the_second_look_has_no_wishes(judged, session):
    assert judged(TAIL=[NoGo("First."), NoGo("Again.")])[Step.TAIL].message == "First."
    assert session.sightings == {
        Step.TAIL: (Step.TAIL, [Conditions(), Conditions(22, has_wishes=False)])
    }


def test_a_fault_that_needs_some_luck_stands_too(judged):
    assert signs(judged(TAIL=[NoGo("One."), go("Fine."), Mishap(), NoGo("Two.")])) == "GGGGGGXG"


def test_a_fault_that_is_not_seen_again_is_unknown(judged):
    assert judged(TAIL=[NoGo("It bit."), *[go("Fine.")] * 3])[Step.TAIL] == Finding(
        Verdict.UNKNOWN, "This was seen in only one game of 4: It bit."
    )


def test_after_a_mishap_the_trial_is_played_with_other_luck(judged):
    assert signs(judged(TAIL=[Mishap(), go("Fine.")], SCORE=Mishap())) == "GGGG?GG?"


def test_a_fault_that_one_trial_finds_in_another_step_counts_there(judged):
    findings = judged(WALLS=NoGo("It bites.", "main.py:4", step=Step.TAIL))
    assert findings[Step.TAIL] == Finding(Verdict.NO_GO, "It bites.", leads=("main.py:4",))
    assert findings[Step.WALLS].message == "The No-Go of step 7 is in the way."


def test_an_error_says_when_it_came(judged):
    findings = judged(FOOD=halted())
    assert signs(findings) == "GGGX?G??"
    assert findings[Step.FOOD].message.startswith("At a meal, your program stopped with NameError")


def test_an_error_that_comes_with_any_new_record_is_the_high_scores(judged, session):
    session.player.own, session.player.head = {0}, at(300, 0)
    assert signs(judged(TAIL=halted(), HIGH_SCORE=halted())) == "GGGGGG?X"


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (halted(), "GGGG?XG?"),
        (halted(place="main.py:8"), "GGGG?XG?"),
        (halted("NameError: y", "main.py:8"), "GGGGXXG?"),
        (halted("TypeError: y"), "GGGGXXG?"),
    ],
)
def test_one_error_gives_one_no_go_however_often_it_comes(judged, second, expected):
    findings = judged(WALLS=halted(), SCORE=second)
    assert signs(findings) == expected
    assert ("step 6 is in the way" in findings[Step.SCORE].message) == (expected[4] == "?")


def test_any_error_but_an_unknown_name_is_another_fault_on_another_line(judged):
    first, second = (halted("TypeError: y", f"main.py:{line}") for line in (7, 8))
    assert signs(judged(WALLS=first, SCORE=second)) == "GGGGXXG?"


def test_an_error_at_the_start_is_a_no_go(judged):
    assert signs(judged(BODY=halted())) == "X???????"


def test_an_error_at_the_start_after_the_reviews_own_answer_is_no_fault(judged, session):
    session.player.has_answered = True
    assert judged(BODY=halted())[Step.BODY] == Finding(
        Verdict.UNKNOWN, "Your program asks a question, and failed on the review's answer."
    )


def test_a_later_error_is_a_fault_whatever_was_answered(judged, session):
    session.player.has_answered = True
    assert signs(judged(TAIL=halted())) == "GGGGGGXG"


@pytest.mark.parametrize(
    ("outcomes", "head", "expected"),
    [
        ({"TAIL": halted(), "HIGH_SCORE": halted()}, at(230, 0), "GGGGGGX?"),
        ({"TAIL": halted(), "HIGH_SCORE": halted()}, at(231, 0), "GGGGGG?X"),
        ({"SCORE": halted(), "TAIL": halted()}, at(300, 0), "GGGGXG??"),
        (dict.fromkeys(("TAIL", "HIGH_SCORE"), NoGo("So, it is.", "a:1")), at(300, 0), "GGGGGGX?"),
    ],
)
def test_only_an_error_at_a_wall_moves_to_the_high_score(judged, session, outcomes, head, expected):
    session.player.own, session.player.head = {0}, head
    findings = judged(**outcomes)
    assert signs(findings) == expected
    assert f"step {expected.index('X') + 1} is" in findings[expected.index("?") + 1].message


def test_an_error_at_any_crash_stays_the_walls(judged, session):
    session.player.own, session.player.head = {0}, at(300, 0)
    session.usable.add(Step.WALLS)
    assert signs(judged(WALLS=halted(), HIGH_SCORE=halted())) == "GGGGGXG?"


def test_a_step_keeps_its_first_no_go(judged):
    findings = judged(WALLS=NoGo("One."), TAIL=NoGo("Two.", step=Step.WALLS))
    assert findings[Step.WALLS].message == "One."


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (NoGo("Later, it died, alas.", "a:1", "a:3"), "GGGG?XG?"),
        (NoGo("Later, it hid, alas.", "a:1"), "GGGGXXG?"),
    ],
)
def test_two_no_gos_are_one_if_only_their_moments_differ(judged, second, expected):
    assert (
        signs(judged(WALLS=NoGo("First, it died, alas.", "a:1", "a:2"), SCORE=second)) == expected
    )


def test_a_no_go_keeps_the_test_that_decided(judged):
    test = Measure(0, 0, 20, "main.py:9", "xcor")
    assert judged(TAIL=NoGo("It bit.", test=test))[Step.TAIL].test == test


@pytest.mark.parametrize(("kind", "verdict"), [(End.STUCK, "X"), (End.ERROR, "?")])
def test_only_a_program_that_is_stuck_is_not_played_twice(judged, session, kind, verdict):
    assert signs(judged(TAIL=[halted(kind=kind), *[go("Fine.")] * 3]))[6] == verdict


def test_what_a_trial_learnt_before_its_first_fault_is_kept_and_no_more(session, monkeypatch):
    def play(session):
        session.walls, session.food_id = [1], session.conditions.seed
        raise NoGo("It is hidden.")

    monkeypatch.setitem(TRIALS, Step.BODY, TRIALS[Step.BODY]._replace(play=play))
    judge(session, lambda: None)
    assert session.food_id == Conditions().seed


def test_an_error_about_a_file_that_was_not_copied_is_no_fault(judged, session):
    session.copy.left_out.add("song.wav")
    assert signs(judged(TAIL=halted("FileNotFoundError: 'song.wav'"))) == "GGGGGG?G"


@pytest.mark.parametrize(
    ("step", "has_answered", "message"),
    [
        ("KEYS", False, "When a key was pressed, your program stopped with Exception: oops."),
        ("KEYS", True, "No turn."),
        ("BODY", False, "No turn."),
    ],
)
def test_an_error_in_a_keys_function_explains_what_went_wrong(
    judged, session, step, has_answered, message
):
    session.player.error = ProgramEnd(End.ERROR, "Exception: oops", "main.py:3")
    session.player.has_answered = has_answered
    assert judged(**{step: NoGo("No turn.")})[Step[step]].message == message


def test_the_lines_that_ran_are_kept_for_each_trial(judged, session):
    session.player.frames = [Frame(lines=("a:2", "a:1")), Frame(lines=("a:3",))]
    judged()
    assert list(session.lines[Step.TAIL]) == ["a:2", "a:1", "a:3"]


def without_brackets(session, source="def grow(self): 0\nsnake.grow"):
    session.program = session.program._replace(source=source)
    session.player.frames = [Frame(uncalled={"main.py:2": "grow"})]


def test_a_step_that_is_only_missing_a_pair_of_brackets_is_a_no_go(judged, session):
    without_brackets(session)
    findings = judged(WALLS=NOTHING_YET, TAIL=NOTHING_YET)
    assert signs(findings) == "GGGGGX-?"
    assert findings[Step.WALLS] == Finding(
        Verdict.NO_GO, "Your program names grow, but nothing comes of that.", leads=("main.py:2",)
    )


def test_a_function_that_is_called_elsewhere_gets_only_a_tip(judged, session, monkeypatch):
    monkeypatch.setattr(judging, "TIPS", [])
    without_brackets(session, "def grow(self): 0\nsnake.grow\nsnake.grow()")
    assert signs(judged(TAIL=NOTHING_YET)) == "GGGGGG-G"
    tip = Tip("A line names grow, but without brackets it is not called.", "main.py:2")
    assert find_tips(session) == [tip]


@pytest.mark.parametrize(("asks", "length", "tips"), [(True, 2, 1), (True, 1, 0), (False, 2, 0)])
def test_a_snake_that_is_steered_by_input_gets_a_tip(judged, session, asks, length, tips):
    snake = tuple(at(20 * number, 0) for number in range(length))
    session.player.frames = [session.player.frame._replace(sprites=snake, is_in_terminal=asks)]
    judged()
    assert [tip.startswith("input() stops the game") for tip in session.tips] == [True] * tips


def test_the_line_of_a_no_go_gets_no_tip_as_well(judged, session, monkeypatch):
    monkeypatch.setattr(judging, "TIPS", [raising(NoGo("It bit."))])
    judged(TAIL=NoGo("It bit.", "a:1", "a:2"), SCORE=NoGo("It is hidden.", ""))
    for place in ("a:1", "a:2", ""):
        session.give_tip(f"At {place}.", place)
    assert [tip.place for tip in find_tips(session)] == ["a:2", ""]


def test_a_fault_is_shown_in_the_trial_and_with_the_luck_that_first_found_it(judged, session):
    judged(WALLS=[Mishap(), *[NoGo("It bites.", step=Step.TAIL)] * 2, go("Fine.")])
    assert played_for(session, Step.TAIL) is Step.WALLS
    show(session, Step.WALLS)
    assert session.conditions == Conditions(22, has_wishes=False)
    show(session, Step.KEYS)
    assert session.conditions == Conditions()


def raising(error):
    def play(_):
        raise error

    return play


def test_a_tip_that_cannot_be_tried_is_left_out(session, monkeypatch):
    looks = [raising(CannotTell()), raising(halted()), lambda _: None, lambda it: Tip(it.program)]
    monkeypatch.setattr(judging, "TIPS", looks)
    assert find_tips(session) == [Tip(session.program)]


@pytest.mark.parametrize("ending", [CannotTell(), NoGo(""), halted(), Closed()])
def test_a_trial_that_is_shown_may_end_in_any_way(session, monkeypatch, ending):
    shown = []

    def play(session):
        shown.append(session.is_shown)
        raise ending

    monkeypatch.setitem(TRIALS, Step.BODY, TRIALS[Step.BODY]._replace(play=play))
    show(session, Step.BODY)
    assert shown == [True]
