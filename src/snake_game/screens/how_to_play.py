"""The rules of Snake, as the player reads them."""

from typing import Final

from snake_game.core.kinds import COURSE_KINDS, KINDS, Kind
from snake_game.core.levels.level import TELEPORTER_TILES
from snake_game.game.adoption import Wanderer
from snake_game.game.bundled import CLASSES
from snake_game.look import art
from snake_game.look.piece_art import art_of_kind, still_pictures
from snake_game.look.prop_art import OPEN_BURROW
from snake_game.look.themes import PANEL_THEME
from snake_game.look.wardrobe import own_skin
from snake_game.ui.help_page import Rule, show_rules
from snake_game.ui.window import Window

## Larger than in play, so that a picture can be studied.
PICTURE_SIZE: Final = 30
## The share of its lifetime that a timed piece has left in its picture.
TIME_LEFT: Final = 0.7


def rules() -> list[Rule]:
    """Return the rules of Classic and Hard first, and then those of later levels."""
    fruit, *others = map(_rule_of, COURSE_KINDS)
    skin = own_skin()
    return [
        Rule(
            (skin.segment, skin.segment, skin.face),
            "Snake",
            "Steer with {steering}. Space or P pauses, and M mutes.",
        ),
        fruit,
        Rule(
            (art.wall(PANEL_THEME.wall),) * 2,
            "Wall",
            "Deadly, as are the board's frame and your own body.",
        ),
        *others,
        Rule(
            tuple(still_pictures(PANEL_THEME)[tile] for tile in TELEPORTER_TILES),
            "Teleporters",
            "Go in at one, and come out of the other of its shape, still heading the same way.",
        ),
        Rule(
            (art.EARNED_STAR, art.EARNED_STAR, art.MISSED_STAR),
            "Goal and stars",
            "Reach a level's goal to clear it. The fewer moves, the more stars, at any speed.",
        ),
        Rule(
            (art.OPEN_EDGE,),
            "Open edges",
            "Where the frame is dotted, leave at one side and come in at the other.",
        ),
        Rule(
            (skin.face, art.FRUIT, OPEN_BURROW),
            "Puzzles",
            "Each press is one move, and nothing kills. Backspace takes a move back.",
        ),
        *(_rule_of(kind) for kind in KINDS if kind not in COURSE_KINDS),
    ]


def show_how_to_play(window: Window) -> None:
    """Show the rules until the player goes back."""
    show_rules(window, rules(), PICTURE_SIZE)


def _rule_of(kind: Kind) -> Rule:
    piece, pictures = CLASSES[kind], [art_of_kind(kind, PANEL_THEME)]
    if piece.is_deadly and issubclass(piece, Wanderer):
        pictures.append(art.step_arrow(PANEL_THEME.monster))
    if piece.lifetime:
        pictures.append(art.time_ring(TIME_LEFT))
    return Rule((art.together(f"{kind.name} in play", *pictures),), kind.name, kind.sentence)
