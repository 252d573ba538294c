"""The game as a guest holds it: a session like any other, whose connections are fed by messages."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import astuple, replace
from functools import partial

from game.content.convert import Converter
from game.content.document import MAX_BYTES, Document
from game.content.keywords import MAX_TEXT
from game.content.pictures import MAX_PICTURES_BYTES
from game.core import BadFile, IllegalMove, Move, Viewer
from game.match import HUMAN, Connection, Header, Player, Session, Update
from game.match.win_chances import Race
from game.net.messages import LONGEST_NAME, FromGuest, News, Opening, Reply, Resign, Roll, Sight, plain_text
from game.playable import MAX_PACKS, Playable, Registry, game_named
from game.rules.rulebook import BasePack, Credit
from game.storage.journal import REMOTE

_HOSTS_PACK = "The host's pack"


def pack_in(opening: Opening, game: Playable) -> BasePack:
    """Each picture is checked when it is first drawn."""
    if (
        len(opening.pack) > MAX_BYTES
        or sum(len(each.base64) for each in opening.pictures) > 2 * MAX_PICTURES_BYTES
    ):
        raise BadFile(f"{_HOSTS_PACK} is larger than the limit.")
    document = Document(opening.pack, _HOSTS_PACK)
    pack: BasePack = Converter(document).read(document.root, game.rules.pack, "the pack")
    parts = tuple(
        Credit(*(plain_text(text, MAX_TEXT) for text in astuple(each)))
        for each in opening.credits[:MAX_PACKS]
    )
    return replace(pack, game=game.id, pictures=opening.pictures, parts=parts)


def header_of(opening: Opening, own_seats: Sequence[int], games: Registry) -> Header:
    """To this window, its own people are the ones at the screen and all others are remote."""
    players = (
        Player(
            plain_text(each.kind, LONGEST_NAME) if each.is_bot else HUMAN if seat in own_seats else REMOTE,
            plain_text(each.name, LONGEST_NAME),
        )
        for seat, each in enumerate(opening.players)
    )
    game = game_named(opening.game, games)
    return Header(game, tuple(players), 0, (), pack_in(opening, game), opening.is_restart)


class RemoteSession(Session):
    def __init__(self, header: Header, first: News, send: Callable[[FromGuest], None]) -> None:
        super().__init__(header, moves=0)
        self._send = send
        self.is_cut_off = False
        self.stood_in_for: set[int] = set()
        self._conceding: set[int] = set()
        self.times_relaid = 0
        """A table that is showing it must be laid afresh when this changes."""
        self.coming_race: Future[Race] = Future()
        self._answered: dict[Viewer, int] = {}
        self._unconfirmed: Reply | None = None
        for sight in first.sights:
            self.connections[sight.seat] = Connection(
                sight.seat, sight.view, [], partial(self.answer, sight.seat), deque()
            )
        self._catch_up(first)

    @property
    def is_dealt(self) -> bool:
        return bool(self.connections[None].past or self.connections[None].updates)

    def can_answer(self, seat: int) -> bool:
        return not (self.is_cut_off or self._unconfirmed or seat in self.stood_in_for)

    def advance(self) -> bool:
        """Bots are the host's business."""
        return False

    def answer(self, viewer: Viewer, move: Move) -> None:
        connection = self.connections[viewer]
        moves = (connection.updates[-1] if connection.updates else connection).view.moves
        if viewer is None or move not in connection.view.moves:
            raise IllegalMove("That move is not open to this seat now.")
        if move in moves and self.can_answer(viewer):  # or a bot has answered for it meanwhile
            self._unconfirmed = Reply(viewer, self._answered[viewer], moves.index(move))
            self._send(self._unconfirmed)

    def race(self) -> Future[Race]:
        return self.coming_race

    def take(self, news: News) -> None:
        was_over = self._is_over
        if news.is_catching_up:
            self._catch_up(news)
        else:
            for sight in news.sights:
                self.connections[sight.seat].updates.append(Update(sight.events[0], sight.view))
            self._note_progress(news)
        view = news.sights[0].view
        if view.over and not was_over:
            self.count_result(view)

    def concede(self, seat: int) -> None:
        self._conceding.add(seat)
        self._send(Resign(seat))

    def follow(self, roll: Roll) -> None:
        """A loss is counted once the host has taken the concession, and by the window that made it."""
        self.stood_in_for = {seat for seat, each in enumerate(roll.seats) if each.has_bot}
        conceded = {seat for seat, each in enumerate(roll.seats) if each.has_conceded}
        for seat in conceded & self._conceding - self.conceded:
            self.count_result(self.connections[None].view, conceded=seat)
        self.conceded = conceded

    def give_up_answer(self) -> None:
        """The host has refused it."""
        self._unconfirmed = None

    def _catch_up(self, news: News) -> None:
        """If nothing was missed, the table is left just as it is."""
        if not all(self._has_seen(sight, news.first) for sight in news.sights):
            for sight in news.sights:
                connection = self.connections[sight.seat]
                while connection.receive():
                    pass
                connection.past[news.first :], connection.view = sight.events, sight.view
            self.times_relaid += 1
        self._note_progress(news)
        if self._unconfirmed:  # it never arrived
            self._send(self._unconfirmed)

    def _has_seen(self, sight: Sight, first: int) -> bool:
        connection = self.connections[sight.seat]
        return not sight.events and first == len(connection.past) + len(connection.updates)

    def _note_progress(self, news: News) -> None:
        self.stand_ins.update(news.stand_ins)
        self.moves = max(0, news.first + len(news.sights[0].events) - 1)
        self._is_over = news.sights[0].view.over
        self._answered = {sight.seat: sight.answered for sight in news.sights}
        if self._unconfirmed and self._answered[self._unconfirmed.seat] != self._unconfirmed.number:
            self._unconfirmed = None
