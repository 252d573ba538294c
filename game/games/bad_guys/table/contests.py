"""A card beside the hex in question: the odds of a stand-off, an auction, or a fight and its dice."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.art.dice import Die
from game.art.fonts import heading, narrow
from game.art.palette import GOLD, INK, MIST, PAPER, RED, WHITE, darker
from game.art.portraits import portrait
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import THEME
from game.games.bad_guys.rules import fights
from game.games.bad_guys.rules.contests import Dispute, Propose, Raise
from game.games.bad_guys.rules.events import Fought
from game.games.bad_guys.rules.fights import Bonus, Side, Source
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.supply import active
from game.games.bad_guys.table.forecast import percent
from game.games.bad_guys.table.paint_context import PaintContext
from game.ui.widgets.die import ROLL_SECONDS, draw_throw

_WIDTH, _ROW = 300, 66


def card_at(context: PaintContext, space: Space) -> FRect:
    return context.layout.beside(space, _WIDTH, 2 * _ROW + 34)


def paint_dispute(context: PaintContext, question: Propose | Raise) -> None:
    if isinstance(question, Raise):
        _paint_auction(context, question)
    else:
        _paint_odds(context, question.dispute)


def _paint_odds(context: PaintContext, dispute: Dispute) -> None:
    sides = dispute.sides(context.table)
    for row, side, other in zip(
        _rows(context, dispute.space, _("Stand-off at the {place}"), sides), sides, sides[::-1], strict=True
    ):
        context.canvas.text(
            f"{side.dice} × D6 + {side.bonus}", (row.x + 54, row.y + 22), heading(20), "midleft"
        )
        context.canvas.text(
            percent(fights.odds(side, other)), (row.right - 8, row.y + 22), heading(30, GOLD), "midright"
        )


def paint_fight(context: PaintContext, fight: Fought, age: float) -> None:
    canvas, sides = context.canvas, (fight.attacker, fight.defender)
    rows = _rows(context, fight.space, _("Fight at the {place}"), sides)
    for row, side, dice, total in zip(
        rows, sides, (fight.attacker_dice, fight.defender_dice), fight.totals, strict=True
    ):
        for index, value in enumerate(dice):
            rest = Vector2(row.x + 70 + index * 35, row.y + 21)
            draw_throw(canvas, Die(6, value, (PAPER,)), context.layout.centre_of(fight.space), rest, 44, age)
        canvas.text(f"{side.bonus:+}", (row.x + 57 + len(dice) * 35, row.y + 22), heading(20), "midleft")
        if age >= ROLL_SECONDS:
            at, has_won = (row.right - 27, row.y + 22), total > min(fight.totals)
            if has_won:
                canvas.image(pieces.burst(GOLD, canvas.scale * 1.05), at)
            canvas.text(str(total), at, heading(26, INK if has_won else WHITE))


def _paint_auction(context: PaintContext, question: Raise) -> None:
    dispute, canvas = question.dispute, context.canvas
    seats = dispute.mover, dispute.defender
    rows = _rows(context, dispute.space, _("Auction for the {place}"), [Side((), seat) for seat in seats])
    for row, seat in zip(rows, seats, strict=True):
        if seat == question.seat:
            says = _("To raise, or pass") if question.highest else _("To open, or pass")
        else:
            says = _("Bids {amount}").format(amount=question.highest) if question.highest else _("Waits")
        canvas.text(
            says, (row.x + 54, row.y + 20), heading(22, WHITE if seat == question.seat else GOLD), "midleft"
        )
        discount = context.table.power(seat, "cheap-bids", dispute.occasion(context.table, seat))
        means = _("Can bid up to {count}").format(count=sum(active(context.table.tracks[seat])) + discount)
        canvas.text(means, (row.x + 54, row.y + 45), narrow(15, MIST), "midleft")


def _rows(context: PaintContext, space: Space, title: str, sides: Sequence[Side]) -> list[FRect]:
    """Paints the card, with each side's face and what it brings."""
    canvas, rect, centre = context.canvas, card_at(context, space), context.layout.centre_of(space)
    context.outline(space, None, RED, 5)
    way, x = ("left", rect.x - 2) if rect.x > centre.x else ("right", rect.right + 2)
    canvas.icon(f"menu-{way}", (x, max(rect.y + 24, min(rect.bottom - 24, centre.y))), 56, RED)
    canvas.box(rect, THEME.panel[:7], 14, RED, 2.5)
    title = title.format(place=faces.space_name(context.pack, space))
    canvas.text(title, (rect.centerx, rect.y + 16), heading(17, GOLD), width=rect.w - 16)
    rows = [FRect(rect.x + 6, rect.y + 31 + index * _ROW, rect.w - 12, _ROW - 3) for index in range(2)]
    for row, side in zip(rows, sides, strict=True):
        if side.seat is not None:
            character = context.roster.characters[side.seat]
        else:
            assert side.hero is not None
            character = pieces.hero_character(context.pack, side.hero)
        canvas.box(row, darker(character.tint, 0.74), 10)
        canvas.image(portrait(character, 42, canvas.scale), (row.x + 26, row.y + 23))
        parts = [
            f"{_source_of(context, side, each)} {each.amount:+}".replace("-", "−") for each in side.bonuses
        ]
        if parts:
            canvas.text(", ".join(parts), (row.x + 8, row.y + 54), narrow(13, MIST), "midleft", row.w - 12)
    return rows


def _source_of(context: PaintContext, side: Side, bonus: Bonus) -> str:
    if bonus.source is Source.SKILL:
        return context.pack.scripted[bonus.index].name
    names = {Source.VILLAIN: _("Villain"), Source.GOONS: _("Goons"), Source.STRENGTH: _("Strength")}
    return names.get(bonus.source, _("Weakness"))
