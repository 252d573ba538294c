"""Who rules the city, in words and a picture."""

from pygame import FRect

from game.art.portraits import portrait
from game.content.words import _
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table.mat_units import standing
from game.ui.canvas import Canvas
from game.ui.tables.kit import Ending
from game.ui.tables.roster import Roster

_SKYLINE = "reactor", "museum", "city-hall", "bank", "funfair"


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
