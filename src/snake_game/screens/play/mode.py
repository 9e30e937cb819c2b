"""A mode: all that sets one way of playing a one-snake round apart from another."""

import datetime
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from snake_game.core.dice import new_seed
from snake_game.core.fault import going_on
from snake_game.core.levels.level import Level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import best_replay, rounds_of
from snake_game.core.storage.players import current_player
from snake_game.core.storage.scores import table_of
from snake_game.core.storage.settings import choose_speed
from snake_game.game.events import Cleared
from snake_game.look.goal_captions import next_star
from snake_game.screens.play.controls import Controls, play_keys, steering
from snake_game.screens.play.endings import Verdict, verdict_on
from snake_game.screens.play.page import RoundPage
from snake_game.ui.card import Line
from snake_game.ui.page import Keys
from snake_game.ui.scores import change_name, keys_after, news_of
from snake_game.ui.window import Window


class Briefing(NamedTuple):
    """What the ready screen says and offers, in a round that is part of something larger."""

    title: str
    line: str
    keys: Keys


@dataclass
class Played:
    """A round that is over, and still on the screen."""

    page: RoundPage
    replay: Replay
    ## None if the mode keeps nothing.
    keeper: Keeper | None
    ## The answer to the player's last key, if that had one.
    note: Line | None = None
    ## The news on the card, if the round has ended with a clear.
    card: list[Line] | None = None


@dataclass(frozen=True)
class Mode:
    """Free play for a high score, and with a ghost a race. Every other mode inherits from it."""

    is_kept: ClassVar[bool] = True
    ## Whether - and + change the speed on its ready screen.
    has_speed: ClassVar[bool] = True

    level: Level
    ## None for a new one in each round.
    seed: int | None = None
    ghost: Replay | None = None
    ## Such a round is judged by its moves, and sets no high score.
    ends_at_goal: bool = False

    @property
    def belongs_to(self) -> str:
        """A word and a part, such as "campaign Pond". Only rounds that share it are compared."""
        return ""

    def new_replay(self) -> Replay:
        """Return the recording of a round that has made no move yet."""
        return Replay(
            self.level,
            new_seed() if self.seed is None else self.seed,
            name=current_player().name,
            date=datetime.date.today().isoformat(),
            ends_at_goal=self.ends_at_goal,
            belongs_to=self.belongs_to,
        )

    def racing(self, ghost: Replay) -> "Mode":
        """Return the next round's mode, with that run as its ghost and on that run's seed."""
        return replace(self.again(), seed=ghost.seed, ghost=ghost)

    def again(self) -> "Mode":
        """Return the mode of the round after a restart, which may be another player's."""
        return self

    def at_speed(self, speed: int) -> "Mode":
        """Return the mode at the speed that the player has just chosen."""
        return replace(self, level=replace(self.level, speed=speed))

    def briefing(self) -> Briefing | None:
        """Return what the ready screen has to say, beyond how to start."""
        return None

    def before_round(self, window: Window, key: str) -> str:
        """Act on a key of the briefing, and return its new line."""
        return ""

    def dress(self, page: RoundPage) -> None:
        """Add what the mode shows beside the board."""
        if self.level.quicker:
            page.before_frame.append(lambda _: _show_speed(page))

    def controls(self, page: RoundPage, replay: Replay) -> Controls:
        """Return what steers the round, which has come as far as the replay."""
        return Controls(page, play_keys(), steering(page.arena.snakes[0]), {})

    def verdict(self, played: Played) -> Verdict:
        """Say how the round ended. Esc always leaves, and V, if it is offered, shows the replay."""
        keys = {**keys_after(played.keeper), "V": "Watch", "G": "Race"}
        return verdict_on(played.page, news_of(played.keeper), keys)

    def news_of_clear(self, clear: Cleared) -> list[Line]:
        """Return what the card of a clear says beside the stars, such as what has opened."""
        return next_star(self.level, clear)

    def after_round(self, played: Played, key: str) -> "Mode | None":
        """Act on a key of the verdict. Return the mode of the next round, or None to stay."""
        if key == "tab" and played.keeper:
            played.page.scene.end_effects()
            change_name(played.page.window, played.keeper)
            played.replay = replace(played.replay, name=played.keeper.name)
            return None
        return self.racing(self._best_run() or played.replay) if key == "g" else self.again()

    def _best_run(self) -> Replay | None:
        contest = (table_of(self.level), None, self.ends_at_goal)
        with going_on():
            rounds = rounds_of(current_player().name)
            return best_replay([r for r in rounds if (r.table, r.mode, r.ends_at_goal) == contest])
        return None


@dataclass(frozen=True, kw_only=True)
class Chosen(Mode):
    """Free play from a menu, which remembers the speed."""

    ## The level at the speed that it was made for.
    as_made: Level

    def at_speed(self, speed: int) -> Mode:
        """Remember it for the level."""
        choose_speed(self.as_made, speed)
        return super().at_speed(speed)


@dataclass(frozen=True)
class Trial(Mode):
    """A round of which nothing is kept, such as the editor's test play."""

    is_kept: ClassVar[bool] = False

    def verdict(self, played: Played) -> Verdict:
        """Offer only another round."""
        return verdict_on(played.page, [], keys_after(None))


def race_against(ghost: Replay) -> Mode:
    """Return a race on that run's level and seed.

    It belongs to nothing: a file may say anything, and must not earn a campaign's stars.
    """
    return Mode(ghost.level, ghost.seed, ghost, ghost.ends_at_goal)


def _show_speed(page: RoundPage) -> None:
    """Until the first move, the ready screen has that corner."""
    if (arena := page.arena).ticks:
        page.captions.show_corner(-1, Line(f"Speed {arena.level.speed * arena.haste:.1f}"))
