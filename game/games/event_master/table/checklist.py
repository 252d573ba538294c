"""One's Objective against one's Event: what is built, what is missing, and what is one too many."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.art.fonts import aside, heading, strong
from game.art.palette import GOLD, INK, PAPER, WHITE
from game.content.words import _, ngettext
from game.games.event_master import art
from game.games.event_master.rules.pack import Kind, Pack
from game.games.event_master.rules.pieces import Piece
from game.games.event_master.rules.tally import Tally
from game.ui.canvas import Canvas
from game.ui.retained import retained

_DONE, _OVER = "#14541f", "#8f1010"
TOO_MANY = _OVER, "close"
"""A tint and a symbol."""


@dataclass(frozen=True)
class Item:
    kind: Kind
    built: int
    wild: int
    missing: int
    over: int


def items_of(needs: Sequence[int], tally: Tally) -> list[Item]:
    """Wild pieces fill the first gaps that they come to."""
    tally = tally.settled(needs)
    items, wild_left = [], tally.wild
    for kind, needed, built in zip(Kind, needs, tally.built, strict=True):
        wild = min(wild_left, max(0, needed - built))
        wild_left -= wild
        items.append(
            Item(kind, min(built, needed), wild, max(0, needed - built - wild), max(0, built - needed))
        )
    return items


def is_wanted(needs: Sequence[int], tally: Tally, kind: Kind) -> bool:
    """Even if the checklist shows a wild piece in its gap, so long as that could fill another."""
    built = tuple(count + (each is kind) for each, count in zip(Kind, tally.built, strict=True))
    return tally._replace(built=built).changes_to(needs) < tally.changes_to(needs)


def is_surplus(pack: Pack, needs: Sequence[int], event: Sequence[Piece], number: int) -> bool:
    """Would removing this piece bring the Event closer?"""
    rest = [piece for piece in event if piece.number != number]
    return Tally.of(pack, rest).changes_to(needs) < Tally.of(pack, event).changes_to(needs)


@retained(1)
def paint_checklist(
    canvas: Canvas, rect: FRect, name: str, needs: Sequence[int], tally: Tally, whose: str
) -> None:
    canvas.box(rect, "#ffe9a8", 14, "#a9781a", 2.5, fill_below="#f3c754")
    left = rect.x + 20 + 34 * canvas.text_size
    room = rect.right - left - 8
    canvas.text(name, (left, rect.y + 20), canvas.reading(heading(22, INK)), "midleft", room)
    canvas.text(whose, (left + 1, rect.y + 44), canvas.reading(aside(14, INK)), "midleft", room)
    items = items_of(needs, tally)
    step = (rect.h - 88) / len(items)
    for item in items:
        _paint_item(canvas, item, FRect(rect.x + 14, rect.y + 58 + item.kind * step, rect.w - 28, step))
    spare_wilds = tally.wild - sum(item.wild for item in items)
    to_do = tally.changes_to(needs)
    summary = ngettext("{count} build or removal to go.", "{count} builds or removals to go.", to_do).format(
        count=to_do
    )
    summary = (
        _("A wild piece is one too many.") if spare_wilds else summary if to_do else _("A perfect match!")
    )
    canvas.text(summary, (rect.centerx, rect.bottom - 17), canvas.reading(strong(14, INK)), width=rect.w - 16)


def _paint_item(canvas: Canvas, item: Item, row: FRect) -> None:
    tint, symbol = art.TINTS[item.kind], art.SYMBOLS[item.kind]
    radius, first = min(12 * canvas.text_size, row.h / 2 - 1), row.x + 82 + 60 * (canvas.text_size - 1)
    canvas.text(
        art.kind_name(item.kind),
        row.midleft,
        canvas.reading(heading(16, INK)),
        "midleft",
        first - row.x - radius - 2,
    )
    pips = [(tint, symbol)] * item.built + [(tint, art.WILD_SYMBOL)] * item.wild
    pips += [(tint, "")] * item.missing + [TOO_MANY] * item.over
    for index, (fill, mark) in enumerate(pips):
        at = (
            first + index * min(2.25 * radius, (row.right - 102 - first) / max(1, len(pips) - 1)),
            row.centery,
        )
        if mark:
            canvas.disc(at, radius, fill, PAPER)
            canvas.icon(mark, at, radius * 4 / 3, WHITE)
        else:
            canvas.disc(at, radius, "#ffffff60", tint)
            canvas.icon(symbol, at, radius * 7 / 6, f"{tint}c0")
    if item.over:
        status, ink = _("{count} too many").format(count=item.over), _OVER
    elif item.missing:
        status, ink = _("{count} to build").format(count=item.missing), INK
    else:
        status, ink = _("Done") if item.built or item.wild else _("None needed"), _DONE
    canvas.text(status, row.midright, canvas.reading(strong(15, ink)), "midright", 84)


def paint_sealed(canvas: Canvas, rect: FRect, name: str) -> None:
    """In place of the checklist, while its owner is not the one looking."""
    canvas.box(rect, art.THEME.panel, 14, "#a9781a", 2)
    canvas.picture(art.OBJECTIVE_BACK.emblem, (rect.centerx, rect.centery - 14), 104)
    secret = _("{name}'s Objective is secret.").format(name=name)
    canvas.text(secret, (rect.centerx, rect.bottom - 36), heading(18, GOLD), width=rect.w - 20)
