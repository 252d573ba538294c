"""A window's link to a host. It comes back by itself after a drop, for as long as it is open."""

import asyncio
import contextlib
import re
from collections import deque
from dataclasses import dataclass, replace

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from game.content.words import _
from game.core import BadUsage, PlainError
from game.match import Header
from game.net import messages, remote, tokens
from game.net.background import Background
from game.net.host import KEEP_ALIVE, QUIET, Host
from game.net.messages import FromGuest, FromHost, Hello, Reason
from game.net.remote import RemoteSession
from game.playable import Registry

SECONDS_TO_CONNECT, SECONDS_BETWEEN_TRIES, FIRST_TRIES = 5.0, 0.5, 6
_CHAT_KEPT = 50
_PASSING = Reason.MALFORMED, Reason.LATE, Reason.OUT_OF_TURN, Reason.NOT_ALLOWED
"""Refusals of one message, after which the link goes on."""


@dataclass(frozen=True)
class _Dropped:
    pass


@dataclass(frozen=True)
class _Failed:
    message: str


def url_of(address: str) -> str:
    """`HOST`, `HOST:PORT`, or a `ws://` or `wss://` URL."""
    address = address.strip()
    if re.fullmatch(r"wss?://[\w.:\[\]/~-]+", address):
        return address
    found = re.fullmatch(r"(\w[\w.-]{0,252}|\[[0-9a-fA-F:]+\])(?::(\d{1,5}))?", address)
    if not found or not 0 < int(found[2] or 1) < 1 << 16:
        raise BadUsage(
            _("An address looks like {example}.").format(example=f"192.168.1.20:{messages.USUAL_PORT}")
        )
    return f"ws://{found[1]}:{found[2] or messages.USUAL_PORT}"


def words_for(reason: Reason) -> str:
    return {
        Reason.WRONG_CODE: _("That is not this table's code."),
        Reason.TOO_MANY_TRIES: _("There have been too many wrong codes; try again in a minute."),
        Reason.FULL: _("Every seat at this table is taken, but you may watch."),
        Reason.CROWDED: _("This table has no room for more connections."),
        Reason.OTHER_VERSION: _("The host has another version of Best Laid Plans; update both."),
        Reason.SEAT_TAKEN_OVER: _("Your seat has been taken up in another window."),
        Reason.TOO_FAST: _("You were sending too fast, so the host has hung up."),
    }.get(reason, _("The host didn't understand this program."))


class Guest:
    """All but the methods under "On the network's thread" belong to the window's, which calls `poll`."""

    def __init__(
        self,
        games: Registry,
        address: str,
        code: str,
        name: str = "",
        watch: bool = False,
        host: Host | None = None,
    ) -> None:
        """With `host`, this is that host's own window, and closing it closes the table."""
        self._games = games
        self.address, self.code, self.host = address, code, host
        self.welcome: messages.Welcome | None = None
        self.roll: messages.Roll | None = None
        self.session: RemoteSession | None = None
        self._newest: RemoteSession | None = None
        """It becomes `session` once its deal has arrived, since a table can't show a game before that."""
        self.chat: deque[messages.Said] = deque(maxlen=_CHAT_KEPT)
        self.failure = ""
        """Why the link has ended for good."""
        self._url = url_of(address)
        self._header: Header | None = None
        """Of a game whose first news is still to come."""
        self._table = f"{self._url} {code.upper()}"
        held = (host.room.own_token,) if host else tokens.tokens_for(self._table)
        self._hello = Hello(
            messages.VERSION, code[: messages.LONGEST_CODE], name[: messages.LONGEST_NAME], held, watch
        )
        self._inbox: deque[FromHost | Header | _Dropped | _Failed] = deque()
        self._outbox: asyncio.Queue[FromGuest] = asyncio.Queue()
        self._reader = messages.reader_for(None)
        self._own_seats: tuple[int, ...] | None = None
        self._background = Background(self._keep_in_touch())

    @classmethod
    def of(cls, host: Host) -> "Guest":
        game = host.room.header.game
        return cls({game.id: game}, host.own_address, host.invitation.code, host=host)

    def send(self, message: FromGuest) -> None:
        self._background.soon(lambda: self._outbox.put_nowait(message))

    def poll(self) -> bool:
        """Take in what has arrived. True if anything had."""
        for background in self._background, *([self.host.background] if self.host else []):
            if background.finished.done():
                background.finished.result()  # an unexpected error there is one here
        has_news = bool(self._inbox)
        for _message in range(len(self._inbox)):
            self._take(self._inbox.popleft())
        if self._newest and self._newest.is_dealt:
            self.session = self._newest
        return has_news

    def close(self) -> None:
        self._background.stop()
        if self.host:
            self.host.close()

    def _take(self, message: FromHost | Header | _Dropped | _Failed) -> None:
        session = self._newest
        match message:
            case messages.Welcome():
                self.welcome = message
                if message.token and not self.host:
                    tokens.keep_token(self._table, message.token)
            case Header():
                self._header = message
            case messages.News() if self._header:
                self._newest, self._header = RemoteSession(self._header, message, self.send), None
            case messages.News() if session:
                session.is_cut_off = False
                session.take(message)
            case messages.Roll():
                self.roll = message
                if session:
                    session.stood_in_for = {seat for seat, each in enumerate(message.seats) if each.has_bot}
            case messages.Said(seat, name, text):
                name, text = (
                    messages.plain_text(name, messages.LONGEST_NAME),
                    messages.plain_text(text, messages.LONGEST_CHAT),
                )
                self.chat.append(messages.Said(seat, name, text))
            case messages.Ended(race) if session and not session.coming_race.done():
                session.coming_race.set_result(race)
            case messages.Refused() if session:
                session.give_up_answer()
            case _Dropped() | _Failed():
                self.failure = message.message if isinstance(message, _Failed) else ""
                if session:
                    session.is_cut_off = True

    # On the network's thread

    async def _keep_in_touch(self) -> None:
        tries = 0
        try:
            while self._own_seats is not None or (tries := tries + 1) <= FIRST_TRIES:
                try:
                    await self._visit()
                except (TimeoutError, WebSocketException, OSError) as error:
                    tries += FIRST_TRIES * (
                        not isinstance(error, ConnectionRefusedError)
                    )  # it may be starting
                self._inbox.append(_Dropped())
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)
            raise PlainError(_("No table answers at {address}.").format(address=self.address))
        except ValueError as error:
            reason = Reason.OTHER_VERSION if isinstance(error, messages.OtherVersion) else None
            garbled = words_for(reason) if reason else _("The host sent something that makes no sense.")
            self._inbox.append(_Failed(str(error) if isinstance(error, PlainError) else garbled))

    async def _visit(self) -> None:
        async with connect(
            self._url,
            proxy=None,
            max_size=messages.MOST_FROM_A_HOST,
            open_timeout=SECONDS_TO_CONNECT,
            ping_interval=KEEP_ALIVE,
            ping_timeout=3 * KEEP_ALIVE,
            close_timeout=0.5,
            logger=QUIET,
        ) as link:
            while not self._outbox.empty():  # a move among them is sent again, if the host still lacks it
                self._outbox.get_nowait()
            with contextlib.suppress(ConnectionClosed):  # a crowded host answers without listening
                await link.send(messages.written(self._hello))
            sending = asyncio.create_task(self._send_all(link))
            try:
                async for text in link:
                    self._note(messages.read(text, FromHost, self._reader))
            finally:
                sending.cancel()

    async def _send_all(self, link: ClientConnection) -> None:
        with contextlib.suppress(ConnectionClosed):
            while True:
                await link.send(messages.written(await self._outbox.get()))

    def _note(self, message: FromHost) -> None:
        """Keep what the next hello needs, and pass the message on."""
        match message:
            case messages.Refused(reason) if reason not in _PASSING or self._own_seats is None:
                raise PlainError(words_for(reason))
            case messages.Welcome(token=token, seats=seats):
                self._own_seats, self._hello = seats, replace(self._hello, tokens=(token,) if token else ())
            case messages.Opening():
                header = remote.header_of(message, self._own_seats or (), self._games)
                self._reader, self._hello = (
                    messages.reader_for(header),
                    replace(self._hello, game=message.id, seen=0),
                )
                self._inbox.append(header)
            case messages.News(first, sights):
                if [sight.seat for sight in sights] != [None, *(self._own_seats or ())]:
                    raise ValueError("news of other seats")
                self._hello = replace(self._hello, seen=first + len(sights[0].events))
        self._inbox.append(message)
