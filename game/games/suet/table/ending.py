"""The end of the world, in words and a picture."""

from pygame import FRect

from game.content.words import _
from game.games.suet import art
from game.games.suet.rules.pack import Colour
from game.games.suet.rules.view import SuetView
from game.ui.canvas import Canvas
from game.ui.tables.kit import Ending
from game.ui.tables.roster import Roster


def ending(roster: Roster, view: SuetView) -> Ending:
    winner = view.winners[0]
    genius = view.pack.geniuses[view.geniuses[winner]]

    def draw_device(canvas: Canvas, rect: FRect) -> None:
        canvas.image(art.device(genius.device_picture, frozenset(Colour), canvas.pixels(rect.w)), rect.center)

    def result(seat: int) -> str:
        device = view.pack.geniuses[view.geniuses[seat]].device
        return _("{device}: {count} of 4 working").format(device=device, count=view.labs[seat].working)

    title = roster.says(
        winner, _("{who} {win|wins}, and {switch|switches} on {device}!"), device=genius.device
    )
    seats = sorted(range(view.players), key=lambda seat: -view.labs[seat].working)
    return Ending(title.text, genius.victory, [(seat, result(seat)) for seat in seats], draw_device)
