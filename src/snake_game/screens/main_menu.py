"""The menus: a button for each thing to do, and a word about the selected one."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, NamedTuple

from snake_game.constants import GOLD_COLOR, MUTED_COLOR
from snake_game.core.fault import going_on
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.storage.players import current_player
from snake_game.core.storage.settings import at_chosen_speed
from snake_game.core.text import counted, plain
from snake_game.screens.campaign.world_map import show_campaign
from snake_game.screens.daily import play_daily
from snake_game.screens.daily_button import DAILY_KEY, draw_daily_button
from snake_game.screens.duel_setup import show_duel_menu
from snake_game.screens.editor import edit_level
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.how_to_play import show_how_to_play
from snake_game.screens.lecture import offer_lecture_game
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.play.continuing import continue_round, rounds_to_continue
from snake_game.screens.play.round import play_level
from snake_game.screens.play.watching import watch_level
from snake_game.screens.players import show_players
from snake_game.screens.replays import show_replays
from snake_game.screens.settings import show_settings
from snake_game.screens.showcase import Showcase
from snake_game.screens.title import draw_name
from snake_game.ui import fonts
from snake_game.ui.events import pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import BUTTON_GAP, Menu, Page
from snake_game.ui.page import start_page
from snake_game.ui.pen import Pen
from snake_game.ui.scores import tell_of_repair
from snake_game.ui.window import Window

NAME_BOX: Final = Box(0, 232, 440, 90)
## The buttons share this room.
BUTTONS_BOX: Final = Box(-150, -23, 240, 370)
PLAYER_BOX: Final = Box(-150, -234, 240, 32)
## The scene has no part in the frame under it, which is about the selected button.
SCENE_BOX: Final = Box(130, 53, 272, 210)
ABOUT_BOX: Final = Box(130, -130, 280, 132)
DAILY_BOX: Final = Box(130, -227, 280, 46)

## Each of the smaller games by its name, with a word about it.
Games = Mapping[str, tuple[str, Page]]


class Choice(NamedTuple):
    """What a button stands for."""

    about: str
    ## None for the way out.
    page: Page | None = None


BACK: Final = Choice("To the page before.")


def show_main_menu(window: Window, more_games: Games) -> None:
    """Offer the menu until the player chooses Exit."""
    _offer(window, "", partial(main_choices, more_games))


def main_choices(more_games: Games) -> dict[str, Choice]:
    """Return the buttons of the first page, by their labels."""
    return {
        **_continue_choice(),
        "Classic": Choice(
            "The game of the lectures. Eat, grow, and keep off the walls and your tail.",
            partial(play_level, level=at_chosen_speed(CLASSIC)),
        ),
        "Hard": Choice(
            "Monsters, fruit that wanders, and a pair of teleporters.",
            partial(play_level, level=at_chosen_speed(HARD)),
        ),
        "Campaign": Choice(
            "Thirty levels in five worlds, with three stars to earn on each.", show_campaign
        ),
        "Levels": Choice("Pick a level and a speed: one of ours, or one of your own.", pick_levels),
        "Duel": Choice("Up to four snakes, friends or computers, on any level.", show_duel_menu),
        "More games": Choice(
            "Falling blocks, a hungry cat, and whack-a-mole for two.",
            partial(_offer, title="More games", list_choices=partial(_game_choices, more_games)),
        ),
        "Extras": Choice(
            "Your scores and replays, the autopilot, the editor, settings and help.",
            partial(_offer, title="Extras", list_choices=extra_choices),
        ),
        "Exit": Choice("Close the game."),
    }


def extra_choices() -> dict[str, Choice]:
    """Return the buttons of Extras, by their labels."""
    return {
        "High scores": Choice("The best on every level, beside your own.", show_high_scores),
        "Replays": Choice("Watch, race or continue your best rounds and your last.", show_replays),
        "Watch the autopilot": Choice(
            "See the computer fill the board, and the way that it plans.",
            partial(_offer, title="Autopilot", list_choices=_autopilot_choices),
        ),
        "Level editor": Choice("Draw a level of your own, try it, and save it.", edit_level),
        "How to play": Choice("Every piece, with its rule.", show_how_to_play),
        "The lecture's game": Choice(
            "For learners: day 21's game itself, in a window of its own.", offer_lecture_game
        ),
        "Settings": Choice("Sound, motion, the ghost, and every player's keys.", show_settings),
        "Back": BACK,
    }


def _game_choices(games: Games) -> dict[str, Choice]:
    return {name: Choice(*game) for name, game in games.items()} | {"Back": BACK}


def _autopilot_choices() -> dict[str, Choice]:
    return {
        "Classic": Choice(
            "It always fills the board of Classic. Under Levels, V lets it play any other.",
            partial(watch_level, level=CLASSIC),
        ),
        "Hard": Choice(
            "It dodges the monsters for as long as it can.", partial(watch_level, level=HARD)
        ),
        "Back": BACK,
    }


def _continue_choice() -> dict[str, Choice]:
    with going_on():
        if waiting := rounds_to_continue():
            kept, *others = waiting
            about = f"{kept.level[:24]}: score {kept.score} after {counted(kept.moves, 'move')}."
            about += f" Under Extras, Replays has {len(others)} more." if others else ""
            return {"Continue": Choice(about, partial(continue_round, kept=kept))}
    return {}


def _offer(window: Window, title: str, list_choices: Callable[[], dict[str, Choice]]) -> None:
    """Come back to the menu after each page, until its way out. The first page has no title."""
    label, offered = "", None
    while True:
        choices = list_choices()
        # After a slip onto Esc, the way back into the round is just Enter.
        if "Continue" in choices and offered != choices["Continue"].about:
            label = "Continue"
        offered = choices["Continue"].about if "Continue" in choices else None
        label, key = _choose(window, title, choices, label)
        if key == "tab":
            show_players(window)
        elif key == DAILY_KEY:
            play_daily(window)
        elif key == "enter" and (page := choices[label].page):
            page(window)
        elif key:
            return


def _choose(window: Window, title: str, choices: dict[str, Choice], label: str) -> tuple[str, str]:
    """Show the page for one round of its showcase. Return the selection, and any key to act on."""
    keys = {"Arrows": "Move", "Enter": "Choose", "Tab": "Player"}
    keys |= {"Esc": "Back"} if title else {"M": "Mute", "F11": "Full screen"}
    start_page(window, title, keys)
    if not title:
        draw_name(window.pen, NAME_BOX)
    window.pen.panel(ABOUT_BOX)
    window.pen.buttons[ABOUT_BOX] = "enter"
    _draw_player(window.pen)
    draw_daily_button(window.pen, DAILY_BOX)
    showcase = Showcase(window, SCENE_BOX)
    labels, about_pen, shown = list(choices), Pen(), ""
    menu = Menu(labels, _first_button(len(labels)), labels.index(label) if label in labels else 0)
    tell_of_repair(window)
    while not showcase.is_over:
        if shown != labels[menu.selected]:
            shown = labels[menu.selected]
            _draw_about(about_pen, shown, choices[shown].about)
        if menu.take(event := showcase.next_event()):
            return labels[menu.selected], "enter"
        if pressed(event) in ("tab", DAILY_KEY) or (title and pressed(event) == "esc"):
            return shown, pressed(event)
    return labels[menu.selected], ""


def _first_button(count: int) -> Box:
    height = min((BUTTONS_BOX.height + BUTTON_GAP) / count - BUTTON_GAP, 52)
    return BUTTONS_BOX._replace(y=BUTTONS_BOX.y + (BUTTONS_BOX.height - height) / 2, height=height)


def _draw_player(pen: Pen) -> None:
    text = plain(f"Playing: {current_player().name}")
    text = fonts.shorten(text, fonts.BODY, PLAYER_BOX.width - 20)
    pen.panel(PLAYER_BOX)
    pen.text(text, PLAYER_BOX[:2], color=GOLD_COLOR)
    pen.buttons[PLAYER_BOX] = "tab"


def _draw_about(pen: Pen, label: str, about: str) -> None:
    x, top = ABOUT_BOX.x, ABOUT_BOX.y + ABOUT_BOX.height / 2
    pen.clear()
    pen.text(label, (x, top - 24), fonts.HEADING)
    pen.paragraph(about, (x, top - 54), ABOUT_BOX.width - 24, color=MUTED_COLOR)
