"""The ways into Blocks, and its loop."""

from contextlib import suppress
from functools import partial

from snake_game.arcade.blocks import constants
from snake_game.arcade.blocks.controls import Controls, Restart
from snake_game.arcade.blocks.front_page import FIRST_BUTTON, FrontPage, chosen_level
from snake_game.arcade.blocks.game import Game, bags
from snake_game.arcade.blocks.help_page import show_help
from snake_game.arcade.blocks.play_page import PlayPage
from snake_game.arcade.blocks.sounds import GameSounds
from snake_game.constants import (
    ARCADE_CLOSE_KEY,
    DANGER_COLOR,
    GAME_OVER_TEXT,
    GOLD_COLOR,
    WIN_TEXT,
)
from snake_game.core.dice import Dice
from snake_game.core.rules_check import changed_rules
from snake_game.core.storage.keeper import Keeper
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.menu import Page, offer_pages
from snake_game.ui.score_tables import show_tables
from snake_game.ui.scores import offer_another_round, tell_of_repair, warnings_of
from snake_game.ui.window import Window


def show_menu(window: Window, dice: Dice) -> None:
    """Offer the game's own menu until the player goes back."""
    menu: dict[str, Page] = {
        "Play": lambda window: play(window, dice, chosen_level()),
        f"{constants.SPRINT_LINES}-line sprint": partial(play, dice=dice, is_sprint=True),
        "How to play": show_help,
        "High scores": partial(show_tables, tables=[constants.TABLE, constants.SPRINT_TABLE]),
    }
    front = FrontPage(window)
    with window.closing_on(ARCADE_CLOSE_KEY):
        offer_pages(window, front.draw, menu, FIRST_BUTTON, next_event=front.next_event)


def play(window: Window, dice: Dice, level: int = 1, *, is_sprint: bool = False) -> None:
    """Play game after game, until the player presses Esc."""
    with window.closing_on(ARCADE_CLOSE_KEY), suppress(Leave):
        while True:
            with suppress(Restart):
                play_round(window, Game(bags(dice), level=level, is_sprint=is_sprint))


def play_round(window: Window, game: Game) -> None:
    """Play one game to its end, and keep its score however it ends."""
    keeper = Keeper(
        constants.SPRINT_TABLE if game.is_sprint else constants.TABLE, changed_rules("blocks")
    )
    page = PlayPage(window, keeper.best, is_sprint=game.is_sprint)
    controls, sounds = Controls(window, game, page), GameSounds(game)

    page.show(game)
    tell_of_repair(window)
    with keeper.keeping():
        controls.wait_for_first_key(warnings_of(keeper))
        game_is_on = not game.ending
        while game_is_on:
            keeper.update(game.result)
            page.show(game)
            window.update()
            controls.play_frame()
            sounds.play_frame()
            game_is_on = not game.ending
        keeper.update(game.result)
    page.show(game)
    title = Line(WIN_TEXT, GOLD_COLOR) if game.is_won else Line(GAME_OVER_TEXT, DANGER_COLOR)
    offer_another_round(window, title, game.ending, keeper)
