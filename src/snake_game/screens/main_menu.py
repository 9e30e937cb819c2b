"""The first page: a button for each thing to do, and a word about the selected one."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from snake_game.constants import MUTED_COLOR
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.levels.library import BUILT_IN
from snake_game.screens.editor import edit_level
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.how_to_play import show_how_to_play
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.play.duel import show_duel_menu
from snake_game.screens.play.round import play_level
from snake_game.screens.play.watching import watch_level
from snake_game.screens.showcase import Showcase
from snake_game.screens.title import draw_duel, draw_name
from snake_game.ui import fonts
from snake_game.ui.geometry import Box
from snake_game.ui.menu import Menu, Page, choose_from, offer_pages, start_menu_page
from snake_game.ui.page import draw_footer
from snake_game.ui.pen import Pen
from snake_game.ui.window import Window

NAME_BOX: Final = Box(0, 232, 440, 90)
BUTTON_BOX: Final = Box(-150, 145, 240, 34)
## The frame beside the buttons.
SIDE_BOX: Final = Box(130, -44, 280, 412)
## The scene in that frame.
SCENE_BOX: Final = Box(130, 32, 240, 220)

## Each button's label, with what the page says about it.
ABOUT: Final = {
    "Classic": "The game of the lectures. Eat, grow, and keep off the walls and your tail.",
    "Hard": "Monsters, fruit that wanders, and a pair of teleporters.",
    "Levels": "Pick a level and a speed: one of ours, or one of your own.",
    "Duel": "Two snakes on one board, against a friend or the computer.",
    "Watch the autopilot": "See the computer fill the board, and the way that it plans.",
    "Level editor": "Draw a level of your own, try it, and save it.",
    "High scores": "The ten best for each level and speed.",
    "More games": "Falling blocks, a hungry cat, and whack-a-mole for two.",
    "How to play": "Every piece, with its rule.",
    "Exit": "Close the game.",
}


def show_main_menu(window: Window, more_games: Mapping[str, Page]) -> None:
    """Offer the menu until the player chooses Exit."""
    pages: dict[str, Page] = {
        "Classic": partial(play_level, level=CLASSIC),
        "Hard": partial(play_level, level=HARD),
        "Levels": pick_levels,
        "Duel": show_duel_menu,
        "Watch the autopilot": _show_autopilot_menu,
        "Level editor": edit_level,
        "High scores": show_high_scores,
        "More games": partial(_show_more_games, games=more_games),
        "How to play": show_how_to_play,
    }
    label = "Classic"
    while True:
        label, is_chosen = _choose(window, label)
        if is_chosen and label == "Exit":
            return
        if is_chosen:
            pages[label](window)


def _choose(window: Window, selected: str) -> tuple[str, bool]:
    """Show the page for one round of its showcase. Return the selection, and if it was chosen."""
    window.new_page()
    draw_name(window.pen, NAME_BOX)
    window.pen.panel(SIDE_BOX)
    showcase = Showcase(window, SCENE_BOX)
    draw_footer(window, {"Arrows": "Move", "Enter": "Choose", "F11": "Full screen"})
    labels, about_pen, shown = list(ABOUT), Pen(), ""
    menu = Menu(labels, BUTTON_BOX, labels.index(selected))
    while not showcase.is_over:
        if shown != labels[menu.selected]:
            shown = labels[menu.selected]
            about_pen.clear()
            about_pen.text(shown, (SIDE_BOX.x, -116), fonts.HEADING)
            about_pen.paragraph(
                ABOUT[shown], (SIDE_BOX.x, -152), SCENE_BOX.width, color=MUTED_COLOR
            )
        if menu.take(showcase.next_event()):
            return labels[menu.selected], True
    return labels[menu.selected], False


def _show_autopilot_menu(window: Window) -> None:
    about = "On which board? Under Levels it plays any other."
    if board := choose_from(window, "Autopilot", about, list(BUILT_IN), draw_duel):
        watch_level(window, BUILT_IN[board])


def _show_more_games(window: Window, games: Mapping[str, Page]) -> None:
    draw = partial(start_menu_page, title="More games", about="Three smaller games beside Snake.")
    offer_pages(window, draw, games, way_out="Back")
