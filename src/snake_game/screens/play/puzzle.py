"""The mode of a puzzle: it is played turn by turn, and judged by its moves."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Final

from snake_game.constants import ACCENT_COLOR, GOLD_COLOR
from snake_game.core.fault import going_on
from snake_game.core.levels.about import about_of
from snake_game.core.levels.library import bundled_level
from snake_game.core.levels.puzzles import PUZZLES
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.kept_rounds import stop_waiting, waiting_rounds
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import PUZZLE
from snake_game.game.events import Cleared
from snake_game.look.goal_captions import moves_against_par
from snake_game.screens.play.controls import Controls
from snake_game.screens.play.endings import Verdict, verdict_on
from snake_game.screens.play.mode import Briefing, Mode, Played
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.rewinding import SEED
from snake_game.screens.play.turns import Turns
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.scores import news_of

## For a puzzle whose file has no note.
TASK: Final = "Eat all the fruit, and then go into the burrow."


@dataclass(frozen=True)
class Puzzle(Mode):
    """One of ours, which leads on to the next; or a player's own."""

    has_speed: ClassVar[bool] = False

    seed: int | None = SEED
    ends_at_goal: bool = True

    @property
    def number(self) -> int:
        """From 1; or 0 for a player's own."""
        is_ours = self.level.is_bundled and self.level.name in PUZZLES
        return PUZZLES.index(self.level.name) + 1 if is_ours else 0

    @property
    def belongs_to(self) -> str:
        """The stars of ours count among the puzzles. Those of any other show under Levels."""
        return f"{PUZZLE} {self.level.name}" if self.number else ""

    def racing(self, ghost: Replay) -> Mode:
        """A ghost would give the solution away."""
        return self.again()

    def briefing(self) -> Briefing:
        """Give the level's first note as a hint."""
        title = f"{self.number}. {self.level.name}" if self.number else self.level.name
        return Briefing(title, about_of(self.level.notes).title or TASK, {})

    def dress(self, page: RoundPage) -> None:
        """Count the moves against par."""
        page.before_frame.append(
            lambda _: page.captions.show_corner(-1, moves_against_par(page.arena))
        )

    def controls(self, page: RoundPage, replay: Replay) -> Controls:
        """Let each key make one move."""
        return Turns(page, replay, *self.briefing()[:2])

    def verdict(self, played: Played) -> Verdict:
        """Offer what follows. Continue has no more use for an attempt at this that was left."""
        with going_on():
            for left in waiting_rounds(current_player().name):
                if played.keeper and left.table == played.keeper.round.table:
                    stop_waiting(left)
        onward = "Next puzzle" if 0 < self.number < len(PUZZLES) else "Done"
        keys = {"Enter": onward, "R": "Play again", "V": "Watch"}
        return verdict_on(played.page, news_of(played.keeper), keys)

    def after_round(self, played: Played, key: str) -> Mode:
        """Go on to the next of ours, if there is one."""
        if key != "enter":
            return self.again()
        if not 0 < self.number < len(PUZZLES):
            raise Leave
        return puzzle(self.number + 1)


@dataclass(frozen=True)
class PuzzleTrial(Puzzle):
    """The editor's test play. Nothing is kept, but the author's shortest solution becomes par."""

    is_kept: ClassVar[bool] = False

    ## The moves of each solution so far.
    solutions: list[int] = field(default_factory=list)

    def news_of_clear(self, clear: Cleared) -> list[Line]:
        """Take note of the solution, and say what it does to par."""
        self.solutions.append(clear.moves)
        if 0 < self.level.par <= clear.moves:
            return [Line(f"Par stays at {self.level.par}.", GOLD_COLOR)]
        return [Line(f"Par is now {clear.moves}.", ACCENT_COLOR)]

    def again(self) -> Mode:
        """Play against the new par."""
        return replace(self, level=replace(self.level, par=self.par))

    @property
    def par(self) -> int:
        """The fewest moves in which it has been solved, now or earlier; or 0."""
        return min(filter(None, (*self.solutions, self.level.par)), default=0)


def puzzle(number: int) -> Puzzle:
    """Return ours of that number, from 1."""
    return Puzzle(bundled_level(PUZZLES[number - 1]))


def as_puzzle(mode: Mode) -> Mode:
    """However a puzzle is come to, it is played as one. Any other level keeps its mode."""
    if not mode.level.is_puzzle or isinstance(mode, Puzzle):
        return mode
    # A replay's file may claim any par for one of ours, and holds no hint.
    number = Puzzle(mode.level).number
    return puzzle(number) if number else Puzzle(mode.level)
