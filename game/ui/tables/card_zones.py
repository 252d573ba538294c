"""Cards lying in places, and moving between them as events say."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from game.art.cards import SMALLEST_FULL, Back, Face, Lettering, Side
from game.content.words import _
from game.core import Event, Viewer
from game.rules.cards import Card, Gathered, Moved, Place, Shuffled
from game.rules.hands import DECK, HAND_ZONE, CardView, hand_of
from game.ui.canvas import DESIGN_SIZE
from game.ui.tables.board import Board
from game.ui.tables.roster import Roster
from game.ui.tables.timing import BLINK, GLANCE, LOOK, touches_a_person
from game.ui.widgets import card_spreads
from game.ui.widgets.callouts import Callouts
from game.ui.widgets.sprite import SHUFFLE_SECONDS, Pose, Sprite

SHIFT_SECONDS = 0.3


class Laid(NamedTuple):
    card: Card | None
    turned: bool = False


class CardZones(Board):
    heaps: tuple[Place, ...] = ()
    """Face-up piles of which only the top shows."""
    housekeeping: tuple[str, ...] = ()
    """The reasons for a card's moving that are never news."""
    overlaps = True
    displays: tuple[Place, ...] = ()
    """Places whose cards must show their names however many they are, as those of the near hand do."""

    def __init__(self, roster: Roster, view: CardView) -> None:
        self.roster = roster
        self.viewer: Viewer = view.seat
        self.near = 0
        self.screen, self.text_size = FRect((0, 0), DESIGN_SIZE), 1.0
        self.zones: dict[Place, list[Sprite]] = defaultdict(list)
        self._travellers: set[Sprite] = set()
        self.callouts, self.noises = Callouts(), []
        self._raised: Sprite | None = None
        self._dragged: Sprite | None = None
        self._in_hand: Sprite | None = None
        """The very copy that the player last used, so that it is the one to move."""
        self._has_been_drawn = False
        self.lay_out()
        self.show(view)

    # What each game says for itself

    def lay_out(self) -> None:
        """Work out where things go, for `screen`, `text_size` and `near`."""
        raise NotImplementedError

    def laid_cards(self, view: Any) -> dict[Place, list[Laid]]:
        """Everything but the deck and the hands."""
        raise NotImplementedError

    def pose_of(self, place: Place, index: int, count: int) -> Pose:
        raise NotImplementedError

    def faces_of(self, card: Card, turned: bool) -> tuple[Face, ...]:
        """The card's face, then any others that its zoom should show."""
        raise NotImplementedError

    def back_of(self, place: Place) -> Back:
        raise NotImplementedError

    def name_of(self, place: Place) -> str:
        raise NotImplementedError

    def pause_after(self, event: Moved) -> float:
        """Most for what another's turn does to a person's cards (TM09)."""
        if event.why in self.housekeeping:
            return BLINK
        others = (place.seat for place in (event.source, event.destination) if place.seat != self.turn)
        return LOOK if touches_a_person(self.roster, others) else GLANCE

    # Following the game

    @property
    def travelling(self) -> bool:
        return any(sprite.moving for sprite in self._travellers)

    @property
    def moving(self) -> bool:
        return bool(self.callouts.showing) or any(sprite.moving for _place, sprite in self._sprites())

    def show(self, view: Any) -> None:
        deck_changes = len(self.zones[DECK]) != view.deck_size
        hiding = view.seat != self.viewer and view.seat is None
        self.viewer = view.seat
        wanted = self.laid_cards(view) | {DECK: [Laid(None)] * view.deck_size}
        for seat, (cards, size) in enumerate(zip(view.known_hands(), view.hand_sizes, strict=True)):
            wanted[hand_of(seat)] = [Laid(None)] * (size - len(cards)) + [Laid(card) for card in cards]
        for place in dict.fromkeys([*wanted, *self.zones]):
            self._refill(place, wanted.get(place, []))
        self._dress(at_once=hiding)  # a secret must not linger through a flip
        self.arrange(but_for=None if deck_changes else DECK)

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
                return GLANCE
            case Shuffled(place):
                for index, sprite in enumerate(self.zones[place][-8:]):
                    sprite.riffle((-1) ** index * (5 + 1.5 * index))
                return SHUFFLE_SECONDS
        return 0

    def take_back(self, events: Sequence[Event]) -> Sequence[Event]:
        moves = (event for event in reversed(events) if isinstance(event, Moved))
        return [Moved(each.card, each.destination, each.source, each.why) for each in moves]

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
        self.arrange(but_for=DECK)

    def side_of(self, sprite: Sprite, place: Place) -> Side:
        # In the near hand, even a card that everyone knows of would look like a leaked secret.
        veiled = place == hand_of(self.near) and self.viewer != self.near and not self.roster.is_watched
        if sprite.card is None or veiled:
            return self.back_of(place)
        return self.faces_of(sprite.card, sprite.turned)[0]

    def arrange(self, seconds: float = SHIFT_SECONDS, but_for: Place | None = None) -> None:
        """Most cards are in the deck, where those that stay never make room, so it can often be left out."""
        for sprite, pose in self._resting_poses(but_for):
            sprite.shift(pose, seconds)

    def _resting_poses(self, but_for: Place | None = None) -> Iterator[tuple[Sprite, Pose]]:
        for place, pile in self.zones.items():
            for index, sprite in enumerate(pile if place != but_for else ()):
                pose = self.pose_of(place, index, len(pile))
                if sprite is self._raised and place.zone == HAND_ZONE:
                    pose = card_spreads.lifted(pose, self.screen, self.text_size)
                sprite.lettering = self._lettering(place, index, pose)
                if sprite is not self._dragged:
                    yield sprite, pose

    def _lettering(self, place: Place, index: int, pose: Pose) -> Lettering:
        if place not in self.displays and place != hand_of(self.near):
            return Lettering(self.text_size if pose.width >= SMALLEST_FULL else 1)
        pile = self.zones[place]
        if pose.width < SMALLEST_FULL:
            return Lettering(self.text_size, crowded=True)
        is_under = index + 1 < len(pile) and pile[index] is not self._raised
        step = self.pose_of(place, index + 1, len(pile)).x - pose.x if is_under else pose.width
        return Lettering(self.text_size, crowded=step < pose.width - 6)

    def pile(self, place: Place) -> tuple[str, list[tuple[Card, tuple[Face, ...]]]]:
        cards = [sprite.card for sprite in self.zones[place] if sprite.card is not None]
        if place in self.heaps:
            cards.reverse()
        name = self.name_of(place)
        if place.zone == HAND_ZONE and place.seat is not None:
            name = _("Known to be in {whose} Hand").format(whose=self.roster.whose(place.seat))
        return name, [(card, self.faces_of(card, False)) for card in cards]

    def place_at(self, point: Vector2) -> Place | None:
        return next(
            (place for place, sprite in self._sprites() if sprite.pose.rect.collidepoint(point)), None
        )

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
        pile += [Sprite(None, False, self.back_of(place)) for _laid in wanted[len(pile) :]]
        for sprite, laid in zip(pile, wanted, strict=True):
            sprite.card, sprite.turned = laid

    def _dress(self, at_once: bool) -> None:
        for place, sprite in self._sprites():
            sprite.flip_to(self.side_of(sprite, place), at_once or sprite.target is None)
