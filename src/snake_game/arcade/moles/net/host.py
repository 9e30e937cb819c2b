"""The command `moles serve`. It opens no window, and needs no tkinter."""

import asyncio

from snake_game.arcade.moles.constants import DEFAULT_HOST, DEFAULT_PORT
from snake_game.arcade.moles.net.invitation import Invitation, require_online, this_python
from snake_game.arcade.moles.rules.service import Service
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.dice import Dice


def serve(host: str = DEFAULT_HOST, port: int = DEFAULT_PORT) -> None:
    """Print the command to join, and serve until Ctrl+C, which raises KeyboardInterrupt."""
    require_online()
    from snake_game.arcade.moles.net.server import run_server

    store = Store()
    store.check()
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(run_server(Service(store, Dice()), host, port, _announce))


def _announce(invitation: Invitation) -> None:
    print("Holey Moley is open. Ctrl+C stops it. To join from this machine:")
    print(f'{this_python()} -m snake_game moles join "{invitation}"', flush=True)
    if invitation.host == DEFAULT_HOST:
        print("Only this machine can join. For a friend, start with --host and its IP address.")
    else:
        print("A friend runs the same line, with their own Python in front of -m.")
