"""The schema of an Event Master pack."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, field, replace
from functools import cached_property
from typing import Annotated

from game.content import Between, keyword_of
from game.content.keywords import UNWRITTEN, BadValue
from game.content.words import later
from game.games.event_master.rules.language import LANGUAGE
from game.games.event_master.rules.pieces import Kind as Kind
from game.games.event_master.rules.pieces import Piece
from game.games.event_master.rules.pieces import Purpose as Purpose
from game.rules.cards import Card
from game.rules.characters import Persona, check_characters
from game.rules.language.scripts import PARTS, EffectsLine, Line, Lines, OldPower, Scripted, ScriptedPack
from game.rules.language.vocabulary import Source
from game.rules.rulebook import BasePack, Copies, check_size, rules_text

MOST_OBJECTIVES = 20
LARGEST_EVENT = 12

Count = Annotated[int, Between(0, 6)]

_FIRST_UNAIMED = {"draw", "extra-work"}
_FIRST_AIMED = {
    *("discard-piece", "take-piece", "swap-pieces", "give-piece", "discard-employee"),
    *("delay", "see-objective", "salvage", "take-from-warehouse", "clear"),
}
"""Format 1 allowed one of these on a card, and did it before the others."""
_FIRST_TRIGGER = OldPower("draw-on-build", "I build a matching piece", "draw")


@dataclass(frozen=True, kw_only=True)
class Design:
    name: str
    flavour: str = ""
    picture: str = ""


@dataclass(frozen=True, kw_only=True)
class Equipment(Design):
    type: Kind
    also: tuple[Kind, ...] = ()
    """Other types that it may count as instead (EM23)."""
    copies: Copies = 1


@dataclass(frozen=True, kw_only=True)
class Action(Design, Scripted):
    LANGUAGE, SECTION = LANGUAGE, "actions"

    purpose: Purpose
    text: str = rules_text(*PARTS, "answer")
    answer: bool = False
    """It is played against a rival's Action, and at no other time (EM22)."""
    cost: Line = ""
    only_if: Line = ""
    effects: EffectsLine = ""
    copies: Copies = 1
    aims_first: bool = field(default=False, metadata=UNWRITTEN)
    """Its effects happen in format 1's order."""

    def __post_init__(self) -> None:
        if not (self.effects or self.text):
            raise ValueError(f"{self.name} has no effects")
        Scripted.__post_init__(self)
        if not self.answer and (answers := self.script.verbs & {"cancel", "redirect"}):
            raise BadValue("effects", f"`{min(answers)}` works only in an answer; add `answer: yes`")

    def lines(self) -> Lines:
        lines = super().lines()
        if not self.aims_first:
            return lines
        return lines._replace(
            effects=", ".join(sorted(self.effects.split(", "), key=lambda each: each not in _FIRST_AIMED))
        )

    def wording(self, say: Callable[[str], str], level: int | None = None) -> str:
        text = super().wording(say, level)
        return say(later("Answer: {text}")).format(text=text) if self.answer and text else text

    def in_format_1(self) -> "Action":
        first, *others = (item.partition(" ")[0] for item in self.effects.split(", "))
        aimed = [each for each in others if each not in _FIRST_UNAIMED]
        if first not in _FIRST_UNAIMED or len(aimed) != 1 or aimed[0] not in _FIRST_AIMED:
            return self
        return replace(self, aims_first=True, text=self.text if self.has_own_text else "")


@dataclass(frozen=True, kw_only=True)
class Employee(Design, Scripted):
    LANGUAGE, SECTION, POWER_KEY = LANGUAGE, "employees", "ability"
    OLD_POWER = _FIRST_TRIGGER

    text: str = rules_text(*PARTS, "ability")
    ability: Line = ""
    when: Line = ""
    cost: Line = ""
    only_if: Line = ""
    effects: EffectsLine = ""
    copies: Copies = 1

    def __post_init__(self) -> None:
        if not (self.ability or self.effects or self.when or self.text):
            raise ValueError(f"{self.name} needs an `ability`, or a `when` with its `effects`")
        if keyword_of(self.ability) == _FIRST_TRIGGER.name:
            object.__setattr__(self, "ability", _FIRST_TRIGGER.name)
        Scripted.__post_init__(self)
        for name in "wild", "counts-as":
            if any(grant.condition for grant in self.script.grants.get(name, ())):
                raise BadValue("ability", f"`{name}` always holds, so it can't go with a condition")
        if not all(grant.words for grant in self.script.grants.get("counts-as", ())):
            raise BadValue("ability", "`counts-as` needs a type, as in `counts as Light`")

    def lines(self) -> Lines:
        lines, old = super().lines(), _FIRST_TRIGGER
        if (others := old.taken_from(self.ability)) == self.ability:
            return lines
        if self.when:
            raise BadValue("ability", f"`{old.name}` is a `when` itself, and a card has only one")
        return lines._replace(when=old.when, effects=old.effects, powers=others)

    @cached_property
    def lends(self) -> frozenset[Kind]:
        """The types that its piece may count as, beside its own."""
        grants = self.script.grants
        named = (Kind[word.upper()] for grant in grants.get("counts-as", ()) for word in grant.words)
        return frozenset(Kind if "wild" in grants else named)


@dataclass(frozen=True, kw_only=True)
class Manager(Persona, Scripted):
    LANGUAGE, SECTION, POWER_KEY = LANGUAGE, "managers", "power"

    text: str = rules_text(*PARTS, "power")
    power: Line = ""
    when: Line = ""
    cost: Line = ""
    only_if: Line = ""
    effects: EffectsLine = ""

    def __post_init__(self) -> None:
        Persona.__post_init__(self)
        Scripted.__post_init__(self)


@dataclass(frozen=True, kw_only=True)
class Needs:
    video: Count = 0
    sound: Count = 0
    light: Count = 0
    branding: Count = 0

    def __post_init__(self) -> None:
        if not 1 <= sum(self.by_kind) <= LARGEST_EVENT:
            raise ValueError(f"an Objective should need from 1 to {LARGEST_EVENT} pieces")

    @cached_property
    def by_kind(self) -> tuple[int, ...]:
        return astuple(self)


@dataclass(frozen=True, kw_only=True)
class Objective(Design):
    two: Needs
    three: Needs
    four: Needs

    def needs(self, players: int) -> tuple[int, ...]:
        """EM04: how many of each `Kind`."""
        return (self.two, self.three, self.four)[players - 2].by_kind


@dataclass(frozen=True, kw_only=True)
class Pack(BasePack, ScriptedPack):
    managers: tuple[Manager, ...]
    objectives: tuple[Objective, ...]
    equipment: tuple[Equipment, ...]
    actions: tuple[Action, ...] = ()
    employees: tuple[Employee, ...] = ()

    def __post_init__(self) -> None:
        if self.format == 1:
            object.__setattr__(self, "actions", tuple(each.in_format_1() for each in self.actions))
        check_characters(self.managers, "managers")
        check_size(len(self.draw_pile))
        if not 4 <= len(self.objectives) <= MOST_OBJECTIVES:
            raise ValueError(f"a pack needs from 4 to {MOST_OBJECTIVES} Objectives")
        for kind in Kind:
            stock = sum(design.copies for design in self.equipment if kind in (design.type, *design.also))
            for objective in self.objectives:
                if any(objective.needs(players)[kind] > stock for players in (2, 3, 4)):
                    raise ValueError(f"{objective.name} needs more {kind.name.lower()} than the pack holds")

    @cached_property
    def designs(self) -> tuple[Equipment | Action | Employee | Objective, ...]:
        """Every design, in the order that gives a card its number."""
        return *self.equipment, *self.actions, *self.employees, *self.objectives

    @cached_property
    def scripted(self) -> tuple[Design | Manager, ...]:
        return *self.designs, *self.managers

    @cached_property
    def talents(self) -> tuple[tuple[Source, ...], ...]:
        """For each manager, their power as a source, if they have one."""
        managers = enumerate(self.managers, len(self.designs))
        return tuple(() if each.script.is_blank else (Source(number),) for number, each in managers)

    def card_of(self, source: int) -> Card | None:
        """None for a manager."""
        return source if source < len(self.designs) else None

    @cached_property
    def draw_pile(self) -> tuple[Card, ...]:
        """A card with only a `text` is not dealt."""
        designs = enumerate(self.designs)
        return tuple(
            card
            for card, design in designs
            if isinstance(design, Equipment) or (isinstance(design, Scripted) and not design.script.is_blank)
            for _ in range(design.copies)
        )

    @cached_property
    def objective_cards(self) -> range:
        return range(len(self.designs) - len(self.objectives), len(self.designs))

    @cached_property
    def event_sizes(self) -> dict[int, dict[Card, int]]:
        """For each number of players, how many pieces each Objective needs."""
        return {players: {card: sum(each[card]) for card in each} for players, each in self.needs.items()}

    @cached_property
    def needs(self) -> dict[int, dict[Card, tuple[int, ...]]]:
        """For each number of players, what each Objective needs."""
        return {
            players: {card: self.objective(card).needs(players) for card in self.objective_cards}
            for players in (2, 3, 4)
        }

    @cached_property
    def answers(self) -> tuple[Card, ...]:
        return tuple(
            card for card in sorted({*self.draw_pile}) if getattr(self.designs[card], "answer", False)
        )

    @cached_property
    def kinds(self) -> tuple[tuple[Kind, ...], ...]:
        """For each card, the types printed on it."""
        return tuple(
            tuple(sorted({each.type, *each.also})) if isinstance(each, Equipment) else ()
            for each in self.designs
        )

    def kinds_on(self, piece: Piece) -> tuple[Kind, ...]:
        """What it may count as towards an Objective."""
        if piece.employee is None or not (lent := self.employee(piece.employee).lends):
            return self.kinds[piece.card]
        return tuple(sorted(lent.union(self.kinds[piece.card])))

    def section_of(self, card: Card) -> str:
        return getattr(self.designs[card], "SECTION", "equipment")

    def is_equipment(self, card: Card) -> bool:
        return card < len(self.equipment)

    def kind_of(self, card: Card) -> Kind:
        return self.equipment[card].type

    def action(self, card: Card) -> Action:
        return self.actions[card - len(self.equipment)]

    def employee(self, card: Card) -> Employee:
        return self.employees[card - len(self.equipment) - len(self.actions)]

    def objective(self, card: Card) -> Objective:
        return self.objectives[card - self.objective_cards.start]
