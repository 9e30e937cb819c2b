"""The command as a learner types it: what it prints, and what it leaves alone."""

import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from snake_game.cli.arguments import make_parser
from snake_game.cli.review import WAY_ON
from snake_game.review.judge import show
from snake_game.review.program import find_program
from snake_game.review.session import open_session
from snake_game.review.verdicts import Step
from tests.project.repository import ROOT
from tests.review.planting import PROGRAMS, findings_of, plant, signs, told

# The command as it is, but no busy machine can use up the search's time.
PATIENT = """import runpy, snake_game.review.search as search
search.SEARCH_SECONDS = 3000
runpy.run_module("snake_game", run_name="__main__")"""
COMMAND = [sys.executable, "-c", PATIENT, "review"]
ENVIRONMENT = {"PYTHONPATH": str(ROOT / "src")}
SLIP = {"worm.crawl()": "worm.crawl"}
portable = pytest.mark.portable


def review(*arguments, **environment):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=os.environ | ENVIRONMENT | environment,
        check=False,
    )


def contents(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


@portable
def test_a_game_that_works_gets_eight_lines_its_tips_and_a_way_on():
    done = review(PROGRAMS / "lecture")
    assert done.stdout.startswith("Playing main.py ........\n")
    assert re.findall(r"(?m)^(\d) [\w ]+: Go\.", done.stdout) == list("12345678")
    assert re.findall(r"(?m)^- (\w+ \w+)", done.stdout) == ["Two quick", "The food", "Closing the"]
    assert done.stdout.endswith(f"{WAY_ON}\nSteps passed: 1, 2, 3, 4, 5, 6, 7, 8.\n")
    assert not re.search("sound|game/|ui/", done.stdout)
    assert done.returncode == 0


@portable
def test_our_own_main_gets_no_tip_for_what_it_mends():
    tips = json.loads(review(ROOT / "src/snake_game/main.py", "--json").stdout)["tips"]
    assert not [tip for tip in tips if re.match("Two quick|Closing", tip["message"])]


@pytest.mark.display
@pytest.mark.parametrize(
    ("style", "edits", "tip"),
    [
        ("leapfrog", {'write("Ende")': 'write("Ende"); exit()'}, "The window vanishes"),
        (
            "sprout",
            {"    for piece, leader": "    window.update()\n    for piece, leader"},
            "flashes",
        ),
        ("lecture", {"    worm.crawl()": "    input('Which way?')"}, "input() stops the game"),
        ("lecture", {"screen.listen()": "screen.listen(); apple.jump"}, "names jump"),
    ],
)
def test_a_flaw_that_no_step_is_about_gets_a_tip(tmp_path, style, edits, tip):
    done = review(plant(tmp_path, style, edits))
    assert tip in done.stdout.partition("Tips:")[2]
    assert done.returncode == 0


@portable
def test_json_names_the_line_of_a_no_go_and_is_the_same_each_time(tmp_path):
    folder = plant(tmp_path, "lecture", SLIP)
    done = review(folder, "--json")
    assert json.loads(done.stdout)["steps"][1] == {
        "step": 2,
        "name": "moving",
        "verdict": "no-go",
        "message": "The snake should keep moving by itself, but it stands still. Look at its"
        " brackets.",
        "file": "main.py",
        "line": 28,
        "code": "    worm.crawl",
        "answer": None,
    }
    assert done.returncode == 1
    with_answer = review(folder, "--json", "--answer").stdout
    assert with_answer == done.stdout.replace(
        'crawl",\n      "answer": null', 'crawl",\n      "answer": "    worm.crawl()"'
    )


@portable
def test_the_line_is_quoted_after_the_verdicts_and_mended_only_on_request(tmp_path):
    folder = plant(tmp_path, "lecture", SLIP)
    before = contents(tmp_path)
    asked, told = review(folder, "--answer").stdout, review(folder).stdout
    line = "One small change mends step 2, Moving. It is in main.py:28:\n  |     worm.crawl\n"
    assert re.search(rf"(?s)8 High score.*Ctrl\+C stops that. \.+\n\n{re.escape(line)}", told)
    assert "crawl()" not in told
    assert f'review "{folder}" --answer' in told
    assert told.endswith("--show 2\nSteps passed: 1.\n")
    assert f"{line}Look at its brackets.\nIt works like this:\n  |     worm.crawl()\n" in asked
    assert contents(tmp_path) == before


@pytest.mark.display
def test_ctrl_c_ends_the_search_quietly_and_the_verdicts_stand(tmp_path):
    folder = plant(tmp_path, "lecture", {"apple.jump()": "pass"})
    with subprocess.Popen(
        [*COMMAND, folder],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | ENVIRONMENT | {"TMPDIR": str(scratch := tmp_path / "scratch")},
        preexec_fn=lambda: (scratch.mkdir(), signal.signal(signal.SIGINT, signal.SIG_DFL)),
    ) as command:
        told = b""
        while not told.endswith(b"stops that. ."):
            told += command.stdout.read(1) or pytest.fail(told.decode())
        children = children_of(command.pid)
        command.send_signal(signal.SIGINT)
        rest, errors = command.stdout.read(), command.stderr.read()
    assert (command.returncode, errors) == (1, b"")
    assert rest.endswith(b"--show 4\nSteps passed: 1, 2, 3, 6.\n")
    assert not any(map(is_running, children))
    assert list(scratch.iterdir()) == []


@portable
def test_show_says_what_to_watch():
    done = review(PROGRAMS / "lecture", "--show", 1)
    assert "1 Body: Go." in done.stdout
    assert "Watch whether the segments lie in a row." in done.stdout
    assert done.stderr == ""


@portable
def test_the_window_is_in_view_only_when_a_step_is_shown(tmp_path):
    telling = {"worm.crawl()": "worm.crawl(); points.write(screen.getcanvas().winfo_viewable())"}
    with open_session(find_program(plant(tmp_path, "lecture", telling))) as session:
        assert session.play().frame.texts[-1].words == "0"
        show(session, Step.BODY)
        assert session.player.frame.texts[-1].words == "1"


@portable
def test_files_stay_as_they_were_even_one_named_by_its_full_path(tmp_path):
    record = tmp_path / "elsewhere.txt"
    record.write_text("0")
    log = f"""import os, platform, shelve
open('log.txt', 'a').write(platform.system()); os.makedirs('saves', exist_ok=True)
with shelve.open({str(tmp_path / "shelf")!r}) as shelf: shelf["best"] = 1
worm = """
    folder = plant(tmp_path, "lecture", {'"best.txt"': repr(str(record)), "worm = ": log})
    before = contents(tmp_path)
    findings = findings_of(folder)
    assert signs(findings) == "GGGGGGGG", told(findings)
    assert contents(tmp_path) == before


@portable
@pytest.mark.parametrize(
    "line",
    [
        "os.remove(RECORD)",
        "os.rename('best.txt', RECORD)",
        "os.open(RECORD, os.O_WRONLY | os.O_TRUNC)",
        "import sqlite3; sqlite3.connect(RECORD + '.db').execute('create table t(n)')",
        "import subprocess; subprocess.run([sys.executable, '-c', 'open(\"new\", \"w\")'])",
    ],
)
def test_files_are_not_changed_in_any_other_way(tmp_path, line):
    line = line.replace("RECORD", repr(str(tmp_path / "lecture" / "best.txt")))
    folder = plant(tmp_path, "lecture", {"worm = ": f"import os, sys; {line}\nworm = "})
    before = contents(tmp_path)
    findings = findings_of(folder)
    assert "the review stopped it" in findings[1].message
    assert signs(findings) == "????????"
    assert contents(tmp_path) == before


@portable
@pytest.mark.parametrize(
    ("line", "words", "expected"),
    [
        ("while True: pass", "5 seconds without", "X???????"),
        ("while True: print('x' * 99)", "printed without end", "X???????"),
        (
            "big = [b'x' * 10**8 + bytes(n) for n in range(15)]; exec('while 1: 0')",
            "giga",
            "X???????",
        ),
        ("input('Your name? ')", "waits for input", "????????"),
    ],
)
def test_a_runaway_is_stopped_and_told_so(tmp_path, line, words, expected):
    findings = findings_of(plant(tmp_path, "lecture", {"worm = ": f"{line}\nworm = "}))
    assert words in findings[1].message
    assert signs(findings) == expected


@pytest.mark.display
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_no_process_outlives_a_review_that_is_stopped(tmp_path, stop):
    folder = plant(tmp_path, "lecture", {"worm = ": "while True: pass\nworm = "})
    with subprocess.Popen(
        [*COMMAND, folder],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | ENVIRONMENT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        while not (children := children_of(command.pid)):
            time.sleep(0.05)
        time.sleep(1)
        command.send_signal(stop)
        assert command.communicate()[1] == b""
    deadline = time.monotonic() + (30 if stop == signal.SIGTERM else 0)
    while any(map(is_running, children)) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert not any(map(is_running, children))


def children_of(pid):
    return subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, text=True).stdout.split()


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a display be missing")
def test_with_no_display_it_says_so_in_one_line():
    done = review(PROGRAMS / "lecture", "--json", DISPLAY="")
    assert re.fullmatch(r"(cannot open a window|this Python has no tkinter).*\n", done.stderr)
    assert done.stdout == ""


@pytest.mark.parametrize("arguments", [["--show", "9"], ["--show", "1", "--json"]])
def test_wrong_options_are_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        make_parser().parse_args(["review", "folder", *arguments])


def test_the_way_on_names_pages_and_commands_that_exist():
    for page in re.findall(r"docs/[\w-]+\.md", WAY_ON):
        assert (ROOT / page).exists()
    for command in re.findall(r"snake_game (.*FILE)", WAY_ON):
        assert make_parser().parse_args(command.split())
