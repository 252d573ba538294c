"""Random play is slow, so it is filmed once and many tests watch the film."""

from dataclasses import dataclass
from operator import attrgetter

from game.art.cards import Back
from game.core import seen_by
from game.rules.cards import Moved
from game.scenes.local_table import LocalTableScene
from game.ui.canvas import Canvas
from tests.ui.driver import Driver
from tests.ui.sight import Drawn


@dataclass(frozen=True)
class Still:
    canvas: Canvas
    screen: dict
    text: str
    buttons: list[str]
    cards: list[Drawn]
    pixels: int
    whose_turn: set
    """The ways in which the prompt line may say it."""


@dataclass(frozen=True)
class CardStill(Still):
    may_show: set
    """The faces whose place is known to whoever may be looking."""
    may_name: set
    """Those that they have ever seen."""
    backs: list
    """Each face-down card as its zone, its sprite and its back."""


class Recording(Driver):
    """Keeps its own account of who may be looking, from the covers that it sees and lifts."""

    def __init__(self, session, gestures, fast):
        self.stills, self.gestures, self.table = [], [], None
        super().__init__(fast=fast)
        self._is_shared = len(session.people) > 1
        self._looking = None if self._is_shared else session.people[0]
        self._views = {viewer: [each.view] for viewer, each in session.connections.items()}
        self.table, self.session = LocalTableScene(self.app, session), session
        self._listen_in(session)
        self.app.push(self.table)
        self.gestures = list(self.play_at_random(seed=1, gestures=gestures))
        self.close()

    def press(self, place):
        self._look_if_on("Show {}'s hand", place)
        super().press(place)

    def release(self, place):
        self._look_if_on("I am {}", place)
        super().release(place)

    def _look_if_on(self, label, place):
        for seat in self.session.people:
            for control in self.controls(label.format(self.table.board.roster.name(seat))):
                if self.point(control) == self.point(place):
                    self._looking = seat

    def frame(self):
        super().frame()
        if self.table and self.app.stack[-1] is self.table:
            for viewer, views in self._views.items():
                if (view := self.session.connections[viewer].view) is not views[-1]:
                    views.append(view)
            if not self.stills or self.stills[-1].canvas is not self.app.canvas:
                self.stills.append(self._still())

    def _listen_in(self, session):
        """Called once the table is laid, before its first frame."""

    def _still(self):
        screen = self.screen
        question = self._views[None][-1].question
        is_anothers = screen["idle"] and question and question.seat != self._looking
        is_for_all = self.controls("I am ") or self.controls("Hold on!") or is_anothers
        if self._is_shared and is_for_all and "Only you can see" not in self.text:
            self._looking = None
        whose_turn = self._whose_turn(screen)
        return Still(self.app.canvas, screen, self.text, self.buttons, self.cards, self.pixels, whose_turn)

    def _whose_turn(self, screen):
        """Open questions need no cover, so a shared screen may call anyone by name."""
        board, viewers = self.table.board, {self._looking, None} if self._is_shared else {self._looking}
        nobodys = set() if screen["idle"] else {"The dice roll", "The heroes' turn"}
        return nobodys | {board.roster.speaking_to(viewer).turn_of(board.turn) for viewer in viewers}


class CardRecording(Recording):
    """Also keeps account of the cards that each viewer may know."""

    def own_name(self):
        """Reads off a face the words that no other card has: its banner in some games, its name in others."""
        cards = range(len(self._views[None][-1].pack.designs))
        faces = [self.table.board.faces_of(card, False)[0] for card in cards]
        fields = attrgetter("banner"), attrgetter("name")
        return next(field for field in fields if len({*map(field, faces)}) == len(faces))

    def _whose_turn(self, screen):
        board = self.table.board
        return {board.roster.speaking_to(self._looking).turn_of(board.turn)}

    def _still(self):
        still, board = super()._still(), self.table.board
        views = self._views[self._looking][-1 if still.screen["idle"] else -2 :]
        return CardStill(
            *vars(still).values(),
            self._faces(card for view in views for card in self._in_sight(view)),
            self._faces(self._ever_seen[self._looking]),
            [
                (place.zone, sprite, sprite.side)
                for place, pile in board.zones.items()
                for sprite in pile
                if isinstance(sprite.side, Back)
            ],
        )

    def _listen_in(self, session):
        self._ever_seen = {viewer: set() for viewer in session.connections}
        publish = session.publish

        def noting(events, state):
            for viewer, seen in self._ever_seen.items():
                seen.update(self._in_sight(state.view(viewer)))
                seen.update(event.card for event in seen_by(viewer, events) if isinstance(event, Moved))
            publish(events, state)

        session.publish = noting
        for viewer, connection in session.connections.items():
            for view in connection.view, *(update.view for update in connection.updates):
                self._ever_seen[viewer].update(self._in_sight(view))

    def _in_sight(self, view):
        laid = [each.card for pile in self.table.board.laid_cards(view).values() for each in pile]
        return laid + [card for hand in view.known_hands() for card in hand]

    def _faces(self, cards):
        faces_of = self.table.board.faces_of
        return {
            face
            for card in set(cards) - {None}
            for turned in (False, True)
            for face in faces_of(card, turned)
        }
