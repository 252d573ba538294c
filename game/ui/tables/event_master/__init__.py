"""Event Master's table."""

from game.art import event_master as art
from game.art.portraits import Character
from game.content.words import _
from game.rules.event_master.opening import ChooseObjective
from game.rules.event_master.view import EventMasterView
from game.ui.tables.event_master import book
from game.ui.tables.event_master.board import EventMasterBoard
from game.ui.tables.event_master.ending import ending
from game.ui.tables.event_master.reasons import reason
from game.ui.tables.event_master.routes import routes
from game.ui.tables.event_master.sounds import sound
from game.ui.tables.event_master.voice import EventMasterVoice
from game.ui.tables.kit import HouseRule, Kit, Manners, Opener


class EventMasterManners(Manners):
    def is_open(self, view: EventMasterView) -> bool:
        return isinstance(view.question, ChooseObjective)


def _catch_up() -> HouseRule:
    return HouseRule(
        "catch-up", _("Catch-up"), _("With two players, the starter is dealt one card instead of four.")
    )


def kit() -> Kit:
    return Kit(
        theme=art.THEME,
        characters=lambda pack: [Character.of("event-master", manager) for manager in pack.managers],
        characters_option="managers",
        seated=lambda view: [Character.of("event-master", view.pack.managers[one]) for one in view.managers],
        opener=Opener("dealer", _("Who deals"), _("Cut the cards")),
        house_rules=(_catch_up(),),
        topics=book.topics,
        topic_of=book.topic_of,
        reason=reason,
        sound=sound,
        board=EventMasterBoard,
        manners=EventMasterManners,
        voice=EventMasterVoice,
        routes=routes,
        ending=ending,
    )
