"""Opening night, in words and a picture."""

from functools import partial

from pygame import FRect

from game.content.words import _, ngettext
from game.games.event_master import art
from game.games.event_master.rules.pack import Kind, Objective
from game.games.event_master.rules.view import EventMasterView
from game.ui.canvas import Canvas
from game.ui.tables.kit import Ending
from game.ui.tables.roster import Roster


def ending(roster: Roster, view: EventMasterView) -> Ending:
    winner = view.winners[0]
    objectives = [view.pack.objective(card) for card in view.objectives if card is not None]
    to_do = [view.tally(seat).changes_to(each.needs(view.players)) for seat, each in enumerate(objectives)]

    def result(seat: int) -> str:
        short = ngettext("{event}: {count} piece off", "{event}: {count} pieces off", to_do[seat])
        return (short if to_do[seat] else _("{event}: ready")).format(
            event=objectives[seat].name, count=to_do[seat]
        )

    title = roster.says(winner, _("{who} {win|wins}: the {event} is on!"), event=objectives[winner].name)
    seats = sorted(range(view.players), key=lambda seat: (seat != winner, to_do[seat]))
    standings = [(seat, result(seat)) for seat in seats]
    return Ending(title.text, objectives[winner].flavour, standings, partial(_draw_show, objectives[winner]))


def _draw_show(objective: Objective, canvas: Canvas, rect: FRect) -> None:
    rig = FRect(rect.x, rect.y, rect.w, 18)
    for kind in Kind:
        cone = FRect(rig.x + rig.w * (kind + 0.5) / 4 - 75, rig.bottom, 150, rect.h - rig.h)
        canvas.image(art.beam(canvas.pixel_size(cone), art.TINTS[kind], 0.6), cone.topleft, "topleft")
    canvas.image(art.truss(canvas.pixel_size(rig)), rig.topleft, "topleft")
    canvas.picture(f"event-master/{objective.picture}", (rect.centerx, rect.centery + 30), rect.w * 0.72)
