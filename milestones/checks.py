"""Runs the gates' commands side by side, and no test twice.

pytest is asked which tests each of its commands selects. Every such test then runs once, and a
command's verdict comes from its own tests alone.
"""

import ctypes
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from progress import showing_progress

FOLDER = Path(__file__).resolve().parent
GO, NO_GO, OWNER = "Go", "No-Go", "for the owner"
PYTEST = "python -m pytest"
# Doxygen's filter is run by the name "python", which should be this one.
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
XVFB = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24"]
X11_TOOLS = ["openbox", "xdotool", "wmctrl", "xwininfo", "setxkbmap"]
# The programs that the tests of each marker need.
PROGRAMS = {
    "doxygen": ["doxygen"],
    "portable": [],
    "display": X11_TOOLS,
    "browser": [*X11_TOOLS, "chromium"],
}
# What the dev extra installs, by the names under which it is imported.
DEV_MODULES = ["pytest", "xdist", "hypothesis", "ruff", "mypy"]
ONLINE_MODULES = ["websockets", "cryptography", "segno"]
# Real-window tests wait for much of their time, so several can share a core.
DISPLAYS = 4


class Verdict(NamedTuple):
    """Go, No-Go or for the owner; and what the owner should know beside it."""

    word: str
    note: str = ""


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """Return the verdict on a whole from those on its parts. With no part, a person must judge."""
    verdicts = list(verdicts)
    word = min((each.word for each in verdicts), key=[NO_GO, OWNER, GO].index, default=OWNER)
    return Verdict(word, "; ".join(dict.fromkeys(each.note for each in verdicts if each.note)))


def is_windows() -> bool:
    """Tell whether this is Windows itself. Wine runs its Python, but proves nothing about it."""
    return sys.platform == "win32" and not hasattr(ctypes.windll.ntdll, "wine_get_version")


def has(program: str) -> bool:
    """Tell whether the program is installed."""
    return shutil.which(program, path=PATH) is not None


def require_dev_extra() -> None:
    """Say what to install and exit with 2, unless the checks can run. That is no verdict."""
    if lacking := [name for name in DEV_MODULES + ONLINE_MODULES if not find_spec(name)]:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        # PowerShell runs a quoted path only after an ampersand.
        python = f"& {python}" if sys.platform == "win32" and " " in python else python
        print(
            f"Nothing was checked, as this Python lacks {', '.join(lacking)}.",
            f"Run this in {FOLDER.parent}, and try again:",
            f'{python} -m pip install -e ".[dev]"',
            sep="\n",
            file=sys.stderr,
        )
        sys.exit(2)


@cache
def what_lacks(marker: str) -> str:
    """Say what this system lacks to run the tests of that marker; or ""."""
    lacking = [program for program in PROGRAMS.get(marker, []) if not has(program)]
    if marker == "browser" and not find_spec("playwright"):
        lacking.append("the browser extra")
    if marker in ("display", "browser") and sys.platform != "linux":
        lacking = ["Linux"]
    needs_x11 = marker in ("portable", "display", "browser") and sys.platform == "linux"
    if needs_x11 and not (has("xvfb-run") or os.environ.get("DISPLAY")):
        lacking.append("xvfb-run or a display")
    return f"needs {', '.join(lacking)}" if lacking else ""


def run(words: Sequence[str], *, has_display: bool = False) -> subprocess.CompletedProcess[str]:
    """Run a program in the project's folder, and take all that it prints."""
    environment = os.environ | {"PATH": PATH, "PYTHONIOENCODING": "utf-8"}
    if not has_display:
        environment.pop("DISPLAY", None)
    elif sys.platform == "linux" and has("xvfb-run"):
        words = [*XVFB, *words]
    return subprocess.run(
        words,
        cwd=FOLDER.parent,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def verdict_of(command: str) -> Verdict:
    """Run a command that is not pytest."""
    program, *arguments = shlex.split(command)
    if lack := what_lacks(program):
        return Verdict(OWNER, f"not run: {lack}")
    if program != "python" and not has(program):
        return Verdict(NO_GO, f"{program} is not installed")
    result = run([sys.executable if program == "python" else program, *arguments])
    if result.returncode:
        print(f"{command}\n{result.stdout[-3000:]}", file=sys.stderr)
    return Verdict(NO_GO if result.returncode else GO)


def ask_pytest(job: str, question: object, *, has_display: bool = False) -> dict:
    """Return the answer of pytest_runner.py, which is empty if it has crashed."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "question.json")
        file.write_text(json.dumps(question))
        runner = [sys.executable, str(FOLDER / "pytest_runner.py"), job, str(file)]
        result = run(runner, has_display=has_display)
        print(result.stdout, end="", file=sys.stderr)
        answer = file.with_name("answer.json")
        return json.loads(answer.read_bytes()) if answer.exists() else {}


def run_tests(markers_of: dict[str, list[str]]) -> dict[str, str]:
    """Run the tests that need no display in one process, and share the rest out among displays."""
    outcomes, plain, windowed = {}, [], []
    for test, markers in markers_of.items():
        if lack := next(filter(None, map(what_lacks, markers)), ""):
            outcomes[test] = f"skipped: {lack}"
        elif {"portable", "display", "browser"} & set(markers):
            windowed.append(test)
        else:
            plain.append(test)
    displays = DISPLAYS if sys.platform == "linux" and has("xvfb-run") else 1
    batches = [plain, *(windowed[first::displays] for first in range(displays))]
    with (
        showing_progress(len(plain + windowed)) as tallies,
        ThreadPoolExecutor(len(batches)) as pool,
    ):

        def run_batch(number: int, batch: list[str]) -> dict[str, str]:
            question = {"tests": batch, "tally": str(tallies / f"{number}")}
            return ask_pytest("run", question, has_display=batch is not plain) if batch else {}

        for answer in pool.map(run_batch, range(len(batches)), batches):
            outcomes |= answer
    return outcomes


def verdicts_of_pytest(commands: list[str]) -> dict[str, Verdict]:
    """Judge each command by its own tests, and say what became of every test."""
    print("Finding the tests.", file=sys.stderr)
    selected = ask_pytest("select", {command: shlex.split(command)[3:] for command in commands})
    markers_of = {test: markers for tests in selected.values() for test, markers in tests.items()}
    outcomes = dict.fromkeys(markers_of, "lost in a crash") | run_tests(markers_of)
    others = {test: outcome for test, outcome in outcomes.items() if outcome != "passed"}
    print(f"{len(outcomes) - len(others)} of {len(outcomes)} tests passed.", file=sys.stderr)
    for outcome, count in Counter(others.values()).items():
        first = next(test for test in others if others[test] == outcome)
        print(f"{count} {outcome} ({first}{' and more' * (count > 1)})", file=sys.stderr)
    return {
        command: verdict_on([outcomes[test] for test in selected.get(command, {})], command)
        for command in commands
    }


def verdict_on(outcomes: list[str], command: str) -> Verdict:
    """A skipped test leaves its row to the owner, unless the row asks only how pytest exits."""
    others = Counter(outcome for outcome in outcomes if outcome != "passed")
    counts = [f"{outcomes.count('passed')} passed", *(f"{n} {each}" for each, n in others.items())]
    if not outcomes:
        return Verdict(NO_GO, "it selects no test")
    if not all(outcome.startswith("skipped") for outcome in others):
        return Verdict(NO_GO, ", ".join(counts))
    return Verdict(OWNER if others and command != PYTEST else GO, ", ".join(counts) * bool(others))


@contextmanager
def keeping_bytecode() -> Iterator[None]:
    """Where Python may leave no bytecode behind, each window would compile the whole game anew."""
    with tempfile.TemporaryDirectory() as folder:
        if os.environ.pop("PYTHONDONTWRITEBYTECODE", ""):
            os.environ["PYTHONPYCACHEPREFIX"] = folder
        yield


def verdicts_of(commands: Iterable[str]) -> dict[str, Verdict]:
    """Return the verdict on each command."""
    distinct = list(dict.fromkeys(commands))
    tests = [command for command in distinct if command.startswith(PYTEST)]
    # One after the other, as two runs of mypy would share its cache.
    with keeping_bytecode(), ThreadPoolExecutor(1) as pool:
        others = {each: pool.submit(verdict_of, each) for each in distinct if each not in tests}
        verdicts = verdicts_of_pytest(tests) if tests else {}
        for command, other in others.items():
            if not other.done():
                print(f"Waiting for {command}", file=sys.stderr)
                other.result()
    return verdicts | {command: other.result() for command, other in others.items()}
