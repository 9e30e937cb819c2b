"""A duel from its menu to its last round."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Final

from snake_game import constants
from snake_game.core.autopilot.board_state import Pilot
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.autopilot.dozy import DozyPilot
from snake_game.core.autopilot.hasty import HastyPilot
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Level, around_the_middle
from snake_game.core.levels.library import BUILT_IN
from snake_game.game.piloting import let_steer
from snake_game.look.skins import SKINS
from snake_game.main import play
from snake_game.screens.play.controls import Controls, Restart, steering
from snake_game.screens.play.endings import DEATHS
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.round import PLAY_KEYS
from snake_game.screens.title import draw_duel
from snake_game.ui.card import Line, ask_before_closing
from snake_game.ui.events import ARROW_KEYS, LETTER_KEYS, Leave
from snake_game.ui.keyboard import with_labels
from snake_game.ui.menu import choose_from
from snake_game.ui.window import Window

## The computer's pilot at each strength.
PILOTS: Final[dict[str, Callable[[Dice], Pilot]]] = dict(
    zip(
        constants.DUEL_STRENGTHS,
        (DozyPilot, lambda _: HastyPilot(), lambda _: CarefulPilot()),
        strict=True,
    )
)
## The footer when two people play, after Green's keys.
TWO_PLAYER_KEYS: Final = {"Arrows": "Blue", "Space": "Pause", "Esc": "Back"}


def show_duel_menu(window: Window) -> None:
    """Ask who plays and on which board, then start the match."""
    rivals = {"Two players": None} | {f"Computer: {strength}": strength for strength in PILOTS}
    about = f"Outlive the other snake. The first to {constants.ROUNDS_TO_WIN} rounds wins."
    while rival := choose_from(window, "Duel", about, list(rivals), draw_duel):
        if board := choose_from(window, "Duel", "On which board?", list(BUILT_IN), draw_duel):
            play_matches(window, BUILT_IN[board], rivals[rival])
            return


def play_matches(
    window: Window, level: Level, strength: str | None = None, seed: int | None = None
) -> None:
    """Play match after match until Esc; with a strength, the computer steers the blue snake."""
    starts = [starting_cells(level, 1), starting_cells(level, -1)]
    with suppress(Leave):
        while True:
            wins, seeds = Counter[str](), count(seed or 0)
            while max(wins.values(), default=0) < constants.ROUNDS_TO_WIN:
                page = RoundPage(
                    window, level, None if seed is None else next(seeds), starts, SKINS
                )
                with suppress(Restart):
                    _play_round(page, strength, wins)


def starting_cells(level: Level, side: int) -> list[Cell]:
    """Return where a snake starts: on the left for side 1, and opposite that for side -1."""
    places = [(side * x, side * y) for x, y in constants.DUEL_START]
    return around_the_middle(level.grid.width, level.grid.height, places)


def _play_round(page: RoundPage, strength: str | None, wins: Counter[str]) -> None:
    arena, (green, blue) = page.arena, page.arena.snakes
    pilot = PILOTS[strength](Dice(arena.seed, "pilot")) if strength else None
    letters = with_labels("{w} {a} {s} {d}")
    if pilot:
        controls = Controls(page, PLAY_KEYS, steering(green), {})
    else:
        turns = {**steering(green, LETTER_KEYS), **steering(blue, ARROW_KEYS)}
        controls = Controls(page, {letters: "Green", **TWO_PLAYER_KEYS}, turns, {})
    ask_before_closing(page.window, "The match will be lost.")
    page.captions.show_score(_tally(wins))

    def wait_for_tick() -> None:
        controls.wait_for_tick()
        if pilot:
            let_steer(pilot, arena, blue)

    sides = "You are Green, on the left." if pilot else f"Green: {letters}. Blue: the arrows."
    controls.wait_for_first_key(
        "Duel", [Line(sides, constants.TEXT_COLOR), Line("Steer to start.")]
    )
    play(arena, wait_for_tick)

    names = {snake: skin.name for snake, skin in zip(arena.snakes, SKINS, strict=False)}
    winner = names[arena.winner] if arena.winner else ""
    wins.update([winner] if winner else [])
    page.captions.show_score(_tally(wins))
    is_over = wins[winner] == constants.ROUNDS_TO_WIN
    if is_over:
        page.window.on_close_key = None
    title = f"{winner} wins the {'match' if is_over else 'round'}" if winner else "A draw"
    deaths = [Line(f"{names[snake]} {DEATHS[cause][1]}.") for snake, cause in arena.deaths.items()]
    keys = {"Enter": "New match" if is_over else "Next round"}
    controls.ask(Line(title, constants.GOLD_COLOR), deaths, keys)


def _tally(wins: Counter[str]) -> str:
    return f"Green  {wins['Green']} : {wins['Blue']}  Blue"
