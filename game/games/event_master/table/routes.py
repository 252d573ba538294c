"""Which gesture is which Event Master move."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.content.words import _
from game.core import Move
from game.games.event_master.rules.actions import Answer
from game.games.event_master.rules.moves import (
    Build,
    DrawBlind,
    EndTurn,
    Hire,
    NewHand,
    PickObjective,
    Play,
    Remove,
    Take,
)
from game.games.event_master.rules.nouns import PILES, noun_of
from game.games.event_master.rules.pack import Kind
from game.games.event_master.rules.pieces import (
    IN_PLAY,
    WAREHOUSE,
    AtPiece,
    Gift,
    Swap,
    crew_of,
    delay_on,
    face_down_at,
    stand_of,
)
from game.games.event_master.rules.view import EventMasterView
from game.games.event_master.table.checklist import is_surplus
from game.games.event_master.table.layout import event_of
from game.games.event_master.table.sites import EventMasterSites, is_needed
from game.rules.cards import Card
from game.rules.hands import DECK, DISCARDS, hand_of
from game.rules.language.resolving import Aim, Skip
from game.rules.language.syntax import AtCard, AtSeat
from game.rules.language.vocabulary import PLAYER
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Button, Hop, InPile, OnArea, OnCard, Route, click, drag, end_turn
from game.ui.tables.script_routes import script_routes
from game.ui.tables.script_words import unspent_power


def routes(roster: Roster, view: EventMasterView) -> list[Route]:
    assert view.seat is not None
    planner = _Planner(roster, view, view.seat, EventMasterSites(roster, view.pack))
    return [route for move in view.moves for route in planner.routes(move)]


@dataclass
class _Planner:
    roster: Roster
    view: EventMasterView
    seat: int
    sites: EventMasterSites

    def routes(self, move: Move) -> Iterator[Route]:
        match move:
            case PickObjective(position):
                yield click(move, Hop(OnCard(face_down_at(position), None)))
            case Build(card):
                needed = is_needed(self.view, card)
                label = _("Build it in your Event") if needed else _("Build it, though you don't need it")
                yield drag(move, self._held(card), Hop(OnArea(event_of(self.seat)), label))
            case Remove(number):
                yield drag(
                    move, self._piece(AtPiece(self.seat, number)), Hop(OnArea(DISCARDS), _("Remove it"))
                )
            case Hire():
                yield from self._hire(move)
            case Play():
                yield from self._play(move)
            case NewHand():
                unspent = self._unspent()  # TM13: it ends the turn too
                second_thoughts = [Hop(Button(_("Swap it anyway"), 2), ask=unspent)] if unspent else []
                yield click(move, Hop(Button(_("New hand"), 1)), *second_thoughts)
            case EndTurn():
                yield end_turn(move, self._unspent(), slot=0)
            case Take() | DrawBlind():
                card_there = OnCard(WAREHOUSE, move.card) if isinstance(move, Take) else OnCard(DECK, None)
                if card_there.place == DECK and not self.view.deck_size:
                    yield click(move, Hop(Button(_("Shuffle, draw"), 1)))
                else:
                    yield click(move, Hop(card_there))
                    yield drag(move, card_there, Hop(OnArea(hand_of(self.seat)), _("Take it into your hand")))
            case Skip() if isinstance(self.view.question, Answer):
                yield click(move, Hop(Button(_("Let it happen"), 1)))
            case _:
                yield from script_routes(self.sites, self.view, move)
                if isinstance(move, Aim) and isinstance(at := move.target, AtPiece):
                    yield click(move, Hop(self._piece(at)))  # an Employee may be hidden under it

    def _hire(self, hire: Hire) -> Iterator[Route]:
        """An exchange starts from either Employee: the new one onto a piece, or the old one to the pile."""
        card, piece = self._held(hire.card), self._piece(AtPiece(self.seat, hire.piece))
        if hire.dismiss is None:
            yield drag(
                hire, card, Hop(piece, _("Put {name} to work on it").format(name=self._name(hire.card)))
            )
            return
        leaver = self.view.piece(AtPiece(self.seat, hire.dismiss)).employee
        old = OnCard(crew_of(self.seat, hire.dismiss), leaver)
        if hire.dismiss == hire.piece:
            yield drag(hire, card, Hop(piece, _("Exchange its Employee for this one")))
        elif Hire(hire.card, hire.piece) not in self.view.moves:
            whom = Hop(old, ask=_("Three Employees is the most: pick the one to let go."))
            yield drag(hire, card, Hop(piece, _("Exchange one of your Employees for this one")), whom)
        new, where = (
            Hop(card, ask=_("Pick the new Employee.")),
            Hop(piece, ask=_("Pick the piece to work on.")),
        )
        yield drag(
            hire, old, Hop(OnArea(DISCARDS), _("Exchange it for an Employee from your hand")), new, where
        )

    def _play(self, play: Play) -> Iterator[Route]:
        card, name = self._held(play.card), self._name(play.card)
        noun = noun_of(self.view.pack.scripts[play.card].lead)
        match play.target:
            case AtPiece() as at:
                yield drag(play, card, Hop(self._piece(at), self._on_piece(name, at)))
            case Swap(mine, theirs):
                given = Hop(self._piece(mine), ask=_("Pick the piece of yours to give in exchange."))
                yield drag(play, card, Hop(self._piece(theirs), self._on_piece(name, theirs)), given)
            case Gift(rival, gift):
                given = Hop(self._held(gift), ask=_("Pick the equipment in your hand to give."))
                yield drag(play, card, self._on_seat(name, rival), given)
            case AtSeat(self.seat as seat) if noun is not PLAYER and self.view.delays[seat] is not None:
                # Not the whole Event, whose pieces are targets too.
                delay = OnCard(delay_on(seat), self.view.delays[seat])
                yield drag(play, card, Hop(delay, _("Lift the Delay")))
            case AtSeat(seat):
                yield drag(play, card, self._on_seat(name, seat))
                if seat == self.seat and (played := self.view.announced):
                    label = _("Answer the {card} card").format(card=self._name(played.card))
                    yield drag(play, card, Hop(OnCard(IN_PLAY, played.card), label))
            case AtCard(wanted) if PILES[noun] == DISCARDS:
                note = self.sites.note_on(self.view, wanted)
                pick = Hop(InPile(DISCARDS, wanted), note, _("Pick the card to take."))
                yield drag(play, card, Hop(OnArea(DISCARDS), _("Play {card}").format(card=name)), pick)
            case AtCard(wanted):
                yield drag(
                    play,
                    card,
                    Hop(OnCard(WAREHOUSE, wanted), f"{name}: {self._name(wanted)}"),
                )

    def _unspent(self) -> str:
        pack, event = self.view.pack, self.view.events[self.seat]
        for move in self.view.moves:
            if isinstance(move, Build) and is_needed(self.view, move.card):
                return _("You could still build a piece that you need.")
            if isinstance(move, Remove) and is_surplus(pack, self._needs(), event, move.piece):
                return _("You could still remove a piece that is one too many.")
            if isinstance(move, Hire) and move.dismiss is None:
                return _("You could still put an Employee to work.")
        return unspent_power(self.view)

    def _needs(self) -> tuple[int, ...]:
        return self.view.needs_of(self.seat) or (0,) * len(Kind)

    def _on_piece(self, name: str, at: AtPiece) -> str:
        piece = self._name(self.view.piece(at).card)
        return _("Play {card} on {whose} {piece}").format(
            card=name, whose=self.roster.whose(at.seat), piece=piece
        )

    def _on_seat(self, name: str, seat: int) -> Hop:
        label = _("Play {card}") if seat == self.seat else _("Play {card} on {whom}")
        return Hop(OnArea(event_of(seat)), label.format(card=name, whom=self.roster.whom(seat)))

    def _piece(self, at: AtPiece) -> OnCard:
        return OnCard(stand_of(at.seat, at.number), self.view.piece(at).card)

    def _held(self, card: Card) -> OnCard:
        return OnCard(hand_of(self.seat), card)

    def _name(self, card: Card) -> str:
        return self.view.pack.designs[card].name
