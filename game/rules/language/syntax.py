"""What a line of the card language becomes. It is plain data, so steps that hold it copy and save."""

from dataclasses import dataclass
from enum import auto

from game.core import Keyword, quick, unique


class Who(Keyword):
    OWN = auto()
    """Whoever is carrying out the effect."""
    PLAYER = auto()
    """The card's player, inside an effect that another carries out."""
    THEY = auto()
    """The player last chosen, or the one who set a trigger off."""
    RIVAL = auto()
    ANYONE = auto()
    LEADER = auto()
    LEFT = auto()
    """The next to play."""
    RIGHT = auto()
    EACH_RIVAL = auto()
    EVERYONE = auto()


CHOSEN = frozenset({Who.RIVAL, Who.ANYONE, Who.LEADER, Who.LEFT, Who.RIGHT})
SEVERAL = frozenset({Who.EACH_RIVAL, Who.EVERYONE})


@dataclass(frozen=True, slots=True)
class Count:
    """How many things of a kind somebody has."""

    noun: str
    who: Who = Who.OWN
    filters: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Amount:
    """`number`, times whichever of the others are given."""

    number: int = 1
    by_level: bool = False
    by_die: bool = False
    per: Count | None = None

    @property
    def is_fixed(self) -> bool:
        return not (self.by_level or self.by_die or self.per)


ONE = Amount()


class Comparison(Keyword):
    AT_LEAST = auto()
    AT_MOST = auto()
    EXACTLY = auto()
    FEWEST = auto()
    MOST = auto()


@dataclass(frozen=True, slots=True)
class Test:
    """One part of a condition."""


@dataclass(frozen=True, slots=True)
class Compare(Test):
    count: Count
    how: Comparison
    number: int = 0


@dataclass(frozen=True, slots=True)
class IsSo(Test):
    fact: str


@dataclass(frozen=True, slots=True)
class RollsAtLeast(Test):
    face: int


@dataclass(frozen=True, slots=True)
class Not(Test):
    test: Test


Condition = tuple[Test, ...]
"""All must hold."""


@dataclass(frozen=True, slots=True)
class Effect:
    pass


Effects = tuple[Effect, ...]


class Reach(Keyword):
    CHOICE = auto()
    ALL = auto()
    SAME = auto()
    """The thing last chosen."""


@dataclass(frozen=True, slots=True)
class Do(Effect):
    verb: str
    who: Who
    """Whose things, or which player, it falls on."""
    amount: Amount = ONE
    filters: tuple[str, ...] = ()
    reach: Reach = Reach.CHOICE


@dataclass(frozen=True, slots=True)
class As(Effect):
    """Another player carries these out, and makes the choices."""

    who: Who
    effects: Effects


@dataclass(frozen=True, slots=True)
class Either(Effect):
    """An empty option is to do nothing."""

    options: tuple[Effects, ...]


@dataclass(frozen=True, slots=True)
class If(Effect):
    condition: Condition
    then: Effects
    otherwise: Effects = ()

    @property
    def rolls(self) -> bool:
        tests = (test.test if isinstance(test, Not) else test for test in self.condition)
        return any(isinstance(test, RollsAtLeast) for test in tests)


@dataclass(frozen=True, slots=True)
class Paying(Effect):
    cost: Effects
    effects: Effects


@dataclass(frozen=True, slots=True)
class Grant:
    """A lasting power. `words` are the filters or verbs that it names."""

    power: str
    amount: Amount = ONE
    words: tuple[str, ...] = ()
    condition: Condition = ()


@dataclass(frozen=True, slots=True)
class Trigger:
    moment: str
    who: Who = Who.OWN
    filters: tuple[str, ...] = ()
    once: bool = False
    """In a turn, or in a round where the game has those."""


@dataclass(frozen=True, slots=True)
class Target:
    """What an effect falls on."""


@dataclass(frozen=True, slots=True)
class Owned(Target):
    seat: int


@unique
@dataclass(frozen=True, slots=True, weakref_slot=True)
class AtSeat(Owned):
    pass


@unique
@dataclass(frozen=True, slots=True, weakref_slot=True)
class AtCard(Target):
    """A card in a pile or a hand. The verb says which."""

    card: int


@quick
@dataclass(frozen=True, slots=True)
class Cast:
    """Who is carrying out some effects, and what has been chosen so far."""

    seat: int
    player: int
    """Whose card or power it is."""
    source: int
    """An index into the pack's `scripted`."""
    target: Target | None = None
    them: int | None = None
    level: int = 1
    at: Target | None = None
    """Where the source lies, if that matters to it."""

    def aimed(self, target: Target | None, them: int | None) -> "Cast":
        return Cast(self.seat, self.player, self.source, target, them, self.level, self.at)

    def done_by(self, seat: int) -> "Cast":
        return Cast(seat, self.player, self.source, self.target, self.them, self.level, self.at)
