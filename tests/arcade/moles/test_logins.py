"""A login that outlasts its connection, as a browser's does."""

import time

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.link import Lost
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Ending, MatchState
from snake_game.arcade.moles.rules.messages import (
    BeGuest,
    Buy,
    Cancel,
    LogOut,
    Play,
    Refusal,
    Remember,
    Result,
    Resume,
    Token,
)
from tests.arcade.moles.players import PATIENCE_SECONDS, Duel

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


def test_a_login_that_is_taken_up_leaves_its_old_connection_and_the_queue(server):
    first = server.player("Ann")
    resume = way_back(first)
    first.send(Play())
    first.ask(LogOut())
    second = server.connect()
    assert second.ask(resume) == Account("Ann")
    with pytest.raises(Lost):
        first.next(Account)
    Duel(server, second, server.player("Bob"))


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


def test_a_player_who_comes_back_in_time_plays_on(server, absent, monkeypatch):
    monkeypatch.setattr(constants, "REJOIN_SECONDS", 1000)
    timers, call_later = [], server.loop.call_later

    def note_the_forfeit(seconds, *arguments, **options):
        timer = call_later(seconds, *arguments, **options)
        timers.extend([timer] * (seconds == constants.REJOIN_SECONDS))
        return timer

    monkeypatch.setattr(server.loop, "call_later", note_the_forfeit)
    back = server.connect()
    duel, resume = absent()
    back.send(resume)
    assert back.next(MatchState).you.score == 1
    assert [timer.cancelled() for timer in timers] == [True]
    duel.ann = back
    duel.rise()
    assert duel.hit(back).you.score == 2


def test_a_player_who_comes_back_too_late_has_lost_and_is_told_so(server, absent, monkeypatch):
    monkeypatch.setattr(constants, "REJOIN_SECONDS", 0.01)
    duel, resume = absent()
    assert duel.bob.next(Result).ending is Ending.FORFEIT
    (back := server.connect()).send(resume)
    assert back.next(Result).remarks == ("You left the match.",)
    back.ask(Cancel())
    (again := server.connect()).ask(resume)
    again.send(Remember())
    assert isinstance(again.next(object), Token)


def test_past_the_limit_the_login_that_was_used_longest_ago_is_forgotten(server, monkeypatch):
    monkeypatch.setattr(constants, "MAX_LOGINS", 2)
    ann, bob = (way_back(server.player(name)) for name in ("Ann", "Bob"))
    server.connect().ask(ann)
    way_back(server.player("Cat"))
    assert server.connect().ask(bob) == UNKNOWN
    assert server.connect().ask(ann) == Account("Ann")
