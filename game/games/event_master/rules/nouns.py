"""What Event Master's cards can fall on and count, and the words that narrow each."""

from typing import Any

from game.content.words import later
from game.games.event_master.rules.language import LANGUAGE
from game.games.event_master.rules.pieces import WAREHOUSE, AtPiece, Kind, Purpose, at_piece
from game.games.event_master.rules.view import OpenTable
from game.rules.hands import DISCARDS
from game.rules.language import piles
from game.rules.language.syntax import AtCard, Cast, Do, Effect, Target
from game.rules.language.vocabulary import PLAYER, Filter, Noun, at_card

_TYPES = {
    Kind.VIDEO: later("Video"),
    Kind.SOUND: later("Sound"),
    Kind.LIGHT: later("Light"),
    Kind.BRANDING: later("Branding"),
}
_PURPOSES = {
    Purpose.HINDER: later("{thing} marked Hinder"),
    Purpose.IMPROVE: later("{thing} marked Improve"),
    Purpose.MITIGATE: later("{thing} marked Mitigate"),
}
_CREW = ("employees",)


def _printed(table: OpenTable, at: Target | None) -> tuple[Kind, ...]:
    """Cards go by the types that are printed on equipment, whatever an Employee makes it count as."""
    if isinstance(at, AtCard):
        return table.pack.kinds[at.card]
    piece = table.find_piece(at) if isinstance(at, AtPiece) else None
    return table.pack.kinds[piece.card] if piece else ()


def _of_type(kind: Kind) -> Filter:
    return Filter(_TYPES[kind], lambda table, cast, at: kind in _printed(table, at), "type")


def _in_section(section: str, adjective: str) -> Filter:
    return Filter(adjective, lambda table, cast, at: table.pack.section_of(at.card) == section, "type")


def _with_purpose(purpose: Purpose) -> Filter:
    return Filter(
        _PURPOSES[purpose], lambda table, cast, at: table.pack.action(at.card).purpose is purpose, "purpose"
    )


def _is_staffed(table: OpenTable, cast: Cast, at: AtPiece) -> bool:
    return table.piece(at).employee is not None


def _is_this(table: OpenTable, cast: Cast, at: AtPiece) -> bool:
    return at == cast.at


def _is_matching(table: OpenTable, cast: Cast, at: Target) -> bool:
    return not {*_printed(table, at)}.isdisjoint(_printed(table, cast.at))


def pieces_of(table: OpenTable, seat: int) -> list[AtPiece]:
    return [at_piece(seat, piece.number) for piece in table.events[seat]]


def _staffed(table: OpenTable, seat: int) -> list[AtPiece]:
    return [at_piece(seat, piece.number) for piece in table.events[seat] if piece.employee is not None]


def _equipment_among(table: OpenTable, cards: Any) -> list[AtCard]:
    kinds = table.pack.kinds
    return [at_card(card) for card in cards if kinds[card]]


TYPES = {kind.name.lower(): _of_type(kind) for kind in Kind}
_OF_EQUIPMENT = TYPES | {
    "matching": Filter(later("{thing} of this piece's type"), _is_matching, only_in=_CREW)
}
_OF_CARDS = _OF_EQUIPMENT | {
    "equipment": _in_section("equipment", later("Equipment")),
    "action": _in_section("actions", later("Action")),
    "employee": _in_section("employees", later("Employee")),
}
_PIECE, _PIECES = later("piece"), later("pieces")

CARD = piles.teach(LANGUAGE, _OF_CARDS)
PIECE = LANGUAGE.noun(
    Noun(
        "piece",
        _PIECE,
        _PIECES,
        pieces_of,
        filters=_OF_EQUIPMENT
        | {
            "staffed": Filter(later("{thing} with an Employee"), _is_staffed),
            "unstaffed": Filter(later("{thing} with no Employee"), lambda *where: not _is_staffed(*where)),
            "this": Filter(
                later("{thing} that this Employee is on"), _is_this, "", later("this piece"), _CREW
            ),
        },
    )
)
EMPLOYEE = LANGUAGE.noun(
    Noun(
        "employee",
        later("Employee|Employee"),  # two forms, since a translation needs them here but not on a heading
        later("Employees|Employees"),
        _staffed,
        filters={"this": Filter(later("{thing} like this"), _is_this, "", later("this Employee"), _CREW)},
    )
)
STOCK = LANGUAGE.noun(
    Noun(
        "warehouse",
        later("Warehouse card"),
        later("Warehouse cards"),
        lambda table, seat: [*map(at_card, table.warehouse)],
        owned=False,
        filters=_OF_CARDS,
    )
)
HELD_PIECE = Noun(
    "piece",
    _PIECE,
    _PIECES,
    lambda state, seat: _equipment_among(state, sorted(state.hands[seat])),
    filters=_OF_EQUIPMENT,
    open_count=CARD.open_count,
)
SCRAP = Noun(
    "piece",
    _PIECE,
    _PIECES,
    lambda table, seat: _equipment_among(table, table.discards),
    owned=False,
    filters=_OF_EQUIPMENT,
)
USED_CARD = Noun(
    "card",
    CARD.one,
    CARD.many,
    lambda table, seat: [*map(at_card, table.discards)],
    owned=False,
    filters=_OF_CARDS,
)
_ON_YOU = Filter(later("{thing} on you"), lambda table, cast, at: cast.seat in table.victims())
ACTION = Noun(
    "action",
    later("Action|Action"),
    later("Actions|Actions"),
    lambda table, seat: [*map(at_card, table.in_play)],
    owned=False,
    filters={each.name.lower(): _with_purpose(each) for each in Purpose} | {"me": _ON_YOU, "you": _ON_YOU},
)

PILES = {STOCK: WAREHOUSE, SCRAP: DISCARDS, USED_CARD: DISCARDS}
"""Where the `AtCard` of each noun lies. Any other is in the chooser's hand."""


def noun_of(effect: Effect | None) -> Noun:
    """What an effect, such as a script's `lead`, falls on."""
    return LANGUAGE.verbs[effect.verb].noun if isinstance(effect, Do) else PLAYER
