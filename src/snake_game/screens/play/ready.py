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
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.page import RoundPage
from snake_game.screens.players import show_players
from snake_game.ui.card import Line
from snake_game.ui.page import draw_footer


def wait_until_ready(
    page: RoundPage, controls: Controls, start: Replay, mode: Mode, news: Sequence[Line]
) -> None:
    """Say who is playing, and wait for a key that steers. A change of player raises Restart."""
    title, line = start.title, start_prompt()
    if not mode.is_kept:
        controls.wait_for_first_key(title, [line, Line("Test play: no score is kept.")])
        return
    corners = {1: Line(f"Playing: {start.name}", GOLD_COLOR)}
    keys, footer = {}, {"Tab": "Player", **play_keys()}
    if briefing := mode.briefing():
        # The briefing takes the row under the board, so the footer says how to start.
        title, line, keys = briefing.title, Line(briefing.line, GOLD_COLOR), dict(briefing.keys)
        footer = {steering_hint(): "Steer to start", "Tab": "Player", **keys, "Esc": "Back"}
    elif mode.ghost:
        corners[-1] = Line(f"Racing: {_result_line(mode.ghost, start.name)}")
    for side, corner in corners.items():
        page.captions.show_corner(side, corner)
    draw_footer(page.window, footer)

    # Where a key could do both, it steers. + is Shift and = on many keyboards.
    names = {*map(str.lower, keys), *"=" * ("+" in keys)} - set(steering(page.arena.snakes[0]))
    while (key := controls.wait_for_first_key(title, [line, *news], "tab", *names)) in names:
        line = Line(mode.before_round(page.window, key), GOLD_COLOR)
    if key == "tab":
        show_players(page.window)
        raise Restart
    for side in corners:
        page.captions.show_corner(side, Line(""))
    draw_footer(page.window, play_keys())


def _result_line(ghost: Replay, player: str) -> str:
    score, moves, ending = ghost.result
    line = counted(moves, "move") if ending is Ending.GOAL else counted(score, "point")
    return line if ghost.name in ("", player) else f"{line} by {ghost.name}"
