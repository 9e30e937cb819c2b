"""The service behind a WebSocket server. This file guards the door, and holds no rule."""

import asyncio
import logging
import socket
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.server import ServerConnection, broadcast, serve

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.certificate import load_certificate
from snake_game.arcade.moles.net.invitation import Invitation
from snake_game.arcade.moles.net.listener import Listener
from snake_game.arcade.moles.rules.messages import Request, Welcome, decode, encode
from snake_game.arcade.moles.rules.service import Service, Session
from snake_game.core.storage.database import data_folder


async def run_server(
    service: Service, host: str, port: int, announce: Callable[[Invitation], None]
) -> None:
    """Listen, announce the invitation, and serve until cancelled. Port 0 takes any free one."""
    context, fingerprint = load_certificate(data_folder() / "moles-server.pem")
    # At its lowest level this log would quote every message, passwords too.
    logging.getLogger("websockets.server").setLevel(logging.ERROR)
    server = await serve(
        partial(_attend, service, set()),
        sock=Listener(host, port),
        ssl=context,
        compression=None,
        max_size=constants.MAX_MESSAGE_BYTES,
        ping_interval=constants.PING_SECONDS,
        ping_timeout=constants.SILENCE_SECONDS,
        close_timeout=constants.CLOSE_SECONDS,
        # A ping waits, with no timeout, for a full buffer. This one cannot fill in 10 s.
        write_limit=2**20,
        backlog=constants.MAX_PLAYERS,
    )
    async with server:
        port = next(iter(server.sockets)).getsockname()[1]
        is_everywhere = host in ("", "0.0.0.0", "::")
        announce(Invitation(socket.gethostname() if is_everywhere else host, port, fingerprint))
        try:
            await _keep_time(service)
        finally:
            service.void_matches("The server has stopped.")
            await service.finish_payments()


async def _keep_time(service: Service) -> None:
    while True:
        before = time.monotonic()
        service.tick()
        await asyncio.sleep(constants.TICK_SECONDS)
        if time.monotonic() - before > constants.STALL_SECONDS:
            service.void_matches("The server stood still.")


async def _attend(service: Service, sessions: set[Session], connection: ServerConnection) -> None:
    if len(sessions) >= constants.MAX_PLAYERS:
        await connection.close(CloseCode.TRY_AGAIN_LATER, "The server is full. Try again later.")
        return
    # Unlike send, broadcast never waits, so a slow player holds up nobody.
    session = Session(
        lambda reply: broadcast([connection], encode(reply)), connection.remote_address[0]
    )
    sessions.add(session)
    complaint = ""
    try:
        session.tell(Welcome())
        with suppress(ConnectionClosed):
            complaint = await _listen(service, session, connection)
    finally:
        sessions.remove(session)
        service.leave(session)
    await connection.close(CloseCode.POLICY_VIOLATION, complaint)


async def _listen(service: Service, session: Session, connection: ServerConnection) -> str:
    """Pass on each request, until the player breaks a limit; then say which."""
    arrivals: deque[float] = deque(maxlen=constants.MAX_MESSAGES_A_SECOND + 1)
    while True:
        text = await connection.recv()
        arrivals.append(time.monotonic())
        if len(arrivals) == arrivals.maxlen and arrivals[-1] - arrivals[0] < 1:
            return "The server got too many messages from this game."
        try:
            request = decode(text, Request)
        except ValueError:
            return "The server could not read a message. Are both games the same version?"
        await service.handle(session, request)
