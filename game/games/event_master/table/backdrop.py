"""What is printed on Event Master's cloth: the stages, the Warehouse and the Guidance card."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.art.fonts import aside, heading, narrow, strong
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, PAPER, RED, WHITE, lighter
from game.content.words import _
from game.games.event_master import art
from game.games.event_master.rules.pack import Kind
from game.games.event_master.table.checklist import TOO_MANY
from game.games.event_master.table.layout import EventLayout
from game.ui.canvas import Canvas
from game.ui.retained import retained
from game.ui.tables.roster import Roster
from game.ui.widgets.panels import panel

_SEATS_IN_THE_HALL = 26


@dataclass(frozen=True)
class EventScene:
    seat: int
    roster: Roster
    kinds: Sequence[tuple[Kind, ...]]
    """Those printed on each piece, from the left."""
    progress: str
    warning: str
    has_turn: bool
    is_delayed: bool
    has_won: bool


@retained(4)
def paint_event(canvas: Canvas, layout: EventLayout, scene: EventScene, is_near: bool) -> None:
    border = GOLD if scene.has_turn or scene.has_won else RED if scene.warning else None
    panel(canvas, layout.panel, art.THEME, border)
    if is_near:
        _paint_stage(canvas, layout, scene)
    elif not scene.kinds:
        for kind in Kind:
            cone = around(
                (layout.floor.x + layout.floor.w * (kind + 0.5) / 4, layout.floor.centery),
                76,
                layout.floor.h - 6,
            )
            canvas.image(art.beam(canvas.pixel_size(cone), art.TINTS[kind], 0.16), cone.center)
        canvas.text(_("An empty stage, so far."), layout.floor.center, aside(16, PAPER))
    status = scene.roster.status(scene.seat, scene.progress, _("Your Event"))
    delay = _("Delayed: can't build") if scene.is_delayed else ""
    alert = _("Event Master!") if scene.has_won else delay or scene.warning
    layout.nameplate.paint(canvas, scene.roster, scene.seat, scene.has_turn, status, alert)
    for kind in Kind:
        chip = FRect(
            layout.counts.x + kind * layout.counts.w / 4,
            layout.counts.y,
            layout.counts.w / 4 - 6,
            layout.counts.h,
        )
        sure, count = scene.kinds.count((kind,)), sum(kind in each for each in scene.kinds)
        canvas.box(
            chip, art.TINTS[kind] if count else "#00000050", chip.h / 2, lighter(art.TINTS[kind], 0.25)
        )
        canvas.icon(
            art.SYMBOLS[kind], (chip.x + chip.w * 0.31, chip.centery), chip.h - 7, WHITE if count else MIST
        )
        shown, style = (
            str(count) if sure == count else f"{sure}+",
            heading(17, WHITE if count else MIST),
        )
        canvas.text(shown, (chip.right - chip.w * 0.29, chip.centery), style, width=chip.w * 0.5)


def _paint_stage(canvas: Canvas, layout: EventLayout, scene: EventScene) -> None:
    """A lamp for each piece; before there are any, dim ones wait."""
    rig = FRect(layout.floor.x, layout.floor.y - 22, layout.floor.w, 12)
    count = len(scene.kinds)
    lamps = [(layout.piece(rank, count).x, art.TINTS[kinds[0]]) for rank, kinds in enumerate(scene.kinds)]
    strength = 0.85 if scene.has_won else 0.4 if lamps else 0.14
    for x, tint in lamps or [(rig.x + rig.w * (kind + 0.5) / 4, art.TINTS[kind]) for kind in Kind]:
        reach = 2 * min(62, x - layout.panel.x - 3, layout.panel.right - x - 3)
        cone = FRect(x - reach / 2, rig.bottom + 4, reach, layout.panel.bottom - rig.bottom - 8)
        canvas.image(art.beam(canvas.pixel_size(cone), tint, strength), cone.topleft, "topleft")
        canvas.box(around((x, rig.bottom + 3), 20, 10), lighter(tint, 0.55), 3, INK, 1)
    canvas.image(art.truss(canvas.pixel_size(rig)), rig.topleft, "topleft")
    crowd = FRect(layout.panel.x + 8, layout.panel.bottom - 36, layout.panel.w - 16, 34)
    cheering = _SEATS_IN_THE_HALL if scene.has_won else sum(Kind.SOUND in each for each in scene.kinds) * 4
    people = art.crowd(canvas.pixel_size(crowd), _SEATS_IN_THE_HALL, 3 + 3 * count, cheering)
    canvas.image(people, crowd.topleft, "topleft")
    for rank, kinds in enumerate(scene.kinds):
        if (kind := Kind.SOUND) in kinds:
            top = layout.piece(rank, count).rect.midtop
            canvas.icon("music", (top[0] - 24, top[1] - 5), 20, lighter(art.TINTS[kind], 0.6))
            canvas.icon("music-note", (top[0] + 24, top[1] - 7), 17, lighter(art.TINTS[kind], 0.6))
    if not lamps and scene.seat == scene.roster.you and scene.has_turn and not scene.is_delayed:
        canvas.text(_("Drag equipment onto your stage to build it."), layout.floor.center, aside(20, PAPER))


@retained(1)
def paint_warehouse(canvas: Canvas, rect: FRect, is_empty: bool) -> None:
    panel(canvas, rect, art.THEME)
    canvas.icon("forklift", (rect.x + 26, rect.y + 23), 26, GOLD)
    canvas.text(_("Warehouse"), (rect.x + 46, rect.y + 24), heading(20, GOLD), "midleft")
    if is_empty:
        canvas.text(_("The shelves are bare."), rect.center, aside(18, MIST))
    else:
        canvas.text(_("Refill from here after your turn."), (rect.centerx, rect.bottom - 17), aside(15, MIST))


@retained(1)
def paint_guidance(canvas: Canvas, rect: FRect) -> None:
    """The Guidance card shows the steps of a turn (EM01)."""
    blue = art.BACK.colour
    canvas.box(rect, PAPER, 12, blue, 4)
    canvas.box(rect.inflate(-9, -9), None, 8, "#d9a426")
    canvas.text(_("Guidance: a turn"), (rect.centerx, rect.y + 21), heading(18, blue))
    steps = (
        _("Build or remove one piece."),
        _("Play any number of Actions and Employees."),
        _("Refill to four cards."),
    )
    y, style = rect.y + 35, narrow(13.5, INK)
    for number, step in enumerate(steps, 1):
        canvas.disc((rect.x + 23, y + 9), 9, blue)
        canvas.text(str(number), (rect.x + 23, y + 9), strong(13))
        y = canvas.paragraph(step, (rect.x + 38, y + 1), style, rect.w - 48, "topleft") + 2
    legend = [(art.TINTS[kind], art.SYMBOLS[kind], art.kind_name(kind)) for kind in Kind]
    legend.append((INK, art.WILD_SYMBOL, _("Any type")))
    legend += [(*art.ACTION, _("Action")), (*art.EMPLOYEE, _("Employee")), (*art.OBJECTIVE, _("Objective"))]
    legend += [("", "", _("To build")), (*TOO_MANY, _("Too many"))]
    canvas.box(FRect(rect.x + 14, y + 2, rect.w - 28, 1), "#d9a426")
    pitch = (rect.bottom - y - 12) / 5
    for index, (tint, symbol, name) in enumerate(legend):
        at = rect.x + 25 + index // 5 * 90, y + 5 + (index % 5 + 0.5) * pitch
        if symbol:
            canvas.disc(at, 8.5, tint)
            canvas.icon(symbol, at, 13, WHITE)
        else:
            canvas.disc(at, 8.5, WHITE, INK)
        canvas.text(name, (at[0] + 14, at[1]), style, "midleft")
