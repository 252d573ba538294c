"""A relay on the loopback address that passes on so many bytes a second."""

import asyncio
import contextlib
import socket

from game.net.background import Background


class SlowLine:
    def __init__(self, port, rate, tls=None):
        self._port, self._rate, self._tls = port, rate, tls
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.own_address = f"127.0.0.1:{self._socket.getsockname()[1]}"
        self.connections = 0
        self._background = Background(self._serve())

    def close(self):
        self._background.stop()

    async def _serve(self):
        with contextlib.closing(await asyncio.start_server(self._relay, sock=self._socket, ssl=self._tls)):
            await asyncio.Future()

    async def _relay(self, reader, writer):
        self.connections += 1
        from_host, to_host = await asyncio.open_connection("127.0.0.1", self._port)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(self._pass_on(reader, to_host), self._pass_on(from_host, writer))

    async def _pass_on(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(self._rate // 20):
                writer.write(data)
                await asyncio.sleep(len(data) / self._rate)
