"""The page of the puzzles: each set in a row, and the selected one below them."""

from collections.abc import Mapping
from typing import Final

from snake_game import constants
from snake_game.core.color import darker
from snake_game.core.fault import Fault
from snake_game.core.grid import OFFSETS
from snake_game.core.levels.level import Level
from snake_game.core.levels.puzzles import PUZZLES, SETS
from snake_game.core.storage.players import current_player, known
from snake_game.core.storage.progress import MOST_STARS, solved_by
from snake_game.core.storage.rounds import Round
from snake_game.core.text import plain
from snake_game.look.captions import draw_stars
from snake_game.look.scenery import draw_level, draw_snake
from snake_game.look.themes import THEMES, theme_of
from snake_game.screens.campaign.map_picture import draw_star_count
from snake_game.screens.deleting import DELETE_KEYS, offer_to_delete
from snake_game.screens.play.puzzle import Puzzle, puzzle
from snake_game.screens.play.round import play_mode
from snake_game.screens.players import show_players
from snake_game.ui import fonts
from snake_game.ui.events import DIRECTION_KEYS, Key, Mouse, is_click, pressed
from snake_game.ui.geometry import Box, joined
from snake_game.ui.page import draw_footer, draw_keys, go_by_place, keys_width
from snake_game.ui.pen import CORNER_RADIUS, Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.scores import tell_of_fault, tell_of_repair
from snake_game.ui.window import Window

HEADER_Y: Final = 278
IN_A_SET: Final = len(SETS[0].puzzles)
## Of each set.
BANDS: Final = [Box(0, 219 - 78 * row, 566, 72) for row in range(len(SETS))]
## Of each puzzle, by its number.
TILES: Final = {
    IN_A_SET * row + column + 1: Box(-113 + 71 * column, band.y, 62, 56)
    for row, band in enumerate(BANDS)
    for column in range(IN_A_SET)
}
DETAILS: Final = Box(0, -160, 566, 204)
PREVIEW: Final = Box(-158, DETAILS.y, 220, 176)
## The words beside the preview lie between these.
LEFT: Final = -28
RIGHT: Final = 267

## The player's best solution of each puzzle, by its name.
Solved = Mapping[str, Round]


def show_puzzles(window: Window, first: int | None = None) -> None:
    """Show the page until Esc. Given a first puzzle, play that before."""
    selected = _play(window, first) if first else None
    while True:
        key, selected, solved = _choose(window, selected)
        if key in ("enter", "space"):
            selected = _play(window, selected)
        elif key in DELETE_KEYS:
            offer_to_delete(window, solved.get(PUZZLES[selected - 1]))
        elif key == "tab":
            show_players(window)
            selected = None
        else:
            return


def next_puzzle() -> Level:
    """Return the one that the page would select for the current player."""
    return puzzle(_first_to_play(known(solved_by, {}))).level


def _first_to_play(solved: Solved) -> int:
    """Return the number of the first that has the fewest stars."""
    stars = _stars(solved)
    return stars.index(min(stars)) + 1


def _play(window: Window, number: int) -> int:
    """Play on from that puzzle, and return the number of the last."""
    last = play_mode(window, puzzle(number))
    assert isinstance(last, Puzzle)
    return last.number


def _stars(solved: Solved) -> list[int]:
    return [solved[name].stars if name in solved else 0 for name in PUZZLES]


def _choose(window: Window, selected: int | None) -> tuple[str, int, Solved]:
    """Show the page until a key leads away from it."""
    name, fault = current_player().name, ""
    try:
        solved = solved_by(name)
    except Fault as error:
        solved, fault = {}, f"Your stars cannot be read: {error}."
    selected = selected or _first_to_play(solved)
    _start_page(window, name, solved)
    selection = Panel(lambda pen, number: _draw_selected(pen, number, solved))
    selection.show(selected)
    if fault:
        tell_of_fault(window, fault)
    tell_of_repair(window)
    while True:
        event = window.next_event()
        key = pressed(event)
        if isinstance(event, Mouse):
            for number in (number for number, box in TILES.items() if box.holds(event.point)):
                selected, key = number, "enter" if is_click(event) else ""
        elif isinstance(event, Key) and event.name in DIRECTION_KEYS:
            columns, rows = OFFSETS[DIRECTION_KEYS[event.name]]
            selected = (selected - 1 + columns + IN_A_SET * rows) % len(PUZZLES) + 1
        if key in ("enter", "space", "esc", "tab", *DELETE_KEYS):
            return key, selected, solved
        selection.show(selected)


def _start_page(window: Window, name: str, solved: Solved) -> None:
    window.new_page()
    go_by_place(window, DIRECTION_KEYS)
    pen, edge = window.pen, DETAILS.width / 2
    pen.text("Puzzles", (0, HEADER_Y), fonts.HEADING, constants.ACCENT_COLOR)
    name = fonts.shorten(plain(f"Playing: {name}"), fonts.SMALL, 200)
    pen.text(name, (-edge, HEADER_Y), fonts.SMALL, constants.GOLD_COLOR, "left")
    stars = _stars(solved)
    draw_star_count(pen, sum(stars), MOST_STARS * len(PUZZLES), (edge, HEADER_Y), fonts.STRONG)
    for band, each in zip(BANDS, SETS, strict=True):
        pen.panel(band, THEMES[each.theme].wall, THEMES[each.theme].page)
        pen.text(each.name, (14 - edge, band.y), fonts.STRONG, align="left")
    for (number, tile), earned in zip(TILES.items(), stars, strict=True):
        theme = THEMES[SETS[(number - 1) // IN_A_SET].theme]
        pen.box(tile, darker(theme.wall, 0.15) if earned else constants.BUTTON_COLOR, CORNER_RADIUS)
        pen.text(str(number), (tile.x, tile.y + 9), fonts.HEADING)
        draw_stars(pen, earned, (tile.x, tile.y - 15), 16)
    pen.panel(DETAILS)
    deleting = {"Del": "Delete a solution"} if solved else {}
    draw_footer(window, {"Arrows": "Move", "Tab": "Player", **deleting, "Esc": "Back"})


def _draw_selected(pen: Pen, number: int, solved: Solved) -> None:
    tile, mode = TILES[number], puzzle(number)
    pen.polygon(
        joined(tile.grown(4).outline(CORNER_RADIUS + 3), tile.grown(1).outline(CORNER_RADIUS)),
        constants.TEXT_COLOR,
    )
    level, (title, hint, _) = mode.level, mode.briefing
    draw_snake(pen, draw_level(pen, PREVIEW, level), level.snake, theme_of(level).skin)
    pen.text(title, (LEFT, -86), fonts.HEADING, align="left")
    pen.paragraph(hint, (LEFT, -118), RIGHT - LEFT, fonts.BODY, constants.MUTED_COLOR, "left")
    pen.text(f"Three stars in {level.par} moves.", (LEFT, -192), align="left")
    if best := solved.get(level.name):
        text = f"Best: {best.clear_moves} moves"
        pen.text(text, (RIGHT, -232), fonts.STRONG, constants.GOLD_COLOR, "right")
    keys = {"Enter": "Play"}
    draw_keys(pen, keys, (LEFT + keys_width(keys) / 2 - 2, -232), as_buttons=True)
