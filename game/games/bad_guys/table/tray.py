"""The tray under the city. It holds the heroes, or the shop, or the chips among which to choose."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.art import card_poses
from game.art.fonts import heading, narrow
from game.art.painter import around
from game.art.palette import GOLD, MIST, PALE_RED, WHITE
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import SUPPLIES, THEME
from game.games.bad_guys.rules.pack import WEAKNESSES_EACH
from game.games.bad_guys.rules.supply import Supply
from game.games.bad_guys.table import shop
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.shop import Ware
from game.games.bad_guys.table.spots import Kind
from game.ui.tables.draggables import Draggable, Handle
from game.ui.tables.routes import Hop, Token

_CHIP_WIDTHS: dict[str, float] = {
    Kind.PAYMENT: 104,
    Kind.TILES: 72,
    Kind.SUPPLY: 150,
    Kind.BID: 46,
    Kind.VICTIM: 210,
    Kind.ANSWER: 620,
}
_CHIP_ROW = 34


def chips_among(hops: Sequence[Hop]) -> dict[Token, str]:
    return {
        hop.spot: hop.label for hop in hops if isinstance(hop.spot, Token) and hop.spot.kind in _CHIP_WIDTHS
    }


def _cells(tray: FRect, count: int) -> list[FRect]:
    width = (tray.w + 4) / count
    return [FRect(tray.x + index * width, tray.y, width - 4, tray.h) for index in range(count)]


def _box(context: PaintContext, spot: Token, rect: FRect, fill: str = THEME.panel) -> None:
    glow = context.draggables.glow(spot)
    context.canvas.box(rect, fill, 10, glow or THEME.edge, 2.5 if glow else 1.2)


def paint_heroes(context: PaintContext) -> None:
    canvas, table, pack = context.canvas, context.table, context.pack
    for cape, cell in zip(pack.capes, _cells(context.layout.tray, len(pack.capes)), strict=True):
        hero, is_awake, shown = pack.heroes[cape], cape < table.awake, table.weaknesses_shown[cape]
        _box(context, Kind.HERO.of(cape), cell)
        pieces.paint_hero(canvas, (cell.x + 25, cell.y + 45), pack, cape, 34)
        if not is_awake:
            pieces.paint_hexagon(canvas, (cell.x + 25, cell.y + 45), 22.5, "#0d121ca0", None)
        canvas.text(
            hero.name,
            (cell.x + 8, cell.y + 12),
            heading(15, WHITE if is_awake else MIST),
            "midleft",
            cell.w - 14,
        )
        note = (
            _("Strength {count}").format(count=hero.strength)
            if is_awake
            else _("Wakes at {count}").format(count=pack.line_up[cape].wakes)
        )
        note = _("Lured") if table.lured_by[cape] is not None else note
        canvas.text(
            note, (cell.x + 52, cell.y + 30), narrow(14, GOLD if is_awake else MIST), "midleft", cell.w - 56
        )
        for index in range(WEAKNESSES_EACH):
            openness, has_turned = context.motion.openness(("weakness", cape, index))
            card = pieces.weakness_card(cape, index < len(shown) and has_turned, canvas.scale)
            canvas.image(
                card_poses.in_flight(card, 1, 0, openness),
                (cell.x + 63 + index * min(25, (cell.w - 77) / 2), cell.y + 54),
            )
        context.add(
            Kind.HERO.of(cape),
            cell,
            faces.hero(pack, cape),
            *(faces.weakness(pack, cape, each) for each in shown),
        )


def paint_shop(context: PaintContext, seat: int) -> None:
    canvas = context.canvas
    for ware, cell in zip(Ware, _cells(context.layout.tray, len(Ware)), strict=True):
        spot, (name, price) = Kind.WARE.of(ware), shop.describe(ware, context.table, seat)
        is_on_sale = context.draggables.can_click(spot)
        _box(context, spot, cell, THEME.button if is_on_sale else THEME.panel)
        top = cell.y + (25 if is_on_sale else 16)
        canvas.text(name, (cell.centerx, top), heading(16, WHITE if is_on_sale else MIST), width=cell.w - 8)
        canvas.text(
            price, (cell.centerx, top + 21), narrow(13, GOLD if is_on_sale else MIST), width=cell.w - 6
        )
        if not is_on_sale:
            reason = (
                _("Not in this lesson")
                if context.draggables.is_withheld(spot)
                else shop.why_not(ware, context.table, seat)
            )
            canvas.text(reason, (cell.centerx, top + 40), narrow(13, PALE_RED), width=cell.w - 6)
        context.draggables.add(Draggable(Handle(spot), cell, name, tip=shop.explanation(ware)))


def paint_chips(context: PaintContext, chips: dict[Token, str]) -> None:
    """The tray grows up over the city if they need more than two rows."""
    usual, step = context.layout.tray, _CHIP_WIDTHS[next(iter(chips)).kind] + 4
    rows = math.ceil(len(chips) / max(1, usual.w // step))
    columns, height = math.ceil(len(chips) / rows), max(usual.h, rows * _CHIP_ROW + 4)
    tray = FRect(usual.x, usual.bottom - height, usual.w, height)
    context.canvas.box(tray, THEME.panel[:7], 10, GOLD)
    context.add(Kind.SCENERY.of("tray"), tray, label=_("Choices"))
    for index, (spot, label) in enumerate(chips.items()):
        row, column = divmod(index, columns)
        at = (
            tray.centerx + (column - (columns - 1) / 2) * step,
            tray.centery + (row - (rows - 1) / 2) * _CHIP_ROW,
        )
        chip = around(at, step - 4, 32 if rows > 1 else 48)
        _box(context, spot, chip, THEME.button)
        _paint_choice(context, spot, label, chip)
        context.add(spot, chip, label=label)


def _paint_choice(context: PaintContext, spot: Token, label: str, chip: FRect) -> None:
    canvas = context.canvas
    if spot.kind == Kind.TILES:
        for index, tile in enumerate(spot.value):
            pieces.paint_tile(
                canvas, (chip.centerx + (index - (len(spot.value) - 1) / 2) * 28, chip.centery), tile, 14
            )
    elif spot.kind == Kind.PAYMENT:
        due = [(kind, count) for kind, count in zip(Supply, spot.value, strict=True) if count]
        step = (chip.w - 4) / 3
        for index, (kind, count) in enumerate(due):
            x = chip.centerx + (index - (len(due) - 1) / 2) * step
            canvas.text(str(count), (x - step * 0.3, chip.centery), heading(16))
            pieces.paint_chip(canvas, (x + step * 0.17, chip.centery), min(10, step * 0.33), SUPPLIES[kind])
    elif spot.kind == Kind.SUPPLY:
        pieces.paint_chip(canvas, (chip.x + 24, chip.centery), 14, SUPPLIES[spot.value])
        canvas.text(label, (chip.x + 44, chip.centery), heading(18), "midleft", chip.w - 50)
    elif spot.kind == Kind.VICTIM:
        canvas.box(around((chip.x + 22, chip.centery), 22, 22), "#00000060", 3, MIST)
        if spot.value is not None:
            pieces.paint_cube(canvas, (chip.x + 22, chip.centery), context.villain(spot.value), 22)
        canvas.text(label, (chip.x + 44, chip.centery), heading(18), "midleft", chip.w - 50)
    elif spot.kind == Kind.ANSWER:
        canvas.text(label, chip.center, narrow(16, WHITE), width=chip.w - 12)
    else:
        canvas.text(str(spot.value), chip.center, heading(22))
