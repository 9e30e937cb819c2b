"""The mode of a puzzle: it is played turn by turn, and judged by its moves."""

from dataclasses import dataclass, field, replace
from typing import Final, Self

from snake_game.constants import ACCENT_COLOR, GOLD_COLOR
from snake_game.core.fault import logging_faults
from snake_game.core.levels.about import about_of
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import bundled_level, named, read_source
from snake_game.core.levels.puzzles import PUZZLES, teaches_a_rule
from snake_game.core.replays.replay import Replay
from snake_game.core.rules_check import changed_rules_on
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import stop_waiting, waiting_rounds
from snake_game.core.storage.players import known
from snake_game.core.storage.progress import PUZZLE
from snake_game.core.storage.rounds import Round
from snake_game.core.storage.scores import table_of
from snake_game.look.goal_captions import moves_against_par
from snake_game.screens.play.controls import Controls
from snake_game.screens.play.mode import Briefing, Mode
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.playback import can_go_on
from snake_game.screens.play.played import SoloRound
from snake_game.screens.play.rewinding import SEED
from snake_game.screens.play.turns import PuzzleControls
from snake_game.ui.card import Line
from snake_game.ui.events import Leave

## The text under the board until H is pressed. A puzzle that teaches a rule shows its idea.
TASK: Final = "Eat all the fruit, and then go into the burrow."


@dataclass(frozen=True, kw_only=True)
class Puzzle(Mode):
    """The mode of a bundled puzzle, which leads on to the next, or of a player's own."""

    briefing: Briefing
    ## A bundled puzzle's number, from 1, or 0 for a player's own.
    number: int
    ## The sentence that H shows.
    idea: str

    @classmethod
    def on(cls, level: Level) -> Self:
        """Return the mode for that puzzle. Its idea is its first note that is not its name."""
        number = PUZZLES.index(level.name) + 1 if level.is_bundled and level.name in PUZZLES else 0
        title = f"{number}. {level.name}" if number else level.name
        about = about_of(level.notes)
        notes = (note for note in (about.title, *about.others) if note.rstrip(".? ") != level.name)
        idea = next(filter(None, notes), TASK)
        return cls(
            level,
            SEED,
            ends_at_goal=True,
            belongs_to=f"{PUZZLE} {level.name}" if number else "",
            briefing=Briefing(title, idea if teaches_a_rule(level) else TASK),
            corner=moves_against_par,
            on_speed=None,
            number=number,
            idea=idea,
        )

    def again(self, ghost: Replay | None = None) -> Mode:
        """Return the same mode. The ghost is ignored, as it would give the solution away."""
        return self

    def round_left(self) -> Keeper | None:
        """Return the player's unfinished attempt at this puzzle, if it can still be played."""
        for left in self._attempts():
            with logging_faults():
                if left.rules == changed_rules_on(self.level) and can_go_on(left.read()):
                    return Keeper(left.table, left.rules, left)
        return None

    def controls(self, page: RoundPage, replay: Replay) -> Controls:
        """Return turn-by-turn controls, in which each key makes one move."""
        return PuzzleControls(page, replay, self.briefing, self.idea)

    def after(self, played: SoloRound) -> Mode:
        """Stop offering unfinished attempts at this puzzle, and offer the next bundled one."""
        with logging_faults():
            for left in self._attempts():
                stop_waiting(left)
        has_next = 0 < self.number < len(PUZZLES)
        keys = {"Enter": "Next puzzle" if has_next else "Done", "R": "Play again", "V": "Watch"}
        if played.ask(keys) != "enter":
            return self.again()
        if not has_next:
            raise Leave
        return puzzle(self.number + 1)

    def _attempts(self) -> list[Round]:
        """Return the player's unfinished attempts at this puzzle, the latest first."""
        table = table_of(self.level)
        waiting = known(waiting_rounds, list[Round]()) if self.is_kept else []
        begun = (left for left in waiting if left.is_begun_puzzle)
        return [left for left in begun if left.table._replace(speed=table.speed) == table]


@dataclass(frozen=True, kw_only=True)
class PuzzleTrial(Puzzle):
    """The editor's test play. Nothing is kept, but the author's shortest solution becomes par."""

    is_kept: bool = False
    ## The number of moves of each solution so far.
    solutions: list[int] = field(default_factory=list)

    def after(self, played: SoloRound) -> Mode:
        """Take note of the solution, and say what it does to par."""
        self.solutions.append(moves := played.replay.result.moves)
        played.judge_by(self.par)
        played.card = [Line(f"Par is now {moves}.", ACCENT_COLOR)]
        if 0 < self.level.par <= moves:
            played.card = [Line(f"Par stays at {self.level.par}.", GOLD_COLOR)]
        return super().after(played)

    def again(self, ghost: Replay | None = None) -> Mode:
        """Return this mode with the new par."""
        return replace(self, level=replace(self.level, par=self.par))

    @property
    def par(self) -> int:
        """The fewest moves in which it has been solved, now or earlier; or 0."""
        return min(filter(None, (*self.solutions, self.level.par)), default=0)


def puzzle(number: int) -> Puzzle:
    """Return the mode of the bundled puzzle with that number, counted from 1."""
    return Puzzle.on(bundled_level(PUZZLES[number - 1]))


def as_puzzle(mode: Mode) -> Mode:
    """Return a Puzzle mode if the mode's level is a puzzle, or else the mode unchanged."""
    if not mode.level.is_puzzle or isinstance(mode, Puzzle):
        return mode
    # A replay's file may claim any par, and holds no notes. So the puzzle's own file counts.
    level = mode.level
    if number := Puzzle.on(level).number:
        return puzzle(number)
    saved = read_source(source).level if not level.notes and (source := named(level.name)) else None
    if saved and fingerprint(saved) == fingerprint(level):
        level = replace(level, notes=saved.notes, par=saved.par)
    return Puzzle.on(level)
