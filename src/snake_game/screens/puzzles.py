"""The puzzles' page: a row for each set, then the player's own, and the selected one's details."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.constants import BUTTON_COLOR, MUTED_COLOR
from snake_game.core.color import darker
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import own_puzzles
from snake_game.core.levels.puzzles import PUZZLES, SETS, PuzzleSet
from snake_game.core.storage.players import current_player, known
from snake_game.core.storage.progress import PUZZLE, clears_of, solved_by, stars_on
from snake_game.core.storage.rounds import Round
from snake_game.core.text import counted
from snake_game.look.captions import draw_stars
from snake_game.look.scenery import draw_start
from snake_game.look.themes import PANEL_THEME, THEMES
from snake_game.screens.campaign.map_picture import draw_header
from snake_game.screens.deleting import offer_to_delete
from snake_game.screens.play.puzzle import Puzzle, puzzle
from snake_game.screens.play.round import play_mode
from snake_game.screens.players import show_players
from snake_game.screens.replays import act_on
from snake_game.ui import fonts
from snake_game.ui.events import DELETE_KEYS, DIRECTION_KEYS, is_click, pressed
from snake_game.ui.geometry import Box, joined
from snake_game.ui.page import draw_footer, draw_keys, go_by_place, keys_width
from snake_game.ui.pen import CORNER_RADIUS, Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.scores import tell_of_fault, tell_of_repair
from snake_game.ui.selection import moved_in_rows, pointed_at
from snake_game.ui.window import Window

OWN_SET: Final = PuzzleSet("Your puzzles", "", ())
NO_OWN: Final = "Make one in the Level editor, or paste a friend's under Levels."
## A player's own puzzles show names in place of numbers, so fewer fit in a row.
OWN_IN_A_ROW: Final = 3
## The box of each visible row. With more rows than these, the page scrolls.
BANDS: Final = [Box(0, 233 - 55 * row, 566, 51) for row in range(6)]
## The tiles of a row share this room.
TILES_BOX: Final = Box(64, 0, 426, 39)
TILE_GAP: Final = 9
DETAILS: Final = Box(0, -167, 566, 190)
PREVIEW: Final = Box(-158, DETAILS.y, 220, 166)
## The words beside the preview lie between these.
LEFT: Final = -28
RIGHT: Final = 267


class Entry(NamedTuple):
    """A puzzle, with what the player has earned on it."""

    mode: Puzzle
    stars: int = 0
    best: Round | None = None


class Band(NamedTuple):
    """A row of tiles on the page, with the set that they belong to."""

    of: PuzzleSet
    ## The indexes of its puzzles in the list of all entries.
    places: range


def show_puzzles(window: Window, first: int | None = None) -> None:
    """Show the puzzles' page until Esc. If `first` is given, play that puzzle first."""
    selected = _play(window, puzzle(first), first - 1) if first else None
    while True:
        key, selected, entry = _choose(window, selected)
        if key in ("enter", "space"):
            selected = _play(window, entry.mode, selected)
        elif key == "v" and entry.best:
            act_on(window, entry.best, key)
        elif key in DELETE_KEYS:
            offer_to_delete(window, entry.best)
        elif key == "tab":
            show_players(window)
            selected = None
        else:
            return


def next_puzzle() -> Level:
    """Return the puzzle that the page selects at first for the current player."""
    return puzzle(_first_to_play() + 1).level


def _tile_boxes(bands: Sequence[Band]) -> dict[int, Box]:
    """Return the box of each tile in view, by its entry's index, with those bands from the top."""
    boxes = {}
    for row, band in zip(BANDS, bands, strict=False):
        pitch = TILES_BOX.width / (len(band.of.puzzles) or OWN_IN_A_ROW)
        for column, place in enumerate(band.places):
            x = TILES_BOX.x - TILES_BOX.width / 2 + pitch * (column + 0.5)
            boxes[place] = Box(x, row.y, pitch - TILE_GAP, TILES_BOX.height)
    return boxes


def _first_to_play() -> int:
    """Return the index of the first bundled puzzle among those with the fewest stars."""
    solved = known(solved_by, dict[str, Round]())
    stars = [solved[name].stars if name in solved else 0 for name in PUZZLES]
    return stars.index(min(stars))


def _play(window: Window, mode: Puzzle, place: int) -> int:
    """Play from the puzzle at that index, and return the index of the last one played."""
    last = play_mode(window, mode)
    assert isinstance(last, Puzzle)
    return last.number - 1 if last.number else place


def _entries(clears: Sequence[Round]) -> list[Entry]:
    """Return the bundled puzzles, then the player's own. `clears` must have the best last."""
    solved = {row.part: row for row in clears if row.mode == PUZZLE}
    entries = [
        Entry(puzzle(number), best.stars if (best := solved.get(name)) else 0, best)
        for number, name in enumerate(PUZZLES, start=1)
    ]
    for level in own_puzzles():
        own = (row for row in reversed(clears) if stars_on(level, [row]))
        best = min(own, key=lambda row: row.clear_moves, default=None)
        entries.append(Entry(Puzzle.on(level), stars_on(level, clears), best))
    return entries


def _bands(count: int) -> list[Band]:
    places, size = range(count), len(SETS[0].puzzles)
    ours = [Band(each, places[row * size :][:size]) for row, each in enumerate(SETS)]
    starts = places[len(PUZZLES) :: OWN_IN_A_ROW] or [count]
    return ours + [Band(OWN_SET, places[start:][:OWN_IN_A_ROW]) for start in starts]


def _choose(window: Window, selected: int | None) -> tuple[str, int, Entry]:
    """Show the page until a key leaves it. Return the key, the selected index and its entry."""
    name, fault = current_player().name, ""
    try:
        clears = clears_of(name)
    except Fault as error:
        clears, fault = [], f"Your stars cannot be read: {error}."
    entries = _entries(clears)
    selected = _first_to_play() if selected is None else min(selected, len(entries) - 1)
    _start_page(window, name, entries)
    bands, top = _bands(len(entries)), 0
    rows = [band.places for band in bands if band.places]
    tiles = Panel[int](lambda pen, top: _draw_bands(pen, bands[top:], entries))
    selection = Panel(_draw_selected)
    while True:
        row = next(row for row, places in enumerate(rows) if selected in places)
        top = min(max(top, row - len(BANDS) + 1), row)
        boxes = _tile_boxes(bands[top:])
        tiles.show(top)
        entry = entries[selected]
        if selection.show(entry, boxes[selected]):
            if fault:
                tell_of_fault(window, fault)
            tell_of_repair(window)
        key, fault = pressed(event := window.next_event()), ""
        selected = moved_in_rows(selected, event, rows, reads_on=True)
        if (place := pointed_at(event, boxes.items())) is not None:
            selected, key = place, "enter" * is_click(event)
        if key in ("enter", "space", "esc", "tab", *DELETE_KEYS) or (key == "v" and entry.best):
            return key, selected, entries[selected]


def _start_page(window: Window, name: str, entries: Sequence[Entry]) -> None:
    window.new_page()
    go_by_place(window, DIRECTION_KEYS)
    stars = sum(entry.stars for entry in entries if entry.mode.number)
    draw_header(window.pen, "Puzzles", name, stars, len(PUZZLES))
    window.pen.panel(DETAILS)
    deleting = {"Del": "Delete a solution"} if any(entry.best for entry in entries) else {}
    draw_footer(window, {"Arrows": "Move", "Tab": "Player", **deleting, "Esc": "Back"})


def _draw_bands(pen: Pen, bands: Sequence[Band], entries: Sequence[Entry]) -> None:
    tiles = _tile_boxes(bands)
    for box, band in zip(BANDS, bands, strict=False):
        theme, left = THEMES.get(band.of.theme, PANEL_THEME), 14 - box.width / 2
        pen.panel(box, theme.wall, theme.page if band.of.theme else constants.PANEL_COLOR)
        more = len(entries) - band.places.stop if box is BANDS[-1] else 0
        pen.text(band.of.name, (left, box.y + 9 * bool(more)), fonts.STRONG, align="left")
        if more:
            pen.text(f"{more} more below", (left, box.y - 10), fonts.SMALL, MUTED_COLOR, "left")
        if not band.places:
            pen.label(NO_OWN, TILES_BOX._replace(y=box.y), fonts.SMALL, MUTED_COLOR)
        for place in band.places:
            (mode, stars, _), tile = entries[place], tiles[place]
            pen.box(tile, darker(theme.wall, 0.15) if stars else BUTTON_COLOR, CORNER_RADIUS)
            font = fonts.STRONG if mode.number else fonts.SMALL_STRONG
            label = str(mode.number or mode.level.name)
            pen.text(label, (tile.x, tile.y + 8), font, width=tile.width - 8)
            draw_stars(pen, stars, (tile.x, tile.y - 9), 15)


def _draw_selected(pen: Pen, entry: Entry, tile: Box) -> None:
    pen.polygon(
        joined(tile.grown(4).outline(CORNER_RADIUS + 3), tile.grown(1).outline(CORNER_RADIUS)),
        constants.TEXT_COLOR,
    )
    level, (title, sentence, _) = entry.mode.level, entry.mode.briefing
    draw_start(pen, PREVIEW, level)
    pen.label(title, Box(LEFT, -98, RIGHT - LEFT, 30), fonts.HEADING, constants.TEXT_COLOR, "left")
    pen.paragraph(sentence, (LEFT, -128), RIGHT - LEFT, fonts.BODY, MUTED_COLOR, "left")
    par = f"Three stars in {counted(level.par, 'move')}." if level.par else "It has no par yet."
    pen.text(par, (LEFT, -200), align="left")
    if entry.best:
        text = f"Best: {counted(entry.best.clear_moves, 'move')}"
        pen.text(text, (RIGHT, -234), fonts.SMALL_STRONG, constants.GOLD_COLOR, "right")
    keys = {"Enter": "Play"} | ({"V": "Watch"} if entry.best else {})
    draw_keys(pen, keys, (LEFT + keys_width(keys) / 2 - 2, -234), as_buttons=True)
