"""The whole Event Master table, secrets included, and the ways that cards go about on it."""

from dataclasses import dataclass, field, replace
from itertools import chain

from game.core import DERIVED, Viewer
from game.games.event_master.rules.events import Delayed, Revealed, Why, Won
from game.games.event_master.rules.pack import Pack
from game.games.event_master.rules.pieces import (
    IN_PLAY,
    WAREHOUSE,
    Announcement,
    AtPiece,
    Piece,
    at_piece,
    crew_of,
    delay_on,
    stand_of,
)
from game.games.event_master.rules.view import EventMasterView, OpenTable
from game.rules.cards import Card, Place, unseen
from game.rules.hands import DECK, DISCARDS, CardState, hand_of
from game.rules.language.triggers import fire


@dataclass(slots=True, kw_only=True)
class EventMaster(CardState, OpenTable):
    pack: Pack = field(metadata=DERIVED, repr=False)
    managers: tuple[int, ...]
    spare_objectives: tuple[Card, ...]
    """Nobody's: lying at the positions `face_down`, and after the picking back in the box."""
    face_down: tuple[int, ...]
    objectives: list[Card | None]
    peeks: tuple[tuple[int, int], ...] = ()
    """Who has seen whose Objective (EM19)."""
    events: list[tuple[Piece, ...]]
    delays: list[Card | None]
    warehouse: list[Card] = field(default_factory=list)
    pieces_made: int = 0
    work: int = 0
    """Builds or removals left in this turn (EM07)."""
    has_acted: bool = False
    removed_for_free: bool = False
    late: tuple[int, ...] = ()
    """The seats under a Delay that no card stands for."""
    in_play: list[Card] = field(default_factory=list)
    """The Action that is being played, and on it any answer."""
    announced: Announcement | None = None
    strict_new_hand: bool = False

    def open_pile(self, place: Place) -> list[Card] | None:
        if place.zone == IN_PLAY.zone:
            return self.in_play
        return self.warehouse if place.zone == WAREHOUSE.zone else None

    def restock(self) -> None:
        """Fill the Warehouse up to three cards (EM05, EM14)."""
        while self.has_gaps and (card := self.top_of_deck()) is not None:
            self.move(card, DECK, WAREHOUSE, Why.STOCKED)

    def install(self, seat: int, card: Card, source: Place, why: Why) -> AtPiece:
        number = self.pieces_made
        self.pieces_made += 1
        self.events[seat] += (Piece(number, card),)
        self.move(card, source, stand_of(seat, number), why)
        return at_piece(seat, number)

    def build(self, seat: int, card: Card) -> None:
        fire(self, "build", seat, self.install(seat, card, hand_of(seat), Why.BUILT))

    def lift_piece(self, at: AtPiece) -> Card:
        """Take a piece out of an Event, for the caller to move on. Its Employee is discarded (EM10)."""
        if (piece := self.piece(at)).employee is not None:
            self.dismiss(at, Why.DISMISSED)
        self.events[at.seat] = tuple([each for each in self.events[at.seat] if each.number != at.number])
        return piece.card

    def scrap(self, at: AtPiece, why: Why) -> None:
        self.move(self.lift_piece(at), stand_of(at.seat, at.number), DISCARDS, why)

    def hand_over(self, at: AtPiece, seat: int) -> AtPiece:
        return self.install(seat, self.lift_piece(at), stand_of(at.seat, at.number), Why.MOVED)

    def staff(self, at: AtPiece, employee: Card | None) -> None:
        event = self.events[at.seat]
        self.events[at.seat] = tuple(
            Piece(each.number, each.card, employee) if each.number == at.number else each for each in event
        )

    def unstaff(self, at: AtPiece) -> Card:
        """Take an Employee off a piece, for the caller to move on."""
        employee = self.piece(at).employee
        assert employee is not None
        self.staff(at, None)
        return employee

    def dismiss(self, at: AtPiece, why: Why) -> None:
        if self.piece(at).employee is not None:
            self.move(self.unstaff(at), crew_of(at.seat, at.number), DISCARDS, why)

    def lift_delay(self, seat: int) -> None:
        if (delay := self.delays[seat]) is not None:
            self.delays[seat] = None
            self.move(delay, delay_on(seat), DISCARDS, Why.LIFTED)
        elif seat in self.late:
            self.late = tuple(each for each in self.late if each != seat)
            self.tell(Delayed(seat, False))

    def would_win_with(self, seat: int, objective: Card) -> bool:
        needs = self.pack.needs[self.players][objective]
        return len(self.events[seat]) == sum(needs) and self.tally(seat).matches(needs)

    def check_for_win(self) -> None:
        """An Event that matches its Objective exactly wins, on anyone's turn (EM17, EM18)."""
        if self.announced:  # not until the whole card has resolved
            return
        sizes = self.pack.event_sizes[self.players]
        finished = []
        for seat, objective in enumerate(self.objectives):
            if objective is None or len(self.events[seat]) != sizes[objective]:
                continue
            if self.would_win_with(seat, objective):
                finished.append(seat)
        if finished:
            self._crown(min(finished, key=self.clockwise_from(self.turn).index))

    def _crown(self, winner: int) -> None:
        for seat in self.clockwise_from(self.turn):
            if (objective := self.objectives[seat]) is not None:
                self.tell(Revealed(seat, objective))
        self.tell(Won(winner))
        self.finish(winner)

    def inventory(self) -> list[Card]:
        objectives = (card for card in self.objectives if card is not None)
        return [*self.deck, *chain(*self.hands), *self.open_cards(), *objectives, *self.spare_objectives]

    def secrets_from(self, seat: int) -> object:
        """Changing a rival's Event tells whether that makes it match their Objective."""
        events = [event for rival, event in enumerate(self.events) if rival != seat]
        return CardState.secrets_from(self, seat), self.objectives, self.peeks, events

    def open_view(self) -> EventMasterView:
        view = CardState.open_view(self)
        assert isinstance(view, EventMasterView)
        return replace(view, objectives=tuple(self.objectives))

    def copy(self) -> "EventMaster":
        copy = self.copy_of_cards()
        copy.objectives, copy.events = self.objectives.copy(), self.events.copy()
        copy.delays, copy.warehouse = self.delays.copy(), self.warehouse.copy()
        copy.in_play = self.in_play.copy()
        return copy

    def view(self, seat: Viewer) -> EventMasterView:
        return EventMasterView(
            **self.seen_from(seat),
            pack=self.pack,
            managers=self.managers,
            face_down=self.face_down,
            has_picked=tuple(card is not None for card in self.objectives),
            objectives=tuple(
                card if holder == seat or (seat, holder) in self.peeks or self.over else None
                for holder, card in enumerate(self.objectives)
            ),
            peeks=self.peeks,
            events=tuple(self.events),
            delays=tuple(self.delays),
            warehouse=tuple(self.warehouse),
            pieces_made=self.pieces_made,
            work=self.work,
            has_acted=self.has_acted,
            removed_for_free=self.removed_for_free,
            late=self.late,
            in_play=tuple(self.in_play),
            announced=self.announced,
            strict_new_hand=self.strict_new_hand,
        )

    @classmethod
    def imagined_from(cls, view: EventMasterView, seed: int) -> "EventMaster":
        state = cls(
            luck=seed,
            **view.as_state_fields(),
            pack=view.pack,
            managers=view.managers,
            spare_objectives=(),
            face_down=view.face_down,
            objectives=list(view.objectives),
            peeks=view.peeks,
            events=list(view.events),
            delays=list(view.delays),
            warehouse=list(view.warehouse),
            pieces_made=view.pieces_made,
            work=view.work,
            has_acted=view.has_acted,
            removed_for_free=view.removed_for_free,
            late=view.late,
            in_play=list(view.in_play),
            announced=view.announced,
            strict_new_hand=view.strict_new_hand,
        )
        state._guess_objectives(view.has_picked)
        return state.deal_unknown(
            unseen(view.pack.draw_pile, chain(*view.known, view.open_cards())), view.hand_sizes
        )

    def _guess_objectives(self, has_picked: tuple[bool, ...]) -> None:
        unknown = [card for card in self.pack.objective_cards if card not in self.objectives]
        self.shuffle(unknown)
        for seat, card in enumerate(self.objectives):
            if card is None and has_picked[seat]:
                # It can't be one that the seat's Event matches, or the game would be over.
                guess = next((each for each in unknown if not self.would_win_with(seat, each)), unknown[0])
                unknown.remove(guess)
                self.objectives[seat] = guess
        self.spare_objectives = tuple(unknown)
