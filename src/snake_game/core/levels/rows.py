"""The rows of a level's map: which lines they are, and what can be wrong with them."""

import re
from collections.abc import Iterator, Sequence
from statistics import mode
from typing import Final

from snake_game.constants import LEVEL_HEIGHTS, LEVEL_WIDTHS
from snake_game.core.kinds import BY_LETTER
from snake_game.core.levels.level import Tile
from snake_game.core.levels.lines import NOTE_MARK, Mistake, TextLine, span, unknown_character
from snake_game.core.levels.settings import setting_in

_TILES: Final = {case: it for it in (*Tile, *BY_LETTER) for case in (it.lower(), it.upper())}
_TILES[" "] = Tile.FLOOR
# Matches "Cats" and "Too soft." but not "Coo.", as the editor's only small map letters are s, o.
_WORDS: Final = re.compile(r"(?=.*[a-np-rt-z])[# ]*[A-Z][a-z]++(\.? ?[A-Za-z]++)*+\.*")
_UNEVEN: Final = "this row is {} cells wide and the others are {}; use . for an empty cell"


def map_among(lines: Sequence[TextLine]) -> list[TextLine]:
    """Return the lines that are the map: the first full row on, and any rows of pieces above."""
    rows = [place for place, line in enumerate(lines) if _is_row(line.text)]
    drawn = [it.text for it in lines[min(rows, default=0) :] if _is_row(it.text) or _is_tiles(it)]
    width = mode(map(len, drawn or [""]))
    tops = (it for it in rows if _may_be_top(lines[it], lines[it + 1 : it + 3], width))
    start = next(tops, min(rows, default=len(lines)))
    while start and _is_pieces_on(lines[start - 1], lines[start : start + 2], width):
        start -= 1
    return [line for line in lines[start:] if not _is_other(line.text)]


def refuse_stray_row(line: TextLine, rows: Sequence[TextLine], *, is_next: bool) -> None:
    """Raise ValueError if a line above the map looks like a row. `is_next`: it is just above."""
    text, width = line.text, len(rows[0].text if rows else line.text)
    is_row = _is_row(text) or (is_next and _is_pieces_on(line, rows[:2], len(text)))
    if is_row and len(text) != width:
        raise ValueError(_UNEVEN.format(len(text), width))
    has_a_slip = " " not in text and 2 * sum(it in _TILES for it in text) > width
    if is_row or (is_next and len(text) == width and (_is_tiles(line) or has_a_slip)):
        raise ValueError("if this is a row, write it in capital map letters, just above the next")


def read_rows(lines: Sequence[TextLine]) -> tuple[str, ...]:
    """Return the map's rows, padded with floor, or () if too large. Unknown characters stay."""
    texts = [line.text for line in lines] + [""] * (len(lines) == 1)
    width = max([LEVEL_WIDTHS[0], *map(len, texts)])
    if width not in LEVEL_WIDTHS or len(texts) not in LEVEL_HEIGHTS:
        return ()
    cells = ([_TILES.get(it, it if it.isprintable() else "?") for it in text] for text in texts)
    return tuple("".join(row).ljust(width, Tile.FLOOR) for row in cells)


def mistakes_in(lines: Sequence[TextLine], texts: Sequence[str]) -> Iterator[Mistake]:
    """Yield what is wrong with the map on those lines. The texts are all the file's lines."""
    if not lines:
        yield Mistake(None, "there is no map; draw one in rows of . and #, with a snake: ssX")
        return
    width, indent = mode(len(it.text) for it in lines), mode(it.indent for it in lines)
    uneven = [line for line in lines if (len(line.text), line.indent) != (width, indent)]
    has_size = width in LEVEL_WIDTHS and len(lines) in LEVEL_HEIGHTS
    for line in lines:
        # In a map that is otherwise sound, the level's check names an unknown character.
        for column, it in enumerate(line.text, start=line.indent + 1):
            if it not in _TILES and (uneven or not has_size or not it.isprintable()):
                yield Mistake(line.number, unknown_character(it, column))
    for number, _, text in uneven:
        cause = "this row is not indented as the others are; line it up"
        yield Mistake(number, cause if len(text) == width else _UNEVEN.format(len(text), width))
    first, last = lines[0].number, lines[-1].number
    if not has_size:
        advice = f"make it {span(LEVEL_WIDTHS)} cells wide and {span(LEVEL_HEIGHTS)} high"
        yield Mistake(first, f"the map is {width} by {len(lines)}; {advice}")
    # Text that was copied from a console has spaces at the end of every line.
    is_padded = any(text.strip() and text.endswith(" ") for text in texts)
    for number, text in enumerate(texts, start=1):
        is_inside = first < number < last and 2 * (len(text) - indent) > width
        is_at_edge = number in (first - 1, last + 1) and len(text) - indent == width
        if text.isspace() and (is_inside or (is_at_edge and not is_padded)):
            yield Mistake(number, "this row is only spaces; use . for an empty cell, or remove it")


def _is_row(text: str) -> bool:
    has_ground = Tile.WALL in text or Tile.FLOOR in text
    is_drawn = set(text) <= _TILES.keys() - {" "} and not _WORDS.fullmatch(text)
    return has_ground and (is_drawn or _is_mostly_ground(text)) and not _is_other(text)


def _is_other(text: str) -> bool:
    return bool(setting_in(text)) or text.startswith(NOTE_MARK)


def _is_mostly_ground(text: str) -> bool:
    return 2 * sum(map(text.count, (Tile.WALL, Tile.FLOOR, " "))) >= len(text)


def _is_tiles(line: TextLine) -> bool:
    return set(line.text) <= _TILES.keys()


def _is_close(line: TextLine, below: Sequence[TextLine]) -> bool:
    """Tell whether the line's gap to the next line is at most that line's gap to the third."""
    return len(below) < 2 or below[0].number - line.number <= below[1].number - below[0].number


def _may_be_top(row: TextLine, below: Sequence[TextLine], width: int) -> bool:
    is_attached = _is_mostly_ground(row.text) or _is_close(row, below)
    return len(row.text) == width and is_attached and not (below and setting_in(below[0].text))


def _is_pieces_on(line: TextLine, below: Sequence[TextLine], width: int) -> bool:
    is_pieces = len(line.text) == width and _is_tiles(line) and not _WORDS.fullmatch(line.text)
    return is_pieces and _is_close(line, below)
