"""A loopback relay in front of the test database, which a test can cut or silence."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, url):
        self._target = urlsplit(url)
        self._writers = []
        self._is_cut = False
        self._flowing = asyncio.Event()
        self._flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        login, at, _ = self._target.netloc.rpartition("@")
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._target._replace(netloc=f"{login}{at}127.0.0.1:{port}").geturl()
        return self

    async def __aexit__(self, *_):
        self.cut()
        self._server.close()

    def cut(self):
        self._is_cut = True
        for writer in self._writers:
            writer.close()

    def fall_silent(self):
        self._flowing.clear()

    def mend(self):
        self._is_cut = False
        self._flowing.set()

    async def _connect(self, reader, writer):
        if self._is_cut:
            writer.close()
            return
        far = await asyncio.open_connection(self._target.hostname, self._target.port or 5432)
        self._writers += [writer, far[1]]
        await asyncio.gather(self._pump(reader, far[1]), self._pump(far[0], writer))

    async def _pump(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                await self._flowing.wait()
                writer.write(data)
        writer.close()
