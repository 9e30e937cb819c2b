"""Round after round on one level, for one player: what comes before and after each."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from snake_game.core.levels.level import Level
from snake_game.core.storage.scores import Entry, table_of
from snake_game.game.events import Ate, RoundEvent
from snake_game.main import play
from snake_game.screens.play.controls import Controls, Restart, play_keys, start_prompt, steering
from snake_game.screens.play.endings import ask_after_round
from snake_game.screens.play.page import RoundPage
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.scores import ask_for_name, keys_after, news_of
from snake_game.ui.window import Window

PLAY_KEYS: Final = {"Arrows": "Steer", "Space": "Pause", "Esc": "Back"}


def play_level(
    window: Window, level: Level, seed: int | None = None, *, keep_score: bool = True
) -> None:
    """Let the player play the level, at its speed, until Esc. A seed makes each round the same."""
    with suppress(Leave):
        while True:
            with suppress(Restart):
                (_play_for_a_score if keep_score else _test_play)(RoundPage(window, level, seed))


def _start(page: RoundPage, notes: Sequence[Line]) -> Controls:
    level, (snake,) = page.arena.level, page.arena.snakes
    controls = Controls(page, play_keys(), steering(snake), {})
    controls.wait_for_first_key(f"{level.name}, speed {level.speed:g}", [start_prompt(), *notes])
    return controls


def _test_play(page: RoundPage) -> None:
    controls = _start(page, [Line("Test play: no score is kept.")])
    play(page.arena, controls.wait_for_tick)
    ask_after_round(controls, page.arena, [], keys_after(None))


def _play_for_a_score(page: RoundPage) -> None:
    arena, window, entry = page.arena, page.window, Entry(table_of(page.arena.level))
    (scoreboard,) = arena.scoreboards.values()
    scoreboard.high_score = entry.best

    def keep_score(event: RoundEvent) -> None:
        if isinstance(event, Ate):
            entry.update(scoreboard.score)

    arena.listeners.append(keep_score)
    controls = _start(page, news_of(entry))
    with entry:
        play(arena, controls.wait_for_tick)
        # The crash shows before the last score is written, however slow the disk.
        controls.draw()
    if entry.place == 1 and not arena.winner:
        page.celebrate_record()
    while ask_after_round(controls, arena, news_of(entry), keys_after(entry)) == "tab":
        ask_for_name(window, entry)
