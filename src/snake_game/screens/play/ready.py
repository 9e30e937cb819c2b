"""A one-snake round before it moves."""

from collections.abc import Sequence
from typing import Final

from snake_game.constants import GOLD_COLOR
from snake_game.core.levels.level import nearest_speed
from snake_game.core.replays.replay import Ending, Replay
from snake_game.core.text import counted
from snake_game.screens.play.controls import (
    Controls,
    start_prompt,
    steering,
    steering_hint,
)
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.page import RoundPage
from snake_game.screens.players import show_players
from snake_game.ui.card import Line
from snake_game.ui.events import SIGN_STEPS
from snake_game.ui.page import draw_footer

SPEED_KEYS: Final = {"-": "Slower", "+": "Faster"}


class Instead(Exception):
    """The player would rather begin the round in another mode, such as at another speed."""

    def __init__(self, mode: Mode) -> None:
        """Name that mode."""
        self.mode = mode


def wait_until_ready(
    page: RoundPage, controls: Controls, start: Replay, mode: Mode, news: Sequence[Line]
) -> None:
    """Say who is playing, and wait for a key that steers. Any other choice raises Instead."""
    title, line, corners = start.title, start_prompt(), {}
    keys = dict(SPEED_KEYS) if mode.has_speed else {}
    if mode.is_kept:
        keys["Tab"], corners[1] = "Player", Line(f"Playing: {start.name}", GOLD_COLOR)
    else:
        news = [Line("Test play: no score is kept.")]
    footer = {**keys, "Space": "Pause"}
    if briefing := mode.briefing():
        # The briefing takes the row under the board, so the footer says how to start.
        title, line, keys = (
            briefing.title,
            Line(briefing.line, GOLD_COLOR),
            {**keys, **briefing.keys},
        )
        footer = {steering_hint(): "Steer to start", **keys}
    elif mode.ghost:
        corners[-1] = Line(f"Racing: {_result_line(mode.ghost, start.name)}")
    for side, corner in corners.items():
        page.captions.show_corner(side, corner)
    draw_footer(page.window, {**footer, "Esc": "Back"})

    # Where a key could do both, it steers. + is Shift and = on many keyboards.
    names = {*map(str.lower, keys), *"=" * ("+" in keys)} - set(steering(page.arena.snakes[0]))
    while (key := controls.wait_for_first_key(title, [line, *news], *names)) in names:
        if key in SIGN_STEPS:
            raise Instead(mode.at_speed(nearest_speed(start.level.speed + SIGN_STEPS[key])))
        if key == "tab":
            show_players(page.window)
            raise Instead(mode.again())
        line = Line(mode.before_round(page.window, key), GOLD_COLOR)
    for side in corners:
        page.captions.show_corner(side, Line(""))
    draw_footer(page.window, controls.keys)


def _result_line(ghost: Replay, player: str) -> str:
    score, moves, ending = ghost.result
    line = counted(moves, "move") if ending is Ending.GOAL else counted(score, "point")
    return line if ghost.name in ("", player) else f"{line} by {ghost.name}"
