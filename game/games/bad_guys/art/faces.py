"""The card that explains each thing on the table when the pointer rests on it (TM05)."""

from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate, ParamSpec

from game.art.cards import Face, Figure
from game.art.palette import darker
from game.content.words import _, language, ngettext
from game.games.bad_guys.art import blocks, legend
from game.games.bad_guys.art.legend import (
    CAPES,
    DISTRICTS,
    ORDERS,
    RESOURCE_GROUNDS,
    RESOURCES,
    SLATE,
    SUPPLIES,
    Look,
)
from game.games.bad_guys.art.pieces import ChipFigure, TileFigure, gang_letter
from game.games.bad_guys.rules.fights import VILLAIN_STRENGTH
from game.games.bad_guys.rules.hexes import Resource, Tile
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.orders import LURE_COST_OF_EACH
from game.games.bad_guys.rules.pack import (
    Cape,
    Design,
    District,
    Hero,
    Pack,
    Scheme,
    Skill,
    Space,
    Villain,
    Weakness,
)
from game.games.bad_guys.rules.supply import Supply
from game.games.bad_guys.rules.table import VILLAIN, Order
from game.rules.language.wording import Wording

P = ParamSpec("P")
_kept: dict[tuple[object, ...], tuple[Pack, Face]] = {}


def _worded_once(make: Callable[Concatenate[Pack, P], Face]) -> Callable[Concatenate[Pack, P], Face]:
    """A table asks for these in every frame. A pack is too large to hash, so it goes by its identity."""

    def face(pack: Pack, /, *args: P.args, **kwargs: P.kwargs) -> Face:
        key = make, id(pack), language(), args, *kwargs.items()
        if key not in _kept:
            if len(_kept) > 400:
                _kept.clear()
            _kept[key] = pack, make(pack, *args, **kwargs)
        return _kept[key][1]

    return face


def _face(
    name: str, kind: str, look: Look, picture: str | Figure, banner: str, text: str, flavour: str = ""
) -> Face:
    art = f"bad-guys/{picture}" if isinstance(picture, str) else picture
    return Face(
        name=name,
        kind=kind,
        colour=look.tint,
        symbol=look.symbol,
        picture=art,
        banner=banner,
        text=text,
        flavour=flavour,
        caption=name,
    )


def _ground(colour: Resource) -> Look:
    return RESOURCES[colour]._replace(tint=RESOURCE_GROUNDS[colour])


def _text_of(card: Design) -> str:
    return card.text if card.has_own_text else card.wording(_)


@_worded_once
def source(pack: Pack, number: int) -> Face:
    """Of one of the pack's `scripted`."""
    if number >= pack.scheme_source(0):
        return scheme(pack, number - pack.scheme_source(0))
    if number >= pack.hero_source(Cape.RED):
        return hero(pack, Cape(number - pack.hero_source(Cape.RED)))
    return (
        skill(pack, number) if number < len(pack.skills) else power(pack.villains[number - len(pack.skills)])
    )


def power(villain: Villain) -> Face:
    look = Look("", darker(villain.tint, 0.58), villain.symbol)
    banner = _("Advanced game only") if villain.advanced else _("Always at work")
    return _face(villain.name, _("Villain"), look, villain.picture, banner, _text_of(villain))


@_worded_once
def skill(pack: Pack, index: int, level: int = 0) -> Face:
    """Its text is worked out for its level; before it is placed, for the level at which it would start."""
    return _skill(pack.skills[index], level)


def any_level(card: Skill) -> Face:
    """On paper, one card has to serve for every level."""
    return replace(_skill(card, 0), text=card.text, banner=_("L is its level, 1 to 3"))


def _skill(card: Skill, level: int) -> Face:
    colour, text = RESOURCES[card.colour].name, card.text_at(max(1, level))
    banner = _("Level {level} of 3").format(level=level) if level else _("Starts at level 1")
    more = _("+1 level per {colour} edge.").format(colour=colour)
    return _face(card.name, _("Skill"), _ground(card.colour), card.picture, banner, text, more)


@_worded_once
def scheme(pack: Pack, index: int, conducted: bool = False) -> Face:
    return scheme_face(pack.schemes[index], conducted)


def scheme_face(card: Scheme, conducted: bool = False) -> Face:
    banner = _("{count} {colour} edges").format(count=card.edges, colour=RESOURCES[card.colour].name)
    if len(card.asks) > 1:
        banner = " + ".join(f"{count} {RESOURCES[colour].name}" for colour, count in card.asks.items())
    text = _("Lay tiles against it to score {points}. Then use it to seize a location.")
    if card.text:
        text = _("Scores {points}. Conduct: {effects}")
        text = _("Scores {points}. Advanced: {effects}") if card.advanced else text
    text = text.format(points=card.points, effects=_text_of(card))
    if conducted:
        banner, text = _("Conducted here"), _("It absorbs the next hero or Terrorize. No tiles arrive.")
    return _face(card.name, _("Scheme"), _ground(card.colour), card.picture, banner, text, card.flavour)


def tile(kind: Tile) -> Face:
    text = _("Fix it so that an edge faces a scheme or skill of that colour, or sell it for supply.")
    return _face(
        legend.tile_name(kind), _("Tile"), Look("", SLATE, "hexagon"), TileFigure(kind), _("Resource"), text
    )


def space_name(pack: Pack, space: Space) -> str:
    return pack.places[space].name if pack.is_location(space) else _("Truck")


@_worded_once
def space(pack: Pack, index: Space) -> Face:
    if not pack.is_location(index):
        text = _("Gains a tile whenever it is empty. A hero flying past sends units here home.")
        return _face(_("Truck"), _("Space"), Look("", SLATE, "truck"), "truck", _("No terror squares"), text)
    place = pack.places[index]
    look = DISTRICTS[place.district]
    earns = _("any supply") if place.district is District.GREEN else SUPPLIES[Supply(place.district)].name
    squares = ngettext("{count} terror square.", "{count} terror squares.", place.squares).format(
        count=place.squares
    )
    text = _("{squares} Each round a cube here scores 1, and earns {earns}.").format(
        squares=squares, earns=earns
    )
    picture = blocks.landmark_of(place).removeprefix("bad-guys/")
    return _face(place.name, _("Location"), look, picture, f"{look.name} {place.number}", text)


def unit_name(number: int) -> str:
    return _("Villain") if number == VILLAIN else _("Gang {letter}").format(letter=gang_letter(number))


def unit(villain: Villain, number: int, goons: int) -> Face:
    look = Look("", darker(villain.tint, 0.58), villain.symbol)
    text = _("Fights with a D6 + {bonus}.").format(bonus=VILLAIN_STRENGTH if number == VILLAIN else goons)
    if number == VILLAIN:
        return _face(unit_name(number), _("Unit"), look, villain.picture, villain.name, text, villain.bio)
    count = ngettext("{count} goon, of six at most.", "{count} goons, of six at most.", goons).format(
        count=goons
    )
    return _face(unit_name(number), _("Unit"), look, "goon", villain.name, f"{count} {text}")


def order(kind: Order, lure_price: int = 3 * LURE_COST_OF_EACH) -> Face:
    text = {
        Order.MOVE: _("Go next door, anywhere in or beside the territory you stand in, or home."),
        Order.COLLECT: _("Take every tile where the unit stands."),
        Order.TERRORIZE: _("Put a cube on a square there, even over a rival's."),
        Order.LURE: _("Pay {count} supply, three of a kind at most, to choose where a hero lands.").format(
            count=lure_price
        ),
    }[kind]
    return _face(
        ORDERS[kind].name, _("Order"), ORDERS[kind], ChipFigure(ORDERS[kind]), _("One for each unit"), text
    )


def supply(kind: Supply) -> Face:
    look = SUPPLIES[kind]
    text = _("A spent token drops to the left. Cubes in {district} or Green lift it back, a box a step.")
    return _face(
        look.name,
        _("Supply"),
        look,
        ChipFigure(look),
        _("Active on the right"),
        text.format(district=DISTRICTS[District(kind)].name),
    )


@_worded_once
def hero(pack: Pack, cape: Cape) -> Face:
    return hero_face(pack.line_up[cape], cape)


def hero_face(card: Hero, cape: Cape) -> Face:
    kind, text = _("Wakes at {points}").format(points=card.wakes), _text_of(card)
    banner = _("D6 + {strength}. If it wins:") if text else _("Fights with D6 + {strength}")
    banner = banner.format(strength=card.strength)
    return _face(card.name, kind, CAPES[cape], card.picture, banner, text, card.flavour)


@_worded_once
def weakness(pack: Pack, cape: Cape, index: int) -> Face:
    return weakness_face(pack.heroes[cape], pack.heroes[cape].weaknesses[index], cape)


def weakness_face(owner: Hero, card: Weakness, cape: Cape) -> Face:
    when = Wording(LANGUAGE, _, 1).condition(card.condition)
    look = CAPES[cape]._replace(symbol="shield-off")
    text = _("−{amount} strength if {when}.").format(amount=card.amount, when=when)
    return _face(_("Weakness"), owner.name, look, ChipFigure(look), card.name, text)
