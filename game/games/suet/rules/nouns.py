"""What a SUET card can fall on or count, and the words that narrow each.

A noun is written `Word|Word` where the plain word, as a heading, has a translation without forms.
"""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.content.words import later
from game.core import shared
from game.games.suet.rules.language import LANGUAGE
from game.games.suet.rules.pack import Action, Colour, Component, Enhancement, Instant, Pack, Setback
from game.games.suet.rules.pieces import MARKET, Announcement, AtAnnouncement, AtComponent, Lab, Part
from game.rules.cards import Place
from game.rules.hands import DISCARDS
from game.rules.language import piles
from game.rules.language.syntax import As, AtSeat, Cast, Do, Effect
from game.rules.language.vocabulary import PLAYER, Filter, Noun, at_card, at_seat


class Table(Protocol):
    """What these ask of a state or a view."""

    @property
    def pack(self) -> Pack: ...
    @property
    def labs(self) -> Sequence[Lab]: ...
    @property
    def pending(self) -> tuple[Announcement, ...]: ...
    def announcement(self, number: int) -> Announcement | None: ...


at_component, at_announcement = shared(AtComponent), shared(AtAnnouncement)

_COLOURS = later("red"), later("blue"), later("green"), later("purple")
_KINDS = {
    Action: later("Action"),
    Instant: later("Instant"),
    Setback: later("Setback"),
    Enhancement: later("Enhancement"),
    Component: later("Component"),
}


def part_at(table: Table, at: AtComponent) -> Part | None:
    """None once it has left that Lab."""
    part = table.labs[at.seat].parts[at.colour]
    return part if part and part.card == at.card else None


def is_whole(table: Table, cast: Cast, at: AtComponent) -> bool:
    part = table.labs[at.seat].parts[at.colour]
    return part is not None and not part.broken and part.card == at.card


def is_broken(table: Table, cast: Cast, at: AtComponent) -> bool:
    part = table.labs[at.seat].parts[at.colour]
    return part is not None and part.broken and part.card == at.card


def is_incoming(table: Table, cast: Cast, at: AtAnnouncement) -> bool:
    """Somebody else has aimed it at this seat, or at one of its Components."""
    announcement = table.announcement(at.number)
    return announcement is not None and announcement.victim == cast.seat


def _is_cheated(table: Table, cast: Cast, at: AtComponent) -> bool:
    return (part := part_at(table, at)) is not None and part.cheat is not None


def _is_universal(table: Table, cast: Cast, at: Any) -> bool:
    return table.pack.is_component(at.card) and table.pack.genius_of(at.card) is None


def _coloured(colour: Colour) -> Filter:
    return Filter(_COLOURS[colour], lambda table, _, at: table.pack.colours.get(at.card) is colour, "colour")


def _kinds(design_at: Callable[[Any, Any], object]) -> dict[str, Filter]:
    def of_kind(kind: type) -> Filter:
        return Filter(_KINDS[kind], lambda table, cast, at: type(design_at(table, at)) is kind, "kind")

    return {kind.__name__.lower(): of_kind(kind) for kind in _KINDS}


def _announced_design(table: Table, at: AtAnnouncement) -> object:
    """A Component with a Cheat counts as the Cheat (SU33)."""
    announcement = table.announcement(at.number)
    return announcement and table.pack.designs[announcement.cards[0]]


def _components(table: Table, seat: int) -> list[AtComponent]:
    found = []
    for part in table.labs[seat].parts:
        if part:
            found.append(at_component(seat, table.pack.colours[part.card], part.card))
    return found


def _announcements(table: Table, seat: int) -> list[AtAnnouncement]:
    if not table.pending:
        return []
    return [at_announcement(each.number) for each in table.pending if not (each.resolving or each.repair)]


def _lab_card(hindering: bool) -> Callable[[Table, int], list[AtSeat]]:
    def find(table: Table, seat: int) -> list[AtSeat]:
        upgrade = table.labs[seat].upgrade
        return [at_seat(seat)] if upgrade and upgrade.hindering == hindering else []

    return find


OF_A_PART = {"universal": Filter(later("Universal"), _is_universal)}
OF_A_PART |= {colour.name.lower(): _coloured(colour) for colour in Colour}
_OF_A_CARD = OF_A_PART | _kinds(lambda table, at: table.pack.designs[at.card])
_IN_A_LAB = {
    "whole": Filter(later("whole"), is_whole),
    "broken": Filter(later("broken"), is_broken),
    "cheated": Filter(later("cheated"), _is_cheated),
}

CARD = piles.teach(LANGUAGE, _OF_A_CARD)
COMPONENT = LANGUAGE.noun(
    Noun(
        "component",
        later("Component|Component"),
        later("Components"),
        _components,
        filters=_IN_A_LAB | OF_A_PART,
    )
)
ENHANCEMENT = LANGUAGE.noun(
    Noun(
        "enhancement",
        later("Enhancement|Enhancement"),
        later("Enhancements|Enhancements"),
        _lab_card(hindering=False),
    )
)
HINDRANCE = LANGUAGE.noun(
    Noun("hindrance", later("Hindrance|Hindrance"), later("Hindrances"), _lab_card(hindering=True))
)
FOR_SALE = LANGUAGE.noun(
    Noun(
        "market-component",
        later("Component from the Black Market"),
        later("Components from the Black Market"),
        lambda table, seat: [*map(at_card, table.market)],
        owned=False,
        filters=OF_A_PART,
    )
)
DISCARDED = LANGUAGE.noun(
    Noun(
        "discarded-card",
        later("card from the Discard Pile"),
        later("cards from the Discard Pile"),
        lambda table, seat: [*map(at_card, table.discards)],
        owned=False,
        filters=_OF_A_CARD,
    )
)
ANNOUNCED = Noun(
    "announced-card",
    later("card"),
    later("cards"),
    _announcements,
    owned=False,
    filters={"incoming": Filter(later("incoming"), is_incoming)} | _kinds(_announced_design),
)


def noun_of(effect: Effect | None) -> Noun:
    """What its targets are."""
    assert effect is None or isinstance(effect, Do | As)
    return LANGUAGE.verbs[effect.verb].noun if isinstance(effect, Do) else PLAYER


def pile_of(effect: Effect | None) -> Place | None:
    """Where its targets lie, if they are cards in an open pile."""
    return {FOR_SALE: MARKET, DISCARDED: DISCARDS}.get(noun_of(effect))
