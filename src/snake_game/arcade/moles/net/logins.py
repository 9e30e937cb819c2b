"""Which session each connection speaks for, and how a browser takes its session up again."""

import asyncio
import secrets
from typing import Final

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
        self._connected: dict[ServerConnection, Session] = {}
        self._remembered: dict[str, Session] = {}
        self._forfeits: dict[Session, asyncio.TimerHandle] = {}
        self._closing_tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        """Count the connections, whether they have logged in or not."""
        return len(self._connected)

    def names(self) -> tuple[str, ...]:
        """Return who is here, with "" for each who has not logged in. Any thread may ask."""
        accounts = [session.account for session in list(self._connected.values())]
        return tuple(account.name if account else "" for account in accounts)

    def arrive(self, connection: ServerConnection) -> None:
        """Welcome a new connection."""
        session = Session(_tell_nobody)
        self._attach(session, connection)
        session.tell(messages.Welcome())

    async def handle(self, connection: ServerConnection, request: Request) -> None:
        """Answer a request that is about the connection, and hand any other to the service."""
        session = self._connected.get(connection)
        match request:
            case _ if session is None:
                return  # Its login has moved.
            case messages.Ping():
                session.tell(messages.Pong())
            case messages.Remember() if session.account:
                self._remember(session, secrets.token_urlsafe())
                session.tell(messages.Token(session.token))
            case messages.Resume(token) if not session.account and token in self._remembered:
                await self._service.handle(self._resume(token, connection), request)
            case _:
                await self._service.handle(session, request)
                if session.account is None:
                    self._forget(session)

    def depart(self, connection: ServerConnection) -> None:
        """Let a player go. One who can come back keeps a seat in a match for a moment."""
        session = self._connected.pop(connection, None)
        if session is None:
            return
        session.tell = _tell_nobody
        if session.token and session.running:
            later = asyncio.get_running_loop().call_later
            self._forfeits[session] = later(constants.REJOIN_SECONDS, self._forfeit, session)
        else:
            self._service.leave(session)

    def _attach(self, session: Session, connection: ServerConnection) -> None:
        # Unlike send, broadcast never waits, so a slow player holds up nobody.
        session.tell = lambda reply: broadcast([connection], encode(reply))
        session.address = connection.remote_address[0]
        self._connected[connection] = session

    def _resume(self, token: str, connection: ServerConnection) -> Session:
        session = self._remembered[token]
        self._remember(session, token)
        if forfeit := self._forfeits.pop(session, None):
            forfeit.cancel()
        for old in [each for each, holder in self._connected.items() if holder is session]:
            del self._connected[old]
            closing = asyncio.create_task(old.close(MOVED, "You are playing in another tab."))
            self._closing_tasks.add(closing)
            closing.add_done_callback(self._closing_tasks.discard)
        self._attach(session, connection)
        return session

    def _remember(self, session: Session, token: str) -> None:
        self._forget(session)
        session.token, self._remembered[token] = token, session
        if len(self._remembered) > constants.MAX_LOGINS:
            self._forget(next(iter(self._remembered.values())))

    def _forget(self, session: Session) -> None:
        self._remembered.pop(session.token, None)
        session.token = ""

    def _forfeit(self, session: Session) -> None:
        del self._forfeits[session]
        self._service.leave(session)


def _tell_nobody(_: messages.Reply) -> None:
    pass
