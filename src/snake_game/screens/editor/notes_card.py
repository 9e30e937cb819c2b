"""The card on which a level's title, author and notes are typed."""

from typing import Final

from snake_game import constants
from snake_game.core.levels.about import About, about_of, validate_note
from snake_game.ui import fonts
from snake_game.ui.card import while_asking
from snake_game.ui.events import KeyPress, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.page import draw_keys
from snake_game.ui.pen import Pen
from snake_game.ui.text_field import TextField
from snake_game.ui.window import Window

## The longest note that can be typed, in characters. A longer one from a file is kept whole.
LONGEST_NOTE: Final = 120
## With these limits, notes alone never make a file too large to read.
MOST_NOTES: Final = 50
## How many notes show at once. The list scrolls.
NOTES_SHOWN: Final = 4
CARD: Final = Box(-18, 10, 640, 372)
FIRST_FIELD: Final = Box(CARD.x + 36, 120, 530, 32)
FIELD_PITCH: Final = 38
REASON_Y: Final = -108
CARD_KEYS: Final = {"Tab": "Next line", "Enter": "Done", "Esc": "Cancel"}
STEPS: Final = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}
## The title and the author come before the notes.
FIRST_NOTE: Final = 2


def edit_notes(window: Window, notes: tuple[str, ...]) -> tuple[str, ...]:
    """Let the player change the notes, and return them; after Esc, as they were."""
    form, key = _Form(about_of(notes)), ""
    with while_asking(window, is_typing=True):
        while key != "esc" and not (key == "enter" and form.is_valid()):
            form.draw(window.overlay)
            while not isinstance(event := window.next_event(), KeyPress):
                pass
            form.take(event)
            key = pressed(event)
    return notes if key == "esc" or form.about == about_of(notes) else form.about.notes


class _Form:
    def __init__(self, about: About) -> None:
        notes = [*about.others, *[""] * (NOTES_SHOWN - len(about.others))]
        self._fields = list(map(_field, (about.title, about.author, *notes)))
        self._given, self._focus, self._scroll, self._reason = about.notes, 0, 0, ""

    @property
    def about(self) -> About:
        title, author, *others = (field.text.strip() for field in self._fields)
        return About(title, author, tuple(filter(None, others)))

    def take(self, key: KeyPress) -> None:
        if self._fields[self._focus].take(key):
            self._reason = ""
        elif key.name in STEPS:
            self._focus = (self._focus + STEPS[key.name]) % len(self._fields)
        elif key.name.startswith("line "):
            self._focus = int(key.name.split()[1])

    def is_valid(self) -> bool:
        """Tell whether all lines can be saved. If not, focus the first bad one and say why."""
        about = self.about
        lines = [field.text.strip() for field in self._fields]
        lines[1] = about.author and f"Author: {about.author}"
        reasons = [line and line not in self._given and validate_note(line) for line in lines]
        if about.others and not about.title:
            reasons[0] = "A level with notes needs a title."
        self._focus, self._reason = next(
            ((place, reason) for place, reason in enumerate(reasons) if reason), (self._focus, "")
        )
        return not self._reason

    def draw(self, pen: Pen) -> None:
        if self._fields[-1].text and len(self._fields) < FIRST_NOTE + MOST_NOTES:
            self._fields.append(_field(""))
        note = max(0, self._focus - FIRST_NOTE)
        self._scroll = min(max(self._scroll, note - NOTES_SHOWN + 1), note)
        pen.clear()
        pen.panel(CARD, constants.MUTED_COLOR)
        pen.text("Title and notes", (CARD.x, FIRST_FIELD.y + 44), fonts.HEADING)
        for row in range(FIRST_NOTE + NOTES_SHOWN):
            self._draw_field(pen, row, row if row < FIRST_NOTE else row + self._scroll)
        pen.text(self._reason, (CARD.x, REASON_Y), fonts.SMALL, constants.DANGER_COLOR)
        draw_keys(pen, CARD_KEYS, (CARD.x, REASON_Y - 38), as_buttons=True)

    def _draw_field(self, pen: Pen, row: int, place: int) -> None:
        box = FIRST_FIELD._replace(y=FIRST_FIELD.y - row * FIELD_PITCH)
        label = ("Title", "Author")[place] if place < FIRST_NOTE else f"Note {place - 1}"
        left = box.x - box.width / 2
        pen.text(label, (left - 12, box.y), color=constants.MUTED_COLOR, align="right")
        self._fields[place].draw(pen, box, has_focus=place == self._focus)
        pen.buttons[box] = f"line {place}"


def _field(text: str) -> TextField:
    # The text is set afterwards, as the first key would replace a text given to the constructor.
    field = TextField(max(LONGEST_NOTE, len(text)))
    field.text = text
    return field
