"""Mutation testing: `python -m tools.mutate [NAME ...] [--survivors]`. It needs `fork`.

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
from collections.abc import Callable, Iterator, Sequence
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
## Bytecode and the last verdicts are kept outside the checkout.
CACHE: Final = Path.home() / ".cache" / "snake-mutants" / "-".join(ROOT.parts[1:])
LEAST_SHARE: Final = 0.95
## A child that is still there after this long is stuck or starved. That is no kill.
CLOCK_SECONDS: Final = 120
## A test that waits for this long, with nothing to work out, fails. It is past their own patience.
HANG_SECONDS: Final = 20
## A test that took longer to fail may have met a deadline of its own, so it must fail twice.
SLOW_SECONDS: Final = 1.0
KILLED, TIMEOUT, SURVIVED, STALLED = "killed", "timeout", "survived", "stalled"

## The files of each group, as patterns in the package, and its tests, as patterns in tests/.
GROUPS: Final = {
    "pieces": (
        "snake food scoreboard monster moving_fruit teleporter wanderer hunter golden_fruit "
        "playfield wrapping_edges",
        "test_snake test_pieces_alone test_arena test_lecture test_hard test_later_pieces",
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
        "core/storage/* core/files",
        "core/test_keeper core/test_players core/test_settings core/test_damaged_stores "
        "core/test_migration core/test_files core/test_kept_rounds core/test_progress "
        "core/test_database core/test_settings_file screens/test_level_actions test_stored_data",
    ),
}


## How a child process hands its result to the parent, which then ends it.
Answer = Callable[[object], None]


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


def in_child(job: Callable[[Answer], None], clock_seconds: float | None = CLOCK_SECONDS) -> Any:  # noqa: ANN401
    """Return the job's first answer in a copy of this process, or the Outcome of its death."""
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
                job(writer.send)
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
    """Run the tests that `costs` names, in its order, each with limits on its time."""
    by_name = {item.nodeid: item for item in items}
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail("it hangs"))
    for test, cost in costs.items():
        signal.setitimer(signal.ITIMER_PROF, 1 + 3 * cost)
        signal.setitimer(signal.ITIMER_REAL, HANG_SECONDS + 3 * cost, 1)
        start = time.monotonic()
        if test not in by_name or run_test(by_name[test]):
            return Outcome(KILLED, test, time.monotonic() - start > SLOW_SECONDS)
    return Outcome(SURVIVED)


def with_tests(files: Sequence[Path], job: Callable[[list[pytest.Item]], None]) -> int:
    """Collect the tests, give them to the job if they all import, and return pytest's exit code."""

    class Plugin:
        def pytest_runtestloop(self, session: pytest.Session) -> bool:
            if not session.testsfailed:
                job(session.items)
            return True

    options = ["-sqq", "--assert=plain", "--tb=line", "-pno:cacheprovider"]
    return pytest.main([*options, *map(str, files)], [Plugin()])


def by_import(
    mutant: Mutant, files: Sequence[Path], costs: dict[str, float], answer: Answer
) -> None:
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
    # The answer goes out from inside pytest, whose tidying up the mutant could break as well.
    ending = with_tests(files, lambda items: answer(first_failure(items, costs)))
    is_unimportable = ending in (pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.USAGE_ERROR)
    answer(Outcome(KILLED if is_unimportable else STALLED))


def by_swap(
    function: FunctionType,
    code: CodeType,
    items: Sequence[pytest.Item],
    costs: dict[str, float],
    answer: Answer,
) -> None:
    """Give a function the mutant's code. This saves the import, which takes most of a second."""
    function.__code__ = code
    answer(first_failure(items, costs))


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """Yield the code of each class and function within."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from (inner, *codes_in(inner))


class Trial:
    """Tries mutants on one group's tests."""

    def __init__(self, items: Sequence[pytest.Item], files: Sequence[Path], at_import: set) -> None:
        """See the tests pass with no mutant. `at_import` has the lines that collecting them ran."""
        found = in_child(lambda answer: answer(survey(items, files)), clock_seconds=None)
        if isinstance(found, str | Outcome):
            pytest.exit(str(found))
        self._tests_at, self._costs = found
        self._items, self._at_import, self._killers = items, at_import, []
        # The tests' set-up has hidden all that exists from the collector.
        gc.unfreeze()
        self._functions = {
            (each.__code__.co_filename, each.__code__.co_qualname): each
            for each in gc.get_objects()
            if type(each) is FunctionType
        }
        gc.freeze()

    def verdict_on(self, mutant: Mutant) -> str:
        """Run the tests that reach it; or all, if it is in code that runs on import."""
        file, costs = mutant.module.co_filename, self._costs
        lines = [(file, line) for line in mutant.lines]
        reaching = set().union(*(self._tests_at[line] for line in lines))
        function = self._functions.get((file, mutant.function))
        code = {each.co_qualname: each for each in codes_in(mutant.module)}.get(mutant.function)
        is_early = not function or not self._at_import.isdisjoint(lines)
        # Neighbours tend to die of the same test. After the latest killers come the cheapest.
        order = [*self._killers[:3], *sorted(costs, key=lambda t: (t not in reaching, costs[t]))]
        tests = {test: costs[test] for test in order if test in reaching or is_early}
        if is_early or code.co_freevars != function.__code__.co_freevars:
            job = partial(by_import, mutant, sorted({item.path for item in self._items}), tests)
        else:
            job = partial(by_swap, function, code, self._items, tests)
        if (outcome := in_child(job)).is_slow:
            outcome = in_child(job)
        if outcome.test:
            self._killers = list(dict.fromkeys([outcome.test, *self._killers]))
        return outcome.verdict


def judge(group: str, files: Sequence[Path], trial: Trial, *, keeps_verdicts: bool) -> bool:
    """Print each mutant that is not killed, and the share that died. Tell whether it is enough."""
    counts, mode = Counter[str](), "c" if keeps_verdicts else "n"
    for file in files:
        with shelve.open(str(CACHE / f"{group}-{file.stem}"), mode) as verdicts:
            for mutant in mutants_of(file):
                if verdicts.get(mutant.name) not in (KILLED, TIMEOUT):
                    verdicts[mutant.name] = trial.verdict_on(mutant)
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
    parser.add_argument("names", nargs="*", metavar="NAME", help="a group, or a file such as snake")
    parser.add_argument("--survivors", action="store_true", help="skip those that died last time")
    arguments = parser.parse_args()
    names, sources, tests = set(arguments.names or GROUPS), defaultdict(list), {}
    for group, (source_patterns, test_patterns) in GROUPS.items():
        for file in files_in(PACKAGE, source_patterns):
            if names & {group, file.stem}:
                sources[group].append(file)
                tests[group] = files_in(ROOT / "tests", test_patterns)
    files = [file for each in sources.values() for file in each]
    if unknown := names - {*GROUPS, *(file.stem for file in files)}:
        parser.error(f"{min(unknown)!r} is none of {', '.join(GROUPS)}, nor a file of theirs")
    CACHE.mkdir(parents=True, exist_ok=True)
    sys.pycache_prefix, sys.dont_write_bytecode = str(CACHE), False
    # One failing example is enough, and making it smaller could pass for a timeout.
    phases = [hypothesis.Phase.explicit, hypothesis.Phase.generate]
    hypothesis.settings.register_profile("default", phases=phases, report_multiple_bugs=False)
    at_import, passes = Reach(files), []

    def judge_all(items: list[pytest.Item]) -> None:
        sys.settrace(None)
        threading.settrace(None)
        for group, own_files in sources.items():
            own_items = [item for item in items if item.path in tests[group]]
            trial = Trial(own_items, own_files, at_import.lines)
            passes.append(judge(group, own_files, trial, keeps_verdicts=arguments.survivors))

    with chdir(CACHE):
        ending = with_tests(sorted(set().union(*tests.values())), judge_all)
    sys.exit(bool(ending) or not all(passes))


if __name__ == "__main__":
    main()
