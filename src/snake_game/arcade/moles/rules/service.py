"""The one place that decides everything, for a game in this process and for the server alike."""

import asyncio
import itertools
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Final

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules import messages
from snake_game.arcade.moles.rules.account import Account, Refused
from snake_game.arcade.moles.rules.match import Ending, Match
from snake_game.arcade.moles.rules.messages import Refusal, Reply, Request, Result, Welcome
from snake_game.arcade.moles.rules.store import Change, Store
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault

## Both players are told this when a match cannot be finished or paid.
VOID: Final = "The match is void: nobody gains or loses. Try again later."


def _log_fault(fault: Fault) -> str:
    """Tell the host what is wrong with the store, and a player only that something is."""
    logging.getLogger(__name__).error("%s", fault)
    return "The server cannot use its accounts."


@dataclass(eq=False)
class Session:
    """One connection."""

    ## Hands the player a reply, without waiting.
    tell: Callable[[Reply], None]
    ## Failed logins are slowed for each of these.
    address: str = ""
    ## None until the player has logged in.
    account: Account | None = None
    ## A guest's account lives here alone, and not in the store.
    is_guest: bool = False
    running: "RunningMatch | None" = None


@dataclass(eq=False)
class RunningMatch:
    """A match, and the connections of its players."""

    match: Match
    ## In the order of their seats.
    sessions: tuple[Session, Session]
    ## When the countdown ends, on the service's clock.
    starts_at: float

    def show(self, now: float) -> None:
        """Tell both players how the match stands."""
        for seat, session in enumerate(self.sessions):
            session.tell(self.match.state(seat, now - self.starts_at))


class Service:
    """Accounts, the queue and the matches. Hashing and the disk never hold up a match."""

    def __init__(
        self,
        store: Store,
        dice: Dice,
        clock: Callable[[], float] = time.perf_counter,
        explain: Callable[[Fault], str] = _log_fault,
    ) -> None:
        """Time the matches by the clock. `explain` puts a fault of the store to a player."""
        self._store, self._dice, self._clock, self._explain = store, dice, clock, explain
        self._guests = itertools.count(1)
        # One thread, so that many logins at once take the memory of one hash.
        self._hasher = ThreadPoolExecutor(1)
        self._next_login: dict[str, float] = {}
        self._waiting: Session | None = None
        self._playing: set[str] = set()
        self._matches: list[RunningMatch] = []
        self._payments: set[asyncio.Task[None]] = set()

    async def handle(self, session: Session, request: Request) -> None:
        """Carry out a request, or tell the player why not."""
        try:
            if session.account is None:
                await self._enter(session, request)
            elif session.running:
                self._play(session, session.running, request)
            else:
                await self._in_lobby(session, request)
        except Refused as refused:
            session.tell(Refusal(str(refused)))
        except Fault as fault:
            session.tell(Refusal(self._explain(fault)))

    def leave(self, session: Session) -> None:
        """Take a player out of the queue, or out of a match, which is then lost."""
        if session is self._waiting:
            self._waiting = None
            self._playing.remove(_account(session).name)
        elif session.running:
            session.running.match.leave(session.running.sessions.index(session))

    def tick(self) -> None:
        """Raise the moles that are due, and begin to pay the matches that are over."""
        now = self._clock()
        for running in list(self._matches):
            if running.match.advance(now - running.starts_at):
                running.show(now)
            if running.match.ending:
                self._matches.remove(running)
                payment = asyncio.create_task(self._pay(running, running.match.ending))
                self._payments.add(payment)
                payment.add_done_callback(self._payments.discard)

    async def finish_payments(self) -> None:
        """Wait until each match that a tick has ended is paid."""
        await asyncio.gather(*self._payments)

    def void_matches(self, cause: str) -> None:
        """End every match that is still going on, with no gain or loss."""
        while self._matches:
            self._clear(self._matches.pop(), [Refusal(f"{cause} {VOID}")] * 2)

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
        session.tell(_account(session))

    def _log_in(self, session: Session, name: str, password: str) -> Account:
        now, wait = time.monotonic(), constants.LOGIN_WAIT_SECONDS
        self._next_login = {key: due for key, due in self._next_login.items() if due > now}
        if session.address in self._next_login:
            raise Refused(f"After a failed login, wait {wait} seconds.")
        if account := self._store.log_in(name, password):
            return account
        self._next_login[session.address] = time.monotonic() + wait
        raise Refused("The name or the password is wrong.")

    async def _in_lobby(self, session: Session, request: Request) -> None:
        match request:
            case messages.Swing() | messages.Use() | messages.GiveUp():
                return  # It was on its way when the match ended.
            case messages.Cancel():
                self.leave(session)
            case _ if session is self._waiting:
                raise Refused("Stop waiting for a match first.")
            case messages.Play():
                await self._queue(session)
                return
            case messages.LogOut():
                session.account = None
            case messages.Buy(item):
                await self._change({session: lambda account: account.buy(item)})
            case messages.Equip(items):
                await self._change({session: lambda account: account.equip(items)})
            case _:
                raise Refused("Log out first.")
        session.tell(session.account or Welcome())

    async def _queue(self, session: Session) -> None:
        name = _account(session).name
        if not session.is_guest:
            # Another login may have changed its items.
            session.account = await asyncio.to_thread(self._store.load, name)
        if name in self._playing:
            raise Refused(f"{name} is already playing, or waiting to, in another window.")
        self._playing.add(name)
        if self._waiting is None:
            self._waiting = session
            return
        rival, self._waiting = self._waiting, None
        now, match = self._clock(), Match((_account(rival), _account(session)), self._dice)
        running = RunningMatch(match, (rival, session), now + constants.COUNTDOWN_SECONDS)
        rival.running = session.running = running
        self._matches.append(running)
        running.show(now)

    def _play(self, session: Session, running: RunningMatch, request: Request) -> None:
        now, seat = self._clock(), running.sessions.index(session)
        match request:
            case messages.Swing(hole, mole):
                running.match.swing(seat, hole, mole, now - running.starts_at)
            case messages.Use(item):
                running.match.use(seat, item, now - running.starts_at)
            case messages.GiveUp():
                running.match.leave(seat)
        running.show(now)

    async def _pay(self, running: RunningMatch, ending: Ending) -> None:
        rewards = {
            session: running.match.reward(seat) for seat, session in enumerate(running.sessions)
        }
        try:
            await self._change({s: partial(Account.earn, reward=rewards[s]) for s in rewards})
        except Fault as fault:
            self._clear(running, [Refusal(f"{self._explain(fault)} {VOID}")] * 2)
        else:
            self._clear(running, [Result(ending, rewards[s], _account(s)) for s in rewards])

    def _clear(self, running: RunningMatch, replies: list[Reply]) -> None:
        for session, reply in zip(running.sessions, replies, strict=True):
            session.running = None
            self._playing.remove(_account(session).name)
            session.tell(reply)

    async def _change(self, changes: dict[Session, Change]) -> None:
        stored = {_account(s).name: change for s, change in changes.items() if not s.is_guest}
        accounts = await asyncio.to_thread(self._store.change, stored) if stored else {}
        for session, change in changes.items():
            old = _account(session)
            session.account = change(old) if session.is_guest else accounts[old.name]


def _account(session: Session) -> Account:
    assert session.account, "only a player who has logged in gets this far"
    return session.account
