"""Every screen of the page: it fits a phone either way up, and a double tap on it counts once."""

import time

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.messages import Play
from snake_game.arcade.moles.rules.rulebook import RULEBOOK
from tests.arcade.moles.players import enrol
from tests.browser.visitor import LAPTOP, PHONE

pytestmark = pytest.mark.browser

# What a browser's own bars leave of a small phone on its side.
SIDEWAYS = {"width": 640, "height": 300}
GUEST = ("Play as a guest",)
MATCH = (*GUEST, "Play", "Easy")
# The taps that lead to the screen with each text.
WAYS = {
    "Hit more moles": (),
    "The password again": ("Register",),
    "200 gold": GUEST,
    "Log out?": (*GUEST, "Log out"),
    "Losses": (*GUEST, "Profile"),
    "Health needs level 4": (*GUEST, "Shop", "Buy Health"),
    "Not equipped": (*GUEST, "Shop", "Buy Bomb", "Back", "Inventory"),
    "Choose a rival": (*GUEST, "Play"),
    "Waiting for another": (*GUEST, "Play", "Random match"),
    "Get ready": MATCH,
    "You left the match.": (*MATCH, "Give up", "Again to give up, and earn nothing"),
}
FRONT = ":is(body:not(:has(dialog[open])) main, dialog[open])"
CONTROLS = f"{FRONT} :is(button:enabled, [type=checkbox]):visible"
OUT_OF_VIEW = """(all) => all.filter((it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || !it.contains(onTop);
}).map((it) => it.outerHTML)"""
UNDER_THE_NOTICE = """(all) => all.filter((it) => {
    const [a, b] = [it, notice].map((each) => each.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}).map((it) => it.id)"""
# Notes each click that reaches a control, and each request.
LISTEN = """
    window.done = [];
    const note = ({ target }) => target.closest("button, input") && done.push(target.outerHTML);
    addEventListener("DOMContentLoaded", () => document.addEventListener("click", note, true));
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (text.includes('"Use"')) done.push(text);
        send.call(this, text);
    };
"""


def tap_twice(visitor, control, gap):
    """Give both taps their times, which a busy machine would else stretch."""
    box, began_at = control.bounding_box(), time.time()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    send = visitor.page.context.new_cdp_session(visitor.page).send
    visitor.page.evaluate("done = []")
    for at in (began_at, began_at + gap):
        time.sleep(max(at - time.time(), 0))
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})
    visitor.page.wait_for_function("() => done.length")
    visitor.page.evaluate("new Promise((done) => setTimeout(done, 50))")
    return visitor.page.evaluate("done")


def test_every_control_and_every_refusal_is_in_view_upright_and_sideways(visit, server):
    guest = visit(server)
    guest.page.add_init_script("sessionStorage.clear(); localStorage.clear()")
    shown = guest.page.locator(f"{CONTROLS}, .news:visible:not(:empty)")
    for text, way in WAYS.items():
        guest.open().tap(*way)
        guest.see(text)
        guest.settle()
        for size in (SIDEWAYS, PHONE["viewport"]):
            guest.page.set_viewport_size(size)
            assert shown.evaluate_all(OUT_OF_VIEW) == [], (text, size)


@pytest.mark.parametrize("text", WAYS)
def test_a_double_tap_on_any_control_counts_once(visit, server, text):
    guest, place, count = visit(server), 0, 1
    guest.page.add_init_script(f"sessionStorage.clear(); localStorage.clear(); {LISTEN}")
    while place < count:
        guest.open().tap(*WAYS[text])
        guest.see(text)
        guest.settle()
        # The way here was quick. From now on the page keeps its own time.
        guest.page.evaluate(
            "s => import('./taps.js').then((it) => it.setRest(s))", constants.DOUBLE_TAP_SECONDS
        )
        count = guest.page.locator(CONTROLS).count()
        done = tap_twice(guest, guest.page.locator(CONTROLS).nth(place), (0.2, 0.08)[place % 2])
        assert len(done) == 1, done
        place += 1


def test_under_can_buy_no_row_moves_until_the_box_is_ticked_again(visit, server):
    enrol(server.store, "Ann", level=9, gold=1000)
    ann = visit(server).open().log_in("Ann")
    ann.tap("Shop")
    ann.page.check("#can-buy")
    box, rows = ann.page.get_by_label("Buy Freeze").bounding_box(), ann.page.locator("#shop li")
    point = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    ann.page.touchscreen.tap(*point)
    ann.see("Freeze is yours")
    assert rows.locator("b").all_inner_texts() == list(Item)
    under = ann.page.evaluate(
        "at => document.elementFromPoint(...at).closest('li').innerText", point
    )
    assert under.startswith("Freeze Owned")
    ann.page.uncheck("#can-buy")
    ann.page.check("#can-buy")
    assert rows.locator("b").all_inner_texts() == ["Bomb"]


def test_the_notice_of_a_long_name_covers_nothing(visit, server, wifi):
    name = "W" * 16
    server.player(name, network := wifi()).send(Play())
    guest = visit(server).open()
    guest.tap("Play as a guest", "Play", "Random match")
    guest.see("Get ready")
    network.cut()
    guest.see(f"{name} is away")
    for size in (SIDEWAYS, PHONE["viewport"], LAPTOP["viewport"]):
        guest.page.set_viewport_size(size)
        assert guest.page.locator(".hole, .side, #give-up").evaluate_all(UNDER_THE_NOTICE) == []


def test_a_double_tap_on_buy_buys_one_item(visit, server, patient_fingers):
    enrol(server.store, "Ann", level=9, gold=9000)
    ann = visit(server)
    ann.page.add_init_script(LISTEN)
    ann.open().log_in("Ann").tap("Shop")
    ann.page.check("#can-buy")
    ann.settle()
    tap_twice(ann, ann.page.get_by_label("Buy Bomb"), 0.2)
    ann.tap("Back", "Profile")
    assert server.store.load("Ann").owned == (Item.BOMB,)


def test_a_double_tap_on_an_item_uses_it_once_and_the_holes_never_rest(
    match, patient_fingers, monkeypatch
):
    monkeypatch.setattr(constants, "ENERGY_PER_HIT", 100)
    ann, _ = match(7, 3, items=(Item.BOMB,))
    ann.page.evaluate(f"() => {{ {LISTEN} }}")
    ann.page.evaluate("import('./taps.js').then((it) => it.rest(60000))")
    ann.hit(7)
    ann.see("Ready")
    assert len(tap_twice(ann, ann.page.locator("#belt button"), 0.2)) == 1


def test_a_second_enter_or_a_held_one_does_nothing(visit, server, monkeypatch):
    monkeypatch.setitem(RULEBOOK, "double_tap_seconds", 60)
    guest = visit(server, LAPTOP).open()
    guest.see("Play as a guest")
    for key in ("ArrowDown", "ArrowUp", "Enter"):
        guest.page.keyboard.press(key)
    guest.see("200 gold")
    guest.page.keyboard.press("Enter")
    assert guest.page.is_visible("#lobby")
    guest.page.keyboard.press("ArrowDown")
    guest.page.keyboard.down("Enter")
    guest.see("Losses")
    for key in ("ArrowDown", "Enter"):
        guest.page.keyboard.down(key)
    assert guest.page.is_visible("#profile")
