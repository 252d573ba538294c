"""Panels over the city: a roll for a location, a fight with its odds and dice, and an auction."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.art.dice import Die
from game.art.fonts import aside, heading, narrow
from game.art.painter import around
from game.art.palette import GOLD, MIST, PAPER, WHITE, lighter
from game.art.portraits import portrait
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import DISTRICTS, THEME
from game.games.bad_guys.rules import fights
from game.games.bad_guys.rules.contests import Dispute, Raise
from game.games.bad_guys.rules.events import Fought, Rolled
from game.games.bad_guys.rules.fights import Bonus, Side, Source
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.supply import active
from game.games.bad_guys.table.paint_context import PaintContext
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.die import ROLL_SECONDS, draw_throw
from game.ui.widgets.panels import solid_panel

SECONDS_A_BONUS = 0.3
_D4_TINTS = tuple(lighter(look.tint, 0.12) for look in DISTRICTS.values())


def dice_of(roll: Rolled) -> tuple[Die, Die]:
    return Die(4, roll.district + 1, _D4_TINTS, WHITE), Die(6, roll.number, (PAPER,))


def paint_roll(context: PaintContext, roll: Rolled, age: float) -> None:
    canvas, rect = context.canvas, context.layout.overlay(roll.space, 380, 112)
    title = _("Resources") if roll.hero is None else context.pack.heroes[roll.hero].name
    _hide_the_city(canvas, rect, title)
    canvas.text(title, (rect.x + 286, rect.y + 30), aside(18, MIST), width=170)
    if age < ROLL_SECONDS:
        canvas.text(_("Where?"), (rect.x + 286, rect.y + 66), heading(26, MIST))
    else:
        canvas.text(
            f"{roll.district + 1}: {DISTRICTS[roll.district].name}", (rect.x + 286, rect.y + 58), heading(26)
        )
        canvas.text(
            f"{roll.number}: {context.pack.places[roll.space].name}",
            (rect.x + 286, rect.y + 86),
            heading(22, GOLD),
            width=170,
        )
    for index, die in enumerate(dice_of(roll)):
        hand = context.layout.city.right - 40, context.layout.city.centery + 90 * (1 - 2 * index)
        draw_throw(canvas, die, hand, (rect.x + 58 + index * 90, rect.centery), 100 - 12 * index, age)


def paint_odds(context: PaintContext, dispute: Dispute) -> None:
    sides = dispute.sides(context.table)
    columns = _open_panel(context, dispute.space, _("Stand-off at the {place}"))
    for side, other, column in zip(sides, sides[::-1], columns, strict=True):
        _paint_side(context, side, column, side.bonuses)
        chance = _("{chance:.0%} in a fight").format(chance=fights.odds(side, other))
        context.canvas.text(chance, (column.x + 88, column.y + 74), heading(24, GOLD), width=176)
        context.canvas.text(f"{side.dice} × D6 + {side.bonus}", (column.x + 88, column.y + 102), narrow(17))


def paint_fight(context: PaintContext, fight: Fought, age: float) -> None:
    """The dice settle, and then the bonuses are added one by one."""
    canvas, sides = context.canvas, (fight.attacker, fight.defender)
    columns = _open_panel(context, fight.space, _("Fight at the {place}"))
    added = int((age - ROLL_SECONDS) // SECONDS_A_BONUS)
    is_decided = added >= max(len(side.bonuses) for side in sides)
    for side, dice, column, total in zip(
        sides, (fight.attacker_dice, fight.defender_dice), columns, fight.totals, strict=True
    ):
        _paint_side(context, side, column, side.bonuses[: max(0, added)])
        if added >= 0:
            so_far = sum(dice) + sum(bonus.amount for bonus in side.bonuses[:added])
            ink = GOLD if is_decided and total > min(fight.totals) else WHITE
            canvas.text(str(so_far), (column.right - 4, column.y + 18), heading(40, ink), "midright")
        tint = PAPER if side.seat is None else lighter(context.villain(side.seat).tint, 0.35)
        for index, value in enumerate(dice):
            rest = Vector2(
                column.x + 88 + (index - (len(dice) - 1) / 2) * (44 if len(dice) > 2 else 70), column.y + 86
            )
            hand = rest + Vector2(-90 if side is fight.attacker else 90, -50 + 30 * index)
            draw_throw(canvas, Die(6, value, (tint,)), hand, rest, 54 if len(dice) > 2 else 80, age)


def fight_seconds(fight: Fought) -> float:
    return (
        ROLL_SECONDS + SECONDS_A_BONUS * max(len(fight.attacker.bonuses), len(fight.defender.bonuses)) + 1.3
    )


def paint_auction(context: PaintContext, question: Raise) -> None:
    dispute, canvas = question.dispute, context.canvas
    columns = _open_panel(context, dispute.space, _("Auction for the {place}"))
    for seat, column in zip((dispute.mover, dispute.defender), columns, strict=True):
        _paint_side(context, Side((), seat), column, ())
        if seat == question.seat:
            says = _("To raise, or pass") if question.highest else _("To open, or pass")
        else:
            says = _("Bids {amount}").format(amount=question.highest) if question.highest else _("Waits")
        canvas.text(
            says, (column.centerx, column.y + 72), heading(28, WHITE if seat == question.seat else GOLD)
        )
        means = _("Has {count} active supply").format(count=sum(active(context.table.tracks[seat])))
        canvas.text(means, (column.centerx, column.y + 104), narrow(16, MIST))


def _hide_the_city(canvas: Canvas, rect: FRect, title: str) -> None:
    """From the pointer as well as from the eye."""
    solid_panel(canvas, rect, THEME)
    canvas.add(Control("panel", title, rect))


def _open_panel(context: PaintContext, space: Space, title: str) -> list[FRect]:
    canvas, rect = context.canvas, context.layout.overlay(space, 740, 176)
    pieces.paint_hexagon(canvas, context.layout.centre_of(space), context.layout.radius - 2.5, None, GOLD, 5)
    title = title.format(place=faces.space_name(context.pack, space))
    _hide_the_city(canvas, rect, title)
    canvas.text(title, (rect.centerx, rect.y + 21), heading(21, GOLD))
    canvas.box(around((rect.centerx, rect.centery + 16), 1.5, rect.h - 60), THEME.edge)
    return [FRect(x, rect.y + 40, rect.w / 2 - 30, rect.h - 46) for x in (rect.x + 15, rect.centerx + 15)]


def _paint_side(context: PaintContext, side: Side, column: FRect, bonuses: Sequence[Bonus]) -> None:
    canvas = context.canvas
    if side.seat is not None:
        character, name = context.roster.characters[side.seat], context.roster.name(side.seat)
    else:
        assert side.hero is not None
        character = pieces.hero_character(context.pack, side.hero)
        name = character.name
    canvas.image(portrait(character, 38, canvas.scale), (column.x + 19, column.y + 18))
    canvas.text(name, (column.x + 46, column.y + 18), heading(21), "midleft", column.w - 110)
    for row, bonus in enumerate(bonuses):
        amount = f"{bonus.amount:+}".replace("-", "−")
        at = column.x + 188, column.y + 50 + row * 17
        canvas.text(
            f"{amount}  {_source_of(context, side, bonus)}", at, narrow(15, MIST), "midleft", column.w - 180
        )


def _source_of(context: PaintContext, side: Side, bonus: Bonus) -> str:
    if bonus.source is Source.SKILL:
        return context.pack.scripted[bonus.index].name
    if bonus.source is Source.WEAKNESS and side.hero is not None:
        return context.pack.heroes[side.hero].weaknesses[bonus.index].name
    return {Source.VILLAIN: _("Villain"), Source.GOONS: _("Goons"), Source.STRENGTH: _("Strength")}[
        bonus.source
    ]
