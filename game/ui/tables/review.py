"""The moves that decided a finished game, in the log's own words (TM32)."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import chain, pairwise, takewhile

from game.content.words import _
from game.match.win_chances import Race, Reading
from game.ui.deeds import Doing
from game.ui.tables.episodes import Episode, episodes_of
from game.ui.widgets.log import Line

Story = Sequence[Sequence[Line]]
"""The lines of each move."""


@dataclass(frozen=True)
class Moment:
    turn: int
    """Its place in the race."""
    when: str
    chances: tuple[float, float]
    """The winner's, before and after that turn."""
    episode: Episode
    move: int
    """The last one before it."""


def moments_of(race: Race, winner: int, story: Story) -> list[Moment]:
    """In order: of the turns in which something helped the winner, the last and the best, three at most."""
    moments = []
    for turn, (before, after) in enumerate(pairwise(race.readings)):
        told = _told_between(before, after, story)
        helps = [each for each in episodes_of([line for _move, line in told]) if _helps(each, winner)]
        if helps:
            best = max(reversed(helps), key=lambda each: (each.deed.by == winner, each.deed.doing.value))
            move = next(move for move, line in told if line is best.lines[0])
            chances = before.chances[winner], after.chances[winner]
            moments.append(Moment(turn, _name_of_turn(story, move, best), chances, best, max(0, move - 1)))
    gains = {each.turn: gain for each in moments if (gain := each.chances[1] - each.chances[0]) > 0}
    best_turns = nlargest(3, gains, key=lambda turn: (turn == len(race.readings) - 2, gains[turn]))
    return [each for each in moments if each.turn in best_turns] or moments[-1:]


def _name_of_turn(story: Story, move: int, episode: Episode) -> str:
    """Counted as the log's dividers are."""
    earlier = takewhile(lambda line: line is not episode.lines[0], chain(*story[: move + 1]))
    turns = [line.opens for line in earlier if line.opens]
    if turns and len(turns[-1]) > 1:
        return _("Round {number}").format(number=len(turns))
    return _("Turn {turn}").format(turn=len(turns))


def _told_between(before: Reading, after: Reading, story: Story) -> list[tuple[int, Line]]:
    """With each line's move. The move that ends one turn also begins the next."""
    moves = enumerate(story[before.move : after.move + 1], before.move)
    told = [(move, line) for move, lines in moves for line in lines]
    starts = {move: index for index, (move, line) in enumerate(told) if line.opens}
    return told[starts.get(before.move) : starts.get(after.move)]


def _helps(episode: Episode, winner: int) -> bool:
    """The winner's own deeds, and whatever went wrong for a rival."""
    deed = episode.deed
    if episode.is_foiled:
        return deed.by != winner and (deed.by is not None or deed.victim == winner)
    is_winners = deed.by == winner and deed.doing not in (Doing.DISCARD, Doing.WIN)
    return is_winners or deed.victim not in (winner, None)
