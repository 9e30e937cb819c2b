"""The pages, worked with keys and clicks on the fake screen."""

import socket
import time
from collections import deque

import pytest

from snake_game.arcade.moles import constants, main
from snake_game.arcade.moles.net.invitation import Invitation
from snake_game.arcade.moles.net.link import LocalLink
from snake_game.arcade.moles.pages.match_page import PLOTS
from snake_game.arcade.moles.rules import matchmaker
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import GiveUp, Play, Rematch, Result, Swing
from snake_game.arcade.moles.rules.tempo import PlannedMole
from snake_game.core.dice import Dice
from tests import fakes
from tests.arcade.moles.players import PASSWORD, PATIENCE_SECONDS, enrol
from tests.layouts import LAYOUTS

pytestmark = pytest.mark.usefixtures("steady", "quick_fingers")


class Loaded(Dice):
    """The computer never swings."""

    def pick(self, choices):
        return choices[-1]


def fill_in(player, *texts):
    for text in texts:
        player.type(text)
        player.press("Return")


def moles(player):
    return [stamp for stamp in player.items(fakes.Stamp) if stamp.shape.startswith("mole")]


def listed(player):
    return [text for text in player.texts if text in list(Item)]


def until(player, condition):
    """Let the real network catch up."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, player.texts
        time.sleep(0.002)
        player.wait(0.05)


def until_text(player, text):
    until(player, lambda: text in player.text)


@pytest.fixture
def log_in(start, store):
    def log_in(dice=None, **values):
        enrol(store, "Ann", **values)
        player = start(main.play, dice or Loaded())
        player.click("Log in")
        fill_in(player, "ann", PASSWORD)
        return player

    return log_in


@pytest.fixture
def match(log_in):
    """Start a match, and wait until its first mole is up."""

    def match(*items, rival="Easy", **values):
        player = log_in(owned=items, equipped=items, **values)
        player.click("Play")
        player.click(rival)
        assert "Get ready: 3" in player.texts
        player.wait(3.3)
        return player

    return match


def hit(player, count):
    for _ in range(count):
        player.press("7")
        player.wait(1.5)


def test_a_guest_plays_at_once_and_leaves_nothing_behind(start, home):
    player = start(main.play, Loaded())
    player.press("Return", "Return", "Return")
    assert {"Guest 1", "Easy computer", "60"} <= set(player.texts)
    player.press("Escape", "Escape", "Escape", "Escape", "Escape")
    assert player.exit_code == 0
    assert list(home.iterdir()) == []


def test_registering_masks_the_password_and_gives_each_reason(start, store):
    player = start(main.play, Loaded())
    player.click("Register")
    fill_in(player, "Q", "quiet quest", "quiet ques")
    assert "The two passwords differ." in player.texts
    assert "•" * 11 in player.texts
    assert "quiet" not in player.text
    fill_in(player, "t")
    assert "A name has 3 to 16 letters or digits." in player.texts
    fill_in(player, "ed")
    assert "Qed, level 1, 200 gold" in player.texts
    assert store.log_in("qed", "quiet quest")


def test_a_refused_password_is_typed_afresh_and_a_taken_name_is_corrected(start, store):
    enrol(store, "Ann")
    player = start(main.play, Loaded())
    player.click("Register")
    fill_in(player, "Ann", "password", "password")
    assert "anyone would guess" in player.text
    fill_in(player, "quiet quest", "quiet quest")
    assert "The name Ann is taken." in player.texts
    fill_in(player, "a")
    assert store.log_in("Anna", "quiet quest")


def test_a_click_moves_the_focus_to_a_field(start):
    player = start(main.play, Loaded())
    player.click("Log in")
    player.click((0, 55))
    player.type("abc")
    assert "•••" in player.texts


def test_a_wrong_password_is_named(log_in):
    player = log_in()
    player.click("Log out")
    player.click("Log in")
    fill_in(player, "Ann", "guess")
    assert "The name or the password is wrong." in player.texts


def test_a_damaged_store_is_named_and_a_guest_can_still_play(start, home):
    (home / "moles.sqlite3").write_bytes(b"not a database" * 100)
    player = start(main.play, Loaded())
    assert "moles.sqlite3 was damaged" in player.text
    player.press("Escape")
    player.click("Play as a guest")
    assert "Guest 1, level 1, 200 gold" in player.texts


@pytest.mark.parametrize("key", ["space", "p"])
def test_the_key_that_pauses_also_goes_on(match, key):
    player = match()
    player.press(key)
    assert "Go on" in player.texts
    assert "Pause" not in player.texts
    player.press(key)
    assert "Go on" not in player.texts
    assert "Pause" in player.texts


def test_the_profile_shows_the_account(log_in):
    player = log_in(level=2, experience=45, gold=9, wins=17, losses=4)
    player.click("Profile")
    assert "Name Ann Level 2 Experience 45 of 400 Gold 9 Wins 17 Losses 4" in player.text


def test_the_shop_searches_filters_and_sorts(log_in):
    player = log_in(level=3, gold=600)
    player.click("Shop")
    assert listed(player) == ["Bomb", "Freeze", "Shield", "Health"]
    player.click("Lowest price")
    assert listed(player) == ["Health", "Shield", "Freeze", "Bomb"]
    player.press("Right", "Tab")
    assert {"Lowest level", "Can buy"} <= set(player.texts)
    assert listed(player) == ["Bomb", "Freeze"]
    player.type("EE")
    assert listed(player) == ["Freeze"]
    player.type("q")
    player.press("Down", "Return")
    assert "No item fits." in player.texts


def test_the_shop_sells_and_says_why_not(log_in, store):
    player = log_in(level=2, gold=600)
    player.click("Shop")
    player.click("Freeze")
    player.press("Return")
    assert "Level 2, 100 gold" in player.texts
    assert store.load("Ann").owned == (Item.FREEZE,)
    player.press("Up")
    player.click((208, 98))
    assert "Bomb costs 200 gold, and you have 100." in player.texts


def test_the_inventory_answers_the_keys_of_any_list(log_in, store):
    player, items = log_in(owned=tuple(Item)), list(Item)
    player.click("Inventory")
    player.press("End", "Return", "Home")
    player.mouse("<Button-5>", (0, 0))
    player.press("Return")
    assert store.load("Ann").equipped == (items[-1], items[1])


def test_the_inventory_equips_three_items(log_in, store):
    player = log_in(owned=tuple(Item))
    player.click("Inventory")
    player.press("Return", "Down", "Return", "Down", "Return", "Down", "Return")
    assert "You can carry 3 items; put one away first." in player.texts
    player.press("Down", "Return", "Up", "Return")
    assert "Health Equipped on D" in player.text
    assert store.load("Ann").equipped == (Item.FREEZE, Item.SHIELD, Item.HEALTH)


def test_a_mole_rises_at_its_place_on_the_number_pad_and_sinks(match):
    player = match()
    player.wait(1.15)
    steps = []
    for _ in range(20):
        steps.append(max((int(mole.shape.split()[1]) for mole in moles(player)), default=0))
        assert all(mole.point[0] < 0 < mole.point[1] for mole in moles(player))
        player.wait(0.05)
    up = [step for step in steps if step]
    assert len(up) in (13, 14, 15)
    assert up[0] < max(up) > up[-1]
    assert steps[0] == steps[-1] == 0


@pytest.mark.parametrize("key", ["7", "KP_Home", None])
def test_a_key_or_a_click_hits_and_shows_at_once(match, key):
    player = match()
    player.press(key) if key else player.click(PLOTS[7][:2])
    assert player.stamps("mallet")
    assert player.stamps("stars")
    assert "10 energy" in player.texts


def test_mashing_does_not_pay(match):
    player = match()
    player.press(*"123456789")
    assert "Miss" in player.texts
    assert "10 energy" not in player.texts


def test_the_last_frame_of_a_mole_counts_at_a_round_trip_of_200_ms(match, monkeypatch):
    class SlowLink(LocalLink):
        def __init__(self, store, dice, clock):
            super().__init__(store, dice, clock)
            self.now, self.swings, self.states = clock, deque(), deque()

        def send(self, request):
            if isinstance(request, Swing):
                self.swings.append((self.now() + 0.1, request))
            else:
                super().send(request)

        def receive(self):
            if self.swings and self.swings[0][0] <= self.now():
                super().send(self.swings.popleft()[1])
            reply = super().receive()
            if isinstance(reply, MatchState) and reply.time >= 0:
                self.states.append((self.now() + 0.1, reply))
                reply = None
            if self.states and self.states[0][0] <= self.now():
                return self.states.popleft()[1]
            return reply

    monkeypatch.setattr(main, "LocalLink", SlowLink)
    player = match()
    while moles(player)[0].shape != "mole 2 plain False":
        player.wait(0.01)
    player.press("7")
    assert player.stamps("stars")
    assert "10 energy" not in player.texts
    player.wait(0.3)
    assert "10 energy" in player.texts


def test_an_item_is_used_with_its_key_or_a_click_and_shows_at_once(match):
    player = match(Item.BOMB, Item.SHIELD)
    hit(player, 5)
    player.press("s", "d")
    assert len(player.stamps("bomb")) == 1
    assert len(player.stamps("shield")) == 1
    player.press("A")
    assert len(player.stamps("bomb")) == 2
    hit(player, 6)
    player.click("Shield")
    assert len(player.stamps("shield")) == 2


class Sharp(Loaded):
    """The computer hits every mole, and saves up for this item."""

    def __init__(self, item):
        self.item = item

    def pick(self, choices):
        if choices == range(100):
            return 5
        return self.item if isinstance(choices, tuple) else super().pick(choices)


def test_a_bomb_looks_like_one_and_costs_a_heart(match):
    player = match(rival="Hard", dice=Sharp(Item.BOMB))
    player.wait(5 * 1.5)
    assert [mole.shape for mole in moles(player)] == ["mole 6 bomb False"]
    player.press("7")
    assert len(player.stamps("blast")) == 1
    assert len(player.stamps("heart")) == 5


def test_a_freeze_shows_and_stops_the_mallet(match):
    player = match(rival="Hard", dice=Sharp(Item.FREEZE))
    player.wait(8 * 1.5)
    player.press("7")
    assert "Frozen for 2 s" in player.texts
    assert not player.stamps("mallet")
    player.wait(3)
    player.press("7")
    assert "Frozen" not in player.text
    assert player.stamps("stars")


def test_the_result_shows_the_rewards_and_the_new_level(match, store):
    player = match(experience=190)
    hit(player, 2)
    player.wait(57)
    assert {"You win", "Time is up.", "+32", "+22", "You are now level 2!"} <= set(player.texts)
    assert store.load("Ann") == Account("Ann", 2, 22, 222, wins=1)
    player.wait(1)
    player.click("Rematch")
    assert "Get ready: 3" in player.texts


@pytest.mark.parametrize("pause", [lambda p: p.press("space"), lambda p: p.switch_window()])
def test_a_match_against_the_computer_pauses(match, pause):
    player = match()
    pause(player)
    player.wait(100)
    assert "Paused" in player.texts
    player.press("space", "7")
    assert {"60", "10 energy"} <= set(player.texts)


def test_a_stall_takes_no_time_from_a_match(match):
    player = match()
    player.stall(3)
    player.wait(5)
    assert {"60", "Paused"} <= set(player.texts)


def test_a_match_has_60_frames_a_second_on_coarse_timers(match, machine):
    machine(timer_beat=0.0156)
    assert match().count_frames(2) == pytest.approx(120, abs=2)


def test_on_a_french_keyboard_digits_and_items_go_by_place(match, machine):
    machine(layout=LAYOUTS["fr"])
    player = match(next(iter(Item)))
    player.press("@7", "@a")
    assert {"10 energy", "Q"} <= set(player.texts)
    assert not {"Close", "Close the game?"} & set(player.texts)


def test_a_slip_onto_q_asks_and_the_match_waits(match):
    player = match()
    player.press("q")
    player.wait(100)
    assert "Close the game?" in player.texts
    player.press("space", "space", "7")
    assert {"60", "10 energy"} <= set(player.texts)


def test_a_name_and_a_password_can_be_pasted(start, store):
    enrol(store, "Ann")
    player = start(main.play, Loaded())
    player.click("Log in")
    for text in ("Ann", PASSWORD + "\n"):
        player.paste(text)
        player.press("Return")
    assert "Log out" in player.text


@pytest.mark.parametrize("close", [lambda p: p.press("q", "y"), lambda p: p.close_window()])
def test_closing_in_a_match_is_a_loss(match, store, close):
    player = match()
    player.press("7")
    close(player)
    assert player.exit_code == 0
    assert store.load("Ann") == Account("Ann", losses=1)


@pytest.fixture
def waiting(start, server):
    player = start(main.join, server.invitation)
    for text in ("Play as a guest", "Play", "Random match"):
        until(player, lambda text=text: text in player.texts)
        player.click(text)
    assert "Waiting for another player..." in player.texts
    return player


def test_waiting_can_be_cancelled(waiting):
    waiting.press("Escape")
    until_text(waiting, "Inventory")


def test_online_one_esc_only_asks_while_the_match_goes_on_and_two_give_up(waiting, server):
    server.player("Bob").send(Play())
    until_text(waiting, "Bob")
    waiting.press("Escape")
    assert "again to give up" in waiting.text
    waiting.wait(2.1)
    assert "again to give up" not in waiting.text
    waiting.press("Escape", "Escape")
    until_text(waiting, "You left the match.")


def test_online_q_only_asks_while_the_match_goes_on_and_y_closes(waiting, server):
    server.player("Bob").send(Play())
    until_text(waiting, "Bob")
    waiting.press("y", "q", "q")
    assert "Y Close the game" in waiting.text
    waiting.wait(2.1)
    waiting.press("y")
    assert waiting.is_running
    waiting.press("q", "y")
    assert waiting.exit_code == 0


def test_a_match_online_does_not_pause_and_a_stopped_server_leaves_a_way_back(waiting, server):
    server.player("Bob").send(Play())
    until_text(waiting, "Bob")
    waiting.switch_window()
    waiting.press("space")
    assert "Go on" not in waiting.texts
    server.stop()
    until_text(waiting, "The match is void")
    waiting.press("Return")
    until_text(waiting, "The connection to the server is lost.")
    waiting.press("Return")
    until_text(waiting, "No server answers at 127.0.0.1")
    waiting.press("Escape")
    assert waiting.exit_code == 0


def test_the_window_answers_while_the_server_does_not(start):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        player = start(main.join, Invitation(*silent.getsockname(), "ab" * 32))
        player.wait(1)
        assert "Waiting for the server" in player.texts
        player.press("Escape")
        assert player.exit_code == 0


def test_online_the_computer_is_a_rival_too(waiting):
    waiting.press("Escape")
    until_text(waiting, "Inventory")
    waiting.click("Play")
    waiting.click("Hard computer")
    until_text(waiting, "Get ready")
    assert "Hard computer" in waiting.texts


def test_a_rival_offers_a_rematch_and_later_leaves(waiting, server):
    bob = server.player("Bob")
    bob.send(Play())
    until_text(waiting, "Bob")
    bob.send(GiveUp())
    bob.next(Result)
    bob.send(Rematch())
    until_text(waiting, "Bob wants a rematch!")
    assert "A match pays nothing until" in waiting.text
    waiting.press("Return")
    until_text(waiting, "Get ready")
    bob.close()
    until_text(waiting, "Bob has left.")
    waiting.press("Down", "Return")
    until_text(waiting, "Choose a rival")


def test_a_click_that_was_meant_for_a_mole_does_not_leave_the_result(match):
    player = match()
    player.wait(59.8)
    player.click("Lobby")
    assert "A draw" in player.texts
    player.wait(0.6)
    player.click("Lobby")
    assert "Inventory" in player.texts


def test_three_moles_show_at_once_and_each_hit_shows_its_points(match, monkeypatch):
    plan = [PlannedMole(0, 1.0, 7), PlannedMole(0, 1.0, 5, is_golden=True), PlannedMole(0, 1.0, 3)]
    monkeypatch.setattr(matchmaker, "plan_moles", lambda _: plan)
    player = match()
    assert sorted(mole.shape.split()[2] for mole in moles(player)) == ["golden", "plain", "plain"]
    player.press("5", "5", "3", "7")
    assert {"+5", "+1", "3 in a row"} <= set(player.texts)
    assert len(player.stamps("stars")) == 3
    player.press("1")
    assert "in a row" not in player.text


def test_a_long_streak_shows_what_it_is_worth(match, monkeypatch):
    monkeypatch.setattr(constants, "MAX_MULTIPLIER", 3)
    player = match()
    hit(player, 10)
    player.press("7")
    assert {"11 in a row", "Points \N{MULTIPLICATION SIGN}2", "+2", "12"} <= set(player.texts)
