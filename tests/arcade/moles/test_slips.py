"""In the window, a slip of the finger or a blip of the network costs nothing."""

# ruff: noqa: F811 - the fixtures of test_pages are imported

from collections import deque

import pytest

from snake_game.arcade.moles import constants, main
from snake_game.arcade.moles.net.link import LocalLink
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.messages import Buy, Play, Remember, Token
from snake_game.ui.card import Line, ask, wait_for_key
from snake_game.ui.pen import Pen
from tests.arcade.moles.players import PASSWORD, run_out_of_time
from tests.arcade.moles.test_pages import (  # noqa: F401 - fixtures
    Loaded,
    fill_in,
    hit,
    listed,
    log_in,
    match,
    moles,
    until,
    until_text,
    waiting,
)

pytestmark = pytest.mark.usefixtures("steady")

# The keys that lead to the screen with each text. Ann is rich, and owns a Bomb.
LOBBY = "Down Down Return a n n Tab r e d k i t e s Return"
MATCH = f"{LOBBY} space Return"
SCREENS = {
    "Play as a guest": "",
    "Host a game": "Up Return",
    "The password again": "Down Return",
    "9000 gold": LOBBY,
    "Losses": f"{LOBBY} Down Return",
    "Can buy": f"{LOBBY} Down Down Return Tab",
    "Not equipped": f"{LOBBY} Up Up Return",
    "Choose a rival": f"{LOBBY} space",
    "Get ready": MATCH,
    "Paused": f"{MATCH} p",
    "You lose": f"{MATCH} Escape Escape",
    "Log out?": "Return Down Down Return Down Up Return Escape Escape",
}


def controls(player):
    """Every button, every centred text, as a menu's are, and None for Enter."""
    points = {
        ((t.box[0] + t.box[2]) / 2, (t.box[1] + t.box[3]) / 2)
        for t in map(player.find, player.texts)
    }
    buttons = [
        box for pen in player.screen.turtles() if isinstance(pen, Pen) for box in pen.buttons
    ]
    in_menu = [(x, y) for x, y in points if abs(x) < 2]
    return [None, *sorted({box[:2] for box in buttons} | set(in_menu))]


@pytest.mark.parametrize("screen_text", SCREENS)
def test_each_control_of_each_screen_does_the_same_when_it_is_tapped_twice(
    start, store, machine, screen_text
):
    machine(timer_beat=0.05)
    store.register("Ann", "redkites")

    def go_there():
        store.change({"Ann": lambda _: Account("Ann", 9, gold=9000, owned=(Item.BOMB,))})
        player = start(main.play, Loaded())
        player.press(*SCREENS[screen_text].split())
        player.wait(0.7)
        return player

    def outcome(control, gap):
        player = go_there()
        for pause in (gap, 0.45 - gap) if gap else (0.45,):
            player.click(control) if control else player.press("Return")
            player.wait(pause)
        seen = player.texts if player.is_running else None, store.load("Ann")
        player.close_window()
        return seen

    first = go_there()
    found = controls(first)
    assert screen_text in first.text
    first.close_window()
    for place, control in enumerate(found):
        assert outcome(control, (0.08, 0.2)[place % 2]) == outcome(control, 0), control


def test_a_second_enter_counts_once_the_screen_has_been_seen(start):
    player = start(main.play, Loaded())
    player.press("Return")
    player.wait(0.4)
    player.press("Return")
    assert "Choose a rival" in player.texts


def test_two_spaces_in_a_password_are_both_typed(start):
    player = start(main.play, Loaded())
    player.press("Down", "Return", "Tab", "space", "space")
    assert "••" in player.texts


def test_in_every_game_a_double_click_that_ends_a_card_does_not_land_on_the_next(start):
    def two_questions(window):
        for title in ("First?", "Second?"):
            ask(window, title, [Line("Sure?")], {"Y": "Yes"})
        wait_for_key(window, "esc")

    player = start(two_questions)
    left, bottom, right, top = player.find("Yes").box
    player.click("Yes")
    player.mouse("<Double-Button-1>", ((left + right) / 2, (bottom + top) / 2))
    assert "Second?" in player.texts


@pytest.fixture
def leaving(start):
    """A guest who has bought a Bomb, and has then pressed Esc in the lobby."""
    player = start(main.play, Loaded())
    player.press(*SCREENS["Log out?"].split())
    assert "Log out?" in player.texts
    return player


@pytest.mark.parametrize(
    ("key", "text"), [("Escape", "Guest 1, level 1, 0 gold"), ("y", "Play as a guest")]
)
def test_a_guest_with_something_to_lose_is_asked_before_logging_out(leaving, key, text):
    leaving.press(key)
    assert text in leaving.texts


def test_a_guest_who_is_logging_out_can_register_and_keep_it_all(leaving, store):
    leaving.press("r")
    fill_in(leaving, "Ann", PASSWORD, PASSWORD)
    assert "Ann, level 1, 0 gold" in leaving.texts
    assert store.load("Ann").owned == (Item.BOMB,)


def test_a_guest_registers_from_the_lobby_which_then_offers_it_no_more(quick_fingers, start, store):
    player = start(main.play, Loaded())
    for text in ("Play as a guest", "Shop", "Buy", "Back", "Register"):
        player.click(text)
    fill_in(player, "Mary Ann", PASSWORD, PASSWORD)
    assert "A name cannot have a space." in player.text
    player.press(*["BackSpace"] * 3, "Return")
    assert "Mary, level 1, 0 gold" in player.texts
    assert "Register" not in player.texts
    assert store.load("Mary").owned == (Item.BOMB,)


def test_under_can_buy_no_row_moves_until_the_filter_is_set_again(quick_fingers, log_in, store):
    player = log_in(level=9, gold=1000)
    player.click("Shop")
    player.press("Tab", "Down", "Return", "Return")
    assert listed(player) == list(Item)
    assert store.load("Ann").owned == (Item.FREEZE,)
    player.press("Tab", "Tab")
    assert listed(player) == ["Bomb"]


@pytest.mark.parametrize(("text", "items"), [("heart", ["Health"]), ("bomb", ["Bomb"])])
def test_the_shop_finds_an_item_by_its_name_or_else_by_what_it_does(
    quick_fingers, log_in, text, items
):
    player = log_in()
    player.click("Shop")
    player.type(text)
    assert listed(player) == items


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("", "Ann, level 1, 0 gold"),
        ("Profile", "Gold 0"),
        ("Shop", "Owned"),
        ("Inventory", "Not equipped"),
    ],
)
def test_a_purchase_on_another_device_shows_at_once(start, server, quick_fingers, page, text):
    phone, player = server.player("Ann"), start(main.join, server.invitation)
    until_text(player, "Log in")
    player.click("Log in")
    fill_in(player, "Ann", PASSWORD)
    until_text(player, "200 gold")
    if page:
        player.click(page)
    phone.send(Buy(Item.BOMB))
    until_text(player, text)


def test_the_window_shows_that_the_rival_is_away(quick_fingers, waiting, server):
    (bob := server.player("Bob")).send(Remember())
    bob.next(Token)
    bob.send(Play())
    until_text(waiting, "Get ready")
    bob.close()
    until_text(waiting, "Bob is away: ")
    server.now += 63
    until_text(waiting, "Bob is away.")
    waiting.press("Return")
    until_text(waiting, "Your rival is away.")
    assert "Waiting for your rival..." in waiting.texts
    run_out_of_time(server, "Bob")
    until_text(waiting, "Bob was away too long.")


def test_a_window_that_loses_its_server_says_what_becomes_of_the_match(
    start, server, wifi, quick_fingers
):
    player = start(main.join, (router := wifi()).invitation)
    for text in ("Play as a guest", "Play", "Easy computer"):
        until(player, lambda text=text: text in player.texts)
        player.click(text)
    until_text(player, "Get ready")
    router.cut()
    until_text(player, "If the server stopped before the match ended, the match is void.")


@pytest.fixture
def network(monkeypatch):
    """While `is_held` is set, nothing passes in either direction; afterwards all of it does."""

    class HeldLink(LocalLink):
        is_held = False

        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.requests, self.replies = deque(), deque()

        def send(self, request):
            self.requests.append(request)

        def receive(self):
            while self.requests and not self.is_held:
                super().send(self.requests.popleft())
            self.replies.extend(iter(super().receive, None))
            return self.replies.popleft() if self.replies and not self.is_held else None

    monkeypatch.setattr(main, "LocalLink", HeldLink)
    return HeldLink


def test_after_a_hold_only_living_moles_show_and_the_network_is_named(
    network, quick_fingers, match
):
    player = match()
    network.is_held = True
    player.wait(3.6)
    network.is_held = False
    player.wait(0.05)
    assert moles(player) == []
    assert "The network was away." in player.texts


def test_a_hit_that_the_network_held_up_is_owned_up_to_and_keeps_the_streak(
    network, quick_fingers, match
):
    player = match()
    hit(player, 2)
    network.is_held = True
    hit(player, 1)
    player.wait(1.4)
    network.is_held = False
    player.wait(0.1)
    assert "The network was away. 1 hit came too late to count." in player.texts
    hit(player, 1)
    assert "3 in a row" in player.texts
    player.wait(55)
    assert "Time is up. 1 hit came too late to count." in player.texts


def test_the_window_warns_before_a_miss_costs_a_point(quick_fingers, match):
    player = match()
    for _ in range(constants.FREE_MISSES):
        assert "Aim!" not in player.text
        player.press("1")
        player.wait(0.35)
    assert "Aim! Each miss now costs a point." in player.texts
