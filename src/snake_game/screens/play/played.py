"""A one-snake round on the screen: it is played and kept, and then says how it ended."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace

from snake_game.core.fault import Fault
from snake_game.core.levels.par import stars_for
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.keeper import Keeper
from snake_game.game.events import Cleared, RoundEvent
from snake_game.game.recording import Recorder, result_of
from snake_game.look.goal_captions import next_star
from snake_game.main import play
from snake_game.screens.looks import known_stars, news_of_looks
from snake_game.screens.play.controls import Controls, Restart
from snake_game.screens.play.endings import ask_at_end
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.replay_viewer import show_replay
from snake_game.ui.card import Line
from snake_game.ui.page import Keys
from snake_game.ui.scores import news_of, tell_of_repair

## Opens a page on a replay's round, after its last move, and returns the round's controls.
Show = Callable[[Replay], Controls]


class SoloRound:
    """A one-snake round, resumed at its replay's end. Its keeper, if it has one, stores it."""

    def __init__(self, replay: Replay, keeper: Keeper | None, show: Show) -> None:
        """Show the round, and start recording it."""
        self.replay, self.keeper, self._show = replay, keeper, show
        self.controls = show(replay)
        if result_of(self.page.arena) != replay.result:
            raise Fault("it no longer plays as it did; undo any change to the rules")
        self._recorder = Recorder(self.page.arena, replay)
        ## What the card says beside the stars, if the round has ended with a clear.
        self.card: list[Line] = []
        self._stars_before = 0

    @property
    def page(self) -> RoundPage:
        """The page that shows the round now."""
        return self.controls.page

    def play(self, ghost: Replay | None, *, is_paused: bool) -> None:
        """Play the round to its end. Esc raises Leave, and R raises Restart."""
        arena, keeper = self.page.arena, self.keeper
        self._stars_before = known_stars() if self.replay.ends_at_goal else 0
        if keeper:
            keeper.follow(self._recorder.so_far, ghost)
        arena.listeners.append(self._hear)
        self._hear(arena.goal.clear)
        with keeper.keeping(Restart) if keeper else nullcontext():
            if is_paused and not arena.is_over:
                self.controls.draw()
                self.controls.pause([Line(self.replay.title), *news_of(keeper)])
            play(arena, self.controls.wait_for_tick)
            # The crash shows before the last write, however slow the disk.
            self.controls.draw()
        if keeper and keeper.place == 1 and not arena.winner:
            self.page.celebrate_record()
        self.replay = self._recorder.so_far()

    def judge_by(self, par: int) -> None:
        """Work out the stars again with that par, in place of the par it was played with."""
        arena, level = self.page.arena, replace(self.replay.level, par=par)
        if arena.goal.clear and par != arena.level.par:
            self.replay, arena.level = replace(self.replay, level=level), level
            arena.goal.clear = replace(arena.goal.clear, stars=stars_for(level, arena.ticks))
            self.card = next_star(level, arena.goal.clear)

    def ask(self, keys: Keys, news: Sequence[Line] = ()) -> str:
        """Show how the round ended and return the key chosen. Esc raises Leave; V replays it."""
        while True:
            tell_of_repair(self.page.window)
            if self.replay.ends_at_goal and self.page.arena.goal.clear:
                self.page.show_clear([*self.card, *news_of_looks(self._stars_before)])
                key = self.controls.ask(Line(""), news_of(self.keeper), keys)
            else:
                key = ask_at_end(self.controls, news or news_of(self.keeper), keys)
            if key != "v":
                return key
            if show_replay(self.page.window, self.replay):
                raise Restart(self.replay)
            self.controls = self._show(self.replay)

    def _hear(self, event: RoundEvent | None) -> None:
        if isinstance(event, Cleared):
            self.card = next_star(self.replay.level, event)
            if self.keeper:
                self.keeper.note_clear(event.stars, event.moves)
