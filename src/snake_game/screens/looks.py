"""The page on which a player chooses their snake's look."""

from typing import Final

from snake_game import constants
from snake_game.core.color import mix
from snake_game.core.grid import Grid
from snake_game.core.storage.players import current_player, known
from snake_game.core.storage.progress import stars_of
from snake_game.core.text import counted
from snake_game.look import art
from snake_game.look.scenery import draw_snake
from snake_game.look.wardrobe import LOOKS, Look, choose_look, own_skin
from snake_game.screens.figures import cells_through
from snake_game.ui import fonts
from snake_game.ui.board import Board
from snake_game.ui.card import Line
from snake_game.ui.events import DIRECTION_KEYS, is_click, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.page import draw_subtitle, go_by_place, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.selection import moved_in_rows, pointed_at
from snake_game.ui.sound import Sound, play
from snake_game.ui.window import Window

COLUMNS: Final = 4
TILES: Final = [
    Box(138 * (place % COLUMNS - 1.5), 84 - 178 * (place // COLUMNS), 130, 170)
    for place in range(len(LOOKS))
]
ROWS: Final = [range(len(LOOKS))[start:][:COLUMNS] for start in range(0, len(LOOKS), COLUMNS)]
## The snake on a tile, from its head.
POSE: Final = cells_through((3, 0), (1, 0), (1, 2), (3, 2), (3, 3), (0, 3))
NOTE_Y: Final = -214
NOTE: Final = "The campaign and the puzzles give stars. Classic keeps its own snake."


def show_looks(window: Window) -> None:
    """Let the player choose a look, until Esc. A locked look says how many stars it needs."""
    name, stars = current_player().name, known_stars()
    pen = start_page(window, "Your snake", {"Arrows": "Move", "Enter": "Wear it", "Esc": "Back"})
    draw_subtitle(pen, f"{name} has {counted(stars, 'star')}.")
    pen.text(NOTE, (0, NOTE_Y - 24), fonts.SMALL, constants.MUTED_COLOR)
    go_by_place(window, DIRECTION_KEYS)
    selected = [look.skin for look in LOOKS].index(own_skin())
    page = Panel(lambda pen, selected, _: _draw(pen, selected, stars))
    while True:
        page.show(selected, own_skin())
        key = pressed(event := window.next_event())
        selected = moved_in_rows(selected, event, ROWS, reads_on=True)
        if (place := pointed_at(event, enumerate(TILES))) is not None:
            selected, key = place, "enter" * is_click(event)
        if key in ("enter", "space") and LOOKS[selected].stars <= stars:
            choose_look(LOOKS[selected])
            play(Sound.POP)
        elif key == "esc":
            return


def known_stars() -> int:
    """Return how many stars the current player has, or 0 if the scores cannot be read."""
    return known(stars_of, 0)


def news_of_looks(stars_before: int) -> list[Line]:
    """Return a line that names the looks unlocked since the player had `stars_before` stars."""
    stars = known_stars()
    names = " and ".join(look.skin.name for look in LOOKS if stars_before < look.stars <= stars)
    return [Line(f"New look: {names}! Press L in the menu.", constants.GOLD_COLOR)] if names else []


def _draw(pen: Pen, selected: int, stars: int) -> None:
    for look, box in zip(LOOKS, TILES, strict=True):
        _draw_tile(pen, look, box, stars, is_selected=look is LOOKS[selected])
    if (missing := LOOKS[selected].stars - stars) > 0:
        note = f"Earn {counted(missing, 'more star')} to open {LOOKS[selected].skin.name}."
        pen.text(note, (0, NOTE_Y), fonts.STRONG, constants.GOLD_COLOR)


def _draw_tile(pen: Pen, look: Look, box: Box, stars: int, *, is_selected: bool) -> None:
    if is_selected:
        lit = mix(constants.PANEL_COLOR, constants.ACCENT_COLOR, 0.12)
        pen.panel(box, constants.ACCENT_COLOR, lit)
    else:
        pen.panel(box)
    draw_snake(pen, Board(Grid(4, 4), 25, (box.x, box.y + 23)), POSE, look.skin)
    pen.text(look.skin.name, (box.x, box.y - 45), fonts.STRONG)
    y = box.y - 67
    if look.skin == own_skin():
        pen.text("Yours", (box.x, y), fonts.SMALL_STRONG, constants.ACCENT_COLOR)
    elif look.stars > stars:
        pen.picture(art.PADLOCK, (box.x - 32, y), 14)
        pen.text(str(look.stars), (box.x + 14, y), fonts.STRONG, constants.GOLD_COLOR, "right")
        pen.picture(art.EARNED_STAR, (box.x + 27, y), 16)
