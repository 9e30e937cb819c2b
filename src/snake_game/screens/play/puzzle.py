"""The mode of a puzzle: it is played turn by turn, and judged by its moves."""

from dataclasses import dataclass, field, replace
from typing import Final, Self

from snake_game.constants import ACCENT_COLOR, GOLD_COLOR
from snake_game.core.fault import going_on
from snake_game.core.levels.about import about_of
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import bundled_level
from snake_game.core.levels.puzzles import PUZZLES
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.kept_rounds import stop_waiting, waiting_rounds
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import PUZZLE
from snake_game.look.goal_captions import moves_against_par
from snake_game.screens.play.controls import Controls
from snake_game.screens.play.mode import Briefing, Mode
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.played import Played
from snake_game.screens.play.rewinding import SEED
from snake_game.screens.play.turns import Turns
from snake_game.ui.card import Line
from snake_game.ui.events import Leave

## For a puzzle whose file has no note.
TASK: Final = "Eat all the fruit, and then go into the burrow."


@dataclass(frozen=True, kw_only=True)
class Puzzle(Mode):
    """One of ours, which leads on to the next; or a player's own."""

    briefing: Briefing
    ## From 1; or 0 for a player's own.
    number: int

    @classmethod
    def on(cls, level: Level) -> Self:
        """Give the level's first note as a hint. Only the stars of ours count among the puzzles."""
        number = PUZZLES.index(level.name) + 1 if level.is_bundled and level.name in PUZZLES else 0
        title = f"{number}. {level.name}" if number else level.name
        return cls(
            level,
            SEED,
            ends_at_goal=True,
            belongs_to=f"{PUZZLE} {level.name}" if number else "",
            briefing=Briefing(title, about_of(level.notes).title or TASK),
            corner=moves_against_par,
            on_speed=None,
            number=number,
        )

    def again(self, ghost: Replay | None = None) -> Mode:
        """A ghost would give the solution away."""
        return self

    def controls(self, page: RoundPage, replay: Replay) -> Controls:
        """Let each key make one move."""
        return Turns(page, replay, self.briefing.title, self.briefing.line)

    def after(self, played: Played) -> Mode:
        """Offer the next of ours. Continue has no more use for an attempt at this that was left."""
        with going_on():
            for left in waiting_rounds(current_player().name):
                if played.keeper and left.table == played.keeper.round.table:
                    stop_waiting(left)
        has_next = 0 < self.number < len(PUZZLES)
        keys = {"Enter": "Next puzzle" if has_next else "Done", "R": "Play again", "V": "Watch"}
        if played.ask(keys) != "enter":
            return self.again()
        if not has_next:
            raise Leave
        return puzzle(self.number + 1)


@dataclass(frozen=True, kw_only=True)
class PuzzleTrial(Puzzle):
    """The editor's test play. Nothing is kept, but the author's shortest solution becomes par."""

    is_kept: bool = False
    ## The moves of each solution so far.
    solutions: list[int] = field(default_factory=list)

    def after(self, played: Played) -> Mode:
        """Take note of the solution, and say what it does to par."""
        self.solutions.append(moves := played.replay.result.moves)
        played.card = [Line(f"Par is now {moves}.", ACCENT_COLOR)]
        if 0 < self.level.par <= moves:
            played.card = [Line(f"Par stays at {self.level.par}.", GOLD_COLOR)]
        return super().after(played)

    def again(self, ghost: Replay | None = None) -> Mode:
        """Play against the new par."""
        return replace(self, level=replace(self.level, par=self.par))

    @property
    def par(self) -> int:
        """The fewest moves in which it has been solved, now or earlier; or 0."""
        return min(filter(None, (*self.solutions, self.level.par)), default=0)


def puzzle(number: int) -> Puzzle:
    """Return ours of that number, from 1."""
    return Puzzle.on(bundled_level(PUZZLES[number - 1]))


def as_puzzle(mode: Mode) -> Mode:
    """However a puzzle is come to, it is played as one. Any other level keeps its mode."""
    if not mode.level.is_puzzle or isinstance(mode, Puzzle):
        return mode
    # A replay's file may claim any par for one of ours, and holds no hint.
    own = Puzzle.on(mode.level)
    return puzzle(own.number) if own.number else own
