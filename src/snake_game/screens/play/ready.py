"""A one-snake round before it moves."""

from collections.abc import Sequence

from snake_game.core.replays.replay import Replay
from snake_game.screens.play.controls import Controls, Restart, play_keys, start_prompt, steering
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.plan import Plan
from snake_game.screens.play.playback import page_at
from snake_game.screens.play.race import Race
from snake_game.screens.players import show_players
from snake_game.ui.card import Line
from snake_game.ui.page import draw_footer
from snake_game.ui.window import Window


def show_round(window: Window, plan: Plan, replay: Replay) -> tuple[RoundPage, Controls]:
    """Open a page on the round as far as it has come, beside the plan's ghost."""

    def add_ghost(page: RoundPage) -> None:
        if plan.ghost:
            Race(page, plan.ghost)

    page = page_at(window, replay, replay.result.moves, add_ghost)
    return page, Controls(page, play_keys(), steering(page.arena.snakes[0]), {})


def wait_until_ready(
    page: RoundPage, controls: Controls, start: Replay, ghost: Replay | None, news: Sequence[Line]
) -> None:
    """Say who is playing, and wait for a key that steers. A change of player raises Restart."""
    who = (
        f"{start.name} races a run of {ghost.result.score}."
        if ghost
        else f"{start.name} is playing."
    )
    draw_footer(page.window, {"Tab": "Change player", **play_keys()})
    if controls.wait_for_first_key(start.title, [start_prompt(), Line(who), *news], "tab") == "tab":
        show_players(page.window)
        raise Restart
    draw_footer(page.window, play_keys())
