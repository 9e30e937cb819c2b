"""A duel from its menu to its last round."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from snake_game import constants
from snake_game.core.autopilot.board_state import Pilot
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.autopilot.dozy import DozyPilot
from snake_game.core.autopilot.hasty import HastyPilot
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Level, cell_of
from snake_game.core.levels.library import BUILT_IN
from snake_game.game.arena import Arena
from snake_game.game.controls import Controls, card_height, steering
from snake_game.game.duel import death_of, play_duel
from snake_game.game.piloting import board_state_of, steer
from snake_game.look import art
from snake_game.look.scenery import PLAY_KEYS, show_board
from snake_game.scoreboard import Scoreboard
from snake_game.screens.title import draw_duel
from snake_game.snake import Snake
from snake_game.ui.card import Line, ask_after_round, ask_before_closing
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
    with suppress(Leave):
        while True:
            dice, wins = Dice(seed), Counter[str]()
            while max(wins.values(), default=0) < constants.ROUNDS_TO_WIN:
                _play_round(window, level, PILOTS[strength](dice) if strength else None, dice, wins)


def starting_cells(level: Level, side: int) -> list[Cell]:
    """Return where a snake starts: on the left for side 1, and opposite that for side -1."""
    size = (level.grid.width, level.grid.height)
    return [cell_of((side * x, side * y), *size) for x, y in constants.DUEL_STARTING_POSITIONS]


def _play_round(
    window: Window, level: Level, pilot: Pilot | None, dice: Dice, wins: Counter[str]
) -> None:
    letters = with_labels("{w} {a} {s} {d}")
    keys = PLAY_KEYS if pilot else {letters: "Green", **TWO_PLAYER_KEYS}
    board = show_board(window, level.grid, keys)
    ask_before_closing(window, "The match will be lost.")
    scoreboard = Scoreboard()
    scoreboard.show(_tally(wins))
    green = Snake(board, starting_cells(level, 1), art.GREEN)
    blue = Snake(board, starting_cells(level, -1), art.BLUE)
    arena = Arena(level, board, [green, blue], dice)
    two_players = {**steering(green, LETTER_KEYS), **steering(blue, ARROW_KEYS)}
    controls = Controls(window, green, level.speed, steering(green) if pilot else two_players)

    def wait_for_tick() -> None:
        controls.wait_for_tick()
        if pilot:
            steer(blue, pilot.choose(board_state_of(arena, blue)))

    sides = "You are Green, on the left." if pilot else f"Green: {letters}. Blue: the arrows."
    controls.wait_for_first_key("Duel", [Line(sides)])
    dead = play_duel(window, arena, wait_for_tick)

    crashes = [arena.mark_crash(snake) for snake in dead]
    names = {green: "Green", blue: "Blue"}
    winner = next((name for snake, name in names.items() if snake not in dead), "")
    deaths = [Line(f"{names[snake]} {death_of(snake, arena)}.") for snake in dead]
    if winner:
        wins[winner] += 1
    scoreboard.show(_tally(wins))
    scoreboard.bring_into_view(crashes)
    _announce(window, winner, wins, deaths, card_height(dead[0]))


def _tally(wins: Counter[str]) -> str:
    return f"Green  {wins['Green']} : {wins['Blue']}  Blue"


def _announce(
    window: Window, winner: str, wins: Counter[str], deaths: list[Line], y: float
) -> None:
    """Say who won, and wait for Enter. Raise Leave on Esc."""
    is_over = wins[winner] == constants.ROUNDS_TO_WIN
    if is_over:
        window.on_close_key = None
    title = f"{winner} wins the {'match' if is_over else 'round'}" if winner else "A draw"
    keys = {"Enter": "New match" if is_over else "Next round"}
    ask_after_round(window, title, deaths, keys, y)
