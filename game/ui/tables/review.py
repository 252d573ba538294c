"""The turns that decided a finished game, in the log's own words (TM32)."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.art.palette import MIST
from game.content.words import _
from game.match.win_chances import Race, Reading
from game.ui.deeds import Doing
from game.ui.tables.episodes import Episode, episodes_of
from game.ui.widgets.log import Line, sentence


@dataclass(frozen=True)
class Moment:
    before: Reading
    after: Reading
    line: Line
    move: int
    """The last one before it."""


def moments_of(race: Race, winner: int, story: Sequence[Sequence[Line]]) -> list[Moment]:
    """`story` has the lines of each move."""
    return [_moment(before, after, winner, story) for before, after in race.deciding_turns(winner)]


def _moment(before: Reading, after: Reading, winner: int, story: Sequence[Sequence[Line]]) -> Moment:
    told = [
        (move, line)
        for move, lines in enumerate(story)
        for line in lines
        if before.move <= move <= after.move
    ]
    # The move that ends one turn also begins the next.
    starts = [index for index, (_move, line) in enumerate(told) if line.opens]
    first = max((index for index in starts if told[index][0] == before.move), default=0)
    last = max((index for index in starts if told[index][0] == after.move), default=len(told))
    told = told[first:last]
    episodes = [
        each for each in episodes_of([line for _move, line in told]) if each.deed.doing is not Doing.WIN
    ]
    if best := max(reversed(episodes), key=lambda each: _weight(each, winner), default=None):
        move = next(move for move, line in told if line is best.lines[0])
        return Moment(before, after, best.told, max(0, move - 1))
    plain = next((line for _move, line in reversed(told) if not line.opens), None)
    return Moment(before, after, plain or sentence(_("Nothing of note has happened."), MIST), before.move)


def _weight(episode: Episode, winner: int) -> tuple[bool, int]:
    """What helped the winner comes first: their own deeds, and whatever went wrong for a rival."""
    deed = episode.deed
    is_rivals = deed.by not in (winner, None)
    helped = is_rivals if episode.is_foiled else deed.by == winner or deed.victim not in (winner, None)
    return helped and deed.doing is not Doing.PLAY, deed.doing.value
