"""How soon does a hit reach the other player on a full server, and in how much memory?

Plays one whole match alone, then 200 at once, on 127.0.0.1. It takes about 140 s, on Linux.
"""

import asyncio
import json
import random
import resource
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict, deque

from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.client import connect_to
from snake_game.arcade.moles.net.invitation import Invitation, read_invitation
from snake_game.arcade.moles.net.wire import decode, encode
from snake_game.arcade.moles.rules import messages
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.messages import Reply
from snake_game.arcade.moles.rules.store import Store

SERVER = "from snake_game.arcade.moles.net.host import serve; serve('127.0.0.1', 0)"
PASSWORD = "benchmark password"
REACTION_SECONDS = (0.25, 0.55)
MAX_MILLISECONDS, MAX_MEGABYTES = 50, 200


class Crowd:
    """Players who swing at every mole, and time each hit until their rival hears of it."""

    def __init__(self) -> None:
        """Have timed nothing yet."""
        self.delays: list[float] = []
        self.endings: Counter[str] = Counter()
        self._swung_at: dict[str, deque[float]] = defaultdict(deque)
        self._chance = random.Random(1)

    async def play(self, connection: ClientConnection) -> None:
        """Play one match to its end. Plain JSON leaves more of the machine to the server."""
        await connection.send(encode(messages.Play()))
        last_mole = rival_hits = 0
        async with asyncio.TaskGroup() as swings:
            while (state := json.loads(await connection.recv()))["type"] == "MatchState":
                you, rival = state["you"], state["rival"]
                if rival["hits"] > rival_hits:
                    rival_hits = rival["hits"]
                    swung_at = self._swung_at[rival["name"]].popleft()
                    self.delays.append(1000 * (time.perf_counter() - swung_at))
                for mole in state["moles"]:
                    if mole["number"] > last_mole:
                        last_mole = mole["number"]
                        swing = messages.Swing(mole["hole"], last_mole)
                        swings.create_task(self._swing(connection, you["name"], swing))
        if state["type"] == "RivalAway":
            raise SystemExit("a player answered no ping in time: the machine is too busy")
        if self._swung_at[rival["name"]]:
            raise SystemExit("a swing came too late to count: the machine is too busy")
        self.endings[state["type"]] += 1

    async def _swing(self, connection: ClientConnection, name: str, swing: messages.Swing) -> None:
        await asyncio.sleep(self._chance.uniform(*REACTION_SECONDS))
        self._swung_at[name].append(time.perf_counter())
        await connection.send(encode(swing))


async def log_in(invitation: Invitation, number: int) -> ClientConnection:
    """Connect one of the registered players."""
    connection = await connect_to(invitation)
    await connection.recv()
    await connection.send(encode(messages.LogIn(f"Player{number}", PASSWORD)))
    assert isinstance(decode(await connection.recv(), Reply), Account)
    return connection


async def play(connections: list[ClientConnection]) -> float:
    """Start all their matches at the same moment; print the delays, and return the 99th."""
    crowd = Crowd()
    await asyncio.gather(*map(crowd.play, connections))
    assert crowd.endings == {"Result": len(connections)}, crowd.endings
    slow = statistics.quantiles(crowd.delays, n=100, method="inclusive")[98]
    print(
        f"{len(connections) // 2:3} at once: {len(crowd.delays):5} hits, median"
        f" {statistics.median(crowd.delays):.1f} ms, 99th percentile {slow:.1f} ms"
    )
    return slow


async def measure(invitation: Invitation) -> float:
    """Return the 99th percentile on a full server, in milliseconds."""
    async with asyncio.timeout(240):
        connections = [await log_in(invitation, number) for number in range(2)]
        alone = await play(connections)
        await asyncio.gather(*(connection.close() for connection in connections))
        connections = [await log_in(invitation, n) for n in range(constants.MAX_PLAYERS)]
        try:
            await (await connect_to(invitation)).recv()
        except ConnectionClosed as closed:
            print("one player more:", closed.rcvd.reason)
        full = await play(connections)
        await asyncio.gather(*(connection.close() for connection in connections))
    print(f"a full server takes {full / alone:.1f} times as long as an empty one")
    return full


def register_all() -> None:
    """Give all but the last a cheap hash, to save minutes; the last shows what a hash takes."""
    store, full_cost = Store(), constants.SCRYPT_COST
    for number in range(constants.MAX_PLAYERS):
        constants.SCRYPT_COST = full_cost if number == constants.MAX_PLAYERS - 1 else (16, 1, 1)
        store.register(f"Player{number}", PASSWORD)


def main() -> int:
    """Print the figures, and fail if one is past its limit."""
    register_all()
    command = [sys.executable, "-c", SERVER]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            server.stdout.readline()
            slow = asyncio.run(measure(read_invitation(server.stdout.readline().split('"')[1])))
        finally:
            server.kill()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss * 1024 / 1e6
    print(f"server: {megabytes:.0f} MB at its peak, {usage.ru_utime + usage.ru_stime:.1f} s of CPU")
    return int(slow > MAX_MILLISECONDS or megabytes >= MAX_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
