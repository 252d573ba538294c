"""The one line that says whose turn it is and what is wanted, with its buttons (TM08)."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.art.fonts import heading, strong
from game.art.palette import GOLD, MIST, PALE_RED, WHITE, Theme
from game.art.portraits import portrait
from game.ui.canvas import Canvas
from game.ui.tables.kit import Prompt
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Offer
from game.ui.widgets.buttons import button

SLOTS = 4
_SLOT_WIDTH, _TURN_WIDTH = 134, 200


@dataclass(frozen=True)
class PromptBar:
    roster: Roster
    turn: int
    whose_turn: str
    prompt: Prompt
    offers: Sequence[Offer]
    urgent: bool
    """The game is waiting for a person."""
    is_refusal: bool = False
    countdown: float | None = None
    """How much of the beat is left, from 1 to 0."""
    icon: str | None = None

    def draw(self, canvas: Canvas, rect: FRect, theme: Theme) -> None:
        canvas.keep_clear = rect
        canvas.box(rect, theme.panel[:7], 14, GOLD if self.urgent else theme.edge, 2)
        badge = rect.x + 28, rect.centery
        if self.icon:
            canvas.icon(self.icon, badge, 34, GOLD)
        else:
            canvas.image(portrait(self.roster.characters[self.turn], 38, canvas.scale), badge)
        whose, style, measure = self.whose_turn, heading(16, MIST), _TURN_WIDTH - 72
        top = rect.centery - canvas.height_of(whose, style, measure) / 2
        canvas.paragraph(whose, (rect.x + 55, top), style, measure, "topleft")
        canvas.box(FRect(rect.x + _TURN_WIDTH - 8, rect.y + 9, 1.5, rect.h - 18), theme.edge)

        slots_used = max((offer.button.slot + 1 for offer in self.offers), default=0)
        x, width = rect.x + _TURN_WIDTH + 6, rect.w - _TURN_WIDTH - 20 - slots_used * _SLOT_WIDTH
        rise = 10 if self.prompt.detail else 0
        style = heading(20, WHITE) if rise else canvas.reading(heading(20, WHITE))
        canvas.text(self.prompt.headline, (x, rect.centery - rise), style, "midleft", width)
        if self.prompt.detail:
            ink = PALE_RED if self.is_refusal else GOLD
            canvas.text(
                self.prompt.detail, (x, rect.centery + 12), canvas.reading(strong(14, ink)), "midleft", width
            )

        for offer in self.offers:
            label, area = offer.button.label, _slot(rect, offer.button.slot)
            button(
                canvas,
                area,
                label,
                offer.click,
                primary=offer.button.primary,
                forward=offer.forward,
                repeats=not offer.forward,
                theme=theme,
            )
        if self.countdown is not None:
            track = _slot(rect, 0).union(_slot(rect, 1)).inflate(-12, -28)
            canvas.box(track, "#000000a0", 5, theme.edge)
            canvas.disc((track.x + 5 + (track.w - 10) * self.countdown, track.centery), 8, GOLD)
            for dot in range(int(self.countdown * (track.w - 10) / 12)):
                canvas.disc((track.x + 7 + dot * 12, track.centery), 3, GOLD)


def _slot(rect: FRect, slot: int) -> FRect:
    return FRect(rect.right - (slot + 1) * _SLOT_WIDTH, rect.centery - 19, _SLOT_WIDTH - 8, 38)
