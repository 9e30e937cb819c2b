"""A real server on 127.0.0.1 whose match clock the test sets, and real clients of it."""

import math
import time
from contextlib import ExitStack
from dataclasses import replace

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net import server
from snake_game.arcade.moles.net.certificate import own_certificate
from snake_game.arcade.moles.net.client import RemoteLink
from snake_game.arcade.moles.net.host import in_background
from snake_game.arcade.moles.rules import matchmaker
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import LogIn, Play, Refusal, Swing, Welcome
from snake_game.arcade.moles.rules.service import Service
from snake_game.arcade.moles.rules.tempo import PlannedMole
from snake_game.core.dice import Dice
from snake_game.core.files import data_folder
from tests.waiting import soon

PASSWORD = "correct horse"
PATIENCE_SECONDS = 15
STEADY_MOLES = [PlannedMole(1.5 * number, 0.7, 7) for number in range(40)]


def steady_the_match(monkeypatch):
    """Make a match easy to count: a mole in hole 7 every 1.5 s, for 1 point and 10 energy."""
    monkeypatch.setattr(matchmaker, "plan_moles", lambda _: STEADY_MOLES)
    plain = {"ENERGY_PER_HIT": 10, "MAX_MULTIPLIER": 1, "LEAST_PAID_SCORE": 1, "PLAYING_GOLD": 0}
    for name, value in plain.items():
        monkeypatch.setattr(constants, name, value)


def enrol(store, name, **values):
    store.register(name, PASSWORD)
    store.change({name: lambda account: replace(account, **values)})


def session_of(server, name):
    sessions = [*server.real.logins._remembered.values(), *server.service.attendance._heard_at]
    return next(each for each in sessions if each.account and each.account.name == name)


def run_out_of_time(server, name):
    """Once that player is away, let the limit pass for them alone, however busy the machine is."""
    session, attendance = session_of(server, name), server.service.attendance
    assert soon(lambda: session.is_away, PATIENCE_SECONDS)

    def expire():
        if session.is_away and session in attendance._heard_at:
            attendance._heard_at[session] = -math.inf

    def has_run_out():
        # Again each time, because a Ping that was still on its way starts the time anew.
        server.loop.call_soon_threadsafe(expire)
        return session not in attendance._heard_at

    assert soon(has_run_out, PATIENCE_SECONDS)


class Player:
    def __init__(self, invitation):
        self.link = RemoteLink(invitation)
        self.send = self.link.send
        self.is_open = True

    def next(self, kind, that=lambda reply: True):
        """Skip to the next reply of that kind."""
        deadline, skipped = time.monotonic() + PATIENCE_SECONDS, []
        while time.monotonic() < deadline:
            reply = self.link.receive()
            if reply is None:
                time.sleep(0.001)
            elif isinstance(reply, kind) and that(reply):
                return reply
            else:
                skipped.append(reply)
        raise AssertionError(f"no {kind} came, only {skipped}")

    def ask(self, request):
        self.send(request)
        return self.next(Account | Refusal | Welcome)

    def close(self):
        if self.is_open:
            self.is_open = False
            self.link.close()


class Server:
    def __init__(self, store, certificate=None, port=0):
        self.store, self.now, self.players = store, 0.0, []
        self.began_at = None
        certificate = certificate or own_certificate(data_folder() / "moles-server.pem")
        self.service = Service(store, Dice(1), self.clock)
        self.real = server.Server(self.service, certificate, "127.0.0.1", port)
        self.invitation, running = self.real.invitation, ExitStack()
        self.page_address = self.real.page_address
        self.loop = running.enter_context(in_background(self.real))
        self.stop = running.close

    def clock(self):
        """It stands at `now`; or runs on from there, once `began_at` is set."""
        return self.now + (time.monotonic() - self.began_at if self.began_at else 0)

    def connect(self, through=None):
        self.players.append(player := Player((through or self).invitation))
        player.next(Welcome)
        return player

    def log_in(self, name, through=None):
        player = self.connect(through)
        assert player.ask(LogIn(name, PASSWORD)).name == name
        return player

    def player(self, name, through=None, **values):
        enrol(self.store, name, **values)
        return self.log_in(name, through)

    def duel(self, *items):
        """Start a match of Ann against Bob, who both carry those items."""
        players = [self.player(name, owned=items, equipped=items) for name in ("Ann", "Bob")]
        return Duel(self, *players)


class Duel:
    def __init__(self, server, ann, bob):
        self.server, self.ann, self.bob, self.moles = server, ann, bob, {}
        self.start, self.count = server.now + constants.COUNTDOWN_SECONDS, 0
        for player in (ann, bob):
            player.send(Play())
        for player in (ann, bob):
            player.next(MatchState)

    def wait(self, seconds):
        self.server.now += seconds

    def rise(self):
        """Go on to the next mole."""
        self.server.now = self.start + STEADY_MOLES[self.count].rises_at
        self.count += 1
        for player in (self.ann, self.bob):
            state = player.next(MatchState, lambda s: s.moles and s.moles[-1].number == self.count)
            self.moles[player] = state.moles[-1]

    def do(self, player, request):
        """Return the player's state after a request, once the other has been told too."""
        player.send(request)
        states = {each: each.next(MatchState) for each in (self.ann, self.bob)}
        return states[player]

    def hit(self, player):
        return self.do(player, Swing(self.moles[player].hole, self.moles[player].number))

    def score(self, points, *players):
        for _ in range(points):
            self.rise()
            for player in players:
                self.hit(player)

    def time_up(self):
        self.server.now = self.start + constants.MATCH_SECONDS
