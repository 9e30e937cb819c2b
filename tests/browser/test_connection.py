"""The page when it is reloaded, cut off, refused or out of date."""

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.messages import Play
from tests.arcade.moles.players import Server
from tests.browser.visitor import PHONE, go_to

pytestmark = pytest.mark.browser


def test_a_reload_asks_for_no_password_and_keeps_the_seat_until_the_player_logs_out(match, server):
    ann, _ = match(7)
    ann.hit(7)
    ann.see_scores(1, 0)
    ann.page.reload()
    ann.see_scores(1, 0)
    go_to(server, 60)
    ann.tap("Lobby")
    token = ann.page.evaluate("localStorage.token")
    ann.tap("Log out")
    ann.see("Play as a guest")
    assert ann.page.evaluate("localStorage.length") == 0
    ann.page.evaluate("token => localStorage.token = token", token)
    ann.page.reload()
    ann.see("Your login has ended.")


def test_a_browser_that_allows_no_storage_still_plays(visit, server):
    guest = visit(server)
    guest.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1 }})")
    guest.open().tap("Play as a guest", "Log out")
    guest.see("A guest's gold")


def test_the_phones_back_button_goes_back_one_screen(visit, server):
    guest = visit(server).open()
    guest.tap("Play as a guest", "Shop")
    guest.page.go_back()
    guest.see("Log out")


def test_a_second_tab_takes_the_login_and_the_first_can_take_it_back(visit, server):
    guest = visit(server).open()
    guest.tap("Play as a guest")
    guest.page.wait_for_function("() => localStorage.token")
    guest.page.context.new_page().goto(guest.address)
    guest.see("You are playing in another tab.")
    guest.tap("Play here")
    guest.see("Guest 1")


def test_a_connection_that_falls_silent_says_so_and_comes_back_by_itself(match, server):
    ann, _ = match(7, 3)
    # The first connection is Ann's. To her this is a network that has gone away.
    connection = next(iter(server.real.logins._connected))
    server.loop.call_soon_threadsafe(connection.transport.pause_reading)
    ann.see("No connection")
    ann.page.locator("#trouble").wait_for(state="hidden")
    ann.see_scores(0, 0)
    ann.tap("Give up", "Again to give up, and earn nothing")
    ann.see("You left the match.")


def test_a_server_that_stops_and_starts_again_is_found_again(match, server):
    ann, _ = match(7)
    server.stop()
    ann.see("Trying again")
    assert "The match is void" in ann.text("#trouble")
    again = Server(server.store, port=server.invitation.port)
    try:
        ann.see("Your login has ended.")
        ann.tap("OK")
        ann.log_in("Ann")
    finally:
        again.stop()


def test_a_full_server_says_so_and_lets_the_page_in_later(visit, server, monkeypatch):
    monkeypatch.setattr(constants, "MAX_PLAYERS", 1)
    first, late = server.connect(), visit(server).open()
    late.see("The server is full.")
    first.close()
    late.tap("Play as a guest")
    late.see("Guest 1")


def test_a_browser_that_refuses_the_socket_says_what_the_host_can_do(visit, server):
    safari = visit(server)
    safari.page.add_init_script(
        "WebSocket = class { constructor() { setTimeout(() => this.onclose({})) } close() {} }"
    )
    safari.open().see("will not open the game's connection", "--cert and --key")


def test_a_page_of_another_version_is_told_to_update(visit, server, monkeypatch):
    newer = '{"type": "Welcome", "version": 3}'
    monkeypatch.setattr("snake_game.arcade.moles.net.logins.encode", lambda _: newer)
    visit(server).open().see("another version of the game. Update")


def test_a_name_stays_text(visit, server, monkeypatch):
    monkeypatch.setattr("snake_game.arcade.moles.rules.store.check_name", lambda _: None)
    server.player(name := "<img src=x><b>Bob").send(Play())
    guest = visit(server).open()
    guest.tap("Play as a guest", "Play", "Random match")
    guest.see(name)
    go_to(server, 60)
    guest.see("A draw", name)
    assert guest.page.locator("img").count() == 0


def test_a_browser_warns_once_of_the_servers_own_certificate_and_then_plays(visit, server):
    guest = visit(server, {**PHONE, "ignore_https_errors": False})
    with pytest.raises(Exception, match="ERR_CERT_AUTHORITY_INVALID"):
        guest.open()
    guest.page.click("#details-button")
    guest.page.click("#proceed-link")
    guest.see("Play as a guest")
    guest.open().tap("Play as a guest")
    guest.see("Guest 1")
