"""Finds the line behind a No-Go: it makes one small change at a time in a copy, and plays again."""

import os
import re
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib.util import decode_source
from itertools import islice
from queue import SimpleQueue
from typing import Final, NamedTuple

from snake_game.review.changes import Change, without
from snake_game.review.frame import Measure
from snake_game.review.judge import TRIALS, attempt, behind, judge_each
from snake_game.review.names import EVIDENT
from snake_game.review.ranking import likeliest
from snake_game.review.session import Session, open_session
from snake_game.review.source_file import SourceFile
from snake_game.review.verdicts import Finding, NoGo, Step, Verdict

## The search for all the No-Gos ends this long after the review began. On a slow computer, where
## the verdicts took most of that, it still gets a quarter.
SEARCH_SECONDS: Final = 40
MOST_CHANGES: Final = 250
MOST_LINES_TAKEN_OUT: Final = 6
WORKERS: Final = min(4, os.cpu_count() or 1)
## A change may make a loop endless, so a changed program may work only this long without a rest.
CHANGED_WORK_SECONDS: Final = 1
## For a change that is a guess, or that leaves a new fault in another step.
DOUBT: Final = "But a change here may only make up for a fault elsewhere."

Findings = dict[Step, Finding]


class FaultLine(NamedTuple):
    """What the search has found out about one No-Go."""

    ## The step that had the No-Go, and the one that the fault belongs to.
    seen_in: Step
    step: Step
    ## These are empty if no line is known.
    place: str = ""
    code: str = ""
    advice: str = ""
    ## Whether a change there has mended the fault; and if so, the lines as they would work.
    is_proved: bool = False
    answer: tuple[str, ...] = ()


def find_lines(session: Session, on_progress: Callable[[], None]) -> Iterator[FaultLine]:
    """Yield the line behind each No-Go, and update the session's findings to match."""
    faults = [step for step in TRIALS if session.is_no_go(step)]
    session.close()
    end = max(session.started + SEARCH_SECONDS, time.monotonic() + SEARCH_SECONDS / 4)
    for number, step in enumerate(faults):
        if session.is_no_go(step):
            seconds = (end - time.monotonic()) / (len(faults) - number)
            yield LineSearch(session, step).run(seconds, on_progress)


class LineSearch:
    """The search for the line that causes one No-Go."""

    def __init__(self, session: Session, step: Step) -> None:
        """Read the files whose lines have run."""
        self._session, self._step = session, step
        self._finding = session.findings[step]
        self._trial, self._conditions = session.sightings[step]
        places = [*self._finding.leads, *(at for lines in session.lines.values() for at in lines)]
        self._sources: dict[str, SourceFile] = {}
        for name in dict.fromkeys(place.rpartition(":")[0] for place in places):
            with suppress(OSError, SyntaxError, ValueError):
                text = decode_source((session.program.root / name).read_bytes())
                self._sources[name] = SourceFile(name, text)

    def run(self, seconds: float, on_progress: Callable[[], None]) -> FaultLine:
        """Try the changes for at most that long, and tell the session what came of it."""
        best: tuple[Change, Findings] | None = None
        is_sure = False
        with closing(self._results(time.monotonic() + seconds)) as results:
            for change, findings in results:
                on_progress()
                if not findings:
                    continue
                is_convincing = self._is_whole(findings) and not change.is_a_guess
                is_sure = change.odds >= EVIDENT or is_convincing
                if is_sure or not best or _passed(findings) > _passed(best[1]):
                    best = change, findings
                if is_sure:
                    break
        # Where another fault comes to light, a change that no step needs may only hide this one.
        if best and ((owner := self._owner(*best)) or is_sure):
            line = self._mended(*best, owner)
            return line if is_sure else line._replace(advice=f"{line.advice} {DOUBT}")
        return self._unmended()

    def _results(self, end: float) -> Generator[tuple[Change, Findings | None], None, None]:
        """Test the changes in parallel until `end`, and yield the results, likeliest first."""
        ranked = likeliest(list(self._sources.values()), self._session, self._step)
        idle: SimpleQueue[Session] = SimpleQueue()

        def test(change: Change) -> Findings | None:
            worker = idle.get()
            try:
                return self._test(worker, change)
            finally:
                idle.put(worker)

        with ExitStack() as stack:
            workers = [stack.enter_context(self._worker()) for _ in range(WORKERS)]
            pool = ThreadPoolExecutor(WORKERS)
            stack.callback(pool.shutdown, cancel_futures=True)
            for worker in workers:
                stack.callback(worker.stop)
                idle.put(worker)
            tests = [(change, pool.submit(test, change)) for change in islice(ranked, MOST_CHANGES)]
            for change, future in tests:
                # In short waits, because on Windows Ctrl+C cannot end a long one.
                while time.monotonic() < end and not wait([future], 0.2).done:
                    pass
                # One slow game must not hide the results behind it when the time is up.
                if future.done():
                    yield change, future.result()

    @contextmanager
    def _worker(self) -> Iterator[Session]:
        with open_session(self._session.program) as worker:
            worker.spare_runs, worker.most_seconds = 0, CHANGED_WORK_SECONDS
            yield worker

    def _test(self, worker: Session, change: Change) -> Findings | None:
        """Play the trial that saw the fault, and only if that goes well, the whole review."""
        session, trial = self._session, self._trial
        self._apply(worker, change)
        worker.learn_from(session, trial)
        outcomes = (attempt(worker, trial, conditions) for conditions in self._conditions)
        if not all(self._is_promising(change, outcome) for outcome in outcomes):
            return None
        worker.forget()
        if _first_loss(worker, was := session.findings):
            return None
        findings = worker.findings
        if error := self._finding.error:
            # A change that only stops the failing line from running is not a fix.
            has_run, runs = (
                any(error.place in lines for lines in each.lines.values())
                for each in (session, worker)
            )
            if has_run and not runs and not change.adds_a_line:
                return None
        now = findings[self._step]
        if now.verdict is Verdict.NO_GO and not (error and now.error != error):
            return None
        is_further = change.odds >= EVIDENT and _passed(findings) > _passed(was)
        is_mended = change.odds < EVIDENT and now.verdict is not Verdict.NO_GO
        return findings if is_further or is_mended else None

    def _is_promising(self, change: Change, outcome: Finding | Exception) -> bool:
        """Tell whether the trial passed, or an EVIDENT change got past the same fault."""
        if isinstance(outcome, NoGo):
            return change.odds >= EVIDENT and outcome.finding.message != self._finding.message
        # A program that could not even run may well have a step that is not built yet.
        good = (Verdict.GO, Verdict.NOT_YET) if self._finding.error else (Verdict.GO,)
        return change.odds >= EVIDENT or (isinstance(outcome, Finding) and outcome.verdict in good)

    def _is_whole(self, findings: Findings) -> bool:
        """Tell whether nothing is left to fix, apart from other steps' known faults."""
        was = self._session.findings
        return all(
            finding.verdict in (Verdict.GO, Verdict.NOT_YET)
            or (finding.verdict is Verdict.UNKNOWN and step is Step.HIGH_SCORE)
            or (step is not self._step and finding[:2] == was[step][:2] != behind(self._step)[:2])
            for step, finding in findings.items()
        )

    def _owner(self, change: Change, findings: Findings) -> Step | None:
        """Return the step that needs the line: the first that fails without it.

        If removing the line makes another line raise an error, that one is removed too.
        """
        was, root = self._session.findings, self._session.program.root
        error = was[self._step].error
        if error and re.match("(Syntax|Indentation|Tab)Error", error.message):
            return self._step  # Python refused the whole file, whichever step needs the line.
        if behind(self._step) not in was.values() and self._is_whole(findings):
            return self._step
        name, line = change.source.name, change.line
        line = change.span[0] + len(change.new) - 1 if change.adds_a_line else line
        sources = self._sources | {name: SourceFile(name, change.text)}
        with self._worker() as worker:
            worker.spare_runs, worker.is_hurried = WORKERS - 1, True
            self._apply(worker, change)
            for _round in range(MOST_LINES_TAKEN_OUT):
                if name not in sources or line not in sources[name].starts:
                    break
                text = without(sources[name], line).text
                sources[name], worker.changed[root / name] = SourceFile(name, text), text.encode()
                if not (step := _first_loss(worker, findings)):
                    return None
                if not (error := worker.findings[step].error):
                    return step if was[step].verdict is Verdict.UNKNOWN else self._step
                name, _, number = error.place.rpartition(":")
                line = int(number or 0) - 1
                worker.findings = {
                    each: finding
                    for each, finding in worker.findings.items()
                    if finding.verdict is Verdict.GO
                }
        return self._step

    def _apply(self, worker: Session, change: Change) -> None:
        worker.changed = {self._session.program.root / change.source.name: change.text.encode()}

    def _mended(self, change: Change, findings: Findings, owner: Step | None) -> FaultLine:
        known, source = self._session.findings, change.source
        step, place = owner or self._step, source.place(change.line)
        # One fault gives one No-Go.
        cured = [s for s in Step if self._session.is_no_go(s) and findings[s].verdict is Verdict.GO]
        for other in Step:
            if other in (*cured, self._step) or known[other] in map(behind, (*cured, self._step)):
                known[other] = behind(step)
        known[step] = self._finding._replace(place=place)
        code = source.lines[change.line]
        return FaultLine(self._step, step, place, code, change.advice, True, change.answer)

    def _unmended(self) -> FaultLine:
        """With no fix found, return the line of the error, the deciding test or the key."""
        finding, step = self._finding, self._step
        place = finding.test.place if finding.test else finding.place or finding.key_function
        name, _, number = place.rpartition(":")
        if name not in self._sources:
            return FaultLine(step, step)
        code = "".join(self._sources[name].lines[int(number) - 1 : int(number)])
        # Of a test whose answer is kept for later, it is not known whether it held.
        if finding.test and re.match(r"\s*[\w.]+ *= .*distance", code):
            return FaultLine(step, step)
        self._session.findings[step] = finding._replace(place=place)
        advice = (
            "Your program stopped on this line." if finding.place else "The key runs this function."
        )
        if finding.test:
            advice = f"This line decided, when {_saw(finding.test)}."
        return FaultLine(step, step, place, code, advice)


def _saw(test: Measure) -> str:
    if test.what == "distance" and test.one == test.other:
        return "it measured from the head to the head itself"
    value = round(test.value, 1)
    # The drift of `forward` is in the last digits.
    shown = repr(test.value) if 0 < abs(test.value - value) < 1e-6 else f"{value:g}"
    return f"{test.what}() gave {shown}"


def _first_loss(worker: Session, before: Findings) -> Step | None:
    """Return the first step that is no longer Go, or the step whose No-Go blocks it."""
    for step in judge_each(worker):
        if step is Step.BODY and step in worker.usable and not worker.is_no_go(step):
            continue  # A lone head gets its Go only once step 7 has seen it grow.
        if before[step].verdict is Verdict.GO != worker.findings[step].verdict:
            return next((each for each in Step if worker.findings[step] == behind(each)), step)
    return None


def _passed(findings: Findings) -> int:
    return sum(finding.verdict is Verdict.GO for finding in findings.values())
