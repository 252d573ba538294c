"""The hex city, and all that stands on it."""

from functools import partial

from pygame import Vector2
from pygame.typing import Point

from game.art import shapes
from game.art.fonts import heading
from game.art.painter import around
from game.art.palette import GOLD, WHITE, faded, lighter
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import DISTRICTS, SLATE
from game.games.bad_guys.rules.pack import Space, Villain
from game.games.bad_guys.rules.table import Table
from game.games.bad_guys.table.layout import Layout
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.spots import Kind
from game.ui.canvas import Canvas
from game.ui.tables.draggables import Handle
from game.ui.tables.routes import Token

UNIT_SIZE, TILE_RADIUS, FLIGHT_SECONDS = 32, 15, 0.7
_UPPER_ROW, _LOWER_ROW, _CUBE_ROW = -11, 19, 45
_ROW_SPAN, _ROOMY = 72, 3
"""From the first centre of a row to its last, so that it stays in its hex; and how many that leaves apart."""
_NIGHT = "#0a0418"
_SCHEME = Kind.SCENERY.of("scheme")


def cube_at(layout: Layout, space: Space, index: int, count: int) -> Vector2:
    return layout.centre_of(space, (index - (count - 1) / 2) * 19, _CUBE_ROW)


def paint_unit(villain: Villain, unit: int, goons: int, canvas: Canvas, at: Point) -> None:
    canvas.image(pieces.unit(villain, unit, goons, UNIT_SIZE, canvas.scale), at)


def paint_city(context: PaintContext, acting: int | None, liftable: bool) -> None:
    """`acting` is the person being asked, whose units lie on top and may be `liftable`."""
    canvas, layout, spaces = context.canvas, context.layout, range(len(context.pack.spaces))
    glare = around(layout.tower, layout.radius * 2.2, layout.radius * 2.2)
    canvas.image(shapes.sunburst(canvas.pixel_size(glare), "#c9a13a", fading=True), layout.tower)
    canvas.picture("bad-guys/tower", layout.tower, layout.radius * 1.6)
    terror = sum(map(len, context.table.cubes)) / sum(place.squares for place in context.pack.places)
    for space in spaces:
        _paint_space(context, space, terror)
    for space in spaces:
        _paint_light(context, space)
    for space in spaces:
        _paint_tiles(context, space)
    for seat in sorted(context.table.seats, key=lambda seat: seat == acting):
        _paint_units(context, seat, liftable and seat == acting)
    _paint_heroes(context)


def _paint_space(context: PaintContext, space: Space, terror: float) -> None:
    canvas, layout, table, pack = context.canvas, context.layout, context.table, context.pack
    place = pack.places[space] if pack.is_location(space) else None
    tint, picture = (DISTRICTS[place.district].tint, place.picture) if place else (SLATE, "truck")
    is_bare = (
        not (table.tiles[space] or table.conducted[space] or space in table.hero_spaces)
        and table.occupant(space) is None
    )
    canvas.image(pieces.block(layout.radius, canvas.scale, tint, picture, is_bare), layout.centre_of(space))
    if dusk := _dusk(table, space, terror):
        pieces.paint_hexagon(canvas, layout.centre_of(space), layout.radius - 1, faded(_NIGHT, dusk), None)
    canvas.text(
        faces.space_name(pack, space),
        layout.centre_of(space, 0, -34),
        heading(14),
        width=layout.radius * 1.45,
    )
    context.add(Kind.SPACE.of(space), layout.rect_of(space), faces.space(pack, space))
    if place is None:
        return
    canvas.icon(DISTRICTS[place.district].symbol, layout.centre_of(space, -6, -48), 13, WHITE)
    canvas.text(str(place.number), layout.centre_of(space, 6, -48), heading(14))
    cubes = table.cubes[space]
    for square in range(place.squares):
        at = cube_at(layout, space, square, place.squares)
        canvas.box(around(at, 16, 16), "#00000060", 3, lighter(tint, 0.5), 1.2)
        if square < len(cubes):
            pieces.paint_cube(canvas, at, context.villain(cubes[square]))
    if space in table.hideouts:
        owner = context.villain(table.hideouts.index(space))
        pieces.paint_hexagon(canvas, layout.centre_of(space), layout.radius - 3, None, owner.tint, 3.5)
        canvas.disc(layout.centre_of(space, 27, 41), 12, owner.tint)
        canvas.picture("bad-guys/hideout", layout.centre_of(space, 27, 41), 22)


def _dusk(table: Table, space: Space, terror: float) -> float:
    """The city darkens as it fills with cubes, and a terrorized location most. In tenths, for the cache."""
    places = table.pack.places
    here = len(table.cubes[space]) / places[space].squares if table.pack.is_location(space) else 0
    return round(0.3 * terror + 0.35 * here, 1)


def _paint_light(context: PaintContext, space: Space) -> None:
    colour = (
        GOLD if context.motion.timer(Kind.SPACE.of(space)) else context.draggables.glow(Kind.SPACE.of(space))
    )
    if colour:
        at, radius = context.layout.centre_of(space), context.layout.radius
        pieces.paint_hexagon(
            context.canvas, at, radius - 2.5, faded(colour, 0.1), colour, 5 if colour == GOLD else 3.5
        )


def _paint_tiles(context: PaintContext, space: Space) -> None:
    canvas, tiles = context.canvas, context.table.tiles[space]
    if conducted := context.table.conducted[space]:
        at, scheme = (
            _place_of(context, space, _SCHEME) + Vector2(0, 4),
            context.pack.schemes[conducted.scheme],
        )
        pieces.paint_hexagon(canvas, at, 20, context.villain(conducted.seat).tint, None)
        pieces.paint_plaque(canvas, at, 17, scheme.colour, scheme.picture, is_skill=False)
        context.explain(around(at, 32, 32), faces.scheme(context.pack, conducted.scheme, conducted=True))
    for index, tile in enumerate(tiles):
        home = _place_of(context, space, Kind.TILE.of(index))
        pieces.paint_tile(canvas, context.motion.at(("tile", space, index), home), tile, TILE_RADIUS)
        context.explain(around(home, 26, 28), faces.tile(tile))


def _rows(table: Table, space: Space) -> tuple[list[Token], list[Token]]:
    """Tiles lie above and units stand below. Heroes join the units, or the tiles if those are fewer."""
    upper = [_SCHEME] if table.conducted[space] else []
    upper += map(Kind.TILE.of, range(len(table.tiles[space])))
    lower = [
        Kind.UNIT.of((seat, unit))
        for seat, spaces in enumerate(table.positions)
        if space in spaces
        for unit in table.units_at(seat, space)
    ]
    for cape in table.heroes_at(space):
        has_room = len(lower) < max(_ROOMY, len(upper))
        (lower if has_room else upper).append(Kind.HERO.of(cape))
    return upper, lower


def _place_of(context: PaintContext, space: Space, piece: Token) -> Vector2:
    upper, lower = _rows(context.table, space)
    row, y = (upper, _UPPER_ROW) if piece in upper else (lower, _LOWER_ROW)
    apart = 2 * TILE_RADIUS - 3 if row[-1].kind == Kind.TILE else UNIT_SIZE + 4
    step = min(apart, _ROW_SPAN / max(1, len(row) - 1))
    return context.layout.centre_of(space, (row.index(piece) - (len(row) - 1) / 2) * step, y)


def _paint_units(context: PaintContext, seat: int, liftable: bool) -> None:
    table, villain = context.table, context.villain(seat)
    for unit, space in reversed(list(enumerate(table.positions[seat]))):
        spot, goons = Kind.UNIT.of((seat, unit)), table.goons[seat][unit]
        home, paint = _place_of(context, space, spot), partial(paint_unit, villain, unit, goons)
        if context.draggables.is_dragged(Handle(spot)):
            context.motion.place(spot, context.canvas.pointer.at)
        else:
            at = context.motion.at(spot, home)
            context.glow(spot, at, UNIT_SIZE + 2)
            paint(context.canvas, at)
        context.add(
            spot,
            around(home, UNIT_SIZE, UNIT_SIZE),
            faces.unit(villain, unit, goons),
            paint=paint if liftable else None,
        )


def _paint_heroes(context: PaintContext) -> None:
    """Those who are awake but off the map wait at the tower."""
    table, layout = context.table, context.layout
    for cape in table.pack.capes[: table.awake]:
        space = table.hero_spaces[cape]
        waiting_at = layout.tower + Vector2(0, layout.radius * 0.55).rotate(
            cape * 360 / len(table.pack.capes)
        )
        home = waiting_at if space is None else _place_of(context, space, Kind.HERO.of(cape))
        at = context.motion.at(Kind.HERO.of(cape), home, FLIGHT_SECONDS)
        size = 30 if at == home else 44
        pieces.paint_hero(context.canvas, at, context.pack, cape, size)
        weaknesses = (faces.weakness(context.pack, cape, index) for index in table.weaknesses_shown[cape])
        context.explain(around(home, 32, 32), faces.hero(context.pack, cape), *weaknesses)
