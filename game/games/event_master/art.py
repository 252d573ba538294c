"""Event Master's look: its cards, and the lights of its stage."""

from dataclasses import replace
from functools import reduce

import pygame

from game.art import shapes
from game.art.cache import cached
from game.art.cards import Back, Badge, Face
from game.art.palette import Theme, lighter
from game.art.portraits import Character
from game.art.printed import Art, Printed
from game.content.words import _
from game.games.event_master.rules.pack import (
    Action,
    Design,
    Employee,
    Equipment,
    Kind,
    Manager,
    Objective,
    Pack,
    Purpose,
)
from game.rules.cards import Card

THEME = Theme(cloth="#1f4278", panel="#0a1226dc", edge="#3d5a8f", button="#33507f")
BACK = Back("#1d4b9b", "event-master/back")
OBJECTIVE_BACK = Back("#d9a426", "event-master/objective-back", shade=0.1)

TINTS = {Kind.VIDEO: "#2a66bd", Kind.SOUND: "#b8325e", Kind.LIGHT: "#8c6209", Kind.BRANDING: "#14785f"}
SYMBOLS = {
    Kind.VIDEO: "television",
    Kind.SOUND: "volume-high",
    Kind.LIGHT: "lightbulb-on",
    Kind.BRANDING: "flag",
}
ACTION, EMPLOYEE, OBJECTIVE = ("#6b3fb5", "play"), ("#4b5d78", "account-hard-hat"), ("#80560c", "ticket")
"""Each a tint and a symbol."""
WILD_SYMBOL = "star-four-points"


def kind_name(kind: Kind) -> str:
    return (_("Video"), _("Sound"), _("Light"), _("Branding"))[kind]


def face_of(pack: Pack, card: Card, players: int | None) -> Face:
    return face_of_design(pack.designs[card], players)


def face_of_design(design: Equipment | Action | Employee | Objective, players: int | None) -> Face:
    """Without `players`, an Objective shows what it needs at every size of table."""
    match design:
        case Equipment(type=kind) if len(kinds := sorted({kind, *design.also})) > 1:
            listed = reduce(lambda a, b: _("{a} or {b}").format(a=a, b=b), map(kind_name, kinds))
            text = _("It counts as one piece: {kinds}.").format(kinds=listed)
            banner = " / ".join(map(kind_name, kinds)) if len(kinds) == 2 else _("Several types")
            if len(kinds) > 2:
                return _face(design, _("Equipment"), (TINTS[kind], WILD_SYMBOL), banner, text)
            face = _face(design, _("Equipment"), (TINTS[kinds[0]], SYMBOLS[kinds[0]]), banner, text)
            return replace(face, second_type=Badge(SYMBOLS[kinds[1]], TINTS[kinds[1]]))
        case Equipment(type=kind):
            text = _("Build it in your Event.")
            return _face(design, _("Equipment"), (TINTS[kind], SYMBOLS[kind]), kind_name(kind), text)
        case Action():
            names = {
                Purpose.HINDER: _("Hinder"),
                Purpose.IMPROVE: _("Improve"),
                Purpose.MITIGATE: _("Mitigate"),
            }
            return _face(design, _("Action"), ACTION, names[design.purpose], design.text)
        case Employee():
            return _face(design, _("Employee"), EMPLOYEE, _("Always at work"), design.text)
        case Objective() if players is None:
            row = _("{count} players: {needs}").replace(" ", "\N{NO-BREAK SPACE}")
            rows = [
                row.format(count=count, needs="–".join(map(str, design.needs(count)))) for count in (2, 3, 4)
            ]
            text = " ".join([", ".join(map(kind_name, Kind)) + ":", *rows])
            return _face(design, _("Objective"), OBJECTIVE, _("Build exactly"), text)
        case Objective():
            assert players
            needs = zip(Kind, design.needs(players), strict=True)
            text = ", ".join(f"{count}\N{NO-BREAK SPACE}{kind_name(kind)}" for kind, count in needs if count)
            return _face(design, _("Objective"), OBJECTIVE, _("Build exactly"), f"{text}.")


def face_of_manager(manager: Manager) -> Face:
    return Character.of("event-master", manager).face


def printed(pack: Pack) -> list[Printed]:
    cards = [
        Printed(face_of(pack, card, None), OBJECTIVE_BACK)
        if isinstance(design, Objective)
        else Printed.of(design, face_of(pack, card, None), BACK, design.copies)
        for card, design in enumerate(pack.designs)
    ]
    return cards + [Printed.of(each, face_of_manager(each), BACK) for each in pack.managers if each.text]


def _face(design: Design, kind: str, look: tuple[str, str], banner: str, text: str) -> Face:
    return Face(
        name=design.name,
        kind=kind,
        colour=look[0],
        symbol=look[1],
        picture=f"event-master/{design.picture}",
        banner=banner,
        text=text,
        flavour=design.flavour,
        caption=design.name,
    )


@cached
def beam(size: shapes.Size, colour: str, strength: float) -> pygame.Surface:
    """A cone of light from a lamp at the top to a pool on the floor."""
    width, height = size
    x, pool, light = width / 2, width * 0.11, lighter(colour, 0.45)
    stops = f'<stop stop-color="{light}" stop-opacity="{strength}"/>'
    stops += f'<stop offset="1" stop-color="{light}" stop-opacity="{strength / 3}"/>'
    return shapes.from_svg(
        size,
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">{stops}'
        f'</linearGradient><path d="M{x * 0.86} 0H{x * 1.14}L{width} {height - pool}H0z" fill="url(#g)"/>'
        f'<ellipse cx="{x}" cy="{height - pool}" rx="{x}" ry="{pool}" '
        f'fill="{light}" opacity="{strength * 0.8}"/>',
    )


@cached
def truss(size: shapes.Size) -> pygame.Surface:
    width, height = size
    edge, bays = height * 0.1, max(1, round(width / height))
    zigzag = "".join(f"L{width * bay / bays} {height - edge if bay % 2 else edge}" for bay in range(bays + 1))
    rails = f"M0 {edge}H{width}M0 {height - edge}H{width}"
    stroke = f'fill="none" stroke="#93a4c4" stroke-width="{edge * 1.5}" stroke-linejoin="round"'
    return shapes.from_svg(size, f'<path d="{rails}M0 {edge}{zigzag}" {stroke}/>')


@cached
def crowd(size: shapes.Size, seats: int, people: int, cheering: int) -> pygame.Surface:
    """The front row from behind. It fills in a scattered order, and those who came first cheer first."""
    width, height = size
    figures = ""
    for rank, seat in enumerate(sorted(range(seats), key=lambda seat: seat * 0.618 % 1)[:people]):
        place = f"translate({width * (seat + 0.5) / seats} {height}) scale({height / (30 + seat * 7 % 6)})"
        arms = '<path d="M-7 -8L-11 -27M7 -8L11 -27" stroke="#8fa6d6" stroke-width="3"/>' * (rank < cheering)
        body = '<ellipse rx="10" ry="11"/><circle cy="-16" r="6"/>'
        figures += f'<g transform="{place}" fill="#050916" stroke="#8fa6d6">{arms}{body}</g>'
    return shapes.from_svg(size, figures)


ART = Art(printed)
