"""What a skill is worth at each level, and so which to choose, to place, and to swap for a better."""

from collections.abc import Sequence

from game.core import Dice
from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.rules.moves import ChooseSkill, PlaceSkill, SwapSkill
from game.games.bad_guys.rules.table import HIGHEST_LEVEL

FOR_EACH_TOKEN_TO_WIN = 0.03
FOR_EACH_RIVAL = 0.03
FOR_EACH_DRY_TRACK = 0.1
FOR_EACH_GOON = 0.02
UNKNOWN_SKILL = 0.6, 0.3, 0.15
"""The points a round for each level of a skill that a style doesn't list."""
GAIN_WORTH_A_SWAP = 1.0
TASTE = range(50, 151)
"""The percentage at which a skill is rated in setting up, drawn anew for each pick."""


def level_worth(evaluation: Evaluation, skill: int, level: int) -> float:
    """What reaching this level adds, over the rest of the game."""
    if level > HIGHEST_LEVEL:
        return 0.0
    effect = evaluation.pack.skills[skill].effect
    return (
        evaluation.style.skills.get(effect, UNKNOWN_SKILL)[level - 1]
        + _timeliness(evaluation, effect) / level
    ) * (evaluation.rounds_left - 1)


def skill_worth(evaluation: Evaluation, skill: int) -> float:
    """Of placing it. Two skills that do the same don't add up."""
    scripts, placed = evaluation.pack.scripts, evaluation.table.skills[evaluation.seat]
    if any(each is not None and scripts[each] is scripts[skill] for each in placed):
        return 0.0
    return level_worth(evaluation, skill, 1)


def choose(evaluation: Evaluation, choices: Sequence[ChooseSkill], dice: Dice) -> ChooseSkill:
    """One of the six, with some taste of its own for variety."""
    return max(choices, key=lambda move: skill_worth(evaluation, move.skill) * dice.pick(TASTE))


def best_placing(evaluation: Evaluation, placings: Sequence[PlaceSkill]) -> PlaceSkill:
    """The best skill, on the space with the most slots to level it from."""
    facing = evaluation.table.skills_area(evaluation.seat).facing
    spaces = [space for slot in facing for space, _ in slot]
    return max(placings, key=lambda move: (skill_worth(evaluation, move.skill), spaces.count(move.space)))


def worthwhile_swaps(evaluation: Evaluation, swaps: Sequence[SwapSkill]) -> list[SwapSkill]:
    """The worst waiting skill for the pool's best, if that would be the next one placed."""
    worth = [skill_worth(evaluation, skill) for skill in range(len(evaluation.pack.skills))]
    waiting = sorted(evaluation.table.waiting_skills[evaluation.seat], key=worth.__getitem__)
    best = max((swap.new for swap in swaps), key=worth.__getitem__)
    if worth[best] < worth[waiting[-1]] + GAIN_WORTH_A_SWAP:
        return []
    return [swap for swap in swaps if (swap.old, swap.new) == (waiting[0], best)]


def _timeliness(evaluation: Evaluation, effect: str) -> float:
    """The points a round that the position adds."""
    table, seat = evaluation.table, evaluation.seat
    match effect:
        case "hero-bane":
            return FOR_EACH_TOKEN_TO_WIN * (
                min(len(table.pack.heroes), table.awake + 1) - len(table.hero_tokens[seat])
            )
        case "defence" | "strong-villain":
            return FOR_EACH_RIVAL * len(evaluation.rivals)
        case "green-steps":
            *own, green = evaluation.income
            return 0.0 if green else FOR_EACH_DRY_TRACK * own.count(0)
        case "tough-goons" | "strong-gangs":
            return FOR_EACH_GOON * sum(table.goons[seat])
    return 0.0
