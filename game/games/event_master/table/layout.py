"""Where everything lies on an Event Master table."""

from dataclasses import dataclass

from pygame import FRect

from game.art.cards import ASPECT, FULL_WIDTH, SMALLEST_LETTERED
from game.art.painter import around
from game.games.event_master.rules.pieces import BOX, IN_PLAY, WAREHOUSE
from game.rules.cards import Place
from game.rules.hands import DECK, DISCARDS, HAND_ZONE, hand_of
from game.ui.tables.card_layout import seating
from game.ui.tables.labels import Nameplate
from game.ui.widgets import card_spreads
from game.ui.widgets.card_spreads import SMALLEST_TARGET
from game.ui.widgets.sprite import Pose

_RIVALS_HEIGHT, _OWN_HEIGHT, _OWN_WIDTH = 170, 244, 620
_PILE_WIDTH, _GAP = 86, 3
_FITS_A_NAME = 62
_LIST_WIDTH, _LEAST_MIDDLE = 208, 1034


def event_of(seat: int) -> Place:
    return Place("event", seat)


@dataclass(frozen=True)
class EventLayout:
    panel: FRect
    nameplate: Nameplate
    counts: FRect
    badge: FRect
    """Of the deduction aid."""
    floor: FRect
    """Where the pieces stand, side by side so that none hides another."""
    peek: float
    """How far an Employee shows below its piece."""
    hand: FRect
    hand_card_width: float
    objective: Pose

    def piece(self, rank: int, count: int) -> Pose:
        rows = 1 if (self.floor.w + _GAP) / count - _GAP >= SMALLEST_TARGET else 2
        columns, height = -(-count // rows), self.floor.h / rows
        tallest = max(SMALLEST_TARGET, (height - self.peek) / ASPECT)
        gap = _GAP if (self.floor.w + _GAP) / columns - _GAP >= SMALLEST_TARGET else 0
        width = int(min((self.floor.w + gap) / columns - gap, tallest))
        width = width if width >= _FITS_A_NAME else min(width, SMALLEST_LETTERED - 1)
        step = min(width + 14, (self.floor.w + gap) / columns)
        row, column = divmod(rank, columns)
        top = self.floor.y + row * height + max(0, height - self.peek - width * ASPECT) / 2
        return Pose(self.floor.centerx + (column - (columns - 1) / 2) * step, top + width * ASPECT / 2, width)

    def employee(self, rank: int, count: int) -> Pose:
        piece = self.piece(rank, count)
        is_crowded = self.piece(count - 1, count).y != self.piece(0, count).y
        has_room = not is_crowded or self.floor.h / 2 >= piece.rect.h + self.peek
        return piece._replace(y=piece.y + (self.peek if has_room else 2))


class Layout:
    def __init__(
        self,
        screen: FRect,
        players: int,
        near: int,
        objectives: int,
        text_size: float = 1,
        deduces: bool = False,
    ) -> None:
        plan = seating(screen, players, near, (_RIVALS_HEIGHT, _OWN_HEIGHT), _OWN_WIDTH)
        self.near, self.common_areas, self._objectives = near, plan.common_areas, objectives
        self._text_size = text_size

        # Between the piles and the checklist lie the Guidance card and, room permitting, each rival's list.
        middle, pitch = plan.middle, _LIST_WIDTH + 4
        room = 1 + int((middle.w - _LEAST_MIDDLE) // pitch)
        lists = len(plan.rivals) if deduces and room >= max(2, len(plan.rivals)) else 0
        sheets = min(room, lists + 1)
        least = _LEAST_MIDDLE + (sheets - 1) * pitch
        self._pile_width = pile = _PILE_WIDTH + int(min(20, (middle.w - least) / 8))
        least += 5 * (pile - _PILE_WIDTH)
        row = around(middle.center, min(middle.w, least + 300), min(middle.h, 230))
        spare = (row.w - least) / 5
        self.deck = around((row.x + 9 + pile / 2, row.centery - 12), pile, pile * ASPECT)
        self.warehouse = FRect(self.deck.right + 14 + spare, row.y, 3 * pile + 36, row.h)
        self.discards = self.deck.move(self.warehouse.right + 14 + spare - self.deck.x, 0)
        self.guidance = FRect(self.discards.right + 14 + spare, row.y, _LIST_WIDTH, row.h)
        self.lists = {
            seat: self.guidance.move((sheets - lists + index) * pitch, 0)
            for index, seat in enumerate(list(plan.rivals)[:lists])
        }
        """Those that are always open. Without any, one at a time opens over the Guidance card."""
        self.checklist = FRect(row.right - 302 - spare, row.y, 302 + spare, row.h)
        self.spread = FRect(self.warehouse.topleft, (row.right - self.warehouse.x, row.h))

        self.events = {seat: _rival(panel) for seat, panel in plan.rivals.items()}
        self.events[near] = _own(plan.own, plan.hand, self.checklist, text_size)
        events = {event_of(seat): each.panel for seat, each in self.events.items()}
        piles = {DECK: self.deck, DISCARDS: self.discards, WAREHOUSE: self.warehouse}
        self.areas = events | piles | {hand_of(near): plan.hand}

    def pose_of(self, place: Place, index: int, count: int) -> Pose:
        """Of anything but pieces and Employees, which depend on what else is in the Event."""
        if place.seat is None:
            return self._in_the_middle(place, index, count)
        event = self.events[place.seat]
        if place == hand_of(self.near):
            return card_spreads.hand(event.hand, index, count, self._text_size)
        if place.zone == HAND_ZONE:
            return card_spreads.fan(event.hand, event.hand_card_width, index, count, 14)
        if place.zone == "delay":
            face = event.nameplate.portrait
            return Pose(face.centerx + 4, face.centery - 1, max(34, round(face.w * 0.6)), 12)
        return event.objective

    def _in_the_middle(self, place: Place, index: int, count: int) -> Pose:
        if place == DECK:
            return card_spreads.neat_pile(self.deck, index)
        if place == DISCARDS:
            return card_spreads.loose_pile(self.discards, index)
        if place == WAREHOUSE:
            return Pose(
                self.warehouse.centerx + (index - 1) * (self._pile_width + 7),
                self.warehouse.centery + 4,
                self._pile_width,
            )
        if place == IN_PLAY:
            return Pose(
                self.guidance.centerx + 44 * (2 * index - count + 1),
                self.guidance.centery,
                FULL_WIDTH,
                2 - 5 * index,
            )
        if place == BOX:
            return Pose(self.spread.centerx, -2 * _PILE_WIDTH, _PILE_WIDTH)
        step = (self.spread.w - 20) / max(10, self._objectives)
        x = self.spread.centerx + ((place.slot or 0) - (self._objectives - 1) / 2) * step
        return Pose(x, self.spread.centery + 26, int(min(step - 9, (self.spread.h - 72) / ASPECT)))


def _own(panel: FRect, hand: FRect, checklist: FRect, text_size: float) -> EventLayout:
    return EventLayout(
        panel,
        Nameplate(FRect(panel.x + 10, panel.y + 7, 50, 50), FRect(panel.x + 70, panel.y + 9, 280, 46)),
        counts=FRect(panel.right - 250, panel.y + 18, 240, 28),
        badge=FRect(),
        floor=FRect(panel.x + 9, panel.y + 82, panel.w - 18, 156),
        peek=33,
        hand=hand.inflate(-20, 0),
        hand_card_width=FULL_WIDTH,
        objective=Pose(
            checklist.x + 11 + 17 * text_size, checklist.y + 30, min(39, round(34 * text_size)), -4
        ),
    )


def _rival(panel: FRect) -> EventLayout:
    if panel.w > 900:  # a lone rival has room to spread out
        return EventLayout(
            panel,
            Nameplate(FRect(panel.x + 12, panel.y + 12, 72, 72), FRect(panel.x + 92, panel.y + 22, 176, 50)),
            counts=FRect(panel.x + 18, panel.y + 94, 240, 28),
            badge=FRect(panel.x + 18, panel.y + 130, 130, 28),
            floor=FRect(panel.x + 276, panel.y + 12, panel.w - 420, panel.h - 22),
            peek=33,
            hand=FRect(panel.right - 132, panel.y + 96, 104, 64),
            hand_card_width=44,
            objective=Pose(panel.right - 74, panel.y + 48, 49),
        )
    return EventLayout(
        panel,
        Nameplate(
            FRect(panel.x + 7, panel.y + 6, 44, 44), FRect(panel.x + 57, panel.y + 8, panel.w - 200, 42)
        ),
        counts=FRect(panel.x + 8, panel.y + 54, min(240, panel.w - 124), 21),
        badge=FRect(panel.right - 112, panel.y + 54, 104, 21),
        floor=FRect(panel.x + 8, panel.y + 77, panel.w - 16, 91),
        peek=26,
        hand=FRect(panel.right - 136, panel.y + 4, 68, 44),
        hand_card_width=SMALLEST_TARGET,
        objective=Pose(panel.right - 24, panel.y + 26, SMALLEST_TARGET),
    )
