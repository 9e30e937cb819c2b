"""Playing the campaign: each round ends at its goal, and Enter leads on to the next level."""

from contextlib import suppress
from functools import partial
from typing import Final

from snake_game import constants
from snake_game.core.fault import Fault
from snake_game.core.levels.campaign import STAGES, WORLDS, Stage
from snake_game.core.levels.level import Level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import (
    MOST_STARS,
    Clear,
    Progress,
    best_clear,
    campaign_tag,
    progress_of,
    store_clear,
)
from snake_game.game.events import Cleared, RoundEvent
from snake_game.look.goal_captions import most_moves_for, moves_against_par
from snake_game.screens.campaign.ending import show_ending
from snake_game.screens.campaign.speed import CampaignSpeed
from snake_game.screens.play.after_round import Played, ask_or_watch
from snake_game.screens.play.controls import Controls, Restart
from snake_game.screens.play.endings import report_ending
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.plan import Briefing, Plan
from snake_game.screens.play.round import LeftRound, play_once
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.scores import fault_line
from snake_game.ui.window import Window

SPEED_KEYS: Final = {"-": "Slower", "+": "Faster"}
RETRY_KEYS: Final = {"Enter": "Try again", "V": "Watch"}


def play_stages(
    window: Window, stage: Stage, speed: CampaignSpeed, left: LeftRound | None = None
) -> Stage:
    """Play on from that level, until Esc or the ending. Return the level for the map to show."""
    ghost = None
    with suppress(Leave):
        while True:
            attempt = _Attempt(stage, speed, ghost, left)
            try:
                played = play_once(window, attempt.plan, left)
            except Restart:
                if attempt.is_locked_for_new_player():
                    return known_progress().next_stage or stage
                continue
            finally:
                ghost = left = None
            # Moved on before the question, so that after Esc the map shows what is next.
            if attempt.clear and stage != STAGES[-1]:
                stage = STAGES[stage.number]
            key = attempt.ask(window, played)
            if key != "enter":
                stage, ghost = attempt.stage, played.replay if key == "g" else None
            elif attempt.clear and attempt.stage == STAGES[-1]:
                show_ending(window, current_player().name, known_progress())
                break
    return stage


def known_progress() -> Progress:
    """Return the current player's progress; an empty one if the store is at fault."""
    with suppress(Fault):
        return progress_of(current_player().name)
    return Progress()


class _Attempt:
    """One round on one level. It stores the clear in the very tick that brings it."""

    def __init__(
        self, stage: Stage, speed: CampaignSpeed, ghost: Replay | None, left: LeftRound | None
    ) -> None:
        self.stage, self._speed, self._player = stage, speed, current_player()
        self._before = known_progress().clears.get(stage.name)
        self._fault = ""
        self.clear: Clear | None = None
        level = left.replay.level if left else speed.level_of(stage)
        self.plan = Plan(
            level,
            stage.seed,
            ghost or best_clear(self._player.name, stage, level),
            ends_at_goal=True,
            belongs_to=campaign_tag(stage),
            extras=[self._attach],
            briefing=Briefing(
                f"{stage.number}. {stage.name}", stage.lesson, SPEED_KEYS, self._on_key
            ),
        )

    def is_locked_for_new_player(self) -> bool:
        is_new = current_player().name != self._player.name
        return is_new and bool(known_progress().why_locked(self.stage))

    def ask(self, window: Window, played: Played) -> str:
        if self._fault:
            # Another game may have held the lock for just that moment.
            self._store()
        fault = self._fault or played.fault
        return ask_or_watch(window, self.plan, played, partial(self._ask, fault))

    def _attach(self, page: RoundPage) -> None:
        page.arena.listeners.append(self._hear)
        page.before_frame.append(
            lambda _: page.captions.show_corner(-1, moves_against_par(page.arena))
        )

    def _hear(self, event: RoundEvent) -> None:
        if isinstance(event, Cleared):
            self.clear = Clear(event.stars, event.moves)
            self._store()

    def _store(self) -> None:
        assert self.clear
        try:
            store_clear(self._player, self.stage, self.clear)
            self._fault = ""
        except Fault as fault:
            self._fault = f"The stars were not kept: {fault}."

    def _on_key(self, key: str) -> str:
        self._speed.change(self.stage, key)
        raise Restart

    def _ask(self, fault: str, page: RoundPage, controls: Controls) -> str:
        news = [fault_line(fault)] if fault else []
        if not self.clear:
            return report_ending(controls, page.arena, news, RETRY_KEYS)
        result = _result_line(self.plan.level, self.clear, self._before)
        keys = {"Enter": _what_follows(self.stage), "R": "Play again", "V": "Watch"}
        title = Line("Cleared", constants.GOLD_COLOR)
        return controls.ask(title, [result, *news], keys, stars=self.clear.stars)


def _result_line(level: Level, clear: Clear, before: Clear | None) -> Line:
    text = f"{clear.moves} moves"
    text += ", a new best!" if before and clear.moves < before.moves else "."
    if clear.stars < MOST_STARS:
        text += f" Next star at {most_moves_for(level, clear.stars + 1)}."
    return Line(text, constants.TEXT_COLOR)


def _what_follows(stage: Stage) -> str:
    entered = (world.name for world in WORLDS if world.stages[0].number == stage.number + 1)
    return "The ending" if stage == STAGES[-1] else next(entered, "Next level")
