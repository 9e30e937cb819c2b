"""The ways into Epsilon, and its loop."""

from contextlib import suppress
from functools import partial
from typing import Final

from snake_game.arcade.epsilon import pages
from snake_game.arcade.epsilon.constants import CONTROLS_NOTE
from snake_game.arcade.epsilon.pieces import Epsilon, Food, Needle
from snake_game.arcade.epsilon.rules import Placement, deal, fewest_moves
from snake_game.constants import ARCADE_CLOSE_KEY, GOLD_COLOR, MUTED_COLOR
from snake_game.core.dice import Dice
from snake_game.ui.card import Line, ask_after_round
from snake_game.ui.events import DIRECTION_KEYS, Leave, pressed
from snake_game.ui.help_page import show_rules
from snake_game.ui.keyboard import with_labels
from snake_game.ui.menu import Page, offer_pages
from snake_game.ui.pen import Pen
from snake_game.ui.window import Window

ENDING_KEYS: Final = {"Enter": "New board", "Space": "Try again"}
## Where the last card may lie. It takes a place that hides neither her nor, if it can, her food.
CARD_HEIGHTS: Final = (-170, 100, -35)
## A card hides a piece that is nearer than this to its middle.
CARD_REACH: Final = 85


def show_menu(window: Window, dice: Dice) -> None:
    """Offer the game's own menu until the player chooses Exit or presses Esc."""
    menu: dict[str, Page] = {
        "Play": partial(play, dice=dice, hard=False),
        "Hard": partial(play, dice=dice, hard=True),
        "How to play": partial(show_rules, rules=pages.RULES, picture_size=pages.PICTURE_SIZE),
    }
    with window.closing_on(ARCADE_CLOSE_KEY):
        offer_pages(window, pages.draw_front, menu, pages.FIRST_BUTTON)


def play(window: Window, dice: Dice, *, hard: bool) -> None:
    """Deal board after board, until the player presses Esc."""
    with window.closing_on(ARCADE_CLOSE_KEY), suppress(Leave):
        while True:
            placement = deal(dice, hard=hard)
            while play_round(window, placement) == "space":
                pass


def play_round(window: Window, start: Placement) -> str:
    """Play the board until she eats or is caught. Return the key that the player goes on with."""
    pages.draw_board(window, hard=start.needle is not None)
    food = Food(pages.BOARD, start.food)
    epsilon = Epsilon(pages.BOARD, start.cat)
    needle = Needle(pages.BOARD, start.needle) if start.needle else None
    note = Pen()
    placement, moves = start, 0

    game_is_on = True
    while game_is_on:
        _write_note(note, f"Moves: {moves}", MUTED_COLOR)
        before, placement = placement, placement.after(_wait_for_heading(window, note))
        if placement != before:
            moves += 1
            epsilon.move_to(placement.cat)
            if needle and placement.needle:
                needle.move_to(placement.needle)
        game_is_on = not (placement.is_won or placement.is_lost)

    note.clear()
    fewest = fewest_moves(start)
    if needle and placement.is_lost:
        epsilon.get_caught(needle)
        lines = [Line(f"This board can be won in {fewest} moves.")]
        return _ask_what_next(window, placement, "Ouch! The Needle got her", lines)
    epsilon.eat(food)
    lines = [
        Line(f"Moves taken: {moves}. Fewest possible: {fewest}."),
        Line("A purr-fect way!" if moves == fewest else "", GOLD_COLOR),
    ]
    return _ask_what_next(window, placement, "Yum! Epsilon has her fish", lines)


def _wait_for_heading(window: Window, note: Pen) -> int:
    """Wait for a key that moves her, and answer any other with a note."""
    while (key := pressed(window.next_event())) not in DIRECTION_KEYS:
        if key == "esc":
            raise Leave
        if key:
            _write_note(note, with_labels(CONTROLS_NOTE), GOLD_COLOR)
    return DIRECTION_KEYS[key]


def _write_note(note: Pen, text: str, color: str) -> None:
    note.clear()
    note.text(text, pages.NOTE_POINT, color=color)


def _ask_what_next(window: Window, placement: Placement, title: str, lines: list[Line]) -> str:
    heights = [pages.BOARD.point(cell)[1] for cell in (placement.cat, placement.food)]
    y = max(CARD_HEIGHTS, key=lambda y: [min(abs(y - each), CARD_REACH) for each in heights])
    return ask_after_round(window, title, lines, ENDING_KEYS, y)
