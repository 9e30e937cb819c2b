"""The page of the settings: three switches, and a button for every key that can be changed."""

from typing import Final, Literal, NamedTuple

from snake_game import constants
from snake_game.core import bindings
from snake_game.core.bindings import BLOCKS, DEFAULT_KEYS, SNAKES
from snake_game.core.storage import settings
from snake_game.ui import fonts
from snake_game.ui.card import Line, ask, tell
from snake_game.ui.events import DIRECTION_KEYS, KeyPress, is_click, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.keyboard import MODIFIER_NAMES, labels
from snake_game.ui.menu import BUTTON_GAP, draw_button
from snake_game.ui.page import CONTENT, FOOTER_Y, draw_footer, draw_keys, go_by_place, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.scores import fault_line
from snake_game.ui.selection import moved_in_rows, pointed_at
from snake_game.ui.window import Window

PAGE_KEYS: Final = {"Arrows": "Move", "Enter": "Change", "Esc": "Back"}
SWITCHES_BOX: Final = Box(0, 186, 508, 34)
## The keys of the first snake. The other rows of keys lie under it.
KEYS_BOX: Final = Box(42, 116, 424, 28)
SNAKE_ROW_HEIGHT: Final = 34
BLOCKS_ROW_YS: Final = (-48, -106)
RESTORE_BOX: Final = Box(0, -162, 240, 32)
MESSAGE_Y: Final = -205
## From a key's middle to that of the word above it.
HEADING_RISE: Final = 27


class Switch(NamedTuple):
    """A setting that is on or off."""

    setting: Literal["has_sound", "is_smooth", "has_ghost"]
    ## The words shown for off and for on.
    words: tuple[str, str]
    about: str


SWITCHES: Final = {
    "Sound": Switch("has_sound", ("off", "on"), "M also mutes, wherever you are not typing."),
    "Motion": Switch("is_smooth", ("steps", "smooth"), "Gliding, or whole steps with no effects."),
    "Ghost": Switch("has_ghost", ("off", "on"), "The faint snake of the run that you are racing."),
}
RESTORE: Final = "Restore the defaults"


class Button(NamedTuple):
    """A button of the settings page: a switch, a key binding, or Restore the defaults."""

    ## A switch's name, or what the key does.
    name: str
    ## The snake or game whose key it binds, or "" if it is no key binding.
    owner: str
    box: Box


def _row(names: list[str], box: Box, owner: str = "") -> list[Button]:
    step = (box.width + BUTTON_GAP) / len(names)
    middles = (box.x + step * (place - (len(names) - 1) / 2) for place in range(len(names)))
    boxes = (box._replace(x=x, width=step - BUTTON_GAP) for x in middles)
    return [Button(name, owner, each) for name, each in zip(names, boxes, strict=True)]


ROWS: Final = (
    _row(list(SWITCHES), SWITCHES_BOX),
    *(
        _row(
            list(DEFAULT_KEYS[snake]),
            KEYS_BOX._replace(y=KEYS_BOX.y - SNAKE_ROW_HEIGHT * seat),
            snake,
        )
        for seat, snake in enumerate(SNAKES)
    ),
    _row(list(DEFAULT_KEYS[BLOCKS])[:4], KEYS_BOX._replace(y=BLOCKS_ROW_YS[0]), BLOCKS),
    _row(list(DEFAULT_KEYS[BLOCKS])[4:], KEYS_BOX._replace(y=BLOCKS_ROW_YS[1]), BLOCKS),
    _row([RESTORE], RESTORE_BOX),
)
BUTTONS: Final = [button for row in ROWS for button in row]


def show_settings(window: Window) -> None:
    """Let the player change the settings until Esc. Each change is saved at once."""
    _draw_frame(start_page(window, "Settings", PAGE_KEYS))
    go_by_place(window, DIRECTION_KEYS)
    pen, selected, news = Pen(), BUTTONS[0], ""
    while True:
        fault = settings.take_note()
        message = Line(news, constants.ACCENT_COLOR) if news else Line(_about(selected))
        _draw(pen, selected, fault_line(fault) if fault else message)
        before, key, news = selected, "", ""
        while selected == before and not key:
            key = pressed(event := window.next_event())
            selected = moved_in_rows(selected, event, ROWS)
            if button := pointed_at(event, ((each, each.box) for each in BUTTONS)):
                selected, key = button, "enter" * is_click(event)
        if key == "esc":
            return
        if key in ("enter", "space"):
            news = _change(window, pen, selected)
            window.mute_mark.draw()


def tell_of_damage(window: Window) -> None:
    """Show a card if the settings could not be read."""
    if note := settings.take_note():
        tell(window, "Settings", Line(note, constants.TEXT_COLOR))


def _change(window: Window, pen: Pen, button: Button) -> str:
    """Do what the button is for, and return the message to show, or ""."""
    if button.owner:
        return _rebind(window, pen, button)
    if button.name == RESTORE:
        return _restore(window)
    setting = SWITCHES[button.name].setting
    settings.change(**{setting: not getattr(settings.current(), setting)})
    return ""


def _rebind(window: Window, pen: Pen, button: Button) -> str:
    """Wait for a key that the action can have. Esc or a click keeps the old one."""
    message = Line(f'Press the key for "{button.name}".', constants.GOLD_COLOR)
    window.footer.clear()
    draw_keys(window.footer, {"Esc": "Keep the old key"}, (0, FOOTER_Y))
    window.places = MODIFIER_NAMES
    while True:
        _draw(pen, button, message, is_asking=True)
        key = _next_key(window)
        if key.name == "esc":
            news = f"Esc always goes back, so the key is still {_label(button, labels())}."
            break
        if reason := _refusal(button, key):
            message = Line(f"{reason}. Press another key.", constants.DANGER_COLOR)
            continue
        news = _give_keys(_changes(button, key.place))
        break
    window.places = DIRECTION_KEYS
    draw_footer(window, PAGE_KEYS)
    return news


def _changes(button: Button, place: str) -> dict[tuple[str, str], str]:
    """Return the bindings that change. An action that had the new key gets the old one."""
    action, owner, _ = button
    keys, changes = settings.current().keys, {(owner, action): place}
    if holder := bindings.other_holder(keys, owner, action, place):
        changes[holder] = keys[owner][action]
    return changes


def _give_keys(changes: dict[tuple[str, str], str]) -> str:
    """Store the bindings together, as half a swap would clash. Return the message to show."""
    keys: dict[str, dict[str, str]] = {}
    news = []
    for (owner, action), place in changes.items():
        keys.setdefault(owner, {})[action] = place
        news.append(f'{bindings.label(place, labels())} is now "{action}" for {owner.capitalize()}')
    settings.change(keys=keys)
    return ", and ".join(news) + "."


def _next_key(window: Window) -> KeyPress:
    while True:
        event = window.next_bare_event()
        if isinstance(event, KeyPress) and not event.is_repeat:
            return event
        if is_click(event):
            return KeyPress("esc")


def _refusal(button: Button, key: KeyPress) -> str:
    """Return why the button cannot have that key, or "" if it can."""
    name, reserved = bindings.label(key.place, labels()), bindings.reserved_for(button.owner)
    if key.name in reserved:
        return f"{key.name.capitalize()} already {reserved[key.name]}"
    if key.place in reserved:
        return (
            f"{name} lies where a US keyboard has {key.place.upper()}, which {reserved[key.place]}"
        )
    for (owner, action), place in _changes(button, key.place).items():
        if reason := bindings.refusal(owner, action, place):
            swap = "" if place == key.place else f'{name} is "{action}", and '
            return f"{swap}{bindings.label(place, labels())} {reason}"
    return ""


def _restore(window: Window) -> str:
    what = Line("The switches, every key and the window's size go back to how they first were.")
    if ask(window, f"{RESTORE}?", [what], {"Y": "Restore", "Esc": "Keep mine"}) == "esc":
        return ""
    settings.change(has_sound=True, is_smooth=True, has_ghost=True, keys=DEFAULT_KEYS)
    window.viewport.forget_size()
    return "The defaults are back."


def _about(button: Button) -> str:
    if button.name in SWITCHES:
        return SWITCHES[button.name].about
    if button.owner in SNAKES:
        return "Alone, you steer with the keys of both Snake 1 and Snake 2."
    return "Press Enter, and then the new key." if button.owner else "Your scores are kept."


def _label(button: Button, printed: dict[str, str]) -> str:
    if button.owner:
        return bindings.label(settings.current().keys[button.owner][button.name], printed)
    if switch := SWITCHES.get(button.name):
        return f"{button.name}: {switch.words[getattr(settings.current(), switch.setting)]}"
    return button.name


def _draw_frame(pen: Pen) -> None:
    pen.panel(CONTENT)
    left = SWITCHES_BOX.x - SWITCHES_BOX.width / 2
    for owner in DEFAULT_KEYS:
        y = next(button.box.y for button in BUTTONS if button.owner == owner)
        pen.text(owner.capitalize(), (left, y), fonts.STRONG, align="left")
    for action, owner, box in BUTTONS:
        if owner in (SNAKES[0], BLOCKS):
            point = (box.x, box.y + HEADING_RISE)
            pen.text(action.capitalize(), point, fonts.SMALL, constants.MUTED_COLOR)


def _draw(pen: Pen, selected: Button, message: Line, *, is_asking: bool = False) -> None:
    pen.clear()
    printed = labels()
    for button in BUTTONS:
        label = "?" if is_asking and button == selected else _label(button, printed)
        draw_button(pen, label, button.box, is_selected=button == selected)
    is_long = len(fonts.wrap(message.text, fonts.BODY, SWITCHES_BOX.width)) > 2
    font = fonts.SMALL if is_long else fonts.BODY
    pen.paragraph(message.text, (0, MESSAGE_Y), SWITCHES_BOX.width, font, message.color)
