"""What the menus offer: a button for each thing to do, with its words and its picture."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from snake_game.core.fault import logging_faults
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.levels.library import LONGEST_NAME, bundled_level
from snake_game.core.levels.quick import shown_name
from snake_game.core.storage.rounds import Round
from snake_game.core.text import counted
from snake_game.look import art
from snake_game.look.piece_art import still_pictures
from snake_game.look.themes import PANEL_THEME
from snake_game.look.wardrobe import own_skin
from snake_game.screens.campaign.rounds import known_progress
from snake_game.screens.campaign.world_map import show_campaign
from snake_game.screens.daily import play_daily
from snake_game.screens.daily_button import DAILY_KEY
from snake_game.screens.duel_setup import show_duel_menu
from snake_game.screens.editor import edit_level
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.how_to_play import show_how_to_play
from snake_game.screens.lecture import offer_lecture_game
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.looks import show_looks
from snake_game.screens.menu_page import LOOK_KEY, Choice, choose
from snake_game.screens.play.continuing import continue_round, rounds_to_continue
from snake_game.screens.play.round import play_at_chosen_speed
from snake_game.screens.play.watching import watch_level
from snake_game.screens.players import show_players
from snake_game.screens.puzzles import next_puzzle, show_puzzles
from snake_game.screens.quick.mode import quick_level
from snake_game.screens.quick.page import show_quick
from snake_game.screens.replays import is_listed, show_replays
from snake_game.screens.settings import show_settings
from snake_game.screens.showcase import BARE, SMALL, Showcase, classic_round, emblems, still_level
from snake_game.ui.menu import Page
from snake_game.ui.shapes import Art
from snake_game.ui.window import Window

## Each smaller game by name: its description, a function for its three icons, and its page.
Games = Mapping[str, tuple[str, Callable[[], list[Art]], Page]]

## The keys that work in every menu, and the page that each opens.
SHORTCUTS: Final[dict[str, Page]] = {
    "tab": show_players,
    DAILY_KEY: play_daily,
    LOOK_KEY: show_looks,
}
BACK: Final = Choice("To the page before.", lambda _: emblems([own_skin().face], 1))


def show_main_menu(window: Window, more_games: Games) -> None:
    """Offer the menu until the player chooses Exit."""
    _offer(window, "", partial(main_choices, more_games))


def main_choices(more_games: Games) -> dict[str, Choice]:
    """Return the buttons of the first page, by their labels."""
    return {
        **_continue_choice(),
        "Classic": Choice(
            "Snake, plain and simple. Eat, grow, and keep off the walls and your own tail.",
            classic_round,
            partial(play_at_chosen_speed, level=CLASSIC),
        ),
        "Quick game": Choice(
            "Your own mix of board, speed and pieces; or let the game surprise you.",
            lambda window: Showcase(window, quick_level()),
            show_quick,
        ),
        "Hard": Choice(
            "Monsters, fruit that wanders, and a pair of teleporters.",
            _hard_round,
            partial(play_at_chosen_speed, level=HARD),
        ),
        "Campaign": Choice(
            f"{len(STAGES)} levels, whose stars open new looks for your snake. L shows them.",
            lambda _: still_level(bundled_level((known_progress().next_stage or STAGES[-1]).name)),
            show_campaign,
        ),
        "Puzzles": Choice(
            "No hurry: the snake moves only when you press. Eat, then go home.",
            lambda _: still_level(next_puzzle()),
            show_puzzles,
        ),
        "Levels": Choice(
            "Pick a level and a speed: one of ours, or one of your own.",
            partial(Showcase, level=SMALL),
            pick_levels,
        ),
        "Level editor": Choice(
            "Draw a level or a puzzle of your own, try it, and share it.",
            lambda _: still_level(SMALL),
            edit_level,
        ),
        "Duel": Choice(
            "Up to four snakes, friends or computers, on any level.",
            partial(Showcase, level=BARE.changed(fruit=3, theme="pond"), snakes=2),
            show_duel_menu,
        ),
        "More games": Choice(
            "Falling blocks, a hungry cat, and whack-a-mole for two.",
            lambda _: emblems([pictures()[1] for _, pictures, _ in more_games.values()]),
            partial(_offer, title="More games", list_choices=partial(_game_choices, more_games)),
        ),
        "Extras": Choice(
            "High scores, replays, the autopilot and the lecture's game.",
            lambda _: emblems([art.EARNED_STAR, own_skin().face, art.PRIZE]),
            partial(_offer, title="Extras", list_choices=extra_choices),
        ),
        "How to play": Choice(
            "Every piece, with its rule.",
            lambda _: emblems(list(still_pictures(PANEL_THEME).values()), 4),
            show_how_to_play,
        ),
        "Settings": Choice(
            "Sound, motion, the ghost, and every player's keys.",
            lambda _: emblems([art.GEAR], 1),
            show_settings,
        ),
        "Exit": BACK._replace(about="Close the game."),
    }


def extra_choices() -> dict[str, Choice]:
    """Return the buttons of Extras, by their labels."""
    return {
        "High scores": Choice(
            "The best on every level, beside your own.",
            lambda _: emblems([art.EARNED_STAR, art.PRIZE, art.EARNED_STAR]),
            show_high_scores,
        ),
        "Replays": Choice(
            "Watch, race or continue your best rounds and your last.",
            partial(Showcase, level=SMALL.changed(theme="desert")),
            show_replays,
        ),
        "Watch the autopilot": Choice(
            "See the computer fill the board, and the way that it plans.",
            classic_round,
            partial(_offer, title="Autopilot", list_choices=_autopilot_choices),
        ),
        "The lecture's game": Choice(
            "For learners: day 21's game itself, in a window of its own.",
            classic_round,
            offer_lecture_game,
        ),
        "Back": BACK,
    }


def _hard_round(window: Window) -> Showcase:
    return Showcase(window, SMALL.changed(moving_fruit=1, monsters=2, theme=HARD.theme))


def _game_choices(games: Games) -> dict[str, Choice]:
    def choice(about: str, pictures: Callable[[], list[Art]], page: Page) -> Choice:
        return Choice(about, lambda _: emblems(pictures()), page)

    return {name: choice(*game) for name, game in games.items()} | {"Back": BACK}


def _autopilot_choices() -> dict[str, Choice]:
    return {
        "Classic": Choice(
            "It always fills the board of Classic. Under Levels, V lets it play any other.",
            classic_round,
            partial(watch_level, level=CLASSIC),
        ),
        "Hard": Choice(
            "It dodges the monsters for as long as it can.",
            _hard_round,
            partial(watch_level, level=HARD),
        ),
        "Back": BACK,
    }


def _continue_choice() -> dict[str, Choice]:
    with logging_faults():
        if waiting := rounds_to_continue():
            kept, *others = waiting
            name, more = shown_name(kept.level, kept.is_bundled), sum(map(is_listed, others))
            name = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 3]}..."
            about = f"{name}: score {kept.score} after {counted(kept.moves, 'move')}."
            about += f" Under Extras, Replays has {more} more." if more else ""
            picture = partial(_picture_of, kept)
            return {"Continue": Choice(about, picture, partial(continue_round, kept=kept))}
    return {}


def _picture_of(kept: Round, _: Window) -> None:
    with logging_faults():
        still_level(kept.read().level)


def _offer(window: Window, title: str, list_choices: Callable[[], dict[str, Choice]]) -> None:
    """Run a menu: open each chosen page, until Back or Exit. The main menu's title is ""."""
    label, offered = "", None
    while True:
        choices = list_choices()
        # After a slip onto Esc, the way back into the round is just Enter.
        if "Continue" in choices and offered != choices["Continue"].about:
            label = "Continue"
        offered = choices["Continue"].about if "Continue" in choices else None
        label, key = choose(window, title, choices, label)
        if not (page := choices[label].page if key == "enter" else SHORTCUTS.get(key)):
            return
        page(window)
