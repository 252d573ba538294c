"""Who rules the city, in words and a picture, and where the points came from."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.art.fonts import heading, narrow
from game.art.palette import INK, MIST, WHITE, lighter
from game.art.portraits import portrait
from game.content.words import _, later
from game.core import Event
from game.games.bad_guys.art.legend import THEME, Look
from game.games.bad_guys.art.pieces import paint_chip
from game.games.bad_guys.rules.events import Why, scores_by_round
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table.panels import standing
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.tables.kit import Ending
from game.ui.tables.roster import Roster
from game.ui.widgets.panels import panel

_SKYLINE = "reactor", "museum", "city-hall", "bank", "funfair"
SOURCES = {
    Why.CUBES: Look(later("Cubes"), "#2760ba", "cube"),
    Why.SCHEME: Look(later("Schemes"), "#b4530e", "bomb"),
    Why.HERO: Look(later("Beaten heroes"), "#1c7a46", "shield-off"),
    Why.POWER: Look(later("Powers"), "#7d3fc0", "lightning-bolt"),
    Why.TOKENS: Look(later("Hero tokens"), "#b32f38", "medal"),
}


def ending(roster: Roster, view: BadGuysView) -> Ending:
    table, winner = view.table, view.winners[0]

    def draw_ruler(canvas: Canvas, rect: FRect) -> None:
        unit = rect.w / 400
        face = portrait(roster.characters[winner], round(300 * unit), canvas.scale)
        canvas.image(face, (rect.centerx, rect.centery - 30 * unit))
        for index, landmark in enumerate(_SKYLINE):
            at = rect.centerx + (index - 2) * 86 * unit, rect.bottom - 48 * unit
            canvas.picture(f"bad-guys/{landmark}", at, 104 * unit)

    def result(seat: int) -> str:
        tokens = len(table.hero_tokens[seat])
        return _("{standing}, {count} of {heroes} heroes beaten").format(
            standing=standing(table, seat), count=tokens, heroes=len(table.pack.heroes)
        )

    if len(view.winners) > 1:
        title = _("The city is shared: {names}!").format(names=", ".join(map(roster.name, view.winners)))
    else:
        title = roster.says(winner, _("{who} {win|wins}, and {rule|rules} the city!")).text
    seats = sorted(table.seats, key=lambda seat: (-table.points[seat], -table.cubes_of(seat)))
    return Ending(title, roster.characters[winner].bio, [(seat, result(seat)) for seat in seats], draw_ruler)


def ledger(roster: Roster, view: BadGuysView, happened: Sequence[Event], canvas: Canvas, area: FRect) -> None:
    """A row for each player, with a bar for each round that is split by where its points came from."""
    table, rounds = view.table, {number: each for number, each in scores_by_round(happened).items() if number}
    gains = Counter[tuple[int, int, Why]]()
    for number, scores in rounds.items():
        for scored in scores:
            gains[scored.seat, number, scored.why] += scored.gain
    sums = {
        (seat, number): [gains[seat, number, why] for why in SOURCES]
        for seat in table.seats
        for number in rounds
    }
    tallest = max([1, *(sum(max(0, gain) for gain in each) for each in sums.values())])
    height, step = (area.h - 56) / len(table.seats), min(70, (area.w - 310) / max(1, len(rounds)))
    every = 1 + int(20 // step)  # with many rounds, only some have room for a number
    for index, look in enumerate(SOURCES.values()):
        at = area.x + 14 + index * area.w / len(SOURCES), area.y + 12
        paint_chip(canvas, at, 12, look)
        canvas.text(look.name, (at[0] + 18, at[1]), heading(17), "midleft", area.w / len(SOURCES) - 40)
    canvas.text(_("Round"), (area.x + 290, area.bottom - 10), narrow(14, MIST), "midright")
    for place, seat in enumerate(sorted(table.seats, key=lambda seat: -table.points[seat])):
        row = FRect(area.x, area.y + 32 + place * height, area.w, height - 5)
        panel(canvas, row, THEME)
        canvas.image(portrait(roster.characters[seat], 48, canvas.scale), (row.x + 34, row.centery - 16))
        name = f"{roster.listed(seat)}: {table.points[seat]}"
        canvas.text(name, (row.x + 66, row.centery - 16), heading(21), "midleft", 226)
        totals = [sum(gains[seat, number, why] for number in rounds) for why in SOURCES]
        for index, (look, total) in enumerate(zip(SOURCES.values(), totals, strict=True)):
            paint_chip(canvas, (row.x + 22 + index * 57, row.centery + 28), 11, look)
            canvas.text(str(total), (row.x + 36 + index * 57, row.centery + 28), heading(16), "midleft")
        canvas.add(Control(("ledger", seat), name, row, about=_itemised(totals)))
        for column, number in enumerate(rounds):
            x, y = row.x + 302 + step * column, row.bottom - 6
            for look, gain in zip(SOURCES.values(), sums[seat, number], strict=True):
                if gain > 0:
                    y -= (size := gain * (row.h - 28) / tallest)
                    canvas.box(
                        bar := FRect(x, y, max(1, step - 3), size), lighter(look.tint, 0.15), 0, INK, 0.8
                    )
                    if min(bar.size) >= 13:
                        canvas.icon(look.symbol, bar.center, 12, WHITE)
            tip = f"{_('Round {number}').format(number=number)}. {_itemised(sums[seat, number])}"
            canvas.add(Control(("ledger", seat, number), tip, FRect(x, row.y, step, row.h), tip=tip))
            if number % every == 0:
                canvas.text(str(sum(sums[seat, number])), (x + step / 2 - 1.5, y - 9), heading(13))
                if not place:
                    canvas.text(str(number), (x + step / 2 - 1.5, area.bottom - 10), narrow(14, MIST))


def _itemised(gains: Sequence[int]) -> str:
    return ", ".join(
        f"{look.name}: {gain}" for look, gain in zip(SOURCES.values(), gains, strict=True) if gain
    )
