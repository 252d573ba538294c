"""The host's server: sockets in, and a `Room` that decides."""

import asyncio
import contextlib
import errno
import logging
import os
import socket
from dataclasses import replace

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.content.words import _
from game.core import PlainError
from game.core.errors import cause_of
from game.match import Header, workers
from game.net import discovery, messages
from game.net.admission import fresh_code
from game.net.background import Background
from game.net.messages import FromGuest, FromHost, Hello, Reason
from game.net.room import Peer, Room
from game.net.tokens import Invitation, invitation_for
from game.storage.journal import Saved

MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 32, 16
SECONDS_TO_SAY_HELLO = 5.0
MOST_UNSENT = 4_000
"""Messages. A guest who is further behind is dropped, and catches up in one message when it comes back."""
KEEP_ALIVE = 5.0
"""Seconds between pings. One that is unanswered for three times as long ends the connection."""

QUIET = logging.Logger("net", logging.CRITICAL)
"""A stranger's broken handshake is nothing to print a traceback about."""


def invite(bind: str | None = None, port: int | None = None, code: str | None = None) -> Invitation:
    return Invitation(
        bind or discovery.usual_bind(), messages.USUAL_PORT if port is None else port, code or fresh_code()
    )


def invitation_to(saved: Saved) -> Invitation:
    """As before, so that guests find their seats. If that is lost, anyone with the new code may sit."""
    return invitation_for(saved.header.game.id, saved.header.seed) or invite()


class Host:
    def __init__(self, game: Header | Saved, invitation: Invitation, headless: bool = False) -> None:
        """Returns once it is listening."""
        self._socket = _listening(invitation.bind, invitation.port)
        self.invitation = replace(invitation, port=self._socket.getsockname()[1])
        self._pool = workers.worker_pool(1)
        self.room = Room(game, self.invitation, headless, self._pool)
        self._addresses: list[str] = []
        self._stirred = asyncio.Event()
        self.background = Background(self._serve())

    @property
    def addresses(self) -> list[str]:
        """What a guest would type."""
        return [
            discovery.with_port(each, self.invitation.port)
            for each in discovery.reached_at(self.invitation.bind)
        ]

    @property
    def own_address(self) -> str:
        bind = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.invitation.bind, self.invitation.bind)
        return discovery.with_port(bind, self.invitation.port)

    def close(self) -> None:
        self.background.stop()
        self._socket.close()
        self._pool.shutdown(wait=False, cancel_futures=True)
        self.room.close()

    async def _serve(self) -> None:
        server = serve(
            self._attend,
            sock=self._socket,
            origins=[None],  # so that no web page can reach the table through its visitor's browser
            max_size=messages.MOST_FROM_A_GUEST,
            open_timeout=SECONDS_TO_SAY_HELLO,
            ping_interval=KEEP_ALIVE,
            ping_timeout=3 * KEEP_ALIVE,
            close_timeout=0.5,
            server_header=None,
            logger=QUIET,
        )
        async with server, discovery.advertised(self.room.header, self.invitation):
            while True:
                if self.room.go_on() or self.room.is_busy:
                    await asyncio.sleep(0.002)
                else:
                    await self._stirred.wait()
                    self._stirred.clear()

    async def _attend(self, link: ServerConnection) -> None:
        outbox: asyncio.Queue[FromHost | None] = asyncio.Queue()

        def send(message: FromHost) -> None:
            if outbox.qsize() > MOST_UNSENT:
                link.transport.abort()
            else:
                outbox.put_nowait(message)

        peer = Peer(str(link.remote_address[0]), send, hang_up=lambda: outbox.put_nowait(None))
        self._addresses.append(peer.address)
        sending = asyncio.create_task(_send_all(link, outbox))
        try:
            if objection := await self._greet(link, peer):
                self.room.turn_away(peer, objection)
                await asyncio.wait([sending], timeout=1)
                return
            self._stirred.set()
            async for text in link:
                self.room.hear(peer, _message_in(text))
                self._stirred.set()
                await asyncio.sleep(0)  # a flood of messages must leave the others their turn
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            sending.cancel()
            self._addresses.remove(peer.address)
            self.room.leave(peer)
            self._stirred.set()

    async def _greet(self, link: ServerConnection, peer: Peer) -> Reason | None:
        if (
            len(self._addresses) > MOST_CONNECTIONS
            or self._addresses.count(peer.address) > MOST_FROM_ONE_ADDRESS
        ):
            return Reason.CROWDED
        try:
            hello = messages.read(await asyncio.wait_for(link.recv(), SECONDS_TO_SAY_HELLO), Hello, _READER)
        except ValueError as error:
            return Reason.OTHER_VERSION if isinstance(error, messages.OtherVersion) else Reason.MALFORMED
        return self.room.admit(peer, hello)


_READER = messages.reader_for(None)


def _message_in(text: str | bytes) -> FromGuest | None:
    try:
        return messages.read(text, FromGuest, _READER)
    except ValueError:
        return None


async def _send_all(link: ServerConnection, outbox: asyncio.Queue[FromHost | None]) -> None:
    with contextlib.suppress(ConnectionClosed):
        while message := await outbox.get():
            await link.send(messages.written(message))
        await link.close()


def _listening(bind: str, port: int) -> socket.socket:
    try:
        return socket.create_server((bind, port), family=socket.AF_INET6 if ":" in bind else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise PlainError(_("Port {port} is in use; is another table open?").format(port=port)) from error
        cause = (
            cause_of(OSError(number, os.strerror(number))) if number and number > 0 else _("no such address")
        )
        raise PlainError(_("Can't host at {address}: {cause}.").format(address=bind, cause=cause)) from error
