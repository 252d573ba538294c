"""What every bot is, and the one that has no opinions."""

from typing import Any

from game.core import Dice, IllegalMove, Move, View


class Bot:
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


class RandomBot(Bot):
    def decide(self, view: View) -> Move:
        return self.dice.pick(view.moves)
