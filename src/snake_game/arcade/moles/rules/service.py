"""The one place that decides everything, for a game in this process and for the server alike."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from snake_game.arcade.moles.rules import messages
from snake_game.arcade.moles.rules.account import Account, Refused
from snake_game.arcade.moles.rules.accounts import Accounts
from snake_game.arcade.moles.rules.attendance import Attendance
from snake_game.arcade.moles.rules.match import Ending
from snake_game.arcade.moles.rules.matchmaker import Matchmaker
from snake_game.arcade.moles.rules.messages import Refusal, Reply, Request, Result, Welcome
from snake_game.arcade.moles.rules.rulebook import VOID
from snake_game.arcade.moles.rules.session import RunningMatch, Session
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault


def _log_fault(fault: Fault) -> str:
    """Tell the host what is wrong with the store, and a player only that something is."""
    logging.getLogger(__name__).error("%s", fault)
    return "The server cannot use its accounts."


class Service:
    """Carries out the requests, and pays the matches."""

    def __init__(
        self,
        store: Store,
        dice: Dice,
        clock: Callable[[], float] = time.perf_counter,
        explain: Callable[[Fault], str] = _log_fault,
        away_clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Time the matches by the clock. `explain` puts a fault of the store to a player."""
        self._clock, self._explain = clock, explain
        self._accounts, self._matchmaker = Accounts(store), Matchmaker(dice, clock)
        ## A server tells it of the pings. A game in this process is never away.
        self.attendance = Attendance(self._matchmaker, self._void, away_clock, clock)
        self._payments: set[asyncio.Task[None]] = set()

    async def handle(self, session: Session, request: Request) -> None:
        """Carry out a request, or tell the player why not."""
        session.wishes += isinstance(request, messages.Wish)
        try:
            async with session.lock:
                if session.account is None:
                    await self._enter(session, request)
                elif session.running:
                    session.running.play(session, request, self._clock())
                else:
                    await self._in_lobby(session, request)
        except Refused as refused:
            session.tell(Refusal(str(refused), refused.field))
        except Fault as fault:
            session.tell(Refusal(self._explain(fault)))

    async def refresh(self, session: Session) -> None:
        """Let a player's last request finish, and read their account again."""
        async with session.lock:
            # A store that fails is reported by the first request that needs it.
            with suppress(Fault):
                await self._accounts.reload(session)

    def resume(self, session: Session) -> None:
        """Tell a page, in one go, all that it may have missed or have lost in a reload.

        The player is away until their next sign of life, so that a late Cancel comes in time.
        """
        self.attendance.miss(session)
        for reply in (session.player, *session.final_replies):
            session.tell(reply)
        if session.running:
            session.tell(session.running.state_for(session, self._clock()))
        if session.offer:
            session.tell(session.offer)
        self._matchmaker.queue_again(session)
        session.tell(messages.Resumed(self._matchmaker.waiting_for(session), session.wishes))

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
            self._void(self._matchmaker.matches[-1], cause)

    async def _enter(self, session: Session, request: Request) -> None:
        match request:
            case messages.BeGuest():
                self._accounts.admit_guest(session)
            case messages.Register(name, password):
                await self._accounts.register(session, name, password)
            case messages.LogIn(name, password):
                await self._accounts.log_in(session, name, password)
            case _:
                raise Refused("Log in first.")
        session.tell(session.player)

    async def _in_lobby(self, session: Session, request: Request) -> None:
        if isinstance(request, messages.Swing | messages.Use | messages.GiveUp):
            return  # It was on its way when the match ended.
        session.final_replies, session.is_due_in_queue = (), False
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
                self._accounts.log_out(session)
            case messages.Register(name, password) if session.player.is_guest:
                await self._accounts.register(session, name, password)
            case messages.Buy(item):
                await self._accounts.change({session: lambda account: account.buy(item)})
            case messages.Equip(items):
                await self._accounts.change({session: lambda account: account.equip(items)})
            case _:
                raise Refused("Log out first.")
        session.tell(session.account or Welcome())

    async def _find_match(self, session: Session, request: Request) -> None:
        await self._accounts.reload(session)
        try:
            match request:
                case messages.Challenge(strength):
                    self._matchmaker.challenge(session, strength)
                case messages.Rematch():
                    self._matchmaker.rematch(session)
                case _:
                    self._matchmaker.queue(session)
        except Refused as refused:
            session.refuse_match(str(refused))

    async def _pay(self, running: RunningMatch, ending: Ending) -> None:
        match = running.match
        rewards = {session: match.reward(seat) for seat, session in enumerate(running.sessions)}
        try:
            await self._accounts.change(
                {s: partial(Account.earn, reward=rewards[s]) for s in rewards}
            )
        except Fault as fault:
            self._void(running, self._explain(fault))
        else:
            self._end_match(
                running, [Result(ending, rewards[s], s.player, match.is_paid) for s in rewards]
            )

    def _void(self, running: RunningMatch, cause: str) -> None:
        with suppress(ValueError):
            self._matchmaker.matches.remove(running)
        self._end_match(running, [Refusal(f"{cause} {VOID} Try again later.")] * 2)

    def _end_match(self, running: RunningMatch, replies: list[Reply]) -> None:
        for session, reply in zip(running.sessions, replies, strict=True):
            state = running.state_for(session, self._clock())
            session.final_replies = (state, reply)
            self._matchmaker.release(session)
            if session.is_away:
                session.tell(state)
            session.tell(reply)
