"""The page behind a network that holds, delays and cuts its traffic."""

import re

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules import matchmaker
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.attendance import Attendance
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import Play, Rematch, RematchOffer, Result, RivalAway
from snake_game.arcade.moles.rules.rulebook import RULEBOOK
from snake_game.arcade.moles.rules.tempo import PlannedMole
from tests.arcade.moles.players import enrol, session_of
from tests.browser.visitor import go_to
from tests.waiting import soon

pytestmark = pytest.mark.browser

# Notes each scene of each hole. If told to, it also hits each mole that it has seen for a moment.
WATCH = """(hits) => {
    window.scenes = [];
    for (const hole of document.querySelectorAll(".hole")) {
        const hit = () => hole.dataset.scene === "up" && hole.onpointerdown();
        new MutationObserver(() => {
            scenes.push(`${hole.id} ${hole.dataset.scene}`);
            if (hits && hole.dataset.scene === "up") setTimeout(hit, 200);
        }).observe(hole, { attributeFilter: ["data-scene"] });
    }
}"""


@pytest.fixture(autouse=True)
def lasting_notices(monkeypatch):
    """A busy machine may take longer to look than a notice lasts."""
    monkeypatch.setitem(RULEBOOK, "notice_seconds", 30)


@pytest.fixture
def pair(visit, server, wifi):
    """Ann and Bob are about to choose a rival, each on a phone with a network of its own."""
    phones = []
    for name in ("Ann", "Bob"):
        enrol(server.store, name)
        phones.append(phone := visit(network := wifi()).open().log_in(name))
        phone.name, phone.network = name, network
        phone.tap("Play")
    return phones


def test_after_a_hold_only_living_moles_show_and_a_late_hit_costs_nothing(
    visit, server, wifi, run_clock, monkeypatch
):
    lasting = [PlannedMole(0, 55.0, hole) for hole in (1, 2)]
    passing = [PlannedMole(1 + hole / 10, 0.5, hole) for hole in range(4, 9)]
    plan = [*lasting, PlannedMole(0, 40.0, 3), *passing, PlannedMole(2, 55.0, 9)]
    monkeypatch.setattr(matchmaker, "plan_moles", lambda _: plan)
    ann = visit(network := wifi()).open()
    ann.tap("Play as a guest", "Play", "Random match")
    (bob := server.player("Bob")).send(Play())
    ann.see("Get ready")
    go_to(server, 0)
    for hole in (1, 2):
        ann.hit(hole)
    ann.see("2 in a row")
    ann.page.evaluate(WATCH, False)

    network.hold()
    ann.hit(3)
    run_clock()
    ann.see("The network is away")
    bob.next(MatchState, lambda state: state.time >= 2)
    ann.page.wait_for_timeout(600)
    server.now += 40
    network.mend()
    ann.see("The network was away. 1 hit came too late to count.")
    ann.hit(9)
    ann.see("3 in a row")
    assert [scene for scene in ann.page.evaluate("scenes") if "up" in scene] == ["hole-9 up"]
    server.now += 20
    ann.see("Time is up. 1 hit came too late to count.")


@pytest.mark.parametrize("trouble", ["hold", "cut"])
def test_the_rival_sees_who_is_away_and_the_match_goes_on_when_they_are_back(
    pair, monkeypatch, trouble
):
    ann, bob = pair
    # With no mole there is no late news, whose notice would go first.
    monkeypatch.setattr(matchmaker, "plan_moles", lambda _: [])
    for phone in pair:
        phone.tap("Random match")
    ann.see("Bob")
    bob.see("Ann")
    getattr(ann.network, trouble)()
    monkeypatch.setattr(constants, "SILENCE_SECONDS", 1.5)
    bob.see("Ann is away: ")
    ann.see("The network is away" if trouble == "hold" else "Your place is kept for 10 s.")
    ann.network.mend()
    ann.see("The network was away.")
    bob.wait_until("#notice:not(:has-text('Ann is away'))")
    ann.tap("Give up", "Again to give up, and earn nothing")
    bob.see("Your rival left the match.")


def test_a_page_whose_socket_stays_silent_tries_another_and_says_that_the_network_was_away(
    match, server
):
    ann, _ = match(7)
    # The first connection is Ann's.
    connection = next(iter(server.real.logins._connected))
    server.loop.call_soon_threadsafe(connection.transport.pause_reading)
    assert soon(lambda: connection not in server.real.logins._connected, 30)
    ann.see("The network was away.")
    ann.hit(7)
    ann.see_scores(1, 0)


def test_a_player_who_was_away_too_long_is_told_so(match, wifi, monkeypatch):
    ann, bob = match(7, through=(network := wifi()))
    network.cut()
    bob.next(RivalAway)
    with monkeypatch.context() as later:
        later.setattr(Attendance, "_seconds_left", lambda *_: 0)
        bob.next(Result)
    network.mend()
    ann.see("You lose", "You were away for 10 s.", "No rematch: you were away too long.")
    ann.tap("Lobby")
    ann.see("Log out")


def test_both_pages_say_that_the_match_is_void_when_both_were_cut_off(pair, server, monkeypatch):
    for phone in pair:
        phone.tap("Random match")
    for phone in pair:
        phone.see("Get ready")
    sessions = [session_of(server, phone.name) for phone in pair]
    for phone in pair:
        phone.network.cut()
    assert soon(lambda: all(session.is_away for session in sessions))
    with monkeypatch.context() as later:
        later.setattr(Attendance, "_seconds_left", lambda *_: 0)
        assert soon(lambda: all(session.final_replies for session in sessions))
    for phone in pair:
        phone.network.mend()
        phone.see("You were both away for 10 s. The match is void")
        phone.tap("OK", "Play")
        assert server.store.load(phone.name) == Account(phone.name)


@pytest.mark.parametrize("is_past_the_limit", [False, True])
def test_a_player_who_is_cut_off_in_the_queue_is_matched_only_when_back(
    pair, server, monkeypatch, is_past_the_limit
):
    (ann, bob), is_waiting = pair, server.service._matchmaker.is_waiting
    ann.tap("Random match")
    assert soon(lambda: is_waiting(session_of(server, "Ann")))
    ann.network.cut()
    if is_past_the_limit:
        with monkeypatch.context() as later:
            later.setattr(Attendance, "_seconds_left", lambda *_: 0)
            assert soon(lambda: not is_waiting(session_of(server, "Ann")))
    bob.tap("Random match")
    assert soon(lambda: is_waiting(session_of(server, "Bob")))
    ann.see("No connection")
    bob.see("Waiting for another player")
    ann.network.mend()
    for phone in pair:
        phone.see("Get ready")


def test_a_reload_in_the_queue_still_waits_and_a_cancel_that_was_lost_still_counts(
    visit, server, wifi
):
    guest, is_waiting = visit(network := wifi()).open(), server.service._matchmaker.is_waiting
    guest.tap("Play as a guest", "Play", "Random match")
    assert soon(lambda: is_waiting(session_of(server, "Guest 1")))
    guest.page.reload()
    guest.see("Waiting for another player")
    network.hold()
    guest.tap("Cancel")
    network.cut()
    network.mend()
    assert soon(lambda: not is_waiting(session_of(server, "Guest 1")))
    guest.tap("Shop")
    guest.see("Can buy")


@pytest.mark.parametrize("slip", ["reload", "drop"])
def test_the_rematch_stands_after_a_reload_or_a_drop_on_the_result(match, server, wifi, slip):
    ann, bob = match(7, through=(network := wifi()))
    go_to(server, 60)
    bob.next(Result)
    bob.send(Rematch())
    ann.see("Bob wants a rematch!")
    if slip == "reload":
        ann.page.reload()
    else:
        network.cut()
        ann.see("No connection")
        network.mend()
    ann.see("A draw", "Bob wants a rematch!")
    ann.tap("Rematch")
    assert isinstance(bob.next(MatchState | RematchOffer), MatchState)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_network_does_both_pages_end_with_the_servers_result(
    pair, server, run_clock, monkeypatch, seed
):
    seconds = 8
    plan = [PlannedMole(number / 4, 0.9, number % 9 + 1) for number in range(4 * seconds - 4)]
    monkeypatch.setattr(matchmaker, "plan_moles", lambda _: plan)
    monkeypatch.setattr(constants, "MATCH_SECONDS", seconds)
    monkeypatch.setattr(constants, "SILENCE_SECONDS", 1.5)
    for phone in pair:
        phone.page.evaluate(WATCH, True)
        phone.tap("Random match")
    for phone in pair:
        phone.see("Get ready")
    go_to(server, 0)
    run_clock()
    troubles = [phone.network.misbehave(f"{seed} {phone.name}", seconds) for phone in pair]
    print([each.result() for each in troubles])

    for phone in pair:
        phone.see("Time is up.")
        state, result = session_of(server, phone.name).final_replies
        assert phone.text("#result h1") == result.headline
        assert phone.text("#your-score") == f"{state.you.score}"
        assert phone.text("#rival-score") == f"{state.rival.score}"
        assert server.store.load(phone.name) == Account(phone.name).earn(result.reward)
        drawn = sum("hit" in scene for scene in phone.page.evaluate("scenes"))
        owned_up_to = re.findall(r"(\d+) hits? came too late", phone.text("#remarks"))
        assert drawn > 0
        assert drawn == state.you.hits + sum(map(int, owned_up_to))
    for phone in pair:
        phone.tap("Rematch")
    for phone in pair:
        phone.see("Get ready")
