"""Bad Guys' table."""

from collections.abc import Sequence
from dataclasses import replace

from game.art.portraits import Character
from game.content.words import _
from game.core import Move
from game.games.bad_guys.art.legend import THEME
from game.games.bad_guys.rules.contests import Propose, Raise
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table import rule_book
from game.games.bad_guys.table.bench import bench
from game.games.bad_guys.table.board import BadGuysBoard
from game.games.bad_guys.table.ending import ending, ledger
from game.games.bad_guys.table.hint_reasons import reason
from game.games.bad_guys.table.house_rules import house_rules
from game.games.bad_guys.table.maps.shelf import MapShelf
from game.games.bad_guys.table.narrator import BadGuysNarrator
from game.games.bad_guys.table.real_choices import real_moves
from game.games.bad_guys.table.routes import routes
from game.games.bad_guys.table.sounds import sound
from game.ui.tables.kit import Designer, Kit, StarterChoice, Stops


class BadGuysStops(Stops):
    def is_open(self, view: BadGuysView) -> bool:
        return not isinstance(view.question, ChooseOrders)

    def waits_for_undo(self, view: BadGuysView) -> bool:
        return isinstance(view.question, CarryOut | Spend)

    def real_moves(self, view: BadGuysView) -> Sequence[Move]:
        return real_moves(view)

    def bot_pause(self, view: BadGuysView) -> float:
        """A round holds dozens of small moves, so bots linger only over a dispute."""
        return 0.5 if isinstance(view.question, Propose | Raise) else 0.02


def kit() -> Kit:
    return Kit(
        theme=THEME,
        characters=lambda pack: [
            replace(Character.of("bad-guys", each), power_needs="advanced" if each.advanced else "")
            for each in pack.villains
        ],
        characters_option="villains",
        seated=lambda view: [
            Character.of("bad-guys", view.table.pack.villains[each]) for each in view.table.villains
        ],
        opener=StarterChoice("first", _("Baddest goes first"), _("Roll for it")),
        house_rules=house_rules,
        topics=rule_book.topics,
        topic_of=rule_book.topic_of,
        reason=reason,
        sound=sound,
        board=BadGuysBoard,
        stops=BadGuysStops,
        narrator=BadGuysNarrator,
        routes=routes,
        ending=ending,
        bench=bench(),
        ledger=ledger,
        designer=Designer(_("Maps"), "hexagon-multiple", ("maps", "locations", "trucks"), MapShelf),
    )
