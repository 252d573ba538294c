"""Where the targets of Event Master's cards lie."""

from game.art.cards import Face
from game.content.words import _
from game.games.event_master import art
from game.games.event_master.rules.language import LANGUAGE
from game.games.event_master.rules.nouns import EMPLOYEE, PILES
from game.games.event_master.rules.pieces import WAREHOUSE, AtPiece, crew_of, delay_on, stand_of
from game.games.event_master.rules.view import EventMasterView
from game.games.event_master.table.checklist import is_wanted
from game.games.event_master.table.layout import event_of
from game.rules.cards import Card, Place
from game.rules.language.syntax import AtCard, AtSeat, Target
from game.rules.language.vocabulary import Noun
from game.ui.tables.routes import InPile, OnArea, OnCard, Spot
from game.ui.tables.sites import Sites


class EventMasterSites(Sites):
    language = LANGUAGE

    def face_of(self, card: Card) -> Face:
        return art.face_of(self.pack, card, len(self.roster.players))

    def face_of_source(self, source: int) -> Face:
        card = self.pack.card_of(source)
        return art.face_of_manager(self.pack.scripted[source]) if card is None else self.face_of(card)

    def area_of(self, seat: int) -> Place:
        return event_of(seat)

    def site_of(self, view: EventMasterView, noun: Noun, target: Target) -> Spot:
        match target:
            case AtPiece(seat, number) if noun is EMPLOYEE:
                return OnCard(crew_of(seat, number), view.piece(target).employee)
            case AtPiece(seat, number):
                return OnCard(stand_of(seat, number), view.piece(target).card)
            case AtCard(card):
                return OnCard(WAREHOUSE, card) if PILES[noun] == WAREHOUSE else InPile(PILES[noun], card)
        assert isinstance(target, AtSeat)
        if target.seat == view.seat and (delay := view.delays[target.seat]) is not None:
            return OnCard(delay_on(target.seat), delay)
        return OnArea(event_of(target.seat))

    def note_on(self, view: EventMasterView, card: Card) -> str:
        return _("You need this") if is_needed(view, card) else ""


def is_needed(view: EventMasterView, card: Card) -> bool:
    """By the viewer's Objective, as any of its types."""
    if view.seat is None or (needs := view.needs_of(view.seat)) is None:
        return False
    return any(is_wanted(needs, view.tally(view.seat), kind) for kind in view.pack.kinds[card])
