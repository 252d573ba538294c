"""The rest of a mat: skills, schemes, tiles and the supply tracks."""

from collections import Counter
from functools import partial

from pygame import FRect, Vector2
from pygame.typing import Point

from game.art.bad_guys import faces, pieces
from game.art.bad_guys.legend import SUPPLIES, THEME
from game.art.fonts import aside, heading
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, PAPER, WHITE, faded, lighter
from game.content.words import _
from game.rules.bad_guys.hexes import Tile
from game.rules.bad_guys.pack import Scheme, Skill
from game.rules.bad_guys.supply import ACTIVE, Supply
from game.ui.canvas import Canvas
from game.ui.tables.bad_guys.drafts import TileDraft
from game.ui.tables.bad_guys.frame import Frame
from game.ui.tables.bad_guys.layout import CELL, Layout
from game.ui.tables.bad_guys.spots import Kind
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


def _cell(frame: Frame, spot: Token, at: Vector2, border: str, thickness: float) -> None:
    glow = frame.things.glow(spot)
    fill = faded(glow, 0.3) if glow else "#00000058" if thickness < 2 else "#566078"
    pieces.paint_hexagon(frame.canvas, at, CELL - 1.5, fill, glow or border, 2.5 if glow else thickness)


def paint_waiting_skills(frame: Frame, row: FRect, seat: int, liftable: bool) -> None:
    frame.canvas.text(_("Waiting skills"), row.midleft, heading(15, GOLD), "midleft")
    for index, skill in enumerate(frame.table.waiting_skills[seat]):
        at, paint = (
            (row.x + 124 + index * 50, row.centery),
            partial(_plaque, frame.pack.skills[skill], _LOOSE),
        )
        frame.token(Kind.WAITING.of(skill), at, 36, paint, faces.skill(frame.pack, skill), liftable=liftable)


def paint_areas(frame: Frame, seat: int, draft: TileDraft | None) -> None:
    canvas, table, pack = frame.canvas, frame.table, frame.pack
    for for_skills, title, x in (False, _("Planning"), 10), (True, _("Skills"), 246):
        canvas.text(title, frame.layout.on_mat(x, 161, 0, 0).topleft, heading(15, GOLD), "midleft")
        area = table.skills_area(seat) if for_skills else pack.planning
        spaces, slots = frame.layout.cells(area, for_skills)
        for slot, fixed in enumerate((table.skill_tiles if for_skills else table.plan_tiles)[seat]):
            at, spot = slots[slot], Kind.SLOT.of((for_skills, slot))
            _cell(frame, spot, at, THEME.edge, 1.2)
            if fixed:
                pieces.paint_tile(canvas, at, fixed.tile, CELL - 1.5, fixed.spin)
            frame.add(spot, around(at, 38, 35), *([faces.tile(fixed.tile)] if fixed else []), label=_("Slot"))
        (_paint_skills if for_skills else _paint_plans)(frame, seat, spaces)
        if draft and draft.for_skills == for_skills:
            _paint_draft(frame, draft, slots[draft.slot])


def _paint_plans(frame: Frame, seat: int, spaces: list[Vector2]) -> None:
    for at, plan, edges in zip(spaces, frame.table.plans[seat], frame.table.plan_edges(seat), strict=True):
        pieces.paint_hexagon(frame.canvas, at, CELL - 1.5, "#566078", PAPER, 1.5)
        if plan is not None:
            _plaque(frame.pack.schemes[plan], CELL - 1.5, frame.canvas, at)
            _tag(frame.canvas, at + Vector2(0, 16), f"{edges}/{frame.pack.schemes[plan].edges}")
            frame.explain(around(at, 38, 35), faces.scheme(frame.pack, plan))


def _paint_skills(frame: Frame, seat: int, spaces: list[Vector2]) -> None:
    for space, (skill, level) in enumerate(
        zip(frame.table.skills[seat], frame.table.skill_levels(seat), strict=True)
    ):
        at, spot = spaces[space], Kind.SKILL_SPACE.of(space)
        _cell(frame, spot, at, "#000000", 3.5)
        if skill is not None:
            _plaque(frame.pack.skills[skill], CELL - 3, frame.canvas, at)
            _tag(frame.canvas, at + Vector2(0, 16), f"L{level}")
        zoom = [] if skill is None else [faces.skill(frame.pack, skill, level)]
        frame.add(spot, around(at, 38, 35), *zoom, label=_("Skill space"))


def _paint_draft(frame: Frame, draft: TileDraft, at: Vector2) -> None:
    canvas = frame.canvas
    canvas.image(pieces.tile(draft.tile, draft.spin, CELL, canvas.scale, draft.lit_edges), at)
    handle = around(frame.layout.on_mat(240, 300, 0, 0).topleft, 40, 40)
    canvas.disc(handle.center, 18, GOLD, INK)
    canvas.icon("rotate-right", handle.center, 26, INK)
    for where, rect in ("handle", handle), ("tile", around(at, 40, 40)):
        frame.add(Kind.SCENERY.of("spin"), rect, label=_("Spin the tile"), where=where, click=draft.turn)


def paint_stores(frame: Frame, seat: int, liftable: bool) -> None:
    canvas, standby, ready = frame.canvas, standby_of(frame.layout), frame.layout.on_mat(275, 326, 197, 54)
    tiles, schemes = Counter(frame.table.standby[seat]), Counter(frame.table.ready[seat])
    for rect, title, held in (standby, _("Standby tiles"), tiles), (ready, _("Ready to conduct"), schemes):
        canvas.box(rect, "#00000048", 10)
        canvas.text(title, (rect.x + 8, rect.y + 8), heading(13, GOLD), "midleft")
        if not held:
            canvas.text(_("None"), (rect.centerx, rect.y + 34), aside(14, MIST))
    for index, (tile, count) in enumerate(tiles.items()):
        at = Vector2(standby.x + 24 + index * 42, standby.y + 35)
        frame.token(
            Kind.TILE.of(tile), at, 32, partial(_loose_tile, tile), faces.tile(tile), liftable=liftable
        )
        if count > 1:
            _tag(canvas, at + Vector2(14, 11), str(count))
    for index, (scheme, count) in enumerate(
        list(schemes.items())[:5]
    ):  # more come into sight as these are used
        at, paint = (
            Vector2(ready.x + 23 + index * 38, ready.y + 34),
            partial(_plaque, frame.pack.schemes[scheme], _LOOSE),
        )
        frame.token(Kind.READY.of(scheme), at, 32, paint, faces.scheme(frame.pack, scheme), liftable=liftable)
        if count > 1:
            _tag(canvas, at + Vector2(14, 11), str(count))


def paint_tracks(frame: Frame, seat: int) -> None:
    canvas, area = frame.canvas, frame.layout.supply
    for kind, track in zip(Supply, frame.table.tracks[seat], strict=True):
        look, row = SUPPLIES[kind], FRect(area.x, area.y + kind * 32, area.w, 32)
        canvas.text(look.name, (row.x + 2, row.centery), heading(15, lighter(look.tint, 0.6)), "midleft", 86)
        boxes = [
            FRect(row.x + 90 + box * 78, row.y, 140 if box == ACTIVE else 66, 32) for box in range(ACTIVE + 1)
        ]
        for box, rect in enumerate(boxes):
            spot = Kind.BOX.of((kind, box))
            glow, is_active = frame.things.glow(spot), box == ACTIVE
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
            frame.add(spot, rect, faces.supply(kind))
        # Numbered from the highest, a token keeps its number as it climbs.
        places = [(box, index) for box in reversed(range(ACTIVE + 1)) for index in range(track[box])]
        for number, (box, index) in enumerate(places):
            step = min(27, (boxes[box].w - 30) / max(1, track[box] - 1))
            at = frame.motion.at(
                ("supply", seat, kind, number), (boxes[box].x + 15 + index * step, row.centery)
            )
            pieces.paint_chip(canvas, at, 12, look)
