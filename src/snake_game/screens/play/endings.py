"""How the end of a round is put into words."""

import re
from collections.abc import Sequence
from typing import Final

from snake_game import constants
from snake_game.core.text import counted
from snake_game.game.adoption import AdoptedMonster
from snake_game.game.arena import Arena
from snake_game.game.events import Cause
from snake_game.screens.play.controls import Controls
from snake_game.snake import Snake
from snake_game.ui.card import Line
from snake_game.ui.page import Keys

## The words for each cause of death: as said to a single player, and as said in a duel.
DEATHS: Final = {
    Cause.WALL: ("You hit the wall", "hit the wall"),
    Cause.TAIL: ("You ran into yourself", "ran into itself"),
    Cause.MONSTER: ("A monster got you", "met a monster"),
    Cause.RIVAL: ("You ran into another snake", "ran into another snake"),
}


def death_of(arena: Arena, snake: Snake) -> tuple[str, str]:
    """Return how the snake died, worded as in DEATHS. Any killer but a monster is named."""
    killer = arena.killers.get(snake)
    if not killer or isinstance(killer, AdoptedMonster):
        return DEATHS[arena.deaths[snake]]
    name = " ".join(re.split("(?<=[a-z])(?=[A-Z])", type(killer).__name__)).lower()[:24]
    if arena.deaths[snake] is Cause.WALL:
        return f"You hit the {name}", f"hit the {name}"
    return f"The {name} got you", f"met the {name}"


def ask_at_end(controls: Controls, news: Sequence[Line], keys: Keys) -> str:
    """Say how a one-snake round ended, with the stars of any clear, and return the answer."""
    arena, clear = controls.page.arena, controls.page.arena.goal.clear
    title, shift = Line(constants.WIN_TEXT, constants.GOLD_COLOR), (0, 0)
    text = "You filled the board"
    if arena.deaths:
        title = Line(constants.GAME_OVER_TEXT, constants.DANGER_COLOR)
        text, shift = death_of(arena, arena.snakes[0])[0], constants.GAME_OVER_POSITION
    if clear and (arena.deaths or arena.is_filled):
        text = f"Cleared in {counted(clear.moves, 'move')}. {text}"
    elif not (arena.deaths or arena.is_filled):
        title = Line("Cleared", constants.GOLD_COLOR)
        text = f"You reached the goal in {counted(arena.ticks, 'move')}"
    lines = [Line(text, constants.TEXT_COLOR), *news]
    return controls.ask(title, lines, keys, shift, clear.stars if clear else 0)
