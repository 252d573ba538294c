"""What SUET's cards are called in a sentence."""

from game.games.suet.art import face_of
from game.games.suet.rules.pack import Pack
from game.rules.cards import Card
from game.ui.widgets.log import Mention


def mention(pack: Pack, card: Card, hindering: bool = False) -> Mention:
    """A Component goes by its flavour name, since its own is only a colour."""
    face = face_of(pack, card, hindering)
    return Mention(face.banner if pack.is_component(card) else face.name, face)


def name_of(pack: Pack, card: Card) -> str:
    return mention(pack, card).text
