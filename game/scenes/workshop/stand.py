"""The card that is being worked on, as large as there is room for."""

from pygame import FRect

from game.art import card_poses, shapes
from game.art.cards import ASPECT, Face
from game.art.fonts import heading
from game.art.painter import around
from game.art.palette import GOLD, MIST, Theme, faded, lighter
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.buttons import Click


def draw_stand(canvas: Canvas, room: FRect, look: Face | None, theme: Theme, pick: Click | None) -> None:
    """`pick` chooses its picture."""
    width = int(min(room.w - 24, room.h / ASPECT))
    card, side = around(room.center, width, width * ASPECT), canvas.pixels(room.h + 150)
    canvas.image(shapes.sunburst((side, side), lighter(theme.cloth, 0.1), fading=True), room.center)
    if look:
        canvas.add(Control("card", look.name, card, about=f"{look.banner}. {look.text} {look.flavour}"))
        canvas.image(card_poses.upright(look, width, canvas.scale), card.center)
        if pick:
            _draw_picture_button(canvas, FRect(card.x, card.y + 0.125 * card.h, card.w, 0.22 * card.h), pick)
    else:
        canvas.box(card, "#00000050", 18, MIST, 2, dash=8)
        canvas.icon("help", card.center, 90, faded(MIST, 0.6))


def _draw_picture_button(canvas: Canvas, art: FRect, pick: Click) -> None:
    canvas.add(Control("art", _("Change the picture"), art, pick, is_backdrop=True))
    if canvas.hovers("art"):
        canvas.box(pill := around(art.center, art.w - 60, 40), "#0d0917e0", 20, GOLD)
        canvas.text(_("Change the picture"), pill.center, heading(19, GOLD), width=pill.w - 24)
