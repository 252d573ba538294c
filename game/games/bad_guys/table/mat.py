"""A player's mat: a shelf that always shows, and a drawer with the rest."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2
from pygame.typing import Point

from game.art.fonts import aside, heading, narrow
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, PALE_RED, PAPER, WHITE, darker, faded, lighter
from game.art.portraits import portrait
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import RESOURCES, SUPPLIES, THEME, tile_name
from game.games.bad_guys.rules.hexes import Area, Tile
from game.games.bad_guys.rules.pack import Scheme, Skill
from game.games.bad_guys.rules.supply import ACTIVE, Supply
from game.games.bad_guys.table import shop
from game.games.bad_guys.table.drafts import TileDraft
from game.games.bad_guys.table.layout import Layout
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.shop import Ware
from game.games.bad_guys.table.spots import Kind
from game.ui.canvas import Canvas
from game.ui.tables.draggables import Handle
from game.ui.tables.routes import Token
from game.ui.widgets.motion import Paint

CELL = 24
"""The radius of a hex on the mat."""
_LOOSE, _WELL = 17, "#00000058"


def _columns(rect: FRect, *shares: float) -> list[FRect]:
    unit = (rect.w - 8) / sum(shares)
    return [
        FRect(rect.x + 7 + unit * sum(shares[:index]), rect.y + 4, unit * share - 6, rect.h - 8)
        for index, share in enumerate(shares)
    ]


def shelf_of(layout: Layout) -> list[FRect]:
    """The villain, two schemes, standby, ready schemes, skills and the handle."""
    return _columns(layout.shelf, 58, 176, 176, 232, 134, 134, 112)


def drawer_of(layout: Layout) -> list[FRect]:
    """Planning, skills, supply and the shop."""
    return _columns(layout.drawer, 214, 232, 262, 318)


def _plaque(card: Skill | Scheme, radius: float, canvas: Canvas, at: Point) -> None:
    pieces.paint_plaque(canvas, at, radius, card.colour, card.picture, isinstance(card, Skill))


def loose_tile(tile: Tile, canvas: Canvas, at: Point) -> None:
    pieces.paint_tile(canvas, at, tile, _LOOSE)


def _well(canvas: Canvas, rect: FRect, title: str) -> None:
    canvas.box(rect, _WELL, 9)
    canvas.text(title, (rect.x + 7, rect.y + 8), heading(13, GOLD), "midleft", rect.w - 10)


def _token(context: PaintContext, spot: Token, at: Point, paint: Paint, count: int = 1) -> FRect:
    context.glow(spot, at, 29)
    paint(context.canvas, at)
    if count > 1:
        context.tag((at[0] + 12, at[1] + 9), str(count))
    return around(at, 33, 34)


def paint_shelf(
    context: PaintContext, seat: int, lifts: bool, is_open: bool, pull: Callable[[], None]
) -> None:
    canvas, table, pack, villain = context.canvas, context.table, context.pack, context.villain(seat)
    canvas.box(
        context.layout.shelf,
        darker(villain.tint, 0.68),
        12,
        villain.tint,
        2,
        fill_below=darker(villain.tint, 0.82),
    )
    owner, *plans, standby, ready, skills, handle = shelf_of(context.layout)
    power = Kind.POWER.of(pack.villain_source(table.villains[seat]))
    context.glow(power, owner.center, 46)
    canvas.image(portrait(context.roster.characters[seat], 46, canvas.scale), owner.center)
    if villain.text and table.is_in_force(villain):
        canvas.disc((owner.centerx + 17, owner.bottom - 10), 10, GOLD, INK)
        canvas.icon("lightning-bolt", (owner.centerx + 17, owner.bottom - 10), 15, INK)
        context.add(power, owner, faces.source(pack, power.value))

    for rect, plan, wanted in zip(plans, table.plans[seat], table.edges_wanted(seat), strict=True):
        canvas.box(rect, _WELL, 9)
        if plan is None:
            canvas.text(_("No scheme planned"), rect.center, aside(14, MIST), width=rect.w - 8)
        else:
            scheme = pack.schemes[plan]
            _plaque(scheme, 22, canvas, (rect.x + 26, rect.centery))
            canvas.text(scheme.name, (rect.x + 51, rect.y + 14), heading(15), "midleft", rect.w - 53)
            pips = [
                (colour, edge >= wanted[colour])
                for colour, count in scheme.asks.items()
                for edge in range(count)[::-1]
            ]
            for index, (colour, is_met) in enumerate(pips):
                at, look = (rect.x + 60 + 19 * index, rect.y + 35), RESOURCES[colour]
                pieces.paint_hexagon(canvas, at, 9.5, look.tint if is_met else None, look.tint, 1.2)
                canvas.icon(look.symbol, at, 11, INK if is_met else faded(look.tint, 0.6))
            context.explain(rect, faces.scheme(pack, plan))

    for rect, title in (standby, _("Standby tiles")), (ready, _("Ready to conduct")), (skills, _("Skills")):
        _well(canvas, rect, title)
    hints = (table.standby, standby, _("Collect some to build schemes")), (table.ready, ready, _("None"))
    for held, rect, hint in hints:
        if not held[seat]:
            canvas.text(hint, (rect.centerx, rect.y + 32), aside(14, MIST), width=rect.w - 8)
    for index, (tile, count) in enumerate(Counter(table.standby[seat]).items()):
        spot, paint = Kind.TILE.of(tile), partial(loose_tile, tile)
        rect = _token(context, spot, (standby.x + 21 + index * 36.5, standby.y + 34), paint, count)
        context.add(spot, rect, faces.tile(tile), label=tile_name(tile), paint=paint if lifts else None)
    schemes = Counter(table.ready[seat])
    for index, (plan, count) in enumerate([*schemes.items()][:6]):  # more come into sight as these are used
        spot, paint = Kind.READY.of(plan), partial(_plaque, pack.schemes[plan], _LOOSE)
        x = ready.x + 21 + index * min(38, (ready.w - 38) / max(1, min(6, len(schemes)) - 1))
        rect = _token(context, spot, (x, ready.y + 34), paint, count)
        context.add(spot, rect, faces.scheme(pack, plan), paint=paint if lifts else None)
    for index, (skill, level) in enumerate(zip(table.skills[seat], table.skill_levels(seat), strict=True)):
        at = skills.x + 22 + index * 41, skills.y + 34
        pieces.paint_hexagon(canvas, at, _LOOSE - 2, _WELL, THEME.edge, 1)
        if skill is not None:
            rect = _token(
                context, Kind.POWER.of(skill), at, partial(_plaque, pack.skills[skill], _LOOSE - 1), level
            )
            context.add(Kind.POWER.of(skill), rect, faces.skill(pack, skill, level))

    spot, label = Kind.SCENERY.of("handle"), _("Close mat") if is_open else _("Open mat")
    canvas.box(handle, lighter(villain.tint, 0.6 if canvas.hovers(Handle(spot)) else 0.3), 9, INK, 1)
    canvas.icon("chevron-down" if is_open else "chevron-up", (handle.centerx, handle.y + 14), 28, INK)
    canvas.text(label, (handle.centerx, handle.y + 34), heading(16, INK), width=handle.w - 6)
    context.add(spot, handle, label=label, tip=f"{label} (M)", click=pull)


def paint_drawer(context: PaintContext, seat: int, lifts: bool, draft: TileDraft | None) -> None:
    canvas, table, pack, tint = context.canvas, context.table, context.pack, context.villain(seat).tint
    canvas.box(context.layout.drawer.inflate(0, 24).move(0, 12), darker(tint, 0.74), 12, tint, 2)
    planning, skills, supply, wares = drawer_of(context.layout)
    for for_skills, title, rect in (False, _("Planning"), planning), (True, _("Skills"), skills):
        _well(canvas, rect, title)
        spaces, slots = _cells(table.skills_area(seat) if for_skills else pack.planning, rect)
        for slot, fixed in enumerate((table.skill_tiles if for_skills else table.plan_tiles)[seat]):
            at, spot = slots[slot], Kind.SLOT.of((for_skills, slot))
            _cell(context, spot, at, faded(lighter(tint, 0.4), 0.5), 1.2)
            if fixed:
                pieces.paint_tile(canvas, at, fixed.tile, CELL - 1.5, fixed.spin)
            context.add(spot, around(at, 38, 35), label=_("Slot"), tip=tile_name(fixed.tile) if fixed else "")
        (_paint_skills if for_skills else _paint_plans)(context, seat, spaces)
        if draft and draft.for_skills == for_skills:
            canvas.image(
                pieces.tile(draft.tile, draft.spin, CELL, canvas.scale, draft.lit_edges), slots[draft.slot]
            )
            handle = around((rect.right - 20, rect.y + 20), 36, 36)
            canvas.disc(handle.center, 17, GOLD, INK)
            canvas.icon("rotate-right", handle.center, 26, INK)
            for where, area in ("handle", handle), ("tile", around(slots[draft.slot], 40, 40)):
                context.add(
                    Kind.SCENERY.of("spin"), area, label=_("Spin the tile"), where=where, click=draft.turn
                )
    waiting = FRect(supply.x, supply.bottom - 56, supply.w, 56)
    _paint_tracks(context, seat, FRect(supply.topleft, (supply.w, supply.h - 61)))
    _well(canvas, waiting, _("Waiting skills"))
    for index, skill in enumerate(table.waiting_skills[seat]):
        spot, paint = Kind.WAITING.of(skill), partial(_plaque, pack.skills[skill], _LOOSE)
        rect = _token(context, spot, (waiting.x + 24 + index * 41, waiting.y + 36), paint)
        context.add(spot, rect, faces.skill(pack, skill), paint=paint if lifts else None)
    _paint_shop(context, seat, wares)


def _cells(area: Area, rect: FRect) -> tuple[list[Vector2], list[Vector2]]:
    """The centres of an area's spaces, and of its slots."""
    centres = [Vector2(pieces.ROOT_3 * (q + r / 2), 1.5 * r) * CELL for q, r in area.spaces + area.slots]
    spread = around(centres[0], 1, 1).unionall([around(each, 1, 1) for each in centres])
    centres = [each - spread.center + rect.move(0, 8).center for each in centres]
    return centres[: len(area.spaces)], centres[len(area.spaces) :]


def _cell(context: PaintContext, spot: Token, at: Vector2, border: str, thickness: float) -> None:
    glow = context.draggables.glow(spot)
    fill = faded(glow, 0.3) if glow else _WELL if thickness < 2 else "#566078"
    pieces.paint_hexagon(context.canvas, at, CELL - 1.5, fill, glow or border, 2.5 if glow else thickness)


def _paint_plans(context: PaintContext, seat: int, spaces: list[Vector2]) -> None:
    for at, plan, edges in zip(
        spaces, context.table.plans[seat], context.table.plan_edges(seat), strict=True
    ):
        pieces.paint_hexagon(context.canvas, at, CELL - 1.5, "#566078", PAPER, 1.5)
        if plan is not None:
            _plaque(context.pack.schemes[plan], CELL - 1.5, context.canvas, at)
            context.tag(at + Vector2(0, 16), f"{edges}/{context.pack.schemes[plan].size}")
            context.explain(around(at, 38, 35), faces.scheme(context.pack, plan))


def _paint_skills(context: PaintContext, seat: int, spaces: list[Vector2]) -> None:
    placed = zip(spaces, context.table.skills[seat], context.table.skill_levels(seat), strict=True)
    for space, (at, skill, level) in enumerate(placed):
        _cell(context, spot := Kind.SKILL_SPACE.of(space), at, "#000000", 3.5)
        if skill is not None:
            _plaque(context.pack.skills[skill], CELL - 3, context.canvas, at)
            context.tag(at + Vector2(0, 16), f"L{level}")
        zoom = [] if skill is None else [faces.skill(context.pack, skill, level)]
        context.add(spot, around(at, 38, 35), *zoom, label=_("Skill space"))


def _paint_tracks(context: PaintContext, seat: int, area: FRect) -> None:
    canvas, width = context.canvas, (area.w - 8) / 5.4
    _well(canvas, area, _("Spent"))
    canvas.text(_("Active"), (area.right - 7, area.y + 8), heading(13, GOLD), "midright")
    for kind, track in zip(Supply, context.table.tracks[seat], strict=True):
        look, y = SUPPLIES[kind], area.y + 18 + kind * 34
        boxes = [
            FRect(area.x + 4 + box * width, y, width * (2.4 if box == ACTIVE else 1), 32)
            for box in range(ACTIVE + 1)
        ]
        for box, rect in enumerate(boxes):
            spot = Kind.BOX.of((kind, box))
            glow, fill = context.draggables.glow(spot), faded(look.tint, 0.7 if box == ACTIVE else 0.25)
            canvas.box(
                rect.inflate(-3, 0),
                fill,
                8,
                glow or (lighter(look.tint, 0.4) if box == ACTIVE else None),
                2.5 if glow else 1.2,
            )
            if box < ACTIVE:
                canvas.icon("chevron-right", rect.center, 18, "#ffffff50")
            context.add(spot, rect, faces.supply(kind))
        # Numbered from the highest, a token keeps its number as it climbs.
        places = [(box, index) for box in reversed(range(ACTIVE + 1)) for index in range(track[box])]
        for number, (box, index) in enumerate(places):
            step = min(26, (boxes[box].w - 28) / max(1, track[box] - 1))
            home = boxes[box].centerx + (index - (track[box] - 1) / 2) * step, y + 16
            pieces.paint_chip(canvas, context.motion.at(("supply", seat, kind, number), home), 12, look)


def _paint_shop(context: PaintContext, seat: int, area: FRect) -> None:
    canvas, size = context.canvas, Vector2((area.w + 4) / 2, (area.h + 4) / 4)
    for index, ware in enumerate(Ware):
        cell = FRect(area.x + index % 2 * size.x, area.y + index // 2 * size.y, size.x - 4, size.y - 4)
        spot, (name, price, icon) = Kind.WARE.of(ware), shop.describe(ware, context.table, seat)
        glow = context.draggables.glow(spot)
        canvas.box(cell, THEME.button if glow else _WELL, 9, glow, 2)
        reason = "" if glow else shop.why_not(ware, context.table, seat)
        canvas.icon(icon, (cell.x + 17, cell.centery), 22, GOLD if glow else THEME.edge)
        canvas.text(
            name, (cell.x + 33, cell.y + 13), heading(15, WHITE if glow else MIST), "midleft", cell.w - 36
        )
        style = narrow(13, GOLD if glow else PALE_RED if reason else MIST)
        canvas.text(reason or price, (cell.x + 33, cell.y + 30), style, "midleft", cell.w - 35)
        context.add(spot, cell, label=name, tip=f"{price}. {shop.explanation(ware)}")
    cell, tokens = cell.move(size.x, 0), context.table.hero_tokens[seat]
    _well(canvas, cell, f"{_('Hero tokens')}: +{context.table.token_points(seat)}")
    for index, cape in enumerate(tokens):
        face = portrait(pieces.hero_character(context.pack, cape), 24, canvas.scale)
        canvas.image(face, (cell.x + 18 + index * min(26, (cell.w - 24) / len(tokens)), cell.y + 29))
