"""A login belongs to a person: in two tabs, on two devices, and when they leave."""

import pytest

from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Ending
from snake_game.arcade.moles.rules.messages import Result
from tests.arcade.moles.players import PASSWORD, enrol
from tests.browser.visitor import go_to
from tests.waiting import soon

pytestmark = pytest.mark.browser

FIELDS = """[...document.querySelectorAll("input")].map(
    (it) => it.type === "checkbox" ? it.checked : it.value
)"""


@pytest.fixture
def tabs(visit, server):
    """Each name is logged in in a tab of its own, in one browser."""

    def tabs(*names, through=server):
        for name in set(names):
            enrol(server.store, name)
        opened = [visit(through).open()]
        opened += [visit(server, beside=opened[0]).open() for _ in names[1:]]
        for count, (tab, name) in enumerate(zip(opened, names, strict=True), 1):
            tab.log_in(name)
            for each in opened:
                each.page.wait_for_function(
                    "count => JSON.parse(localStorage.logins ?? 'null')?.list.length === count",
                    arg=count,
                )
        return opened

    return tabs


def name_in(tab):
    tab.see("Log out")
    return tab.text("#lobby b")


def test_each_tab_stays_its_own_persons_after_a_reload(tabs):
    both = tabs("Ann", "Bob")
    for tab in both:
        tab.page.reload()
    assert [name_in(tab) for tab in both] == ["Ann", "Bob"]


def test_a_new_tab_only_offers_to_go_on_and_the_first_can_take_the_login_back(tabs, visit, server):
    (first,) = tabs("Ann")
    second = visit(server, beside=first).open()
    second.see("Play as a guest")
    second.tap("Go on as Ann")
    assert name_in(second) == "Ann"
    first.see("You are playing in another tab.")
    first.tap("Play here")
    second.see("You are playing in another tab.")
    assert name_in(first) == "Ann"


def test_logging_out_ends_that_persons_login_in_every_tab_and_nobody_elses(tabs, server):
    first, second, bobs = tabs("Ann", "Ann", "Bob")
    second.tap("Shop")
    first.tap("Log out")
    second.see("You have logged out in another tab.")
    assert soon(lambda: sorted(server.real.logins.names()) == ["", "", "Bob"])
    bobs.page.reload()
    assert name_in(bobs) == "Bob"


def test_logging_out_also_ends_a_match_in_another_tab(match, visit, server):
    ann, bob = match(7)
    visit(server, beside=ann).open().log_in("Ann").tap("Log out")
    ann.see("You have logged out in another tab.")
    assert bob.next(Result).ending is Ending.FORFEIT


def test_a_tab_that_slept_through_a_logout_wakes_logged_out_and_leaves_the_newer_login(
    tabs, server
):
    sleeper, awake = tabs("Ann", "Ann")
    sleeper.page.goto("about:blank")
    awake.tap("Log out")
    enrol(server.store, "Bob")
    awake.log_in("Bob")
    assert soon(lambda: len(server.real.logins._remembered) == 2)
    sleeper.open().see("You have logged out in another tab.", "Go on as Bob")
    assert soon(lambda: len(server.real.logins._remembered) == 1)
    awake.page.reload()
    assert name_in(awake) == "Bob"


def test_a_password_is_gone_when_its_form_is_left(visit, server):
    ann = visit(server).open()
    ann.tap("Register")
    for field in ("#name", "#password", "#again"):
        ann.page.fill(field, "secret")
    ann.tap("Back")
    assert not any(ann.page.evaluate(FIELDS))


def test_nothing_of_a_person_is_left_in_the_page_after_logging_out(match, server):
    ann, _ = match(7)
    go_to(server, 60)
    ann.tap("Lobby", "Shop")
    ann.page.fill("#search", "bo")
    ann.page.check("#can-buy")
    ann.page.select_option("#order", label="Highest level")
    ann.tap("Back", "Log out")
    ann.see("Play as a guest")
    assert not any(ann.page.evaluate(FIELDS))
    assert ann.page.input_value("#order") == "gold 1"
    assert [name for name in ("Ann", "Bob") if name in ann.page.content()] == []


def test_esc_in_the_search_leaves_no_filter_and_heart_finds_health(visit, server):
    guest = visit(server).open()
    guest.tap("Play as a guest", "Shop")
    listed = guest.page.locator("#shop li b").all_inner_texts
    guest.page.fill("#search", "heart")
    guest.page.keyboard.press("Enter")
    assert listed() == ["Health"]
    guest.page.keyboard.press("Escape")
    guest.tap("Shop")
    assert listed() == list(Item)


def test_a_guest_is_asked_before_logging_out_and_can_register_with_what_they_have(visit, server):
    guest = visit(server).open()
    guest.tap("Play as a guest", "Shop", "Buy Bomb", "Back", "Log out", "Stay")
    guest.tap("Log out", "Register and keep them", "Back", "Log out", "Register and keep them")
    guest.fill_in("小明", PASSWORD, PASSWORD)
    assert name_in(guest) == "小明"
    assert server.store.load("小明") == Account("小明", gold=0, owned=(Item.BOMB,))
    guest.page.reload()
    guest.tap("Log out")
    guest.see("Play as a guest")


def test_two_devices_both_show_the_account_as_it_is(visit, server):
    enrol(server.store, "Ann", level=2, gold=700, owned=(Item.BOMB,))
    phone, tablet = (visit(server).open().log_in("Ann") for _ in range(2))
    phone.tap("Shop", "Buy Freeze")
    tablet.see("200 gold")
    tablet.tap("Inventory")
    phone.tap("Back", "Inventory", "Equip Freeze")
    tablet.see("Put away")
    tablet.tap("Equip Bomb")
    phone.page.get_by_label("Put away Bomb").wait_for()
    assert server.store.load("Ann").equipped == (Item.FREEZE, Item.BOMB)
