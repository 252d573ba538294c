"""What pops up over the city to be chosen from: a unit's orders, chips, and the pool of skills."""

import math
import re
from collections.abc import Sequence
from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.art.fonts import heading, narrow
from game.art.painter import around
from game.art.palette import GOLD, GREEN, INK, MIST, WHITE, darker
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import ORDERS, RESOURCE_GROUNDS, SUPPLIES, THEME
from game.games.bad_guys.rules.pack import SKILLS_EACH, Skill
from game.games.bad_guys.rules.supply import Supply
from game.games.bad_guys.rules.table import HIGHEST_LEVEL, Order, Phase, put
from game.games.bad_guys.table import forecast
from game.games.bad_guys.table.drafts import OrdersDraft
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.spots import Kind
from game.ui.canvas import Canvas
from game.ui.tables.draggables import Handle
from game.ui.tables.routes import Hop, Token

_CHIP_WIDTHS: dict[str, float] = {
    Kind.PAYMENT: 104,
    Kind.TILES: 72,
    Kind.SUPPLY: 150,
    Kind.BID: 46,
    Kind.VICTIM: 190,
}
_LEVELS = range(1, HIGHEST_LEVEL + 1)


def _pop_up(context: PaintContext, rect: FRect, label: str, thing: FRect | None = None) -> None:
    canvas = context.canvas
    canvas.halo(rect.move(0, 3), "#000000b0", 14, 5)
    if thing:
        way, y = ("down", rect.bottom + 2) if rect.y < thing.y else ("up", rect.y - 2)
        canvas.icon(f"menu-{way}", (thing.centerx, y), 44, GOLD)
    canvas.box(rect, THEME.panel[:7], 14, GOLD, 2)
    context.cover(rect, label)


def _order_token(order: Order, canvas: Canvas, at: Point) -> None:
    canvas.image(pieces.order_token(order, 30, canvas.scale), at)


def paint_orders(context: PaintContext, draft: OrdersDraft) -> None:
    """On the sign of the unit's own hex, to hide no other. An order is clicked, or dragged to a unit."""
    canvas, seat, unit = context.canvas, context.near, draft.unit
    if unit is None or Handle(Kind.UNIT.of((seat, unit))) not in context.draggables.all:
        return
    layout, size = context.layout, max(1, context.layout.size)
    sign = layout.centre_of(context.table.positions[seat][unit], 0, 22)
    rect = around(sign, (32 * len(ORDERS) + 4) * size, 31 * size).clamp(layout.city)
    canvas.box(rect, THEME.panel[:7], rect.h / 2, GOLD, 2)
    for index, (order, look) in enumerate(ORDERS.items()):
        at, spot = (rect.x + (18 + 32 * index) * size, rect.centery), Kind.ORDER.of(order)
        is_idle = forecast.why_idle(context.table, seat, unit, put(draft.orders, unit, order))
        if canvas.hovers(Handle(spot)) or draft.orders[unit] is order:
            canvas.disc(at, 17 * size, GOLD, INK)
        elif not is_idle:
            canvas.disc(at, 15 * size, GREEN)
        canvas.image(pieces.order_token(order, 24 * size, canvas.scale), at)
        if is_idle:
            canvas.disc(at, 13 * size, "#0d121c90")
        label, paint = f"{look.name}: {faces.unit_name(unit)}", partial(_order_token, order)
        context.add(spot, around(at, 32 * size, 32 * size), label=label, paint=paint)


def paint_chips(context: PaintContext, hops: Sequence[Hop], thing: FRect) -> None:
    """Those of the next clicks that lie nowhere else, over the thing that they are about."""
    chips = {
        hop.spot: hop.label for hop in hops if isinstance(hop.spot, Token) and hop.spot.kind in _CHIP_WIDTHS
    }
    if not chips:
        return
    step = _CHIP_WIDTHS[next(iter(chips)).kind] + 4
    rows = math.ceil(len(chips) / (context.layout.city.w * 0.9 // step))
    columns = math.ceil(len(chips) / rows)
    rect = context.layout.above(thing, columns * step + 12, rows * 44 + 12)
    _pop_up(context, rect, _("Choices"), thing)
    for index, (spot, label) in enumerate(chips.items()):
        chip = FRect(rect.x + 8 + index % columns * step, rect.y + 8 + index // columns * 44, step - 4, 40)
        context.canvas.box(chip, THEME.button, 9, context.draggables.glow(spot), 2)
        _paint_chip(context, spot, label, chip)
        context.add(spot, chip, label=label)


def _paint_chip(context: PaintContext, spot: Token, label: str, chip: FRect) -> None:
    canvas, badge = context.canvas, (chip.x + 22, chip.centery)
    if spot.kind == Kind.TILES:
        for index, tile in enumerate(spot.value):
            pieces.paint_tile(
                canvas, (chip.centerx + (index - (len(spot.value) - 1) / 2) * 30, chip.centery), tile, 15
            )
    elif spot.kind == Kind.PAYMENT:
        due = [(kind, count) for kind, count in zip(Supply, spot.value, strict=True) if count]
        for index, (kind, count) in enumerate(due):
            x = chip.centerx + (index - (len(due) - 1) / 2) * 32
            canvas.text(str(count), (x - 10, chip.centery), heading(16))
            pieces.paint_chip(canvas, (x + 5, chip.centery), 10, SUPPLIES[kind])
    elif spot.kind == Kind.BID:
        canvas.text(str(spot.value), chip.center, heading(22))
    else:
        if spot.kind == Kind.SUPPLY:
            pieces.paint_chip(canvas, badge, 14, SUPPLIES[spot.value])
        elif spot.value is None:
            canvas.box(around(badge, 20, 20), "#00000060", 3, MIST)
        else:
            pieces.paint_cube(canvas, badge, context.villain(spot.value), 1.2)
        canvas.text(label, (chip.x + 42, chip.centery), heading(17), "midleft", chip.w - 46)


def at_every_level(skill: Skill) -> str:
    """As "fights at +2/4/6": the top level's text, with each number that changes given for all three."""
    texts = [re.split(r"(\w+)", skill.text_at(level)) for level in _LEVELS]
    if len({len(each) for each in texts}) > 1:
        return " ".join(f"L{level}: {skill.text_at(level)}" for level in (1, HIGHEST_LEVEL))
    # A word with only two forms is a plural, where a number in letters has three.
    words = ((forms, 1 if forms[0].isdigit() else 2) for forms in zip(*texts, strict=True))
    return "".join("/".join(forms) if len(set(forms)) > most else forms[-1] for forms, most in words)


def paint_pool(context: PaintContext, seat: int) -> None:
    """Each skill keeps its place, chosen or not."""
    canvas, table, pack, rect = context.canvas, context.table, context.pack, context.layout.middle
    _pop_up(context, rect, _("Skills"))
    chosen = _("Skills: {count} of {most} chosen").format(
        count=len(table.waiting_skills[seat]), most=SKILLS_EACH
    )
    title = canvas.text(
        chosen if table.phase is Phase.SET_UP else _("Skills"),
        (rect.x + 14, rect.y + 22),
        heading(22, GOLD),
        "midleft",
    )
    note = _("Numbers are for levels 1/2/3. Each tile edge of a skill's colour adds a level.")
    canvas.text(
        note, (title.right + 20, rect.y + 23), narrow(15, MIST), "midleft", rect.right - title.right - 30
    )
    columns = 4 if len(pack.skill_pool) > 9 else 3
    width, height = (rect.w - 12) / columns, (rect.h - 48) / math.ceil(len(pack.skill_pool) / columns)
    for index, number in enumerate(sorted(pack.skill_pool, key=lambda each: pack.skills[each].colour)):
        cell = FRect(
            rect.x + 9 + index % columns * width,
            rect.y + 44 + index // columns * height,
            width - 6,
            height - 6,
        )
        skill, spot, radius = pack.skills[number], Kind.POOL.of(number), round(min(width / 6.4, height / 2.8))
        is_taken, ground = (
            number in table.waiting_skills[seat] + table.skills[seat],
            RESOURCE_GROUNDS[skill.colour],
        )
        border = GOLD if is_taken else context.draggables.glow(spot)
        canvas.box(
            cell, darker(ground, 0.8 if is_taken else 0.55), 11, border, 2, fill_below=darker(ground, 0.8)
        )
        at, text = (cell.x + 8 + radius, cell.centery), at_every_level(skill)
        pieces.paint_plaque(canvas, at, radius, skill.colour, skill.picture, is_skill=True)
        if is_taken:
            canvas.disc((at[0], at[1] + radius - 6), 13, GOLD, INK)
            canvas.icon("check-bold", (at[0], at[1] + radius - 6), 18, INK)
        x, measure = at[0] + radius + 4, cell.w - 2 * radius - 17
        style = canvas.fitted(text, narrow(round(width / 16), WHITE), measure, cell.h - 32)
        is_whole = canvas.height_of(text, style, measure) <= cell.h - 28
        words = text if is_whole else _("Point at it to read it.")
        y = cell.centery - canvas.height_of(words, style, measure) / 2 + 12
        canvas.text(skill.name, (x, y - 14), heading(round(width / 13), GOLD), "midleft", measure)
        canvas.paragraph(words, (x, y), style, measure, "topleft")
        zoom = [] if is_whole else [faces.skill(pack, number, level) for level in _LEVELS]
        context.add(spot, cell, *zoom, label=f"{skill.name}: {text}")
