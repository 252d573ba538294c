"""The host's server: sockets in, and a `Room` that decides."""

import asyncio
import contextlib
import errno
import logging
import secrets
import socket
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.http11 import Request, Response
from websockets.sync.client import connect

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
from game.net.versions import knows
from game.storage.journal import Saved

MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 32, 16
SECONDS_TO_SAY_HELLO = 5.0
MOST_UNSENT = 4_000
"""Messages. A guest who is further behind is dropped, and catches up in one message when it comes back."""
KEEP_ALIVE = 5.0
"""Seconds between pings. One that is unanswered for three times as long ends the connection."""
LONG, PIECE, PIECES_UNDER_WAY = 250_000, 16_384, 6
"""A long message goes in pieces, only a few at a time, so that pings get through on a slow line."""
_CLOCK_TICK = 0.1

QUIET = logging.Logger("net", logging.CRITICAL)
"""A stranger's broken handshake is nothing to print a traceback about."""


class PortInUse(PlainError):
    pass


def invite(
    bind: str | None = None, port: int | None = None, code: str | None = None, turn_clock: int = 0
) -> Invitation:
    port = messages.USUAL_PORT if port is None else port
    return Invitation(bind or discovery.usual_bind(), port, code or fresh_code(), turn_clock=turn_clock)


def reopen(saved: Saved, headless: bool = False, bind: str | None = None, port: int | None = None) -> "Host":
    """As before, so that guests find their seats. If that is lost, anyone with the new code may sit."""
    before = invitation_for(saved.header.game.id, saved.header.seed) or invite()
    invitation = replace(before, bind=bind or before.bind, port=before.port if port is None else port)
    return on_any_port(saved, invitation, headless) if port is None else Host(saved, invitation, headless)


def _is_open(invitation: Invitation) -> bool:
    """Two hosts of one game would share its guests out between them."""
    with (
        contextlib.suppress(OSError, WebSocketException),
        connect(f"ws://{_own_address(invitation)}", proxy=None, open_timeout=1, logger=QUIET) as link,
    ):
        return bool(
            link.response and invitation.table in link.response.headers.get_all(messages.TABLE_HEADER)
        )
    return False


def _own_address(invitation: Invitation) -> str:
    bind = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(invitation.bind, invitation.bind)
    return discovery.with_port(bind, invitation.port)


def on_any_port(game: Header | Saved, invitation: Invitation, headless: bool = False) -> "Host":
    """On the invitation's, unless that is taken by something other than this very table."""
    try:
        return Host(game, invitation, headless)
    except PortInUse:
        if invitation.table and _is_open(invitation):
            raise
        return Host(game, replace(invitation, port=0), headless)


class Host:
    def __init__(self, game: Header | Saved, invitation: Invitation, headless: bool = False) -> None:
        """Returns once it is listening."""
        with contextlib.ExitStack() as unless_opened:
            self._socket = unless_opened.enter_context(_listening(invitation.bind, invitation.port))
            table = invitation.table or secrets.token_hex(8)
            self.invitation = replace(invitation, port=self._socket.getsockname()[1], table=table)
            self._pool = workers.worker_pool(1)
            self.room = Room(game, self.invitation, headless, self._pool)
            unless_opened.pop_all()
        self._addresses: list[str] = []
        self._senders = set[asyncio.Task[None]]()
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
        return _own_address(self.invitation)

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
            process_response=self._name_the_table,
            logger=QUIET,
        )
        async with server:
            advertising = asyncio.create_task(discovery.advertise(self.room.header, self.invitation))
            try:
                while True:
                    await self._go_on()
            finally:
                server.server.close()  # first, or a guest who is told would come straight back
                advertising.cancel()
                self.room.say_goodbye()
                await asyncio.wait([advertising, *self._senders], timeout=1)

    async def _go_on(self) -> None:
        if self.room.go_on() or self.room.is_busy:
            await asyncio.sleep(0.002)
            return
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_CLOCK_TICK if self.invitation.turn_clock else None):
                await self._stirred.wait()
        self._stirred.clear()

    def _name_the_table(self, _link: ServerConnection, _request: Request, response: Response) -> None:
        response.headers[messages.TABLE_HEADER] = self.invitation.table

    async def _attend(self, link: ServerConnection) -> None:
        outbox: asyncio.Queue[FromHost | None] = asyncio.Queue()

        def send(message: FromHost) -> None:
            if outbox.qsize() > MOST_UNSENT:
                link.transport.abort()
            else:
                outbox.put_nowait(message)

        peer = Peer(str(link.remote_address[0]), send, hang_up=lambda: outbox.put_nowait(None))
        self._addresses.append(peer.address)
        sending = asyncio.create_task(_send_all(link, outbox, peer, self.room.tell_the_waits))
        self._senders.add(sending)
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
            self._senders.remove(sending)
            self._addresses.remove(peer.address)
            self.room.leave(peer)
            self._stirred.set()

    async def _greet(self, link: ServerConnection, peer: Peer) -> Reason | messages.WhichSeat | None:
        if (
            len(self._addresses) > MOST_CONNECTIONS
            or self._addresses.count(peer.address) > MOST_FROM_ONE_ADDRESS
        ):
            return Reason.CROWDED
        try:
            text = await asyncio.wait_for(link.recv(), SECONDS_TO_SAY_HELLO)
            hello = messages.read(text, Hello, _READER)
        except ValueError as error:
            return Reason.OTHER_VERSION if isinstance(error, messages.OtherVersion) else Reason.MALFORMED
        if messages.is_from_first_window(hello, text):
            return Reason.OTHER_VERSION
        return self.room.admit(peer, hello)


_READER = messages.reader_for(None)


def _message_in(text: str | bytes) -> FromGuest | None:
    try:
        return messages.read(text, FromGuest, _READER)
    except ValueError:
        return None


async def _send_all(
    link: ServerConnection, outbox: asyncio.Queue[FromHost | None], peer: Peer, loaded: Callable[[Peer], None]
) -> None:
    with contextlib.suppress(ConnectionClosed):
        while message := await outbox.get():
            if not knows(peer.version, message):
                continue
            text = messages.written(message, peer.version)
            peer.is_loading = len(text) > LONG
            if peer.is_loading and knows(peer.version, coming := messages.Coming(len(text))):
                await link.send(messages.written(coming))
            await link.send(_in_pieces(link, text) if peer.is_loading else text)
            if peer.is_loading:
                peer.is_loading = False
                loaded(peer)
        await link.close()


async def _in_pieces(link: ServerConnection, text: str) -> AsyncIterator[str]:
    """These are WebSocket fragments, so any guest gets one message. A pong says that a piece has arrived."""
    pongs = deque[Awaitable[float]]()
    for start in range(0, len(text), PIECE):
        yield text[start : start + PIECE]
        pongs.append(await link.ping())
        if len(pongs) >= PIECES_UNDER_WAY:
            await pongs.popleft()


def _listening(bind: str, port: int) -> socket.socket:
    try:
        return socket.create_server((bind, port), family=socket.AF_INET6 if ":" in bind else socket.AF_INET)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortInUse(_("Port {port} is in use; is another table open?").format(port=port)) from error
        first = error.__context__ or error  # the system's own words, before create_server added to them
        cause = _("no such address")
        if isinstance(first, OSError) and not isinstance(first, socket.gaierror):
            cause = cause_of(first).rstrip(".")
        raise PlainError(_("Can't host at {address}: {cause}.").format(address=bind, cause=cause)) from error
