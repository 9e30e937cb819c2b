"""A column of buttons, worked with the keys or the mouse."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from snake_game import constants
from snake_game.ui import fonts
from snake_game.ui.events import Event, is_click, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.pen import CORNER_RADIUS, Pen
from snake_game.ui.selection import moved, pointed_at
from snake_game.ui.window import Window

MENU_KEYS: Final = {"Arrows": "Move", "Enter": "Choose", "Esc": "Back"}
## Where the first button of a menu usually lies.
FIRST_BUTTON: Final = Box(0, 130, 280, 36)
BUTTON_GAP: Final = 8

## Takes over the window, and returns when the player goes back.
Page = Callable[[Window], None]


class Menu:
    """One button is always selected; Enter, Space or a click chooses it."""

    def __init__(
        self,
        labels: Sequence[str],
        first: Box = FIRST_BUTTON,
        selected: int = 0,
        last: Sequence[Box] = (),
    ) -> None:
        """Draw a button for each label, from `first` down. `last` has the final ones' boxes."""
        self._labels = labels
        steps = (place * (first.height + BUTTON_GAP) for place in range(len(labels) - len(last)))
        self._boxes = [*(first._replace(y=first.y - step) for step in steps), *last]
        self._pen = Pen()
        ## The place of the selected button, from 0.
        self.selected = selected
        self._draw()

    def take(self, event: Event | None) -> bool:
        """Act on the event, and tell whether it chose the selected button."""
        if (place := pointed_at(event, enumerate(self._boxes))) is not None:
            self.select(place)
            return is_click(event)
        self.select(moved(self.selected, event, len(self._labels)))
        return pressed(event) in ("enter", "space")

    def choose(self, next_event: Callable[[], Event | None]) -> str | None:
        """Take events until a choice is made, and return its label; or None for Esc."""
        while not self.take(event := next_event()):
            if pressed(event) == "esc":
                return None
        return self._labels[self.selected]

    def select(self, place: int) -> None:
        """Select the button at that place."""
        if place != self.selected:
            self.selected = place
            self._draw()

    def _draw(self) -> None:
        self._pen.clear()
        for place, box in enumerate(self._boxes):
            draw_button(self._pen, self._labels[place], box, is_selected=place == self.selected)


def offer_pages(
    window: Window,
    draw: Page,
    pages: Mapping[str, Page],
    first: Box = FIRST_BUTTON,
    next_event: Callable[[], Event | None] | None = None,
) -> None:
    """Show a menu of pages over what `draw` draws. Open each one chosen, until Back or Esc."""
    labels, label = [*pages, "Back"], next(iter(pages))
    while True:
        draw(window)
        menu = Menu(labels, first, labels.index(label))
        label = menu.choose(next_event or window.next_event) or "Back"
        if label == "Back":
            return
        pages[label](window)


def draw_button(pen: Pen, label: str, box: Box, *, is_selected: bool = False) -> None:
    """Draw a button: dark on bright if it is selected, else bright on dark."""
    fill, ink = constants.BUTTON_COLOR, constants.TEXT_COLOR
    if is_selected:
        fill, ink = constants.ACCENT_COLOR, constants.PAGE_COLOR
    pen.box(box, fill, CORNER_RADIUS)
    pen.text(label, (box.x, box.y), fonts.STRONG, ink, width=box.width - 16)
