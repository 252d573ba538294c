"""The deduction aid: how near each rival may be to winning, and with which Objectives."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.art.fonts import aside, heading, narrow, strong
from game.art.palette import GOLD, MIST, PALE_RED, PAPER, WHITE, lighter
from game.content.words import _, ngettext
from game.games.event_master import art
from game.games.event_master.rules.deduction import Suspect
from game.games.event_master.rules.pack import Kind, Pack
from game.games.event_master.rules.tally import Tally
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.panels import panel

ALARM = "#b5121a"
_HEADING, _ROW, _COLUMN = 44, 18, 16


def key_of(seat: int) -> Hashable:
    return "suspects", seat


@dataclass(frozen=True)
class Suspicion:
    """Of one rival."""

    pack: Pack
    players: int
    seat: int
    name: str
    tally: Tally
    suspects: Sequence[Suspect]

    @property
    def is_alarming(self) -> bool:
        return self.suspects[0].changes == 1

    @property
    def alert(self) -> str:
        if not self.is_alarming:
            return ""
        is_certain = self.suspects[-1].changes == 1
        return _("One from winning!") if is_certain else _("One from winning?")

    @property
    def warning(self) -> str:
        near = ", ".join(self._name_of(each) for each in self.suspects if each.changes == 1)
        return near and _("{name} is one change from: {objectives}.").format(name=self.name, objectives=near)

    def paint_badge(self, canvas: Canvas, rect: FRect, is_open: bool, toggle: Callable[[], None]) -> None:
        """The fewest changes that could win. It opens the list, which speech reads from it."""
        label, target = _("What {name} may be staging").format(name=self.name), rect.inflate(0, 32 - rect.h)
        click = toggle if canvas.pointer.carried is None else None
        about = " ".join(map(self._in_words, self.suspects))
        canvas.add(Control(key_of(self.seat), label, target, click, about=about, repeats=True))
        fill = ALARM if self.is_alarming else art.THEME.button
        canvas.box(rect, fill, rect.h / 2, GOLD if is_open else lighter(fill, 0.35))
        canvas.icon("alert" if self.is_alarming else "magnify", (rect.x + 14, rect.centery), 16, WHITE)
        away = (
            _("{count}+ to go")
            if self.suspects[-1].changes > self.suspects[0].changes
            else _("{count} to go")
        )
        at = rect.centerx + 9, rect.centery
        canvas.text(away.format(count=self.suspects[0].changes), at, strong(14), width=rect.w - 32)

    def paint_list(self, canvas: Canvas, rect: FRect) -> None:
        """Each Objective, with the pieces of each type that the Event must gain or lose."""
        panel(canvas, rect, art.THEME, PALE_RED if self.is_alarming else None)
        canvas.text(self.name, (rect.x + 10, rect.y + 15), heading(17, GOLD), "midleft", rect.w - 92)
        canvas.text(_("Changes"), (rect.right - 8, rect.y + 15), narrow(13, MIST), "midright")
        columns = [rect.right - 34 - _COLUMN * (len(Kind) - 1 - kind) for kind in Kind]
        room = columns[0] - rect.x - 18
        canvas.text(_("may be staging"), (rect.x + 10, rect.y + 33), aside(14, MIST), "midleft", room)
        for kind, x in zip(Kind, columns, strict=True):
            canvas.icon(art.SYMBOLS[kind], (x, rect.y + 34), 14, lighter(art.TINTS[kind], 0.5))
        height = rect.h - _HEADING - 4
        rows = int(height // (_ROW - 2))
        shown = self.suspects if len(self.suspects) <= rows else self.suspects[: rows - 1]
        pitch = min(_ROW + 6, height / min(rows, len(self.suspects)))
        for index, suspect in enumerate(shown):
            row = FRect(rect.x + 4, rect.y + _HEADING + index * pitch, rect.w - 8, pitch)
            if suspect.changes == 1:
                canvas.box(row.inflate(0, -1), "#7a0d13", 6)
            style = canvas.reading(narrow(14, PAPER))._replace(
                size=min(14 * canvas.text_size, pitch - 2) // 1
            )
            canvas.text(self._name_of(suspect), (row.x + 6, row.centery), style, "midleft", room)
            needs = self.pack.objective(suspect.objective).needs(self.players)
            for x, needed, built in zip(columns, needs, self.tally.settled(needs).built, strict=True):
                if needed != built:
                    canvas.text(
                        f"{needed - built:+}".replace("-", "−"),
                        (x, row.centery),
                        narrow(13, GOLD if needed > built else PALE_RED),
                    )
            canvas.text(str(suspect.changes), (row.right - 10, row.centery), heading(15))
        if more := len(self.suspects) - len(shown):
            at = rect.centerx, rect.y + _HEADING + (rows - 0.5) * pitch
            canvas.text(_("and {count} further off").format(count=more), at, aside(13, MIST))

    def _name_of(self, suspect: Suspect) -> str:
        return self.pack.objective(suspect.objective).name

    def _in_words(self, suspect: Suspect) -> str:
        words = ngettext("{objective}: {count} change.", "{objective}: {count} changes.", suspect.changes)
        return words.format(objective=self._name_of(suspect), count=suspect.changes)
