"""A mode: all that sets one way of playing a one-snake round apart from another."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple

from snake_game.core.levels.level import Level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import best_run
from snake_game.core.storage.scores import table_of
from snake_game.game.arena import Arena
from snake_game.screens.play.controls import Controls, steering, steering_hint
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.played import SoloRound
from snake_game.ui.card import Line
from snake_game.ui.scores import change_name, keys_after


class Briefing(NamedTuple):
    """The ready screen's text for a campaign level, a daily challenge or a puzzle."""

    title: str
    line: str
    ## What C copies for a friend, if anything.
    result: str = ""


def _rising_speed(arena: Arena) -> Line | None:
    is_shown = arena.level.quicker and arena.ticks
    return Line(f"Speed {arena.level.speed * arena.haste:.1f}") if is_shown else None


@dataclass(frozen=True)
class Mode:
    """The base class of all modes. By itself it is free play, or a race if it has a ghost."""

    level: Level
    ## None gives each round a new seed.
    seed: int | None = None
    ghost: Replay | None = None
    ## If true, the round ends at the goal, is judged by its moves, and sets no high score.
    ends_at_goal: bool = False
    _: KW_ONLY
    ## The mode and its level or day, such as "campaign Pond". Only rounds sharing it are compared.
    belongs_to: str = ""
    briefing: Briefing | None = None
    ## Returns the caption to show left of the score, or None.
    corner: Callable[[Arena], Line | None] = _rising_speed
    ## Called with each speed that - and + choose on the ready screen. None if the speed is fixed.
    on_speed: Callable[[int], None] | None = lambda _: None
    ## Whether the round is stored. A test play is not.
    is_kept: bool = True

    def again(self, ghost: Replay | None = None) -> "Mode":
        """Return the mode of the next round. Given a ghost, that round is a race against it."""
        return replace(self, seed=ghost.seed, ghost=ghost) if ghost else self

    def round_left(self) -> Keeper | None:
        """Return an unfinished round to resume in place of a new one. By default, none."""
        return None

    def controls(self, page: RoundPage, replay: Replay) -> Controls:
        """Return the controls for the round on that page. The replay holds its moves so far."""
        keys = {steering_hint(): "Steer", "Space": "Pause", "Esc": "Back"}
        return Controls(page, keys, steering(page.arena.snakes[0]), {})

    def after(self, played: SoloRound) -> "Mode":
        """Show the round's ending, ask what comes next, and return the next round's mode."""
        keeper, more = played.keeper, {"V": "Watch", "G": "Race"} if self.is_kept else {}
        while (key := played.ask({**keys_after(keeper), **more})) == "tab" and keeper:
            played.page.scene.end_effects()
            change_name(played.page.window, keeper)
            played.replay = replace(played.replay, name=keeper.name)
        if key != "g":
            return self.again()
        contest = (table_of(self.level), None, None, self.ends_at_goal)
        return self.again(best_run(lambda row: row.contest == contest) or played.replay)


def race_against(ghost: Replay) -> Mode:
    """Return a race on that run's level and seed.

    Its `belongs_to` is empty, as a replay's file may claim anything and must not earn stars.
    """
    return Mode(ghost.level, ghost.seed, ghost, ghost.ends_at_goal)
