"""The schema of an Event Master pack."""

from dataclasses import astuple, dataclass
from enum import IntEnum, auto
from functools import cached_property
from typing import Annotated

from game.content import Between, Shorthand, keyword_of
from game.core import Keyword
from game.games.event_master.rules.wording import ABILITIES, VERBS
from game.rules.cards import Card
from game.rules.characters import Persona, check_characters
from game.rules.rulebook import (
    Amount,
    BasePack,
    Copies,
    check_amount,
    check_size,
    fill_in,
    in_words,
    rules_text,
)

MOST_OBJECTIVES = 20
LARGEST_EVENT = 12

Count = Annotated[int, Between(0, 6)]


class Kind(IntEnum):
    """EM06: the types of equipment."""

    VIDEO = 0
    SOUND = 1
    LIGHT = 2
    BRANDING = 3


class Purpose(Keyword):
    HINDER = auto()
    IMPROVE = auto()
    MITIGATE = auto()


class Verb(Keyword):
    DISCARD_PIECE = auto()
    TAKE_PIECE = auto()
    SWAP_PIECES = auto()
    GIVE_PIECE = auto()
    DISCARD_EMPLOYEE = auto()
    DELAY = auto()
    SEE_OBJECTIVE = auto()
    SALVAGE = auto()
    TAKE_FROM_WAREHOUSE = auto()
    CLEAR = auto()
    EXTRA_WORK = auto()
    DRAW = auto()


UNAIMED_VERBS = {Verb.EXTRA_WORK, Verb.DRAW}
"""These take a number instead of a target."""


class Ability(Keyword):
    GUARD = auto()
    GATEKEEPER = auto()
    PUNCTUAL = auto()
    BIGGER_REFILL = auto()
    FREE_REMOVAL = auto()
    WILD = auto()
    DRAW_ON_BUILD = auto()


@dataclass(frozen=True)
class Effect(Shorthand):
    verb: Verb
    amount: Amount = 1

    def __post_init__(self) -> None:
        check_amount(self.verb, self.amount, UNAIMED_VERBS)


@dataclass(frozen=True, kw_only=True)
class Design:
    name: str
    flavour: str = ""
    picture: str = ""


@dataclass(frozen=True, kw_only=True)
class Equipment(Design):
    type: Kind
    copies: Copies = 1


@dataclass(frozen=True, kw_only=True)
class Action(Design):
    purpose: Purpose
    text: str = rules_text("effects")
    effects: tuple[Effect, ...]
    copies: Copies = 1

    def __post_init__(self) -> None:
        if not self.effects:
            raise ValueError(f"{self.name} has no effects")
        if sum(effect.verb not in UNAIMED_VERBS for effect in self.effects) > 1:
            raise ValueError(f"only one effect of {self.name} may need a target")
        sentences = (
            in_words(VERBS[keyword_of(each.verb.name)], each.amount) for each in self.effects_in_order
        )
        fill_in(self, text=" ".join(sentences))

    @cached_property
    def main_verb(self) -> Verb:
        """The one that says what the card is played on."""
        return min((effect.verb for effect in self.effects), key=lambda verb: verb in UNAIMED_VERBS)

    @cached_property
    def effects_in_order(self) -> tuple[Effect, ...]:
        """The aimed effect goes first, while its target is sure to be there."""
        return tuple(sorted(self.effects, key=lambda effect: effect.verb is not self.main_verb))


@dataclass(frozen=True, kw_only=True)
class Employee(Design):
    text: str = rules_text("ability")
    ability: Ability
    copies: Copies = 1

    def __post_init__(self) -> None:
        fill_in(self, text=ABILITIES[keyword_of(self.ability.name)])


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
class Pack(BasePack):
    managers: tuple[Persona, ...]
    objectives: tuple[Objective, ...]
    equipment: tuple[Equipment, ...]
    actions: tuple[Action, ...] = ()
    employees: tuple[Employee, ...] = ()

    def __post_init__(self) -> None:
        check_characters(self.managers, "managers")
        check_size(len(self.draw_pile))
        if not 4 <= len(self.objectives) <= MOST_OBJECTIVES:
            raise ValueError(f"a pack needs from 4 to {MOST_OBJECTIVES} Objectives")
        for kind in Kind:
            stock = sum(design.copies for design in self.equipment if design.type is kind)
            for objective in self.objectives:
                if any(objective.needs(players)[kind] > stock for players in (2, 3, 4)):
                    raise ValueError(f"{objective.name} needs more {kind.name.lower()} than the pack holds")

    @cached_property
    def designs(self) -> tuple[Equipment | Action | Employee | Objective, ...]:
        """Every design, in the order that gives a card its number."""
        return *self.equipment, *self.actions, *self.employees, *self.objectives

    @cached_property
    def draw_pile(self) -> tuple[Card, ...]:
        designs = enumerate(self.designs)
        return tuple(
            card
            for card, design in designs
            if not isinstance(design, Objective)
            for _ in range(design.copies)
        )

    @cached_property
    def objective_cards(self) -> range:
        return range(len(self.designs) - len(self.objectives), len(self.designs))

    @cached_property
    def event_sizes(self) -> dict[int, dict[Card, int]]:
        """For each number of players, how many pieces each Objective needs."""
        return {
            players: {card: sum(self.objective(card).needs(players)) for card in self.objective_cards}
            for players in (2, 3, 4)
        }

    def is_equipment(self, card: Card) -> bool:
        return card < len(self.equipment)

    def kind_of(self, card: Card) -> Kind:
        return self.equipment[card].type

    def action(self, card: Card) -> Action:
        return self.actions[card - len(self.equipment)]

    def ability_of(self, card: Card) -> Ability:
        return self.employees[card - len(self.equipment) - len(self.actions)].ability

    def objective(self, card: Card) -> Objective:
        return self.objectives[card - self.objective_cards.start]
