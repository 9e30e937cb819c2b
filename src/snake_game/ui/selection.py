"""How the keys and the mouse move a selection. Every list and every table of buttons asks here."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

from snake_game.ui.events import SIDE_STEPS, Action, Event, KeyPress, Mouse
from snake_game.ui.geometry import Box

Item = TypeVar("Item")

## Page Up and Page Down go this many rows.
PAGE_ROWS: Final = 10
_ARROWS: Final = {"up": -1, "w": -1, "down": 1, "s": 1}
_JUMPS: Final = {"prior": -PAGE_ROWS, "next": PAGE_ROWS, Action.WHEEL_UP: -1, Action.WHEEL_DOWN: 1}


def moved(place: int, event: Event | None, length: int) -> int:
    """Return the index that is selected after the event, in a list of that length."""
    if isinstance(event, KeyPress) and event.name in _ARROWS:
        return _stepped(place + _ARROWS[event.name], event, length)
    name = event.action if isinstance(event, Mouse) else getattr(event, "name", "")
    wish = {"home": 0, "end": length}.get(str(name), place + _JUMPS.get(name, 0))
    return max(0, min(wish, length - 1))


def is_move(event: Event | None) -> bool:
    """Tell whether the event moves a selection along a list."""
    return moved(1, event, 3) != 1


def moved_in_rows(
    selected: Item, event: Event | None, rows: Sequence[Sequence[Item]], *, reads_on: bool = False
) -> Item:
    """Return the item selected after the event. With `reads_on`, Left and Right cross rows."""
    number = next(number for number, row in enumerate(rows) if selected in row)
    old, items = rows[number], [item for row in rows for item in row]
    if isinstance(event, KeyPress) and event.name in SIDE_STEPS:
        line = items if reads_on else old
        return line[_stepped(line.index(selected) + SIDE_STEPS[event.name], event, len(line))]
    if isinstance(event, KeyPress) and event.name in ("home", "end"):
        return items[moved(0, event, len(items))]
    # Rows may differ in length, so it keeps to its share of the width.
    new = rows[moved(number, event, len(rows))]
    return new[min(int(old.index(selected) * len(new) / len(old) + 0.4), len(new) - 1)]


def pointed_at(event: Event | None, boxes: Iterable[tuple[Item, Box]]) -> Item | None:
    """Return the item in whose box the mouse moved or clicked. The wheel points at nothing."""
    if not isinstance(event, Mouse) or event.action in _JUMPS:
        return None
    return next((item for item, box in boxes if box.holds(event.point)), None)


def _stepped(place: int, arrow: KeyPress, length: int) -> int:
    """Bring the index into range: wrap around for a fresh press, and stop for a held key."""
    return max(0, min(place, length - 1)) if arrow.is_repeat else place % length
