"""A login that outlasts its connection, as a browser's does."""

import threading
import time

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.link import Lost
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.attendance import Attendance
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Ending, MatchState
from snake_game.arcade.moles.rules.messages import (
    AccountChanged,
    BeGuest,
    Buy,
    Cancel,
    LogOut,
    Play,
    Refusal,
    Register,
    Remember,
    Result,
    Resume,
    Resumed,
    RivalAway,
    Token,
    Welcome,
)
from tests.arcade.moles.players import PASSWORD, PATIENCE_SECONDS, Duel, Player, Server, enrol

UNKNOWN = Refusal("Log in first.")


def way_back(player):
    player.send(Remember())
    return Resume(player.next(Token).token)


def drop(server, player):
    count = len(server.real.logins)
    player.close()
    deadline = time.monotonic() + PATIENCE_SECONDS
    while len(server.real.logins) == count:
        assert time.monotonic() < deadline
        time.sleep(0.001)


def test_a_token_brings_a_guest_back_with_their_items_until_they_log_out(server):
    first = server.connect()
    assert first.ask(Remember()) == UNKNOWN
    first.ask(BeGuest())
    resume, account = way_back(first), first.ask(Buy(Item.BOMB))
    drop(server, first)
    second = server.connect()
    assert second.ask(Resume(resume.token[:-1])) == second.ask(Resume("")) == UNKNOWN
    assert second.ask(resume) == account
    second.ask(LogOut())
    second.ask(BeGuest())
    assert server.connect().ask(resume) == UNKNOWN


def test_a_login_that_is_taken_up_leaves_its_old_connection_and_keeps_its_place_in_the_queue(
    server,
):
    first = server.player("Ann")
    resume = way_back(first)
    first.send(Play())
    first.ask(Play())
    second = server.connect()
    assert second.ask(resume) == Account("Ann")
    assert second.next(Resumed) == Resumed("another player", 2)
    with pytest.raises(Lost):
        first.next(Account)
    server.player("Bob").send(Play())
    assert second.next(MatchState).rival.name == "Bob"


def test_each_start_of_the_server_has_a_run_of_its_own(server):
    other = Server(server.store)
    players = [Player(each.invitation) for each in (server, server, other)]
    first, same, another = (player.next(Welcome).run for player in players)
    for player in players:
        player.close()
    other.stop()
    assert first == same
    assert first != another


def test_a_browser_that_logs_out_in_a_match_leaves_it(server):
    ann = server.player("Ann")
    resume, duel = way_back(ann), Duel(server, ann, server.player("Bob"))
    assert ann.ask(LogOut()) == Welcome()
    assert duel.bob.next(Result).ending is Ending.FORFEIT
    assert ann.ask(resume) == UNKNOWN
    assert ann.ask(LogOut()) == Welcome()


def test_a_purchase_and_a_reward_reach_every_other_login_of_that_account(server):
    phone, laptop, gone = server.player("Ann"), server.log_in("Ann"), server.log_in("Ann")
    gone.ask(LogOut())
    bought = phone.ask(Buy(Item.BOMB))
    assert laptop.next(AccountChanged).account == bought
    duel = Duel(server, phone, server.player("Bob"))
    duel.score(1, phone)
    duel.time_up()
    assert laptop.next(AccountChanged).account == phone.next(Result).account
    gone.send(Cancel())
    assert gone.next(object) == UNKNOWN


def test_a_guest_registers_with_all_that_they_have(server):
    enrol(server.store, "Bob")
    guest = server.connect()
    guest.ask(BeGuest())
    guest.ask(Buy(Item.BOMB))
    assert "is taken" in guest.ask(Register("Bob", PASSWORD)).reason
    kept = Account("Ann", gold=0, owned=(Item.BOMB,))
    assert guest.ask(Register("Ann", PASSWORD)) == kept
    assert server.store.log_in("Ann", PASSWORD) == kept
    assert guest.ask(Register("Copy", PASSWORD)) == Refusal("Log out first.")


def test_a_guests_token_does_not_open_the_account_that_they_register(server):
    guest = server.connect()
    guest.ask(BeGuest())
    as_guest = way_back(guest)
    assert isinstance(guest.ask(Register("A", PASSWORD)), Refusal)
    guest.ask(Register("Ann", PASSWORD))
    as_ann = Resume(guest.next(Token).token)
    assert server.connect().ask(as_guest) == UNKNOWN
    assert server.connect().ask(as_ann) == Account("Ann")


def test_registering_again_logs_in_but_is_no_quicker_way_to_guess(server, monkeypatch):
    monkeypatch.setattr(constants, "LOGIN_WAIT_SECONDS", 600)
    enrol(server.store, "Leo", gold=7)
    assert server.connect().ask(Register("leo", PASSWORD)) == Account("Leo", gold=7)
    for password in ("a wrong guess", PASSWORD):
        assert server.connect().ask(Register("Leo", password)).reason == "The name Leo is taken."


@pytest.fixture
def absent(server):
    """A match in which Ann has scored, and has then lost her connection."""

    def absent():
        ann = server.player("Ann")
        resume, duel = way_back(ann), Duel(server, ann, server.player("Bob"))
        duel.score(1, ann)
        drop(server, ann)
        return duel, resume

    return absent


def test_a_player_who_comes_back_in_time_plays_on(server, absent):
    back = server.connect()
    duel, resume = absent()
    assert duel.bob.next(RivalAway).seconds > 0
    back.send(resume)
    assert back.next(MatchState).you.score == 1
    assert duel.bob.next(RivalAway).seconds == 0
    duel.ann = back
    duel.rise()
    assert duel.hit(back).you.score == 2


def test_no_news_of_the_match_gets_ahead_of_the_account_while_the_disk_is_slow(
    server, absent, monkeypatch
):
    duel, resume = absent()
    load, is_reading, may_end = server.store.load, threading.Event(), threading.Event()

    def slow_load(name):
        is_reading.set()
        may_end.wait(PATIENCE_SECONDS)
        return load(name)

    monkeypatch.setattr(server.store, "load", slow_load)
    (back := server.connect()).send(resume)
    assert is_reading.wait(PATIENCE_SECONDS)
    server.loop.call_soon_threadsafe(server.service.void_matches, "Oops.")
    duel.bob.next(Refusal)
    may_end.set()
    assert back.next(object) == Account("Ann")


def test_a_player_who_comes_back_too_late_has_lost_and_is_told_so(server, absent, monkeypatch):
    duel, resume = absent()
    with monkeypatch.context() as later:
        later.setattr(Attendance, "_seconds_left", lambda *_: 0)
        assert duel.bob.next(Result).ending is Ending.CUT_OFF
    (back := server.connect()).send(resume)
    assert back.next(Result).remarks == ("You were away for 10 s.",)
    back.ask(Cancel())
    (again := server.connect()).ask(resume)
    assert again.next(Resumed | Result) == Resumed("", 2)


def test_past_the_limit_the_login_that_was_used_longest_ago_is_forgotten(server, monkeypatch):
    monkeypatch.setattr(constants, "MAX_LOGINS", 2)
    ann, bob = (way_back(server.player(name)) for name in ("Ann", "Bob"))
    server.connect().ask(ann)
    way_back(server.player("Cat"))
    assert server.connect().ask(bob) == UNKNOWN
    assert server.connect().ask(ann) == Account("Ann")
