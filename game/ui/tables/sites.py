"""All that a card game must say for its table to handle any card: where things lie, and how they look."""

from typing import Any

from game.art.cards import Face
from game.content.words import _
from game.rules.cards import Card, Place
from game.rules.hands import hand_of
from game.rules.language.syntax import As, AtCard, AtSeat, Do, Target
from game.rules.language.vocabulary import PLAYER, Language, Noun
from game.rules.language.wording import Wording
from game.ui.tables.roster import Roster
from game.ui.tables.routes import InPile, OnArea, OnCard, Spot
from game.ui.widgets.log import Mention


class Sites:
    language: Language

    def __init__(self, roster: Roster, pack: Any) -> None:
        self.roster, self.pack = roster, pack
        self.words = Wording(self.language, _)

    # What each game says for itself

    def face_of(self, card: Card) -> Face:
        raise NotImplementedError

    def face_of_source(self, source: int) -> Face:
        raise NotImplementedError

    def area_of(self, seat: int) -> Place:
        raise NotImplementedError

    def site_of(self, view: Any, noun: Noun, target: Target) -> Spot:
        """Of a target that is neither a player nor a card in the chooser's hand."""
        raise NotImplementedError

    def mention(self, card: Card) -> Mention:
        face = self.face_of(card)
        return Mention(face.name, face)

    def note_on(self, view: Any, card: Card) -> str:
        """What a card in a pile would be worth to the chooser."""
        return ""

    # What follows from that

    def source(self, source: int) -> Mention:
        return Mention(self.pack.scripted[source].name, self.face_of_source(source))

    def noun_of(self, effect: object) -> Noun:
        assert isinstance(effect, Do | As)
        return self.language.verbs[effect.verb].noun if isinstance(effect, Do) else PLAYER

    def spot_of(self, view: Any, noun: Noun, target: Target) -> Spot:
        if isinstance(target, AtCard) and noun.open_count:
            return OnCard(hand_of(view.seat), target.card)
        if isinstance(target, AtSeat) and noun is PLAYER:
            return OnArea(self.area_of(target.seat))
        return self.site_of(view, noun, target)

    def name_of(self, spot: Spot) -> str:
        match spot:
            case OnCard(Place(seat=int(seat)), int(card)) if seat != self.roster.you:
                return f"{self.mention(card).text} ({self.roster.name(seat)})"
            case OnCard(card=int(card)) | InPile(card=card):
                return self.mention(card).text
            case OnArea(Place(seat=int(seat))) | OnCard(Place(seat=int(seat))):
                return self.roster.name(seat)
        return ""
