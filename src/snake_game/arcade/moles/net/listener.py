"""The server's port. Connections are counted here, before TLS spends any memory on them."""

import socket
from contextlib import suppress
from typing import Any

from snake_game.arcade.moles import constants
from snake_game.core.fault import Fault


class PortFault(Fault):
    """The port cannot be opened."""


class Listener(socket.socket):
    """A listening socket for asyncio's selector loop, which calls `accept` for each newcomer.

    Windows' default loop does not call it, and closes the port for good if a newcomer resets.
    """

    def __init__(self, host: str, port: int) -> None:
        """Listen there, or raise a PortFault. Port 0 takes any that is free."""
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            plain = socket.create_server((host, port), family=family)
        # A host that is no possible name is a TypeError.
        except (OSError, OverflowError, TypeError) as error:
            cause = getattr(error, "strerror", None) or error
            message = f"cannot listen there ({cause}); try another --host or --port"
            raise PortFault(message) from error
        super().__init__(fileno=plain.detach())
        self._accepted: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        """Take a connection, or raise ConnectionAbortedError, after which asyncio carries on."""
        try:
            connection, address = super().accept()
            # Each hit is sent at once. asyncio sees to this only on a socket that it has made.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        except ConnectionResetError as error:
            raise ConnectionAbortedError from error
        self._accepted = [each for each in self._accepted if each.fileno() != -1]
        if len(self._accepted) >= constants.MAX_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError
        self._accepted.append(connection)
        return connection, address

    def hang_up(self) -> None:
        """End every connection that is still open."""
        for connection in self._accepted:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
