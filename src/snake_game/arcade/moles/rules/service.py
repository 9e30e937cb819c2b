"""The one place that decides everything, for a game in this process and for the server alike."""

import asyncio
import itertools
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Final

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules import messages
from snake_game.arcade.moles.rules.account import Account, Field, Refused
from snake_game.arcade.moles.rules.match import Ending
from snake_game.arcade.moles.rules.matchmaker import Matchmaker
from snake_game.arcade.moles.rules.messages import Refusal, Reply, Request, Result, Welcome
from snake_game.arcade.moles.rules.session import RunningMatch, Session
from snake_game.arcade.moles.rules.store import Change, Store
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault

## Both players are told this when a match cannot be finished or paid.
VOID: Final = "The match is void: nobody gains or loses. Try again later."


def _log_fault(fault: Fault) -> str:
    """Tell the host what is wrong with the store, and a player only that something is."""
    logging.getLogger(__name__).error("%s", fault)
    return "The server cannot use its accounts."


class Service:
    """Accounts, requests and payments. Hashing and the disk never hold up a match."""

    def __init__(
        self,
        store: Store,
        dice: Dice,
        clock: Callable[[], float] = time.perf_counter,
        explain: Callable[[Fault], str] = _log_fault,
    ) -> None:
        """Time the matches by the clock. `explain` puts a fault of the store to a player."""
        self._store, self._clock, self._explain = store, clock, explain
        self._matchmaker = Matchmaker(dice, clock)
        self._guests = itertools.count(1)
        # One thread, so that many logins at once take the memory of one hash.
        self._hasher = ThreadPoolExecutor(1)
        self._next_login: dict[str, float] = {}
        self._payments: set[asyncio.Task[None]] = set()

    async def handle(self, session: Session, request: Request) -> None:
        """Carry out a request, or tell the player why not."""
        try:
            async with session.lock:
                if session.account is None:
                    await self._enter(session, request)
                elif isinstance(request, messages.Resume):
                    await self._resume(session)
                elif session.running:
                    session.running.play(session, request, self._clock())
                else:
                    await self._in_lobby(session, request)
        except Refused as refused:
            session.tell(Refusal(str(refused), refused.field))
        except Fault as fault:
            session.tell(Refusal(self._explain(fault)))

    def leave(self, session: Session) -> None:
        """Take a player out of the queue, or out of a match, which is then lost."""
        self._matchmaker.leave(session)

    def tick(self) -> None:
        """Raise the moles that are due, and begin to pay the matches that are over."""
        now = self._clock()
        for running in list(self._matchmaker.matches):
            running.advance(now)
            if running.match.ending:
                self._matchmaker.matches.remove(running)
                payment = asyncio.create_task(self._pay(running, running.match.ending))
                self._payments.add(payment)
                payment.add_done_callback(self._payments.discard)

    async def finish_payments(self) -> None:
        """Wait until each match that a tick has ended is paid."""
        await asyncio.gather(*self._payments)

    def void_matches(self, cause: str) -> None:
        """End every match that is still going on, with no gain or loss."""
        while self._matchmaker.matches:
            self._end_match(self._matchmaker.matches.pop(), [Refusal(f"{cause} {VOID}")] * 2)

    async def _enter(self, session: Session, request: Request) -> None:
        hash_off_loop = partial(asyncio.get_running_loop().run_in_executor, self._hasher)
        match request:
            case messages.BeGuest():
                # No registered name has a space.
                session.account = Account(f"Guest {next(self._guests)}")
            case messages.Register(name, password):
                session.account = await hash_off_loop(self._store.register, name, password)
            case messages.LogIn(name, password):
                session.account = await hash_off_loop(self._log_in, session, name, password)
            case _:
                raise Refused("Log in first.")
        session.is_guest = isinstance(request, messages.BeGuest)
        session.tell(session.player)

    def _log_in(self, session: Session, name: str, password: str) -> Account:
        now, wait = time.monotonic(), constants.LOGIN_WAIT_SECONDS
        self._next_login = {key: due for key, due in self._next_login.items() if due > now}
        if session.address in self._next_login:
            raise Refused(f"After a failed login, wait {wait} seconds.")
        if account := self._store.log_in(name, password):
            return account
        self._next_login[session.address] = time.monotonic() + wait
        raise Refused("The name or the password is wrong.", Field.PASSWORD)

    async def _resume(self, session: Session) -> None:
        if not session.running:
            self.leave(session)
            # A store that fails is reported by the first request that needs it.
            with suppress(Fault):
                await self._reload(session)
        for reply in (session.player, *session.final_replies):
            session.tell(reply)
        if session.running:
            session.running.show(self._clock())

    async def _in_lobby(self, session: Session, request: Request) -> None:
        if isinstance(request, messages.Swing | messages.Use | messages.GiveUp):
            return  # It was on its way when the match ended.
        session.final_replies = ()
        match request:
            case messages.Cancel():
                self.leave(session)
            case _ if self._matchmaker.is_waiting(session):
                raise Refused("Stop waiting for a match first.")
            case messages.Play() | messages.Challenge() | messages.Rematch():
                await self._find_match(session, request)
                return
            case messages.LogOut():
                self.leave(session)
                session.account = None
            case messages.Buy(item):
                await self._change({session: lambda account: account.buy(item)})
            case messages.Equip(items):
                await self._change({session: lambda account: account.equip(items)})
            case _:
                raise Refused("Log out first.")
        session.tell(session.account or Welcome())

    async def _find_match(self, session: Session, request: Request) -> None:
        await self._reload(session)
        match request:
            case messages.Challenge(strength):
                self._matchmaker.challenge(session, strength)
            case messages.Rematch():
                self._matchmaker.rematch(session)
            case _:
                self._matchmaker.queue(session)

    async def _reload(self, session: Session) -> None:
        """Take in what another login has changed, such as the items."""
        if not session.is_guest:
            session.account = await asyncio.to_thread(self._store.load, session.player.name)

    async def _pay(self, running: RunningMatch, ending: Ending) -> None:
        match = running.match
        rewards = {session: match.reward(seat) for seat, session in enumerate(running.sessions)}
        try:
            await self._change({s: partial(Account.earn, reward=rewards[s]) for s in rewards})
        except Fault as fault:
            self._end_match(running, [Refusal(f"{self._explain(fault)} {VOID}")] * 2)
        else:
            self._end_match(
                running, [Result(ending, rewards[s], s.player, match.is_paid) for s in rewards]
            )

    def _end_match(self, running: RunningMatch, replies: list[Reply]) -> None:
        elapsed = self._clock() - running.starts_at
        for seat, (session, reply) in enumerate(zip(running.sessions, replies, strict=True)):
            session.final_replies = (running.match.state(seat, elapsed), reply)
            self._matchmaker.release(session)
            session.tell(reply)

    async def _change(self, changes: dict[Session, Change]) -> None:
        stored = {s.player.name: change for s, change in changes.items() if not s.is_guest}
        accounts = await asyncio.to_thread(self._store.change, stored) if stored else {}
        for session, change in changes.items():
            old = session.player
            session.account = change(old) if session.is_guest else accounts[old.name]
