"""A one-snake round before it moves."""

from collections.abc import Sequence

from snake_game.constants import GOLD_COLOR
from snake_game.core.replays.replay import Ending, Replay
from snake_game.core.text import counted
from snake_game.screens.play.controls import (
    Controls,
    Restart,
    play_keys,
    start_prompt,
    steering,
    steering_hint,
)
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
    captions, sides = page.captions, [1]
    captions.show_corner(1, Line(f"Playing: {start.name}", GOLD_COLOR))
    if plan.briefing:
        key = _brief(page, controls, plan.briefing, news)
    else:
        if plan.ghost:
            captions.show_corner(-1, Line(f"Racing: {_feat_of(plan.ghost, start.name)}"))
            sides.append(-1)
        draw_footer(page.window, {"Tab": "Player", **play_keys()})
        key = controls.wait_for_first_key(start.title, [start_prompt(), *news], "tab")
    if key == "tab":
        show_players(page.window)
        raise Restart
    for side in sides:
        captions.show_corner(side, Line(""))
    draw_footer(page.window, play_keys())


def _feat_of(ghost: Replay, player: str) -> str:
    score, moves, ending = ghost.result
    feat = counted(moves, "move") if ending is Ending.GOAL else counted(score, "point")
    return feat if ghost.name in ("", player) else f"{feat} by {ghost.name}"


def _brief(page: RoundPage, controls: Controls, briefing: Briefing, news: Sequence[Line]) -> str:
    """Leave the row under the board to the briefing, and say in the footer how to start."""
    title, line, keys, on_key = briefing
    # Where a key could do both, it steers. + is Shift and = on many keyboards.
    names = {*map(str.lower, keys), *"=" * ("+" in keys)} - set(steering(page.arena.snakes[0]))
    starting = {steering_hint(): "Steer to start", "Tab": "Player"}
    draw_footer(page.window, {**starting, **keys, "Esc": "Back"})
    while True:
        lines = [Line(line, GOLD_COLOR), *news]
        if (key := controls.wait_for_first_key(title, lines, "tab", *names)) not in names:
            return key
        line = on_key(key)
