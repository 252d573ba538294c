"""A card's parts together: as lines in a pack, and compiled."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple

from game.content import keyword_of
from game.content.keywords import MAX_TEXT, BadValue, CardLine
from game.content.words import Worded, later
from game.core import shared
from game.rules.language.parser import Parser
from game.rules.language.phrases import without_yaml
from game.rules.language.selecting import can_pay, candidates, choices, could, holds
from game.rules.language.syntax import (
    CHOSEN,
    SEVERAL,
    Amount,
    As,
    Cast,
    Condition,
    Do,
    Effect,
    Effects,
    Either,
    Grant,
    If,
    Owned,
    Paying,
    Reach,
    Target,
    Trigger,
    Who,
)
from game.rules.language.vocabulary import CHOOSE, IMMUNE, PLAYER, Language, Table, at_seat
from game.rules.language.wording import Wording, sentence

Line = Annotated[str, CardLine()]
EffectsLine = Annotated[str, CardLine(is_list=True)]
PARTS = "cost", "only-if", "when", "effects"
"""With the key of a design's powers, those that its rules text follows."""

_READERS: dict[str, Callable[[Parser], object]] = {
    "cost": Parser.cost,
    "only-if": Parser.condition,
    "when": Parser.trigger,
}


class OldPower(NamedTuple):
    """A word that format 1 had among the powers, and that stands for a `when` with its effects."""

    name: str
    when: str
    effects: str

    def taken_from(self, powers: str) -> str:
        return ",".join(each for each in powers.split(",") if keyword_of(each) != self.name)


class Lines(NamedTuple):
    cost: str
    only_if: str
    when: str
    effects: str
    powers: str


@dataclass(frozen=True)
class Script:
    cost: Effects = ()
    condition: Condition = ()
    trigger: Trigger | None = None
    effects: Effects = ()
    grants: dict[str, tuple[Grant, ...]] = field(default_factory=dict)
    lead: Do | As | None = None
    """The effect whose target is chosen as the card is played. Any others are chosen as they resolve."""
    aimed: Effects = ()
    """The effects, with the lead falling on the cast's target."""
    on_target: Effects = ()
    """Those of `aimed` of which one must work: the lead and those that share its target, or else all."""
    tags: frozenset[str] = frozenset()
    """Of the verbs among its effects."""

    @property
    def is_blank(self) -> bool:
        """It has only a `text`, so it can be printed but not played."""
        return not (self.effects or self.grants)

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(do.verb for do in _each_do(self.cost + self.effects))

    @cached_property
    def falls_on_all(self) -> bool:
        """Some effect reaches every rival, whatever the card is played on."""
        return any(each.who in SEVERAL for each in _parts(self.effects))


def _parts(effects: Effects) -> Iterator[Do | As]:
    for effect in effects:
        match effect:
            case Do():
                yield effect
            case As(_, inner):
                yield effect
                yield from _parts(inner)
            case Either(options):
                yield from _parts(sum(options, ()))
            case If(_, then, otherwise):
                yield from _parts(then + otherwise)
            case Paying(cost, inner):
                yield from _parts(cost + inner)


def _each_do(effects: Effects) -> Iterator[Do]:
    return (each for each in _parts(effects) if isinstance(each, Do))


own_cast = shared(Cast)


@shared
def played_on(seat: int, source: int, target: Target) -> Cast:
    """The cast with which to perform a script's `aimed`."""
    return Cast(seat, seat, source, target, target.seat if isinstance(target, Owned) else None)


def aims(table: Table, seat: int, source: int) -> list[Target]:
    """What a card could be played on: its player, if it needs no target. `may_play` is asked apart."""
    script, cast = table.pack.scripts[source], own_cast(seat, seat, source)
    if script.lead is None:
        return [at_seat(seat)] if could(table, script.effects, cast, seat) else []
    if len(script.on_target) == 1:
        return choices(table, script.lead, cast)
    found = dict.fromkeys(candidates(table, script.lead, cast))
    return [each for each in found if could(table, script.on_target, played_on(seat, source, each))]


def may_play(table: Table, seat: int, source: int) -> bool:
    """Its condition holds, and its cost can be paid. The card itself must be out of the hand."""
    script, cast = table.pack.scripts[source], own_cast(seat, seat, source)
    return holds(table, script.condition, cast) and can_pay(table, script.cost, cast)


def _with_lead(language: Language, script: Script) -> Script:
    effects = script.effects
    for index, effect in enumerate(effects):
        if isinstance(effect, Do | As) and (aimed := _as_lead(language, effect)):
            rest = effects[index + 1 :]
            sharers = _sharers(language, rest) if len(aimed) == 1 else ()
            whole = *effects[:index], *aimed, *rest
            return replace(script, lead=effect, aimed=whole, on_target=(aimed[0], *sharers))
        if not _leaves_targets(language, effect):
            break
    return replace(script, aimed=effects, on_target=effects)


def _as_lead(language: Language, effect: Do | As) -> Effects:
    if isinstance(effect, As):
        return (replace(effect, who=Who.THEY),) if effect.who in CHOSEN else ()
    verb, amount = language.verbs[effect.verb], effect.amount
    if effect.reach is not Reach.CHOICE or effect.who in SEVERAL or verb.noun.open_count:
        return ()
    if (verb.noun is PLAYER and effect.who not in CHOSEN) or not (verb.counted or amount.is_fixed):
        return ()
    first = replace(effect, who=Who.THEY) if verb.noun is PLAYER else replace(effect, reach=Reach.SAME)
    if verb.counted or amount.number == 1:
        return (first,)
    return replace(first, amount=Amount()), replace(effect, amount=Amount(amount.number - 1))


def _leaves_targets(language: Language, effect: Effect) -> bool:
    if not isinstance(effect, Do):
        return False
    verb = language.verbs[effect.verb]
    return verb.keeps_targets and (verb.noun is PLAYER or effect.reach is Reach.ALL)


def _sharers(language: Language, effects: Effects) -> Effects:
    found = []
    for effect in effects:
        if isinstance(effect, Do | As) and (
            effect.who is Who.THEY or getattr(effect, "reach", 0) is Reach.SAME
        ):
            found.append(effect)
        elif not _leaves_targets(language, effect):
            break
    return tuple(found)


@lru_cache(1 << 12)
def _compile(kind: Any, cost: str, only_if: str, when: str, effects: str, powers: str) -> Script:
    def read(key: str, line: str, part: Callable[[Parser], Any], blank: Any = ()) -> Any:
        if len(line) > MAX_TEXT:
            raise BadValue(key, f"`{key}` is longer than {MAX_TEXT} characters")
        try:
            return part(Parser(kind.LANGUAGE, line, kind.SECTION)) if line else blank
        except ValueError as error:
            raise BadValue(key, f"in `{key}`, {error}") from error

    trigger = read("when", when, Parser.trigger, None)
    condition = read("only-if", only_if, lambda each: each.condition(trigger))
    grants: dict[str, tuple[Grant, ...]] = {}
    for grant in read(kind.POWER_KEY, powers, Parser.powers):
        grants[grant.power] = (
            *grants.get(grant.power, ()),
            replace(grant, condition=condition + grant.condition),
        )
    script = Script(
        read("cost", cost, Parser.cost),
        condition,
        trigger,
        read("effects", effects, lambda each: each.effects(trigger, is_victim=kind.STRIKES)),
        grants,
    )
    tags = (tag for do in _each_do(script.effects) for tag in kind.LANGUAGE.verbs[do.verb].tags)
    script = replace(script, tags=frozenset(tags))
    return script if kind.POWER_KEY or kind.STRIKES else _with_lead(kind.LANGUAGE, script)


class Scripted(Worded):
    """A base for a pack's frozen dataclasses, each of which declares as fields the parts that it may have."""

    LANGUAGE: ClassVar[Language]
    SECTION: ClassVar[str]
    """Its list in a pack, for the words that only some may use."""
    POWER_KEY: ClassVar[str] = ""
    """The field with its lasting powers. With one, its effects wait for a `when`."""
    STRIKES: ClassVar[bool] = False
    """Its effects are carried out by its victim."""
    OLD_POWER: ClassVar[OldPower | None] = None

    name: str
    cost: str = ""
    only_if: str = ""
    when: str = ""
    effects: str = ""

    def __post_init__(self) -> None:
        for key in filter(None, ("effects", self.POWER_KEY)):
            if line := getattr(self, key):
                object.__setattr__(self, key, self._tidied(line))
        script = self.script
        if self.POWER_KEY and bool(script.effects) != bool(script.trigger):
            missing = (
                "`when`, such as `when: I choose`" if script.effects else "`effects` to go with its `when`"
            )
            raise ValueError(f"{self.name} needs {missing}")
        if script.cost and not script.effects:
            raise BadValue("cost", f"{self.name} has a `cost`, but no `effects` to pay for")
        if not self.text:
            object.__setattr__(self, "text", self.wording(str))

    @classmethod
    def understands(cls, key: str, cell: str) -> bool:
        """In format 1, a spreadsheet could have a `Cost` or `When` column of its own, which was not read."""
        read = _READERS.get(key)
        try:
            return not read or bool(read(Parser(cls.LANGUAGE, cell, cls.SECTION)))
        except ValueError:
            return False

    @property
    def power_line(self) -> str:
        return getattr(self, self.POWER_KEY, "")

    def lines(self) -> Lines:
        """As they are to be read. A design overrides this where an older format meant something else."""
        return Lines(self.cost, self.only_if, self.when, self.effects, self.power_line)

    @cached_property
    def script(self) -> Script:
        kind: Any = type(self)
        return _compile(kind, *self.lines())

    def wording(self, say: Callable[[str], str], level: int | None = None) -> str:
        script, words = self.script, Wording(self.LANGUAGE, say, level)
        parts = [sentence(words.grant(grant)) for some in script.grants.values() for grant in some]
        if script.trigger:
            return " ".join([*parts, sentence(self._triggered(words, script.trigger))])
        if script.condition and script.effects:
            parts.append(
                words.fill(later("Only if {condition}."), condition=words.condition(script.condition))
            )
        if script.cost:
            parts.append(words.fill(later("Cost: {what}."), what=words.effects(script.cost)))
        if self.STRIKES and script.effects:
            struck = words.made(later("its victim must {what}"), words.to_do(script.effects), Who.THEY)
            return " ".join([*parts, sentence(struck)])
        return " ".join([*parts, words.sentences(script.effects)]).strip()

    def _triggered(self, words: Wording, trigger: Trigger) -> str:
        script = self.script
        effects: Effects = (Paying(script.cost, script.effects),) if script.cost else script.effects
        if script.cost or trigger.moment == CHOOSE:
            effects = (Either((effects, ())),)
        if script.condition:
            effects = (If(script.condition, effects),)
        return words.fill(later("{when}, {what}"), when=words.trigger(trigger), what=words.effects(effects))

    def _tidied(self, line: str) -> str:
        """A bare verb or power gets its one spelling, so that packs which differ only in that are equal."""

        def tidy(item: str) -> str:
            found = re.fullmatch(r"(\D+?)[\s:]*(\d*)", item)
            name = keyword_of(found[1]) if found else ""
            language = self.LANGUAGE
            is_known = name in language.verbs or name in language.powers or name in language.aliases
            if not (found and is_known):
                return item
            return name if name in language.verbs and found[2] == "1" else f"{name} {found[2]}".strip()

        items = re.split("[,;]", without_yaml(line))
        return ", ".join(tidy(item.strip()) for item in items if item.strip())


class Conditional:
    """A base for a pack's dataclass whose `when` is a condition, and not a moment."""

    LANGUAGE: ClassVar[Language]


class ScriptedPack:
    """A base for a game's pack. What no card in it asks for, the rules need not look for."""

    @cached_property
    def scripted(self) -> Sequence[Any]:
        """The designs that sources are numbered by. A card that does nothing may be among them."""
        raise NotImplementedError

    @cached_property
    def scripts(self) -> tuple[Script, ...]:
        return tuple(each.script if isinstance(each, Scripted) else Script() for each in self.scripted)

    @cached_property
    def granted(self) -> frozenset[str]:
        return frozenset(name for script in self.scripts for name in script.grants)

    @cached_property
    def steady(self) -> frozenset[str]:
        """The powers that depend on nothing but where their sources lie."""
        every = (grant for script in self.scripts for some in script.grants.values() for grant in some)
        return self.granted - {each.power for each in every if each.condition or each.amount.per}

    @cached_property
    def resisted(self) -> frozenset[str]:
        immunities = (grant for script in self.scripts for grant in script.grants.get(IMMUNE, ()))
        return frozenset(verb for grant in immunities for verb in grant.words)

    @cached_property
    def awaited(self) -> dict[str, bool]:
        """The moments that any trigger waits for, and whether one does so on another player's account."""
        triggers = [script.trigger for script in self.scripts if script.trigger]
        watched = {each.moment for each in triggers if each.who is not Who.OWN}
        return {each.moment: each.moment in watched for each in triggers}
