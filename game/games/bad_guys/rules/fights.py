"""What each side brings to a fight, and so its odds (BG18, BG24)."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from game.games.bad_guys.rules.pack import Cape, Condition, Knack, Space
from game.games.bad_guys.rules.table import VILLAIN, Phase, Table

VILLAIN_STRENGTH = 5

_IN_DISTRICT = Condition.IN_RED, Condition.IN_BLUE, Condition.IN_YELLOW, Condition.IN_GREEN


class Source(Enum):
    VILLAIN = auto()
    GOONS = auto()
    SKILL = auto()
    STRENGTH = auto()
    WEAKNESS = auto()


@dataclass(frozen=True, slots=True)
class Bonus:
    source: Source
    amount: int
    index: int = 0
    """Which of the pack's skills, or of the hero's weaknesses."""


@dataclass(frozen=True, slots=True)
class Side:
    """A seat's units, or a hero."""

    bonuses: tuple[Bonus, ...]
    seat: int | None = None
    units: tuple[int, ...] = ()
    hero: Cape | None = None

    @property
    def dice(self) -> int:
        return len(self.units) or 1

    @property
    def bonus(self) -> int:
        return sum(bonus.amount for bonus in self.bonuses)


def against_rival(table: Table, seat: int, unit: int, rival: int, space: Space) -> tuple[Side, Side]:
    """The attacker and the defender, if this unit moved onto the rival's."""
    return crew_of(table, seat, (unit,), None), crew_of(
        table, rival, table.units_at(rival, space), Knack.DEFENCE
    )


def against_hero(
    table: Table, seat: int, units: tuple[int, ...], hero: Cape, space: Space
) -> tuple[Side, Side]:
    """These units, and the hero. In step 3 they are attacking it; in step 4 it has landed on them."""
    card, attacked = table.pack.heroes[hero], table.phase is not Phase.HEROES
    holds = {
        _IN_DISTRICT[table.pack.places[space].district]: True,
        Condition.AGAINST_GANGS: units != (VILLAIN,),
        Condition.AGAINST_VILLAIN: VILLAIN in units,
        Condition.AGAINST_SEVERAL: len(units) > 1,
        Condition.ATTACKED: attacked,
        Condition.LURED: not attacked and table.lured_by[hero] is not None,
    }
    weaknesses = (
        Bonus(Source.WEAKNESS, -card.weaknesses[index].amount, index)
        for index in table.weaknesses_shown[hero]
        if holds.get(card.weaknesses[index].when)
    )
    return crew_of(table, seat, units, Knack.HERO_BANE), Side(
        (Bonus(Source.STRENGTH, card.strength), *weaknesses), hero=hero
    )


def odds(one: Side, other: Side) -> float:
    """The chance that `one` wins, with ties rolled again."""
    return _odds(one.dice, other.dice, one.bonus - other.bonus)


def goons_lost(table: Table, side: Side, count: int | None) -> dict[int, int]:
    """Each gang of a side loses so many, or with None, all. Goons stop at none (BG05)."""
    assert side.seat is not None
    goons, spared = table.goons[side.seat], table.level(side.seat, Knack.TOUGH_GOONS)
    return {
        gang: min(goons[gang], max(0, (goons[gang] if count is None else count) - spared))
        for gang in side.units
        if gang != VILLAIN
    }


def crew_of(table: Table, seat: int, units: tuple[int, ...], occasion: Knack | None) -> Side:
    bonuses, per_level = [], {occasion: 2}
    if VILLAIN in units:
        bonuses.append(Bonus(Source.VILLAIN, VILLAIN_STRENGTH))
        per_level[Knack.STRONG_VILLAIN] = 2
    if units != (VILLAIN,):
        bonuses.append(Bonus(Source.GOONS, sum(table.goons[seat][unit] for unit in units)))
        per_level[Knack.STRONG_GANGS] = 1
    for skill in table.skills[seat]:
        if skill is not None and (knack := table.pack.skills[skill].effect) in per_level:
            bonuses.append(Bonus(Source.SKILL, per_level.pop(knack) * table.level(seat, knack), skill))
    return Side(tuple(bonuses), seat, units)


@lru_cache(4096)
def _odds(dice: int, other_dice: int, lead: int) -> float:
    margins = Counter({lead: 1})
    for sign in [1] * dice + [-1] * other_dice:
        rolled = Counter[int]()
        for margin, ways in margins.items():
            rolled.update({margin + sign * face: ways for face in range(1, 7)})
        margins = rolled
    return sum(ways for margin, ways in margins.items() if margin > 0) / (margins.total() - margins[0])
