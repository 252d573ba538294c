"""Around the city: the round and the heroes above it, and a panel for each player beside it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.art.fonts import heading, narrow
from game.art.palette import GOLD, GREEN, INK, MIST, PALE_RED, PAPER, WHITE, darker, lighter
from game.art.portraits import portrait
from game.content.words import _, ngettext
from game.games.bad_guys.art import blocks, faces, pieces
from game.games.bad_guys.art.legend import RESOURCES, SUPPLIES, THEME
from game.games.bad_guys.rules.pack import WEAKNESSES_EACH
from game.games.bad_guys.rules.supply import Supply, active
from game.games.bad_guys.rules.table import Phase, Table
from game.games.bad_guys.table import forecast
from game.games.bad_guys.table.layout import Layout
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.spots import Kind
from game.ui.tables.draggables import Handle

_TITLE = 186


def standing(table: Table, seat: int) -> str:
    points, cubes = table.points[seat], table.cubes_of(seat)
    return ", ".join(
        [
            ngettext("{count} point", "{count} points", points).format(count=points),
            ngettext("{count} cube", "{count} cubes", cubes).format(count=cubes),
        ]
    )


def heroes_of(layout: Layout, table: Table) -> FRect:
    top = layout.top
    width = min(len(table.pack.capes) * (112 if layout.is_roomy else 68), top.w - _TITLE - 500)
    return FRect(top.right - width, top.y, width, top.h)


def paint_round(context: PaintContext, warning: str) -> None:
    canvas, rect, table = context.canvas, context.layout.top, context.table
    limit = context.roster.limit
    title = _("Round {time} of {limit}") if limit else _("Round {number}")
    title = title.format(time=table.round, number=table.round, limit=limit) if table.round else _("Set-up")
    canvas.text(title, (rect.x + 4, rect.y + 12), heading(24), "midleft", _TITLE - 8)
    if forecast.is_timed(table, limit):
        timer = _("Timer {count}").format(count=table.timer) if table.timer > 1 else ""
        about = _("Each hero who is awake lowers the timer by one a round. The game ends when it reaches 1.")
    else:
        timer = "" if warning else _("Ends after round {count}").format(count=limit)
        about = _("This challenge ends after round {count}, whatever the heroes do.").format(count=limit)
    style = heading(15, PALE_RED) if warning else narrow(15, GOLD)
    canvas.text(
        " · ".join(filter(None, (warning, timer))), (rect.x + 4, rect.y + 33), style, "midleft", _TITLE
    )
    context.explain(FRect(rect.topleft, (_TITLE, rect.h)), tip=about)

    heroes = heroes_of(context.layout, table)
    steps = FRect(rect.x + _TITLE + 8, rect.y + 6, min(640, heroes.x - rect.x - _TITLE - 16), 30)
    canvas.box(steps, THEME.panel, 15, THEME.edge)
    names = _("Resources"), _("Orders"), _("Act"), _("Heroes"), _("Scheme"), _("Earn")
    for index, name in enumerate(names):
        pill, is_now = steps.move_to(x=steps.x + index * steps.w / 6, w=steps.w / 6), table.phase == index + 1
        if is_now:
            canvas.box(pill, GOLD, 15, fill_below="#eda324")
        canvas.text(name, pill.center, heading(15, INK if is_now else MIST), width=pill.w - 8)


def paint_heroes(context: PaintContext) -> None:
    """Each with a shield for each weakness that is still hidden, or with the points that wake it."""
    canvas, table, pack = context.canvas, context.table, context.pack
    row = heroes_of(context.layout, table)
    width = row.w / len(pack.capes)
    for cape, hero in zip(pack.capes, pack.line_up, strict=True):
        cell, shown = row.move_to(x=row.x + cape * width, w=width), table.weaknesses_shown[cape]
        at = cell.x + 21, cell.centery
        if cape < table.awake:
            pieces.paint_hero(canvas, at, pack, cape, 0.8)
            for index in range(WEAKNESSES_EACH if width > 54 else 0):
                x, y = (52 + 17 * index, 21) if width > 100 else (50, 8 + 13 * index)
                icon, ink = ("shield-off", GREEN) if index < len(shown) else ("shield", THEME.edge)
                canvas.icon(icon, (cell.x + x, cell.y + y), 14, ink)
        else:
            canvas.image(portrait(pieces.hero_character(pack, cape), 32, canvas.scale), at)
            canvas.disc(at, 16.5, "#0d121c90")
            if width > 100:
                wakes = _("Wakes at {count}").format(count=hero.wakes)
                canvas.paragraph(wakes, (cell.x + 41, cell.y + 6), narrow(13, MIST), 58, "topleft")
            else:
                context.tag(
                    (at[0] + (18 if width > 54 else 0), at[1] + 11), str(hero.wakes), "sleep", ink=MIST
                )
        context.explain(cell, faces.hero(pack, cape), *(faces.weakness(pack, cape, each) for each in shown))


def paint_players(context: PaintContext, turn: int | None, open_mat: Callable[[int], None]) -> None:
    canvas, table, roster = context.canvas, context.table, context.roster
    for seat, rect in enumerate(context.layout.players):
        villain, spot, points = context.villain(seat), Kind.PLAYER.of(seat), table.points[seat]
        border = WHITE if canvas.hovers(Handle(spot)) else GOLD if seat == turn else None
        border = context.draggables.glow(spot) or border
        edge, thickness = (border, 2.5) if border else (darker(villain.tint, 0.35), 1.5)
        canvas.box(rect, darker(villain.tint, 0.76), 12, edge, thickness, fill_below=THEME.panel[:7])
        key = FRect(rect.x + 3, rect.y + 3, 54, 66)
        canvas.image(
            blocks.swatch(canvas.pixel_size(key), canvas.scale, villain.tint, blocks.WEAVES[seat]), key.center
        )
        if seat == context.own:
            canvas.box(key, None, 9, WHITE, 3)
        face, x = (key.centerx, rect.y + 34), rect.x + 61
        canvas.disc(face, 20, INK)
        canvas.image(portrait(roster.characters[seat], 38, canvas.scale), face)
        pieces.paint_cube(canvas, (face[0] + 14, face[1] + 22), villain, 1.1)
        name = _("You") if seat == roster.you else roster.name(seat)
        score, leads = (
            FRect(rect.right - 55, rect.y + 23, 50, 27),
            points == max(table.points) > min(table.points),
        )
        if leads:
            canvas.box(score, GOLD, 8)
            canvas.icon("crown", (rect.right - 18, rect.y + 13), 24, GOLD)
        canvas.text(str(points), score.center, heading(27, INK if leads else WHITE), width=score.w - 8)
        canvas.text(
            name, (x, rect.y + 14), heading(16, lighter(villain.tint, 0.35)), "midleft", rect.right - x - 32
        )
        canvas.text(
            f"+{forecast.income(table, seat)}", (rect.right - 8, rect.y + 60), heading(16, GOLD), "midright"
        )
        for kind, count in zip(Supply, active(table.tracks[seat]), strict=True):
            pieces.paint_chip(canvas, (x + 9 + kind * 38, rect.y + 36), 9, SUPPLIES[kind])
            canvas.text(str(count), (x + 26 + kind * 38, rect.y + 36), heading(16, WHITE if count else MIST))
        _paint_progress(context, seat, x, rect.y + 58)
        if context.layout.is_roomy:
            _paint_belongings(context, seat, FRect(rect.x + 8, rect.y + 71, rect.w - 16, 26))
        about = _("{standing}; {income} more at the next scoring.")
        tip = about.format(standing=standing(table, seat), income=forecast.income(table, seat))
        if seat == table.first:
            context.tag((key.centerx - 2, rect.y + 6), _("Goes first"), fill=PAPER, ink=INK)
            tip += " " + _("Goes first this round. Whoever has the fewest cubes starts the next.")
        label = _("Open {name}'s mat").format(name=roster.name(seat))
        label = roster.name(seat) if context.draggables.can_click(spot) else label
        context.add(spot, rect, label=label, tip=tip, click=partial(open_mat, seat))
        if table.has_sealed[seat] and table.phase is Phase.ORDERS:
            canvas.disc((rect.x + 14, rect.y + 58), 9, GREEN, INK)
            canvas.icon("check-bold", (rect.x + 14, rect.y + 58), 12, INK)


def _paint_progress(context: PaintContext, seat: int, x: float, y: float) -> None:
    canvas, table = context.canvas, context.table
    for plan, edges in zip(table.plans[seat], table.plan_edges(seat), strict=True):
        if plan is not None:
            scheme = context.pack.schemes[plan]
            canvas.icon(RESOURCES[scheme.colour].symbol, (x + 6, y), 15, RESOURCES[scheme.colour].tint)
            ink = GOLD if scheme.size - edges == 1 else MIST
            x = canvas.text(f"{edges}/{scheme.size}", (x + 15, y), heading(14, ink), "midleft").right + 6
    if ready := len(table.ready[seat]):
        context.tag((x + 17, y), str(ready), "bomb", GOLD, INK)


def _paint_belongings(context: PaintContext, seat: int, row: FRect) -> None:
    """A larger window has room for skills, standby tiles and heroes' tokens."""
    canvas, table, pack, x = context.canvas, context.table, context.pack, row.x + 12
    for skill, level in zip(table.skills[seat], table.skill_levels(seat), strict=True):
        pieces.paint_hexagon(canvas, (x, row.centery), 13, "#00000050", THEME.edge, 1)
        if skill is not None:
            canvas.picture(f"bad-guys/{pack.skills[skill].picture}", (x, row.centery), 22)
            canvas.text(str(level), (x + 16, row.centery + 5), heading(13))
        x += 34
    for index, tile in enumerate(table.standby[seat][:5]):
        pieces.paint_tile(canvas, (x + 4 + 15 * index, row.centery), tile, 10)
    for index, cape in enumerate(table.hero_tokens[seat]):
        at = row.right - 11 - 14 * index, row.centery
        canvas.image(portrait(pieces.hero_character(pack, cape), 22, canvas.scale), at)
