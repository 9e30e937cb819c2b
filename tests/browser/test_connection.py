"""The page when it is reloaded, cut off, refused or out of date."""

import json

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.messages import Play
from snake_game.arcade.moles.rules.rulebook import IF_STOPPED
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
    login = ann.page.evaluate("sessionStorage.logins")
    ann.tap("Log out")
    ann.see("Play as a guest")
    assert json.loads(login)["token"] not in ann.page.evaluate(
        "JSON.stringify([localStorage, sessionStorage])"
    )
    ann.page.evaluate("login => { localStorage.clear(); sessionStorage.logins = login }", login)
    ann.page.reload()
    ann.see("Your login has ended.")


def test_a_browser_that_allows_no_storage_still_plays(visit, server):
    guest = visit(server)
    for name in ("localStorage", "sessionStorage"):
        guest.page.add_init_script(
            f"Object.defineProperty(window, '{name}', {{get() {{ throw 1 }}}})"
        )
    guest.open().tap("Play as a guest")
    guest.log_out_as_guest()
    guest.see("Play as a guest")


def test_the_phones_back_button_goes_back_one_screen_and_at_last_leaves(visit, server):
    guest = visit(server).open()
    guest.tap("Play as a guest", "Shop")
    guest.page.go_back()
    guest.see("Log out")
    guest.page.evaluate("setTimeout(() => history.back())")
    guest.page.wait_for_url("about:blank")


def test_forward_after_back_stays_on_the_page_and_back_still_works(visit, server):
    guest = visit(server).open()
    guest.tap("Play as a guest", "Shop")
    guest.page.go_back()
    guest.see("Log out")
    guest.page.evaluate("() => { history.back = () => reportError('it leaves the page') }")
    guest.page.go_forward()
    guest.tap("Profile")
    guest.page.go_back()
    guest.see("Log out")


def test_back_twice_in_a_match_gives_up_and_adds_nothing_to_the_history(match):
    """Chrome's button would pass over the whole page if it did; a script's Back never does."""
    ann, _ = match(7)
    ann.page.evaluate("() => { history.pushState = () => reportError('an entry with no touch') }")
    ann.page.evaluate("""async () => {
        for (let count = 0; count < 2; count++) {
            await new Promise((done) => { onpopstate = done; history.back() })
        }
    }""")
    ann.see("You left the match.")
    ann.page.go_back()
    ann.see("Log out")


def test_an_address_with_http_leads_to_the_page(visit, server):
    guest = visit(server)
    guest.address = guest.address.replace("https", "http")
    guest.open().see("Play as a guest")


def test_a_phone_that_claims_to_hover_is_still_a_phone(visit, server):
    samsung = visit(server)
    samsung.page.add_init_script("""
        const real = matchMedia;
        window.matchMedia = (query) => real(query.replace("hover: hover", "min-width: 0"));
    """)
    samsung.open().tap("Play as a guest", "Play")
    samsung.see("Tap each mole")


@pytest.mark.parametrize("reloads", [False, True])
def test_a_guest_whose_server_was_killed_learns_what_becomes_of_the_match(
    visit, server, wifi, reloads
):
    guest = visit(router := wifi()).open()
    guest.tap("Play as a guest", "Play", "Easy")
    guest.see("Get ready")
    # No word of its end gets out, as after a kill.
    router.cut()
    server.stop()
    guest.see("Trying again", IF_STOPPED)
    again = Server(server.store, port=server.invitation.port)
    try:
        if reloads:
            guest.page.goto("about:blank")
        router.mend()
        if reloads:
            guest.open()
        guest.see("The server has started again.", IF_STOPPED)
        guest.tap("OK")
        guest.see("It keeps no guests")
        guest.tap("Play as a guest")
        guest.see("Guest 1")
    finally:
        again.stop()


def test_a_server_that_stops_and_starts_again_is_found_again(match, server):
    ann, _ = match(7)
    server.stop()
    ann.see("Trying again")
    assert "The match is void" in ann.text("#trouble")
    again = Server(server.store, port=server.invitation.port)
    try:
        ann.see("The server has started again. Log in again.")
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
        """WebSocket = class {
            static OPEN = 1;
            constructor() { setTimeout(() => this.onclose({})) }
            close() {}
        }"""
    )
    safari.open().see("will not open the game's connection", "--cert and --key")


def test_a_page_of_another_version_is_told_to_update(visit, server, monkeypatch):
    newer = '{"type": "Welcome", "version": 5}'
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
