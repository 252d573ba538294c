"""A card game's board: it draws the cards, and lets the player pick them up and put them down."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.art.cards import Back, Face
from game.art.palette import GOLD, GREEN
from game.rules.cards import Place
from game.rules.hands import HAND_ZONE, hand_of
from game.ui.canvas import Canvas
from game.ui.controls import Carry, Control, Drop
from game.ui.pointer import Pointer
from game.ui.tables.board import BoardInput
from game.ui.tables.card_zones import SHIFT_SECONDS, CardZones
from game.ui.tables.routes import Chooser, OnArea, OnCard, Spot
from game.ui.widgets.arrow import arrow_between
from game.ui.widgets.drops import light_aim, light_choice, light_drops
from game.ui.widgets.sprite import Pose, Sprite

_LIFT_SECONDS = 0.11
_CARRIED_WIDTH = 92
_SHOWN_IN_A_HEAP = 4


class CardBoard(CardZones):
    browsable: tuple[Place, ...] = ()

    # What each game says for itself

    def areas(self) -> dict[Place, FRect]:
        """The places that a card can be dropped on as a whole."""
        raise NotImplementedError

    def paint_table(self, canvas: Canvas, inputs: BoardInput) -> None:
        """All that lies under the cards."""
        raise NotImplementedError

    def paint_marks(self, canvas: Canvas) -> None:
        """What lies on top of the cards, such as counts."""

    def paint_badges(self, canvas: Canvas, inputs: BoardInput) -> None:
        """What lies on top of those, and can be pointed at."""

    def arrows(self) -> list[tuple[FRect, FRect, str]]:
        """From a card to its target, each with its colour (TM10)."""
        return []

    def depth_of(self, place: Place) -> float:
        """Places with more depth are drawn later."""
        return 0

    def pose_above(self, place: Place, index: int) -> Pose | None:
        """Of the next card along, which may hide some of this one."""
        count = len(self.zones[place])
        return self.pose_of(place, index + 1, count) if index + 1 < count else None

    def glow_of(self, place: Place, sprite: Sprite) -> str | None:
        return None

    def is_playable(self, card: OnCard, chooser: Chooser) -> bool:
        return bool(chooser.drops(card))

    def can_be_lifted(self, place: Place) -> bool:
        """Even when it has nowhere to go, so that the player can be told why."""
        return place == hand_of(self.near)

    def companions(self, place: Place) -> tuple[Face, ...]:
        """Cards that belong with the one here, and so join its zoom."""
        return ()

    # The player's hands

    def tick(self, seconds: float, pointer: Pointer, chooser: Chooser) -> None:
        carried = pointer.carried if isinstance(pointer.carried, Sprite) else None
        hovered = pointer.hovered if isinstance(pointer.hovered, Sprite) else None
        own_hand = self.zones[hand_of(self.near)] if self.viewer == self.near else []
        dragged = carried if pointer.dragging else None
        raised = hovered if hovered in own_hand and carried in (None, hovered) and not dragged else None
        if (raised, dragged) != (self._raised, self._dragged):
            let_go = self._dragged is not None and dragged is None
            self._raised, self._dragged = raised, dragged
            self.arrange(SHIFT_SECONDS if let_go else _LIFT_SECONDS)
        if dragged:
            # Small, and hanging below the pointer, so that it doesn't hide where it is going.
            dragged.follow(
                pointer.at.x + _CARRIED_WIDTH * 0.3, pointer.at.y + _CARRIED_WIDTH * 0.55, _CARRIED_WIDTH
            )
        for _, sprite in self._sprites():
            sprite.tick(seconds)
        self.callouts.tick(seconds)
        self._travellers = {sprite for sprite in self._travellers if sprite.moving}

    def draw(self, canvas: Canvas, inputs: BoardInput) -> None:
        if (canvas.rect, canvas.text_size) != (self.screen, self.text_size):
            self.screen, self.text_size = canvas.rect, canvas.text_size
            self.lay_out()
            self.arrange(0)
        self._has_been_drawn = True
        self.paint_table(canvas, inputs)
        for place in self.browsable:
            canvas.add(
                Control(place, self.name_of(place), self.areas()[place], _browsing(canvas, inputs, place))
            )
        for hop in (lit := [hop for hop in inputs.chooser.clicks if isinstance(hop.spot, OnArea)]):
            choose = partial(inputs.chooser.choose, hop.spot)
            canvas.add(
                Control(hop.spot, hop.label, self.rect_of_spot(hop.spot), choose, forward=True, spot=hop.spot)
            )
        for place in sorted(self.zones, key=self.depth_of):
            for index, sprite in self._in_sight(place):
                self._add_control(canvas, inputs, place, index)
                if not self._is_overhead(sprite):
                    sprite.draw(canvas, self._glow(canvas, inputs, place, sprite))
        self.paint_marks(canvas)
        self.paint_badges(canvas, inputs)
        for hop in lit:
            light_choice(canvas, hop.spot, self.rect_of_spot(hop.spot))
        light_drops(canvas)

    def draw_overhead(self, canvas: Canvas, inputs: BoardInput) -> None:
        light_aim(canvas)
        for card, target, colour in self.arrows():
            arrow_between(canvas, card, target, colour, self._faces_up())
        busy = [place for place, pile in self.zones.items() if any(map(self._is_overhead, pile))]
        aloft = [
            (place, sprite)
            for place in busy
            for _, sprite in self._in_sight(place)
            if self._is_overhead(sprite)
        ]
        for place, sprite in sorted(aloft, key=lambda each: each[1] in (self._raised, self._dragged)):
            sprite.draw(canvas, self._glow(canvas, inputs, place, sprite))
        self.callouts.draw(canvas)

    @property
    def stillness(self) -> object:
        stirring = [sprite for _, sprite in self._sprites() if sprite.moving]
        if not all(map(self._is_overhead, stirring)):
            return None
        lifted = self._raised.pose if self._raised else None  # its control follows it
        return [sprite for sprite in stirring if sprite.in_the_air], self._raised, self._dragged, lifted

    def _faces_up(self) -> list[FRect]:
        return [
            each.target.rect for _, each in self._sprites() if each.target and isinstance(each.side, Face)
        ]

    def _is_overhead(self, sprite: Sprite) -> bool:
        return sprite.in_the_air or sprite is self._raised or sprite is self._dragged

    def _in_sight(self, place: Place) -> list[tuple[int, Sprite]]:
        """Leaves out cards that others wholly hide."""
        pile = self.zones[place]
        first = len(pile) - _SHOWN_IN_A_HEAP if place in self.heaps else 0
        return [
            (index, sprite)
            for index, (sprite, above) in enumerate(zip(pile, [*pile[1:], None], strict=False))
            if above is None
            or (index >= first and sprite.target != above.target)
            or (index >= len(pile) - 10 and (sprite.moving or above.moving))
        ]

    def _rect_of(self, place: Place, index: int) -> FRect:
        """The part of a card that the next one doesn't cover, where it lies when left alone."""
        rect, above = self.pose_of(place, index, len(self.zones[place])).rect, self.pose_above(place, index)
        step = above.rect.x - rect.x if above else 0
        if step > 1:
            rect.w = min(rect.w, step)
        elif above and abs(step) < 1 and (peek := rect.bottom - above.rect.bottom) > 12:
            rect = FRect(rect.x, above.rect.bottom, rect.w, peek)
        return rect

    def rect_of_spot(self, spot: Spot) -> FRect:
        if isinstance(spot, OnCard):
            pile = self.zones[spot.place]
            return self._rect_of(spot.place, pile.index(self._find(spot.place, spot.card)))
        assert isinstance(spot, OnArea)
        return self.areas()[spot.place]

    def drop_rects(self, spot: Spot) -> list[FRect]:
        """Wherever a drop counts as one on this spot."""
        return [self.rect_of_spot(spot)] if self._can_aim_at(spot) else []

    def _can_aim_at(self, spot: Spot) -> bool:
        """Not a card that others wholly hide."""
        if not isinstance(spot, OnCard):
            return True
        pile = self.zones[spot.place]
        index = pile.index(self._find(spot.place, spot.card))
        return self.pose_above(spot.place, index) != self.pose_of(spot.place, index, len(pile))

    def _add_control(self, canvas: Canvas, inputs: BoardInput, place: Place, index: int) -> None:
        pile, chooser = self.zones[place], inputs.chooser
        sprite, spot = pile[index], self._spot_of(place, pile[index])
        if spot is None:
            return
        drops, is_next = self._drops(sprite, spot, chooser), self._is_next_click(sprite, spot, chooser)
        if spot.card is None and not (drops or is_next):
            return
        in_own_hand = place == hand_of(self.near)
        click: Callable[[], None] | None = partial(self._use, sprite, chooser, spot) if is_next else None
        carry = None
        if drops or (self.can_be_lifted(place) and not chooser.is_mid_move and not is_next):
            is_a_choice = is_next and all(drop.spot != OnArea(hand_of(self.near)) for drop in drops)
            carry = Carry(drops, inputs.pick_up, partial(self._miss, inputs, spot), not is_a_choice)
        elif not is_next and (place in self.browsable or (place.zone == HAND_ZONE and not in_own_hand)):
            click = _browsing(canvas, inputs, place)
        faces = () if spot.card is None else self.faces_of(spot.card, sprite.turned) + self.companions(place)
        label = faces[0].label if faces else self.name_of(place)
        zoom = faces[1:] if in_own_hand else faces  # a hand card grows large by itself
        rect, avoid = self._rect_of(place, index), self.areas().get(place) if not in_own_hand else None
        owner = "" if in_own_hand or place.seat is None else f"{self.roster.name(place.seat)}. "
        about, forward = owner + "".join(face.text for face in faces[:1]), is_next or bool(drops)
        canvas.add(
            Control(
                sprite,
                label,
                rect,
                click,
                carry,
                zoom,
                avoid,
                forward,
                about=about,
                spot=spot,
                drawn_at=sprite.pose.rect if sprite is self._raised else None,
            )
        )

    def _spot_of(self, place: Place, sprite: Sprite) -> OnCard | None:
        """Of face-down cards, only the top one can be pointed at."""
        if isinstance(sprite.side, Back):
            return OnCard(place, None) if sprite is self.zones[place][-1] else None
        return OnCard(place, sprite.card)

    def _is_next_click(self, sprite: Sprite, spot: OnCard, chooser: Chooser) -> bool:
        return not self._is_being_played(sprite, chooser) and any(hop.spot == spot for hop in chooser.clicks)

    def _is_being_played(self, sprite: Sprite, chooser: Chooser) -> bool:
        return sprite is self._in_hand and any(isinstance(spot, OnCard) for spot in chooser.chosen)

    def _drops(self, sprite: Sprite, spot: OnCard, chooser: Chooser) -> tuple[Drop, ...]:
        return tuple(
            Drop(hop.label, rect, partial(self._use, sprite, chooser, spot, hop.spot), hop.spot)
            for hop in chooser.drops(spot)
            for rect in self.drop_rects(hop.spot)
        )

    def _use(self, sprite: Sprite, chooser: Chooser, *spots: Spot) -> None:
        if not chooser.chosen:
            self._in_hand = sprite
        chooser.choose(*spots)

    def _miss(self, inputs: BoardInput, spot: OnCard, at: Vector2) -> None:
        under = [
            (rect.w * rect.h, index, place)
            for index, (place, rect) in enumerate(self.areas().items())
            if rect.collidepoint(at)
        ]
        place = min(under)[2] if under else None
        if place != spot.place:  # putting a card back needs no excuse
            inputs.refuse(spot.card, spot.place, place)

    def _glow(self, canvas: Canvas, inputs: BoardInput, place: Place, sprite: Sprite) -> str | None:
        """What can be played now glows green (TM02)."""
        chooser = inputs.chooser
        if sprite is canvas.pointer.carried or self._is_being_played(sprite, chooser):
            return GOLD
        if canvas.pointer.carried is None and (spot := self._spot_of(place, sprite)):
            is_playable = not chooser.is_mid_move and self.is_playable(spot, chooser)
            if is_playable or self._is_next_click(sprite, spot, chooser):
                return GREEN
        return self.glow_of(place, sprite)


def _browsing(canvas: Canvas, inputs: BoardInput, place: Place) -> Callable[[], None] | None:
    """With a card picked up, a click on a pile is a drop, and a wrong one is explained (TM01, TM03)."""
    return partial(inputs.browse, place) if canvas.pointer.carried is None else None
