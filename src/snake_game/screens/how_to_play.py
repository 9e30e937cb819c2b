"""The rules of Snake, as the player reads them."""

from typing import Final

from snake_game.core.levels.level import Tile
from snake_game.look import art
from snake_game.look.scenery import still_pictures
from snake_game.look.skins import GREEN
from snake_game.look.themes import PANEL_THEME
from snake_game.ui.help_page import Rule, show_rules
from snake_game.ui.window import Window

## Larger than in play, so that a picture can be studied.
PICTURE_SIZE: Final = 28

_PIECES: Final = still_pictures(PANEL_THEME)

RULES: Final = (
    Rule(
        (GREEN.segment, GREEN.segment, GREEN.face),
        "Snake",
        "Steer with {steering}. Space or P pauses, and M mutes. Fill the board to win.",
    ),
    Rule((art.FRUIT,), "Fruit", "Eat it for one point and one more segment."),
    Rule(
        (art.wall(PANEL_THEME.wall),) * 2,
        "Wall",
        "Deadly, as are the board's edge and your own body.",
    ),
    Rule(
        (art.MOVING_FRUIT,),
        "Moving fruit",
        "Worth the same as any fruit, but it wanders: one step for every two of yours.",
    ),
    Rule(
        (
            art.together(
                "monster with arrow", _PIECES[Tile.MONSTER], art.step_arrow(PANEL_THEME.monster)
            ),
        ),
        "Monster",
        "Deadly to your head, and blocked by your body. Its arrow shows its next step.",
    ),
    Rule(
        (_PIECES[Tile.TELEPORTER],),
        "Teleporters",
        "Go in at one, and come out of the other, still heading the same way.",
    ),
)


def show_how_to_play(window: Window) -> None:
    """Show the rules until the player goes back."""
    show_rules(window, RULES, PICTURE_SIZE)
