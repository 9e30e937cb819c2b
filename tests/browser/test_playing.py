"""The page as a player uses it, on a phone and on a laptop."""

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules import matchmaker
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import TERMS, Item
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import Swing, Use
from snake_game.arcade.moles.rules.rulebook import RULEBOOK
from snake_game.arcade.moles.rules.tempo import PlannedMole, plan_moles
from snake_game.core.dice import Dice
from tests.arcade.moles.players import PASSWORD, enrol
from tests.browser.visitor import LAPTOP, go_to

pytestmark = pytest.mark.browser

SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def test_a_player_registers_buys_and_equips(visit, server):
    ann = visit(server).open()
    ann.tap("Register")
    ann.fill_in("Ann ", PASSWORD, "another one")
    ann.see("The two passwords differ.")
    ann.fill_in("Ann ", "password", "password")
    ann.see("anyone would guess")
    assert ann.page.evaluate("[document.activeElement.id, document.activeElement.value]") == [
        "password",
        "",
    ]
    ann.fill_in("Ann ", PASSWORD, PASSWORD)
    ann.tap("Shop", "Buy Freeze")
    ann.see("Freeze needs level 2")
    ann.tap("Buy Bomb")
    ann.see("Bomb is yours", "Level 1, 0 gold")
    ann.tap("Back", "Inventory", "Equip Bomb")
    ann.see("Put away")
    assert server.store.load("Ann") == Account(
        "Ann", gold=0, owned=(Item.BOMB,), equipped=(Item.BOMB,)
    )
    ann.tap("Back", "Profile")
    profile = " ".join(ann.text("#profile dl").split())
    assert profile == "Name Ann Level 1 Experience 0 of 200 Gold 0 Wins 0 Losses 0"


def test_the_shop_searches_filters_and_sorts_by_the_prices_that_the_server_sends(
    visit, server, monkeypatch
):
    monkeypatch.setitem(TERMS, Item.HEALTH, TERMS[Item.HEALTH]._replace(level=1, gold=7))
    monkeypatch.setitem(RULEBOOK, "items", [{"name": i, **TERMS[i]._asdict()} for i in Item])
    guest = visit(server).open()
    guest.tap("Play as a guest", "Shop")
    listed = guest.page.locator("#shop li b").all_inner_texts
    assert listed() == ["Health", "Bomb", "Freeze", "Shield"]
    assert guest.page.evaluate(SIZE) == [360, 640]
    guest.page.select_option("#order", label="Highest price")
    guest.page.check("#can-buy")
    assert listed() == ["Bomb", "Health"]
    guest.page.fill("#search", "EA")
    assert listed() == ["Health"]


def test_two_phones_play_a_whole_match_and_a_rematch(visit, server, monkeypatch):
    # The real moles, each of which waits for the test's slow fingers.
    plan = [mole._replace(seconds=300.0) for mole in plan_moles(Dice(1))]
    monkeypatch.setattr(matchmaker, "plan_moles", lambda _: plan)
    for name in ("Ann", "Bob"):
        enrol(server.store, name)
    ann, bob = phones = [visit(server).open().log_in(name) for name in ("Ann", "Bob")]
    for phone in phones:
        phone.tap("Play", "Random match")
    bob.see("Get ready")
    scores = dict.fromkeys(phones, 0)
    for number, mole in enumerate(plan):
        go_to(server, mole.rises_at + 0.001)
        for phone in phones if number < 12 else [ann]:
            phone.hit(mole.hole)
            scores[phone] += 5 if mole.is_golden else 1
        ann.see_scores(scores[ann], scores[bob])
    bob.see_scores(scores[bob], scores[ann])
    go_to(server, 60)
    ann.see("You win", "Time is up.", f"+{scores[ann] + 30}")
    bob.see("You lose")
    assert server.store.load("Bob") == Account("Bob", 1, scores[bob], 200 + scores[bob], losses=1)
    bob.tap("Rematch")
    ann.see("Bob wants a rematch!")
    ann.tap("Rematch")
    for phone in phones:
        phone.see("Get ready")
        phone.see_scores(0, 0)


def test_a_guest_plays_the_computer_and_gives_up_with_two_taps(visit, server):
    guest = visit(server).open()
    guest.tap("Play as a guest", "Play", "Hard", "Give up")
    guest.see("Hard computer")
    guest.tap("Again to give up, and earn nothing")
    guest.see("You left the match.", "A match pays nothing")
    guest.tap("Another rival", "Random match", "Cancel")
    guest.log_out_as_guest()
    guest.see("Play as a guest")


def test_two_thumbs_hit_as_they_land_and_neither_scrolls_nor_zooms(match):
    ann, _ = match(7, 3, items=tuple(Item)[:3])
    touch = ann.page.context.new_cdp_session(ann.page).send
    thumbs = [{"id": hole, **ann.middle_of(hole)} for hole in (7, 3)]
    touch("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": thumbs})
    ann.see_scores(2, 0)
    for step in range(1, 6):
        spread = [{**thumb, "y": 320 + (thumb["y"] - 320) * (1 + step / 8)} for thumb in thumbs]
        touch("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": spread})
    touch("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert ann.page.evaluate(f"[...{SIZE}, scrollY, visualViewport.scale]") == [360, 640, 0, 1]
    for target in ann.page.locator(".hole, #belt button").all():
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 48
        assert box["y"] + box["height"] <= 640


def test_a_laptop_plays_with_keys_and_a_miss_ends_the_streak(match, server):
    ann, bob = match(*range(1, 9), items=(Item.BOMB,), device=LAPTOP)
    for key in ("1", "2", "Numpad3", "Numpad4", "5"):
        ann.page.keyboard.press(key)
    ann.see("5 in a row", "Ready")
    ann.page.keyboard.press("a")
    bob.next(MatchState, lambda state: state.you.bombs)
    ann.page.keyboard.press("9")
    ann.wait_until("#banner:empty")
    for key in ("Escape", "Escape"):
        ann.page.keyboard.press(key)
    ann.see("You lose")
    for key in ("ArrowDown", "Enter"):
        ann.page.keyboard.press(key)
    ann.see("Choose a rival")


def test_a_freeze_shows_and_stops_the_mallet(match, monkeypatch):
    monkeypatch.setattr(constants, "FREEZE_SECONDS", 30)
    ann, bob = match(*range(1, 9), items=(Item.FREEZE,))
    for hole in range(1, 9):
        bob.send(Swing(hole, hole))
    bob.send(Use(Item.FREEZE))
    ann.see("Frozen for")
    ann.hit(1)
    assert ann.page.get_attribute("#hole-1", "data-scene") == "up"


def test_a_phone_plays_the_window(visit, server, launch, monkeypatch):
    plan = [PlannedMole(0, 55.0, hole) for hole in (7, 5, 3)]
    monkeypatch.setattr(matchmaker, "plan_moles", lambda _: plan)
    window = launch("moles", "join", server.invitation)
    for text in ("Play as a guest", "Inventory", "Random match"):
        window.wait_for(text)
        window.press("space" if text == "Inventory" else "Return")
    phone = visit(server).open()
    phone.tap("Play as a guest", "Play", "Random match")
    window.wait_for("Guest 2")
    go_to(server, 0)
    phone.hit(7)
    window.wait_for("10 energy")
    window.press(5, 3)
    phone.see_scores(1, 2)
    go_to(server, 60)
    phone.see("You lose")
    phone.tap("Rematch")
    window.wait_for("You win")
    window.wait_for("Guest 2 wants a rematch!")
    window.press("Return")
    phone.see("Get ready")
    assert window.close_window() == (0, "")
    phone.see("Your rival left the match.")
