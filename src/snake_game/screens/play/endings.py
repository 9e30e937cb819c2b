"""How the end of a round is put into words."""

from collections.abc import Sequence
from typing import Final

from snake_game import constants
from snake_game.core.levels.par import stars_for
from snake_game.game.arena import Arena
from snake_game.game.events import Cause
from snake_game.screens.play.controls import Controls
from snake_game.ui.card import Line
from snake_game.ui.page import Keys

## To the one player, and about one of several.
DEATHS: Final = {
    Cause.WALL: ("You hit the wall", "hit the wall"),
    Cause.TAIL: ("You ran into yourself", "ran into itself"),
    Cause.MONSTER: ("A monster got you", "met a monster"),
    Cause.RIVAL: ("You ran into another snake", "ran into another snake"),
}


def report_ending(controls: Controls, arena: Arena, news: Sequence[Line], keys: Keys) -> str:
    """Say how a one-snake round ended, and return the key that the player goes on with."""
    for cause in arena.deaths.values():
        game_over = Line(constants.GAME_OVER_TEXT, constants.DANGER_COLOR)
        lines = [Line(DEATHS[cause][0], constants.TEXT_COLOR), *news]
        return controls.ask(game_over, lines, keys, constants.GAME_OVER_POSITION)
    title, feat, stars = constants.WIN_TEXT, "You filled the board", 0
    if not arena.is_filled:
        title, feat = "Cleared", f"You reached the goal in {arena.ticks} moves"
        stars = stars_for(arena.level, arena.ticks)
    lines = [Line(feat, constants.TEXT_COLOR), *news]
    return controls.ask(Line(title, constants.GOLD_COLOR), lines, keys, stars=stars)
