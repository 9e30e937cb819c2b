"""What the trials of one review share: the program, its runs, and what is known so far."""

import os
import re
import tempfile
from pathlib import Path
from typing import Final

from snake_game.review.player import Player
from snake_game.review.program import Program
from snake_game.review.run import Run
from snake_game.review.verdicts import CannotTell, Finding, Step, Verdict
from snake_game.review.ways import Steering

## Starting Python takes longer than a trial, so the other cores start the next runs meanwhile.
SPARE_RUNS: Final = min(3, (os.cpu_count() or 1) - 1)
OTHER_INPUT: Final = re.compile(r"\.bind|\bon(screen)?click|thread|datetime")


class Session:
    """Every trial starts the program afresh, so that one fault cannot spoil the next trial."""

    def __init__(self, program: Program, scratch: Path) -> None:
        """Know nothing yet."""
        self.program = program
        self.findings: dict[Step, Finding] = {}
        ## The steps that work well enough for later ones to build on, even if they are No-Go.
        self.usable: set[Step] = set()
        self.steering: Steering = {}
        ## The id of the food's turtle when the game starts.
        self.food_id: int | None = None
        ## The ways in which a wall ends the game.
        self.walls: list[complex] = []
        self.is_shown = False
        self.player: Player | None = None
        self._scratch = scratch
        self._waiting: list[Run] = []

    def new_disk(self) -> Path:
        """Return an empty folder for the files that a run writes."""
        return Path(tempfile.mkdtemp(dir=self._scratch))

    def launch(self, disk: Path | None = None) -> Player:
        """End the last run, and start another."""
        self.end_run()
        while len(self._waiting) <= SPARE_RUNS:
            self._waiting.append(Run(self.program))
        self.player = Player(self._waiting.pop(0), self.steering)
        self.player.run.begin(disk or self.new_disk(), is_shown=self.is_shown)
        return self.player

    def play(self, disk: Path | None = None) -> Player:
        """Start another run, and wait until its snake moves."""
        player = self.launch(disk)
        if not player.find_snake():
            raise CannotTell("The snake did not move when your program was started again.")
        return player

    def end_run(self) -> None:
        """End the run that is under way, if any."""
        if self.player:
            self.player.run.linger()
            self.player.run.close()

    def close(self) -> None:
        """End every process at once."""
        for run in [*self._waiting, *([self.player.run] if self.player else [])]:
            run.close()

    def may_be_waiting(self) -> bool:
        """Tell whether a game that stands still may be waiting for what the review cannot give."""
        assert self.player
        words = " ".join(text.words for text in self.player.frame.texts)
        is_asking = self.player.has_answered or re.search(r"(?i)click|press|start", words)
        return bool(is_asking or OTHER_INPUT.search(self.program.source))

    def is_no_go(self, step: Step) -> bool:
        """Tell whether a fault has been found in that step."""
        return step in self.findings and self.findings[step].verdict is Verdict.NO_GO
