"""The log boiled down: each deed together with what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.core import Viewer
from game.ui.deeds import Deed, Doing
from game.ui.widgets.log import Line, Mention

_CAUSES = Doing.ATTACK, Doing.MISHAP
_CHOICES = Doing.PLAY, Doing.DISCARD, Doing.REMOVAL, Doing.ATTACK, Doing.PROGRESS
_LONGEST = 3


@dataclass
class Episode:
    deed: Deed
    lines: list[Line]
    number: int
    """In the order of their happening."""
    is_foiled: bool = False

    @property
    def told(self) -> Line:
        parts = [part for line in self.lines[:_LONGEST] for part in (*line.parts, Mention(" "))]
        return Line(tuple(parts[:-1]), self.lines[0].tint, deed=replace(self.deed, victim=self._loser))

    def hurts(self, seat: Viewer) -> bool:
        return seat is not None and self._loser == seat

    @property
    def _loser(self) -> int | None:
        return self.deed.by if self.is_foiled else self.deed.victim


def episodes_of(lines: Sequence[Line]) -> list[Episode]:
    found: list[Episode] = []
    this_turn = 0
    for line in lines:
        if line.opens:
            this_turn = len(found)
        elif line.deed and (cause := _cause_of(line.deed, found[this_turn:])):
            cause.lines.append(line)
            cause.is_foiled |= line.deed.doing is Doing.FOILED
        elif line.deed:
            found.append(Episode(line.deed, [line], len(found)))
    return found


def _cause_of(deed: Deed, earlier: list[Episode]) -> Episode | None:
    if deed.doing is Doing.FOILED:
        return next((each for each in reversed(earlier) if each.deed.attempt == deed.attempt), None)
    if deed.doing not in (Doing.LOSS, Doing.DISCARD):
        return None
    for each in reversed(earlier):
        cause = each.deed
        if cause.doing in _CAUSES and not each.is_foiled:
            is_loss = deed.victim is not None and deed.victim in (cause.victim, cause.by)
            return each if is_loss or (deed.doing is Doing.DISCARD and deed.by == cause.victim) else None
    return None


def since_last_turn(log: Sequence[Line], seat: int) -> list[Episode] | None:
    """What hurt this seat, then the rest by weight (TM30). None unless its turn has come and is untouched."""
    starts = [index for index, line in enumerate(log) if line.opens]
    if not starts or seat not in log[starts[-1]].opens or _has_played(log[starts[-1] :], seat):
        return None
    first = starts[0]
    for start, end in zip(starts[-2::-1], starts[:0:-1], strict=True):
        turn = log[start:end]
        if seat in turn[0].opens and (_has_played(turn, seat) or not episodes_of(turn)):
            first = start if len(turn[0].opens) > 1 else end  # a turn that all share is news too
            break
    news = [
        each
        for each in episodes_of(log[first:])
        if (each.deed.by != seat or each.is_foiled)
        and (each.deed.doing.value > Doing.DISCARD.value or each.hurts(seat))
    ]
    return sorted(
        news,
        key=lambda each: (0, 0) if each.hurts(seat) else (1 + each.is_foiled, -each.deed.doing.value),
    )


def in_telling_order(news: Sequence[Episode], seat: Viewer) -> list[Episode]:
    """Hurts first, then the rest as it happened, so that nothing is mended before it breaks."""
    return sorted(news, key=lambda each: (not each.hurts(seat), each.number))


def _has_played(turn: Sequence[Line], seat: int) -> bool:
    return any(each.deed.doing in _CHOICES and each.deed.by in (seat, None) for each in episodes_of(turn))
