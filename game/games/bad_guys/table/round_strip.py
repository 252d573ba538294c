"""Above the city: the round and its six steps, and the points track."""

from itertools import pairwise

from pygame import FRect, Vector2

from game.art.fonts import heading
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, WHITE
from game.art.portraits import portrait
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import THEME
from game.games.bad_guys.rules.table import Phase
from game.games.bad_guys.table.paint_context import PaintContext

_MARKER, _TIMER = 48, 66


def step_name(phase: Phase) -> str:
    return (_("Set-up"), _("Resources"), _("Orders"), _("Act"), _("Heroes"), _("Scheme"), _("Earn"))[phase]


def paint_steps(context: PaintContext) -> None:
    canvas, rect, table = context.canvas, context.layout.steps, context.table
    title = _("Round {number}").format(number=table.round) if table.round else step_name(Phase.SET_UP)
    title = _("Last round") if table.timer <= 1 else title
    canvas.text(title, rect.midleft, heading(23, GOLD if table.timer <= 1 else WHITE), "midleft", 108)
    width = (rect.w - 112) / 6
    for phase in list(Phase)[1:]:
        pill, is_now = (
            FRect(rect.x + 116 + (phase - 1) * width, rect.y, width - 4, rect.h),
            phase is table.phase,
        )
        canvas.box(pill, GOLD if is_now else THEME.panel, rect.h / 2, THEME.edge)
        canvas.text(f"{phase.value}  {step_name(phase)}", pill.center, heading(16, INK if is_now else MIST))


def paint_track(context: PaintContext) -> None:
    """It grows by fifties to hold every score and every hero."""
    canvas, rect, table = context.canvas, context.layout.track, context.table
    waking = [hero.wakes for hero in context.pack.line_up]
    line, top = (
        FRect(rect.x + 26, rect.y + 15, rect.w - 62, 3),
        max(100, -(-max(*table.points, *waking) // 50) * 50),
    )

    def x_of(points: int) -> float:
        return line.x + line.w * max(0, points - 1) / (top - 1)

    canvas.box(line, THEME.edge, 1)
    for cape, points in zip(context.pack.capes, waking, strict=True):
        at = Vector2(x_of(points), rect.y + 9)
        canvas.image(portrait(pieces.hero_character(context.pack, cape), 20, canvas.scale), at)
        canvas.text(
            str(points), (at[0] + 12, at[1] - 3), heading(13, GOLD if cape < table.awake else MIST), "midleft"
        )
        context.explain(around(at, 20, 20), faces.hero(context.pack, cape))

    wanted = {seat: x_of(table.points[seat]) for seat in table.seats} | {-1: x_of(table.timer)}
    for seat, x in _spread_out(wanted, line.right).items():
        at = context.motion.at(("points", seat), (x, rect.y + 27))
        if seat < 0:
            canvas.box(around(at, _TIMER, 18), WHITE, 9, INK, 1)
            canvas.text(_("Timer {count}").format(count=max(1, table.timer)), at, heading(14, INK))
            continue
        villain = context.villain(seat)
        canvas.box(around(at, _MARKER, 18), villain.tint, 9, INK, 1)
        canvas.icon(villain.symbol, (at.x - 13, at.y), 13, INK)
        canvas.text(str(table.points[seat]), (at.x + 7, at.y), heading(14, INK))


def _spread_out(wanted: dict[int, float], limit: float) -> dict[int, float]:
    """Nudge markers apart, keeping their order, so that none hides another."""
    order = sorted(wanted, key=wanted.__getitem__)
    gaps = [(_TIMER + _MARKER) / 2 if -1 in pair else _MARKER for pair in pairwise(order)]
    places = [wanted[seat] for seat in order]
    for index, gap in enumerate(gaps):
        places[index + 1] = max(places[index + 1], places[index] + gap)
    places[-1] = min(places[-1], limit)
    for index, gap in reversed(list(enumerate(gaps))):
        places[index] = min(places[index], places[index + 1] - gap)
    return dict(zip(order, places, strict=True))
