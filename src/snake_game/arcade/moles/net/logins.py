"""Which session each connection speaks for, and how a browser takes its session up again."""

import asyncio
import secrets
from collections.abc import Coroutine
from typing import Final

from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.server import ServerConnection, broadcast

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.wire import encode
from snake_game.arcade.moles.rules import messages
from snake_game.arcade.moles.rules.messages import Request
from snake_game.arcade.moles.rules.service import Service
from snake_game.arcade.moles.rules.session import Session

## The code that closes a connection whose login another has taken up.
MOVED: Final = 4000


class Logins:
    """Tokens are kept in memory alone, so they end when the server stops."""

    def __init__(self, service: Service) -> None:
        """Know nobody yet."""
        self._service = service
        self._welcome = messages.Welcome(run=secrets.token_hex(8))
        self._connected: dict[ServerConnection, Session] = {}
        self._remembered: dict[str, Session] = {}
        self._tasks: set[asyncio.Task[object]] = set()

    def __len__(self) -> int:
        """Count the connections, whether they have logged in or not."""
        return len(self._connected)

    def names(self) -> tuple[str, ...]:
        """Return who is here, with "" for each who has not logged in. Any thread may ask."""
        accounts = [session.account for session in list(self._connected.values())]
        return tuple(account.name if account else "" for account in accounts)

    def arrive(self, connection: ServerConnection) -> None:
        """Welcome a new connection, and ping it for as long as it lasts."""
        self._begin_session(connection)
        self._start(self._keep_pinging(connection))

    async def handle(self, connection: ServerConnection, request: Request) -> None:
        """Answer a request that is about the connection, and hand any other to the service."""
        session = self._connected.get(connection)
        match request:
            case _ if session is None:
                return  # Its login has moved.
            case messages.Ping():
                session.tell(messages.Pong())
                self._service.attendance.hear(session)
            case messages.Remember() if session.account:
                self._give_token(session)
            case messages.Register() if session.token and session.player.is_guest:
                await self._service.handle(session, request)
                # Every tab of the browser can read a guest's token, so it must not open an account.
                if not session.player.is_guest:
                    self._give_token(session)
            case messages.Resume(token) if not session.account and token in self._remembered:
                # All waiting comes first, so that no other news gets ahead of the answers.
                await self._service.refresh(self._remembered[token])
                if token in self._remembered:
                    self._service.resume(self._resume(token, connection))
                else:
                    await self._service.handle(session, request)
            # Another tab may log the person out at any moment, in a match too.
            case messages.LogOut() if session.token or not session.account:
                self._forget(session)
                _detach(session)
                async with session.lock:
                    self._service.leave(session)
                self._begin_session(connection)
            case _:
                await self._service.handle(session, request)

    def depart(self, connection: ServerConnection) -> None:
        """Note that a player is away; or has left, if there is no way back."""
        session = self._connected.pop(connection, None)
        if session is None:
            return
        _detach(session)
        # A window cannot come back, but it did not choose to go, and its rival may be cut off too.
        is_cut_off = session.rival and connection.close_code == CloseCode.ABNORMAL_CLOSURE
        if session.token or is_cut_off:
            self._service.attendance.miss(session)
        else:
            self._service.leave(session)

    async def _keep_pinging(self, connection: ServerConnection) -> None:
        while await self._ping(connection):
            await asyncio.sleep(constants.PING_SECONDS)

    async def _ping(self, connection: ServerConnection) -> bool:
        """Tell whether the connection answers in time. One that does not is ended."""
        try:
            async with asyncio.timeout(constants.AWAY_SECONDS):
                await (await connection.ping())
        except ConnectionClosed:
            return False
        except TimeoutError:
            connection.transport.abort()
            return False
        # A browser answers for a page that sleeps, so only the page's own Ping counts.
        is_page = connection.request and "Origin" in connection.request.headers
        if not is_page and (session := self._connected.get(connection)):
            self._service.attendance.hear(session)
        return True

    def _start(self, work: Coroutine[None, None, object]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def _begin_session(self, connection: ServerConnection) -> None:
        session = Session(_tell_nobody)
        self._attach(session, connection)
        session.tell(self._welcome)

    def _attach(self, session: Session, connection: ServerConnection) -> None:
        # Unlike send, broadcast never waits, so a slow player holds up nobody.
        session.tell = lambda reply: broadcast([connection], encode(reply))
        session.call = lambda: self._start(self._ping(connection))
        session.address = connection.remote_address[0]
        self._connected[connection] = session

    def _resume(self, token: str, connection: ServerConnection) -> Session:
        session = self._remembered[token]
        self._remember(session, token)
        for old in [each for each, holder in self._connected.items() if holder is session]:
            del self._connected[old]
            self._start(old.close(MOVED, "You are playing in another tab."))
        self._attach(session, connection)
        return session

    def _give_token(self, session: Session) -> None:
        self._remember(session, secrets.token_urlsafe())
        session.tell(messages.Token(session.token))

    def _remember(self, session: Session, token: str) -> None:
        self._forget(session)
        session.token, self._remembered[token] = token, session
        if len(self._remembered) > constants.MAX_LOGINS:
            self._forget(next(iter(self._remembered.values())))

    def _forget(self, session: Session) -> None:
        self._remembered.pop(session.token, None)
        session.token = ""


def _detach(session: Session) -> None:
    """Let go of the connection, whose buffers would else live as long as the login."""
    session.tell, session.call = _tell_nobody, lambda: None


def _tell_nobody(_: messages.Reply) -> None:
    pass
