"""Pieces counted by type, and held against what an Objective needs (EM17)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.games.event_master.rules.pack import Kind, Pack
from game.games.event_master.rules.pieces import Piece
from game.rules.cards import Card

Counts = tuple[int, ...]
"""A number for each type of equipment."""

_KINDS = len(Kind)


class Tally(NamedTuple):
    """A piece that can count as several types is left out of `built`."""

    built: Counts
    wild: int = 0
    either: tuple[tuple[Kind, ...], ...] = ()
    """The types of each piece that can count as some, but not as all."""

    @classmethod
    def of(cls, pack: Pack, event: Sequence[Piece]) -> "Tally":
        kinds, pieces = pack.kinds, []
        for piece in event:
            pieces.append(kinds[piece.card] if piece.employee is None else pack.kinds_on(piece))
        return _tally_of(*pieces)

    @classmethod
    def of_cards(cls, pack: Pack, cards: Iterable[Card]) -> "Tally":
        """Any that are not equipment are passed over."""
        return _tally_of(*map(pack.kinds.__getitem__, cards))

    @property
    def size(self) -> int:
        return sum(self.built) + self.wild + len(self.either)

    def readings(self, needs: Sequence[int]) -> Sequence[Counts]:
        """`built` with the pieces of `either` added, in each of the ways that suit these needs best."""
        return _best_readings(self.built, self.either, tuple(needs)) if self.either else (self.built,)

    def settled(self, needs: Sequence[int]) -> "Tally":
        """With each piece of `either` counted as the type that suits these needs."""
        return Tally(self.readings(needs)[0], self.wild) if self.either else self

    def wanted_by(self, needs: Sequence[int]) -> int:
        """How many of its pieces an Objective has a use for."""
        return _wanted(self, tuple(needs))

    def changes_to(self, needs: Sequence[int]) -> int:
        """Builds and removals, one at a time, until it matches."""
        return sum(needs) + self.size - 2 * self.wanted_by(needs)

    def matches(self, needs: Sequence[int]) -> bool:
        return not self.changes_to(needs)


@lru_cache(1 << 14)
def _wanted(tally: Tally, needs: Counts) -> int:
    return min(sum(needs), sum(map(min, tally.readings(needs)[0], needs)) + tally.wild)


@lru_cache(1 << 14)
def _tally_of(*pieces: tuple[Kind, ...]) -> Tally:
    built, wild, either = [0] * _KINDS, 0, []
    for kinds in pieces:
        if len(kinds) == 1:
            built[kinds[0]] += 1
        elif len(kinds) == _KINDS:
            wild += 1
        elif kinds:
            either.append(kinds)
    return Tally(tuple(built), wild, tuple(sorted(either)))


@lru_cache(1 << 12)
def _best_readings(built: Counts, either: tuple[tuple[Kind, ...], ...], needs: Counts) -> list[Counts]:
    ways = {built}
    for kinds in either:
        ways = {(*way[:kind], way[kind] + 1, *way[kind + 1 :]) for way in ways for kind in kinds}
    best = max(sum(map(min, way, needs)) for way in ways)
    return sorted(way for way in ways if sum(map(min, way, needs)) == best)
