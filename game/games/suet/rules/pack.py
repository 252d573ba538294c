"""The schema of a SUET pack. Cards are data made of verbs, so no code names a card."""

from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property

from game.content import Shorthand, keyword_of
from game.core import Keyword
from game.games.suet.rules.wording import POWERS, SETBACKS, VERBS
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


class Colour(IntEnum):
    RED = 0
    BLUE = 1
    GREEN = 2
    PURPLE = 3


class Aim(Keyword):
    """What a card is played on."""

    SELF = auto()
    RIVAL = auto()
    ANYONE = auto()
    OWN_COMPONENT = auto()
    RIVAL_COMPONENT = auto()
    MARKET_CARD = auto()
    DISCARDED_CARD = auto()
    ANNOUNCEMENT = auto()
    NOTHING = auto()


class Verb(Keyword):
    BLOCK = auto()
    CHEAT = auto()
    LOOK = auto()
    DRAW = auto()
    EXTRA_PLAYS = auto()
    REPAIR = auto()
    REPAIR_ALL = auto()
    BREAK = auto()
    STEAL_COMPONENT = auto()
    RETURN_COMPONENT = auto()
    SELL_COMPONENT = auto()
    DESTROY_COMPONENT = auto()
    STEAL_CARD = auto()
    DISCARD_RANDOM = auto()
    TRADE_HANDS = auto()
    REDRAW_HAND = auto()
    TURN_OVER = auto()
    HINDER = auto()
    TAKE_FROM_MARKET = auto()
    TAKE_FROM_DISCARD = auto()
    LOSE_PLAY = auto()


AIMS = {
    Verb.BLOCK: Aim.ANNOUNCEMENT,
    Verb.CHEAT: Aim.NOTHING,
    Verb.LOOK: Aim.RIVAL,
    Verb.DRAW: Aim.SELF,
    Verb.EXTRA_PLAYS: Aim.SELF,
    Verb.REPAIR: Aim.OWN_COMPONENT,
    Verb.REPAIR_ALL: Aim.SELF,
    Verb.BREAK: Aim.RIVAL_COMPONENT,
    Verb.STEAL_COMPONENT: Aim.RIVAL_COMPONENT,
    Verb.RETURN_COMPONENT: Aim.RIVAL_COMPONENT,
    Verb.SELL_COMPONENT: Aim.RIVAL_COMPONENT,
    Verb.DESTROY_COMPONENT: Aim.RIVAL_COMPONENT,
    Verb.STEAL_CARD: Aim.RIVAL,
    Verb.DISCARD_RANDOM: Aim.RIVAL,
    Verb.TRADE_HANDS: Aim.RIVAL,
    Verb.REDRAW_HAND: Aim.ANYONE,
    Verb.TURN_OVER: Aim.ANYONE,
    Verb.HINDER: Aim.RIVAL,
    Verb.TAKE_FROM_MARKET: Aim.MARKET_CARD,
    Verb.TAKE_FROM_DISCARD: Aim.DISCARDED_CARD,
    Verb.LOSE_PLAY: Aim.RIVAL,
}
SELFISH_VERBS = {verb for verb, aim in AIMS.items() if aim is Aim.SELF}
"""These fall on the card's player, whatever its target."""
COUNTED_VERBS = {Verb.DRAW, Verb.EXTRA_PLAYS, Verb.STEAL_CARD, Verb.DISCARD_RANDOM}
SETBACK_VERBS = {
    Verb.BREAK,
    Verb.RETURN_COMPONENT,
    Verb.SELL_COMPONENT,
    Verb.DESTROY_COMPONENT,
    Verb.DISCARD_RANDOM,
    Verb.REDRAW_HAND,
    Verb.HINDER,
    Verb.LOSE_PLAY,
}


class Power(Keyword):
    """What one end of an Enhancement card does while it is uppermost."""

    FREE_REPAIR = auto()
    FREE_BUILD = auto()
    BIGGER_HAND = auto()
    SECOND_DRAW = auto()
    REPAIR_COST = auto()
    BUILD_COST = auto()
    SMALLER_HAND = auto()
    NO_BUYING = auto()


@dataclass(frozen=True)
class Effect(Shorthand):
    verb: Verb
    amount: Amount = 1

    def __post_init__(self) -> None:
        check_amount(self.verb, self.amount, COUNTED_VERBS)


@dataclass(frozen=True, kw_only=True)
class Flavoured:
    flavour_name: str = ""
    flavour: str = ""
    picture: str = ""


@dataclass(frozen=True, kw_only=True)
class Component(Flavoured):
    colour: Colour
    KNOWN_BY = ("colour",)

    def __post_init__(self) -> None:
        if not self.flavour_name:
            raise ValueError("`flavour-name` is missing")


@dataclass(frozen=True, kw_only=True)
class Trick(Flavoured):
    """A card that is played for its effects: an Instant, an Action or a Setback."""

    name: str
    text: str = rules_text("effects")
    effects: tuple[Effect, ...]
    copies: Copies = 1

    def __post_init__(self) -> None:
        if not self.effects:
            raise ValueError(f"{self.name} has no effects")
        for effect in self.effects:
            if not self.may_use(effect.verb):
                kind = type(self).__name__.lower()
                raise ValueError(f"`{keyword_of(effect.verb.name)}` can't be used among the {kind}s")
        if len(self.effects) > 1 and self.verbs & {Verb.CHEAT, Verb.LOSE_PLAY}:
            raise ValueError("`cheat` and `lose-play` must be a card's only effect")
        if not isinstance(self, Setback) and len({AIMS[verb] for verb in self.verbs} - {Aim.SELF}) > 1:
            aimed = " and ".join(sorted(f"`{keyword_of(each.name)}`" for each in self.verbs - SELFISH_VERBS))
            raise ValueError(
                f"the effects of {self.name} need different kinds of target: {aimed} can't share a card"
            )
        wording = SETBACKS if isinstance(self, Setback) else VERBS
        sentences = (in_words(wording[keyword_of(each.verb.name)], each.amount) for each in self.effects)
        fill_in(self, flavour_name=self.name, text=" ".join(sentences))

    def may_use(self, verb: Verb) -> bool:
        raise NotImplementedError

    @cached_property
    def verbs(self) -> frozenset[Verb]:
        return frozenset(effect.verb for effect in self.effects)

    @cached_property
    def aim(self) -> Aim:
        aims = (AIMS[effect.verb] for effect in self.effects)
        return next((aim for aim in aims if aim is not Aim.SELF), Aim.SELF)

    @cached_property
    def aimed_verbs(self) -> tuple[Verb, ...]:
        return tuple(effect.verb for effect in self.effects if AIMS[effect.verb] is self.aim)

    @cached_property
    def repairs(self) -> bool:
        return Verb.REPAIR in self.verbs or Verb.REPAIR_ALL in self.verbs


@dataclass(frozen=True, kw_only=True)
class Instant(Trick):
    def may_use(self, verb: Verb) -> bool:
        return verb is not Verb.LOSE_PLAY


@dataclass(frozen=True, kw_only=True)
class Action(Trick):
    def may_use(self, verb: Verb) -> bool:
        return verb not in (Verb.BLOCK, Verb.CHEAT, Verb.LOSE_PLAY)


@dataclass(frozen=True, kw_only=True)
class Setback(Trick):
    def may_use(self, verb: Verb) -> bool:
        return verb in SETBACK_VERBS


@dataclass(frozen=True, kw_only=True)
class End(Flavoured):
    name: str
    text: str = rules_text("power", "amount")
    power: Power
    amount: Amount = 2
    """How far `bigger-hand` and `smaller-hand` move the Maximum Hand."""

    def __post_init__(self) -> None:
        fill_in(self, flavour_name=self.name, text=in_words(POWERS[keyword_of(self.power.name)], self.amount))


@dataclass(frozen=True, kw_only=True)
class Enhancement:
    enhancement: End
    hindrance: End
    copies: Copies = 1
    KNOWN_BY = "enhancement", "name"

    def end(self, hindering: bool) -> End:
        return self.hindrance if hindering else self.enhancement


Design = Component | Trick | Enhancement


def _check_set(components: tuple[Component, ...], whose: str) -> None:
    if sorted(component.colour for component in components) != list(Colour):
        raise ValueError(f"{whose} needs exactly one Component of each colour")


@dataclass(frozen=True, kw_only=True)
class Genius(Persona):
    symbol: str
    device: str
    device_picture: str = ""
    victory: str = ""
    components: tuple[Component, ...]

    def __post_init__(self) -> None:
        _check_set(self.components, self.name)
        super().__post_init__()


@dataclass(frozen=True, kw_only=True)
class Pack(BasePack):
    geniuses: tuple[Genius, ...]
    market_set: tuple[Component, ...]
    deck_set: tuple[Component, ...]
    instants: tuple[Instant, ...] = ()
    actions: tuple[Action, ...] = ()
    setbacks: tuple[Setback, ...] = ()
    enhancements: tuple[Enhancement, ...] = ()

    def __post_init__(self) -> None:
        _check_set(self.market_set, "`market-set`")
        _check_set(self.deck_set, "`deck-set`")
        check_characters(self.geniuses, "geniuses")
        check_size(len(self.cards_in_play(tuple(range(len(self.geniuses))))))

    @cached_property
    def designs(self) -> tuple[Design, ...]:
        """Every design, in the order that gives a card its number."""
        owned = (component for genius in self.geniuses for component in genius.components)
        tricks = *self.instants, *self.actions, *self.setbacks
        return *owned, *self.market_set, *self.deck_set, *tricks, *self.enhancements

    @cached_property
    def answers(self) -> dict[Card, Instant]:
        """The Instants that can be played by themselves, which a Cheat can't."""
        return {
            card: design
            for card, design in enumerate(self.designs)
            if isinstance(design, Instant) and design.aim is not Aim.NOTHING
        }

    @cached_property
    def cheats(self) -> frozenset[Card]:
        return frozenset(card for card in range(len(self.designs)) if self.does(card, Verb.CHEAT))

    @cached_property
    def colours(self) -> dict[Card, Colour]:
        """Of the Components, and no other cards."""
        designs = enumerate(self.designs)
        return {card: design.colour for card, design in designs if isinstance(design, Component)}

    @cached_property
    def powers(self) -> dict[Card, tuple[Power, Power]]:
        """Of each Enhancement card: the right way up, and hindering."""
        return {
            card: (design.enhancement.power, design.hindrance.power)
            for card, design in enumerate(self.designs)
            if isinstance(design, Enhancement)
        }

    @cached_property
    def _owners(self) -> tuple[int | None, ...]:
        owned = [genius for genius in range(len(self.geniuses)) for _ in Colour]
        return *owned, *[None] * (len(self.designs) - len(owned))

    @cached_property
    def _common_cards(self) -> tuple[Card, ...]:
        return tuple(
            card
            for card, design in enumerate(self.designs)
            if self.genius_of(card) is None
            for _ in range(1 if isinstance(design, Component) else design.copies)
        )

    @property
    def opening_market(self) -> range:
        start = len(self.geniuses) * len(Colour)
        return range(start, start + len(Colour))

    def genius_of(self, card: Card) -> int | None:
        """Whose set a card belongs to; None for Universal Components and all other cards."""
        return self._owners[card]

    def cards_in_play(self, geniuses: tuple[int, ...]) -> list[Card]:
        """Only the Component sets of geniuses in play enter the Deck (SU01)."""
        return [*(card for card, owner in enumerate(self._owners) if owner in geniuses), *self._common_cards]

    def is_component(self, card: Card) -> bool:
        return card in self.colours

    def colour_of(self, card: Card) -> Colour:
        return self.colours[card]

    def trick(self, card: Card) -> Trick:
        design = self.designs[card]
        assert isinstance(design, Trick)
        return design

    def end_of(self, card: Card, hindering: bool) -> End:
        design = self.designs[card]
        assert isinstance(design, Enhancement)
        return design.end(hindering)

    def does(self, card: Card, verb: Verb) -> bool:
        design = self.designs[card]
        return isinstance(design, Trick) and verb in design.verbs
