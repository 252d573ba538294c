"""A form's field for one line of the card language."""

from collections.abc import Callable, Hashable

from pygame import FRect

from game.art import fonts
from game.art.cards import Face
from game.art.fonts import plain, strong
from game.art.palette import GOLD, HOUSE, MIST, PALE_RED, RED
from game.content.words import _
from game.rules.language.slots import Slot
from game.scenes.workshop.line_builder import LineBuilder
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import SceneManager
from game.ui.widgets.text_field import underline

_STYLE = strong(17)


def line_field(
    app: SceneManager,
    canvas: Canvas,
    rect: FRect,
    label: str,
    slot: Slot,
    line: str,
    change: Callable[[str], None],
    preview: Callable[[str], Face | None] | None = None,
    key: Hashable = None,
) -> None:
    """Draw it each frame, like a button. It keeps no state, and needs no keys passed to it.

        if slot := Slot.of(Action, "cost", when=the_cards_when):  # None for a key that is no such line
            line_field(app, canvas, rect, _("Cost"), slot, line, save)

    A click or Enter opens the `LineBuilder`, which has the menus and the typing. If the line is different
    when that closes, `change` is called, once, even if the line has a mistake. `preview` gives the card as it
    would be with some line, for the builder to show. A `rect` 34 to 46 high suits it.
    `key` tells apart fields that share a label.
    """
    key, mistake = ("line", key or label), slot.mistake(line)
    about = f"{line}. {mistake.briefly if mistake else slot.reading(line)}" if line else _("Empty")

    def build() -> None:
        app.push(LineBuilder(app, label, slot, line, change, preview))

    canvas.add(Control(key, label, rect, build, about=about, tip=mistake.briefly if mistake else ""))
    canvas.box(rect, "#0d0917", 10, MIST if canvas.hovers(key) else RED if mistake else HOUSE.edge)
    icon, ink = ("alert-circle", PALE_RED) if mistake else ("pencil", MIST) if line else ("plus", GOLD)
    canvas.icon(icon, (rect.x + 20, rect.centery), 17, ink)
    canvas.icon("menu-down", (rect.right - 18, rect.centery), 24, MIST)
    at, width = (rect.x + 38, rect.centery), rect.w - 70
    if not line:
        canvas.text(_("Choose or type…"), at, plain(15, MIST), "midleft", width)
        return
    if not mistake and fonts.width_of(line, strong(14), canvas.scale) > width:
        first, *rest = fonts.wrap(line, strong(14), width, canvas.scale)
        for part, down in (first, -8), (" ".join(rest), 8):
            canvas.text(part, (at[0], at[1] + down), strong(14), "midleft", width)
        return
    words = canvas.text(line, at, _STYLE, "midleft", width)
    if mistake:
        style = canvas.written[-1].style
        start, end = (min(words.w, fonts.width_of(line[:each], style, canvas.scale)) for each in mistake.span)
        underline(canvas, FRect(words.x + start, words.y, end - start, words.h), RED)
