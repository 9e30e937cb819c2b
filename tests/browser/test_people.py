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


def offers_in(tab):
    tab.see("Play as a guest")
    return [text.removeprefix("Go on as ") for text in tab.text("#offers").split("\n")[::2] if text]


@pytest.fixture
def shared_guest(visit, server):
    """A guest has gone on in a second tab, so the first is paused."""
    first = visit(server).open()
    first.tap("Play as a guest")
    second = visit(server, beside=first).open()
    second.tap("Go on as Guest 1")
    first.see("You are playing in another tab.")
    assert name_in(second) == "Guest 1"
    return first, second


def test_a_new_tab_offers_a_guest_and_the_first_can_take_the_login_back(shared_guest):
    first, second = shared_guest
    first.tap("Play here")
    second.see("You are playing in another tab.")
    assert name_in(first) == "Guest 1"


def test_another_tab_needs_the_password_of_a_registered_account(tabs, visit, server):
    (anns,) = tabs("Ann")
    other = visit(server, beside=anns).open()
    anns.page.close()
    (token,) = server.real.logins._remembered
    assert token not in other.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    other.tap("Go on as Ann")
    assert other.page.input_value("#name") == "Ann"
    other.page.keyboard.type(f"{PASSWORD}\n")
    assert name_in(other) == "Ann"


def test_a_tab_that_was_a_guests_does_not_enter_the_account_that_they_register(shared_guest):
    first, second = shared_guest
    second.tap("Register")
    second.fill_in("Ann", PASSWORD, PASSWORD)
    first.page.wait_for_function("() => localStorage.logins.includes('Ann')")
    first.tap("Play here")
    first.see("Your login has ended.")
    assert offers_in(first) == ["Ann"]
    second.page.reload()
    assert name_in(second) == "Ann"


def test_an_offer_can_be_removed_and_its_own_tab_goes_on(tabs, visit, server):
    anns, _ = tabs("Ann", "Bob")
    other = visit(server, beside=anns).open()
    other.tap("Remove Ann")
    assert offers_in(other) == ["Bob"]
    anns.page.reload()
    assert name_in(anns) == "Ann"
    assert offers_in(other.open()) == ["Bob"]


def test_a_guest_who_owns_something_is_offered_first_and_removed_only_after_a_question(
    visit, server
):
    (owner := visit(server).open()).tap("Play as a guest", "Shop", "Buy Bomb")
    owner.see("Bomb is yours")
    last = visit(server, beside=owner).open()
    for number in (2, 3):
        visit(server, beside=owner).open().tap("Play as a guest")
        last.see(f"Go on as Guest {number}")
    assert offers_in(last) == ["Guest 1", "Guest 3"]
    last.tap("Remove Guest 1", "Keep", "Remove Guest 1", "Remove")
    assert offers_in(last) == ["Guest 3", "Guest 2"]


def test_logging_out_takes_the_card_and_the_name_off_a_paused_tab(shared_guest):
    first, second = shared_guest
    second.log_out_as_guest()
    first.see("You have logged out in another tab.")
    assert "Guest 1" not in first.page.content()
    first.tap("Play as a guest")
    assert name_in(first) == "Guest 2"


def test_logging_out_takes_an_old_card_and_an_old_offer_off_other_tabs(tabs, visit, server):
    first, second = tabs("Ann", "Ann")
    (third := visit(server, beside=first).open()).tap("Register")
    first.tap("Play", "Easy")
    first.see("Get ready")
    second.tap("Play", "Easy")
    second.see("Ann is already playing")
    first.tap("Give up", "Again to give up, and earn nothing", "Lobby", "Log out")
    second.see("You have logged out in another tab.")
    assert "Ann" not in second.page.content()
    second.tap("Log in")
    third.tap("Back")
    third.wait_until("#offers:empty")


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


def test_the_lobby_offers_to_register_to_a_guest_alone(visit, server):
    guest = visit(server).open()
    guest.tap("Play as a guest", "Shop", "Buy Bomb", "Back", "Register")
    guest.fill_in("Mary Ann", PASSWORD, PASSWORD)
    guest.see("A name cannot have a space.")
    guest.fill_in("Mary", PASSWORD, PASSWORD)
    assert name_in(guest) == "Mary"
    assert "Register" not in guest.text("#lobby")
    assert server.store.load("Mary").owned == (Item.BOMB,)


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
