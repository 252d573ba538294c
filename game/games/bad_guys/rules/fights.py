"""What each side brings to a fight, and so its odds (BG18, BG24)."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.table import VILLAIN, Phase, Table
from game.games.bad_guys.rules.targets import Occasion
from game.rules.language.selecting import holds
from game.rules.language.syntax import Cast

VILLAIN_STRENGTH = 5

_FIGHTING_POWERS: dict[str, Callable[[Occasion], bool]] = {
    "strong": lambda fight: True,
    "strong-villain": lambda fight: VILLAIN in fight.units,
    "strong-gangs": lambda fight: fight.units != (VILLAIN,),
    "hero-bane": lambda fight: fight.hero is not None,
    "defence": lambda fight: fight.hero is None and not fight.attacking,
    "offence": lambda fight: fight.hero is None and fight.attacking,
}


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
    """Which of the pack's `scripted`, a villain's power counting as a skill, or of the hero's weaknesses."""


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


def against_rival(
    table: Table, seat: int, units: tuple[int, ...], rival: int, space: Space
) -> tuple[Side, Side]:
    """The attacker and the defender, if these units moved onto the rival's."""
    attack, defence = Occasion(space, units, attacking=True), Occasion(space, table.units_at(rival, space))
    return crew_of(table, seat, attack), crew_of(table, rival, defence)


def meeting(table: Table, units: tuple[int, ...], hero: Cape, space: Space) -> Occasion:
    """In step 3 the units are attacking the hero; in step 4 it has landed on them."""
    return Occasion(space, units, table.phase is not Phase.HEROES, hero)


def against_hero(
    table: Table, seat: int, units: tuple[int, ...], hero: Cape, space: Space
) -> tuple[Side, Side]:
    """These units, and the hero."""
    card, fight = table.pack.heroes[hero], meeting(table, units, hero, space)
    bonuses, lurer = [Bonus(Source.STRENGTH, card.strength)], table.lured_by[hero]
    for index in table.weaknesses_shown[hero]:
        if holds(
            table, card.weaknesses[index].condition, Cast(seat, seat, table.pack.hero_source(hero), fight)
        ):
            bonuses.append(Bonus(Source.WEAKNESS, -card.weaknesses[index].amount, index))
    if lurer is not None and lurer != seat and not fight.attacking:
        bonuses += _bonuses(table, lurer, "strong-lure", fight)
    return crew_of(table, seat, fight), Side(tuple(bonuses), hero=hero)


def odds(one: Side, other: Side) -> float:
    """The chance that `one` wins, with ties rolled again."""
    return _odds(one.dice, other.dice, one.bonus - other.bonus)


def goons_lost(table: Table, seat: int, fight: Occasion, count: int | None) -> dict[int, int]:
    """Each gang in the fight loses so many, or with None, all. Goons stop at none (BG05)."""
    goons, spared = table.goons[seat], table.power(seat, "tough-goons", fight)
    return {
        gang: min(goons[gang], max(0, (goons[gang] if count is None else count) - spared))
        for gang in fight.units
        if gang != VILLAIN
    }


def crew_of(table: Table, seat: int, fight: Occasion) -> Side:
    bonuses, units = [], fight.units
    if VILLAIN in units:
        bonuses.append(Bonus(Source.VILLAIN, VILLAIN_STRENGTH))
    if units != (VILLAIN,):
        bonuses.append(Bonus(Source.GOONS, sum(table.goons[seat][unit] for unit in units)))
    for power, counts in _FIGHTING_POWERS.items():
        if power in table.pack.granted and counts(fight):
            bonuses += _bonuses(table, seat, power, fight)
    return Side(tuple(bonuses), seat, units)


def _bonuses(table: Table, seat: int, power: str, fight: Occasion) -> list[Bonus]:
    return [Bonus(Source.SKILL, amount, source) for source, amount in table.grants(seat, power, fight)]


@lru_cache(4096)
def _odds(dice: int, other_dice: int, lead: int) -> float:
    margins = Counter({lead: 1})
    for sign in [1] * dice + [-1] * other_dice:
        rolled = Counter[int]()
        for margin, ways in margins.items():
            rolled.update({margin + sign * face: ways for face in range(1, 7)})
        margins = rolled
    return sum(ways for margin, ways in margins.items() if margin > 0) / (margins.total() - margins[0])
