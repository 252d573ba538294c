"""What is printed on SUET's cloth: the Labs, the piles' names, and the device being built."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect

from game.art import shapes
from game.art.fonts import aside, heading, narrow, strong
from game.art.painter import around
from game.art.palette import GOLD, MIST, PAPER, WHITE, darker, faded, lighter
from game.content.words import _, ngettext
from game.games.suet import art
from game.games.suet.rules.pack import Colour, Genius
from game.games.suet.rules.pieces import MARKET
from game.games.suet.table.layout import Layout
from game.rules.cards import Place
from game.rules.hands import DECK, DISCARDS
from game.ui.canvas import Canvas
from game.ui.retained import retained
from game.ui.tables.labels import Nameplate, paint_pile
from game.ui.tables.roster import Roster
from game.ui.widgets.panels import panel


@dataclass(frozen=True)
class LabScene:
    seat: int
    roster: Roster
    genius: Genius
    working: frozenset[Colour]
    names: list[str | None]
    """Of the card in each slot."""
    has_turn: bool


@retained(4)
def paint_lab(canvas: Canvas, layout: Layout, scene: LabScene) -> None:
    lab, is_near = layout.labs[scene.seat], scene.seat == layout.near
    panel(canvas, lab.panel, art.THEME, GOLD if scene.has_turn else None)
    count = len(scene.working)
    status = scene.roster.status(scene.seat, _("{count} of 4 working").format(count=count), _("Your Lab"))
    alert = _("One part from winning!") if count == len(Colour) - 1 else ""
    Nameplate(lab.portrait, lab.label).paint(canvas, scene.roster, scene.seat, scene.has_turn, status, alert)
    corner = lab.portrait.right - lab.portrait.w * 0.12, lab.portrait.bottom - lab.portrait.w * 0.14
    canvas.disc(corner, 8 + lab.portrait.w / 16, scene.genius.tint, PAPER)
    canvas.icon(scene.genius.symbol, corner, 11 + lab.portrait.w / 12, WHITE)

    looks = [(art.TINTS[colour], art.SYMBOLS[colour], art.colour_name(colour)) for colour in Colour]
    looks.append(("#8a82a3", art.ENHANCEMENT_SYMBOL, _("Enhancement")))
    for slot, (tint, symbol, wanted), name in zip(lab.slots, looks, scene.names, strict=True):
        canvas.box(slot, faded(tint, 0.13), 7, lighter(tint, 0.12), dash=5)
        canvas.icon(symbol, slot.center, slot.w * 0.42, lighter(tint, 0.12))
        if is_near:
            style = narrow(14, WHITE) if name else aside(14, MIST)
            canvas.paragraph(name or wanted, (slot.centerx, slot.bottom + 4), style, slot.w + 4)
    if is_near:
        _paint_lamps(canvas, lab.panel, scene.working)
    if lab.device:
        canvas.image(
            art.device(scene.genius.device_picture, scene.working, canvas.pixels(lab.device.w)),
            lab.device.center,
        )


def _paint_lamps(canvas: Canvas, lab: FRect, working: frozenset[Colour]) -> None:
    for colour in Colour:
        at, tint = (lab.right - 124 + 32 * colour, lab.y + 36), art.TINTS[colour]
        if colour in working:
            canvas.halo(around(at, 26, 26), lighter(tint, 0.3), 13, 5)
        canvas.disc(
            at, 13, tint if colour in working else darker(tint, 0.7), PAPER if colour in working else tint
        )
        canvas.icon(art.SYMBOLS[colour], at, 17, WHITE if colour in working else tint)


@retained(1)
def paint_piles(canvas: Canvas, layout: Layout, counts: Mapping[Place, int]) -> None:
    paint_pile(canvas, layout.deck, _("Deck"), counts.get(DECK, 0), "cards", art.THEME)
    paint_pile(
        canvas, layout.discards, _("Discard Pile"), counts.get(DISCARDS, 0), "delete-variant", art.THEME
    )

    market, count = layout.market, counts.get(MARKET, 0)
    canvas.box(market, art.THEME.panel, 14, "#8a6d2a")
    canvas.icon("incognito", (market.x + 26, market.y + 23), 25, GOLD)
    canvas.text(_("Black Market"), (market.x + 44, market.y + 24), heading(20, GOLD), "midleft")
    if count:
        hint = _("Drop a Component on the one that you want instead.")
        if layout.market_has_a_footnote(count):
            canvas.text(hint, (market.centerx, market.bottom - 17), aside(15, MIST), width=market.w - 20)
        style = strong(14, WHITE if canvas.hovers(MARKET) else MIST)
        browse = ngettext("Browse", "Browse all {count}", count).format(count=count)
        canvas.text(browse, (market.right - 14, market.y + 24), style, "midright")
    else:
        canvas.text(_("Sold out."), market.center, aside(18, MIST))


@retained(1)
def paint_device(canvas: Canvas, stage: FRect, scene: LabScene) -> FRect:
    """While nothing is announced, the middle shows how the player in turn is getting on. Returns where."""
    side = min(stage.h - 8, stage.w * 0.58, 300)
    picture = around((stage.centerx - (stage.w - side) / 2 + 8, stage.centery), side, side)
    canvas.image(shapes.sunburst(canvas.pixel_size(picture), scene.genius.tint, fading=True), picture.center)
    canvas.image(art.device(scene.genius.device_picture, scene.working, canvas.pixels(side)), picture.center)
    x, width = (picture.right + stage.right) / 2, stage.right - picture.right - 12
    name, style = scene.genius.device, heading(24, GOLD)
    top = stage.centery - 12 - canvas.height_of(name, style, width) / 2
    building = _("Your device") if scene.seat == scene.roster.you else _("Their device")
    canvas.text(building, (x, top - 12), aside(16, MIST), width=width)
    bottom = canvas.paragraph(name, (x, top), style, width)
    canvas.text(
        _("{count} of 4 working").format(count=len(scene.working)), (x, bottom + 14), strong(15), width=width
    )
    canvas.text(_("All four win the game."), (x, bottom + 36), aside(15, MIST), width=width)
    return picture
