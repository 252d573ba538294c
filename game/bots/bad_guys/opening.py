"""Setting up. Chance has a large say, so that no two games open alike."""

from collections.abc import Sequence

from game.bots.bad_guys.outlook import Outlook
from game.bots.bad_guys.skills import skill_worth
from game.core import Dice
from game.rules.bad_guys.moves import ChooseSkill, ChooseSpace

TASTE = range(50, 151)
"""The percentage at which a skill is rated, drawn anew for each pick."""


def skill(outlook: Outlook, moves: Sequence[ChooseSkill], dice: Dice) -> ChooseSkill:
    return max(moves, key=lambda move: skill_worth(outlook, move.skill) * dice.pick(TASTE))


def hideout(outlook: Outlook, moves: Sequence[ChooseSpace], dice: Dice) -> ChooseSpace:
    """Any that isn't next door to a rival's."""
    taken = set(outlook.table.hideouts)
    apart = [move for move in moves if taken.isdisjoint(outlook.pack.neighbours[move.space])]
    return dice.pick(apart or moves)
