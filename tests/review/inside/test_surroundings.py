"""A program's time, and when it gives a frame."""

import pytest

from snake_game.review.frame import CLOSE, Order, ProgramEnd

pytestmark = pytest.mark.display

IN_A_THREAD = "(thread := threading.Thread(target=lambda: {})).start(); thread.join()"
# Each has the clock at each frame. The last frame is the ending's.
# A window opens with a rest, so the clock starts at 0.005 where there is one.
CLOCKS = {
    "a long sleep": ("time.sleep(60)", [60, 60]),
    "short sleeps with no news": ("for _ in range(5): time.sleep(0.125)", [0.25, 0.5, 0.625]),
    "a look at the clock": ("time.time(); time.monotonic(); time.perf_counter()", [0.015]),
    "a move is news, once": ("pen.setx(1); screen.update(); screen.update()", [0.01, 0.015]),
    "writing is news": ("pen.write('a'); time.sleep(0)", [0.005, 0.005]),
    "a stamp is news": ("pen.stamp(); time.sleep(0)", [0.005, 0.005]),
    "a loop that never rests": ("for _ in range(102): pen.forward(1)", [0.03, 0.055, 0.055]),
    "a few walks between two rests": ("for _ in range(100): pen.forward(1)", [0.005]),
    "a hidden walker": ("pen.hideturtle()\nfor _ in range(102): pen.forward(1)", [0.005]),
    "two walkers": ("pen.forward(1); turtle.Turtle().forward(1)", [0.005]),
    "a walk after a rest": ("pen.forward(1); time.sleep(1); pen.forward(1)", [1.005, 1.005]),
    "a main loop": ("screen.ontimer(screen.bye, 600); screen.mainloop()", [0.255, 0.505, 0.605]),
    "Tk's main loop": ("screen.cv.after('idle', screen.bye); screen.cv.mainloop()", [0.01]),
    "another thread's sleep": (IN_A_THREAD.format("time.sleep(0.01)"), [0]),
}
REFUSALS = {
    "makes a Tk window of its own": "tkinter.Tk().mainloop()",
    "opens a dialog of its own": "screen.cv.wait_window()",
    "has coordinates of its own": "screen.setworldcoordinates(0, 0, 9, 9); screen.update()",
    "draws from a thread": IN_A_THREAD.format("turtle.Screen()"),
}


@pytest.mark.parametrize("case", CLOCKS)
def test_a_frame_comes_at_a_rest_with_news_or_after_a_while(snippet, case):
    source, clocks = CLOCKS[case]
    frames = snippet.frames(source)
    assert frames[-1].ending == ProgramEnd("exit")
    assert [frame.clock for frame in frames] == pytest.approx(clocks)


def test_tcl_starts_in_the_reviews_folder_and_the_program_stays_in_its_own(snippet):
    before = """
import os, tkinter
make, folders = tkinter.Tk.__init__, [os.getcwd()]
tkinter.Tk.__init__ = lambda window: folders.append(os.getcwd()) or make(window)
tkinter.folders = folders
"""
    source = "pen.hideturtle()\n[*tkinter.folders, os.getcwd()]"
    review, tcl, program = snippet.value(source, before=before)
    assert review == tcl != program


def test_the_program_sees_its_own_time_pass(snippet):
    source = "start = time.time(); time.sleep(60)\ntime.time() - start"
    assert snippet.value(source) == pytest.approx(60, abs=0.01)


def test_a_sleep_of_less_than_nothing_fails_as_it_would_at_home(snippet):
    ending = snippet.ending("time.sleep(-1)")
    assert ending.kind == "error"
    assert ending.message.startswith("ValueError")


def test_rests_and_waits_are_counted(snippet):
    frame = snippet.last_frame("""
        for _ in 1, 2: screen.update(); time.sleep(0); time.time(); screen.cv.after(5)
    """)
    assert frame.rests == 1 + 4
    # On a busy machine, each rest may also follow a real wait.
    assert 2 <= frame.untimed_waits <= 5
    assert frame.waits == 4 + frame.untimed_waits


def test_timers_run_when_due_and_in_order_unless_they_are_cancelled(snippet):
    source = """
        after, ran = screen.cv.after, []
        after(1001, ran.append, "early"); after(1000, ran.append, "b"); after(10, ran.append, "a")
        screen.cv.after_cancel(after(10, ran.append, "cancelled")); screen.cv.after_cancel("none")
        after(20, screen.cv.after_cancel, after(30, ran.append, "cancelled when due"))
        time.sleep(0.995); screen.update()
        ran
    """
    assert snippet.value(source) == ["a", "b"]


def test_no_timer_runs_once_the_window_is_closed(snippet):
    source = "screen.ontimer(screen.bye, 1); screen.ontimer(lambda: 1 / 0, 2); screen.update()"
    assert snippet.ending(source) == ProgramEnd("exit")


def test_the_program_cannot_catch_an_error_in_its_timer(snippet):
    source = "screen.ontimer(lambda: 1 / 0)\ntry: screen.update()\nexcept Exception: pass"
    assert snippet.ending(source).message.startswith("ZeroDivisionError")


@pytest.mark.parametrize("what", REFUSALS)
def test_what_cannot_be_followed_is_said(snippet, what):
    message = f"Your program {what}, which the review cannot follow."
    assert snippet.ending(REFUSALS[what]) == ProgramEnd("unsupported", message, "main.py:2")


def test_a_tk_window_that_is_gone_before_the_game_is_no_matter(snippet):
    source = "tkinter.Tk().destroy(); turtle.Turtle('square'); time.sleep(1)"
    assert snippet.last_frame(source).sprites[0].shape == "square"


def test_a_wait_of_the_programs_own_making_is_counted(snippet):
    assert snippet.last_frame("threading.Event().wait(0.03); screen.update()").untimed_waits


def test_with_no_display_the_ending_has_tks_words(snippet, monkeypatch):
    monkeypatch.delenv("DISPLAY")
    message = "no display name and no $DISPLAY environment variable"
    assert snippet.ending("turtle.Screen()") == ProgramEnd("no tk", message)


def test_of_a_broken_tk_the_ending_has_the_first_line(snippet):
    ending = snippet.ending("""
        def fail(*_): raise tkinter.TclError("no init.tcl\\nin this folder\\nor in that")
        tkinter._tkinter.create = fail; turtle.Screen()
    """)
    assert ending == ProgramEnd("no tk", "no init.tcl")


@pytest.mark.parametrize("is_shown", [False, True])
def test_the_window_is_in_view_only_if_it_is_shown(snippet, is_shown):
    source = "time.sleep(1)\nscreen.cv.winfo_toplevel().state()"
    assert snippet.value(source, is_shown=is_shown) == ("normal" if is_shown else "withdrawn")


def test_the_hidden_window_has_the_size_that_was_asked_for(snippet):
    source = "screen.setup(500, 300)\nscreen.window_width(), screen.window_height()"
    assert snippet.value(source) == (500, 300)


def test_whoever_watches_ends_the_program_by_closing_its_window(snippet):
    frames = snippet.frames("screen.mainloop()", Order((CLOSE,)), is_shown=True)
    assert [frame.ending for frame in frames] == [None]


@pytest.mark.parametrize("is_shown", [False, True])
def test_a_window_that_is_shown_is_painted_for_each_frame(snippet, is_shown):
    source = """
        screen.cv.tk.eval("set painted 0; after idle set painted 1"); time.sleep(1)
        screen.cv.tk.eval("set painted") == "1"
    """
    assert snippet.value(source, is_shown=is_shown) == is_shown


def test_a_closed_window_ends_the_main_loop_and_leaves_its_last_picture(snippet):
    frame = snippet.last_frame("pen.setx(5); screen.mainloop()", Order((CLOSE, CLOSE)))
    assert frame.sprites[0].x == 5


def test_a_turtle_that_is_made_after_that_is_seen_in_a_new_window(snippet):
    source = "screen.bye(); turtle.TurtleScreen._RUNNING = True; turtle.Turtle('square')"
    assert [sprite.shape for sprite in snippet.last_frame(source).sprites] == ["square"]


def test_a_main_loop_with_no_timer_gives_a_frame_a_second(snippet):
    frames = snippet.frames("screen.mainloop()", Order(), Order((CLOSE,)))
    assert [frame.clock for frame in frames] == pytest.approx([1.005, 2.005, 2.005])


def test_each_timer_is_a_wait_and_each_delay_an_untimed_one(snippet):
    before, after = snippet.frames("""
        time.sleep(1)
        for _ in 1, 2: screen.ontimer(print, 5); screen.cv.after(5)
    """)
    assert (after.waits - before.waits, after.untimed_waits - before.untimed_waits) == (4, 2)


def test_a_window_of_its_own_is_made_as_it_was_asked_for(snippet):
    source = "[w.winfo_class() for w in (tkinter.Tk(None, None, 'A'), tkinter.Tk(className='B'))]"
    assert snippet.value(source) == ["A", "B"]
