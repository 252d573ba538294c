"""The nouns, verbs, powers, moments and facts that one game adds to the card language.

Each is defined once, with what it does and how it is said. Sentences are English templates, marked with
`later`; `wording` says what may stand between their braces.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from game.content.words import later
from game.core import shared
from game.rules.language.limits import MOST_AMOUNT
from game.rules.language.phrases import Phrases
from game.rules.language.syntax import AtCard, AtSeat, Cast, Target, Who

at_seat, at_card = shared(AtSeat), shared(AtCard)

Deed = TypeVar("Deed", bound=Callable[[Any, Cast, Any, int], None])


class Source(NamedTuple):
    """A card or a character whose powers and trigger are in force."""

    number: int
    """An index into the pack's `scripted`."""
    level: int = 1
    at: Target | None = None


class Table(Protocol):
    """What the language asks of a game. A view answers as well as a state."""

    LANGUAGE: ClassVar["Language"]

    @property
    def players(self) -> int: ...
    @property
    def pack(self) -> Any:
        """A `ScriptedPack`."""

    def sources(self, seat: int) -> Sequence[Source]: ...
    def standing(self, seat: int) -> int:
        """The leader has the highest."""


class Filter(NamedTuple):
    """A word that narrows a noun. Its test asks about no power, since a power's condition may use it."""

    adjective: str
    """It goes before the noun, unless it has a `{thing}` to say where that goes."""
    test: Callable[[Any, Cast, Any], bool]
    group: str = ""
    """Of several filters in one group, such as colours, any one is enough."""
    alone: str = ""
    """For a word that picks out one thing of the doer's own: how that is said, as in `this piece`."""
    only_in: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Noun:
    """A kind of thing that verbs fall on and conditions count."""

    name: str
    one: str
    many: str
    find: Callable[[Any, int], Sequence[Target]]
    """Those that a seat has, or if nobody owns them, those open to it. Copies are listed each time."""
    _: KW_ONLY
    owned: bool = True
    filters: dict[str, Filter] = field(default_factory=dict)
    alike: bool = False
    """One player may have several that are the same target."""
    open_count: Callable[[Any, int], int] | None = None
    """Only for things that their owner alone can see: how many, which anyone may know."""


PLAYER = Noun("player", later("player"), later("players"), lambda table, seat: (at_seat(seat),))
"""For verbs that fall on a player, and those that need no target at all."""


@dataclass(frozen=True, eq=False)
class Verb:
    name: str
    sentence: str
    do: Callable[[Any, Cast, Any, int], None]
    """(state, cast, target, amount). `cast.target` is still the target before this one."""
    _: KW_ONLY
    noun: Noun = PLAYER
    who: Who = Who.OWN
    """Whom or whose it falls on, where a card doesn't say."""
    needs: Callable[[Any, Cast, Any], int] | None = None
    """Whether it would work on a target, by what is public. A count, if a cost may ask for no more."""
    counted: bool = False
    """An amount is how much is done to one target, and not how many targets there are."""
    most: int = MOST_AMOUNT
    sample: int = 1
    """The amount that the workshop's menus first offer it with."""
    is_price: bool = False
    """It makes a natural cost, so the menus offer it first there."""
    between_two: bool = False
    """It makes no sense on oneself."""
    lack: str = ""
    """Why a card that begins with it has nothing to be played on, for the table to say."""
    keeps_targets: bool = False
    """It leaves later effects' targets where they are, so those can be chosen as the card is played."""
    only_in: tuple[str, ...] = ()
    """The sections of a pack that may use it; by default, all."""
    usual_filters: tuple[str, ...] = ()
    """Where a card gives none."""
    tags: Collection[str] = ()
    """What rules and tables may ask of a card, so that they name no verb."""
    listed: bool = True
    """False for the second half of a verb with two targets, which only that verb may start."""

    @cached_property
    def is_reflexive(self) -> bool:
        """It is something that a player does, so aiming it at a rival makes them do it."""
        return bool(self.noun.open_count) or (self.noun is PLAYER and "{who" not in self.sentence)


class Power(NamedTuple):
    """A number or a permission that the rules ask for by name."""

    sentence: str
    amount: str = ""
    """Where a card gives none, such as `2` or `2L`. Empty if it takes no number."""
    noun: Noun | None = None
    """Whose filters it may name."""
    only_in: tuple[str, ...] = ()


class Moment(NamedTuple):
    """Something that happens to a player, or that they do."""

    sentence: str
    noun: Noun | None = None
    """What it happens to, which the effects may call `it`."""


class Fact(NamedTuple):
    """A condition that is no count."""

    sentence: str
    test: Callable[[Any, Cast], bool]
    denial: str = ""
    """Its sentence after `not`, where the usual one would be clumsy."""


IMMUNE, CHOOSE = "immune", "choose"


def _is_leading(table: Table, cast: Cast) -> bool:
    return table.standing(cast.seat) == max(map(table.standing, range(table.players)))


class Language:
    def __init__(self, phrases: Phrases, *, by_rounds: bool = False, has_levels: bool = False) -> None:
        self.phrases, self.by_rounds, self.has_levels = {**phrases}, by_rounds, has_levels
        self.nouns: dict[str, Noun] = {}
        self.verbs: dict[str, Verb] = {}
        self.facts = {
            "leading": Fact(later("nobody is ahead of you"), _is_leading, later("a rival is ahead of you"))
        }
        self.powers = {IMMUNE: Power(later("rivals cannot {what}"))}
        self.moments = {CHOOSE: Moment(later("once in each of your turns"))}
        self.aliases: dict[str, str] = {}
        """Other ways to say a whole clause, such as the names that format 1 has."""

    def are_alternatives(self, one: str, other: str) -> bool:
        """Whether they are filters of one group, such as two colours."""
        holders: list[Verb | Power | Moment] = [
            *self.verbs.values(),
            *self.powers.values(),
            *self.moments.values(),
        ]
        nouns = *self.nouns.values(), *(each.noun for each in holders if each.noun)
        pairs = ((noun.filters.get(one), noun.filters.get(other)) for noun in nouns)
        return any(first and second and first.group == second.group != "" for first, second in pairs)

    def noun(self, noun: Noun) -> Noun:
        self.nouns[noun.name] = noun
        return noun

    def verb(self, name: str, sentence: str, **traits: Any) -> Callable[[Deed], Deed]:
        """Decorates what the verb does. `traits` are `Verb`'s other fields."""

        def define(do: Deed) -> Deed:
            self.verbs[name] = Verb(name, sentence, do, **traits)
            return do

        return define
