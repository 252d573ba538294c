"""Where everything lies on a SUET table."""

from dataclasses import dataclass

from pygame import FRect
from pygame.math import clamp

from game.art.cards import ASPECT, FULL_WIDTH
from game.art.painter import around
from game.games.suet.rules.pieces import MARKET
from game.rules.cards import Place
from game.rules.hands import DECK, DISCARDS, HAND_ZONE, hand_of
from game.ui.tables.card_layout import is_wide, seating
from game.ui.widgets import card_spreads
from game.ui.widgets.sprite import Pose

STAGE = Place("announced")
"""The middle of the table, where announced cards pile up."""
MARKET_SIGN = Place("market-sign")

_RIVALS_HEIGHT, _OWN_HEIGHT, _OWN_WIDTH = 160, 244, 476


def lab_of(seat: int) -> Place:
    return Place("lab", seat)


@dataclass(frozen=True)
class LabLayout:
    panel: FRect
    portrait: FRect
    label: FRect
    slots: list[FRect]
    """The four colours, then the Enhancement card."""
    hand: FRect
    hand_card_width: float
    device: FRect | None = None


class Layout:
    def __init__(self, screen: FRect, players: int, near: int, text_size: float = 1) -> None:
        wide = is_wide(screen)
        plan = seating(screen, players, near, (_RIVALS_HEIGHT, _OWN_HEIGHT), _OWN_WIDTH + 36 * wide)
        self._text_size, self._market_card_width = text_size, 104 if wide else 92
        self.near, self.common_areas = near, plan.common_areas
        self.labs = {seat: _rival(panel) for seat, panel in plan.rivals.items()} | {
            near: _own(plan.own, plan.hand)
        }

        middle = plan.middle
        pile = 124 if wide else 104
        self.deck = around((middle.x + 8 + pile / 2, middle.centery - 12), pile, pile * ASPECT)
        self.discards = self.deck.move(pile + 18, 0)
        room = middle.right - self.discards.right - 16
        width = room * (0.58 if wide else 0.51)
        self.market = around(
            (self.discards.right + 16 + width / 2, middle.centery), width, min(middle.h, 230)
        )
        self.stage = FRect(self.market.right + 8, middle.y, middle.right - self.market.right - 8, middle.h)

        labs = {lab_of(seat): lab.panel for seat, lab in self.labs.items()}
        piles = {DECK: self.deck, DISCARDS: self.discards, MARKET: self.market, STAGE: self.stage}
        sign = FRect(self.market.topleft, (self.market.w, 46))
        self.areas = labs | piles | {MARKET_SIGN: sign, hand_of(near): plan.hand}

    def pose_of(self, place: Place, index: int, count: int) -> Pose:
        if place.seat is None:
            if place == MARKET:
                return self._in_the_market(index, count)
            return (
                card_spreads.neat_pile(self.deck, index)
                if place == DECK
                else card_spreads.loose_pile(self.discards, index)
            )
        lab = self.labs[place.seat]
        if place == hand_of(self.near):
            return card_spreads.hand(lab.hand, index, count, self._text_size)
        if place.zone == HAND_ZONE:
            return card_spreads.fan(lab.hand, lab.hand_card_width, index, count, 14)
        if place.zone == "snags":
            return Pose(
                lab.portrait.centerx + 6 - 5 * index,
                lab.portrait.centery + 4,
                max(36, lab.portrait.w * 0.6),
                12,
            )
        slot = lab.slots[-1 if place.slot is None else place.slot]
        if place.zone == "cheat":
            return Pose(slot.centerx + 2, slot.centery - slot.h * 0.1, slot.w, 7)
        return Pose(*slot.center, round(slot.w))

    def market_has_a_footnote(self, count: int) -> bool:
        """A second row of cards takes its room."""
        return self._in_the_market(0, count).y == self._in_the_market(count - 1, count).y

    def _in_the_market(self, index: int, count: int) -> Pose:
        stall = FRect(self.market.x + 8, self.market.y + 46, self.market.w - 16, self.market.h - 52)
        pose = card_spreads.grid(stall, self._market_card_width, index, count)
        return pose._replace(y=pose.y - 14) if pose.y == stall.centery else pose

    def announced_pose(self, rank: int, ranks: int, is_under: bool) -> Pose:
        """The `rank`th of the announcements, or the Cheat that lies under it."""
        room = self.stage.w - FULL_WIDTH - 24
        step = clamp(room / max(1, ranks - 1), card_spreads.SMALLEST_TARGET, FULL_WIDTH - 14)
        # Rather than get too thin to aim at, a tall pile spills over the Market.
        newest = self.stage.centerx + min(room, step * (ranks - 1)) / 2
        x = newest - (ranks - 1 - rank) * step
        if is_under:
            return Pose(x - 36, self.stage.centery, FULL_WIDTH, -7)
        return Pose(x, self.stage.centery, FULL_WIDTH, 3 if rank % 2 else -2)


def _slots(left: float, top: float, width: float, gap: float) -> list[FRect]:
    lefts = [left + index * (width + gap) for index in range(4)] + [left + 4 * (width + gap) + gap * 1.5]
    return [FRect(x, top, width, width * ASPECT) for x in lefts]


def _own(panel: FRect, hand: FRect) -> LabLayout:
    return LabLayout(
        panel,
        portrait=FRect(panel.x + 12, panel.y + 8, 62, 62),
        label=FRect(panel.x + 84, panel.y + 14, 250, 50),
        slots=_slots(panel.x + 11, panel.y + 84, (panel.w - 56) // 5, 6),
        hand=hand.inflate(-20, 0),
        hand_card_width=FULL_WIDTH,
    )


def _rival(panel: FRect) -> LabLayout:
    if panel.w > 900:  # a lone rival has room to spread out
        slots = _slots(panel.x + 340 + (panel.w - 1034) / 2, panel.y + 20, 90, 8)
        return LabLayout(
            panel,
            portrait=FRect(panel.x + 14, panel.y + 22, 116, 116),
            label=FRect(panel.x + 142, panel.y + 52, 190, 56),
            slots=slots,
            hand=FRect(slots[-1].right + 24, panel.y, panel.right - slots[-1].right - 50, panel.h),
            hand_card_width=70,
        )
    device = FRect(panel.right - 158, panel.y + 5, 150, 150) if panel.w > 490 else None
    core = FRect(panel.topleft, (panel.w - (160 if device else 0), panel.h))
    width, gap = (66, 14) if core.w > 430 else (60, 4)
    return LabLayout(
        panel,
        portrait=FRect(core.x + 8, core.y + 7, 50, 50),
        label=FRect(core.x + 66, core.y + 10, core.w - 176, 44),
        slots=_slots(core.centerx - 2.5 * width - 2.75 * gap, core.bottom - 8 - width * ASPECT, width, gap),
        hand=FRect(core.right - 104, core.y + 9, 74, 44),
        hand_card_width=card_spreads.SMALLEST_TARGET,
        device=device,
    )
