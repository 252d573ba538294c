"""Where the targets of SUET's cards lie."""

from game.art.cards import Face
from game.content.words import _
from game.games.suet import art
from game.games.suet.rules.language import LANGUAGE
from game.games.suet.rules.nouns import FOR_SALE
from game.games.suet.rules.pieces import MARKET, AtAnnouncement, AtComponent, announced, slot_of
from game.games.suet.rules.view import SuetView
from game.games.suet.table.layout import lab_of
from game.games.suet.table.names import mention
from game.rules.cards import Card, Place
from game.rules.hands import DISCARDS
from game.rules.language.syntax import AtCard, AtSeat, Target
from game.rules.language.vocabulary import Noun
from game.ui.tables.routes import InPile, OnArea, OnCard, Spot
from game.ui.tables.sites import Sites
from game.ui.widgets.log import Mention


class SuetSites(Sites):
    language = LANGUAGE

    def face_of(self, card: Card) -> Face:
        return art.face_of(self.pack, card)

    def face_of_source(self, source: int) -> Face:
        return art.face_of_source(self.pack, source)

    def mention(self, card: Card) -> Mention:
        return mention(self.pack, card)

    def area_of(self, seat: int) -> Place:
        return lab_of(seat)

    def site_of(self, view: SuetView, noun: Noun, target: Target) -> Spot:
        match target:
            case AtComponent(seat, colour, card):
                return OnCard(slot_of(seat, colour), card)
            case AtAnnouncement(number) if announcement := view.announcement(number):
                return OnCard(announced(number), announcement.card)
            case AtCard(card):
                return InPile(MARKET if noun is FOR_SALE else DISCARDS, card)
        assert isinstance(target, AtSeat)
        return OnArea(lab_of(target.seat))

    def note_on(self, view: SuetView, card: Card) -> str:
        if view.seat is None or not view.pack.is_component(card):
            return ""
        if not view.labs[view.seat].has_room(view.pack.colour_of(card)):
            return _("You have this colour")
        return _("Fits your Lab") if view.may_build(view.seat, card) else _("Needs a Cheat")
