"""A home's Wi-Fi: a proxy on 127.0.0.1 that holds, delays and cuts the traffic to one server."""

import asyncio
import random
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, server):
        self._target, self._writers = server.invitation[:2], set()
        self._delay, self._is_cut, self._flows = 0, False, asyncio.Event()
        self._flows.set()
        self._drops_replies = False
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0)).result()
        port = self._listener.sockets[0].getsockname()[1]
        self.invitation = server.invitation._replace(port=port)
        self.page_address = f"https://{self.invitation.address}"

    def hold(self):
        """Let nothing through and close nothing. All of it arrives after `mend`."""
        self._run(self._become(is_held=True)).result()

    def cut(self):
        """Break every connection, and each new one until `mend`."""
        self._run(self._become(is_cut=True)).result()

    def drop_replies(self):
        """Let requests through and lose every reply, until the `cut` that must follow."""
        self._run(self._become(drops_replies=True)).result()

    def mend(self):
        self._run(self._become()).result()

    def misbehave(self, seed, seconds):
        """Make trouble at seeded moments for about that long. The future's result lists it."""
        return self._run(self._misbehave(random.Random(seed), seconds))

    def close(self):
        self._run(self._close()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _become(self, *, is_held=False, is_cut=False, delay=0, drops_replies=False):
        self._delay, self._is_cut, self._drops_replies = delay, is_cut, drops_replies
        if is_held:
            self._flows.clear()
        else:
            self._flows.set()
        for writer in list(self._writers) if is_cut else ():
            writer.transport.abort()

    async def _misbehave(self, chance, seconds):
        troubles, kinds = [], []
        while seconds > 0:
            kinds = kinds or chance.sample([{"is_held": True}, {"is_cut": True}, {"delay": 0.4}], 3)
            calm, length = chance.uniform(0.6, 1.4), chance.uniform(0.3, 2.2)
            troubles.append((round(calm, 1), kinds.pop(), round(length, 1)))
            await asyncio.sleep(calm)
            await self._become(**troubles[-1][1])
            await asyncio.sleep(length)
            await self._become()
            seconds -= calm + length
        return troubles

    async def _close(self):
        self._listener.close()
        await self._become(is_cut=True)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _serve(self, reader, writer):
        ends = [writer]
        with suppress(OSError, asyncio.CancelledError):
            await self._flows.wait()
            from_server, to_server = await asyncio.open_connection(*self._target)
            ends.append(to_server)
            self._writers.update(ends)
            if not self._is_cut:
                await asyncio.gather(
                    self._carry(reader, to_server), self._carry(from_server, writer, is_reply=True)
                )
        for end in ends:
            self._writers.discard(end)
            end.transport.abort()

    async def _carry(self, reader, writer, *, is_reply=False):
        """Pass on one direction's bytes in their order, and at last its end."""
        queue = asyncio.Queue()

        async def read():
            with suppress(OSError):
                while data := await reader.read(2**16):
                    queue.put_nowait((self._loop.time() + self._delay, data))
            queue.put_nowait((0, b""))

        reading = asyncio.create_task(read())
        while not writer.is_closing():
            due, data = await queue.get()
            await asyncio.sleep(due - self._loop.time())
            await self._flows.wait()
            if data and is_reply and self._drops_replies:
                continue
            if data and not writer.is_closing():
                writer.write(data)
            else:
                writer.close()
        reading.cancel()
