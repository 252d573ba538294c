"""What every bot is, and the one that has no opinions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from game.core import Dice, IllegalMove, Move, View

A_TIE = 1e-6


class Bot:
    style_name = ""

    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed)

    def choose(self, view: View) -> Move:
        """One of `view.moves`."""
        if not view.moves:
            raise IllegalMove("This seat has no question to answer.")
        return view.moves[0] if len(view.moves) == 1 else self.decide(view)

    def decide(self, view: Any) -> Move:
        """Choose among two or more moves."""
        raise NotImplementedError

    def chance(self, percent: int) -> bool:
        return self.dice.below(100) < percent

    def best_of(self, moves: Sequence[Move], scores: Iterable[float]) -> Move:
        """Chance settles ties, or the lowest seat would take every blow meant for equal rivals."""
        scored = list(zip(moves, scores, strict=True))
        best = max(points for _, points in scored)
        return self.dice.pick([move for move, points in scored if points > best - A_TIE])


class RandomBot(Bot):
    def decide(self, view: View) -> Move:
        return self.dice.pick(view.moves)


class Bots(NamedTuple):
    """A game's own opponents."""

    kinds: Mapping[str, type[Bot]]
    """By name, weakest first."""
    chances: Callable[[Any], tuple[float, ...]]
    """Each seat's chance of winning, from a whole state."""
    styles: Sequence[str] = ()
    """Any of its own kinds can take one, as in `normal:bully`."""
    leads: Callable[[Any], tuple[float, ...]] | None = None
    """In a game of points: each seat's over the average rival, in hundreds. Chances leap about far more."""
