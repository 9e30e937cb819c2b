"""What the trials of one review share: the program, its runs, and what is known so far."""

import os
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from snake_game.review.disk import Copy
from snake_game.review.frame import Conditions, RunSetup
from snake_game.review.player import TrialPlayer
from snake_game.review.program import Program
from snake_game.review.run import Closed, Run
from snake_game.review.source_file import SourceFile
from snake_game.review.verdicts import CannotTell, Finding, Step, Tip, Verdict
from snake_game.review.ways import Steering

## Starting Python takes longer than a trial, so the other cores start the next runs meanwhile.
SPARE_RUNS: Final = min(3, (os.cpu_count() or 1) - 1)
## How long the program may work between two frames.
MOST_WORK_SECONDS: Final = 5
OTHER_INPUT: Final = re.compile(r"\.bind|\bon(screen)?click|thread|datetime")


class Session:
    """The state of one review. Each trial restarts the program, so no fault carries over."""

    def __init__(self, program: Program, scratch: Path) -> None:
        """Start with no finding, and with no run."""
        self.program, self.started = program, time.monotonic()
        self.findings: dict[Step, Finding] = {}
        ## The steps that work well enough for later ones to build on, even if they are No-Go.
        self.usable: set[Step] = set()
        self.steering: Steering = {}
        ## The id of the food's turtle when the game starts.
        self.food_id: int | None = None
        ## The ways in which a wall ends the game.
        self.walls: list[complex] = []
        ## The tips that the trials gave, by message.
        self.tips: dict[str, Tip] = {}
        ## For each No-Go, the step whose trial saw it and the conditions under which it did.
        self.sightings: dict[Step, tuple[Step, list[Conditions]]] = {}
        ## The places that each trial has run, in the order in which it came to them.
        self.lines: dict[Step, dict[str, None]] = {}
        ## The edited text of the files that the search is trying a change in.
        self.changed: dict[Path, bytes] = {}
        self.conditions = Conditions()
        self.most_seconds: float = MOST_WORK_SECONDS
        self.spare_runs = SPARE_RUNS
        ## Whether a trial may stop at its first fault, and say less.
        self.is_hurried = False
        self.is_shown = self.is_stopped = False
        ## The players of the current trial, one for each run.
        self.players: list[TrialPlayer] = []
        self.player: TrialPlayer | None = None
        self.copy = Copy(program, scratch)
        self._waiting: list[Run] = []

    def forget(self) -> None:
        """Drop all that the trials have found."""
        self.findings, self.usable, self.sightings, self.lines = {}, set(), {}, {}
        self.steering, self.food_id, self.walls, self.is_hurried = {}, None, [], False

    def learn_from(self, other: "Session", step: Step) -> None:
        """Copy another session's results, so that this step's trial can be replayed alone."""
        self.forget()
        self.findings, self.usable, self.is_hurried = dict(other.findings), set(other.usable), True
        self.food_id, self.walls = other.food_id, list(other.walls)
        self.steering = dict(other.steering) if step > Step.KEYS else {}

    def launch(
        self, files: dict[Path, bytes] | None = None, *, goes_on: bool = False
    ) -> TrialPlayer:
        """Start a new run, with `files` replaced; with `goes_on`, keep the last run's files."""
        self.end_run()
        if self.is_stopped:
            raise Closed
        while len(self._waiting) <= self.spare_runs:
            self._waiting.append(Run())
        if not goes_on:
            self.copy.renew(self.changed | (files or {}))
        self.player = TrialPlayer(self._waiting.pop(0), self.steering, self.conditions.has_wishes)
        self.players.append(self.player)
        program, conditions = self.program, self.conditions
        paths = (program.file, program.root, program.working_folder(), self.copy.disk)
        file, root, folder, disk = map(str, paths)
        options = (self.is_shown, conditions.seed, conditions.is_rounded, self.most_seconds)
        self.player.run.begin(RunSetup(file, root, folder, disk, os.getpid(), *options))
        return self.player

    def play(self, files: dict[Path, bytes] | None = None, *, goes_on: bool = False) -> TrialPlayer:
        """Start another run, and wait until its snake moves."""
        player = self.launch(files, goes_on=goes_on)
        if not player.find_snake():
            raise CannotTell("The snake did not move when your program was started again.")
        return player

    def end_run(self) -> None:
        """End the run that is under way, if any."""
        if self.player:
            self.player.run.linger()
            self.player.run.close()

    def stop(self) -> None:
        """From another thread: end the run that is under way, and let no other begin."""
        self.is_stopped = True
        if self.player:
            self.player.run.kill()

    def close(self) -> None:
        """End every process at once."""
        for run in [*self._waiting, *([self.player.run] if self.player else [])]:
            run.close()
        self._waiting = []

    def may_be_waiting(self) -> bool:
        """Tell whether the game may be waiting for input that the review cannot give."""
        assert self.player
        return self.player.has_answered or bool(OTHER_INPUT.search(self.program.source))

    def has_code(self, pattern: str) -> bool:
        """Tell whether the program's code, less its comments and strings, has that pattern."""
        return bool(re.search(pattern, "\n".join(SourceFile("", self.program.source).code)))

    def give_tip(self, message: str, place: str = "") -> None:
        """Keep a tip for the report."""
        self.tips.setdefault(message, Tip(message, place))

    def is_no_go(self, step: Step) -> bool:
        """Tell whether a fault has been found in that step."""
        return step in self.findings and self.findings[step].verdict is Verdict.NO_GO


@contextmanager
def open_session(program: Program) -> Iterator[Session]:
    """Yield a session, and remove its processes and scratch files when the block ends."""
    with (
        tempfile.TemporaryDirectory(prefix="snake-review-", ignore_cleanup_errors=True) as scratch,
        closing(Session(program, Path(scratch).resolve())) as session,
    ):
        yield session
