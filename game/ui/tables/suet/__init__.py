"""SUET's table."""

from collections.abc import Sequence

from game.art import suet as art
from game.art.portraits import Character
from game.content.words import _
from game.ui.tables.kit import HouseRule, Kit, Opener
from game.ui.tables.suet import book
from game.ui.tables.suet.board import SuetBoard
from game.ui.tables.suet.ending import ending
from game.ui.tables.suet.manners import SuetManners
from game.ui.tables.suet.reasons import reason
from game.ui.tables.suet.routes import routes
from game.ui.tables.suet.sounds import sound
from game.ui.tables.suet.voice import SuetVoice


def _house_rules() -> Sequence[HouseRule]:
    return (
        HouseRule(
            "catch-up",
            _("Catch-up"),
            _("The last to play is dealt five cards, which evens out the starter's lead."),
        ),
        HouseRule(
            "restock",
            _("Restock"),
            _("When the Deck is reshuffled, the Black Market's older cards go back into it."),
        ),
    )


def kit() -> Kit:
    return Kit(
        theme=art.THEME,
        characters=lambda pack: [Character.of("suet", genius) for genius in pack.geniuses],
        characters_option="geniuses",
        seated=lambda view: [Character.of("suet", view.pack.geniuses[genius]) for genius in view.geniuses],
        opener=Opener("first", _("Who starts"), _("Laugh-off")),
        house_rules=_house_rules(),
        topics=book.topics,
        topic_of=book.topic_of,
        reason=reason,
        sound=sound,
        board=SuetBoard,
        manners=SuetManners,
        voice=SuetVoice,
        routes=routes,
        ending=ending,
    )
