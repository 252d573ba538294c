"""Bad Guys in the workshop."""

from collections.abc import Callable
from functools import partial
from itertools import product

from pygame import FRect

from game.art.cards import Face
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, PAPER, WHITE
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import SLATE
from game.games.bad_guys.rules.pack import Cape, Hero, Scheme, Skill, Weakness
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.tables.bench import Bench, Key, OwnField, Section, Shown

_ROWS, _COLUMNS, _RADIUS = 4, 5, 22
_NEXT_MARK = {"-": "o", "o": "S", "S": "-"}


def bench() -> Bench:
    scheme = {"colour": "tech", "edges": 3, "copies": 2, "picture": "slow-wifi"}
    skill = {"colour": "cash", "effect": "strong L", "picture": "brass-knuckles"}
    drawing = OwnField((1.5 * _ROWS + 0.5) * _RADIUS, _draw_area)
    how = _("Click a hex to make it a slot for a tile, a space, or a gap.")
    return Bench(
        sections={
            "schemes": Section(_("Schemes"), "lightbulb-on", _("New Scheme"), scheme),
            "skills": Section(_("Skills"), "arm-flex", _("New Skill"), skill),
            "villains": Section(_("Villains"), "account", _("New Villain")),
            "heroes": Section(_("Heroes"), "shield-star", _("New Hero")),
        },
        keys={
            "colour": Key(_("Colour"), _("The resource whose edges serve it.")),
            "edges": Key(_("Edges"), _("How many edges of its colour it asks for.")),
            "also": Key(_("Other edges"), _("Of other colours, if any, as in “2 tech, 1 secrets”.")),
            "points": Key(_("Points"), _("What it scores when it is finished.")),
            "advanced": Key(_("Advanced"), _("Its power or effect counts only in the advanced game.")),
            "effect": Key(_("Lasting power"), _("What always holds. L is the skill's level.")),
            "heroes/effects": Key(_("If it wins"), _("What the loser must do.")),
            "heroes/when": Key(_("Applies if"), _("“You” are whoever fights the hero.")),
            "strength": Key(_("Strength"), _("Added to its die in a fight.")),
            "wakes": Key(_("Wakes at"), _("In points. With 0, its place in the list decides.")),
            "weaknesses": Key(_("Weakness")),
            "amount": Key(_("Amount"), _("The strength that it loses.")),
            "ready-made": Key(_("Skills"), _("Six, for a player who would rather not choose."), "skills"),
            "skills-area": Key(_("Skills area"), how, own_field=drawing),
            "planning-area": Key(_("Planning area"), how, own_field=drawing),
        },
        look=_look,
    )


def _look(shown: Shown) -> Face:
    cape = Cape(shown.place % len(Cape))
    match design := shown.design:
        case Scheme():
            return faces.scheme_face(design)
        case Skill():
            return faces.any_level(design)
        case Hero():
            return faces.hero_face(design.in_place(shown.place), cape)
        case Weakness():
            return faces.weakness_face(shown.owner, design, cape)
    return faces.power(design)


def _draw_area(canvas: Canvas, rect: FRect, rows: list[str], change: Callable[[list[str]], None]) -> None:
    written = {(y, x): mark for y, row in enumerate(rows) for x, mark in enumerate(row.split())}
    cells = [*product(range(_ROWS), range(_COLUMNS))]
    marks = {at: {"s": "S", "o": "o"}.get(written.get(at, "").lower(), "-") for at in cells}
    names = {"-": _("Gap"), "o": _("Slot"), "S": _("Space")}

    def turn(at: tuple[int, int]) -> None:
        turned = marks | {at: _NEXT_MARK[marks[at]]}
        drawn = [" ".join(turned[y, x] for x in range(_COLUMNS)) for y in range(_ROWS)]
        while len(drawn) > len(rows) and not drawn[-1].strip("- "):
            drawn.pop()
        change(drawn)

    for (y, x), mark in marks.items():
        at = rect.x + pieces.ROOT_3 * _RADIUS * (x + 0.5 + y % 2 / 2), rect.y + _RADIUS * (1 + 1.5 * y)
        key, label = ("hex", y, x), _("Row {row}, hex {hex}").format(row=y + 1, hex=x + 1)
        canvas.add(
            Control(key, label, around(at, 36, 32), partial(turn, (y, x)), about=names[mark], repeats=True)
        )
        fill = {"-": "#0d0917", "o": SLATE, "S": GOLD}[mark]
        edge = WHITE if canvas.hovers(key) else INK if mark == "S" else PAPER if mark == "o" else SLATE
        pieces.paint_hexagon(canvas, at, _RADIUS - 1, fill, edge, 1.5)
        if mark != "-":
            canvas.icon("star" if mark == "S" else "plus", at, 18, INK if mark == "S" else MIST)
