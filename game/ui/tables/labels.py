"""Labels that every game prints on its cloth."""

from dataclasses import dataclass

from pygame import FRect

from game.art import fonts
from game.art.fonts import heading, narrow, strong
from game.art.palette import GOLD, INK, MIST, Theme
from game.art.portraits import portrait
from game.ui.canvas import Canvas
from game.ui.retained import retained
from game.ui.tables.roster import Roster


@dataclass(frozen=True)
class Nameplate:
    portrait: FRect
    label: FRect

    def paint(
        self, canvas: Canvas, roster: Roster, seat: int, has_turn: bool, status: str, alert: str = ""
    ) -> None:
        """An `alert` takes the place of the status."""
        face, label = self.portrait, self.label
        if has_turn:
            canvas.halo(face, GOLD, face.w / 2, 6)
        canvas.image(portrait(roster.characters[seat], round(face.w), canvas.scale), face.center)
        style, status = narrow(16 if label.h > 44 else 14, GOLD if alert else MIST), alert or status
        size, lines = round(label.h * 0.46), [status]
        if fonts.width_of(status, narrow(fonts.SMALLEST), canvas.scale) > label.w and " · " in status:
            size, style, lines = size - 2, style._replace(size=fonts.SMALLEST), status.rsplit(" · ", 1)
        rise = 5 * (len(lines) - 1)
        canvas.text(roster.name(seat), (label.x, label.y - rise), heading(size), "topleft", label.w)
        for index, line in enumerate(lines):
            at = label.x + 2, label.bottom - 10 - 2.1 * rise + 14 * index
            canvas.text(line, at, style, "midleft", label.w)


@retained(3)
def paint_hand_size(canvas: Canvas, hand: FRect, size: int) -> None:
    at = hand.right + 10, min(hand.bottom - 10, hand.centery + 50)
    canvas.disc(at, 13, INK, MIST)
    canvas.text(str(size), at, strong(15))


@retained(2)
def paint_pile(canvas: Canvas, rect: FRect, name: str, count: int, icon: str, theme: Theme) -> None:
    canvas.box(rect, "#00000038", 8, theme.edge, dash=6)
    canvas.icon(icon, rect.center, 44, theme.edge)
    canvas.text(f"{name}  {count}", (rect.centerx, rect.bottom + 20), heading(16, MIST), width=rect.w + 16)
