"""The shop and the inventory: two lists of items."""

from collections.abc import Mapping
from typing import Final

from snake_game.arcade.moles.constants import ITEM_KEYS
from snake_game.arcade.moles.pages.art import ICONS
from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import TERMS, Item, search_items
from snake_game.arcade.moles.rules.messages import Buy, Equip
from snake_game.constants import ACCENT_COLOR, DANGER_COLOR, GOLD_COLOR, MUTED_COLOR, WALL_COLOR
from snake_game.ui import fonts
from snake_game.ui.card import Line
from snake_game.ui.events import Event, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.keyboard import labels
from snake_game.ui.menu import draw_button
from snake_game.ui.page import CONTENT, draw_subtitle, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.selection import moved
from snake_game.ui.text_field import TextField

ORDERS: Final = {
    "Lowest price": lambda item: TERMS[item].gold,
    "Highest price": lambda item: -TERMS[item].gold,
    "Lowest level": lambda item: TERMS[item].level,
    "Highest level": lambda item: -TERMS[item].level,
}
SHOP_KEYS: Final = {
    "Up, Down": "Move",
    "Left, Right": "Sort",
    "Tab": "Filter",
    "Enter": "Buy",
    "Esc": "Back",
}
ORDER_STEPS: Final = {"left": -1, "right": 1}
FIRST_ROW: Final = Box(0, 98, CONTENT.width, 66)


def shop(connection: Connection) -> None:
    """Sell items until the player goes back. Whatever is typed searches them."""
    with connection.window.closing_on(None):
        start_page(connection.window, "Shop", SHOP_KEYS)
        pen, search, news = Pen(), TextField(12), Line("")
        place, order, can_buy, key = 0, 0, False, ""
        buyable: set[Item] = set()
        while key != "esc":
            account, order_name = connection.account, list(ORDERS)[order]
            # No row goes until the filter is set again, or another would move under the pointer.
            buyable = {*account.can_buy, *(buyable if key != "tab" else ())}
            items = [
                item
                for item in sorted(search_items(search.text), key=ORDERS[order_name])
                if not can_buy or item in buyable
            ]
            place = min(place, max(len(items) - 1, 0))
            notes = {item: _price(account, item) for item in items}
            verb = "" if items and items[place] in account.owned else "Buy"
            _draw_list(
                pen, notes, place, verb, news if items or news.text else Line("No item fits.")
            )
            pen.text(f"Level {account.level}, {account.gold} gold", (0, 210), color=GOLD_COLOR)
            _draw_controls(pen, search, "Can buy" if can_buy else "All items", order_name)

            event, news = connection.next_change(search), Line("")
            key, place = pressed(event), _move(place, event, items)
            if key == "tab":
                can_buy = not can_buy
            order = (order + ORDER_STEPS.get(key, 0)) % len(ORDERS)
            if key == "enter" and items:
                refusal = connection.ask(Buy(items[place]))
                bought = Line(f"{items[place]} is yours. Equip it in the inventory.", ACCENT_COLOR)
                news = Line(refusal.reason, DANGER_COLOR) if refusal else bought


def inventory(connection: Connection) -> None:
    """Let the player choose which items to carry, until the player goes back."""
    keys = {"Arrows": "Move", "Enter": "Equip or put away", "Esc": "Back"}
    page = start_page(connection.window, "Inventory", keys)
    draw_subtitle(page, f"Carry up to {len(ITEM_KEYS)} items into a match.")
    pen, place, reason, key = Pen(), 0, "", ""
    while key != "esc":
        items, carried = list(connection.account.owned), connection.account.equipped
        notes = dict.fromkeys(items, Line("Not equipped"))
        for item, key_place in zip(carried, ITEM_KEYS, strict=False):
            notes[item] = Line(f"Equipped on {labels()[key_place]}", ACCENT_COLOR)
        news = Line(reason, DANGER_COLOR) if items else Line("You own nothing yet. Try the shop.")
        is_carried = bool(items) and items[place] in carried
        _draw_list(pen, notes, place, "Put away" if is_carried else "Equip", news)

        key = pressed(event := connection.next_change())
        place, reason = _move(place, event, items), ""
        if key in ("enter", "space") and items:
            others = tuple(item for item in carried if item != items[place])
            refusal = connection.ask(Equip(others if is_carried else (*others, items[place])))
            reason = refusal.reason if refusal else ""


def _move(place: int, event: Event | None, items: list[Item]) -> int:
    """Follow the keys of any list, or a click on a row, which presses its item's name."""
    if (key := pressed(event)) in items:
        return items.index(Item(key))
    return moved(place, event, max(len(items), 1))


def _price(account: Account, item: Item) -> Line:
    if item in account.owned:
        return Line("Owned", ACCENT_COLOR)
    color = MUTED_COLOR if account.why_not_buy(item) else GOLD_COLOR
    return Line(f"Level {TERMS[item].level}, {TERMS[item].gold} gold", color)


def _draw_controls(pen: Pen, search: TextField, shown: str, order: str) -> None:
    search.draw(pen, Box(-160, 165, 220, 36))
    if not search.text:
        pen.text("Type to search", (-248, 165), color=MUTED_COLOR, align="left")
    for label, key, x in ((shown, "tab", 35), (order, "right", 195)):
        draw_button(pen, label, box := Box(x, 165, 150, 36))
        pen.buttons[box] = key


def _draw_list(pen: Pen, notes: Mapping[Item, Line], selected: int, verb: str, news: Line) -> None:
    pen.clear()
    for place, (item, note) in enumerate(notes.items()):
        y, terms = FIRST_ROW.y - place * (FIRST_ROW.height + 8), TERMS[item]
        pen.panel(row := FIRST_ROW._replace(y=y), ACCENT_COLOR if place == selected else WALL_COLOR)
        pen.picture(ICONS[item], (-234, y), 40)
        pen.text(item, (-200, y + 12), fonts.STRONG, align="left")
        pen.text(note.text, (-125, y + 12), fonts.BODY, note.color, "left")
        effect = f"{terms.effect}, for {terms.energy} energy"
        pen.text(effect, (-200, y - 12), fonts.SMALL, MUTED_COLOR, "left")
        if place == selected and verb:
            draw_button(pen, verb, button := Box(208, y, 100, 36), is_selected=True)
            pen.buttons[button] = "enter"
        pen.buttons[row] = item
    y = FIRST_ROW.y - len(notes) * (FIRST_ROW.height + 8)
    pen.paragraph(news.text, (0, y + 10), CONTENT.width, color=news.color)
