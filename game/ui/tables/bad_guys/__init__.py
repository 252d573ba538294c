"""Bad Guys' table."""

from game.art.bad_guys.legend import THEME
from game.art.portraits import Character
from game.content.words import _
from game.rules.bad_guys.contests import Propose, Raise
from game.rules.bad_guys.orders import ChooseOrders
from game.rules.bad_guys.view import BadGuysView
from game.ui.tables.bad_guys import book
from game.ui.tables.bad_guys.board import BadGuysBoard
from game.ui.tables.bad_guys.ending import ending
from game.ui.tables.bad_guys.reasons import reason
from game.ui.tables.bad_guys.routes import routes
from game.ui.tables.bad_guys.sounds import sound
from game.ui.tables.bad_guys.voice import BadGuysVoice
from game.ui.tables.kit import HouseRule, Kit, Manners, Opener


class BadGuysManners(Manners):
    def is_open(self, view: BadGuysView) -> bool:
        return not isinstance(view.question, ChooseOrders)

    def bot_pause(self, view: BadGuysView) -> float:
        """A round holds dozens of small moves, so bots linger only over a dispute."""
        return 0.9 if isinstance(view.question, Propose | Raise) else 0.1


def _length() -> HouseRule:
    return HouseRule(
        "timer",
        _("Length"),
        _("Each hero who is awake lowers the timer by one a round. The game ends when it reaches 1."),
        (("100", _("Full: timer 100")), ("50", _("Half: timer 50")), ("25", _("Short: timer 25"))),
    )


def kit() -> Kit:
    return Kit(
        theme=THEME,
        characters=lambda pack: [Character.of("bad-guys", villain) for villain in pack.villains],
        characters_option="villains",
        seated=lambda view: [
            Character.of("bad-guys", view.table.pack.villains[each]) for each in view.table.villains
        ],
        opener=Opener("first", _("Baddest goes first"), _("Roll for it")),
        house_rules=(_length(),),
        topics=book.topics,
        topic_of=book.topic_of,
        reason=reason,
        sound=sound,
        board=BadGuysBoard,
        manners=BadGuysManners,
        voice=BadGuysVoice,
        routes=routes,
        ending=ending,
    )
