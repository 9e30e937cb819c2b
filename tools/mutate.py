"""Mutation testing: `python -m tools.mutate [GROUP ...] [--survivors]`. It needs `fork`.

The tests are collected once. Each mutant then lives in a child process, so no file is changed.
"""

import argparse
import gc
import importlib.machinery
import multiprocessing
import os
import shelve
import signal
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path
from types import CodeType, FrameType, FunctionType
from typing import Any, Final, NamedTuple

import hypothesis
import pytest

from tools.mutants import Mutant, mutants_of

ROOT: Final = Path(__file__).resolve().parents[1]
PACKAGE: Final = ROOT / "src" / "snake_game"
LEAST_SHARE: Final = 0.95
## A child that is still there after this long is stuck or starved. That is no kill.
CLOCK_SECONDS: Final = 90
## A test that took longer to fail may have met a deadline of its own, so it must fail twice.
SLOW_SECONDS: Final = 1.0
KILLED, TIMEOUT, SURVIVED, STALLED = "killed", "timeout", "survived", "stalled"

## The files of each group, as patterns in the package, and its tests, as patterns in tests/.
GROUPS: Final = {
    "pieces": (
        "snake food scoreboard monster moving_fruit teleporter wanderer hunter golden_fruit "
        "playfield wrapping_edges",
        "test_snake test_pieces_alone test_lecture test_hard test_later_pieces",
    ),
    "round": (
        "main game/arena game/teleporting core/grid core/dice",
        "test_main test_arena test_lecture test_hard test_later_pieces core/test_grid "
        "core/test_dice",
    ),
    "goals": ("game/goal core/levels/par look/goal_captions", "test_goal test_later_pieces"),
    "replays": (
        "core/replays/* game/recording",
        "core/test_replay_file test_recording test_replays test_stored_data",
    ),
    "storage": (
        "core/storage/*",
        "core/test_records core/test_players core/test_settings core/test_damaged_stores "
        "core/test_migration core/test_files core/test_kept_rounds core/test_progress "
        "core/test_stores test_stored_data",
    ),
}


class Outcome(NamedTuple):
    """What became of a mutant, and in which test."""

    verdict: str
    test: str = ""
    is_slow: bool = False


class Reach:
    """Notes which lines of the package run, in any thread."""

    def __init__(self, files: Sequence[Path]) -> None:
        """Begin to watch those files."""
        self._files = set(map(str, files))
        self.lines: set[tuple[str, int]] = set()
        sys.settrace(self._on_call)
        threading.settrace(self._on_call)

    def _on_call(self, frame: FrameType, *_: object) -> Callable[..., Any] | None:
        return self._on_line if frame.f_code.co_filename in self._files else None

    def _on_line(self, frame: FrameType, *_: object) -> None:
        self.lines.add((frame.f_code.co_filename, frame.f_lineno))


def files_in(folder: Path, patterns: str) -> list[Path]:
    """Return the Python files that the patterns name."""
    return [file for each in patterns.split() for file in sorted(folder.glob(f"{each}.py"))]


def in_child(job: Callable[[], Any], clock_seconds: float | None = CLOCK_SECONDS) -> Any:  # noqa: ANN401
    """Return what the job returns in a copy of this process, or the Outcome of its death."""
    reader, writer = multiprocessing.Pipe(duplex=False)
    with tempfile.TemporaryDirectory() as folder, reader, writer:
        if not (child := os.fork()):
            try:
                os.setpgid(0, 0)
                # A mutant of the storage may write to the home folder, or to the working one.
                os.chdir(folder)
                os.environ["HOME"] = tempfile.tempdir = folder
                for stream in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
                writer.send(job())
            finally:
                os._exit(1)
        writer.close()
        try:
            return reader.recv() if reader.poll(clock_seconds) else Outcome(STALLED)
        except EOFError:
            ending = os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT).si_status
            return Outcome(TIMEOUT if ending == signal.SIGPROF else STALLED)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child, signal.SIGKILL)
            os.waitpid(child, 0)


def run_test(item: pytest.Item) -> str:
    """Return why the test fails, or "". Pytest's own report would take longer than most tests."""
    try:
        with suppress(pytest.skip.Exception):
            item.ihook.pytest_runtest_setup(item=item)
            item.ihook.pytest_runtest_call(item=item)
        item.ihook.pytest_runtest_teardown(item=item, nextitem=None)
    except BaseException as error:  # noqa: BLE001 - pytest.fail and sys.exit raise no Exception
        return repr(error)
    return ""


def survey(items: Sequence[pytest.Item], files: Sequence[Path]) -> tuple[dict, dict] | str:
    """Return the tests that reach each line, and each test's processor time; or a failure."""
    reach, tests_at, costs = Reach(files), defaultdict(set), {}
    for item in items:
        reach.lines, start = set(), time.process_time()
        if failure := run_test(item):
            return f"{item.nodeid} fails with no mutant: {failure}"
        costs[item.nodeid] = time.process_time() - start
        for line in list(reach.lines):
            tests_at[line].add(item.nodeid)
    return tests_at, costs


def first_failure(items: Sequence[pytest.Item], costs: dict[str, float]) -> Outcome:
    """Run the tests that `costs` names, in its order, each with a limit on its processor time."""
    by_name = {item.nodeid: item for item in items}
    for test, cost in costs.items():
        signal.setitimer(signal.ITIMER_PROF, 1 + 3 * cost)
        start = time.monotonic()
        if test not in by_name or run_test(by_name[test]):
            return Outcome(KILLED, test, time.monotonic() - start > SLOW_SECONDS)
    return Outcome(SURVIVED)


def with_tests(files: Sequence[Path], job: Callable[[list[pytest.Item]], Any]) -> Any:  # noqa: ANN401
    """Collect the tests, and return what the job makes of them; None if they do not import."""
    results = []

    class Plugin:
        def pytest_runtestloop(self, session: pytest.Session) -> bool:
            results.append(None if session.testsfailed else job(session.items))
            return True

    options = ["-sqq", "--assert=plain", "--tb=line", "-pno:cacheprovider"]
    pytest.main([*options, *map(str, files)], [Plugin()])
    return results[0] if results else None


def by_import(mutant: Mutant, files: Sequence[Path], costs: dict[str, float]) -> Outcome:
    """Import the game and its tests afresh, through a hook that hands over the mutant."""
    loader, plain = (
        importlib.machinery.SourceFileLoader,
        importlib.machinery.SourceFileLoader.get_code,
    )
    loader.get_code = lambda self, name: (
        mutant.module if self.path == mutant.module.co_filename else plain(self, name)
    )
    for name in [name for name in sys.modules if name.split(".")[0] in ("snake_game", "tests")]:
        del sys.modules[name]
    signal.setitimer(signal.ITIMER_PROF, 20)
    return with_tests(files, partial(first_failure, costs=costs)) or Outcome(KILLED)


def by_swap(
    function: FunctionType, code: CodeType, items: Sequence[pytest.Item], costs: dict[str, float]
) -> Outcome:
    """Give a function the mutant's code. This saves the import, which takes most of a second."""
    function.__code__ = code
    return first_failure(items, costs)


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """Yield the code of each class and function within."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from (inner, *codes_in(inner))


def judge(
    group: str, items: Sequence[pytest.Item], at_import: set, verdicts: MutableMapping[str, str]
) -> bool:
    """Try each mutant that is not known to be dead. Tell whether enough of the group's are."""
    files, test_files = (
        files_in(PACKAGE, GROUPS[group][0]),
        files_in(ROOT / "tests", GROUPS[group][1]),
    )
    items = [item for item in items if item.path in test_files]
    found = in_child(partial(survey, items, files), clock_seconds=None)
    if isinstance(found, str | Outcome):
        print(f"{group}: {found}")
        return False
    tests_at, costs = found
    functions = {
        (each.__code__.co_filename, each.__code__.co_qualname): each
        for each in gc.get_objects()
        if isinstance(each, FunctionType)
    }
    counts, killers = Counter[str](), []
    for mutant in (each for file in files for each in mutants_of(file)):
        if verdicts.get(mutant.name) not in (KILLED, TIMEOUT):
            file = mutant.module.co_filename
            lines = [(file, line) for line in mutant.lines]
            reaching = set().union(*(tests_at[line] for line in lines))
            function = functions.get((file, mutant.function))
            code = next(
                (c for c in codes_in(mutant.module) if c.co_qualname == mutant.function), None
            )
            is_early = not function or not at_import.isdisjoint(lines)
            # Neighbours tend to die of the same test. After the latest killers come the cheapest.
            order = [*killers[:3], *sorted(costs, key=lambda t: (t not in reaching, costs[t]))]
            tests = {test: costs[test] for test in order if test in reaching or is_early}
            if is_early or code.co_freevars != function.__code__.co_freevars:
                job = partial(by_import, mutant, test_files, tests)
            else:
                job = partial(by_swap, function, code, items, tests)
            if (outcome := in_child(job)).is_slow:
                outcome = in_child(job)
            if outcome.test in costs:
                killers = list(dict.fromkeys([outcome.test, *killers]))
            verdicts[mutant.name] = outcome.verdict
        counts[verdict := verdicts[mutant.name]] += 1
        if verdict != KILLED:
            print(f"{verdict:9}{mutant.name}  [line {mutant.lines[-1]}]", flush=True)
    share = (counts[KILLED] + counts[TIMEOUT]) / counts.total()
    tally = ", ".join(f"{counts[each]} {each}" for each in (KILLED, TIMEOUT, SURVIVED, STALLED))
    print(f"{group}: {counts.total()} mutants, {tally}: {share:.1%} died", flush=True)
    return share >= LEAST_SHARE


def main() -> None:
    """Exit with 1 unless enough mutants die in every group that was asked for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}")
    parser.add_argument("--survivors", action="store_true", help="skip those that died last time")
    arguments = parser.parse_args()
    groups = arguments.groups or list(GROUPS)
    if unknown := set(groups) - set(GROUPS):
        parser.error(f"there is no group {min(unknown)!r}; choose from {', '.join(GROUPS)}")
    # Bytecode and verdicts are kept outside the checkout.
    cache = Path.home() / ".cache" / "snake-mutants" / "-".join(ROOT.parts[1:])
    cache.mkdir(parents=True, exist_ok=True)
    sys.pycache_prefix, sys.dont_write_bytecode = str(cache), False
    # One failing example is enough, and making it smaller could pass for a timeout.
    phases = [hypothesis.Phase.explicit, hypothesis.Phase.generate]
    hypothesis.settings.register_profile("default", phases=phases, report_multiple_bugs=False)
    reach = Reach([file for group in groups for file in files_in(PACKAGE, GROUPS[group][0])])

    def judge_all(items: list[pytest.Item]) -> list[bool]:
        sys.settrace(None)
        threading.settrace(None)
        passes = []
        for group in groups:
            with shelve.open(str(cache / group), "c" if arguments.survivors else "n") as verdicts:
                passes.append(judge(group, items, reach.lines, verdicts))
        return passes

    tests = {file for group in groups for file in files_in(ROOT / "tests", GROUPS[group][1])}
    with chdir(cache):
        passes = with_tests(sorted(tests), judge_all)
    sys.exit(not passes or not all(passes))


if __name__ == "__main__":
    main()
