"""The schema of a SUET pack. Cards are lines of the card language, so no code names a card."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from game.content.keywords import BadValue
from game.games.suet.rules.language import LANGUAGE
from game.rules.cards import Card
from game.rules.characters import Persona, check_characters
from game.rules.language.scripts import PARTS, EffectsLine, Line, Scripted, ScriptedPack
from game.rules.language.vocabulary import Source
from game.rules.rulebook import Amount, BasePack, Copies, check_size, fill_in, rules_text

CHEAT = "cheat"
REPAIRS, TURNS_OVER = "repairs", "turns over"
"""Tags of verbs."""


class Colour(IntEnum):
    RED = 0
    BLUE = 1
    GREEN = 2
    PURPLE = 3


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
class Trick(Flavoured, Scripted):
    """A card that is played for its effects: an Instant, an Action or a Setback."""

    LANGUAGE = LANGUAGE

    name: str
    text: str = rules_text(*PARTS)
    effects: EffectsLine = ""
    copies: Copies = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        script = self.script
        if script.is_blank and not self.text:
            raise BadValue(
                "effects", f"`effects` is missing from {self.name}; to print it only, give a `text`"
            )
        if CHEAT in script.verbs and (self.effects != CHEAT or script.cost or script.condition):
            raise BadValue("effects", "`cheat` must be a card's only effect, with no `cost` or `only-if`")
        fill_in(self, flavour_name=self.name)

    @property
    def is_blank(self) -> bool:
        return self.script.is_blank


@dataclass(frozen=True, kw_only=True)
class Priced(Trick):
    cost: Line = ""
    only_if: Line = ""


@dataclass(frozen=True, kw_only=True)
class Instant(Priced):
    SECTION = "instants"


@dataclass(frozen=True, kw_only=True)
class Action(Priced):
    SECTION = "actions"


@dataclass(frozen=True, kw_only=True)
class Setback(Trick):
    SECTION, STRIKES = "setbacks", True


@dataclass(frozen=True, kw_only=True)
class Lasting(Scripted):
    """What stays in force: a genius, or one end of an Enhancement card."""

    LANGUAGE, POWER_KEY = LANGUAGE, "power"

    name: str
    text: str = rules_text("power", *PARTS)
    power: Line = ""
    when: Line = ""
    only_if: Line = ""
    cost: Line = ""
    effects: EffectsLine = ""


@dataclass(frozen=True, kw_only=True)
class End(Lasting, Flavoured):
    SECTION = "enhancements"

    text: str = rules_text("power", "amount", *PARTS)
    amount: Amount = 2
    """For a `bigger-hand` or `smaller-hand` that gives no number itself."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.script.is_blank and not self.text:
            raise ValueError(f"`power` is missing from {self.name}; to print it only, give a `text`")
        fill_in(self, flavour_name=self.name)

    @property
    def power_line(self) -> str:
        bare = r"(?i)((bigger|smaller)[\s_-]+hand)(?=\s*(,|$))"
        return re.sub(bare, rf"\1 {self.amount}", self.power)


@dataclass(frozen=True, kw_only=True)
class Enhancement:
    enhancement: End
    hindrance: End
    copies: Copies = 1
    KNOWN_BY = "enhancement", "name"

    def end(self, hindering: bool) -> End:
        return self.hindrance if hindering else self.enhancement

    @property
    def name(self) -> str:
        return self.enhancement.name

    @property
    def is_blank(self) -> bool:
        return self.enhancement.script.is_blank or self.hindrance.script.is_blank


Design = Component | Trick | Enhancement


def _check_set(components: tuple[Component, ...], whose: str) -> None:
    if sorted(component.colour for component in components) != list(Colour):
        raise ValueError(f"{whose} needs exactly one Component of each colour")


@dataclass(frozen=True, kw_only=True)
class Genius(Lasting, Persona):
    SECTION = "geniuses"

    symbol: str
    device: str
    device_picture: str = ""
    victory: str = ""
    components: tuple[Component, ...]

    def __post_init__(self) -> None:
        _check_set(self.components, self.name)
        Persona.__post_init__(self)
        super().__post_init__()


@dataclass(frozen=True, kw_only=True)
class Pack(BasePack, ScriptedPack):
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
    def scripted(self) -> tuple[Design | End | Genius, ...]:
        """The cards by their numbers, then each Enhancement card's two ends, then the geniuses."""
        ends = (each.end(hindering) for each in self.enhancements for hindering in (False, True))
        return *self.designs, *ends, *self.geniuses

    @cached_property
    def ends(self) -> dict[Card, tuple[Source, Source]]:
        """Of each Enhancement card: the right way up, and hindering."""
        first = len(self.designs)
        cards = enumerate(range(first - len(self.enhancements), first))
        return {card: (Source(first + 2 * index), Source(first + 2 * index + 1)) for index, card in cards}

    @cached_property
    def talents(self) -> tuple[tuple[Source, ...], ...]:
        """For each genius, their power as a source, if they have one."""
        geniuses = enumerate(self.geniuses, len(self.scripted) - len(self.geniuses))
        return tuple(() if each.script.is_blank else (Source(number),) for number, each in geniuses)

    @cached_property
    def powers_by_genius(self) -> list[dict[tuple[Card, bool] | None, frozenset[str]]]:
        """The names of the powers in force with each end of an Enhancement card up, and with none."""
        ends = {(card, up): self.end_of(card, up).script.grants for card in self.ends for up in (False, True)}
        return [
            {key: frozenset({*each.script.grants, *grants}) for key, grants in [(None, {}), *ends.items()]}
            for each in self.geniuses
        ]

    def card_of(self, source: int) -> Card | None:
        """None for a genius."""
        if source < len(self.designs):
            return source
        return next((card for card, ends in self.ends.items() if Source(source) in ends), None)

    @cached_property
    def answers(self) -> dict[Card, Instant]:
        """The Instants that can be played by themselves, which a Cheat can't."""
        return {
            card: design
            for card, design in enumerate(self.designs)
            if isinstance(design, Instant) and not design.is_blank and card not in self.cheats
        }

    @cached_property
    def cheats(self) -> frozenset[Card]:
        return frozenset(card for card in range(len(self.designs)) if CHEAT in self.scripts[card].verbs)

    @cached_property
    def colours(self) -> dict[Card, Colour]:
        """Of the Components, and no other cards."""
        designs = enumerate(self.designs)
        return {card: design.colour for card, design in designs if isinstance(design, Component)}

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
            for _ in range(1 if isinstance(design, Component) else design.copies * (not design.is_blank))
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

    def does(self, card: Card, tag: str) -> bool:
        """Whether any verb among its effects has this tag."""
        return tag in self.scripts[card].tags
