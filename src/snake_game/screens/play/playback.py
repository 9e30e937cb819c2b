"""Playing a recording again: move by move, or at full speed up to some point of it."""

from collections.abc import Callable
from typing import Final

from snake_game.constants import ACCENT_COLOR, BUTTON_COLOR
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.game.arena import Arena
from snake_game.game.recording import arena_for, has_more, result_of, steer_as_recorded
from snake_game.main import tick
from snake_game.screens.play.page import RoundPage
from snake_game.ui.card import leave_on_esc
from snake_game.ui.clock import now
from snake_game.ui.geometry import Box
from snake_game.ui.window import Window

## Progress is shown this often, and not at all for a shorter wait.
PROGRESS_SECONDS: Final = 0.1
PROGRESS_CARD: Final = Box(0, 0, 360, 84)
PROGRESS_BAR: Final = Box(0, -16, 320, 8)


def step(arena: Arena, replay: Replay) -> bool:
    """Make the replay's next move, and tell whether it had one."""
    if is_due := has_more(arena, replay):
        steer_as_recorded(arena, replay)
        tick(arena)
    return is_due


def can_go_on(replay: Replay) -> bool:
    """Tell whether the replay is unfinished, and playing it again gives its recorded result."""
    arena = arena_for(replay)
    while step(arena, replay):
        pass
    return result_of(arena) == replay.result and not arena.is_over


def true_result(window: Window, replay: Replay) -> Result:
    """Play the replay unseen, and return how it really ends."""
    arena = arena_for(replay)
    # The window is hidden, but drawing the progress bar is also what notices Ctrl+C.
    _catch_up(window, arena, replay, replay.result.moves)
    return result_of(arena)


def page_at(
    window: Window, replay: Replay, move: int, prepare: Callable[[RoundPage], object] | None = None
) -> RoundPage:
    """Return a new page with the replay's round after that move. Esc meanwhile raises Leave."""

    def before_it_is_seen(page: RoundPage) -> None:
        page.arena.goal.ends_round = replay.ends_at_goal
        if prepare:
            prepare(page)
        _catch_up(window, page.arena, replay, move - is_the_end)

    # The scene can start from any living snake, but it must see the last move to draw a crash.
    is_the_end = move >= replay.result.moves and replay.result.ending is not Ending.UNFINISHED
    page = RoundPage(window, replay.level, replay.seed, prepare=before_it_is_seen)
    if is_the_end:
        step(page.arena, replay)
    return page


def _catch_up(window: Window, arena: Arena, replay: Replay, move: int) -> None:
    due = now() + PROGRESS_SECONDS
    while arena.ticks < move and step(arena, replay):
        if now() >= due:
            _show_progress(window, arena.ticks, move)
            due = now() + PROGRESS_SECONDS
    window.overlay.clear()


def _show_progress(window: Window, done: int, total: int) -> None:
    pen, width = window.overlay, PROGRESS_BAR.width * done / total
    pen.clear()
    pen.panel(PROGRESS_CARD)
    pen.text(f"Catching up: move {done:,} of {total:,}", (0, 14))
    pen.box(PROGRESS_BAR, BUTTON_COLOR)
    pen.box(PROGRESS_BAR._replace(x=(width - PROGRESS_BAR.width) / 2, width=width), ACCENT_COLOR)
    leave_on_esc(window)
