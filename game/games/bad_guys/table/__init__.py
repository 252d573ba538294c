"""Bad Guys' table."""

from game.art.portraits import Character
from game.content.words import _
from game.games.bad_guys.art.legend import THEME
from game.games.bad_guys.rules.contests import Propose, Raise
from game.games.bad_guys.rules.orders import ChooseOrders
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table import rule_book
from game.games.bad_guys.table.board import BadGuysBoard
from game.games.bad_guys.table.ending import ending
from game.games.bad_guys.table.hint_reasons import reason
from game.games.bad_guys.table.narrator import BadGuysNarrator
from game.games.bad_guys.table.routes import routes
from game.games.bad_guys.table.sounds import sound
from game.ui.tables.kit import HouseRule, Kit, StarterChoice, Stops


class BadGuysStops(Stops):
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
        opener=StarterChoice("first", _("Baddest goes first"), _("Roll for it")),
        house_rules=(_length(),),
        topics=rule_book.topics,
        topic_of=rule_book.topic_of,
        reason=reason,
        sound=sound,
        board=BadGuysBoard,
        stops=BadGuysStops,
        narrator=BadGuysNarrator,
        routes=routes,
        ending=ending,
    )
