"""Random cards from the whole grammar, in each game's own words, so a new word is tried by itself."""

import contextlib
import random
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache

from game.games import find_game
from game.rules.language.scripts import Scripted
from game.rules.language.vocabulary import CHOOSE, IMMUNE, PLAYER

PLAYERS = (
    "I",
    "a rival",
    "any player",
    "the leader",
    "the player to my left",
    "each rival",
    "everyone",
    "they",
)
OWNERS = (
    "my",
    "a rival's",
    "the right neighbour's",
    "any",
    "the leader's",
    "each rival's",
    "everyone's",
    "their",
)
COMPARISONS = "at least 1", "at least 2", "at most 2", "exactly 1", "no", "fewest", "most"
DEEPEST = 2


class Writer:
    """Some of what it writes is refused, such as a `they` with nobody chosen."""

    def __init__(self, language, chance):
        self.language, self.chance = language, chance

    def one(self, things):
        return self.chance.choice([*things])

    def maybe(self, odds, words):
        return words if self.chance.random() < odds else ""

    def some(self, write, between):
        return between.join(write() for _ in range(self.one((1, 1, 1, 2, 2, 3))))

    def filters(self, noun):
        known = [*noun.filters] if noun else []
        return " ".join(self.chance.sample(known, min(len(known), self.one((0, 0, 0, 1, 1, 2)))))

    def things(self):
        noun = self.one(self.language.nouns.values())
        return f"{self.filters(noun)} {noun.name}"

    def per(self):
        return self.maybe(0.1, f"per {self.maybe(0.4, self.one(OWNERS))} {self.things()}")

    def test(self):
        if self.language.facts and self.chance.random() < 0.3:
            return f"{self.maybe(0.3, 'not')} {self.one(self.language.facts)}"
        who = self.maybe(0.4, f"{self.one(PLAYERS)} has")
        return f"{self.maybe(0.1, 'not')} {who} {self.one(COMPARISONS)} {self.things()}"

    def condition(self):
        return self.test() + self.maybe(0.2, f" and {self.test()}")

    def deed(self):
        verb = self.one(each for each in self.language.verbs.values() if each.listed)
        amounts = ["2", "3", str(verb.most), "d6", *["L", "2L"] * self.language.has_levels]
        amounts += ["all", "all", "it"] * (verb.noun is not PLAYER)
        whose = self.maybe(0.3 * verb.noun.owned, self.one(OWNERS))
        return f"{verb.name} {self.maybe(0.4, self.one(amounts))} {whose} {self.filters(verb.noun)}"

    def effect(self, depth=0):
        def inner():
            return f"({self.some(lambda: self.effect(depth + 1), self.one((', ', ' and ', ' then ')))})"

        match self.one(range(12)) if depth < DEEPEST else None:
            case 0:
                return f"either {inner()} or {inner()}{self.maybe(0.2, f' or {inner()}')}"
            case 1:
                return f"may {self.maybe(0.4, f'{self.cost()} to {self.deed()}') or inner()}"
            case 2 | 3:
                condition = self.one((self.condition(), f"roll {self.one(range(1, 7))}{self.one('++-')}"))
                return f"if {condition} then {inner()}{self.maybe(0.5, f' else {inner()}')}"
            case 4 | 5:
                return f"{self.one(PLAYERS)} {inner()}"
        return f"{self.deed()} {self.per()}"

    def effects(self):
        return self.some(self.effect, ", ")

    def cost(self):
        return self.deed() + self.maybe(0.2, f", {self.deed()}")

    def when(self):
        name = self.one([*self.language.moments, CHOOSE, CHOOSE])
        noun, who = self.language.moments[name].noun, self.maybe(0.5, self.one(PLAYERS))
        return f"{who} {name} {self.filters(noun)} {self.maybe(0.3, 'once a turn')}"

    def power(self):
        name = self.one(self.language.powers)
        power, words = self.language.powers[name], ""
        if name == IMMUNE:
            words = self.some(lambda: self.one(self.language.verbs), " or ")
        if power.amount:
            words = f"{self.maybe(0.5, self.one('1239'))} {self.per()}"
        return f"{name} {words} {self.filters(power.noun)} {self.maybe(0.25, f'if {self.condition()}')}"

    def parts(self, design):
        """A line for each that its kind of design may have."""
        lines = {
            "effects": self.effects(),
            "cost": self.maybe(0.3, self.cost()),
            "only_if": self.maybe(0.25, self.condition()),
            "answer": self.chance.random() < 0.25,
            "text": "",
        }
        if design.POWER_KEY:
            has_power, has_trigger = self.one(((1, 0), (0, 1), (0, 1), (1, 1)))
            lines |= {"when": self.when()} if has_trigger else dict.fromkeys(("when", "effects", "cost"), "")
            lines[design.POWER_KEY] = self.some(self.power, ", ") * has_power
        keys = {each.name for each in fields(design)} & lines.keys()
        return {key: " ".join(it.split()) if isinstance(it := lines[key], str) else it for key in keys}


def random_design(design, chance):
    writer = Writer(design.LANGUAGE, chance)
    while True:
        with contextlib.suppress(ValueError):
            return replace(design, **writer.parts(design))


def with_designs(value, change):
    """Every design that has lines, wherever it lies in a pack, goes through `change`."""
    if isinstance(value, Scripted):
        return change(value)
    if isinstance(value, tuple):
        return tuple(with_designs(each, change) for each in value)
    if is_dataclass(value):
        return replace(
            value, **{it.name: with_designs(getattr(value, it.name), change) for it in fields(value)}
        )
    return value


@lru_cache(64)
def random_pack(game, seed, share=0.75):
    """The standard pack, with that share of its cards, powers and characters rewritten."""
    chance = random.Random(seed)
    return with_designs(
        find_game(game).load_pack(),
        lambda design: random_design(design, chance) if chance.random() < share else design,
    )
