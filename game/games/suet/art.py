"""SUET's look: which face each card wears, and the doomsday devices."""

import pygame

from game.art import pictures
from game.art.cache import cached
from game.art.cards import Back, Badge, Face, FarEnd
from game.art.palette import HOUSE
from game.art.portraits import Character
from game.art.printed import Art, Printed
from game.content.words import _
from game.games.suet.rules.pack import Action, Colour, Component, Enhancement, Genius, Instant, Pack, Trick
from game.rules.cards import Card
from game.rules.language.vocabulary import Source

THEME = HOUSE
BACK = Back("#3b2470", "suet/back")

TINTS = {Colour.RED: "#c0333a", Colour.BLUE: "#2a66bd", Colour.GREEN: "#237a43", Colour.PURPLE: "#7d3fc0"}
SYMBOLS = {Colour.RED: "fire", Colour.BLUE: "water", Colour.GREEN: "leaf", Colour.PURPLE: "star"}
ENHANCEMENT_SYMBOL = "chevron-double-up"

_ENHANCEMENT, _HINDRANCE = "#856a12", "#7a2447"
_UNIVERSAL = Badge("earth", "#4a4560")


def colour_name(colour: Colour) -> str:
    return (_("Red"), _("Blue"), _("Green"), _("Purple"))[colour]


def face_of(pack: Pack, card: Card, turned: bool = False) -> Face:
    """SU36. A turned Component is broken, and a turned Enhancement card shows its Hindrance."""
    match design := pack.designs[card]:
        case Component():
            genius = pack.genius_of(card)
            return component_face(design, None if genius is None else pack.geniuses[genius], turned)
        case Enhancement():
            return enhancement_face(design, turned)
        case Trick():
            return trick_face(design)


def face_of_source(pack: Pack, source: int) -> Face:
    if isinstance(design := pack.scripted[source], Genius):
        return Character.of("suet", design).face
    card = pack.card_of(source)
    assert card is not None
    return face_of(pack, card, turned=Source(source) in pack.ends.get(card, ())[1:])


def component_face(design: Component, genius: Genius | None, broken: bool) -> Face:
    text = (
        _("Only {genius} may build it.").format(genius=genius.name)
        if genius
        else _("Universal: anyone may build it.")
    )
    return Face(
        name=_("{colour} Component").format(colour=colour_name(design.colour)),
        kind=_("Broken") if broken else _("Component"),
        colour=TINTS[design.colour],
        symbol=SYMBOLS[design.colour],
        picture=f"suet/{design.picture}",
        banner=design.flavour_name,
        text=_("It doesn't count until it is repaired or replaced.") if broken else text,
        flavour=design.flavour,
        badge=Badge(genius.symbol, genius.tint) if genius else _UNIVERSAL,
        wrecked=broken,
    )


def enhancement_face(design: Enhancement, hindering: bool) -> Face:
    near, far = design.end(hindering), design.end(not hindering)
    return Face(
        name=near.name,
        kind=_("Hindrance") if hindering else _("Enhancement"),
        colour=_HINDRANCE if hindering else _ENHANCEMENT,
        symbol="chevron-double-down" if hindering else ENHANCEMENT_SYMBOL,
        picture=f"suet/{near.picture}",
        banner=near.flavour_name,
        text=near.text,
        flavour=near.flavour,
        caption=near.name,
        far_end=FarEnd(far.name, _ENHANCEMENT if hindering else _HINDRANCE, far.text),
    )


def trick_face(design: Trick) -> Face:
    match design:
        case Instant():
            kind, colour, symbol = _("Instant Action"), "#b4530e", "flash"
        case Action():
            kind, colour, symbol = _("Action"), "#147482", "play"
        case _:
            kind, colour, symbol = _("Setback"), "#55506a", "alert"
    return Face(
        name=design.name,
        kind=kind,
        colour=colour,
        symbol=symbol,
        picture=f"suet/{design.picture}",
        banner=design.flavour_name,
        text=design.text,
        flavour=design.flavour,
        caption=design.name,
    )


@cached
def device(picture: str, working: frozenset[Colour], pixels: int) -> pygame.Surface:
    """A doomsday device with its working parts in colour, over a ghost of the finished thing."""
    name = f"suet/{picture}"
    surface = pygame.transform.grayscale(pictures.picture(name, pixels))
    surface.fill((70, 60, 110, 0), special_flags=pygame.BLEND_RGBA_ADD)
    surface.fill((190, 190, 255, 60), special_flags=pygame.BLEND_RGBA_MULT)
    missing = frozenset(colour.name.lower() for colour in Colour if colour not in working)
    surface.blit(pictures.picture(name, pixels, missing))
    return surface


def printed(pack: Pack) -> list[Printed]:
    cards = []
    for card, design in enumerate(pack.designs):
        if isinstance(design, Enhancement):
            for hindering, copies in (False, design.copies), (True, 0):
                cards.append(Printed.of(design.end(hindering), face_of(pack, card, hindering), BACK, copies))
        else:
            copies = 1 if isinstance(design, Component) else design.copies
            cards.append(Printed.of(design, face_of(pack, card), BACK, copies))
    gifted = (each for each in pack.geniuses if each.text)
    return cards + [Printed.of(each, Character.of("suet", each).face, BACK) for each in gifted]


ART = Art(printed)
