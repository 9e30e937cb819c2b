"""The rules of Snake, as the player reads them."""

from typing import Final

from snake_game.constants import GOLDEN_POINTS
from snake_game.core.levels.level import TELEPORTER_TILES, Tile
from snake_game.look import art
from snake_game.look.scenery import still_pictures
from snake_game.look.skins import GREEN
from snake_game.look.themes import PANEL_THEME
from snake_game.ui.help_page import Rule, show_rules
from snake_game.ui.window import Window

## Larger than in play, so that a picture can be studied.
PICTURE_SIZE: Final = 30

_PIECES: Final = still_pictures(PANEL_THEME)

RULES: Final = (
    Rule(
        (GREEN.segment, GREEN.segment, GREEN.face),
        "Snake",
        "Steer with {steering}. Space or P pauses, and M mutes.",
    ),
    Rule((art.FRUIT,), "Fruit", "Eat it for one point and one more segment."),
    Rule(
        (art.wall(PANEL_THEME.wall),) * 2,
        "Wall",
        "Deadly, as are the board's frame and your own body.",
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
        tuple(_PIECES[tile] for tile in TELEPORTER_TILES),
        "Teleporters",
        "Go in at one, and come out of the other of its shape, still heading the same way.",
    ),
    Rule(
        (art.EARNED_STAR, art.EARNED_STAR, art.MISSED_STAR),
        "Goal and stars",
        "Reach a level's goal to clear it. The fewer moves, the more stars, at any speed.",
    ),
    Rule(
        (art.together("golden fruit in its ring", art.GOLDEN_FRUIT, art.time_ring(0.7)),),
        "Golden fruit",
        f"Worth {GOLDEN_POINTS} points. It comes now and then, and goes when its ring runs out.",
    ),
    Rule(
        (_PIECES[Tile.HUNTER],),
        "Hunter",
        "A monster that steps toward your head. You are twice as quick, so keep moving.",
    ),
    Rule(
        (art.OPEN_EDGE,),
        "Open edges",
        "Where the frame is dotted, leave at one side and come in at the other.",
    ),
)


def show_how_to_play(window: Window) -> None:
    """Show the rules until the player goes back."""
    show_rules(window, RULES, PICTURE_SIZE)
