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
from snake_game.screens.play.played import Played
from snake_game.ui.card import Line
from snake_game.ui.scores import change_name, keys_after


class Briefing(NamedTuple):
    """What the ready screen says, in a round that is part of something larger."""

    title: str
    line: str
    ## What C copies for a friend, if anything.
    result: str = ""


def _rising_speed(arena: Arena) -> Line | None:
    is_shown = arena.level.quicker and arena.ticks
    return Line(f"Speed {arena.level.speed * arena.haste:.1f}") if is_shown else None


@dataclass(frozen=True)
class Mode:
    """Free play for a high score, and with a ghost a race. Every other mode inherits from it."""

    level: Level
    ## None for a new one in each round.
    seed: int | None = None
    ghost: Replay | None = None
    ## Such a round is judged by its moves, and sets no high score.
    ends_at_goal: bool = False
    _: KW_ONLY
    ## A word and a part, such as "campaign Pond". Only rounds that share it are compared.
    belongs_to: str = ""
    briefing: Briefing | None = None
    ## Says what stands left of the score, if anything does.
    corner: Callable[[Arena], Line | None] = _rising_speed
    ## Is told each speed that - and + choose on the ready screen. None if the speed is fixed.
    on_speed: Callable[[int], None] | None = lambda _: None
    ## False for a test play.
    is_kept: bool = True

    def again(self, ghost: Replay | None = None) -> "Mode":
        """Return the next round's mode, which may be another player's, or a race with that run."""
        return replace(self, seed=ghost.seed, ghost=ghost) if ghost else self

    def round_left(self) -> Keeper | None:
        """Return the round to take up in place of a new one. Most wait for Continue."""
        return None

    def controls(self, page: RoundPage, replay: Replay) -> Controls:
        """Return what steers the round, which has come as far as the replay."""
        keys = {steering_hint(): "Steer", "Space": "Pause", "Esc": "Back"}
        return Controls(page, keys, steering(page.arena.snakes[0]), {})

    def after(self, played: Played) -> "Mode":
        """Ask what is to follow the round, and return its mode."""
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

    It belongs to nothing: a file may say anything, and must not earn a campaign's stars.
    """
    return Mode(ghost.level, ghost.seed, ghost, ghost.ends_at_goal)
