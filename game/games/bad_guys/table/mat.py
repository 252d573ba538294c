"""The rest of a mat: skills, schemes, tiles and the supply tracks."""

from collections import Counter
from functools import partial

from pygame import FRect, Vector2
from pygame.typing import Point

from game.art.fonts import aside, heading
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, PAPER, WHITE, faded, lighter
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import SUPPLIES, THEME
from game.games.bad_guys.rules.hexes import Tile
from game.games.bad_guys.rules.pack import Scheme, Skill
from game.games.bad_guys.rules.supply import ACTIVE, Supply
from game.games.bad_guys.table.drafts import TileDraft
from game.games.bad_guys.table.layout import CELL, Layout
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.spots import Kind
from game.ui.canvas import Canvas
from game.ui.tables.routes import Token

_LOOSE = 17
"""The radius of a hex that is not in a slot."""


def standby_of(layout: Layout) -> FRect:
    return layout.on_mat(8, 326, 262, 54)


def _plaque(card: Skill | Scheme, radius: float, canvas: Canvas, at: Point) -> None:
    pieces.paint_plaque(canvas, at, radius, card.colour, card.picture, isinstance(card, Skill))


def _loose_tile(tile: Tile, canvas: Canvas, at: Point) -> None:
    pieces.paint_tile(canvas, at, tile, _LOOSE)


def _tag(canvas: Canvas, at: Point, text: str) -> None:
    canvas.box(around(at, 8 + 7 * len(text), 16), INK, 8, PAPER, 1)
    canvas.text(text, at, heading(13))


def _cell(context: PaintContext, spot: Token, at: Vector2, border: str, thickness: float) -> None:
    glow = context.draggables.glow(spot)
    fill = faded(glow, 0.3) if glow else "#00000058" if thickness < 2 else "#566078"
    pieces.paint_hexagon(context.canvas, at, CELL - 1.5, fill, glow or border, 2.5 if glow else thickness)


def paint_waiting_skills(context: PaintContext, row: FRect, seat: int, liftable: bool) -> None:
    context.canvas.text(_("Waiting skills"), row.midleft, heading(15, GOLD), "midleft")
    for index, skill in enumerate(context.table.waiting_skills[seat]):
        at, paint = (
            (row.x + 124 + index * 50, row.centery),
            partial(_plaque, context.pack.skills[skill], _LOOSE),
        )
        context.token(
            Kind.WAITING.of(skill), at, 36, paint, faces.skill(context.pack, skill), liftable=liftable
        )


def paint_areas(context: PaintContext, seat: int, draft: TileDraft | None) -> None:
    canvas, table, pack = context.canvas, context.table, context.pack
    for for_skills, title, x in (False, _("Planning"), 10), (True, _("Skills"), 246):
        canvas.text(title, context.layout.on_mat(x, 161, 0, 0).topleft, heading(15, GOLD), "midleft")
        area = table.skills_area(seat) if for_skills else pack.planning
        spaces, slots = context.layout.cells(area, for_skills)
        for slot, fixed in enumerate((table.skill_tiles if for_skills else table.plan_tiles)[seat]):
            at, spot = slots[slot], Kind.SLOT.of((for_skills, slot))
            _cell(context, spot, at, THEME.edge, 1.2)
            if fixed:
                pieces.paint_tile(canvas, at, fixed.tile, CELL - 1.5, fixed.spin)
            context.add(
                spot, around(at, 38, 35), *([faces.tile(fixed.tile)] if fixed else []), label=_("Slot")
            )
        (_paint_skills if for_skills else _paint_plans)(context, seat, spaces)
        if draft and draft.for_skills == for_skills:
            _paint_draft(context, draft, slots[draft.slot])


def _paint_plans(context: PaintContext, seat: int, spaces: list[Vector2]) -> None:
    for at, plan, edges in zip(
        spaces, context.table.plans[seat], context.table.plan_edges(seat), strict=True
    ):
        pieces.paint_hexagon(context.canvas, at, CELL - 1.5, "#566078", PAPER, 1.5)
        if plan is not None:
            _plaque(context.pack.schemes[plan], CELL - 1.5, context.canvas, at)
            _tag(context.canvas, at + Vector2(0, 16), f"{edges}/{context.pack.schemes[plan].size}")
            context.explain(around(at, 38, 35), faces.scheme(context.pack, plan))


def _paint_skills(context: PaintContext, seat: int, spaces: list[Vector2]) -> None:
    for space, (skill, level) in enumerate(
        zip(context.table.skills[seat], context.table.skill_levels(seat), strict=True)
    ):
        at, spot = spaces[space], Kind.SKILL_SPACE.of(space)
        _cell(context, spot, at, "#000000", 3.5)
        if skill is not None:
            _plaque(context.pack.skills[skill], CELL - 3, context.canvas, at)
            _tag(context.canvas, at + Vector2(0, 16), f"L{level}")
        zoom = [] if skill is None else [faces.skill(context.pack, skill, level)]
        context.add(spot, around(at, 38, 35), *zoom, label=_("Skill space"))


def _paint_draft(context: PaintContext, draft: TileDraft, at: Vector2) -> None:
    canvas = context.canvas
    canvas.image(pieces.tile(draft.tile, draft.spin, CELL, canvas.scale, draft.lit_edges), at)
    handle = around(context.layout.on_mat(240, 300, 0, 0).topleft, 40, 40)
    canvas.disc(handle.center, 18, GOLD, INK)
    canvas.icon("rotate-right", handle.center, 26, INK)
    for where, rect in ("handle", handle), ("tile", around(at, 40, 40)):
        context.add(Kind.SCENERY.of("spin"), rect, label=_("Spin the tile"), where=where, click=draft.turn)


def paint_stores(context: PaintContext, seat: int, liftable: bool) -> None:
    canvas, standby, ready = (
        context.canvas,
        standby_of(context.layout),
        context.layout.on_mat(275, 326, 197, 54),
    )
    tiles, schemes = Counter(context.table.standby[seat]), Counter(context.table.ready[seat])
    for rect, title, held in (standby, _("Standby tiles"), tiles), (ready, _("Ready to conduct"), schemes):
        canvas.box(rect, "#00000048", 10)
        canvas.text(title, (rect.x + 8, rect.y + 8), heading(13, GOLD), "midleft")
        if not held:
            canvas.text(_("None"), (rect.centerx, rect.y + 34), aside(14, MIST))
    for index, (tile, count) in enumerate(tiles.items()):
        at = Vector2(standby.x + 24 + index * 42, standby.y + 35)
        context.token(
            Kind.TILE.of(tile), at, 32, partial(_loose_tile, tile), faces.tile(tile), liftable=liftable
        )
        if count > 1:
            _tag(canvas, at + Vector2(14, 11), str(count))
    for index, (scheme, count) in enumerate(
        list(schemes.items())[:5]
    ):  # more come into sight as these are used
        at, paint = (
            Vector2(ready.x + 23 + index * 38, ready.y + 34),
            partial(_plaque, context.pack.schemes[scheme], _LOOSE),
        )
        context.token(
            Kind.READY.of(scheme), at, 32, paint, faces.scheme(context.pack, scheme), liftable=liftable
        )
        if count > 1:
            _tag(canvas, at + Vector2(14, 11), str(count))


def paint_tracks(context: PaintContext, seat: int) -> None:
    canvas, area = context.canvas, context.layout.supply
    for kind, track in zip(Supply, context.table.tracks[seat], strict=True):
        look, row = SUPPLIES[kind], FRect(area.x, area.y + kind * 32, area.w, 32)
        canvas.text(look.name, (row.x + 2, row.centery), heading(15, lighter(look.tint, 0.6)), "midleft", 86)
        boxes = [
            FRect(row.x + 90 + box * 78, row.y, 140 if box == ACTIVE else 66, 32) for box in range(ACTIVE + 1)
        ]
        for box, rect in enumerate(boxes):
            spot = Kind.BOX.of((kind, box))
            glow, is_active = context.draggables.glow(spot), box == ACTIVE
            border = glow or (lighter(look.tint, 0.3) if is_active else None)
            canvas.box(
                rect.inflate(0, -3),
                faded(look.tint, 0.3) if is_active else "#00000058",
                8,
                border,
                2.5 if glow else 1.5,
            )
            if not is_active:
                canvas.icon("chevron-right", (rect.right + 6, rect.centery), 16, WHITE)
            if (is_active and track[box] < 4) or (box == 0 and not track[box]):
                word = _("active") if is_active else _("spent")
                canvas.text(word, (rect.right - 8, rect.centery), aside(14, MIST), "midright")
            context.add(spot, rect, faces.supply(kind))
        # Numbered from the highest, a token keeps its number as it climbs.
        places = [(box, index) for box in reversed(range(ACTIVE + 1)) for index in range(track[box])]
        for number, (box, index) in enumerate(places):
            step = min(27, (boxes[box].w - 30) / max(1, track[box] - 1))
            at = context.motion.at(
                ("supply", seat, kind, number), (boxes[box].x + 15 + index * step, row.centery)
            )
            pieces.paint_chip(canvas, at, 12, look)
