"""The ways into Blocks, and its loop."""

from contextlib import suppress
from functools import partial

from snake_game.arcade.blocks import pages
from snake_game.arcade.blocks.controls import Controls
from snake_game.arcade.blocks.game import Game, bags
from snake_game.arcade.blocks.play_page import CARD_Y, PlayPage
from snake_game.constants import ARCADE_CLOSE_KEY
from snake_game.core.dice import Dice
from snake_game.core.storage.scores import Entry
from snake_game.ui.events import Leave
from snake_game.ui.menu import FIRST_BUTTON, Page, offer_pages
from snake_game.ui.scores import offer_another_round
from snake_game.ui.window import Window


def show_menu(window: Window, dice: Dice) -> None:
    """Offer the game's own menu until the player chooses Exit or presses Esc."""
    menu: dict[str, Page] = {
        "New game": partial(play, dice=dice),
        "Instructions": pages.show_instructions,
        "High scores": pages.show_high_scores,
    }
    with window.closing_on(ARCADE_CLOSE_KEY):
        offer_pages(window, pages.draw_front, menu, FIRST_BUTTON._replace(y=60))


def play(window: Window, dice: Dice) -> None:
    """Play game after game, until the player presses Esc."""
    with window.closing_on(ARCADE_CLOSE_KEY), suppress(Leave):
        while True:
            play_round(window, Game(bags(dice)))


def play_round(window: Window, game: Game) -> None:
    """Play one game to its end, and keep its score however it ends."""
    entry = Entry(pages.TABLE)
    page = PlayPage(window, entry.best)
    controls = Controls(window, game, page)

    page.show(game)
    with entry:
        controls.wait_for_first_key(entry.fault)
        game_is_on = not game.ending
        while game_is_on:
            entry.update(game.score.points)
            page.show(game)
            window.update()
            controls.play_frame()
            game_is_on = not game.ending
        entry.update(game.score.points)
    page.show(game)
    offer_another_round(window, game.ending, entry, CARD_Y)
