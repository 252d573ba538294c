"""Real hosts and guests, over real sockets, without windows."""

import contextlib
import json
import time

from websockets.sync.client import connect

from game import make_bot
from game.games import GAMES, find_game
from game.match import Player
from game.match.local import plan_match
from game.net.guest import Guest
from game.net.host import Host, invite
from game.net.versions import VERSION

CODE = "TEA42"
SHORT = {"bad-guys": {"timer": 8}}


def plan(game, seats, seed=123_456_789):
    return plan_match(
        find_game(game), [*map(Player, seats.split(","))], seed, options=SHORT.get(game), hosted=True
    )


class Tables:
    def __init__(self):
        self._closing, self.guests = contextlib.ExitStack(), []

    def close(self):
        self._closing.close()

    def kept(self, thing):
        return self._closing.enter_context(contextlib.closing(thing))

    def host(self, game="suet", seats="remote,remote", headless=True, turn_clock=0):
        return self.kept(Host(plan(game, seats), invite("127.0.0.1", 0, CODE, turn_clock), headless))

    def join(self, address, code=CODE, **options):
        guest = self.kept(Guest(GAMES, getattr(address, "own_address", address), code, **options))
        self.guests.append(guest)
        self.until(lambda: guest.roll or guest.failure)
        if not guest.failure and (_is_full(guest.roll) or (isinstance(address, Host) and address.room.match)):
            self.until(lambda: guest.session)
        return guest

    def own(self, host):
        self.guests.append(guest := self.kept(Guest.of(host)))
        self.until(lambda: guest.roll)
        return guest

    def raw(self, host, **hello):
        """A bare socket that has said hello."""
        link = Raw(
            self._closing.enter_context(
                connect(f"ws://{host.own_address}", proxy=None, close_timeout=0.1, max_queue=None)
            )
        )
        link.send({"is": "Hello", "version": VERSION, "code": CODE} | hello)
        return link

    def until(self, holds, each_time=bool):
        deadline = time.monotonic() + 60  # no measure of speed: it only keeps a failure from hanging
        while not holds():
            assert time.monotonic() < deadline, "It never happened."
            if not any([guest.poll() for guest in self.guests]):  # noqa: C419 (every one must be polled)
                time.sleep(0.001)
            each_time()


def _is_full(roll):
    return all(each.is_here for each in roll.seats)


class Raw:
    def __init__(self, socket):
        self.socket = socket

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def next(self, kind):
        while (message := json.loads(self.socket.recv(60)))["is"] != kind:
            pass
        return message

    def refusal(self, message=None):
        if message is not None:
            self.send(message)
        return self.next("Refused")["reason"]


def play_for(guest, made=None):
    """Answer for each of its seats that is asked. `made` notes each answer by its seat and number."""
    session = guest.session
    for seat, connection in session.connections.items() if session else ():
        while connection.receive():
            pass
        if seat is not None and connection.view.moves and session.can_answer(seat):
            move = make_bot(session.header.game.id, "easy", session.moves).choose(connection.view)
            if made is not None:
                assert made.setdefault((seat, session._answered[seat]), move) == move
            connection.answer(move)


def is_over(guest):
    return guest.session is not None and guest.session.connections[None].view.over
