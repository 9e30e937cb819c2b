"""The ready screen, which is shown before a one-snake round starts."""

from dataclasses import replace
from typing import Final

from snake_game.constants import GOLD_COLOR, TEXT_COLOR
from snake_game.core.levels.level import nearest_speed
from snake_game.core.replays.replay import Ending, Replay
from snake_game.core.storage.settings import seat_keys
from snake_game.core.text import counted
from snake_game.screens.play.controls import steering_headings, steering_hint
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.played import SoloRound
from snake_game.screens.players import show_players
from snake_game.ui.card import Line
from snake_game.ui.events import SIGN_STEPS
from snake_game.ui.keyboard import SOLO_SEATS, labels
from snake_game.ui.page import draw_footer
from snake_game.ui.scores import news_of

SPEED_KEYS: Final = {"-": "Slower", "+": "Faster"}
COPY_KEY: Final = {"C": "Copy result"}
COPIED: Final = Line("Copied. Paste it to a friend!", GOLD_COLOR)


def wait_until_ready(played: SoloRound, mode: Mode) -> Mode | None:
    """Wait for a steering key. If the player or the speed changes instead, return a new mode."""
    page, start, news, corners = played.page, played.replay, news_of(played.keeper), {}
    keys = dict(SPEED_KEYS) if mode.on_speed else {}
    if mode.is_kept:
        keys["Tab"], corners[1] = "Player", Line(f"Playing: {start.name}", GOLD_COLOR)
    else:
        news = [Line("Test play: no score is kept.")]
    title, line, footer = start.title, _start_prompt(), keys | {"Space": "Pause"}
    if briefing := mode.briefing:
        # The briefing takes the row under the board, so the footer says how to start.
        title, line = briefing.title, Line(briefing.line, GOLD_COLOR)
        keys |= COPY_KEY if briefing.result else {}
        footer = {steering_hint(): "Steer to start", **played.controls.first_keys, **keys}
    elif mode.ghost:
        corners[-1] = Line(f"Racing: {_result_line(mode.ghost, start.name)}")
    for side, corner in corners.items():
        page.captions.show_corner(side, corner)
    draw_footer(page.window, {**footer, "Esc": "Back"})

    # Where a key could do both, it steers. + is Shift and = on many keyboards.
    names = {*map(str.lower, keys), *"=" * ("+" in keys)} - set(steering_headings())
    while (key := played.controls.wait_for_first_key(title, [line, *news], *names)) in names:
        if key == "tab":
            show_players(page.window)
            return mode.again()
        if key in SIGN_STEPS and mode.on_speed:
            mode.on_speed(speed := nearest_speed(start.level.speed + SIGN_STEPS[key]))
            return replace(mode, level=replace(mode.level, speed=speed))
        page.window.copy(briefing.result if briefing else "")
        line = COPIED
    for side in corners:
        page.captions.show_corner(side, Line(""))
    draw_footer(page.window, played.controls.keys)
    return None


def _start_prompt() -> Line:
    hints = [
        seat_keys(seat, labels()).hint.replace("Arrows", "an arrow key") for seat in SOLO_SEATS
    ]
    return Line(f"Press {', or '.join(hints)}, to start.", TEXT_COLOR)


def _result_line(ghost: Replay, player: str) -> str:
    score, moves, ending = ghost.result
    line = counted(moves, "move") if ending is Ending.GOAL else counted(score, "point")
    return line if ghost.name in ("", player) else f"{line} by {ghost.name}"
