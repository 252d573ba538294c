"""The smallest game that speaks the card language: each seat has coloured gems, whole or cracked."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from game.core import Ask, Move
from game.rules.hands import CardState, blank_memories
from game.rules.language import piles, resolving, scripts, triggers
from game.rules.language.scripts import Scripted, ScriptedPack
from game.rules.language.syntax import Owned, Who
from game.rules.language.vocabulary import Fact, Filter, Language, Moment, Noun, Power, Source

TOY = Language({}, has_levels=True)


@dataclass(frozen=True, slots=True)
class AtGem(Owned):
    colour: str


def _coloured(colour):
    return Filter(colour, lambda table, cast, at: at.colour == colour, "colour")


def _is_whole(table, cast, at):
    return at not in table.cracked


GEM = TOY.noun(
    Noun(
        "gem",
        "gem",
        "gems",
        lambda table, seat: [AtGem(seat, colour) for colour in table.gems[seat]],
        filters={name: _coloured(name) for name in ("red", "blue")} | {"whole": Filter("whole", _is_whole)},
    )
)
piles.teach(TOY, {"odd": Filter("odd", lambda table, cast, at: at.card % 2 == 1)})
TOY.powers["shine"] = Power("you shine at +{digits}", "2L")
TOY.moments["gem-cracks"] = Moment("{whose} {thing} cracks", GEM)
TOY.moments["gem-mended"] = Moment("{whose} {thing} is mended", GEM)
TOY.facts["my-turn"] = Fact("it is your turn", lambda table, cast: table.turn == cast.seat)


@TOY.verb("crack", "crack {what}", noun=GEM, who=Who.RIVAL, needs=_is_whole)
def _crack(state, cast, at, amount):
    state.cracked.add(at)
    triggers.fire(state, "gem-cracks", at.seat, at, by=cast.player)


@TOY.verb("mend", "mend {what}", noun=GEM, needs=lambda *where: not _is_whole(*where), keeps_targets=True)
def _mend(state, cast, at, amount):
    state.cracked.remove(at)
    triggers.fire(state, "gem-mended", at.seat, at)


@TOY.verb("steal-gem", "take {what}", noun=GEM, who=Who.RIVAL, between_two=True)
def _steal(state, cast, at, amount):
    state.gems[at.seat].remove(at.colour)
    state.gems[cast.seat].append(at.colour)


@dataclass(frozen=True)
class Trick(Scripted):
    LANGUAGE, SECTION = TOY, "tricks"
    effects: str = ""
    cost: str = ""
    only_if: str = ""
    name: str = "Trick"
    text: str = ""


@dataclass(frozen=True)
class Charm(Trick):
    SECTION, POWER_KEY = "charms", "power"
    when: str = ""
    power: str = ""


@dataclass(frozen=True)
class Pack(ScriptedPack):
    designs: tuple

    @cached_property
    def scripted(self):
        return self.designs


@dataclass(frozen=True, slots=True)
class Wait(Ask):
    def options(self, state):
        return [Move(), *triggers.uses(state, self.seat)]

    def answer(self, state, move):
        state.then(self)
        triggers.use(state, self.seat, move)


@dataclass(kw_only=True)
class Toy(CardState):
    LANGUAGE: ClassVar = TOY
    pack: Pack
    gems: list
    cracked: set = field(default_factory=set)
    level: int = 1

    def sources(self, seat):
        """Seat 1 has every charm."""
        return [Source(number, self.level) for number in range(1, len(self.pack.designs)) if seat == 1]

    def standing(self, seat):
        return len(self.gems[seat])

    def check_for_win(self):
        pass

    def copy(self):
        return self.copy_of_cards()


def table(trick, *charms, gems=("red", "red blue", "blue"), hands=((), (), ()), luck=1):
    return Toy(
        luck=luck,
        players=3,
        stack=[Wait(0)],
        deck=list(range(10, 30)),
        hands=[list(hand) for hand in hands],
        memories=blank_memories(3),
        pack=Pack((Trick(trick) if isinstance(trick, str) else trick, *charms)),
        gems=[each.split() for each in gems],
    )


def play(state, target=None):
    """Seat 0 plays the trick: on `target`, or on all that it could be played on, which must be one thing."""
    (target,) = [each for each in scripts.aims(state, 0, 0) if target in (None, each)]
    resolving.perform(state, state.pack.scripts[0].aimed, scripts.played_on(0, 0, target))
    return state.advance()
