"""The save format: a first line with the opening state, then a line for each move.

States are rebuilt from the fields that each move changed, never by running the rules again, so a
save outlives a fix to the rules or a change to its pack. docs/saves.md has the details.
"""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

from game.core import BadFile, Event, Move, State
from game.core.errors import cause_of
from game.playable import Playable, Registry
from game.rules.challenges import Challenge
from game.rules.language.vetting import vet
from game.rules.rulebook import BasePack, Rulebook
from game.storage.codec import Decoder, encode, stored_fields

MAGIC = "best-laid-plans"
FORMAT = 3
"""Each game's `Rulebook.upgrade` reads the earlier ones."""
MAX_BYTES = 100_000_000

HUMAN, REMOTE = "human", "remote"
"""The kinds of seat that people take: at this screen, or at another computer."""

_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)


@dataclass(frozen=True)
class Player:
    kind: str
    name: str = ""
    """Empty for a player who goes by their character's name."""

    @property
    def is_bot(self) -> bool:
        return self.kind not in (HUMAN, REMOTE)

    @property
    def strength(self) -> str:
        """Its kind without any style: `normal`, of `normal:bully`."""
        return self.kind.partition(":")[0]


@dataclass(frozen=True)
class Header:
    """All that is needed to start the same game again."""

    game: Playable
    """It is stored as its id."""
    players: tuple[Player, ...]
    seed: int
    options: tuple[tuple[str, str], ...]
    pack: BasePack
    is_restart: bool = False
    """The deal has been seen before, so the result isn't counted (TM34)."""
    challenge: Challenge | None = None
    daily: str = ""
    """The day whose deal it is, as ISO 8601 writes one."""
    tried: str | None = None
    """In a game from the workshop, the key of what the first seat is lent; empty for nothing."""

    @property
    def limit(self) -> int:
        """The turns or rounds that its challenge allows, or 0."""
        return self.challenge.limit if self.challenge else 0

    @property
    def is_hosted(self) -> bool:
        return any(player.kind == REMOTE for player in self.players)

    def decoder(self, *others: type, **given: object) -> Decoder:
        """For this game's records, and any `others`."""
        book = self.game.rules
        vetting = partial(vet, book.language, self.pack, len(self.players))
        return Decoder([*book.stored_classes, *others], book.upgrade, vetting, **given)


@dataclass(frozen=True)
class Entry:
    """What happened up to the next question. The first entry is the deal, and holds every field."""

    events: tuple[Event, ...]
    changed: dict[str, Any]
    seat: int | None = None
    """Who moved."""


@dataclass(frozen=True)
class Leaving:
    """A seat concedes, or without one the deal is restarted. It has a line, but is not a move (TM33)."""

    after: int
    """The number of moves made before it."""
    seat: int | None
    ends_game: bool


@dataclass(frozen=True)
class Saved:
    path: Path
    header: Header
    entries: tuple[Entry, ...]
    whole_lines: bytes
    damaged: bool
    leavings: tuple[Leaving, ...] = ()

    @property
    def is_given_up(self) -> bool:
        return any(each.ends_game for each in self.leavings)

    @property
    def stand_ins(self) -> dict[int, int]:
        """For each entry whose move a bot made for someone who had conceded, that seat."""
        left = {each.seat: each.after for each in self.leavings}
        moved = ((number, entry.seat) for number, entry in enumerate(self.entries))
        return {
            number: seat for number, seat in moved if seat is not None and number > left.get(seat, number)
        }

    @property
    def moves(self) -> int:
        return len(self.entries) - 1

    @property
    def damage_report(self) -> str:
        return f"{self.path.name} is damaged after move {self.moves}, so it opens there; the file is kept."

    def states(self) -> Iterator[State]:
        """The state after each entry."""
        known: dict[str, Any] = {}
        for entry in self.entries:
            known |= entry.changed
            yield self._build(known)

    def last_state(self) -> State:
        return self._build({name: value for entry in self.entries for name, value in entry.changed.items()})

    def _build(self, known: dict[str, Any]) -> State:
        make: Any = self.header.game.rules.state
        try:
            state: State = make(pack=self.header.pack, **known).copy()
            state.advance()
        except (*_DAMAGE, IndexError, AssertionError, NotImplementedError) as error:
            raise BadFile(f"{self.path} holds a game that can't be played.") from error
        return state


def first_line(header: Header, state: State, events: Sequence[Event]) -> bytes:
    opening = {"events": encode(events), "changed": _changes(None, state)}
    return _seal({"save": MAGIC, "format": FORMAT, **_encode_header(header), "number": 0, **opening})


def move_line(
    number: int, seat: int, move: Move, events: Sequence[Event], before: State, after: State
) -> bytes:
    made = {"number": number, "seat": seat, "move": encode(move)}
    return _seal(made | {"events": encode(events), "changed": _changes(before, after)})


def leaving_line(number: int, leaving: Leaving) -> bytes:
    return _seal({"number": number, "leaving": encode(leaving), "changed": {}})


def _encode_header(header: Header) -> dict[str, Any]:
    return {name: encode(getattr(header, name)) for name in stored_fields(Header)} | {"game": header.game.id}


def read_header(path: Path, games: Registry) -> Header:
    """Whose game it is, and that it will open, without the cost of reading every move."""
    return _read_opening(path, _lines_of(_read_bytes(path)), games)[0]


def read(path: Path, games: Registry) -> Saved:
    """Everything up to the last whole move. Never writes."""
    return parse(path, _read_bytes(path), games)


def skim(path: Path, games: Registry) -> tuple[Header, State, int]:
    """The last state and the count of moves, far sooner than by `read`: no replaced field is decoded."""
    lines = _lines_of(_read_bytes(path))
    header, deal = _read_opening(path, lines, games)
    book, changed = header.game.rules, dict[str, Any]()
    try:
        for number, line in enumerate(lines[1:], 1):
            changed |= _unsealed(line, number)["changed"]
        since = Entry((), header.decoder().decode_fields(changed, book.state))
    except _DAMAGE:
        saved = read(path, games)
        return header, saved.last_state(), saved.moves
    return header, Saved(path, header, (deal, since), b"", damaged=False).last_state(), len(lines) - 1


def parse(path: Path, content: bytes, games: Registry) -> Saved:
    lines = _lines_of(content)
    header, deal = _read_opening(path, lines, games)
    book, entries = header.game.rules, [deal]
    decoder = header.decoder()
    leavings: list[Leaving] = []
    for number, line in enumerate(lines[1:], 1):
        try:
            record = _unsealed(line, number)
            if "leaving" in record:
                leavings.append(decoder.decode(record["leaving"], Leaving))
            else:
                entries.append(_entry(record, book, decoder))
        except _DAMAGE:
            break
    good = len(entries) + len(leavings)
    whole = b"".join(line if line.endswith(b"\n") else line + b"\n" for line in lines[:good])
    return Saved(path, header, tuple(entries), whole, good < len(lines), tuple(leavings))


def looks_finished(path: Path) -> bool:
    """Judged by the last line alone, so that a folder of long games can be searched quickly."""
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - 50_000))
            last = json.loads(file.read().splitlines()[-1])
            return bool(last["leaving"]["ends_game"] if "leaving" in last else last["changed"]["stack"] == [])
    except (OSError, IndexError, *_DAMAGE):
        return False


def goes_on_in(earlier: Path, later: Path) -> bool:
    """Whether `later` holds every move that `earlier` can be opened at."""
    try:
        ours, theirs = (_lines_of(_read_bytes(path)) for path in (earlier, later))
    except BadFile:
        return False
    for number, (line, other) in enumerate(zip_longest(ours, theirs[: len(ours)], fillvalue=b"")):
        if line.strip() != other.strip():
            try:
                _unsealed(line, number)
            except _DAMAGE:
                return True
            return False
    return True


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise BadFile(f"There is no saved game at {path}.") from error
    except OSError as error:
        raise BadFile(f"Can't read {path}: {cause_of(error)}.") from error
    if len(content) > MAX_BYTES:
        raise BadFile(f"{path} is over {MAX_BYTES // 1_000_000} MB, too large for a saved game.")
    return content


def _lines_of(content: bytes) -> list[bytes]:
    return [line for line in content.splitlines(keepends=True) if line.strip()]


def _read_opening(path: Path, lines: list[bytes], games: Registry) -> tuple[Header, Entry]:
    first = _open_first_line(path, lines[0] if lines else b"", games)
    game = games[first["game"]]
    book = game.rules
    decoder = Decoder([*book.stored_classes, book.position], book.upgrade)
    try:
        hints = stored_fields(Header) | {"pack": book.pack}
        given = hints.keys() & first.keys() - {"game"}
        header = Header(game, **{name: decoder.decode(first[name], hints[name]) for name in given})
        return header, _entry(_unsealed(lines[0], 0), book, header.decoder())
    except _DAMAGE as error:
        raise BadFile(f"{path} is damaged in its first line, so there is no game to open.") from error


def _open_first_line(path: Path, line: bytes, games: Registry) -> dict[str, Any]:
    try:
        first = json.loads(line)
    except _DAMAGE as error:
        if not line or MAGIC.encode() in line[:100]:
            raise BadFile(f"{path} is cut off before the deal, so there is no game to open.") from error
        first = None
    if not isinstance(first, dict) or first.get("save") != MAGIC or not isinstance(first.get("format"), int):
        raise BadFile(f"{path} is not a saved game of Best Laid Plans.")
    if first["format"] > FORMAT or str(first.get("game")) not in games:
        raise BadFile(f"{path} was saved by a newer version of Best Laid Plans; update to open it.")
    return first


def _unsealed(line: bytes, number: int) -> dict[str, Any]:
    record: dict[str, Any] = json.loads(line)
    if record.pop("check") != zlib.crc32(_dump(record)) or record["number"] != number:
        raise ValueError("not the line that was written here")
    return record


def _entry(record: dict[str, Any], book: Rulebook, decoder: Decoder) -> Entry:
    events = decoder.decode(record["events"], tuple[Event, ...])
    return Entry(events, decoder.decode_fields(record["changed"], book.state), record.get("seat"))


def _changes(before: State | None, after: State) -> dict[str, Any]:
    kind: type = type(after)
    return {
        name: encode(getattr(after, name))
        for name in stored_fields(kind)
        if before is None or getattr(before, name) != getattr(after, name)
    }


def _dump(record: dict[str, Any]) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode()


def _seal(record: dict[str, Any]) -> bytes:
    return _dump(record | {"check": zlib.crc32(_dump(record))}) + b"\n"
