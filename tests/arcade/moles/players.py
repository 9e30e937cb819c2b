"""A real server on 127.0.0.1 whose match clock the test sets, and real clients of it."""

import asyncio
import queue
import threading
import time
from contextlib import suppress
from dataclasses import replace

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.client import RemoteLink
from snake_game.arcade.moles.net.server import run_server
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import LogIn, Play, Refusal, Swing, Welcome
from snake_game.arcade.moles.rules.service import Service
from snake_game.core.dice import Dice

PASSWORD = "correct horse"
PATIENCE_SECONDS = 15


def enrol(store, name, **values):
    store.register(name, PASSWORD)
    store.change({name: lambda account: replace(account, **values)})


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
    def __init__(self, store):
        self.store, self.now, self.players = store, 0.0, []
        started = queue.Queue()

        async def run():
            self.loop, self.task = asyncio.get_running_loop(), asyncio.current_task()
            service = Service(store, Dice(1), lambda: self.now)
            with suppress(asyncio.CancelledError):
                await run_server(service, "127.0.0.1", 0, started.put)

        self.thread = threading.Thread(
            target=asyncio.SelectorEventLoop().run_until_complete, args=[run()], daemon=True
        )
        self.thread.start()
        self.invitation = started.get(timeout=PATIENCE_SECONDS)

    def stop(self):
        if self.thread.is_alive():
            self.loop.call_soon_threadsafe(self.task.cancel)
            self.thread.join(PATIENCE_SECONDS)

    def connect(self):
        self.players.append(player := Player(self.invitation))
        player.next(Welcome)
        return player

    def log_in(self, name):
        player = self.connect()
        assert player.ask(LogIn(name, PASSWORD)).name == name
        return player

    def player(self, name, **values):
        enrol(self.store, name, **values)
        return self.log_in(name)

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
        self.server.now = self.start + self.count * constants.MOLE_INTERVAL_SECONDS
        self.count += 1
        for player in (self.ann, self.bob):
            self.moles[player] = player.next(MatchState, lambda v: v.mole.number == self.count).mole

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
