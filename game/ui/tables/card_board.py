"""A board made of cards in places: it moves them as events say, and lets the player handle them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.art.cards import Back, Face, Side
from game.art.palette import GOLD, GREEN, Theme, faded
from game.core import Event, Viewer
from game.rules.cards import Card, Gathered, Moved, Place, Shuffled
from game.rules.hands import DECK, HAND_ZONE, CardView, hand_of
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.controls import Carry, Control, Drop
from game.ui.pointer import Pointer
from game.ui.tables.board import Board, Hands
from game.ui.tables.cast import Cast
from game.ui.tables.routes import Chooser, OnArea, OnCard, Spot
from game.ui.widgets import spreads
from game.ui.widgets.callouts import Callout
from game.ui.widgets.sprite import MOVE_SECONDS, SHUFFLE_SECONDS, Pose, Sprite, Tween

_SHIFT_SECONDS, _LIFT_SECONDS = 0.3, 0.11
_CARRIED_WIDTH = 92
_SHOWN_IN_A_HEAP = 4


class Laid(NamedTuple):
    card: Card | None
    turned: bool = False


class CardBoard(Board):
    theme: Theme
    heaps: tuple[Place, ...] = ()
    """Face-up piles of which only the top shows."""
    browsable: tuple[Place, ...] = ()

    def __init__(self, cast: Cast, view: CardView) -> None:
        self.cast = cast
        self.viewer: Viewer = view.seat
        self.near = 0
        self.screen = FRect((0, 0), DESIGN_SIZE)
        self.zones: dict[Place, list[Sprite]] = defaultdict(list)
        self._travellers: set[Sprite] = set()
        self._callouts: list[Callout] = []
        self._raised: Sprite | None = None
        self._dragged: Sprite | None = None
        self._in_hand: Sprite | None = None
        """The very copy that the player last used, so that it is the one to move."""
        self._has_been_drawn = False
        self.lay_out()
        self.show(view)

    # What each game says for itself

    def lay_out(self) -> None:
        """Work out where things go, for `screen` and `near`."""
        raise NotImplementedError

    def laid_cards(self, view: Any) -> dict[Place, list[Laid]]:
        """Everything but the deck and the hands."""
        raise NotImplementedError

    def pose_of(self, place: Place, index: int, count: int) -> Pose:
        raise NotImplementedError

    def areas(self) -> dict[Place, FRect]:
        """The places that a card can be dropped on as a whole."""
        raise NotImplementedError

    def faces_of(self, card: Card, turned: bool) -> tuple[Face, ...]:
        """The card's face, then any others that its zoom should show."""
        raise NotImplementedError

    def back_of(self, place: Place) -> Back:
        raise NotImplementedError

    def name_of(self, place: Place) -> str:
        raise NotImplementedError

    def paint_table(self, canvas: Canvas, hands: Hands) -> None:
        """All that lies under the cards."""
        raise NotImplementedError

    def paint_marks(self, canvas: Canvas) -> None:
        """What lies on top of the cards, such as counts and arrows."""

    def depth_of(self, place: Place) -> float:
        """Places with more depth are drawn later."""
        return 0

    def pose_above(self, place: Place, index: int) -> Pose | None:
        """Of the next card along, which may hide some of this one."""
        count = len(self.zones[place])
        return self.pose_of(place, index + 1, count) if index + 1 < count else None

    def glow_of(self, place: Place, sprite: Sprite) -> str | None:
        return None

    def pause_after(self, event: Moved) -> float:
        return MOVE_SECONDS

    def is_playable(self, card: OnCard, chooser: Chooser) -> bool:
        return bool(chooser.drops(card))

    # Following the game

    @property
    def travelling(self) -> bool:
        return any(sprite.moving for sprite in self._travellers)

    @property
    def moving(self) -> bool:
        return bool(self._callouts) or any(sprite.moving for _, sprite in self._sprites())

    def show(self, view: Any) -> None:
        hiding = view.seat != self.viewer and view.seat is None
        self.viewer = view.seat
        wanted = self.laid_cards(view) | {DECK: [Laid(None)] * view.deck_size}
        for seat, (cards, size) in enumerate(zip(view.known_hands(), view.hand_sizes, strict=True)):
            wanted[hand_of(seat)] = [Laid(None)] * (size - len(cards)) + [Laid(card) for card in cards]
        for place in {*wanted, *self.zones}:
            self._refill(place, wanted.get(place, []))
        self._dress(at_once=hiding)  # a secret must not linger through a flip
        self.arrange()

    def face(self, seat: int) -> None:
        if seat != self.near:
            self.near = seat
            self.lay_out()
            self._dress(at_once=True)
            for sprite, pose in self._resting_poses():
                if self._has_been_drawn:
                    sprite.fly(pose)
                else:
                    sprite.shift(pose, 0)

    def animate(self, event: Event) -> float:
        match event:
            case Moved():
                sprite = self._find(event.source, event.card)
                sprite.card = event.card
                self.send(sprite, event.source, event.destination)
                return self.pause_after(event)
            case Gathered(source, destination, count):
                for sprite in self.zones[source][:count]:
                    self.send(sprite, source, destination)
                return MOVE_SECONDS
            case Shuffled(place):
                for index, sprite in enumerate(self.zones[place][-8:]):
                    sprite.riffle((-1) ** index * (5 + 1.5 * index))
                return SHUFFLE_SECONDS
        return 0

    def send(self, sprite: Sprite, source: Place, destination: Place) -> None:
        self.zones[source].remove(sprite)
        pile = self.zones[destination]
        pile.append(sprite)
        if destination == DECK:
            sprite.card = None
        if sprite is self._in_hand:
            self._in_hand = None
        self._raised = None if sprite is self._raised else self._raised
        sprite.flip_to(self.side_of(sprite, destination))
        sprite.fly(self.pose_of(destination, len(pile) - 1, len(pile)))
        self._travellers.add(sprite)
        self.arrange()

    def call_out(self, text: str, at: Point, colour: str = GOLD, seconds: float = 1.1) -> None:
        self._callouts.append(Callout(text, at, Tween(seconds), colour))

    def side_of(self, sprite: Sprite, place: Place) -> Side:
        # In the near hand, even a card that everyone knows of would look like a leaked secret.
        veiled = place == hand_of(self.near) and self.viewer != self.near
        if sprite.card is None or veiled:
            return self.back_of(place)
        return self.faces_of(sprite.card, sprite.turned)[0]

    def arrange(self, seconds: float = _SHIFT_SECONDS) -> None:
        for sprite, pose in self._resting_poses():
            sprite.shift(pose, seconds)

    def _resting_poses(self) -> Iterator[tuple[Sprite, Pose]]:
        for place, pile in self.zones.items():
            for index, sprite in enumerate(pile):
                pose = self.pose_of(place, index, len(pile))
                if sprite is self._raised and place.zone == HAND_ZONE:
                    pose = spreads.lifted(pose, self.screen)
                if sprite is not self._dragged:
                    yield sprite, pose

    def pile(self, place: Place) -> tuple[str, list[tuple[Card, tuple[Face, ...]]]]:
        cards = [sprite.card for sprite in self.zones[place] if sprite.card is not None]
        if place in self.heaps:
            cards.reverse()
        return self.name_of(place), [(card, self.faces_of(card, False)) for card in cards]

    def _sprites(self) -> Iterator[tuple[Place, Sprite]]:
        return ((place, sprite) for place, pile in self.zones.items() for sprite in pile)

    def _find(self, place: Place, card: Card | None) -> Sprite:
        """The sprite that a card leaving this place most plausibly is."""
        pile = self.zones[place][::-1]
        return min(
            pile, key=lambda each: (each.card != card, each.card is not None, each is not self._in_hand)
        )

    def _refill(self, place: Place, wanted: list[Laid]) -> None:
        pile = self.zones[place]
        if place.zone == HAND_ZONE and Counter(Laid(sprite.card) for sprite in pile) == Counter(wanted):
            return  # the player's own order of copies stands
        del pile[len(wanted) :]
        pile += [Sprite(None, False, self.back_of(place)) for _ in wanted[len(pile) :]]
        for sprite, laid in zip(pile, wanted, strict=True):
            sprite.card, sprite.turned = laid

    def _dress(self, at_once: bool) -> None:
        for place, sprite in self._sprites():
            sprite.flip_to(self.side_of(sprite, place), at_once or sprite.target is None)

    # The player's hands

    def tick(self, seconds: float, pointer: Pointer, chooser: Chooser) -> None:
        carried = pointer.carried if isinstance(pointer.carried, Sprite) else None
        hovered = pointer.hovered if isinstance(pointer.hovered, Sprite) else None
        own_hand = self.zones[hand_of(self.near)] if self.viewer == self.near else []
        raised = hovered if hovered in own_hand and carried in (None, hovered) else None
        dragged = carried if pointer.dragging else None
        if (raised, dragged) != (self._raised, self._dragged):
            let_go = self._dragged is not None and dragged is None
            self._raised, self._dragged = raised, dragged
            self.arrange(_SHIFT_SECONDS if let_go else _LIFT_SECONDS)
        if dragged:
            # Small, and hanging below the pointer, so that it doesn't hide where it is going.
            dragged.follow(
                pointer.at.x + _CARRIED_WIDTH * 0.3, pointer.at.y + _CARRIED_WIDTH * 0.55, _CARRIED_WIDTH
            )
        for _, sprite in self._sprites():
            sprite.tick(seconds)
        for callout in self._callouts:
            callout.life.elapsed += seconds
        self._callouts = [callout for callout in self._callouts if callout.life.running]
        self._travellers = {sprite for sprite in self._travellers if sprite.moving}

    def draw(self, canvas: Canvas, hands: Hands) -> None:
        if canvas.rect != self.screen:
            self.screen = canvas.rect
            self.lay_out()
            self.arrange(0)
        self._has_been_drawn = True
        self.paint_table(canvas, hands)
        self._add_area_controls(canvas, hands)
        for place in sorted(self.zones, key=self.depth_of):
            for index, sprite in self._in_sight(place):
                self._add_control(canvas, hands, place, index)
                if not self._is_overhead(sprite):
                    sprite.draw(canvas, self._glow(canvas, hands, place, sprite))
        self.paint_marks(canvas)
        self._light_drops(canvas)

    def draw_overhead(self, canvas: Canvas, hands: Hands) -> None:
        aloft = [(place, sprite) for place in self.zones for _, sprite in self._in_sight(place)]
        aloft = [(place, sprite) for place, sprite in aloft if self._is_overhead(sprite)]
        for place, sprite in sorted(aloft, key=lambda each: each[1] in (self._raised, self._dragged)):
            sprite.draw(canvas, self._glow(canvas, hands, place, sprite))
        for callout in self._callouts:
            callout.draw(canvas)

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
        if above and (step := above.rect.x - rect.x) > 1:
            rect.w = min(rect.w, step)
        return rect

    def rect_of_spot(self, spot: Spot) -> FRect:
        if isinstance(spot, OnCard):
            pile = self.zones[spot.place]
            return self._rect_of(spot.place, pile.index(self._find(spot.place, spot.card)))
        assert isinstance(spot, OnArea)
        return self.areas()[spot.place]

    def _can_aim_at(self, spot: Spot) -> bool:
        """Not a card that others wholly hide."""
        if not isinstance(spot, OnCard):
            return True
        pile = self.zones[spot.place]
        index = pile.index(self._find(spot.place, spot.card))
        return self.pose_above(spot.place, index) != self.pose_of(spot.place, index, len(pile))

    def _add_area_controls(self, canvas: Canvas, hands: Hands) -> None:
        areas = self.areas()
        for place in self.browsable:
            canvas.add(Control(place, self.name_of(place), areas[place], _browsing(canvas, hands, place)))
        for hop in hands.chooser.clicks:
            if isinstance(hop.spot, OnArea):
                rect = areas[hop.spot.place]
                canvas.halo(rect, GREEN, 12)
                canvas.add(
                    Control(hop.spot, hop.label, rect, partial(hands.chooser.choose, hop.spot), forward=True)
                )

    def _add_control(self, canvas: Canvas, hands: Hands, place: Place, index: int) -> None:
        sprite, chooser = self.zones[place][index], hands.chooser
        if sprite.card is None or isinstance(sprite.side, Back):
            return
        spot, faces = OnCard(place, sprite.card), self.faces_of(sprite.card, sprite.turned)
        in_own_hand = place == hand_of(self.near)
        rect, drops = self._rect_of(place, index), self._drops(sprite, spot, chooser)
        click: Callable[[], None] | None = None
        carry = None
        if forward := self._is_next_click(sprite, spot, chooser):
            click = partial(self._use, sprite, chooser, spot)
        elif drops or (in_own_hand and not chooser.chosen):
            carry = Carry(drops, hands.pick_up, partial(self._miss, hands, spot))
        elif place in self.browsable or (place.zone == HAND_ZONE and not in_own_hand):
            click = _browsing(canvas, hands, place)
        zoom = faces[1:] if in_own_hand else faces  # a hand card grows large by itself
        avoid = sprite.target.rect if sprite.target else None
        canvas.add(Control(sprite, faces[0].label, rect, click, carry, zoom, avoid, forward or bool(drops)))

    def _is_next_click(self, sprite: Sprite, spot: OnCard, chooser: Chooser) -> bool:
        return not self._is_being_played(sprite, chooser) and any(hop.spot == spot for hop in chooser.clicks)

    def _is_being_played(self, sprite: Sprite, chooser: Chooser) -> bool:
        return sprite is self._in_hand and any(isinstance(spot, OnCard) for spot in chooser.chosen)

    def _drops(self, sprite: Sprite, spot: OnCard, chooser: Chooser) -> tuple[Drop, ...]:
        return tuple(
            Drop(hop.label, self.rect_of_spot(hop.spot), partial(self._use, sprite, chooser, spot, hop.spot))
            for hop in chooser.drops(spot)
            if self._can_aim_at(hop.spot)
        )

    def _use(self, sprite: Sprite, chooser: Chooser, *spots: Spot) -> None:
        if not chooser.chosen:
            self._in_hand = sprite
        chooser.choose(*spots)

    def _miss(self, hands: Hands, spot: OnCard, at: Vector2) -> None:
        under = [
            (rect.w * rect.h, index, place)
            for index, (place, rect) in enumerate(self.areas().items())
            if rect.collidepoint(at)
        ]
        place = min(under)[2] if under else None
        if place != spot.place:  # putting a card back needs no excuse
            hands.refuse(spot.card, spot.place, place)

    def _glow(self, canvas: Canvas, hands: Hands, place: Place, sprite: Sprite) -> str | None:
        """TM02"""
        chooser = hands.chooser
        if sprite is canvas.pointer.carried or self._is_being_played(sprite, chooser):
            return GOLD
        if sprite.card is not None and canvas.pointer.carried is None:
            spot = OnCard(place, sprite.card)
            if self._is_next_click(sprite, spot, chooser) or (
                not chooser.chosen and self.is_playable(spot, chooser)
            ):
                return GREEN
        return self.glow_of(place, sprite)

    def _light_drops(self, canvas: Canvas) -> None:
        """TM02"""
        pointer = canvas.pointer
        carry = next((each.carry for each in canvas.controls if each.key is pointer.carried), None)
        if carry:
            aimed_at = carry.drop_at(pointer.at)
            for drop in carry.drops:
                colour = GOLD if drop is aimed_at else GREEN
                canvas.box(
                    drop.rect.inflate(6, 6), faded(colour, 0.2 if drop is aimed_at else 0.08), 12, colour, 3.5
                )


def _browsing(canvas: Canvas, hands: Hands, place: Place) -> Callable[[], None] | None:
    """With a card picked up, a click on a pile is a drop, and a wrong one is explained (TM01, TM03)."""
    return partial(hands.browse, place) if canvas.pointer.carried is None else None
