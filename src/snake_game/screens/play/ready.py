"""A one-snake round before it moves."""

from collections.abc import Sequence

from snake_game.constants import GOLD_COLOR
from snake_game.core.replays.replay import Replay
from snake_game.screens.play.controls import Controls, Restart, play_keys, start_prompt, steering
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.plan import Briefing, Plan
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
    page: RoundPage, controls: Controls, start: Replay, plan: Plan, news: Sequence[Line]
) -> None:
    """Say who is playing, and wait for a key that steers. A change of player raises Restart."""
    if plan.briefing:
        key = _brief(page, controls, start.name, plan.briefing, news)
    else:
        draw_footer(page.window, {"Tab": "Change player", **play_keys()})
        lines = [start_prompt(), Line(_who(start.name, plan.ghost)), *news]
        key = controls.wait_for_first_key(start.title, lines, "tab")
    if key == "tab":
        show_players(page.window)
        raise Restart
    draw_footer(page.window, play_keys())


def _who(name: str, ghost: Replay | None) -> str:
    return f"{name} races a run of {ghost.result.score}." if ghost else f"{name} is playing."


def _brief(
    page: RoundPage, controls: Controls, name: str, briefing: Briefing, news: Sequence[Line]
) -> str:
    title, line, keys, on_key = briefing
    # Where a key could do both, it steers. + is Shift and = on many keyboards.
    names = {*map(str.lower, keys), *"=" * ("+" in keys)} - set(steering(page.arena.snakes[0]))
    draw_footer(page.window, {"Tab": "Change player", **keys, "Esc": "Back"})
    prompt = start_prompt()
    prompt = prompt._replace(text=f"{name}: {prompt.text}")
    while True:
        lines = [prompt, Line(line, GOLD_COLOR), *news]
        if (key := controls.wait_for_first_key(title, lines, "tab", *names)) not in names:
            return key
        line = on_key(key)
