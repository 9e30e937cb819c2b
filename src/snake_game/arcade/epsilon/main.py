"""The ways into Epsilon, and its loop."""

from contextlib import suppress
from functools import partial
from typing import Final

from snake_game.arcade.epsilon import pages
from snake_game.arcade.epsilon.constants import CONTROLS_NOTE, RUN_GAME
from snake_game.arcade.epsilon.pieces import Epsilon, Food, Needle
from snake_game.arcade.epsilon.rules import Placement, deal, fewest_moves
from snake_game.arcade.epsilon.run import deal_for_run
from snake_game.constants import (
    ARCADE_CLOSE_KEY,
    DANGER_COLOR,
    GAME_OVER_TEXT,
    GOLD_COLOR,
    MUTED_COLOR,
    TEXT_COLOR,
)
from snake_game.core.bindings import MUTE_KEY
from snake_game.core.dice import Dice
from snake_game.core.rules_check import changed_rules
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.rounds import Table
from snake_game.ui import sound
from snake_game.ui.card import Line
from snake_game.ui.events import DIRECTION_KEYS, Leave, pressed
from snake_game.ui.help_page import show_rules
from snake_game.ui.keyboard import with_labels
from snake_game.ui.menu import Page, offer_pages
from snake_game.ui.message import ask_under_board
from snake_game.ui.pen import Pen
from snake_game.ui.score_tables import show_tables
from snake_game.ui.scores import CHANGED_RULES, offer_another_round, warnings_of
from snake_game.ui.sound import Sound
from snake_game.ui.window import Window

RUN_TABLE: Final = Table(RUN_GAME)
ENDING_KEYS: Final = {"Enter": "New board", "Space": "Try again"}
WON: Final = Line("Yum!", GOLD_COLOR)
LOST: Final = Line(GAME_OVER_TEXT, DANGER_COLOR)


def show_menu(window: Window, dice: Dice) -> None:
    """Offer the game's own menu until the player goes back."""
    menu: dict[str, Page] = {
        "Play": partial(play, dice=dice, hard=False),
        "Hard": partial(play, dice=dice, hard=True),
        "Run": partial(play_runs, dice=dice),
        "How to play": partial(show_rules, rules=pages.RULES, picture_size=pages.PICTURE_SIZE),
        "High scores": partial(show_tables, tables=[RUN_TABLE]),
    }
    with window.closing_on(ARCADE_CLOSE_KEY):
        offer_pages(window, pages.draw_front, menu, pages.FIRST_BUTTON)


def play(window: Window, dice: Dice, *, hard: bool) -> None:
    """Deal board after board, until the player presses Esc."""
    with window.closing_on(ARCADE_CLOSE_KEY), suppress(Leave):
        while True:
            start, key = deal(dice, hard=hard), "space"
            while key == "space":
                end, moves = play_board(window, start)
                title = WON if end.is_won else LOST
                key = ask_under_board(window, title, _verdict(start, end, moves), ENDING_KEYS)


def play_runs(window: Window, dice: Dice) -> None:
    """Play run after run, until the player presses Esc. The boards won are kept however it ends."""
    with window.closing_on(ARCADE_CLOSE_KEY), suppress(Leave):
        while True:
            keeper = Keeper(RUN_TABLE, changed_rules("epsilon"))
            with keeper.keeping():
                boards_won = _play_run(window, dice, keeper)
            offer_another_round(window, LOST, f"Caught! Boards won: {boards_won}", keeper)


def _play_run(window: Window, dice: Dice, keeper: Keeper) -> int:
    """Play ever harder boards until she is caught, and return how many she has won."""
    won = 0
    while True:
        start = deal_for_run(dice, won + 1)
        tally = f"Boards won: {won}. Longest run: {max(keeper.best, won)}. "
        tally = f"{CHANGED_RULES} " if keeper.round.rules and not won else tally
        end, moves = play_board(window, start, f"Epsilon, board {won + 1}", tally)
        if end.is_lost:
            return won
        won += 1
        keeper.update(won)
        lines = _verdict(start, end, moves) + warnings_of(keeper)
        ask_under_board(window, WON, lines, {"Enter": "Next board"})


def play_board(
    window: Window, start: Placement, title: str = "Epsilon", tally: str = ""
) -> tuple[Placement, int]:
    """Play the board until she eats or is caught. Return how it ended, and the moves taken."""
    pages.draw_board(window, start, title)
    food = Food(pages.BOARD, start.food)
    epsilon = Epsilon(pages.BOARD, start.cat)
    needles = [Needle(pages.BOARD, cell) for cell in start.needles]
    note = Pen()
    placement, moves = start, 0

    game_is_on = True
    while game_is_on:
        _write_note(note, f"{tally}Moves: {moves}", MUTED_COLOR)
        before, placement = placement, placement.after(_wait_for_heading(window, note))
        if placement != before:
            moves += 1
            epsilon.move_to(placement.cat)
            for needle, cell in zip(needles, placement.needles, strict=True):
                needle.move_to(cell)
        game_is_on = not (placement.is_won or placement.is_lost)
        if game_is_on:
            sound.play(Sound.THUD if placement == before else Sound.TAP)

    note.clear()
    if placement.is_lost:
        epsilon.get_caught(needles[placement.needles.index(placement.cat)])
        sound.play(Sound.DEATH)
    else:
        epsilon.eat(food)
        sound.play(Sound.WIN if moves == fewest_moves(start) else Sound.MEAL)
    return placement, moves


def _wait_for_heading(window: Window, note: Pen) -> int:
    """Wait for a key that moves her, and answer any other with a note."""
    while (key := pressed(window.next_event())) not in DIRECTION_KEYS:
        if key == "esc":
            raise Leave
        if key not in ("", MUTE_KEY):
            _write_note(note, with_labels(CONTROLS_NOTE), GOLD_COLOR)
    return DIRECTION_KEYS[key]


def _write_note(note: Pen, text: str, color: str) -> None:
    note.clear()
    note.text(text, pages.NOTE_POINT, color=color)


def _verdict(start: Placement, end: Placement, moves: int) -> list[Line]:
    fewest = fewest_moves(start)
    if end.is_lost:
        return [
            Line("The Needle got her", TEXT_COLOR),
            Line(f"This board can be won in {fewest} moves."),
        ]
    return [
        Line(f"Moves taken: {moves}. Fewest possible: {fewest}.", TEXT_COLOR),
        Line("A purr-fect way!" if moves == fewest else "", GOLD_COLOR),
    ]
