"""The list of what is wrong with a map."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.art.fonts import heading, plain, strong
from game.art.palette import GOLD, GREEN, MIST, PAPER, RED
from game.content.words import _
from game.games.bad_guys.table.maps.map_draft import Finding, MapDraft
from game.ui.canvas import Canvas
from game.ui.controls import Control


def draw_findings(canvas: Canvas, room: FRect, city: MapDraft, show: Callable[[Finding], None]) -> None:
    findings, y = city.findings, room.y
    if elsewhere := city.mistake_elsewhere:
        findings = [Finding(elsewhere, (), stops_play=True), *findings]
    if not any(each.stops_play for each in findings):
        hideouts = sum(each.squares == 1 for each in city.locations.values())
        trucks = len(city.spaces) - len(city.locations)
        canvas.icon("check-circle", (room.x + 13, y + 14), 26, GREEN)
        canvas.text(_("Ready to play"), (room.x + 34, y + 14), heading(20, GREEN), "midleft", room.w - 34)
        summary = _("Hideouts: {hideouts}. Trucks: {trucks}.").format(hideouts=hideouts, trucks=trucks)
        canvas.text(summary, (room.x + 34, y + 40), plain(15, MIST), "midleft", room.w - 34)
        y += 58
    for index, finding in enumerate(findings):
        style = canvas.fitted(finding.words, canvas.reading(strong(14, PAPER)), room.w - 32, room.h - 30)
        rect = FRect(room.x, y, room.w, max(34, canvas.height_of(finding.words, style, room.w - 32) + 8))
        if rect.bottom > room.bottom - 18 * (index < len(findings) - 1):
            more = _("And {count} more.").format(count=len(findings) - index)
            canvas.text(more, (room.x + 32, y + 8), plain(14, MIST), "midleft")
            break
        click = partial(show, finding) if finding.hexes else None
        canvas.add(Control(("finding", index), finding.words, rect, click, about=" "))
        canvas.icon("alert-circle", (rect.x + 12, rect.y + 13), 22, RED if finding.stops_play else GOLD)
        canvas.paragraph(finding.words, (rect.x + 32, rect.y + 4), style, room.w - 32, "topleft")
        y = rect.bottom + 4
