"""A window's link to a host. It comes back by itself after a drop, for as long as it is open."""

import asyncio
import contextlib
import re
import secrets
import ssl
import time
from collections import deque
from dataclasses import dataclass, replace

import truststore
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from game.content.words import _
from game.core import BadUsage, PlainError
from game.core.errors import cause_of
from game.match import Header
from game.net import discovery, messages, remote, tokens
from game.net.background import Background
from game.net.host import KEEP_ALIVE, QUIET, Host
from game.net.messages import FromGuest, FromHost, Hello, Reason
from game.net.remote import RemoteSession
from game.net.versions import VERSION
from game.playable import Registry

SECONDS_TO_CONNECT, SECONDS_BETWEEN_TRIES, FIRST_TRIES = 5.0, 0.5, 6
_MOST_UNHEARD = 10
_PASSING = Reason.MALFORMED, Reason.LATE, Reason.OUT_OF_TURN, Reason.NOT_ALLOWED
"""Refusals of one message, after which the link goes on."""


@dataclass(frozen=True)
class _Dropped:
    why: str


@dataclass(frozen=True)
class _Failed:
    message: str


class _Undecided(Exception):
    """The player must say which seat is theirs."""


class _OtherTable(Exception):
    """It answers where ours was."""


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


def _trouble_with(error: Exception) -> str:
    """Empty if the host is simply not there."""
    if isinstance(error, ssl.SSLError):
        cause = getattr(error, "verify_message", None) or cause_of(error)
        return _("No secure connection could be made ({cause}).").format(cause=cause.rstrip("."))
    return _("Another table is at the host's address now.") if isinstance(error, _OtherTable) else ""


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
        self.chat: deque[messages.Said] = deque(maxlen=messages.CHAT_KEPT)
        """Lines that the table has yet to show."""
        self._heard = deque[str](maxlen=2 * messages.CHAT_KEPT)
        self._unheard = deque[messages.Say](maxlen=_MOST_UNHEARD)
        """Our own, until the host has repeated them."""
        self._waiting, self._waiting_since = messages.Waiting((), 0.0), 0.0
        self.loaded: float | None = None
        """The share that has arrived of a long message, such as a pack with pictures."""
        self.trouble = ""
        """Why the link is down, while it is."""
        self.failure = ""
        """Why the link has ended for good."""
        self.seats_in_question: dict[int, str] = {}
        """The tokens of those that may be ours, until the player has said which."""
        self._chosen_tokens: asyncio.Queue[str] = asyncio.Queue()
        self._url = url_of(address)
        self._header: Header | None = None
        """Of a game whose first news is still to come."""
        self._table = ""
        """Its id, once we have been let in."""
        self._elsewhere: list[str] = []
        self._search: asyncio.Task[None] | None = None
        self._is_closed = False
        held = (host.room.own_token,) if host else tokens.tokens_for(code, self._url)
        self._hello = Hello(
            VERSION, code[: messages.LONGEST_CODE], name[: messages.LONGEST_NAME], held, watch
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

    def choose_seat(self, seat: int) -> None:
        token, self.seats_in_question = self.seats_in_question[seat], {}
        self._background.soon(lambda: self._chosen_tokens.put_nowait(token))

    def say(self, text: str) -> None:
        if text := messages.plain_text(text, messages.LONGEST_CHAT):
            self._unheard.append(messages.Say(text, secrets.token_hex(8)))
            self.send(self._unheard[-1])

    @property
    def waiting(self) -> messages.Waiting:
        """As of now."""
        passed = time.monotonic() - self._waiting_since
        waits = (replace(each, seconds=each.seconds + passed) for each in self._waiting.seats)
        return replace(self._waiting, seats=tuple(waits))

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
                self.welcome, self.trouble = message, ""
                if message.token and not self.host:
                    tokens.keep_token(self.code, message.token)
                    tokens.keep_code(self._table, self.code)
                for line in self._unheard:
                    self.send(line)
            case messages.WhichSeat(offered):
                self.seats_in_question = {seat: token for seat, token in enumerate(offered) if token}
            case messages.Waiting():
                self._waiting, self._waiting_since = message, time.monotonic()
            case Header():
                self._header = message
            case messages.News() if self._header:
                self._newest, self._header = RemoteSession(self._header, message, self.send), None
                if self.roll and not session:  # it came first, and says whose seats have bots
                    self._newest.follow(self.roll)
            case messages.News() if session:
                session.is_cut_off = False
                session.take(message)
            case messages.Roll():
                self.roll = message
                if session:
                    session.follow(message)
            case messages.Said():
                self._hear(message)
            case messages.Ended(race) if session and not session.coming_race.done():
                session.coming_race.set_result(race)
            case messages.Refused() if session:
                session.give_up_answer()
            case _Dropped() | _Failed():
                self.failure = message.message if isinstance(message, _Failed) else ""
                self.trouble = self.failure if isinstance(message, _Failed) else message.why
                if session:
                    session.is_cut_off = True

    def _hear(self, said: messages.Said) -> None:
        for line in [each for each in self._unheard if each.id == said.id]:
            self._unheard.remove(line)
        if said.id not in self._heard:
            self._heard.append(said.id)
            name = messages.plain_text(said.name, messages.LONGEST_NAME)
            self.chat.append(
                replace(said, name=name, text=messages.plain_text(said.text, messages.LONGEST_CHAT))
            )

    # On the network's thread

    async def _keep_in_touch(self) -> None:
        tries = 0
        try:
            while True:
                urls, trouble = [self._url, *map(url_of, self._elsewhere)], ""
                try:
                    await self._visit(urls[(tries := tries + 1) % len(urls)])
                except _Undecided:
                    self._hello, tries = replace(self._hello, tokens=(await self._chosen_tokens.get(),)), 0
                    continue
                except (TimeoutError, WebSocketException, OSError, _OtherTable) as error:
                    trouble = _trouble_with(error)
                    if self._own_seats is None and not isinstance(error, ConnectionRefusedError):
                        tries = FIRST_TRIES  # only a host that refuses may be starting
                    self._begin_search()
                if self._own_seats is None and tries >= FIRST_TRIES:
                    raise PlainError(
                        trouble or _("No table answers at {address}.").format(address=self.address)
                    )
                if self._is_closed:
                    trouble = _("The host has closed the table. The game goes on when it is opened again.")
                self.loaded = None
                self._inbox.append(_Dropped(trouble or _("The host can't be reached. Trying again…")))
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)
        except ValueError as error:
            reason = Reason.OTHER_VERSION if isinstance(error, messages.OtherVersion) else None
            garbled = words_for(reason) if reason else _("The host sent something that makes no sense.")
            self._inbox.append(_Failed(str(error) if isinstance(error, PlainError) else garbled))

    def _begin_search(self) -> None:
        """The host may have another address by now. One that was reached securely is never left."""
        if self._table and not (self._search or self.host or self._url.startswith("wss:")):
            self._search = asyncio.create_task(discovery.look_for(self._table, self._games, self._elsewhere))

    async def _visit(self, url: str) -> None:
        async with connect(
            url,
            ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if url.startswith("wss:") else None,
            proxy=None,
            max_size=messages.MOST_FROM_A_HOST,
            open_timeout=SECONDS_TO_CONNECT,
            ping_interval=KEEP_ALIVE,
            ping_timeout=3 * KEEP_ALIVE,
            close_timeout=0.5,
            logger=QUIET,
        ) as link:
            assert link.response
            table = next(iter(link.response.headers.get_all(messages.TABLE_HEADER)), "")
            if self._own_seats is not None and table != self._table:
                raise _OtherTable
            self._url, self._table, self._is_closed = url, table, False
            if self._search:
                self._search.cancel()
                self._search, self._elsewhere = None, []
            while not self._outbox.empty():  # a move or a line is sent again, if the host still lacks it
                self._outbox.get_nowait()
            with contextlib.suppress(ConnectionClosed):  # a crowded host answers without listening
                await link.send(messages.written(self._hello))
            sending = asyncio.create_task(self._send_all(link))
            try:
                while True:
                    message = messages.read(await link.recv(), FromHost, self._reader)
                    if isinstance(message, messages.Coming):
                        message = messages.read(await self._load(link, message), FromHost, self._reader)
                    self._note(message)
                    self.loaded = None
                    if isinstance(message, messages.WhichSeat):
                        raise _Undecided
            except ConnectionClosed:
                pass
            finally:
                sending.cancel()

    async def _load(self, link: ClientConnection, coming: messages.Coming) -> str:
        pieces, length = [], 0
        async for piece in link.recv_streaming(decode=True):
            pieces.append(piece)
            length += len(piece)
            self.loaded = length / max(length, coming.length, 1)
        return "".join(pieces)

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
                self._own_seats = seats
                self._hello = replace(self._hello, tokens=(token,) if token else (), is_back=True)
            case messages.Closed():
                if not self._hello.game:
                    raise PlainError(_("The host has closed the table."))
                self._is_closed = True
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
