"""What a player reads on coming back: from a broken connection, a reload, or a page that slept."""

from contextlib import contextmanager

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import Cancel, Play, RematchOffer, Result, RivalAway
from snake_game.arcade.moles.rules.rulebook import IF_STOPPED, RULEBOOK
from tests.arcade.moles.players import (
    PASSWORD,
    PATIENCE_SECONDS,
    Server,
    run_out_of_time,
    session_of,
)
from tests.browser.visitor import go_to
from tests.waiting import soon

pytestmark = pytest.mark.browser

HIDE = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@contextmanager
def frozen(visitor):
    """No script of the page runs, while the browser goes on answering the socket's pings."""
    tools = visitor.page.context.new_cdp_session(visitor.page)
    tools.send("Debugger.enable")
    tools.send("Debugger.pause")
    yield
    tools.send("Debugger.disable")


@contextmanager
def hidden(visitor):
    """The page runs on, behind another app. Chromium without a screen never hides one itself."""
    visitor.page.evaluate(HIDE, True)
    yield
    visitor.page.evaluate(HIDE, False)


@pytest.fixture
def network(wifi):
    return wifi()


@pytest.fixture
def playing(match, network):
    return match(7, through=network)


@pytest.fixture
def over(playing, server):
    go_to(server, 60)
    playing[0].see("A draw")
    playing[1].next(Result)
    return playing


@pytest.fixture
def guest(visit, network):
    (guest := visit(network).open()).tap("Play as a guest")
    guest.page.wait_for_function("() => sessionStorage.logins")
    return guest


@pytest.fixture(params=["stays open", "is reloaded"])
def unheard(request, network):
    """`with unheard(visitor):` the taps in the block never arrive, and then the page is back."""

    @contextmanager
    def unheard(visitor):
        # A hidden page does not count the silence, so "No connection" cannot cover a slow tap.
        visitor.page.evaluate(HIDE, True)
        network.hold()
        yield
        network.cut()
        visitor.see("No connection")
        if request.param == "is reloaded":
            visitor.page.goto("about:blank")
            network.mend()
            visitor.open()
        else:
            visitor.page.evaluate(HIDE, False)
            network.mend()

    return unheard


def is_waiting(server, name):
    return server.service._matchmaker.is_waiting(session_of(server, name))


def wait_in_the_queue(guest, server):
    guest.tap("Play", "Random match")
    assert soon(lambda: is_waiting(server, "Guest 1"), PATIENCE_SECONDS)


@contextmanager
def noticing_silence(monkeypatch):
    with monkeypatch.context() as keen:
        keen.setattr(constants, "SILENCE_SECONDS", 1.5)
        yield


def test_away_on_the_result_each_reads_who_it_was(over, server, network):
    ann, bob = over
    network.cut()
    run_out_of_time(server, "Ann")
    assert bob.next(RematchOffer).news == "Ann was away too long."
    network.mend()
    ann.see("A draw", "No rematch: you were away too long.")
    assert ann.page.is_disabled("#rematch")


def test_a_rival_who_left_while_the_player_waited_unseen_is_named(over, network):
    ann, bob = over
    ann.tap("Rematch")
    bob.next(RematchOffer)
    network.cut()
    bob.ask(Cancel())
    network.mend()
    ann.see("No match", "Bob has left.")


def test_after_a_reload_in_the_queue_and_a_long_absence_the_player_waits_again(
    guest, server, network
):
    wait_in_the_queue(guest, server)
    guest.page.reload()
    guest.see("Waiting for another player")
    network.cut()
    run_out_of_time(server, "Guest 1")
    guest.see("No connection")
    network.mend()
    guest.wait_until("#trouble:not([open])")
    guest.see("Waiting for another player")
    server.player("Bob").send(Play())
    guest.see("Get ready")


def test_a_rematch_that_never_arrived_counts_on_return(over, unheard):
    ann, bob = over
    with unheard(ann):
        ann.tap("Rematch")
    assert bob.next(RematchOffer).is_open
    ann.see("Waiting for Bob")


def test_a_random_match_that_never_arrived_counts_on_return(over, unheard, server):
    ann, bob = over
    with unheard(ann):
        ann.tap("Another rival", "Random match")
    assert bob.next(RematchOffer).news == "Ann has left."
    ann.see("Waiting for another player")
    server.player("Cat").send(Play())
    ann.see("Get ready", "Cat")


def test_giving_up_that_never_arrived_counts_on_return(playing, unheard):
    ann, bob = playing
    with unheard(ann):
        ann.tap("Give up", "Again to give up, and earn nothing")
    assert bob.next(Result).remarks[0] == "Your rival left the match."
    ann.see("You left the match.")


def test_a_purchase_that_never_arrived_counts_on_return(guest, unheard):
    guest.tap("Shop")
    with unheard(guest):
        guest.tap("Buy Bomb")
    guest.wait_until("[data-account=gold]:text-is('0')")


def test_a_cancel_that_never_arrived_comes_before_a_rival_who_waits(guest, unheard, server):
    wait_in_the_queue(guest, server)
    with unheard(guest):
        guest.tap("Cancel")
        (bob := server.player("Bob")).send(Play())
    assert soon(lambda: not is_waiting(server, "Guest 1"), PATIENCE_SECONDS)
    server.player("Cat").send(Play())
    assert bob.next(MatchState).rival.name == "Cat"
    guest.tap("Shop")


def test_a_wish_that_did_arrive_is_not_repeated_and_its_unseen_match_is_told_of(
    over, server, network
):
    ann, bob = over
    network.drop_replies()
    ann.tap("Another rival", "Easy")
    bob.next(RematchOffer)
    assert soon(lambda: session_of(server, "Ann").running, PATIENCE_SECONDS)
    network.cut()
    run_out_of_time(server, "Ann")
    network.mend()
    ann.see("You lose", "You were away for 10 s.", "Easy computer")


def test_a_loss_that_was_stored_is_not_called_void_after_a_restart(playing, server, network):
    ann, bob = playing
    network.cut()
    run_out_of_time(server, "Ann")
    bob.next(Result)
    server.stop()
    again = Server(server.store, port=server.invitation.port)
    try:
        network.mend()
        ann.see("The server has started again.")
        assert ann.text("#refusal p") == f"{IF_STOPPED} Your profile shows what has counted."
        ann.tap("OK")
        ann.log_in("Ann").tap("Profile")
        assert ann.text("[data-account=losses]") == "1"
    finally:
        again.stop()


def test_past_the_limit_no_connection_no_longer_promises_a_place(match, network, monkeypatch):
    monkeypatch.setitem(RULEBOOK, "away_seconds", 600)
    ann, _ = match(7, through=network)
    network.cut()
    ann.see("Your place is kept for 600 s.")
    ann.page.evaluate("() => { const { now } = Date; Date.now = () => now() + 600_000 }")
    ann.see("You have been away for more than 600 s")
    assert "is kept" not in ann.text("#trouble")


@pytest.mark.parametrize("is_guest", [False, True])
@pytest.mark.parametrize("lost", ["request", "reply"])
def test_registering_as_the_connection_breaks_ends_logged_in(
    visit, server, network, is_guest, lost
):
    leo = visit(network).open()
    if is_guest:
        leo.tap("Play as a guest", "Shop", "Buy Bomb")
        leo.see("Bomb is yours")
        leo.tap("Back")
    leo.tap("Register")
    for field, text in (("#name", "Leo"), ("#password", PASSWORD), ("#again", PASSWORD)):
        leo.page.fill(field, text)
    network.drop_replies() if lost == "reply" else network.hold()
    leo.page.keyboard.press("Enter")
    if lost == "reply":
        assert soon(lambda: server.store.log_in("Leo", PASSWORD), PATIENCE_SECONDS)
    network.cut()
    leo.see("No connection")
    network.mend()
    leo.wait_until("#lobby:visible b:text-is('Leo')")
    owned = Account("Leo").buy(Item.BOMB) if is_guest else Account("Leo")
    assert server.store.load("Leo") == owned
    assert PASSWORD not in leo.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


@pytest.mark.parametrize("asleep", [frozen, hidden])
def test_a_page_that_sleeps_with_its_socket_open_is_away_and_loses_past_the_limit(
    playing, server, monkeypatch, asleep
):
    ann, bob = playing
    sockets = set(server.real.logins._connected)
    with asleep(ann):
        with noticing_silence(monkeypatch):
            bob.next(RivalAway, lambda news: news.seconds > 0)
        run_out_of_time(server, "Ann")
        assert bob.next(Result).remarks[0] == "Your rival was away for 10 s."
        assert set(server.real.logins._connected) == sockets
    ann.see("You lose", "You were away for 10 s.", "No rematch: you were away too long.")


def test_a_page_that_wakes_in_time_plays_on_and_does_not_blame_the_network(
    match, network, monkeypatch
):
    monkeypatch.setitem(RULEBOOK, "notice_seconds", 30)
    ann, bob = match(7, through=network)
    with hidden(ann), noticing_silence(monkeypatch):
        bob.next(RivalAway, lambda news: news.seconds > 0)
    bob.next(RivalAway, lambda news: news.seconds == 0)
    ann.see("You were away.")
    ann.hit(7)
    ann.see_scores(1, 0)


@pytest.mark.parametrize("asleep", [frozen, hidden])
def test_a_page_that_sleeps_in_the_queue_is_matched_only_when_it_wakes(
    guest, server, monkeypatch, asleep
):
    wait_in_the_queue(guest, server)
    with asleep(guest):
        with noticing_silence(monkeypatch):
            run_out_of_time(server, "Guest 1")
        (bob := server.player("Bob")).send(Play())
        server.player("Cat").send(Play())
        assert bob.next(MatchState).rival.name == "Cat"
    server.player("Dan").send(Play())
    guest.see("Get ready", "Dan")
