"""Everything that a host and a guest say to each other, as JSON objects whose `is` names their class."""

import json
import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, TypeVar

from game.content.pictures import Picture
from game.core import SINCE_2, Event, View
from game.match.win_chances import Race
from game.net.versions import SPOKEN, VERSION, encode_for
from game.rules.rulebook import Credit
from game.storage.codec import Decoder
from game.storage.journal import Header, Player

USUAL_PORT = 47_615
MOST_FROM_A_GUEST = 4_096
MOST_FROM_A_HOST = 40_000_000
"""Bytes in one message."""
LONGEST_NAME, LONGEST_CODE, LONGEST_CHAT = 18, 64, 200
CHAT_KEPT = 50
TABLE_HEADER = "Table-Id"
"""In the handshake's response, so that a guest knows its table before it shows a token."""
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"

M = TypeVar("M")


class Reason(Enum):
    WRONG_CODE = auto()
    TOO_MANY_TRIES = auto()
    FULL = auto()
    CROWDED = auto()
    OTHER_VERSION = auto()
    SEAT_TAKEN_OVER = auto()
    TOO_FAST = auto()
    MALFORMED = auto()
    LATE = auto()
    OUT_OF_TURN = auto()
    NOT_ALLOWED = auto()


@dataclass(frozen=True)
class FromGuest:
    pass


@dataclass(frozen=True)
class Hello(FromGuest):
    version: int
    code: str
    name: str = ""
    tokens: tuple[str, ...] = ()
    """Of seats that this computer has held at this table."""
    watch: bool = False
    game: str = ""
    seen: int = 0
    """Coming back after a drop: the id of the game, and how many of its entries the guest has."""
    is_back: bool = field(default=False, metadata=SINCE_2)
    """This very window held the seat, so whatever link still holds it is dead."""


@dataclass(frozen=True)
class Reply(FromGuest):
    seat: int
    number: int
    """How many moves this seat has made before, so that no answer can count twice."""
    move: int
    """An index into its view's moves."""


@dataclass(frozen=True)
class Say(FromGuest):
    text: str
    id: str = field(default="", metadata=SINCE_2)
    """A line that is sent again after a drop is said only once."""


@dataclass(frozen=True)
class Substitute(FromGuest):
    seat: int
    by_bot: bool


@dataclass(frozen=True)
class Rematch(FromGuest):
    pass


@dataclass(frozen=True)
class Resign(FromGuest):
    SINCE: ClassVar[int] = 2
    seat: int


@dataclass(frozen=True)
class Restart(FromGuest):
    """A vote for playing the same deal again, or its withdrawal."""

    SINCE: ClassVar[int] = 2
    wanted: bool = True


@dataclass(frozen=True)
class FromHost:
    pass


@dataclass(frozen=True)
class Welcome(FromHost):
    version: int
    token: str
    seats: tuple[int, ...]
    may_manage: bool


@dataclass(frozen=True)
class Refused(FromHost):
    reason: Reason


@dataclass(frozen=True)
class Presence:
    player: Player
    is_here: bool
    has_bot: bool
    wants_rematch: bool
    has_conceded: bool = field(default=False, metadata=SINCE_2)
    wants_restart: bool = field(default=False, metadata=SINCE_2)


@dataclass(frozen=True)
class Roll(FromHost):
    game: str
    seats: tuple[Presence, ...]
    watchers: int


@dataclass(frozen=True)
class Opening(FromHost):
    id: str
    game: str
    players: tuple[Player, ...]
    pack: str
    """As a pack's file would give it, so that it is read and checked like one."""
    pictures: tuple[Picture, ...]
    is_restart: bool = field(default=False, metadata=SINCE_2)
    credits: tuple[Credit, ...] = field(default=(), metadata=SINCE_2)
    """Of the packs that were combined to make it."""

    @classmethod
    def of(cls, header: Header, game_id: str) -> "Opening":
        """Without the seed, from which every hidden card could be worked out."""
        pack, game = header.pack, header.game
        text = json.dumps(game.as_understood(pack), ensure_ascii=False, indent=0)
        return cls(game_id, game.id, header.players, text, pack.pictures, header.is_restart, pack.parts)


@dataclass(frozen=True)
class Sight:
    """What one of the guest's seats, or the onlooker, saw of each entry, and sees after the last."""

    seat: int | None
    events: tuple[tuple[Event, ...], ...]
    view: View
    answered: int


@dataclass(frozen=True)
class News(FromHost):
    first: int
    """The number of its first entry. Entry 0 is the deal, and each move is one more."""
    sights: tuple[Sight, ...]
    is_catching_up: bool = False
    stand_ins: tuple[tuple[int, int], ...] = field(default=(), metadata=SINCE_2)
    """The entry and the seat of each of these moves that a bot made for a person."""


@dataclass(frozen=True)
class Said(FromHost):
    seat: int | None
    name: str
    text: str
    id: str = field(default="", metadata=SINCE_2)


@dataclass(frozen=True)
class Ended(FromHost):
    race: Race


@dataclass(frozen=True)
class Wait:
    seat: int
    seconds: float
    clock: int
    """The seconds after which a bot makes this one move; 0 for never."""


@dataclass(frozen=True)
class Waiting(FromHost):
    SINCE: ClassVar[int] = 2
    seats: tuple[Wait, ...]
    patience: float


@dataclass(frozen=True)
class Coming(FromHost):
    """The next message is a long one."""

    SINCE: ClassVar[int] = 2
    length: int


@dataclass(frozen=True)
class Closed(FromHost):
    SINCE: ClassVar[int] = 2


@dataclass(frozen=True)
class WhichSeat(FromHost):
    """The guest's tokens fit several seats equally well. It is to come again with just one."""

    SINCE: ClassVar[int] = 2
    tokens: tuple[str, ...]
    """By seat; empty for those that are not in question."""


class OtherVersion(ValueError):
    pass


def written(message: FromGuest | FromHost, version: int = VERSION) -> str:
    return json.dumps(encode_for(version, message), separators=(",", ":"))


def is_from_first_window(hello: Hello, text: str | bytes) -> bool:
    """The first release's window writes every key, in just this way. It can't show today's cards."""
    return hello.version == 1 and text == written(hello, 1)


def reader_for(header: Header | None) -> Decoder:
    """It can make our messages and, with a header, that game's views and events; nothing else."""
    ours = [*FromGuest.__subclasses__(), *FromHost.__subclasses__()]
    if header is None:
        return Decoder(ours)
    rules = header.game.rules
    return header.decoder(rules.view, *ours, pack=header.pack, state_class=rules.state)


def read(text: str | bytes, kind: type[M], reader: Decoder) -> M:
    """Raises ValueError unless it is one of our messages in every detail."""
    try:
        data = json.loads(text)
        if isinstance(data, dict) and data.get("version", VERSION) not in SPOKEN:
            raise OtherVersion
        message: M = reader.decode(data, kind)
    except (RecursionError, TypeError, AttributeError) as error:
        raise ValueError("not a message") from error
    return message


def plain_text(text: str, longest: int) -> str:
    """One line, without anything that could steer a terminal or turn the words around.

    It is empty if there would be nothing to see.
    """
    letters = (each if each.isprintable() else " " for each in unicodedata.normalize("NFC", text))
    line = " ".join("".join(letters).split())[:longest]
    is_seen = any(unicodedata.category(each)[0] not in "MZ" and each not in _BLANK_LETTERS for each in line)
    return line if is_seen else ""
